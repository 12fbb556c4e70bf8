#include "app/generate/mask-dialog.h"

#include "app/common/widgets.h"
#include "app/generate/pictures.h"
#include "render/painter.h"

/* In the pad's pixels. */
#define KEY_STEP 6.0

struct _PmMaskDialog {
    PmDialog parent_instance;
    GtkDrawingArea *area;
    GtkToggleButton *rub_out;
    GtkAdjustment *radius;
    GtkWidget *use;
    PmMask *pad;
    PmRecipeModel *model;
    PmVec brush;
    gboolean down;
};

G_DEFINE_FINAL_TYPE(PmMaskDialog, pm_mask_dialog, PM_TYPE_DIALOG)

static PmVec size_of(PmMaskDialog *self)
{
    return pm_vec(self->pad->width, self->pad->height);
}

static double scale_of(PmMaskDialog *self)
{
    return gtk_drawing_area_get_content_width(self->area) / size_of(self).x;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    PmMaskDialog *self = data;
    const PmPalette *palette = pm_current_palette();
    pm_set_colour(cr, palette->floor, 1);
    cairo_paint(cr);
    pm_paint_mask(cr, self->pad, width, height, palette->wall);
    pm_path_circle(cr, pm_scale(self->brush, scale_of(self)),
                   gtk_adjustment_get_value(self->radius) * scale_of(self));
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, self->down ? 3 : 1.5, 0);
}

static void refresh(PmMaskDialog *self)
{
    gsize pixels = (gsize)self->pad->width * self->pad->height;
    gtk_widget_set_sensitive(self->use, memchr(self->pad->dark, TRUE, pixels) != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
}

static void move_brush(PmMaskDialog *self, PmVec place)
{
    if (self->down)
        pm_mask_stroke(self->pad, (PmSegment){self->brush, place},
                       gtk_adjustment_get_value(self->radius),
                       !gtk_toggle_button_get_active(self->rub_out));
    self->brush = place;
    refresh(self);
}

static void hovered(PmMaskDialog *self, double x, double y)
{
    move_brush(self, pm_scale(pm_vec(x, y), 1 / scale_of(self)));
}

static void pressed(PmMaskDialog *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->area));
    self->down = FALSE;
    hovered(self, x, y);
    self->down = TRUE;
    hovered(self, x, y);
}

static void dragged(PmMaskDialog *self, double across, double down, GtkGestureDrag *drag)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    hovered(self, x + across, y + down);
}

static void released(PmMaskDialog *self)
{
    self->down = FALSE;
    refresh(self);
}

static gboolean key_pressed(PmMaskDialog *self, guint keyval)
{
    PmVec way = {(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                 (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};
    if (keyval == GDK_KEY_space)
        self->down = !self->down;
    else if (pm_vec_is_zero(way))
        return GDK_EVENT_PROPAGATE;
    move_brush(
        self, pm_box_clamp((PmBox){{0, 0}, size_of(self)}, pm_advance(self->brush, way, KEY_STEP)));
    return GDK_EVENT_STOP;
}

static void clear_clicked(PmMaskDialog *self)
{
    memset(self->pad->dark, 0, (gsize)self->pad->width * self->pad->height);
    refresh(self);
}

static void use_clicked(PmMaskDialog *self)
{
    g_autoptr(PmMask) picture = pm_mask_trim(self->pad);
    pm_recipe_model_set_picture(self->model, picture);
    gtk_window_close(GTK_WINDOW(self));
}

static void pm_mask_dialog_finalize(GObject *object)
{
    pm_mask_unref(PM_MASK_DIALOG(object)->pad);
    g_object_unref(PM_MASK_DIALOG(object)->model);
    G_OBJECT_CLASS(pm_mask_dialog_parent_class)->finalize(object);
}

static void pm_mask_dialog_class_init(PmMaskDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_mask_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("mask-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmMaskDialog, area);
    gtk_widget_class_bind_template_child(widget_class, PmMaskDialog, rub_out);
    gtk_widget_class_bind_template_child(widget_class, PmMaskDialog, radius);
    gtk_widget_class_bind_template_child(widget_class, PmMaskDialog, use);
    gtk_widget_class_bind_template_callback(widget_class, hovered);
    gtk_widget_class_bind_template_callback(widget_class, pressed);
    gtk_widget_class_bind_template_callback(widget_class, dragged);
    gtk_widget_class_bind_template_callback(widget_class, released);
    gtk_widget_class_bind_template_callback(widget_class, key_pressed);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, clear_clicked);
    gtk_widget_class_bind_template_callback(widget_class, use_clicked);
}

static void pm_mask_dialog_init(PmMaskDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->area, draw, self, NULL);
}

void pm_mask_dialog_run(GtkWidget *parent, PmMask *pad, PmRecipeModel *model)
{
    PmMaskDialog *self = g_object_new(PM_TYPE_MASK_DIALOG, NULL);
    self->pad = pm_mask_ref(pad);
    self->model = g_object_ref(model);
    self->brush = pm_scale(size_of(self), 0.5);
    gtk_drawing_area_set_content_height(self->area, (int)(size_of(self).y * scale_of(self)));
    refresh(self);
    pm_dialog_present(self, parent);
    gtk_widget_grab_focus(GTK_WIDGET(self->area));
}
