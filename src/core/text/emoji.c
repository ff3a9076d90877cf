#include "core/text/emoji.h"

/* As Slack, Discord, GitHub and Unicode name them. */
static const struct
{
  const char *emoji;
  const char *names[3];
} short_names[] = {
  { "🌉", { "bridge_at_night" } },
  { "🧩", { "jigsaw", "puzzle_piece" } },
  { "🧠", { "brain" } },
  { "👥", { "busts_in_silhouette" } },
  { "🌫", { "fog" } },
  { "🔥", { "fire", "flame" } },
  { "💎", { "gem", "gem_stone" } },
  { BC_EMOJI_DAILY, { "date", "calendar" } },
  { BC_EMOJI_LEVEL, { "world_map", "map" } },
  { BC_EMOJI_CROSSED, { "checkered_flag", "chequered_flag" } },
  { BC_EMOJI_FAILED, { "sweat_drops", "sweat_droplets" } },
  { BC_EMOJI_FAULTS, { "boom", "collision" } },
  { BC_EMOJI_TIME, { "stopwatch" } },
  { BC_EMOJI_REPLAY, { "repeat", "repeat_button" } },
  { BC_EMOJI_HELP, { "bulb", "light_bulb" } },
  { BC_EMOJI_WON, { "trophy" } },
  { BC_EMOJI_TIED, { "handshake" } },
  { BC_EMOJI_LOST, { "second_place_medal", "2nd_place_medal", "second_place" } },
  { BC_EMOJI_CLEAN, { "green_square", "large_green_square" } },
  { BC_EMOJI_GUESS, { "large_orange_diamond" } },
  { BC_EMOJI_SLIP, { "x", "cross_mark" } },
  { BC_EMOJI_UNREACHED, { "white_large_square" } },
  { "🟨", { "yellow_square", "large_yellow_square" } },
  { "🟥", { "red_square", "large_red_square" } },
};

/* If a short name in colons starts at @text, moves that past it and returns its emoji. */
static const char *
take_short_name (const char **text)
{
  for (gsize i = 0; **text == ':' && i < G_N_ELEMENTS (short_names); i++)
    for (gsize n = 0; n < G_N_ELEMENTS (short_names[i].names); n++)
      {
        const char *name = short_names[i].names[n];
        gsize length = name != NULL ? strlen (name) : 0;

        if (length > 0 && strncmp (*text + 1, name, length) == 0 && (*text)[1 + length] == ':')
          {
            *text += length + 2;
            return short_names[i].emoji;
          }
      }

  return NULL;
}

char *
bc_emoji_restore (const char *text)
{
  GString *restored = g_string_new (NULL);

  while (*text != '\0')
    {
      const char *emoji = take_short_name (&text);

      if (emoji != NULL)
        g_string_append (restored, emoji);
      else
        g_string_append_c (restored, *text++);
    }

  return g_string_free (restored, FALSE);
}
