#include "gui/feedback/mixer.h"
#include "support.h"

/* Longer than any sound. */
#define SAMPLES ((gsize) 2 * BC_MIXER_RATE)
#define DEADLINE 100

static gint16 *
read_all (BcMixer *mixer, gint64 now)
{
  gint16 *samples = g_new (gint16, SAMPLES);

  bc_mixer_read (mixer, samples, SAMPLES, now);
  g_assert_true (bc_mixer_is_silent (mixer));
  return samples;
}

static gint16 *
play_together (BcCue cue, int times)
{
  BcMixer mixer = { 0 };

  for (int i = 0; i < times; i++)
    bc_mixer_add (&mixer, cue, DEADLINE);
  return read_all (&mixer, 0);
}

static void
test_the_worst_pile_does_not_clip (void)
{
  for (BcCue cue = 0; cue < BC_N_CUES; cue++)
    {
      g_autofree gint16 *one = play_together (cue, 1);
      g_autofree gint16 *pile = play_together (cue, 3 * BC_MIXER_VOICES);

      for (gsize i = 0; i < SAMPLES; i++)
        g_assert_cmpint (pile[i], ==, (gint64) BC_MIXER_VOICES * one[i]);
    }
}

static void
test_notes_50_ms_apart_all_ring_out (void)
{
  const gsize gap = BC_MIXER_RATE / 20;
  g_autofree gint16 *one = play_together (BC_CUE_UP, 1);
  g_autofree gint16 *samples = g_new (gint16, SAMPLES);
  BcMixer mixer = { 0 };

  for (gsize i = 0; i < SAMPLES; i += gap)
    {
      bc_mixer_add (&mixer, BC_CUE_UP, DEADLINE);
      bc_mixer_read (&mixer, samples + i, gap, 0);
    }

  for (gsize i = 0; i < SAMPLES; i++)
    g_assert_cmpint (samples[i], ==, one[i] + (i >= gap ? samples[i - gap] : 0));
}

static void
test_a_late_sound_is_dropped_but_a_started_one_ends (void)
{
  g_autofree gint16 *one = play_together (BC_CUE_UP, 1);
  g_autofree gint16 *rest = NULL;
  BcMixer mixer = { 0 };
  gint16 first;

  bc_mixer_add (&mixer, BC_CUE_UP, DEADLINE);
  bc_mixer_read (&mixer, &first, 1, DEADLINE);
  bc_mixer_add (&mixer, BC_CUE_BREAK, DEADLINE);
  rest = read_all (&mixer, DEADLINE + 1);

  g_assert_cmpint (first, ==, 0);
  for (gsize i = 1; i < SAMPLES; i++)
    g_assert_cmpint (rest[i - 1], ==, one[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add ("/mixer/the-worst-pile-does-not-clip", test_the_worst_pile_does_not_clip);
  test_add ("/mixer/notes-50-ms-apart-all-ring-out", test_notes_50_ms_apart_all_ring_out);
  test_add ("/mixer/a-late-sound-is-dropped-but-a-started-one-ends",
            test_a_late_sound_is_dropped_but_a_started_one_ends);

  return test_run ();
}
