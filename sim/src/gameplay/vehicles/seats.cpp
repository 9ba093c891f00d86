// Who is in which seat.
#include <algorithm>
#include <tuple>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/module.hpp>

#include "characters/orientation.hpp"
#include "characters/riding.hpp"
#include "gameplay/vehicles/chassis.hpp"
#include "gameplay/vehicles/doors.hpp"
#include "world/shared_grid.hpp"

namespace fixstep {
namespace detail {

/// On a character that holds `use`, in a world with seats.
struct UseHeld {
    bool is_new = true;  ///< The button went down in this tick, and has done nothing yet.
};
FIXSTEP_COMPONENT(UseHeld, "use_held", (is_new, internal));

struct SeatClaim {
    Entity character;
    Entity seat;
    Fixed distance;
    Key lot;
};
FIXSTEP_RECORD(SeatClaim, "seat_claim", character, seat, distance, lot);

namespace {

bool is_usable(const World& world, Entity seat) {
    return world.is_enabled<Seat>(seat) && world.find<Dead>(seat) == nullptr;
}

bool is_child_of(const World& world, Entity character, Entity seat) {
    return world.is_enabled<Attachment>(character) && world.find<Attachment>(character)->entity == seat;
}

/// Undoes whatever is left of enter_vehicle.
void unseat(World& world, Entity character, Entity vehicle) {
    if (auto* seat = world.find<Seat>(vehicle); seat != nullptr && seat->driver == character) seat->driver = {};
    if (const auto* parent = world.find<Attachment>(character); parent != nullptr && parent->entity == vehicle)
        detach(world, character);
    remove_control(world, character, vehicle);
    world.remove<Seated>(character);
    world.emit(LeftVehicle{character, vehicle});
}

/// Ends each ride that a death, a despawn or the game has broken off.
void vacate_seats(World& world) {
    for (auto [character, seated] : world.each<Seated>()) {
        const Entity vehicle = seated.vehicle;
        const bool is_aboard = is_child_of(world, character, vehicle) && world.is_enabled<Character>(character);
        if (is_aboard && is_usable(world, vehicle) && world.find<Seat>(vehicle)->driver == character) continue;
        // The character keeps its own velocity, since a vehicle that has died has had its velocity cleared.
        const auto out = is_aboard && world.exists(vehicle) ? way_out(world, character, vehicle) : std::nullopt;
        if (out) world.set(character, *out);
        unseat(world, character, vehicle);
    }
    for (auto [vehicle, seat] : world.each<Seat>()) {
        const auto* seated = world.find<Seated>(seat.driver);
        if (!seat.driver || (seated != nullptr && seated->vehicle == vehicle)) continue;
        if (seated == nullptr) unseat(world, seat.driver, vehicle);
        seat.driver = {};
    }
}

/// Runs before the control stack, so that a press that closes a menu doesn't then count as new for the character.
void note_use(World& world) {
    const bool has_seats = world.each<Seat>() != std::default_sentinel;
    for (auto [entity, held] : world.each<UseHeld>()) {
        const auto* controls = world.find<Controls>(entity);
        held.is_new = false;
        if (controls == nullptr || !controls->use) world.remove<UseHeld>(entity);
    }
    if (!has_seats) return;
    for (auto [entity, character, controls] : world.each<Character, Controls>()) {
        if (controls.use && world.find<UseHeld>(entity) == nullptr) world.set(entity, UseHeld{});
    }
}

/// Fills the grid with the free seats, each with the distance from its origin within which it may be entered.
void place_free_seats(const World& world, ReachGrid& seats) {
    seats.reset(world.column<Seat>().size());
    for (auto [vehicle, seat, at] : world.each<Seat, Transform>()) {
        if (seat.driver || !is_usable(world, vehicle)) continue;
        const Aabb box = bounds_of(world, vehicle).value_or(Aabb{at.position, at.position});
        const Fixed size = max(max_norm(box.low - at.position), max_norm(box.high - at.position));
        seats.add(vehicle.index, at.position, size + tuning_of<SeatTuning>(world, vehicle).reach + touch_tolerance);
    }
}

void claim_nearest_seat(World& world, const ReachGrid& seats, Entity character) {
    std::optional<SeatClaim> best;
    seats.for_each_reaching(world.find<Transform>(character)->position, [&](std::uint32_t index) {
        const Entity vehicle = world.entity_at(index);
        const std::optional<Fixed> distance = vehicle != character ? way_in(world, character, vehicle) : std::nullopt;
        if (distance && (!best || std::pair{*distance, index} < std::pair{best->distance, best->seat.index}))
            best = {character, vehicle, *distance, {world.random(character, "seat").bits()}};
    });
    if (best) world.enqueue(*best);
}

void use_seats(World& world) {
    vacate_seats(world);
    ReachGrid& seats = *world.scratch<SharedGrid>();
    bool has_seats = false;
    for (auto [entity, held, controls] : world.each<UseHeld, Controls>()) {
        if (!held.is_new || !controls.use || world.find<Seated>(entity) != nullptr) continue;
        if (!std::exchange(has_seats, true)) place_free_seats(world, seats);
        claim_nearest_seat(world, seats, entity);
    }
    for (auto [entity, held, controls, seated] : world.each<UseHeld, Controls, Seated>()) {
        if (held.is_new && controls.use) leave_vehicle(world, entity);
    }
    const std::span<SeatClaim> claims = world.queue<SeatClaim>();
    std::sort(claims.begin(), claims.end(), [](const SeatClaim& a, const SeatClaim& b) {
        return std::tie(a.distance, a.lot, a.character) < std::tie(b.distance, b.lot, b.character);
    });
    for (const SeatClaim& claim : claims) enter_vehicle(world, claim.character, claim.seat);

    // The system "characters" skips characters that have a parent, so aim the seated ones here.
    for (auto [entity, seated, character, tuning, controls, attachment] :
         world.each<Seated, Character, CharacterTuning, Controls, Attachment>()) {
        Move unused;
        attachment.local.rotation =
            aim({world, entity, character, tuning, controls, unused}, attachment.local.rotation);
    }
}

}  // namespace

void add_seats(RulesBuilder& builder) {
    builder.component<Seat>().component<SeatTuning>().component<Seated>().component<UseHeld>();
    builder.on_start<Seat>(bring_controls);
    SharedGrid::add_to(builder);
    builder.queue<SeatClaim>(1).event<EnteredVehicle>(1).event<LeftVehicle>(1);
    builder.system_before("control_stack", "use_button", note_use).system(Phase::gravity, "seats", use_seats);
    builder.system(Phase::spawns, "vacate_seats", vacate_seats);
}

}  // namespace detail

bool enter_vehicle(World& world, Entity character, Entity vehicle) {
    if (!detail::is_usable(world, vehicle) || world.find<Seat>(vehicle)->driver) return false;
    if (!world.is_enabled<Character>(character) || world.find<Attachment>(character) != nullptr ||
        world.find<Seated>(character) != nullptr)
        return false;
    const auto& tuning = detail::tuning_of<SeatTuning>(world, vehicle);
    if (!push_control(world, character, {vehicle, tuning.consumes})) return false;
    if (!attach(world, character, vehicle,
                {.local = Transform{detail::place_in_seat(world, character, vehicle), {}}, .outlives = true})) {
        remove_control(world, character, vehicle);
        return false;
    }
    // Clear its ground, or it would go on weighing on that ground, and be carried by it after getting out.
    Character& state = *world.find<Character>(character);
    if (state.mode == MovementMode::walking) state.mode = MovementMode::falling;
    state.ground = {};
    world.remove<detail::Riding>(character);

    world.find<Seat>(vehicle)->driver = character;
    world.set(character, Seated{vehicle});
    world.emit(EnteredVehicle{character, vehicle});
    return true;
}

bool leave_vehicle(World& world, Entity character) {
    const auto* seated = world.find<Seated>(character);
    if (seated == nullptr || !world.exists(seated->vehicle)) return false;
    const Entity vehicle = seated->vehicle;
    const std::optional<Transform> out = detail::way_out(world, character, vehicle);
    if (!out) return false;
    const Vec3 velocity = velocity_at(world, vehicle, world.find<Transform>(character)->position);
    world.set(character, *out);
    world.set(character, Velocity{clamp_length(velocity, limits::speed)});
    detail::unseat(world, character, vehicle);
    return true;
}

}  // namespace fixstep
