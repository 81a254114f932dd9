#include "core/base/error.h"

G_DEFINE_QUARK (pipsum_error, pipsum_error)
