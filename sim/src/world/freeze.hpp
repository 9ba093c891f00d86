#pragma once

#include "world/rules_data.hpp"

namespace fixstep::detail {

/// Checks a scene, runs the load hooks and fills in everything of `data` that comes from the scene. The tables must
/// be there already.
Result<> freeze(const RulesBuilder& builder, const Scene& scene, RulesData& data);

}  // namespace fixstep::detail
