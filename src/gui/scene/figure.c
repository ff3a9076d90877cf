/* The figure is drawn one unit tall, with its feet at the origin. */

#include "gui/scene/figure.h"

#include "core/game.h"

#include <math.h>

#define OUTLINE 0x2B2440
#define CHEEK 0xFF6F61
#define N_SHARDS 9
#define N_CONFETTI 32

static void
fill_outlined (cairo_t *cr, BcColor color)
{
  cairo_path_t *path = cairo_copy_path (cr);

  bc_brush_stroke (cr, OUTLINE, 1, 0.07);
  cairo_append_path (cr, path);
  bc_brush_fill (cr, color, 1);
  cairo_path_destroy (path);
}

static void
draw_umbrella (cairo_t *cr, double open)
{
  double half = 0.08 + 0.5 * open;
  const double x = 0.14;
  const double rim = -1.14;

  bc_brush_line (cr, 0.5, -0.62, x + 0.06, rim);
  bc_brush_stroke (cr, bc_palette_get ()->ink, 1, 0.045);

  cairo_move_to (cr, x - half, rim);
  cairo_curve_to (cr, x - half, rim - 0.52, x + half, rim - 0.52, x + half, rim);
  for (int scallop = 0; scallop < 3; scallop++)
    cairo_rel_curve_to (cr, -half / 6, -0.09, -half / 2, -0.09, -half * 2 / 3, 0);
  cairo_close_path (cr);
  fill_outlined (cr, 0xF0604D);
}

static void
draw_body (cairo_t *cr, const BcPose *pose, BcColor color)
{
  double raised = MAX (pose->cheer, pose->sunk > 0 ? 1 : 0);

  /* Feet and arms */
  for (int side = -1; side <= 1; side += 2)
    {
      bc_brush_oval (cr, 0.03 + 0.17 * side, -0.04, 0.12, 0.06);
      bc_brush_oval (cr, 0.43 * side, -0.36 - 0.26 * raised, 0.08, 0.11);
    }
  fill_outlined (cr, color);

  cairo_move_to (cr, 0, -0.96);
  cairo_curve_to (cr, 0.3, -0.96, 0.42, -0.62, 0.42, -0.4);
  cairo_curve_to (cr, 0.42, -0.16, 0.24, -0.07, 0, -0.07);
  cairo_curve_to (cr, -0.24, -0.07, -0.42, -0.16, -0.42, -0.4);
  cairo_curve_to (cr, -0.42, -0.62, -0.3, -0.96, 0, -0.96);
  fill_outlined (cr, color);

  bc_brush_oval (cr, 0.04, -0.27, 0.24, 0.16);
  bc_brush_fill (cr, 0xFFFFFF, 0.5);

  /* A sprout */
  cairo_move_to (cr, -0.02, -0.97);
  cairo_curve_to (cr, -0.04, -1.14, -0.16, -1.17, -0.26, -1.14);
  cairo_curve_to (cr, -0.23, -1.02, -0.12, -0.99, -0.02, -0.97);
  fill_outlined (cr, 0x62C370);
}

static void
draw_face (cairo_t *cr, const BcPose *pose)
{
  for (int side = -1; side <= 1; side += 2)
    {
      double x = 0.07 + 0.14 * side;

      bc_brush_oval (cr, x + 0.08 * side, -0.55, 0.06, 0.04);
      bc_brush_fill (cr, CHEEK, 0.5);

      if (pose->cheer > 0)
        {
          cairo_arc (cr, x, -0.64, 0.05, G_PI, 2 * G_PI);
          bc_brush_stroke (cr, OUTLINE, 1, 0.04);
        }
      else
        {
          bc_brush_oval (cr, x, -0.66, 0.042, 0.058);
          bc_brush_fill (cr, OUTLINE, 1);
        }
    }

  if (pose->sunk > 0)
    bc_brush_oval (cr, 0.07, -0.53, 0.025, 0.03);
  else
    cairo_arc (cr, 0.07, -0.58, 0.055, 0.15 * G_PI, 0.85 * G_PI);
  bc_brush_stroke (cr, OUTLINE, 1, 0.035);
}

