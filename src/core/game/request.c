#include "core/game/request.h"

#include "core/game/journey.h"

/* A game that was stored before the book gave its day another bridge is still that day's puzzle.
 * But it cannot answer a challenge on the book's. */
static gboolean
can_answer (const BcSetup *setup, const BcGame *game)
{
  return game != NULL
         && (!setup->is_challenge || bc_bridge_equal (setup->bridge, game->setup.bridge));
}

/* A new bridge is a new game. A challenge is in its sender's way. Any other request for a bridge
 * names a way only while there is nothing to lose. */
gboolean
bc_request_means (const BcSetup *setup, const BcGame *game)
{
  gboolean way_counts =
      setup->is_challenge || (!bc_setup_has_default_way (setup) && !bc_game_has_begun (game));

  if (setup->origin == BC_ORIGIN_RANDOM || setup->origin == BC_ORIGIN_NUMBERS)
    return FALSE;
  if (bc_setup_is_named (setup) || game->setup.level > 0)
    return bc_setup_has_same_name (&game->setup, setup) && can_answer (setup, game);

  return bc_bridge_equal (game->setup.bridge, setup->bridge)
         && (bc_setup_has_same_rules (&game->setup, setup) || !way_counts);
}

/* Work comes before an old result. Scores in two ways or grades cannot be compared, so such a
 * challenge has to be played. */
static BcOpening
choose (const BcRequest *request, const BcGame *playing, const BcGame *waiting,
        const BcGame *crossing)
{
  const BcSetup *setup = &request->setup;
  gboolean is_playing = playing != NULL && bc_request_means (setup, playing);
  const BcGame *resumed = can_answer (setup, waiting) ? waiting : NULL;
  const BcGame *unfinished = is_playing ? playing : resumed;

  if (setup->bridge.length == 0)
    return BC_OPENS_START;

  if (can_answer (setup, crossing) && !request->is_again
      && (unfinished == NULL || !bc_game_has_begun (unfinished))
      && (!setup->is_challenge || bc_setup_has_same_rules (setup, &crossing->setup)))
    return BC_OPENS_RESULT;

  if (is_playing)
    return BC_OPENS_PLAYING;

  return resumed != NULL ? BC_OPENS_WAITING : BC_OPENS_NEW;
}

BcAnswer
bc_request_answer (const BcRequest *request, const BcGame *playing, const BcGame *waiting,
                   const BcGame *crossing)
{
  BcOpening opens = choose (request, playing, waiting, crossing);
  gboolean has_work = playing != NULL && bc_game_has_begun (playing);

  if (playing == NULL || opens == BC_OPENS_PLAYING || (opens == BC_OPENS_RESULT && has_work))
    return (BcAnswer){ opens, BC_EVENT_CLOCK };
  if (bc_setup_is_named (&playing->setup))
    return (BcAnswer){ opens, BC_EVENT_SET_ASIDE };
  if (has_work && !request->is_confirmed)
    return (BcAnswer){ BC_OPENS_NOTHING, BC_EVENT_CLOCK };

  return (BcAnswer){ opens, BC_EVENT_GIVE_UP };
}

gboolean
bc_request_repeats (const BcGame *last)
{
  return last->setup.level > 0 || (bc_setup_is_named (&last->setup) && last->phase != BC_PHASE_WON);
}

static BcRequest
follow (const BcSetup *last)
{
  BcSetup setup = bc_setup_for_bridge (last->bridge, BC_ORIGIN_CODE);

  bc_setup_set_way (&setup, last->way, last->grade);
  setup.players = last->players;
  setup.skipped = (last->skipped + 1) % last->players;
  return (BcRequest){ setup, .is_again = TRUE };
}

BcRequest
bc_request_same_bridge (const BcGame *last)
{
  BcRequest request = follow (&last->setup);

  if (last->setup.level > 0)
    request.setup = bc_setup_for_level (last->setup.level);
  else if (last->setup.daily != BC_NO_DAY)
    {
      request.setup.origin = last->setup.origin;
      request.setup.daily = last->setup.daily;
    }

  request.setup.clues = last->setup.clues;
  return request;
}

guint
bc_request_get_next_length (const BcGame *last)
{
  gboolean mastered = bc_way_get_info (last->setup.way)->shows_path && last->phase == BC_PHASE_WON
                      && last->slips == 0 && !bc_game_had_help (last);

  return MIN (last->setup.bridge.length + (mastered ? 1 : 0), BC_MAX_LENGTH);
}

BcRequest
bc_request_play_again (const BcGame *last, const char *numbers)
{
  BcRequest request = follow (&last->setup);

  if (bc_request_repeats (last))
    return bc_request_same_bridge (last);

  bc_setup_draw_bridge (&request.setup, bc_request_get_next_length (last), numbers);
  return request;
}
