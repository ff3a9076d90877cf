#include "gui/widgets/example.h"

#include "core/game/spotlight.h"
#include "gui/scene/clue.h"
#include "gui/scene/pane.h"
#include "gui/scene/span.h"
#include "gui/scene/working.h"

struct _BcExample
{
  GtkWidget parent_instance;

  BcGame *game; /* with the answer pencilled */
  BcDeduction deduction;
};

G_DEFINE_FINAL_TYPE (BcExample, bc_example, GTK_TYPE_WIDGET)

static void
bc_example_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BcExample *self = BC_EXAMPLE (widget);
  const BcClues *clues = &self->game->setup.clues;
  BcBox box = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  BcFrame frame = { box.width, box.height, box, 1, bc_clue_count_rows (clues) };
  BcGeometry geometry;

  frame.rows.boards = MAX (frame.rows.boards, 1);
  frame.rows.cases = self->deduction.n_cases;
  geometry = bc_geometry_fit (clues->length, &frame, 0);
  bc_span_draw_front (snapshot, widget, &geometry);

  for (guint step = 0; step < clues->length; step++)
    for (int pane = 0; pane < BC_N_PANES; pane++)
      {
        BcQuad quad = bc_geometry_get_pane (&geometry, step, pane);
        BcPaneState state = bc_pane_state_get (self->game, step, pane, FALSE);

        bc_spotlight_pane (&self->deduction, self->game, &state);
        bc_pane_draw (snapshot, widget, &quad, &state, GTK_STATE_FLAG_NORMAL);
      }

  bc_working_draw_line (snapshot, &geometry, bc_game_get_sides (self->game), 0);
  bc_working_draw_cases (snapshot, &geometry, &self->deduction);

  for (guint place = 0; place + 1 < clues->length; place++)
    {
      BcJointState state = bc_joint_state_get (self->game, place);

      bc_spotlight_joint (&self->deduction, self->game, &state);
      if (state.pencilled)
        bc_working_draw_joint (snapshot, bc_working_place_joint (&geometry, place), &state,
                               GTK_STATE_FLAG_NORMAL);
    }

  for (guint i = 0; i < clues->n_clues; i++)
    {
      BcCluePlace place = bc_clue_place (&geometry, clues, i, 0, box.width);

      bc_clue_draw (snapshot, widget, &place,
                    &(BcClueLook){ clues->clue[i],
                                   bc_spotlight_judge (&self->deduction, self->game, i),
                                   BC_LIGHT_HINT });
    }
}

static void
bc_example_finalize (GObject *object)
{
  bc_game_unref (BC_EXAMPLE (object)->game);

  G_OBJECT_CLASS (bc_example_parent_class)->finalize (object);
}

static void
bc_example_class_init (BcExampleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bc_example_finalize;
  widget_class->snapshot = bc_example_snapshot;

  /* The text beside it says the same. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_NONE);
  gtk_widget_class_set_css_name (widget_class, "example");
}

static void
bc_example_init (BcExample *self)
{
  bc_palette_follow (GTK_WIDGET (self));
}

GtkWidget *
bc_example_new (BcTrick trick)
{
  BcExample *self = g_object_new (BC_TYPE_EXAMPLE, NULL);
  BcTrickExample example = bc_trick_get_example (trick);
  BcSetup setup = bc_setup_for_puzzle (example.bridge, BC_ORIGIN_NUMBERS, BC_GRADE_NORMAL);

  setup.clues = example.clues;
  self->deduction = bc_deduction_find (&example.clues, example.known);
  self->game = bc_game_new (&setup);
  bc_game_apply (self->game, (BcEvent){ BC_EVENT_MARK, .marks.firm = bc_facts_overlay (
                                                           example.known, self->deduction.found) });
  return GTK_WIDGET (self);
}
