#include "config.h"

#include "core/store/save.h"

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "core/store/save-line.h"

#include <glib/gi18n.h>

#define MAGIC "bridge-crossing"
#define ID_DIGITS 16
#define NONE "-"

/* Over thirty years, and far from any overflow. */
#define MAX_TIME_MS G_GINT64_CONSTANT (1000000000000)

/* In the order of their enums. */
static const char *const origin_names[] = { "random", "numbers", "code", "daily",
                                            "puzzle", "level",   NULL };
static const char *const boolean_names[] = { "no", "yes" };

void
bc_save_append_version (GString *text, const char *kind)
{
  g_string_append_printf (text, MAGIC " %s %d\n", kind, BC_SAVE_VERSION);
}

static void
append_rival (GString *text, BcScore rival)
{
  g_string_append_printf (text, " rival=%s,%u,%" G_GINT64_FORMAT ",%d,%s,%s",
                          boolean_names[rival.crossed], rival.faults, rival.time_ms, rival.reached,
                          boolean_names[rival.had_help], boolean_names[rival.is_replay]);
}

/* The id is last and has a fixed width, so a line that was cut short never reads as another. */
static void
append_setup (GString *text, const BcSetup *setup)
{
  g_autofree char *begun = bc_day_to_string (setup->begun);
  g_autofree char *daily = setup->daily != BC_NO_DAY ? bc_day_to_string (setup->daily) : NULL;
  g_autofree char *path = bc_bridge_to_string (setup->bridge);

  g_string_append_printf (text, "begun=%s mode=%s players=%u origin=%s daily=%s bridge=%s", begun,
                          bc_way_get_info (setup->way)->key, setup->players,
                          origin_names[setup->origin], daily != NULL ? daily : NONE, path);
  if (setup->grade != BC_GRADE_NORMAL)
    g_string_append_printf (text, " grade=%s", bc_grade_get_info (setup->grade)->key);
  if (setup->level > 0)
    g_string_append_printf (text, " level=%u", setup->level);
  if (setup->scenery > 0)
    g_string_append_printf (text, " scenery=%u", setup->scenery + 1);
  if (setup->skipped > 0)
    g_string_append_printf (text, " starter=%u", setup->skipped + 1);
  if (setup->is_challenge)
    append_rival (text, setup->rival);
  if (setup->moment > 0)
    g_string_append_printf (text, " moment=%" G_GINT64_FORMAT, setup->moment);
  g_string_append_printf (text, " id=%0*" G_GINT64_MODIFIER "x", ID_DIGITS, setup->id);
}

void
bc_save_append_start (GString *text, const BcSetup *setup)
{
  bc_save_append_version (text, "game");
  append_setup (text, setup);
  g_string_append_c (text, '\n');
}

static void
append_sides (GString *text, BcSides sides, guint length)
{
  g_string_append_c (text, ' ');
  for (guint step = 0; step < length; step++)
    if (bc_sides_has (sides, step))
      g_string_append_c (text, bc_sides_is (sides, step, BC_PANE_UPPER) ? 'U' : 'D');
    else
      g_string_append (text, NONE);
}

static void
append_pencil (GString *text, const BcGame *game)
{
  append_sides (text, game->pencil.marks.firm, game->setup.bridge.length);
  if (game->pencil.marks.is_trying)
    append_sides (text, game->pencil.marks.trial, game->setup.bridge.length);
}

/* The time is first, so a line that was cut short reads as a harmless clock event. */
static void
append_event_at (GString *text, const BcGame *game, gint64 time_ms, char event)
{
  g_string_append_printf (text, "%" G_GINT64_FORMAT, MIN (time_ms, MAX_TIME_MS));
  if (event != BC_EVENT_CLOCK)
    g_string_append_printf (text, " %c", event);
  if (event == BC_EVENT_PENCIL)
    append_pencil (text, game);
  g_string_append_c (text, '\n');
}

void
bc_save_append_event (GString *text, const BcGame *game, char event)
{
  append_event_at (text, game, game->time_ms, event);
}

