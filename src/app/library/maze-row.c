#include "app/library/maze-row.h"

#include "app/common/widgets.h"
#include "app/journey/star-row.h"
#include "app/library/maze-picture.h"

#include <glib/gi18n.h>

struct _PmMazeRow {
    AdwBin parent_instance;
    PmMazePicture *picture;
    GtkWidget *damaged, *score;
    GtkLabel *name, *detail, *time;
    PmStarRow *stars;
    GtkMenuButton *menu;
    PmSession *session;
    PmCatalogItem *item;
};

G_DEFINE_FINAL_TYPE(PmMazeRow, pm_maze_row, ADW_TYPE_BIN)

static void add_item(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    const PmEntry *entry = pm_catalog_item_get_entry(PM_MAZE_ROW(data)->item);
    gboolean own = !entry->shipped && !entry->problem;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) levels = g_menu_new();
    g_autoptr(GMenu) removal = g_menu_new();
    if (own)
        add_item(menu, _("_Rename…"), "win.rename", g_variant_new_string(entry->id));
    if (!entry->problem)
        add_item(menu, _("D_uplicate"), "win.duplicate", g_variant_new_string(entry->id));
    for (PmDifficulty level = PM_EASY; own && level <= PM_HARD; level++) {
        static const char *const labels[] = {N_("Move to _Easy"), N_("Move to _Moderate"),
                                             N_("Move to _Hard")};
        if (level != entry->difficulty)
            add_item(levels, _(labels[level]), "win.change-level",
                     g_variant_new("(ss)", entry->id, pm_difficulty_key(level)));
    }
    if (entry->has_draft && (entry->saved || entry->origin))
        add_item(removal, _("Discard _Changes…"), "win.discard", g_variant_new_string(entry->id));
    if (!entry->shipped && !entry->origin)
        add_item(removal, _("_Delete"), "win.delete", g_variant_new_string(entry->id));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(levels));
    g_menu_append_section(menu, NULL, G_MENU_MODEL(removal));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static char *describe(PmMazeRow *self, const PmEntry *entry)
{
    if (entry->problem)
        return g_strdup(_("Can’t be opened"));
    if (entry->warning)
        return g_strdup(entry->has_draft ? _("Saved copy is damaged") : _("Draft is damaged"));
    if (entry->shipped) {
        PmPlace place = pm_packs_find_maze(
            pm_catalog_get_packs(pm_session_get_catalog(self->session)), entry->id);
        return place.pack ? pm_pack_title(place.pack) : g_strdup(_("Built in"));
    }
    if (entry->has_draft)
        return g_strdup(entry->saved || entry->origin ? _("Unsaved changes") : _("Not saved yet"));
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(GDateTime) then = g_date_time_new_from_unix_local(entry->modified / G_USEC_PER_SEC);
    if (!then)
        return g_strdup("");
    gboolean today = g_date_time_get_year(now) == g_date_time_get_year(then) &&
                     g_date_time_get_day_of_year(now) == g_date_time_get_day_of_year(then);
    /* Translators: formats of g_date_time_format(), for a maze saved today and on another day. */
    return g_date_time_format(then, today ? _("Saved at %H:%M") : _("Saved %-d %b %Y"));
}

static void pm_maze_row_finalize(GObject *object)
{
    PmMazeRow *self = PM_MAZE_ROW(object);
    g_object_unref(self->session);
    g_clear_object(&self->item);
    G_OBJECT_CLASS(pm_maze_row_parent_class)->finalize(object);
}

static void pm_maze_row_class_init(PmMazeRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_maze_row_finalize;
    g_type_ensure(PM_TYPE_MAZE_PICTURE);
    g_type_ensure(PM_TYPE_STAR_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("maze-row"));
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, picture);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, score);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, stars);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, time);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, damaged);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, name);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, detail);
    gtk_widget_class_bind_template_child(widget_class, PmMazeRow, menu);
}

static void pm_maze_row_init(PmMazeRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu, fill_menu, self, NULL);
}

static void show_score(PmMazeRow *self)
{
    if (!self->item)
        return;
    const PmEntry *entry = pm_catalog_item_get_entry(self->item);
    PmScore score = pm_roster_get_score(pm_session_get_roster(self->session), entry);
    g_autofree char *time = score.ticks ? pm_best_time_text(score.ticks) : g_strdup("");
    gtk_widget_set_visible(self->score, entry->shipped || score.ticks > 0);
    pm_star_row_set_stars(self->stars, score.stars);
    gtk_label_set_text(self->time, time);
}

PmMazeRow *pm_maze_row_new(PmSession *session)
{
    PmMazeRow *self = g_object_new(PM_TYPE_MAZE_ROW, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(pm_session_get_roster(session), "changed", G_CALLBACK(show_score), self,
                            G_CONNECT_SWAPPED);
    return self;
}

/* The list's own row around this one is what gets the highlight and the focus. */
static void describe_slot(GtkWidget *slot, const char *name, const char *detail, gboolean is_open)
{
    pm_set_accessible_label(slot, name);
    pm_set_accessible_description(slot, detail);
    gtk_accessible_update_state(GTK_ACCESSIBLE(slot), GTK_ACCESSIBLE_STATE_SELECTED, is_open, -1);
    if (is_open)
        gtk_widget_set_state_flags(slot, GTK_STATE_FLAG_SELECTED, FALSE);
    else
        gtk_widget_unset_state_flags(slot, GTK_STATE_FLAG_SELECTED);
}

static void item_changed(PmMazeRow *self)
{
    const PmEntry *entry = pm_catalog_item_get_entry(self->item);
    const char *trouble = entry->problem ? entry->problem : entry->warning;
    gboolean is_new = !trouble && pm_catalog_item_has_mark(self->item, PM_MARK_NEW);
    g_autofree char *name = pm_title_for(entry->name);
    g_autofree char *detail = is_new ? g_strdup(_("Just added")) : describe(self, entry);
    g_autofree char *options = g_strdup_printf(_("Options for %s"), name);
    gtk_label_set_text(self->name, name);
    gtk_label_set_text(self->detail, detail);
    pm_set_css_class(self->detail, "dim-label", !is_new);
    pm_set_css_class(self->detail, "accent", is_new);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->name), name);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->detail), trouble);
    gtk_widget_set_visible(GTK_WIDGET(self->picture), !entry->problem);
    gtk_widget_set_visible(self->damaged, entry->problem != NULL);
    pm_name_menu_button(self->menu, options);
    describe_slot(gtk_widget_get_parent(GTK_WIDGET(self)), name, trouble ? trouble : detail,
                  pm_catalog_item_has_mark(self->item, PM_MARK_OPEN));
    pm_maze_picture_set_entry(self->picture, pm_session_get_library(self->session), entry);
    show_score(self);
}

void pm_maze_row_set_item(PmMazeRow *self, PmCatalogItem *item)
{
    if (self->item)
        g_signal_handlers_disconnect_by_func(self->item, item_changed, self);
    g_set_object(&self->item, item);
    if (!item) {
        pm_maze_picture_set_entry(self->picture, pm_session_get_library(self->session), NULL);
        return;
    }
    g_signal_connect_object(item, "changed", G_CALLBACK(item_changed), self, G_CONNECT_SWAPPED);
    item_changed(self);
}
