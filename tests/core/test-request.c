/* What a request opens, and which actions are legal. */

#include "core/game/actions.h"
#include "core/game/daily.h"
#include "core/game/journey.h"
#include "support.h"

/* A word such as "logic+challenge" names a setup. */
static BcSetup
make_setup (const char *word)
{
  BcDay day = bc_day_from_string ("2026-12-21");
  BcSetup setup = test_setup (g_str_has_prefix (word, "other") ? "DDD" : "UDD");

  setup.origin = g_str_has_prefix (word, "new") ? BC_ORIGIN_RANDOM : BC_ORIGIN_CODE;
  if (g_str_has_prefix (word, "start"))
    setup = (BcSetup){ 0 };
  if (g_str_has_prefix (word, "level"))
    setup = bc_setup_for_level ((guint) g_ascii_digit_value (word[5]));
  if (g_str_has_prefix (word, "today"))
    setup = bc_setup_for_daily_puzzle (day);
  if (g_str_has_prefix (word, "daily"))
    setup = bc_setup_for_day (day);
  if (strstr (word, "logic") != NULL)
    setup.way = BC_WAY_LOGIC;
  if (strstr (word, "memory") != NULL)
    setup.way = BC_WAY_MEMORY;

  setup.is_challenge = strstr (word, "challenge") != NULL;
  return setup;
}

/* Its events follow a colon. */
static BcGame *
make_game (const char *word)
{
  BcSetup setup = make_setup (word != NULL ? word : "");
  BcGame *game = word != NULL ? bc_game_new (&setup) : NULL;

  if (word != NULL && strchr (word, ':') != NULL)
    test_apply (game, strchr (word, ':') + 1);
  return game;
}

#define STAYS BC_EVENT_CLOCK
#define ASIDE BC_EVENT_SET_ASIDE
#define GIVEN_UP BC_EVENT_GIVE_UP

static const struct
{
  const char *request, *playing, *waiting, *crossing;
  BcAnswer answer;
} answers[] = {
  { "start", NULL, NULL, NULL, { BC_OPENS_START, STAYS } },
  { "start", "classic", NULL, NULL, { BC_OPENS_START, GIVEN_UP } },
  { "start", "classic:U", NULL, NULL, { BC_OPENS_NOTHING, STAYS } },
  { "start", "logic:P", NULL, NULL, { BC_OPENS_NOTHING, STAYS } },
  { "start", "logic:X", NULL, NULL, { BC_OPENS_START, GIVEN_UP } },
  { "start+confirmed", "classic:U", NULL, NULL, { BC_OPENS_START, GIVEN_UP } },
  { "start", "level1", NULL, NULL, { BC_OPENS_START, ASIDE } },
  { "start", "today:H", NULL, NULL, { BC_OPENS_START, ASIDE } },

  { "classic", NULL, NULL, NULL, { BC_OPENS_NEW, STAYS } },
  { "classic", "classic:U", NULL, NULL, { BC_OPENS_PLAYING, STAYS } },
  { "classic", "logic", NULL, NULL, { BC_OPENS_PLAYING, STAYS } },
  { "new", "classic:U", NULL, NULL, { BC_OPENS_NOTHING, STAYS } },
  { "other", "classic:U", NULL, NULL, { BC_OPENS_NOTHING, STAYS } },
  { "logic", "classic", NULL, NULL, { BC_OPENS_NEW, GIVEN_UP } },
  { "logic", "classic:U", NULL, NULL, { BC_OPENS_PLAYING, STAYS } },
  { "logic+challenge", "classic:U", NULL, NULL, { BC_OPENS_NOTHING, STAYS } },
  { "logic+challenge", "logic:U", NULL, NULL, { BC_OPENS_PLAYING, STAYS } },

  { "level1", "level1:U", NULL, NULL, { BC_OPENS_PLAYING, STAYS } },
  { "level1", "level2:D", NULL, NULL, { BC_OPENS_NEW, ASIDE } },
  { "level1", "level2:D", "level1", NULL, { BC_OPENS_WAITING, ASIDE } },
  { "level1", "classic:U", "level1:U", NULL, { BC_OPENS_NOTHING, STAYS } },

  { "today", NULL, NULL, "today", { BC_OPENS_RESULT, STAYS } },
  { "today", NULL, "today", "today", { BC_OPENS_RESULT, STAYS } },
  { "today", NULL, "today:H", "today", { BC_OPENS_WAITING, STAYS } },
  { "today", "today", NULL, "today", { BC_OPENS_RESULT, ASIDE } },
  { "today", "today:H", NULL, "today", { BC_OPENS_PLAYING, STAYS } },
  { "today", "classic:U", NULL, "today", { BC_OPENS_RESULT, STAYS } },
  { "today", "classic", NULL, "today", { BC_OPENS_RESULT, GIVEN_UP } },
  { "today+again", NULL, NULL, "today", { BC_OPENS_NEW, STAYS } },
  { "daily+challenge", NULL, NULL, "daily", { BC_OPENS_RESULT, STAYS } },
  { "daily+memory+challenge", NULL, NULL, "daily", { BC_OPENS_NEW, STAYS } },
};

