#include "config.h"

#include "core/code.h"
#include "core/report.h"
#include "gui/narration.h"
#include "gui/toaster.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcResultView
{
  BcView parent_instance;

  GtkLabel *outcome;
  GtkLabel *attempts;
  GtkLabel *time;
  GtkLabel *guesses;
  GtkLabel *slips;
  GtkLabel *luck;
  GtkLabel *honour;
  GtkLabel *code;
  GtkWidget *new_game_button;
};

G_DEFINE_FINAL_TYPE (BcResultView, bc_result_view, BC_TYPE_VIEW)

static void
copy (BcResultView *self, char *(*report) (const BcGame *game), const char *message)
{
  const BcGame *game = bc_session_get_game (bc_view_get_session (self));
  g_autofree char *text = game != NULL ? report (game) : NULL;

  /* A screen reader's press arrives late, perhaps after the game has gone. */
  if (text == NULL)
    return;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  bc_toaster_post (GTK_WIDGET (self), message);
}

static void
on_share (BcResultView *self)
{
  copy (self, bc_report_share, _ ("Copied. Paste it to a friend; it does not show the path."));
}

static void
on_copy_map (BcResultView *self)
{
  copy (self, bc_report_result, _ ("Copied the result and its map."));
}

static void
bc_result_view_refresh (BcView *view, BcSession *session)
{
  BcResultView *self = BC_RESULT_VIEW (view);
  const BcGame *game = bc_session_get_game (session);
  g_autofree char *duration = bc_report_duration (game->time_ms);
  g_autofree char *code = bc_code_from_bridge (game->setup.bridge);

  bc_label_take (self->outcome, g_strdup (bc_report_outcome (game)));
  bc_label_take (self->attempts, bc_report_attempts (game));
  bc_label_take (self->time, g_strdup_printf (_ ("Time played: %s"), duration));
  bc_label_take (self->guesses, bc_report_guesses (game));
  bc_label_take (self->slips, bc_report_slips (game));
  bc_label_take (self->luck, bc_report_luck (game));
  bc_label_take (self->code, g_strdup_printf (_ ("Code: %s"), code));

  /* Pass and play has a winner, and no records. */
  bc_label_take (self->honour, bc_session_has_set_record (session) ? g_strdup (_ ("New record"))
                                                                   : bc_narrate_turn (game));
}

static GtkWidget *
bc_result_view_get_home (BcView *view)
{
  return BC_RESULT_VIEW (view)->new_game_button;
}

static void
bc_result_view_class_init (BcResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BC_VIEW_CLASS (klass)->refresh = bc_result_view_refresh;
  BC_VIEW_CLASS (klass)->get_home = bc_result_view_get_home;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/views/result-view.ui");
  gtk_widget_class_bind_template_child (widget_class, BcResultView, outcome);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, attempts);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, time);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, guesses);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, slips);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, luck);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, honour);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, code);
  gtk_widget_class_bind_template_child (widget_class, BcResultView, new_game_button);
  gtk_widget_class_bind_template_callback (widget_class, on_share);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_map);
}

static void
bc_result_view_init (BcResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
