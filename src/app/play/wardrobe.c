#include "app/play/wardrobe.h"

#include "app/looks/theme-chooser.h"
#include "app/looks/token-chooser.h"

struct PmWardrobe {
    GtkWidget *anchor;
    PmPlayField *field;
    PmDocument *document;
    const PmTheme *theme; /* that is being tried on, or NULL */
    GtkWidget *themes, *tokens;
};

static void show_theme(PmWardrobe *self)
{
    const PmMaze *maze = pm_document_get_maze(self->document);
    pm_theme_chooser_show_choice(PM_THEME_CHOOSER(self->themes), maze,
                                 self->theme ? self->theme : pm_theme_of(maze));
}

static void try_on(PmWardrobe *self, const char *key)
{
    self->theme = pm_theme_find(key);
    pm_play_field_set_theme(self->field, self->theme);
    show_theme(self);
}

static void take_off(PmWardrobe *self)
{
    self->theme = NULL;
    pm_play_field_set_theme(self->field, NULL);
}

static void closed(PmWardrobe *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(pm_play_field_get_canvas(self->field, 0)));
}

static GtkWidget *attach(PmWardrobe *self, GtkWidget *popover)
{
    gtk_widget_set_parent(popover, self->anchor);
    gtk_widget_set_halign(popover, GTK_ALIGN_END);
    g_signal_connect_swapped(popover, "closed", G_CALLBACK(closed), self);
    return popover;
}

static void detach(PmWardrobe *self, GtkWidget *popover)
{
    if (!popover)
        return;
    g_signal_handlers_disconnect_by_data(popover, self);
    gtk_widget_unparent(popover);
}

void pm_wardrobe_offer_themes(PmWardrobe *self)
{
    if (!self->themes) {
        self->themes = attach(self, g_object_new(PM_TYPE_THEME_CHOOSER, NULL));
        g_signal_connect_swapped(self->themes, "chosen", G_CALLBACK(try_on), self);
    }
    show_theme(self);
    gtk_popover_popup(GTK_POPOVER(self->themes));
}

void pm_wardrobe_offer_tokens(PmWardrobe *self)
{
    if (!self->tokens)
        self->tokens = attach(self, g_object_new(GTK_TYPE_POPOVER, "child",
                                                 g_object_new(PM_TYPE_TOKEN_CHOOSER, NULL), NULL));
    gtk_popover_popup(GTK_POPOVER(self->tokens));
}

PmWardrobe *pm_wardrobe_new(GtkWidget *anchor, PmPlayField *field, PmDocument *document)
{
    PmWardrobe *self = g_new(PmWardrobe, 1);
    *self = (PmWardrobe){anchor, field, document};
    g_signal_connect_swapped(document, "replaced", G_CALLBACK(take_off), self);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(take_off), self);
    return self;
}

void pm_wardrobe_free(PmWardrobe *self)
{
    g_signal_handlers_disconnect_by_data(self->document, self);
    detach(self, self->themes);
    detach(self, self->tokens);
    g_free(self);
}
