#pragma once

#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/module.hpp>

#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// Tells where gravity may have changed, for an entity that has no GravityHold. Keep it in scratch.
class FieldWatch {
public:
    /// The zone of a field that has no trigger.
    static constexpr Aabb everywhere{{-farthest_start, -farthest_start, -farthest_start},
                                     {farthest_start, farthest_start, farthest_start}};

    explicit FieldWatch(World& world) : watch_(world), acting_(world.rules().settings().capacity) {
        zones_.reserve(world.rules().settings().capacity);
    }

    /// Calls `visit(zone)` with AABBs that hold every place where gravity may differ from that at the last call.
    template <class Visit>
    void for_each_changed_zone(const World& world, Visit visit) {
        const auto fields = world.column<GravityField>();
        for (std::uint32_t word = 0; word < std::max(fields.words(), acting_.words()); ++word) {
            const std::uint64_t watched = fields.present_bits(word) | acting_.word(word);
            for_each_bit(word, watched == 0 ? 0 : watched & ~watch_.check(word), [&](std::uint32_t index) {
                if (acting_.has(index)) visit(zones_[index]);
                look_again(world, index);
                if (acting_.has(index)) visit(zones_[index]);
            });
        }
    }

private:
    void look_again(const World& world, std::uint32_t index) {
        const Entity field = world.entity_at(index);
        acting_.remove(index);
        watch_.remember(index);
        const auto* tuning = world.find<GravityTuning>(field);
        if (tuning == nullptr || world.find<GravityField>(field) == nullptr || !tuning->automatic) return;
        const auto* collider = world.find<Collider>(field);
        const std::optional<Aabb> zone =
            collider != nullptr && collider->trigger ? bounds_of(world, field) : everywhere;
        if (!zone) return;
        acting_.add(index);
        if (zones_.size() <= index) zones_.resize(index + 1);
        zones_[index] = zone->swept({}, touch_tolerance);
        // The pull of these depends on more than the watch sees, so they count as changed at every call.
        if (tuning->kind == GravityKind::custom ||
            (tuning->kind == GravityKind::surface && tuning->of && tuning->of != field && !is_static(tuning->of)))
            watch_.forget(index / 64, std::uint64_t{1} << (index % 64));
    }

    ChangeWatch<GravityField> watch_;
    EntitySet acting_;
    std::vector<Aabb> zones_;  ///< By the index of each field in `acting_`.
};

}  // namespace fixstep::detail
