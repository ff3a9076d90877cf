#include "config.h"

#include "languages.h"

#include "support.h"

#include <glib/gi18n.h>
#include <locale.h>

void
test_init_languages (void)
{
  g_setenv ("LOCPATH", g_getenv ("TEST_LOCALES"), TRUE);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* GLib decides at its first string whether this program is ever translated. */
  test_speak ("long");
  g_assert_cmpstr (g_dgettext (NULL, "Bridge Crossing"), !=, "Bridge Crossing");
  test_speak ("en");
}

GStrv
test_list_languages (void)
{
  g_autofree char *linguas = test_read_data ("../../po/LINGUAS");
  g_autofree char *all = g_strconcat ("en ", linguas, " long rtl", NULL);

  return g_regex_split_simple ("\\s+", all, 0, 0);
}

/* gettext ignores LANGUAGE in the C locale, so messages borrow one that the tests have. */
void
test_speak (const char *language)
{
  gboolean is_rtl = g_str_equal (language, "rtl");
  gboolean is_pseudo = is_rtl || g_str_equal (language, "long");

  g_setenv ("LANGUAGE", language, TRUE);
  g_assert_nonnull (setlocale (LC_ALL, is_rtl ? "fa_IR.UTF-8" : "C.UTF-8"));
  g_assert_nonnull (setlocale (LC_MESSAGES, "ko_KR.UTF-8"));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv (is_pseudo ? "PSEUDO_LANGUAGES" : "TRANSLATIONS"));

  if (!g_str_equal (language, "en"))
    g_assert_cmpstr (gettext (""), !=, "");
}
