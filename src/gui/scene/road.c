#include "gui/scene/road.h"

#include "core/game/journey.h"
#include "gui/scene/parts.h"

#include <math.h>

/* In pixels at the usual text size. Heights are from the top of a chapter. */
#define WIDEST_ROAD 760
#define STOP_SPACING 76
#define MARGIN 52
#define RIVER 22
#define NAME_HEIGHT 48
#define PEAKS_HEIGHT 92
#define FIRST_ROW_HEIGHT 136
#define ROW_SPACING 112
#define LAST_ROOM 66

BcRoad
bc_road_fit (double width, double text_scale)
{
  BcRoad road = { .width = width, .scale = CLAMP (width / 330, 1, text_scale) };
  guint n_rows;

  n_rows = width >= BC_CHAPTER_LEVELS * STOP_SPACING * road.scale ? 1 : 2;
  road.per_row = BC_CHAPTER_LEVELS / n_rows;
  road.band = round ((FIRST_ROW_HEIGHT + (n_rows - 1) * ROW_SPACING + LAST_ROOM) * road.scale);
  road.height = BC_N_CHAPTERS * road.band + ROW_SPACING * road.scale;
  return road;
}

/* Each row runs back the way that the last one came. */
BcPoint
bc_road_locate (const BcRoad *road, guint level)
{
  guint index = MIN (level, BC_N_LEVELS) - 1;
  guint row = index / road->per_row;
  guint row_in_chapter = index % BC_CHAPTER_LEVELS / road->per_row;
  double along = (double) (index % road->per_row) / (road->per_row - 1) - 0.5;
  double length = MIN (road->width - 2 * MARGIN * road->scale, WIDEST_ROAD * road->scale);
  double y = FIRST_ROW_HEIGHT + row_in_chapter * ROW_SPACING + 16 * sin (1.9 * index);

  if (level > BC_N_LEVELS)
    y += 1.2 * ROW_SPACING;

  return (BcPoint){ round (road->width / 2 + (row % 2 ? -along : along) * length),
                    round (bc_level_get_chapter (index + 1) * road->band + y * road->scale) };
}

BcPoint
bc_road_locate_name (const BcRoad *road, guint chapter)
{
  return (BcPoint){ road->width / 2, chapter * road->band + NAME_HEIGHT * road->scale };
}

/* Whether something at @at would stand on the road, which is taken to run straight between stops.
 */
static gboolean
is_in_the_way (const BcRoad *road, BcPoint at, double reach)
{
  for (guint level = 1; level <= BC_N_LEVELS; level++)
    for (int part = 0; part <= 6; part++)
      {
        BcPoint from = bc_road_locate (road, level);
        BcPoint to = bc_road_locate (road, level + 1);

        if (hypot (adw_lerp (from.x, to.x, part / 6.0) - at.x,
                   adw_lerp (from.y, to.y, part / 6.0) - at.y)
            < reach + 26 * road->scale)
          return TRUE;
      }

  return FALSE;
}

/* The area from a wavy line at height @top down to @bottom. */
static void
trace_shore (cairo_t *cr, const BcRoad *road, double top, double bottom)
{
  cairo_move_to (cr, road->width, bottom);
  cairo_line_to (cr, 0, bottom);
  for (int x = 0; x < road->width + 12; x += 12)
    cairo_line_to (cr, x, top + 4 * road->scale * sin (x / 47.0 + top));
}

