// Those that sleep, and what wakes them.
//
// A sleeper keeps a digest of all that must stay the same, and so does each of its contacts. To check them all in every
// tick would be dear. So an entity that has passed is `known`, until the world notes a change to it or its Body or
// velocity is seen to have been written. What is known would pass again, so knowing it changes no result.

#include "motion/water.hpp"
#include "physics/digest.hpp"
#include "physics/workspace.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

void add_pose(Digest& digest, const World& world, Entity entity) {
    if (is_static(entity) || !world.exists(entity)) return;
    const auto colliders = world.column<Collider>();
    digest.add(*world.find<Transform>(entity));
    if (colliders.is_enabled(entity.index)) digest.add(std::uint64_t{colliders.value_indices()[entity.index]});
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
    for (const Aabb& zone : zones) digest.add(zone.low).add(zone.high);
    for (auto [volume, water] : world.each<Water>())
        add_pose(digest.add(volume).add(water.current).add(water.density), world, volume);
    return digest.value() | 1;
}

bool is_asleep(const World& world, Entity entity) {
    const auto* body = world.find<Body>(entity);
    return body != nullptr && body->asleep && !is_static(entity);
}

void mark_island(Workspace& work, const Body& body) {
    work.islands_to_wake[body.island % work.islands_to_wake.size()] = work.has_islands_to_wake = true;
}

void forget_the_changed(Dynamics& tick) {
    SleepCache& sleep_cache = tick.work.sleep_cache;
    const std::uint64_t surroundings = digest_of_surroundings(tick.world, tick.gravity, sleep_cache.zones);
    if (std::exchange(sleep_cache.surroundings, surroundings) != surroundings) sleep_cache.watch.forget_all();
    const bool compares_bonds = std::exchange(sleep_cache.had_bonds, tick.work.has_bonds) || tick.work.has_bonds;
    for (std::uint32_t word = 0; word < std::max(tick.bodies.words(), sleep_cache.parties.words()); ++word) {
        const std::uint64_t unchanged = sleep_cache.watch.check(word);
        for_each_bit(word, compares_bonds ? unchanged : 0, [&](std::uint32_t index) {
            if (sleep_cache.bonds[index] != tick.work.bonds[index])
                sleep_cache.watch.forget(word, std::uint64_t{1} << (index % 64));
        });
    }
}

void remember(Workspace& work, std::uint32_t index) {
    work.sleep_cache.watch.remember(index);
    work.sleep_cache.bonds[index] = work.bonds[index];
}

void add_parties(const World& world, const Contact& contact, EntitySet& parties) {
    for (const Entity party : {contact.a, contact.b}) {
        if (!is_static(party) && world.exists(party)) parties.add(party.index);
    }
}

void check_resting(const World& world, Workspace& work, const Contact& contact, std::uint32_t poses) {
    const std::array ends{world.find<Body>(contact.a), world.find<Body>(contact.b)};
    const auto is_up = [](const Body* body) { return body != nullptr && !body->asleep && !body->kinematic; };
    if (!is_asleep(world, contact.a)) work.sleep_cache.has_stale = true;
    if (ends[0] != nullptr && !is_up(ends[0]) && !(is_up(ends[1]) && is_dynamic(world, contact.b)) &&
        poses == digest_of_poses(world, contact))
        return;
    for (const Body* body : ends) {
        if (body != nullptr && body->asleep) mark_island(work, *body);
    }
}

/// Marks the islands of those whose contacts are not as they were left.
void check_all_resting(World& world, Workspace& work) {
    auto& watch = work.sleep_cache.watch;
    EntitySet& parties = work.sleep_cache.parties;
    bool has_strangers = watch.was_restored();
    for (std::uint32_t word = 0; word < parties.words(); ++word)
        has_strangers = has_strangers || (parties.word(word) & ~watch.unchanged(word)) != 0;
    if (!has_strangers) return;

    parties.clear();
    const auto is_known = [&](Entity party) {
        return is_static(party) || (party.index < work.slots.size() &&
                                    ((watch.unchanged(party.index / 64) >> (party.index % 64)) & 1) != 0);
    };
    for (const RestingContact& resting : world.list<RestingContact>()) {
        add_parties(world, resting.contact, parties);
        if (is_static(resting.contact.a) || !is_known(resting.contact.a) || !is_known(resting.contact.b))
            check_resting(world, work, resting.contact, resting.poses);
    }
    const auto bodies = world.column<Body>();
    for (std::uint32_t word = 0; word < parties.words(); ++word)
        for_each_bit(word, parties.word(word) & ~bodies.present_bits(word),
                     [&](std::uint32_t index) { remember(work, index); });
}

