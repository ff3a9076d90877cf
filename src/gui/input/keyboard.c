#include "gui/input/keyboard.h"

#include "core/text/input.h"
#include "gui/compat/layout.h"
#include "gui/deck/joint-widget.h"

#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

struct _BcKeyboard
{
  GtkWindow *window;
  BcSession *session;
  BcPlayback *playback;
  BcInputGuard *guard;
  BcDeck *deck;
  gboolean enabled;
  gboolean composing; /* an input method has text in the focused entry that is not final yet */
};

typedef struct
{
  const char *action;
  BcEventKind command;
  guint letter;
  guint arrow;
  guint keypad_arrow;
} Binding;

static const Binding bindings[] = {
  { "win.up", BC_EVENT_UP, GDK_KEY_u, GDK_KEY_Up, GDK_KEY_KP_Up },
  { "win.down", BC_EVENT_DOWN, GDK_KEY_d, GDK_KEY_Down, GDK_KEY_KP_Down },
  { "win.retry", BC_EVENT_RETRY, GDK_KEY_r },
  { "win.quit", BC_EVENT_QUIT, GDK_KEY_q },
};

/* A layout with Latin letters keeps its own places for them; any other gets QWERTY's. */
static const Binding *
find_binding (GdkEvent *event, gboolean with_arrows)
{
  guint keyval = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  guint missing_letter = bc_layout_get_missing_letter (event);

  for (const Binding *binding = bindings; binding < bindings + G_N_ELEMENTS (bindings); binding++)
    if (keyval == binding->letter
        || (with_arrows && keyval != 0
            && (keyval == binding->arrow || keyval == binding->keypad_arrow))
        || missing_letter == binding->letter)
      return binding;

  return NULL;
}

/* Scripts such as Myanmar and Devanagari write their vowels as marks. */
static gboolean
is_letter (guint keyval)
{
  gunichar c = gdk_keyval_to_unicode (keyval);

  return g_unichar_isalpha (c) || g_unichar_ismark (c);
}

/* On a pane, a joint or a clue, the arrows look along the bridge. */
static gboolean
is_on_deck (GtkWidget *focus)
{
  return focus != NULL && BC_IS_DECK (gtk_widget_get_parent (focus));
}

static gboolean
is_in_menu (GtkWidget *focus)
{
  return focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

static void
refuse (BcKeyboard *self)
{
  g_autoptr (GError) error = NULL;

  bc_input_refuse_key (bc_session_get_game (self->session)->phase, &error);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "toast.show", "s", error->message);
}

static gboolean
is_puzzle (BcKeyboard *self)
{
  return bc_session_is_playing (self->session)
         && bc_game_has_pencil (bc_session_get_game (self->session));
}

/* In a puzzle, no arrow steps or runs: the first leads onto the panes. Elsewhere the right arrow
 * runs the known stretch, when there is one. */
static gboolean
take_arrow (BcKeyboard *self, guint keyval)
{
  guint arrow = keyval >= GDK_KEY_KP_Left && keyval <= GDK_KEY_KP_Down
                    ? keyval - GDK_KEY_KP_Left + GDK_KEY_Left
                    : keyval;

  if (arrow < GDK_KEY_Left || arrow > GDK_KEY_Down
      || !bc_session_can_apply (self->session, BC_EVENT_UP))
    return GDK_EVENT_PROPAGATE;

  if (!is_puzzle (self))
    return arrow == GDK_KEY_Right
           && g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "run")
           && gtk_widget_activate_action (GTK_WIDGET (self->window), "win.run", NULL);

  gtk_window_set_focus_visible (self->window, TRUE);
  bc_deck_focus_pane (self->deck, arrow == GDK_KEY_Down ? BC_PANE_LOWER : BC_PANE_UPPER);
  return GDK_EVENT_STOP;
}

static gboolean
play (BcKeyboard *self, GdkEvent *event, GtkWidget *focus)
{
  const Binding *binding = find_binding (event, !is_on_deck (focus));

  if (binding == NULL && !is_letter (gdk_key_event_get_keyval (event)))
    return GDK_EVENT_PROPAGATE;
  if (bc_input_guard_key_is_repeat (self->guard))
    return GDK_EVENT_STOP;

  /* GTK shows the focus ring only for keys that move the focus. */
  gtk_window_set_focus_visible (self->window, TRUE);

  if (binding != NULL && bc_event_is_step (binding->command) && is_puzzle (self)
      && bc_deck_type_mark (self->deck,
                            binding->command == BC_EVENT_UP ? BC_PANE_UPPER : BC_PANE_LOWER))
    return GDK_EVENT_STOP;

  if (binding != NULL && bc_session_can_apply (self->session, binding->command))
    gtk_widget_activate_action (GTK_WIDGET (self->window), binding->action, NULL);
  else if (binding == NULL || binding->arrow == 0) /* a move typed past a fall is no mistake */
    refuse (self);

  return GDK_EVENT_STOP;
}

