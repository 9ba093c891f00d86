#pragma once

#include <vector>

#include <fixstep/core/reused_vector.hpp>
#include <fixstep/sim/entity_set.hpp>
#include <fixstep/sim/parallel_for.hpp>
#include "motion/gravity.hpp"
#include "physics/batch.hpp"
#include "physics/contact.hpp"
#include "physics/sleep.hpp"
#include "physics/solver_body.hpp"
#include "physics/solver_joint.hpp"

namespace fixstep::detail {

/// One thread's buffers for finding contacts, and the contacts that it has found in this tick.
struct alignas(64) ContactFinder {
    /// The limit for one pair.
    static constexpr std::size_t most_manifolds = 8;

    std::vector<std::uint32_t> neighbours;
    std::vector<std::uint32_t> triangles;
    ReusedVector<Manifold> manifolds;  ///< One for each constraint.
    std::vector<ContactConstraint> constraints;
    bool is_full = false;

    void keep_first(std::size_t count) {
        manifolds.resize(count);
        constraints.resize(count);
        is_full = false;
    }
};

/// The swept AABB of a SolverBody for this tick.
struct Reach {
    Aabb swept;
    Vec3 midway;  ///< With `radius`, a sphere that holds the same.
    Fixed radius;
    Fixed pace;  ///< No point of the body moves farther than this along any axis.
};

/// Bodies that one thread can solve while others solve theirs.
struct Region {
    std::span<const std::uint32_t> members;  ///< Indices into Workspace::bodies.
    std::span<Batch> batches;                ///< The contacts that move no body outside the region.
};

/// With the share s of its contacts' impulses, an island gains the kinetic energy `linear` s + `quadratic` s^2 / 2.
struct EnergyBalance {
    Wide linear;
    Wide quadratic;
    Wide work;             ///< What gravity and forces have done, less what they would add without contacts.
    bool is_open = false;  ///< A joint, a torque, a character or a moving obstacle may have done work too.
    Fixed share;
};

/// An island of jointed bodies, one of which turns very fast.
struct Whirl {
    bool is_checked = false;
    EnergyBalance balance;
    Fixed mass;
    Vec3 velocity;  ///< Of its centre of mass, or zero if anything holds it.
    Wide energy;    ///< Of its motion relative to that.
};

/// The scratch memory of the physics tick. No vector grows beyond what the constructor reserves.
struct Workspace {
    static constexpr std::string_view name = "fixstep.bodies";
    static constexpr std::uint32_t contacts_per_entity = 8;
    /// The number of graph colours. Each may end in a batch that is not full, and so may the contacts that got no
    /// colour.
    static constexpr std::size_t colours = 64;
    static constexpr std::size_t most_regions = 8;

    explicit Workspace(World& world);

    /// Whether two entities, in either order, are among `joined_pairs`.
    [[nodiscard]] bool are_joined(Entity a, Entity b) const {
        const Pair pair{std::min(a, b), std::max(a, b)};
        if (is_static(pair.first)) return false;
        for (std::size_t i = first_joined[pair.first.index];
             i < joined_pairs.size() && joined_pairs[i].first == pair.first; ++i) {
            if (joined_pairs[i].second == pair.second) return true;
        }
        return false;
    }

    int substeps;
    Fixed substep;       ///< Seconds.
    Fixed substep_rate;  ///< Substeps in a second.
    const SolverKernels* kernels;

    ReusedVector<SolverBody> bodies;   ///< Slot 0 stands for the static level.
    ReusedVector<Reach> reaches;       ///< One for each of `bodies`.
    std::uint32_t first_late = 0;      ///< Bodies from this slot on were at rest until something touched them.
    std::vector<std::uint32_t> slots;  ///< By entity index: its index in `bodies`, or 0 for none.
    std::vector<std::uint64_t> bonds;  ///< By entity index: a digest of its joints and the characters on it.
    bool has_bonds = false;
    std::vector<bool> islands_to_wake;  ///< By Sleeper::island.
    bool has_islands_to_wake = false;
    SleepCache sleep_cache;
    std::vector<Pair> joined_pairs;           ///< Joined pairs that don't collide, sorted, the lower entity first.
    std::vector<std::uint32_t> first_joined;  ///< As `first_contacts`, for those.

    std::size_t most_constraints;
    std::vector<ContactFinder> finders;                           ///< One for each worker thread.
    std::vector<std::span<const ContactConstraint>> finds;        ///< By the index of the SolverBody that searched.
    std::vector<std::span<const ContactConstraint>> wider_finds;  ///< The same for the search after a jolt.
    std::vector<ContactConstraint> found;                         ///< All of `finds`, joined in that order.
    ReusedVector<ContactConstraint> constraints;                  ///< Sorted by pair.
    std::vector<std::uint32_t> members;  ///< Indices into `bodies`, in whatever order a stage needs.
    /// By an entity's index: where its Contacts start. If it has none, any number, so compare the entity there.
    std::vector<std::uint32_t> first_contacts;
    std::vector<std::uint32_t> tallies;  ///< By slot: the counters of sort_constraints.
    std::vector<Contact> contacts;       ///< A buffer for contacts that move between the active and resting lists.

