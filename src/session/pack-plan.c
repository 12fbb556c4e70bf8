#include "session/pack-plan.h"

#include "base/line.h"
#include "formats/file.h"
#include "formats/format.h"
#include "session/jobs.h"
#include "store/pack-shelf.h"

#include <glib/gi18n.h>

struct _PmPackPlan {
    GObject parent_instance;
    PmSession *session;
    GListStore *mazes;
    char *title, *ending;
};

enum { PROP_TITLE = 1, PROP_ENDING, PROP_READY, N_PROPERTIES };
static GParamSpec *properties[N_PROPERTIES];
static guint saved_signal;

G_DEFINE_FINAL_TYPE(PmPackPlan, pm_pack_plan, G_TYPE_OBJECT)

static guint count(PmPackPlan *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->mazes));
}

static const char *id_at(PmPackPlan *self, guint position)
{
    g_autoptr(PmCatalogItem) item = g_list_model_get_item(G_LIST_MODEL(self->mazes), position);
    return pm_catalog_item_get_entry(item)->id;
}

/* -1 for a maze that isn't chosen. */
static int position_of(PmPackPlan *self, const char *id)
{
    for (guint i = 0; i < count(self); i++)
        if (g_str_equal(id_at(self, i), id))
            return (int)i;
    return -1;
}

GStrv pm_pack_plan_list_ids(PmPackPlan *self)
{
    GStrv ids = g_new0(char *, count(self) + 1);
    for (guint i = 0; i < count(self); i++)
        ids[i] = g_strdup(id_at(self, i));
    return ids;
}

gboolean pm_pack_plan_has(PmPackPlan *self, const char *id)
{
    return position_of(self, id) >= 0;
}

void pm_pack_plan_add(PmPackPlan *self, const char *id)
{
    PmCatalogItem *item = pm_catalog_get_item(pm_session_get_catalog(self->session), id);
    if (!item || pm_catalog_item_get_entry(item)->problem || pm_pack_plan_has(self, id))
        return;
    if (count(self) < PM_MOST_PACK_MAZES) {
        g_list_store_append(self->mazes, item);
        return;
    }
    g_autofree char *limit =
        g_strdup_printf(_("A pack holds from 1 to %d mazes"), PM_MOST_PACK_MAZES);
    pm_session_warn(self->session, _("The Pack Is Full"), limit);
}

void pm_pack_plan_remove(PmPackPlan *self, const char *id)
{
    int position = position_of(self, id);
    if (position >= 0)
        g_list_store_remove(self->mazes, (guint)position);
}

void pm_pack_plan_move(PmPackPlan *self, const char *id, int way)
{
    int from = position_of(self, id);
    int to = from + way;
    if (from < 0 || to < 0 || to >= (int)count(self))
        return;
    /* It is the neighbour that moves, so that this maze's row keeps the focus. */
    g_autoptr(PmCatalogItem) neighbour =
        g_list_model_get_item(G_LIST_MODEL(self->mazes), (guint)to);
    g_list_store_remove(self->mazes, (guint)to);
    g_list_store_insert(self->mazes, (guint)from, neighbour);
}

static void drop_missing(PmPackPlan *self)
{
    for (guint i = count(self); i-- > 0;)
        if (!pm_catalog_find(pm_session_get_catalog(self->session), id_at(self, i)))
            g_list_store_remove(self->mazes, i);
}

char *pm_pack_plan_file_name(PmPackPlan *self)
{
    g_autofree char *extension = pm_format_extension(&pm_format_pack);
    return pm_file_name_for(self->title, extension);
}

typedef struct {
    PmLibrary *library;
    char *title, *ending;
    GStrv ids;
    GFile *file;
} Writing;

static void writing_free(void *data)
{
    Writing *writing = data;
    pm_library_unref(writing->library);
    g_free(writing->title);
    g_free(writing->ending);
    g_strfreev(writing->ids);
    g_object_unref(writing->file);
    g_free(writing);
}

