// A character's capsule: its size, its load checks, and what it collides with.
#include "characters/capsule.hpp"

#include <fixstep/sim/attachments.hpp>

#include <fixstep/core/format.hpp>
#include "motion/owners.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

void check(Loading& loading, const Character& character, const CharacterTuning& tuning) {
    if (loading.blueprint.find<Collider>() != nullptr) {
        loading.refuse("collider",
                       R"(a character brings its own capsule: give it a "radius" and a "height", not a collider)");
    }
    if (const auto* scale = loading.blueprint.find<Scale>(); scale != nullptr && scale->factor != Scale{}.factor) {
        loading.refuse("scale", R"(a character has no scale: give it a "radius" and a "height")");
    }
    if (tuning.height < 2 * tuning.radius - Fixed::unit()) {
        loading.refuse("character.height",
                       formatted("character.height is {}, and must be at least twice the radius of {}",
                                 to_string(tuning.height), to_string(tuning.radius)));
    }
    if (const std::uint32_t slots = loading.settings.players;
        slots != 0 && character.player >= static_cast<std::int32_t>(slots)) {
        loading.refuse("character.player",
                       formatted("character.player is {}, but with world.players = {} the last slot is {}",
                                 character.player, slots, slots - 1));
    }
}

bool is_no_obstacle(const World& world, Entity entity, Entity character) {
    return is_attached_to(world, entity, character) || is_debris(world, entity, character);
}

}  // namespace

std::optional<Transform> sunk_through_floor(const World& world, Entity entity, const CharacterTuning& tuning,
                                            bool crouched, const Transform& at) {
    const Transform sunk{at.to_world({0, 0, -2 * one_way_depth}), at.rotation};
    Filter filter = Filter::of(collider_of(tuning, crouched), entity);
    filter.skip = is_no_obstacle;
    bool is_clear = true;
    for_each_overlapped(world, Shape::capsule(tuning.radius, height_of(tuning, crouched)), sunk, {}, {.filter = filter},
                        [&](Entity other) { is_clear = is_clear && world.find<Collider>(other)->one_way; });
    return is_clear ? std::optional{sunk} : std::nullopt;
}

bool is_debris(const World& world, Entity body, Entity character) {
    constexpr Fixed lightness = 8;
    const MotionKind* rigid = is_static(body) ? nullptr : MotionOwners::of(world).rigid_owner(world, body);
    const auto* tuning = rigid != nullptr ? world.find<CharacterTuning>(character) : nullptr;
    if (tuning == nullptr || rigid->mass(world, body) * lightness > tuning->mass) return false;
    // Larger balls count too: any that the character could step on would only roll away under it.
    const Solid& solid = *solid_of(world, body);
    return solid.mass_properties.radius <=
           (solid.kind == ShapeKind::sphere ? max(2 * tuning->step_height, tuning->radius) : tuning->radius);
}

Fixed height_of(const CharacterTuning& tuning, bool crouched) {
    return crouched ? clamp(tuning.crouch_height, 2 * tuning.radius, tuning.height) : tuning.height;
}

Collider collider_of(const CharacterTuning& tuning, bool crouched) {
    Collider collider = Collider::capsule(tuning.radius, height_of(tuning, crouched));
    collider.channel = tuning.channel;
    collider.responses = tuning.responses;
    return collider;
}

Slider capsule_of(const World& world, Entity entity, const CharacterTuning& tuning, bool crouched, const Transform& at,
                  Entity also_ignore) {
    const Shape shape =
        Shape::capsule(tuning.radius + character_skin, height_of(tuning, crouched) + 2 * character_skin);
    const Responses responses = tuning.responses.with(channels::projectile, Response::ignore);
    Slider capsule{world, shape, at, {tuning.channel, responses, entity, Response::block, also_ignore, is_no_obstacle}};
    capsule.lock(Locks{tuning});
    return capsule;
}

void equip_character(Loading& loading) {
    const Character character = *loading.blueprint.find<Character>();
    const CharacterTuning tuning = *loading.blueprint.find<CharacterTuning>();
    check(loading, character, tuning);
    loading.blueprint.with(collider_of(tuning, false));
    loading.blueprint.part(type_of<Controls>);
    loading.blueprint.part(type_of<Velocity>);
    loading.offer(collider_of(tuning, true));
    loading.players_used = std::max(loading.players_used, static_cast<std::uint32_t>(character.player + 1));
}

}  // namespace fixstep::detail
