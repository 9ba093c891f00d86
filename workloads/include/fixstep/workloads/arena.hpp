#pragma once

#include <fixstep/workloads/yard.hpp>

/// The crowd in the yard, with barrels, projectiles, rays and blasts, as plain data. A tick is, in order: the blast,
/// the characters, the projectiles, the barrels, the rays.
///
/// Its measures: `mean_speed` and `share_in_air` of the characters, `ray_hits`, the projectiles' `bounces`, and
/// `awake_barrels`, the mean over the ends of all ticks.
namespace fixstep::workloads::arena {

/// The first three are for each plot. The defaults are also the most characters and barrels that one has places for.
struct Counts {
    std::uint32_t characters = crowd::characters;  ///< They start, run and jump as the first of the crowd do.
    std::uint32_t barrels = 128;                   ///< At least one.
    std::uint32_t projectiles = 64;
    std::int64_t ticks = 600;

    // The peers take none of these.
    Plots plots;
    std::uint32_t statics = 0;   ///< More boxes, on a 6 m grid all round the yard.
    std::uint32_t sleepers = 0;  ///< More barrels, on a floor that no blast reaches, where they soon fall asleep.
};

/// Ten arenas in one yard of 500 x 200 m, each with its own blasts.
inline constexpr Counts big{.plots{5, 2}};

inline constexpr Counts duel{.characters = 2, .barrels = 8, .projectiles = 2, .ticks = 6000};

/// A quarter of the arena. Each of its ticks is a restore, and then `rollback_depth` ticks that are saved and hashed.
inline constexpr Counts rollback{.characters = 16, .barrels = 32, .projectiles = 16};
inline constexpr std::int64_t rollback_depth = 8;

/// A barrel is a cylinder, which may sleep.
inline constexpr Fixed barrel_radius = 0.3_fx;
inline constexpr Fixed barrel_height = 0.9_fx;
inline constexpr Fixed barrel_mass = 30;

/// The centre of a barrel that stands upright and awake just above the ground, where two lanes cross.
Vec3 barrel_start(std::uint32_t barrel);

/// The first of the swarm, shared out among the plots, which fly and are launched again as they do there. They bounce
/// off all but each other, and push nothing.
std::vector<swarm::Launch> launches(const Counts& counts);

/// From a character's centre to where its rays start.
inline constexpr Vec3 eye{0, 0, 0.64_fx};

/// True every 6 ticks.
constexpr bool casts_ray(std::uint32_t character, std::int64_t tick) { return (tick + character) % 6 == 5; }
/// 50 m, level, the way that the character runs. It passes through that character and through projectiles.
Vec3 ray_motion(std::uint32_t character, std::int64_t tick);

/// A blast wakes each barrel whose centre is within its radius, whatever is between them, and sends it straight away
/// without spin. The change of velocity falls linearly from `blast_speed` at the blast to nothing at the radius.
inline constexpr Fixed blast_radius = 7.5_fx;
inline constexpr Fixed blast_speed = 7;
/// From the present centre of the chosen barrel to the blast.
inline constexpr Vec3 blast_offset{1, 0, -0.3_fx};

/// The barrel beside which there is a blast, every 30 ticks.
std::optional<std::uint32_t> blasted_barrel(const Counts& counts, std::int64_t tick);

Workload make(std::string name, const Counts& counts);
Workload make_rollback();

}  // namespace fixstep::workloads::arena
