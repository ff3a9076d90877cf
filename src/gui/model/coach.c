#include "gui/model/coach.h"

#include "core/logic/generator.h"
#include "gui/model/reasons.h"
#include "gui/model/session.h"

struct _BcCoach
{
  GObject parent_instance;

  BcSession *session;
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

static void
drop_advice (BcCoach *self)
{
  if (self->advice != NULL)
    advise (self, (BcHint){ 0 }, NULL);
}

gboolean
bc_coach_can_help (BcCoach *self)
{
  const BcGame *game;

  g_return_val_if_fail (BC_IS_COACH (self), FALSE);

  game = bc_session_get_game (self->session);
  return bc_session_can_apply (self->session, BC_COMMAND_UP) && !bc_game_is_previewing (game)
         && bc_way_has_hints (game->setup.way);
}

void
bc_coach_help (BcCoach *self)
{
  const BcGame *game;
  BcClues clues;
  BcHint hint;

  if (!bc_coach_can_help (self))
    return;

  bc_session_note_help (self->session);
  game = bc_session_get_game (self->session);
  hint = self->hint;

  if (!bc_game_has_clues (game))
    bc_session_show_path (self->session);
  else if (hint.reason != BC_REASON_NONE)
    {
      bc_session_pencil (self->session, hint.step, hint.pane);
      advise (self, (BcHint){ .used = hint.used, .step = hint.step },
              bc_reason_describe_answer (&hint));
    }
  else
    {
      clues = bc_clues_generate (game->setup.bridge);
      hint = bc_hint_find (game, &clues);
      advise (self, hint, bc_reason_describe_hint (&hint));
    }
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

static void
follow_game (BcCoach *self)
{
  const BcGame *game = bc_session_get_game (self->session);
  gboolean has_clues = game != NULL && bc_game_has_clues (game);
  gboolean lesson = has_clues && !g_settings_get_boolean (self->settings, "clues-taught");

  if (lesson && bc_game_is_over (game))
    g_settings_set_boolean (self->settings, "clues-taught", TRUE);

  drop_advice (self);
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
bc_coach_new (BcSession *session, GSettings *settings)
{
  BcCoach *self;

  g_return_val_if_fail (BC_IS_SESSION (session), NULL);
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (BC_TYPE_COACH, NULL);
  self->session = session;
  self->settings = g_object_ref (settings);

  g_signal_connect_object (session, "notify::game", G_CALLBACK (follow_game), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "pencilled", G_CALLBACK (drop_advice), self, G_CONNECT_SWAPPED);
  return self;
}
