#include "core/game/book.h"

#include "core/book-weeks.h"

static const char weeks[][sizeof "2027-01-04 FFF 3FFF 3FFF FFFFF 3FFFF 3FFF 3FFFF"] = {
  BOOK_WEEKS
};

BcDay
bc_book_get_first_day (void)
{
  g_autofree char *date = g_strndup (weeks[0], strcspn (weeks[0], " "));

  return bc_day_from_string (date);
}

guint
bc_book_count_weeks (void)
{
  return G_N_ELEMENTS (weeks);
}

gboolean
bc_book_look_up (BcDay day, guint32 *uppers)
{
  BcDay first = bc_book_get_first_day ();
  g_auto (GStrv) words = NULL;

  if (day < first || (day - first) / BC_N_WEEKDAYS >= G_N_ELEMENTS (weeks))
    return FALSE;

  words = g_strsplit (weeks[(day - first) / BC_N_WEEKDAYS], " ", -1);
  *uppers = (guint32) g_ascii_strtoull (words[1 + (day - first) % BC_N_WEEKDAYS], NULL, 16);
  return TRUE;
}
