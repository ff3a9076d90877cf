#include "config.h"

#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

char *
bc_disk_get_folder (void)
{
  /* The XDG specification says to ignore a relative path, and GLib does not. */
  if (!g_path_is_absolute (g_get_user_data_dir ()))
    return g_build_filename (g_get_home_dir (), ".local", "share", "bridge-crossing", NULL);

  return g_build_filename (g_get_user_data_dir (), "bridge-crossing", NULL);
}

gboolean
bc_disk_fail_to_read (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *name = g_path_get_basename (path);

  /* Translators: a file name, then the system's reason. */
  return bc_fail (error, BC_ERROR_READ, _ ("“%s” could not be read: %s."), name, reason);
}

gboolean
bc_disk_fail_to_write (GError **error)
{
  return bc_fail (error, BC_ERROR_WRITE, _ ("Games cannot be saved: %s. You can still play."),
                  g_strerror (errno));
}

FILE *
bc_disk_open (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  FILE *stream = NULL;
  struct stat info;

  /* Look first: opening a pipe would block, and a device can be endless. */
  if (stat (path, &info) != 0)
    bc_disk_fail_to_read (path, error);
  else if (!S_ISREG (info.st_mode))
    bc_fail (error, BC_ERROR_READ, _ ("“%s” is not an ordinary file."), name);
  else if ((guint64) info.st_size > limit)
    bc_fail (error, BC_ERROR_TOO_LARGE,
             _ ("“%s” is over the limit of %u MiB. It was left as it is."), name,
             (guint) (limit >> 20));
  else
    {
      stream = fopen (path, "re");
      if (stream == NULL)
        bc_disk_fail_to_read (path, error);
    }

  return stream;
}

gboolean
bc_disk_write (int fd, GString *text, GError **error)
{
  while (text->len > 0)
    {
      gssize written = TEMP_FAILURE_RETRY (write (fd, text->str, text->len));

      if (written < 0)
        return bc_disk_fail_to_write (error);
      g_string_erase (text, 0, written);
    }

  return TRUE;
}

static gboolean
sync_one (const char *path, GError **error)
{
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  gboolean synced;

  if (fd < 0)
    return bc_disk_fail_to_write (error);

  /* EINVAL: this file system has nothing to sync. */
  synced = fsync (fd) == 0 || errno == EINVAL || bc_disk_fail_to_write (error);
  close (fd);
  return synced;
}

gboolean
bc_disk_sync (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return sync_one (path, error) && sync_one (folder, error);
}

char *
bc_disk_name_damaged_copy (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s.damaged-%u", path, number);

      if (!g_file_test (name, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&name);
    }
}
