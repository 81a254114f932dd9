#include "algorithm/pace.h"

#include "algorithm/question.h"

PipsumMoment
pipsum_pace_seek (PipsumPace self, const PipsumTrace *trace, gint64 position)
{
  PipsumMoment moment = { (guint) CLAMP (position, 0, pipsum_trace_get_length (trace)) };

  if (self.predicting && moment.position > 0
      && pipsum_step_has_question (pipsum_trace_get_step (trace, moment.position)))
    moment.veil = PIPSUM_VEIL_ASKED;
  return moment;
}

PipsumMoment
pipsum_pace_enter (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment)
{
  moment.face = self.each_face && moment.position > 0
                && pipsum_trace_get_step (trace, moment.position)->kind == PIPSUM_STEP_ADD;
  return moment;
}

PipsumMoment
pipsum_pace_next (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment)
{
  if (moment.face != 0)
    moment.face = (moment.face + 1) % (pipsum_trace_get_exercise (trace)->sides + 1);
  else if (moment.veil >= PIPSUM_VEIL_ASKED)
    moment.veil = PIPSUM_VEIL_NONE;
  else if (moment.position < pipsum_trace_get_length (trace))
    moment = pipsum_pace_enter (self, trace, pipsum_pace_seek (self, trace, moment.position + 1));
  return moment;
}

PipsumMoment
pipsum_pace_previous (PipsumPace self, const PipsumTrace *trace, PipsumMoment moment)
{
  if (moment.face == pipsum_pace_enter (self, trace, moment).face)
    return (PipsumMoment){ MAX (moment.position, 1) - 1 };
  moment.face = moment.face != 0 ? moment.face - 1 : pipsum_trace_get_exercise (trace)->sides;
  return moment;
}
