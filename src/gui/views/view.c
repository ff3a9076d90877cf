#include "gui/views/view.h"

typedef struct
{
  BcSession *session; /* the window's, which outlives its views */
} BcViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (BcView, bc_view, ADW_TYPE_BIN)

static void
bc_view_class_init (BcViewClass *klass)
{
}

static void
bc_view_init (BcView *self)
{
}

GtkWidget *
bc_view_new (GType type, BcSession *session)
{
  BcView *self = g_object_new (type, NULL);
  BcViewPrivate *priv = bc_view_get_instance_private (self);

  priv->session = session;
  bc_label_keep_words (GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

BcSession *
bc_view_get_session (gpointer view)
{
  BcViewPrivate *priv = bc_view_get_instance_private (BC_VIEW (view));

  return priv->session;
}

void
bc_view_refresh (BcView *self)
{
  if (BC_VIEW_GET_CLASS (self)->refresh != NULL)
    BC_VIEW_GET_CLASS (self)->refresh (self, bc_view_get_session (self));
}

GtkWidget *
bc_view_get_home (BcView *self)
{
  return BC_VIEW_GET_CLASS (self)->get_home (self);
}
