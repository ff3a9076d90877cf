#include "brute-force.h"
#include "core/game/records.h"
#include "core/logic/judge.h"
#include "core/store/save.h"
#include "core/text/share-text.h"
#include "support.h"

static BcMethod
find_simplest_method (guint level)
{
  BcBridge bridge = bc_setup_for_level (level).bridge;
  BcClues clues = bc_level_get_clues (level);
  BcMethod method = BC_METHOD_ONE;

  while (!brute_finishes (bridge, &clues, bc_clues_get_all (&clues), method))
    g_assert_cmpint (method++, <, BC_METHOD_SUPPOSE);

  return method;
}

static void
test_levels_are_fair_and_bring_things_in_in_order (void)
{
  guint first_kinds[BC_N_CLUE_KINDS] = { 0 };
  guint first_methods[BC_METHOD_SUPPOSE + 1] = { 0 };

  for (guint level = BC_N_LEVELS; level >= 1; level--)
    {
      BcSetup setup = bc_setup_for_level (level);
      BcClues clues = bc_level_get_clues (level);
      BcMethod method = find_simplest_method (level);

      first_methods[method] = level;
      g_assert_cmpint (method == BC_METHOD_SUPPOSE, ==, level >= 33);
      g_assert_cmpuint (clues.sight, ==, level >= 17 && level <= 24 ? 6 : 0);
      g_assert_true (level < 29 || level > 32 || brute_needs_two_twice (setup.bridge, &clues));

      for (const BcClue *clue = clues.clue; clue < clues.clue + clues.n_clues; clue++)
        {
          first_kinds[clue->kind] = level;
          g_assert_true (brute_allows (clue, setup.bridge.uppers));
          g_assert_true (
              clue == clues.clue
              || (clues.sight > 0 ? clue[-1].last <= clue->last : clue[-1].first <= clue->first));
        }
    }

  g_assert_cmpmem (first_kinds, sizeof first_kinds, ((guint[]){ 1, 12, 25, 3, 9 }),
                   sizeof first_kinds);
  g_assert_cmpmem (first_methods, sizeof first_methods, ((guint[]){ 1, 7, 33 }),
                   sizeof first_methods);

  for (guint i = 0; i < BC_N_CLUE_KINDS + 3; i++)
    g_assert_cmpuint (bc_level_get_clues (i < 3 ? first_methods[i] : first_kinds[i - 3]).length, <=,
                      7);
}

static void
test_each_chapter_ends_on_its_longest_level (void)
{
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      guint last = (bc_level_get_chapter (level) + 1) * BC_CHAPTER_LEVELS;

      g_assert_true (level == last
                     || bc_level_get_clues (level).length < bc_level_get_clues (last).length);
    }
}

static void
test_hints_lead_through_every_level (void)
{
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcSetup setup = bc_setup_for_level (level);
      g_autoptr (BcGame) game = bc_game_new (&setup);
      BcEventKind move;

      for (bc_setup_make_clues (&game->setup); !bc_game_is_over (game);)
        {
          BcHint hint = bc_game_find_hint (game);

          if (hint.kind != BC_HINT_RUN)
            bc_game_apply (game, bc_pencil_answer (game, &hint));
          else
            g_assert_true ((move = bc_game_get_planned_step (game)) != BC_EVENT_CLOCK
                           && test_send (game, move) && !game->fell);
        }
    }
}

static char *
sum_levels (guint first, guint last)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint level = first; level <= last; level++)
    {
      BcClues clues = bc_level_get_clues (level);

      for (const BcClue *clue = clues.clue; clue < clues.clue + clues.n_clues; clue++)
        g_string_append_printf (text, "%u:%u,%u,%u,%u ", level, clue->kind, clue->first, clue->last,
                                clue->value);
    }

  return g_compute_checksum_for_string (G_CHECKSUM_SHA1, text->str, -1);
}

/* Saved games and share texts name levels by number. If this fails, mend the levels. */
static void
test_levels_never_change (void)
{
  assert_takes_string (sum_levels (1, 40), "38385dca2b6367f311e3b951368e99d8493d72be");
  assert_takes_string (sum_levels (41, 48), "677b59410d07020201f6264a2ccae58d594fe8bb");
}

