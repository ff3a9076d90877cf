/* A line such as "Total attempts: 2", with what follows the colon set large under the rest. A
 * screen reader gets the line whole.
 *
 * Properties:
 *   line  (writable)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_STAT (bc_stat_get_type ())
G_DECLARE_FINAL_TYPE (BcStat, bc_stat, BC, STAT, GtkGrid)
