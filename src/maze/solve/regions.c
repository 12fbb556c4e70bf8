/* Each loop gives a random word to the places that it goes round. The exclusive or of a place's
 * words is its signature, and two regions share one with a chance of 2⁻⁶⁴. */
#include "maze/solve/regions.h"

#include "base/random.h"

/* Union-find that knows which rays are crossed from each node to its root. */
typedef struct {
    guint parent;
    guint64 crossed;
} Node;

/* A link of a body. Nodes are the bodies, and after them the clusters of walls that they touch. */
typedef struct {
    guint first, second;
} Joint;

typedef struct {
    guint place, body;
} Cover;

struct PmRegions {
    const PmPuzzle *puzzle;
    guint n_words, n_nodes;
    guint64 *signatures; /* by the walls alone */
    gboolean *walled;    /* for each place: the token doesn't fit, whatever the bodies do */
    GArray *joints, *covers;
    GArray *crossings; /* guint64: for each word of rays, one for each joint */
    gboolean *lifted;
    GHashTable *known; /* the number of some locks → PmMember[] */
};

static void part_all(Node *nodes, guint count)
{
    for (guint i = 0; i < count; i++)
        nodes[i] = (Node){i, 0};
}

static guint find_root(Node *nodes, guint node, guint64 *crossed)
{
    while (nodes[node].parent != node) {
        Node parent = nodes[nodes[node].parent];
        nodes[node] = (Node){parent.parent, nodes[node].crossed ^ parent.crossed};
        *crossed ^= nodes[node].crossed;
        node = parent.parent;
    }
    return node;
}

/* `name` must be the same for each word of rays, and differ from loop to loop. */
static void join(Node *nodes, Joint joint, guint64 crossed, guint64 name, guint64 *signatures)
{
    guint first = find_root(nodes, joint.first, &crossed);
    guint second = find_root(nodes, joint.second, &crossed);
    if (first != second) {
        nodes[MAX(first, second)] = (Node){MIN(first, second), crossed};
        return;
    }
    guint64 word = pm_random_next(&(PmRandom){name});
    for (; crossed; crossed &= crossed - 1)
        signatures[__builtin_ctzll(crossed)] ^= word;
}

static guint node_for(PmRegions *regions, GHashTable *clusters, guint root)
{
    guint first_body = pm_puzzle_first_body(regions->puzzle);
    if (root >= first_body)
        return root - first_body;
    void *node;
    if (g_hash_table_lookup_extended(clusters, GUINT_TO_POINTER(root), NULL, &node))
        return GPOINTER_TO_UINT(node);
    g_hash_table_insert(clusters, GUINT_TO_POINTER(root), GUINT_TO_POINTER(regions->n_nodes));
    return regions->n_nodes++;
}

static void survey_word(PmRegions *regions, const PmPinches *pinches, guint count, gsize word)
{
    const PmPuzzle *puzzle = regions->puzzle;
    gsize first = word * PM_RAYS_A_WORD;
    g_autoptr(PmRays) rays = regions->n_words == 1
                                 ? NULL
                                 : pm_rays_new(&g_array_index(puzzle->points, PmVec, first),
                                               MIN(PM_RAYS_A_WORD, puzzle->points->len - first));
    guint first_body = pm_puzzle_first_body(puzzle);
    g_autofree Node *nodes = g_new0(Node, first_body + puzzle->bodies->len);
    part_all(nodes, first_body + puzzle->bodies->len);
    g_autoptr(GArray) later = g_array_new(FALSE, FALSE, sizeof(PmPinch));
    for (guint i = 0; i < count; i++) {
        const PmPinch *pinch = pm_pinch_at(pinches, i);
        if (pinch->at_place)
            continue;
        guint64 crossed = rays ? pm_pinch_crossings(puzzle, rays, &pinch->link) : pinch->crossed;
        if (pinch->link.second >= first_body)
            g_array_append_vals(later, &(PmPinch){pinch->link, FALSE, crossed}, 1);
        else
            join(nodes, (Joint){pinch->link.first, pinch->link.second}, crossed, 2 * (guint64)i,
                 regions->signatures + first);
    }

    g_autoptr(GHashTable) clusters = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < later->len; i++) {
        PmPinch *pinch = &g_array_index(later, PmPinch, i);
        guint root = find_root(nodes, pinch->link.first, &pinch->crossed);
        g_array_append_val(regions->crossings, pinch->crossed);
        if (word > 0)
            continue;
        Joint joint = {node_for(regions, clusters, root), pinch->link.second - first_body};
        g_array_append_val(regions->joints, joint);
    }
}

