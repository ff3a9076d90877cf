#include "config.h"

#include "gui/desktop/settings.h"

#include "core/error.h"
#include "core/system/resources.h"
#include "data/settings-keys.h"

#include <glib/gi18n.h>

static gboolean
has_key (GSettingsSchema *schema, const char *name, const char *type)
{
  g_autoptr (GSettingsSchemaKey) key =
      g_settings_schema_has_key (schema, name) ? g_settings_schema_get_key (schema, name) : NULL;

  return key != NULL && g_variant_type_equal (g_settings_schema_key_get_value_type (key), type);
}

static GSettingsSchema *
find_schema (GSettingsSchemaSource *source)
{
  static const char *const keys[][2] = { SETTINGS_KEYS };
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, APP_ID, TRUE) : NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (schema == NULL || !has_key (schema, keys[i][0], keys[i][1]))
      return NULL;

  return g_steal_pointer (&schema);
}

/* Looks in our own folder first, so that any prefix works, and so does the build folder. */
GSettings *
bc_settings_load (GError **error)
{
  g_autofree char *folder = bc_resources_find ("data", SCHEMADIR);
  g_autoptr (GSettingsSchemaSource) ours =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = find_schema (ours);

  if (schema == NULL)
    schema = find_schema (g_settings_schema_source_get_default ());
  if (schema != NULL)
    return g_settings_new_full (schema, NULL, NULL);

  bc_fail (error, BC_ERROR_READ,
           /* Translators: %s is a folder. */
           _ ("The settings schema is missing from “%s”, or is from another version. "
              "Install Bridge Crossing again."),
           folder);
  return NULL;
}

static void
save_size (GtkWindow *window, GSettings *settings)
{
  g_autoptr (GVariant) old = g_settings_get_value (settings, "window");
  g_autoptr (GVariant) now = NULL;
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  now =
      g_variant_ref_sink (g_variant_new ("(iib)", width, height, gtk_window_is_maximized (window)));
  if (!g_variant_equal (old, now))
    g_settings_set_value (settings, "window", now);
}

void
bc_settings_keep_size (GSettings *settings, GtkWindow *window)
{
  gboolean maximized;
  int width;
  int height;

  g_settings_get (settings, "window", "(iib)", &width, &height, &maximized);
  g_object_set (window, "default-width", CLAMP (width, 1, G_MAXINT16), "default-height",
                CLAMP (height, 1, G_MAXINT16), "maximized", maximized, NULL);

  /* Every way of closing the window passes here. */
  g_signal_connect_object (window, "unrealize", G_CALLBACK (save_size), settings, 0);
}
