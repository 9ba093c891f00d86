// Starting and stopping what an entity plays.
#include <fixstep/sim/character.hpp>

#include "animation/animation.hpp"
#include "animation/limbs.hpp"
#include "characters/riding.hpp"

namespace fixstep {
namespace detail {
namespace {

std::uint16_t fade_ticks(const Puppet& puppet, Fixed seconds) {
    return static_cast<std::uint16_t>(round(clamp(seconds, 0, 60) * puppet.tick_rate));
}

std::uint8_t state_named(const Puppet& puppet, Label name) {
    for (std::uint8_t i = 0; name && puppet.states != nullptr && i < puppet.states->states.size(); ++i) {
        if (puppet.states->states[i].name == name) return i;
    }
    return Playback::no_state;
}

/// A state that moves a character can't go by the velocity that it causes, so it goes by what the controls ask for.
Vec3 velocity_for(const World& world, Entity entity, const AnimationState& state) {
    if (const auto* build = state.root_motion ? world.find<CharacterTuning>(entity) : nullptr) {
        const auto& controls = world.find_or_default<Controls>(entity);
        const Fixed speed = world.find_or_default<Character>(entity).crouched ? build->crouch_speed : build->walk_speed;
        const Vec3 stick = clamp_length({controls.forward.value(), -controls.right.value(), 0}, 1);
        return rotate(world.find<Transform>(entity)->rotation,
                      stick * (speed * world.find_or_default<Modifiers>(entity).speed));
    }
    const auto* riding = world.find<Riding>(entity);
    return world.find_or_default<Velocity>(entity).linear - (riding != nullptr ? riding->velocity : Vec3{});
}

void start_animation(World& world, Entity entity) {
    Animation& animation = *world.find<Animation>(entity);
    const std::optional<Puppet> puppet = Puppet::of(world, entity);
    if (puppet && animation.playing.empty())
        animation = first_animation(*puppet, world.find_or_default<AnimationTuning>(entity), animation);
}

}  // namespace

Playback playback_of(const Puppet& puppet, const AnimationTuning& tuning, std::uint8_t state, std::uint32_t layer) {
    Playback playback{
        .state = state, .layer = static_cast<std::uint8_t>(layer), .fade = fade_ticks(puppet, usual_fade)};
    if (const AnimationState* own = puppet.state_of(playback)) {
        playback.clip = own->clip;
        playback.layer = own->layer;
        playback.loop = own->loop && !own->on;
        playback.root_motion = own->root_motion;
        playback.speed = own->speed;
        playback.fade = fade_ticks(puppet, own->fade);
    } else if (layer == 0) {
        playback.clip = tuning.clip;
        playback.loop = tuning.loop;
        playback.root_motion = tuning.root_motion;
    }
    return playback;
}

void begin(Animation& animation, Playback playback) {
    auto& all = animation.playing;
    if (all.size() == type_of<decltype(Animation::playing)>.count) {
        // There are more playbacks than layers, so one of them is fading out.
        std::size_t oldest = 0;
        while (oldest + 2 < all.size() && all[oldest].layer != all[oldest + 1].layer) ++oldest;
        all.erase(oldest);
        all[oldest].age = all[oldest].fade;
    }
    all.push_back(playback);
    for (std::size_t i = all.size() - 1; i > 0 && all[i - 1].layer > all[i].layer; --i) std::swap(all[i - 1], all[i]);
}

const Playback* latest_of(const Animation& animation, std::uint32_t layer) {
    for (std::size_t i = animation.playing.size(); i-- > 0;) {
        if (animation.playing[i].layer == layer) return &animation.playing[i];
    }
    return nullptr;
}

bool has_ended(const Puppet& puppet, const Playback& playback) {
    return !playback.loop && playback.has_begun && playback.time >= Blend{puppet, playback}.length();
}

Animation first_animation(const Puppet& puppet, const AnimationTuning& tuning, Animation given) {
    given.playing.clear();
    for (std::uint32_t layer = 0; layer < animation_layers; ++layer) {
        std::uint8_t chosen = Playback::no_state;
        for (std::size_t i = puppet.states != nullptr ? puppet.states->states.size() : 0; i-- > 0;) {
            const AnimationState& state = puppet.states->states[i];
            const bool holds = state.when == Situation::always || state.when == Situation::walking;
            if (state.layer == layer && holds && !state.on && state.min_speed == 0)
                chosen = static_cast<std::uint8_t>(i);
        }
        Playback playback = playback_of(puppet, tuning, chosen, layer);
        playback.fade = 0;
        if (const AnimationState* state = puppet.state_of(playback);
            state != nullptr && state->by == BlendBy::parameters)
            std::tie(playback.x, playback.y) = std::pair{given.x, given.y};
        if (playback.clip || chosen != Playback::no_state) given.playing.push_back(playback);
    }
    return given;
}

Fixed level_speed_of(const World& world, Entity entity, const AnimationState& state) {
    const Vec3 velocity = velocity_for(world, entity, state);
    const Quat& rotation = world.find<Transform>(entity)->rotation;
    return length(rotation.x == 0 && rotation.y == 0 ? Vec3{velocity.x, velocity.y, 0}
                                                     : reject(velocity, Basis::of(rotation).z));
}

void steer_blend(const World& world, Entity entity, const Puppet& puppet, Playback& playback) {
    const AnimationState* state = puppet.state_of(playback);
    if (state == nullptr || state->blend.empty()) return;
    Vec3 point;
    if (state->by == BlendBy::parameters) {
        point = {world.find<Animation>(entity)->x, world.find<Animation>(entity)->y, 0};
    } else if (state->by == BlendBy::pitch) {
        point.x = world.find_or_default<Character>(entity).pitch;
    } else if (state->by == BlendBy::speed) {
        point.x = level_speed_of(world, entity, *state);
    } else {
        const Vec3 own =
            Basis::of(world.find<Transform>(entity)->rotation).to_local(velocity_for(world, entity, *state));
        point = {own.x, -own.y, 0};
    }
    playback.x = point.x;
    playback.y = point.y;
}

void add_animation(RulesBuilder& builder) {
    builder.component<Skeleton>().component<Animation>().component<AnimationTuning>().component<AnimationStates>();
    builder.component<AnimationLayers>().component<AnimationMarkers>().component<Limb>().component<Limbs>();
    builder.on_start<Animation>(start_animation).needs<Animation, Skeleton>("an animation needs a Skeleton");
    builder.event<MarkerPassed>().event<ClipEnded>().queue<Swipe>();
    add_animation_checks(builder);
    add_joint_sockets(builder);
    builder.system(Phase::movers, "fixstep.animation", advance_animations);
}

}  // namespace detail

bool play(World& world, Entity entity, Label name, const PlayOptions& options) {
    auto* animation = world.find<Animation>(entity);
    const std::optional<detail::Puppet> puppet = detail::Puppet::of(world, entity);
    if (animation == nullptr || !puppet || options.layer >= animation_layers || options.speed < 0) return false;
    const std::uint8_t state = detail::state_named(*puppet, name);
    Playback playback = detail::playback_of(*puppet, {}, state, options.layer);
    if (state == Playback::no_state) {
        if (puppet->rig->clip(name) == nullptr) return false;
        playback.clip = name;
        playback.loop = options.loop;
        playback.root_motion = options.root_motion;
    }
    if (options.fade) playback.fade = detail::fade_ticks(*puppet, *options.fade);
    playback.speed = min(playback.speed * clamp(options.speed, 0, 100), 100);
    playback.is_direct = true;
    playback.hold = options.hold;
    detail::steer_blend(world, entity, *puppet, playback);
    playback.time = min(clamp(options.from, 0, limits::clip_seconds) * puppet->tick_rate,
                        detail::Blend{*puppet, playback}.length());
    detail::begin(*animation, playback);
    return true;
}

bool stop_playing(World& world, Entity entity, std::uint32_t layer) {
    auto* animation = world.find<Animation>(entity);
    auto* latest = animation != nullptr ? detail::latest_of(*animation, layer) : nullptr;
    if (latest == nullptr || !latest->is_direct) return false;
    latest->is_direct = latest->hold = false;
    return true;
}

std::optional<Fixed> time_in(const World& world, Entity entity, Label name) {
    const auto* animation = world.find<Animation>(entity);
    const std::optional<detail::Puppet> puppet = detail::Puppet::of(world, entity);
    for (std::uint32_t layer = 0; name && animation != nullptr && puppet && layer < animation_layers; ++layer) {
        const Playback* latest = detail::latest_of(*animation, layer);
        const AnimationState* state = latest != nullptr ? puppet->state_of(*latest) : nullptr;
        if (latest != nullptr && (latest->clip == name || (state != nullptr && state->name == name)))
            return latest->time / puppet->tick_rate;
    }
    return std::nullopt;
}

}  // namespace fixstep
