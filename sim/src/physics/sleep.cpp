// Decides which sleeping bodies must wake.
//
// The state alone decides: a Sleeper has a digest of its pose, gravity, water, riders and joints, and a RestingContact
// has a digest of both poses. One that fails its check is removed in the same tick, so no failure is seen twice.
#include "physics/sleep.hpp"

#include <fixstep/sim/attachments.hpp>
#include "motion/water.hpp"
#include "physics/digest.hpp"
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// A body that is put to sleep rests on what lies this near below it.
constexpr Fixed support_reach = 0.02_fx;

void add_pose(Digest& digest, const World& world, Entity entity) {
    if (is_static(entity) || !world.exists(entity)) return;
    const auto colliders = world.column<Collider>();
    digest.add(*world.find<Transform>(entity));
    if (colliders.is_enabled(entity.index)) digest.add(std::uint64_t{colliders.value_digest(entity.index)});
}

std::uint32_t digest_of_poses(const World& world, const Contact& contact) {
    Digest digest;
    add_pose(digest, world, contact.a);
    add_pose(digest, world, contact.b);
    return static_cast<std::uint32_t>(digest.value() >> 32);
}

std::uint64_t digest_of_water(const World& world) {
    Digest digest;
    for (auto [volume, water] : world.each<Water>())
        add_pose(digest.add(volume).add(water.current).add(water.density), world, volume);
    return digest.value();
}

void forget_those_whose_gravity_changed(const World& world, SleepCache& cache) {
    bool has_any_changed = false, has_all_changed = false;
    cache.fields.for_each_changed_zone(world, [&](const Aabb& zone) {
        has_any_changed = true;
        has_all_changed = has_all_changed || zone.holds(FieldWatch::everywhere);
        if (has_all_changed) return;
        broad_phase_of(world).for_each_index_near(within_reach(zone), false, [&](std::uint32_t index) {
            if (world.column<Sleeper>().has(index)) cache.passed.forget(index / 64, std::uint64_t{1} << (index % 64));
        });
    });
    if (has_all_changed) return cache.passed.forget_all();
    for (std::uint32_t word = 0; has_any_changed && word < cache.off_centre.words(); ++word)
        cache.passed.forget(word, cache.off_centre.word(word));
}

bool has_sleeper(const Dynamics& tick, Entity entity) {
    return tick.sleepers.has(entity.index) && tick.world.exists(entity);
}

void mark_island_of(Dynamics& tick, Entity entity) {
    if (!has_sleeper(tick, entity)) return;
    Workspace& work = tick.work;
    work.islands_to_wake[tick.sleepers[entity.index].island % work.islands_to_wake.size()] = true;
    work.has_islands_to_wake = true;
}

/// Whether the entity is a dynamic body with `asleep` set, and no velocity.
bool lies_still(const Dynamics& tick, std::uint32_t index) {
    const BodyColumns& columns = tick.tables;
    return columns.is_dynamic(index) && columns.bodies[index].asleep && columns.velocities[index].linear == Vec3{} &&
           columns.spins[index].degrees == Vec3{};
}

bool is_awake_body(const Dynamics& tick, std::uint32_t index) {
    return tick.tables.is_dynamic(index) && !tick.tables.bodies[index].asleep;
}

void forget_the_changed(Dynamics& tick) {
    SleepCache& cache = tick.work.sleep_cache;
    const std::uint64_t water = digest_of_water(tick.world);
    if (std::exchange(cache.water, water) != water) cache.passed.forget_all();
    if (tick.sleepers.size() != 0) forget_those_whose_gravity_changed(tick.world, cache);
    const bool compares_bonds = std::exchange(cache.had_bonds, tick.work.has_bonds) || tick.work.has_bonds;
    for (std::uint32_t word = 0; word < std::max(tick.tables.bodies.words(), cache.in_resting_contacts.words());
         ++word) {
        const std::uint64_t unchanged = cache.passed.check(word);
        for_each_bit(word, compares_bonds ? unchanged & tick.sleepers.present_bits(word) : 0, [&](std::uint32_t index) {
            if (cache.bonds[index] != tick.work.bonds[index])
                cache.passed.forget(word, std::uint64_t{1} << (index % 64));
        });
    }
}

void remember_as_passed(Workspace& work, std::uint32_t index) {
    work.sleep_cache.passed.remember(index);
    if (work.sleep_cache.bonds.size() <= index) work.sleep_cache.bonds.resize(index + 1);
    work.sleep_cache.bonds[index] = work.bonds[index];
}

void note_entities_of(const World& world, const Contact& contact, EntitySet& entities) {
    for (const Entity entity : {contact.a, contact.b}) {
        if (!is_static(entity) && world.exists(entity)) entities.add(entity.index);
    }
}

