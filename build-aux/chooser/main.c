#include "chooser.h"
#include "core/game/book.h"

#define MAX_WEEKS 10000

static const char usage[] =
    "usage: choose book WEEKS   print the first weeks of data/book.txt, chosen afresh\n"
    "       choose more WEEKS   print weeks to append to it, as it was when this was built\n"
    "       choose levels       print the last chapter of data/levels.txt\n";

void
describe_choice (const char *name, const BcRating *rating)
{
  g_printerr ("%s: merit %d; %u tricks, %u different; %u joints first; led by %s; ends in %s\n",
              name, rating->merit, rating->work, rating->variety, rating->shape,
              bc_trick_get_name (rating->lead), bc_trick_get_name (rating->ending));
}

int
main (int argc, char **argv)
{
  guint64 n_weeks = 0;
  gboolean has_weeks =
      argc == 3 && g_ascii_string_to_unsigned (argv[2], 10, 1, MAX_WEEKS, &n_weeks, NULL);

  if (has_weeks && g_str_equal (argv[1], "book"))
    choose_weeks (0, (guint) n_weeks);
  else if (has_weeks && g_str_equal (argv[1], "more"))
    choose_weeks (bc_book_count_weeks (), (guint) n_weeks);
  else if (argc == 2 && g_str_equal (argv[1], "levels"))
    choose_levels ();
  else
    {
      g_printerr ("%s", usage);
      return 2;
    }

  return 0;
}