static void
test_tips_name_each_trick_where_it_first_comes (void)
{
  guint named = 0;
  gboolean has_joints = FALSE;

  for (guint level = 1; level <= BC_N_LEVELS; level++)
    {
      BcClues clues = bc_level_get_clues (level);
      BcRating rating = bc_judge_rate (&clues);
      const char *tip = bc_level_get_tip (level) != NULL ? bc_level_get_tip (level) : "";

      for (BcTrick trick = BC_TRICK_COUNT; trick <= BC_TRICK_OVERLAP; trick++)
        {
          g_autofree char *name = g_strconcat (bc_trick_get_name (trick), ":", NULL);
          gboolean is_new = rating.n_uses[trick] > 0 && (named >> trick & 1) == 0;

          g_assert_cmpint (strstr (tip, name) != NULL, ==, is_new);
          named |= (guint) is_new << trick;
        }

      g_assert_cmpint (strstr (tip, "click the dot") != NULL, ==, rating.shape > 0 && !has_joints);
      has_joints |= rating.shape > 0;
    }

  g_assert_cmpuint (bc_count_bits (named), ==, 8);
}

/* Crosses it after @commands, unless they end the game. Returns whether that was a replay. */
static gboolean
play (BcRecords *records, BcSetup setup, const char *commands, guint hints)
{
  g_autofree char *path = bc_bridge_to_string (setup.bridge);
  g_autoptr (BcGame) game = NULL;

  setup.id = records->played + 1;
  game = bc_game_new (&setup);
  game->hints = hints;
  test_apply (game, commands);
  test_apply (game, bc_game_is_over (game) ? "" : path);
  bc_records_add (records, game);
  return bc_records_is_replay (records, game);
}

static char *
describe_levels (const BcRecords *records, guint first)
{
  char *letters = g_strnfill (8, '?');

  for (guint i = 0; i < 8; i++)
    letters[i] = "-odC"[bc_records_get_level (records, first + i)];

  return letters;
}

static void
test_three_levels_are_open_at_a_time (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  assert_takes_string (describe_levels (records, 1), "ooo-----");
  play (records, bc_setup_for_level (1), "DQ", 0);
  play (records, bc_setup_for_level (2), "UR", 0);
  play (records, bc_setup_for_level (3), "", 1);
  play (records, bc_setup_for_level (7), "", 0);
  assert_takes_string (describe_levels (records, 1), "oddoo-C-");
  g_assert_cmpuint (bc_records_get_next_level (records, 0), ==, 1);
  g_assert_cmpuint (bc_records_get_next_level (records, 3), ==, 4);
  g_assert_cmpuint (bc_records_get_next_level (records, 7), ==, 1);
  g_assert_cmpuint (bc_records_get_next_level (records, 40), ==, 1);

  play (records, bc_setup_for_level (2), "", 0);
  play (records, bc_setup_for_level (2), "UR", 0);
  g_assert_cmpint (bc_records_get_level (records, 2), ==, BC_LEVEL_CLEAN);
  g_assert_false (records->best[BC_WAY_LOGIC][0][5].score.crossed);
}

static void
test_five_stars_open_a_last_level (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  for (guint level = 1; level <= BC_N_MAIN_LEVELS; level++)
    {
      g_assert_cmpuint (bc_records_get_next_level (records, level - 1), ==, level);
      play (records, bc_setup_for_level (level), "", level > 9);
      assert_takes_string (describe_levels (records, 41), level < 5 ? "--------" : "o-------");
    }

  g_assert_cmpuint (bc_records_get_next_level (records, 40), ==, 41);
  play (records, bc_setup_for_level (41), "", 1);
  g_assert_cmpuint (bc_records_get_next_level (records, 41), ==, 0);
  play (records, bc_setup_for_level (41), "", 0);
  assert_takes_string (describe_levels (records, 41), "Co------");

  for (guint level = 10; level < 40; level++)
    play (records, bc_setup_for_level (level), "", 0);
  assert_takes_string (describe_levels (records, 41), "Cooooooo");
}

