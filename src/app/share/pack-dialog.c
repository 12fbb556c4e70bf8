#include "app/share/pack-dialog.h"

#include "app/common/compat.h"
#include "app/common/widgets.h"
#include "app/share/booklet-dialog.h"
#include "app/share/pack-row.h"
#include "app/share/web-export.h"
#include "formats/format.h"

#include <glib/gi18n.h>

struct _PmPackDialog {
    PmDialog parent_instance;
    GtkListView *offered;
    GtkListBox *chosen;
    GtkEditable *search, *pack_title, *ending;
    GtkWidget *save, *save_web;
    GtkWidget *booklet;
    PmPackPlan *plan;
    GListStore *matches; /* the list view's */
};

G_DEFINE_FINAL_TYPE(PmPackDialog, pm_pack_dialog, PM_TYPE_DIALOG)

/* The user's own mazes come first. */
static void search_changed(PmPackDialog *self)
{
    PmCatalog *catalog = pm_session_get_catalog(pm_pack_plan_get_session(self->plan));
    GPtrArray *entries = pm_catalog_get_entries(catalog);
    g_auto(GStrv) words = pm_search_words(gtk_editable_get_text(self->search));
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (int shipped = FALSE; shipped <= TRUE; shipped++) {
        for (guint i = 0; i < entries->len; i++) {
            const PmEntry *entry = entries->pdata[i];
            PmCatalogItem *item = pm_catalog_get_item(catalog, entry->id);
            if (entry->shipped == shipped && !entry->problem &&
                pm_catalog_item_matches(item, words))
                g_ptr_array_add(items, item);
        }
    }
    g_list_store_splice(self->matches, 0, g_list_model_get_n_items(G_LIST_MODEL(self->matches)),
                        items->pdata, items->len);
}

static void set_up_row(PmPackDialog *self, GtkListItem *slot)
{
    gtk_list_item_set_activatable(slot, FALSE);
    gtk_list_item_set_child(slot, GTK_WIDGET(pm_pack_row_new(self->plan, FALSE)));
}

static void bind_row(PmPackDialog *self, GtkListItem *slot)
{
    GtkWidget *row = gtk_list_item_get_child(slot);
    PmCatalogItem *item = gtk_list_item_get_item(slot);
    g_autofree char *name = pm_title_for(pm_catalog_item_get_entry(item)->name);
    pm_pack_row_set_item(PM_PACK_ROW(row), item);
    pm_set_accessible_label(gtk_widget_get_parent(row), name);
}

static GtkWidget *make_chosen_row(void *item, void *plan)
{
    PmPackRow *row = pm_pack_row_new(plan, TRUE);
    g_autofree char *name = pm_title_for(pm_catalog_item_get_entry(item)->name);
    GtkWidget *slot = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", row, "activatable", FALSE,
                                   "focusable", FALSE, NULL);
    pm_pack_row_set_item(row, item);
    pm_set_accessible_label(slot, name);
    return slot;
}

static void file_chosen(void *dialog, GFile *file, void *unused)
{
    pm_pack_plan_save(PM_PACK_DIALOG(dialog)->plan, file);
}

static void save_clicked(PmPackDialog *self)
{
    g_autofree char *name = pm_pack_plan_file_name(self->plan);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Save Pack"), name, _(pm_format_pack.label),
                             pm_format_pack.suffixes};
    pm_choose_file(self, &request, file_chosen, NULL, NULL);
}

static void web_clicked(PmPackDialog *self)
{
    pm_web_export_pack(GTK_WIDGET(self), self->plan);
}

static void booklet_clicked(PmPackDialog *self)
{
    pm_booklet_dialog_run(GTK_WIDGET(self), pm_pack_plan_get_session(self->plan),
                          gtk_editable_get_text(self->pack_title),
                          gtk_editable_get_text(self->ending), pm_pack_plan_list_ids(self->plan));
}

static void pm_pack_dialog_finalize(GObject *object)
{
    g_object_unref(PM_PACK_DIALOG(object)->plan);
    G_OBJECT_CLASS(pm_pack_dialog_parent_class)->finalize(object);
}

static void pm_pack_dialog_class_init(PmPackDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_pack_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("pack-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, offered);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, chosen);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, search);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, pack_title);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, ending);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, save_web);
    gtk_widget_class_bind_template_child(widget_class, PmPackDialog, booklet);
    gtk_widget_class_bind_template_callback(widget_class, booklet_clicked);
    gtk_widget_class_bind_template_callback(widget_class, search_changed);
    gtk_widget_class_bind_template_callback(widget_class, set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, bind_row);
    gtk_widget_class_bind_template_callback(widget_class, save_clicked);
    gtk_widget_class_bind_template_callback(widget_class, web_clicked);
    gtk_widget_class_bind_template_callback(widget_class, gtk_window_close);
}

static void pm_pack_dialog_init(PmPackDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_pack_dialog_run(GtkWidget *window, PmPackPlan *plan)
{
    const GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
    PmPackDialog *self = g_object_new(PM_TYPE_PACK_DIALOG, NULL);
    self->plan = g_object_ref(plan);
    self->matches = g_list_store_new(PM_TYPE_CATALOG_ITEM);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(self->matches));
    gtk_list_view_set_model(self->offered, GTK_SELECTION_MODEL(model));
    gtk_list_box_bind_model(self->chosen, pm_pack_plan_get_mazes(plan), make_chosen_row, plan,
                            NULL);
    g_object_bind_property(plan, "ready", self->booklet, "sensitive", G_BINDING_SYNC_CREATE);
    g_object_bind_property(plan, "title", self->pack_title, "text", both_ways);
    g_object_bind_property(plan, "ending", self->ending, "text", both_ways);
    g_object_bind_property(plan, "ready", self->save, "sensitive", G_BINDING_SYNC_CREATE);
    g_object_bind_property(plan, "ready", self->save_web, "sensitive", G_BINDING_SYNC_CREATE);
    g_signal_connect_object(plan, "saved", G_CALLBACK(gtk_window_close), self, G_CONNECT_SWAPPED);
    search_changed(self);
    pm_dialog_present(self, window);
    gtk_widget_grab_focus(GTK_WIDGET(self->pack_title));
}
