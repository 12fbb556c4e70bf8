/* Lays out worked examples, practice problems and their answer key, in black on white. Sizes are in
 * points. */
#include "lab/framing.h"
#include "lab/question.h"
#include "render/handout.h"
#include "render/lab/sheets.h"
#include "render/lab/stage.h"
#include "render/lab/steps.h"
#include "render/lab/typeset-lines.h"
#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define GAP 14.0
#define INDENT 22.0 /* for a problem's number */
#define QUESTION_EM 10.5
#define KEY_EM 8.5
#define STEP_EM 9.0
#define SMALL_EM 7.5
#define AXIS_EM 8.0
#define KEY_FIGURE_HEIGHT 176.0
#define FIGURE_WIDTH 226.0
#define SMALL_FIGURE_WIDTH 126.0
#define HAIRLINE 0.3

enum { PROBLEMS_A_PAGE = 3, SMALL_PROBLEMS_A_COLUMN = 5, MOST_SQUARES = 40 };

typedef struct Sheet Sheet;

typedef struct {
    int number; /* from 1; 0 for an example */
    char *question;
    PmBox stage;
    PmWorking *working;
} Problem;

/* Returns the height that it takes. With `cr` NULL it only measures. */
typedef double (*BlockPainter)(cairo_t *cr, const Sheet *sheet, const Problem *problem,
                               double width);

typedef struct {
    BlockPainter paint;
    const Problem *problem;
    int page;
    PmVec corner;
    double width;
    double scale; /* below 1 only for one that is longer than a page */
} Block;

struct Sheet {
    Problem *problems; /* the examples first */
    int count;
    GArray *blocks;
    gboolean y_up;
    PmHandout handout;
};

static PmVec body(const Sheet *sheet)
{
    return pm_handout_body(sheet->handout.paper);
}

static double paint_question(cairo_t *cr, const Problem *problem, double em, double width)
{
    g_autofree char *label = g_strdup_printf("%d.", problem->number);
    double indent = problem->number > 0 ? INDENT * em / QUESTION_EM : 0;
    if (cr && problem->number > 0)
        pm_paint_text(cr, label, em, TRUE, pm_vec(0, 0), pm_vec(0, 0));
    return pm_paint_paragraph(cr, problem->question, em, FALSE, pm_vec(indent, 0), width - indent) +
           em / 2;
}

/* As large as fits, and no larger than the stage needs. */
static PmStageView figure_view(const Sheet *sheet, const Problem *problem, PmVec room)
{
    double em = AXIS_EM * sqrt(room.x / FIGURE_WIDTH);
    PmBox stage = {problem->stage.min, pm_box_at(problem->stage, pm_vec(1.056, 1.075))};
    PmStageView view = pm_stage_view(stage, room.x, room.y, em, sheet->y_up);
    PmVec spare = pm_sub(pm_sub(view.plot.max, view.plot.min),
                         pm_scale(pm_sub(stage.max, stage.min), view.scale));
    return pm_stage_view(stage, view.width - spare.x, room.y - spare.y, em, sheet->y_up);
}

/* A line at every whole number, so that places can be counted off. */
static void paint_squares(cairo_t *cr, const PmStageView *view, PmBox stage)
{
    PmVec size = pm_sub(stage.max, stage.min);
    for (int i = 0; i <= MOST_SQUARES && fmax(size.x, size.y) <= MOST_SQUARES; i++) {
        PmVec at = {ceil(stage.min.x) + i, ceil(stage.min.y) + i};
        if (at.x <= stage.max.x)
            pm_path_segment(cr, (PmSegment){pm_stage_to_view(view, pm_vec(at.x, stage.min.y)),
                                            pm_stage_to_view(view, pm_vec(at.x, stage.max.y))});
        if (at.y <= stage.max.y)
            pm_path_segment(cr, (PmSegment){pm_stage_to_view(view, pm_vec(stage.min.x, at.y)),
                                            pm_stage_to_view(view, pm_vec(stage.max.x, at.y))});
    }
    pm_set_colour(cr, 0, 0.4);
    pm_stroke(cr, HAIRLINE, 0);
    pm_set_colour(cr, 0, 1);
}

static void paint_squared_paper(cairo_t *cr, const Sheet *sheet, const Problem *problem, PmVec room)
{
    PmStageView view = figure_view(sheet, problem, room);
    pm_paint_stage_grid(cr, &view, pm_palette_for_paper());
    paint_squares(cr, &view, problem->stage);
}

