/* One maze of the catalog, as an object that a list can show. It emits "changed" when its entry or
 * one of its marks does. */
#pragma once

#include "store/library.h"

#define PM_TYPE_CATALOG_ITEM (pm_catalog_item_get_type())
G_DECLARE_FINAL_TYPE(PmCatalogItem, pm_catalog_item, PM, CATALOG_ITEM, GObject)

typedef enum {
    PM_MARK_OPEN = 1 << 0, /* the maze on screen */
    PM_MARK_NEW = 1 << 1,  /* brought by the latest import */
} PmItemMark;

/* Both copy the entry. */
PmCatalogItem *pm_catalog_item_new(const PmEntry *entry);
void pm_catalog_item_update(PmCatalogItem *self, const PmEntry *entry);
const PmEntry *pm_catalog_item_get_entry(PmCatalogItem *self);

gboolean pm_catalog_item_has_mark(PmCatalogItem *self, PmItemMark mark);
void pm_catalog_item_set_mark(PmCatalogItem *self, PmItemMark mark, gboolean present);

/* Whether the name holds every word, in any letter case and with or without accents. The words
 * come from pm_search_words(). */
gboolean pm_catalog_item_matches(PmCatalogItem *self, char *const *words);
char **pm_search_words(const char *text);
