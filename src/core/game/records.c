#include "core/game/records.h"
#include "core/game/daily.h"

/* Random bridges shorter than this often match by chance. */
#define RARE_LENGTH 12

#define N_OPEN_LEVELS 3
#define LEVEL_BIT(level) ((guint64) 1 << (level))

typedef struct
{
  BcDayState state;
  BcResult first_crossing; /* with no game until there is one */
} Daily;

/* A set of bridges grows to fit its longest, and is 256 KiB at most. */
static void
add_bridge (GArray *set, BcBridge bridge)
{
  guint32 number = bc_bridge_to_number (bridge);

  g_array_set_size (set, MAX (set->len, number / 8 + 1));
  g_array_index (set, guint8, number / 8) |= 1U << number % 8;
}

static gboolean
has_bridge (const GArray *set, BcBridge bridge)
{
  guint32 number = bc_bridge_to_number (bridge);

  return number / 8 < set->len && (g_array_index (set, guint8, number / 8) >> number % 8 & 1) != 0;
}

static BcResult
copy_result (BcResult result)
{
  return (BcResult){ result.game != NULL ? bc_game_ref (result.game) : NULL, result.is_replay };
}

static void
free_daily (gpointer data)
{
  Daily *daily = data;

  g_clear_pointer (&daily->first_crossing.game, bc_game_unref);
  g_free (daily);
}

/* A day has one for its bridge, and the next for its puzzle. */
static guint
get_key (BcOrigin origin, BcDay day)
{
  return 2 * day + (origin == BC_ORIGIN_PUZZLE ? 1 : 0);
}

static Daily
get_daily (const BcRecords *records, BcOrigin origin, BcDay day)
{
  const Daily *daily =
      g_hash_table_lookup (records->dailies, GUINT_TO_POINTER (get_key (origin, day)));

  return daily != NULL ? *daily : (Daily){ BC_DAY_UNOPENED };
}

static void
set_daily (BcRecords *records, guint key, Daily daily)
{
  daily.first_crossing = copy_result (daily.first_crossing);
  g_hash_table_insert (records->dailies, GUINT_TO_POINTER (key), g_memdup2 (&daily, sizeof daily));
}

BcRecords *
bc_records_new (void)
{
  BcRecords *records = g_new0 (BcRecords, 1);

  records->dailies = g_hash_table_new_full (NULL, NULL, NULL, free_daily);
  records->met = g_array_new (FALSE, TRUE, 1);
  records->named = g_array_new (FALSE, TRUE, 1);
  return records;
}

BcRecords *
bc_records_copy (const BcRecords *records)
{
  BcRecords *copy = g_memdup2 (records, sizeof *records);
  GHashTableIter iter;
  gpointer key;
  gpointer daily;

  for (guint i = 0; i < copy->n_recent; i++)
    bc_game_ref (copy->recent[i].game);

  copy->met = g_array_copy (records->met);
  copy->named = g_array_copy (records->named);
  copy->dailies = g_hash_table_new_full (NULL, NULL, NULL, free_daily);
  g_hash_table_iter_init (&iter, records->dailies);
  while (g_hash_table_iter_next (&iter, &key, &daily))
    set_daily (copy, GPOINTER_TO_UINT (key), *(Daily *) daily);

  return copy;
}

void
bc_records_free (BcRecords *records)
{
  for (guint i = 0; i < records->n_recent; i++)
    bc_game_unref (records->recent[i].game);
  g_hash_table_unref (records->dailies);
  g_array_unref (records->met);
  g_array_unref (records->named);
  g_free (records);
}

/* A crossing ahead of time must not stand in the way of one on the day. A game that was stored with
 * no end goes by the day on which it began. */
static BcDayState
judge_daily (const BcGame *game)
{
  BcDay day = game->setup.daily;
  BcDay ended = game->ended.day != BC_NO_DAY ? game->ended.day : game->begun;

  if (game->phase != BC_PHASE_WON || MAX (game->begun, ended) < day)
    return BC_DAY_OPENED;

  return ended == day || (game->begun == day && ended <= day + 1) ? BC_DAY_CROSSED
                                                                  : BC_DAY_CROSSED_LATE;
}

static void
add_daily (BcRecords *records, BcResult result)
{
  const BcSetup *setup = &result.game->setup;
  Daily daily = get_daily (records, setup->origin, setup->daily);
  BcDayState state = judge_daily (result.game);

  if (state != BC_DAY_OPENED && daily.first_crossing.game == NULL)
    daily.first_crossing = result;

  daily.state = MAX (daily.state, state);
  set_daily (records, get_key (setup->origin, setup->daily), daily);
}

