#include "gui/keyboard.h"

#include "core/input.h"
#include "gui/compat.h"
#include "gui/toaster.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* What a key that is not one of the commands reads as. */
#define OTHER_LETTER '?'
#define NO_LETTER '\0'

typedef struct
{
  GtkWindow *window;
  GtkWidget *stage;
  BcSession *session;
  BcReflex *reflex;
} Keyboard;

/* Where each command lies on a QWERTY keyboard, as X11 and Wayland both number the keys. */
static const struct
{
  BcCommand command;
  guint keyval;
  guint keycode;
} letters[] = {
  { BC_COMMAND_UP, GDK_KEY_u, 30 },
  { BC_COMMAND_DOWN, GDK_KEY_d, 40 },
  { BC_COMMAND_RETRY, GDK_KEY_r, 27 },
  { BC_COMMAND_QUIT, GDK_KEY_q, 24 },
};

static gboolean
layout_has (GdkEvent *event, guint keyval)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (gdk_event_get_display (event), keyval, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == (int) gdk_key_event_get_layout (event))
      return TRUE;

  return FALSE;
}

/* A layout with Latin letters keeps its own places for them; any other gets QWERTY's. */
static char
read_letter (GdkEvent *event)
{
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));

  for (gsize i = 0; i < G_N_ELEMENTS (letters); i++)
    if (keyval == letters[i].keyval
        || (gdk_key_event_get_keycode (event) == letters[i].keycode
            && !layout_has (event, letters[i].keyval)))
      return (char) letters[i].command;

  return g_unichar_isalpha (gdk_keyval_to_unicode (keyval)) ? OTHER_LETTER : NO_LETTER;
}

static char
read_key (GdkEvent *event, BcPhase phase)
{
  switch (gdk_key_event_get_keyval (event))
    {
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return BC_COMMAND_UP;
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return BC_COMMAND_DOWN;
    case GDK_KEY_Escape:
      return phase == BC_PHASE_FALLEN ? BC_COMMAND_RETRY : NO_LETTER;
    default:
      return read_letter (event);
    }
}

static gboolean
play (Keyboard *self, GdkEvent *event)
{
  BcPhase phase = bc_session_get_game (self->session)->phase;
  char key = read_key (event, phase);
  g_autoptr (GError) error = NULL;

  if (key == NO_LETTER)
    return GDK_EVENT_PROPAGATE;
  if (bc_reflex_key_is_repeat (self->reflex))
    return GDK_EVENT_STOP;

  /* Moves typed past a fall are no mistake; the rules drop them quietly. */
  if (key == BC_COMMAND_UP || key == BC_COMMAND_DOWN
      || (phase == BC_PHASE_FALLEN && key != OTHER_LETTER))
    {
      bc_session_send (self->session, (BcCommand) key);
      return GDK_EVENT_STOP;
    }

  bc_input_refuse_key (phase, &error);
  bc_toaster_post (self->stage, error->message);
  return GDK_EVENT_STOP;
}

static gboolean
press_focused (Keyboard *self, GtkWidget *focus)
{
  /* GTK would animate the press first, and lose any key typed in that time. */
  if (GTK_IS_BUTTON (focus) && !GTK_IS_TOGGLE_BUTTON (focus))
    g_signal_emit_by_name (focus, "clicked");
  else if (bc_session_is_playing (self->session) && !GTK_IS_BUTTON (focus))
    bc_session_send (self->session, BC_COMMAND_RETRY); /* the fall dialog's default */
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
                Keyboard *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean enter =
      keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
  gboolean presses = enter || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;

  if ((presses || keyval == GDK_KEY_Escape) && bc_reflex_key_is_repeat (self->reflex))
    return GDK_EVENT_STOP;

  if ((state & SHORTCUT_MODIFIERS) != 0 || !gtk_widget_get_mapped (self->stage)
      || bc_compat_has_dialog (self->window)
      || (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return GDK_EVENT_PROPAGATE;

  /* In Hangul mode, ibus-hangul takes Enter and never gives it back to a GTK 4 entry. */
  if (enter && GTK_IS_TEXT (focus))
    {
      g_signal_emit_by_name (focus, "activate");
      return GDK_EVENT_STOP;
    }

  if (presses && !GTK_IS_TEXT (focus))
    return bc_reflex_key_is_echo (self->reflex) || press_focused (self, focus);

  return bc_session_is_playing (self->session) && play (self, event);
}

void
bc_keyboard_attach (GtkWindow *window, GtkWidget *stage, BcSession *session, BcReflex *reflex)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keyboard *self = g_new (Keyboard, 1);

  *self = (Keyboard){ window, stage, session, reflex };
  g_object_set_data_full (G_OBJECT (controller), "keyboard", self, g_free);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
