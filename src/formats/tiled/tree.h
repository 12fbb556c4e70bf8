/* A Tiled file as a tree in the shape of TMX, whether it was XML or JSON, so that everything after
 * it is written once. Custom properties are kept with their owner, under names in lower case. */
#pragma once

#include <glib.h>

typedef struct PmNode PmNode;

struct PmNode {
    char *name;
    GHashTable *values; /* attributes, and properties after a "." */
    GPtrArray *children;
    GString *text; /* of data and chunks, or NULL */
    GArray *cells; /* guint32: of data and chunks that list their tiles one by one, or NULL */
    guint line;    /* 0 in JSON */
};

enum { PM_MAX_NODES = 1000000 };

PmNode *pm_tree_parse(const char *text, GError **error);
void pm_node_free(PmNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmNode, pm_node_free)

/* These take NULL for a node that isn't there. */
const PmNode *pm_node_child(const PmNode *node, const char *name);
/* NULL when it is missing or empty. */
const char *pm_node_text(const PmNode *node, const char *key);
/* The fallback also stands for anything that isn't a number within ±2³². */
double pm_node_number(const PmNode *node, const char *key, double fallback);
gboolean pm_node_flag(const PmNode *node, const char *key, gboolean fallback);
gboolean pm_node_is(const PmNode *node, const char *key, const char *value);
/* 0xAARRGGBB */
guint32 pm_node_colour(const PmNode *node, const char *key, guint32 fallback);

/* For the two parsers. */
PmNode *pm_node_new(PmNode *parent, const char *name);
void pm_node_set(PmNode *node, const char *key, const char *value);
void pm_node_set_property(PmNode *node, const char *name, const char *value);
gboolean pm_node_add_cell(PmNode *node, double gid, GError **error);
gboolean pm_tree_check_size(guint depth, gsize nodes, GError **error);
PmNode *pm_tree_parse_xml(const char *text, GError **error);
PmNode *pm_tree_parse_json(const char *text, GError **error);