static void
test_answers (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      const char *word = answers[i].request;
      const BcRequest request = { make_setup (word), strstr (word, "again") != NULL,
                                  strstr (word, "confirmed") != NULL };
      g_autoptr (BcGame) playing = make_game (answers[i].playing);
      g_autoptr (BcGame) waiting = make_game (answers[i].waiting);
      g_autoptr (BcGame) crossing = make_game (answers[i].crossing);
      BcAnswer answer = bc_request_answer (&request, playing, waiting, crossing);

      if (answer.opens != answers[i].answer.opens || answer.leaving != answers[i].answer.leaving)
        g_test_fail_printf ("Row %zu opens %d, with %d", i, answer.opens, answer.leaving);
    }
}

#define MENU "new-game today days journey daily enter-code records help about"
#define ACTIONS                                                                                    \
  "up down retry quit undo redo clear trial keep opposite run hint explain play-again same-bridge next-level " MENU

static const struct
{
  const char *game;
  BcSituation situation;
  const char *legal;
} situations[] = {
  { NULL, { 0 }, MENU },
  { NULL, { .has_dialog = TRUE }, "" },
  { "classic:UUR", { 0 }, "up down " MENU },
  { "classic:UUR", { .aid = TRUE }, "up down run " MENU },
  { "classic:D", { 0 }, "retry quit " MENU },
  { "classic:UDD", { 0 }, "play-again same-bridge next-level " MENU },
  { "classic:UDD", { .has_page = TRUE }, MENU },
  { "memory", { 0 }, "up down " MENU },
  { "memory:U", { 0 }, "up down hint " MENU },
  { "memory:U", { .has_page = TRUE }, "up down " MENU },
  { "logic", { 0 }, "up down undo clear trial run hint " MENU },
  { "logic:X", { 0 }, "up down undo clear trial keep run hint " MENU },
  { "logic:UDD", { 0 }, "explain play-again same-bridge next-level " MENU },
  { "logic:DQ", { 0 }, "play-again same-bridge next-level " MENU },
  { "logic:Z", { 0 }, "up down redo trial hint " MENU },
  { "logic:X", { .has_page = TRUE }, "up down " MENU },
  { "logic:Z", { .has_dialog = TRUE }, "up down" },
  { "logic:X", { .has_dialog = TRUE }, "up down" },
};

/* A game with clues starts with a mark on its first step. */
static void
test_legal_actions (void)
{
  g_auto (GStrv) names = g_strsplit (ACTIONS, " ", -1);

  for (gsize i = 0; i < G_N_ELEMENTS (situations); i++)
    {
      g_auto (GStrv) parts =
          g_strsplit (situations[i].game != NULL ? situations[i].game : "", ":", 2);
      g_autoptr (BcGame) game = make_game (parts[0]);
      g_autoptr (GString) legal = g_string_new (NULL);
      BcSituation situation = situations[i].situation;

      if (game != NULL && bc_game_has_pencil (game))
        test_mark (game, "U");
      if (game != NULL && parts[1] != NULL)
        test_apply (game, parts[1]);

      situation.game = game;
      for (GStrv name = names; *name != NULL; name++)
        if (bc_action_is_legal (*name, &situation))
          g_string_append_printf (legal, "%s%s", legal->len > 0 ? " " : "", *name);
      g_assert_cmpstr (legal->str, ==, situations[i].legal);
    }
}

static void
test_play_again_draws_no_dull_puzzle (void)
{
  g_autoptr (BcGame) last = test_open_puzzle ("UUDDUUDUUDUU", BC_GRADE_NORMAL, NULL);

  g_random_set_seed (1);
  test_apply (last, "UUDDUUDUUDUU");
  for (int i = 0; i < 40; i++)
    {
      BcSetup next = bc_request_play_again (last, NULL).setup;

      g_assert_cmpuint (next.bridge.length, ==, 12);
      g_assert_true (bc_grade_accepts (next.grade, &next.clues));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/request/answers", test_answers);
  test_add ("/request/legal-actions", test_legal_actions);
  test_add ("/request/play-again-draws-no-dull-puzzle", test_play_again_draws_no_dull_puzzle);

  return test_run ();
}
