#pragma once

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/schema.hpp>
#include <fixstep/sim/skeleton_data.hpp>

namespace fixstep {

using skeletal::SkeletonData, skeletal::SkeletonId;

/// Makes each joint of a skeleton a socket of its entity. The skeleton's origin is the entity's, or a character's feet.
///
/// The rules keep only the joints and the clips whose names are labels of the scene or of the game, and the joints
/// above those.
struct Skeleton {
    SkeletonId file{};
    Label root{};                ///< The joint that gives root motion. By default a clip's topmost one that travels.
    bool all_joints = false;     ///< Keeps every joint, for a renderer that skins a mesh.
    bool only_hitboxes = false;  ///< What can strike a hitbox passes through the entity's collider.
    Padding<6> padding{};
    Vec3 position{};  ///< This, `rotation` and `scale` fit the model to its entity.
    Quat rotation{};
    Fixed scale = 1;
};
FIXSTEP_TUNING(Skeleton, "fixstep.skeleton", file, root, all_joints, only_hitboxes, padding,
               (position, between(-1000, 1000)), rotation, (scale, between(0.001_fx, 1000)));

}  // namespace fixstep
