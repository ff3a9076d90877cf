#include "config.h"

#include "gui/views/page.h"
#include "gui/views/rows.h"
#include "gui/views/views.h"

#include <glib/gi18n.h>

struct _BcHelpView
{
  BcView parent_instance;

  GtkListBox *rules;
};

G_DEFINE_FINAL_TYPE (BcHelpView, bc_help_view, BC_TYPE_VIEW)

static void
add_rules (GtkListBox *list)
{
  bc_rows_add (
      list, _ ("Choose Up or Down"),
      _ ("Each step has two panes of glass, and only one holds. Click a pane or a button, or use the keys."),
      NULL);
  bc_rows_add (
      list, _ ("O holds, X breaks"),
      _ ("After a fall, retry the same bridge from its start, or quit. Stand on the last step to win."),
      NULL);
  bc_rows_add (
      list, _ ("Luck and memory"),
      _ ("A fall on a new step is an unlucky guess. A fall on a step that you have tried before is a slip. Records go to the fewest slips, then the shortest time."),
      NULL);
  bc_rows_add (
      list, _ ("Mark Known Panes"),
      _ ("This aid in the menu puts a star on each pane that you know holds. A game played with it sets no record."),
      NULL);
}

static void
add_modes (GtkListBox *list)
{
  bc_rows_add (
      list, _ ("Daily Bridge"),
      _ ("The same 12 steps for everyone today. Begin it on the day and cross it to keep your streak."),
      NULL);
  bc_rows_add (
      list, _ ("Memory"),
      _ ("Stars show the path until your first step, and never again. Every fall is a slip."),
      NULL);
  bc_rows_add (
      list, _ ("Pass and Play"),
      _ ("Two to eight players share one bridge. Each fall passes the turn, and whoever crosses wins."),
      NULL);
  bc_rows_add (list, _ ("Enter Code"),
               _ ("Every result has a code for its bridge. Share yours, or cross a friend’s."),
               NULL);
}

static void
add_keys (GtkListBox *list)
{
  bc_rows_add (list, _ ("Step on the upper pane"), NULL, "U, ↑");
  bc_rows_add (list, _ ("Step on the lower pane"), NULL, "D, ↓");
  bc_rows_add (list, _ ("Retry after a fall"), NULL, "R, Enter, Esc");
  bc_rows_add (list, _ ("Quit after a fall"), NULL, "Q");
  bc_rows_add (list, _ ("Look along the bridge"), NULL, "Tab, ←, →");
  bc_rows_add (list, _ ("New Game"), NULL, "Ctrl+N");
  bc_rows_add (list, _ ("Main Menu"), NULL, "F10");
  bc_rows_add (list, _ ("How to Play"), NULL, "F1");
  bc_rows_add (list, _ ("Back"), NULL, "Esc");
  bc_rows_add (list, _ ("Close, keeping your game"), NULL, "Ctrl+W\nCtrl+Q");
}

static GtkWidget *
bc_help_view_get_home (BcView *view)
{
  return gtk_widget_get_first_child (GTK_WIDGET (BC_HELP_VIEW (view)->rules));
}

static void
bc_help_view_class_init (BcHelpViewClass *klass)
{
  BC_VIEW_CLASS (klass)->get_home = bc_help_view_get_home;
}

static void
bc_help_view_init (BcHelpView *self)
{
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  self->rules = bc_rows_add_list (body, _ ("Rules"));
  add_rules (self->rules);
  add_modes (bc_rows_add_list (body, _ ("Other Ways to Play")));
  add_keys (bc_rows_add_list (body, _ ("Keys")));
  bc_page_wrap (ADW_BIN (self), _ ("How to Play"), GTK_WIDGET (body));
}
