#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/scene.hpp>

/// A Scene as bytes. docs/formats.md has the layout.
namespace fixstep::detail {

std::vector<std::byte> bake(const Scene& scene);

/// Checks the structure alone: RulesBuilder::build checks the values, as it does for any scene.
Result<Scene> unbake(std::span<const std::byte> bytes, std::span<const TableInfo> declared);

}  // namespace fixstep::detail
