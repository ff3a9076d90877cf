/* Each day takes the best of its candidates that is unlike the days before. So a choice depends on
 * the earlier lines of the book, and never on the later ones. */

#include "core/game/book.h"
#include "chooser.h"
#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/logic/generator.h"

/* Each day of the week has an endless row of bridges. A day sees this many, and all but the new
 * ones were seen a week before, so a fine puzzle that did not suit one day gets more chances. */
#define N_CANDIDATES 900
#define N_NEW 150

/* A puzzle loses merit for each recent day that had its lead or its ending. */
#define N_RECENT 14
#define SAME_LEAD_FAULT 4
#define SAME_ENDING_FAULT 2

/* To cross a daily bridge is to meet it, and the puzzle would then be a replay. */
#define DAILY_BRIDGE_DAYS 365

/* How many tricks each day takes, from Monday on. */
static const struct
{
  guint least, most;
} work[BC_N_WEEKDAYS] = {
  { 4, 5 }, { 6, 8 }, { 8, 9 }, { 9, 11 }, { 10, 11 }, { 9, 14 }, { 11, 18 }
};

typedef struct
{
  GHashTable *ratings[BC_N_WEEKDAYS]; /* by the bridge's number */
  GHashTable *taken;                  /* the last day on which each such number is barred */
  GArray *days;                       /* the BcRating of each so far */
} Book;

static gpointer
get_key (BcBridge bridge)
{
  return GUINT_TO_POINTER (bc_bridge_to_number (bridge));
}

static gboolean
is_barred (const Book *book, BcBridge bridge, BcDay day)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (book->taken, get_key (bridge))) >= day;
}

static void
bar (Book *book, BcBridge bridge, BcDay until)
{
  if (!is_barred (book, bridge, until))
    g_hash_table_insert (book->taken, get_key (bridge), GUINT_TO_POINTER (until));
}

/* A puzzle that is not whole and keen is not solved, and so has no work in it. */
static const BcRating *
rate (Book *book, BcBridge bridge, BcGrade grade)
{
  GHashTable *ratings = book->ratings[book->days->len % BC_N_WEEKDAYS];
  BcRating *rating = g_hash_table_lookup (ratings, get_key (bridge));

  if (rating == NULL)
    {
      BcClues clues = bc_clues_generate (bridge, grade);

      rating = g_new0 (BcRating, 1);
      if (bc_judge_is_whole (&clues) && bc_grade_accepts (grade, &clues))
        *rating = bc_judge_rate (&clues);
      g_hash_table_insert (ratings, get_key (bridge), rating);
    }

  return rating;
}

/* For the next day; G_MININT if it will not do. */
static int
score (const Book *book, const BcRating *rating)
{
  guint weekday = book->days->len % BC_N_WEEKDAYS;
  int merit = rating->merit;

  if (rating->n_resorts > 0 || rating->work < work[weekday].least
      || rating->work > work[weekday].most)
    return G_MININT;

  for (guint ago = 1; ago <= MIN (N_RECENT, book->days->len); ago++)
    {
      const BcRating *earlier = &g_array_index (book->days, BcRating, book->days->len - ago);

      if (ago == 1 && (earlier->lead == rating->lead || earlier->ending == rating->ending))
        return G_MININT;
      merit -= earlier->lead == rating->lead ? SAME_LEAD_FAULT : 0;
      merit -= earlier->ending == rating->ending ? SAME_ENDING_FAULT : 0;
    }

  return merit;
}

static BcBridge
choose_day (Book *book, BcDay day)
{
  BcDifficulty difficulty = bc_daily_get_difficulty (day);
  guint64 row = book->days->len % BC_N_WEEKDAYS;
  guint64 n_weeks = book->days->len / BC_N_WEEKDAYS;
  guint64 first = row << 32 | n_weeks * N_NEW;
  BcBridge best = { 0 };
  int best_score = G_MININT;

  for (guint i = 0; i < N_CANDIDATES || best.length == 0; i++)
    {
      BcBridge bridge = { difficulty.length,
                          get_random (first + i) & BC_FIRST_STEPS (difficulty.length) };
      int its_score = is_barred (book, bridge, day)
                          ? G_MININT
                          : score (book, rate (book, bridge, difficulty.grade));

      if (its_score > best_score)
        {
          best = bridge;
          best_score = its_score;
        }
    }

  return best;
}

static BcBridge
add_day (Book *book, gboolean is_kept)
{
  BcDay day = bc_book_get_first_day () + book->days->len;
  g_autofree char *date = bc_day_to_string (day);
  const BcRating *rating;
  BcBridge bridge;

  bar (book, bc_setup_for_day (day).bridge, day + DAILY_BRIDGE_DAYS);
  bridge = is_kept ? bc_setup_for_daily_puzzle (day).bridge : choose_day (book, day);
  bar (book, bridge, G_MAXUINT32);

  rating = rate (book, bridge, bc_daily_get_difficulty (day).grade);
  g_array_append_vals (book->days, rating, 1);
  describe_choice (date, rating);
  return bridge;
}

void
choose_weeks (guint n_kept, guint n_weeks)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (BcRating));
  Book book = { .taken = taken, .days = days };

  for (guint i = 0; i < BC_N_WEEKDAYS; i++)
    book.ratings[i] = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    bar (&book, bc_setup_for_level (level).bridge, G_MAXUINT32);

  while (days->len < n_kept * BC_N_WEEKDAYS)
    add_day (&book, TRUE);

  for (guint week = 0; week < n_weeks; week++)
    {
      g_autofree char *monday = bc_day_to_string (bc_book_get_first_day () + days->len);
      g_autoptr (GString) line = g_string_new (monday);

      for (guint i = 0; i < BC_N_WEEKDAYS; i++)
        {
          BcBridge bridge = add_day (&book, FALSE);

          g_string_append_printf (line, " %0*X", (int) (bridge.length + 3) / 4, bridge.uppers);
        }

      g_print ("%s\n", line->str);
    }

  for (guint i = 0; i < BC_N_WEEKDAYS; i++)
    g_hash_table_unref (book.ratings[i]);
}
