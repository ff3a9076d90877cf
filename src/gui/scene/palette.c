#include "gui/scene/palette.h"

#include "core/game/game.h"

/* clang-format off */
static const BcPalette day = {
  .steel = 0x39435F, .steel_ink = 0xFFFFFF, .gold = 0xFFC83D,
  .pane = 0xD6F4FF, .pane_rim = 0x3F7DB5, .hole = 0x33243F,
  .held = 0xA8F0C2, .held_ink = 0x0B5F38, .broke = 0xFFD3CE, .broke_ink = 0xC4162A,
  .hint = 0x6C35C4, .plate = 0xFFFAEC,
  .pencilled = 0xE6D8FF, .trial = 0x9A4A00, .pointer = 0x1560CC, .fog = 0xF4F5FB,
  .invite = { 0xFFD9AD, 0xBBDCFF }, .invite_ink = { 0xB34A00, 0x1560CC },
  .ink = 0x26304D,
};

static const BcPalette night = {
  .night = TRUE,
  .steel = 0x151830, .steel_ink = 0xE8ECFF, .gold = 0xFFC83D,
  .pane = 0x5479B8, .pane_rim = 0xA9CCF5, .hole = 0x0A0A1C,
  .held = 0x1E7A5B, .held_ink = 0xC9FFE0, .broke = 0x9A2F4A, .broke_ink = 0xFFB3AD,
  .hint = 0xF6E2FF, .plate = 0x1B1F42,
  .pencilled = 0x6B46B8, .trial = 0xFFE0A3, .pointer = 0x2A6AD6, .fog = 0x6E729E,
  .invite = { 0xA04A10, 0x1B5BC0 }, .invite_ink = { 0xFFE0BD, 0xD6E9FF },
  .ink = 0xE8ECFF,
};

static const BcPalette high_contrast_day = {
  .high_contrast = TRUE,
  .steel = 0x000000, .steel_ink = 0xFFFFFF, .gold = 0xC47F00,
  .pane = 0xFFFFFF, .pane_rim = 0x000000, .hole = 0xFFFFFF,
  .held = 0xD2FADF, .held_ink = 0x00391C, .broke = 0xFFE1DE, .broke_ink = 0x8F0009,
  .hint = 0x3F0F8C, .plate = 0xFFFFFF,
  .pencilled = 0xE6D8FF, .trial = 0x5C2600, .pointer = 0x0044A8, .fog = 0xB8B8B8,
  .invite = { 0xFFE3C2, 0xD3E7FF }, .invite_ink = { 0x5C2600, 0x002F73 },
  .ink = 0x000000,
};

static const BcPalette high_contrast_night = {
  .night = TRUE, .high_contrast = TRUE,
  .steel = 0xFFFFFF, .steel_ink = 0x000000, .gold = 0xE0A100,
  .pane = 0x000000, .pane_rim = 0xFFFFFF, .hole = 0x000000,
  .held = 0x00391C, .held_ink = 0xD2FFE3, .broke = 0x570008, .broke_ink = 0xFFC9C4,
  .hint = 0xEBD1FF, .plate = 0x000000,
  .pencilled = 0x33146B, .trial = 0xFFDDB8, .pointer = 0x1558C0, .fog = 0x555555,
  .invite = { 0x4A2000, 0x00275E }, .invite_ink = { 0xFFDDB8, 0xCFE5FF },
  .ink = 0xFFFFFF,
};
/* clang-format on */

const BcPalette *
bc_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  if (adw_style_manager_get_high_contrast (style))
    return dark ? &high_contrast_night : &high_contrast_day;

  return dark ? &night : &day;
}

void
bc_palette_follow (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

BcColor
bc_palette_get_player (guint player)
{
  static const BcColor colors[BC_MAX_PLAYERS] = {
    0xFFC83D, 0x6EC1FF, 0xFF93B4, 0x8BDD6B, 0xC9A2FF, 0xFF9B54, 0x5CE0D2, 0xE4DDD3,
  };

  return colors[(player - 1) % BC_MAX_PLAYERS];
}

BcColor
bc_color_mix (BcColor from, BcColor to, double amount)
{
  BcColor mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |= (BcColor) adw_lerp (from >> shift & 0xFF, to >> shift & 0xFF, amount) << shift;

  return mixed;
}

GdkRGBA
bc_color_to_rgba (BcColor color, double alpha)
{
  return (GdkRGBA){
    .red = (float) (color >> 16 & 0xFF) / 255,
    .green = (float) (color >> 8 & 0xFF) / 255,
    .blue = (float) (color & 0xFF) / 255,
    .alpha = (float) alpha,
  };
}
