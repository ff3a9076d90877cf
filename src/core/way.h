/* The ways to play. All that differs between them is in one table, so nothing else names a way. */

#pragma once

#include <glib.h>

#define BC_MAX_PLAYERS 8

typedef enum
{
  BC_WAY_CLASSIC,
  BC_WAY_LOGIC,
  BC_WAY_MEMORY,
  BC_WAY_PASS_AND_PLAY,
  BC_N_WAYS,
} BcWay;

/* Pass the texts through gettext before showing them. */
typedef struct
{
  const char *key;    /* in saved games and action targets, so it never changes */
  const char *emblem; /* an emoji that names it in share texts, so it never changes either */
  const char *name;
  const char *motto;       /* one short line, for Start */
  const char *summary;     /* for How to Play; NULL if the rules say it all */
  const char *bests_title; /* for Records; NULL if the way keeps no score */

  guint format; /* the first version of the save format that knows its key */
  guint min_players;
  guint max_players;
  gboolean shows_path; /* until the first step, which makes every step a known one */
  gboolean has_clues;  /* which give the path, so luck has no part and every fall counts */
} BcWayInfo;

const BcWayInfo *bc_way_get_info (BcWay way);
gboolean bc_way_from_key (const char *key, BcWay *way);
gboolean bc_way_takes_players (BcWay way, guint players);

gboolean bc_way_has_score (BcWay way);
gboolean bc_way_has_hints (BcWay way);

/* Its name, translated. */
const char *bc_way_get_name (BcWay way);
