#include "gui/feedback/libpulse.h"

#include <dlfcn.h>

gboolean
bc_libpulse_load (BcLibpulse *pa)
{
  /* This one brings libpulse itself. */
  void *library = dlopen ("libpulse-mainloop-glib.so.0", RTLD_LAZY);
  gboolean complete = library != NULL;

#define FIND(name) complete = complete && (pa->name = dlsym (library, "pa_" #name)) != NULL;
  BC_LIBPULSE_FUNCTIONS (FIND)
#undef FIND

  return complete;
}
