#include "app/common/output.h"

#include "app/common/compat.h"
#include "app/common/print-portal.h"
#include "app/common/widgets.h"
#include "formats/file.h"
#include "formats/format.h"
#include "session/jobs.h"

#include <glib/gi18n.h>

/* Pages or text on their way out. The work goes on when the dialog that asked for it is closed. */
typedef struct {
    PmPages *pages;
    GBytes *text; /* instead of pages */
    GWeakRef asker, window;
    PmPictureFormat format;
    GFile *file;
} Output;

static GtkWindow *main_window_of(void *widget)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    while (gtk_window_get_transient_for(window))
        window = gtk_window_get_transient_for(window);
    return window;
}

static Output *output_new(void *widget, PmPages *pages)
{
    Output *output = g_rc_box_new0(Output);
    output->pages = pages;
    g_weak_ref_init(&output->asker, widget);
    g_weak_ref_init(&output->window, main_window_of(widget));
    return output;
}

static void output_clear(void *data)
{
    Output *output = data;
    pm_pages_free(output->pages);
    g_bytes_unref(output->text);
    g_weak_ref_clear(&output->asker);
    g_weak_ref_clear(&output->window);
    g_clear_object(&output->file);
}

static void output_release(void *output)
{
    g_rc_box_release_full(output, output_clear);
}

/* Where messages go; NULL once the main window is gone too. */
static GtkWidget *ref_audience(Output *output)
{
    g_autoptr(GtkWidget) asker = g_weak_ref_get(&output->asker);
    if (asker && gtk_widget_get_mapped(asker))
        return g_steal_pointer(&asker);
    return g_weak_ref_get(&output->window);
}

static gboolean write_file(void *data, PmProgress *progress, GError **error)
{
    Output *output = data;
    if (output->text)
        return pm_file_write(output->file, output->text, NULL, error);
    g_autoptr(GBytes) bytes = pm_pages_encode(output->pages, output->format, progress, error);
    if (!bytes) {
        pm_file_prefix_error(error, output->file);
        return FALSE;
    }
    return pm_file_write(output->file, bytes, NULL, error);
}

static void file_written(void *window, void *data, const GError *error)
{
    Output *output = data;
    g_autoptr(GtkWidget) audience = ref_audience(output);
    if (!audience || pm_report(audience, _("Could Not Export"), error))
        return;
    g_autofree char *name = pm_file_display_name(output->file);
    pm_toast(audience, _("Exported “%s”"), name);
}

static void file_chosen(void *widget, GFile *file, void *data)
{
    static const PmJobKind kind = {N_("Exporting"), .work = write_file, .done = file_written,
                                   .free_data = output_release};
    Output *output = data;
    output->file = g_object_ref(file);
    /* A name typed with another format's extension means that format, unless pages would be lost.
     */
    g_autofree char *name = pm_file_display_name(file);
    const PmFormat *typed = pm_format_for_output(name);
    if (output->pages && output->pages->count == 1 && typed && typed->has_pages)
        output->format = typed->picture;
    pm_job_start(&kind, main_window_of(widget), g_rc_box_acquire(output), NULL);
}

static void choose_file(void *widget, const char *title, const PmFormat *format, Output *output)
{
    g_autofree char *extension = pm_format_extension(format);
    g_autofree char *name = pm_file_name_for(title, extension);
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Export"), name, _(format->label), extension + 1};
    pm_choose_file(widget, &request, file_chosen, output, output_release);
}

void pm_export_pages(void *widget, PmPages *pages, PmPictureFormat format)
{
    Output *output = output_new(widget, pages);
    output->format = format;
    choose_file(widget, pages->title, pm_format_for_picture(format), output);
}

void pm_export_text_file(void *widget, const char *title, GBytes *text)
{
    pm_export_bytes(widget, title, &pm_format_text, text);
}

void pm_export_bytes(void *widget, const char *title, const PmFormat *format, GBytes *bytes)
{
    Output *output = output_new(widget, NULL);
    output->text = g_bytes_ref(bytes);
    choose_file(widget, title, format, output);
}

/* One page for the printer, painted off the main thread while GTK waits for it. */
typedef struct {
    GtkPrintOperation *operation;
    const PmPages *pages;
    cairo_t *cr;
    int page;
    PmPaper room;
} Sheet;

static gboolean paint_sheet(void *data, PmProgress *progress, GError **error)
{
    Sheet *sheet = data;
    pm_pages_paint_fitted(sheet->pages, sheet->cr, sheet->page, sheet->room);
    return TRUE;
}

static void hand_over_sheet(void *data)
{
    Sheet *sheet = data;
    cairo_destroy(sheet->cr);
    gtk_print_operation_draw_page_finish(sheet->operation);
    g_object_unref(sheet->operation);
    g_free(sheet);
}

static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      Output *output)
{
    static const PmJobKind kind = {
        .uncancellable = TRUE, .work = paint_sheet, .free_data = hand_over_sheet};
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){g_object_ref(operation),
                     output->pages,
                     cairo_reference(gtk_print_context_get_cairo_context(context)),
                     page,
                     {gtk_print_context_get_width(context), gtk_print_context_get_height(context)}};
    gtk_print_operation_set_defer_drawing(operation);
    pm_job_start(&kind, operation, sheet, NULL);
}

/* The printer and paper that were last chosen. */
static GtkPrintSettings *last_settings;

static void print_failed(GtkPrintOperation *operation, const GError *error)
{
    Output *output = g_object_get_data(G_OBJECT(operation), "output");
    g_autoptr(GtkWidget) audience = ref_audience(output);
    /* Once is enough, should GTK tell of it too. */
    g_signal_handlers_disconnect_by_data(operation, output);
    if (audience)
        pm_report(audience, _("Could Not Print"), error);
}

static void printed(GtkPrintOperation *operation, GtkPrintOperationResult result, Output *output)
{
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
        g_set_object(&last_settings, gtk_print_operation_get_print_settings(operation));
    } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
        g_autoptr(GError) error = NULL;
        gtk_print_operation_get_error(operation, &error);
        print_failed(operation, error);
    }
}

/* Keeps the printer, but not what suited the last document only. */
static GtkPrintSettings *settings_for(const PmPages *pages)
{
    GtkPrintSettings *settings =
        last_settings ? gtk_print_settings_copy(last_settings) : gtk_print_settings_new();
    g_autofree char *name = pm_file_name_for(pages->title, "");
    gtk_print_settings_unset(settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
    gtk_print_settings_set(settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
    gtk_print_settings_set_print_pages(settings, GTK_PRINT_PAGES_ALL);
    gtk_print_settings_set_n_copies(settings, 1);
    return settings;
}

void pm_print_pages(void *widget, PmPages *pages)
{
    g_autoptr(GtkPrintOperation) operation = gtk_print_operation_new();
    g_autoptr(GtkPrintSettings) settings = settings_for(pages);
    Output *output = output_new(widget, pages);
    g_object_set_data_full(G_OBJECT(operation), "output", output, output_release);
    g_object_set(operation, "job-name", pages->title, "n-pages", pages->count, "unit",
                 GTK_UNIT_POINTS, "print-settings", settings, "embed-page-setup", TRUE,
                 "show-progress", TRUE, "allow-async", TRUE, NULL);
    g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), output);
    g_signal_connect(operation, "done", G_CALLBACK(printed), output);
    pm_print_portal_watch(operation, print_failed);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_root(widget)), NULL);
}
