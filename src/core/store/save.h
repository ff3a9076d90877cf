/* Games to versioned text, and back by replay. docs/saved-games.md describes the format. */

#pragma once

#include "core/error.h"
#include "core/game/game.h"
#include "core/system/line.h"

/* The version that is written. Every earlier one is read too. */
#define BC_SAVE_VERSION 3

/* Beside the commands, a save logs these. */
#define BC_EVENT_CLOCK '\0'  /* time passed, and nothing else */
#define BC_EVENT_AID 'A'     /* Mark Known Panes was turned on */
#define BC_EVENT_HINT 'H'    /* a hint was given */
#define BC_EVENT_PENCIL 'P'  /* the pencil marks changed */
#define BC_EVENT_SHELVE 'S'  /* the game was put on the shelf */
#define BC_EVENT_TAKE_UP 'T' /* and opened again */

/* The first line of a file; @kind is "game" or "history". */
void bc_save_append_version (GString *text, const char *kind);

/* Cuts such a line off the end of @line and returns its version, or returns 0. It may follow other
 * text, because a file with no last newline can be joined to another. */
guint64 bc_save_take_version (GString *line, const char *kind);

/* A game in progress is its start, then one line for each command or event, as it happens. */
void bc_save_append_start (GString *text, const BcSetup *setup);
void bc_save_append_event (GString *text, const BcGame *game, char event);

/* All of that at once. A game does not keep the time of each command, so only its last is given. */
void bc_save_append_game (GString *text, const BcGame *game);

/* Fails with BC_ERROR_DAMAGED, BC_ERROR_NEWER or BC_ERROR_READ. @is_old, which may be NULL, tells
 * whether the file is of an earlier version. */
BcGame *bc_save_read (FILE *stream, gboolean *is_old, GError **error);

/* A finished game is one line of the history. Parsing cuts @line up; NULL means it is damaged. */
void bc_save_append_finished (GString *text, const BcGame *game);
BcGame *bc_save_parse_finished (GString *line);
