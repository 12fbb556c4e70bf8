#include "app/share/booklet-dialog.h"

#include "app/common/output.h"
#include "app/common/pages-preview.h"
#include "app/common/widgets.h"
#include "render/booklet.h"
#include "session/jobs.h"
#include "store/pack-shelf.h"

#include <glib/gi18n.h>

struct _PmBookletDialog {
    PmDialog parent_instance;
    GtkCheckButton *themed, *answers;
    GtkWidget *save, *print;
    PmPagesPreview *preview;
    PmLibrary *library;
    char *title, *ending;
    GStrv ids;
    PmJob *preview_job, *output_job;
};

G_DEFINE_FINAL_TYPE(PmBookletDialog, pm_booklet_dialog, PM_TYPE_DIALOG)

typedef enum { FOR_PREVIEW, FOR_PRINTER, FOR_FILE } Purpose;

typedef struct {
    Purpose purpose;
    PmLibrary *library;
    char *title, *ending;
    GStrv ids;
    gboolean themed, answers;
    PmPages *pages;
} Order;

static void order_free(void *data)
{
    Order *order = data;
    pm_library_unref(order->library);
    g_free(order->title);
    g_free(order->ending);
    g_strfreev(order->ids);
    pm_pages_free(order->pages);
    g_free(order);
}

static gboolean lay_out(void *data, PmProgress *progress, GError **error)
{
    Order *order = data;
    GPtrArray *mazes =
        pm_library_load_latest(order->library, (const char *const *)order->ids, progress, error);
    PmBookletStyle style = {order->title, order->ending, order->themed, order->answers,
                            pm_paper_for_locale()};
    order->pages = mazes ? pm_booklet_pages(mazes, &style, progress, error) : NULL;
    return order->pages != NULL;
}

static void deliver(void *owner, void *data, const GError *error)
{
    PmBookletDialog *self = owner;
    Order *order = data;
    if (pm_report(self->preview, _("Could Not Export"), error))
        return;
    if (order->purpose == FOR_PREVIEW)
        pm_pages_preview_set_pages(self->preview, g_steal_pointer(&order->pages));
    else if (order->purpose == FOR_PRINTER)
        pm_print_pages(self->preview, g_steal_pointer(&order->pages));
    else
        pm_export_pages(self->preview, g_steal_pointer(&order->pages), PM_PICTURE_PDF);
}

/* `control` is the one that was used, or NULL. */
static void place_order(PmBookletDialog *self, GtkWidget *control)
{
    /* In order, so that it finds the latest edits in the draft. */
    static const PmJobKind kind = {N_("Exporting"), .in_order = TRUE, .work = lay_out,
                                   .done = deliver, .free_data = order_free};
    Order order = {control == self->save    ? FOR_FILE
                   : control == self->print ? FOR_PRINTER
                                            : FOR_PREVIEW,
                   pm_library_ref(self->library),
                   g_strdup(self->title),
                   g_strdup(self->ending),
                   g_strdupv(self->ids),
                   gtk_check_button_get_active(self->themed),
                   gtk_check_button_get_active(self->answers)};
    pm_job_start(&kind, self, g_memdup2(&order, sizeof order),
                 order.purpose == FOR_PREVIEW ? &self->preview_job : &self->output_job);
}

static void pm_booklet_dialog_finalize(GObject *object)
{
    PmBookletDialog *self = PM_BOOKLET_DIALOG(object);
    pm_library_unref(self->library);
    g_free(self->title);
    g_free(self->ending);
    g_strfreev(self->ids);
    G_OBJECT_CLASS(pm_booklet_dialog_parent_class)->finalize(object);
}

static void pm_booklet_dialog_class_init(PmBookletDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = pm_booklet_dialog_finalize;
    g_type_ensure(PM_TYPE_PAGES_PREVIEW);
    gtk_widget_class_set_template_from_resource(widget_class, PM_UI("booklet-dialog"));
    gtk_widget_class_bind_template_child(widget_class, PmBookletDialog, themed);
    gtk_widget_class_bind_template_child(widget_class, PmBookletDialog, answers);
    gtk_widget_class_bind_template_child(widget_class, PmBookletDialog, save);
    gtk_widget_class_bind_template_child(widget_class, PmBookletDialog, print);
    gtk_widget_class_bind_template_child(widget_class, PmBookletDialog, preview);
    gtk_widget_class_bind_template_callback(widget_class, place_order);
}

static void pm_booklet_dialog_init(PmBookletDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void pm_booklet_dialog_run(GtkWidget *parent, PmSession *session, const char *title,
                           const char *ending, GStrv ids)
{
    PmBookletDialog *self = g_object_new(PM_TYPE_BOOKLET_DIALOG, NULL);
    self->library = pm_library_ref(pm_session_get_library(session));
    self->title = g_strdup(title);
    self->ending = g_strdup(ending);
    self->ids = ids;
    pm_document_secure(pm_session_get_document(session), NULL, NULL, NULL);
    place_order(self, NULL);
    pm_dialog_present(self, parent);
    gtk_widget_grab_focus(self->print);
}
