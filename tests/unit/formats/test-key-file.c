#include "support/files.h"

#include "formats/key-file.h"
#include "formats/text.h"

static void test_reads_what_it_wrote(void)
{
    GString *text = g_string_new(NULL);
    pm_key_file_begin(text, "Records", 2, NULL);
    pm_key_file_put_integer(text, "Ticks", G_MININT64);
    pm_key_file_end(text, "Records", NULL);
    pm_key_file_put_group(text, "Run 1");
    pm_key_file_put_boolean(text, "Won", TRUE);
    pm_key_file_put_string(text, "By", " a\\b\n[c]");

    g_autoptr(PmKeyFile) keys = pm_key_file_parse(pm_key_file_finish(text), "records", 3, NULL);
    gint64 ticks = 0;
    g_assert_true(pm_key_file_get_integer(keys, "TICKS", G_MININT64, 0, &ticks, NULL));
    g_assert_cmpint(ticks, ==, G_MININT64);
    g_assert_false(pm_key_file_has(keys, "Won"));

    g_assert_false(pm_key_file_enter(keys, "Run 2"));
    g_assert_true(pm_key_file_enter(keys, "run 1"));
    gboolean won = FALSE;
    g_assert_true(pm_key_file_get_boolean(keys, "Won", &won, NULL));
    g_assert_true(won);
    g_autofree char *by = pm_key_file_get_string(keys, "By", NULL);
    g_assert_cmpstr(by, ==, " a\\b\n[c]");
    g_autoptr(GError) error = NULL;
    g_assert_false(pm_key_file_get_boolean(keys, "By", &won, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "Line 8, By");
}

static void test_messages_find_their_lines(void)
{
    static const char text[] = "[A]\nVersion=1\n# Size=1\n[ b ]\n size = x\n[A]\nSize=y\n";
    g_autoptr(PmKeyFile) keys =
        pm_key_file_parse(g_bytes_new_static(text, strlen(text)), "A", 1, NULL);
    g_autoptr(GError) error = NULL;
    int size;
    g_assert_false(pm_key_file_get_int(keys, "Size", 0, 9, &size, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "Line 7, Size");
    g_assert_true(pm_key_file_enter(keys, "B"));
    g_assert_false(pm_key_file_get_int(keys, "Size", 0, 9, &size, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "Line 5, Size");
}

static void test_refuses_endless_lines(void)
{
    g_autoptr(GError) error = NULL;
    GBytes *bytes = g_bytes_new_take(g_strnfill(1000001, '\n'), 1000001);
    g_assert_null(pm_key_file_parse(bytes, "Maze", 1, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_TOO_LARGE, "1000000");
}

static void test_text_is_cleaned(void)
{
    static const char mixed[] = "\xef\xbb\xbf"
                                "a\r\nb\rc\n\r";
    gsize length = 0;
    g_autofree char *text = pm_text_decode(g_bytes_new_static(mixed, strlen(mixed)), &length, NULL);
    g_assert_cmpstr(text, ==, "a\nb\nc\n\n");
    g_assert_cmpuint(length, ==, 7);
    g_autofree char *empty = pm_text_decode(g_bytes_new(NULL, 0), NULL, NULL);
    g_assert_cmpstr(empty, ==, "");

    g_autoptr(GError) error = NULL;
    g_assert_null(pm_text_decode(g_bytes_new_static("a\nb\0\0\0\0", 7), NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "Line 2");
    g_assert_null(pm_text_decode(g_bytes_new_static("\xff\xfex\0y", 5), NULL, &error));
    assert_failed(&error, PM_ERROR, PM_ERROR_INVALID, "UTF-16");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/key-file/reads-what-it-wrote", test_reads_what_it_wrote);
    g_test_add_func("/key-file/messages-find-their-lines", test_messages_find_their_lines);
    g_test_add_func("/key-file/refuses-endless-lines", test_refuses_endless_lines);
    g_test_add_func("/key-file/text-is-cleaned", test_text_is_cleaned);
    return g_test_run();
}
