#include "config.h"

#include "core/options.h"
#include "core/resources.h"
#include "gui/application.h"
#include "gui/renderer.h"
#include "gui/start-up.h"

#include <glib/gi18n.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (BcApplication) application = NULL;
  g_autoptr (BcOptions) options = NULL;
  int status;

  /* A file size limit is an error to report, not a reason to die. */
  signal (SIGXFSZ, SIG_IGN);

  bc_resources_init_i18n ();

  options = bc_options_handle (BC_PROGRAM_WINDOW, argv, &status);
  if (options == NULL)
    return status;

  /* The shell matches a window to its desktop entry by this name. */
  g_set_prgname (APP_ID);
  g_set_application_name (_ ("Bridge Crossing"));
  bc_renderer_choose ("/");
  bc_start_up_skip_stock_theme ();

  application = bc_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
