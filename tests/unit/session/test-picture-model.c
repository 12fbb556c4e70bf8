#include "session/picture-model.h"
#include "support/program.h"

#include <cairo-pdf.h>

static const PmBox sheet = {{0, 0}, {400, 400}};

static void assert_near(PmVec found, double x, double y, double slack)
{
    if (pm_distance(found, pm_vec(x, y)) > slack)
        g_error("%g,%g is not near %g,%g", found.x, found.y, x, y);
}

/* Round 200,200: a closed ring, and in it a grey one with a gap on the right. */
static void draw_rings(cairo_t *cr, double gap)
{
    cairo_set_line_width(cr, 6);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_arc(cr, 200, 200, 180, 0, 2 * G_PI);
    cairo_stroke(cr);
    cairo_set_source_rgb(cr, 0.3, 0.3, 0.3);
    cairo_arc(cr, 200, 200, 90, gap / 2, 2 * G_PI - gap / 2);
    cairo_stroke(cr);
}

/* The sheet is blank if the gap is negative. */
static void put_picture(const char *name, double gap)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 400, 400);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_paint(cr);
    if (gap >= 0)
        draw_rings(cr, gap);
    cairo_surface_write_to_png(surface, scratch(name));
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void wait_for(PmPictureModel *model)
{
    while (pm_picture_model_is_busy(model) || pm_jobs_are_running())
        g_main_context_iteration(NULL, TRUE);
}

static void take_import(PmPictureModel **model, PmImport **import)
{
    *model = pm_picture_model_new(g_steal_pointer(import));
}

/* NULL if the file opens without asking. */
static PmPictureModel *open_file(const char *path)
{
    PmPictureModel *model = NULL;
    g_autoptr(Program) program = launch();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_signal_connect_swapped(program->opener, "needs-choices", G_CALLBACK(take_import), &model);
    pm_opener_open_file(program->opener, file);
    settle();
    g_assert_cmpstr(program->said->str, ==, "");
    return model;
}

static PmPictureModel *open_rings(double gap)
{
    put_picture("rings.png", gap);
    return open_file(scratch("rings.png"));
}

static void assert_news(PmPictureModel *model, PmNewsKind kind, const char *words)
{
    PmPictureNews news = pm_picture_model_tell(model);
    assert_mentions(news.headline, words);
    g_assert_cmpint(news.kind, ==, kind);
    g_free(news.headline);
}

static guint count_walls_at(PmPictureModel *model, double x, double y)
{
    g_autoptr(GArray) walls =
        pm_maze_walls_in(pm_picture_model_get_reading(model)->laid, pm_box_around(pm_vec(x, y), 5));
    return walls->len;
}

static void test_corners_cannot_cross_or_leave_the_picture(void)
{
    PmPictureHandles handles = {sheet, pm_quad_of_box(sheet)};
    g_assert_false(pm_picture_handles_move(&handles, PM_HANDLE_FIRST_CORNER, pm_vec(300, 300)));
    g_assert_false(pm_picture_handles_move(&handles, PM_HANDLE_FIRST_EDGE, pm_vec(200, 398)));
    assert_near(handles.corners.corners[0], 0, 0, 0);
    g_assert_true(pm_picture_handles_move(&handles, PM_HANDLE_FIRST_CORNER, pm_vec(-50, 80)));
    assert_near(handles.corners.corners[0], 0, 80, 0);
}

static void test_an_edge_slides_along_its_neighbours(void)
{
    PmPictureHandles handles = {sheet, {{{100, 0}, {300, 0}, {400, 400}, {0, 400}}}};
    g_assert_true(pm_picture_handles_move(&handles, PM_HANDLE_FIRST_EDGE, pm_vec(170, 200)));
    assert_near(handles.corners.corners[0], 50, 200, 1e-6);
    assert_near(handles.corners.corners[1], 350, 200, 1e-6);
    g_assert_true(pm_picture_handles_move(&handles, PM_HANDLE_FIRST_EDGE + 3, pm_vec(200, 300)));
    assert_near(handles.corners.corners[0], 200, 200, 1e-6);
    assert_near(handles.corners.corners[3], 200, 400, 1e-6);
}

static void test_ends_stay_within_the_corners_and_are_picked_before_edges(void)
{
    PmPictureHandles handles = {sheet, pm_quad_of_box((PmBox){{100, 100}, {300, 300}})};
    g_assert_cmpint(pm_picture_handles_pick(&handles, pm_vec(200, 200), 9, 20), ==, PM_HANDLE_NONE);
    pm_picture_handles_move(&handles, PM_HANDLE_GOAL, pm_vec(390, 150));
    assert_near(handles.ends[PM_HANDLE_GOAL], 300, 150, 1e-6);
    g_assert_cmpint(pm_picture_handles_pick(&handles, pm_vec(300, 165), 9, 20), ==, PM_HANDLE_GOAL);
    g_assert_cmpint(pm_picture_handles_pick(&handles, pm_vec(305, 250), 9, 20), ==,
                    PM_HANDLE_FIRST_EDGE + 1);
    g_assert_cmpint(pm_picture_handles_pick(&handles, pm_vec(300, 295), 9, 20), ==,
                    PM_HANDLE_FIRST_CORNER + 2);
}

