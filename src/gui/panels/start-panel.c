#include "config.h"

#include "gui/panels/start-panel.h"

#include "core/game/days.h"
#include "core/text/code.h"
#include "core/text/input.h"
#include "core/text/report.h"
#include "gui/compat/pair.h"
#include "gui/compat/stack.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/tile.h"
#include "gui/words/descriptions.h"

#include <glib/gi18n.h>

struct _BcStartPanel
{
  BcPanel parent_instance;

  GtkStack *fields; /* for a length, or a code */
  GtkWidget *length_field;
  GtkSpinButton *spin;
  GtkEditable *entry;
  GtkGrid *grades;
  BcTile *today_tile;
  BcTile *journey_tile;

  gboolean is_following; /* the spin button is being set to the plan's length */
  int shown_value;       /* what the spin button last wrote as its text; 0 before that */
};

G_DEFINE_FINAL_TYPE (BcStartPanel, bc_start_panel, BC_TYPE_PANEL)

static BcPlan *
get_plan (BcStartPanel *self)
{
  return bc_session_get_plan (bc_panel_get_session (BC_PANEL (self)));
}

static gboolean
parse_length (BcStartPanel *self, guint *length, GError **error)
{
  return bc_input_parse_length (gtk_editable_get_text (GTK_EDITABLE (self->spin)), -1, length,
                                error);
}

/* Left to itself, a spin button turns 21 into 20 and "abc" into 3 before anyone can object. So bad
 * text keeps the old value... */
static int
on_input (BcStartPanel *self, double *value)
{
  guint length;

  *value = parse_length (self, &length, NULL) ? length : gtk_spin_button_get_value (self->spin);
  return TRUE;
}

/* ...and the text is left alone until the value changes. */
static gboolean
on_output (BcStartPanel *self, GtkSpinButton *spin)
{
  int value = gtk_spin_button_get_value_as_int (spin);
  gboolean unchanged = value == self->shown_value;

  self->shown_value = value;
  return unchanged;
}

/* Bad text leaves the plan's length, and so the bridge in the picture, as it was. */
static gboolean
text_to_length (GBinding *binding, const GValue *text, GValue *length, gpointer self)
{
  guint parsed;

  if (BC_START_PANEL (self)->is_following || !parse_length (self, &parsed, NULL))
    return FALSE;

  g_value_set_uint (length, parsed);
  return TRUE;
}

/* Opens the game that a pasted text invites to, or says why not. */
static void
open_text (BcStartPanel *self, const char *text)
{
  g_autoptr (GError) error = NULL;

  if (bc_plan_set_code (get_plan (self), text, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "start.game", "u", 1);
  else
    bc_panel_show_toast (BC_PANEL (self), error->message);
}

/* A line that has no code is left to the field that has the focus: it may be a length, or a code
 * with a typo to mend. */
static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (BcStartPanel) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  GtkWidget *focus;
  BcSetup setup;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (text != NULL && GTK_IS_TEXT (focus) && strchr (g_strstrip (text), '\n') == NULL
      && !bc_code_parse (text, &setup, NULL))
    g_signal_emit_by_name (focus, "paste-clipboard");
  else
    open_text (self, text != NULL ? text : "");
}

