#include "session/deck-model.h"

#include "base/error.h"
#include "formats/deck-file.h"
#include "formats/file.h"

#include <glib/gi18n.h>

/* Typing is kept after a pause this long. */
enum { PAUSE_MILLISECONDS = 250 };

struct _PmDeckModel {
    GObject parent_instance;
    PmLabModel *lab;
    GFile *folder;
    PmDeck *deck;
    guint position;
    GFile *home; /* NULL unless it is an own deck */
    char *stamp;
    gboolean borrowed; /* built in, or from a file elsewhere */
    guint keeping;     /* a timeout, while a change is not on disk */
};

enum { CHANGED, COPIED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE(PmDeckModel, pm_deck_model, G_TYPE_OBJECT)

static void changed(PmDeckModel *self)
{
    g_signal_emit(self, signals[CHANGED], 0);
}

static gboolean write_anew(PmDeckModel *self, GError **error)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, ".deck", NULL);
    g_autoptr(GFile) file = g_file_get_child(self->folder, name);
    g_clear_pointer(&self->stamp, g_free);
    g_file_make_directory_with_parents(self->folder, NULL, NULL); /* the write will tell */
    if (!pm_deck_file_save(self->deck, file, &self->stamp, error))
        return FALSE;
    g_set_object(&self->home, file);
    if (self->borrowed)
        g_signal_emit(self, signals[COPIED], 0);
    self->borrowed = FALSE;
    return TRUE;
}

static void keep(PmDeckModel *self)
{
    g_clear_handle_id(&self->keeping, g_source_remove);
    g_autoptr(GError) error = NULL;
    if (self->home && !pm_deck_file_save(self->deck, self->home, &self->stamp, &error) &&
        g_error_matches(error, PM_ERROR, PM_ERROR_CONFLICT)) {
        g_clear_error(&error); /* another copy of the program wrote it: both are kept */
        g_clear_object(&self->home);
        self->borrowed = TRUE;
    }
    if (!self->home)
        write_anew(self, &error);
    if (error)
        g_signal_emit(self, signals[FAILED], 0, error);
}

static gboolean pause_ended(void *data)
{
    PmDeckModel *self = data;
    self->keeping = 0;
    keep(self);
    changed(self);
    return G_SOURCE_REMOVE;
}

static void typed(PmDeckModel *self)
{
    g_clear_handle_id(&self->keeping, g_source_remove);
    self->keeping = g_timeout_add(PAUSE_MILLISECONDS, pause_ended, self);
    changed(self);
}

static void put_away(PmDeckModel *self)
{
    if (self->keeping)
        keep(self);
    g_clear_pointer(&self->deck, pm_deck_free);
    g_clear_pointer(&self->stamp, g_free);
    g_clear_object(&self->home);
    self->position = 0;
    self->borrowed = FALSE;
}

static void pm_deck_model_dispose(GObject *object)
{
    PmDeckModel *self = PM_DECK_MODEL(object);
    self->borrowed = FALSE;
    put_away(self);
    g_clear_object(&self->lab);
    g_clear_object(&self->folder);
    G_OBJECT_CLASS(pm_deck_model_parent_class)->dispose(object);
}

