// Those that sleep, and what wakes them.
//
// A sleeper keeps a digest of all that must stay the same, and so does each of its contacts. To check them all in every
// tick would be dear. So an entity that has passed is `known`, until the world notes a change to it or its Body or
// velocity is seen to have been written. What is known would pass again, so knowing it changes no result.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "collision/volumes.hpp"
#include "dynamics/digest.hpp"
#include "dynamics/workspace.hpp"
#include "world/rules_data.hpp"
#include "world/upkeep.hpp"

namespace fixstep::detail {
namespace {

void add_pose(Digest& digest, const World& world, Entity entity) {
    if (is_static(entity) || !world.exists(entity)) return;
    const Table& colliders = Access::table(world, Access::data(world.rules()).own.collider);
    digest.add(*world.find<Transform>(entity));
    if (colliders.is_enabled(entity.index))
        digest.add(std::uint64_t{*row_as<std::uint32_t>(colliders.row(entity.index))});
}

std::uint32_t digest_of_poses(const World& world, const Contact& contact) {
    Digest digest;
    add_pose(digest, world, contact.a);
    add_pose(digest, world, contact.b);
    return static_cast<std::uint32_t>(digest.value() >> 32);
}

/// All that the rest of a body outside the zones depends on, beside its own components and its bonds. 0 if a field of
/// gravity may act anywhere.
std::uint64_t digest_of_surroundings(const World& world, const Gravity& gravity, FieldZones& zones) {
    if (!gravity.find_zones(zones)) return 0;
    Digest digest;
    for (const Extent& zone : zones) digest.add(zone.low).add(zone.high);
    for (auto [volume, water] : world.each<Water>())
        add_pose(digest.add(volume).add(water.current).add(water.density), world, volume);
    return digest.value() | 1;
}

/// It changes with all that a game can write to a known Body. 0 for one that is awake and may move.
std::uint64_t stamp_of(const Body& body, std::uint64_t bonds) {
    if (body.kinematic) return body.asleep ? 0 : 2;
    return body.asleep && body.rest.value % 2 == 1 ? body.rest.value ^ (bonds << 1) : 0;
}

bool is_asleep(const World& world, Entity entity) {
    const auto* body = world.find<Body>(entity);
    return body != nullptr && body->asleep && !is_static(entity);
}

void mark_island(Workspace& work, const Body& body) {
    work.islands_to_wake[body.island % work.islands_to_wake.size()] = work.has_islands_to_wake = true;
}

void forget_the_changed(Dynamics& tick, Bits& known) {
    const World& world = tick.world;
    Workspace& work = tick.work;
    const std::uint64_t surroundings = digest_of_surroundings(world, tick.gravity, work.vigil.zones);
    if (std::exchange(work.vigil.surroundings, surroundings) != surroundings) known.clear();

    const BodyTables& tables = tick.tables;
    const auto any_bit = [](const Vec3& v) { return v.x.raw() | v.y.raw() | v.z.raw(); };
    for (std::uint32_t word = 0; word < known.words(); ++word) {
        const std::uint32_t first = 64 * word;
        const Body* const bodies = &tables.bodies.at<Body>(first);
        const Velocity* const velocities = &tables.velocities.at<Velocity>(first);
        const Spin* const spins = &tables.spins.at<Spin>(first);
        const std::uint64_t *const stamps = &work.vigil.stamps[first], *const bonds = work.has_bonds
                                                                                          ? &work.bonds[first]
                                                                                          : nullptr;
        std::uint64_t kept = known.word(word);
        for_each_bit(0, kept & tables.bodies.table->present_bits(word), [&](std::uint32_t i) {
            if (stamp_of(bodies[i], bonds != nullptr ? bonds[i] : 0) != stamps[i] ||
                (bodies[i].asleep && (any_bit(velocities[i].linear) | any_bit(spins[i].degrees)) != 0)) [[unlikely]]
                kept ^= std::uint64_t{1} << i;
        });
        known.set_word(word, kept);
    }
}

void add_parties(const World& world, const Contact& contact, Bits& parties) {
    for (const Entity party : {contact.a, contact.b}) {
        if (!is_static(party) && world.exists(party)) parties.add(party.index);
    }
}

void check_resting(const World& world, Workspace& work, const Contact& contact, std::uint32_t poses) {
    const std::array ends{world.find<Body>(contact.a), world.find<Body>(contact.b)};
    const auto is_up = [](const Body* body) { return body != nullptr && !body->asleep && !body->kinematic; };
    if (!is_asleep(world, contact.a)) work.vigil.has_stale = true;
    if (ends[0] != nullptr && !is_up(ends[0]) && !(is_up(ends[1]) && is_dynamic(world, contact.b)) &&
        poses == digest_of_poses(world, contact))
        return;
    for (const Body* body : ends) {
        if (body != nullptr && body->asleep) mark_island(work, *body);
    }
}

/// Marks the islands of those whose contacts are not as they were left.
void check_all_resting(World& world, Workspace& work, Bits& known) {
    Bits& parties = work.vigil.parties;
    const std::uint64_t restores = Access::upkeep(world).restores;
    bool has_strangers = std::exchange(work.vigil.restores, restores) != restores;
    for (std::uint32_t word = 0; word < parties.words(); ++word)
        has_strangers = has_strangers || (parties.word(word) & ~known.word(word)) != 0;
    if (!has_strangers) return;

    parties.clear();
    const auto is_known = [&](Entity party) {
        return is_static(party) || (party.index < work.slots.size() && known.has(party.index));
    };
    for (const Resting& resting : world.list<Resting>()) {
        add_parties(world, resting.contact, parties);
        if (is_static(resting.contact.a) || !is_known(resting.contact.a) || !is_known(resting.contact.b))
            check_resting(world, work, resting.contact, resting.poses);
    }
    // A projectile that coasts is moved without a note.
    const Table &bodies = *Access::column<Body>(world).table, &projectiles = *Access::column<Projectile>(world).table;
    for (std::uint32_t word = 0; word < parties.words(); ++word)
        known.set_word(word, known.word(word) |
                                 (parties.word(word) & ~bodies.present_bits(word) & ~projectiles.present_bits(word)));
}

/// Wakes it if it cannot sleep on. True if it will stay as it is until it is changed.
bool check_body(Dynamics& tick, Entity entity, Body& body) {
    const World& world = tick.world;
    if (!body.asleep) return body.kinematic && world.find<Projectile>(entity) == nullptr;
    if (is_dynamic(world, entity) && world.find<Velocity>(entity)->linear == Vec3{} &&
        world.find<Spin>(entity)->degrees == Vec3{}) {
        const Key rest = tick.digest_of_rest(entity);
        // One that the scene or the game has put to sleep is an island of its own.
        if (body.rest == Key{}) body = {.asleep = true, .island = entity.index, .rest = rest};
        if (body.rest == rest)
            return tick.work.vigil.surroundings != 0 &&
                   !tick.work.vigil.zones.hold(world.find<Transform>(entity)->position) &&
                   world.find<Modifiers>(entity) == nullptr && world.find<GravityHold>(entity) == nullptr &&
                   world.find<Projectile>(entity) == nullptr;
    }
    tick.wake(body);
    return false;
}

/// Merges `more` into a list that is in order of pairs, and has room for them at its end.
template <class Item, class Convert>
void merge_into(std::span<Item> list, std::span<const Contact> more, Convert convert) {
    for (std::size_t own = list.size() - more.size(), left = more.size(); left > 0; --left) {
        for (; own > 0 && pair_of(more[left - 1]) < pair_of(list[own - 1]); --own) list[own + left - 1] = list[own - 1];
        list[own + left - 1] = convert(more[left - 1]);
    }
}

}  // namespace

Key Dynamics::digest_of_rest(Entity entity) const {
    Digest digest;
    add_pose(digest, world, entity);
    GravityHold hold = gravity.hold_of(entity);
    const Vec3& position = world.find<Transform>(entity)->position;
    digest.add(gravity.at(position, position, solid_of(world, entity)->channel, hold).acceleration);
    if (const auto* modifiers = world.find<Modifiers>(entity)) digest.add(modifiers->gravity);
    const Extent near = Extent{position, position}.swept({}, 2 * solid_of(world, entity)->bulk.radius);
    find_volume<Water>(world, near, [&](Entity volume) {
        const Water& water = *world.find<Water>(volume);
        if (const Placed* placed = Access::space(world).find(volume); placed != nullptr && placed->extent().meets(near))
            add_pose(digest.add(water.current).add(water.density), world, volume);
        return false;
    });
    return {digest.add(work.bonds[entity.index]).value() | 1};
}

void Dynamics::wake(Body& body) {
    mark_island(work, body);
    body = {.kinematic = body.kinematic};
    work.vigil.has_stale = true;
}

void Dynamics::wake_the_disturbed() {
    for (auto [entity, character] : world.each<Character>()) {
        if (is_static(character.ground) || world.find<Body>(character.ground) == nullptr) continue;
        work.bonds[character.ground.index] += Digest{}.add(entity).value();
        work.has_bonds = true;
    }
    Bits& known = Access::upkeep(world).known_to_bodies;
    forget_the_changed(*this, known);
    check_all_resting(world, work, known);

    const Column& bodies = tables.bodies;
    for (std::uint32_t word = 0; word < bodies.table->words(); ++word) {
        for_each_bit(word, bodies.table->enabled_bits(word) & ~known.word(word), [&](std::uint32_t index) {
            Body& body = bodies.at<Body>(index);
            if (!check_body(*this, Access::entity_at(world, index), body)) return;
            work.vigil.stamps[index] = stamp_of(body, work.bonds[index]);
            known.add(index);
        });
    }
}

bool Dynamics::wake_marked() {
    if (!work.has_islands_to_wake) return false;
    const auto islands = static_cast<std::uint32_t>(work.islands_to_wake.size());
    const auto is_marked = [&](const Body& body) { return body.asleep && work.islands_to_wake[body.island % islands]; };
    for (std::uint32_t word = 0; word < tables.bodies.table->words(); ++word)
        for_each_bit(word, bits_where<Body>(tables.bodies, word, is_marked),
                     [&](std::uint32_t index) { enlist(Access::entity_at(world, index)); });
    std::fill(work.islands_to_wake.begin(), work.islands_to_wake.end(), false);
    work.has_islands_to_wake = false;
    return true;
}

std::span<const Contact> Dynamics::release_resting() {
    const std::span<const Contact> active = world.list<Contact>();
    if (!std::exchange(work.vigil.has_stale, false)) return active;
    work.contacts.clear();
    const std::span<Resting> all = world.list<Resting>();
    std::size_t kept = 0;
    for (const Resting& resting : all) {
        if (!is_asleep(world, resting.contact.a)) {
            work.contacts.push_back(resting.contact);
        } else if (&all[kept++] != &resting) {
            all[kept - 1] = resting;
        }
    }
    if (kept == all.size()) return active;
    Access::resize<Resting>(world, kept);
    work.contacts.resize(work.contacts.size() + active.size());
    merge_into<Contact>(work.contacts, active, std::identity{});
    return work.contacts;
}

void Dynamics::lay_to_rest() {
    const std::span<Contact> active = world.list<Contact>();
    const std::size_t resting = world.list<Resting>().size();
    work.contacts.clear();
    std::size_t kept = 0;
    for (const Contact& contact : active) {
        if (!work.rigids[work.slots[contact.a.index]].falls_asleep) {
            active[kept++] = contact;
        } else if (resting + work.contacts.size() < work.slots.size() * Workspace::contacts_per_entity) {
            work.contacts.push_back(contact);
            add_parties(world, contact, work.vigil.parties);
        } else {
            Access::report_overflow<Role::list, Resting>(world);
        }
    }
    Access::resize<Contact>(world, kept);
    merge_into(Access::resize<Resting>(world, resting + work.contacts.size()), work.contacts,
               [&](const Contact& contact) {
                   return Resting{contact, digest_of_poses(world, contact)};
               });
}

}  // namespace fixstep::detail
