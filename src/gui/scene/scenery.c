#include "gui/scene/scenery.h"

/* clang-format off */
static const BcScenery day = {
  .sky = 0x8FC8F5, .horizon = 0xFFF0DA, .sun = 0xFFFDF0,
  .haze = 0xD8D6EE, .valley = 0x5FA888, .water = 0x2AA5D8, .foam = 0xFFFFFF,
  .grass = 0x96D47F, .turf = 0x58A765, .tree = 0x35865E, .rock = 0xD9946A, .rock_shade = 0x7C5068,
  .tower = 0xD5443A,
};

static const BcScenery night = {
  .sky = 0x10153A, .horizon = 0x5B4680, .sun = 0xF6F0D5,
  .haze = 0x453C75, .valley = 0x173440, .water = 0x2A5CA8, .foam = 0xB9CEFF,
  .grass = 0x3A7A69, .turf = 0x255652, .tree = 0x17434A, .rock = 0x4B3F68, .rock_shade = 0x1A1836,
  .tower = 0xE0705A,
};

static const BcScenery high_contrast_day = {
  .sky = 0xFFFFFF, .foam = 0x000000,
  .grass = 0xCDEBC5, .turf = 0x14532D, .tree = 0x14532D, .rock = 0x6B5B55, .rock_shade = 0x40342F,
  .tower = 0x000000,
};

static const BcScenery high_contrast_night = {
  .sky = 0x000000, .foam = 0xFFFFFF,
  .grass = 0x1C4532, .turf = 0xA5E8B8, .tree = 0xA5E8B8, .rock = 0x6E6460, .rock_shade = 0x4A423F,
  .tower = 0xFFFFFF,
};
/* clang-format on */

const BcScenery *
bc_scenery_get (void)
{
  const BcPalette *palette = bc_palette_get ();

  if (palette->high_contrast)
    return palette->night ? &high_contrast_night : &high_contrast_day;

  return palette->night ? &night : &day;
}
