#include "handout/part.h"

#include <glib/gi18n.h>

/* In ems. */
#define INDENT 2
#define GAP 1.5
#define LINE_HEIGHT 1.28
#define WRITING_HEIGHT 1.9
#define LEAST_WRITING_WIDTH 13
#define LEAST_LABEL_WIDTH 12
/* What the tallest figure leaves of a column, for a heading and its own question. */
#define TEXT_HEIGHT 10
#define N_WRITING_LINES 2
/* In characters. */
#define LONG_TITLE 40
#define PORTION 1000

typedef struct
{
  const PipsumCanvas *canvas;
  GArray *pieces;
  guint n_finished; /* those in rows that have been ended */
  double y;         /* of the row that is being set */
} Part;

static void
piece_clear (gpointer data)
{
  g_free (((PipsumPiece *) data)->text);
}

GArray *
pipsum_pieces_new (void)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (PipsumPiece));

  g_array_set_clear_func (pieces, piece_clear);
  return pieces;
}

static void
add (Part *self, PipsumPiece piece)
{
  g_array_append_val (self->pieces, piece);
}

static double
get_row_bottom (const Part *self)
{
  double bottom = self->y;

  for (guint i = self->n_finished; i < self->pieces->len; i++)
    {
      const PipsumBox box = g_array_index (self->pieces, PipsumPiece, i).box;

      bottom = MAX (bottom, box.y + box.height);
    }
  return bottom;
}

static void
end_row (Part *self)
{
  const double bottom = get_row_bottom (self);

  for (; self->n_finished < self->pieces->len; self->n_finished++)
    {
      g_array_index (self->pieces, PipsumPiece, self->n_finished).row_top = self->y;
      g_array_index (self->pieces, PipsumPiece, self->n_finished).row_bottom = bottom;
    }
  self->y = bottom;
}

/* Adds @text to the row as one piece, and returns the box that it takes. */
static PipsumBox
add_text (Part *self, double x, PipsumTextStyle style, const char *text)
{
  PipsumBox box = pipsum_canvas_measure (self->canvas, style, text);

  box.x = x;
  box.y = self->y;
  add (self, (PipsumPiece){ box, g_strdup (text), style });
  return box;
}

/* The same for one line, which stands on the same baseline and is as high in any font. */
static PipsumBox
add_line (Part *self, double x, PipsumTextStyle style, const char *text)
{
  const double size = self->canvas->em * (style.scale > 0 ? style.scale : 1);
  PipsumBox box = pipsum_canvas_measure (self->canvas, style, text);

  box.x = x;
  box.y = self->y + size - pango_units_to_double (pango_layout_get_baseline (self->canvas->layout));
  box.height = self->y + LINE_HEIGHT * size - box.y;
  add (self, (PipsumPiece){ box, g_strdup (text), style });
  return box;
}

/* Adds the first lines of @text, and returns the rest. Pango is given a little at a time, because
 * it takes quadratic time to break one long word. */
static const char *
break_lines (const PipsumCanvas *canvas, PipsumTextStyle style, const char *text, GPtrArray *lines)
{
  const char *end = text;
  g_autofree char *portion = NULL;

  for (int i = 0; i < PORTION && *end != '\0'; i++)
    end = g_utf8_next_char (end);
  portion = g_strdelimit (g_strndup (text, end - text), "\t", ' ');
  pipsum_canvas_measure (canvas, style, portion);
  for (const GSList *link = pango_layout_get_lines_readonly (canvas->layout); link != NULL;
       link = link->next)
    {
      const PangoLayoutLine *line = link->data;

      if (link->next == NULL && *end != '\0' && line->start_index > 0)
        return text + line->start_index;
      g_ptr_array_add (lines, g_strchomp (g_strndup (portion + line->start_index, line->length)));
    }
  return end;
}

/* Each line is a row, and the first joins what the row has. @text may be NULL. */
static void
add_paragraph (Part *self, double x, PipsumTextStyle style, const char *text)
{
  PipsumTextStyle wrapped = style;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  wrapped.wrap = self->canvas->width - x;
  while (text != NULL && *text != '\0')
    text = break_lines (self->canvas, wrapped, text, lines);
  for (guint i = 0; i < lines->len; i++)
    {
      add_line (self, x, style, lines->pdata[i]);
      end_row (self);
    }
  if (lines->len > 0)
    self->y += 0.2 * self->canvas->em;
}

static void
add_rule (Part *self, double x, double y, double height)
{
  add (self, (PipsumPiece){ { x, y, self->canvas->width - x, height } });
}

