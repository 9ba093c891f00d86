#pragma once

#include <span>

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

struct SensesTuning {
    Fixed sight = 50;
    Fixed fov = 180;     ///< The full angle of its cone, in degrees.
    Fixed hearing = 28;  ///< For a loudness of 1, in the open. Through anything that blocks sight it is half.
    Ticks interval{};    ///< Between looks; 0 for every tick.
    /// It sees colliders that are not static, on the channels that it doesn't ignore.
    Responses sees = Responses::all(Response::ignore).with(channels::character, Response::block);
};
FIXSTEP_TUNING(SensesTuning, "senses.tuning", (sight, between(0, half(limits::greatest_size))), (fov, between(0, 360)),
               (hearing, between(0, limits::greatest_size)), (interval, between(0, 1'000'000)), sees);

/// Sight and hearing, from a character's eye or else from the entity's origin, along +X. The dead have neither.
struct Senses {
    Entity heard{};  ///< Who made the last noise that it heard; of several in a tick, the nearest.
    Vec3 heard_at{};
    Int64 heard_tick{-1};
};
FIXSTEP_COMPONENT(Senses, "senses", (heard, internal), (heard_at, internal), (heard_tick, internal));

/// A row of `world.list<Sighting>()`: a pair between its Seen and its LostSight. The list is sorted.
struct Sighting {
    Entity entity{};
    Entity other{};

    friend constexpr auto operator<=>(const Sighting&, const Sighting&) = default;
};
FIXSTEP_RECORD(Sighting, "sighting", entity, other);

/// Returns the Sighting rows of one observer.
std::span<const Sighting> sightings(const World& world, Entity entity);

struct Seen {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(Seen, "seen", entity, other);

struct LostSight {
    Entity entity{};
    Entity other{};
};
FIXSTEP_RECORD(LostSight, "lost_sight", entity, other);

struct Heard {
    Entity entity{};
    Entity other{};
    Vec3 position{};
    Fixed loudness{};
};
FIXSTEP_RECORD(Heard, "heard", entity, other, position, loudness);

/// The last noise that its entity made; of several in a tick, the loudest. make_noise adds this component.
struct NoiseEmitter {
    Fixed footsteps{};  ///< The loudness that a character has twice a second while it walks upright.
    Fixed loudness{};
    Int64 tick{-1};
};
FIXSTEP_COMPONENT(NoiseEmitter, "noise", (footsteps, between(0, 1000)), (loudness, internal), (tick, internal));

/// An event for the game to play. Emitting one makes no noise that Senses hear: make_noise does both.
struct Sound {
    Entity entity{};
    Label name{};
    Padding<4> padding{};
    Vec3 position{};
    Fixed loudness = 1;
};
FIXSTEP_RECORD(Sound, "sound", entity, name, padding, position, loudness);

/// An event for the game to draw.
struct Effect {
    Entity entity{};
    Label name{};
    Padding<4> padding{};
    Vec3 position{};
    Vec3 direction{};
};
FIXSTEP_RECORD(Effect, "effect", entity, name, padding, position, direction);

/// Makes a noise that all but its own entity can hear in the next senses phase. A named sound is also emitted as an
/// event.
void make_noise(World& world, const Sound& sound);

}  // namespace fixstep
