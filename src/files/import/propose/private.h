/* The proposer surveys a table in each direction, which settles its records, and then drafts each
 * kind of reading by giving roles to its fields. */

#pragma once

#include <glib/gi18n.h>

#include "files/export/experiment-sheet.h"
#include "files/import/propose/propose.h"

/* What a heading hints at: the first of these that fits. */
typedef enum
{
  PIPSUM_WORD_NONE,
  PIPSUM_WORD_SERIAL,  /* Trial, No. */
  PIPSUM_WORD_LABEL,   /* Name, Group, Time */
  PIPSUM_WORD_MEMBER,  /* Group 3, Table B */
  PIPSUM_WORD_DERIVED, /* Expected, Percent, Mean */
  PIPSUM_WORD_TOTAL,   /* Total, Whole class */
  PIPSUM_WORD_COUNT,
  PIPSUM_WORD_TALLY,
  PIPSUM_WORD_SCORE,  /* Score, Sum, Face */
  PIPSUM_WORD_RESULT, /* Roll, Outcome: over scores, or over a running number */
  PIPSUM_WORD_DIE,
  PIPSUM_WORD_SUMMARY, /* Total, Range: this and the next are only the labels of records */
  PIPSUM_WORD_EXTREME, /* Max and Min, which are also names */
  PIPSUM_WORD_GROUPS,  /* Group, Team: this and the next are labels that say whose rolls they are */
  PIPSUM_WORD_NAMES,   /* Name, Pupil */
  PIPSUM_N_WORDS,
} PipsumWord;

gboolean pipsum_word_fits (const PipsumCell *cell, PipsumWord word);
PipsumWord pipsum_word_classify (const PipsumCell *cell);
gboolean pipsum_word_names_other_dice (const PipsumCell *cell, const PipsumRoll *roll);

/* What the body holds in one field. */
typedef struct
{
  const PipsumCell *heading;
  PipsumWord word;
  gboolean named;  /* by the user */
  gboolean wanted; /* unless the user chose others */
  guint n_words, n_numbers, n_wholes;
  guint n_scores, n_faces; /* of the whole numbers, as the rest are */
  double first, last, min, max, sum;
  PipsumUnit unit;
  gboolean ordered;   /* rising or falling all the way */
  gboolean steady;    /* never falling */
  gboolean counts_up; /* by one, perhaps starting again */
  gboolean striking;  /* in an order that rolls would hardly ever fall in */
  gboolean filled;    /* anywhere, for the body is only the start of a long table */
} PipsumField;

typedef struct
{
  const PipsumGrid *table;
  const PipsumDistribution *distribution;
  const PipsumHints *hints;
  gboolean across;

  const PipsumRoll *roll;
  gsize n_scores;
  gboolean fields_chosen, records_chosen; /* by the user, which settles doubts about them */
  PipsumReading *reading;                 /* with ticks, but no roles */
  GPtrArray *sample;                      /* the first records */
  GPtrArray *body;                        /* those of them that are ticked */
  const PipsumRecord *header;             /* may be NULL */
  PipsumField *fields;                    /* and an empty one, which is the key if no other is */
  guint n_fields;
  guint first_field; /* those before it are titles */
  guint key;         /* the first field that holds mostly numbers */
} PipsumSurvey;

/* Its first four members are set. */
gboolean pipsum_survey_init (PipsumSurvey *self, PipsumProgress *progress, GError **error);
gboolean pipsum_survey_fields (PipsumSurvey *self, GError **error);
void pipsum_survey_clear (PipsumSurvey *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PipsumSurvey, pipsum_survey_clear)
gboolean pipsum_hints_want_line (const PipsumHints *hints, guint index);
/* Whether the user named a column by @heading; or, if that is NULL, by the number for @index. */
gboolean pipsum_is_named (const char *const *names, const PipsumCell *heading, guint index);

#define PIPSUM_AT(survey, row, field) pipsum_record_get ((survey)->body->pdata[row], field)
#define PIPSUM_IS_MOST(part, whole) ((part) > 0 && 3 * (part) >= 2 * (whole))

/* What speaks for a reading. */
enum
{
  PIPSUM_EVIDENCE_SLIGHT = 1,
  PIPSUM_EVIDENCE_ORDER = 2,
  PIPSUM_EVIDENCE_HEADING = 4,
};

typedef struct
{
  const PipsumSurvey *survey;
  PipsumReading *reading;
  PipsumRoles *roles;
  const PipsumField *fields;
  gboolean asked; /* whether the user chose this layout */
} PipsumDraft;

/* Translators: questions about an imported file. %s is a column or a line. */
#define PIPSUM_ASK_WHAT N_ ("What are the numbers in %s?")
#define PIPSUM_ASK_DERIVED N_ ("Was %s rolled, or worked out from the other numbers?")
#define PIPSUM_ASK_OVERLAP N_ ("Are the rolls in %s also counted elsewhere in the file?")
#define PIPSUM_ASK_DICE N_ ("Does %s belong to other dice?")
#define PIPSUM_ASK_COUNTS N_ ("Does %s say how often a score came up?")

void pipsum_draft_doubt (PipsumDraft *self, PipsumSpot spot, const char *question);
/* Unless the user has settled it, doubts the field or the record, leaves it out, and says so. */
gboolean pipsum_draft_suspect (PipsumDraft *self, PipsumSpot spot, const char *question);
void pipsum_draft_suspect_total (PipsumDraft *self, guint field, guint row, double total);
/* Gives @role to every field but those of words, labels, times and fractions. */
void pipsum_draft_sift (PipsumDraft *self, PipsumRole role);
guint pipsum_draft_count_headed (const PipsumDraft *self, PipsumRole role, PipsumWord word);
/* Leaves out totals, and doubts other dice and, so long as one field is left, any that @is_odd. */
void pipsum_draft_weed (PipsumDraft *self, PipsumRole role,
                        gboolean (*is_odd) (const PipsumDraft *self, guint field));

/* Each returns FALSE if the table is nothing of that kind. */
gboolean pipsum_draft_export (PipsumDraft *self);
gboolean pipsum_draft_counts (PipsumDraft *self);
gboolean pipsum_draft_bare_counts (PipsumDraft *self);
gboolean pipsum_draft_rolls (PipsumDraft *self);
gboolean pipsum_draft_dice (PipsumDraft *self);
