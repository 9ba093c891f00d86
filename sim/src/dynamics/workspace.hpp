#pragma once

#include <vector>

#include "dynamics/batch.hpp"
#include "dynamics/joint_rows.hpp"
#include "dynamics/rigid.hpp"
#include "gravity/fields.hpp"

namespace fixstep::detail {

/// A manifold of the last tick, as far as the next needs it to start from the same impulses. A row of the state.
struct Contact {
    /// Places and normals have this many bits of fraction. Impulses have calm_bits.
    static constexpr int place_bits = 13;

    Entity a;
    Entity b;
    std::uint32_t poses = 0;  ///< Asleep, the digest of where the two are, which is never 0.
    std::array<std::int16_t, 3> normal{};
    std::uint8_t size = 0;
    bool touches = false;
    std::array<std::array<std::int16_t, 3>, 4> places{};  ///< From the smaller body's centre, over its radius.
    std::array<std::int32_t, 4> impulses{};
    std::array<std::int32_t, 3> sliding{};
    std::array<std::int32_t, 3> rolling{};
    std::int32_t twisting = 0;
};
FIXSTEP_RECORD(Contact, "contact_cache", a, b, poses, normal, size, touches, places, impulses, sliding, rolling,
               twisting);

/// A manifold of this tick. `a` is always a body.
struct Touch {
    Entity entity_a;
    Entity entity_b;
    std::uint32_t a;  ///< Indices of Rigids.
    std::uint32_t b;
    bool moves_b;
    Fixed friction;
    Fixed bounciness;
    Manifold manifold;
    const Contact* before = nullptr;
    std::uint32_t batch = 0;
    std::uint32_t lane = 0;
};

/// All that the bodies' tick works in. No vector grows beyond what the constructor reserves.
struct Workspace {
    static constexpr std::string_view name = "bodies";
    static constexpr std::uint32_t contacts_per_entity = 8;
    /// Each colour may end in a batch that is not full, and so may the contacts that got none.
    static constexpr std::size_t colours = 64;

    explicit Workspace(const World& world);

    int substeps;
    Fixed substep;  ///< Seconds.
    SolveBatches solve_batches;

    std::vector<Rigid> rigids;         ///< The first stands for the level.
    std::vector<std::uint32_t> slots;  ///< By an entity's index, that of its Rigid; 0 for none.
    std::vector<std::uint64_t> bonds;  ///< By an entity's index, the digest of its joints and its riders.
    bool has_bonds = false;
    std::vector<bool> islands_to_wake;  ///< By Body::island.
    bool has_islands_to_wake = false;
    std::vector<std::pair<Entity, Entity>> unbumped;  ///< Joined pairs that don't collide, sorted, the lower first.

    std::vector<const Placed*> neighbours;
    std::vector<std::uint32_t> triangles;
    std::size_t most_touches;
    std::vector<Touch> touches;
    std::vector<std::uint32_t> order;  ///< Of the touches, by their pairs.
    std::vector<Contact> contacts;     ///< The next state's.

    std::vector<Batch> batches;
    std::size_t most_joints;
    std::vector<JointRows> joints;
    std::vector<Twist> velocities;  ///< These three are by the index of a Rigid.
    std::vector<Twist> displacements;
    std::vector<Twist> previous;
};

/// One tick of all the bodies. Its stages are in the order of their declarations, one file for each subject.
struct Dynamics {
    World& world;
    Workspace& work;
    Gravity gravity;

    // enlist.cpp
    /// The index of an entity's Rigid, which is made, and woken, if it has none yet.
    std::uint32_t enlist(Entity entity, bool is_late);
    void enlist_all_that_move();

    // sleep.cpp
    void wake_the_disturbed();
    void mark_for_waking(const Body& body);
    /// Enlists the rest of each marked island. False if there were none.
    bool wake_marked();
    void form_islands();
    void fall_asleep();
    [[nodiscard]] std::uint32_t digest_of_poses(Entity a, Entity b) const;
    [[nodiscard]] Key digest_of_rest(Entity entity) const;

    // pairs.cpp
    void find_touches();
    /// The share of a motion that a body can make before its heart is in an obstacle.
    [[nodiscard]] Fixed free_share(const Rigid& body, const Vec3& motion) const;

    // characters.cpp
    void lean_on(Touch& touch);
    void weigh_on_ground();
    void push_characters();

    // joints.cpp
    void survey_joints();
    /// Enlists whatever is joined to something that moves. False if there was nothing new.
    bool enlist_joined();
    void prepare_joints();
    void finish_joints();

    // contacts.cpp
    void recall_contacts();
    void remember_contacts();

    // contact_rows.cpp
    void fill_batches();

    // solver.cpp
    void solve();
    void move_bodies();
};

}  // namespace fixstep::detail
