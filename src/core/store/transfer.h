/* Moving records from one machine to another, as a history file. Read the history first. */

#pragma once

#include "core/store/history.h"

/* Each returns what to tell the player, or NULL if it has failed and changed nothing. */

/* Writes every finished game to @path, those still in @journals included. */
char *bc_transfer_export (BcHistory *history, const GPtrArray *journals, const char *path,
                          GError **error);

/* Adds the games in @path that the history lacks. A damaged line costs only itself. Another thread
 * may follow the work in @percent, which is set atomically and may be NULL. */
char *bc_transfer_import (BcHistory *history, const char *path, int *percent, GError **error);
