#pragma once

#include <fixstep/sim/world.hpp>

#include "geometry/manifold.hpp"

namespace fixstep::detail {

/// The positions of a manifold's points on the smaller body, used to match points from tick to tick.
using Places = std::array<std::array<std::int16_t, 3>, Manifold::most_points>;

/// What warm starting needs of a manifold from the last tick. The state holds these sorted by entity pair.
struct Contact {
    /// Fraction bits of the stored normal and points. Stored impulses use `calm_bits`.
    static constexpr int normal_bits = 14;
    static constexpr int place_bits = 12;
    static constexpr int gap_bits = 22;  ///< Fraction bits of `gaps` and `wear`.

    Entity a;
    Entity b;
    std::array<std::int16_t, 3> normal{};
    std::uint8_t size = 0;
    bool touches = false;
    Places places{};  ///< From the centre of mass, in units of MassProperties::lever.
    std::array<std::int32_t, 4> impulses{};
    std::array<std::int32_t, 3> sliding{};
    std::array<std::int32_t, 3> rolling{};
    std::int32_t twisting = 0;
    SimplexCache simplex{};
    std::array<std::int16_t, 4> gaps{};  ///< These three are for manifold_reuse.hpp.
    std::uint32_t stamp = 0;
    std::uint16_t wear = UINT16_MAX;  ///< How far the pair has moved since its manifolds were found.
    Padding<2> padding{};
};
FIXSTEP_RECORD(Contact, "contact_cache", a, b, normal, size, touches, places, impulses, sliding, rolling, twisting,
               simplex, gaps, stamp, wear, padding);

/// A contact whose body `a` is asleep. Resting contacts have a list of their own, which most ticks need not read.
struct RestingContact {
    Contact contact;
    std::uint32_t poses = 0;  ///< A digest of both entities' poses.
};
FIXSTEP_RECORD(RestingContact, "resting_contact", contact, poses);

/// A manifold of this tick, with what the solver needs. `a` is always a dynamic body. It fills one cache line.
struct ContactConstraint {
    Entity entity_a;
    Entity entity_b;
    const Solid* solid_b = nullptr;
    Manifold* manifold = nullptr;
    const Contact* before = nullptr;
    std::uint32_t a = 0;  ///< `a` and `b` are indices into Workspace::bodies.
    std::uint32_t b = 0;
    std::uint32_t batch = 0;
    std::uint8_t lane = 0;
    std::uint8_t size = 0;  ///< The number of points in the manifold.
    std::uint8_t rank = 0;  ///< Its index among the manifolds of its pair.
    bool moves_b = false;
    bool is_deep = false;    ///< `a` penetrates deeply into an obstacle.
    bool is_ridden = false;  ///< `b` is a character standing on `a`. The contact wakes `a`, but is not solved.
    bool touched = false;    ///< The pair touched in the last tick.
    bool is_pressed = false;
    bool is_near = false;
    bool may_have_struck = false;
};

using Pair = std::pair<Entity, Entity>;

inline Pair pair_of(const Contact& contact) { return {contact.a, contact.b}; }
inline Pair pair_of(const RestingContact& resting) { return pair_of(resting.contact); }
inline Pair pair_of(const ContactConstraint& constraint) { return {constraint.entity_a, constraint.entity_b}; }

}  // namespace fixstep::detail
