#include "movement/characters.hpp"

#include <fixstep/sim/attachments.hpp>

#include "collision/volumes.hpp"
#include "movement/capsule.hpp"
#include "movement/character_tick.hpp"
#include "movement/orientation.hpp"
#include "movement/riding.hpp"
#include "world/plugins.hpp"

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

void check_water(Loading& loading) {
    if (!check_volume(loading)) loading.refuse("water", "water needs a collider with trigger = true");
}

}  // namespace

Transform eye_of(const World& world, Entity entity) {
    return view(world, entity).value_or(*world.find<Transform>(entity));
}

bool is_free_character(const World& world, Entity entity) {
    return world.is_enabled<Character>(entity) && world.find<CharacterTuning>(entity) != nullptr &&
           !world.is_enabled<Attachment>(entity);
}

// The eye stays as far below the top of the head.
Fixed eye_height(const World& world, Entity entity) {
    const auto* state = world.find<Character>(entity);
    const auto* tuning = world.find<CharacterTuning>(entity);
    if (state == nullptr || tuning == nullptr) return 0;
    return tuning->eye_height - half(tuning->height - height_of(*tuning, state->crouched));
}

void add_characters(RulesBuilder& builder) {
    builder.input<Controls>().component<Controls>().component<Character>().component<CharacterTuning>();
    builder.on_load<Character>(equip_character).on_start<Character>(find_first_ground);
    builder.component<Riding>().component<Water>().on_load<Water>(check_water);
    builder.event<Jumped>(1).event<Landed>(1).queue<Lunge>(1);
    builder.system(Phase::input, "controls", pass_controls);
    add_turns(builder);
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
    detail::add_plugin(builder, detail::ViewPlugin{std::move(modify)});
}

std::optional<Hit> move_and_slide(World& world, Entity entity) {
    auto* velocity = world.find<Velocity>(entity);
    const auto* collider = world.find<Collider>(entity);
    const std::optional<Shape> shape = collider != nullptr ? Shape::of(world.rules(), *collider) : std::nullopt;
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
