#include "gui/widgets/view.h"

#include "gui/compat/mnemonics.h"
#include "gui/compat/word-wrap.h"

typedef struct
{
  GtkWidget *default_focus; /* weak */
  int covered;
} BcViewPrivate;

enum
{
  PROP_DEFAULT_FOCUS = 1,
  PROP_COVERED,
  N_PROPS,
};

static GParamSpec *props[N_PROPS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BcView, bc_view, GTK_TYPE_WIDGET)

GtkWidget *
bc_view_get_default_focus (BcView *self)
{
  BcViewPrivate *priv = bc_view_get_instance_private (self);

  g_return_val_if_fail (BC_IS_VIEW (self), NULL);

  return priv->default_focus;
}

void
bc_view_set_default_focus (BcView *self, GtkWidget *widget)
{
  BcViewPrivate *priv = bc_view_get_instance_private (self);

  g_return_if_fail (BC_IS_VIEW (self));

  if (g_set_weak_pointer (&priv->default_focus, widget))
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_DEFAULT_FOCUS]);
}

GtkWidget *
bc_view_find (GtkStack *stack, GType type)
{
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (stack));

  while (view != NULL && G_OBJECT_TYPE (view) != type)
    view = gtk_widget_get_next_sibling (view);

  return view;
}

int
bc_view_get_covered (BcView *self)
{
  BcViewPrivate *priv = bc_view_get_instance_private (self);

  g_return_val_if_fail (BC_IS_VIEW (self), 0);

  return priv->covered;
}

static void
bc_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  BcViewPrivate *priv = bc_view_get_instance_private (BC_VIEW (object));

  switch (id)
    {
    case PROP_DEFAULT_FOCUS:
      g_value_set_object (value, priv->default_focus);
      break;
    case PROP_COVERED:
      g_value_set_int (value, priv->covered);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcViewPrivate *priv = bc_view_get_instance_private (BC_VIEW (object));

  switch (id)
    {
    case PROP_DEFAULT_FOCUS:
      bc_view_set_default_focus (BC_VIEW (object), g_value_get_object (value));
      break;
    case PROP_COVERED:
      priv->covered = g_value_get_int (value);
      gtk_widget_queue_allocate (GTK_WIDGET (object));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
bc_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (bc_view_parent_class)->constructed (object);
  bc_word_wrap_apply (GTK_WIDGET (object));
  bc_mnemonics_mend_names (GTK_WIDGET (object));
}

static void
bc_view_dispose (GObject *object)
{
  BcViewPrivate *priv = bc_view_get_instance_private (BC_VIEW (object));
  GtkWidget *child;

  g_clear_weak_pointer (&priv->default_focus);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (bc_view_parent_class)->dispose (object);
}

static void
bc_view_class_init (BcViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = bc_view_get_property;
  object_class->set_property = bc_view_set_property;
  object_class->constructed = bc_view_constructed;
  object_class->dispose = bc_view_dispose;

  props[PROP_DEFAULT_FOCUS] =
      g_param_spec_object ("default-focus", NULL, NULL, GTK_TYPE_WIDGET,
                           G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  props[PROP_COVERED] = g_param_spec_int ("covered", NULL, NULL, 0, G_MAXINT, 0,
                                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
bc_view_init (BcView *self)
{
}
