#include "world/volumes.hpp"

namespace fixstep::detail {

bool is_in_volume(const World& world, Entity volume, const Vec3& point, Channel channel) {
    const Proxy* proxy = broad_phase_of(world).find(volume);
    if (proxy == nullptr || proxy->solid->mesh || proxy->solid->responses.to(channel) == Response::ignore) return false;
    const Vec3 offset = proxy->turned ? proxy->axes.to_local(point - proxy->position) : point - proxy->position;
    return std::any_of(proxy->solid->pieces.begin(), proxy->solid->pieces.end(),
                       [&](const Convex& piece) { return piece.contains(offset, 0); });
}

bool check_volume(Loading& loading) {
    const auto* collider = loading.blueprint.find<Collider>();
    if (collider == nullptr || !collider->trigger) return false;
    if (is_surface(collider->shape))
        loading.refuse("collider.shape", "a mesh has no inside, so it cannot be a volume: use any other shape");
    return true;
}

std::string_view check_trigger(const World& world, Entity entity) {
    const auto* collider = world.find<Collider>(entity);
    return collider != nullptr && collider->trigger ? "" : "it needs a Collider that is a trigger";
}

}  // namespace fixstep::detail
