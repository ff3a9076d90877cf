#include "config.h"

#include "gui/model/hinter.h"

#include "core/game/pencilling.h"
#include "core/logic/walkthrough.h"

#include <glib/gi18n.h>

struct _BcHinter
{
  GObject parent_instance;

  BcHint hint;
  BcHintStage stage;
  BcMarks marks; /* as the hint left them */
  BcDeduction spotlight;
  char *text;

  GArray *walkthrough;
  guint page;
  BcGame *sheet;
};

static GParamSpec *text_prop;

G_DEFINE_FINAL_TYPE (BcHinter, bc_hinter, G_TYPE_OBJECT)

/* Takes @text. */
static void
show (BcHinter *self, BcHintStage stage, BcDeduction spotlight, char *text)
{
  gboolean is_news = stage != BC_HINT_STAGE_NONE || g_strcmp0 (text, self->text) != 0;

  g_free (self->text);
  self->text = text;
  self->stage = stage;
  self->spotlight = spotlight;

  if (is_news)
    g_object_notify_by_pspec (G_OBJECT (self), text_prop);
}

static const char *
remark_on (const BcGame *game)
{
  if (game == NULL || game->phase != BC_PHASE_CROSSING)
    return NULL;
  if (bc_game_trial_fails (game))
    return _ (
        "The trial breaks what is red. If every mark was forced, the first one is wrong: press Opposite.");
  if (game->pencil.marks.is_trying)
    return _ ("New marks are on trial. See where they lead, then keep them or drop them.");

  return bc_game_is_solved (game) ? _ ("Every clue is satisfied. Run for it!") : NULL;
}

void
bc_hinter_reset (BcHinter *self, const BcGame *game)
{
  g_return_if_fail (BC_IS_HINTER (self));

  g_clear_pointer (&self->walkthrough, g_array_unref);
  g_clear_pointer (&self->sheet, bc_game_unref);
  show (self, BC_HINT_STAGE_NONE, (BcDeduction){ 0 }, g_strdup (remark_on (game)));
}

static gboolean
is_stale (BcHinter *self, const BcGame *game)
{
  if (self->stage == BC_HINT_STAGE_PENCILLED)
    return !bc_marks_equal (&self->marks, &game->pencil.marks);

  return self->stage == BC_HINT_STAGE_NONE || bc_game_has_spent_hint (game, &self->hint);
}

void
bc_hinter_follow (BcHinter *self, const BcGame *game, BcEventKind kind)
{
  g_return_if_fail (BC_IS_HINTER (self));

  if (bc_event_is_command (kind) || is_stale (self, game)
      || (kind != BC_EVENT_HINT && self->stage != BC_HINT_STAGE_PENCILLED
          && bc_game_trial_fails (game)))
    bc_hinter_reset (self, game);
}

/* A word to run is free. */
static BcEvent
light (BcHinter *self, const BcGame *game)
{
  const BcHint *hint = &self->hint;
  const BcDeduction *deduction = &hint->deduction;
  gboolean is_trying = bc_pencil_get_trial (&game->pencil).sides.steps != 0;

  self->hint = bc_game_find_hint (game);
  show (self, BC_HINT_STAGE_LIT,
        (BcDeduction){ .used = deduction->used, .given = deduction->given, .told = hint->mark },
        hint->kind == BC_HINT_RUN && is_trying
            ? g_strdup (_ ("Nothing is left to work out here. Drop the trial, and then Run."))
            : bc_hint_describe_place (hint));

  return (BcEvent){ hint->kind != BC_HINT_RUN ? BC_EVENT_HINT : BC_EVENT_CLOCK,
                    .hint.subject = bc_facts_overlay (hint->mark, deduction->found) };
}

static void
explain (BcHinter *self, BcHintStage stage)
{
  BcDeduction spotlight = self->hint.deduction;

  spotlight.told = bc_facts_overlay (self->hint.mark, spotlight.told);
  show (self, stage, spotlight, bc_hint_explain (&self->hint));
}

BcEvent
bc_hinter_press (BcHinter *self, const BcGame *game)
{
  BcEvent event = { BC_EVENT_CLOCK };

  g_return_val_if_fail (BC_IS_HINTER (self), event);

  if (self->stage == BC_HINT_STAGE_NONE || self->stage == BC_HINT_STAGE_PENCILLED
      || self->hint.kind == BC_HINT_RUN)
    return light (self, game);

  if (self->stage == BC_HINT_STAGE_EXPLAINED)
    {
      event = bc_pencil_answer (game, &self->hint);
      self->marks = event.marks;
    }

  explain (self, self->stage + 1);
  return event;
}

static void
turn_to (BcHinter *self, const BcSetup *setup, int page)
{
  BcGame *sheet = bc_game_new (setup);
  BcEvent answers = { BC_EVENT_MARK };

  self->page = CLAMP (page, 1, (int) self->walkthrough->len);
  for (guint i = 0; i < self->page; i++)
    {
      self->hint = (BcHint){ .deduction = g_array_index (self->walkthrough, BcDeduction, i) };
      bc_marks_write (&answers.marks, self->hint.deduction.found);
    }

  sheet->setup.clues.sight = 0;
  bc_game_apply (sheet, answers);
  g_clear_pointer (&self->sheet, bc_game_unref);
  self->sheet = sheet;
  explain (self, BC_HINT_STAGE_EXPLAINED);
}

void
bc_hinter_explain (BcHinter *self, const BcGame *game)
{
  g_return_if_fail (BC_IS_HINTER (self));
  g_return_if_fail (game->phase == BC_PHASE_WON);

  g_clear_pointer (&self->walkthrough, g_array_unref);
  self->walkthrough = bc_walkthrough_make (&game->setup.clues);
  turn_to (self, &game->setup, 1);
}

void
bc_hinter_turn (BcHinter *self, int n_tricks)
{
  g_return_if_fail (BC_IS_HINTER (self));

  if (self->sheet != NULL)
    turn_to (self, &self->sheet->setup, (int) self->page + n_tricks);
}

guint
bc_hinter_get_page (BcHinter *self)
{
  return bc_hinter_get_sheet (self) != NULL ? self->page : 0;
}

guint
bc_hinter_get_n_pages (BcHinter *self)
{
  return bc_hinter_get_sheet (self) != NULL ? self->walkthrough->len : 0;
}

const BcGame *
bc_hinter_get_sheet (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), NULL);

  return self->sheet;
}

BcHintStage
bc_hinter_get_stage (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), BC_HINT_STAGE_NONE);

  return self->stage;
}

const char *
bc_hinter_get_text (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), NULL);

  return self->text;
}

const BcDeduction *
bc_hinter_get_spotlight (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), NULL);

  return &self->spotlight;
}

static void
bc_hinter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, BC_HINTER (object)->text);
}

static void
bc_hinter_finalize (GObject *object)
{
  BcHinter *self = BC_HINTER (object);

  g_clear_pointer (&self->walkthrough, g_array_unref);
  g_clear_pointer (&self->sheet, bc_game_unref);
  g_free (self->text);

  G_OBJECT_CLASS (bc_hinter_parent_class)->finalize (object);
}

static void
bc_hinter_class_init (BcHinterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bc_hinter_get_property;
  object_class->finalize = bc_hinter_finalize;

  text_prop =
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, text_prop);
}

static void
bc_hinter_init (BcHinter *self)
{
}
