#include "handout/figure.h"

/* In ems. */
#define ROW_HEIGHT 1.6
#define LEAST_WIDTH 2.1
#define LEAST_BLANK_WIDTH 4.5
#define LEAST_WIDE_WIDTH 8
#define PADDING 0.9
#define LETTER_WIDTH 0.68
/* With more columns, the blanks are for small numbers. */
#define FEW_COLUMNS 8

typedef struct
{
  PipsumFigure figure;
  GPtrArray *cells;
  guint n_columns;
  guint wide;
} Table;

/* A table, one way round. */
typedef struct
{
  const Table *table;
  gboolean turned;
  guint n_rows;
  guint n_columns;
} Shape;

static Shape
get_shape (const Table *self, gboolean turned)
{
  const guint n_rows = self->cells->len / self->n_columns;

  return (Shape){ self, turned, turned ? self->n_columns : n_rows,
                  turned ? n_rows : self->n_columns };
}

static const char *
get_cell (Shape shape, guint row, guint column)
{
  const Table *self = shape.table;

  return self->cells
      ->pdata[shape.turned ? column * self->n_columns + row : row * self->n_columns + column];
}

/* By the number of characters, so that the page is the same on any surface. */
static double
estimate_width (const char *text)
{
  double width = PADDING;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    width += g_unichar_iswide (g_utf8_get_char (text)) ? 1.1 : LETTER_WIDTH;
  return width;
}

static double
measure_column (Shape shape, guint column)
{
  const double least = shape.n_columns > FEW_COLUMNS ? LEAST_WIDTH : LEAST_BLANK_WIDTH;
  double width = column > 0 && column == shape.table->wide ? LEAST_WIDE_WIDTH : least;

  for (guint row = 0; row < shape.n_rows; row++)
    if (get_cell (shape, row, column) != NULL)
      width = MAX (width, estimate_width (get_cell (shape, row, column)));
  return width;
}

static double
measure_width (Shape shape)
{
  double width = 0;

  for (guint column = 0; column < shape.n_columns; column++)
    width += measure_column (shape, column);
  return width;
}

static Shape
choose_shape (const Table *self, double room)
{
  const double width = measure_width (get_shape (self, FALSE));

  return get_shape (self, self->wide == 0 && 0.85 * width > room
                              && measure_width (get_shape (self, TRUE)) < width);
}

static PipsumBox
measure (const PipsumFigure *figure, PipsumBox room)
{
  const Table *self = (const Table *) figure;
  const Shape shape = choose_shape (self, room.width);

  return (PipsumBox){ .width =
                          self->wide > 0 ? room.width : MIN (measure_width (shape), room.width),
                      .height = MIN (shape.n_rows * ROW_HEIGHT, room.height) };
}

void
pipsum_paint_rule (const PipsumCanvas *canvas, PipsumBox line, PipsumColour colour)
{
  const double thickness = canvas->em / 20;

  pipsum_canvas_fill_box (canvas,
                          (PipsumBox){ line.x - thickness / 2, line.y - thickness / 2,
                                       line.width + thickness, line.height + thickness },
                          0, colour);
}

static void
paint (const PipsumFigure *figure, const PipsumCanvas *canvas, PipsumBox box)
{
  const Table *self = (const Table *) figure;
  const Shape shape = choose_shape (self, box.width / canvas->em);
  const double natural = measure_width (shape) * canvas->em;
  const double spare = self->wide > 0 ? MAX (0, box.width - natural) : 0;
  PipsumBox cell = { box.x, .height = box.height / shape.n_rows };
  PipsumTextStyle style = { canvas->palette->text,
                            .scale = MIN (1, cell.height / (1.4 * canvas->em)) };

  for (guint column = 0; column < shape.n_columns; column++)
    {
      cell.width = measure_column (shape, column) * canvas->em * (box.width - spare) / natural
                   + (column == self->wide ? spare : 0);
      for (guint row = 0; row < shape.n_rows; row++)
        {
          cell.y = box.y + row * cell.height;
          style.bold = row == 0 || column == 0;
          if (get_cell (shape, row, column) != NULL)
            pipsum_canvas_write_inside (canvas, cell, style, get_cell (shape, row, column));
        }
      pipsum_paint_rule (canvas, (PipsumBox){ cell.x, box.y, 0, box.height }, style.colour);
      cell.x += cell.width;
    }
  pipsum_paint_rule (canvas, (PipsumBox){ cell.x, box.y, 0, box.height }, style.colour);
  for (guint row = 0; row <= shape.n_rows; row++)
    pipsum_paint_rule (canvas, (PipsumBox){ box.x, box.y + row * cell.height, box.width, 0 },
                       style.colour);
}

static void
clear (PipsumFigure *figure)
{
  g_ptr_array_unref (((Table *) figure)->cells);
}

PipsumFigure *
pipsum_table_figure_new (guint n_columns, guint wide)
{
  static const PipsumFigureType type = { measure, paint, clear };
  Table *self = g_new (Table, 1);

  *self = (Table){ { &type }, g_ptr_array_new_with_free_func (g_free), n_columns, wide };
  return &self->figure;
}

void
pipsum_table_figure_add (PipsumFigure *figure, char *text)
{
  g_ptr_array_add (((Table *) figure)->cells, text);
}
