#include "support/files.h"

#include "formats/deck-file.h"
#include "session/deck-model.h"

static const char *fixture_path(void)
{
    return g_test_get_filename(G_TEST_DIST, "tests/fixtures/version-1.deck", NULL);
}

static PmDeck *parse(const char *text, gsize length)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    return pm_deck_file_parse(bytes, NULL);
}

static void test_version_1_is_read_and_no_cut_passes_for_whole(void)
{
    g_autofree char *text = contents(fixture_path());
    g_autoptr(PmDeck) deck = parse(text, strlen(text));
    const PmSlide *first = pm_deck_slide(deck, 0);
    g_assert_true(deck->slides->len == 2 && first->hidden && first->y_up);
    g_assert_cmpstr(first->answer, ==, "They touch: 3, 4, 5.");
    g_assert_cmpfloat(first->scene.shapes[1].radius, ==, 3);
    g_assert_cmpint(pm_deck_slide(deck, 1)->scene.mistake, ==, 0);
    for (gsize length = 0; length < strlen(text) - 1; length++)
        g_assert_null(parse(text, length));
}

static void test_unknown_keys_survive_but_not_their_scene(void)
{
    g_autofree char *text = contents(fixture_path());
    g_autoptr(GString) noted = g_string_new(text);
    g_string_replace(noted, "Hidden=", "Minutes=5\nHidden=", 0);
    g_autoptr(PmDeck) deck = parse(noted->str, noted->len);
    g_array_remove_index(deck->slides, 1);
    g_autoptr(GBytes) bytes = pm_deck_file_print(deck);
    g_autoptr(PmDeck) again = pm_deck_file_parse(bytes, NULL);
    g_assert_cmpuint(again->slides->len, ==, 1);
    assert_mentions(again->unknown_keys, "Minutes=5");
}

static void test_every_lesson_has_a_deck_that_is_run_through(void)
{
    g_autoptr(GFile) folder = g_file_new_for_path(scratch("unused"));
    for (int i = 0; i < PM_N_LESSONS; i++) {
        g_autoptr(PmLabModel) lab = pm_lab_model_new();
        g_autoptr(PmDeckModel) model = pm_deck_model_new(lab, folder);
        pm_lab_model_choose_lesson(lab, pm_lesson_get(i));
        pm_deck_model_open_built_in(model);
        const PmDeck *deck = pm_deck_model_get_deck(model);
        guint answers = 0;
        for (guint slide = 0; slide < deck->slides->len; slide++) {
            g_assert_cmpuint(pm_deck_model_get_position(model), ==, slide);
            g_assert_cmpstr(pm_deck_model_get_answer(model), ==, "");
            while (pm_lab_model_get_reveal(lab).hidden)
                pm_deck_model_forward(model);
            answers += *pm_deck_model_get_answer(model) != '\0';
            pm_deck_model_forward(model);
        }
        g_assert_cmpuint(answers, >=, 3);
        g_autoptr(GBytes) bytes = pm_deck_file_print(deck);
        g_autoptr(PmDeck) again = pm_deck_file_parse(bytes, NULL);
        g_assert_nonnull(again);
    }
}

static PmDeck *load_own(PmDeckModel *model, const char *title, GFile **file)
{
    g_autoptr(GHashTable) titles = pm_deck_model_list(model);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, titles);
    for (void *uri, *found; g_hash_table_iter_next(&iter, &uri, &found);)
        if (g_str_equal(found, title))
            return pm_deck_file_load(*file = g_file_new_for_uri(uri), NULL, NULL);
    g_assert_not_reached();
}

static void test_changes_go_into_an_own_copy_and_two_writers_lose_nothing(void)
{
    g_autoptr(GFile) folder = g_file_new_for_path(scratch("decks"));
    g_autoptr(GFile) given = g_file_new_for_path(fixture_path());
    g_autoptr(PmLabModel) lab = pm_lab_model_new();
    g_autoptr(PmDeckModel) model = pm_deck_model_new(lab, folder);
    g_assert_true(pm_deck_model_open(model, given, NULL));
    pm_lab_model_choose_lesson(lab, pm_lesson_find("polygons"));
    pm_deck_model_add_scene(model);
    pm_deck_model_move(model, 1);
    g_autoptr(GFile) own = NULL;
    g_autoptr(PmDeck) kept = load_own(model, "Monday", &own);
    g_assert_cmpstr(pm_deck_slide(kept, 2)->scene.lesson->id, ==, "polygons");

    g_autoptr(PmDeckModel) other = pm_deck_model_new(lab, folder);
    g_assert_true(pm_deck_model_open(other, own, NULL));
    pm_deck_model_rename(other, "Tuesday");
    pm_deck_model_close(other);
    pm_deck_model_remove(model);
    g_autoptr(GFile) first_file = NULL;
    g_autoptr(GFile) second_file = NULL;
    g_autoptr(PmDeck) first = load_own(model, "Tuesday", &first_file);
    g_autoptr(PmDeck) second = load_own(model, "Monday", &second_file);
    g_assert_true(first->slides->len == 3 && second->slides->len == 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/decks/version-1", test_version_1_is_read_and_no_cut_passes_for_whole);
    g_test_add_func("/decks/unknown-keys", test_unknown_keys_survive_but_not_their_scene);
    g_test_add_func("/decks/built-in", test_every_lesson_has_a_deck_that_is_run_through);
    g_test_add_func("/decks/own", test_changes_go_into_an_own_copy_and_two_writers_lose_nothing);
    return run_with_scratch();
}
