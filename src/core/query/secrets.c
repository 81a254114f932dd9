#include "core/query/secrets.h"

struct _PipsumSecrets
{
  guint n_revealed;
  PipsumSecret revealed[];
};

static PipsumSecrets *
allocate (guint n_revealed)
{
  PipsumSecrets *self = g_atomic_rc_box_alloc (sizeof *self + n_revealed * sizeof (PipsumSecret));

  self->n_revealed = n_revealed;
  return self;
}

PipsumSecrets *
pipsum_secrets_new (void)
{
  return allocate (0);
}

PipsumSecrets *
pipsum_secrets_ref (const PipsumSecrets *self)
{
  return self != NULL ? g_atomic_rc_box_acquire ((PipsumSecrets *) self) : NULL;
}

void
pipsum_secrets_unref (PipsumSecrets *self)
{
  if (self != NULL)
    g_atomic_rc_box_release (self);
}

static gboolean
precedes (PipsumSecret a, PipsumSecret b)
{
  return a.topic != b.topic ? a.topic < b.topic : a.number < b.number;
}

static guint
count_before (const PipsumSecrets *self, PipsumSecret secret)
{
  guint count = 0;

  while (count < self->n_revealed && precedes (self->revealed[count], secret))
    count++;
  return count;
}

gboolean
pipsum_secrets_hide (const PipsumSecrets *self, PipsumSecret secret)
{
  const PipsumSecret *next;

  if (self == NULL)
    return FALSE;
  next = pipsum_secrets_get_revealed (self, count_before (self, secret));
  return next == NULL || precedes (secret, *next);
}

const PipsumSecret *
pipsum_secrets_get_revealed (const PipsumSecrets *self, guint index)
{
  return self != NULL && index < self->n_revealed ? &self->revealed[index] : NULL;
}

PipsumSecrets *
pipsum_secrets_dup_revealing (const PipsumSecrets *self, PipsumSecret secret)
{
  PipsumSecrets *next;
  guint place;

  if (self == NULL || !pipsum_secrets_hide (self, secret))
    return pipsum_secrets_ref (self);
  place = count_before (self, secret);
  next = allocate (self->n_revealed + 1);
  for (guint i = 0; i < next->n_revealed; i++)
    next->revealed[i] = i == place ? secret : self->revealed[i - (i > place)];
  return next;
}

PipsumSecrets *
pipsum_secrets_dup_hiding (const PipsumSecrets *self, PipsumTopic first)
{
  const guint n_kept = self != NULL ? count_before (self, PIPSUM_SECRET (first, G_MININT64)) : 0;
  PipsumSecrets *next;

  if (self == NULL || n_kept == self->n_revealed)
    return pipsum_secrets_ref (self);
  next = allocate (n_kept);
  memcpy (next->revealed, self->revealed, n_kept * sizeof (PipsumSecret));
  return next;
}
