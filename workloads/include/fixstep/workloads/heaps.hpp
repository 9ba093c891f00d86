#pragma once

#include <fixstep/workloads/yard.hpp>

/// Bodies of every shape, and dolls, that fall into a bowl and may not sleep, as plain data.
///
/// Their measures, after the last tick: `in_bowl`, `awake`, and the `mean_height` of the origins of those in it.
namespace fixstep::workloads::heaps {

inline constexpr std::int64_t ticks = 240;
inline constexpr Fixed body_mass = 10;
inline constexpr auto names = std::to_array<std::string_view>({"rocks", "drums", "pills", "ragdolls", "rubble"});

/// One convex shape of a body.
struct Part {
    Collider collider;
    std::vector<Vec3> points;  ///< Of a hull.
    Transform at;
};

struct Item {
    std::size_t model;
    Transform at;
};

/// A joint between two items that don't collide. Its anchor and axis are in the frame of the first.
struct Link {
    std::size_t item;
    std::size_t to;
    Vec3 anchor;
    Vec3 axis;
    Fixed cone;  ///< Degrees; 0 for a hinge.
    Fixed least;
    Fixed greatest;
};

struct Heap {
    std::vector<std::vector<Part>> models;  ///< One of several parts is a compound.
    std::vector<Item> items;
    std::vector<Link> links;
};

/// Other shapes, sizes and counts of the same kind of heap.
struct Variant {
    std::uint64_t seed = 1;
    Fixed size = 1;
    Fixed count = 1;
};
inline constexpr Variant varied{2, 0.6_fx, 1.5_fx};

/// Squares of 1 m, 28 m across, with z = 0.04 (x^2 + y^2) + 0.15 sin x cos y.
MeshData bowl();
/// Whether a point is above the bowl, to within the error of its triangles.
bool is_in_bowl(const Vec3& point);
/// `name` is one of `names`.
Heap describe(std::string_view name, const Variant& variant = {});
Workload make(std::string_view name, const Variant& variant = {});

}  // namespace fixstep::workloads::heaps
