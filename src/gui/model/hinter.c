#include "config.h"

#include "gui/model/hinter.h"

#include "gui/words/reasons.h"

#include <glib/gi18n.h>

typedef enum
{
  NO_HINT,
  LIT,
  EXPLAINED,
  PENCILLED,
} Stage;

struct _BcHinter
{
  GObject parent_instance;

  BcHint hint;
  Stage stage;
  BcSides marks; /* as the hint left them */
  BcSpotlight spotlight;
  char *advice;
};

static GParamSpec *advice_prop;

G_DEFINE_FINAL_TYPE (BcHinter, bc_hinter, G_TYPE_OBJECT)

/* Takes @advice. */
static void
show (BcHinter *self, Stage stage, BcSpotlight spotlight, char *advice)
{
  gboolean is_news = stage != NO_HINT || g_strcmp0 (advice, self->advice) != 0;

  g_free (self->advice);
  self->advice = advice;
  self->stage = stage;
  self->spotlight = spotlight;

  if (is_news)
    g_object_notify_by_pspec (G_OBJECT (self), advice_prop);
}

static const char *
remark_on (const BcGame *game)
{
  if (game == NULL || game->phase != BC_PHASE_CROSSING)
    return NULL;
  if (game->pencil.marks.is_trying)
    return _ ("New marks are on trial. See where they lead, then keep them or drop them.");

  return bc_game_is_solved (game) ? _ ("Every clue is satisfied. Run for it!") : NULL;
}

void
bc_hinter_reset (BcHinter *self, const BcGame *game)
{
  g_return_if_fail (BC_IS_HINTER (self));

  show (self, NO_HINT, (BcSpotlight){ 0 }, g_strdup (remark_on (game)));
}

void
bc_hinter_follow (BcHinter *self, const BcGame *game, BcEventKind kind)
{
  g_return_if_fail (BC_IS_HINTER (self));

  if (bc_event_is_command (kind))
    bc_hinter_reset (self, game);
  else if (self->stage == PENCILLED
               ? !bc_sides_equal (self->marks, bc_game_get_sides (game)) || bc_game_is_solved (game)
               : self->stage == NO_HINT || bc_hint_is_spent (&self->hint, game))
    bc_hinter_reset (self, game);
}

static void
light (BcHinter *self, const BcGame *game)
{
  const BcHint *hint = &self->hint;

  self->hint = bc_hint_find (game);
  show (self, LIT, (BcSpotlight){ hint->deduction.used, hint->wrong & hint->steps },
        bc_reason_describe_place (hint));
}

static void
explain (BcHinter *self, const BcGame *game)
{
  const BcDeduction *deduction = &self->hint.deduction;
  BcSpotlight spotlight = { deduction->used, self->hint.steps };
  BcClues clues = bc_game_get_clues (game);

  if (deduction->reason == BC_REASON_SUPPOSE)
    {
      spotlight.supposed =
          bc_sides_cut (bc_deduction_follow (deduction, &clues, deduction->n_boards - 1),
                        ~deduction->known.steps);
      spotlight.broken = BC_CLUE_BIT (deduction->board[deduction->n_boards - 1]);
    }

  show (self, EXPLAINED, spotlight, bc_reason_describe_hint (&self->hint, &clues));
}

static BcEvent
pencil (BcHinter *self, const BcGame *game)
{
  const BcDeduction *deduction = &self->hint.deduction;
  guint32 steps = self->hint.steps | deduction->found.steps;

  self->marks =
      bc_sides_overlay (bc_sides_cut (bc_game_get_sides (game), ~steps), deduction->found);
  show (self, PENCILLED, (BcSpotlight){ .steps = steps }, bc_reason_describe_answer (&self->hint));
  return bc_game_correct (game, (BcFacts){ { steps } }, (BcFacts){ deduction->found });
}

BcEvent
bc_hinter_press (BcHinter *self, const BcGame *game)
{
  if (self->stage == EXPLAINED)
    return pencil (self, game);

  if (self->stage == LIT && self->hint.steps != 0)
    {
      explain (self, game);
      return (BcEvent){ BC_EVENT_CLOCK };
    }

  light (self, game);
  return (BcEvent){ self->hint.steps != 0 ? BC_EVENT_HINT : BC_EVENT_CLOCK,
                    .hint.subject.sides.steps = self->hint.steps };
}

gboolean
bc_hinter_is_hinting (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), FALSE);

  return self->stage != NO_HINT;
}

const char *
bc_hinter_get_advice (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), NULL);

  return self->advice;
}

const BcSpotlight *
bc_hinter_get_spotlight (BcHinter *self)
{
  g_return_val_if_fail (BC_IS_HINTER (self), NULL);

  return &self->spotlight;
}

static void
bc_hinter_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, BC_HINTER (object)->advice);
}

static void
bc_hinter_finalize (GObject *object)
{
  g_free (BC_HINTER (object)->advice);

  G_OBJECT_CLASS (bc_hinter_parent_class)->finalize (object);
}

static void
bc_hinter_class_init (BcHinterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bc_hinter_get_property;
  object_class->finalize = bc_hinter_finalize;

  advice_prop =
      g_param_spec_string ("advice", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, advice_prop);
}

static void
bc_hinter_init (BcHinter *self)
{
}