void
bc_save_append_game (GString *text, const BcGame *game)
{
  bc_save_append_start (text, &game->setup);
  if (game->aided)
    append_event_at (text, game, 0, BC_EVENT_AID);
  for (guint i = 0; i < game->hints; i++)
    append_event_at (text, game, 0, BC_EVENT_HINT);
  if (game->marked)
    append_event_at (text, game, 0, BC_EVENT_PENCIL);
  for (gsize i = 0; i < game->log->len; i++)
    append_event_at (text, game, 0, game->log->str[i]);
  bc_save_append_event (text, game, game->is_shelved ? BC_EVENT_SHELVE : BC_EVENT_CLOCK);
}

/* The commands are last, so a line that was cut short is not a finished game. */
void
bc_save_append_finished (GString *text, const BcGame *game)
{
  append_setup (text, &game->setup);
  g_string_append_printf (text, " aid=%s", boolean_names[game->aided]);
  if (game->hints > 0)
    g_string_append_printf (text, " hints=%u", game->hints);
  if (game->marked)
    g_string_append (text, " marked=yes");
  g_string_append_printf (text, " ms=%" G_GINT64_FORMAT " commands=%s\n",
                          MIN (game->time_ms, MAX_TIME_MS), game->log->str);
}

/* Cuts the next word off the front of @rest; "" once there are no more. */
static const char *
take_word (char **rest)
{
  char *word = *rest + strspn (*rest, " \t");

  *rest = word + strcspn (word, " \t");
  if (**rest != '\0')
    *(*rest)++ = '\0';

  return word;
}

/* The value of the next word if that is "key=value"; otherwise "", which no field accepts. */
static const char *
take_field (char **rest, const char *key)
{
  const char *word = take_word (rest);
  gsize length = strlen (key);

  return strncmp (word, key, length) == 0 && word[length] == '=' ? word + length + 1 : "";
}

/* The same for a field that may be left out, which gives @otherwise. */
static const char *
take_optional_field (char **rest, const char *key, const char *otherwise)
{
  return g_str_has_prefix (*rest + strspn (*rest, " \t"), key) ? take_field (rest, key) : otherwise;
}

static gboolean
parse_name (const char *text, const char *const *names, guint *index)
{
  for (*index = 0; names[*index] != NULL; (*index)++)
    if (g_str_equal (text, names[*index]))
      return TRUE;

  return FALSE;
}

static gboolean
parse_number (const char *text, guint64 max, guint64 *number)
{
  return g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL);
}

static gboolean
parse_boolean (const char *text, gboolean *value)
{
  *value = g_str_equal (text, boolean_names[TRUE]);
  return *value || g_str_equal (text, boolean_names[FALSE]);
}

guint64
bc_save_take_version (GString *line, const char *kind)
{
  const char *start = strstr (line->str, MAGIC);
  g_autofree char *copy = g_strdup (start);
  char *rest = copy;
  guint64 version;

  if (copy == NULL || !g_str_equal (take_word (&rest), MAGIC)
      || !g_str_equal (take_word (&rest), kind)
      || !parse_number (take_word (&rest), G_MAXUINT64, &version))
    return 0;

  /* A newer version may have more to say on this line. */
  if (version == 0 || (version <= BC_SAVE_VERSION && *rest != '\0'))
    return 0;

  g_string_truncate (line, (gsize) (start - line->str));
  g_string_replace (line, BC_UTF8_MARK, "", 0);
  return version;
}

static gboolean
parse_starter (const char *text, BcSetup *setup)
{
  guint64 starter;

  if (!parse_number (text, setup->players, &starter) || starter == 0)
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

  if (!parse_number (level_text, BC_N_LEVELS, &level)
      || !parse_number (scenery_text, BC_N_CHAPTERS, &scenery) || scenery == 0
      || (level > 0) != (setup->origin == BC_ORIGIN_LEVEL))
    return FALSE;

  setup->level = (guint) level;
  setup->scenery = (guint) scenery - 1;
  original = level > 0 ? bc_setup_for_level (setup->level) : *setup;
  return bc_bridge_equal (original.bridge, setup->bridge)
         && bc_setup_has_same_rules (&original, setup);
}

