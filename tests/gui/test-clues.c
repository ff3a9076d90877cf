/* What a player reads from the clues, taken from the pixels of the real window. */

#include "gui/scene/brush.h"
#include "gui/table.h"
#include "gui/widgets/clue-widget.h"
#include "gui/widgets/pane-widget.h"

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
open_puzzle (const char *path)
{
  Table table = open_window (path);
  BcSetup setup = test_setup (path);

  setup.way = BC_WAY_LOGIC;
  gtk_window_set_default_size (GTK_WINDOW (table.window), 1200, 700);
  bc_session_begin (table.session, &setup);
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
                       (BcPoint){ look.width / 2.0, look.height / 2.0 }, 0.8 * look.height,
                       bc_color_to_rgba (0, 1));
      model = take_look (snapshot, sign);

      for (int shift = 0; shift < look.height / 2; shift++)
        {
          int errors = 0;

          for (int y = 3; y < look.height - 3; y++)
            for (int x = look.width / 2; x < look.width / 2 + look.height; x++)
              errors += ((get_color (&look, x, y) >> 8 & 0xFF) < 0x95)
                        != (model.pixels[y * look.width + x - shift] >> 24 >= 0x80);

          best = errors < best_errors ? digit : best;
          best_errors = MIN (errors, best_errors);
        }
    }

  return best;
}

/* The stroke of ≠ crosses the middle, which lies between the two bars of =. */
static int
read_joint (GtkWidget *joint)
{
  g_auto (Look) look = look_at (joint);

  return (get_color (&look, look.width / 2, look.height / 2) >> 8 & 0xFF) < 0x95;
}

static void
test_each_clue_shows_its_value (void)
{
  const char *paths[] = { PATH, "UDD", "UDDUU", "DDDDDD", "UUUUUUUU" };
  guint values_read = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_auto (Table) table = open_puzzle (paths[i]);
      g_autoptr (GPtrArray) widgets = find_all (table.window, BC_TYPE_CLUE_WIDGET);
      const BcClues *clues = bc_game_get_clues (bc_session_get_game (table.session));

      g_assert_cmpuint (widgets->len, ==, clues->n_clues);
      for (guint n = 0; n < clues->n_clues; n++)
        {
          const BcClue *clue = &clues->clue[n];

          g_assert_cmpint ((clue->is_sign ? read_digit : read_joint) (widgets->pdata[n]), ==,
                           clue->value);
          values_read |= clue->is_sign ? 1U << clue->value : 0;
        }
    }

  g_assert_cmphex (values_read & 0x1F, ==, 0x1F);
}

/* A letter for the face of each clue: open (.), satisfied (s), broken (b) or lit (L). */
static char *
read_faces (const Table *table)
{
  g_autoptr (GPtrArray) widgets = find_all (table->window, BC_TYPE_CLUE_WIDGET);
  const BcPalette *palette = bc_palette_get ();
  const BcColor faces[] = { palette->plate, palette->held, palette->broke_ink, palette->gold };
  char *letters = g_strnfill (widgets->len, '?');

  for (guint i = 0; i < widgets->len; i++)
    {
      g_auto (Look) look = look_at (widgets->pdata[i]);

      for (gsize face = 0; face < G_N_ELEMENTS (faces); face++)
        if (get_color (&look, 4, look.height / 2) == faces[face])
          letters[i] = ".sbL"[face];
    }

  return letters;
}

static void
test_verdicts_follow_the_marks (void)
{
  g_auto (Table) table = open_puzzle (PATH);

  assert_takes_string (read_faces (&table), ".........");
  bc_session_pencil (table.session, 2, BC_PANE_LOWER);
  bc_session_pencil (table.session, 3, BC_PANE_LOWER);
  assert_takes_string (read_faces (&table), "..s......");
  bc_session_pencil (table.session, 4, BC_PANE_LOWER);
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
  g_auto (Table) table = open_puzzle ("UDDUU"); /* 1-5:3 1x2 2=3 4=5 */
  BcColor tints[BC_MAX_LENGTH] = { 0 };

  activate (&table, "win.up");
  WAIT_UNTIL (!bc_playback_is_behind (bc_window_get_playback (BC_WINDOW (table.window))));
  g_free (list_changed_steps (&table, tints));

  activate (&table, "win.hint");
  assert_takes_string (read_faces (&table), ".L..");
  assert_takes_string (list_changed_steps (&table, tints), "2 ");
}

static void
test_fall_lights_its_reason (void)
{
  g_auto (Table) table = open_puzzle (PATH);

  activate (&table, "win.down");
  WAIT_UNTIL (!bc_playback_is_behind (bc_window_get_playback (BC_WINDOW (table.window))));
  assert_takes_string (read_faces (&table), "LLLL.....");
}

int
main (int argc, char **argv)
{
  G_GNUC_UNUSED g_autoptr (GApplication) owner = init_window_tests (&argc, &argv);

  test_add ("/clues/each-clue-shows-its-value", test_each_clue_shows_its_value);
  test_add ("/clues/verdicts-follow-the-marks", test_verdicts_follow_the_marks);
  test_add ("/clues/hint-lights-its-clues-and-its-step", test_hint_lights_its_clues_and_its_step);
  test_add ("/clues/fall-lights-its-reason", test_fall_lights_its_reason);

  return test_run ();
}
