#include "gameplay/vehicles/doors.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/gravity.hpp>

#include "characters/capsule.hpp"
#include "gameplay/vehicles/chassis.hpp"

namespace fixstep::detail {
namespace {

/// Metres between a vehicle and whoever has got out, so that the two don't touch at once.
constexpr Fixed door_gap = 0.2_fx;
/// Each exit is tried at these shares of the character's height above it, since the ground may be higher there.
constexpr std::array<Fixed, 5> exit_lifts{0, 0.125_fx, 0.25_fx, 0.5_fx, 0.75_fx};

/// Returns the vehicle that carries a seat, which may be a child of the vehicle.
Entity carrier_of(const World& world, Entity seat) {
    for (std::uint32_t depth = 0; depth < limits::hierarchy && world.find<Body>(seat) == nullptr; ++depth) {
        const auto* attachment = world.find<Attachment>(seat);
        if (attachment == nullptr || is_static(attachment->entity) || !world.exists(attachment->entity)) break;
        seat = attachment->entity;
    }
    return seat;
}

bool is_no_wall(const World& world, Entity entity, Entity carrier) {
    return world.find<Character>(entity) != nullptr || is_attached_to(world, entity, carrier);
}

bool is_walled_off(const World& world, Entity character, Entity carrier, const Vec3& from, const Vec3& place) {
    const auto& tuning = tuning_of<CharacterTuning>(world, character);
    const Responses responses = tuning.responses.with(channels::projectile, Response::ignore);
    const Filter walls{.channel = tuning.channel, .responses = responses, .ignore = carrier, .skip = is_no_wall};
    const std::optional<Hit> hit = raycast(world, from, place - from, walls);
    // The place itself may be on the ground.
    return hit && length(place - hit->point) > character_skin;
}

bool has_room(const World& world, Entity character, bool crouched, const Transform& place) {
    const auto& tuning = tuning_of<CharacterTuning>(world, character);
    const Shape capsule =
        Shape::capsule(tuning.radius + character_skin, height_of(tuning, crouched) + 2 * character_skin);
    const Responses responses = tuning.responses.with(channels::projectile, Response::ignore);
    const Filter solids{.channel = tuning.channel, .responses = responses, .ignore = character, .skip = is_attached_to};
    return overlap(world, capsule, place, {}, solids) == 0;
}

}  // namespace

std::optional<Fixed> way_in(const World& world, Entity character, Entity seat) {
    const Vec3& from = world.find<Transform>(character)->position;
    const std::optional<Nearest> nearest = nearest_point(world, seat, from);
    const Vec3 door = nearest ? nearest->point : world.find<Transform>(seat)->position;
    const Fixed distance = nearest ? nearest->distance : length(door - from);
    if (distance > tuning_of<SeatTuning>(world, seat).reach) return std::nullopt;
    return is_walled_off(world, character, carrier_of(world, seat), from, door) ? std::nullopt
                                                                                : std::optional{distance};
}

Vec3 place_in_seat(const World& world, Entity character, Entity seat) {
    Vec3 place = tuning_of<SeatTuning>(world, seat).position;
    if (place == Vec3{} && world.find<Collider>(seat) != nullptr) {
        // Stand the driver on the collider's floor: feet that stuck out below would kick the bodies that it drives
        // over.
        const Fixed height = tuning_of<CharacterTuning>(world, character).height;
        place = ChassisBox::of(world, seat).point({0, 0, -1}) + Vec3{0, 0, half(height)};
    }
    const Vec3& scale = tuning_of<Scale>(world, seat).factor;
    return {place.x / scale.x, place.y / scale.y, place.z / scale.z};
}

std::optional<Transform> way_out(const World& world, Entity character, Entity seat) {
    const auto& tuning = tuning_of<CharacterTuning>(world, character);
    const bool crouched = tuning_of<Character>(world, character).crouched;
    const Entity carrier = carrier_of(world, seat);
    const Transform& at = *world.find<Transform>(carrier);
    const Basis driver = Basis::of(world.find<Transform>(character)->rotation);
    const Vec3 against_gravity = gravity_on(world, character).up;
    const Vec3 up = against_gravity == Vec3{} ? driver.z : against_gravity;
    const Vec3 ahead = normalise(reject(driver.x, up));
    const Quat upright = Quat::looking(ahead == Vec3{} ? perpendicular(up) : ahead, up);

    // The box that the centre of an upright capsule must keep out of, however the vehicle lies.
    ChassisBox clear = ChassisBox::of(world, carrier);
    const Fixed margin = tuning.radius + door_gap;
    const Vec3 local_up = Basis::of(at.rotation).to_local(up);
    clear.half_size +=
        Vec3{margin, margin, margin} + abs(local_up) * (half(height_of(tuning, crouched)) - tuning.radius);

    // Check for walls from the vehicle's middle, not from the driver, who under an upturned vehicle may be in the
    // ground.
    const Vec3 inside = at.to_world(clear.middle);
    List<Vec3, 6> exits;
    if (const Vec3& given = tuning_of<SeatTuning>(world, seat).exit; given != Vec3{})
        exits.push_back(world.find<Transform>(seat)->to_world(given));
    for (const Vec3& side : {Vec3{0, 1, 0}, {0, -1, 0}, {-1, 0, 0}, {1, 0, 0}, {0, 0, local_up.z < 0 ? -1 : 1}})
        exits.push_back(at.to_world(clear.point(side)));
    for (const Vec3& exit : exits) {
        for (const Fixed lift : exit_lifts) {
            const Transform place{exit + up * (lift * tuning.height), upright};
            if (has_room(world, character, crouched, place) &&
                !is_walled_off(world, character, carrier, inside, place.position))
                return place;
        }
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
