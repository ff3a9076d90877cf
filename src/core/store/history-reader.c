#include "config.h"

#include "core/store/history-reader.h"

#include "core/store/disk.h"
#include "core/store/save-line.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define BLOCK_SIZE 65536

/* Joining can take a history over its limit, and its games have still ended. */
#define SEARCH_LIMIT (4 * BC_HISTORY_LIMIT)

static void
advance (BcMeter *meter, gsize n_bytes)
{
  meter->done += n_bytes;
  if (meter->done < meter->total)
    g_atomic_int_set (meter->percent, (int) (100 * meter->done / meter->total));
}

BcGame *
bc_history_reader_next (BcHistoryReader *self)
{
  if (self->line == NULL)
    self->line = g_string_new (NULL);

  for (;;)
    {
      guint64 version;
      BcGame *game;

      self->place = ftello (self->stream);
      if (bc_save_read_line (self->stream, self->line) == BC_LINE_END)
        return NULL;
      if (self->meter != NULL)
        advance (self->meter, self->line->len);

      version = bc_save_take_version (self->line, BC_HISTORY_KIND);
      self->version = MAX (self->version, version);
      if (version > BC_SAVE_VERSION)
        return NULL;
      if (self->line->len == 0)
        continue;

      game = bc_save_parse_finished (self->line);
      if (game != NULL)
        {
          self->n_games++;
          return game;
        }
      self->n_damaged++;
    }
}

BcGame *
bc_history_reader_reread (BcHistoryReader *self, goffset place)
{
  return fseeko (self->stream, place, SEEK_SET) == 0 ? bc_history_reader_next (self) : NULL;
}

gboolean
bc_history_reader_check (const BcHistoryReader *self, const char *path, GError **error)
{
  if (self->version > BC_SAVE_VERSION)
    return bc_fail (
        error, BC_ERROR_NEWER,
        _ ("The history is from a newer version of Bridge Crossing. It was left as it is."));

  return !ferror (self->stream) || bc_disk_fail_to_read (path, error);
}

void
bc_history_reader_clear (BcHistoryReader *self)
{
  if (self->line != NULL)
    g_string_free (self->line, TRUE);
}

/* FALSE only if @text is surely not in the file. UTF-16, known by its NULs, could hide it. */
static gboolean
may_hold (FILE *stream, const char *text)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);
  gsize length = strlen (text);
  gssize size;

  for (off_t at = 0; (size = pread (fileno (stream), block, BLOCK_SIZE, at)) > (gssize) length;
       at += size - (gssize) length)
    if (memmem (block, (gsize) size, text, length) != NULL
        || memchr (block, '\0', (gsize) size) != NULL)
      return TRUE;

  return FALSE;
}

BcGame *
bc_history_find_game (const char *folder, guint64 id)
{
  g_autofree char *path = g_build_filename (folder, BC_HISTORY_NAME, NULL);
  g_autofree char *digits = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", id);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (FILE) stream = bc_disk_peek (path, SEARCH_LIMIT, NULL);

  if (stream == NULL || !may_hold (stream, digits))
    return NULL;

  while (bc_save_read_line (stream, line) != BC_LINE_END)
    {
      g_autoptr (BcGame) game =
          strstr (line->str, digits) != NULL ? bc_save_parse_finished (line) : NULL;

      if (game != NULL && game->setup.id == id)
        return g_steal_pointer (&game);
    }

  return NULL;
}
