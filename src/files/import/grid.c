#include <glib/gi18n.h>

#include "core/base/error.h"
#include "files/import/grid-private.h"

#define CELLS_BETWEEN_REPORTS 16384

/* Where a row goes on. */
typedef struct
{
  const char *p;
  guint line; /* from 0 */
} Thread;

struct _PipsumCursor
{
  const PipsumGrid *table;
  PipsumProgress *progress;
  Thread next;     /* the next row */
  Thread *threads; /* when reading across, one for each line */
  gboolean across;
  guint column;
  guint n_fields;
  gsize n_unreported;
  PipsumRecord record;
};

PipsumGrid *
pipsum_grid_new (GBytes *bytes, PipsumSeparator separator, PipsumProgress *progress, GError **error)
{
  g_autoptr (PipsumGrid) self = g_atomic_rc_box_new0 (PipsumGrid);

  self->separator = separator;
  self->text = pipsum_decode (bytes, progress, error);
  if (self->text == NULL)
    return NULL;
  pipsum_find_separator (self);
  if (!pipsum_split (self, progress, error))
    return NULL;
  self->spelling = pipsum_find_spelling (self);
  return g_steal_pointer (&self);
}

PipsumGrid *
pipsum_grid_ref (const PipsumGrid *self)
{
  return g_atomic_rc_box_acquire ((PipsumGrid *) self);
}

static void
table_clear (gpointer self)
{
  g_free (((PipsumGrid *) self)->text);
}

void
pipsum_grid_unref (PipsumGrid *self)
{
  g_atomic_rc_box_release_full (self, table_clear);
}

guint
pipsum_grid_get_n_fields (const PipsumGrid *self, gboolean across)
{
  return across ? self->n_lines : self->n_columns;
}

gboolean
pipsum_grid_check_direction (const PipsumGrid *self, gboolean across, GError **error)
{
  if (pipsum_grid_get_n_fields (self, across) <= PIPSUM_MAX_COLUMNS)
    return TRUE;
  g_set_error_literal (error, PIPSUM_ERROR, PIPSUM_ERROR_LIMIT,
                       _ ("This table is too large to be read in that direction."));
  return FALSE;
}

const PipsumCell *
pipsum_record_get (const PipsumRecord *self, guint field)
{
  static const PipsumCell empty = { "" };

  return field < self->n_cells ? &self->cells[field] : &empty;
}

PipsumCursor *
pipsum_cursor_new (const PipsumGrid *table, gboolean across, PipsumProgress *progress)
{
  PipsumCursor *self = g_new (PipsumCursor, 1);

  *self = (PipsumCursor){ table, progress, { table->text }, .across = across };
  self->n_fields = MIN (pipsum_grid_get_n_fields (table, across), PIPSUM_MAX_COLUMNS);
  self->record.cells = g_new (PipsumCell, self->n_fields);
  return self;
}

void
pipsum_cursor_free (PipsumCursor *self)
{
  g_free (self->record.cells);
  g_free (self->threads);
  g_free (self);
}

static void
skip_row (Thread *thread)
{
  for (; *thread->p != '\0' && *thread->p != '\n'; thread->p++)
    thread->line += *thread->p == '\v';
  thread->p += *thread->p == '\n';
  thread->line++;
}

void
pipsum_cursor_skip_lines (PipsumCursor *self, guint line)
{
  while (self->next.line < line && *self->next.p != '\0')
    skip_row (&self->next);
}

/* At the end of its row, @thread stays there and gives empty cells. */
static void
read_cell (PipsumCursor *self, Thread *thread, guint field)
{
  PipsumCell *cell = &self->record.cells[field];
  const char *start = thread->p;

  for (; (guchar) *thread->p > '\n'; thread->p++)
    thread->line += *thread->p == '\v';
  *cell = pipsum_cell_parse (start, thread->p - start, self->table->spelling);
  if (cell->length > 0)
    self->record.n_cells = field + 1;
  self->n_unreported += 1 + cell->length / 16;
  thread->p += *thread->p == '\t';
}

static gboolean
read_line (PipsumCursor *self)
{
  if (*self->next.p == '\0')
    return FALSE;
  self->record.index = self->next.line;
  for (guint i = 0; i < self->n_fields && *self->next.p != '\n' && *self->next.p != '\0'; i++)
    read_cell (self, &self->next, i);
  skip_row (&self->next);
  return TRUE;
}

static gboolean
read_column (PipsumCursor *self)
{
  if (self->column >= self->table->n_columns)
    return FALSE;
  if (self->threads == NULL)
    {
      self->threads = g_new (Thread, self->n_fields);
      for (guint line = 0; line < self->n_fields; line++)
        {
          pipsum_cursor_skip_lines (self, line);
          self->threads[line] = self->next.line == line ? self->next : (Thread){ "", line };
        }
    }
  self->record.index = self->column++;
  for (guint field = 0; field < self->n_fields; field++)
    read_cell (self, &self->threads[field], field);
  return TRUE;
}

static gboolean
report (PipsumCursor *self)
{
  const PipsumGrid *table = self->table;

  if (++self->n_unreported < CELLS_BETWEEN_REPORTS)
    return TRUE;
  self->n_unreported = 0;
  return pipsum_progress_report (self->progress,
                                 self->across ? (double) self->column / table->n_columns
                                              : (double) self->next.line / (table->n_lines + 1),
                                 NULL);
}

const PipsumRecord *
pipsum_cursor_next (PipsumCursor *self)
{
  self->record.n_cells = 0;
  for (self->record.after_gap = FALSE;
       report (self) && (self->across ? read_column (self) : read_line (self));
       self->record.after_gap = TRUE)
    if (self->record.n_cells > 0)
      return &self->record;
  return NULL;
}
