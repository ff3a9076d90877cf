#include "config.h"

#include "gui/panels/result-panel.h"

#include "core/text/code.h"
#include "core/text/report.h"
#include "core/text/share-text.h"
#include "gui/compat/pair.h"
#include "gui/widgets/captioned-button.h"
#include "gui/widgets/glyph.h"
#include "gui/widgets/stat.h"
#include "gui/words/descriptions.h"
#include "gui/words/result.h"

#include <glib/gi18n.h>

struct _BcResultPanel
{
  BcPanel parent_instance;

  GtkBox *pills;
  GtkWidget *next_button;
  GtkWidget *play_again_button;
  GtkWidget *share_button;
  GtkWidget *same_button;
};

G_DEFINE_FINAL_TYPE (BcResultPanel, bc_result_panel, BC_TYPE_PANEL)

static char *
describe_outcome (const BcGame *game)
{
  return g_strdup (bc_report_outcome (game));
}

static char *
describe_time (const BcGame *game)
{
  g_autofree char *duration = bc_report_duration (game->time_ms);

  /* Translators: %s is minutes and seconds, such as 0:41. */
  return g_strdup_printf (_ ("Time played: %s"), duration);
}

static char *
describe_code (const BcGame *game)
{
  g_autofree char *code = bc_code_from_bridge (game->setup.bridge);

  return g_strdup_printf (_ ("Code: %s"), code);
}

BC_DEFINE_GAME_TEXT (get_outcome, describe_outcome)
BC_DEFINE_GAME_TEXT (get_attempts, bc_report_attempts)
BC_DEFINE_GAME_TEXT (get_time, describe_time)
BC_DEFINE_GAME_TEXT (get_first_count, bc_result_describe_first_count)
BC_DEFINE_GAME_TEXT (get_second_count, bc_result_describe_second_count)
BC_DEFINE_GAME_TEXT (get_luck, bc_report_luck)
BC_DEFINE_GAME_TEXT (get_code, describe_code)
BC_DEFINE_GAME_TEXT (get_daily, bc_describe_daily)
BC_DEFINE_GAME_TEXT (get_play_again, bc_result_describe_play_again)

static char *
get_sequel (BcPanel *self, const BcGame *game, guint first_undone)
{
  return game != NULL ? bc_result_describe_sequel (game, first_undone > BC_N_LEVELS) : NULL;
}

static char *
get_headline (BcPanel *self, const BcGame *game, gboolean is_replay)
{
  return game != NULL ? bc_result_describe_headline (game, is_replay) : NULL;
}

static char *
get_standing (BcPanel *self, const BcGame *game, gboolean is_replay)
{
  return game != NULL ? bc_result_describe_standing (game, is_replay) : NULL;
}

static char *
get_advantage (BcPanel *self, const BcGame *game, gboolean is_replay)
{
  return game != NULL ? bc_result_describe_advantage (bc_game_get_score (game, is_replay)) : NULL;
}

static char *
get_outlook (BcPanel *self, const BcGame *game, BcDay today, guint streak)
{
  g_autofree char *difficulty = bc_describe_difficulty (today + 1);

  if (game == NULL || game->setup.origin != BC_ORIGIN_PUZZLE)
    return NULL;
  if (MAX (game->begun, game->ended.day) < game->setup.daily)
    return g_strdup (_ ("Played before its day.\nCross it on the day to keep the streak."));

  /* Translators: %s is such as "Hard · 14 steps". */
  return g_strdup_printf (_ ("Streak: %u\nTomorrow: %s"), streak, difficulty);
}

static gboolean
is_puzzle (BcPanel *self, const BcGame *game)
{
  return game != NULL && bc_game_has_pencil (game);
}

static gboolean
is_done_level (const BcGame *game)
{
  return game != NULL && game->phase == BC_PHASE_WON && game->setup.level > 0;
}

static gboolean
earns_star (BcPanel *self, const BcGame *game)
{
  return is_done_level (game) && bc_game_get_merit (game) == BC_MERIT_FLAWLESS;
}

static gboolean
misses_star (BcPanel *self, const BcGame *game)
{
  return is_done_level (game) && !earns_star (self, game);
}

/* A player who has only guessed alone may not know that there is more. */
static gboolean
invites (BcPanel *self, const BcGame *game, guint first_undone)
{
  return game != NULL && first_undone == 1 && game->setup.players == 1
         && !bc_way_gives_path (game->setup.way);
}

