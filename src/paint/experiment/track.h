/* The picture of a horse race: the last throw, who leads, the lanes, and the wins of many races. */

#pragma once

#include "core/query/secrets.h"
#include "experiment/horses.h"
#include "paint/picture.h"

#define PIPSUM_NO_LANE (-1)

typedef struct
{
  const PipsumHorses *horses; /* with lanes */
  const PipsumSecrets *secrets;
  double behind;    /* from 0 to 1: how much of its step the last horse to move has yet to make */
  int marked;       /* a lane to outline, or PIPSUM_NO_LANE */
  const char *hint; /* in the place of the dice, or NULL */
} PipsumTrack;

/* Where a painting put what can be clicked. Both boxes are divided evenly among the lanes. */
typedef struct
{
  PipsumBox lanes;
  PipsumBox chances;
} PipsumTrackMap;

PipsumTrackMap pipsum_paint_track (const PipsumTrack *self, const PipsumCanvas *canvas);
PipsumPicture *pipsum_track_dup_picture (const PipsumHorses *horses, const PipsumSecrets *secrets);
