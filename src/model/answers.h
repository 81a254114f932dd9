/* The Hide Answers switch, and what has been revealed since it was turned on.
 *
 * Property: "hidden", which is set through the workspace's "hide-answers".
 * Signal: "changed", for the secrets, before any notice of the property. */

#pragma once

#include <glib-object.h>

#include "core/query/secrets.h"

#define PIPSUM_TYPE_ANSWERS (pipsum_answers_get_type ())
G_DECLARE_FINAL_TYPE (PipsumAnswers, pipsum_answers, PIPSUM, ANSWERS, GObject)

/* NULL while the switch is off. */
const PipsumSecrets *pipsum_answers_get_secrets (PipsumAnswers *self);

/* Neither does anything while the switch is off. */
void pipsum_answers_reveal (PipsumAnswers *self, PipsumSecret secret);
/* @first and the topics after it. */
void pipsum_answers_hide_again (PipsumAnswers *self, PipsumTopic first);
