/* A set of game ids. A full history has over a million, and a GHashTable would allocate each. */

#pragma once

#include <glib.h>

/* All zeros is an empty set. */
typedef struct
{
  guint64 *slots;
  gsize n_slots; /* a power of two */
  gsize n_ids;
  gboolean has_zero; /* kept apart, because 0 marks a free slot */
} BcIdSet;

void bc_id_set_clear (BcIdSet *set);
gboolean bc_id_set_contains (const BcIdSet *set, guint64 id);

/* Returns whether @id is new. */
gboolean bc_id_set_add (BcIdSet *set, guint64 id);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BcIdSet, bc_id_set_clear)
