#include "app/common/dialog.h"
#include "app/common/widgets.h"
#include "app/help/help.h"

#include <glib/gi18n.h>

enum { MOST_SECTIONS = 5 };

static const struct {
    const char *id, *title;
    const char *sections[MOST_SECTIONS][2];
} topics[] = {
    {"play",
     N_("Playing"),
     {{N_("Steering"),
       N_("Hold the arrow keys to steer the pentagon to the goal, or click where it "
          "should go. A gamepad works too, and so do the four letters in Keyboard "
          "Shortcuts. If holding keys is hard, turn on Step Movement in "
          "Preferences.")},
      {N_("Choosing a maze"),
       N_("Pick Easy, Moderate or Hard in the sidebar, and then a maze. Start counts down and "
          "starts it. Random Maze makes a new one. Play Options has first person, a lantern and "
          "a race for two.")},
      {N_("The journey"), N_("Journey shows a map of all the worlds, and a new maze every day. Add "
                             "your name there to have stars of your own. Under Share in the main "
                             "menu you can put your mazes into a pack for a friend.")},
      {N_("Stars and records"),
       N_("You get a star for reaching the goal, one for finding all the gems, and one for being "
          "quick without a hint. The ten best times are kept, and your best run races along as a "
          "ghost.")}}},
    {"edit",
     N_("Drawing"),
     {{N_("Walls"), N_("Choose New Maze and drag to draw a wall at any angle. The pen draws "
                       "freehand, the eraser rubs out, and Select moves walls or their ends. Place "
                       "the start and one or more goals, and press F5 to try the maze.")},
      {N_("Is there a way through?"),
       N_("The bar under the maze always says so. If there is none, the barrier turns red and its "
          "widest gap is marked. Show Solution draws the shortest route.")},
      {N_("By keyboard"),
       N_("The arrow keys move a crosshair. Space presses, and Space again lets go.")},
      {N_("Saving"),
       N_("Save puts the maze in the sidebar under a name and a level. Until then your changes are "
          "kept as a draft, which comes back even after a crash.")}}},
    {"paper",
     N_("Generating and Printing"),
     {{N_("Generating"),
       N_("Generate makes square, hexagonal, triangular and round mazes. Each has a short code: "
          "anyone who types it in gets the same maze, so a whole class can race.")},
      {N_("Worksheets"),
       N_("Worksheets, under Share, makes a set of different mazes with lines for name and "
          "date, and answer pages. Print puts the present maze on paper.")}}},
    {"files",
     N_("Opening and Sharing"),
     {{N_("Opening"),
       N_("Open, drop or paste a maze file, a maze made of text, a picture of a maze or a Tiled "
          "map. If the start or the goal can’t be told, you are asked to place it.")},
      {N_("Sharing"), N_("Every way of sharing is under Share in the main menu. Save one maze as a "
                         "file, put several into a pack for a friend or a class, or export the "
                         "whole library for another computer.")}}},
    {"adventures",
     N_("Adventures"),
     {{N_("Meeting others"),
       N_("Face a character and press Space or Enter to talk. The same key strikes a monster: your "
          "die plus your attack against its die plus its defence. Touching a drone, or being "
          "beaten, sends you back to the start.")},
      {N_("Making your own"), N_("The editor has tools for drones, characters and monsters. For "
                                 "scenery, draw a map in the Tiled editor and open it. Objects of "
                                 "the classes start, goal, npc, enemy and drone become those.")}}},
    {"lab",
     N_("Collision Lab"),
     {{N_("Lessons"),
       N_("Choose a lesson and drag the shapes, or type their values. The working beside the stage "
          "follows, and pointing at a step lights up its part of the picture.")},
      {N_("In class"), N_("F11 presents on the whole screen. Page Down and Page Up step through "
                          "the working, Predict hides the result, and Common Mistake shows a "
                          "tempting wrong method beside the right one.")},
      {N_("From the game"),
       N_("Turn on Show the Math in Play, run into a wall, and choose Explain This Bump.")}}},
};

G_DECLARE_FINAL_TYPE(PmHelpDialog, pm_help_dialog, PM, HELP_DIALOG, PmDialog)

struct _PmHelpDialog {
    PmDialog parent_instance;
    GtkStack *pages;
};

G_DEFINE_FINAL_TYPE(PmHelpDialog, pm_help_dialog, PM_TYPE_DIALOG)

static void pm_help_dialog_class_init(PmHelpDialogClass *class)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), PM_UI("help-dialog"));
    gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(class), PmHelpDialog, pages);
}

static void pm_help_dialog_init(PmHelpDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(topics); i++) {
        g_autoptr(GString) markup = g_string_new(NULL);
        for (int j = 0; j < MOST_SECTIONS && topics[i].sections[j][0]; j++) {
            g_autofree char *section =
                g_markup_printf_escaped("%s<big><b>%s</b></big>\n%s", j > 0 ? "\n\n" : "",
                                        _(topics[i].sections[j][0]), _(topics[i].sections[j][1]));
            g_string_append(markup, section);
        }
        g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(PM_UI("help-page"));
        gtk_label_set_markup(GTK_LABEL(gtk_builder_get_object(builder, "text")), markup->str);
        GtkWidget *page = GTK_WIDGET(gtk_builder_get_object(builder, "page"));
        pm_set_accessible_label(page, _(topics[i].title));
        pm_set_accessible_description(
            page, gtk_label_get_text(GTK_LABEL(gtk_builder_get_object(builder, "text"))));
        gtk_stack_add_titled(self->pages, page, topics[i].id, _(topics[i].title));
    }
}

void pm_show_help(void *widget, const char *topic)
{
    PmHelpDialog *self = g_object_new(pm_help_dialog_get_type(), NULL);
    if (gtk_stack_get_child_by_name(self->pages, topic))
        gtk_stack_set_visible_child_name(self->pages, topic);
    pm_dialog_present(self, widget);
    gtk_widget_grab_focus(gtk_stack_get_visible_child(self->pages));
}