/* A menu or a dialog keeps the key for itself. */
static gboolean
on_paste (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  GtkWidget *focus = gtk_root_get_focus (window);

  if (focus != NULL
      && (!gtk_widget_is_ancestor (focus, content)
          || GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return GDK_EVENT_PROPAGATE;

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 g_object_ref (widget));
  return GDK_EVENT_STOP;
}

/* It works wherever the focus is, and GTK offers it only while the panel is on show. */
static void
add_paste_shortcut (BcStartPanel *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (shortcuts),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>v|<Shift>Insert"),
                        gtk_callback_action_new (on_paste, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

/* Bad text stays, to be mended or typed over. */
static gboolean
take_field (BcStartPanel *self, GError **error)
{
  guint length;

  if (bc_plan_get_source (get_plan (self)) == BC_SOURCE_CODE)
    {
      gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
      return bc_plan_set_code (get_plan (self), gtk_editable_get_text (self->entry), error);
    }

  if (parse_length (self, &length, error))
    return TRUE;

  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_editable_select_region (GTK_EDITABLE (self->spin), 0, -1);
  return FALSE;
}

static void
on_start (BcStartPanel *self)
{
  g_autoptr (GError) error = NULL;

  if (take_field (self, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "start.game", "u", 1);
  else
    bc_panel_show_toast (BC_PANEL (self), error->message);
}

static void
on_start_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_start (BC_START_PANEL (widget));
}

/* The panel still asks for a length while the focus is on a choice, so a digit answers it. */
static gboolean
on_key_pressed (BcStartPanel *self, guint keyval, guint keycode, GdkModifierType state)
{
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (typed < '0' || typed > '9' || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0
      || bc_plan_get_source (get_plan (self)) != BC_SOURCE_NEW)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self->spin));
  gtk_editable_set_text (GTK_EDITABLE (self->spin), (char[]){ (char) typed, '\0' });
  gtk_editable_set_position (GTK_EDITABLE (self->spin), -1);
  return GDK_EVENT_STOP;
}

static void
follow_source (BcStartPanel *self)
{
  gboolean is_code = bc_plan_get_source (get_plan (self)) == BC_SOURCE_CODE;

  if (!is_code)
    gtk_editable_set_text (self->entry, "");

  bc_stack_show (self->fields, is_code ? GTK_WIDGET (self->entry) : self->length_field);
  bc_view_set_default_focus (BC_VIEW (self),
                             is_code ? GTK_WIDGET (self->entry) : GTK_WIDGET (self->spin));
}

static char *
get_question (BcStartPanel *self, BcSource source)
{
  return g_strdup (source == BC_SOURCE_CODE ? _ ("Type a code, or paste a friend’s text.")
                                            : _ ("Enter the length of the bridge."));
}

static gboolean
has_grades (BcStartPanel *self, const char *way_key)
{
  BcWay way;

  return bc_way_from_key (way_key, &way) && bc_way_get_info (way)->has_clues;
}

static char *
get_motto (BcStartPanel *self, const char *way_key, const char *grade_key)
{
  BcGrade grade;
  BcWay way;

  if (has_grades (self, way_key) && bc_grade_from_key (grade_key, &grade))
    return g_strdup (_ (bc_grade_get_info (grade)->motto));

  return bc_way_from_key (way_key, &way) ? g_strdup (_ (bc_way_get_info (way)->motto)) : NULL;
}

static void
add_grades (BcStartPanel *self)
{
  for (BcGrade grade = 0; grade < BC_N_GRADES; grade++)
    {
      GtkWidget *button = gtk_toggle_button_new_with_label (bc_grade_get_name (grade));

      g_object_set (button, "focus-on-click", FALSE, "hexpand", TRUE, NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                        bc_grade_get_info (grade)->key);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "plan.grade");
      gtk_grid_attach (self->grades, button, (int) grade, 0, 1, 1);
    }
}

/* Until the history has been read, the second line is blank but keeps its room. */
static void
show_today (BcStartPanel *self, BcProgress *progress, BcDay today)
{
  const BcRecords *records = bc_progress_get_records (progress);
  BcDayMark mark = bc_days_get_mark (records, today, bc_progress_is_day_begun (progress, today));
  guint streak = bc_records_get_streak (records, today);
  g_autofree char *difficulty = bc_describe_difficulty (today);
  g_autofree char *count = bc_describe_streak (streak);

  if (bc_progress_is_loading (progress))
    bc_tile_set_state (self->today_tile, difficulty, "");
  else if (mark == BC_DAY_MARK_NONE)
    bc_tile_set_state (self->today_tile, difficulty, streak > 0 ? count : _ ("A new puzzle daily"));
  else if (mark == BC_DAY_MARK_BEGUN)
    bc_tile_set_state (self->today_tile, C_ ("a daily puzzle", "Begun"),
                       streak > 0 ? count : difficulty);
  else
    bc_tile_set_state (self->today_tile, _ ("✓ Crossed"), count);
}

static void
show_journey (BcStartPanel *self, BcProgress *progress, guint level)
{
  g_autofree char *next = bc_report_level (level);

  if (bc_progress_is_loading (progress))
    bc_tile_set_state (self->journey_tile, "", NULL);
  else if (level == 1)
    bc_tile_set_state (self->journey_tile, _ ("Cross by thinking."), _ ("Start with level 1!"));
  else if (level > 0)
    bc_tile_set_state (self->journey_tile, next,
                       bc_chapter_get_name (bc_level_get_chapter (level)));
  else if (bc_count_bits (bc_progress_get_records (progress)->levels_done) < BC_N_LEVELS)
    bc_tile_set_state (self->journey_tile, _ ("More stars open more levels"), NULL);
  else
    bc_tile_set_state (self->journey_tile, _ ("✓ All levels done"), NULL);
}

