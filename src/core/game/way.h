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

/* What counts against a score. */
typedef enum
{
  BC_FAULTS_SLIPS,
  BC_FAULTS_FALLS,
} BcFaults;

/* Pass the texts through gettext before showing them. */
typedef struct
{
  const char *key;    /* in saved games and action targets, so it never changes */
  const char *emblem; /* an emoji that names it in share texts, so it never changes either */
  const char *name;
  const char *motto;       /* one short line, for Start */
  const char *summary;     /* for How to Play; NULL if the rules say it all */
  const char *bests_title; /* for Records; NULL if the way keeps no score */

  guint min_players;
  guint max_players;
  BcFaults faults;
  gboolean shows_path; /* until the first step, which makes every step a known one */
  gboolean has_clues;  /* which give the path, and a pencil to work it out with */
} BcWayInfo;

const BcWayInfo *bc_way_get_info (BcWay way);
gboolean bc_way_from_key (const char *key, BcWay *way);
gboolean bc_way_takes_players (BcWay way, guint players);

gboolean bc_way_has_score (BcWay way);

/* By clues or by showing it. Then luck has no part, and there is help to ask for. */
gboolean bc_way_gives_path (BcWay way);

/* Its name, translated. */
const char *bc_way_get_name (BcWay way);