void
bc_figure_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                const BcPose *pose, guint player, gboolean numbered)
{
  BcPoint ground = bc_geometry_get_footing (geometry, pose->column, pose->row);
  double size = MIN (0.8 * geometry->row, 0.95 * geometry->pitch);
  double depth = MIN (geometry->height - 0.1 * geometry->row, geometry->top + 4 * geometry->row);
  double fallen_size = MIN (0.8 * size, (depth - geometry->top - 2 * geometry->row - 10) / 1.6);
  BcPoint feet = { ground.x, adw_lerp (ground.y, depth, pose->sunk) - pose->lift * geometry->row };
  g_autoptr (cairo_t) cr = NULL;

  size = adw_lerp (size, MAX (fallen_size, 0.4 * size), pose->sunk);
  cr = bc_brush_begin (snapshot, (BcBox){ feet.x - 0.8 * size, feet.y - 1.7 * size, 1.6 * size,
                                          1.9 * size + pose->lift * geometry->row });

  if (pose->sunk == 0)
    {
      bc_brush_oval (cr, ground.x, ground.y, 0.38 * size, 0.08 * size);
      bc_brush_fill (cr, OUTLINE, 0.22 / (1 + 3 * pose->lift));
    }

  cairo_translate (cr, feet.x, feet.y);
  cairo_scale (cr, size * (1 - 0.15 * pose->lift), size * (1 + 0.15 * pose->lift));

  if (pose->sunk > 0.5)
    draw_umbrella (cr, MIN (1, (pose->sunk - 0.5) * 3));
  draw_body (cr, pose, bc_palette_get_player (player));
  draw_face (cr, pose);

  if (numbered)
    bc_brush_number (snapshot, widget, player,
                     (BcPoint){ feet.x + 0.04 * size, feet.y - 0.27 * size }, 0.36 * size,
                     bc_color_to_rgba (OUTLINE, 1));
}

static void
trace_chip (cairo_t *cr, BcPoint at, double size, double angle, guint n_corners)
{
  BcPoint corners[4];

  for (guint i = 0; i < n_corners; i++)
    {
      double turn = angle + 2 * G_PI * i / n_corners;

      corners[i] = (BcPoint){ at.x + size * cos (turn), at.y + 0.7 * size * sin (turn) };
    }
  bc_brush_polygon (cr, corners, n_corners);
}

static void
draw_shards (cairo_t *cr, double t)
{
  for (guint i = 0; i < N_SHARDS; i++)
    {
      BcPoint at = { (bc_brush_scatter (i, 0) - 0.5) * (0.6 + 0.6 * t),
                     0.4 * bc_brush_scatter (i, 1) + (1.2 + bc_brush_scatter (i, 2)) * t * t };

      trace_chip (cr, at, 0.11, i + 5 * t, 3);
    }
  bc_brush_fill (cr, bc_palette_get ()->pane_rim, 1 - t * t);
}

static void
draw_confetti (cairo_t *cr, double t)
{
  double spread = 1 - pow (1 - t, 3);

  for (guint i = 0; i < N_CONFETTI; i++)
    {
      BcPoint at = { (2.2 * bc_brush_scatter (i, 0) - 1.3) * spread,
                     -0.5 - (0.3 + 1.5 * bc_brush_scatter (i, 1)) * spread + 1.1 * t * t };

      trace_chip (cr, at, 0.07, i + 9 * t, 4);
      bc_brush_fill (cr, bc_palette_get_player (i % (BC_MAX_PLAYERS - 1) + 1),
                     MIN (1, 4 * (1 - t)));
    }
}

void
bc_figure_draw_particles (GtkSnapshot *snapshot, const BcGeometry *geometry, const BcPose *pose)
{
  BcPoint from = bc_geometry_get_footing (geometry, pose->column, pose->row);
  gboolean arrived = pose->cheer > 0;
  BcBox reach = arrived ? (BcBox){ -1.4, -2.1, 2.4, 2.5 } : (BcBox){ -0.75, -0.15, 1.5, 2.9 };
  double row = geometry->row;
  g_autoptr (cairo_t) cr = NULL;

  if (pose->burst <= 0 || pose->burst >= 1)
    return;

  cr = bc_brush_begin (snapshot, (BcBox){ from.x + reach.x * row, from.y + reach.y * row,
                                          reach.width * row, reach.height * row });
  cairo_translate (cr, from.x, from.y);
  cairo_scale (cr, row, row);

  if (arrived)
    draw_confetti (cr, pose->burst);
  else
    draw_shards (cr, pose->burst);
}
