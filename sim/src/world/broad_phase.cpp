#include "world/broad_phase.hpp"
#include <fixstep/core/assert.hpp>

namespace fixstep::detail {

BroadPhase::BroadPhase(const World& world, Search search)
    : level_(&level_of(world.rules())),
      colliders_(world.column<Collider>()),
      own_(world.rules()),
      traversal_(choose_traversal(search)),
      present_(world.rules().settings().capacity),
      with_room_(present_),
      triggers_(present_),
      tree_(world.rules().settings().capacity) {
    moving_.reserve(world.rules().settings().capacity);
}

BroadPhase::BroadPhase(const Level& level)
    : level_(&level),
      colliders_(RawColumn{}),
      traversal_(choose_traversal(Search::fastest)),
      present_(1),
      with_room_(1),
      triggers_(1),
      tree_(1) {}

void BroadPhase::update_solid(std::uint32_t index) {
    if (!colliders_.has_own_value(index)) return own_.drop(index);
    if (own_.is_made_from(index, colliders_[index])) return;
    remove(index);
    own_.make(index, colliders_[index]);
}

void BroadPhase::update_solids() {
    // Dropping comes first, to make room.
    own_.for_each([&](std::uint32_t index) {
        if (!colliders_.has_own_value(index) || !own_.is_made_from(index, colliders_[index])) own_.drop(index);
    });
    colliders_.for_each_own_value([&](std::uint32_t index) { update_solid(index); });
}

void BroadPhase::note_solid(std::uint32_t index, const Solid& shape) {
    present_.add(index);
    shape.is_trigger ? triggers_.add(index) : triggers_.remove(index);
    moving_channels_ |= 1U << shape.channel.index;
    has_any_that_enters_ = has_any_that_enters_ || shape.may_enter;
}

void BroadPhase::place(Entity entity, const Transform& transform, const Solid& shape) {
    FIXSTEP_ASSERT(max_norm(transform.position) <= limits::position);
    if (entity.index >= moving_.size()) moving_.resize(entity.index + 1);
    Proxy& proxy = moving_[entity.index];
    if (present_.has(entity.index) && proxy.solid == &shape && proxy.rotation == transform.rotation) {
        proxy.entity = entity;
        if (proxy.position == transform.position) return;
        proxy.position = transform.position;
    } else {
        const bool is_same_solid = present_.has(entity.index) && proxy.solid == &shape;
        std::construct_at(&proxy, shape, entity, transform);
        if (!is_same_solid) note_solid(entity.index, shape);
    }
    with_room_.remove(entity.index);
    tree_.place(entity.index, proxy.bounds());
}

bool BroadPhase::is_within_its_leaf(std::uint32_t index) const {
    const Aabb box = moving_[index].aabb();
    for (const Vec3& corner : {box.low, box.high}) {
        bool is_found = traversal_ == nullptr;
        for_each_index_near({corner, corner}, false, [&](std::uint32_t near) { is_found = is_found || near == index; });
        if (!is_found) return false;
    }
    return true;
}

void BroadPhase::drop_disabled() {
    with_room_.clear();
    for (std::uint32_t word = 0; word < present_.words(); ++word)
        for_each_bit(word, present_.word(word) & ~colliders_.enabled_bits(word),
                     [&](std::uint32_t index) { remove(index); });
}

}  // namespace fixstep::detail
