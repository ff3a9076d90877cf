#include "support.h"

static void
test_round_trip (void)
{
  const char *days[] = { "0001-01-01", "2024-02-29", "2026-12-25", "9999-12-31" };

  for (gsize i = 0; i < G_N_ELEMENTS (days); i++)
    assert_takes_string (bc_day_to_string (bc_day_from_string (days[i])), days[i]);

  g_assert_cmpuint (bc_day_from_string ("2027-01-01") - 1, ==, bc_day_from_string ("2026-12-31"));
}

static void
test_refuses_other_text (void)
{
  const char *texts[] = { "",           "2026",       "2026-1-1",    "2026-02-29", "2026-13-01",
                          "0000-01-01", "2026/12/25", "2026-12-25 ", "2026-12-00", "2026-12-255" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_cmpuint (bc_day_from_string (texts[i]), ==, BC_NO_DAY);
}

static void
test_today_is_local (void)
{
  BcDay west;

  /* These zones are 46 hours apart, so their dates differ at every moment. */
  g_setenv ("TZ", "WEST+23", TRUE);
  west = bc_day_today ();
  g_setenv ("TZ", "EAST-23", TRUE);
  g_assert_cmpuint (bc_day_today (), >, west);
  g_assert_cmpuint (bc_day_today (), <=, west + 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/day/round-trip", test_round_trip);
  test_add ("/day/refuses-other-text", test_refuses_other_text);
  test_add ("/day/today-is-local", test_today_is_local);

  return test_run ();
}
