#include "gui/scene/scenery.h"

#include "core/game/journey.h"

/* clang-format off */
static const struct
{
  BcScenery day, night;
  BcSceneryParts parts;
} sceneries[BC_N_CHAPTERS] = {
  /* Hills, pines and a sailing boat */
  {
    { .sky = 0x8FC8F5, .horizon = 0xFFF0DA, .sun = 0xFFFDF0, .haze = 0xD8D6EE,
      .valley = 0x5FA888, .water = 0x2AA5D8, .foam = 0xFFFFFF,
      .grass = 0x96D47F, .turf = 0x58A765, .tree = 0x35865E,
      .rock = 0xD9946A, .rock_shade = 0x7C5068, .cap = 0x4C9A5E, .tower = 0xD5443A },
    { .sky = 0x10153A, .horizon = 0x5B4680, .sun = 0xF6F0D5, .haze = 0x453C75,
      .valley = 0x173440, .water = 0x2A5CA8, .foam = 0xB9CEFF,
      .grass = 0x3A7A69, .turf = 0x255652, .tree = 0x17434A,
      .rock = 0x4B3F68, .rock_shade = 0x1A1836, .cap = 0x2F6A5E, .tower = 0xE0705A },
    { .peak = { { -2, 0 }, { -1.1, -0.5 }, { -0.6, -0.56 }, { 0, -0.86 }, { 0.9, -0.52 }, { 2, 0 } },
      .cliff = { { 0.62, 0 }, { 0.6, 0.17 }, { 0.53, 0.21 }, { 0.51, 0.45 },
                 { 0.44, 0.51 }, { 0.42, 0.76 }, { 0.36, 0.83 }, { 0.27, 1 } },
      .plant = { { -0.04, 0 }, { -0.04, -0.16 }, { -0.3, -0.16 }, { -0.13, -0.4 }, { -0.23, -0.4 },
                 { -0.08, -0.62 }, { -0.16, -0.62 }, { 0, -1 }, { 0.16, -0.62 }, { 0.08, -0.62 },
                 { 0.23, -0.4 }, { 0.13, -0.4 }, { 0.3, -0.16 }, { 0.04, -0.16 }, { 0.04, 0 } },
      .hull = { { -0.5, -0.16 }, { 0.55, -0.16 }, { 0.35, 0 }, { -0.38, 0 } },
      .sail = { { -0.38, -0.24 }, { -0.06, -0.8 }, { -0.06, -0.24 }, { 0.02, -0.24 }, { 0.02, -1 },
                { 0.48, -0.24 } } },
  },

  /* Buttes, cacti and a balloon */
  {
    { .sky = 0x86D5E0, .horizon = 0xFFE9B8, .sun = 0xFFFDF0, .haze = 0xF2C9A4,
      .valley = 0xE8B567, .water = 0x35B8B0, .foam = 0xFFF8E6,
      .grass = 0xF4D38A, .turf = 0xD49A4E, .tree = 0x3F8F55,
      .rock = 0xE0713F, .rock_shade = 0x8C3430, .cap = 0xF3A868, .tower = 0x17727A },
    { .sky = 0x1A1038, .horizon = 0x7A3A5C, .sun = 0xF6F0D5, .haze = 0x5C2F55,
      .valley = 0x4A3142, .water = 0x1F6478, .foam = 0xF0D3C4,
      .grass = 0x7D5C55, .turf = 0x553847, .tree = 0x1C4A44,
      .rock = 0x6E3444, .rock_shade = 0x241229, .cap = 0x8F4E52, .tower = 0x4FB8B0 },
    { .peak = { { -1.1, 0 }, { -0.7, -0.35 }, { -0.62, -0.95 }, { -0.5, -1 }, { 0.28, -1 },
                { 0.34, -0.56 }, { 0.48, -0.56 }, { 0.52, -0.9 }, { 0.66, -0.9 }, { 0.72, -0.35 },
                { 1.1, 0 } },
      .has_outcrops = TRUE,
      .cliff = { { 0.6, 0 }, { 0.6, 0.34 }, { 0.53, 0.35 }, { 0.53, 0.66 },
                 { 0.47, 0.67 }, { 0.47, 0.86 }, { 0.43, 0.88 }, { 0.36, 1 } },
      .plant = { { -0.07, 0 }, { -0.07, -0.34 }, { -0.3, -0.38 }, { -0.3, -0.72 }, { -0.2, -0.72 },
                 { -0.2, -0.48 }, { -0.07, -0.46 }, { -0.07, -0.96 }, { 0.07, -0.96 },
                 { 0.07, -0.6 }, { 0.19, -0.62 }, { 0.19, -0.82 }, { 0.29, -0.82 }, { 0.29, -0.52 },
                 { 0.07, -0.48 }, { 0.07, 0 } },
      .hull = { { -0.14, -0.9 }, { 0.14, -0.9 }, { 0.11, -0.68 }, { -0.11, -0.68 } },
      .sail = { { -0.13, -1 }, { -0.5, -1.5 }, { -0.52, -1.8 }, { -0.32, -2.06 }, { 0, -2.15 },
                { 0.32, -2.06 }, { 0.52, -1.8 }, { 0.5, -1.5 }, { 0.13, -1 } } },
  },

  /* Stone pillars, flat-topped trees and a covered boat */
  {
    { .sky = 0xB9DCD6, .horizon = 0xF7F6E4, .sun = 0xFFFFFF, .haze = 0xC3D9D2,
      .valley = 0x7DB39B, .water = 0x58BFA8, .foam = 0xF7F1DA,
      .grass = 0x8CC49A, .turf = 0x4C8F72, .tree = 0x245F50,
      .rock = 0xAEB5AC, .rock_shade = 0x4E6668, .cap = 0x3F8A62, .tower = 0xB3352B },
    { .sky = 0x0B1F2B, .horizon = 0x2F5A60, .sun = 0xEAF6E6, .haze = 0x2A4B55,
      .valley = 0x16363A, .water = 0x1F6A6A, .foam = 0xFFD98F,
      .grass = 0x35655C, .turf = 0x1F4846, .tree = 0x0D2E30,
      .rock = 0x4A6068, .rock_shade = 0x14242E, .cap = 0x23604F, .tower = 0xE0705A },
    { .peak = { { -0.42, 0 }, { -0.3, -0.45 }, { -0.37, -0.95 }, { -0.3, -1.35 }, { -0.14, -1.52 },
                { 0.12, -1.5 }, { 0.28, -1.25 }, { 0.24, -0.8 }, { 0.32, -0.62 }, { 0.46, -0.66 },
                { 0.58, -0.45 }, { 0.62, 0 } },
      .has_outcrops = TRUE,
      .cliff = { { 0.6, 0 }, { 0.52, 0.08 }, { 0.49, 0.24 }, { 0.52, 0.44 },
                 { 0.47, 0.58 }, { 0.44, 0.74 }, { 0.46, 0.88 }, { 0.42, 1 } },
      .plant = { { -0.05, 0 }, { -0.02, -0.36 }, { -0.46, -0.42 }, { -0.3, -0.56 }, { -0.02, -0.5 },
                 { 0.02, -0.72 }, { -0.3, -0.76 }, { -0.1, -0.94 }, { 0.2, -0.94 }, { 0.38, -0.76 },
                 { 0.09, -0.72 }, { 0.07, -0.6 }, { 0.34, -0.64 }, { 0.5, -0.52 }, { 0.06, -0.48 },
                 { 0.05, 0 } },
      .hull = { { -0.95, -0.36 }, { -0.5, -0.18 }, { 0.5, -0.18 }, { 0.95, -0.4 }, { 0.55, 0 },
                { -0.55, 0 } },
      .sail = { { -0.42, -0.22 }, { -0.36, -0.5 }, { -0.2, -0.62 }, { 0.2, -0.62 }, { 0.36, -0.5 },
                { 0.42, -0.22 } } },
  },

  /* Spires of ice, crystals and a floe */
  {
    { .sky = 0xA5C6F7, .horizon = 0xF3F8FF, .sun = 0xFFFFFF, .haze = 0xC6D6F2,
      .valley = 0xE4EFFB, .water = 0x3C7FC9, .foam = 0xFFFFFF,
      .grass = 0xF7FBFF, .turf = 0xB4CDEB, .tree = 0x62B4E8,
      .rock = 0x9CC3EA, .rock_shade = 0x4564A3, .cap = 0xFFFFFF, .tower = 0x5B3FA8 },
    { .sky = 0x071330, .horizon = 0x1F6A6E, .sun = 0xEAF2FF, .haze = 0x2B4A78,
      .valley = 0x3D5588, .water = 0x12285C, .foam = 0xC4DAFF,
      .grass = 0x6A84B8, .turf = 0x435C94, .tree = 0x6FD0E8,
      .rock = 0x34528E, .rock_shade = 0x111C44, .cap = 0xB4C9F2, .tower = 0xB79BFF },
    { .peak = { { -1, 0 }, { -0.62, -0.74 }, { -0.44, -0.52 }, { 0, -1.4 }, { 0.3, -0.66 },
                { 0.52, -0.96 }, { 1, 0 } },
      .has_outcrops = TRUE,
      .cliff = { { 0.64, 0 }, { 0.5, 0.14 }, { 0.59, 0.26 }, { 0.45, 0.46 },
                 { 0.54, 0.56 }, { 0.4, 0.76 }, { 0.47, 0.84 }, { 0.34, 1 } },
      .plant = { { -0.16, 0 }, { -0.38, -0.36 }, { -0.36, -0.54 }, { -0.2, -0.46 }, { -0.1, -0.26 },
                 { -0.12, -0.72 }, { 0, -0.92 }, { 0.12, -0.72 }, { 0.1, -0.3 }, { 0.22, -0.56 },
                 { 0.38, -0.64 }, { 0.4, -0.44 }, { 0.18, 0 } },
      .hull = { { 0.12, -0.2 }, { 0.12, -0.85 }, { 0.5, -0.72 }, { 0.18, -0.6 }, { 0.18, -0.2 } },
      .sail = { { -0.9, -0.06 }, { -0.6, -0.3 }, { -0.3, -0.52 }, { -0.05, -0.26 }, { 0.6, -0.24 },
                { 0.9, -0.02 }, { 0.3, 0.08 }, { -0.5, 0.06 } } },
  },

  /* Volcanoes, burnt trees and a flame on the lava */
  {
    { .sky = 0xE9B7A6, .horizon = 0xFFE3B0, .sun = 0xFFF6E0, .haze = 0xBC9896,
      .valley = 0x6B5558, .water = 0xFF6A1F, .foam = 0xFFE066,
      .grass = 0xA08C86, .turf = 0x66545A, .tree = 0x33262E,
      .rock = 0x75626B, .rock_shade = 0x33232F, .cap = 0xFF7A29, .tower = 0x3A2A38 },
    { .sky = 0x170A1E, .horizon = 0x7A2620, .sun = 0xFFD9B8, .haze = 0x4A1F2C,
      .valley = 0x2A1A24, .water = 0xE8501A, .foam = 0xFFD04D,
      .grass = 0x625058, .turf = 0x322230, .tree = 0x140C16,
      .rock = 0x433040, .rock_shade = 0x140C18, .cap = 0xFF6A1F, .tower = 0xF0A63C },
    { .peak = { { -1.4, 0 }, { -0.66, -0.42 }, { -0.28, -1.08 }, { -0.1, -1 }, { 0.08, -1.04 },
                { 0.28, -1.08 }, { 0.66, -0.42 }, { 1.4, 0 } },
      .has_outcrops = TRUE,
      .cliff = { { 0.7, 0 }, { 0.66, 0.2 }, { 0.63, 0.32 }, { 0.59, 0.5 },
                 { 0.55, 0.62 }, { 0.49, 0.78 }, { 0.42, 0.9 }, { 0.3, 1 } },
      .plant = { { -0.07, 0 }, { -0.04, -0.36 }, { -0.26, -0.52 }, { -0.34, -0.8 }, { -0.21, -0.57 },
                 { -0.03, -0.47 }, { -0.06, -0.72 }, { 0.02, -1 }, { 0.01, -0.72 }, { 0.04, -0.58 },
                 { 0.2, -0.68 }, { 0.3, -0.88 }, { 0.24, -0.63 }, { 0.05, -0.48 }, { 0.08, 0 } },
      .hull = { { -0.7, -0.04 }, { -0.45, -0.24 }, { 0.4, -0.22 }, { 0.7, 0 }, { 0.1, 0.1 } },
      .sail = { { -0.24, -0.26 }, { -0.34, -0.56 }, { -0.16, -0.5 }, { 0.02, -1.05 }, { 0.16, -0.62 },
                { 0.3, -0.74 }, { 0.26, -0.26 } } },
  },

  /* Gilded horns above the clouds, trees in blossom and a swan */
  {
    { .sky = 0xB3A6EE, .horizon = 0xFFE6D2, .sun = 0xFFF8DC, .haze = 0xE2C8EA,
      .valley = 0xF6E6F4, .water = 0x8F86E0, .foam = 0xFFFFFF,
      .grass = 0xDDCBF2, .turf = 0xA98BD0, .tree = 0xE0629A,
      .rock = 0xB79FDC, .rock_shade = 0x5D4596, .cap = 0xFFD770, .tower = 0xA8680F },
    { .sky = 0x0C0830, .horizon = 0x53308A, .sun = 0xFFF0C2, .haze = 0x3B2A78,
      .valley = 0x45377F, .water = 0x1B1552, .foam = 0xFFF0C2,
      .grass = 0x5A4896, .turf = 0x3A2C70, .tree = 0xE58AB8,
      .rock = 0x42327E, .rock_shade = 0x150E3A, .cap = 0xE8BC58, .tower = 0xF0C45C },
    { .peak = { { -1.1, 0 }, { -0.6, -0.3 }, { -0.28, -0.78 }, { -0.1, -1.3 }, { 0.1, -1.55 },
                { 0.16, -1.1 }, { 0.34, -0.66 }, { 0.66, -0.26 }, { 1.1, 0 } },
      .cliff = { { 0.64, 0 }, { 0.61, 0.12 }, { 0.52, 0.22 }, { 0.5, 0.38 },
                 { 0.41, 0.5 }, { 0.39, 0.68 }, { 0.31, 0.82 }, { 0.28, 1 } },
      .plant = { { -0.06, 0 }, { -0.03, -0.3 }, { -0.16, -0.4 }, { -0.34, -0.38 }, { -0.45, -0.5 },
                 { -0.42, -0.65 }, { -0.3, -0.71 }, { -0.26, -0.86 }, { -0.1, -0.96 },
                 { 0.08, -0.95 }, { 0.2, -0.84 }, { 0.35, -0.8 }, { 0.45, -0.65 }, { 0.42, -0.5 },
                 { 0.3, -0.42 }, { 0.15, -0.43 }, { 0.04, -0.3 }, { 0.07, 0 } },
      .hull = { { 0.56, -0.9 }, { 0.78, -0.78 }, { 0.54, -0.78 } },
      .sail = { { -0.4, 0 }, { -0.62, -0.2 }, { -0.72, -0.52 }, { -0.42, -0.4 }, { -0.14, -0.46 },
                { 0.12, -0.3 }, { 0.32, -0.3 }, { 0.22, -0.6 }, { 0.24, -0.88 }, { 0.4, -1 },
                { 0.56, -0.92 }, { 0.55, -0.78 }, { 0.38, -0.8 }, { 0.38, -0.62 }, { 0.54, -0.28 },
                { 0.42, 0 } } },
  },
};

static const BcScenery high_contrast_day = {
  .sky = 0xFFFFFF, .water = 0x6B5B55, .foam = 0x000000,
  .grass = 0xE6E2DC, .turf = 0x40342F, .tree = 0x14532D,
  .rock = 0x6B5B55, .rock_shade = 0x40342F, .cap = 0x6B5B55, .tower = 0x000000,
};

static const BcScenery high_contrast_night = {
  .sky = 0x000000, .water = 0x6E6460, .foam = 0xFFFFFF,
  .grass = 0x383330, .turf = 0xE6E2DC, .tree = 0xA5E8B8,
  .rock = 0x6E6460, .rock_shade = 0x4A423F, .cap = 0x6E6460, .tower = 0xFFFFFF,
};
/* clang-format on */

BcScenery
bc_scenery_get (guint chapter)
{
  const BcPalette *palette = bc_palette_get ();
  BcScenery scenery = palette->night ? sceneries[chapter].night : sceneries[chapter].day;

  if (palette->high_contrast)
    scenery = palette->night ? high_contrast_night : high_contrast_day;

  scenery.parts = &sceneries[chapter].parts;
  return scenery;
}
