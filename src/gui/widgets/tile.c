#include "gui/widgets/tile.h"

#include "gui/widgets/glyph.h"
#include "gui/words/separators.h"

struct _BcTile
{
  GtkButton parent_instance;

  GtkBox *heading;
  GtkLabel *title;
  GtkLabel *state;
};

enum
{
  PROP_SHAPE = 1,
  PROP_TITLE,
};

G_DEFINE_FINAL_TYPE (BcTile, bc_tile, GTK_TYPE_BUTTON)

static void
bc_tile_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  const char *text = g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
  BcTile *self = BC_TILE (object);

  if (id == PROP_SHAPE)
    gtk_box_prepend (self->heading, g_object_new (BC_TYPE_GLYPH, "shape", text, NULL));
  else
    gtk_label_set_text_with_mnemonic (self->title, text);
}

void
bc_tile_set_state (BcTile *self, const char *first, const char *second)
{
  g_autofree char *state = NULL;
  g_autofree char *name = NULL;

  g_return_if_fail (BC_IS_TILE (self));

  state = g_strjoin ("\n", first, second, NULL);
  name = g_strjoin (bc_separator_comma (), gtk_label_get_text (self->title), first, second, NULL);
  gtk_label_set_text (self->state, state);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
bc_tile_class_init (BcTileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = bc_tile_set_property;

  g_object_class_install_property (
      object_class, PROP_SHAPE,
      g_param_spec_string ("shape", NULL, NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY));
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
}

/* A grid lays out a wrapping label far sooner than a box. */
static void
bc_tile_init (BcTile *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  self->heading = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 6, NULL);
  self->title = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE, NULL);
  self->state = g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_NONE, "wrap",
                              TRUE, "justify", GTK_JUSTIFY_CENTER, "vexpand", TRUE, NULL);

  gtk_box_append (self->heading, GTK_WIDGET (self->title));
  gtk_grid_attach (grid, GTK_WIDGET (self->heading), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->state), 0, 1, 1, 1);
  gtk_widget_add_css_class (GTK_WIDGET (self->state), "caption");
  gtk_widget_add_css_class (GTK_WIDGET (self), "destination");
  g_object_set (self, "child", grid, "vexpand", FALSE, NULL);
}
