#include "collision/volumes.hpp"

#include "collision/space.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {

bool is_in_volume(const World& world, Entity volume, const Vec3& point, Channel channel) {
    const Placed* placed = Access::space(world).find(volume);
    if (placed == nullptr || placed->solid->mesh || placed->solid->responses.to(channel) == Response::ignore)
        return false;
    const Vec3 offset = placed->turned ? placed->axes.to_local(point - placed->position) : point - placed->position;
    const Vec3 beyond = max(abs(offset) - placed->solid->core, Vec3{});
    return max_norm(beyond) <= placed->solid->radius &&
           wide_dot(beyond, beyond) <= wide_product(placed->solid->radius, placed->solid->radius);
}

bool check_volume(Loading& loading) {
    const auto* collider = loading.blueprint.find<Collider>();
    if (collider == nullptr || !collider->trigger) return false;
    if (collider->shape == ShapeKind::mesh)
        loading.refuse("collider.shape",
                       "a mesh has no inside, so it cannot be a volume: use a box, a sphere or a capsule");
    return true;
}

}  // namespace fixstep::detail
