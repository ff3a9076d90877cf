#include "config.h"

#include "core/store/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REPLACEMENT_SUFFIX ".new"
#define DAMAGED_SUFFIX ".damaged-"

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

static BcStamp
make_stamp (const struct stat *info)
{
  return (BcStamp){
    .device = info->st_dev,
    .inode = info->st_ino,
    .size = (guint64) info->st_size,
    .modified_ns = (gint64) ((guint64) info->st_mtim.tv_sec * 1000000000 + info->st_mtim.tv_nsec),
  };
}

BcStamp
bc_stamp_for_path (const char *path)
{
  struct stat info;

  return stat (path, &info) == 0 ? make_stamp (&info) : (BcStamp){ 0 };
}

BcStamp
bc_stamp_for_stream (FILE *stream)
{
  struct stat info;

  return fstat (fileno (stream), &info) == 0 ? make_stamp (&info) : (BcStamp){ 0 };
}

gboolean
bc_stamp_equal (BcStamp a, BcStamp b)
{
  return a.device == b.device && a.inode == b.inode && a.size == b.size
         && a.modified_ns == b.modified_ns;
}

/* Opening a pipe would block, and a device can be endless, so this looks first. */
static gboolean
check_file (const char *path, gsize limit, GError **error)
{
  g_autofree char *name = g_path_get_basename (path);
  struct stat info;

  if (stat (path, &info) != 0)
    return TRUE;
  if (!S_ISREG (info.st_mode))
    return bc_fail (error, BC_ERROR_READ, _ ("“%s” is not an ordinary file."), name);
  if ((guint64) info.st_size > limit)
    return bc_fail (error, BC_ERROR_TOO_LARGE,
                    _ ("“%s” is over the limit of %u MiB. It was left as it is."), name,
                    (guint) (limit >> 20));

  return TRUE;
}

static FILE *
create (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  FILE *stream = NULL;
  int fd = -1;

  if (g_mkdir_with_parents (folder, 0700) == 0)
    fd = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (fd >= 0)
    stream = fdopen (fd, "r+");
  if (stream == NULL)
    bc_disk_fail_to_write (error);
  if (stream == NULL && fd >= 0)
    close (fd);

  return stream;
}

static FILE *
open_existing (const char *path, GError **error)
{
  FILE *stream = fopen (path, "r+e");
  struct stat info;

  if (stream == NULL)
    stream = fopen (path, "re");

  /* A link to nothing is not a missing file: its drive may only be unplugged. */
  if (stream == NULL
      && ((errno != ENOENT && errno != ENOTDIR)
          || (lstat (path, &info) == 0 && S_ISLNK (info.st_mode))))
    bc_disk_fail_to_read (path, error);

  return stream;
}

/* FALSE only if another process has the lock. A file system with no locks does not stop play. */
static gboolean
lock (FILE *stream, gboolean wait)
{
  int manner = wait ? 0 : LOCK_NB;
  int result = TEMP_FAILURE_RETRY (flock (fileno (stream), LOCK_EX | manner));

  if (result != 0 && errno == EBADF) /* a read-only file on NFS */
    result = TEMP_FAILURE_RETRY (flock (fileno (stream), LOCK_SH | manner));

  return result == 0 || errno != EWOULDBLOCK;
}

FILE *
bc_disk_open (const char *path, BcOpenFlags flags, gsize limit, GError **error)
{
  /* Whoever had the lock may have replaced or deleted the file, which calls for another try. */
  for (int tries = 0; tries < 100; tries++)
    {
      g_autoptr (FILE) stream = NULL;

      if (!check_file (path, limit, error))
        return NULL;

      stream = flags & BC_OPEN_CREATE ? create (path, error) : open_existing (path, error);
      if (stream == NULL || !lock (stream, flags & BC_OPEN_WAIT))
        return NULL;
      if (bc_stamp_for_stream (stream).inode == bc_stamp_for_path (path).inode)
        return g_steal_pointer (&stream);
    }

  errno = EBUSY;
  bc_disk_fail_to_read (path, error);
  return NULL;
}

FILE *
bc_disk_peek (const char *path, gsize limit, GError **error)
{
  FILE *stream;

  if (!check_file (path, limit, error))
    return NULL;

  stream = fopen (path, "re");
  if (stream == NULL)
    bc_disk_fail_to_read (path, error);
  return stream;
}

gboolean
bc_disk_can_append (FILE *stream)
{
  off_t size = (off_t) bc_stamp_for_stream (stream).size;
  char end[2];

  /* In UTF-16, one of the two bytes of any line ending is a NUL. */
  return size == 0
         || (size >= 2 && pread (fileno (stream), end, 2, size - 2) == 2 && end[0] != '\0'
             && end[1] == '\n');
}

gboolean
bc_disk_append (FILE *stream, const GString *text, GError **error)
{
  off_t start = (off_t) bc_stamp_for_stream (stream).size;

  for (gsize done = 0; done < text->len;)
    {
      gssize written = TEMP_FAILURE_RETRY (
          pwrite (fileno (stream), text->str + done, text->len - done, start + (off_t) done));

      if (written < 0)
        {
          bc_disk_fail_to_write (error);
          TEMP_FAILURE_RETRY (ftruncate (fileno (stream), start));
          return FALSE;
        }
      done += (gsize) written;
    }

  return TRUE;
}

static gboolean
fill_from_empty (FILE *stream, BcFillFunc fill, gpointer user_data, GError **error)
{
  if (ftruncate (fileno (stream), 0) != 0)
    return bc_disk_fail_to_write (error);

  return fill (stream, user_data, error)
         && ((fflush (stream) == 0 && !ferror (stream)) || bc_disk_fail_to_write (error));
}

