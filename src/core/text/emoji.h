/* The emoji that stand before each fact of a share text. The ways and grades have theirs in their
 * tables.
 *
 * Players keep these texts: no emoji may change its meaning.
 */

#pragma once

#include <glib.h>

#define BC_EMOJI_DAILY "📅"
#define BC_EMOJI_LEVEL "🗺"
#define BC_EMOJI_CROSSED "🏁"
#define BC_EMOJI_FAILED "💦"
#define BC_EMOJI_FAULTS "💥"
#define BC_EMOJI_TIME "⏱"
#define BC_EMOJI_REPLAY "🔁"
#define BC_EMOJI_HELP "💡"
#define BC_EMOJI_WON "🏆"
#define BC_EMOJI_TIED "🤝"
#define BC_EMOJI_LOST "🥈"

/* One for each step. A fall differs in shape, and not only in colour. */
#define BC_EMOJI_CLEAN "🟩"
#define BC_EMOJI_GUESS "🔶"
#define BC_EMOJI_SLIP "❌"
#define BC_EMOJI_UNREACHED "⬜"

/* Kept texts may have these for a guess and a slip. */
#define BC_EMOJI_FALL_SQUARES "🟨🟥"

/* Puts them back where a chat has made short names of them, such as ":boom:". */
char *bc_emoji_restore (const char *text);
