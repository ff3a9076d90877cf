#include "gui/panels/panel.h"

#include "gui/desktop/theme.h"

#define LARGE_TEXT_SCALE 1.5

typedef struct
{
  BcSession *session;
  int max_width;
} BcPanelPrivate;

enum
{
  PROP_SESSION = 1,
  PROP_MAX_WIDTH,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BcPanel, bc_panel, BC_TYPE_VIEW)

BcSession *
bc_panel_get_session (BcPanel *self)
{
  BcPanelPrivate *priv = bc_panel_get_instance_private (self);

  g_return_val_if_fail (BC_IS_PANEL (self), NULL);

  return priv->session;
}

void
bc_panel_show_toast (BcPanel *self, const char *text)
{
  g_return_if_fail (BC_IS_PANEL (self));

  gtk_widget_activate_action (GTK_WIDGET (self), "toast.show", "s", text);
}

gboolean
bc_panel_has_text (BcPanel *self, const char *text)
{
  return text != NULL && *text != '\0';
}

static void
bc_panel_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (bc_panel_parent_class)->css_changed (widget, change);

  bc_theme_set_class (widget, "large-text", bc_theme_get_text_scale (widget) >= LARGE_TEXT_SCALE);
}

static int
get_card_width (GtkWidget *panel, int room)
{
  BcPanelPrivate *priv = bc_panel_get_instance_private (BC_PANEL (panel));
  int minimum;

  gtk_widget_measure (gtk_widget_get_first_child (panel), GTK_ORIENTATION_HORIZONTAL, -1, &minimum,
                      NULL, NULL, NULL);
  return MAX (minimum, MIN (room, (int) (priv->max_width * bc_theme_get_text_scale (panel))));
}

static GtkSizeRequestMode
bc_panel_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Unlike AdwClamp, this never looks for the width that suits a height. A viewport asks for that on
 * every layout, and GTK finds it by wrapping each label dozens of times. */
static void
bc_panel_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                  int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                        get_card_width (widget, for_size < 0 ? G_MAXINT : for_size), minimum,
                        natural, NULL, NULL);
  else
    {
      *minimum = get_card_width (widget, 0);
      *natural = get_card_width (widget, G_MAXINT);
    }
}

/* The card is put at the top by hand: with valign, GTK would seek the width that suits a height. */
static void
bc_panel_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int card = get_card_width (widget, width);
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GtkAllocation){ (width - card) / 2, 0, card, MIN (height, natural) },
                            -1);
}

static void
bc_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcPanelPrivate *priv = bc_panel_get_instance_private (BC_PANEL (object));

  switch (id)
    {
    case PROP_SESSION:
      g_value_set_object (value, priv->session);
      break;
    case PROP_MAX_WIDTH:
      g_value_set_int (value, priv->max_width);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcPanelPrivate *priv = bc_panel_get_instance_private (BC_PANEL (object));

  switch (id)
    {
    case PROP_SESSION:
      priv->session = g_value_dup_object (value);
      break;
    case PROP_MAX_WIDTH:
      priv->max_width = g_value_get_int (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

/* The card and its content have the margins, rather than the panel, and nothing has padding. Newer
 * GTKs get both of those wrong when they tell a screen magnifier where things are. */
static void
bc_panel_constructed (GObject *object)
{
  GtkWidget *panel = GTK_WIDGET (object);
  g_autoptr (GtkWidget) content = g_object_ref (gtk_widget_get_first_child (panel));

  gtk_widget_unparent (content);
  gtk_widget_set_parent (g_object_new (ADW_TYPE_BIN, "css-name", "card", "child", content, NULL),
                         panel);

  G_OBJECT_CLASS (bc_panel_parent_class)->constructed (object);
}

static void
bc_panel_finalize (GObject *object)
{
  BcPanelPrivate *priv = bc_panel_get_instance_private (BC_PANEL (object));

  g_clear_object (&priv->session);

  G_OBJECT_CLASS (bc_panel_parent_class)->finalize (object);
}

static void
bc_panel_class_init (BcPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = bc_panel_get_property;
  object_class->set_property = bc_panel_set_property;
  object_class->constructed = bc_panel_constructed;
  object_class->finalize = bc_panel_finalize;
  widget_class->css_changed = bc_panel_css_changed;
  widget_class->get_request_mode = bc_panel_get_request_mode;
  widget_class->measure = bc_panel_measure;
  widget_class->size_allocate = bc_panel_size_allocate;

  props[PROP_SESSION] =
      g_param_spec_object ("session", NULL, NULL, BC_TYPE_SESSION, flags | G_PARAM_CONSTRUCT_ONLY);
  props[PROP_MAX_WIDTH] = g_param_spec_int ("max-width", NULL, NULL, 0, G_MAXINT16, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_css_name (widget_class, "panel");
}

static void
bc_panel_init (BcPanel *self)
{
}
