/* The command line that both programs take. */

#pragma once

#include "core/error.h"
#include "core/game/game.h"

#define BC_EXIT_USAGE 2

typedef enum
{
  BC_PROGRAM_WINDOW,
  BC_PROGRAM_TERMINAL,
} BcProgram;

typedef struct
{
  BcProgram program;
  char *numbers;      /* NULL unless --numbers was given */
  gboolean has_setup; /* whether an option named a bridge */
  BcSetup setup;      /* its way and grade are right even with no bridge */
  gboolean is_logic;  /* whether --logic or --grade was given */
  gboolean has_grade;
  BcGrade grade;
  gboolean share;
  char *reply; /* for --help and --version: print this, and do not play */
} BcOptions;

/* Neither prints nor exits. @argv starts with the program's name and ends with NULL. */
BcOptions *bc_options_parse (BcProgram program, char **argv, GError **error);
void bc_options_free (BcOptions *options);

/* Parses for main(). Returns NULL, with the exit @status, once it has printed an error or a reply.
 */
BcOptions *bc_options_handle (BcProgram program, char **argv, int *status);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BcOptions, bc_options_free)
