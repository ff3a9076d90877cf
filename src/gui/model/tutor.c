#include "config.h"

#include "gui/model/tutor.h"

#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcTutor
{
  GObject parent_instance;

  GSettings *settings;
  BcClues clues;
  const BcClue *clue; /* one of those, or NULL */
  gboolean beginner;
  gboolean owes_pencil;  /* this game is to explain it, once the clues have been */
  gboolean shown_pencil; /* since the launch */
  char *tip;             /* the game's own */
};

enum
{
  PROP_LESSON = 1,
  PROP_TIP,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (BcTutor, bc_tutor, G_TYPE_OBJECT)

const BcClue *
bc_tutor_get_clue (BcTutor *self)
{
  g_return_val_if_fail (BC_IS_TUTOR (self), NULL);

  return self->clue;
}

const char *
bc_tutor_get_lesson (BcTutor *self)
{
  const BcClue *clue = bc_tutor_get_clue (self);

  return clue != NULL ? _ (bc_clue_kind_get_info (clue->kind)->lesson) : NULL;
}

static void
choose_lesson (BcTutor *self, const BcClues *clues)
{
  g_auto (GStrv) taught = g_settings_get_strv (self->settings, "kinds-taught");
  BcClue before = self->clue != NULL ? *self->clue : (BcClue){ 0 };

  self->clues = *clues;
  self->clue = NULL;
  for (const BcClue *clue = self->clues.clue; clue < self->clues.clue + clues->n_clues; clue++)
    if ((self->clue == NULL || clue->kind < self->clue->kind)
        && !g_strv_contains ((const char *const *) taught, bc_clue_kind_get_info (clue->kind)->key))
      self->clue = clue;

  if (!bc_clue_equal (&before, self->clue != NULL ? self->clue : &(BcClue){ 0 }))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LESSON]);

  self->shown_pencil |= self->owes_pencil && self->clue == NULL;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_TIP]);
}

static const char *
get_tip (BcTutor *self)
{
  if (self->owes_pencil && self->clue == NULL)
    return _ ("Click the pane that you think holds, to pencil it in. Then press Run.");

  return self->tip;
}

static void
remember_lesson (BcTutor *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) before = g_settings_get_strv (self->settings, "kinds-taught");
  g_auto (GStrv) after = NULL;

  if (self->clue == NULL)
    return;

  g_strv_builder_addv (builder, (const char **) before);
  g_strv_builder_add (builder, bc_clue_kind_get_info (self->clue->kind)->key);
  after = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, "kinds-taught", (const char *const *) after);
}

void
bc_tutor_go_on (BcTutor *self)
{
  BcClues clues;

  g_return_if_fail (BC_IS_TUTOR (self));

  clues = self->clues;
  remember_lesson (self);
  choose_lesson (self, &clues);
}

void
bc_tutor_follow (BcTutor *self, const BcGame *game)
{
  gboolean is_crossing =
      game != NULL && game->phase == BC_PHASE_CROSSING && bc_game_has_pencil (game);
  BcClues clues = is_crossing ? bc_game_get_clues (game) : (BcClues){ 0 };

  g_return_if_fail (BC_IS_TUTOR (self));

  if (game != NULL && bc_game_is_over (game) && (self->shown_pencil || game->marked)
      && self->beginner)
    g_settings_set_boolean (self->settings, "clues-taught", TRUE);
  if (game != NULL && game->phase == BC_PHASE_WON)
    remember_lesson (self);

  g_clear_pointer (&self->tip, g_free);
  if (is_crossing)
    self->tip =
        game->setup.is_challenge ? bc_describe_rival (game) : g_strdup (bc_describe_tip (game));

  self->beginner = !g_settings_get_boolean (self->settings, "clues-taught");
  self->owes_pencil = is_crossing && self->beginner && self->tip == NULL;
  choose_lesson (self, &clues);
}

gboolean
bc_tutor_is_beginner (BcTutor *self)
{
  g_return_val_if_fail (BC_IS_TUTOR (self), FALSE);

  return self->beginner;
}

static void
bc_tutor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcTutor *self = BC_TUTOR (object);

  g_value_set_string (value, id == PROP_LESSON ? bc_tutor_get_lesson (self) : get_tip (self));
}

static void
bc_tutor_finalize (GObject *object)
{
  g_object_unref (BC_TUTOR (object)->settings);
  g_free (BC_TUTOR (object)->tip);

  G_OBJECT_CLASS (bc_tutor_parent_class)->finalize (object);
}

static void
bc_tutor_class_init (BcTutorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_tutor_get_property;
  object_class->finalize = bc_tutor_finalize;

  props[PROP_LESSON] = g_param_spec_string ("lesson", NULL, NULL, NULL, flags);
  props[PROP_TIP] = g_param_spec_string ("tip", NULL, NULL, NULL, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bc_tutor_init (BcTutor *self)
{
}

BcTutor *
bc_tutor_new (GSettings *settings)
{
  BcTutor *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (BC_TYPE_TUTOR, NULL);
  self->settings = g_object_ref (settings);
  return self;
}
