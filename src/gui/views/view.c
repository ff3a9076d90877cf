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

void
bc_stack_show (GtkStack *stack, GtkWidget *child)
{
  /* The stack would hand the focus to the child's first control, only for the window to move it. */
  if (child != gtk_stack_get_visible_child (stack)
      && gtk_widget_get_focus_child (GTK_WIDGET (stack)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (stack)), NULL);

  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (stack)); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    gtk_accessible_update_state (GTK_ACCESSIBLE (each), GTK_ACCESSIBLE_STATE_HIDDEN, each != child,
                                 -1);

  /* On GTK 4.8, a page with no title is read out as "GtkStackPage". */
  gtk_stack_page_set_title (gtk_stack_get_page (stack, child), "");
  gtk_stack_set_visible_child (stack, child);
}
