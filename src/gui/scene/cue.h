/* The moments of the picture that have a sound. */

#pragma once

typedef enum
{
  BC_CUE_UP,       /* an upper pane holds */
  BC_CUE_DOWN,     /* a lower pane holds */
  BC_CUE_BREAK,    /* a pane breaks */
  BC_CUE_FANFARE,  /* the figure reaches the far bank */
  BC_CUE_FLAWLESS, /* the same, without a fall */
  BC_N_CUES,
} BcCue;