static void
add_level (BcRecords *records, const BcGame *game)
{
  guint64 bit = LEVEL_BIT (game->setup.level);

  records->levels_met |= bit;
  if (game->phase == BC_PHASE_WON && (records->levels_done & bit) == 0)
    records->last_done[bc_level_get_chapter (game->setup.level)] = game->setup.id;
  if (game->phase == BC_PHASE_WON)
    records->levels_done |= bit;
  if (game->phase == BC_PHASE_WON && bc_game_get_merit (game) == BC_MERIT_FLAWLESS)
    records->levels_clean |= bit;
}

static gboolean
is_short_and_new (const BcSetup *setup)
{
  return setup->bridge.length < RARE_LENGTH
         && (setup->origin == BC_ORIGIN_RANDOM || setup->origin == BC_ORIGIN_NUMBERS);
}

static gboolean
has_met (const BcRecords *records, const BcSetup *setup)
{
  if (setup->level > 0)
    return (records->levels_met & LEVEL_BIT (setup->level)) != 0;

  return !is_short_and_new (setup)
         && (has_bridge (records->met, setup->bridge)
             || bc_bridge_equal (records->last_met, setup->bridge));
}

static void
meet (BcRecords *records, const BcSetup *setup)
{
  records->last_met = setup->bridge;
  if (!is_short_and_new (setup))
    add_bridge (records->met, setup->bridge);
  if (setup->bridge.length >= BC_DAILY_LENGTH
      && (setup->origin == BC_ORIGIN_CODE || setup->origin == BC_ORIGIN_NUMBERS))
    add_bridge (records->named, setup->bridge);
}

/* A game that was stored with no end keeps the best that it set. In those, a bridge that was like
 * an earlier one by chance did not stand in the way. */
static gboolean
had_seen_daily (const BcRecords *records, BcResult result)
{
  const BcSetup *setup = &result.game->setup;

  if (result.game->ended.day != BC_NO_DAY)
    return result.is_replay;

  return has_bridge (records->named, setup->bridge)
         || get_daily (records, setup->origin, setup->daily).state != BC_DAY_UNOPENED;
}

static gboolean
can_set_record (const BcRecords *records, BcResult result)
{
  const BcGame *game = result.game;
  const BcSetup *setup = &game->setup;

  if (game->phase != BC_PHASE_WON || bc_game_had_help (game) || !bc_way_has_score (setup->way))
    return FALSE;
  if (setup->daily == BC_NO_DAY)
    return setup->origin == BC_ORIGIN_RANDOM;

  return setup->opened.day >= setup->daily && !had_seen_daily (records, result);
}

static void
count (BcRecords *records, BcResult result)
{
  const BcSetup *setup = &result.game->setup;
  BcBest *best = &records->best[setup->way][setup->grade][setup->bridge.length];
  BcScore score = bc_game_get_score (result.game, FALSE);

  records->played++;
  if (score.crossed)
    records->crossed++;

  if (can_set_record (records, result) && bc_score_compare (score, best->score, NULL) < 0)
    *best = (BcBest){ setup->id, score, best->score.crossed };

  if (records->n_recent == BC_N_RECENT)
    {
      bc_game_unref (records->recent[0].game);
      memmove (records->recent, records->recent + 1, --records->n_recent * sizeof result);
    }
  records->recent[records->n_recent++] = copy_result (result);
}

/* A game that was left before it began does not count, but may have shown its path or clues. */
void
bc_records_add (BcRecords *records, BcGame *game)
{
  const BcResult result = { game, has_met (records, &game->setup) };

  if (bc_game_has_begun (game))
    count (records, result);
  else if (!bc_way_gives_path (game->setup.way))
    return;

  if (game->setup.daily != BC_NO_DAY)
    add_daily (records, result);
  if (game->setup.level > 0)
    add_level (records, game);
  meet (records, &game->setup);
}

gboolean
bc_records_is_new_record (const BcRecords *records, const BcGame *game)
{
  const BcSetup *setup = &game->setup;
  const BcBest *best = &records->best[setup->way][setup->grade][setup->bridge.length];

  return best->beat_another && best->id == game->setup.id;
}

gboolean
bc_records_is_replay (const BcRecords *records, const BcGame *game)
{
  BcResult result = get_daily (records, game->setup.origin, game->setup.daily).first_crossing;

  for (guint i = 0; i < records->n_recent; i++)
    if (records->recent[i].game->setup.id == game->setup.id)
      result = records->recent[i];

  return result.game != NULL && result.game->setup.id == game->setup.id && result.is_replay;
}