GArray *
pipsum_set_heading (const PipsumCanvas *canvas, const char *title, const PipsumHandoutSheet *sheet)
{
  const PipsumColour ink = canvas->palette->text;
  const gboolean is_long = g_utf8_strlen (title, -1) > LONG_TITLE;
  const PipsumTextStyle large = { ink, .scale = is_long ? 1.25 : 1.7, .bold = TRUE };
  const PipsumTextStyle small = { ink, .bold = sheet->solved };
  const char *label = sheet->solved ? _ ("Answer sheet") : _ ("Name");
  const double left = sheet->solved
                          ? canvas->width - pipsum_canvas_measure (canvas, small, label).width
                          : 0.6 * canvas->width;
  Part self = { canvas, pipsum_pieces_new () };
  const PipsumBox box = add_line (&self, left, small, label);

  if (!sheet->solved)
    add_rule (&self, left + box.width + canvas->em / 2, 0, box.y + box.height);
  if (is_long || pipsum_canvas_measure (canvas, large, title).width + GAP * canvas->em > left)
    {
      end_row (&self);
      self.y += canvas->em / 2;
    }
  add_paragraph (&self, 0, large, title);
  end_row (&self);
  add_paragraph (&self, 0, (PipsumTextStyle){ ink }, sheet->preamble->str);
  return self.pieces;
}

/* In as few rows as it takes. Returns where the last of them, which is left open, ends. */
static double
add_figures (Part *self, const GPtrArray *figures)
{
  const PipsumCanvas *canvas = self->canvas;
  const double em = canvas->em;
  const PipsumBox room = { .width = canvas->width / em - INDENT,
                           .height = canvas->height / em - TEXT_HEIGHT };
  double x = INDENT * em;

  for (guint i = 0; i < figures->len; i++)
    {
      const PipsumFigure *figure = figures->pdata[i];
      const PipsumBox size = figure->type->measure (figure, room);
      const double width = em * MAX (size.width, figure->label != NULL ? LEAST_LABEL_WIDTH : 0);
      const PipsumTextStyle style = { canvas->palette->text, .scale = 0.85, .wrap = width };
      double above = 0.2 * em;

      if (i > 0 && x + width > canvas->width)
        {
          end_row (self);
          self->y += em / 2;
          x = INDENT * em;
        }
      if (figure->label != NULL)
        above += add_text (self, x, style, figure->label).height;
      add (self, (PipsumPiece){ { x, self->y + above, em * size.width, em * size.height },
                                .figure = figure });
      x += width + GAP * em;
    }
  return x;
}

/* Beside the last figure if there is room, and otherwise below, unless only that would make the
 * question too tall for a column. */
static void
add_writing_lines (Part *self, double x)
{
  const double em = self->canvas->em;
  const double height = WRITING_HEIGHT * em;
  const int n_beside = self->canvas->width - x >= LEAST_WRITING_WIDTH * em
                           ? (int) ((get_row_bottom (self) - self->y) / height)
                           : 0;

  for (int i = 0; n_beside >= N_WRITING_LINES && i < n_beside; i++)
    add_rule (self, x, self->y + i * height, height);
  end_row (self);
  if (n_beside >= N_WRITING_LINES
      || (self->y <= self->canvas->height
          && self->y + N_WRITING_LINES * height > self->canvas->height))
    return;
  for (int i = 0; i < N_WRITING_LINES; i++)
    add_rule (self, INDENT * em, self->y + i * height, height);
}

GArray *
pipsum_set_question (const PipsumCanvas *canvas, guint number,
                     const PipsumHandoutQuestion *question)
{
  const PipsumTextStyle bold = { canvas->palette->text, .bold = TRUE };
  const PipsumTextStyle small = { canvas->palette->text, .scale = 0.9 };
  const double indent = INDENT * canvas->em;
  g_autofree char *digits = g_strdup_printf ("%u", number);
  Part self = { canvas, pipsum_pieces_new () };
  double x;

  add_line (&self, 0,
            (PipsumTextStyle){ bold.colour, .scale = number < 100 ? 1 : 0.85, .bold = TRUE },
            digits);
  add_paragraph (&self, indent, (PipsumTextStyle){ bold.colour }, question->text);
  end_row (&self);
  add_paragraph (&self, indent, small, question->hint);
  add_paragraph (&self, indent, bold, question->answer);
  add_paragraph (&self, indent, small, question->caption);
  x = add_figures (&self, question->figures);
  if (question->lines)
    add_writing_lines (&self, x);
  end_row (&self);
  return self.pieces;
}
