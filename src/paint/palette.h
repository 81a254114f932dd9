#pragma once

#include "core/base/limits.h"

#include <glib.h>

typedef struct
{
  double red;
  double green;
  double blue;
} PipsumColour;

/* Every colour is opaque, so that a picture prints as it looks. */
typedef struct
{
  PipsumColour background;
  PipsumColour text;
  PipsumColour caption; /* quieter than text, and still read from the back of a room */
  PipsumColour grid;
  PipsumColour cell; /* the fill of a box that is not lit */
  PipsumColour error;
  PipsumColour highlight; /* stands out over any roll's bars */
  /* One for each roll. The first is also the accent, and the second is what contrasts with it.
   * Text in the background colour is legible on any of them. */
  PipsumColour series[PIPSUM_MAX_ROLLS];
} PipsumPalette;

/* The colour that outlines the event B. */
#define PIPSUM_SERIES_B 2

const PipsumPalette *pipsum_palette_get (gboolean dark, gboolean high_contrast);

/* @colour thinned with the background: 1 is all of it, and 0 none. */
PipsumColour pipsum_palette_tint (const PipsumPalette *self, PipsumColour colour, double strength);
