// Bodies move after projectiles do, so they may run into one.
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>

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
}

}  // namespace

void add_overtaking(RulesBuilder& builder) {
    builder.scratch<Overtaken>().system(Phase::bodies, "overtaken", meet_overtakers);
}

}  // namespace fixstep::detail