bool still_holds(const Dynamics& tick, const RestingContact& resting) {
    const Contact& contact = resting.contact;
    return has_sleeper(tick, contact.a) && lies_still(tick, contact.a.index) &&
           (is_static(contact.b) || (tick.world.exists(contact.b) && !is_awake_body(tick, contact.b.index))) &&
           resting.poses == digest_of_poses(tick.world, contact);
}

/// Marks the islands on both sides of each resting contact that no longer holds.
void check_resting_contacts(Dynamics& tick) {
    SleepCache& cache = tick.work.sleep_cache;
    EntitySet& entities = cache.in_resting_contacts;
    bool has_any_changed = cache.passed.was_restored();
    for (std::uint32_t word = 0; word < entities.words(); ++word)
        has_any_changed = has_any_changed || (entities.word(word) & ~cache.passed.unchanged(word)) != 0;
    if (!has_any_changed) return;

    entities.clear();
    const auto has_passed = [&](Entity entity) {
        return entity.index < tick.work.slots.size() &&
               ((cache.passed.unchanged(entity.index / 64) >> (entity.index % 64)) & 1) != 0;
    };
    for (const RestingContact& resting : tick.world.list<RestingContact>()) {
        const Contact& contact = resting.contact;
        note_entities_of(tick.world, contact, entities);
        if ((has_passed(contact.a) && (is_static(contact.b) || has_passed(contact.b))) || still_holds(tick, resting))
            continue;
        cache.has_stale_contacts = true;
        mark_island_of(tick, contact.a);
        mark_island_of(tick, contact.b);
    }
    // Entities that are not bodies have now passed. Bodies must also pass check_body.
    for (std::uint32_t word = 0; word < entities.words(); ++word) {
        const std::uint64_t bodies = tick.tables.bodies.enabled_bits(word) | tick.sleepers.present_bits(word);
        for_each_bit(word, entities.word(word) & ~bodies & ~cache.passed.unchanged(word),
                     [&](std::uint32_t index) { remember_as_passed(tick.work, index); });
    }
}

/// Remembers a sleeper that has passed, unless its gravity can change in a way that the cache doesn't notice.
void remember_sleeper(Dynamics& tick, Entity entity) {
    const World& world = tick.world;
    if (world.find<Modifiers>(entity) != nullptr || world.find<GravityHold>(entity) != nullptr) return;
    remember_as_passed(tick.work, entity.index);
    const Vec3& position = world.find<Transform>(entity)->position;
    const Proxy* proxy = broad_phase_of(world).find(entity);
    const bool is_centred =
        proxy != nullptr && (proxy->solid->middle == Vec3{} || proxy->aabb().meets({position, position}));
    EntitySet& off_centre = tick.work.sleep_cache.off_centre;
    is_centred ? off_centre.remove(entity.index) : off_centre.add(entity.index);
}

/// Wakes the entity if it cannot stay asleep. It must have a Sleeper or an enabled Body.
void check_body(Dynamics& tick, std::uint32_t index) {
    const bool is_sleeper = tick.sleepers.has(index);
    if (!is_sleeper && !tick.tables.bodies[index].asleep) {
        if (!tick.tables.is_dynamic(index)) remember_as_passed(tick.work, index);
        return;
    }
    const Entity entity = tick.world.entity_at(index);
    if (!lies_still(tick, index) || (is_sleeper && tick.sleepers[index].digest != tick.digest_of_rest(entity))) {
        tick.wake(entity);
    } else if (!is_sleeper) {
        tick.work.sleep_cache.has_new_sleepers = true;
    } else {
        remember_sleeper(tick, entity);
    }
}

/// Merges `more` into `list`. Both are sorted by pair, and `list` ends in room for the new items.
template <class Item, class Convert>
void merge_into(std::span<Item> list, std::span<const Contact> more, Convert convert) {
    for (std::size_t own = list.size() - more.size(), left = more.size(); left > 0; --left) {
        for (; own > 0 && pair_of(more[left - 1]) < pair_of(list[own - 1]); --own) list[own + left - 1] = list[own - 1];
        list[own + left - 1] = convert(more[left - 1]);
    }
}

/// Adds a contact to Workspace::contacts, if the RestingContact list will have room for it.
void set_aside(Dynamics& tick, const Contact& contact) {
    Workspace& work = tick.work;
    if (tick.world.list<RestingContact>().size() + work.contacts.size() >=
        work.slots.size() * Workspace::contacts_per_entity)
        return tick.world.report_overflow<Role::list, RestingContact>();
    work.contacts.push_back(contact);
    note_entities_of(tick.world, contact, work.sleep_cache.in_resting_contacts);
}

/// Moves what has been set aside to the RestingContact list.
void lay_to_rest(Dynamics& tick) {
    World& world = tick.world;
    merge_into(world.resize<RestingContact>(world.list<RestingContact>().size() + tick.work.contacts.size()),
               tick.work.contacts, [&](const Contact& contact) {
                   return RestingContact{contact, digest_of_poses(world, contact)};
               });
}