static void test_only_a_clean_grid_opens_without_asking(void)
{
    g_assert_null(
        open_file(g_test_get_filename(G_TEST_DIST, "tests/fixtures/import/control.png", NULL)));
    g_autoptr(PmPictureModel) photo = open_file(
        g_test_get_filename(G_TEST_DIST, "tests/fixtures/import/photo-uneven-light.jpg", NULL));
    g_assert_nonnull(photo);
    assert_news(photo, PM_NEWS_GOOD, "Can be solved");
    /* The dialog is asked once more as it closes. */
    pm_import_free(pm_picture_model_take_import(photo));
    assert_news(photo, PM_NEWS_WAIT, "Looking for the walls…");
    g_autoptr(PmPictureModel) model = open_rings(1);
    g_assert_cmpuint(count_walls_at(model, 200, 110), >, 0);
    g_assert_cmpuint(count_walls_at(model, 290, 200), ==, 0);
}

static void test_a_picture_without_a_maze_is_shown_with_the_reason(void)
{
    g_autoptr(PmPictureModel) model = open_rings(-1);
    assert_news(model, PM_NEWS_BAD, pm_picture_model_get_reading(model)->import->problem->message);
    g_assert_nonnull(pm_picture_model_get_handles(model));
    g_assert_cmpint(pm_picture_model_get_wanted(model), ==, PM_HANDLE_NONE);
    g_assert_null(pm_picture_model_take_import(model));
}

static void test_the_latest_threshold_wins_and_can_be_taken_back(void)
{
    g_autoptr(PmPictureModel) model = open_rings(1);
    int automatic = pm_picture_model_get_threshold(model);
    pm_picture_model_set_threshold(model, 220);
    pm_picture_model_let_go(model); /* so that it is under way */
    pm_picture_model_set_threshold(model, 30);
    g_assert_null(pm_picture_model_take_import(model));
    wait_for(model);
    g_assert_cmpuint(count_walls_at(model, 200, 110), ==, 0);
    g_assert_true(pm_picture_model_is_corrected(model));
    pm_picture_model_reset(model);
    wait_for(model);
    g_assert_cmpuint(count_walls_at(model, 200, 110), >, 0);
    g_assert_cmpint(pm_picture_model_get_threshold(model), ==, automatic);
    g_assert_false(pm_picture_model_is_corrected(model));
}

#ifdef PM_HAVE_POPPLER
static void test_a_blank_first_page_can_be_turned(void)
{
    cairo_surface_t *surface = cairo_pdf_surface_create(scratch("book.pdf"), 400, 400);
    cairo_t *cr = cairo_create(surface);
    cairo_show_page(cr);
    draw_rings(cr, 1);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    g_autoptr(PmPictureModel) model = open_file(scratch("book.pdf"));
    g_assert_nonnull(pm_picture_model_get_reading(model)->import->problem);
    pm_picture_model_set_threshold(model, 30);
    pm_picture_model_set_page(model, 2);
    g_assert_null(pm_picture_model_get_handles(model));
    wait_for(model);
    const PmMaze *laid = pm_picture_model_get_reading(model)->laid;
    g_assert_cmpuint(count_walls_at(model, laid->width / 2, laid->height * 110 / 400), >, 0);
    pm_picture_model_set_page(model, 1);
    wait_for(model);
    g_assert_null(pm_picture_model_take_import(model));
}
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture-model/corners-cannot-cross-or-leave-the-picture",
                    test_corners_cannot_cross_or_leave_the_picture);
    g_test_add_func("/picture-model/an-edge-slides-along-its-neighbours",
                    test_an_edge_slides_along_its_neighbours);
    g_test_add_func("/picture-model/ends-stay-within-the-corners-and-are-picked-before-edges",
                    test_ends_stay_within_the_corners_and_are_picked_before_edges);
    g_test_add_func("/picture-model/only-a-clean-grid-opens-without-asking",
                    test_only_a_clean_grid_opens_without_asking);
    g_test_add_func("/picture-model/a-picture-without-a-maze-is-shown-with-the-reason",
                    test_a_picture_without_a_maze_is_shown_with_the_reason);
    g_test_add_func("/picture-model/the-latest-threshold-wins-and-can-be-taken-back",
                    test_the_latest_threshold_wins_and_can_be_taken_back);
#ifdef PM_HAVE_POPPLER
    g_test_add_func("/picture-model/a-blank-first-page-can-be-turned",
                    test_a_blank_first_page_can_be_turned);
#endif
    return run_with_scratch();
}
