/* PulseAudio's client library, which PipeWire serves too, loaded when it is wanted.
 *
 * Linked in the usual way, it and the codecs that it brings would load before the first frame, and
 * the game would not start without them.
 */

#pragma once

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#define BC_LIBPULSE_FUNCTIONS(F)                                                                   \
  F (context_connect)                                                                              \
  F (context_disconnect)                                                                           \
  F (context_get_state)                                                                            \
  F (context_new)                                                                                  \
  F (context_set_state_callback)                                                                   \
  F (context_unref)                                                                                \
  F (glib_mainloop_free)                                                                           \
  F (glib_mainloop_get_api)                                                                        \
  F (glib_mainloop_new)                                                                            \
  F (operation_unref)                                                                              \
  F (proplist_free)                                                                                \
  F (proplist_from_string)                                                                         \
  F (stream_connect_playback)                                                                      \
  F (stream_cork)                                                                                  \
  F (stream_get_state)                                                                             \
  F (stream_is_corked)                                                                             \
  F (stream_new_with_proplist)                                                                     \
  F (stream_set_underflow_callback)                                                                \
  F (stream_set_write_callback)                                                                    \
  F (stream_unref)                                                                                 \
  F (stream_writable_size)                                                                         \
  F (stream_write)

/* Each member is the function that has "pa_" before that name. */
typedef struct
{
#define BC_MEMBER(name) __typeof__ (pa_##name) *name;
  BC_LIBPULSE_FUNCTIONS (BC_MEMBER)
#undef BC_MEMBER
} BcLibpulse;

/* Fails if the library is not installed. It takes some milliseconds, and stays loaded. */
gboolean bc_libpulse_load (BcLibpulse *pa);
