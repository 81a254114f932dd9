#include "cli/report.h"

#include <signal.h>

#include "cli/command.h"

static const int ending_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

/* A signal handler takes no data. */
static PipsumProgress *volatile saving;
static volatile sig_atomic_t caught_signal;

void
pipsum_report_add (GString *report, const char *key, const char *value)
{
  g_string_append_printf (report, "%s: %s\n", key, value);
}

void
pipsum_report_add_whole (GString *report, const char *key, gint64 value)
{
  g_string_append_printf (report, "%s: %" G_GINT64_FORMAT "\n", key, value);
}

void
pipsum_report_take_decimal (GString *report, const char *key, PipsumDecimal *value)
{
  g_autofree char *text = pipsum_decimal_to_string (value);

  pipsum_report_add (report, key, text);
  pipsum_decimal_free (value);
}

void
pipsum_report_add_rational (GString *report, const char *key, mpq_srcptr value)
{
  if (mpz_cmp_ui (mpq_denref (value), 1) == 0)
    {
      g_autofree char *text = pipsum_integer_to_string (mpq_numref (value));

      pipsum_report_add (report, key, text);
    }
  else
    pipsum_report_take_decimal (report, key,
                                pipsum_decimal_new_rational (value, PIPSUM_FILE_PRECISION));
}

void
pipsum_report_add_chance (GString *report, const char *key, const PipsumChance *chance,
                          PipsumMeasure measure)
{
  g_autofree char *text = pipsum_chance_to_string (chance, measure);

  pipsum_report_add (report, key, text);
}

gboolean
pipsum_report_print (const char *text, GError **error)
{
  g_autofree char *local = g_locale_from_utf8 (text, -1, NULL, NULL, NULL);

  return pipsum_save (PIPSUM_STANDARD_OUTPUT, pipsum_write_text,
                      local != NULL ? local : (char *) text, error);
}

void
pipsum_report_message (const char *message)
{
  g_printerr ("%s: %s\n", PIPSUM_CLI_NAME, message);
}

void
pipsum_report_loss (const char *path, PipsumSpreadsheetLoss loss)
{
  if (loss != PIPSUM_LOSS_NONE && !pipsum_save_is_in_place (path))
    {
      g_autofree char *warning = pipsum_spreadsheet_loss_describe (loss);

      pipsum_report_message (warning);
    }
}

static void
cancel_saving (int number)
{
  caught_signal = number;
  pipsum_progress_cancel (saving); /* one atomic store */
}

gboolean
pipsum_report_save (const char *path, PipsumWriteFunc write, gpointer data,
                    PipsumProgress *progress, GError **error)
{
  const struct sigaction cancel = { .sa_handler = cancel_saving, .sa_flags = SA_RESTART };
  struct sigaction before[G_N_ELEMENTS (ending_signals)];
  gboolean saved;

  /* There is nothing to clear away, and a signal must not wait for a pipe that nobody reads. */
  if (pipsum_save_is_in_place (path))
    return pipsum_save (path, write, data, error);

  saving = progress;
  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    {
      sigaction (ending_signals[i], NULL, &before[i]);
      if (before[i].sa_handler != SIG_IGN) /* as it is under nohup */
        sigaction (ending_signals[i], &cancel, NULL);
    }

  saved = pipsum_save (path, write, data, error);

  for (gsize i = 0; i < G_N_ELEMENTS (ending_signals); i++)
    sigaction (ending_signals[i], &before[i], NULL);
  saving = NULL;
  if (caught_signal != 0)
    (void) raise (caught_signal);
  return saved;
}
