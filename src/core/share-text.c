#include "config.h"

#include "core/share-text.h"

#include "core/code.h"
#include "core/report.h"

#include <glib/gi18n.h>

#define DAILY "📅"
#define CROSSED "🏁"
#define FAILED "💦"
#define FAULTS "💥"
#define TIME "⏱"
#define REPLAY "🔁"
#define AIDED "💡"

/* More than the game's name takes in any language. */
#define TITLE_BYTES 120

/* A chat can put anything but digits between an emoji and its figure. */
#define DATE_PATTERN DAILY "\\D*([0-9]{4})\\D([0-9]{2})\\D([0-9]{2})"
#define SCORE_PATTERN                                                                              \
  "(" CROSSED "|" FAILED ")\\D*" FAULTS "\\D*([0-9]{1,7})\\D*" TIME                                \
  "\\D*(?:([0-9]{1,5}):)?([0-9]{1,2}):([0-9]{2})"

static const char *
get_square (const BcGame *game, guint step)
{
  if (game->slipped >> step & 1)
    return "🟥";
  if (game->falls[step] > 0)
    return "🟨";

  return step < game->reached ? "🟩" : "⬜";
}

static void
append_score (GString *text, const BcGame *game)
{
  BcScore score = bc_game_get_score (game);
  g_autofree char *faults = bc_report_faults (game->setup.way, score.faults);
  g_autofree char *duration = bc_report_duration (score.time_ms);

  g_string_append_printf (text, "%s %s", score.crossed ? CROSSED : FAILED,
                          score.crossed ? C_ ("outcome", "Crossed")
                                        : C_ ("outcome", "Not crossed"));
  if (bc_way_has_score (game->setup.way))
    g_string_append_printf (text, " · " FAULTS " %s", faults);
  g_string_append_printf (text, " · " TIME "\uFE0F %s\n", duration);
}

char *
bc_share_text_write (const BcGame *game, gboolean is_replay)
{
  const BcSetup *setup = &game->setup;
  g_autofree char *code = bc_code_from_bridge (setup->bridge);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s %s · %s", bc_way_get_info (setup->way)->emblem,
                          _ ("Bridge Crossing"), bc_way_get_name (setup->way));
  if (setup->origin == BC_ORIGIN_DAILY)
    {
      g_autofree char *date = bc_day_to_string (setup->daily);

      g_string_append_printf (text, " · " DAILY " %s", date);
    }

  g_string_append_c (text, '\n');
  for (guint step = 0; step < setup->bridge.length; step++)
    g_string_append (text, get_square (game, step));
  g_string_append_c (text, '\n');

  append_score (text, game);
  if (is_replay)
    g_string_append_printf (text, REPLAY " %s\n", _ ("Replay"));
  if (game->aided)
    g_string_append_printf (text, AIDED " %s\n", _ ("With help"));

  g_string_append_printf (text, BC_CODE_LABEL " %s", code);
  return g_string_free (text, FALSE);
}

/* The whole match and then its groups, or NULL. */
static GStrv
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

/* The date counts only if the code is that day's. */
static void
read_daily (const char *text, BcSetup *setup)
{
  g_auto (GStrv) found = match (DATE_PATTERN, text);
  g_autofree char *date = found != NULL ? g_strjoinv ("-", found + 1) : NULL;
  BcDay day = date != NULL ? bc_day_from_string (date) : BC_NO_DAY;

  if (day != BC_NO_DAY && bc_bridge_equal (setup->bridge, bc_setup_for_day (day).bridge))
    *setup = bc_setup_for_day (day);
}

static gint64
to_number (const char *digits)
{
  return g_ascii_strtoll (digits, NULL, 10);
}

static void
read_rival (const char *text, BcSetup *setup)
{
  g_auto (GStrv) found = match (SCORE_PATTERN, text);

  setup->is_challenge = found != NULL;
  if (found != NULL)
    setup->rival = (BcScore){
      .crossed = g_str_equal (found[1], CROSSED),
      .faults = (guint) to_number (found[2]),
      .time_ms =
          1000 * (3600 * to_number (found[3]) + 60 * to_number (found[4]) + to_number (found[5])),
    };
}

/* Where the last share text starts, which is the one whose code counts. Its emblem has a middle dot
 * later on the line, and one that a friend added for fun has not. NULL if there is none. */
static const char *
find_start (const char *text, BcWay *way)
{
  const char *start = NULL;

  for (BcWay each = 0; each < BC_N_WAYS; each++)
    for (const char *at = text; (at = strstr (at, bc_way_get_info (each)->emblem)) != NULL; at++)
      if ((start == NULL || at > start) && g_strstr_len (at, TITLE_BYTES, "·") != NULL
          && strstr (at, "·") < strchrnul (at, '\n'))
        {
          start = at;
          *way = each;
        }

  return start;
}

gboolean
bc_share_text_read (const char *text, BcWay way, BcSetup *setup, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  const char *start;

  if (!bc_code_parse (valid, setup, error))
    return FALSE;

  start = find_start (valid, &way);
  if (start != NULL)
    read_daily (start, setup);
  if (start != NULL && bc_way_has_score (way))
    read_rival (start, setup);

  setup->way = way;
  setup->players = bc_way_get_info (way)->min_players;
  return TRUE;
}
