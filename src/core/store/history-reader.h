/* The games in a history file, one by one. It may be the player's own, or one to import. */

#pragma once

#include "core/store/save.h"

#define BC_HISTORY_KIND "history"

/* It starts zeroed, but for the stream. */
typedef struct
{
  FILE *stream;
  guint64 version; /* the newest that a first line has named, or 0 */
  guint n_games;   /* so far */
  guint n_damaged; /* lines, so far */
  goffset place;   /* of the last game, for bc_history_reader_reread() */
  GString *line;
} BcHistoryReader;

/* NULL at the end of the file, or where a newer version's part of it starts. Histories that were
 * joined have first lines in the middle, and may give a game more than once. */
BcGame *bc_history_reader_next (BcHistoryReader *self);

/* The game at @place again, or NULL if the file has changed there. */
BcGame *bc_history_reader_reread (BcHistoryReader *self, goffset place);

/* Whether all of the file at @path could be read. Call it after the last game. */
gboolean bc_history_reader_check (const BcHistoryReader *self, const char *path, GError **error);

void bc_history_reader_clear (BcHistoryReader *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BcHistoryReader, bc_history_reader_clear)
