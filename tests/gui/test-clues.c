/* What a player reads from the clues, taken from the pixels of the real window. */

#include "config.h"

#include "gui/deck/clue-widget.h"
#include "gui/deck/pane-widget.h"
#include "gui/scene/brush.h"
#include "gui/table.h"

/* Its clues are 1-4:2 1-6:4 3=4 4x5 6x7 7-11:3 9-12:3 9x10 10x11. */
#define PATH "UUDDUUDUUDUU"

typedef struct
{
  int width, height;
  guint32 *pixels;
} Look;

static void
clear_look (Look *look)
{
  g_free (look->pixels);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Look, clear_look)

static Table
open_puzzle (const char *path, BcGrade grade)
{
  const char *const kinds[] = { "sign", "zigzag", "straight", "joint", "rope", NULL };
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  Table table = open_window (path);
  BcSetup setup = test_setup (path);

  g_settings_set_strv (settings, "kinds-taught", kinds);
  bc_setup_set_way (&setup, BC_WAY_LOGIC, grade);
  gtk_window_set_default_size (GTK_WINDOW (table.window), 1200, 700);
  bc_session_request (table.session, TEST_INSIST (setup));
  WAIT_UNTIL (gtk_widget_get_width (table.window) > 1100);
  wait_for_frame (&table);
  return table;
}

static Look
take_look (GtkSnapshot *snapshot, GtkWidget *widget)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  return (Look){ width, height, take_pixels (snapshot, (GdkRectangle){ 0, 0, width, height }) };
}

static Look
look_at (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  return take_look (snapshot, widget);
}

static BcColor
get_color (const Look *look, int x, int y)
{
  return look->pixels[y * look->width + x] & 0xFFFFFF;
}

/* The digit whose solid strokes lie best on the right half of a sign's ink, at any offset. */
static int
read_digit (GtkWidget *sign)
{
  g_auto (Look) look = look_at (sign);
  int best_errors = G_MAXINT;
  int best = -1;

  for (int digit = 0; digit <= 9; digit++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_auto (Look) model = { 0 };

      bc_brush_number (snapshot, sign, (guint) digit,
                       (BcPoint){ look.width / 2.0, 0.54 * look.height }, 0.76 * look.height,
                       bc_color_to_rgba (0, 1));
      model = take_look (snapshot, sign);

      for (int shift = 0; shift < look.height / 2; shift++)
        {
          int errors = 0;

          for (int y = look.height / 5; y < look.height - 3; y++)
            for (int x = look.width / 2; x < look.width / 2 + look.height; x++)
              errors += ((get_color (&look, x, y) >> 8 & 0xFF) < 0x95)
                        != (model.pixels[y * look.width + x - shift] >> 24 >= 0x80);

          best = errors < best_errors ? digit : best;
          best_errors = MIN (errors, best_errors);
        }
    }

  return best;
}

/* The stroke of ≠ crosses the middle, which lies between the two bars of =. A rope's tag is at the
 * bottom, and has the longest run of light pixels there. */
static int
read_link (GtkWidget *link)
{
  g_auto (Look) look = look_at (link);
  int left = 0;
  int right = look.width - 1;
  int top = look.height - 4;

  while (get_color (&look, left, top) != bc_palette_get ()->plate)
    left++;
  while (get_color (&look, right, top) != bc_palette_get ()->plate)
    right--;
  if (look.width == look.height)
    top = 0;
  else
    while (get_color (&look, left + 2, top) == bc_palette_get ()->plate)
      top--;

  return (get_color (&look, (left + right + 1) / 2, (top + look.height) / 2) >> 8 & 0xFF) < 0x95;
}

static void
test_each_clue_shows_its_value (void)
{
  const char *paths[] = { PATH,       "UDD", "UDDUU",        "DDDDDD",
                          "UUUUUUUU", PATH,  "UDDUDUUUDUDD", "DUUDUDDDUUDU" };
  guint values_read[BC_N_CLUE_KINDS] = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_auto (Table) table = open_puzzle (paths[i], i < 5 ? BC_GRADE_NORMAL : BC_GRADE_EXPERT);
      g_autoptr (GPtrArray) widgets = find_all (table.window, BC_TYPE_CLUE_WIDGET);
      BcClues clues = bc_game_get_clues (bc_session_get_game (table.session));

      g_assert_cmpuint (widgets->len, ==, clues.n_clues);
      for (guint n = 0; n < clues.n_clues; n++)
        {
          const BcClue *clue = &clues.clue[n];

          g_assert_cmpint ((bc_clue_is_board (clue) ? read_digit : read_link) (widgets->pdata[n]),
                           ==, clue->value);
          values_read[clue->kind] |= 1U << clue->value;
        }
    }

  for (BcClueKind kind = 0; kind < BC_N_CLUE_KINDS; kind++)
    g_assert_cmpuint (bc_count_bits (values_read[kind]), >=, kind == BC_CLUE_SIGN ? 5 : 2);
}

