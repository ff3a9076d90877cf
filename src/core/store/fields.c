#include "core/store/fields.h"

#include "core/game/daily.h"
#include "core/game/journey.h"

#define ID_DIGITS 16
#define NONE "-"

/* In the order of their enums. */
static const char *const origin_names[] = { "random", "numbers", "code", "daily",
                                            "puzzle", "level",   NULL };
static const char *const boolean_names[] = { "no", "yes" };

/* For a step and for a joint: nothing, 0 and 1. */
static const char *const fact_letters[] = { NONE "DU", ".=x" };

/* ---- Writing ---- */

void
bc_field_append_day (GString *text, const char *label, BcDay day)
{
  g_autofree char *date = day != BC_NO_DAY ? bc_day_to_string (day) : NULL;

  g_string_append_printf (text, "%s%s", label, date != NULL ? date : NONE);
}

/* The date is last and has a fixed width, so one that was cut short never reads as another. */
void
bc_field_append_instant (GString *text, const char *label, BcInstant instant)
{
  g_string_append_printf (text, "%s%" G_GINT64_FORMAT, label, instant.seconds);
  bc_field_append_day (text, ",", instant.day);
}

void
bc_field_append_rival (GString *text, const char *label, BcScore rival)
{
  g_string_append_printf (text, "%s%s,%u,%" G_GINT64_FORMAT ",%d,%s,%s", label,
                          boolean_names[rival.crossed], rival.faults, rival.time_ms, rival.reached,
                          boolean_names[rival.had_help], boolean_names[rival.is_replay]);
}

void
bc_field_append_facts (GString *text, BcFacts facts, guint length)
{
  const guint32 has[] = { facts.sides.steps, facts.joints.places };
  const guint32 values[] = { facts.sides.uppers, facts.joints.opposite };

  g_string_append_c (text, ' ');
  for (guint i = 0; i < 2 * length - 1; i++)
    g_string_append_c (
        text, fact_letters[i % 2][(has[i % 2] >> i / 2 & 1) + (values[i % 2] >> i / 2 & 1)]);
}

/* The id is last and has a fixed width, so a line that was cut short never reads as another. */
void
bc_field_append_setup (GString *text, const BcSetup *setup)
{
  g_autofree char *path = bc_bridge_to_string (setup->bridge);

  g_string_append_printf (text, " mode=%s players=%u origin=%s", bc_way_get_info (setup->way)->key,
                          setup->players, origin_names[setup->origin]);
  bc_field_append_day (text, " daily=", setup->daily);
  g_string_append_printf (text, " bridge=%s", path);
  if (setup->grade != BC_GRADE_NORMAL)
    g_string_append_printf (text, " grade=%s", bc_grade_get_info (setup->grade)->key);
  if (setup->level > 0)
    g_string_append_printf (text, " level=%u", setup->level);
  if (setup->scenery > 0)
    g_string_append_printf (text, " scenery=%u", setup->scenery + 1);
  if (setup->skipped > 0)
    g_string_append_printf (text, " starter=%u", setup->skipped + 1);
  if (setup->is_challenge)
    bc_field_append_rival (text, " rival=", setup->rival);
  if (setup->opened.seconds > 0)
    g_string_append_printf (text, " moment=%" G_GINT64_FORMAT, setup->opened.seconds);
  g_string_append_printf (text, " id=%0*" G_GINT64_MODIFIER "x", ID_DIGITS, setup->id);
}

/* ---- Reading ---- */

const char *
bc_field_take_word (char **rest)
{
  char *word = *rest + strspn (*rest, " \t");

  *rest = word + strcspn (word, " \t");
  if (**rest != '\0')
    *(*rest)++ = '\0';

  return word;
}

const char *
bc_field_take (char **rest, const char *key)
{
  const char *word = bc_field_take_word (rest);
  gsize length = strlen (key);

  return strncmp (word, key, length) == 0 && word[length] == '=' ? word + length + 1 : "";
}

const char *
bc_field_take_optional (char **rest, const char *key, const char *otherwise)
{
  return g_str_has_prefix (*rest + strspn (*rest, " \t"), key) ? bc_field_take (rest, key)
                                                               : otherwise;
}

static gboolean
parse_name (const char *text, const char *const *names, guint *index)
{
  for (*index = 0; names[*index] != NULL; (*index)++)
    if (g_str_equal (text, names[*index]))
      return TRUE;

  return FALSE;
}

gboolean
bc_field_parse_number (const char *text, guint64 max, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL);
}

gboolean
bc_field_parse_boolean (const char *text, gboolean *value)
{
  *value = g_str_equal (text, boolean_names[TRUE]);
  return *value || g_str_equal (text, boolean_names[FALSE]);
}

gboolean
bc_field_parse_instant (const char *text, BcInstant *instant)
{
  const char *comma = strchr (text, ',');
  g_autofree char *seconds = g_strndup (text, strcspn (text, ","));

  instant->day = comma != NULL ? bc_day_from_string (comma + 1) : BC_NO_DAY;
  return instant->day != BC_NO_DAY
         && g_ascii_string_to_signed (seconds, 10, 0, G_MAXINT64, &instant->seconds, NULL);
}

