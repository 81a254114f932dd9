/* What was typed, pasted or imported for one roll. Every real roll belongs to one group of one
 * class. Opening or pooling a class changes only its standing, so no roll is ever copied. */

#pragma once

#include "core/dice/roll.h"
#include "experiment/groups.h"

typedef enum
{
  PIPSUM_STANDING_OPEN, /* exactly one class is */
  PIPSUM_STANDING_POOLED,
  PIPSUM_STANDING_ASIDE,
} PipsumStanding;

typedef struct
{
  guint32 id;
  PipsumStanding standing;
  gint64 date;          /* in seconds since 1970; 0 until it is named or set aside */
  const char *name;     /* tidy, and empty until then */
  PipsumGroups *groups; /* at least one */
} PipsumSchoolClass;

/* "7B, 12 May" */
char *pipsum_school_class_dup_title (const PipsumSchoolClass *self);
guint64 pipsum_school_class_get_n_rolls (const PipsumSchoolClass *self);

/* It is not changed once it is shared. */
typedef struct
{
  PipsumRoll *roll;
  GArray *classes;        /* oldest first */
  PipsumTally *simulated; /* imported, and marked so */

  /* The groups of the open class, then one for each pooled class; and their total. */
  PipsumGroups *groups;
  const PipsumTally *real;
} PipsumEntries;

/* With one class of one empty group, both of the id 0. */
PipsumEntries *pipsum_entries_new (const PipsumRoll *roll);
PipsumEntries *pipsum_entries_copy (const PipsumEntries *self);
PipsumEntries *pipsum_entries_ref (const PipsumEntries *self);
void pipsum_entries_unref (PipsumEntries *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumEntries, pipsum_entries_unref)

/* Those of the classes that are set aside too. */
guint64 pipsum_entries_get_n_rolls (const PipsumEntries *self);
const PipsumSchoolClass *pipsum_entries_get_class (const PipsumEntries *self, guint index);
/* NULL if no class has @id. */
const PipsumSchoolClass *pipsum_entries_find_class (const PipsumEntries *self, guint32 id);
const PipsumSchoolClass *pipsum_entries_get_open (const PipsumEntries *self);

/* Copies @class over the one with its id, or else to the end. */
void pipsum_entries_put_class (PipsumEntries *self, const PipsumSchoolClass *class);
void pipsum_entries_remove_class (PipsumEntries *self, guint32 id);
/* Works out the groups after any such changes. FALSE unless exactly one class is open, each has a
 * group, and all the rolls together are within PIPSUM_MAX_TALLY. */
gboolean pipsum_entries_settle (PipsumEntries *self);