static void pm_deck_model_class_init(PmDeckModelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = pm_deck_model_dispose;
    signals[CHANGED] = g_signal_new("changed", PM_TYPE_DECK_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
    signals[COPIED] = g_signal_new("copied", PM_TYPE_DECK_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[FAILED] = g_signal_new("failed", PM_TYPE_DECK_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void pm_deck_model_init(PmDeckModel *self)
{
}

PmDeckModel *pm_deck_model_new(PmLabModel *lab, GFile *folder)
{
    PmDeckModel *self = g_object_new(PM_TYPE_DECK_MODEL, NULL);
    self->lab = g_object_ref(lab);
    self->folder = g_object_ref(folder);
    g_signal_connect_object(lab, "changed", G_CALLBACK(changed), self, G_CONNECT_SWAPPED);
    return self;
}

const PmDeck *pm_deck_model_get_deck(PmDeckModel *self)
{
    return self->deck;
}

guint pm_deck_model_get_position(PmDeckModel *self)
{
    return self->position;
}

gboolean pm_deck_model_is_own(PmDeckModel *self)
{
    return self->home != NULL;
}

static PmSlide *present_slide(PmDeckModel *self)
{
    return pm_deck_slide(self->deck, self->position);
}

const char *pm_deck_model_get_answer(PmDeckModel *self)
{
    return self->deck && !pm_lab_model_get_reveal(self->lab).hidden ? present_slide(self)->answer
                                                                    : "";
}

GHashTable *pm_deck_model_list(PmDeckModel *self)
{
    GHashTable *titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GFileEnumerator) files = g_file_enumerate_children(
        self->folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    GFile *file = NULL;
    while (files && g_file_enumerator_iterate(files, NULL, &file, NULL, NULL) && file) {
        g_autofree char *name = pm_file_display_name(file);
        if (!g_str_has_suffix(name, ".deck"))
            continue;
        g_autoptr(PmDeck) deck = pm_deck_file_load(file, NULL, NULL);
        g_hash_table_insert(titles, g_file_get_uri(file), g_strdup(deck ? deck->title : name));
    }
    return titles;
}

void pm_deck_model_go_to(PmDeckModel *self, guint position)
{
    g_return_if_fail(self->deck && position < self->deck->slides->len);
    self->position = position;
    const PmSlide *slide = present_slide(self);
    pm_lab_model_set_y_up(self->lab, slide->y_up);
    pm_lab_model_set_scene(self->lab, &slide->scene);
    pm_lab_model_set_predict(self->lab, slide->hidden);
    pm_lab_model_show_steps(self->lab, G_MAXINT);
}

gboolean pm_deck_model_open(PmDeckModel *self, GFile *file, GError **error)
{
    if (self->keeping)
        keep(self); /* it may be this very file */
    g_autofree char *stamp = NULL;
    PmDeck *deck = pm_deck_file_load(file, &stamp, error);
    if (!deck)
        return FALSE;
    put_away(self);
    self->deck = deck;
    self->borrowed = !g_file_has_parent(file, self->folder);
    if (!self->borrowed) {
        self->home = g_object_ref(file);
        self->stamp = g_steal_pointer(&stamp);
    }
    pm_deck_model_go_to(self, 0);
    return TRUE;
}

void pm_deck_model_open_built_in(PmDeckModel *self)
{
    put_away(self);
    self->deck = pm_deck_for_lesson(pm_lab_model_get_scene(self->lab)->lesson);
    self->borrowed = TRUE;
    pm_deck_model_go_to(self, 0);
}

void pm_deck_model_close(PmDeckModel *self)
{
    put_away(self);
    pm_lab_model_set_predict(self->lab, FALSE);
}

gboolean pm_deck_model_delete(PmDeckModel *self, GError **error)
{
    g_return_val_if_fail(self->home, FALSE);
    if (!g_file_delete(self->home, NULL, error))
        return FALSE;
    g_clear_handle_id(&self->keeping, g_source_remove);
    pm_deck_model_close(self);
    return TRUE;
}

void pm_deck_model_forward(PmDeckModel *self)
{
    if (!self->deck || pm_lab_model_has_more_steps(self->lab) ||
        pm_lab_model_get_reveal(self->lab).hidden)
        pm_lab_model_step_forward(self->lab);
    else if (self->position + 1 < self->deck->slides->len)
        pm_deck_model_go_to(self, self->position + 1);
}

void pm_deck_model_back(PmDeckModel *self)
{
    int shown = pm_lab_model_count_shown(self->lab);
    if (self->deck && self->position > 0 && (shown == 1 || !pm_lab_model_has_more_steps(self->lab)))
        pm_deck_model_go_to(self, self->position - 1);
    else
        pm_lab_model_show_steps(self->lab, shown - 1);
}

static void kept_and_shown(PmDeckModel *self, guint position)
{
    keep(self);
    pm_deck_model_go_to(self, position);
}

void pm_deck_model_replace_scene(PmDeckModel *self)
{
    present_slide(self)->scene = *pm_lab_model_get_scene(self->lab);
    present_slide(self)->y_up = pm_lab_model_get_reveal(self->lab).y_up;
    kept_and_shown(self, self->position);
}

void pm_deck_model_add_scene(PmDeckModel *self)
{
    if (self->deck && self->deck->slides->len == PM_MOST_SLIDES) {
        g_autoptr(GError) error = NULL;
        pm_fail(&error, PM_ERROR_TOO_LARGE, _("A deck can have at most %d scenes"), PM_MOST_SLIDES);
        g_signal_emit(self, signals[FAILED], 0, error);
        return;
    }
    self->position += self->deck != NULL;
    if (!self->deck)
        self->deck = pm_deck_new(_("My Deck"));
    pm_deck_insert(self->deck, self->position, pm_lab_model_get_scene(self->lab))->hidden =
        pm_lab_model_get_predict(self->lab);
    pm_deck_model_replace_scene(self);
}

void pm_deck_model_remove(PmDeckModel *self)
{
    GArray *slides = self->deck->slides;
    if (slides->len == 1)
        return;
    g_array_remove_index(slides, self->position);
    self->position = MIN(self->position, slides->len - 1);
    kept_and_shown(self, self->position);
}

void pm_deck_model_move(PmDeckModel *self, int places)
{
    guint target = self->position + places;
    if (target >= self->deck->slides->len)
        return;
    PmSlide moved = *present_slide(self);
    *present_slide(self) = *pm_deck_slide(self->deck, target);
    *pm_deck_slide(self->deck, target) = moved;
    kept_and_shown(self, target);
}

static void set_text(char **field, const char *text)
{
    g_free(*field);
    *field = g_strstrip(g_strdup(text));
}

void pm_deck_model_describe(PmDeckModel *self, const char *title, const char *question,
                            const char *answer, gboolean hidden)
{
    PmSlide *slide = present_slide(self);
    set_text(&slide->title, title);
    set_text(&slide->question, question);
    set_text(&slide->answer, answer);
    slide->hidden = hidden;
    typed(self);
}

void pm_deck_model_rename(PmDeckModel *self, const char *title)
{
    set_text(&self->deck->title, title);
    typed(self);
}
