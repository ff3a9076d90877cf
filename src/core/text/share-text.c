#include "config.h"

#include "core/text/share-text.h"

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/text/code.h"
#include "core/text/emoji.h"
#include "core/text/input.h"
#include "core/text/report.h"
#include "po/note-words.h"

#include <glib/gi18n.h>

/* What follows a way's emblem: the game's name and a dot. A reaction such as "🧠 2 · 👍 1" has
 * no name. */
#define TITLE_PATTERN "^[^\\d\\pL\n·]{0,9}\\pL[^\\d\n·]{0,60}·"

#define BEFORE_GRADE_PATTERN "·[^\\d\\pL·]{0,9}"

/* A chat can put anything but digits between an emoji and its figure. */
#define DATE_PATTERN BC_EMOJI_DAILY "\\D{0,9}([0-9]{4})\\D([0-9]{2})\\D([0-9]{2})"
#define LEVEL_PATTERN BC_EMOJI_LEVEL "\\D{0,30}([0-9]{1,2})"
#define OUTCOME_PATTERN "(" BC_EMOJI_CROSSED "|" BC_EMOJI_FAILED ")\\D{0,60}?"
#define FAULTS_PATTERN "(?:" BC_EMOJI_FAULTS "\\D{0,60}([0-9]{1,7})\\D{0,30})?"
#define TIME_PATTERN BC_EMOJI_TIME "\\D{0,9}(?:([0-9]{1,5}):)?([0-9]{1,2}):([0-9]{2})"

/* After the score come only lines with these emoji or with no words, and then the code's label. Any
 * other line means that the text was cut off, and that the code is another's. */
#define NOTES BC_EMOJI_REPLAY BC_EMOJI_HELP BC_EMOJI_WON BC_EMOJI_TIED BC_EMOJI_LOST
#define NOTE_PATTERN "(?:(?=.*[" NOTES "]).*+|[^\\pL\n]*+)\\R"
#define ENDING_PATTERN "(?:.*+\\R(?:" NOTE_PATTERN "){0,9})?.*Code[^\\pL\\d]*$"

#define SCORE_PATTERN OUTCOME_PATTERN FAULTS_PATTERN TIME_PATTERN ENDING_PATTERN

/* What follows the emoji of a note. A reaction has a count there. */
#define WORD_PATTERN "[^\\d\\pL\n]{0,9}\\pL"

/* After the code, anyone may have written a line with a note's emoji. So there it counts only with
 * the game's own words, in any of its languages, and only among the notes next to the code.
 * po/meson.build collects those words. */
#define LINE_START_PATTERN "\\R(?:.*: )?[^\\d\\pL\n]{0,9}"
#define LATE_NOTE_PATTERN(emoji, words)                                                            \
  "^.*(?>" LINE_START_PATTERN "[" NOTES "].*+|\\R[^\\pL\r\n]*+){0,9}(?:" LINE_START_PATTERN        \
  ")?" emoji "[^\\d\\pL\n]{0,9}(?:" words ")(?!\\h*[\\d\\pL?])"

#define RIGHT_TO_LEFT_PATTERN "[\\p{Arabic}\\p{Hebrew}\\p{Nko}\\p{Syriac}\\p{Thaana}]"
#define LEFT_TO_RIGHT_MARK "\u200E"

/* Longer than any share text in any dress, in bytes. */
#define TEXT_LIMIT 4096

enum
{
  GROUP_OUTCOME = 1,
  GROUP_FAULTS,
  GROUP_HOURS,
  GROUP_MINUTES,
  GROUP_SECONDS,
};

/* ---- Writing ---- */

static const char *
get_square (const BcGame *game, guint step)
{
  if (game->slipped >> step & 1)
    return BC_EMOJI_SLIP;
  if (game->falls[step] > 0)
    return BC_EMOJI_GUESS;

  return step < game->reached ? BC_EMOJI_CLEAN : BC_EMOJI_UNREACHED;
}

static void
append_verdict (GString *text, int order)
{
  const char *emoji[] = { BC_EMOJI_WON, BC_EMOJI_TIED, BC_EMOJI_LOST };
  const char *words[] = { _ ("I won the challenge"), _ ("The challenge is a tie"),
                          _ ("I lost the challenge") };

  g_string_append_printf (text, "%s %s\n", emoji[order + 1], words[order + 1]);
}

/* The game reads these numbers back, so no translation gets to choose their digits. */
static char *
describe_faults (BcWay way, guint faults)
{
  g_autofree char *digits = g_strdup_printf ("%u", faults);

  if (bc_way_get_info (way)->faults == BC_FAULTS_FALLS)
    /* Translators: %s is a number. Write no other digit, and at most 25 letters on each side. */
    return g_strdup_printf (C_ ("share text", "Falls: %s"), digits);

  /* Translators: %s is a number. Write no other digit, and at most 25 letters on each side. */
  return g_strdup_printf (C_ ("share text", "Memory slips: %s"), digits);
}

