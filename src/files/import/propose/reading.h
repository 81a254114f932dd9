/* One way to read a table: its roles, the reasons for them, and what comes of them. */

#pragma once

#include "files/import/tallying.h"

typedef enum
{
  PIPSUM_LAYOUT_COUNTS, /* scores, each with how often it came up, perhaps for several groups */
  PIPSUM_LAYOUT_ROLLS,  /* each number is the score of one roll */
  PIPSUM_LAYOUT_DICE,   /* each record is one roll, with a field for each die */
  PIPSUM_LAYOUT_ANY,    /* only ever asked for */
} PipsumLayout;

/* Why a field or a record is left out. */
typedef enum
{
  PIPSUM_REASON_CHOICE,
  PIPSUM_REASON_NO_NUMBERS,
  PIPSUM_REASON_HEADING,
  PIPSUM_REASON_LABEL,
  PIPSUM_REASON_INDEX,
  PIPSUM_REASON_TOTAL,
  PIPSUM_REASON_EXPECTED,
  PIPSUM_REASON_DERIVED,
  PIPSUM_REASON_NO_DIE,
  PIPSUM_REASON_DOUBT,
} PipsumReason;

typedef struct
{
  PipsumLayout layout;
  PipsumRoles *roles;
  GStrv headings;        /* for each field; the user's text, or empty */
  guint heading_record;  /* may be PIPSUM_NOWHERE */
  PipsumReason *reasons; /* for each field that is left out */
  GHashTable *notes;     /* a reason for each of the first records that are left out */
  int evidence;          /* how much in the file speaks for it */

  char *doubt; /* the first question that it raises, or NULL */
  PipsumSpot doubted;
  gboolean doubts_fields;
  gboolean doubts_records;

  PipsumTally *tally; /* or else the error */
  GError *error;
  PipsumSpot fault;
} PipsumReading;

/* Without its result. */
PipsumReading *pipsum_reading_copy (const PipsumReading *self);
void pipsum_reading_free (PipsumReading *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumReading, pipsum_reading_free)

void pipsum_reading_leave_field (PipsumReading *self, guint field, PipsumReason reason);
void pipsum_reading_leave_record (PipsumReading *self, guint record, PipsumReason reason);
/* Translates @format, and puts “Heading”, "column 3" or "line 3" for its "%s". */
char *pipsum_reading_dup_phrase (const PipsumReading *self, const char *format, PipsumSpot spot);
/* Translated sentences. The last is NULL if no number is left out. */
char *pipsum_reading_dup_uses (const PipsumReading *self);
char *pipsum_reading_dup_omissions (const PipsumReading *self);
