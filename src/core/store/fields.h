/* The words of a stored line, written and read. */

#pragma once

#include "core/game/game.h"

/* Over thirty years, and far from any overflow. */
#define BC_MAX_TIME_MS G_GINT64_CONSTANT (1000000000000)

/* What a power cut can leave of a value is not yet damage. */
typedef enum
{
  BC_FIELD_DAMAGED,
  BC_FIELD_CUT_SHORT,
  BC_FIELD_WHOLE,
} BcFieldState;

/* Cuts the next word off the front of @rest; "" once there are no more. */
const char *bc_field_take_word (char **rest);

/* The value of the next word if that is "key=value"; otherwise "", which no field accepts. */
const char *bc_field_take (char **rest, const char *key);

/* The same for a field that may be left out, which gives @otherwise. */
const char *bc_field_take_optional (char **rest, const char *key, const char *otherwise);

gboolean bc_field_parse_number (const char *text, guint64 max, guint64 *number);
gboolean bc_field_parse_boolean (const char *text, gboolean *value);

/* These three put @label before the value. */
void bc_field_append_day (GString *text, const char *label, BcDay day);
void bc_field_append_instant (GString *text, const char *label, BcInstant instant);
void bc_field_append_rival (GString *text, const char *label, BcScore rival);
gboolean bc_field_parse_instant (const char *text, BcInstant *instant);
gboolean bc_field_parse_rival (const char *text, BcScore *rival);

/* A letter for each of @length steps, and one between each two. Older versions have no joints. */
void bc_field_append_facts (GString *text, BcFacts facts, guint length);
BcFieldState bc_field_parse_facts (const char *text, guint length, gboolean has_joints,
                                   BcFacts *facts);

/* Writing leaves the days that start a setup to the caller. Reading takes either or both. */
void bc_field_append_setup (GString *text, const BcSetup *setup);
gboolean bc_field_take_setup (char **rest, BcSetup *setup, BcDay *begun);
