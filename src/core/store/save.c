#include "config.h"

#include "core/store/save.h"

#include "core/store/fields.h"
#include "core/store/save-line.h"

#include <glib/gi18n.h>

#define MAGIC "bridge-crossing"

/* Before this version, a save has the marks after each change, and not what changed them. */
#define FIRST_VERSION_WITH_TOOLS 4

void
bc_save_append_version (GString *text, const char *kind)
{
  g_string_append_printf (text, MAGIC " %s %d\n", kind, BC_SAVE_VERSION);
}

guint64
bc_save_take_version (GString *line, const char *kind)
{
  const char *start = strstr (line->str, MAGIC);
  g_autofree char *copy = g_strdup (start);
  char *rest = copy;
  guint64 version;

  if (copy == NULL || !g_str_equal (bc_field_take_word (&rest), MAGIC)
      || !g_str_equal (bc_field_take_word (&rest), kind)
      || !bc_field_parse_number (bc_field_take_word (&rest), G_MAXUINT64, &version))
    return 0;

  /* A newer version may have more to say on this line. */
  if (version == 0 || (version <= BC_SAVE_VERSION && *rest != '\0'))
    return 0;

  g_string_truncate (line, (gsize) (start - line->str));
  g_string_replace (line, BC_UTF8_MARK, "", 0);
  return version;
}

/* ---- A game in progress ---- */

void
bc_save_append_start (GString *text, const BcSetup *setup)
{
  bc_save_append_version (text, "game");
  bc_field_append_day (text, "opened=", setup->opened.day);
  bc_field_append_setup (text, setup);
  g_string_append_c (text, '\n');
}

/* The time is first, so a line that was cut short reads as one where only time passed. */
static void
append_event (GString *text, const BcEvent *event, guint length)
{
  gboolean has_marks = event->kind == BC_EVENT_MARK || event->kind == BC_EVENT_STROKE;

  g_string_append_printf (text, "%" G_GINT64_FORMAT, MIN (event->time_ms, BC_MAX_TIME_MS));
  if (event->kind != BC_EVENT_CLOCK)
    g_string_append_printf (text, " %c", event->kind);

  if (has_marks)
    bc_field_append_facts (text, event->marks.firm, length);
  if (has_marks && event->marks.is_trying)
    {
      bc_field_append_facts (text, event->marks.trial, length);
      bc_field_append_facts (text, event->marks.supposed, length);
    }
  if (event->kind == BC_EVENT_HINT && !bc_facts_are_none (event->hint.subject))
    bc_field_append_facts (text, event->hint.subject, length);
  if (event->kind == BC_EVENT_CHALLENGE)
    bc_field_append_rival (text, " ", event->rival);
  if (event->kind == BC_EVENT_BEGUN || event->kind == BC_EVENT_ENDED)
    bc_field_append_instant (text, " ", event->when);

  g_string_append_c (text, '\n');
}

void
bc_save_append_events (GString *text, const BcGame *game, guint first)
{
  for (guint i = first; i < game->log->len; i++)
    append_event (text, bc_game_get_event (game, i), game->setup.bridge.length);
}

static BcFieldState
take_marks (char **rest, guint length, guint64 version, BcMarks *marks)
{
  BcFacts *words[] = { &marks->firm, &marks->trial, &marks->supposed };
  gboolean is_old = version < FIRST_VERSION_WITH_TOOLS;
  BcFieldState state = BC_FIELD_WHOLE;

  for (guint i = 0; i < (is_old ? 2 : 3) && state == BC_FIELD_WHOLE && (i != 1 || **rest != '\0');
       i++)
    {
      state = bc_field_parse_facts (bc_field_take_word (rest), length, !is_old, words[i]);
      marks->is_trying = i > 0;
    }

  return state;
}

/* What follows the event's letter. */
static BcFieldState
take_details (char **rest, guint length, guint64 version, BcEvent *event)
{
  gboolean is_whole = TRUE;

  if (event->kind == BC_EVENT_MARK || event->kind == BC_EVENT_STROKE)
    return take_marks (rest, length, version, &event->marks);
  if (event->kind == BC_EVENT_HINT && **rest != '\0')
    return bc_field_parse_facts (bc_field_take_word (rest), length, TRUE, &event->hint.subject);

  /* Cut after its third number, a rival would pass for one of version 2. */
  if (event->kind == BC_EVENT_CHALLENGE)
    {
      const char *rival = bc_field_take_word (rest);

      is_whole = bc_field_parse_rival (rival, &event->rival)
                 && g_ascii_isalpha (rival[strlen (rival) - 1]);
    }
  if (event->kind == BC_EVENT_BEGUN || event->kind == BC_EVENT_ENDED)
    is_whole = bc_field_parse_instant (bc_field_take_word (rest), &event->when);

  return is_whole ? BC_FIELD_WHOLE : BC_FIELD_CUT_SHORT;
}

/* In an older save, if undoing or redoing leads to the marks, that is what happened. */
static void
infer_tool (BcGame *game, const BcMarks *marks)
{
  const BcPencil after = { *marks, game->pencil.closed };
  const BcEventKind tools[] = { BC_EVENT_UNDO, BC_EVENT_REDO };

  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    {
      const BcMarks *page = bc_pencil_peek (&game->pencil, tools[i]);

      if (page != NULL && bc_pencil_looks_like (&after, page))
        bc_game_apply (game, (BcEvent){ tools[i] });
    }
}

