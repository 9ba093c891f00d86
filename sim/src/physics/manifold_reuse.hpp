#pragma once

#include "physics/narrow_phase.hpp"

/// A pair that has hardly moved keeps its manifolds: their normals and points stay as they are, and their gaps are
/// those that the solver ended with. That is right to first order, so they are found anew once the pair has moved by 3
/// mm.
namespace fixstep::detail {

/// A digest of a body's pose and shape, by which a contact knows that nothing but the solver has moved it.
std::uint32_t stamp_of(const BodyColumns& tables, Entity entity, const Transform& at);

/// The contacts of one pair. `before` is as for find_manifolds.
std::span<const Contact> contacts_of(Entity a, Entity b, std::span<const Contact> before);

/// Where a point of a contact is now, on the smaller of its bodies.
Vec3 place_of(const Contact& contact, std::size_t point, const SolverBody& smaller);

/// Adds the last tick's manifolds of a pair to the finder. False, with none added, if they must be found anew. `before`
/// is as for find_manifolds.
bool reuse_manifolds(const ContactBody& a, const ContactBody& b, std::span<const Contact> before,
                     ContactFinder& finder);

/// Stores in a solved constraint's Contact what reuse_manifolds needs.
void keep_for_reuse(const Workspace& work, const ContactConstraint& constraint, Contact& contact);

}  // namespace fixstep::detail
