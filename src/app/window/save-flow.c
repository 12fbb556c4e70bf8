#include "app/common/compat.h"
#include "app/common/flow.h"
#include "app/library/name-dialog.h"
#include "app/window/flows.h"
#include "formats/format.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *window;
    PmSaver *saver;
    PmSession *session;
} Flow;

/* What an open dialog is about. */
typedef struct {
    PmSaver *saver;
    PmSaving *saving;
} Question;

static Question *question_new(Flow *self, PmSaving *saving)
{
    return g_memdup2(&(Question){self->saver, pm_saving_ref(saving)}, sizeof(Question));
}

static void question_free(void *data)
{
    Question *question = data;
    pm_saving_unref(question->saving);
    g_free(question);
}

static void named(void *window, const PmNaming *naming, void *data)
{
    Question *question = data;
    pm_saver_name(question->saver, question->saving, naming);
}

static void ask_for_name(Flow *self, PmSaving *saving, const PmNaming *offer)
{
    pm_name_dialog_run(self->window, _("Save Maze"), _("_Save"), offer,
                       pm_catalog_get_entries(pm_session_get_catalog(self->session)), named,
                       question_new(self, saving), question_free);
}

static void file_chosen(void *window, GFile *file, void *data)
{
    Question *question = data;
    pm_saver_place(question->saver, question->saving, file);
}

static void ask_for_file(Flow *self, PmSaving *saving, const char *offer)
{
    PmFileRequest request = {PM_CHOOSE_SAVE, _("Save As"), offer, _(pm_format_maze.label),
                             pm_format_maze.suffixes};
    pm_choose_file(self->window, &request, file_chosen, question_new(self, saving), question_free);
}

static void conflict_answered(void *window, const char *answer, void *data)
{
    Question *question = data;
    if (g_str_equal(answer, "overwrite"))
        pm_saver_overwrite(question->saver, question->saving);
    else if (g_str_equal(answer, "both"))
        pm_saver_keep_both(question->saver, question->saving);
}

static void ask_about_conflict(Flow *self, PmSaving *saving, const char *name)
{
    const PmAnswer answers[] = {{"cancel", _("_Cancel")},
                                {"overwrite", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE},
                                {"both", _("_Keep Both…"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    g_autofree char *body =
        g_strdup_printf(_("“%s” was changed by another program since you opened it. Replacing "
                          "it loses those changes and keeps yours."),
                        name);
    pm_ask(self->window, _("The Maze Was Changed Elsewhere"), body, answers, conflict_answered,
           question_new(self, saving), question_free);
}

static void leaving_answered(void *window, const char *answer, void *data)
{
    Flow *self = data;
    if (g_str_equal(answer, "discard"))
        pm_session_leave_anyway(self->session);
    else
        pm_session_stay(self->session);
    if (g_str_equal(answer, "save-as"))
        pm_saver_save_as_file(self->saver);
}

static void ask_about_leaving(Flow *self, const char *cause)
{
    const PmAnswer answers[] = {{"cancel", _("_Cancel")},
                                {"discard", _("_Discard"), ADW_RESPONSE_DESTRUCTIVE},
                                {"save-as", _("_Save Elsewhere…"), ADW_RESPONSE_SUGGESTED},
                                {NULL}};
    pm_ask(self->window, _("Your Changes Would Be Lost"), cause, answers, leaving_answered, self,
           NULL);
}

void pm_save_flow_add(GtkWidget *window, PmSaver *saver, PmSession *session)
{
    static const PmFlowAction actions[] = {
        {"save", G_CALLBACK(pm_saver_save)},
        {"save-in-library", G_CALLBACK(pm_saver_save_in_library)},
        {"save-as", G_CALLBACK(pm_saver_save_as_file)},
        {NULL},
    };
    pm_flow_add_actions(window, saver, actions);
    Flow *self = pm_flow_keep(window, &(Flow){window, saver, session}, sizeof(Flow));
    pm_flow_connect(window, saver, "needs-name", G_CALLBACK(ask_for_name), self);
    pm_flow_connect(window, saver, "needs-file", G_CALLBACK(ask_for_file), self);
    pm_flow_connect(window, saver, "conflict", G_CALLBACK(ask_about_conflict), self);
    pm_flow_connect(window, session, "stuck", G_CALLBACK(ask_about_leaving), self);
}