static gboolean write_pack(void *data, PmProgress *progress, GError **error)
{
    Writing *writing = data;
    return pm_library_write_pack(writing->library, writing->title, writing->ending,
                                 (const char *const *)writing->ids, writing->file, progress, error);
}

static void pack_written(void *owner, void *data, const GError *error)
{
    PmPackPlan *self = owner;
    Writing *writing = data;
    if (pm_session_report(self->session, _("Could Not Save the Pack"), error))
        return;
    g_autofree char *name = pm_file_display_name(writing->file);
    pm_session_tell(self->session, _("Saved “%s”. Send that file to a friend!"), name);
    g_signal_emit(self, saved_signal, 0);
}

void pm_pack_plan_save(PmPackPlan *self, GFile *file)
{
    static const PmJobKind kind = {N_("Saving…"), .in_order = TRUE, .work = write_pack,
                                   .done = pack_written, .free_data = writing_free};
    Writing writing = {pm_library_ref(pm_session_get_library(self->session)),
                       pm_one_line(self->title), g_strstrip(g_strdup(self->ending)),
                       pm_pack_plan_list_ids(self), g_object_ref(file)};
    /* Jobs run in order, so the pack gets the latest edits from the draft. */
    pm_document_secure(pm_session_get_document(self->session), NULL, NULL, NULL);
    pm_job_start(&kind, self, g_memdup2(&writing, sizeof writing), NULL);
}

static void readiness_changed(PmPackPlan *self)
{
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_READY]);
}

static void pm_pack_plan_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    PmPackPlan *self = PM_PACK_PLAN(object);
    g_autofree char *line = pm_one_line(self->title);
    if (id == PROP_READY)
        g_value_set_boolean(value, *line && count(self) > 0);
    else
        g_value_set_string(value, id == PROP_TITLE ? self->title : self->ending);
}

static void pm_pack_plan_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *spec)
{
    PmPackPlan *self = PM_PACK_PLAN(object);
    char **text = id == PROP_TITLE ? &self->title : &self->ending;
    g_free(*text);
    *text = g_strdup(g_value_get_string(value) ? g_value_get_string(value) : "");
    readiness_changed(self);
}

static void pm_pack_plan_finalize(GObject *object)
{
    PmPackPlan *self = PM_PACK_PLAN(object);
    g_object_unref(self->session);
    g_object_unref(self->mazes);
    g_free(self->title);
    g_free(self->ending);
    G_OBJECT_CLASS(pm_pack_plan_parent_class)->finalize(object);
}

static void pm_pack_plan_class_init(PmPackPlanClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = pm_pack_plan_get_property;
    object_class->set_property = pm_pack_plan_set_property;
    object_class->finalize = pm_pack_plan_finalize;
    properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_ENDING] = g_param_spec_string("ending", NULL, NULL, "", G_PARAM_READWRITE);
    properties[PROP_READY] = g_param_spec_boolean("ready", NULL, NULL, FALSE, G_PARAM_READABLE);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    saved_signal = g_signal_new("saved", PM_TYPE_PACK_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void pm_pack_plan_init(PmPackPlan *self)
{
    self->mazes = g_list_store_new(PM_TYPE_CATALOG_ITEM);
    self->title = g_strdup("");
    self->ending = g_strdup("");
    g_signal_connect_object(self->mazes, "items-changed", G_CALLBACK(readiness_changed), self,
                            G_CONNECT_SWAPPED);
}

PmPackPlan *pm_pack_plan_new(PmSession *session)
{
    PmPackPlan *self = g_object_new(PM_TYPE_PACK_PLAN, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(pm_session_get_catalog(session), "listed", G_CALLBACK(drop_missing),
                            self, G_CONNECT_SWAPPED);
    return self;
}

PmSession *pm_pack_plan_get_session(PmPackPlan *self)
{
    return self->session;
}

GListModel *pm_pack_plan_get_mazes(PmPackPlan *self)
{
    return G_LIST_MODEL(self->mazes);
}
