/* The one place that uses GtkFileChooserNative, which later versions of GTK deprecate. */

#pragma once

#include <gtk/gtk.h>

#include "model/export.h"

/* A tick box in the dialog. */
typedef struct
{
  const char *label; /* NULL leaves it out */
  gboolean ticked;
} PipsumDialogChoice;

#define PIPSUM_DIALOG_CHOICES 2

typedef struct
{
  const char *title;
  const char *name;                 /* to suggest for saving; NULL opens a file instead */
  const PipsumFileType *file_types; /* may be NULL */
  PipsumDialogChoice choices[PIPSUM_DIALOG_CHOICES];
} PipsumFileQuestion;

/* @file is NULL if the user cancelled. @ticked has an answer for each choice. */
typedef void (*PipsumFileAnswerFunc) (GtkWidget *owner, GFile *file, const gboolean *ticked);

/* @answer is called once, unless @owner goes first. */
void pipsum_file_dialog_ask (GtkWidget *owner, const PipsumFileQuestion *question,
                             PipsumFileAnswerFunc answer);
