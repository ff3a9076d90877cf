#include "config.h"

#include "gui/panels/result-panel.h"

#include "core/text/code.h"
#include "core/text/report.h"
#include "core/text/share-text.h"
#include "gui/compat/pair.h"
#include "gui/desktop/theme.h"
#include "gui/widgets/captioned-button.h"
#include "gui/widgets/glyph.h"
#include "gui/widgets/star-row.h"
#include "gui/widgets/stat.h"
#include "gui/words/descriptions.h"
#include "gui/words/result.h"
#include "gui/words/sequel.h"

#include <glib/gi18n.h>

struct _BcResultPanel
{
  BcPanel parent_instance;

  GtkLabel *chapter;
  GtkLabel *headline;
  GtkLabel *standing;
  GtkLabel *outcome;
  GtkLabel *advantage;
  GtkLabel *tricks;
  GtkLabel *luck;
  GtkLabel *sequel;
  GtkLabel *daily;
  GtkLabel *code;
  BcStarRow *stars;
  BcStat *stat_0, *stat_1, *stat_2, *stat_3;
  GtkWidget *star;
  GtkWidget *empty_star;
  GtkWidget *record;
  GtkWidget *lesson;
  GtkWidget *pills;
  GtkWidget *onward;
  GtkWidget *next_button;
  GtkWidget *play_again_button;
  GtkWidget *share_button;
  GtkWidget *replay_button;
  GtkWidget *same_button;
  GtkWidget *days_button;
  GtkWidget *challenge;
  GtkWidget *invitation;

  BcGame *solved; /* the game whose tricks are on show */
};

G_DEFINE_FINAL_TYPE (BcResultPanel, bc_result_panel, BC_TYPE_PANEL)

static BcProgress *
get_progress (BcResultPanel *self)
{
  return bc_session_get_progress (bc_panel_get_session (BC_PANEL (self)));
}

/* It may be NULL even for a button, since a screen reader's press can arrive late. */
static const BcGame *
get_finished_game (BcResultPanel *self)
{
  const BcGame *game = bc_session_get_game (bc_panel_get_session (BC_PANEL (self)));

  return game != NULL && bc_game_is_over (game) ? game : NULL;
}

/* Takes @text. A label with none hides. */
static void
show_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

/* On arriving at the end of a chapter, all its stars take the place of the level's own. */
static void
show_heading (BcResultPanel *self, const BcGame *game, const BcRecords *records)
{
  gboolean is_replay = bc_progress_is_replay (get_progress (self));
  gboolean is_arrival = bc_sequel_is_arrival (game, records);
  gboolean has_star = game->phase == BC_PHASE_WON && game->setup.level > 0 && !is_arrival;
  gboolean is_clean = bc_game_get_merit (game) == BC_MERIT_FLAWLESS;
  guint chapter = is_arrival ? bc_level_get_chapter (game->setup.level) : 0;
  char *arrival = bc_sequel_describe_arrival (game, records);

  show_text (self->chapter, is_arrival ? g_strdup (bc_chapter_get_name (chapter)) : NULL);
  show_text (self->headline,
             arrival != NULL ? arrival : bc_result_describe_headline (game, is_replay));
  show_text (self->standing, bc_result_describe_standing (game, is_replay));
  show_text (self->outcome, g_strdup (bc_report_outcome (game)));

  gtk_widget_set_visible (self->record, bc_progress_is_new_record (get_progress (self)));
  gtk_widget_set_visible (self->star, has_star && is_clean);
  gtk_widget_set_visible (self->empty_star, has_star && !is_clean);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), is_arrival);
  if (is_arrival)
    bc_star_row_show (self->stars, records, chapter);
}

static void
show_facts (BcResultPanel *self, const BcGame *game, const BcRecords *records)
{
  BcStat *places[BC_MAX_STATS] = { self->stat_0, self->stat_1, self->stat_2, self->stat_3 };
  BcScore score = bc_game_get_score (game, bc_progress_is_replay (get_progress (self)));
  g_autoptr (GArray) stats = bc_result_list_stats (game, records);
  g_autofree char *code = bc_code_from_bridge (game->setup.bridge);

  for (guint i = 0; i < BC_MAX_STATS; i++)
    bc_stat_show (places[i], i < stats->len ? &g_array_index (stats, BcStatText, i) : NULL);

  show_text (self->advantage, bc_result_describe_advantage (score));
  show_text (self->luck, bc_report_luck (game));
  show_text (self->sequel, bc_sequel_describe (game, records, bc_day_today ()));
  show_text (self->daily, bc_describe_daily (game));
  show_text (self->code, g_strdup_printf (_ ("Code: %s"), code));

  gtk_widget_set_visible (self->lesson, score.crossed && bc_game_has_pencil (game));
  if (game == self->solved)
    return;

  g_clear_pointer (&self->solved, bc_game_unref);
  self->solved = bc_game_ref ((BcGame *) game);
  show_text (self->tricks, bc_result_describe_tricks (game));
}

