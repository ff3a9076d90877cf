#include "config.h"

#include "gui/narration.h"

#include "core/report.h"

#include <glib/gi18n.h>

static char *
describe_glass (const BcGlass *glass)
{
  if (glass->mark != BC_MARK_NONE)
    return g_strdup_printf ("%c", glass->mark);

  /* Translators: these four follow "Step 2, upper:". None may start with O or X. */
  if (glass->known_safe)
    return g_strdup (_ ("known to hold"));
  if (glass->next)
    return g_strdup (_ ("can be chosen"));

  return g_strdup (_ ("not stepped on"));
}

char *
bc_narrate_pane (guint step, const BcGlass *glass)
{
  g_autofree char *state = describe_glass (glass);
  GString *name = g_string_new (NULL);

  if (glass->pane == BC_PANE_UPPER)
    g_string_printf (name, _ ("Step %u, upper: %s"), step + 1, state);
  else
    g_string_printf (name, _ ("Step %u, lower: %s"), step + 1, state);

  if (glass->earlier_falls > 0)
    g_string_append_printf (
        name, ngettext (", %u earlier fall", ", %u earlier falls", glass->earlier_falls),
        glass->earlier_falls);

  return g_string_free (name, FALSE);
}

char *
bc_narrate_step (const BcGame *game)
{
  return g_strdup_printf (_ ("Step %u of %u"), game->steps + 1, game->setup.bridge.length);
}

char *
bc_narrate_fall (const BcGame *game)
{
  if (bc_game_get_trodden_pane (game, game->steps - 1) == BC_PANE_UPPER)
    return g_strdup_printf (_ ("The upper pane broke at step %u"), game->steps);

  return g_strdup_printf (_ ("The lower pane broke at step %u"), game->steps);
}

char *
bc_narrate_turn (const BcGame *game)
{
  if (game->setup.way != BC_WAY_PASS_AND_PLAY)
    return NULL;

  switch (game->phase)
    {
    case BC_PHASE_CROSSING:
      return g_strdup_printf (_ ("Player %u’s turn"), bc_game_get_player (game, 0));
    case BC_PHASE_FALLEN:
      return g_strdup_printf (_ ("Player %u is next"), bc_game_get_player (game, 1));
    case BC_PHASE_WON:
      return g_strdup_printf (_ ("Player %u wins"), bc_game_get_player (game, 0));
    default:
      return NULL;
    }
}

/* Takes @sentence, which may be NULL. A full stop makes a voice pause. */
static void
add (GString *speech, char *sentence)
{
  if (sentence == NULL)
    return;

  if (speech->len > 0)
    g_string_append (speech, ". ");
  g_string_append (speech, sentence);
  g_free (sentence);
}

static void
add_preview (GString *speech, const BcGame *game)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint step = 0; step < game->setup.bridge.length; step++)
    g_string_append_printf (path, "%s%s", step > 0 ? ", " : "",
                            bc_bridge_get_safe_pane (game->setup.bridge, step) == BC_PANE_UPPER
                                ? _ ("Up")
                                : _ ("Down"));

  add (speech, g_strdup_printf (_ ("Remember the path: %s"), path->str));
}

static void
add_last_step (GString *speech, const BcGame *game)
{
  guint step = game->steps - 1;
  BcGlass glass = { .pane = bc_game_get_trodden_pane (game, step) };

  glass.mark = bc_game_get_mark (game, step, glass.pane);
  add (speech, bc_narrate_pane (step, &glass));
}

static void
add_result (GString *speech, const BcGame *game, gboolean set_record)
{
  add (speech, g_strdup (_ ("Final result")));
  add (speech, g_strdup (bc_report_outcome (game)));
  add (speech, bc_narrate_turn (game));
  add (speech, bc_report_attempts (game));
  add (speech, bc_report_guesses (game));
  add (speech, bc_report_slips (game));
  add (speech, bc_report_luck (game));
  if (set_record)
    add (speech, g_strdup (_ ("New record")));
}

char *
bc_narrate_game (const BcGame *game, gboolean set_record)
{
  GString *speech = g_string_new (NULL);

  if (game->steps > 0 && game->phase != BC_PHASE_LOST)
    add_last_step (speech, game);

  if (bc_game_is_over (game))
    add_result (speech, game, set_record);
  else if (game->phase == BC_PHASE_FALLEN)
    {
      add (speech, bc_narrate_turn (game));
      add (speech, g_strdup (bc_report_question (game->phase)));
    }
  else if (game->steps == 0)
    {
      add (speech, bc_narrate_turn (game));
      add (speech, g_strdup_printf (_ ("Attempt %u"), game->attempts));
      add (speech, bc_narrate_step (game));
      if (bc_game_is_previewing (game))
        add_preview (speech, game);
      add (speech, g_strdup (bc_report_question (game->phase)));
    }

  return g_string_free (speech, FALSE);
}
