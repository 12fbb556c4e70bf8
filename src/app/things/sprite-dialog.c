#include "app/things/sprite-dialog.h"

#include "app/common/spin.h"
#include "app/common/split.h"
#include "app/common/widgets.h"
#include "app/things/sheet-file.h"
#include "app/things/sheet-guess.h"
#include "app/things/sheet-paint.h"
#include "render/art.h"
#include "render/painter.h"

#include <glib/gi18n.h>

enum { WIDTH, HEIGHT, ANCHOR_X, ANCHOR_Y, RADIUS, LEFT, TOP, COUNT, RATE, N_SPINS };
static const char *const spin_ids[N_SPINS] = {"width", "height", "anchor_x", "anchor_y", "radius",
                                              "left",  "top",    "count",    "rate"};
enum { OWN_LAYOUT = PM_N_SHEET_LAYOUTS };

struct _PmSpriteDialog {
    PmDialog parent_instance;
    GtkEditable *name;
    GtkDropDown *layout, *pose, *facing;
    GtkCheckButton *loop, *mirror;
    GtkWidget *sheet, *preview, *done, *remove, *clash;
    GtkAdjustment *across, *down;
    GtkSpinButton *spins[N_SPINS];
    PmSprite *sprite, *wearer;
    PmMaze *maze;    /* its details, for the names that are taken */
    char *old_name;  /* NULL for a new sprite */
    gboolean placed; /* the anchor and the scale are the author's, not a guess */
    gboolean updating;
    double scale;
    gint64 since;
};

static guint finished_signal;

G_DEFINE_FINAL_TYPE(PmSpriteDialog, pm_sprite_dialog, PM_TYPE_DIALOG)

static PmAnimation *shown_animation(PmSpriteDialog *self)
{
    return &self->sprite->animations[gtk_drop_down_get_selected(self->pose)]
                                    [gtk_drop_down_get_selected(self->facing)];
}

static void fit_sheet(PmSpriteDialog *self)
{
    if (!self->sprite)
        return;
    self->scale = pm_sheet_scale(self->sprite, (int)gtk_adjustment_get_page_size(self->across),
                                 (int)gtk_adjustment_get_page_size(self->down));
    gtk_widget_set_size_request(self->sheet, (int)(self->sprite->sheet->width * self->scale),
                                (int)(self->sprite->sheet->height * self->scale));
    gtk_widget_queue_draw(self->sheet);
}

/* `typing` is the button whose text is to be left alone, or NULL. */
static void show_values(PmSpriteDialog *self, GtkSpinButton *typing)
{
    const PmSprite *sprite = self->sprite;
    PmAnimation *animation = shown_animation(self);
    if (animation->rate <= 0)
        animation->rate = 8;
    const double values[N_SPINS] = {sprite->frame_width, sprite->frame_height, sprite->anchor.x,
                                    sprite->anchor.y,    sprite->radius,       animation->x,
                                    animation->y,        animation->count,     animation->rate};
    self->updating = TRUE;
    if (!typing) {
        gtk_spin_button_set_range(self->spins[WIDTH], 1, sprite->sheet->width);
        gtk_spin_button_set_range(self->spins[HEIGHT], 1, sprite->sheet->height);
        gtk_spin_button_set_range(self->spins[LEFT], 0, sprite->sheet->width - 1);
        gtk_spin_button_set_range(self->spins[TOP], 0, sprite->sheet->height - 1);
        gtk_spin_button_set_range(
            self->spins[COUNT], animation == &sprite->animations[PM_STAND][PM_DOWN], PM_MAX_FRAMES);
    }
    for (int i = 0; i < N_SPINS; i++)
        if (self->spins[i] != typing)
            gtk_spin_button_set_value(self->spins[i], values[i]);
    gtk_check_button_set_active(self->loop, animation->loop);
    gtk_check_button_set_active(self->mirror, animation->mirror);
    self->updating = FALSE;
    self->since = g_get_monotonic_time();
    fit_sheet(self);
    gtk_widget_queue_draw(self->preview);
}

static void set_layout(PmSpriteDialog *self, guint layout)
{
    self->updating = TRUE;
    gtk_drop_down_set_selected(self->layout, layout);
    self->updating = FALSE;
}

static void recut(PmSpriteDialog *self, GtkSpinButton *typing)
{
    guint layout = gtk_drop_down_get_selected(self->layout);
    if (layout < OWN_LAYOUT)
        pm_sheet_apply_layout(self->sprite, layout);
    if (!self->placed)
        pm_sheet_guess_anchor(self->sprite, self->wearer);
    show_values(self, typing);
}

static void layout_changed(PmSpriteDialog *self)
{
    if (self->sprite && !self->updating)
        recut(self, NULL);
}

static void animation_chosen(PmSpriteDialog *self)
{
    if (self->sprite)
        show_values(self, NULL);
}