FILE *
bc_disk_replace (const char *path, BcFillFunc fill, gpointer user_data, GError **error)
{
  g_autofree char *old = realpath (path, NULL);
  g_autofree char *new =
      old != NULL ? g_strconcat (old, REPLACEMENT_SUFFIX, NULL) : g_strdup (path);
  g_autoptr (FILE) stream = bc_disk_open (new, BC_OPEN_CREATE | BC_OPEN_WAIT, G_MAXSIZE, error);

  if (stream == NULL)
    return NULL;

  if (fill_from_empty (stream, fill, user_data, error)
      && (old == NULL || rename (new, old) == 0 || bc_disk_fail_to_write (error)))
    return g_steal_pointer (&stream);

  unlink (new);
  return NULL;
}

gboolean
bc_disk_remove (const char *path, GError **error)
{
  g_autofree char *replacement = g_strconcat (path, REPLACEMENT_SUFFIX, NULL);

  unlink (replacement);
  return unlink (path) == 0 || errno == ENOENT || bc_disk_fail_to_write (error);
}

/* EINVAL means that this file system has nothing to sync. */
static gboolean
sync_one (int fd, GError **error)
{
  return fsync (fd) == 0 || errno == EINVAL || bc_disk_fail_to_write (error);
}

gboolean
bc_disk_sync (int fd, const char *folder, GError **error)
{
  g_autoptr (FILE) names = fopen (folder, "re");

  return sync_one (fd, error) && (names == NULL || sync_one (fileno (names), error));
}

static gboolean
fail_to_write_chosen (const char *path, GError **error)
{
  const char *reason = g_strerror (errno);
  g_autofree char *name = g_path_get_basename (path);

  /* Translators: a file name, then the system's reason. */
  return bc_fail (error, BC_ERROR_WRITE, _ ("“%s” could not be written: %s."), name, reason);
}

/* Makes a file from @template, in the mode of @model. Returns NULL if the folder takes none. */
static FILE *
create_like (char *template, FILE *model)
{
  int fd = g_mkstemp_full (template, O_WRONLY | O_CLOEXEC, 0600);
  struct stat info;

  if (fd >= 0 && fstat (fileno (model), &info) == 0)
    fchmod (fd, info.st_mode & ACCESSPERMS); /* not every file system has modes */

  return fd >= 0 ? fdopen (fd, "w") : NULL;
}

gboolean
bc_disk_write_chosen (const char *path, BcFillFunc fill, gpointer user_data, GError **error)
{
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS);
  g_autoptr (FILE) chosen = NULL;
  g_autoptr (FILE) spare = NULL;
  g_autofree char *target = NULL;
  g_autofree char *spare_path = NULL;
  FILE *stream;

  if (!check_file (path, G_MAXSIZE, error))
    return FALSE;

  /* This changes no file that is there, and gives a link to nothing its target. */
  chosen = fopen (path, "ae");
  target = chosen != NULL ? realpath (path, NULL) : NULL;
  if (target == NULL)
    return fail_to_write_chosen (path, error);

  spare_path = g_strconcat (target, ".XXXXXX", NULL);
  spare = create_like (spare_path, chosen);
  stream = spare != NULL ? spare : chosen;

  /* A full disk is no reason to write over the old file. */
  if (spare == NULL && (errno == ENOSPC || errno == EDQUOT || ftruncate (fileno (chosen), 0) != 0))
    fail_to_write_chosen (path, error);
  else if (fill (stream, user_data, error))
    {
      if (fflush (stream) == 0 && !ferror (stream)
          && (fsync (fileno (stream)) == 0 || errno == EINVAL)
          && (spare == NULL || rename (spare_path, target) == 0))
        return TRUE;
      fail_to_write_chosen (path, error);
    }

  if (spare != NULL)
    unlink (spare_path);
  if (is_new)
    unlink (target);
  return FALSE;
}

char *
bc_disk_name_damaged_copy (const char *path)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s" DAMAGED_SUFFIX "%u", path, number);

      if (!g_file_test (name, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&name);
    }
}

static gboolean
copy_bytes (FILE *copy, gpointer original, GError **error)
{
  char block[BUFSIZ];
  gsize size;

  rewind (original);
  while ((size = fread (block, 1, sizeof block, original)) > 0)
    fwrite (block, 1, size, copy);

  return (!ferror (original) && fflush (copy) == 0) || bc_disk_fail_to_write (error);
}

/* A hard link needs no room on the disk; not every file system has them. */
gboolean
bc_disk_keep_copy (const char *path, FILE *stream, const char *copy_path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (copy_path);
  g_autoptr (FILE) copy = NULL;

  if (linkat (AT_FDCWD, path, AT_FDCWD, copy_path, AT_SYMLINK_FOLLOW) == 0)
    return TRUE;

  copy = bc_disk_replace (copy_path, copy_bytes, stream, error);
  return copy != NULL && bc_disk_sync (fileno (copy), folder, error);
}

gboolean
bc_disk_remove_leftovers (const char *replaced, GError **error)
{
  g_autofree char *replacement = g_strconcat (replaced, REPLACEMENT_SUFFIX, NULL);
  g_autofree char *folder = g_path_get_dirname (replaced);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if ((g_regex_match_simple ("\\" DAMAGED_SUFFIX "[0-9]+$", name, G_REGEX_RAW, 0)
           || g_str_equal (path, replacement))
          && !bc_disk_remove (path, error))
        return FALSE;
    }

  return TRUE;
}