guint
bc_records_get_longest_clean (const BcRecords *records, BcWay way)
{
  const BcBest *best = records->best[way][BC_GRADE_NORMAL];

  for (guint length = BC_MAX_LENGTH; length >= BC_MIN_LENGTH; length--)
    if (best[length].score.crossed && best[length].score.faults == 0)
      return length;

  return 0;
}

BcDayState
bc_records_get_day (const BcRecords *records, BcOrigin origin, BcDay day)
{
  return get_daily (records, origin, day).state;
}

BcGame *
bc_records_get_daily_crossing (const BcRecords *records, BcOrigin origin, BcDay day)
{
  return get_daily (records, origin, day).first_crossing.game;
}

gboolean
bc_records_keeps_streak (const BcRecords *records, BcDay day)
{
  return bc_records_get_day (records, BC_ORIGIN_DAILY, day) == BC_DAY_CROSSED
         || bc_records_get_day (records, BC_ORIGIN_PUZZLE, day) == BC_DAY_CROSSED;
}

static guint
count_back_from (const BcRecords *records, BcDay day)
{
  guint streak = 0;

  while (bc_records_keeps_streak (records, day - streak))
    streak++;

  return streak;
}

guint
bc_records_get_streak (const BcRecords *records, BcDay today)
{
  return MAX (count_back_from (records, today), count_back_from (records, today - 1));
}

guint
bc_records_get_best_streak (const BcRecords *records)
{
  GHashTableIter iter;
  guint best = 0;
  gpointer key;

  g_hash_table_iter_init (&iter, records->dailies);
  while (g_hash_table_iter_next (&iter, &key, NULL))
    {
      BcDay day = GPOINTER_TO_UINT (key) / 2;
      guint streak =
          !bc_records_keeps_streak (records, day + 1) ? count_back_from (records, day) : 0;

      best = MAX (best, streak);
    }

  return best;
}

gboolean
bc_records_completes_chapter (const BcRecords *records, const BcGame *game)
{
  guint chapter = game->setup.level > 0 ? bc_level_get_chapter (game->setup.level) : 0;
  guint64 levels = (LEVEL_BIT (BC_CHAPTER_LEVELS) - 1) << (chapter * BC_CHAPTER_LEVELS + 1);

  return (records->levels_done & levels) == levels && records->last_done[chapter] == game->setup.id;
}

static guint64
get_levels_left (const BcRecords *records)
{
  return (LEVEL_BIT (BC_N_LEVELS + 1) - LEVEL_BIT (1)) & ~records->levels_done;
}

static gboolean
is_open (const BcRecords *records, guint level)
{
  guint64 left = get_levels_left (records);

  if ((left & LEVEL_BIT (level)) == 0)
    return FALSE;
  if (level > BC_N_MAIN_LEVELS)
    return bc_count_bits (records->levels_clean) >= bc_level_get_price (level);

  return bc_count_bits (left & (LEVEL_BIT (level) - 1)) < N_OPEN_LEVELS;
}

BcLevelState
bc_records_get_level (const BcRecords *records, guint level)
{
  if (records->levels_done & LEVEL_BIT (level))
    return records->levels_clean & LEVEL_BIT (level) ? BC_LEVEL_CLEAN : BC_LEVEL_DONE;

  return is_open (records, level) ? BC_LEVEL_OPEN : BC_LEVEL_LOCKED;
}

guint
bc_records_get_first_undone (const BcRecords *records)
{
  return bc_lowest_bit (get_levels_left (records) | LEVEL_BIT (BC_N_LEVELS + 1));
}

guint
bc_records_get_next_level (const BcRecords *records, guint level)
{
  /* Stars open the last chapter early, but the road leads there only from the end of the rest. */
  guint last = level >= BC_N_MAIN_LEVELS ? BC_N_LEVELS : BC_N_MAIN_LEVELS;

  for (guint next = level + 1; next <= last; next++)
    if (is_open (records, next))
      return next;

  for (guint next = 1; next <= BC_N_LEVELS; next++)
    if (is_open (records, next))
      return next;

  return 0;
}

/* A chapter is reached once one of its levels has been played, or is the first that is open. */
guint
bc_records_choose_scenery (const BcRecords *records)
{
  guint64 reached = records->levels_met | LEVEL_BIT (bc_records_get_next_level (records, 0));
  guint chapters[BC_N_CHAPTERS] = { 0 };
  guint n_chapters = 1;

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    if (reached & LEVEL_BIT (level) && bc_level_get_chapter (level) != chapters[n_chapters - 1])
      chapters[n_chapters++] = bc_level_get_chapter (level);

  return chapters[records->played % n_chapters];
}