static void
suggest (GtkWidget *button, gboolean is_suggested)
{
  (is_suggested ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (button,
                                                                           "suggested-action");
}

/* Once a level is crossed the way on comes first, and once a day's puzzle is, Share. */
static void
arrange_buttons (BcResultPanel *self)
{
  BcSession *session = bc_panel_get_session (BC_PANEL (self));
  const BcGame *game = bc_session_get_game (session);
  gboolean is_won = game != NULL && game->phase == BC_PHASE_WON;
  gboolean goes_on = is_done_level (game);
  gboolean is_daily = is_won && game->setup.origin == BC_ORIGIN_PUZZLE;

  if (game == NULL || !bc_game_is_over (game))
    return;

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        bc_progress_get_next_level (bc_session_get_progress (session)) > 0
                            ? _ ("Next Level")
                            : _ ("Journey"));
  gtk_widget_set_visible (self->next_button, goes_on);
  gtk_widget_set_visible (self->play_again_button, !goes_on);
  gtk_widget_set_visible (self->same_button, !bc_request_repeats (game));

  gtk_box_reorder_child_after (self->pills, self->share_button,
                               is_daily ? NULL : self->play_again_button);
  suggest (self->share_button, is_daily);
  suggest (self->play_again_button, !is_daily);
  bc_view_set_default_focus (BC_VIEW (self), goes_on ? self->next_button : self->play_again_button);
}

static void
bc_result_panel_constructed (GObject *object)
{
  BcSession *session;

  G_OBJECT_CLASS (bc_result_panel_parent_class)->constructed (object);

  session = bc_panel_get_session (BC_PANEL (object));
  g_signal_connect_object (session, "notify::game", G_CALLBACK (arrange_buttons), object,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bc_session_get_progress (session), "notify::next-level",
                           G_CALLBACK (arrange_buttons), object, G_CONNECT_SWAPPED);
  arrange_buttons (BC_RESULT_PANEL (object));
}

/* NULL if a screen reader's press has arrived late, after the game has gone. */
static const BcGame *
get_finished_game (BcResultPanel *self)
{
  const BcGame *game = bc_session_get_game (bc_panel_get_session (BC_PANEL (self)));

  return game != NULL && bc_game_is_over (game) ? game : NULL;
}

/* Takes @text. */
static void
copy (BcResultPanel *self, char *text, const char *message)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  bc_panel_show_toast (BC_PANEL (self), message);
  g_free (text);
}

static void
on_share (BcResultPanel *self)
{
  BcProgress *progress = bc_session_get_progress (bc_panel_get_session (BC_PANEL (self)));
  const BcGame *game = get_finished_game (self);

  if (game != NULL)
    copy (self, bc_share_text_write (game, bc_progress_is_replay (progress)),
          _ ("Copied. Paste it to a friend; it does not show the path."));
}

static void
on_copy_path (BcResultPanel *self)
{
  const BcGame *game = get_finished_game (self);

  if (game != NULL)
    copy (self, bc_report_result (game), _ ("Copied. Careful: this one gives the path away."));
}

static void
bc_result_panel_class_init (BcResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_result_panel_constructed;

  g_type_ensure (BC_TYPE_CAPTIONED_BUTTON);
  g_type_ensure (BC_TYPE_GLYPH);
  g_type_ensure (BC_TYPE_PAIR);
  g_type_ensure (BC_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, pills);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, play_again_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, share_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, same_button);
  gtk_widget_class_bind_template_callback (widget_class, get_outlook);
  gtk_widget_class_bind_template_callback (widget_class, invites);
  gtk_widget_class_bind_template_callback (widget_class, is_puzzle);
  gtk_widget_class_bind_template_callback (widget_class, earns_star);
  gtk_widget_class_bind_template_callback (widget_class, misses_star);
  gtk_widget_class_bind_template_callback (widget_class, get_play_again);
  gtk_widget_class_bind_template_callback (widget_class, get_outcome);
  gtk_widget_class_bind_template_callback (widget_class, get_attempts);
  gtk_widget_class_bind_template_callback (widget_class, get_time);
  gtk_widget_class_bind_template_callback (widget_class, get_first_count);
  gtk_widget_class_bind_template_callback (widget_class, get_second_count);
  gtk_widget_class_bind_template_callback (widget_class, get_luck);
  gtk_widget_class_bind_template_callback (widget_class, get_code);
  gtk_widget_class_bind_template_callback (widget_class, get_daily);
  gtk_widget_class_bind_template_callback (widget_class, get_advantage);
  gtk_widget_class_bind_template_callback (widget_class, get_standing);
  gtk_widget_class_bind_template_callback (widget_class, get_sequel);
  gtk_widget_class_bind_template_callback (widget_class, get_headline);
  gtk_widget_class_bind_template_callback (widget_class, bc_panel_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_share);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_path);
}

static void
bc_result_panel_init (BcResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
