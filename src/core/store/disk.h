/* The file operations that the rest of the store shares.
 *
 * A file is locked, read and written through one descriptor. NFS refuses an exclusive lock on one
 * that cannot write, and SMB refuses to read or write a locked file through a second.
 */

#pragma once

#include "core/error.h"
#include "core/system/line.h"

/* Tells whether a file is still as it was. All zeros stands for no file. */
typedef struct
{
  guint64 device;
  guint64 inode;
  guint64 size;
  gint64 modified_ns;
} BcStamp;

typedef enum
{
  BC_OPEN_IF_FREE = 0,     /* give up if another process has the lock */
  BC_OPEN_WAIT = 1 << 0,   /* wait for the lock */
  BC_OPEN_CREATE = 1 << 1, /* make the file and its folder if need be, and insist on writing */
} BcOpenFlags;

typedef gboolean (*BcFillFunc) (FILE *stream, gpointer user_data, GError **error);

/* $XDG_DATA_HOME/bridge-crossing */
char *bc_disk_get_folder (void);

/* Set @error from errno. Always return FALSE. */
gboolean bc_disk_fail_to_read (const char *path, GError **error);
gboolean bc_disk_fail_to_write (GError **error);

BcStamp bc_stamp_for_path (const char *path);
BcStamp bc_stamp_for_stream (FILE *stream);
gboolean bc_stamp_equal (BcStamp a, BcStamp b);

/* Opens and locks an ordinary file of at most @limit bytes, for writing too if it can. Returns
 * NULL with no error if the file is missing, or if it gave up on the lock. */
FILE *bc_disk_open (const char *path, BcOpenFlags flags, gsize limit, GError **error);

/* Opens such a file for reading with no lock. */
FILE *bc_disk_peek (const char *path, gsize limit, GError **error);

/* Whether a line can be appended as it is: the file is not UTF-16, and is empty or ends in LF. */
gboolean bc_disk_can_append (FILE *stream);

/* Appends all of @text, or none of it. */
gboolean bc_disk_append (FILE *stream, const GString *text, GError **error);

/* Has @fill write a new file, which then takes the place of @path, or of what that links to.
 * Returns it open and locked. On failure the old file is as it was, and no new one is left. */
FILE *bc_disk_replace (const char *path, BcFillFunc fill, gpointer user_data, GError **error);

/* Has @fill write a file that the player chose, or what that links to, and keeps its mode. On
 * failure it is as it was, unless its folder takes no other file and it was written in place. */
gboolean bc_disk_write_chosen (const char *path, BcFillFunc fill, gpointer user_data,
                               GError **error);

/* Deletes a file, and any replacement for it that a crash left. */
gboolean bc_disk_remove (const char *path, GError **error);

/* Waits until a file, and its name in @folder, are on the disk. Too slow for the main thread. */
gboolean bc_disk_sync (int fd, const char *folder, GError **error);

/* A free name beside @path, to keep a damaged file under. */
char *bc_disk_name_damaged_copy (const char *path);

/* Keeps the bytes of @path, which is open as @stream and is about to be replaced. */
gboolean bc_disk_keep_copy (const char *path, FILE *stream, const char *copy_path, GError **error);

/* Removes every damaged copy beside @replaced, and a replacement for it that a crash has left. */
gboolean bc_disk_remove_leftovers (const char *replaced, GError **error);