/* Version 2 has only the first three parts. */
static gboolean
parse_rival (const char *text, BcScore *rival)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 6);
  guint n_parts = g_strv_length (parts);
  gint64 reached = BC_REACH_UNKNOWN;
  guint64 faults;
  guint64 time_ms;

  if ((n_parts != 3 && n_parts != 6) || !parse_boolean (parts[0], &rival->crossed)
      || !parse_number (parts[1], G_MAXUINT, &faults)
      || !parse_number (parts[2], MAX_TIME_MS, &time_ms))
    return FALSE;

  if (n_parts == 6
      && !(g_ascii_string_to_signed (parts[3], 10, BC_REACH_UNKNOWN, BC_MAX_LENGTH, &reached, NULL)
           && parse_boolean (parts[4], &rival->had_help)
           && parse_boolean (parts[5], &rival->is_replay)))
    return FALSE;

  rival->faults = (guint) faults;
  rival->time_ms = (gint64) time_ms;
  rival->reached = (int) reached;
  return TRUE;
}

static gboolean
take_setup (char **rest, BcSetup *setup)
{
  const char *begun = take_field (rest, "begun");
  const char *way_key = take_field (rest, "mode");
  const char *players_text = take_field (rest, "players");
  const char *origin_name = take_field (rest, "origin");
  const char *daily = take_field (rest, "daily");
  const char *path = take_field (rest, "bridge");
  const char *grade_key = take_optional_field (rest, "grade", "normal");
  const char *level = take_optional_field (rest, "level", "0");
  const char *scenery = take_optional_field (rest, "scenery", "1");
  const char *starter = take_optional_field (rest, "starter", "1");
  const char *rival = take_optional_field (rest, "rival", NULL);
  const char *moment = take_optional_field (rest, "moment", "0");
  const char *id = take_field (rest, "id");
  guint64 players;
  guint origin;

  if (!bc_way_from_key (way_key, &setup->way) || !parse_name (origin_name, origin_names, &origin)
      || !bc_grade_from_key (grade_key, &setup->grade)
      || (setup->grade != BC_GRADE_NORMAL && !bc_way_get_info (setup->way)->has_clues)
      || !parse_number (players_text, BC_MAX_PLAYERS, &players)
      || !bc_bridge_from_string (path, &setup->bridge) || strlen (id) != ID_DIGITS
      || !g_ascii_string_to_signed (moment, 10, 0, G_MAXINT64, &setup->moment, NULL)
      || !g_ascii_string_to_unsigned (id, 16, 0, G_MAXUINT64, &setup->id, NULL))
    return FALSE;

  setup->origin = origin;
  setup->is_challenge = rival != NULL;
  setup->players = (guint) players;
  setup->begun = bc_day_from_string (begun);
  setup->daily = bc_day_from_string (daily);

  if (setup->begun == BC_NO_DAY || !bc_way_takes_players (setup->way, setup->players)
      || !parse_starter (starter, setup) || (rival != NULL && !parse_rival (rival, &setup->rival))
      || !parse_place (level, scenery, setup)
      || (origin == BC_ORIGIN_DAILY || origin == BC_ORIGIN_PUZZLE ? setup->daily == BC_NO_DAY
                                                                  : !g_str_equal (daily, NONE)))
    return FALSE;

  bc_setup_recognize_daily (setup); /* a stored game may have it as a code */
  return TRUE;
}

/* It may have fewer letters than @length. */
static gboolean
parse_sides (const char *letters, guint length, BcSides *sides)
{
  gsize n_letters = strspn (letters, "UD" NONE);

  if (letters[n_letters] != '\0' || n_letters > length)
    return FALSE;

  for (guint step = 0; step < n_letters; step++)
    if (letters[step] != NONE[0])
      bc_sides_set (sides, step, letters[step] == 'U' ? BC_PANE_UPPER : BC_PANE_LOWER);

  return TRUE;
}

