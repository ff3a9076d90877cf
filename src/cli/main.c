#include "cli/console.h"
#include "core/system/resources.h"
#include "core/system/terminal.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (BcOptions) options = NULL;
  g_autoptr (GError) error = NULL;
  int status;

  /* A closed pipe or a size limit is an error to report, not a reason to die. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  bc_resources_init_i18n ();

  options = bc_options_handle (BC_PROGRAM_TERMINAL, argv, &status);
  if (options == NULL)
    return status;

  if (!bc_console_play (stdin, stdout, options, &error))
    {
      bc_terminal_print (stderr, error->message);
      return EXIT_FAILURE;
    }

  return EXIT_SUCCESS;
}
