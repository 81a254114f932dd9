/* Something on its way to a file, the clipboard or a printer: a snapshot taken when the user asked,
 * which a worker thread may read while the window moves on. */

#pragma once

#include "files/export/spreadsheet-limits.h"

typedef struct _PipsumExport PipsumExport;

/* What the Save dialog settled. */
typedef struct
{
  const char *path; /* NULL for the clipboard */
  gboolean semicolon;
  gboolean option; /* the export's own */
  PipsumProgress *progress;
} PipsumSaveChoices;

typedef struct
{
  const char *suffix;
  const char *description; /* untranslated */
} PipsumFileType;

/* The one of @types, which ends with an empty entry, whose suffix @path has; or NULL. */
const PipsumFileType *pipsum_file_type_find (const PipsumFileType *types, const char *path);
/* @stem with the suffix, and with a number too if that file exists: the user has not been asked
 * about replacing it. */
char *pipsum_file_type_dup_free_path (const PipsumFileType *self, const char *stem);

typedef enum
{
  PIPSUM_EXPORT_TEXT,
  PIPSUM_EXPORT_CELLS, /* CSV in a file, and between tabs on the clipboard */
  PIPSUM_EXPORT_IMAGE, /* PNG on the clipboard */
} PipsumExportKind;

typedef struct
{
  PipsumExportKind kind;
  /* For what can be saved: the dialog's title, untranslated, and the types of file, which end with
   * an empty entry. A name with none of their suffixes gets the first. */
  const char *title;
  const PipsumFileType *file_types;
  gboolean (*write) (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
                     GError **error);
  GDestroyNotify free_content;
  PipsumSpreadsheetLoss (*get_loss) (gconstpointer content,
                                     const PipsumSaveChoices *choices); /* for cells */
} PipsumExportType;

struct _PipsumExport
{
  const PipsumExportType *type;
  gpointer content;
  char *name;         /* to suggest, with its suffix */
  const char *option; /* the label of a tick box for the dialog, or NULL */
  gboolean option_ticked;
};

extern const PipsumFileType pipsum_csv_file_types[];

/* Takes @content. The name is "pipsum-", @subject made safe for any file system, and the suffix.
 * What is only ever copied has no @subject. */
PipsumExport *pipsum_export_new (const PipsumExportType *type, gpointer content,
                                 const char *subject);
void pipsum_export_free (PipsumExport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumExport, pipsum_export_free)

/* @path, with the export's first suffix added unless it has one of them or exists already. */
char *pipsum_export_complete_path (const PipsumExport *self, const char *path);
PipsumSpreadsheetLoss pipsum_export_get_loss (const PipsumExport *self,
                                              const PipsumSaveChoices *choices);
/* As safely as pipsum_save(). */
gboolean pipsum_export_save (const PipsumExport *self, const PipsumSaveChoices *choices,
                             GError **error);
/* Fails if it is too long for the clipboard. */
char *pipsum_export_dup_text (const PipsumExport *self, const PipsumSaveChoices *choices,
                              GError **error);