/// Sets aside a contact without points for each movable thing under a body that has never been solved there. By that
/// the body notices when its support goes.
void set_supports_aside(Dynamics& tick, Entity entity) {
    const World& world = tick.world;
    const Collider& collider = *world.find<Collider>(entity);
    const std::optional<Shape> shape = Shape::of(world, entity);
    if (!shape || !world.is_enabled<Collider>(entity)) return;
    OverlapQuery query{.filter = Filter::of(collider, entity), .statics = false};
    query.filter.skip = is_attached_to;
    const Vec3 down = -tick.gravity.on(entity).up_or_z() * support_reach;
    for_each_overlapped(world, *shape, *world.find<Transform>(entity), down, query, [&](Entity support) {
        if (!is_see_through(world, support) && !is_awake_body(tick, support.index)) set_aside(tick, {entity, support});
    });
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

void Dynamics::wake(Entity entity) {
    mark_island_of(*this, entity);
    if (world.remove<Sleeper>(entity)) work.sleep_cache.has_stale_contacts = true;
    wake_body(world, entity);
}

void Dynamics::put_to_sleep(Entity entity, std::uint32_t island) {
    world.find<Body>(entity)->asleep = true;
    *world.find<Velocity>(entity) = {};
    *world.find<Spin>(entity) = {};
    world.remove<SleepTimer>(entity);
    world.set(entity, Sleeper{digest_of_rest(entity), island});
}

void Dynamics::wake_the_disturbed() {
    coupling.note_riders(*this);
    forget_the_changed(*this);
    check_resting_contacts(*this);
    for (std::uint32_t word = 0; word < std::max(tables.bodies.words(), sleepers.words()); ++word) {
        const std::uint64_t candidates = tables.bodies.enabled_bits(word) | sleepers.present_bits(word);
        for_each_bit(word, candidates & ~work.sleep_cache.passed.unchanged(word),
                     [&](std::uint32_t index) { check_body(*this, index); });
    }
}

bool Dynamics::wake_marked() {
    if (!work.has_islands_to_wake) return false;
    const auto islands = static_cast<std::uint32_t>(work.islands_to_wake.size());
    const auto is_marked = [&](const Sleeper& sleeper) { return work.islands_to_wake[sleeper.island % islands]; };
    for (std::uint32_t word = 0; word < sleepers.words(); ++word) {
        for_each_bit(word, sleepers.bits_where(word, is_marked), [&](std::uint32_t index) {
            wake(world.entity_at(index));
            activate(world.entity_at(index));
        });
    }
    std::fill(work.islands_to_wake.begin(), work.islands_to_wake.end(), false);
    work.has_islands_to_wake = false;
    return true;
}

// This runs last in the tick, so that any contacts left from the body's earlier state have been removed.
void Dynamics::adopt_new_sleepers() {
    if (!std::exchange(work.sleep_cache.has_new_sleepers, false)) return;
    work.contacts.clear();
    for (std::uint32_t word = 0; word < tables.bodies.words(); ++word) {
        for_each_bit(word, tables.bodies.enabled_bits(word) & ~sleepers.present_bits(word), [&](std::uint32_t index) {
            if (!lies_still(*this, index)) return;
            put_to_sleep(world.entity_at(index), index);
            set_supports_aside(*this, world.entity_at(index));
        });
    }
    lay_to_rest(*this);
}

std::span<const Contact> Dynamics::release_resting() {
    const std::span<const Contact> active = world.list<Contact>();
    if (!std::exchange(work.sleep_cache.has_stale_contacts, false)) return active;
    work.contacts.clear();
    const std::span<RestingContact> all = world.list<RestingContact>();
    std::size_t kept = 0;
    for (const RestingContact& resting : all) {
        if (!has_sleeper(*this, resting.contact.a)) {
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
    work.contacts.clear();
    std::size_t kept = 0;
    for (const Contact& contact : active) {
        if (work.bodies[work.slots[contact.a.index]].falls_asleep) {
            set_aside(*this, contact);
        } else {
            active[kept++] = contact;
        }
    }
    world.resize<Contact>(kept);
    lay_to_rest(*this);
}

void wake_body(World& world, Entity entity) {
    if (auto* body = world.find<Body>(entity)) body->asleep = false;
    if (auto* timer = world.find<SleepTimer>(entity)) *timer = {};
}

void wake_those_without_contacts(World& world) {
    constexpr Key no_digest{2};
    for (const RestingContact& resting : world.list<RestingContact>()) {
        if (is_static(resting.contact.b)) continue;
        for (const Entity entity : {resting.contact.a, resting.contact.b}) {
            if (const auto* body = world.find<Body>(entity); body != nullptr && body->asleep)
                world.set(entity, Sleeper{no_digest, entity.index});
        }
    }
}

}  // namespace fixstep::detail
