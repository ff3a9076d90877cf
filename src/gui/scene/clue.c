#include "gui/scene/clue.h"

#include <math.h>

#define LIT_INK 0x2B2440

guint
bc_clue_count_rows (const BcClues *clues)
{
  return clues->n_clues > 0 ? 2 : 0;
}

/* A sign hangs in the lower row, unless an earlier one there is in its way. */
static guint
get_row (const BcClues *clues, guint index)
{
  guint free_from = 0;
  guint row = 0;

  for (guint i = 0; i <= index; i++)
    if (clues->clue[i].is_sign)
      {
        row = clues->clue[i].first < free_from ? 1 : 0;
        free_from = row == 0 ? clues->clue[i].last + 1 : free_from;
      }

  return row;
}

BcBox
bc_clue_get_box (const BcGeometry *geometry, const BcClues *clues, guint index)
{
  const BcClue *clue = &clues->clue[index];
  double middle = (geometry->top + geometry->bottom) / 2;
  double radius = round (CLAMP (0.46 * geometry->pitch, 7, MAX (9, 0.19 * geometry->row)));
  double left = ceil (bc_geometry_project (geometry, clue->first, geometry->top).x) + 1;
  double right = floor (bc_geometry_project (geometry, clue->last + 1, geometry->top).x) - 1;

  if (!clue->is_sign)
    return (BcBox){ round (bc_geometry_project (geometry, clue->last, middle).x) - radius,
                    round (middle) - radius, 2 * radius, 2 * radius };

  return (BcBox){ left, bc_geometry_get_sign_top (geometry, get_row (clues, index)), right - left,
                  geometry->sign };
}

static void
trace_joint (cairo_t *cr, BcPoint at, double size, gboolean switches)
{
  bc_brush_line (cr, at.x - size, at.y - 0.42 * size, at.x + size, at.y - 0.42 * size);
  bc_brush_line (cr, at.x - size, at.y + 0.42 * size, at.x + size, at.y + 0.42 * size);
  if (switches)
    bc_brush_line (cr, at.x + 0.55 * size, at.y - 1.2 * size, at.x - 0.55 * size,
                   at.y + 1.2 * size);
}

/* The arrow of the upper panes, until it turns to a tick or an exclamation mark. */
static void
trace_verdict (cairo_t *cr, BcPoint at, double size, BcVerdict verdict)
{
  if (verdict == BC_VERDICT_OPEN)
    {
      const BcPoint arrow[] = { { at.x - 0.8 * size, at.y + 0.8 * size },
                                { at.x, at.y - 0.7 * size },
                                { at.x + 0.8 * size, at.y + 0.8 * size } };

      bc_brush_polygon (cr, arrow, G_N_ELEMENTS (arrow));
    }
  else if (verdict == BC_VERDICT_SATISFIED)
    {
      bc_brush_line (cr, at.x - size, at.y + 0.1 * size, at.x - 0.3 * size, at.y + 0.8 * size);
      cairo_line_to (cr, at.x + size, at.y - 0.9 * size);
    }
  else
    {
      bc_brush_line (cr, at.x, at.y - size, at.x, at.y + 0.2 * size);
      bc_brush_line (cr, at.x, at.y + 1.1 * size, at.x, at.y + 1.1 * size);
    }
}

/* A sign's ends point down at the edges of its steps. */
static void
trace_plate (cairo_t *cr, BcBox box, gboolean is_sign)
{
  double left = box.x + 1;
  double right = box.x + box.width - 1;
  double top = box.y + 1;
  double bottom = box.y + box.height - 1;
  double foot = 0.2 * box.height;
  const BcPoint sign[] = {
    { left, top },
    { right, top },
    { right, bottom + foot },
    { right - foot, bottom },
    { left + foot, bottom },
    { left, bottom + foot },
  };

  if (is_sign)
    bc_brush_polygon (cr, sign, G_N_ELEMENTS (sign));
  else
    bc_brush_oval (cr, (left + right) / 2, (top + bottom) / 2, (right - left) / 2,
                   (bottom - top) / 2);
}

void
bc_clue_draw (GtkSnapshot *snapshot, GtkWidget *widget, BcBox box, const BcClueLook *look)
{
  const BcPalette *palette = bc_palette_get ();
  const BcColor plates[] = { palette->plate, palette->held, palette->broke_ink };
  const BcColor inks[] = { palette->ink, palette->held_ink, palette->plate };
  gboolean gilded = look->lit && look->verdict != BC_VERDICT_BROKEN;
  BcColor ink = gilded ? LIT_INK : inks[look->verdict];
  BcPoint centre = { box.x + box.width / 2, box.y + box.height / 2 };
  const char count[] = { look->is_sample ? '?' : (char) ('0' + look->clue.value), '\0' };
  double size = MIN (box.height, 0.75 * box.width);
  g_autoptr (cairo_t) cr = bc_brush_begin (
      snapshot, (BcBox){ box.x - 4, box.y - 4, box.width + 8, 1.2 * box.height + 8 });

  if (look->lit)
    {
      trace_plate (cr, box, look->clue.is_sign);
      bc_brush_stroke (cr, palette->gold, 1, 8);
    }

  trace_plate (cr, box, look->clue.is_sign);
  bc_brush_fill (cr, gilded ? palette->gold : plates[look->verdict], 1);
  trace_plate (cr, box, look->clue.is_sign);
  bc_brush_stroke (cr, look->lit ? LIT_INK : palette->ink, 1, look->lit ? 2.5 : 1.3);

  if (!look->clue.is_sign)
    {
      trace_joint (cr, centre, 0.22 * box.width, look->clue.value != 0);
      bc_brush_stroke (cr, ink, 1, MAX (1.5, 0.09 * box.width));
      return;
    }

  /* A notch for each step, to count them by. */
  for (guint i = 1, n = look->clue.last - look->clue.first + 1; i < n; i++)
    bc_brush_line (cr, box.x + box.width * i / n, box.y + box.height - 1, box.x + box.width * i / n,
                   box.y + 1.12 * box.height);
  bc_brush_stroke (cr, palette->ink, 1, 1.5);

  trace_verdict (cr, (BcPoint){ centre.x - 0.3 * size, centre.y }, 0.19 * size, look->verdict);
  if (look->verdict == BC_VERDICT_OPEN)
    bc_brush_fill_soft (cr, ink, 0.04 * size);
  else
    bc_brush_stroke (cr, ink, 1, 0.11 * size);

  bc_brush_text (snapshot, widget, count, (BcPoint){ centre.x + 0.3 * size, centre.y }, 0.8 * size,
                 bc_color_to_rgba (ink, 1));
}
