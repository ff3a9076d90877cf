#include "gui/scene/palette.h"

#include "core/game.h"

/* clang-format off */
static const BcPalette day = {
  .sky = 0x9CCDF5, .horizon = 0xFDEEDB, .sun = 0xFFFBEA,
  .far_hills = 0xB9CBE6, .near_hills = 0x8FA9D0, .mist = 0xF2F5FB,
  .grass = 0x93D184, .turf = 0x58A765, .tree = 0x3C8A62, .rock = 0xB99584, .rock_shade = 0x96736C,
  .tower = 0xD5533F, .steel = 0x4B5878,
  .pane = 0xE4F5FF, .pane_side = 0x7FB4DC, .pane_rim = 0xFFFFFF,
  .held = 0xB9F2CD, .held_ink = 0x0B5F38, .broke = 0xFFD3CE, .broke_ink = 0xB3131F,
  .invite = 0xFFF3C4, .invite_ink = 0xA85F00, .hint = 0x6C35C4,
  .ink = 0x26304D,
};

static const BcPalette night = {
  .night = TRUE,
  .sky = 0x151A3D, .horizon = 0x5B4680, .sun = 0xF6F0D5,
  .far_hills = 0x383669, .near_hills = 0x252852, .mist = 0x161A2F,
  .grass = 0x3F7F6C, .turf = 0x2A5D57, .tree = 0x1D4A4C, .rock = 0x574A6B, .rock_shade = 0x3F3757,
  .tower = 0xE0705A, .steel = 0x9BA6CF,
  .pane = 0x4C6FA8, .pane_side = 0x2C437A, .pane_rim = 0xA9CCF5,
  .held = 0x1E7257, .held_ink = 0xC9FFE0, .broke = 0x8E3049, .broke_ink = 0xFFC2BD,
  .invite = 0x7A6A55, .invite_ink = 0xFFD873, .hint = 0xF0D4FF,
  .ink = 0xE8ECFF,
};

static const BcPalette plain_day = {
  .plain = TRUE,
  .sky = 0xFFFFFF, .horizon = 0xFFFFFF, .mist = 0xFFFFFF,
  .grass = 0xCDEBC5, .turf = 0x14532D, .tree = 0x14532D, .rock = 0x6B5B55, .rock_shade = 0x40342F,
  .tower = 0x000000, .steel = 0x000000,
  .pane = 0xFFFFFF, .pane_side = 0x000000, .pane_rim = 0x000000,
  .held = 0xD2FADF, .held_ink = 0x00391C, .broke = 0xFFE1DE, .broke_ink = 0x8F0009,
  .invite = 0xFFF0A8, .invite_ink = 0x4F2C00, .hint = 0x3F0F8C,
  .ink = 0x000000,
};

static const BcPalette plain_night = {
  .night = TRUE, .plain = TRUE,
  .sky = 0x000000, .horizon = 0x000000, .mist = 0x000000,
  .grass = 0x1C4532, .turf = 0xA5E8B8, .tree = 0xA5E8B8, .rock = 0x9C918C, .rock_shade = 0x6E6460,
  .tower = 0xFFFFFF, .steel = 0xFFFFFF,
  .pane = 0x000000, .pane_side = 0xFFFFFF, .pane_rim = 0xFFFFFF,
  .held = 0x00391C, .held_ink = 0xD2FFE3, .broke = 0x570008, .broke_ink = 0xFFC9C4,
  .invite = 0x3D2E00, .invite_ink = 0xFFE680, .hint = 0xEBD1FF,
  .ink = 0xFFFFFF,
};
/* clang-format on */

const BcPalette *
bc_palette_get (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  gboolean dark = adw_style_manager_get_dark (style);

  if (adw_style_manager_get_high_contrast (style))
    return dark ? &plain_night : &plain_day;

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
