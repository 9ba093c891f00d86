#include "collision/space.hpp"

namespace fixstep::detail {

Space::Space(const Level& level, std::uint32_t capacity, Search search)
    : level_(&level), walker_(choose_walker(search)), present_(capacity), tree_(capacity) {
    moving_.reserve(capacity);
}

void Space::place(Entity entity, const Transform& transform, std::uint32_t solid) {
    if (entity.index >= moving_.size()) moving_.resize(entity.index + 1);
    Placed& placed = moving_[entity.index];
    const Solid& shape = level_->solids[solid];
    if (present_.has(entity.index) && placed.solid == &shape && placed.rotation == transform.rotation) {
        placed.entity = entity;
        if (placed.position == transform.position) return;
        placed.position = transform.position;
    } else {
        std::construct_at(&placed, shape, entity, transform);
        present_.add(entity.index);
        moving_channels_ |= 1U << shape.channel.index;
        has_any_that_enters_ = has_any_that_enters_ || shape.may_enter;
    }
    tree_.place(entity.index, placed.bounds());
}

void Space::keep_only(const Table& colliders) {
    for (std::uint32_t word = 0; word < present_.words(); ++word)
        for_each_bit(word, present_.word(word) & ~colliders.enabled_bits(word),
                     [&](std::uint32_t index) { remove(index); });
}

}  // namespace fixstep::detail
