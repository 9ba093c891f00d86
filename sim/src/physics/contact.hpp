#pragma once

#include <fixstep/sim/world.hpp>

#include "geometry/manifold.hpp"

namespace fixstep::detail {

/// Where a manifold's points are on the smaller body, by which they are known from tick to tick.
using Places = std::array<std::array<std::int16_t, 3>, Manifold::most_points>;

/// A manifold of the last tick, as far as the next needs it to start from the same impulses. The state has them in
/// order of their pairs.
struct Contact {
    /// Of fraction. Impulses have calm_bits.
    static constexpr int normal_bits = 13;
    static constexpr int place_bits = 11;

    Entity a;
    Entity b;
    std::array<std::int16_t, 3> normal{};
    std::uint8_t size = 0;
    bool touches = false;
    Places places{};  ///< From the centre, in levers.
    std::array<std::int32_t, 4> impulses{};
    std::array<std::int32_t, 3> sliding{};
    std::array<std::int32_t, 3> rolling{};
    std::int32_t twisting = 0;
};
FIXSTEP_RECORD(Contact, "contact_cache", a, b, normal, size, touches, places, impulses, sliding, rolling, twisting);

/// A contact whose `a` is asleep. These have a list of their own, which most ticks need not read.
struct RestingContact {
    Contact contact;
    std::uint32_t poses = 0;  ///< The digest of where the two are.
};
FIXSTEP_RECORD(RestingContact, "resting_contact", contact, poses);

/// A manifold of this tick. `a` is always a body. It fills one line of the cache.
struct ContactConstraint {
    Entity entity_a;
    Entity entity_b;
    const Solid* solid_b = nullptr;
    Manifold* manifold = nullptr;
    const Contact* before = nullptr;
    std::uint32_t a = 0;  ///< Indices of SolverBodys.
    std::uint32_t b = 0;
    std::uint32_t batch = 0;
    std::uint8_t lane = 0;
    std::uint8_t size = 0;  ///< Of the manifold.
    std::uint8_t rank = 0;  ///< Among those of its pair.
    bool moves_b = false;
    bool is_deep = false;    ///< `a` is well into an obstacle.
    bool is_ridden = false;  ///< `b` is a character that stands on `a`. That wakes it, but is not solved.
    bool touched = false;    ///< Its pair did, in the last tick.
    bool is_pressed = false;
    bool is_near = false;
    bool may_have_struck = false;
};

using Pair = std::pair<Entity, Entity>;

inline Pair pair_of(const Contact& contact) { return {contact.a, contact.b}; }
inline Pair pair_of(const RestingContact& resting) { return pair_of(resting.contact); }
inline Pair pair_of(const ContactConstraint& constraint) { return {constraint.entity_a, constraint.entity_b}; }

}  // namespace fixstep::detail
