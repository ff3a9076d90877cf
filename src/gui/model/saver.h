/* Keeps the game in progress: it times and writes each event, tries again after a failure, and
 * hands the game to the history when it ends. The session's private helper. */

#pragma once

#include "gui/model/history-store.h"

typedef struct _BcSaver BcSaver;

/* Hears of each kind of trouble once, and of a disk that fails again after it had recovered. */
typedef void (*BcTroubleFunc) (const GError *error, gpointer user_data);

BcSaver *bc_saver_new (const char *folder, BcHistoryStore *history, BcTroubleFunc func,
                       gpointer user_data);
void bc_saver_free (BcSaver *self);

/* The game in progress, or NULL. */
BcGame *bc_saver_get_game (BcSaver *self);

/* The levels and daily puzzles that have begun and not ended, as BcGame. It reads no file. */
GPtrArray *bc_saver_list_begun (BcSaver *self);

/* A new game, or a saved one as bc_recovery_scan() finds it. That also files any game that ended
 * just before a crash. Hand the journal back to one of the next two. */
BcJournal *bc_saver_create (BcSaver *self, const BcSetup *setup);
BcJournal *bc_saver_find (BcSaver *self, const BcSetup *wanted);

/* Makes it the game in progress, or leaves it in its file. */
void bc_saver_take (BcSaver *self, BcJournal *journal);
void bc_saver_put_away (BcSaver *self, BcJournal *journal);

/* The game in progress takes @event at the time played, and the date wherever that will count.
 * Returns FALSE if the rules refuse it. */
gboolean bc_saver_record (BcSaver *self, BcEvent event);
void bc_saver_run_clock (BcSaver *self, gboolean runs);

/* Stores what has happened in the game in progress. One that has ended, or has been set aside, is
 * then no longer that. */
void bc_saver_save (BcSaver *self);

/* Records and saves an event that has no details. */
void bc_saver_note (BcSaver *self, BcEventKind kind);

/* Deletes every game that is finished or set aside. */
void bc_saver_clear (BcSaver *self);

/* Stops the clock, and makes a last try at all that is not stored. */
void bc_saver_finish (BcSaver *self);

/* Lets every kind of trouble be heard again. */
void bc_saver_forget_troubles (BcSaver *self);
