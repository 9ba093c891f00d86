#include <fixstep/sim/camera.hpp>

#include <fixstep/sim/character.hpp>

namespace fixstep {

void Poses::capture(const World& world) {
    // After a restore, the state that was captured last is not the previous one.
    const bool follows = world.tick() == tick_ + 1;
    tick_ = world.tick();
    earlier_.swap(later_);
    later_.clear();
    if (!follows) earlier_.clear();
    for (auto [entity, transform] : world.each<Transform>()) {
        later_.resize(entity.index + 1);
        later_.back() = {entity, transform, view(world, entity)};
        if (world.has_teleported(entity) && entity.index < earlier_.size()) earlier_[entity.index] = {};
    }
}

std::pair<const Poses::Pose*, const Poses::Pose*> Poses::find(Entity entity) const {
    const auto in = [entity](const std::vector<Pose>& poses) {
        return entity && entity.index < poses.size() && poses[entity.index].entity == entity ? &poses[entity.index]
                                                                                             : nullptr;
    };
    return {in(earlier_) != nullptr ? in(earlier_) : in(later_), in(later_)};
}

std::optional<Transform> Poses::at(Entity entity, Fixed share) const {
    const auto [earlier, later] = find(entity);
    return later == nullptr ? std::nullopt : std::optional{interpolate(earlier->body, later->body, share)};
}

std::optional<Transform> Poses::view_at(Entity character, Fixed share) const {
    const auto [earlier, later] = find(character);
    if (later == nullptr || !later->eye) return std::nullopt;
    return interpolate(earlier->eye.value_or(*later->eye), *later->eye, share);
}

Transform SpringArm::update(const World& world, const Transform& pivot, Fixed seconds) {
    const Vec3 back = -Basis::of(pivot.rotation).x;
    const std::optional<Hit> hit = sweep(world, Shape::sphere(radius), pivot, back * length, filter, Inside::may_leave);
    const Fixed room = hit ? length * hit->fraction : length;
    reach_ = reach_ ? min(room, *reach_ + return_speed * seconds) : room;
    return {pivot.position + back * *reach_, pivot.rotation};
}

}  // namespace fixstep
