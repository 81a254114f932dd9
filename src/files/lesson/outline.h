/* The text of a key file, in a form that can be changed and written back with every comment in its
 * place. GKeyFile cannot rename or insert a group, and silently merges those of one name. */

#pragma once

#include <glib.h>

typedef struct
{
  char *above; /* comments and blank lines */
  char *key;   /* with any locale */
  char *value; /* as it is written; NULL once it has been removed */
} PipsumOutlineEntry;

typedef struct
{
  char *above;
  char *name;
  GArray *entries;
} PipsumSection;

typedef struct
{
  GPtrArray *sections;
  GString *tail; /* comments after the last entry */
} PipsumOutline;

PipsumOutline *pipsum_outline_new (void);
void pipsum_outline_free (PipsumOutline *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumOutline, pipsum_outline_free)

/* Takes any line ends and spaces around a line. On failure it has the lines before the fault. */
gboolean pipsum_outline_read (PipsumOutline *self, const char *text, gsize length, GError **error);
char *pipsum_outline_dup_text (const PipsumOutline *self);
PipsumSection *pipsum_outline_insert (PipsumOutline *self, guint index, const char *name);

/* These take and give text without escapes, in the user's language if the key has that. A key that
 * is missing is empty, and one that is set to NULL is removed. */
char *pipsum_section_dup (const PipsumSection *self, const char *key);
void pipsum_section_set (PipsumSection *self, const char *key, const char *text);

char *pipsum_outline_entry_dup_text (const PipsumOutlineEntry *self);