static void number_changed(PmSpriteDialog *self, GtkSpinButton *spin)
{
    if (self->updating)
        return;
    PmSprite *sprite = self->sprite;
    PmAnimation *animation = shown_animation(self);
    int *const wholes[N_SPINS] = {[WIDTH] = &sprite->frame_width,
                                  [HEIGHT] = &sprite->frame_height,
                                  [LEFT] = &animation->x,
                                  [TOP] = &animation->y,
                                  [COUNT] = &animation->count};
    double *const reals[N_SPINS] = {[ANCHOR_X] = &sprite->anchor.x,
                                    [ANCHOR_Y] = &sprite->anchor.y,
                                    [RADIUS] = &sprite->radius,
                                    [RATE] = &animation->rate};
    int which = 0;
    while (which < RATE && self->spins[which] != spin)
        which++;
    if (wholes[which])
        *wholes[which] = (int)pm_spin_typed(spin);
    else if (reals[which])
        *reals[which] = pm_spin_typed(spin);

    if (which <= HEIGHT) {
        recut(self, spin);
        return;
    }
    if (which <= RADIUS)
        self->placed = TRUE;
    else
        set_layout(self, OWN_LAYOUT);
    show_values(self, spin);
}

static void option_toggled(PmSpriteDialog *self)
{
    if (self->updating)
        return;
    shown_animation(self)->loop = gtk_check_button_get_active(self->loop);
    shown_animation(self)->mirror = gtk_check_button_get_active(self->mirror);
    set_layout(self, OWN_LAYOUT);
    show_values(self, NULL);
}

static void sheet_clicked(PmSpriteDialog *self, int presses, double x, double y)
{
    const PmSprite *sprite = self->sprite;
    PmAnimation *animation = shown_animation(self);
    int left = CLAMP((int)(x / self->scale), 0, sprite->sheet->width - 1);
    int top = CLAMP((int)(y / self->scale), 0, sprite->sheet->height - 1);
    animation->x = left - left % sprite->frame_width;
    animation->y = top - top % sprite->frame_height;
    animation->count = MAX(1, animation->count);
    set_layout(self, OWN_LAYOUT);
    show_values(self, NULL);
}

static gboolean is_taken(PmSpriteDialog *self, const char *name)
{
    return g_strcmp0(name, self->old_name) != 0 && pm_art_find(self->maze, name);
}

static void name_changed(PmSpriteDialog *self)
{
    g_free(self->sprite->id);
    self->sprite->id = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    gboolean taken = is_taken(self, self->sprite->id);
    gtk_widget_set_visible(self->clash, taken);
    gtk_widget_set_sensitive(self->done, *self->sprite->id && !taken);
}

static void sheet_loaded(void *widget, PmSprite *sprite, guint layout)
{
    PmSpriteDialog *self = widget;
    const PmImage *old = self->sprite->sheet;
    if (old->width == sprite->sheet->width && old->height == sprite->sheet->height) {
        /* The same sheet, touched up: the cutting still holds. */
        pm_image_unref(self->sprite->sheet);
        self->sprite->sheet = pm_image_ref(sprite->sheet);
        show_values(self, NULL);
        return;
    }
    pm_sprite_unref(self->sprite);
    self->sprite = pm_sprite_ref(sprite);
    self->placed = FALSE;
    name_changed(self);
    set_layout(self, layout);
    recut(self, NULL);
}

static void choose_picture(PmSpriteDialog *self)
{
    pm_sheet_choose(self, sheet_loaded);
}

static void finish(PmSpriteDialog *self, GtkWidget *button)
{
    g_autoptr(PmSprite) copy = button == self->done ? pm_sprite_copy(self->sprite) : NULL;
    g_signal_emit(self, finished_signal, 0, copy);
    gtk_window_close(GTK_WINDOW(self));
}

static void draw_sheet(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmSpriteDialog *self = data;
    pm_sheet_paint(cr, self->sprite, shown_animation(self), self->scale);
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmSpriteDialog *self = data;
    const PmAnimation *animation = shown_animation(self);
    double seconds = (double)(g_get_monotonic_time() - self->since) / G_USEC_PER_SEC;
    if (!pm_animations_enabled(self->preview))
        seconds = 0;
    else if (!animation->loop) /* again after a rest */
        seconds = fmod(seconds, animation->count / animation->rate + 0.7);
    PmVec centre = pm_vec(width / 2.0, height * 0.6);
    double radius = height / 5.0;
    pm_sheet_paint_ground(cr, width, height);
    const PmSprite *layers[] = {self->wearer, self->sprite};
    for (guint i = 0; i < G_N_ELEMENTS(layers); i++)
        if (layers[i])
            pm_paint_sprite(cr, layers[i], gtk_drop_down_get_selected(self->pose),
                            gtk_drop_down_get_selected(self->facing), seconds, centre, radius, 1);
    pm_path_circle(cr, centre, radius);
    pm_set_colour(cr, pm_palette_for_screen(FALSE, FALSE)->selection, 0.9);
    pm_stroke(cr, 1.5, 4);
}

