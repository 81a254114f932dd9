#include "paint/palette.h"

#define RGB(hex)                                                                                   \
  {                                                                                                \
    ((hex) >> 16) / 255.0, (((hex) >> 8) & 0xff) / 255.0, ((hex) &0xff) / 255.0                    \
  }

#define LIGHT_SERIES                                                                               \
  {                                                                                                \
    RGB (0x1c71d8), RGB (0xc64600), RGB (0x1b7f4f), RGB (0x813d9c), RGB (0xa51d2d), RGB (0x63452c) \
  }
#define DARK_SERIES                                                                                \
  {                                                                                                \
    RGB (0x78aeed), RGB (0xffa348), RGB (0x57e389), RGB (0xdc8add), RGB (0xff7b63), RGB (0xcdab8f) \
  }

const PipsumPalette *
pipsum_palette_get (gboolean dark, gboolean high_contrast)
{
  static const PipsumPalette palettes[2][2] = {
    {
        { RGB (0xffffff), RGB (0x241f31), RGB (0x504e55), RGB (0xd8d7d4), RGB (0xececef),
          RGB (0xc01c28), RGB (0xf6d32d), LIGHT_SERIES },
        { RGB (0xffffff), RGB (0x000000), RGB (0x000000), RGB (0x8a898c), RGB (0xdeddda),
          RGB (0xa51d2d), RGB (0xf6d32d), LIGHT_SERIES },
    },
    {
        { RGB (0x363636), RGB (0xffffff), RGB (0xd5d4d1), RGB (0x585858), RGB (0x4a4a4c),
          RGB (0xff7b63), RGB (0xe5a50a), DARK_SERIES },
        { RGB (0x363636), RGB (0xffffff), RGB (0xffffff), RGB (0x9a9996), RGB (0x555557),
          RGB (0xff938c), RGB (0xe5a50a), DARK_SERIES },
    },
  };

  return &palettes[dark != FALSE][high_contrast != FALSE];
}

PipsumColour
pipsum_palette_tint (const PipsumPalette *self, PipsumColour colour, double strength)
{
  const PipsumColour *base = &self->background;

  return (PipsumColour){
    base->red + strength * (colour.red - base->red),
    base->green + strength * (colour.green - base->green),
    base->blue + strength * (colour.blue - base->blue),
  };
}
