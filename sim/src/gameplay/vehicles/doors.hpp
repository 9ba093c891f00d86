#pragma once

#include <fixstep/sim/vehicle.hpp>

/// The ways into a seat and out of it.
namespace fixstep::detail {

/// Returns how far a character is from a seat. None if the seat is out of reach, or behind a wall.
std::optional<Fixed> way_in(const World& world, Entity character, Entity seat);

/// Where a character sits, for its Attachment.
Vec3 place_in_seat(const World& world, Entity character, Entity seat);

/// The first place round a seat where its driver fits, upright, with no wall on the way there.
std::optional<Transform> way_out(const World& world, Entity character, Entity seat);

}  // namespace fixstep::detail
