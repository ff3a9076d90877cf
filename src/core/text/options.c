#include "config.h"

#include "core/text/options.h"

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/system/terminal.h"
#include "core/text/code.h"
#include "core/text/share-text.h"

#include <glib/gi18n.h>

static gboolean
take_numbers (const char *name, const char *value, gpointer data, GError **error)
{
  BcOptions *options = data;
  gsize count = strspn (value, "01");

  if (count == 0 || count > BC_MAX_LENGTH || value[count] != '\0')
    return bc_fail (error, BC_ERROR_BAD_OPTION, _ ("--numbers takes 1 to 20 digits, each 0 or 1."));

  g_free (options->numbers);
  options->numbers = g_strdup (value);
  return TRUE;
}

static gboolean
claim_setup (BcOptions *options, GError **error)
{
  if (options->has_setup)
    return bc_fail (error, BC_ERROR_BAD_OPTION,
                    _ ("Name one bridge only: --code, --daily, --puzzle or --level."));

  options->has_setup = TRUE;
  return TRUE;
}

static gboolean
take_code (const char *name, const char *value, gpointer data, GError **error)
{
  BcOptions *options = data;

  /* The terminal plays in the way that it is told to, whatever a text says. */
  return claim_setup (options, error)
         && (options->program == BC_PROGRAM_WINDOW ? bc_share_text_read (
                 value, options->setup.way, options->setup.grade, &options->setup, error)
                                                   : bc_code_parse (value, &options->setup, error));
}

static gboolean
take_day (const char *name, const char *value, gpointer data, GError **error)
{
  BcOptions *options = data;
  BcDay day = value != NULL ? bc_day_from_string (value) : bc_day_today ();

  if (day == BC_NO_DAY)
    /* Translators: %s is --daily or --puzzle. */
    return bc_fail (error, BC_ERROR_BAD_OPTION, _ ("%s takes a real date, as YYYY-MM-DD."), name);

  options->setup =
      g_str_equal (name, "--daily") ? bc_setup_for_day (day) : bc_setup_for_daily_puzzle (day);
  return claim_setup (options, error);
}

static gboolean
take_level (const char *name, const char *value, gpointer data, GError **error)
{
  BcOptions *options = data;
  guint64 level;

  if (!g_ascii_string_to_unsigned (value, 10, 1, BC_N_LEVELS, &level, NULL))
    return bc_fail (error, BC_ERROR_BAD_OPTION, _ ("--level takes a number from 1 to 48."));

  options->setup = bc_setup_for_level ((guint) level);
  return claim_setup (options, error);
}

static gboolean
take_grade (const char *name, const char *value, gpointer data, GError **error)
{
  BcOptions *options = data;

  options->is_logic = options->has_grade = TRUE;
  return bc_grade_from_key (value, &options->grade)
         || bc_fail (error, BC_ERROR_BAD_OPTION, _ ("--grade takes normal, fog, hard or expert."));
}

/* A challenge, a daily puzzle and a level each bring their own way and grade. */
static gboolean
settle_way (BcOptions *options, GError **error)
{
  BcSetup *setup = &options->setup;

  if (options->has_grade && bc_setup_is_named (setup) && !setup->is_challenge)
    return bc_fail (error, BC_ERROR_BAD_OPTION,
                    _ ("--puzzle and --level set their own clues, so leave out --grade."));

  if (options->is_logic && !bc_setup_is_named (setup) && !setup->is_challenge)
    {
      BcWay logic;

      bc_way_from_key ("logic", &logic);
      bc_setup_set_way (setup, logic, options->grade);
      setup->players = 1;
    }

  return TRUE;
}

/* GOption's own messages need the prefix that ours already have. */
static void
propagate_as_ours (GError **error, const GError *cause)
{
  if (cause->domain == BC_ERROR)
    g_propagate_error (error, g_error_copy (cause));
  else
    /* Translators: %s is GLib's own sentence, such as "Unknown option --what". */
    bc_fail (error, BC_ERROR_BAD_OPTION, _ ("%s. See --help."), cause->message);
}

