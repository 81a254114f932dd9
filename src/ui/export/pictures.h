/* Pictures as exports. */

#pragma once

#include "model/export.h"
#include "paint/picture.h"

/* Takes @picture. */
PipsumExport *pipsum_export_new_picture (PipsumPicture *picture);
