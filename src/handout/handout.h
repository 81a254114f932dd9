/* A handout is a sheet of numbered questions, each with its figures, and perhaps the same again
 * with the answers. Once it is made it is immutable, and knows nothing of paper: see booklet.h. */

#pragma once

#include "handout/figure.h"

#define PIPSUM_USUAL_PUPIL_ROLLS 50
#define PIPSUM_MAX_PUPIL_ROLLS 1000

/* What the teacher chooses. */
typedef struct
{
  guint n_rolls; /* that each pupil makes; with 0, nobody is told to throw */
  gboolean answers;
} PipsumHandoutChoices;

typedef struct
{
  char *text;
  /* Each of these may be NULL. */
  char *hint;
  char *answer;
  char *caption;      /* above the figures */
  GPtrArray *figures; /* of PipsumFigure */
  gboolean lines;     /* whether there is room to write */
} PipsumHandoutQuestion;

typedef struct
{
  gboolean solved;
  GString *preamble;
  GPtrArray *questions;
  /* The number of the question that has each figure, and of the last that has one. */
  GHashTable *drawn;
  guint last_drawn;
} PipsumHandoutSheet;

typedef struct
{
  char *title;
  PipsumHandoutSheet sheets[2]; /* the pupils' comes first */
  guint n_sheets;
} PipsumHandout;

PipsumHandout *pipsum_handout_new (const char *title, gboolean answers);
void pipsum_handout_free (PipsumHandout *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumHandout, pipsum_handout_free)

/* Adds a paragraph above the questions of each sheet, or of the answer sheet alone. */
void pipsum_handout_introduce (PipsumHandout *self, const char *text, gboolean secret);

typedef struct
{
  const char *text;
  const char *hint;
  const char *answer;
  PipsumFigureKind figure;
  gboolean instructs; /* whether @text is all about the figure, which needs no caption or lines */
} PipsumAsking;

/* Adds the question to each sheet, with its figure unless an earlier one has the same. */
void pipsum_handout_ask (PipsumHandout *self, const PipsumExhibit *exhibit, PipsumAsking asking);

/* What pupils do with a blank graph, grid, track or tally. */
char *pipsum_handout_dup_instruction (const PipsumExhibit *exhibit, PipsumFigureKind figure);
