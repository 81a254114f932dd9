/* The question of the present step, with its hint or its answer under it. */

#pragma once

#include "ui/widgets/pane.h"

#define PIPSUM_TYPE_QUESTION_CARD (pipsum_question_card_get_type ())
G_DECLARE_FINAL_TYPE (PipsumQuestionCard, pipsum_question_card, PIPSUM, QUESTION_CARD, PipsumPane)
