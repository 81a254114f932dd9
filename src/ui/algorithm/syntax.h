#pragma once

#include "paint/palette.h"

#include <pango/pango.h>

/* The colours and line breaks for one line of any of the listings. */
PangoAttrList *pipsum_syntax_colour (const char *line, const PipsumPalette *palette);
