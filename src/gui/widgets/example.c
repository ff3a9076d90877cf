#include "gui/widgets/example.h"

#include "core/logic/notation.h"
#include "gui/scene/clue.h"
#include "gui/scene/pane.h"
#include "gui/scene/span.h"

struct _BcExample
{
  GtkWidget parent_instance;

  BcClues clues;
  BcSides marks;
  guint32 lit_steps;
  guint lit;
};

enum
{
  PROP_CLUES = 1,
  PROP_MARKS,
  PROP_LIT,
  N_PROPS,
};

G_DEFINE_FINAL_TYPE (BcExample, bc_example, GTK_TYPE_WIDGET)

static void
bc_example_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcExample *self = BC_EXAMPLE (widget);
  BcBox box = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  const BcFrame frame = { box.width, box.height, box, 1, bc_clue_count_rows (&self->clues) };
  BcGeometry geometry = bc_geometry_fit (self->clues.length, &frame, 0);

  bc_span_draw_front (snapshot, widget, &geometry);

  for (guint step = 0; step < self->clues.length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcQuad quad = bc_geometry_get_pane (&geometry, step, pane);
        BcPaneState state = { step, pane, BC_MARK_NONE, .in_puzzle = TRUE,
                              .pencilled = bc_sides_is (self->marks, step, pane) };

        state.light =
            state.pencilled && self->lit_steps >> step & 1 ? BC_LIGHT_HINT : BC_LIGHT_NONE;
        bc_pane_draw (snapshot, widget, &quad, &state, GTK_STATE_FLAG_NORMAL);
      }

  for (guint i = 0; i < self->clues.n_clues; i++)
    {
      const BcClue *clue = &self->clues.clue[i];
      BcCluePlace place = bc_clue_place (&geometry, &self->clues, i, 0, box.width);

      bc_clue_draw (snapshot, widget, &place,
                    &(BcClueLook){ *clue, bc_clue_judge (clue, self->marks),
                                   self->lit >> i & 1 ? BC_LIGHT_HINT : BC_LIGHT_NONE });
    }
}

static void
set_marks (BcExample *self, const char *letters)
{
  self->clues.length = (guint) strlen (letters);

  for (guint step = 0; step < self->clues.length; step++)
    {
      if (letters[step] != '-')
        bc_sides_set (&self->marks, step,
                      g_ascii_toupper (letters[step]) == 'U' ? BC_PANE_UPPER : BC_PANE_LOWER);
      self->lit_steps |= g_ascii_islower (letters[step]) ? 1U << step : 0;
    }
}

/* They are set in the order in which they were installed. */
static void
bc_example_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  BcExample *self = BC_EXAMPLE (object);

  if (id == PROP_CLUES)
    g_warn_if_fail (bc_notation_parse (g_value_get_string (value), BC_MAX_LENGTH, &self->clues));
  else if (id == PROP_MARKS)
    set_marks (self, g_value_get_string (value));
  else
    self->lit = g_value_get_uint (value);
}

static void
bc_example_class_init (BcExampleClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
  GParamSpec *props[N_PROPS] = {
    [PROP_CLUES] = g_param_spec_string ("clues", NULL, NULL, "", flags),
    [PROP_MARKS] = g_param_spec_string ("marks", NULL, NULL, "", flags),
    [PROP_LIT] = g_param_spec_uint ("lit", NULL, NULL, 0, G_MAXUINT, 0, flags),
  };

  object_class->set_property = bc_example_set_property;
  widget_class->snapshot = bc_example_snapshot;

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (object_class, id, props[id]);

  /* The text beside it says the same. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_NONE);
  gtk_widget_class_set_css_name (widget_class, "example");
}

static void
bc_example_init (BcExample *self)
{
  bc_palette_follow (GTK_WIDGET (self));
}
