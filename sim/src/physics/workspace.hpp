#pragma once

#include <vector>

#include <fixstep/core/reused_vector.hpp>
#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/parallel_for.hpp>
#include "motion/gravity.hpp"
#include "physics/batch.hpp"
#include "physics/contact.hpp"
#include "physics/joint_rows.hpp"
#include "physics/sleep.hpp"
#include "physics/solver_body.hpp"

namespace fixstep::detail {

/// What one thread needs to find touches, and those that it has found in this tick.
struct alignas(64) ContactFinder {
    /// Of one pair.
    static constexpr std::size_t most_manifolds = 8;

    std::vector<std::uint32_t> neighbours;
    std::vector<std::uint32_t> triangles;
    ReusedVector<Manifold> manifolds;  ///< One for each touch.
    std::vector<ContactConstraint> constraints;
    bool is_full = false;

    void keep_first(std::size_t count) {
        manifolds.resize(count);
        constraints.resize(count);
        is_full = false;
    }
};

/// Where a SolverBody may get to in this tick.
struct Reach {
    Aabb swept;
    Fixed pace;  ///< No point of it goes farther along any axis.
};

/// Bodies that one thread can solve while others solve theirs.
struct Region {
    std::span<const std::uint32_t> members;  ///< Indices of SolverBodys.
    std::span<Batch> batches;                ///< Of the contacts that move no other body.
};

/// All that the bodies' tick works in. No vector grows beyond what the constructor reserves.
struct Workspace {
    static constexpr std::string_view name = "fixstep.bodies";
    static constexpr std::uint32_t contacts_per_entity = 8;
    /// Each colour may end in a batch that is not full, and so may the contacts that got none.
    static constexpr std::size_t colours = 64;
    static constexpr std::size_t most_regions = 8;

    explicit Workspace(World& world);

    int substeps;
    Fixed substep;  ///< Seconds.
    SolveBatches solve_batches;

    ReusedVector<SolverBody> bodies;   ///< The first stands for the level.
    ReusedVector<Reach> reaches;       ///< One for each.
    std::uint32_t first_late = 0;      ///< From this one on, they were at rest until something touched them.
    std::vector<std::uint32_t> slots;  ///< By an entity's index, that of its SolverBody; 0 for none.
    std::vector<std::uint64_t> bonds;  ///< By an entity's index, the digest of its joints and its riders.
    bool has_bonds = false;
    std::vector<bool> islands_to_wake;  ///< By Sleeper::island.
    bool has_islands_to_wake = false;
    SleepCache sleep_cache;
    std::vector<Pair> joined_pairs;  ///< Joined pairs that don't collide, sorted, the lower first.

    std::size_t most_constraints;
    std::vector<ContactFinder> finders;                     ///< One for each member of the crew.
    std::vector<std::span<const ContactConstraint>> finds;  ///< By the index of the SolverBody that searched.
    std::vector<ContactConstraint> found;                   ///< In that order.
    ReusedVector<ContactConstraint> constraints;            ///< In order of their pairs.
    std::vector<std::uint32_t> members;  ///< Indices of SolverBodys, in whatever order a stage needs.
    std::vector<std::uint32_t> tallies;  ///< By the index of a SolverBody.
    std::vector<Contact> contacts;       ///< On their way from one list to the other.

    std::vector<Region> regions;
    std::span<Batch> seam;  ///< Of the contacts between regions.
    ReusedVector<Batch> batches;
    std::vector<std::array<std::uint32_t, lanes>> seats;  ///< The touch in each lane of each batch.
    std::size_t most_joints;
    std::vector<JointRows> joints;
    std::vector<Twist> velocities;  ///< These three are by the index of a SolverBody, and end in spares for idle lanes.
    std::vector<Twist> displacements;
    std::vector<Twist> previous;
};

struct Dynamics;

/// How things that move by rules of their own, such as characters, take part in the bodies' tick. The folder `coupling`
/// has the functions. A "pushable" has a mass against bodies, has already made its move, and never turns.
struct BodyCoupling {
    Fixed skin;  ///< The gap that a pushable keeps to everything.
    /// Adds to Workspace::bonds for each body that is stood on.
    void (*note_riders)(Dynamics& tick);
    /// Whether an entity that has moved is a pushable with no body near it, and so can be left out.
    bool (*is_out_of_reach)(const Dynamics& tick, Entity entity);
    /// Fills in a blank SolverBody, if the entity is a pushable.
    bool (*describe_pushable)(const World& world, Entity entity, SolverBody& body);
    /// Whether an obstacle shoves bodies, or else stops at them.
    bool (*pushes_bodies)(const World& world, Entity entity);
    /// What a pushable stands on, which may be no entity. None for what is no pushable.
    std::optional<Entity> (*ground_of)(const World& world, Entity entity);
    /// Adjusts a new contact whose `b` is a pushable.
    void (*adjust_contact)(Dynamics& tick, ContactConstraint& constraint);
    /// Before solving: the weight of riders.
    void (*add_loads)(Dynamics& tick);
    /// Once the bodies have moved: moves the pushables that they have pushed or carried.
    void (*move_others)(Dynamics& tick);
};

/// One tick of all the bodies, one file for each subject. step_bodies has the order of its stages.
struct Dynamics {
    World& world;
    Workspace& work;
    const BodyCoupling& coupling;
    ParallelFor& parallel;
    Gravity gravity;
    BodyColumns tables;
    Column<const Sleeper> sleepers;
    Column<Velocity> velocities;  ///< These two are for writing.
    Column<Spin> spins;

    // activation.cpp
    /// The index of an entity's SolverBody, which is made, and woken, if it has none yet.
    std::uint32_t activate(Entity entity);
    void activate_all_that_move();

    // sleep.cpp
    void wake_the_disturbed();
    /// Wakes one body, and marks its island.
    void wake(Entity entity);
    void put_to_sleep(Entity entity, std::uint32_t island);
    /// Each body that a scene or a game has put to sleep becomes an island of its own.
    void adopt_new_sleepers();
    /// Enlists the rest of each marked island. False if there were none.
    bool wake_marked();
    /// The last tick's contacts, with those of all that have woken since.
    std::span<const Contact> release_resting();
    /// Takes the contacts of those that have fallen asleep out of the list.
    void store_resting_contacts();
    [[nodiscard]] Key digest_of_rest(Entity entity) const;

    // islands.cpp
    void form_islands();
    /// False if none did.
    bool fall_asleep();

    // pairs.cpp
    void find_contacts();
    /// The share of a motion that a body can make before its heart is in an obstacle.
    [[nodiscard]] Fixed free_share(const SolverBody& body, const Vec3& motion) const;

    // joints.cpp
    void survey_joints();
    /// Enlists whatever is joined to something that moves. False if there was nothing new.
    bool activate_joined();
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
