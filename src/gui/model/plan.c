#include "gui/model/plan.h"

#include "core/game/daily.h"
#include "core/text/share-text.h"

#define SAMPLE_NUMBERS "01101000110101110010"
#define ZIGZAG_NUMBERS "10101010101010101010" /* which nobody would learn by mistake */
#define SAMPLE_PLAYERS 3

struct _BcPlan
{
  GObject parent_instance;

  GSettings *settings;
  BcWay way;
  BcGrade grade;
  BcSource source;
  guint given_length; /* since the last game began, or 0 */
  char *numbers;
  BcSetup coded; /* its bridge has no length unless a code was the last thing given */
};

enum
{
  PROP_WAY = 1,
  PROP_GRADE,
  PROP_SOURCE,
  PROP_LENGTH,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (BcPlan, bc_plan, G_TYPE_OBJECT)
G_DEFINE_ENUM_TYPE (BcSource, bc_source, G_DEFINE_ENUM_VALUE (BC_SOURCE_NEW, "new"),
                    G_DEFINE_ENUM_VALUE (BC_SOURCE_DAILY, "daily"),
                    G_DEFINE_ENUM_VALUE (BC_SOURCE_CODE, "code"))

BcWay
bc_plan_get_way (BcPlan *self)
{
  g_return_val_if_fail (BC_IS_PLAN (self), 0);

  return self->coded.bridge.length > 0 ? self->coded.way : self->way;
}

BcGrade
bc_plan_get_grade (BcPlan *self)
{
  g_return_val_if_fail (BC_IS_PLAN (self), 0);

  return self->coded.bridge.length > 0 ? self->coded.grade : self->grade;
}

BcSource
bc_plan_get_source (BcPlan *self)
{
  g_return_val_if_fail (BC_IS_PLAN (self), BC_SOURCE_NEW);

  return self->source;
}

static const char *
get_length_key (BcPlan *self)
{
  return bc_way_get_info (self->way)->has_clues ? "puzzle-length" : "length";
}

guint
bc_plan_get_length (BcPlan *self)
{
  g_return_val_if_fail (BC_IS_PLAN (self), BC_MIN_LENGTH);

  return self->given_length > 0 ? self->given_length
                                : g_settings_get_uint (self->settings, get_length_key (self));
}

void
bc_plan_set_numbers (BcPlan *self, const char *numbers)
{
  g_return_if_fail (BC_IS_PLAN (self));

  g_free (self->numbers);
  self->numbers = g_strdup (numbers);
}

gboolean
bc_plan_set_code (BcPlan *self, const char *text, GError **error)
{
  g_return_val_if_fail (BC_IS_PLAN (self), FALSE);

  return bc_share_text_read (text, self->way, self->grade, &self->coded, error);
}

static guint
take_length (BcPlan *self)
{
  guint length = bc_plan_get_length (self);

  if (g_settings_get_uint (self->settings, get_length_key (self)) != length)
    g_settings_set_uint (self->settings, get_length_key (self), length);
  self->given_length = 0;
  return length;
}

BcRequest
bc_plan_play_again (BcPlan *self, const BcGame *game)
{
  g_autofree char *numbers = bc_request_repeats (game) ? NULL : g_steal_pointer (&self->numbers);

  return bc_request_play_again (game, numbers);
}

BcSetup
bc_plan_take_setup (BcPlan *self, guint players)
{
  BcSetup setup;

  g_return_val_if_fail (BC_IS_PLAN (self), (BcSetup){ 0 });
  g_warn_if_fail (bc_way_takes_players (bc_plan_get_way (self), players));

  setup = self->coded;
  if (setup.bridge.length == 0 && self->source == BC_SOURCE_DAILY)
    setup = bc_setup_for_day (bc_day_today ());

  bc_setup_set_way (&setup, bc_plan_get_way (self), bc_plan_get_grade (self));
  setup.players = players;
  if (setup.bridge.length == 0)
    {
      bc_setup_draw_bridge (&setup, take_length (self), self->numbers);
      g_clear_pointer (&self->numbers, g_free);
    }

  return setup;
}

BcSetup
bc_plan_get_sample (BcPlan *self)
{
  BcSetup setup = { 0 };

  g_return_val_if_fail (BC_IS_PLAN (self), setup);

  bc_setup_set_way (&setup, self->way, self->grade);
  bc_setup_draw_bridge (
      &setup, self->source == BC_SOURCE_DAILY ? BC_DAILY_LENGTH : bc_plan_get_length (self),
      bc_way_get_info (self->way)->shows_path ? ZIGZAG_NUMBERS : SAMPLE_NUMBERS);
  setup.players = MIN (SAMPLE_PLAYERS, bc_way_get_info (self->way)->max_players);
  return setup;
}

static void
bc_plan_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcPlan *self = BC_PLAN (object);

  switch (id)
    {
    case PROP_WAY:
      g_value_set_string (value, bc_way_get_info (self->way)->key);
      break;
    case PROP_GRADE:
      g_value_set_string (value, bc_grade_get_info (self->grade)->key);
      break;
    case PROP_SOURCE:
      g_value_set_enum (value, self->source);
      break;
    case PROP_LENGTH:
      g_value_set_uint (value, bc_plan_get_length (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_plan_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcPlan *self = BC_PLAN (object);
  BcGrade grade;
  BcWay way;

  self->coded = (BcSetup){ 0 };

  switch (id)
    {
    case PROP_WAY: /* a newer release may have left a key that this one does not know */
      if (bc_way_from_key (g_value_get_string (value), &way))
        self->way = way;
      break;
    case PROP_GRADE:
      if (bc_grade_from_key (g_value_get_string (value), &grade))
        self->grade = grade;
      break;
    case PROP_SOURCE:
      self->source = g_value_get_enum (value);
      break;
    case PROP_LENGTH:
      self->given_length = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_plan_finalize (GObject *object)
{
  BcPlan *self = BC_PLAN (object);

  g_object_unref (self->settings);
  g_free (self->numbers);

  G_OBJECT_CLASS (bc_plan_parent_class)->finalize (object);
}

static void
bc_plan_class_init (BcPlanClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_plan_get_property;
  object_class->set_property = bc_plan_set_property;
  object_class->finalize = bc_plan_finalize;

  props[PROP_WAY] = g_param_spec_string ("way", NULL, NULL, "", flags);
  props[PROP_GRADE] = g_param_spec_string ("grade", NULL, NULL, "", flags);
  props[PROP_SOURCE] =
      g_param_spec_enum ("source", NULL, NULL, BC_TYPE_SOURCE, BC_SOURCE_NEW, flags);
  props[PROP_LENGTH] =
      g_param_spec_uint ("length", NULL, NULL, BC_MIN_LENGTH, BC_MAX_LENGTH, BC_MIN_LENGTH, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bc_plan_init (BcPlan *self)
{
}

BcPlan *
bc_plan_new (GSettings *settings)
{
  BcPlan *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (BC_TYPE_PLAN, NULL);
  self->settings = g_object_ref (settings);
  g_settings_bind (settings, "way", self, "way", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "grade", self, "grade", G_SETTINGS_BIND_DEFAULT);
  return self;
}
