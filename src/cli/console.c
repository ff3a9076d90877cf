#include "config.h"

#include "cli/console.h"

#include "core/game/puzzle.h"
#include "core/system/line.h"
#include "core/system/terminal.h"
#include "core/text/input.h"
#include "core/text/report.h"

#include <glib/gi18n.h>

#define LINE_LIMIT 4096

typedef struct
{
  BcLineReader in;
  FILE *out;
  GString *line;
  guint n_listed; /* clues */
} Console;

/* A failed write shows at the next flush, so callers need not check. */
static void
say (Console *console, const char *text)
{
  bc_terminal_print (console->out, text);
}

/* Asks until a line of a readable length is in console->line. */
static gboolean
ask (Console *console, const char *question, GError **error)
{
  for (;;)
    {
      g_autoptr (GError) mistake = NULL;
      BcLineStatus status;

      say (console, question);
      if (!bc_terminal_flush (console->out, error))
        return FALSE;

      status = bc_line_read (&console->in, LINE_LIMIT, console->line);
      bc_terminal_decode (console->in.stream, console->line);
      if (status == BC_LINE_READ)
        return TRUE;
      if (status == BC_LINE_END)
        return bc_fail (error, BC_ERROR_READ, _ ("The input ended before the game did."));

      bc_fail (&mistake, BC_ERROR_TOO_LONG, _ ("That line is too long. Please try again."));
      say (console, mistake->message);
    }
}

static gboolean
ask_length (Console *console, guint *length, GError **error)
{
  while (ask (console, _ ("Enter the length of the bridge."), error))
    {
      g_autoptr (GError) mistake = NULL;

      if (bc_input_parse_length (console->line->str, (gssize) console->line->len, length, &mistake))
        return TRUE;
      say (console, mistake->message);
    }

  return FALSE;
}

static gboolean
ask_command (Console *console, BcPhase phase, BcEventKind *command, GError **error)
{
  while (ask (console, bc_report_question (phase), error))
    {
      g_autoptr (GError) mistake = NULL;

      if (bc_input_parse_command (console->line->str, (gssize) console->line->len, phase, command,
                                  &mistake))
        return TRUE;
      say (console, mistake->message);
    }

  return FALSE;
}

static BcGame *
begin (Console *console, const BcOptions *options, GError **error)
{
  BcSetup setup = options->setup;
  guint length;

  say (console, _ ("The bridge crossing game begins."));
  say (console, "");

  if (options->has_setup)
    return bc_game_new (&setup);

  if (!ask_length (console, &length, error))
    return NULL;
  say (console, "");

  setup.players = 1;
  bc_setup_draw_bridge (&setup, length, options->numbers);
  return bc_game_new (&setup);
}

/* Those that have come into sight since the last time. */
static void
list_clues (Console *console, const BcGame *game)
{
  BcClues clues = bc_game_get_clues (game);

  if (console->n_listed == clues.n_clues)
    return;

  for (; console->n_listed < clues.n_clues; console->n_listed++)
    {
      g_autofree char *text = bc_clue_to_string (&clues.clue[console->n_listed]);

      say (console, text);
    }

  say (console, "");
}

static gboolean
take_turn (Console *console, BcGame *game, GError **error)
{
  BcEventKind command;

  list_clues (console, game);
  if (!ask_command (console, game->phase, &command, error))
    return FALSE;

  bc_game_apply (game, (BcEvent){ command });

  if (bc_event_is_step (command))
    {
      g_autofree char *map = bc_report_map (game);

      say (console, map);
      say (console, "");
    }

  return TRUE;
}

gboolean
bc_console_play (FILE *in, FILE *out, const BcOptions *options, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  Console console = { .in = { in }, .out = out, .line = line };
  g_autoptr (BcGame) game = begin (&console, options, error);
  g_autofree char *result = NULL;

  if (game == NULL)
    return FALSE;

  bc_setup_make_clues (&game->setup);
  while (!bc_game_is_over (game))
    if (!take_turn (&console, game, error))
      return FALSE;

  result = bc_report_result (game);
  say (&console, result);

  if (options->share)
    {
      g_autofree char *share = bc_report_share (game);

      say (&console, "");
      say (&console, share);
    }

  return bc_terminal_flush (out, error);
}
