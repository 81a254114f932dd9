/* Something that can be saved to a file: a snapshot taken when the user asked, which a worker
 * thread may read while the window moves on. */

#pragma once

#include "core/query/lineup.h"
#include "files/save.h"

typedef struct _PipsumExport PipsumExport;

/* What the Save dialog settled. */
typedef struct
{
  const char *path;
  gboolean semicolon;
  gboolean option; /* the document's own */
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

typedef struct
{
  /* Ends with an empty entry. A name with none of these suffixes gets the first. */
  const PipsumFileType *file_types;
  gboolean is_csv;
  gboolean (*write) (gconstpointer content, const PipsumSaveChoices *choices, GOutputStream *output,
                     GError **error);
  /* A warning about the saved file, or NULL. The function may be NULL too. */
  char *(*dup_caveat) (gconstpointer content, const PipsumSaveChoices *choices);
  GDestroyNotify free_content;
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

/* Takes @content. The name is "pipsum-", @subject made safe for any file system, and the suffix. */
PipsumExport *pipsum_export_new (const PipsumExportType *type, gpointer content,
                                 const char *subject);
void pipsum_export_free (PipsumExport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumExport, pipsum_export_free)

/* The table of @lineup as CSV. It offers @selection when the whole would not fit a spreadsheet. */
PipsumExport *pipsum_export_new_table (const PipsumLineup *lineup, PipsumRange selection);

/* @path, with the document's first suffix added unless it has one of them or exists already. */
char *pipsum_export_complete_path (const PipsumExport *self, const char *path);
/* As safely as pipsum_save(). */
gboolean pipsum_export_save (const PipsumExport *self, const PipsumSaveChoices *choices,
                             GError **error);
