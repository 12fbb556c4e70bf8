// The same sweep with Box2D: a query of its dynamic tree, and a shape cast for each wall found.
#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <cstdint>
#include <vector>

namespace
{
struct World {
    b2DynamicTree tree;
    std::vector<b2Vec2> ends;
    float half_width;
    b2ShapeCastInput cast;
    float time;

    bool QueryCallback(int32 proxy)
    {
        cast.proxyA.Set(&ends[reinterpret_cast<std::uintptr_t>(tree.GetUserData(proxy))], 2, half_width);
        b2ShapeCastOutput output;
        if (b2ShapeCast(&output, &cast) && output.lambda < time)
            time = output.lambda;
        return true;
    }
};
} // namespace

// Lengths are given in cells, the scale that Box2D is tuned for.
extern "C" void *box2d_build(const double *walls, unsigned count, double scale, double half_width)
{
    World *world = new World;
    world->half_width = half_width * scale;
    world->ends.resize(2 * count);
    world->cast.transformA.SetIdentity();
    world->cast.transformB.SetIdentity();
    b2Vec2 margin(world->half_width, world->half_width);
    for (std::uintptr_t i = 0; i < 2 * count; i += 2) {
        b2Vec2 a = world->ends[i] = b2Vec2(walls[2 * i] * scale, walls[2 * i + 1] * scale);
        b2Vec2 b = world->ends[i + 1] = b2Vec2(walls[2 * i + 2] * scale, walls[2 * i + 3] * scale);
        world->tree.CreateProxy(b2AABB{b2Min(a, b) - margin, b2Max(a, b) + margin}, reinterpret_cast<void *>(i));
    }
    return world;
}

extern "C" double box2d_sweep(void *data, const double *query, double scale, double radius)
{
    World *world = static_cast<World *>(data);
    b2Vec2 centre(query[0] * scale, query[1] * scale);
    b2Vec2 move(query[2] * scale, query[3] * scale);
    b2Vec2 margin(radius * scale, radius * scale);
    world->cast.proxyB.Set(&centre, 1, margin.x);
    world->cast.translationB = move;
    world->time = 1;
    world->tree.Query(world, b2AABB{b2Min(centre, centre + move) - margin, b2Max(centre, centre + move) + margin});
    return world->time;
}

extern "C" void box2d_free(void *world)
{
    delete static_cast<World *>(world);
}