static BcFieldState
replay_event (BcGame *game, char *rest, guint64 version)
{
  const char *time_text = bc_field_take_word (&rest);
  const char *letter = bc_field_take_word (&rest);
  BcEvent event = { (BcEventKind) letter[0], .marks = { .is_trying = FALSE } };
  BcFieldState state = take_details (&rest, game->setup.bridge.length, version, &event);
  guint64 time_ms;

  if (state == BC_FIELD_DAMAGED || *rest != '\0' || strlen (letter) > 1
      || !bc_field_parse_number (time_text, BC_MAX_TIME_MS, &time_ms)
      || !bc_game_can_apply (game, event.kind))
    return BC_FIELD_DAMAGED;

  if (state == BC_FIELD_CUT_SHORT)
    event.kind = BC_EVENT_CLOCK;
  if (event.kind == BC_EVENT_MARK && version < FIRST_VERSION_WITH_TOOLS)
    infer_tool (game, &event.marks);

  event.time_ms = (gint64) time_ms;
  bc_game_apply (game, event);
  return state;
}

/* Only the last line can have been cut short. */
static BcGame *
replay (FILE *stream, GString *line, guint64 version)
{
  g_autoptr (BcGame) game = NULL;
  BcFieldState state = BC_FIELD_WHOLE;
  BcSetup setup = { 0 };
  BcDay begun;
  char *rest;

  bc_save_read_line (stream, line);
  rest = line->str;
  if (!bc_field_take_setup (&rest, &setup, &begun) || *rest != '\0')
    return NULL;

  game = bc_game_new (&setup);
  while (state != BC_FIELD_DAMAGED && bc_save_read_line (stream, line) != BC_LINE_END)
    state = state == BC_FIELD_WHOLE ? replay_event (game, line->str, version) : BC_FIELD_DAMAGED;

  return state != BC_FIELD_DAMAGED ? g_steal_pointer (&game) : NULL;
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
    game = replay (stream, line, version);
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

/* ---- A finished game ---- */

/* The commands are last, so a line that was cut short is not a finished game. */
void
bc_save_append_finished (GString *text, const BcGame *game)
{
  g_autofree char *commands = bc_game_list_commands (game);

  bc_field_append_day (text, "begun=", game->begun);
  if (game->setup.opened.day != game->begun)
    bc_field_append_day (text, " opened=", game->setup.opened.day);
  bc_field_append_setup (text, &game->setup);
  if (game->ended.day != BC_NO_DAY)
    bc_field_append_instant (text, " ended=", game->ended);

  g_string_append (text, game->aided ? " aid=yes" : " aid=no");
  if (game->hints > 0)
    g_string_append_printf (text, " hints=%u", game->hints);
  if (game->marked)
    g_string_append (text, " marked=yes");
  g_string_append_printf (text, " ms=%" G_GINT64_FORMAT " commands=%s\n",
                          MIN (game->time_ms, BC_MAX_TIME_MS), commands);
}

/* The line keeps only that these happened, and not when. */
static gboolean
replay_summary (BcGame *game, char **rest)
{
  gboolean aided;
  gboolean marked;
  guint64 hints;
  guint64 time_ms;

  return bc_field_parse_boolean (bc_field_take (rest, "aid"), &aided)
         && bc_field_parse_number (bc_field_take_optional (rest, "hints", "0"), G_MAXUINT, &hints)
         && bc_field_parse_boolean (bc_field_take_optional (rest, "marked", "no"), &marked)
         && bc_field_parse_number (bc_field_take (rest, "ms"), BC_MAX_TIME_MS, &time_ms)
         && bc_game_apply (game,
                           (BcEvent){ aided ? BC_EVENT_AID : BC_EVENT_CLOCK, (gint64) time_ms })
         && (hints == 0
             || bc_game_apply (game, (BcEvent){ BC_EVENT_HINT, .hint.n_more = (guint) hints - 1 }))
         && (!marked || bc_game_apply (game, (BcEvent){ BC_EVENT_MARK }));
}

BcGame *
bc_save_parse_finished (GString *line)
{
  g_autoptr (BcGame) game = NULL;
  BcEvent begun = { BC_EVENT_BEGUN };
  BcEvent ended = { BC_EVENT_ENDED };
  BcSetup setup = { 0 };
  char *rest = line->str;
  const char *end;

  if (!bc_field_take_setup (&rest, &setup, &begun.when.day))
    return NULL;

  game = bc_game_new (&setup);
  end = bc_field_take_optional (&rest, "ended", NULL);
  if ((end != NULL && !bc_field_parse_instant (end, &ended.when)) || !replay_summary (game, &rest))
    return NULL;

  for (const char *letter = bc_field_take (&rest, "commands"); *letter != '\0'; letter++)
    if (!bc_event_is_command ((BcEventKind) *letter)
        || !bc_game_apply (game, (BcEvent){ (BcEventKind) *letter }))
      return NULL;

  if (begun.when.day != game->begun)
    bc_game_apply (game, begun);
  if (end != NULL)
    bc_game_apply (game, ended);
  return *rest == '\0' && bc_game_is_over (game) ? g_steal_pointer (&game) : NULL;
}
