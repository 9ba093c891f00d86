#pragma once

#include <fixstep/workloads/yard.hpp>

/// The crowd, in a building of three floors with stairs, rooms and pillars.
namespace fixstep::workloads::stairs {

/// About 10,000 triangles, anticlockwise from outside.
MeshData building();
/// The centre of a character, just above one of the floors.
Vec3 start(std::uint32_t character);

Workload make();

}  // namespace fixstep::workloads::stairs
