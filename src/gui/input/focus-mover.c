#include "gui/input/focus-mover.h"

#include "gui/compat/speech.h"

/* A screen reader cannot hear a program until a moment after its window opens. */
#define DEAF_MS 700

struct _BcFocusMover
{
  GObject parent_instance;

  GtkWindow *window;
  BcAnnouncer *announcer;
  GtkWidget *next; /* weak */
  guint deaf_timeout;
  guint idle;
};

G_DEFINE_FINAL_TYPE (BcFocusMover, bc_focus_mover, G_TYPE_OBJECT)

static gboolean
give_out (gpointer data)
{
  BcFocusMover *self = data;
  GtkWidget *next = self->next;
  g_autofree char *news = bc_announcer_take_news (self->announcer, next != NULL);

  self->idle = 0;
  g_clear_weak_pointer (&self->next);
  bc_speech_focus_and_say (self->window, next, news);
  return G_SOURCE_REMOVE;
}

/* The priority is above that of input, so the next key finds the focus in its new place. */
static void
give_out_soon (BcFocusMover *self)
{
  if (self->idle == 0)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH, give_out, self, NULL);
}

void
bc_focus_mover_move (BcFocusMover *self, GtkWidget *widget)
{
  g_return_if_fail (BC_IS_FOCUS_MOVER (self));

  g_set_weak_pointer (&self->next, widget);
  give_out_soon (self);
}

/* The screen reader may have missed the first focus, so that is given again. */
static gboolean
introduce (gpointer data)
{
  BcFocusMover *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (bc_speech_is_joining ())
    return G_SOURCE_CONTINUE;

  self->deaf_timeout = 0;
  if (!bc_announcer_is_heard (self->announcer) && bc_speech_may_miss_first_focus () && focus != NULL
      && gtk_widget_get_native (focus) == GTK_NATIVE (self->window))
    {
      gtk_window_set_focus (self->window, NULL);
      bc_focus_mover_move (self, focus);
    }

  bc_announcer_begin (self->announcer);
  return G_SOURCE_REMOVE;
}

static void
on_window_mapped (BcFocusMover *self)
{
  if (!bc_announcer_is_heard (self->announcer) && self->deaf_timeout == 0)
    self->deaf_timeout = g_timeout_add (DEAF_MS, introduce, self);
}

static void
bc_focus_mover_finalize (GObject *object)
{
  BcFocusMover *self = BC_FOCUS_MOVER (object);

  g_clear_handle_id (&self->deaf_timeout, g_source_remove);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_clear_weak_pointer (&self->next);

  G_OBJECT_CLASS (bc_focus_mover_parent_class)->finalize (object);
}

static void
bc_focus_mover_class_init (BcFocusMoverClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bc_focus_mover_finalize;
}

static void
bc_focus_mover_init (BcFocusMover *self)
{
}

BcFocusMover *
bc_focus_mover_new (GtkWindow *window, BcAnnouncer *announcer)
{
  BcFocusMover *self = g_object_new (BC_TYPE_FOCUS_MOVER, NULL);

  self->window = window;
  self->announcer = announcer;
  g_signal_connect_object (announcer, "news", G_CALLBACK (give_out_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "map", G_CALLBACK (on_window_mapped), self, G_CONNECT_SWAPPED);
  return self;
}
