/* A button with a small second line that says what it does. A screen reader gets the first line as
 * its name, and the second as its description.
 *
 * Properties:
 *   title    with an underscore before its mnemonic (writable)
 *   caption  (writable)
 */

#pragma once

#include <gtk/gtk.h>

#define BC_TYPE_CAPTIONED_BUTTON (bc_captioned_button_get_type ())
G_DECLARE_FINAL_TYPE (BcCaptionedButton, bc_captioned_button, BC, CAPTIONED_BUTTON, GtkButton)
