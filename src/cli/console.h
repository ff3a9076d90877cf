/* The game as a dialogue, over streams that are handed in. */

#pragma once

#include "core/text/options.h"

#include <stdio.h>

/* Plays one game to its end. Fails if @in ends first, or @out cannot be written. */
gboolean bc_console_play (FILE *in, FILE *out, const BcOptions *options, GError **error);