/* The sheet is fitted here because its room is only known in mid-layout, when it can't resize. */
static gboolean tick(GtkWidget *preview, GdkFrameClock *clock, void *data)
{
    PmSpriteDialog *self = data;
    if (self->scale != pm_sheet_scale(self->sprite, (int)gtk_adjustment_get_page_size(self->across),
                                      (int)gtk_adjustment_get_page_size(self->down)))
        fit_sheet(self);
    if (pm_animations_enabled(preview) && shown_animation(self)->count != 1)
        gtk_widget_queue_draw(preview);
    return G_SOURCE_CONTINUE;
}

static void pm_sprite_dialog_finalize(GObject *object)
{
    PmSpriteDialog *self = PM_SPRITE_DIALOG(object);
    g_clear_pointer(&self->sprite, pm_sprite_unref);
    g_clear_pointer(&self->wearer, pm_sprite_unref);
    g_clear_pointer(&self->maze, pm_maze_free);
    g_free(self->old_name);
    G_OBJECT_CLASS(pm_sprite_dialog_parent_class)->finalize(object);
}

static void pm_sprite_dialog_class_init(PmSpriteDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_sprite_dialog_finalize;
    finished_signal = g_signal_new("finished", PM_TYPE_SPRITE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(PM_TYPE_SPLIT);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("sprite-dialog"));
    for (int i = 0; i < N_SPINS; i++)
        gtk_widget_class_bind_template_child_full(widget_class, spin_ids[i], FALSE,
                                                  G_STRUCT_OFFSET(PmSpriteDialog, spins) +
                                                      i * (gssize)sizeof(void *));
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, name);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, layout);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, pose);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, facing);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, loop);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, mirror);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, sheet);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, done);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, remove);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, clash);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, across);
    gtk_widget_class_bind_template_child(widget_class, PmSpriteDialog, down);
    gtk_widget_class_bind_template_callback(widget_class, layout_changed);
    gtk_widget_class_bind_template_callback(widget_class, animation_chosen);
    gtk_widget_class_bind_template_callback(widget_class, option_toggled);
    gtk_widget_class_bind_template_callback(widget_class, sheet_clicked);
    gtk_widget_class_bind_template_callback(widget_class, name_changed);
    gtk_widget_class_bind_template_callback(widget_class, choose_picture);
    gtk_widget_class_bind_template_callback(widget_class, finish);
}

static void pm_sprite_dialog_init(PmSpriteDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkStringList *layouts = GTK_STRING_LIST(gtk_drop_down_get_model(self->layout));
    for (guint i = 0; i < PM_N_SHEET_LAYOUTS; i++)
        gtk_string_list_append(layouts, pm_sheet_layout_label(i));
    gtk_string_list_append(layouts, _("Set by hand"));
    GtkStringList *poses = GTK_STRING_LIST(gtk_drop_down_get_model(self->pose));
    gtk_string_list_splice(poses, 0, 0, (const char *[]){_("Stand"), _("Walk"), _("Strike"), NULL});
    GtkStringList *facings = GTK_STRING_LIST(gtk_drop_down_get_model(self->facing));
    gtk_string_list_splice(facings, 0, 0,
                           (const char *[]){_("Down"), _("Up"), _("Left"), _("Right"), NULL});
    for (int i = 0; i < N_SPINS; i++)
        pm_spin_watch(self->spins[i], G_CALLBACK(number_changed), self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->sheet), draw_sheet, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    gtk_widget_add_tick_callback(self->preview, tick, self, NULL);
}

PmSpriteDialog *pm_sprite_dialog_new(const PmMaze *maze, const PmSprite *sprite,
                                     const PmSprite *wearer)
{
    PmSpriteDialog *self = g_object_new(PM_TYPE_SPRITE_DIALOG, NULL);
    self->maze = pm_maze_copy_details(maze);
    self->sprite = pm_sprite_copy(sprite);
    self->wearer = wearer ? pm_sprite_copy(wearer) : NULL;
    self->old_name = g_strdup(sprite->id);
    self->placed = TRUE;
    set_layout(self, OWN_LAYOUT);
    gtk_editable_set_text(self->name, sprite->id);
    show_values(self, NULL);
    return self;
}

void pm_sprite_dialog_start_afresh(PmSpriteDialog *self, guint layout)
{
    g_autofree char *stem = g_steal_pointer(&self->old_name);
    g_autoptr(GString) name = g_string_new(stem);
    for (int number = 2; is_taken(self, name->str); number++)
        g_string_printf(name, "%s %d", stem, number);
    gtk_editable_set_text(self->name, name->str);
    gtk_widget_set_visible(self->remove, FALSE);
    self->placed = FALSE;
    set_layout(self, layout);
    recut(self, NULL);
    if (self->sprite->animations[PM_WALK][PM_DOWN].count > 0)
        gtk_drop_down_set_selected(self->pose, PM_WALK);
}