PmRegions *pm_regions_new(const PmPinches *pinches, guint count)
{
    const PmPuzzle *puzzle = pinches->puzzle;
    PmRegions *regions = g_new(PmRegions, 1);
    *regions = (PmRegions){
        .puzzle = puzzle,
        .n_words = (puzzle->places->len + PM_RAYS_A_WORD - 1) / PM_RAYS_A_WORD,
        .n_nodes = puzzle->bodies->len,
        .signatures = g_new0(guint64, puzzle->places->len),
        .walled = g_new0(gboolean, puzzle->places->len),
        .joints = g_array_new(FALSE, FALSE, sizeof(Joint)),
        .covers = g_array_new(FALSE, FALSE, sizeof(Cover)),
        .crossings = g_array_new(FALSE, FALSE, sizeof(guint64)),
        .lifted = g_new0(gboolean, puzzle->bodies->len),
        .known = g_hash_table_new_full(NULL, NULL, NULL, g_free),
    };
    for (guint word = 0; word < regions->n_words; word++)
        survey_word(regions, pinches, count, word);
    guint first_body = pm_puzzle_first_body(puzzle);
    for (guint i = 0; i < count; i++) {
        const PmLink *link = &pm_pinch_at(pinches, i)->link;
        if (!pm_pinch_at(pinches, i)->at_place)
            continue;
        if (link->second < first_body)
            regions->walled[link->first] = TRUE;
        else
            g_array_append_vals(regions->covers, (&(Cover){link->first, link->second - first_body}),
                                1);
    }
    return regions;
}

void pm_regions_free(PmRegions *regions)
{
    g_free(regions->signatures);
    g_free(regions->walled);
    g_array_unref(regions->joints);
    g_array_unref(regions->covers);
    g_array_unref(regions->crossings);
    g_free(regions->lifted);
    g_hash_table_unref(regions->known);
    g_free(regions);
}

const PmPuzzle *pm_regions_get_puzzle(const PmRegions *regions)
{
    return regions->puzzle;
}

/* Lists the places of equal signature together, but for those that are marked as having no region.
 */
static void group(PmMember *members, const guint64 *signatures, guint count)
{
    guint size = 2U << g_bit_storage(count);
    g_autofree guint *leaders = g_new0(guint, size); /* a place's number plus one */
    for (guint place = 0; place < count; place++) {
        if (members[place].region == PM_NO_PLACE)
            continue;
        guint slot = signatures[place] % size;
        while (leaders[slot] && signatures[leaders[slot] - 1] != signatures[place])
            slot = (slot + 1) % size;
        if (!leaders[slot]) {
            leaders[slot] = place + 1;
            continue;
        }
        PmMember *leader = &members[leaders[slot] - 1];
        members[place] = *leader;
        leader->next = place;
    }
}

static PmMember *work_out(const PmRegions *regions, PmLocks locks)
{
    const PmPuzzle *puzzle = regions->puzzle;
    guint count = puzzle->places->len;
    g_autofree gboolean *absent = g_new0(gboolean, regions->n_nodes + 1);
    for (guint i = 0; i < puzzle->bodies->len; i++)
        absent[i] = regions->lifted[i] || !pm_body_is_in_the_way(pm_puzzle_body(puzzle, i), locks);

    g_autofree guint64 *signatures = g_memdup2(regions->signatures, count * sizeof(guint64));
    g_autofree Node *nodes = g_new0(Node, regions->n_nodes + 1);
    for (gsize word = 0; word < regions->n_words; word++) {
        part_all(nodes, regions->n_nodes);
        for (guint i = 0; i < regions->joints->len; i++) {
            Joint joint = g_array_index(regions->joints, Joint, i);
            if (!absent[joint.first] && !absent[joint.second])
                join(nodes, joint,
                     g_array_index(regions->crossings, guint64, word * regions->joints->len + i),
                     2 * (guint64)i + 1, signatures + word * PM_RAYS_A_WORD);
        }
    }

    PmMember *members = g_new0(PmMember, count);
    for (guint i = 0; i < count; i++)
        members[i] = (PmMember){regions->walled[i] ? PM_NO_PLACE : i, PM_NO_PLACE};
    for (guint i = 0; i < regions->covers->len; i++) {
        Cover cover = g_array_index(regions->covers, Cover, i);
        if (!absent[cover.body])
            members[cover.place].region = PM_NO_PLACE;
    }
    group(members, signatures, count);
    return members;
}

const PmMember *pm_regions_get(PmRegions *regions, PmLocks locks)
{
    locks.keys &= regions->puzzle->doors;
    locks.flips &= regions->puzzle->gates;
    void *key = GUINT_TO_POINTER(pm_locks_number(locks));
    PmMember *members = g_hash_table_lookup(regions->known, key);
    if (!members)
        g_hash_table_insert(regions->known, key, members = work_out(regions, locks));
    return members;
}

void pm_regions_lift(PmRegions *regions, guint body, gboolean lifted)
{
    regions->lifted[body] = lifted;
    g_hash_table_remove_all(regions->known);
}
