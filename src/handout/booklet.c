#include "handout/booklet.h"

#include <glib/gi18n.h>

#include "handout/part.h"
#include "paint/render.h"

/* In points. Paper whose shorter side is less than the least gets everything smaller. */
#define LEAST_SIDE 520
#define MARGIN 40
#define EM 10.5
#define COLUMN_GAP 24
#define PART_GAP 10

#define GREY(level)                                                                                \
  {                                                                                                \
    level, level, level                                                                            \
  }

static const PipsumPalette black_and_white = {
  .background = GREY (1),
  .grid = GREY (0.7),
  .cell = GREY (0.92),
  .series = { GREY (0.35) },
};

typedef struct
{
  GArray *pieces;
  char *footer;
} Page;

struct _PipsumBooklet
{
  const PipsumHandout *handout;
  double scale;
  PipsumPaper paper; /* before it is scaled */
  guint n_columns;
  PipsumCanvas column; /* for measuring */
  GPtrArray *pages;

  /* Where the next part goes. A sheet's heading is its part 0. */
  guint sheet;
  guint part;
  guint n_used; /* of the sheet's columns */
  double y;
};

static void
page_free (gpointer data)
{
  Page *page = data;

  g_array_unref (page->pieces);
  g_free (page->footer);
  g_free (page);
}

PipsumBooklet *
pipsum_booklet_new (const PipsumHandout *handout, PipsumPaper paper)
{
  const double scale = MIN (1, MIN (paper.width, paper.height) / LEAST_SIDE);
  const double width = paper.width / scale - 2 * MARGIN;
  const double half = (width - COLUMN_GAP) / 2;
  const gboolean halved = paper.width > paper.height && half >= PIPSUM_FIGURE_LEAST_WIDTH * EM;
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  PipsumBooklet *self = g_new (PipsumBooklet, 1);

  *self = (PipsumBooklet){ handout,
                           scale,
                           { paper.width / scale, paper.height / scale },
                           halved ? 2 : 1,
                           .pages = g_ptr_array_new_with_free_func (page_free) };
  pipsum_canvas_init_paper (&self->column, cairo_create (surface), halved ? half : width,
                            self->paper.height - 2 * MARGIN, EM);
  self->column.palette = &black_and_white;
  cairo_surface_destroy (surface);
  return self;
}

void
pipsum_booklet_free (PipsumBooklet *self)
{
  g_ptr_array_unref (self->pages);
  pipsum_canvas_clear (&self->column);
  cairo_destroy (self->column.cr);
  g_free (self);
}

static void
start_column (PipsumBooklet *self)
{
  const guint number = self->n_used / self->n_columns + 1;

  if (self->n_used++ % self->n_columns == 0)
    {
      Page *page = g_new (Page, 1);

      page->pieces = pipsum_pieces_new ();
      page->footer = g_strdup_printf (
          self->handout->sheets[self->sheet].solved ? _ ("Answer sheet, page %u") : _ ("Page %u"),
          number);
      g_ptr_array_add (self->pages, page);
    }
  self->y = 0;
}

/* Moves the pieces of @part onto the pages. */
static void
place (PipsumBooklet *self, GArray *part)
{
  const double room = self->column.height;
  const double height = g_array_index (part, PipsumPiece, part->len - 1).row_bottom;

  if (self->n_used == 0 || (self->y + height > room && height <= room))
    start_column (self);
  for (guint i = 0; i < part->len; i++)
    {
      PipsumPiece *source = &g_array_index (part, PipsumPiece, i);
      PipsumPiece piece = *source;

      if (self->y + piece.row_bottom > room && self->y + piece.row_top > 0)
        {
          start_column (self);
          self->y = -piece.row_top;
        }
      piece.text = g_steal_pointer (&source->text);
      piece.box.x += (self->n_used - 1) % self->n_columns * (self->column.width + COLUMN_GAP);
      piece.box.y += self->y;
      g_array_append_val (((Page *) self->pages->pdata[self->pages->len - 1])->pieces, piece);
    }
  self->y += height + PART_GAP;
}

gboolean
pipsum_booklet_grow (PipsumBooklet *self)
{
  const PipsumHandoutSheet *sheet = &self->handout->sheets[self->sheet];
  g_autoptr (GArray) part = NULL;

  if (self->sheet == self->handout->n_sheets)
    return FALSE;
  part = self->part == 0 ? pipsum_set_heading (&self->column, self->handout->title, sheet)
                         : pipsum_set_question (&self->column, self->part,
                                                sheet->questions->pdata[self->part - 1]);
  place (self, part);
  if (self->part++ == sheet->questions->len)
    {
      self->sheet++;
      self->part = self->n_used = 0;
    }
  return TRUE;
}

guint
pipsum_booklet_get_count (const PipsumBooklet *self)
{
  return self->pages->len;
}

static void
paint_piece (const PipsumPiece *piece, const PipsumCanvas *canvas)
{
  const PipsumBox box = piece->box;

  if (piece->text != NULL)
    pipsum_canvas_write (canvas, box.x, box.y, piece->style, piece->text);
  else if (piece->figure != NULL)
    piece->figure->type->paint (piece->figure, canvas, box);
  else
    pipsum_paint_rule (canvas, (PipsumBox){ box.x, box.y + box.height, box.width, 0 },
                       canvas->palette->series[0]);
}

void
pipsum_booklet_paint (const PipsumBooklet *self, guint page, cairo_t *cr,
                      void (*on_written) (const PipsumCanvas *, PipsumBox))
{
  const Page *content = self->pages->pdata[page];
  g_auto (PipsumCanvas) canvas = { 0 };

  cairo_save (cr);
  cairo_scale (cr, self->scale, self->scale);
  cairo_translate (cr, MARGIN, MARGIN);
  pipsum_canvas_init_paper (&canvas, cr, self->paper.width - 2 * MARGIN, self->column.height, EM);
  canvas.palette = &black_and_white;
  canvas.on_written = on_written;
  for (guint i = 0; i < content->pieces->len; i++)
    paint_piece (&g_array_index (content->pieces, PipsumPiece, i), &canvas);
  pipsum_canvas_write (&canvas, canvas.width, canvas.height + EM / 2,
                       (PipsumTextStyle){ canvas.palette->text, 1, .scale = 0.8 }, content->footer);
  cairo_restore (cr);
}

static void
paint_page (gconstpointer booklet, guint page, cairo_t *cr)
{
  pipsum_booklet_paint (booklet, page, cr, NULL);
}

GBytes *
pipsum_handout_render (const PipsumHandout *handout, PipsumPaper paper, PipsumProgress *progress,
                       GError **error)
{
  g_autoptr (PipsumBooklet) booklet = pipsum_booklet_new (handout, paper);

  while (pipsum_booklet_grow (booklet))
    if (!pipsum_progress_check (progress, error))
      return NULL;
  return pipsum_render_document (&(PipsumDocument){ handout->title, paper.width, paper.height,
                                                    pipsum_booklet_get_count (booklet), paint_page,
                                                    booklet },
                                 progress, error);
}
