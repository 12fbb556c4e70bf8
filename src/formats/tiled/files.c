/* The tilesets, templates and pictures that a map refers to. Each is read once. */
#include "base/error.h"
#include "base/limits.h"
#include "formats/file.h"
#include "formats/packing.h"
#include "formats/picture.h"
#include "formats/text.h"
#include "formats/tiled/reader.h"

#include <glib/gi18n.h>

static void source_free(void *data)
{
    PmSourceFile *source = data;
    pm_element_free(source->root);
    g_object_unref(source->folder);
    g_free(source);
}

void pm_reader_init(PmReader *reader, GFile *folder, PmProgress *progress)
{
    *reader = (PmReader){
        .folder = folder,
        .files = g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref,
                                       source_free),
        .images =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)pm_image_unref),
        .image_numbers = g_hash_table_new(NULL, NULL),
        .tilesets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)pm_tileset_free),
        .uses = g_array_new(FALSE, FALSE, sizeof(PmTilesetUse)),
        .strays = g_hash_table_new(NULL, NULL),
        .budget = PM_MAX_FILE_BYTES,
        .progress = progress,
    };
}

void pm_reader_clear(PmReader *reader)
{
    g_clear_pointer(&reader->files, g_hash_table_unref);
    g_clear_pointer(&reader->images, g_hash_table_unref);
    g_clear_pointer(&reader->image_numbers, g_hash_table_unref);
    g_clear_pointer(&reader->tilesets, g_hash_table_unref);
    g_clear_pointer(&reader->uses, g_array_unref);
    g_clear_pointer(&reader->strays, g_hash_table_unref);
    g_clear_pointer(&reader->map, pm_tiled_map_unref);
}

/* A map made where letter case doesn't matter may spell a file's name differently. */
static GFile *find_other_case(GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(GFileEnumerator) listing =
        folder ? g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME,
                                           G_FILE_QUERY_INFO_NONE, NULL, NULL)
               : NULL;
    for (GFileInfo *info;
         listing && g_file_enumerator_iterate(listing, &info, NULL, NULL, NULL) && info;)
        if (g_ascii_strcasecmp(g_file_info_get_name(info), name) == 0)
            return g_file_get_child(folder, g_file_info_get_name(info));
    return NULL;
}

static GFile *locate(GFile *folder, const char *path, GError **error)
{
    g_autofree char *plain = g_strdelimit(g_strdup(path), "\\", '/');
    g_autoptr(GFile) named = folder ? g_file_resolve_relative_path(folder, plain) : NULL;
    g_autoptr(GFile) file = !named                             ? NULL
                            : g_file_query_exists(named, NULL) ? g_object_ref(named)
                                                               : find_other_case(named);
    if (file && g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
        return g_steal_pointer(&file);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                _("The map needs the file “%s”, which is missing"), path);
    return NULL;
}

static PmElement *parse_file(PmReader *reader, GFile *file, const char *kind, GError **error)
{
    GBytes *bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    gsize length;
    g_autofree char *text = pm_text_decode(bytes, &length, error);
    g_autoptr(PmElement) root =
        text && pm_budget_take(&reader->budget, length, error) ? pm_tree_parse(text, error) : NULL;
    if (root && g_str_equal(root->name, kind))
        return g_steal_pointer(&root);
    if (root && g_str_equal(kind, "tileset"))
        pm_fail(error, PM_ERROR_INVALID, _("This is not a tileset"));
    else if (root)
        pm_fail(error, PM_ERROR_INVALID, _("This is not a template"));
    pm_file_prefix_error(error, file);
    return NULL;
}

const PmSourceFile *pm_reader_open(PmReader *reader, GFile *folder, const char *path,
                                   const char *kind, GError **error)
{
    g_autoptr(GFile) file = locate(folder, path, error);
    if (!file)
        return NULL;
    PmSourceFile *source = g_hash_table_lookup(reader->files, file);
    if (source && g_str_equal(source->root->name, kind))
        return source;
    PmElement *root = parse_file(reader, file, kind, error);
    if (!root)
        return NULL;
    source = g_new(PmSourceFile, 1);
    *source = (PmSourceFile){root, g_file_get_parent(file)};
    g_hash_table_insert(reader->files, g_steal_pointer(&file), source);
    return source;
}

PmImage *pm_reader_load_image(PmReader *reader, GFile *folder, const PmElement *image,
                              GError **error)
{
    const PmElement *data = pm_element_child(image, "data");
    const char *path = pm_element_text(image, "source");
    gboolean embedded = !path && data && data->text;
    g_autoptr(GFile) file = embedded ? NULL : locate(folder, path ? path : "", error);
    if ((!embedded && !file) || !pm_progress_check(reader->progress, error))
        return NULL;
    gint32 key = pm_element_text(image, "trans")
                     ? (gint32)(pm_element_colour(image, "trans", 0) & 0xffffff)
                     : -1;
    g_autofree char *uri = file ? g_file_get_uri(file) : g_strdup_printf("%p", (const void *)image);
    g_autofree char *name = g_strdup_printf("%d %s", key, uri);
    PmImage *loaded = g_hash_table_lookup(reader->images, name);
    if (loaded)
        return loaded;

    g_autoptr(GBytes) bytes =
        file ? pm_file_read(file, NULL, error) : pm_base64_decode(data->text->str, error);
    loaded = bytes ? pm_picture_to_image(bytes, key, &reader->budget, error) : NULL;
    if (loaded)
        g_hash_table_insert(reader->images, g_steal_pointer(&name), loaded);
    else if (bytes && file)
        pm_file_prefix_error(error, file);
    return loaded;
}
