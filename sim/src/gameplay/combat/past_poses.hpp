#pragma once

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/builder.hpp>

/// Lag compensation's history: the last states of each entity that a shot can be rewound against.
namespace fixstep::detail {

/// The list is in order of tick, and then of entity.
struct PastPose {
    Int64 tick;
    Entity entity;
    Transform at;
    bool crouched = false;
    bool has_teleported = false;  ///< Since the state before.
    Padding<6> padding{};
};
FIXSTEP_RECORD(PastPose, "fixstep.past_pose", tick, entity, at, crouched, has_teleported, padding);

void add_past_poses(RulesBuilder& builder);

/// Returns the ticks by which a shooter's rays are rewound in this tick.
Fixed lag_of(const World& world, Entity shooter);
/// Whether it is a character or has hitboxes, or is attached to such a one.
bool is_rewound(const World& world, Entity entity);

/// An entity `lag` ticks before the state that this tick leads to: `share` of the way from one state to the next.
/// A state that is null is the present.
struct Rewind {
    const PastPose* before = nullptr;
    const PastPose* after = nullptr;
    Fixed share;

    static Rewind of(const World& world, Entity entity, Fixed lag);
};

/// Null if the history has none.
const PastPose* past_pose(const World& world, Entity entity, std::int64_t tick);
Animation past_animation(const World& world, const PastPose& pose);

}  // namespace fixstep::detail
