#pragma once

#include "physics/workspace.hpp"

/// A jolt is how far an impact in this tick may throw a body off the course for which its contacts were found.
namespace fixstep::detail {

/// Sets SolverBody::jolt by how far each contact's bodies would run into each other. False if none would by much.
bool foresee_jolts(Workspace& work);
/// A bounce hands a jolt on to the next body, less the gap between them. False if it has reached no new one.
bool pass_jolts_on(Workspace& work);

}  // namespace fixstep::detail
