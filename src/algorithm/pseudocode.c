#include "algorithm/pseudocode.h"

#include "algorithm/mistake.h"

guint
pipsum_pseudocode_list (const PipsumExercise *exercise, const PipsumStep *step,
                        PipsumCodeLine lines[PIPSUM_MAX_CODE_LINES])
{
  const PipsumListingLine *right = exercise->method->listing;
  const PipsumListingLine *wrong = exercise->mistake != NULL ? exercise->mistake->listing : NULL;
  guint i;

  for (i = 0; right[i].text != NULL; i++)
    {
      const gboolean faulty = wrong != NULL && wrong[i].text != NULL;
      const PipsumListingLine *line = faulty ? &wrong[i] : &right[i];
      const gboolean lit = step != NULL && (line->kinds & (1U << step->kind)) != 0;

      lines[i] = (PipsumCodeLine){ line->text, lit, faulty };
    }
  return i;
}
