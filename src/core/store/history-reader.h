/* The games in a history file, one by one. It may be the player's own, or one to import. */

#pragma once

#include "core/store/save.h"

#define BC_HISTORY_KIND "history"
#define BC_HISTORY_NAME "history.txt"
#define BC_HISTORY_LIMIT ((gsize) 256 * 1024 * 1024)

/* How far some readers have come between them, for another thread to follow. */
typedef struct
{
  int *percent;  /* set atomically */
  guint64 total; /* bytes, as far as can be foreseen */
  guint64 done;
} BcMeter;

/* It starts zeroed, but for the stream and any meter. */
typedef struct
{
  FILE *stream;
  BcMeter *meter;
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

/* That game in the history in @folder, or NULL. This takes no lock, and usually only skims the
 * file, so a launch can afford it. */
BcGame *bc_history_find_game (const char *folder, guint64 id);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BcHistoryReader, bc_history_reader_clear)
