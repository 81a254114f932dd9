/* A white canvas in memory, whose pixels can be read back. */

#pragma once

#include "paint/canvas.h"

typedef struct
{
  PipsumCanvas canvas;
} Pixels;

Pixels pixels_start (int width, int height);
void pixels_clear (Pixels *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pixels, pixels_clear)

PipsumColour pixels_read (const Pixels *self, double x, double y);
/* The share of those in @box that pass @test. */
double pixels_share (const Pixels *self, PipsumBox box, gboolean (*test) (PipsumColour colour));
