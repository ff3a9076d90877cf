#include "config.h"

#include "gui/words/separators.h"

#include <glib/gi18n.h>

const char *
bc_separator_comma (void)
{
  /* Translators: as in "Pair, Budget, Overlap". Mind the space. */
  return C_ ("between the items of a list", ", ");
}

const char *
bc_separator_dot (void)
{
  /* Translators: as in "Hard · 14 steps". Mind the spaces. */
  return C_ ("between short facts", " · ");
}
