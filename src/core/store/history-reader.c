#include "config.h"

#include "core/store/history-reader.h"

#include "core/store/disk.h"
#include "core/store/save-line.h"

#include <glib/gi18n.h>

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