    std::vector<Region> regions;
    std::span<Batch> seam;  ///< The batches of the contacts between regions.
    ReusedVector<Batch> batches;
    std::vector<std::array<std::uint32_t, lanes>> seats;  ///< By batch and lane: an index into `constraints`.
    std::size_t most_joints;
    std::size_t most_joint_batches;
    std::vector<SolverJoint> joints;
    std::vector<std::uint64_t> joint_order;  ///< Each joint's group, and below that its index.
    ReusedVector<JointBatch<Lanes>> joint_batches;
    ReusedVector<JointBatch<Fixed>> wide_joints;
    bool has_motors = false;
    std::vector<Twist> velocities;  ///< These three are indexed like `bodies`, and end in spare Twists for idle lanes.
    std::vector<Twist> displacements;
    std::vector<Twist> previous;
    std::vector<Twist> inertias;          ///< Likewise: each inverse inertia, as LaneMath::transformed takes it.
    std::vector<EnergyBalance> balances;  ///< By SolverBody::island.
    std::vector<Whirl> whirls;            ///< Likewise.
};

struct Dynamics;

/// Callbacks through which things that move by their own rules, such as characters, take part in the physics tick. The
/// folder `coupling` implements them. A "pushable" has a mass against bodies, has already made its move, and never
/// turns.
struct BodyCoupling {
    Fixed skin;  ///< The gap that a pushable keeps to everything.
    /// Adds to Workspace::bonds for each body that is stood on.
    void (*note_riders)(Dynamics& tick);
    /// Whether an entity that has moved is a pushable with no body near it, and so can be left out.
    bool (*is_out_of_reach)(const Dynamics& tick, Entity entity);
    /// Fills in a blank SolverBody and returns true, if the entity is a pushable.
    bool (*describe_pushable)(const World& world, Entity entity, SolverBody& body);
    /// Whether an obstacle shoves bodies, or else stops at them.
    bool (*pushes_bodies)(const World& world, Entity entity);
    /// Returns what a pushable stands on, which may be the null entity. Returns nullopt for anything but a pushable.
    std::optional<Entity> (*ground_of)(const World& world, Entity entity);
    /// Adjusts a new contact whose `b` is a pushable.
    void (*adjust_contact)(Dynamics& tick, ContactConstraint& constraint);
    /// Before solving: adds the weight of riders to the bodies under them.
    void (*add_loads)(Dynamics& tick);
    /// Once the bodies have moved: moves the pushables that they have pushed or carried.
    void (*move_others)(Dynamics& tick);
};

/// One physics tick. Its methods are grouped by the file that defines them. step_bodies calls them in order.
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
    /// Returns the index of an entity's SolverBody. If the entity has none yet, makes one and wakes the entity.
    std::uint32_t activate(Entity entity);
    void activate_all_that_move();
    /// Works out where a body may get to in this tick, if these are added to its velocity and its spin.
    void plan_motion(std::uint32_t slot, const Vec3& boost = {}, const Vec3& spin_boost = {}) const;

    // sleep.cpp
    void wake_the_disturbed();
    /// Wakes one body, and marks its island.
    void wake(Entity entity);
    void put_to_sleep(Entity entity, std::uint32_t island);
    /// Each body that a scene or a game has put to sleep becomes an island of its own.
    void adopt_new_sleepers();
    /// Wakes and activates the rest of each marked island. Returns false if no island was marked.
    bool wake_marked();
    /// Returns the last tick's contacts, merged with the resting contacts of the bodies that have woken since.
    std::span<const Contact> release_resting();
    /// Moves the contacts of the bodies that have fallen asleep to the RestingContact list.
    void store_resting_contacts();
    [[nodiscard]] Key digest_of_rest(Entity entity) const;

    // islands.cpp
    void form_islands();
    /// Puts still islands to sleep. Returns false if there were none.
    bool fall_asleep();

    // pairs.cpp
    void find_contacts();
    /// Returns the fraction of `motion` that a body can make before a small sphere at its inscribed centre hits a wall.
    [[nodiscard]] Fixed free_share(const SolverBody& body, const Vec3& motion) const;

    // joints.cpp
    void survey_joints();
    /// Activates whatever is joined to an active body. Returns false if that added nothing.
    bool activate_joined();
    /// Lets the search for contacts foresee the speed that motors are about to give.
    void anticipate_motors();
    void prepare_joints();
    void finish_joints();

    // joint_batches.cpp
    void fill_joint_batches();
    /// Stores what the solver has found for a joint. False if the mean force or torque was too much for it.
    [[nodiscard]] bool holds(const SolverJoint& joint) const;

    // load_bearing.cpp
    void stiffen_load_bearers();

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

    // energy.cpp
    void limit_energy();
    void limit_whirling();
};

}  // namespace fixstep::detail
