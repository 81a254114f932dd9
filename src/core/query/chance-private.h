#pragma once

#include "core/count/rounded.h"
#include "core/query/chance.h"

/* It keeps nothing of @rounded, and may outlive it. */
PipsumChance *pipsum_chance_new_rounded (const PipsumRounded *rounded, PipsumRows rows);
