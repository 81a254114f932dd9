#pragma once

#include "lesson/scene.h"
#include "paint/picture.h"

/* The method at that point of its run, filling the canvas. */
void pipsum_paint_scene (const PipsumCanvas *canvas, const PipsumScene *scene);

/* The same, above its equation and its sentence. */
PipsumPicture *pipsum_scene_dup_picture (const PipsumScene *scene);
