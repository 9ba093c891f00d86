#pragma once

#include <cstdint>

#include <fixstep/core/fixed.hpp>

/// The ranges within which the simulation is exact and robust. Loading refuses what lies outside them.
namespace fixstep::limits {

inline constexpr Fixed position = 100'000;  ///< Metres from the origin, along each axis.
inline constexpr Fixed speed = 2'000;       ///< Metres a second.
inline constexpr Fixed least_size = 0.01_fx;
inline constexpr Fixed greatest_size = 10'000;
inline constexpr Fixed greatest_body = 100;  ///< Metres across, along each of its own axes.
inline constexpr Fixed least_mass = 0.01_fx;
inline constexpr Fixed greatest_mass = 1'000'000;
inline constexpr Fixed spin = 36'000;  ///< Degrees a second.

inline constexpr std::uint32_t tick_rate = 1'000;
inline constexpr std::uint32_t substeps = 16;
inline constexpr std::uint32_t players = 256;
inline constexpr std::uint32_t threads = 64;  ///< The most that one world uses.
inline constexpr std::uint32_t channels = 32;
inline constexpr std::uint32_t labels = 4096;
inline constexpr std::uint32_t hull_vertices = 64;  ///< A hull keeps those of its points that stick out most.
inline constexpr std::uint32_t hierarchy = 32;      ///< Parents above an entity.
inline constexpr std::uint32_t children = 256;      ///< Below a prefab, or below an entity that is not static.
inline constexpr std::uint32_t skeletons = 256;
inline constexpr std::uint32_t joints = 256;        ///< That the rules keep of one skeleton.
inline constexpr std::uint32_t keys = 1U << 22;     ///< In the clips of one skeleton.
inline constexpr std::uint32_t motions = 1U << 19;  ///< Kept clips times kept joints, over a scene's skeletons.
inline constexpr Fixed clip_seconds = 10'000;
inline constexpr Fixed bone = 1000;                 ///< Metres from a joint to its parent.
inline constexpr std::uint32_t resized_hulls = 64;  ///< Hulls and compounds at a scale that the scene lacks.
/// Of one tuning component: the bytes for the values that entities have to themselves. At least 256 values fit.
inline constexpr std::uint32_t own_tuning_bytes = 4U << 20;
inline constexpr std::uint32_t capacity = 1U << 20;  ///< Entities that are not static.
inline constexpr std::uint32_t entities = 1U << 20;  ///< In a scene, static or not.
inline constexpr std::uint32_t height_samples =
    8193;                                          ///< Along each side of a heightfield. A scene has room for one such.
inline constexpr std::uint32_t drawn_cells = 512;  ///< Along each side. A finer heightfield is drawn with fewer.
inline constexpr std::uint32_t triangles = 1U << 22;  ///< In a scene, counting a mesh once for each of its scales.

}  // namespace fixstep::limits
