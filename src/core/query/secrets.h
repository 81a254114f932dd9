/* Which answers are hidden: all but the few that have been revealed one by one. It is immutable,
 * and may be shared between threads. NULL hides nothing, and every function takes it. */

#pragma once

#include "core/base/range.h"

/* What stands in for a hidden answer. */
#define PIPSUM_HIDDEN "?"

typedef enum
{
  /* Numbered by score. The first three are the bars of each PipsumView. */
  PIPSUM_TOPIC_EXACTLY = PIPSUM_VIEW_EXACTLY,
  PIPSUM_TOPIC_AT_LEAST = PIPSUM_VIEW_AT_LEAST,
  PIPSUM_TOPIC_AT_MOST = PIPSUM_VIEW_AT_MOST,
  PIPSUM_TOPIC_EXPECTED,
  /* The others are numbered by whatever shows them. */
  PIPSUM_TOPIC_SUMMARY,
  PIPSUM_TOPIC_PEAKS,
  PIPSUM_TOPIC_MOMENTS,
  PIPSUM_TOPIC_SIDE,
  PIPSUM_TOPIC_GRID,
  PIPSUM_TOPIC_CONTEST,
  PIPSUM_TOPIC_FIT,
  PIPSUM_TOPIC_RACE,
  PIPSUM_TOPIC_HORSES,
  /* From here on they depend on the events. */
  PIPSUM_TOPIC_EVENT,
  PIPSUM_TOPIC_EVENT_WAYS, /* by score */
  PIPSUM_TOPIC_WHY,
  PIPSUM_TOPIC_TWO_WAY,
  PIPSUM_TOPIC_NORMAL,
} PipsumTopic;

/* One answer. */
typedef struct
{
  PipsumTopic topic;
  gint64 number;
} PipsumSecret;

#define PIPSUM_SECRET(topic, number) ((PipsumSecret){ (PipsumTopic) (topic), (number) })
/* The chance of the event, for the first roll. */
#define PIPSUM_EVENT_SECRET PIPSUM_SECRET (PIPSUM_TOPIC_EVENT, 0)

typedef struct _PipsumSecrets PipsumSecrets;

/* Hides everything. */
PipsumSecrets *pipsum_secrets_new (void);
PipsumSecrets *pipsum_secrets_ref (const PipsumSecrets *self);
void pipsum_secrets_unref (PipsumSecrets *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PipsumSecrets, pipsum_secrets_unref)

/* Each of these gives another reference to @self if it would change nothing. */
PipsumSecrets *pipsum_secrets_dup_revealing (const PipsumSecrets *self, PipsumSecret secret);
/* @first and the topics after it are hidden again. */
PipsumSecrets *pipsum_secrets_dup_hiding (const PipsumSecrets *self, PipsumTopic first);

gboolean pipsum_secrets_hide (const PipsumSecrets *self, PipsumSecret secret);
/* Those that were revealed one by one, in order of topic and number. NULL past the last. */
const PipsumSecret *pipsum_secrets_get_revealed (const PipsumSecrets *self, guint index);
