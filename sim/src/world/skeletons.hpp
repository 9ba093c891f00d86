#pragma once

#include <memory>

#include "ecs/scene_check.hpp"
#include "geometry/rig.hpp"

namespace fixstep::detail {

/// Adds to `labels` the names of joints that are needed though the scene may not name them.
void label_joints(const Scene& scene, std::vector<std::string>& labels);

/// Checks a scene's skeletons, and keeps of each the joints and the clips that `labels` name. Doing so again to the
/// result changes nothing. Null if there are none, or one is refused.
std::shared_ptr<const Rigs> make_rigs(const Scene& scene, std::span<const std::string> labels, SceneCheck& check);

}  // namespace fixstep::detail
