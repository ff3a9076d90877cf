/* The rules. A game is its setup and the log of accepted commands; the rest follows from those. */

#pragma once

#include "core/game/setup.h"
#include "core/logic/pencil.h"

/* The values are the letters that players type and saves hold. */
typedef enum
{
  BC_COMMAND_UP = 'U',
  BC_COMMAND_DOWN = 'D',
  BC_COMMAND_RETRY = 'R',
  BC_COMMAND_QUIT = 'Q',
  BC_COMMAND_GIVE_UP = 'G', /* leaves a game for another; it cannot be typed */
} BcCommand;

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

/* Read the fields freely. The rules change them in bc_game_apply() alone. */
typedef struct
{
  BcSetup setup;
  GString *log;
  BcClues puzzle; /* bc_game_open() makes it; read it through bc_game_get_clues() */

  BcPhase phase;
  guint attempts;
  guint steps;                /* taken in this attempt, a fatal one included */
  gboolean fell;              /* whether the last of those was fatal */
  guint reached;              /* the most steps taken in any attempt */
  guint guesses;              /* falls on a new step */
  guint slips;                /* falls on a known step */
  guint32 slipped;            /* a bit for each step that had a slip */
  guint falls[BC_MAX_LENGTH]; /* at each step, over all attempts */

  /* Kept by whoever runs the game; no command reads them. */
  gint64 time_ms;
  gboolean aided; /* by Mark Known Panes */
  guint hints;    /* or looks at the path again */
  gsize look_at;  /* how many commands had been given when the path was last shown */
  BcPencil pencil;
  gboolean is_shelved; /* it waits to be opened again, and no launch resumes it */
  gboolean marked;     /* there has been a mark, even if it is rubbed out now */
} BcGame;

/* References are atomic, so a finished game can be handed to another thread. */
BcGame *bc_game_new (const BcSetup *setup);
BcGame *bc_game_ref (BcGame *game);
void bc_game_unref (BcGame *game);

/* Another game in the same state. */
BcGame *bc_game_copy (const BcGame *game);

/* Applying returns FALSE, and changes nothing, if @command is not legal in this phase. */
gboolean bc_game_can_apply (const BcGame *game, BcCommand command);
gboolean bc_game_apply (BcGame *game, BcCommand command);

gboolean bc_game_is_over (const BcGame *game);

/* This attempt's mark on a pane. */
BcMark bc_game_get_mark (const BcGame *game, guint step, BcPane pane);

/* The pane that this attempt stepped on; @step is less than game->steps. */
BcPane bc_game_get_trodden_pane (const BcGame *game, guint step);

/* How often a pane broke before this attempt. */
guint bc_game_get_earlier_falls (const BcGame *game, guint step, BcPane pane);

/* Makes the game's puzzle, if its way has one. That takes a moment, so it is for a game that the
 * player is about to see, and never for one that is only being counted. */
void bc_game_open (BcGame *game);

/* The clues in sight. There are none until the game is opened. */
BcClues bc_game_get_clues (const BcGame *game);

/* Whether the game's way has pencil marks. */
gboolean bc_game_has_pencil (const BcGame *game);

/* As those of the pencil, in a game that has one and is not over. Each returns whether anything
 * changed. */
gboolean bc_game_mark (BcGame *game, guint step, BcPane pane, gboolean goes_on);
gboolean bc_game_mark_firmly (BcGame *game, guint32 steps, BcSides sides);
gboolean bc_game_can_use (const BcGame *game, BcPencilTool tool);
gboolean bc_game_use (BcGame *game, BcPencilTool tool);

/* Counts a hint. In a way that shows the path, that shows it again until the next step. */
void bc_game_take_hint (BcGame *game);

/* The sides of the steps that the player has tried, in any attempt. */
BcSides bc_game_get_tried (const BcGame *game);

/* The sides that this attempt stepped on; after those, the steps tried, and then every mark. */
BcSides bc_game_get_sides (const BcGame *game);

/* Whether those give the whole path, with no trial mark, and satisfy every clue. */
gboolean bc_game_is_solved (const BcGame *game);

/* The move that a step tried before, or else a firm mark, gives for the next step. Returns FALSE if
 * there is none, or the figure cannot step. */
gboolean bc_game_get_planned_move (const BcGame *game, BcCommand *move);

/* Whether a fall at @step would be a slip, and not an unlucky guess. */
gboolean bc_game_knows_step (const BcGame *game, guint step);

/* Whether the way shows the path, and no step has been taken since. */
gboolean bc_game_is_previewing (const BcGame *game);

/* Whose attempt this is, or will be after @retries more, counting from 1. */
guint bc_game_get_player (const BcGame *game, guint retries);

/* How often @player, counting from 1, has fallen. */
guint bc_game_get_player_falls (const BcGame *game, guint player);

/* Whether there has been a step, a pencil mark or a hint. Until then a game can be left freely, and
 * is not counted. */
gboolean bc_game_has_begun (const BcGame *game);

/* Whether a player who asks for @setup means @game, which is in progress. */
gboolean bc_game_answers_to (const BcGame *game, const BcSetup *setup);

gboolean bc_game_had_help (const BcGame *game);

/* Only the records can tell whether it @is_replay. */
BcScore bc_game_get_score (const BcGame *game, gboolean is_replay);

/* In a challenge that is over: negative if the player won, and 0 for a tie. @margin may be NULL. */
int bc_game_compare_with_rival (const BcGame *game, gboolean is_replay, BcMargin *margin);

/* A level is followed by itself, and so is a day's puzzle that was not crossed. */
gboolean bc_game_is_own_sequel (const BcGame *game);

/* The game to play after this one, on a new bridge or the same. With several players, the next one
 * starts. A bridge that was crossed from memory without a fall is followed by a longer one. */
BcSetup bc_game_get_sequel (const BcGame *game, gboolean same_bridge);

/* What the game has earned, if it ends in a crossing. */
BcMerit bc_game_get_merit (const BcGame *game);

/* The percentage of crossings that are less lucky; 0 if there is no such figure. */
guint bc_game_get_luck (const BcGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcGame, bc_game_unref)
