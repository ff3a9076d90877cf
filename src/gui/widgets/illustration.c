#include "gui/widgets/illustration.h"

#include "gui/scene/picture.h"

#define PATH "UDD"

/* The still is from this far into the last move's ending, while things are in the air. */
#define STILL_AT 0.52

struct _BcIllustration
{
  GtkWidget parent_instance;

  BcGame *game;
};

enum
{
  PROP_COMMANDS = 1,
};

G_DEFINE_FINAL_TYPE (BcIllustration, bc_illustration, GTK_TYPE_WIDGET)

static void
bc_illustration_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BcGame *game = BC_ILLUSTRATION (widget)->game;
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  const BcFrame frame = { width, height, { -8, -10, width + 16, height + 10 }, .text_scale = 0.8 };
  BcMotion motion = bc_motion_plan (&(BcPose){ 0 }, game, 1, FALSE);
  const BcMoment moment = { game, &motion,
                            adw_lerp (bc_motion_get_climax_ms (&motion),
                                      bc_motion_get_duration_ms (&motion), STILL_AT) };
  BcPicture picture = { .widget = widget };

  bc_picture_fit (&picture, game->setup.bridge.length, &frame, 0);
  bc_picture_draw (&picture, snapshot, &moment, NULL);
  bc_picture_clear (&picture);
}

static void
bc_illustration_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (const char *command = g_value_get_string (value); *command != '\0'; command++)
    bc_game_apply (BC_ILLUSTRATION (object)->game, (BcEvent){ (BcEventKind) *command });
}

static void
bc_illustration_finalize (GObject *object)
{
  bc_game_unref (BC_ILLUSTRATION (object)->game);

  G_OBJECT_CLASS (bc_illustration_parent_class)->finalize (object);
}

static void
bc_illustration_class_init (BcIllustrationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = bc_illustration_set_property;
  object_class->finalize = bc_illustration_finalize;
  widget_class->snapshot = bc_illustration_snapshot;

  g_object_class_install_property (
      object_class, PROP_COMMANDS,
      g_param_spec_string ("commands", NULL, NULL, "",
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));

  /* The text beside it says the same. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_NONE);
  gtk_widget_class_set_css_name (widget_class, "illustration");
}

static void
bc_illustration_init (BcIllustration *self)
{
  BcSetup setup = bc_setup_for_bridge ((BcBridge){ 0 }, BC_ORIGIN_NUMBERS);

  bc_bridge_from_string (PATH, &setup.bridge);
  self->game = bc_game_new (&setup);

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  bc_palette_follow (GTK_WIDGET (self));
}
