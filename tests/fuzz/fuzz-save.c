/* Stored text: whatever loads can be reported on, counted, and stored again unchanged. */

#include "core/game/records.h"
#include "core/store/save-line.h"
#include "core/store/save.h"
#include "core/text/report.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
check_game (BcGame *game)
{
  g_autoptr (BcRecords) records = bc_records_new ();
  g_autoptr (GString) first = g_string_new (NULL);
  g_autoptr (GString) second = g_string_new (NULL);
  g_autoptr (GString) line = NULL;
  g_autoptr (BcGame) again = NULL;

  bc_game_apply (game, (BcEvent){ BC_EVENT_GIVE_UP });
  g_free (bc_report_result (game));
  g_free (bc_report_share (game));
  g_free (bc_report_duration (game->time_ms));
  g_assert_cmpuint (bc_game_get_player (game, 1), <=, BC_MAX_PLAYERS);
  bc_records_add (records, game);
  g_assert_cmpuint (bc_records_get_streak (records, game->begun), <=, 1);

  bc_save_append_finished (first, game);
  line = g_string_new_len (first->str, (gssize) first->len - 1);
  again = bc_save_parse_finished (line);
  g_assert_nonnull (again);
  bc_save_append_finished (second, again);
  g_assert_cmpstr (first->str, ==, second->str);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (FILE) stream = fmemopen (text->str, size, "r");
  g_autoptr (BcGame) game = bc_save_read (stream, NULL, NULL);

  if (game != NULL)
    check_game (game);

  rewind (stream);
  while (bc_save_read_line (stream, line) != BC_LINE_END)
    {
      g_autoptr (BcGame) finished = NULL;

      bc_save_take_version (line, "history");
      finished = bc_save_parse_finished (line);
      if (finished != NULL)
        check_game (finished);
    }

  return 0;
}