static char *
describe_level (guint level)
{
  g_autofree char *digits = g_strdup_printf ("%u", level);

  /* Translators: %s is a number. Write no other digit, and at most 25 letters on each side. */
  return g_strdup_printf (C_ ("share text", "Level %s"), digits);
}

static gboolean
is_right_to_left (const char *text)
{
  return g_regex_match_simple (RIGHT_TO_LEFT_PATTERN, text, 0, 0);
}

static void
append_score (GString *text, const BcGame *game)
{
  BcScore score = bc_game_get_score (game, FALSE);
  g_autofree char *faults = describe_faults (game->setup.way, score.faults);
  g_autofree char *duration = bc_report_duration (score.time_ms);

  g_string_append_printf (text, "%s %s", score.crossed ? BC_EMOJI_CROSSED : BC_EMOJI_FAILED,
                          score.crossed ? C_ ("outcome", "Crossed")
                                        : C_ ("outcome", "Not crossed"));
  if (bc_way_has_score (game->setup.way))
    g_string_append_printf (text, " · " BC_EMOJI_FAULTS " %s", faults);
  g_string_append_printf (text, " · " BC_EMOJI_TIME "\uFE0F %s\n", duration);
}

char *
bc_share_text_write (const BcGame *game, gboolean is_replay)
{
  const BcSetup *setup = &game->setup;
  g_autofree char *code = bc_code_from_bridge (setup->bridge);
  g_autofree char *level = setup->level > 0 ? describe_level (setup->level) : NULL;
  const char *grade_emblem = bc_grade_get_info (setup->grade)->emblem;
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %s · %s", bc_way_get_info (setup->way)->emblem,
                          _ ("Bridge Crossing"), bc_way_get_name (setup->way));
  if (level != NULL)
    g_string_append_printf (text, " · " BC_EMOJI_LEVEL "\uFE0F %s", level);
  else if (grade_emblem != NULL)
    g_string_append_printf (text, " · %s\uFE0F %s", grade_emblem, bc_grade_get_name (setup->grade));
  if (setup->daily != BC_NO_DAY)
    {
      g_autofree char *date = bc_day_to_string (setup->daily);

      g_string_append_printf (text, " · " BC_EMOJI_DAILY " %s", date);
    }

  /* Squares have no direction of their own, and would follow the title's. */
  g_string_append (text, is_right_to_left (text->str) ? "\n" LEFT_TO_RIGHT_MARK : "\n");
  for (guint step = 0; step < setup->bridge.length; step++)
    g_string_append (text, get_square (game, step));
  g_string_append_c (text, '\n');

  append_score (text, game);
  if (is_replay)
    /* Translators: a noun. The player had met this bridge in an earlier game. */
    g_string_append_printf (text, BC_EMOJI_REPLAY " %s\n", _ ("Replay"));
  if (bc_game_had_help (game))
    g_string_append_printf (text, BC_EMOJI_HELP " %s\n", _ ("With help"));
  if (setup->is_challenge)
    append_verdict (text, bc_game_compare_with_rival (game, is_replay, NULL));

  g_string_append_printf (text, BC_CODE_LABEL " %s", code);
  return g_string_free (text, FALSE);
}

/* ---- Reading ---- */

/* The whole match and then its groups, or NULL. */
static GStrv
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

static gint64
to_number (const char *digits)
{
  return g_ascii_strtoll (digits, NULL, 10);
}

/* Its emblem follows a dot in the title. Anywhere else, the same emoji is a friend's. */
static BcGrade
read_grade (const char *title)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      const char *emblem = bc_grade_get_info (grade)->emblem;
      g_autofree char *pattern = g_strconcat (BEFORE_GRADE_PATTERN, emblem, NULL);

      if (emblem != NULL && g_regex_match_simple (pattern, title, 0, 0))
        return grade;
    }

  return BC_GRADE_NORMAL;
}

/* A day or a level counts only if the code is its own. */
static void
take_if_same (BcSetup *setup, BcSetup named)
{
  if (bc_bridge_equal (setup->bridge, named.bridge))
    *setup = named;
}

static void
read_title (const char *title, BcWay way, BcSetup *setup)
{
  g_auto (GStrv) date_parts = match (DATE_PATTERN, title);
  g_auto (GStrv) level_parts = match (LEVEL_PATTERN, title);
  g_autofree char *date = date_parts != NULL ? g_strjoinv ("-", date_parts + 1) : NULL;
  BcDay day = date != NULL ? bc_day_from_string (date) : BC_NO_DAY;
  guint level = level_parts != NULL ? (guint) to_number (level_parts[1]) : 0;
  gboolean has_clues = bc_way_get_info (way)->has_clues;
  BcGrade grade = read_grade (title);

  if (day != BC_NO_DAY)
    take_if_same (setup, bc_setup_for_day (day));
  bc_setup_set_way (setup, way, grade);

  if (has_clues && day != BC_NO_DAY && grade == bc_daily_get_difficulty (day).grade)
    take_if_same (setup, bc_setup_for_daily_puzzle (day));
  if (has_clues && level >= 1 && level <= BC_N_LEVELS)
    take_if_same (setup, bc_setup_for_level (level));
}

