#include "app/cast/cast-panel.h"

#include "app/cast/sprite-chooser.h"
#include "app/common/spin.h"
#include "app/common/widgets.h"
#include "maze/space.h"

#include <glib/gi18n.h>

struct _PmCastPanel {
    AdwBin parent_instance;
    GtkLabel *title;
    GtkGrid *grid;
    GtkEditable *name;
    PmSpriteChooser *sprite, *weapon;
    GtkSpinButton *radius, *speed, *life, *attack, *defence;
    GtkTextBuffer *lines;
    GtkToggleButton *patrols, *falls;
    GtkWidget *delete;
    PmDocument *document;
    int who;
    guint64 state; /* of the maze that the fields show */
    void *field;   /* the one that made the last step, if nothing has happened since */
    gboolean updating;
};

enum {
    DRONE = 1 << PM_DRONE,
    CHARACTER = 1 << PM_CHARACTER,
    MONSTER = 1 << PM_MONSTER,
    PLAYER = 1 << PM_N_ACTOR_KINDS,
    ACTOR = DRONE | CHARACTER | MONSTER,
};

/* Who has each of the grid's rows. */
static const int rows[] = {
    ACTOR,            /* name */
    ACTOR | PLAYER,   /* sprite */
    PLAYER,           /* weapon */
    ACTOR,            /* radius */
    DRONE,            /* course */
    MONSTER | PLAYER, /* life */
    MONSTER | PLAYER, /* attack */
    MONSTER | PLAYER, /* defence */
    DRONE | MONSTER,  /* speed */
    CHARACTER,        /* the heading of the lines */
    CHARACTER,        /* lines */
};

static guint left_signal;

G_DEFINE_FINAL_TYPE(PmCastPanel, pm_cast_panel, ADW_TYPE_BIN)

static guint64 present_state(PmCastPanel *self)
{
    return pm_history_get_state(pm_document_get_history(self->document));
}

static void show_actor(PmCastPanel *self, const PmActor *actor, double token_radius)
{
    gtk_editable_set_text(self->name, actor->name);
    gtk_text_buffer_begin_irreversible_action(self->lines);
    gtk_text_buffer_set_text(self->lines, actor->lines, -1);
    gtk_text_buffer_end_irreversible_action(self->lines);
    gtk_spin_button_set_increments(self->radius, token_radius < 2 ? 0.05 : 1, 0);
    gtk_spin_button_set_value(self->radius, actor->radius);
    gtk_spin_button_set_value(self->speed, actor->speed);
    gtk_toggle_button_set_active(actor->falls ? self->falls : self->patrols, TRUE);
    pm_sprite_chooser_show(self->sprite, actor->sprite, _("Default"));
}

static void show_values(PmCastPanel *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    const PmActor *actor = self->who >= 0 ? pm_cast_actor(&maze->cast, (guint)self->who) : NULL;
    self->updating = TRUE;
    for (int i = 0; i < 2 * (int)G_N_ELEMENTS(rows); i++)
        gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, i % 2, i / 2),
                               (rows[i / 2] & (actor ? 1 << actor->kind : PLAYER)) != 0);
    gtk_widget_set_visible(self->delete, actor != NULL);
    gtk_label_set_text(self->title, actor ? pm_actor_kind_label(actor->kind) : _("Player"));
    if (actor) {
        show_actor(self, actor, maze->token_radius);
    } else {
        pm_sprite_chooser_show(self->sprite, maze->cast.player_sprite, _("Pentagon"));
        pm_sprite_chooser_show(self->weapon, maze->cast.weapon_sprite, _("No weapon"));
    }
    PmStrength strength = actor ? actor->strength : maze->cast.player;
    gtk_spin_button_set_value(self->life, strength.life);
    gtk_spin_button_set_value(self->attack, strength.attack);
    gtk_spin_button_set_value(self->defence, strength.defence);
    self->updating = FALSE;
    self->state = present_state(self);
    self->field = NULL;
}

/* NULL if the change isn't the user's. More typing in one `field` replaces its last step. */
static PmMaze *begin_edit(PmCastPanel *self, void *field)
{
    if (self->updating || self->who == PM_NOBODY || self->state != present_state(self) ||
        pm_history_has_open_step(pm_document_get_history(self->document)))
        return NULL;
    self->updating = TRUE;
    if (field && field == self->field)
        pm_document_undo(self->document);
    self->state = present_state(self);
    return pm_history_edit_details(pm_document_get_history(self->document));
}

static void end_edit(PmCastPanel *self, void *field)
{
    pm_document_commit(self->document);
    self->field = present_state(self) != self->state ? field : NULL;
    self->state = present_state(self);
    self->updating = FALSE;
}

static PmActor *actor_in(PmCastPanel *self, const PmMaze *maze)
{
    return pm_cast_actor(&maze->cast, (guint)self->who);
}

static void text_changed(PmCastPanel *self, void *field)
{
    PmMaze *maze = self->who >= 0 ? begin_edit(self, field) : NULL;
    if (!maze)
        return;
    g_autofree char *text = NULL;
    g_object_get(field, "text", &text, NULL);
    PmActor *actor = actor_in(self, maze);
    pm_set_text(field == self->lines ? &actor->lines : &actor->name, text);
    end_edit(self, field);
}