BcOptions *
bc_options_parse (BcProgram program, char **argv, GError **error)
{
  g_autoptr (BcOptions) options = g_new0 (BcOptions, 1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) args = g_strdupv (argv);
  g_auto (GStrv) extra = NULL;
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, options, NULL);
  gboolean help = FALSE;
  gboolean version = FALSE;
  const char *name = program == BC_PROGRAM_TERMINAL ? "bridge-crossing-cli" : "bridge-crossing";

  /* As "file names", values arrive as they were given, whatever the locale's encoding. */
  const int raw = G_OPTION_FLAG_FILENAME;
  const GOptionEntry common[] = {
    { "code", 0, raw, G_OPTION_ARG_CALLBACK, take_code, N_ ("Cross the bridge that a code names"),
      N_ ("CODE") },
    { "daily", 0, raw | G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, take_day,
      N_ ("Cross today’s bridge, or with a date, that day’s"), "YYYY-MM-DD" },
    { "puzzle", 0, raw | G_OPTION_FLAG_OPTIONAL_ARG, G_OPTION_ARG_CALLBACK, take_day,
      N_ ("Cross today’s puzzle, or with a date, that day’s"), "YYYY-MM-DD" },
    { "level", 0, raw, G_OPTION_ARG_CALLBACK, take_level,
      N_ ("Cross a level of the Journey, from 1 to 48"), "N" },
    { "logic", 0, 0, G_OPTION_ARG_NONE, &options->is_logic, N_ ("Cross by the bridge’s clues") },
    { "grade", 0, raw, G_OPTION_ARG_CALLBACK, take_grade,
      N_ ("The same, in a grade: normal, fog, hard or expert"), N_ ("NAME") },
    { "numbers", 0, raw, G_OPTION_ARG_CALLBACK, take_numbers,
      N_ ("Fix the first steps of the next bridge (1 is up, 0 is down)"), N_ ("DIGITS") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version") },
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &extra },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry terminal_only[] = {
    { "share", 0, 0, G_OPTION_ARG_NONE, &options->share,
      N_ ("After the result, print a text to share") },
    G_OPTION_ENTRY_NULL,
  };

  options->program = program;
  if (program == BC_PROGRAM_TERMINAL)
    g_option_group_add_entries (group, terminal_only);
  g_option_group_add_entries (group, common);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_context_set_main_group (context, group);
  g_option_context_set_help_enabled (context, FALSE); /* its own --help would exit */

  if (!g_option_context_parse_strv (context, &args, &cause))
    {
      propagate_as_ours (error, cause);
      return NULL;
    }
  if (extra != NULL)
    {
      bc_fail (error, BC_ERROR_BAD_OPTION, _ ("Unexpected argument “%s”. See --help."), extra[0]);
      return NULL;
    }

  if (!settle_way (options, error))
    return NULL;

  if (help)
    {
      g_option_context_set_summary (context, _ ("Cross a glass bridge by luck and memory"));
      options->reply = g_option_context_get_help (context, TRUE, NULL);
      options->reply[strlen (options->reply) - 1] = '\0'; /* printing adds the last newline */
    }
  else if (version)
    options->reply = g_strdup_printf ("%s %s", name, VERSION);

  return g_steal_pointer (&options);
}

void
bc_options_free (BcOptions *options)
{
  g_free (options->numbers);
  g_free (options->reply);
  g_free (options);
}

BcOptions *
bc_options_handle (BcProgram program, char **argv, int *status)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (BcOptions) options = bc_options_parse (program, argv, &error);

  if (options != NULL && options->reply == NULL)
    return g_steal_pointer (&options);

  if (options == NULL)
    *status = BC_EXIT_USAGE;
  else
    {
      bc_terminal_print (stdout, options->reply);
      *status = bc_terminal_flush (stdout, &error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }

  if (error != NULL)
    bc_terminal_print (stderr, error->message);
  return NULL;
}
