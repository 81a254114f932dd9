#include "model/runner.h"

#define SLOW_MS 150

typedef struct
{
  const PipsumJobType *type;
  gpointer input;
  gpointer result;
  GError *error;
  PipsumProgress progress;
  GApplication *held;
} Job;

struct _PipsumRunner
{
  GObject parent_instance;

  gpointer owner;
  Job *running;
  Job *wanted; /* the running job, one that waits for it to stop, or NULL */
  guint timer;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (PipsumRunner, pipsum_runner, G_TYPE_OBJECT)

enum
{
  PROP_BUSY = 1,
  PROP_SLOW,
  PROP_FRACTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static int n_busy;

static void
job_free (Job *job)
{
  if (job->result != NULL && job->type->free_result != NULL)
    job->type->free_result (job->result);
  job->type->free_input (job->input);
  g_clear_error (&job->error);
  g_clear_pointer (&job->held, g_application_release);
  g_free (job);
}

static gboolean
on_tick (gpointer data)
{
  PipsumRunner *self = data;

  if (!self->slow)
    {
      self->slow = TRUE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
  return G_SOURCE_CONTINUE;
}

static void
set_wanted (PipsumRunner *self, Job *job)
{
  const gboolean was_busy = self->wanted != NULL;

  if (was_busy && self->wanted != self->running)
    job_free (self->wanted);
  self->wanted = job;
  if (was_busy == (job != NULL))
    return;

  n_busy += job != NULL ? 1 : -1;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (job != NULL)
    self->timer = g_timeout_add (SLOW_MS, on_tick, self);
  if (self->slow)
    {
      self->slow = FALSE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
    }
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  if (pipsum_progress_check (&job->progress, &job->error))
    job->result = job->type->work (job->input, &job->progress, &job->error);
  g_task_return_boolean (task, TRUE);
}

static void on_finished (GObject *source, GAsyncResult *result, gpointer data);

static void
start_wanted (PipsumRunner *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->running != NULL || self->wanted == NULL)
    return;

  self->running = self->wanted;
  self->running->held = g_application_get_default ();
  if (self->running->held != NULL)
    g_application_hold (self->running->held);
  task = g_task_new (self, NULL, on_finished, NULL);
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, work_in_thread);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  PipsumRunner *self = PIPSUM_RUNNER (source);
  Job *job = self->running;

  if (job == self->wanted)
    {
      /* Those who watch "busy" hear of it once the owner has the result. */
      g_object_freeze_notify (source);
      set_wanted (self, NULL);
      job->type->done (self->owner, job->input, g_steal_pointer (&job->result), job->error);
      g_object_thaw_notify (source);
    }
  self->running = NULL;
  start_wanted (self);
  job_free (job);
}

static void
pipsum_runner_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  PipsumRunner *self = PIPSUM_RUNNER (object);

  if (id == PROP_FRACTION)
    g_value_set_double (
        value, self->wanted != NULL ? pipsum_progress_get_fraction (&self->wanted->progress) : 0);
  else
    g_value_set_boolean (value, id == PROP_SLOW ? self->slow : self->wanted != NULL);
}

static void
pipsum_runner_class_init (PipsumRunnerClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = pipsum_runner_get_property;
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
pipsum_runner_init (PipsumRunner *self)
{
}

PipsumRunner *
pipsum_runner_new (gpointer owner)
{
  PipsumRunner *self = g_object_new (PIPSUM_TYPE_RUNNER, NULL);

  self->owner = owner;
  return self;
}

void
pipsum_runner_close (PipsumRunner *self)
{
  /* Whoever watches is being disposed of too, so this is never thawed. */
  g_object_freeze_notify (G_OBJECT (self));
  pipsum_runner_abandon (self);
  g_object_unref (self);
}

void
pipsum_runner_submit (PipsumRunner *self, const PipsumJobType *type, gpointer input)
{
  Job *job = g_new0 (Job, 1);

  job->type = type;
  job->input = input;
  pipsum_runner_cancel (self);
  set_wanted (self, job);
  start_wanted (self);
}

void
pipsum_runner_cancel (PipsumRunner *self)
{
  if (self->wanted != NULL)
    pipsum_progress_cancel (&self->wanted->progress);
}

void
pipsum_runner_abandon (PipsumRunner *self)
{
  pipsum_runner_cancel (self);
  set_wanted (self, NULL);
}

gboolean
pipsum_runner_is_busy (PipsumRunner *self)
{
  return self->wanted != NULL;
}

gboolean
pipsum_runners_are_idle (void)
{
  return n_busy == 0;
}

typedef struct
{
  gpointer data;
  GDestroyNotify free_data;
} Rubbish;

static void
discard_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Rubbish *rubbish = data;

  rubbish->free_data (rubbish->data);
  g_task_return_boolean (task, TRUE);
}

void
pipsum_runner_discard (gpointer data, GDestroyNotify free_data)
{
  const Rubbish rubbish = { data, free_data };
  g_autoptr (GTask) task = NULL;

  if (data == NULL)
    return;
  task = g_task_new (NULL, NULL, NULL, NULL);
  g_task_set_task_data (task, g_memdup2 (&rubbish, sizeof rubbish), g_free);
  g_task_run_in_thread (task, discard_in_thread);
}