static void
test_a_level_is_a_replay_only_of_itself (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();

  g_assert_false (
      play (records, bc_setup_for_bridge (bc_setup_for_level (1).bridge, BC_ORIGIN_CODE), "", 0));
  g_assert_false (play (records, bc_setup_for_level (1), "DQ", 0));
  g_assert_true (play (records, bc_setup_for_level (1), "", 0));
}

static void
test_sceneries_take_turns_once_reached (void)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  guint seen = 0;

  for (guint level = 1; level <= 16; level++)
    {
      g_assert_cmpuint (bc_records_choose_scenery (records), <=, level > 8);
      play (records, bc_setup_for_level (level), "", 0);
    }

  for (int i = 0; i < 3; i++)
    {
      seen |= 1U << bc_records_choose_scenery (records);
      play (records, test_setup ("UUU"), "", 0);
    }

  g_assert_cmphex (seen, ==, 0x7);
}

static void
test_a_level_is_shared_as_itself (void)
{
  BcSetup sent = bc_setup_for_level (20);
  g_autoptr (BcGame) game = bc_game_new (&sent);
  g_autoptr (GString) text = NULL;
  g_autofree char *written = NULL;
  BcSetup read;

  test_apply (game, "DQ");
  written = bc_share_text_write (game, FALSE);
  text = g_string_new (written);
  g_assert_true (
      g_str_has_prefix (written, "🧩 Bridge Crossing · Logic · 🗺\uFE0F Level 20\n"));

  g_string_replace (text, "🗺\uFE0F Level 20", ":world_map: 20단계", 1);
  g_assert_true (bc_share_text_read (text->str, BC_WAY_CLASSIC, 0, &read, NULL));
  g_assert_true (read.is_challenge && bc_setup_has_same_name (&read, &sent));

  g_string_replace (text, "20단계", "21단계", 1);
  g_assert_true (bc_share_text_read (text->str, BC_WAY_CLASSIC, 0, &read, NULL));
  g_assert_cmpint (read.origin, ==, BC_ORIGIN_CODE);
}

static void
test_a_stored_level_must_have_its_own_bridge (void)
{
  const char *fields[] = { "UUDD level=1", "UUDU level=1",           "UUDD level=49",
                           "UUDD",         "UUDD grade=fog level=1", "UUDD level=1 scenery=7" };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);
      g_autoptr (BcGame) game = NULL;

      g_string_printf (
          line,
          "begun=2026-12-27 mode=logic players=1 origin=level daily=- bridge=%s id=0000000000000001 aid=no ms=5 commands=DQ",
          fields[i]);
      game = bc_save_parse_finished (line);
      g_assert_cmpint (game != NULL, ==, i == 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/journey/levels-are-fair-and-bring-things-in-in-order",
            test_levels_are_fair_and_bring_things_in_in_order);
  test_add ("/journey/each-chapter-ends-on-its-longest-level",
            test_each_chapter_ends_on_its_longest_level);
  test_add ("/journey/hints-lead-through-every-level", test_hints_lead_through_every_level);
  test_add ("/journey/levels-never-change", test_levels_never_change);
  test_add ("/journey/three-levels-are-open-at-a-time", test_three_levels_are_open_at_a_time);
  test_add ("/journey/five-stars-open-a-last-level", test_five_stars_open_a_last_level);
  test_add ("/journey/tips-name-each-trick-where-it-first-comes",
            test_tips_name_each_trick_where_it_first_comes);
  test_add ("/journey/a-level-is-a-replay-only-of-itself", test_a_level_is_a_replay_only_of_itself);
  test_add ("/journey/sceneries-take-turns-once-reached", test_sceneries_take_turns_once_reached);
  test_add ("/journey/a-level-is-shared-as-itself", test_a_level_is_shared_as_itself);
  test_add ("/journey/a-stored-level-must-have-its-own-bridge",
            test_a_stored_level_must_have_its_own_bridge);

  return test_run ();
}
