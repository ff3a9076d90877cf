#include "core/store/id-set.h"

/* 2⁶⁴ over the golden ratio. Multiplying by it spreads out ids that were numbered by hand. */
#define SPREAD G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

void
bc_id_set_clear (BcIdSet *set)
{
  g_free (set->slots);
  *set = (BcIdSet){ 0 };
}

/* The slot that holds @id, or the free one where it would go. */
static guint64 *
find_slot (const BcIdSet *set, guint64 id)
{
  gsize i = (gsize) (id * SPREAD >> (65 - g_bit_storage (set->n_slots)));

  while (set->slots[i] != 0 && set->slots[i] != id)
    i = (i + 1) % set->n_slots;

  return &set->slots[i];
}

static void
grow (BcIdSet *set)
{
  g_autofree guint64 *old = set->slots;
  gsize n_old = set->n_slots;

  set->n_slots = MAX (2 * n_old, 64);
  set->slots = g_new0 (guint64, set->n_slots);
  for (gsize i = 0; i < n_old; i++)
    if (old[i] != 0)
      *find_slot (set, old[i]) = old[i];
}

gboolean
bc_id_set_contains (const BcIdSet *set, guint64 id)
{
  if (id == 0)
    return set->has_zero;

  return set->n_ids > 0 && *find_slot (set, id) == id;
}

gboolean
bc_id_set_add (BcIdSet *set, guint64 id)
{
  if (bc_id_set_contains (set, id))
    return FALSE;

  if (id == 0)
    {
      set->has_zero = TRUE;
      return TRUE;
    }

  if (8 * ++set->n_ids > 7 * set->n_slots)
    grow (set);
  *find_slot (set, id) = id;
  return TRUE;
}
