#include "core/game/daily.h"

#include "core/game/book.h"
#include "core/logic/generator.h"

static const BcDifficulty week[] = {
  [G_DATE_MONDAY] = { BC_GRADE_NORMAL, 12 },  [G_DATE_TUESDAY] = { BC_GRADE_FOG, 14 },
  [G_DATE_WEDNESDAY] = { BC_GRADE_HARD, 14 }, [G_DATE_THURSDAY] = { BC_GRADE_FOG, 20 },
  [G_DATE_FRIDAY] = { BC_GRADE_HARD, 18 },    [G_DATE_SATURDAY] = { BC_GRADE_EXPERT, 14 },
  [G_DATE_SUNDAY] = { BC_GRADE_EXPERT, 18 },
};

static guint
next_high_bit (gpointer data)
{
  guint32 *bits = data;
  guint bit = *bits >> 31;

  *bits <<= 1;
  return bit;
}

/* From the first bits of the SHA-256 of @text. */
static BcBridge
hash_bridge (const char *text, guint length)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  guint32 bits;

  digest[8] = '\0';
  bits = (guint32) g_ascii_strtoull (digest, NULL, 16);
  return bc_bridge_make (length, next_high_bit, &bits);
}

BcSetup
bc_setup_for_day (BcDay day)
{
  g_autofree char *date = bc_day_to_string (day);
  BcSetup setup = bc_setup_for_bridge (hash_bridge (date, BC_DAILY_LENGTH), BC_ORIGIN_DAILY);

  setup.daily = day;
  return setup;
}

void
bc_setup_recognize_daily (BcSetup *setup, BcDay day)
{
  if (setup->origin == BC_ORIGIN_CODE && setup->bridge.length == BC_DAILY_LENGTH
      && bc_bridge_equal (setup->bridge, bc_setup_for_day (day).bridge))
    {
      setup->origin = BC_ORIGIN_DAILY;
      setup->daily = day;
    }
}

BcDifficulty
bc_daily_get_difficulty (BcDay day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return week[g_date_get_weekday (&date)];
}

/* For a day that the book does not have. */
static void
find_keen_bridge (BcSetup *setup)
{
  g_autofree char *date = bc_day_to_string (setup->daily);
  guint k = 0;

  do
    {
      g_autofree char *text = g_strdup_printf ("puzzle %s %u", date, k++);

      setup->bridge = hash_bridge (text, setup->bridge.length);
      setup->clues = bc_clues_generate (setup->bridge, setup->grade);
    }
  while (!bc_grade_accepts (setup->grade, &setup->clues));
}

BcSetup
bc_setup_for_daily_puzzle (BcDay day)
{
  BcDifficulty difficulty = bc_daily_get_difficulty (day);
  BcSetup setup =
      bc_setup_for_puzzle ((BcBridge){ difficulty.length }, BC_ORIGIN_PUZZLE, difficulty.grade);

  setup.daily = day;
  if (bc_book_look_up (day, &setup.bridge.uppers))
    bc_setup_make_clues (&setup);
  else
    find_keen_bridge (&setup);

  return setup;
}