static void number_changed(PmCastPanel *self, GtkSpinButton *spin)
{
    gboolean of_actor = spin == self->radius || spin == self->speed;
    PmMaze *maze = self->who >= 0 || !of_actor ? begin_edit(self, spin) : NULL;
    if (!maze)
        return;
    double value = pm_spin_typed(spin);
    PmStrength *strength = self->who >= 0 ? &actor_in(self, maze)->strength : &maze->cast.player;
    if (spin == self->life) {
        strength->life = (int)value;
    } else if (spin == self->attack) {
        strength->attack = (int)value;
    } else if (spin == self->defence) {
        strength->defence = (int)value;
    } else if (spin == self->speed) {
        actor_in(self, maze)->speed = value;
    } else {
        actor_in(self, maze)->radius = value;
        pm_actor_keep_clear(maze, actor_in(self, maze));
    }
    end_edit(self, spin);
}

static void course_changed(PmCastPanel *self)
{
    PmMaze *maze = self->who >= 0 ? begin_edit(self, NULL) : NULL;
    if (!maze)
        return;
    PmActor *drone = actor_in(self, maze);
    drone->falls = gtk_toggle_button_get_active(self->falls);
    if (!drone->falls && pm_vec_equal(drone->position, drone->patrol_end)) {
        double length = drone->radius * (drone->position.x < maze->width / 2 ? 6 : -6);
        drone->patrol_end =
            pm_box_clamp(pm_maze_bounds(maze), pm_add(drone->position, pm_vec(length, 0)));
    }
    end_edit(self, NULL);
}

static void sprite_chosen(PmCastPanel *self, const PmSpriteChoice *choice, PmSpriteChooser *chooser)
{
    PmMaze *maze = begin_edit(self, NULL);
    if (!maze)
        return;
    char **field = chooser == self->weapon ? &maze->cast.weapon_sprite
                   : self->who >= 0        ? &actor_in(self, maze)->sprite
                                           : &maze->cast.player_sprite;
    pm_sprite_choice_apply(choice, &maze->cast, field);
    end_edit(self, NULL);
    if (choice->added || choice->replaced)
        show_values(self);
}

/* What a text field has no use for, like Ctrl+Z with nothing to undo, mustn't reach the maze. */
static gboolean key_pressed(PmCastPanel *self, guint keyval, guint keycode, GdkModifierType state)
{
    if (keyval == GDK_KEY_Escape) {
        g_signal_emit(self, left_signal, 0);
        return GDK_EVENT_STOP;
    }
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    if ((!GTK_IS_EDITABLE(focus) && !GTK_IS_TEXT_VIEW(focus)) || (state & GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    guint key = gdk_keyval_to_lower(keyval);
    gboolean letter = key >= GDK_KEY_a && key <= GDK_KEY_z;
    return key == GDK_KEY_Delete || key == GDK_KEY_BackSpace ||
           (letter && (!(state & GDK_CONTROL_MASK) || strchr("acvxyz", (int)key)));
}

static void forget(PmCastPanel *self)
{
    pm_cast_panel_show(self, PM_NOBODY);
}

static void pm_cast_panel_dispose(GObject *object)
{
    PM_CAST_PANEL(object)->who = PM_NOBODY;
    g_clear_object(&PM_CAST_PANEL(object)->document);
    G_OBJECT_CLASS(pm_cast_panel_parent_class)->dispose(object);
}

static void pm_cast_panel_class_init(PmCastPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = pm_cast_panel_dispose;
    left_signal = g_signal_new("left", PM_TYPE_CAST_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
    g_type_ensure(PM_TYPE_SPRITE_CHOOSER);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("cast-panel"));
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, title);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, grid);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, name);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, sprite);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, weapon);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, radius);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, speed);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, life);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, attack);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, defence);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, lines);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, patrols);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, falls);
    gtk_widget_class_bind_template_child(widget_class, PmCastPanel, delete);
    gtk_widget_class_bind_template_callback(widget_class, text_changed);
    gtk_widget_class_bind_template_callback(widget_class, course_changed);
    gtk_widget_class_bind_template_callback(widget_class, sprite_chosen);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
}

static void pm_cast_panel_init(PmCastPanel *self)
{
    self->who = PM_NOBODY;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_range(self->speed, 0, PM_MAX_ACTOR_SPEED);
    gtk_spin_button_set_range(self->life, 1, PM_MAX_LIFE);
    gtk_spin_button_set_range(self->attack, -PM_MAX_MODIFIER, PM_MAX_MODIFIER);
    gtk_spin_button_set_range(self->defence, -PM_MAX_MODIFIER, PM_MAX_MODIFIER);
    GtkSpinButton *spins[] = {self->radius, self->speed, self->life, self->attack, self->defence};
    for (guint i = 0; i < G_N_ELEMENTS(spins); i++)
        pm_spin_watch(spins[i], G_CALLBACK(number_changed), self);
}

void pm_cast_panel_set_document(PmCastPanel *self, PmDocument *document)
{
    self->document = g_object_ref(document);
    pm_sprite_chooser_set_up(self->sprite, document, _("Sprite"), FALSE);
    pm_sprite_chooser_set_up(self->weapon, document, _("Weapon"), TRUE);
    g_signal_connect_object(document, "replaced", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
}

void pm_cast_panel_show(PmCastPanel *self, int who)
{
    if (self->updating)
        return;
    gboolean stale = who != self->who || self->state != present_state(self);
    self->who = who;
    if (who != PM_NOBODY && stale)
        show_values(self);
    gtk_widget_set_visible(GTK_WIDGET(self), who != PM_NOBODY);
}