/* The tile that is lit is what the player has next to do. */
static void
follow_progress (BcStartPanel *self, BcProgress *progress)
{
  const BcRecords *records = bc_progress_get_records (progress);
  gboolean is_known = !bc_progress_is_loading (progress);
  BcDay today = bc_day_today ();
  gboolean is_today_next =
      bc_days_is_today_next (records, today, bc_progress_is_day_begun (progress, today));
  guint level = bc_records_get_next_level (records, 0);

  show_today (self, progress, today);
  show_journey (self, progress, level);
  bc_theme_set_class (self->today_tile, "inviting", is_known && is_today_next);
  bc_theme_set_class (self->journey_tile, "inviting", is_known && !is_today_next && level > 0);
}

static void
show_length (BcStartPanel *self)
{
  self->is_following = TRUE;
  self->shown_value = 0;
  gtk_spin_button_set_value (self->spin, bc_plan_get_length (get_plan (self)));
  self->is_following = FALSE;
}

static gboolean
select_length (GtkWidget *spin, GdkFrameClock *clock, gpointer data)
{
  gtk_editable_select_region (GTK_EDITABLE (spin), 0, -1);
  return G_SOURCE_REMOVE;
}

/* Another way may bring its own length. Bad text stays, to be mended. On X11, text that is
 * selected the moment that another selection ends can lose it again, so that waits for a frame. */
static void
follow_way (BcStartPanel *self)
{
  guint length;

  if (!parse_length (self, &length, NULL) || length == bc_plan_get_length (get_plan (self)))
    return;

  show_length (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self->spin), select_length, NULL, NULL);
}

/* Whatever was left in the spin button, the panel opens on a length that works. */
static void
bc_start_panel_map (GtkWidget *widget)
{
  show_length (BC_START_PANEL (widget));
  gtk_editable_select_region (GTK_EDITABLE (BC_START_PANEL (widget)->spin), 0, -1);

  GTK_WIDGET_CLASS (bc_start_panel_parent_class)->map (widget);
}

static void
add_choice (GSimpleActionGroup *choices, BcPlan *plan, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (property, plan, property);

  g_action_map_add_action (G_ACTION_MAP (choices), G_ACTION (action));
}

static void
bc_start_panel_constructed (GObject *object)
{
  g_autoptr (GSimpleActionGroup) choices = g_simple_action_group_new ();
  BcProgress *progress;
  BcPlan *plan;
  BcStartPanel *self = BC_START_PANEL (object);

  G_OBJECT_CLASS (bc_start_panel_parent_class)->constructed (object);

  plan = get_plan (self);
  add_choice (choices, plan, "way");
  add_choice (choices, plan, "grade");
  gtk_widget_insert_action_group (GTK_WIDGET (self), "plan", G_ACTION_GROUP (choices));

  g_object_bind_property_full (self->spin, "text", plan, "length", G_BINDING_DEFAULT,
                               text_to_length, NULL, self, NULL);
  g_signal_connect_object (plan, "notify::way", G_CALLBACK (follow_way), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (plan, "notify::source", G_CALLBACK (follow_source), self,
                           G_CONNECT_SWAPPED);
  follow_source (self);

  progress = bc_session_get_progress (bc_panel_get_session (BC_PANEL (self)));
  g_signal_connect_object (progress, "changed", G_CALLBACK (follow_progress), self,
                           G_CONNECT_SWAPPED);
  follow_progress (self, progress);
}

static void
bc_start_panel_class_init (BcStartPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_start_panel_constructed;
  widget_class->map = bc_start_panel_map;

  g_type_ensure (BC_TYPE_PAIR);
  g_type_ensure (BC_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/start-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, fields);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, length_field);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, spin);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, grades);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, today_tile);
  gtk_widget_class_bind_template_child (widget_class, BcStartPanel, journey_tile);
  gtk_widget_class_bind_template_callback (widget_class, has_grades);
  gtk_widget_class_bind_template_callback (widget_class, get_question);
  gtk_widget_class_bind_template_callback (widget_class, get_motto);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_install_action (widget_class, "panel.start", NULL, on_start_action);
}

static void
bc_start_panel_init (BcStartPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_grades (self);
  add_paste_shortcut (self);

  g_signal_connect_swapped (self->spin, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->spin, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->spin)), "activate",
                            G_CALLBACK (on_start), self);
}
