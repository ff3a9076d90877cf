/* The figure is drawn one unit tall, with its feet at the origin. */

#include "gui/scene/figure.h"

#include <math.h>

#define OUTLINE 0x2B2440
#define CHEEK 0xFF6F61

/* It is this much smaller at the end of a fall, being further away. */
#define FALLEN_SCALE 0.78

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
  double raised = pose->mood != BC_MOOD_CALM || pose->umbrella > 0 ? 1 : 0;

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
}

static void
draw_crown (cairo_t *cr)
{
  static const BcPoint points[] = { { -0.2, -0.9 }, { -0.27, -1.2 }, { -0.11, -1.07 },
                                    { 0, -1.26 },   { 0.11, -1.07 }, { 0.27, -1.2 },
                                    { 0.2, -0.9 } };

  bc_brush_polygon (cr, points, G_N_ELEMENTS (points));
  fill_outlined (cr, 0xFFE680);
  bc_brush_oval (cr, 0, -0.99, 0.04, 0.04);
  bc_brush_fill (cr, 0xF0604D, 1);
}

static void
draw_sprout (cairo_t *cr)
{
  cairo_move_to (cr, -0.02, -0.97);
  cairo_curve_to (cr, -0.04, -1.14, -0.16, -1.17, -0.26, -1.14);
  cairo_curve_to (cr, -0.23, -1.02, -0.12, -0.99, -0.02, -0.97);
  fill_outlined (cr, 0x62C370);
}

static void
draw_eye (cairo_t *cr, BcMood mood, double x, int side)
{
  switch (mood)
    {
    case BC_MOOD_HAPPY:
      cairo_arc (cr, x, -0.64, 0.05, G_PI, 2 * G_PI);
      bc_brush_stroke (cr, OUTLINE, 1, 0.04);
      break;
    case BC_MOOD_TENSE: /* screwed shut */
      bc_brush_line (cr, x + 0.045 * side, -0.71, x - 0.04 * side, -0.66);
      cairo_line_to (cr, x + 0.045 * side, -0.62);
      bc_brush_stroke (cr, OUTLINE, 1, 0.04);
      break;
    default:
      bc_brush_oval (cr, x, -0.66, 0.042, 0.058);
      bc_brush_fill (cr, OUTLINE, 1);
    }
}

static void
draw_face (cairo_t *cr, BcMood mood)
{
  for (int side = -1; side <= 1; side += 2)
    {
      double x = 0.07 + 0.14 * side;

      bc_brush_oval (cr, x + 0.08 * side, -0.55, 0.06, 0.04);
      bc_brush_fill (cr, CHEEK, 0.5);
      draw_eye (cr, mood, x, side);
    }

  if (mood == BC_MOOD_STARTLED)
    bc_brush_oval (cr, 0.07, -0.52, 0.03, 0.04);
  else if (mood == BC_MOOD_TENSE)
    bc_brush_line (cr, 0.02, -0.53, 0.12, -0.53);
  else
    cairo_arc (cr, 0.07, -0.58, 0.055, 0.15 * G_PI, 0.85 * G_PI);
  bc_brush_stroke (cr, OUTLINE, 1, 0.035);

  if (mood != BC_MOOD_TENSE)
    return;

  /* A drop of sweat */
  cairo_move_to (cr, 0.38, -1.06);
  cairo_curve_to (cr, 0.56, -0.82, 0.24, -0.8, 0.38, -1.06);
  fill_outlined (cr, 0x9EDCFF);
}

typedef struct
{
  const BcPose *pose;
  BcPoint ground, feet;
  double size;
} Figure;

static void
draw_figure (cairo_t *cr, gconstpointer data)
{
  const Figure *figure = data;
  const BcPose *pose = figure->pose;
  double size = figure->size;

  if (pose->sunk == 0 && pose->mood != BC_MOOD_STARTLED)
    {
      bc_brush_oval (cr, figure->ground.x, figure->ground.y, 0.38 * size, 0.09 * size);
      bc_brush_fill (cr, OUTLINE, 0.22 / (1 + 3 * pose->lift));
    }

  cairo_translate (cr, figure->feet.x, figure->feet.y);
  cairo_scale (cr, size * (1 - 0.7 * pose->stretch), size * (1 + pose->stretch));

  /* It turns about its middle. */
  cairo_translate (cr, 0, -0.5);
  cairo_rotate (cr, pose->tilt);
  cairo_translate (cr, 0, 0.5);

  if (pose->umbrella > 0)
    draw_umbrella (cr, pose->umbrella);
  draw_body (cr, pose, bc_palette_get_player (pose->player));
  (pose->crowned ? draw_crown : draw_sprout) (cr);
  draw_face (cr, pose->mood);
}

static void
draw (GtkSnapshot *snapshot, GtkWidget *widget, const Figure *figure, gboolean numbered)
{
  double size = figure->size;

  bc_brush_draw_tight (snapshot, draw_figure, figure);

  if (numbered)
    bc_brush_number (snapshot, widget, figure->pose->player,
                     (BcPoint){ figure->feet.x + 0.04 * size, figure->feet.y - 0.27 * size },
                     0.36 * size, bc_color_to_rgba (OUTLINE, 1));
}

void
bc_figure_draw_at (GtkSnapshot *snapshot, GtkWidget *widget, const BcPose *pose, BcPoint feet,
                   double size, gboolean numbered)
{
  draw (snapshot, widget, &(Figure){ pose, feet, feet, size }, numbered);
}

void
bc_figure_draw (GtkSnapshot *snapshot, GtkWidget *widget, const BcGeometry *geometry,
                const BcPose *pose, gboolean numbered)
{
  BcPoint ground = bc_geometry_get_footing (geometry, pose->column, pose->row);
  double room = geometry->depth - geometry->bottom - geometry->girder;
  double size =
      adw_lerp (geometry->figure, MIN (FALLEN_SCALE * geometry->figure, room / 1.75), pose->sunk);
  BcPoint feet = { ground.x, adw_lerp (ground.y, geometry->depth - 0.08 * size, pose->sunk)
                                 - pose->lift * geometry->row };

  draw (snapshot, widget, &(Figure){ pose, ground, feet, size }, numbered);
}