/* Once a level is crossed the way on comes first, and once a day's puzzle is, Share. */
static void
arrange_buttons (BcResultPanel *self, const BcGame *game)
{
  gboolean goes_on = game->phase == BC_PHASE_WON && game->setup.level > 0;
  gboolean is_daily = game->phase == BC_PHASE_WON && game->setup.origin == BC_ORIGIN_PUZZLE;
  g_autofree char *again = bc_result_describe_play_again (game);

  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        bc_progress_get_next_level (get_progress (self)) > 0 ? _ ("Next Level")
                                                                             : _ ("Journey"));
  g_object_set (self->play_again_button, "caption", again, "visible", !goes_on, NULL);
  g_object_set (self->replay_button, "caption", again, "visible", goes_on, NULL);
  gtk_widget_set_visible (self->next_button, goes_on);
  gtk_widget_set_visible (self->same_button, !bc_request_repeats (game));
  gtk_widget_set_visible (self->days_button, game->setup.daily != BC_NO_DAY);

  gtk_widget_insert_after (self->share_button, self->pills, is_daily ? NULL : self->onward);
  bc_theme_set_class (self->share_button, "suggested-action", is_daily);
  bc_theme_set_class (self->play_again_button, "suggested-action", !is_daily);
  bc_view_set_default_focus (BC_VIEW (self), goes_on ? self->next_button : self->play_again_button);
}

/* A player who has only guessed alone may not know that there is more. */
static void
show_invitation (BcResultPanel *self, const BcGame *game, const BcRecords *records)
{
  gboolean is_challenged = bc_session_get_deferred (bc_panel_get_session (BC_PANEL (self))) != NULL;
  gboolean is_new =
      !bc_progress_is_loading (get_progress (self)) && bc_records_get_first_undone (records) == 1;

  gtk_widget_set_visible (self->challenge, is_challenged);
  gtk_widget_set_visible (self->invitation, !is_challenged && is_new && game->setup.players == 1
                                                && !bc_way_gives_path (game->setup.way));
}

static void
show_result (BcResultPanel *self)
{
  const BcRecords *records = bc_progress_get_records (get_progress (self));
  const BcGame *game = get_finished_game (self);

  if (game == NULL)
    return;

  show_heading (self, game, records);
  show_facts (self, game, records);
  arrange_buttons (self, game);
  show_invitation (self, game, records);
}

static void
bc_result_panel_constructed (GObject *object)
{
  BcResultPanel *self = BC_RESULT_PANEL (object);

  G_OBJECT_CLASS (bc_result_panel_parent_class)->constructed (object);

  g_signal_connect_object (get_progress (self), "changed", G_CALLBACK (show_result), self,
                           G_CONNECT_SWAPPED);
  show_result (self);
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
  const BcGame *game = get_finished_game (self);

  if (game != NULL)
    copy (self, bc_share_text_write (game, bc_progress_is_replay (get_progress (self))),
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
bc_result_panel_finalize (GObject *object)
{
  g_clear_pointer (&BC_RESULT_PANEL (object)->solved, bc_game_unref);

  G_OBJECT_CLASS (bc_result_panel_parent_class)->finalize (object);
}

static void
bc_result_panel_class_init (BcResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = bc_result_panel_constructed;
  G_OBJECT_CLASS (klass)->finalize = bc_result_panel_finalize;

  g_type_ensure (BC_TYPE_CAPTIONED_BUTTON);
  g_type_ensure (BC_TYPE_GLYPH);
  g_type_ensure (BC_TYPE_PAIR);
  g_type_ensure (BC_TYPE_STAR_ROW);
  g_type_ensure (BC_TYPE_STAT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/bridge-crossing/panels/result-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, chapter);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, standing);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, outcome);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, advantage);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, tricks);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, luck);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, sequel);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, daily);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, code);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, stat_0);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, stat_1);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, stat_2);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, stat_3);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, star);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, empty_star);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, record);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, lesson);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, pills);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, onward);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, play_again_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, share_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, replay_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, same_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, days_button);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, challenge);
  gtk_widget_class_bind_template_child (widget_class, BcResultPanel, invitation);
  gtk_widget_class_bind_template_callback (widget_class, on_share);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_path);
}

static void
bc_result_panel_init (BcResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
