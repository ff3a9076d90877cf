#include "config.h"

#include "core/system/resources.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
bc_resources_find (const char *subdir, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *build_file = g_build_filename (folder, "..", "meson-info", NULL);

  if (g_file_test (build_file, G_FILE_TEST_EXISTS))
    return g_build_filename (folder, "..", subdir, NULL);

  return g_strdup (installed);
}

void
bc_resources_init_i18n (void)
{
  g_autofree char *localedir = bc_resources_find ("po", LOCALEDIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, localedir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