static void paint_answer_line(cairo_t *cr, PmVec place, double right, double em)
{
    g_autoptr(PangoLayout) label = pm_text_layout(_("Answer:"), em, FALSE);
    double start = place.x + pm_text_size(label).x + 4;
    pm_paint_layout(cr, label, place, pm_vec(0, 1));
    pm_paint_handout_rule(cr, pm_vec(start, place.y - 2), right - start);
}

/* The question, squared paper to draw on, and room for the working beside it. */
static double paint_exercise(cairo_t *cr, const Sheet *sheet, const Problem *problem, double width,
                             gboolean small)
{
    double em = small ? KEY_EM : QUESTION_EM;
    double figure = small ? SMALL_FIGURE_WIDTH : FIGURE_WIDTH;
    double top = paint_question(cr, problem, em, width);
    double slot = (body(sheet).y + GAP) / (small ? SMALL_PROBLEMS_A_COLUMN : PROBLEMS_A_PAGE) - GAP;
    double height = fmax(slot, top + figure / 2);
    if (cr) {
        cairo_translate(cr, 0, top);
        paint_squared_paper(cr, sheet, problem, pm_vec(figure, height - top));
        paint_answer_line(cr, pm_vec(figure + GAP / 2, height - top), width, em);
    }
    return height;
}

static double paint_problem(cairo_t *cr, const Sheet *sheet, const Problem *problem, double width)
{
    return paint_exercise(cr, sheet, problem, width, FALSE);
}

static double paint_small_problem(cairo_t *cr, const Sheet *sheet, const Problem *problem,
                                  double width)
{
    return paint_exercise(cr, sheet, problem, width, TRUE);
}

/* The figure stands on the left, and the verdict and steps on the right. */
static double paint_answer(cairo_t *cr, const Sheet *sheet, const Problem *problem, double width)
{
    const PmWorking *working = problem->working;
    const PmPalette *palette = pm_palette_for_paper();
    PmStageView view = figure_view(sheet, problem, pm_vec(FIGURE_WIDTH, KEY_FIGURE_HEIGHT));
    double top = paint_question(cr, problem, problem->number > 0 ? KEY_EM : QUESTION_EM, width);
    double room = width - FIGURE_WIDTH - GAP;
    double right = pm_paint_paragraph(cr, working->verdict, QUESTION_EM + 1, TRUE,
                                      pm_vec(FIGURE_WIDTH + GAP, top), room) +
                   KEY_EM / 2;
    if (cr) {
        pm_paint_handout_rule(cr, pm_vec(0, -GAP / 2), width);
        cairo_save(cr);
        cairo_translate(cr, 0, top);
        PmReveal reveal = PM_REVEAL_ALL;
        reveal.y_up = sheet->y_up;
        pm_paint_stage(cr, &view, working, reveal, palette);
        paint_squares(cr, &view, problem->stage);
        cairo_restore(cr);
        cairo_translate(cr, FIGURE_WIDTH + GAP, top + right);
    }
    for (int step = 0; step < (int)working->steps->len; step++) {
        double height = pm_paint_step(cr, working, step, room, STEP_EM, palette) + KEY_EM / 2;
        right += height;
        if (cr)
            cairo_translate(cr, 0, height);
    }
    return top + fmax(view.height, right);
}

/* The verdict and the formulas, without words or figure. */
static double paint_short_answer(cairo_t *cr, const Sheet *sheet, const Problem *problem,
                                 double width)
{
    g_autofree char *heading =
        g_strdup_printf("%d. %s", problem->number, problem->working->verdict);
    double height = pm_paint_paragraph(cr, heading, KEY_EM, TRUE, pm_vec(0, 0), width);
    for (guint i = 0; i < problem->working->steps->len; i++) {
        const PmStep *step = &g_array_index(problem->working->steps, PmStep, i);
        if (step->numbers || step->symbols)
            height += pm_paint_formulas(cr, step, pm_vec(0, height), width, SMALL_EM,
                                        pm_palette_for_paper());
    }
    return height;
}

static void paint_page(void *data, cairo_t *cr, int page)
{
    const Sheet *sheet = data;
    pm_paint_handout_frame(cr, &sheet->handout, page);
    for (guint i = 0; i < sheet->blocks->len; i++) {
        const Block *block = &g_array_index(sheet->blocks, Block, i);
        if (block->page != page)
            continue;
        cairo_save(cr);
        cairo_translate(cr, block->corner.x, PM_HANDOUT_HEADER + block->corner.y);
        cairo_scale(cr, block->scale, block->scale);
        block->paint(cr, sheet, block->problem, block->width);
        cairo_restore(cr);
    }
}

