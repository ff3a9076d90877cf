#include "gui/model/coach.h"

#include "gui/model/reasons.h"

struct _BcCoach
{
  GObject parent_instance;

  GSettings *settings;

  BcHint hint;
  char *advice;
  gboolean lesson;
};

enum
{
  PROP_ADVICE = 1,
  PROP_LESSON,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (BcCoach, bc_coach, G_TYPE_OBJECT)

/* Takes @advice. */
static void
advise (BcCoach *self, BcHint hint, char *advice)
{
  g_free (self->advice);
  self->advice = advice;
  self->hint = hint;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ADVICE]);
}

BcSketch
bc_coach_advise (BcCoach *self, const BcGame *game)
{
  BcSketch pencil = game->pencil;
  BcHint hint;

  g_return_val_if_fail (BC_IS_COACH (self), pencil);

  hint = self->hint;
  if (hint.reason != BC_REASON_NONE)
    {
      bc_sketch_set (&pencil, hint.step, hint.pane);
      advise (self, (BcHint){ .used = hint.used, .step = hint.step },
              bc_reason_describe_answer (&hint));
    }
  else
    {
      hint = bc_hint_find (game, bc_game_get_clues (game));
      advise (self, hint, bc_reason_describe_hint (&hint));
    }

  return pencil;
}

/* A hint that uses no clues says that nothing is left, and would only say so again. */
gboolean
bc_coach_is_in_mid_hint (BcCoach *self)
{
  g_return_val_if_fail (BC_IS_COACH (self), FALSE);

  return self->advice != NULL && (self->hint.reason != BC_REASON_NONE || self->hint.used == 0);
}

const char *
bc_coach_get_advice (BcCoach *self)
{
  g_return_val_if_fail (BC_IS_COACH (self), NULL);

  return self->advice;
}

const BcHint *
bc_coach_get_hint (BcCoach *self)
{
  g_return_val_if_fail (BC_IS_COACH (self), NULL);

  return &self->hint;
}

void
bc_coach_follow (BcCoach *self, const BcGame *game)
{
  gboolean lesson;

  g_return_if_fail (BC_IS_COACH (self));

  lesson = game != NULL && bc_game_get_clues (game)->n_clues > 0
           && !g_settings_get_boolean (self->settings, "clues-taught");
  if (lesson && bc_game_is_over (game))
    g_settings_set_boolean (self->settings, "clues-taught", TRUE);

  if (self->advice != NULL)
    advise (self, (BcHint){ 0 }, NULL);
  if (lesson != self->lesson)
    {
      self->lesson = lesson;
      g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LESSON]);
    }
}

static void
bc_coach_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ADVICE)
    g_value_set_string (value, BC_COACH (object)->advice);
  else
    g_value_set_boolean (value, BC_COACH (object)->lesson);
}

static void
bc_coach_finalize (GObject *object)
{
  g_object_unref (BC_COACH (object)->settings);
  g_free (BC_COACH (object)->advice);

  G_OBJECT_CLASS (bc_coach_parent_class)->finalize (object);
}

static void
bc_coach_class_init (BcCoachClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_coach_get_property;
  object_class->finalize = bc_coach_finalize;

  props[PROP_ADVICE] = g_param_spec_string ("advice", NULL, NULL, NULL, flags);
  props[PROP_LESSON] = g_param_spec_boolean ("lesson", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bc_coach_init (BcCoach *self)
{
}

BcCoach *
bc_coach_new (GSettings *settings)
{
  BcCoach *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (BC_TYPE_COACH, NULL);
  self->settings = g_object_ref (settings);
  return self;
}
