/* Keeps the game in progress on the disk: it writes each event, tries again after a failure, and
 * hands the game to the history when it ends. The session's private helper. */

#pragma once

#include "gui/model/history-store.h"

typedef struct _BcSaver BcSaver;

/* Hears of each kind of trouble once, and of a disk that fails again after it had recovered. */
typedef void (*BcTroubleFunc) (const GError *error, gpointer user_data);

BcSaver *bc_saver_new (const char *folder, BcHistoryStore *history, BcTroubleFunc func,
                       gpointer user_data);
void bc_saver_free (BcSaver *self);

/* Each returns a new reference to the game that is now in progress. Resuming gives NULL if there
 * is none, and files any game that ended just before a crash. */
BcGame *bc_saver_begin (BcSaver *self, const BcSetup *setup);
BcGame *bc_saver_resume (BcSaver *self);

/* Leaves the game in progress in its file, and takes up one that was left. With none for @setup,
 * that gives NULL. */
void bc_saver_shelve (BcSaver *self, gint64 time_ms);
BcGame *bc_saver_take_up (BcSaver *self, const BcSetup *setup);

/* Records a command or a BC_EVENT that the game in progress has just taken, at @time_ms of play. */
void bc_saver_write (BcSaver *self, gint64 time_ms, char event);

/* Makes it a challenge. The next write stores that. */
void bc_saver_set_rival (BcSaver *self, BcScore rival);

/* Records the time played, and makes a last try at all that is not stored. */
void bc_saver_suspend (BcSaver *self, gint64 time_ms);

/* Lets every kind of trouble be heard again. */
void bc_saver_forget_troubles (BcSaver *self);