/// Wakes it if it cannot sleep on. True if it will stay as it is until it is changed.
bool check_body(Dynamics& tick, Entity entity, Body& body) {
    const World& world = tick.world;
    if (!body.asleep) return body.kinematic;
    if (is_dynamic(world, entity) && world.find<Velocity>(entity)->linear == Vec3{} &&
        world.find<Spin>(entity)->degrees == Vec3{}) {
        const Key rest = tick.digest_of_rest(entity);
        // One that the scene or the game has put to sleep is an island of its own.
        if (body.rest == Key{}) body = {.asleep = true, .island = entity.index, .rest = rest};
        if (body.rest == rest)
            return tick.work.sleep_cache.surroundings != 0 &&
                   !tick.work.sleep_cache.zones.hold(world.find<Transform>(entity)->position) &&
                   world.find<Modifiers>(entity) == nullptr && world.find<GravityHold>(entity) == nullptr;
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
    const Aabb near = Aabb{position, position}.swept({}, 2 * solid_of(world, entity)->mass_properties.radius);
    find_volume<Water>(world, near, [&](Entity volume) {
        const Water& water = *world.find<Water>(volume);
        if (const Proxy* proxy = broad_phase_of(world).find(volume); proxy != nullptr && proxy->aabb().meets(near))
            add_pose(digest.add(water.current).add(water.density), world, volume);
        return false;
    });
    return {digest.add(work.bonds[entity.index]).value() | 1};
}

void Dynamics::wake(Body& body) {
    mark_island(work, body);
    body = {.kinematic = body.kinematic};
    work.sleep_cache.has_stale = true;
}

void Dynamics::wake_the_disturbed() {
    coupling.note_riders(*this);
    forget_the_changed(*this);
    check_all_resting(world, work);

    for (std::uint32_t word = 0; word < bodies.words(); ++word) {
        for_each_bit(word, bodies.enabled_bits(word) & ~work.sleep_cache.watch.unchanged(word),
                     [&](std::uint32_t index) {
                         Body& body = bodies[index];
                         if (check_body(*this, world.entity_at(index), body)) remember(work, index);
                     });
    }
}

bool Dynamics::wake_marked() {
    if (!work.has_islands_to_wake) return false;
    const auto islands = static_cast<std::uint32_t>(work.islands_to_wake.size());
    const auto is_marked = [&](const Body& body) { return body.asleep && work.islands_to_wake[body.island % islands]; };
    for (std::uint32_t word = 0; word < tables.bodies.words(); ++word)
        for_each_bit(word, tables.bodies.bits_where(word, is_marked),
                     [&](std::uint32_t index) { activate(world.entity_at(index)); });
    std::fill(work.islands_to_wake.begin(), work.islands_to_wake.end(), false);
    work.has_islands_to_wake = false;
    return true;
}

std::span<const Contact> Dynamics::release_resting() {
    const std::span<const Contact> active = world.list<Contact>();
    if (!std::exchange(work.sleep_cache.has_stale, false)) return active;
    work.contacts.clear();
    const std::span<RestingContact> all = world.list<RestingContact>();
    std::size_t kept = 0;
    for (const RestingContact& resting : all) {
        if (!is_asleep(world, resting.contact.a)) {
            work.contacts.push_back(resting.contact);
        } else if (&all[kept++] != &resting) {
            all[kept - 1] = resting;
        }
    }
    if (kept == all.size()) return active;
    world.resize<RestingContact>(kept);
    work.contacts.resize(work.contacts.size() + active.size());
    merge_into<Contact>(work.contacts, active, std::identity{});
    return work.contacts;
}

void Dynamics::store_resting_contacts() {
    const std::span<Contact> active = world.list<Contact>();
    const std::size_t resting = world.list<RestingContact>().size();
    work.contacts.clear();
    std::size_t kept = 0;
    for (const Contact& contact : active) {
        if (!work.solver_bodies[work.slots[contact.a.index]].falls_asleep) {
            active[kept++] = contact;
        } else if (resting + work.contacts.size() < work.slots.size() * Workspace::contacts_per_entity) {
            work.contacts.push_back(contact);
            add_parties(world, contact, work.sleep_cache.parties);
        } else {
            world.report_overflow<Role::list, RestingContact>();
        }
    }
    world.resize<Contact>(kept);
    merge_into(world.resize<RestingContact>(resting + work.contacts.size()), work.contacts,
               [&](const Contact& contact) {
                   return RestingContact{contact, digest_of_poses(world, contact)};
               });
}

}  // namespace fixstep::detail
