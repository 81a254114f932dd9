/* A handout laid out for one size of paper, in black and white. Paper that lies sideways has two
 * columns. A question is cut only if no column could hold it, and then between its lines. */

#pragma once

#include "handout/handout.h"

/* In points. */
typedef struct
{
  double width;
  double height;
} PipsumPaper;

#define PIPSUM_PAPER_A4 ((PipsumPaper){ 595.276, 841.89 })
#define PIPSUM_PAPER_LETTER ((PipsumPaper){ 612, 792 })

typedef struct _PipsumBooklet PipsumBooklet;

/* It borrows @handout, and has no pages yet. It stays in the thread that made it. */
PipsumBooklet *pipsum_booklet_new (const PipsumHandout *handout, PipsumPaper paper);
void pipsum_booklet_free (PipsumBooklet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumBooklet, pipsum_booklet_free)

/* Lays out one more heading or question. FALSE when none was left. */
gboolean pipsum_booklet_grow (PipsumBooklet *self);
guint pipsum_booklet_get_count (const PipsumBooklet *self);
/* On the whole sheet: the margins are its own. @on_written is that of the canvas. */
void pipsum_booklet_paint (const PipsumBooklet *self, guint page, cairo_t *cr,
                           void (*on_written) (const PipsumCanvas *, PipsumBox));

/* A PDF. */
GBytes *pipsum_handout_render (const PipsumHandout *handout, PipsumPaper paper,
                               PipsumProgress *progress, GError **error);
