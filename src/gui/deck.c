#include "gui/deck.h"

struct _BcDeck
{
  GtkWidget parent_instance;

  GtkWidget *shown;
  gboolean keeps_room;
};

G_DEFINE_FINAL_TYPE (BcDeck, bc_deck, GTK_TYPE_WIDGET)

void
bc_deck_keep_room (BcDeck *self)
{
  self->keeps_room = TRUE;
}

void
bc_deck_show (BcDeck *self, GtkWidget *child)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (child == self->shown)
    return;

  self->shown = child;
  if (gtk_widget_get_parent (child) == NULL)
    gtk_widget_set_parent (child, widget);
  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);

  for (GtkWidget *each = gtk_widget_get_first_child (widget); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    {
      gtk_widget_set_visible (each, each == child || self->keeps_room);
      gtk_widget_set_child_visible (each, each == child);
      gtk_accessible_update_state (GTK_ACCESSIBLE (each), GTK_ACCESSIBLE_STATE_HIDDEN,
                                   each != child, -1);
    }

  gtk_widget_queue_resize (widget);
}

GtkWidget *
bc_deck_get_shown (BcDeck *self)
{
  return self->shown;
}

GtkWidget *
bc_deck_find (BcDeck *self, GType type)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self));

  while (child != NULL && G_OBJECT_TYPE (child) != type)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static void
bc_deck_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (bc_deck_parent_class)->dispose (object);
}

static void
bc_deck_class_init (BcDeckClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bc_deck_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
}

static void
bc_deck_init (BcDeck *self)
{
}
