#pragma once

#include <vector>

#include "dynamics/batch.hpp"
#include "dynamics/contact.hpp"
#include "dynamics/joint_rows.hpp"
#include "dynamics/rigid.hpp"
#include "gravity/fields.hpp"
#include "world/bits.hpp"
#include "world/crew.hpp"
#include "world/reused.hpp"

namespace fixstep::detail {

/// What one thread needs to find touches, and those that it has found in this tick.
struct alignas(64) Finder {
    /// Of one pair.
    static constexpr std::size_t most_manifolds = 8;

    std::vector<std::uint32_t> neighbours;
    std::vector<std::uint32_t> triangles;
    Reused<Manifold> manifolds;  ///< One for each touch.
    std::vector<Touch> touches;
    bool is_full = false;

    void keep_first(std::size_t count) {
        manifolds.resize(count);
        touches.resize(count);
        is_full = false;
    }
};

/// Where a Rigid may get to in this tick.
struct Reach {
    Extent swept;
    Fixed pace;  ///< No point of it goes farther along any axis.
};

/// Bodies that one thread can solve while others solve theirs.
struct Region {
    std::span<const std::uint32_t> members;  ///< Indices of Rigids.
    std::span<Batch> batches;                ///< Of the contacts that move no other body.
};

/// What spares the tick a close look at those that sleep: see waking.cpp.
struct Vigil {
    explicit Vigil(std::uint32_t capacity) : stamps(capacity), parties(capacity) {}

    std::vector<std::uint64_t> stamps;  ///< By an entity's index, what its Body was when it became known.
    Bits parties;                       ///< All that are in a Resting, and perhaps more.
    FieldZones zones;
    std::uint64_t surroundings = 0;
    std::optional<std::uint64_t> restores;
    bool has_stale = false;  ///< Whether the `a` of any Resting may be awake.
};

/// All that the bodies' tick works in. No vector grows beyond what the constructor reserves.
struct Workspace {
    static constexpr std::string_view name = "bodies";
    static constexpr std::uint32_t contacts_per_entity = 8;
    /// Each colour may end in a batch that is not full, and so may the contacts that got none.
    static constexpr std::size_t colours = 64;
    static constexpr std::size_t most_regions = 8;

    explicit Workspace(const World& world);

    int substeps;
    Fixed substep;  ///< Seconds.
    SolveBatches solve_batches;

    Reused<Rigid> rigids;              ///< The first stands for the level.
    Reused<Reach> reaches;             ///< One for each.
    std::uint32_t first_late = 0;      ///< From this one on, they were at rest until something touched them.
    std::vector<std::uint32_t> slots;  ///< By an entity's index, that of its Rigid; 0 for none.
    std::vector<std::uint64_t> bonds;  ///< By an entity's index, the digest of its joints and its riders.
    bool has_bonds = false;
    std::vector<bool> islands_to_wake;  ///< By Body::island.
    bool has_islands_to_wake = false;
    Vigil vigil;
    std::vector<Pair> unbumped;  ///< Joined pairs that don't collide, sorted, the lower first.

    std::size_t most_touches;
    std::vector<Finder> finders;                ///< One for each member of the crew.
    std::vector<std::span<const Touch>> finds;  ///< By the index of the Rigid that searched.
    std::vector<Touch> found;                   ///< In that order.
    Reused<Touch> touches;                      ///< In order of their pairs.
    std::vector<std::uint32_t> members;         ///< Indices of Rigids, in whatever order a stage needs.
    std::vector<std::uint32_t> tallies;         ///< By the index of a Rigid.
    std::vector<Contact> contacts;              ///< On their way from one list to the other.

    std::vector<Region> regions;
    std::span<Batch> seam;  ///< Of the contacts between regions.
    Reused<Batch> batches;
    std::vector<std::array<std::uint32_t, lanes>> seats;  ///< The touch in each lane of each batch.
    std::size_t most_joints;
    std::vector<JointRows> joints;
    std::vector<Twist> velocities;  ///< These three are by the index of a Rigid, and end in spares for idle lanes.
    std::vector<Twist> displacements;
    std::vector<Twist> previous;
};

/// One tick of all the bodies, one file for each subject. step_bodies has the order of its stages.
struct Dynamics {
    World& world;
    Workspace& work;
    Crew& crew;
    Gravity gravity;
    BodyTables tables;

    // enlist.cpp
    /// The index of an entity's Rigid, which is made, and woken, if it has none yet.
    std::uint32_t enlist(Entity entity);
    void enlist_all_that_move();

    // waking.cpp
    void wake_the_disturbed();
    /// Wakes one body, and marks its island.
    void wake(Body& body);
    /// Enlists the rest of each marked island. False if there were none.
    bool wake_marked();
    /// The last tick's contacts, with those of all that have woken since.
    std::span<const Contact> release_resting();
    /// Takes the contacts of those that have fallen asleep out of the list.
    void lay_to_rest();
    [[nodiscard]] Key digest_of_rest(Entity entity) const;

    // islands.cpp
    void form_islands();
    /// False if none did.
    bool fall_asleep();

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

    // colouring.cpp
    void form_batches();

    // contact_rows.cpp
    void fill_batches();

    // solver.cpp
    void solve();
    void move_bodies();
};

}  // namespace fixstep::detail