/* Retry is the fall dialog's default, and what Escape chooses. */
static gboolean
retry (BcKeyboard *self)
{
  return bc_session_can_apply (self->session, BC_EVENT_RETRY)
         && gtk_widget_activate_action (GTK_WIDGET (self->window), "win.retry", NULL);
}

static gboolean
press (BcKeyboard *self, GtkWidget *focus, gboolean enter)
{
  if (!GTK_IS_BUTTON (focus))
    return retry (self);
  if (GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    return GDK_EVENT_PROPAGATE;

  /* On a choice that is made already, Enter goes ahead with it. */
  if (enter && GTK_IS_TOGGLE_BUTTON (focus)
      && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (focus)))
    return gtk_widget_activate_action (focus, "panel.start", NULL);

  /* GTK would animate the press first, and lose any key typed in that time. */
  g_signal_emit_by_name (focus, "clicked");
  return GDK_EVENT_STOP;
}

/* In Hangul mode, ibus-hangul takes Enter and never gives it back to a GTK 4 entry. So the input
 * method gets Enter only while it has text to finish. */
static gboolean
enter_text (BcKeyboard *self, GtkWidget *text)
{
  if (self->composing)
    return GDK_EVENT_PROPAGATE;

  g_signal_emit_by_name (text, "activate");
  return GDK_EVENT_STOP;
}

/* The panel has its new controls, and the focus, before the picture shows them. Alt is for their
 * mnemonics. */
static gboolean
reaches_unseen_control (BcKeyboard *self, GtkWidget *focus, gboolean presses, GdkModifierType state)
{
  return bc_playback_hides_ending (self->playback) && !is_in_menu (focus)
         && (presses || (state & GDK_ALT_MASK) != 0);
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
                BcKeyboard *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean enter =
      keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
  gboolean presses = enter || keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;

  if ((presses || keyval == GDK_KEY_Escape) && bc_input_guard_key_is_repeat (self->guard))
    return GDK_EVENT_STOP;

  if (self->enabled && reaches_unseen_control (self, focus, presses, state))
    return GDK_EVENT_STOP;

  if (!self->enabled || (state & SHORTCUT_MODIFIERS) != 0 || is_in_menu (focus))
    return GDK_EVENT_PROPAGATE;

  if ((presses || keyval == GDK_KEY_Escape) && bc_input_guard_key_is_double (self->guard))
    return GDK_EVENT_STOP;

  if (GTK_IS_TEXT (focus))
    return enter && enter_text (self, focus);
  if (presses && is_puzzle (self)
      && (BC_IS_JOINT_WIDGET (focus) || (!enter && (is_on_deck (focus) || BC_IS_DECK (focus)))))
    return GDK_EVENT_PROPAGATE; /* to pencil a mark, even after a fall */
  if (presses)
    return press (self, focus, enter);
  if (keyval == GDK_KEY_Escape)
    return retry (self)
           || (is_puzzle (self) && is_on_deck (focus)
               && gtk_widget_grab_focus (GTK_WIDGET (self->deck)));

  if (!is_on_deck (focus) && take_arrow (self, keyval))
    return GDK_EVENT_STOP;

  return bc_session_is_playing (self->session)
         && play (self, gtk_event_controller_get_current_event (controller), focus);
}

static void
on_preedit_changed (GtkText *text, const char *preedit, BcKeyboard *self)
{
  self->composing = *preedit != '\0';
}

static void
on_focus_changed (GtkWindow *window, GParamSpec *pspec, BcKeyboard *self)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  self->composing = FALSE;
  if (GTK_IS_TEXT (focus))
    {
      g_signal_handlers_disconnect_by_func (focus, on_preedit_changed, self);
      g_signal_connect (focus, "preedit-changed", G_CALLBACK (on_preedit_changed), self);
    }
}

BcKeyboard *
bc_keyboard_attach (GtkWindow *window, BcSession *session, BcPlayback *playback,
                    BcInputGuard *guard, BcDeck *deck)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  BcKeyboard *self = g_new (BcKeyboard, 1);

  *self = (BcKeyboard){ window, session, playback, guard, deck };
  g_object_set_data_full (G_OBJECT (window), "keyboard", self, g_free);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), self);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return self;
}

void
bc_keyboard_set_enabled (BcKeyboard *self, gboolean enabled)
{
  self->enabled = enabled;
}
