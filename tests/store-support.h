/* What the tests of stored games share. All of it works in a data folder of the current test's. */

#pragma once

#include "core/store/history.h"
#include "support.h"

#define FIXTURE_GAME "format-1/game-00c0ffee00c0ffee.txt"
#define FIXTURE_HISTORY "format-1/history.txt"
#define NO_ERROR (-1)

/* A path in the folder, or with NULL the folder's own. It lasts until the program ends. */
const char *store_path (const char *name);

void store_put (const char *name, const char *text);
char *store_get (const char *name);
guint store_count_files (void);

/* Puts @text as an editor might save it: with @newline, in @encoding, after a byte-order mark. */
void store_put_as (const char *name, const char *text, const char *encoding, const char *newline);

/* Fails every write past @size bytes of a file, as a full disk does, and for root too. */
void store_limit_files (guint64 size);
#define NO_LIMIT G_MAXUINT64

/* Begins a game on the bridge UDD, and plays it. Sending returns whether all was written. */
BcJournal *store_begin (const char *commands);
gboolean store_send (BcJournal *journal, const char *commands);

GPtrArray *store_new_journals (void);

/* The game that a launch resumes, or NULL. The first error must have @code, or NO_ERROR. */
BcJournal *store_resume (int code);
void store_assert_resumes (const char *log);

/* Moves a finished game to the history, and frees its journal. */
gboolean store_file (BcJournal *journal, GError **error);

/* Reads the history afresh. */
BcRecords *store_read (guint *n_damaged, GError **error);
void store_assert_history (guint played, guint damaged);
