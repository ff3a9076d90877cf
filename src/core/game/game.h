/* The rules. A game is its setup and one log of all that has happened in it; the rest follows from
 * those. What follows in a game with clues is in puzzle.h. */

#pragma once

#include "core/game/pencil.h"
#include "core/game/setup.h"

typedef enum
{
  BC_PHASE_CROSSING,
  BC_PHASE_FALLEN,
  BC_PHASE_WON,
  BC_PHASE_LOST,
} BcPhase;

/* The values are what the text map shows. */
typedef enum
{
  BC_MARK_NONE = ' ',
  BC_MARK_HELD = 'O',
  BC_MARK_BROKE = 'X',
} BcMark;

/* How well a bridge was crossed. */
typedef enum
{
  BC_MERIT_CROSSED, /* with faults, or with help */
  BC_MERIT_NO_SLIPS,
  BC_MERIT_FLAWLESS, /* without a fall */
} BcMerit;

/* Read the fields freely. They change in bc_game_apply() alone. */
typedef struct
{
  BcSetup setup;
  GArray *log; /* of BcEvent */

  BcPhase phase;
  guint attempts;
  guint steps;                /* taken in this attempt, a fatal one included */
  gboolean fell;              /* whether the last of those was fatal */
  guint reached;              /* the most steps taken in any attempt */
  guint guesses;              /* falls on a new step */
  guint slips;                /* falls on a known step */
  guint32 slipped;            /* a bit for each step that had a slip */
  guint falls[BC_MAX_LENGTH]; /* at each step, over all attempts */
  gboolean is_previewing;     /* the way shows the path, and no step has been taken since */

  BcPencil pencil;
  gboolean marked; /* there has been a mark, even if it is rubbed out now */
  gboolean aided;  /* by Mark Known Panes */
  guint hints;     /* or looks at the path again */
  BcFacts hinted;  /* all that those have given away */

  gint64 time_ms;
  gboolean is_set_aside;
  BcDay begun;     /* until it has, the day on which it was opened */
  BcInstant ended; /* games stored before format 4 do not say */
} BcGame;

/* References are atomic, so a finished game can be handed to another thread. */
BcGame *bc_game_new (const BcSetup *setup);
BcGame *bc_game_ref (BcGame *game);
void bc_game_unref (BcGame *game);

/* Another game in the same state. */
BcGame *bc_game_copy (const BcGame *game);

/* Applying returns FALSE, and changes nothing, if the rules refuse the event now. */
gboolean bc_game_can_apply (const BcGame *game, BcEventKind kind);
gboolean bc_game_apply (BcGame *game, BcEvent event);

const BcEvent *bc_game_get_event (const BcGame *game, guint index);

/* The letters of the commands in its log, such as "UURUDD". */
char *bc_game_list_commands (const BcGame *game);

gboolean bc_game_is_over (const BcGame *game);

/* This attempt's mark on a pane. */
BcMark bc_game_get_mark (const BcGame *game, guint step, BcPane pane);

/* The pane that this attempt stepped on; @step is less than game->steps. */
BcPane bc_game_get_trodden_pane (const BcGame *game, guint step);

/* How often a pane broke before this attempt. */
guint bc_game_get_earlier_falls (const BcGame *game, guint step, BcPane pane);

/* Whether the game's way has clues, and pencil marks. */
gboolean bc_game_has_pencil (const BcGame *game);

/* Whether a fall at @step would be a slip, and not an unlucky guess. */
gboolean bc_game_knows_step (const BcGame *game, guint step);

/* Whose attempt this is, or will be after @retries more, counting from 1. */
guint bc_game_get_player (const BcGame *game, guint retries);

/* How often @player, counting from 1, has fallen. */
guint bc_game_get_player_falls (const BcGame *game, guint player);

/* Whether there has been a step, a pencil mark or a hint. Until then a game can be left freely, and
 * is not counted. */
gboolean bc_game_has_begun (const BcGame *game);

gboolean bc_game_had_help (const BcGame *game);

/* Only the records can tell whether it @is_replay. */
BcScore bc_game_get_score (const BcGame *game, gboolean is_replay);

/* In a challenge that is over: negative if the player won, and 0 for a tie. @margin may be NULL. */
int bc_game_compare_with_rival (const BcGame *game, gboolean is_replay, BcMargin *margin);

/* What the game has earned, if it ends in a crossing. */
BcMerit bc_game_get_merit (const BcGame *game);

/* The percentage of crossings that are less lucky; 0 if there is no such figure. */
guint bc_game_get_luck (const BcGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcGame, bc_game_unref)
