#include "core/game/copies.h"

gboolean
bc_copies_are_of_one_game (const BcGame *a, const BcGame *b)
{
  return bc_setup_has_same_name (&a->setup, &b->setup)
         || (bc_bridge_equal (a->setup.bridge, b->setup.bridge)
             && bc_setup_has_same_rules (&a->setup, &b->setup)
             && a->setup.opened.seconds == b->setup.opened.seconds);
}

/* The first piece of work from *@index on, which then points past it; or NULL. */
static const BcEvent *
next_work (const BcGame *game, guint *index)
{
  while (*index < game->log->len)
    if (bc_event_is_work (bc_game_get_event (game, (*index)++)->kind))
      return bc_game_get_event (game, *index - 1);

  return NULL;
}

static guint
count_work (const BcGame *game)
{
  guint count = 0;

  for (guint i = 0; bc_game_has_begun (game) && next_work (game, &i) != NULL;)
    count++;

  return count;
}

int
bc_copies_compare (const BcGame *a, const BcGame *b)
{
  gint64 lead = bc_game_is_over (a) - bc_game_is_over (b);

  if (lead == 0)
    lead = (gint64) count_work (a) - count_work (b);
  if (lead == 0)
    lead = a->time_ms - b->time_ms;
  return (lead < 0) - (lead > 0);
}

static gboolean
has_all_work_of (const BcGame *game, const BcGame *copy)
{
  const BcEvent *piece;

  for (guint i = 0, j = 0; (piece = next_work (copy, &i)) != NULL;)
    {
      const BcEvent *same = next_work (game, &j);

      if (same == NULL || !bc_event_is_same_work (piece, same))
        return FALSE;
    }

  return TRUE;
}

/* Once a level has ended, another game of it is a replay, and no copy. Nor is a game of a day
 * that was stored before the book gave that day another bridge. */
gboolean
bc_copies_is_spare (const BcGame *copy, const BcGame *better)
{
  gboolean is_copy =
      copy->setup.id == better->setup.id
      || (bc_setup_has_same_name (&copy->setup, &better->setup) && !bc_game_is_over (better)
          && bc_bridge_equal (copy->setup.bridge, better->setup.bridge));

  return is_copy && (!bc_game_has_begun (copy) || has_all_work_of (better, copy));
}

gboolean
bc_copies_is_in_summary (const BcGame *copy, const BcGame *summary)
{
  g_autofree char *some = bc_game_list_commands (copy);
  g_autofree char *all = bc_game_list_commands (summary);

  return g_str_has_prefix (all, some) && copy->hints <= summary->hints
         && copy->marked <= summary->marked;
}
