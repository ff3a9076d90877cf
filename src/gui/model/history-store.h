/* The finished games. It does its disk work on another thread, one task at a time and in order,
 * so that no frame waits for it.
 *
 * Properties, all read-only:
 *   state           BcHistoryState
 *   records         BcRecords, with the games that still wait to be stored; NULL while loading
 *   error           GError, for the failed state
 *   busy            whether a task is running
 *   import-percent  how far an import has come, or -1 if none is running
 *
 * Signals:
 *   failed (GError *error)          for each thing that goes wrong in a task
 *   transferred (const char *text)  what to tell the player of an export or import, good or bad
 */

#pragma once

#include "core/store/history.h"

#include <gio/gio.h>

typedef enum
{
  BC_HISTORY_LOADING,
  BC_HISTORY_READY,
  BC_HISTORY_FAILED, /* the file cannot be read, is too large, or is from a newer version */
} BcHistoryState;

#define BC_TYPE_HISTORY_STATE (bc_history_state_get_type ())
GType bc_history_state_get_type (void);

#define BC_TYPE_RECORDS (bc_records_get_type ())
GType bc_records_get_type (void);

#define BC_TYPE_HISTORY_STORE (bc_history_store_get_type ())
G_DECLARE_FINAL_TYPE (BcHistoryStore, bc_history_store, BC, HISTORY_STORE, GObject)

/* It reads nothing until it is first given work. */
BcHistoryStore *bc_history_store_new (const char *folder);

BcHistoryState bc_history_store_get_state (BcHistoryStore *self);
const BcRecords *bc_history_store_get_records (BcHistoryStore *self);
const GError *bc_history_store_get_error (BcHistoryStore *self);
gboolean bc_history_store_is_busy (BcHistoryStore *self);

/* Whether a finished game is not known to be in the history yet. */
gboolean bc_history_store_has_waiting (BcHistoryStore *self);

/* Catches up with the file, and tries again to store the games that wait. Each call below does
 * this too. */
void bc_history_store_update (BcHistoryStore *self);

/* Takes the journal of a game that has just ended. The records count it at once. */
void bc_history_store_add (BcHistoryStore *self, BcJournal *journal);

/* Takes the @journals out of an array. Their games ended earlier, and may be counted already. */
void bc_history_store_recover (BcHistoryStore *self, GPtrArray *journals);

/* If @journal has a new file, makes sure that it would outlive a power cut. */
void bc_history_store_sync (BcHistoryStore *self, BcJournal *journal);

/* Deletes every finished game, those that wait included. */
void bc_history_store_clear (BcHistoryStore *self);

/* Writes every finished game to @file, or adds those in it that are new. */
void bc_history_store_export (BcHistoryStore *self, GFile *file);
void bc_history_store_import (BcHistoryStore *self, GFile *file);
