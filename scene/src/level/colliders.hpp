#pragma once

#include <array>

#include <fixstep/sim/scene.hpp>

#include "toml/findings.hpp"

namespace fixstep::detail {

/// An array of numbers, as if it stood at this place.
Value numbers_at(std::uint32_t place, std::span<const Fixed> numbers);

/// Completes the `collider` of a node's entity from what the node looks like. `mesh` is in the entity's frame, and may
/// be empty. `scale` is the node's. Returns whether the collider uses the mesh, by its name.
bool complete_collider(Value& entity, const MeshData& mesh, const Vec3& scale, Findings& findings);

/// Whether complete_collider will look at the node's mesh.
bool wants_mesh(const Value& entity);

}  // namespace fixstep::detail
