#include "app/share/pack-row.h"

#include "app/common/widgets.h"
#include "app/library/maze-picture.h"

#include <glib/gi18n.h>

struct _PmPackRow {
    AdwBin parent_instance;
    PmMazePicture *picture;
    GtkLabel *number, *name, *detail;
    GtkWidget *arranging, *toggle, *earlier, *later, *remove;
    PmPackPlan *plan;
    PmCatalogItem *item;
};

G_DEFINE_FINAL_TYPE(PmPackRow, pm_pack_row, ADW_TYPE_BIN)

static void clicked(PmPackRow *self, GtkWidget *button)
{
    g_autofree char *id = g_strdup(pm_catalog_item_get_entry(self->item)->id);
    if (button == self->earlier || button == self->later)
        pm_pack_plan_move(self->plan, id, button == self->earlier ? -1 : 1);
    else if (pm_pack_plan_has(self->plan, id))
        pm_pack_plan_remove(self->plan, id);
    else
        pm_pack_plan_add(self->plan, id);
}

/* Takes over `label`. */
static void name_button(GtkWidget *button, char *label)
{
    gtk_widget_set_tooltip_text(button, label);
    pm_set_accessible_label(button, label);
    g_free(label);
}

static void follow_plan(PmPackRow *self)
{
    if (!self->item)
        return;
    GListModel *mazes = pm_pack_plan_get_mazes(self->plan);
    guint position = 0;
    gboolean chosen = g_list_store_find(G_LIST_STORE(mazes), self->item, &position);
    g_autofree char *number = g_strdup_printf("%u", position + 1);
    const char *name = gtk_label_get_text(self->name);
    gtk_label_set_text(self->number, number);
    gtk_button_set_icon_name(GTK_BUTTON(self->toggle),
                             chosen ? "pm-check-symbolic" : "list-add-symbolic");
    pm_set_css_class(self->toggle, "suggested-action", chosen);
    name_button(self->toggle, chosen ? g_strdup_printf(_("Leave Out %s"), name)
                                     : g_strdup_printf(_("Add %s"), name));
    /* Only dimmed, since a button that turned insensitive would lose the focus. */
    pm_set_css_class(self->earlier, "dim-label", position == 0);
    pm_set_css_class(self->later, "dim-label", position + 1 == g_list_model_get_n_items(mazes));
}

void pm_pack_row_set_item(PmPackRow *self, PmCatalogItem *item)
{
    g_set_object(&self->item, item);
    const PmEntry *entry = pm_catalog_item_get_entry(item);
    g_autofree char *name = pm_title_for(entry->name);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->detail, entry->has_draft && entry->saved
                                         ? _("With unsaved changes")
                                         : pm_difficulty_label(entry->difficulty));
    pm_maze_picture_set_entry(self->picture,
                              pm_session_get_library(pm_pack_plan_get_session(self->plan)), entry);
    name_button(self->earlier, g_strdup_printf(_("Move %s Up"), name));
    name_button(self->later, g_strdup_printf(_("Move %s Down"), name));
    name_button(self->remove, g_strdup_printf(_("Remove %s"), name));
    follow_plan(self);
}

static void pm_pack_row_finalize(GObject *object)
{
    PmPackRow *self = PM_PACK_ROW(object);
    g_object_unref(self->plan);
    g_clear_object(&self->item);
    G_OBJECT_CLASS(pm_pack_row_parent_class)->finalize(object);
}

static void pm_pack_row_class_init(PmPackRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_pack_row_finalize;
    g_type_ensure(PM_TYPE_MAZE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("pack-row"));
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, picture);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, number);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, name);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, detail);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, arranging);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, toggle);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, earlier);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, later);
    gtk_widget_class_bind_template_child(widget_class, PmPackRow, remove);
    gtk_widget_class_bind_template_callback(widget_class, clicked);
}

static void pm_pack_row_init(PmPackRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

PmPackRow *pm_pack_row_new(PmPackPlan *plan, gboolean in_pack)
{
    PmPackRow *self = g_object_new(PM_TYPE_PACK_ROW, NULL);
    self->plan = g_object_ref(plan);
    gtk_widget_set_visible(GTK_WIDGET(self->number), in_pack);
    gtk_widget_set_visible(self->arranging, in_pack);
    gtk_widget_set_visible(self->toggle, !in_pack);
    g_signal_connect_object(pm_pack_plan_get_mazes(plan), "items-changed", G_CALLBACK(follow_plan),
                            self, G_CONNECT_SWAPPED);
    return self;
}