/* How many of the characters before @end are among @emoji. */
static guint
count (const char *text, const char *end, const char *emoji)
{
  guint n_found = 0;

  for (const char *p = text; p < end; p = g_utf8_next_char (p))
    n_found += g_utf8_strchr (emoji, -1, g_utf8_get_char (p)) != NULL;

  return n_found;
}

/* @text runs from a way's emblem up to the code. Returns FALSE, and changes nothing, unless that is
 * one whole share text of the bridge in @setup. */
static gboolean
read_body (const char *text, BcWay way, BcSetup *setup)
{
  g_auto (GStrv) found = match (SCORE_PATTERN, text);
  const char *score = found != NULL ? text + strlen (text) - strlen (found[0]) : text;
  g_autofree char *title = g_strndup (text, (gsize) (score - text));
  guint n_reached =
      count (text, score, BC_EMOJI_CLEAN BC_EMOJI_GUESS BC_EMOJI_SLIP BC_EMOJI_FALL_SQUARES);
  guint n_squares = n_reached + count (text, score, BC_EMOJI_UNREACHED);

  if (found == NULL || (n_squares > 0 && n_squares != setup->bridge.length))
    return FALSE;

  read_title (title, way, setup);
  setup->is_challenge = bc_way_has_score (way) && *found[GROUP_FAULTS] != '\0';
  if (setup->is_challenge)
    setup->rival = (BcScore){
      .crossed = g_str_equal (found[GROUP_OUTCOME], BC_EMOJI_CROSSED),
      .faults = (guint) to_number (found[GROUP_FAULTS]),
      .time_ms = 1000
                 * (3600 * to_number (found[GROUP_HOURS]) + 60 * to_number (found[GROUP_MINUTES])
                    + to_number (found[GROUP_SECONDS])),
      .reached = n_squares > 0 ? (int) n_reached : BC_REACH_UNKNOWN,
      .had_help = g_regex_match_simple (BC_EMOJI_HELP WORD_PATTERN, text, 0, 0),
      .is_replay = g_regex_match_simple (BC_EMOJI_REPLAY WORD_PATTERN, text, 0, 0),
    };

  return TRUE;
}

static gboolean
is_title (const char *text, BcWay *way)
{
  for (*way = 0; *way < BC_N_WAYS; (*way)++)
    {
      const char *emblem = bc_way_get_info (*way)->emblem;

      if (g_str_has_prefix (text, emblem))
        return g_regex_match_simple (TITLE_PATTERN, text + strlen (emblem), 0, 0);
    }

  return FALSE;
}

/* Reads the share text that @code ends, if one starts after @from. The nearest title is its own. */
static gboolean
read_before (const char *from, const char *code, BcSetup *setup)
{
  gsize size = MIN ((gsize) (code - from), TEXT_LIMIT);
  g_autofree char *text = g_utf8_make_valid (code - size, (gssize) size);
  BcWay way;

  for (const char *p = strchr (text, '\0'); (p = g_utf8_find_prev_char (text, p)) != NULL;)
    if (is_title (p, &way) && read_body (p, way, setup))
      return TRUE;

  return FALSE;
}

static void
read_after (const char *code, BcScore *rival)
{
  g_autofree char *text = g_utf8_make_valid (code, (gssize) strnlen (code, TEXT_LIMIT));

  rival->had_help |=
      g_regex_match_simple (LATE_NOTE_PATTERN (BC_EMOJI_HELP, HELP_WORDS), text, 0, 0);
  rival->is_replay |=
      g_regex_match_simple (LATE_NOTE_PATTERN (BC_EMOJI_REPLAY, REPLAY_WORDS), text, 0, 0);
}

gboolean
bc_share_text_read (const char *text, BcWay way, BcGrade grade, BcSetup *setup, GError **error)
{
  g_autofree char *clean = bc_input_clean (text, -1, error);
  g_autofree char *restored = clean != NULL ? bc_emoji_restore (clean) : NULL;
  const char *code;
  BcBridge bridge;

  if (restored == NULL || !bc_code_parse (restored, setup, error))
    return FALSE;

  /* A friend may have typed the code again, after the text that it ends. */
  bc_setup_set_way (setup, way, grade);
  for (const char *from = restored; (code = bc_code_find (restored, from, &bridge)) != NULL;
       from = code + 1)
    if (bc_bridge_equal (bridge, setup->bridge) && read_before (from, code, setup)
        && setup->is_challenge)
      read_after (code, &setup->rival);

  setup->players = bc_way_get_info (setup->way)->min_players;
  return TRUE;
}
