/* A bridge is a 21-bit number: its panes, under a leading 1 that gives the length. A code is that
 * number, scrambled, times a prime, in base 32.
 *
 * One wrong symbol changes a code's value by d × 32ⁿ, and two neighbours swapped change it by
 * d × 31 × 32ⁿ, where 0 < |d| < 32. A large prime divides neither, so both are always refused.
 *
 * Players keep codes. No constant in this file may ever change.
 */

#include "config.h"

#include "core/text/code.h"

#include "core/text/input.h"

#include <glib/gi18n.h>

#define N_SYMBOLS 8
#define SYMBOL_BITS 5
#define PRIME 500009 /* under 2¹⁹, so that every product fits the 40 bits of a code */
#define NUMBER_MASK ((1U << (BC_MAX_LENGTH + 1)) - 1)

/* Two odd factors, and their inverses modulo 2²¹. */
#define FIRST_FACTOR 1538481U
#define FIRST_INVERSE 733009U
#define SECOND_FACTOR 772715U
#define SECOND_INVERSE 758339U

/* Crockford's base 32, which leaves out the letters that look like digits. */
static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static guint32
multiply (guint32 number, guint32 factor)
{
  return (guint32) ((guint64) number * factor & NUMBER_MASK);
}

/* Its own inverse, because the shift is over half the width. */
static guint32
fold (guint32 number)
{
  return number ^ (number >> 11);
}

static guint32
scramble (guint32 number)
{
  return fold (multiply (fold (multiply (number, FIRST_FACTOR)), SECOND_FACTOR));
}

static guint32
unscramble (guint32 number)
{
  return multiply (fold (multiply (fold (number), SECOND_INVERSE)), FIRST_INVERSE);
}

char *
bc_code_from_bridge (BcBridge bridge)
{
  guint64 value = (guint64) scramble (bc_bridge_to_number (bridge)) * PRIME;
  char code[] = "....-....";

  for (int i = N_SYMBOLS; i >= 0; i--)
    if (code[i] != '-')
      {
        code[i] = alphabet[value % 32];
        value >>= SYMBOL_BITS;
      }

  return g_strdup (code);
}

/* Returns -1 for a character that no code holds. */
static int
symbol_value (gunichar c)
{
  const char *found;

  c = c < 0x80 ? (gunichar) g_ascii_toupper ((char) c) : c;
  if (c == 'O')
    return 0;
  if (c == 'I' || c == 'L')
    return 1;

  found = c < 0x80 ? strchr (alphabet, (int) c) : NULL;
  return found != NULL ? (int) (found - alphabet) : -1;
}

static gboolean
to_bridge (guint64 value, BcBridge *bridge)
{
  guint32 number;

  if (value % PRIME != 0 || value / PRIME > NUMBER_MASK)
    return FALSE;

  number = unscramble ((guint32) (value / PRIME));
  if (number < 1U << BC_MIN_LENGTH)
    return FALSE;

  bridge->length = (guint) g_bit_nth_msf (number, BC_MAX_LENGTH + 1);
  bridge->uppers = number ^ 1U << bridge->length;
  return TRUE;
}

/* Reads a code that starts at @text and ends with a word. Chat programs put dashes, line breaks,
 * quotation marks and invisible characters inside one, so all but letters and digits are skipped.
 */
static gboolean
decode (const char *text, BcBridge *bridge)
{
  guint64 value = 0;
  guint n_symbols = 0;
  const char *p;

  for (p = text; *p != '\0' && n_symbols < N_SYMBOLS; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)))
      {
        int symbol = symbol_value (g_utf8_get_char (p));

        if (symbol < 0)
          return FALSE;
        value = value << SYMBOL_BITS | (guint) symbol;
        n_symbols++;
      }

  return n_symbols == N_SYMBOLS && !g_ascii_isalnum (*p) && to_bridge (value, bridge);
}

/* Only one in half a million runs of eight symbols is a code, so every word can be tried. */
const char *
bc_code_find (const char *text, const char *from, BcBridge *bridge)
{
  for (const char *p = from; *p != '\0'; p++)
    if (g_ascii_isalnum (*p) && (p == text || !g_ascii_isalnum (p[-1])) && decode (p, bridge))
      return p;

  return NULL;
}

gboolean
bc_code_parse (const char *text, BcSetup *setup, GError **error)
{
  g_autofree char *clean = bc_input_clean (text, -1, error);
  BcBridge bridge = { 0 };

  if (clean == NULL)
    return FALSE;

  for (const char *p = clean; (p = bc_code_find (clean, p, &bridge)) != NULL;)
    p++;
  if (bridge.length == 0)
    return bc_fail (error, BC_ERROR_BAD_CODE,
                    _ ("That code has a typo. Check its 8 letters and digits."));

  *setup = bc_setup_for_bridge (bridge, BC_ORIGIN_CODE);
  return TRUE;
}
