/* How a command answers: with "key: value" lines, a saved file, or a message. */

#pragma once

#include "core/base/progress.h"
#include "core/query/chance.h"
#include "files/export/spreadsheet-limits.h"

void pipsum_report_add (GString *report, const char *key, const char *value);
void pipsum_report_add_whole (GString *report, const char *key, gint64 value);
/* Frees @value. */
void pipsum_report_take_decimal (GString *report, const char *key, PipsumDecimal *value);
void pipsum_report_add_rational (GString *report, const char *key, mpq_srcptr value);
void pipsum_report_add_chance (GString *report, const char *key, const PipsumChance *chance,
                               PipsumMeasure measure);

/* To standard output, with every write checked. */
gboolean pipsum_report_print (const char *text, GError **error);
/* To standard error, after the program's name. */
void pipsum_report_message (const char *message);
/* Says what a spreadsheet would lose of the CSV just saved, unless @path is a stream. */
void pipsum_report_loss (const char *path, PipsumSpreadsheetLoss loss);

/* pipsum_save(), but a signal that ends the program waits until the temporary file is gone. For
 * that, @write must stop when @progress is cancelled. */
gboolean pipsum_report_save (const char *path, PipsumWriteFunc write, gpointer data,
                             PipsumProgress *progress, GError **error);