/* Marks that were cut short leave the earlier ones as they were. */
static gboolean
replay_pencil (BcGame *game, char *rest)
{
  guint length = game->setup.bridge.length;
  const char *firm = take_word (&rest);
  const char *trial = take_word (&rest);
  BcMarks marks = { .is_trying = *trial != '\0' };

  if (*rest != '\0' || !bc_game_has_pencil (game) || !parse_sides (firm, length, &marks.firm)
      || !parse_sides (trial, length, &marks.trial))
    return FALSE;

  if (strlen (firm) == length && (!marks.is_trying || strlen (trial) == length))
    {
      bc_pencil_restore (&game->pencil, marks);
      game->marked = TRUE;
    }

  return TRUE;
}

static gboolean
replay_event (BcGame *game, char *rest)
{
  const char *time_text = take_word (&rest);
  const char *event = take_word (&rest);
  guint64 time_ms;

  if (strlen (event) > 1 || !parse_number (time_text, MAX_TIME_MS, &time_ms))
    return FALSE;

  game->time_ms = MAX (game->time_ms, (gint64) time_ms);
  if (event[0] == BC_EVENT_PENCIL)
    return replay_pencil (game, rest);
  if (*rest != '\0')
    return FALSE;

  if (event[0] == BC_EVENT_AID)
    game->aided = TRUE;
  else if (event[0] == BC_EVENT_HINT)
    bc_game_take_hint (game);
  else if (event[0] == BC_EVENT_SHELVE || event[0] == BC_EVENT_TAKE_UP)
    game->is_shelved = event[0] == BC_EVENT_SHELVE;
  else if (event[0] != BC_EVENT_CLOCK)
    return bc_game_apply (game, (BcCommand) event[0]);

  return TRUE;
}

static BcGame *
replay (FILE *stream, GString *line)
{
  g_autoptr (BcGame) game = NULL;
  BcSetup setup = { 0 };
  char *rest;

  bc_save_read_line (stream, line);
  rest = line->str;
  if (!take_setup (&rest, &setup) || *rest != '\0')
    return NULL;

  game = bc_game_new (&setup);
  while (bc_save_read_line (stream, line) != BC_LINE_END)
    if (!replay_event (game, line->str))
      return NULL;

  return g_steal_pointer (&game);
}

BcGame *
bc_save_read (FILE *stream, gboolean *is_old, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (BcGame) game = NULL;
  guint64 version;

  bc_save_read_line (stream, line);
  version = bc_save_take_version (line, "game");
  if (version > 0 && version <= BC_SAVE_VERSION && line->len == 0)
    game = replay (stream, line);
  if (is_old != NULL)
    *is_old = version < BC_SAVE_VERSION;

  if (ferror (stream))
    bc_fail (error, BC_ERROR_READ, _ ("A saved game could not be read."));
  else if (version > BC_SAVE_VERSION)
    bc_fail (error, BC_ERROR_NEWER,
             _ ("A saved game is from a newer version of Bridge Crossing. It was left as it is."));
  else if (game == NULL)
    bc_fail (error, BC_ERROR_DAMAGED, _ ("A saved game is damaged. Its file was kept."));
  else
    return g_steal_pointer (&game);

  return NULL;
}

BcGame *
bc_save_parse_finished (GString *line)
{
  g_autoptr (BcGame) game = NULL;
  BcSetup setup = { 0 };
  char *rest = line->str;
  guint64 hints;
  guint64 time_ms;

  if (!take_setup (&rest, &setup))
    return NULL;

  game = bc_game_new (&setup);
  if (!parse_boolean (take_field (&rest, "aid"), &game->aided)
      || !parse_number (take_optional_field (&rest, "hints", "0"), G_MAXUINT, &hints)
      || !parse_boolean (take_optional_field (&rest, "marked", "no"), &game->marked)
      || !parse_number (take_field (&rest, "ms"), MAX_TIME_MS, &time_ms))
    return NULL;

  game->hints = (guint) hints;
  game->time_ms = (gint64) time_ms;

  for (const char *command = take_field (&rest, "commands"); *command != '\0'; command++)
    if (!bc_game_apply (game, (BcCommand) *command))
      return NULL;

  return *rest == '\0' && bc_game_is_over (game) ? g_steal_pointer (&game) : NULL;
}
