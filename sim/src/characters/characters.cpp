#include "characters/characters.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/attachments.hpp>

#include <fixstep/sim/module.hpp>
#include "characters/capsule.hpp"
#include "characters/character_tick.hpp"
#include "characters/climbing.hpp"
#include "characters/orientation.hpp"
#include "characters/riding.hpp"
#include "characters/root_motion.hpp"
#include "motion/water.hpp"

namespace fixstep {
namespace detail {
namespace {

void pass_controls(World& world) {
    for (auto [entity, character, controls] : world.each<Character, Controls>()) {
        if (character.player >= 0) controls = world.input<Controls>(static_cast<std::uint32_t>(character.player));
    }
}

void find_first_ground(World& world, Entity entity) {
    const auto* tuning = world.find<CharacterTuning>(entity);
    Character& character = *world.find<Character>(entity);
    if (tuning == nullptr || character.mode > MovementMode::walking) return;
    look_for_ground(world, entity, character, *tuning, *world.find<Transform>(entity));
    remember_ride(world, entity, character.ground, {});
}

std::string_view check_capsule(const Rules& /*rules*/, const CharacterTuning& tuning) {
    return tuning.height < 2 * tuning.radius - Fixed::unit() ? "a character's height is at least twice its radius" : "";
}

std::string_view check_scale(const World& world, Entity entity, const Scale& scale) {
    const bool is_refused = world.find<Character>(entity) != nullptr && scale.factor != Scale{}.factor;
    return is_refused ? "a character has no scale: change its radius and its height" : "";
}

std::string_view check_own_collider(const World& world, Entity entity, const Collider& collider) {
    const auto* tuning = world.find<CharacterTuning>(entity);
    if (tuning == nullptr || world.rules().index_of(collider) != no_index) return {};
    const auto is_capsule = [&](bool crouched) {
        const Collider capsule = collider_of(*tuning, crouched);
        return std::memcmp(&capsule, &collider, sizeof collider) == 0;
    };
    return is_capsule(false) || is_capsule(true) ? ""
                                                 : "a character's collider follows its CharacterTuning: change that";
}

std::string_view check_headroom(const World& world, Entity entity, const CharacterTuning& tuning) {
    const auto* old = world.find<CharacterTuning>(entity);
    const auto* character = world.find<Character>(entity);
    if (old == nullptr || character == nullptr || character->mode != MovementMode::walking) return {};
    const Fixed growth = height_of(tuning, character->crouched) - height_of(*old, character->crouched);
    const Transform& at = *world.find<Transform>(entity);
    const bool is_blocked =
        growth > 0 && capsule_of(world, entity, *old, character->crouched, at).move(Basis::of(at.rotation).z * growth);
    return is_blocked ? "there is no room above the character to grow into" : "";
}

void bring_capsule(World& world, Entity entity) {
    const auto* tuning = world.find<CharacterTuning>(entity);
    const auto* character = world.find<Character>(entity);
    if (tuning != nullptr && character != nullptr) world.set(entity, collider_of(*tuning, character->crouched));
}

/// A walker that grows or shrinks keeps its feet on the ground.
void keep_feet(World& world, Entity entity, const CharacterTuning& tuning) {
    const auto* old = world.find<CharacterTuning>(entity);
    const auto* character = world.find<Character>(entity);
    if (old == nullptr || character == nullptr || character->mode != MovementMode::walking) return;
    const Fixed growth = height_of(tuning, character->crouched) - height_of(*old, character->crouched);
    const Transform at = *world.find<Transform>(entity);
    if (growth != 0) world.move_to(entity, {at.to_world({0, 0, half(growth)}), at.rotation});
}

bool push_character(World& world, Entity entity, const Push& push, bool is_force) {
    if (!is_free_character(world, entity) || world.find<Velocity>(entity) == nullptr) return false;
    push_point_mass(world, entity, world.find<CharacterTuning>(entity)->mass, push, is_force);
    return true;
}

}  // namespace

void keep_facing(World& world, Entity entity) {
    auto* character = world.find<Character>(entity);
    if (character != nullptr && character->player >= 0 &&
        world.find_or_default<CharacterTuning>(entity).aim == Aim::absolute)
        character->yaw = wrap_degrees(world.input<Controls>(static_cast<std::uint32_t>(character->player)).yaw.value());
}

Transform eye_of(const World& world, Entity entity) {
    return view(world, entity).value_or(*world.find<Transform>(entity));
}

bool is_free_character(const World& world, Entity entity) {
    return world.is_enabled<Character>(entity) && world.find<CharacterTuning>(entity) != nullptr &&
           !is_overridden(world, entity);
}

// In a crouch, the eye keeps its distance below the top of the head.
Fixed eye_height(const World& world, Entity entity) {
    const auto* state = world.find<Character>(entity);
    const auto* tuning = world.find<CharacterTuning>(entity);
    if (state == nullptr || tuning == nullptr) return 0;
    return tuning->eye_height - half(tuning->height - height_of(*tuning, state->crouched));
}

void add_characters(RulesBuilder& builder) {
    builder.input<Controls>().component<Controls>().component<CharacterTuning>();
    builder.on_load<Character>(equip_character).on_start<Character>(find_first_ground).on_start<Character>(keep_facing);
    builder.on_set<Character>(bring_capsule).brings<Character, Controls, Velocity>().can_set<Scale>(check_scale);
    builder.can_hold<CharacterTuning>(check_capsule).before_set<CharacterTuning>(keep_feet);
    builder.on_set<CharacterTuning>(bring_capsule).can_set<CharacterTuning>(check_headroom);
    builder.can_set<Collider>(check_own_collider);
    add_motion<Character>(builder, {.noun = "a character",
                                    .overrides = false,
                                    .is_upright = true,
                                    .is_see_through = true,
                                    .is_ready = is_free_character,
                                    .push = push_character});
    builder.component<Riding>().component<RootMotion>();
    add_water(builder);
    add_ladders(builder);
    builder.event<Jumped>(1).event<Landed>(1).queue<PushRequest>(1);
    builder.system(Phase::input, "controls", pass_controls);
    add_character_moves(builder);
}

}  // namespace detail

std::optional<Transform> view(const World& world, Entity character) {
    const auto* state = world.find<Character>(character);
    const auto* tuning = world.find<CharacterTuning>(character);
    if (state == nullptr || tuning == nullptr) return std::nullopt;
    return *world.find<Transform>(character) *
           Transform{{0, 0, detail::eye_height(world, character)}, Quat::about({0, 1, 0}, -state->pitch)};
}

void add_view_modifier(RulesBuilder& builder, std::function<void(const World&, Entity, ViewAngles&)> modify) {
    builder.plugin(detail::ViewPlugin{std::move(modify)});
}

std::optional<Hit> move_and_slide(World& world, Entity entity) {
    auto* velocity = world.find<Velocity>(entity);
    const auto* collider = world.find<Collider>(entity);
    const std::optional<Shape> shape = Shape::of(world, entity);
    if (velocity == nullptr || !shape) return std::nullopt;
    const Transform at = *world.find<Transform>(entity);
    const auto* character = world.find<Character>(entity);
    const auto* tuning = world.find<CharacterTuning>(entity);
    Filter filter = Filter::of(*collider, entity);
    filter.skip = is_attached_to;
    detail::Slider slider = character != nullptr && tuning != nullptr
                                ? detail::capsule_of(world, entity, *tuning, character->crouched, at)
                                : detail::Slider{world, *shape, at, filter};
    const std::optional<Hit> first = slider.glide(velocity->linear, world.dt());
    world.move_to(entity, {slider.position(), at.rotation});
    return first;
}

}  // namespace fixstep
