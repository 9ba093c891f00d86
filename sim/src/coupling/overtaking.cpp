// Bodies move after projectiles do, so they may run into one.
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>

#include <fixstep/sim/queries.hpp>
#include "characters/riding.hpp"
#include "coupling/coupling.hpp"
#include "motion/owners.hpp"
#include "physics/contact.hpp"
#include "projectiles/projectiles.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

struct Overtaken {
    static constexpr std::string_view name = "fixstep.overtaken";

    explicit Overtaken(const World& world) : projectiles(world.rules().settings().capacity) {}

    EntitySet projectiles;
};

/// Whether something solid that has moved in this tick has run into a stopped projectile that can bounce. One that
/// cannot is lodged in what it hit.
bool runs_into(const World& world, const Proxy& mover, const Proxy& stopped) {
    const auto* tuning = world.find<ProjectileTuning>(stopped.entity);
    const Convex& piece = stopped.solid->pieces.front();
    if (tuning == nullptr || !tuning->bounce || world.find<Projectile>(stopped.entity)->rests_on == mover.entity ||
        is_attached_to(world, stopped.entity, mover.entity) ||
        !mover.solid->blocks(stopped.solid->channel, stopped.solid->responses))
        return false;
    const Vec3 way = world.travel(mover.entity) - world.travel(stopped.entity);
    const Shape shape = Shape::sphere(piece.inner_radius());
    return sweep_at(world, mover.entity, shape, {stopped.position + way, {}}, -way, Inside::hit).has_value();
}

/// A bit for each solid entity of a word that has moved in this tick.
std::uint64_t solid_movers(const World& world, std::uint32_t word) {
    return world.travels().enabled_bits(word) &
           ~MotionOwners::of(world).bits_with_trait(word, &MotionKind::is_see_through);
}

/// Sets off again each stopped projectile that a body or a mover runs into. Characters step over them.
void shove_the_stopped(World& world, EntitySet& shoved) {
    const auto projectiles = world.column<Projectile>();
    const auto travels = world.travels();
    const BroadPhase& broad_phase = broad_phase_of(world);
    shoved.clear();
    const auto look_round = [&](std::uint32_t index) {
        const Proxy* mover = broad_phase.find(world.entity_at(index));
        if (mover == nullptr) return;
        const Aabb box = mover->aabb().swept(-travels[index].way, 0);
        broad_phase.for_each_index_near(box, false, [&](std::uint32_t other) {
            const Proxy& proxy = broad_phase.colliders(false)[other];
            if (projectiles.is_enabled(other) && projectiles[other].stopped && !proxy.solid->pieces.empty() &&
                box.meets(proxy.aabb()) && runs_into(world, *mover, proxy))
                shoved.add(other);
        });
    };
    for (std::uint32_t word = 0; word < travels.words(); ++word)
        for_each_bit(word, solid_movers(world, word), look_round);
    if (shoved.words() != 0) fly_again(world, shoved);
}

bool has_solid_movers(const World& world) {
    for (std::uint32_t word = 0; word < world.travels().words(); ++word) {
        if (solid_movers(world, word) != 0) return true;
    }
    return false;
}

bool has_stopped_bouncer(const World& world) {
    const auto projectiles = world.column<Projectile>();
    const auto tunings = world.column<ProjectileTuning>();
    bool found = false;
    for (std::uint32_t word = 0; word < projectiles.words() && !found; ++word) {
        const std::uint64_t stopped =
            projectiles.bits_where(word, [](const Projectile& state) { return state.stopped; });
        for_each_bit(word, stopped & tunings.enabled_bits(word),
                     [&](std::uint32_t index) { found = found || tunings[index].bounce; });
    }
    return found;
}

void meet_overtakers(World& world) {
    const auto projectiles = world.column<Projectile>();
    if (projectiles.size() == 0) return;
    const auto travels = world.travels();
    const auto bodies = world.column<Body>();
    const BroadPhase& broad_phase = broad_phase_of(world);
    EntitySet& overtaken = world.scratch<Overtaken>()->projectiles;
    overtaken.clear();
    const auto look_round = [&](std::uint32_t index) {
        const Proxy* mover = broad_phase.find(world.entity_at(index));
        if (mover == nullptr) return;
        const Aabb box = mover->aabb();
        broad_phase.for_each_index_near(box, false, [&](std::uint32_t other) {
            if (projectiles.is_enabled(other) && box.meets(broad_phase.colliders(false)[other].aabb()))
                overtaken.add(other);
        });
    };
    for (std::uint32_t word = 0; word < bodies.words(); ++word)
        for_each_bit(word, bodies.enabled_bits(word) & travels.enabled_bits(word), look_round);
    for (const Contact& contact : world.list<Contact>()) {
        if (world.find<Character>(contact.b) != nullptr) look_round(contact.b.index);
    }
    for (auto [rider, riding, character] : world.each<Riding, Character>()) {
        if (is_dynamic(world, character.ground)) look_round(rider.index);
    }
    if (overtaken.words() != 0) meet_what_has_moved(world, overtaken);
    if (has_solid_movers(world) && has_stopped_bouncer(world)) shove_the_stopped(world, overtaken);
}

}  // namespace

void add_overtaking(RulesBuilder& builder) {
    builder.scratch<Overtaken>().system(Phase::bodies, "overtaken", meet_overtakers);
}

}  // namespace fixstep::detail
