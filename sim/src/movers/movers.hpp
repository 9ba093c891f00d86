#pragma once

#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/trajectory.hpp>

namespace fixstep::detail {

/// A move that an entity has yet to make from where it is: either straight, or a turn on the spot.
struct Course {
    Transform from;
    Vec3 motion{};
    Vec3 axis{};  ///< Of length 1.
    Fixed degrees{};

    /// The rotation, about the world's axes, of a share of the turn.
    [[nodiscard]] Quat turn(Fixed share) const { return Quat::about(axis, degrees * share); }
};

/// The ends of a door's or a lift's journey. It may enter the wall or the floor that houses it at either.
struct Track {
    Vec3 origin;
    Vec3 target;
    Vec3 up;
};

/// What a mover passes, and what it shoves.
struct Passage {
    Entity target{};
    bool pushes = true;
    bool through_level = false;
    std::optional<Track> track{};
};

/// How movers meet other things. The folder `coupling` implements it.
struct MoverCoupling {
    /// Called once before any mover moves.
    void (*prepare)(World& world);
    /// Returns the hit that stops a mover on its course, if any. It may shove characters aside.
    std::optional<Hit> (*clear_the_way)(World& world, Entity mover, const Course& course, const Passage& passage);
};

/// Trajectories, and the system "movers".
void add_movers(RulesBuilder& builder, MoverCoupling coupling);

/// Whether a mover shoves characters and bodies, and is not blocked by them.
bool pushes(const World& world, Entity mover, const TrajectoryTuning& tuning);

}  // namespace fixstep::detail
