#include "core/store/tally.h"

/* Where a game lies in the file, and when it ended. */
typedef struct
{
  gint64 moment;
  goffset place;
} Entry;

void
bc_tally_clear (BcTally *self)
{
  g_clear_pointer (&self->records, bc_records_free);
  g_clear_pointer (&self->ids, g_hash_table_unref);
}

void
bc_tally_reset (BcTally *self)
{
  bc_tally_clear (self);
  self->records = bc_records_new ();
  self->ids = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->latest = G_MININT64;
}

gboolean
bc_tally_has (const BcTally *self, const BcGame *game)
{
  return g_hash_table_contains (self->ids, &game->setup.id);
}

gboolean
bc_tally_claim (BcTally *self, const BcGame *game)
{
  return g_hash_table_add (self->ids, g_memdup2 (&game->setup.id, sizeof game->setup.id));
}

/* A game that was stored with no end goes by when it was opened. One that has only its date goes
 * ahead of that day's newer games. */
static gint64
get_moment (const BcGame *game)
{
  gint64 seconds = game->ended.seconds > 0 ? game->ended.seconds : game->setup.opened.seconds;

  return seconds > 0 ? seconds : bc_day_get_earliest_start (game->begun);
}

gboolean
bc_tally_add (BcTally *self, BcGame *game)
{
  gboolean is_in_order = get_moment (game) >= self->latest;

  bc_tally_claim (self, game);
  bc_records_add (self->records, game);
  self->latest = MAX (self->latest, get_moment (game));
  return is_in_order;
}

static int
compare_moments (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const Entry *) a)->moment;
  gint64 second = ((const Entry *) b)->moment;

  return (first > second) - (first < second);
}

/* The sort is stable, so games of one moment keep the order of the file. */
static void
count_again_in_order (BcTally *self, const BcHistoryReader *first, GArray *entries)
{
  g_auto (BcHistoryReader) reader = { first->stream, first->meter };

  g_array_sort (entries, compare_moments);
  bc_records_free (self->records);
  self->records = bc_records_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      g_autoptr (BcGame) game =
          bc_history_reader_reread (&reader, g_array_index (entries, Entry, i).place);

      if (game != NULL)
        bc_records_add (self->records, game);
    }
}

void
bc_tally_read (BcTally *self, BcHistoryReader *reader, FILE *copy)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GString) line = g_string_new (NULL);
  gboolean is_in_order = TRUE;

  bc_tally_reset (self);
  for (BcGame *game; (game = bc_history_reader_next (reader)) != NULL; bc_game_unref (game))
    if (!bc_tally_has (self, game))
      {
        g_array_append_vals (entries, &(Entry){ get_moment (game), reader->place }, 1);
        is_in_order &= bc_tally_add (self, game);
        if (copy != NULL)
          {
            bc_save_append_finished (g_string_truncate (line, 0), game);
            fputs (line->str, copy);
          }
      }

  if (!is_in_order)
    count_again_in_order (self, reader, entries);
}
