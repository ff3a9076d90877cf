#include "core/game/daily.h"
#include "core/text/code.h"
#include "support.h"

static void
assert_names (const char *text, const char *path)
{
  BcSetup setup;

  g_assert_true (bc_code_parse (text, &setup, NULL));
  g_assert_cmpint (setup.origin, ==, BC_ORIGIN_CODE);
  assert_takes_string (bc_bridge_to_string (setup.bridge), path);
}

static void
assert_typo (const char *text)
{
  g_autoptr (GError) error = NULL;
  BcSetup setup;

  g_assert_false (bc_code_parse (text, &setup, &error));
  g_assert_error (error, BC_ERROR, BC_ERROR_BAD_CODE);
  g_assert_nonnull (strstr (error->message, "typo"));
}

/* Players keep codes. If this fails, mend the code, not the test. */
static void
test_codes_are_forever (void)
{
  static const char *const pinned[][2] = {
    { "UDD", "SMBD-A1CZ" },
    { "DDD", "4E3W-BQAY" },
    { "UUDDUUDUUDUU", "RMEQ-96WF" },
    { "UUUUUUUUUUUUUUUUUUUU", "NFN1-XF04" },
    { "DDDDDDDDDDDDDDDDDDDD", "4KMZ-6E5A" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pinned); i++)
    {
      assert_takes_string (bc_code_from_bridge (test_setup (pinned[i][0]).bridge), pinned[i][1]);
      assert_names (pinned[i][1], pinned[i][0]);
    }
}

static void
test_every_bridge_round_trips (void)
{
  guint count = 0;

  for (guint length = BC_MIN_LENGTH; length <= BC_MAX_LENGTH; length++)
    for (guint32 uppers = 0; uppers < 1U << length; uppers++)
      {
        BcBridge bridge = { length, uppers };
        g_autofree char *code = bc_code_from_bridge (bridge);
        BcSetup setup;

        count += bc_code_parse (code, &setup, NULL) && bc_bridge_equal (setup.bridge, bridge);
      }

  g_assert_cmpuint (count, ==, 2097144);
}

static void
assert_slips_refused (const char *code, gsize at)
{
  g_autofree char *typed = g_strdup (code);

  for (const char *symbol = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"; *symbol != '\0'; symbol++)
    {
      typed[at] = *symbol;
      if (*symbol != code[at])
        assert_typo (typed);
    }

  if (code[at + 1] != '\0' && code[at + 1] != code[at])
    {
      typed[at] = code[at + 1];
      typed[at + 1] = code[at];
      assert_typo (typed);
    }
}

static void
test_typos_and_swaps_are_refused (void)
{
  for (int i = 0; i < 500; i++)
    {
      g_autofree char *code = bc_code_from_bridge (test_random_setup ().bridge);

      memmove (code + 4, code + 5, 5); /* drop the hyphen, so that swaps cross it too */
      for (gsize at = 0; at < 8; at++)
        assert_slips_refused (code, at);
    }

  assert_typo ("SMBD-A1C");
  assert_typo ("SMBD-A1CZZ");
  assert_typo ("0SMBD-A1CZ");
  assert_typo ("0000-0000");
  assert_typo ("Code:");
  assert_typo ("다리\xFF");
}

static void
test_spelling_makes_no_difference (void)
{
  const char *texts[] = {
    "smbda1cz",
    " S M B D A 1 C Z ",
    "SMBD-AICZ",
    "smbd–alcz",
    "ＳＭＢＤ－Ａ１ＣＺ",
    "다리 건너기\r\n총 시도한 횟수: 2\r\nCode: SMBD-A1CZ\r\n\r\nTry it!",
    "Bridge Crossing Memory slips: 0 code: smbd-a1cz",
  };
  g_autofree char *with_zero = bc_code_from_bridge ((BcBridge){ 20, 0 });
  guint32 uppers = 0;
  BcSetup setup;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_names (texts[i], "UDD");

  while (strchr (with_zero, '0') == NULL)
    {
      g_free (with_zero);
      with_zero = bc_code_from_bridge ((BcBridge){ 20, ++uppers });
    }
  g_assert_true (bc_code_parse (g_strdelimit (with_zero, "0", 'o'), &setup, NULL));
  g_assert_cmpuint (setup.bridge.uppers, ==, uppers);
}

/* Each line of the file is one case, and its only escape is for a new line. */
static void
test_code_is_found_however_chat_dressed_it (void)
{
  g_autofree char *file = test_read_data ("pastes.json");
  g_auto (GStrv) parts = g_regex_split_simple ("\"text\": \"(.*)\", \"code\"", file, 0, 0);

  g_assert_cmpuint (g_strv_length (parts), ==, 21);
  for (guint i = 1; i < 21; i += 2)
    {
      g_autofree char *paste = g_strcompress (parts[i]);
      g_autoptr (GString) typo = g_string_new (paste);

      assert_names (paste, "UDD");
      g_string_replace (typo, "A1CZ", "A1CY", 0);
      assert_typo (typo->str);
    }

  assert_names ("코드는SMBD-A1CZ입니다", "UDD");
  assert_names ("> Code: SMBD-\n> A1CZ", "UDD");
}

static void
test_daily_bridge (void)
{
  BcDay day = bc_day_from_string ("2026-12-25");
  BcSetup setup = bc_setup_for_day (day);

  assert_takes_string (bc_bridge_to_string (setup.bridge), "UUDDUUDUUDUU");
  g_assert_cmpuint (setup.daily, ==, day);
  g_assert_cmpint (setup.origin, ==, BC_ORIGIN_DAILY);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/code/codes-are-forever", test_codes_are_forever);
  test_add ("/code/every-bridge-round-trips", test_every_bridge_round_trips);
  test_add ("/code/typos-and-swaps-are-refused", test_typos_and_swaps_are_refused);
  test_add ("/code/spelling-makes-no-difference", test_spelling_makes_no_difference);
  test_add ("/code/code-is-found-however-chat-dressed-it",
            test_code_is_found_however_chat_dressed_it);
  test_add ("/code/daily-bridge", test_daily_bridge);

  return test_run ();
}
