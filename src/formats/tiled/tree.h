/* A Tiled file as a tree in the shape of TMX, whether it was XML or JSON, so that everything after
 * it is written once. Custom properties are kept with their owner, under names in lower case. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct PmElement PmElement;

struct PmElement {
    char *name;
    GHashTable *values; /* attributes, and properties after a "." */
    GPtrArray *children;
    GString *text; /* of data, chunks and texts in XML, or NULL */
    GArray *cells; /* guint32: of data and chunks that list their tiles one by one, or NULL */
    guint line;    /* 0 in JSON */
};

/* Elements and attributes, or objects, arrays and members: each takes up to 400 bytes. */
enum { PM_MAX_PARTS = 1000000 };

PmElement *pm_tree_parse(const char *text, GError **error);
void pm_element_free(PmElement *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmElement, pm_element_free)

/* These take NULL for a node that isn't there. */
const PmElement *pm_element_child(const PmElement *node, const char *name);
/* NULL when it is missing or empty. */
const char *pm_element_text(const PmElement *node, const char *key);
/* The fallback also stands for anything that isn't a number within ±2³². */
double pm_element_number(const PmElement *node, const char *key, double fallback);
/* Fails, naming the limit, when its place, size or offset is past that of a coordinate. */
gboolean pm_element_check_place(const PmElement *node, GError **error);
gboolean pm_element_flag(const PmElement *node, const char *key, gboolean fallback);
gboolean pm_element_is(const PmElement *node, const char *key, const char *value);
/* 0xAARRGGBB */
guint32 pm_element_colour(const PmElement *node, const char *key, guint32 fallback);

/* Any JSON that keeps to the limits. The parser has a root. */
JsonParser *pm_tree_load_json(const char *text, GError **error);

/* For the two parsers. */
PmElement *pm_element_new(PmElement *parent, const char *name);
void pm_element_set(PmElement *node, const char *key, const char *value);
void pm_element_set_property(PmElement *node, const char *name, const char *value);
gboolean pm_element_add_cell(PmElement *node, double gid, GError **error);
gboolean pm_tree_check_size(guint depth, gsize parts, GError **error);
PmElement *pm_tree_parse_xml(const char *text, GError **error);
PmElement *pm_tree_parse_json(const char *text, GError **error);
