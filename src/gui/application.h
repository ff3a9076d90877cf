/* The program as the desktop sees it: one instance, one window, and the options sent to it. */

#pragma once

#include <adwaita.h>

#define BC_TYPE_APPLICATION (bc_application_get_type ())
G_DECLARE_FINAL_TYPE (BcApplication, bc_application, BC, APPLICATION, AdwApplication)

/* The first window shows @notice, if it is not NULL. */
BcApplication *bc_application_new (const char *notice);
