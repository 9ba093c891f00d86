#include "collision/volumes.hpp"

#include <fixstep/sim/character.hpp>

namespace fixstep::detail {

bool is_in_volume(const World& world, Entity volume, const Vec3& point, Channel channel) {
    const Placed* placed = Access::space(world).find(volume);
    if (placed == nullptr || placed->solid->mesh || placed->solid->responses.to(channel) == Response::ignore)
        return false;
    const Vec3 offset = placed->turned ? placed->axes.to_local(point - placed->position) : point - placed->position;
    return std::any_of(placed->solid->pieces.begin(), placed->solid->pieces.end(),
                       [&](const Convex& piece) { return piece.contains(offset, 0); });
}

Entity water_round(const World& world, const Vec3& point, Channel channel) {
    // Most worlds are dry, and are spared making the box.
    if (Access::column<Water>(world).table->size() == 0) return {};
    return find_volume<Water>(world, Extent{point, point}.swept({}, touch_tolerance),
                              [&](Entity volume) { return is_in_volume(world, volume, point, channel); });
}

bool check_volume(Loading& loading) {
    const auto* collider = loading.blueprint.find<Collider>();
    if (collider == nullptr || !collider->trigger) return false;
    if (collider->shape == ShapeKind::mesh)
        loading.refuse("collider.shape", "a mesh has no inside, so it cannot be a volume: use any other shape");
    return true;
}

}  // namespace fixstep::detail
