#include "coupling/riders.hpp"

#include "characters/capsule.hpp"
#include "characters/riding.hpp"
#include "motion/attachments.hpp"
#include "motion/owners.hpp"

namespace fixstep::detail {
namespace {

/// The longest queue of riders that stops at once when its head does.
constexpr int longest_queue = 32;

/// Whether the entity is a dynamic body, or is attached to one.
bool moves_with_a_body(const World& world, Entity entity) { return is_dynamic(world, root_of(world, entity)); }

template <class Visit>
void for_each_rider_of_a_body(World& world, Visit visit) {
    for (auto [entity, riding, character, tuning, velocity] :
         world.each<Riding, Character, CharacterTuning, Velocity>()) {
        if (moves_with_a_body(world, character.ground) && !is_overridden(world, entity))
            visit(entity, riding, character, tuning);
    }
}

/// Moves a rider back out of a character that it was carried into, perhaps into a rider behind it. Returns whether it
/// moved.
bool back_off(World& world, Entity entity, Riding& riding, Character& character, const CharacterTuning& tuning) {
    const Transform at = *world.find<Transform>(entity);
    const Hit overlap = capsule_of(world, entity, tuning, character.crouched, at).deepest_overlap().value_or(Hit{});
    if (overlap.depth <= touch_tolerance || world.find<Character>(overlap.entity) == nullptr) return false;
    if (dot(overlap.normal, motion_at(*world.find<Transform>(character.ground), riding, at.position)) >= 0)
        return false;

    Slider capsule = capsule_of(world, entity, as_rider(tuning), character.crouched, at);
    capsule.slide(overlap.normal * overlap.depth, [](const Hit& hit) { return hit.normal; });
    const Vec3 back = capsule.position() - at.position;
    set_carried(world, entity, riding,
                clamp_length(riding.velocity + back * world.rules().settings().tick_rate, limits::speed));
    bring(world, entity, character, {capsule.position(), at.rotation});
    return max_norm(back) > touch_tolerance;
}

}  // namespace

void ride_bodies(World& world) {
    for (auto [entity, riding, character] : world.each<Riding, Character>()) {
        if (moves_with_a_body(world, character.ground)) follow_parent(world, character.ground);
    }
    bool is_unsettled = false;
    for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
        Transform at = *world.find<Transform>(entity);
        const bool is_moved = *world.find<Transform>(character.ground) != riding.ground_was;
        set_carried(world, entity, riding, is_moved ? carry(world, entity, character, tuning, riding, at) : Vec3{});
        if (is_moved) bring(world, entity, character, at);
        is_unsettled = is_unsettled || is_moved;
    });
    for (int round = 0; round < longest_queue && std::exchange(is_unsettled, false); ++round) {
        for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
            if (riding.velocity != Vec3{} && back_off(world, entity, riding, character, tuning)) is_unsettled = true;
        });
    }
    // Each rider's foot has kept its distance, but ground that tilts may now overlap the rest of the capsule.
    for_each_rider_of_a_body(world, [&](Entity entity, Riding& riding, Character& character, const auto& tuning) {
        const Transform& ground = *world.find<Transform>(character.ground);
        if (std::exchange(riding.ground_was, ground) == ground) return;
        const Transform at = *world.find<Transform>(entity);
        Slider capsule = capsule_of(world, entity, tuning, character.crouched, at);
        capsule.move({});
        bring(world, entity, character, {capsule.position(), at.rotation});
    });
    carry_stacks(world);
}

}  // namespace fixstep::detail
