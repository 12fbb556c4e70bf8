/* Gives each character, and each word or number in a table, one byte. */
#include "formats/import/grid.h"

enum { MOST_CELL_SYMBOLS = 12, JOINER = 0x200d };

guchar pm_grid_symbol(PmTextGrid *grid, const char *name)
{
    if (name[0] && !name[1])
        return (guchar)name[0];
    guint symbol = GPOINTER_TO_UINT(g_hash_table_lookup(grid->by_name, name));
    if (symbol)
        return (guchar)symbol;
    symbol = PM_FIRST_WIDE + g_hash_table_size(grid->by_name);
    if (symbol == PM_N_SYMBOLS)
        return PM_UNKNOWN_CELL;
    grid->names[symbol] = g_strdup(name);
    g_hash_table_insert(grid->by_name, grid->names[symbol], GUINT_TO_POINTER(symbol));
    return (guchar)symbol;
}

/* 0 for what only changes the character before it: a variation selector or a skin tone. */
static guchar symbol_of(PmTextGrid *grid, gunichar character)
{
    if (g_unichar_iszerowidth(character) || (character >= 0x1f3fb && character <= 0x1f3ff))
        return 0;
    if (g_unichar_isspace(character))
        return ' ';
    if (g_unichar_isdigit(character))
        return (guchar)('0' + g_unichar_digit_value(character));
    char name[8] = "";
    g_unichar_to_utf8(character, name);
    return pm_grid_symbol(grid, name);
}

/* How far the text is ASCII, or a little less. */
static gsize skip_ascii(const char *text)
{
    gsize length = strlen(text);
    gsize done = 0;
    for (guint64 word; done + sizeof word <= length; done += sizeof word) {
        memcpy(&word, text + done, sizeof word);
        if (word & 0x8080808080808080)
            break;
    }
    return done;
}

static void narrow(PmTextGrid *grid)
{
    char *to = grid->text + skip_ascii(grid->text);
    gunichar last = 0;
    guchar symbol = 0;
    for (const char *from = to; *from;) {
        if ((guchar)*from < PM_FIRST_WIDE) {
            *to++ = *from++;
            continue;
        }
        gunichar character = g_utf8_get_char(from);
        from = g_utf8_next_char(from);
        if (character == JOINER && (guchar)*from >= PM_FIRST_WIDE)
            from = g_utf8_next_char(from);
        symbol = character == last ? symbol : symbol_of(grid, character);
        last = character;
        if (symbol)
            *to++ = (char)symbol;
    }
    *to = '\0';
}

PmTextGrid *pm_grid_new(char *text)
{
    PmTextGrid *grid = g_atomic_rc_box_new0(PmTextGrid);
    grid->text = text;
    grid->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    grid->rows = g_array_new(FALSE, FALSE, sizeof(PmLine));
    for (int c = 0; c < PM_FIRST_WIDE; c++)
        grid->names[c] = g_ascii_isprint(c) ? g_strnfill(1, (char)c) : g_strdup("�");
    narrow(grid);
    return grid;
}

gsize pm_zero_tail(const char *text, char point)
{
    gsize length = text[0] == point && text[1] == '0' ? 1 + strspn(text + 1, "0") : 0;
    if (text[length] && g_ascii_strncasecmp(text + length, "e+0", strlen("e+0")) == 0)
        length += 2 + strspn(text + length + 2, "0");
    return length;
}

guchar pm_grid_cell(PmTextGrid *grid, const char *start, const char *end)
{
    if (end - start <= 1)
        return start == end ? ' ' : (guchar)*start;
    const char *tail = start + (*start == '-');
    while (tail < end && g_ascii_isdigit(*tail))
        tail++;
    if (tail > start && tail < end &&
        (tail + pm_zero_tail(tail, *tail == ',' ? ',' : '.') == end ||
         (*tail == '.' && tail + 1 == end)))
        end = tail;
    if (end - start > MOST_CELL_SYMBOLS)
        return PM_UNKNOWN_CELL;

    char name[64] = "";
    for (; start < end; start++)
        if (g_strlcat(name, grid->names[(guchar)*start], sizeof name) >= sizeof name)
            return PM_UNKNOWN_CELL;
    if (g_ascii_strcasecmp(name, "true") == 0 || g_ascii_strcasecmp(name, "false") == 0)
        return g_ascii_tolower(name[0]) == 't' ? '1' : '0';
    return name[strspn(name, " ")] ? pm_grid_symbol(grid, name) : ' ';
}

static guint rank(const char *name, const char *list, const char *separator)
{
    for (guint place = 1; name && *list; place++) {
        gsize length = strcspn(list, separator);
        if (strlen(name) == length && g_ascii_strncasecmp(name, list, length) == 0)
            return place;
        list += length + (list[length] != '\0');
    }
    return 0;
}

guint pm_grid_rank(const PmTextGrid *grid, guint symbol, const char *list)
{
    return rank(grid->names[symbol], list, " ");
}

gboolean pm_grid_is_named(const PmTextGrid *grid, guint symbol, const char *characters)
{
    /* “-1” names a table's cell where there is such a cell, and else two characters. */
    gboolean by_cells = FALSE;
    for (guint i = PM_FIRST_WIDE; grid->tabular && i < PM_N_SYMBOLS && grid->names[i]; i++)
        by_cells |= g_utf8_strlen(grid->names[i], -1) > 1 && rank(grid->names[i], characters, ",");
    const char *name = grid->names[symbol];
    return by_cells ? rank(name, characters, ",") > 0
                    : name && symbol >= ' ' && strstr(characters, name);
}

guint pm_count_kinds(const char *symbols, gsize length, gsize *filled)
{
    guint8 seen[PM_N_SYMBOLS] = {0};
    guint kinds = 0;
    *filled = 0;
    for (gsize i = 0; i < length; i++) {
        guchar symbol = (guchar)symbols[i];
        if (symbol == ' ' || symbol == '\t')
            continue;
        ++*filled;
        kinds += !seen[symbol];
        seen[symbol] = TRUE;
    }
    return kinds;
}
