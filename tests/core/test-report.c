#include "core/text/report.h"
#include "support.h"

static void
test_result (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "UUQ");

  assert_takes_string (bc_report_result (game),
                       "Final result\n[ O | X ]\n[   |   ]\n\nOutcome: failure\nTotal attempts: 1");
  assert_takes_string (bc_report_luck (game), NULL);
}

static void
test_luck_and_share (void)
{
  g_autoptr (BcGame) game = test_play ("UDD", "UURDRDRUDD");

  assert_takes_string (bc_report_luck (game), "Luckier than 50% of crossings");
  assert_takes_string (bc_report_share (game),
                       "Bridge Crossing\nBridge length: 3\nOutcome: success\nTotal attempts: 4\n"
                       "Unlucky guesses: 1\nMemory slips: 2\nCode: SMBD-A1CZ");
}

static void
test_duration (void)
{
  assert_takes_string (bc_report_duration (999), "0:00");
  assert_takes_string (bc_report_duration (65000), "1:05");
  assert_takes_string (bc_report_duration (7265000), "2:01:05");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/report/result", test_result);
  test_add ("/report/luck-and-share", test_luck_and_share);
  test_add ("/report/duration", test_duration);

  return test_run ();
}
