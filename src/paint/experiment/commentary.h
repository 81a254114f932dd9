/* A horse race in words. */

#pragma once

#include "core/query/secrets.h"
#include "experiment/horses.h"

/* The chance that the horse in @lane wins a race of this length. */
PipsumSecret pipsum_horses_get_secret (const PipsumHorses *self, guint lane);
/* That chance, or PIPSUM_HIDDEN. There must be wins. */
const char *pipsum_horses_get_chance (const PipsumHorses *self, guint lane,
                                      const PipsumSecrets *secrets);

/* Who leads, or who has won. */
char *pipsum_horses_dup_headline (const PipsumHorses *self);
/* The last throw. NULL at the start. */
char *pipsum_horses_describe_throw (const PipsumHorses *self);
/* For someone who cannot see it: one lane; and the race, with every lane once they have chances. */
char *pipsum_horses_describe_lane (const PipsumHorses *self, guint lane,
                                   const PipsumSecrets *secrets);
char *pipsum_horses_describe (const PipsumHorses *self, const PipsumSecrets *secrets);
