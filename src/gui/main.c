#include "config.h"

#include "core/system/resources.h"
#include "core/text/options.h"
#include "gui/application.h"
#include "gui/compat/renderer.h"
#include "gui/desktop/language.h"

#include <glib/gi18n.h>
#include <signal.h>

static int
run (int argc, char **argv, const char *notice)
{
  g_autoptr (BcApplication) application = bc_application_new (notice);

  return g_application_run (G_APPLICATION (application), argc, argv);
}

int
main (int argc, char **argv)
{
  g_autoptr (BcOptions) options = NULL;
  g_autofree char *notice = NULL;
  int status;

  /* A file size limit is an error to report, not a reason to die. */
  signal (SIGXFSZ, SIG_IGN);

  bc_resources_init_i18n ();
  gtk_disable_setlocale ();

  options = bc_options_handle (BC_PROGRAM_WINDOW, argv, &status);
  if (options == NULL)
    return status;

  bc_renderer_check_devices ("/");
  notice = bc_language_check_fonts ();

  /* The shell matches a window to its desktop entry by this name. */
  g_set_prgname (APP_ID);
  g_set_application_name (_ ("Bridge Crossing"));

  /* GApplication gives this status if the instance that it found ended before it could answer. A
   * second try then becomes the first instance. */
  status = run (argc, argv, notice);
  return status == EXIT_FAILURE ? run (argc, argv, notice) : status;
}
