/* Every view fits a phone, in every language and with large text. */

#include "core/game/daily.h"
#include "core/game/journey.h"
#include "gui/table.h"
#include "gui/widgets/view.h"
#include "languages.h"

#define PHONE_WIDTH 360

static int
get_least_width (GtkWidget *widget)
{
  int width;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  return width;
}

/* Does the @actions, and names each view that is then too wide. */
static void
visit (const Table *table, const char *actions)
{
  g_autoptr (GPtrArray) views = NULL;

  activate (table, actions);
  views = find_all (table->window, BC_TYPE_VIEW);
  for (guint i = 0; i < views->len; i++)
    if (gtk_widget_get_mapped (views->pdata[i]) && get_least_width (views->pdata[i]) > PHONE_WIDTH)
      {
        g_test_message ("After %s, %s needs %d px", actions, G_OBJECT_TYPE_NAME (views->pdata[i]),
                        get_least_width (views->pdata[i]));
        g_test_fail ();
      }
}

static void
open_game (const Table *table, BcSetup setup)
{
  bc_session_request (table->session, TEST_INSIST (setup));
}

static void
cross (const Table *table)
{
  const BcGame *game = bc_session_get_game (table->session);

  for (guint step = game->steps; step < game->setup.bridge.length; step++)
    bc_session_apply (table->session,
                      (BcEvent){ bc_bridge_get_safe_pane (game->setup.bridge, step) == BC_PANE_UPPER
                                     ? BC_EVENT_UP
                                     : BC_EVENT_DOWN });
}

static void
visit_games (const Table *table)
{
  BcSetup setup = test_setup ("UDD");

  visit (table, "win.up");
  visit (table, "win.up");
  visit (table, "win.quit");

  bc_setup_set_way (&setup, BC_WAY_MEMORY, BC_GRADE_NORMAL);
  setup.is_challenge = TRUE;
  setup.rival = (BcScore){ TRUE, 12, 3761000, 3 };
  open_game (table, setup);
  visit (table, "win.up win.aid");
  visit (table, "win.aid win.down win.down");

  open_game (table, bc_setup_for_level (9));
  visit (table, "win.hint win.hint");
  visit (table, "win.trial");
  cross (table);
  visit (table, "win.explain");
}

static void
visit_every_view (void)
{
  g_auto (Table) table = present_window ("UDD");
  BcPlan *plan = bc_session_get_plan (table.session);

  gtk_window_set_default_size (GTK_WINDOW (table.window), PHONE_WIDTH, 640);
  visit_games (&table);

  visit (&table, "win.new-game");
  g_object_set (plan, "way", "logic", NULL);
  visit (&table, "win.enter-code");
  visit (&table, "win.back");
  g_object_set (plan, "way", "party", NULL);
  visit (&table, "win.daily");
  g_object_set (plan, "way", "classic", NULL);

  bc_history_store_update (table.history);
  WAIT_UNTIL (!bc_history_store_is_busy (table.history));
  visit (&table, "win.records");
  visit (&table, "win.days");
  visit (&table, "win.journey");
  visit (&table, "win.help");
  visit (&table, "win.shortcuts");
}

static void
test_every_language (void)
{
  g_auto (GStrv) languages = test_list_languages ();

  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  for (GStrv language = languages; *language != NULL; language++)
    {
      g_test_message ("In %s", *language);
      test_speak (*language);
      gtk_widget_set_default_direction (g_str_equal (*language, "rtl") ? GTK_TEXT_DIR_RTL
                                                                       : GTK_TEXT_DIR_LTR);
      visit_every_view ();
    }
}

static void
test_large_text (void)
{
  test_speak ("en");
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 20", NULL);
  visit_every_view ();
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner =
      (test_init_languages (), init_window_tests (&argc, &argv));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  test_add ("/widths/every-language", test_every_language);
  test_add ("/widths/large-text", test_large_text);

  return test_run ();
}