/* A letter for the face of each clue: open (.), dim (s), broken (b) or lit by a hint (L). */
static char *
read_faces (const Table *table)
{
  g_autoptr (GPtrArray) widgets = find_all (table->window, BC_TYPE_CLUE_WIDGET);
  const BcPalette *palette = bc_palette_get ();
  const BcColor faces[] = { palette->plate, palette->broke_ink, palette->gold };
  char *letters = g_strnfill (widgets->len, '?');

  for (guint i = 0; i < widgets->len; i++)
    {
      g_auto (Look) look = look_at (widgets->pdata[i]);

      for (gsize face = 0; face < G_N_ELEMENTS (faces); face++)
        if (get_color (&look, 4, look.height / 2) == faces[face])
          letters[i] = ".bL"[face];
      if (look.pixels[look.height / 2 * look.width + 4] >> 24 < 0xE0)
        letters[i] = 's';
    }

  return letters;
}

static void
test_verdicts_follow_the_marks (void)
{
  g_auto (Table) table = open_puzzle (PATH, BC_GRADE_NORMAL);

  assert_takes_string (read_faces (&table), ".........");
  bc_session_apply (table.session,
                    test_click (bc_session_get_game (table.session), 2, BC_PANE_LOWER));
  bc_session_apply (table.session,
                    test_click (bc_session_get_game (table.session), 3, BC_PANE_LOWER));
  assert_takes_string (read_faces (&table), "..s......");
  bc_session_apply (table.session,
                    test_click (bc_session_get_game (table.session), 4, BC_PANE_LOWER));
  assert_takes_string (read_faces (&table), ".bsb.....");
}

/* The steps whose lower pane looks different from in @before, which is then brought up to date. */
static char *
list_changed_steps (const Table *table, BcColor *before)
{
  g_autoptr (GPtrArray) panes = find_all (table->window, BC_TYPE_PANE_WIDGET);
  GString *steps = g_string_new (NULL);

  for (guint step = 0; step < panes->len / 2; step++)
    {
      g_auto (Look) look = look_at (panes->pdata[2 * step + 1]);
      BcColor now = get_color (&look, look.width / 2, look.height - 10);

      if (now != before[step])
        g_string_append_printf (steps, "%u ", step + 1);
      before[step] = now;
    }

  return g_string_free (steps, FALSE);
}

static void
test_hint_lights_its_clues_and_its_step (void)
{
  g_auto (Table) table = open_puzzle ("UDDUU", BC_GRADE_NORMAL); /* 1-5:3 1x2 2=3 4=5 */
  BcColor tints[BC_MAX_LENGTH] = { 0 };

  activate (&table, "win.up");
  WAIT_UNTIL (!bc_playback_is_behind (bc_window_get_playback (BC_WINDOW (table.window))));
  g_free (list_changed_steps (&table, tints));

  activate (&table, "win.hint");
  assert_takes_string (read_faces (&table), ".LL.");
  assert_takes_string (list_changed_steps (&table, tints), "");
  activate (&table, "win.hint");
  assert_takes_string (list_changed_steps (&table, tints), "2 3 ");
}

static void
test_fall_lights_its_reason (void)
{
  g_auto (Table) table = open_puzzle (PATH, BC_GRADE_NORMAL);

  activate (&table, "win.down");
  WAIT_UNTIL (!bc_playback_is_behind (bc_window_get_playback (BC_WINDOW (table.window))));
  assert_takes_string (read_faces (&table), "LLLL.....");
}

static guint
count_shown_clues (const Table *table)
{
  g_autoptr (GPtrArray) widgets = find_all (table->window, BC_TYPE_CLUE_WIDGET);
  guint n_shown = 0;

  for (guint i = 0; i < widgets->len; i++)
    n_shown += gtk_widget_get_opacity (widgets->pdata[i]) == 1;
  return n_shown;
}

/* The colour of the last pane, with any fog over it. */
static BcColor
look_at_far_end (const Table *table)
{
  GtkWidget *pane = find_last (table->window, BC_TYPE_PANE_WIDGET);
  GtkWidget *scene = gtk_widget_get_parent (gtk_widget_get_parent (pane));
  g_auto (Look) look = look_at (scene);
  graphene_rect_t box;

  g_assert_true (gtk_widget_compute_bounds (pane, scene, &box));
  return get_color (&look, (int) (box.origin.x + box.size.width / 2),
                    (int) (box.origin.y + box.size.height - 8));
}

static void
test_fog_lifts_as_the_figure_goes (void)
{
  g_auto (Table) table = open_puzzle (PATH, BC_GRADE_FOG);
  const BcGame *game = bc_session_get_game (table.session);
  guint n_first = bc_game_get_clues (game).n_clues;

  g_assert_cmpuint (count_shown_clues (&table), ==, n_first);
  g_assert_cmphex (look_at_far_end (&table), !=, bc_palette_get ()->pane);

  activate (&table, "win.up win.up win.down win.down win.up win.up");
  g_assert_cmpuint (game->setup.clues.n_clues, >, n_first);
  WAIT_UNTIL (count_shown_clues (&table) == game->setup.clues.n_clues);
  wait_for_frame (&table);
  g_assert_cmphex (look_at_far_end (&table), ==, bc_palette_get ()->pane);
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner = init_window_tests (&argc, &argv);

  test_add ("/clues/each-clue-shows-its-value", test_each_clue_shows_its_value);
  test_add ("/clues/verdicts-follow-the-marks", test_verdicts_follow_the_marks);
  test_add ("/clues/hint-lights-its-clues-and-its-step", test_hint_lights_its_clues_and_its_step);
  test_add ("/clues/fall-lights-its-reason", test_fall_lights_its_reason);
  test_add ("/clues/fog-lifts-as-the-figure-goes", test_fog_lifts_as_the_figure_goes);

  return test_run ();
}