/* Fills columns on the latest page from `top` down, and further pages; no block is split. Returns
 * where the last block ends. */
static double flow(Sheet *sheet, BlockPainter paint, int first, int end, int columns, double top)
{
    double width = (body(sheet).x + GAP) / columns - GAP;
    double y = top;
    for (int i = first, column = 0; i < end; i++) {
        double height = paint(NULL, sheet, &sheet->problems[i], width);
        while (y > 0 && y + height > body(sheet).y + PM_TOUCH) {
            column = (column + 1) % columns;
            sheet->handout.pages += column == 0;
            top = column == 0 ? 0 : top;
            y = top;
        }
        Block block = {paint,
                       &sheet->problems[i],
                       sheet->handout.pages - 1,
                       {column * (width + GAP), y},
                       width,
                       fmin(1, body(sheet).y / height)};
        g_array_append_val(sheet->blocks, block);
        y += height + GAP;
    }
    return y;
}

static void free_sheet(void *data)
{
    Sheet *sheet = data;
    for (int i = 0; i < sheet->count; i++) {
        g_free(sheet->problems[i].question);
        pm_working_free(sheet->problems[i].working);
    }
    g_free(sheet->problems);
    g_array_unref(sheet->blocks);
    pm_handout_clear(&sheet->handout);
    g_free(sheet);
}

static void add_problem(Sheet *sheet, const PmScene *scene, PmBox stage, int number)
{
    PmScene plain = *scene;
    plain.mistake = PM_NO_MISTAKE;
    g_autofree char *question = pm_scene_question(&plain);
    sheet->problems[sheet->count++] = (Problem){
        number,
        number > 0 ? g_strdup(question) : g_strdup_printf(_("Worked example: %s"), question), stage,
        pm_scene_explain(&plain)};
}

static char *make_title(const PmPracticeSheet *order)
{
    const PmLesson *lesson = pm_lesson_get(MAX(g_bit_nth_lsf(order->practice.lessons, -1), 0));
    gboolean one = order->practice.lessons == pm_practice_lessons(lesson) && order->n_own == 0;
    /* Translators: %s is the title of a lesson. */
    return one ? g_strdup_printf(_("%s Practice"), _(lesson->title))
               : g_strdup(_("Collision Practice"));
}

PmPages *pm_lab_practice_pages(const PmPracticeSheet *order)
{
    int drawn = order->practice.lessons ? order->practice.count : 0;
    g_return_val_if_fail(drawn + order->n_own >= 1, NULL);

    g_autoptr(GArray) examples = order->examples ? pm_practice_examples(&order->practice) : NULL;
    int first = examples ? (int)examples->len : 0;
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){g_new0(Problem, first + drawn + order->n_own),
                     0,
                     g_array_new(FALSE, FALSE, sizeof(Block)),
                     order->y_up,
                     {order->paper, make_title(order), .pages = 1}};
    g_autofree char *seed = pm_practice_print_seed(&order->practice);
    sheet->handout.small_print = g_strdup_printf(_("Pentamaze Collision Lab · Seed %s"), seed);

    g_autofree PmScene *scenes = drawn > 0 ? pm_practice_scenes(&order->practice) : NULL;
    for (int i = 0; i < first; i++)
        add_problem(sheet, &g_array_index(examples, PmScene, i),
                    g_array_index(examples, PmScene, i).stage, 0);
    for (int i = 0; i < drawn; i++)
        add_problem(sheet, &scenes[i], scenes[i].stage, i + 1);
    for (int i = 0; i < order->n_own; i++)
        add_problem(sheet, &order->own[i], pm_scene_frame_box(&order->own[i]), drawn + i + 1);

    double top = flow(sheet, paint_answer, 0, first, 1, 0);
    flow(sheet, order->compact ? paint_small_problem : paint_problem, first, sheet->count,
         order->compact ? 2 : 1, top);
    sheet->handout.pupil_pages = sheet->handout.pages++;
    flow(sheet, order->compact ? paint_short_answer : paint_answer, first, sheet->count,
         order->compact ? 2 : 1, 0);
    return pm_handout_pages(&sheet->handout, paint_page, sheet, free_sheet);
}