BcFieldState
bc_field_parse_facts (const char *text, guint length, gboolean has_joints, BcFacts *facts)
{
  guint32 *has[] = { &facts->sides.steps, &facts->joints.places };
  guint32 *values[] = { &facts->sides.uppers, &facts->joints.opposite };
  guint i = 0;

  for (; *text != '\0'; text++, i += has_joints ? 1 : 2)
    {
      const char *letter = strchr (fact_letters[i % 2], *text);

      if (letter == NULL || i >= 2 * length - 1)
        return BC_FIELD_DAMAGED;

      *has[i % 2] |= (guint32) (letter > fact_letters[i % 2]) << i / 2;
      *values[i % 2] |= (guint32) (letter > fact_letters[i % 2] + 1) << i / 2;
    }

  return i >= 2 * length - 1 ? BC_FIELD_WHOLE : BC_FIELD_CUT_SHORT;
}

static gboolean
parse_starter (const char *text, BcSetup *setup)
{
  guint64 starter;

  if (!bc_field_parse_number (text, setup->players, &starter) || starter == 0)
    return FALSE;

  setup->skipped = (guint) starter - 1;
  return TRUE;
}

/* A level's clues are true of its own bridge alone. */
static gboolean
parse_place (const char *level_text, const char *scenery_text, BcSetup *setup)
{
  guint64 level;
  guint64 scenery;
  BcSetup original;

  if (!bc_field_parse_number (level_text, BC_N_LEVELS, &level)
      || !bc_field_parse_number (scenery_text, BC_N_CHAPTERS, &scenery) || scenery == 0
      || (level > 0) != (setup->origin == BC_ORIGIN_LEVEL))
    return FALSE;

  setup->level = (guint) level;
  setup->scenery = (guint) scenery - 1;
  original = level > 0 ? bc_setup_for_level (setup->level) : *setup;
  return bc_bridge_equal (original.bridge, setup->bridge)
         && bc_setup_has_same_rules (&original, setup);
}

/* Version 2 has only the first three parts. */
gboolean
bc_field_parse_rival (const char *text, BcScore *rival)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 6);
  guint n_parts = g_strv_length (parts);
  gint64 reached = BC_REACH_UNKNOWN;
  guint64 faults;
  guint64 time_ms;

  if ((n_parts != 3 && n_parts != 6) || !bc_field_parse_boolean (parts[0], &rival->crossed)
      || !bc_field_parse_number (parts[1], G_MAXUINT, &faults)
      || !bc_field_parse_number (parts[2], BC_MAX_TIME_MS, &time_ms))
    return FALSE;

  if (n_parts == 6
      && !(g_ascii_string_to_signed (parts[3], 10, BC_REACH_UNKNOWN, BC_MAX_LENGTH, &reached, NULL)
           && bc_field_parse_boolean (parts[4], &rival->had_help)
           && bc_field_parse_boolean (parts[5], &rival->is_replay)))
    return FALSE;

  rival->faults = (guint) faults;
  rival->time_ms = (gint64) time_ms;
  rival->reached = (int) reached;
  return TRUE;
}

gboolean
bc_field_take_setup (char **rest, BcSetup *setup, BcDay *begun)
{
  const char *begun_text = bc_field_take_optional (rest, "begun", NULL);
  const char *opened =
      bc_field_take_optional (rest, "opened", begun_text != NULL ? begun_text : "");
  const char *way_key = bc_field_take (rest, "mode");
  const char *players_text = bc_field_take (rest, "players");
  const char *origin_name = bc_field_take (rest, "origin");
  const char *daily = bc_field_take (rest, "daily");
  const char *path = bc_field_take (rest, "bridge");
  const char *grade_key = bc_field_take_optional (rest, "grade", "normal");
  const char *level = bc_field_take_optional (rest, "level", "0");
  const char *scenery = bc_field_take_optional (rest, "scenery", "1");
  const char *starter = bc_field_take_optional (rest, "starter", "1");
  const char *rival = bc_field_take_optional (rest, "rival", NULL);
  const char *moment = bc_field_take_optional (rest, "moment", "0");
  const char *id = bc_field_take (rest, "id");
  guint64 players;
  guint origin;

  if (!bc_way_from_key (way_key, &setup->way) || !parse_name (origin_name, origin_names, &origin)
      || !bc_grade_from_key (grade_key, &setup->grade)
      || (setup->grade != BC_GRADE_NORMAL && !bc_way_get_info (setup->way)->has_clues)
      || !bc_field_parse_number (players_text, BC_MAX_PLAYERS, &players)
      || !bc_bridge_from_string (path, &setup->bridge) || strlen (id) != ID_DIGITS
      || !g_ascii_string_to_signed (moment, 10, 0, G_MAXINT64, &setup->opened.seconds, NULL)
      || !g_ascii_string_to_unsigned (id, 16, 0, G_MAXUINT64, &setup->id, NULL))
    return FALSE;

  setup->origin = origin;
  setup->is_challenge = rival != NULL;
  setup->players = (guint) players;
  setup->opened.day = bc_day_from_string (opened);
  *begun = bc_day_from_string (begun_text != NULL ? begun_text : opened);
  setup->daily = bc_day_from_string (daily);

  if (setup->opened.day == BC_NO_DAY || *begun == BC_NO_DAY
      || !bc_way_takes_players (setup->way, setup->players) || !parse_starter (starter, setup)
      || (rival != NULL && !bc_field_parse_rival (rival, &setup->rival))
      || !parse_place (level, scenery, setup)
      || (origin == BC_ORIGIN_DAILY || origin == BC_ORIGIN_PUZZLE ? setup->daily == BC_NO_DAY
                                                                  : !g_str_equal (daily, NONE)))
    return FALSE;

  bc_setup_recognize_daily (setup, setup->opened.day); /* a stored game may have it as a code */
  return TRUE;
}
