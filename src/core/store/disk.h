/* The file operations that the rest of the store shares. Nothing outside store/ touches the disk.
 */

#pragma once

#include "core/error.h"
#include "core/line.h"

/* $XDG_DATA_HOME/bridge-crossing */
char *bc_disk_get_folder (void);

/* Set @error from errno. Always return FALSE. */
gboolean bc_disk_fail_to_read (const char *path, GError **error);
gboolean bc_disk_fail_to_write (GError **error);

/* Opens an ordinary file of at most @limit bytes for reading. */
FILE *bc_disk_open (const char *path, gsize limit, GError **error);

/* Writes @text, removing from it what was written, so that a later call can finish the job. */
gboolean bc_disk_write (int fd, GString *text, GError **error);

/* Waits until a file, and its name, are on the disk. Too slow for the thread that draws. */
gboolean bc_disk_sync (const char *path, GError **error);

/* A free name beside @path, to keep a damaged file under. */
char *bc_disk_name_damaged_copy (const char *path);
