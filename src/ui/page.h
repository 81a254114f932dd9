/* All that the window knows of a page. Its widget is made when it is first shown, but its actions,
 * keys and exports work from the start, on the workspace. */

#pragma once

#include "model/export.h"
#include "ui/keys.h"
#include "ui/window.h"

typedef enum
{
  PIPSUM_TO_FILE,
  PIPSUM_TO_CLIPBOARD,
  PIPSUM_TO_PRINTER,
} PipsumDestination;

/* A window action that takes something out. While a page that lacks it is on show, that of the
 * first page that has it serves. */
typedef struct
{
  const char *action;
  PipsumDestination destination;
  /* Called once the workspace has settled. NULL if there is no picture for these dice. */
  PipsumExport *(*take) (PipsumWorkspace *workspace);
} PipsumPageExport;

typedef struct
{
  const char *title; /* untranslated */
  const char *icon;
  GType (*get_type) (void);              /* of a PipsumPane */
  void (*set_up) (PipsumWindow *window); /* adds its actions */
  /* Each of these ends with an empty entry. */
  const PipsumKeyGroup *keys;
  const PipsumPageExport *exports;
} PipsumPageType;

/* Each is in page-type.c of its folder. */
extern const PipsumPageType pipsum_distribution_page_type;
extern const PipsumPageType pipsum_experiment_page_type;
extern const PipsumPageType pipsum_algorithm_page_type;

extern const PipsumPageType *const pipsum_pages[PIPSUM_N_PAGES];
