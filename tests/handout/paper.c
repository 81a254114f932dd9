#include "paper.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* In points. */
#define LEAST_MARGIN 16

GStrv
paper_read (const PipsumHandout *handout, PipsumPaper paper, const char *name)
{
  const char *kept = g_getenv ("PIPSUM_TEST_PICTURES");
  g_autoptr (GBytes) pdf = pipsum_handout_render (handout, paper, NULL, NULL);
  g_autofree char *path = kept != NULL ? g_strdup_printf ("%s/%s.pdf", kept, name) : NULL;
  g_autofree char *text = NULL;

  if (kept == NULL)
    g_close (g_file_open_tmp (NULL, &path, NULL), NULL);
  g_assert_true (g_file_set_contents (path, g_bytes_get_data (pdf, NULL),
                                      (gssize) g_bytes_get_size (pdf), NULL));
  g_assert_true (
      g_spawn_sync (NULL, (char **) (const char *[]){ "pdftotext", "-layout", path, "-", NULL },
                    NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text, NULL, NULL, NULL));
  if (kept == NULL)
    g_remove (path);
  g_assert_true (g_str_has_suffix (text, "\f"));
  text[strlen (text) - 1] = '\0';
  return g_strsplit (text, "\f", -1);
}

static PipsumPaper sheet;
static gboolean must_be_whole;
static gboolean at_top; /* whether the last text was */
static GArray *inked;   /* of PipsumBox, on the page that is being painted */

static void
check_top (const PipsumCanvas *canvas, PipsumBox box, const char *text)
{
  const gboolean was_at_top = at_top;

  at_top = box.y < canvas->em / 2;
  if (must_be_whole && at_top && !was_at_top && strspn (text, G_CSET_DIGITS) < strlen (text)
      && !g_str_equal (text, _ ("Name")) && !g_str_equal (text, _ ("Answer sheet")))
    g_error ("A question is cut before “%s” on a page of %g × %g", text, sheet.width, sheet.height);
}

static void
check_text (const PipsumCanvas *canvas, PipsumBox box)
{
  const char *text = pango_layout_get_text (canvas->layout);
  PangoRectangle ink;

  check_top (canvas, box, text);
  pango_layout_get_extents (canvas->layout, &ink, NULL);
  if (ink.width == 0)
    return;
  box = (PipsumBox){ box.x + pango_units_to_double (ink.x), box.y + pango_units_to_double (ink.y),
                     pango_units_to_double (ink.width), pango_units_to_double (ink.height) };
  cairo_user_to_device (canvas->cr, &box.x, &box.y);
  cairo_user_to_device_distance (canvas->cr, &box.width, &box.height);
  if (MIN (MIN (box.x, sheet.width - box.x - box.width),
           MIN (box.y, sheet.height - box.y - box.height))
      < LEAST_MARGIN)
    g_error ("“%s” leaves a page of %g × %g", text, sheet.width, sheet.height);
  for (guint i = 0; i < inked->len; i++)
    {
      const PipsumBox other = g_array_index (inked, PipsumBox, i);

      if (box.x < other.x + other.width && other.x < box.x + box.width
          && box.y < other.y + other.height && other.y < box.y + box.height)
        g_error ("“%s” lies over other text on a page of %g × %g", text, sheet.width, sheet.height);
    }
  g_array_append_val (inked, box);
}

static void
check_pages (const PipsumHandout *handout, PipsumPaper paper)
{
  g_autoptr (PipsumBooklet) booklet = pipsum_booklet_new (handout, paper);

  sheet = paper;
  while (pipsum_booklet_grow (booklet))
    continue;
  for (guint page = 0; page < pipsum_booklet_get_count (booklet); page++)
    {
      cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
      cairo_t *cr = cairo_create (surface);

      inked = g_array_new (FALSE, FALSE, sizeof (PipsumBox));
      pipsum_booklet_paint (booklet, page, cr, check_text);
      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmpuint (inked->len, >, 1);
      g_array_unref (inked);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

void
paper_assert_tidy (const PipsumHandout *handout, gboolean whole)
{
  const PipsumPaper papers[] = { PIPSUM_PAPER_A4, PIPSUM_PAPER_LETTER, { 420, 595 } };

  must_be_whole = whole;
  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    {
      check_pages (handout, papers[i]);
      check_pages (handout, (PipsumPaper){ papers[i].height, papers[i].width });
    }
}
