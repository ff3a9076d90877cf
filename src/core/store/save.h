/* Games to versioned text, and back by replay. docs/saved-games.md describes the format. */

#pragma once

#include "core/error.h"
#include "core/game/game.h"
#include "core/system/line.h"

/* The version that is written. Every earlier one is read too. */
#define BC_SAVE_VERSION 4

/* The first line of a file; @kind is "game" or "history". */
void bc_save_append_version (GString *text, const char *kind);

/* Cuts such a line off the end of @line and returns its version, or returns 0. It may follow other
 * text, because a file with no last newline can be joined to another. */
guint64 bc_save_take_version (GString *line, const char *kind);

/* A game in progress is its start, and then its log, from the event at @first on. */
void bc_save_append_start (GString *text, const BcSetup *setup);
void bc_save_append_events (GString *text, const BcGame *game, guint first);

/* Fails with BC_ERROR_DAMAGED, BC_ERROR_NEWER or BC_ERROR_READ. @is_old, which may be NULL, tells
 * whether the file is of an earlier version. */
BcGame *bc_save_read (FILE *stream, gboolean *is_old, GError **error);

/* A finished game is one line of the history. Parsing cuts @line up; NULL means it is damaged. */
void bc_save_append_finished (GString *text, const BcGame *game);
BcGame *bc_save_parse_finished (GString *line);
