/* What the C tests share. */

#pragma once

#include "core/game/pencilling.h"
#include "core/game/request.h"

/* Like g_test_add_func() and g_test_run(), but a filter that matches no test is a failure. */
void test_add (const char *path, GTestFunc func);
int test_run (void);

/* An empty folder that lasts as long as the current test. G_TEST_OPTION_ISOLATE_DIRS would give
 * one, but LeakSanitizer reports it in GLib 2.74. */
const char *test_folder (void);

/* A classic game on a path such as "UDD", with a date and an id of its own. */
BcSetup test_setup (const char *path);

/* Applies an event that has no details. */
gboolean test_send (BcGame *game, BcEventKind kind);

/* Those of its log. The text lasts as long as the current test. */
const char *test_commands (const BcGame *game);

/* A request that is played whatever stands in its way. */
#define TEST_INSIST(wanted)                                                                        \
  (&(BcRequest){ .setup = (wanted), .is_again = TRUE, .is_confirmed = TRUE })

/* Applies events such as "UURUDD". Each must be accepted. */
void test_apply (BcGame *game, const char *commands);
BcGame *test_play (const char *path, const char *commands);

/* A Logic game with the @clues that are written down, or with its own if that is NULL. */
BcGame *test_open_puzzle (const char *path, BcGrade grade, const char *clues);

/* What a click on that pane sends. */
BcEvent test_click (const BcGame *game, guint step, BcPane pane);

/* Pencils a hint's answer. Returns whether anything changed. */
gboolean test_correct (BcGame *game, guint32 steps, BcSides sides);

/* Marks are a letter for each step: U, D or -. Trial marks are described in lower case. */
void test_mark (BcGame *game, const char *letters);
char *test_describe_marks (const BcGame *game);

/* A setup of any way and origin, and a command that is legal in @game. */
BcSetup test_random_setup (void);
BcEventKind test_random_command (const BcGame *game);

void test_assert_same_score (BcScore a, BcScore b);
void test_assert_same_game (const BcGame *a, const BcGame *b);

/* The contents of a file in tests/data. */
char *test_read_data (const char *name);

/* Compares a string, and frees it. */
#define assert_takes_string(made, expected)                                                        \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *string = (made);                                                              \
    g_assert_cmpstr (string, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END
