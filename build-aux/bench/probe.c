/* Preloaded into a GTK program, this prints what its frames cost, in milliseconds:
 *
 *   frame 1.234   from the start of a frame until the X server has drawn it
 *   stall 20.5    the main loop did not turn for this long (only with PROBE_STALLS set)
 */

#include <gtk/gtk.h>

#define PULSE_MS 2
#define STALL_MS 8

static gint64 frame_began;

static double
ms_since (gint64 time)
{
  return (double) (g_get_monotonic_time () - time) / 1000;
}

static gboolean
on_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer is_end)
{
  if (is_end == NULL)
    {
      frame_began = g_get_monotonic_time ();
      return TRUE;
    }

  gdk_display_sync (gdk_display_get_default ());
  g_printerr ("frame %.3f\n", ms_since (frame_began));
  return TRUE;
}

static gboolean
on_pulse (gpointer data)
{
  static gint64 last;

  if (last != 0 && ms_since (last) > STALL_MS)
    g_printerr ("stall %.3f\n", ms_since (last));

  last = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

static void
attach (gpointer data)
{
  GType clock = GDK_TYPE_FRAME_CLOCK;

  g_type_class_ref (clock);
  g_signal_add_emission_hook (g_signal_lookup ("before-paint", clock), 0, on_frame, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", clock), 0, on_frame, &frame_began,
                              NULL);

  if (g_getenv ("PROBE_STALLS") != NULL)
    g_timeout_add (PULSE_MS, on_pulse, NULL);
}

__attribute__ ((constructor)) static void
load (void)
{
  g_idle_add_once (attach, NULL);
}