static void
draw_land (cairo_t *cr, const BcRoad *road, guint chapter)
{
  const BcScenery scenery = bc_scenery_get (chapter);
  double top = chapter * road->band;
  double bottom =
      chapter + 1 < BC_N_CHAPTERS ? top + road->band + RIVER * road->scale : road->height;
  double unit = road->scale;

  trace_shore (cr, road, top - 6 * unit, top + 2 * RIVER * unit);
  bc_brush_fill (cr, scenery.water, 1);
  trace_shore (cr, road, top + (RIVER - 6) * unit, bottom);
  bc_brush_fill (cr, scenery.grass, 1);

  for (guint i = 0; i * 58 * unit < road->width; i++)
    {
      double size = (32 + 14 * bc_brush_scatter (i, 1)) * unit;
      BcPoint at = { (58 * i + 30 * bc_brush_scatter (i, 0)) * unit,
                     top + (PEAKS_HEIGHT - 10 * bc_brush_scatter (i, 2)) * unit };

      if (!is_in_the_way (road, (BcPoint){ at.x, at.y - size }, 0.6 * size))
        bc_parts_draw_peak (cr, &scenery, at, size, 0);
    }

  for (guint i = 0; i * 22 * unit < road->width; i++)
    {
      double size = (24 + 10 * bc_brush_scatter (i, 2)) * unit;
      BcPoint at = { 22 * i * unit,
                     adw_lerp (top + (PEAKS_HEIGHT + 30) * unit, bottom - (RIVER + 12) * unit,
                               bc_brush_scatter (i, 2)) };

      if (!is_in_the_way (road, (BcPoint){ at.x, at.y - size / 2 }, 0.4 * size))
        bc_parts_draw_plant (cr, &scenery, at, size);
    }
}

/* A curve through the stops, up to @last. */
static void
trace_road (cairo_t *cr, const BcRoad *road, guint last)
{
  for (guint level = 1; level < last; level++)
    {
      BcPoint before = bc_road_locate (road, MAX (1, level - 1));
      BcPoint from = bc_road_locate (road, level);
      BcPoint to = bc_road_locate (road, level + 1);
      BcPoint after = bc_road_locate (road, level + 2);
      double bend = level % road->per_row == 0 ? 0.2 : 0.1;

      if (level == 1)
        cairo_move_to (cr, from.x, from.y);
      cairo_curve_to (cr, from.x + bend * (to.x - before.x), from.y + 0.1 * (to.y - before.y),
                      to.x - bend * (after.x - from.x), to.y - 0.1 * (after.y - from.y), to.x,
                      to.y);
    }
}

/* Rails on each side, where the road is over a river. */
static void
draw_bridges (cairo_t *cr, const BcRoad *road)
{
  for (guint chapter = 1; chapter < BC_N_CHAPTERS; chapter++)
    {
      cairo_save (cr);
      cairo_rectangle (cr, 0, chapter * road->band - 16 * road->scale, road->width,
                       (RIVER + 20) * road->scale);
      cairo_clip (cr);
      trace_road (cr, road, BC_N_LEVELS);
      bc_brush_stroke (cr, bc_scenery_get (chapter).tower, 1, 26 * road->scale);
      cairo_restore (cr);
    }
}

static void
draw_goal (cairo_t *cr, const BcRoad *road)
{
  static const BcShape flag = { { 0.01, -1 }, { 0.62, -0.8 }, { 0.01, -0.58 } };
  BcPoint at = bc_road_locate (road, BC_N_LEVELS + 1);
  double size = 52 * road->scale;

  bc_parts_trace (cr, flag, at, size);
  bc_brush_fill_soft (cr, bc_palette_get ()->gold, 1.5);
  bc_brush_line (cr, at.x, at.y, at.x, at.y - size);
  bc_brush_stroke (cr, bc_palette_get ()->ink, 1, 3);
}

void
bc_road_draw (GtkSnapshot *snapshot, const BcRoad *road, guint level)
{
  const BcPalette *palette = bc_palette_get ();
  g_autoptr (cairo_t) cr = bc_brush_begin (snapshot, (BcBox){ 0, 0, road->width, road->height });

  for (guint chapter = 0; chapter < BC_N_CHAPTERS; chapter++)
    draw_land (cr, road, chapter);

  draw_bridges (cr, road);
  trace_road (cr, road, BC_N_LEVELS + 1);
  bc_brush_stroke (cr, palette->steel, 0.45, 17 * road->scale);
  trace_road (cr, road, BC_N_LEVELS + 1);
  bc_brush_stroke (cr, palette->night ? palette->pane : palette->plate, 1, 13 * road->scale);
  trace_road (cr, road, level);
  bc_brush_stroke (cr, palette->gold, 1, 13 * road->scale);
  draw_goal (cr, road);
}
