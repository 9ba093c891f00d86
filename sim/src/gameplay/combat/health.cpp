// All the damage and healing of a tick, resolved together.
#include <algorithm>

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>

#include <fixstep/core/format.hpp>
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/periods.hpp"
#include "world/volumes.hpp"

namespace fixstep {
namespace detail {
namespace {

struct Healing {
    Entity entity;
    std::int32_t amount = 0;
};
FIXSTEP_RECORD(Healing, "healing", entity, amount);

/// On an entity that regenerates and is below full health.
struct Recovery {
    Ticks quiet;
    Fixed owed;  ///< Points times the tick rate, so that whole rates come out exactly.
};
FIXSTEP_COMPONENT(Recovery, "recovery", (quiet, internal), (owed, internal));

void check_health(Loading& loading) {
    const Health& health = *loading.blueprint.find<Health>();
    if (health.current == 0 || health.current > health.max)
        loading.refuse("health.current", formatted("health.current must be from 1 to the max, {}", health.max));
}

void check_armour(Loading& loading) {
    const Armour& armour = *loading.blueprint.find<Armour>();
    if (armour.current > armour.max)
        loading.refuse("armour.current", formatted("armour.current must be at most the max, {}", armour.max));
}

void fill_health(World& world, Entity entity) {
    Health& health = *world.find<Health>(entity);
    if (health.current < 0) health.current = health.max;
}

bool is_alive(const World& world, Entity entity) {
    return world.is_enabled<Health>(entity) && world.find<Dead>(entity) == nullptr;
}

void hurt_by_falls(World& world) {
    for (const Landed& landed : world.events<Landed>()) {
        const auto* tuning = world.find<HealthTuning>(landed.entity);
        if (tuning == nullptr || tuning->fall_damage == 0 || landed.speed <= tuning->safe_fall) continue;
        const auto amount = static_cast<std::int32_t>(round((landed.speed - tuning->safe_fall) * tuning->fall_damage));
        hurt(world, {landed.entity, {}, amount, world.rules().label("fall")});
    }
}

void check_hazard(Loading& loading) {
    const auto* collider = loading.blueprint.find<Collider>();
    if (collider == nullptr || !collider->trigger)
        loading.refuse("hazard", "a hazard needs a collider with trigger = true");
}

void hurt_by_hazards(World& world) {
    const auto touch = [&](const Overlap& pair, std::int64_t times) {
        const Hazard& hazard = *world.find<Hazard>(pair.other);
        const auto amount = static_cast<std::int32_t>(
            std::min<std::int64_t>(hazard.damage * std::min<std::int64_t>(times, most_points), most_points));
        hurt(world, {pair.entity, pair.other, amount, hazard.damage_type});
    };
    const auto times_due = [&](Entity volume) { return periods_in_tick(world, world.find<Hazard>(volume)->interval); };
    const std::span<const Overlap> overlaps = world.list<Overlap>();
    for (const Entered& entered : world.events<Entered>()) {
        const Overlap pair{entered.entity, entered.other};
        if (!world.is_enabled<Hazard>(pair.other)) continue;
        if (times_due(pair.other) == 0 || !std::binary_search(overlaps.begin(), overlaps.end(), pair)) touch(pair, 1);
    }
    for (const Overlap& pair : overlaps) {
        if (world.is_enabled<Hazard>(pair.other)) touch(pair, times_due(pair.other));
    }
}

/// Returns the damage that is left after teams, protection and resistances.
std::int32_t felt(const World& world, const Damage& damage) {
    if (!is_alive(world, damage.victim) || world.is_enabled<Protection>(damage.victim)) return 0;
    if (are_allies(world, damage.victim, damage.source) && !world.singleton<Match>().friendly_fire) return 0;
    Fixed amount = std::clamp(damage.amount, 0, most_points);
    if (const auto* tuning = world.find<HealthTuning>(damage.victim); tuning != nullptr && damage.type) {
        for (const Resistance& resistance : tuning->resistances) {
            if (resistance.type == damage.type)
                amount = min(amount, most_points / max(resistance.factor, 1)) * resistance.factor;
        }
    }
    return static_cast<std::int32_t>(round(amount));
}

/// Calls `visit(blows)` for each victim of a sorted list.
template <class Visit>
void for_each_victim_of(std::span<Damage> all, Visit visit) {
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Damage& d) { return d.victim != first->victim; });
        visit(std::span<Damage>{std::exchange(first, end), end});
    }
}

std::int32_t sum_of_points(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{a} + b, most_points));
}

/// Makes room in a full list without losing damage. Each victim keeps its greatest blows, and the rest become one more
/// from the source of the greatest.
void merge_blows(World& world) {
    constexpr std::size_t kept_blows = 3;
    const std::span<Damage> all = world.list<Damage>();
    const auto order = [&](const Damage& d) {
        return std::tuple{
            -felt(world, d), world.random(d.source, "credit").bits(), d.source, d.amount, d.type.index, d.weapon.index,
            d.hitbox.index};
    };
    std::sort(all.begin(), all.end(), [&](const Damage& a, const Damage& b) {
        return a.victim != b.victim ? a.victim < b.victim : order(a) < order(b);
    });
    std::size_t size = 0;
    for_each_victim_of(all, [&](std::span<const Damage> blows) {
        Damage rest{.victim = blows.front().victim, .source = blows.front().source, .weapon = blows.front().weapon};
        const std::size_t kept = std::min(blows.size(), kept_blows);
        for (const Damage& blow : blows.subspan(kept)) rest.amount = sum_of_points(rest.amount, felt(world, blow));
        for (const Damage& blow : blows.first(kept)) all[size++] = blow;
        if (rest.amount > 0) all[size++] = rest;
    });
    world.truncate<Damage>(size);
}

void merge_healing(World& world) {
    const std::span<Healing> all = world.list<Healing>();
    std::sort(all.begin(), all.end(), [](const Healing& a, const Healing& b) {
        return std::tie(a.entity, a.amount) < std::tie(b.entity, b.amount);
    });
    std::size_t size = 0;
    for (const Healing& healing : all) {
        if (size > 0 && all[size - 1].entity == healing.entity) {
            all[size - 1].amount = sum_of_points(all[size - 1].amount, healing.amount);
        } else {
            all[size++] = healing;
        }
    }
    world.truncate<Healing>(size);
}

/// Returns the first blow of the source that dealt the most in total.
const Damage& deadliest(std::span<const Damage> blows) {
    const Damage* best = blows.data();
    std::int64_t most = 0;
    for (const Damage* first = blows.data(); first != blows.data() + blows.size();) {
        std::int64_t sum = 0;
        const Damage* next = first;
        for (; next != blows.data() + blows.size() && next->source == first->source; ++next) sum += next->amount;
        if (sum > most) best = first;
        most = std::max(most, sum);
        first = next;
    }
    return *best;
}

void take(World& world, std::span<const Damage> blows) {
    const Entity victim = blows.front().victim;
    if (!is_alive(world, victim)) return;
    Health& health = *world.find<Health>(victim);
    auto* armour = world.is_enabled<Armour>(victim) ? world.find<Armour>(victim) : nullptr;
    const std::int32_t before = health.current = std::clamp(health.current, 0, std::max(health.max, 0));
    for (const Damage& blow : blows) {
        std::int32_t absorbed = 0;
        if (armour != nullptr && armour->current > 0) {
            absorbed = std::min(armour->current,
                                static_cast<std::int32_t>(round(blow.amount * clamp(armour->absorption, 0, 1))));
            armour->current -= absorbed;
        }
        const std::int32_t lost = std::min(blow.amount - absorbed, health.current);
        health.current -= lost;
        if (lost > 0 || absorbed > 0)
            world.emit(Damaged{victim, blow.source, lost, absorbed, blow.type, blow.weapon, blow.hitbox});
    }
    if (health.current < before) world.remove<Recovery>(victim);
    if (health.current > 0) return;
    const Damage& last = deadliest(blows);
    world.set(victim, Dead{last.source, {}});
    world.emit(Died{victim, last.source, before, last.type, last.weapon, last.hitbox});
}

void resolve_damage(World& world) {
    const std::span<Damage> all = world.list<Damage>();
    for (Damage& damage : all) damage.amount = felt(world, damage);
    // Sources are put in a random order, so that no player slot or entity index is favoured.
    const auto order = [&](const Damage& d) {
        return std::tuple{
            world.random(d.source, "credit").bits(), d.source, -d.amount, d.type.index, d.weapon.index, d.hitbox.index};
    };
    std::sort(all.begin(), all.end(), [&](const Damage& a, const Damage& b) {
        return a.victim != b.victim ? a.victim < b.victim : order(a) < order(b);
    });
    for_each_victim_of(all, [&](std::span<const Damage> blows) { take(world, blows); });
    world.truncate<Damage>(0);
}

void regenerate(World& world) {
    const Fixed rate = world.rules().settings().tick_rate;
    for (auto [entity, health, tuning] : world.each<Health, HealthTuning>()) {
        if (tuning.regeneration == 0) continue;
        if (health.current >= health.max || health.current <= 0) {
            world.remove<Recovery>(entity);
        } else if (auto* recovery = world.find<Recovery>(entity); recovery == nullptr) {
            world.set(entity, Recovery{});
        } else if (recovery->quiet < tuning.regeneration_delay) {
            ++recovery->quiet.count;
        } else {
            const std::int64_t points = floor((recovery->owed += tuning.regeneration) / rate);
            recovery->owed -= rate * points;
            heal(world, entity, static_cast<std::int32_t>(points));
        }
    }
}

void resolve_healing(World& world) {
    for (const auto& [entity, amount] : world.list<Healing>()) {
        if (!is_alive(world, entity)) continue;
        Health& health = *world.find<Health>(entity);
        const auto gained =
            static_cast<std::int32_t>(std::min<std::int64_t>(amount, std::int64_t{health.max} - health.current));
        if (gained <= 0) continue;
        health.current += gained;
        world.emit(Healed{entity, gained});
    }
    world.truncate<Healing>(0);
}

void resolve_health(World& world) {
    hurt_by_falls(world);
    hurt_by_hazards(world);
    resolve_damage(world);
    regenerate(world);
    resolve_healing(world);
    for (auto [entity, health] : world.each<Health>()) health.current = std::min(health.current, health.max);
    for (auto [entity, protection] : world.each<Protection>()) {
        protection.left.count = std::max<std::int64_t>(protection.left.count, 1) - 1;
        if (protection.left.count == 0) world.remove<Protection>(entity);
    }
}

}  // namespace

void forget_damage(World& world) {
    world.truncate<Damage>(0);
    world.truncate<Healing>(0);
}

std::int64_t pending_healing(const World& world, Entity entity) {
    std::int64_t sum = 0;
    for (const Healing& healing : world.list<Healing>()) sum += healing.entity == entity ? healing.amount : 0;
    return sum;
}

void add_health(RulesBuilder& builder) {
    builder.component<Health>()
        .component<HealthTuning>()
        .on_load<Health>(check_health)
        .on_start<Health>(fill_health)
        .on_set<Health>(fill_health);
    builder.component<Armour>().on_load<Armour>(check_armour);
    builder.component<Team>().component<Protection>().component<Dead>().component<Recovery>();
    builder.component<Hazard>().on_load<Hazard>(check_hazard);
    builder.can_set<Hazard>(
        [](const World& world, Entity entity, const Hazard&) { return check_trigger(world, entity); });
    builder.list<Damage>(8).list<Healing>(2).event<Damaged>(8).event<Healed>(2).event<Died>(1);
    builder.system(Phase::damage, "health", resolve_health);
}

}  // namespace detail

bool hurt(World& world, const Damage& damage) {
    if (damage.amount <= 0 || !detail::is_alive(world, damage.victim)) return false;
    const Damage blow = damage;  // It may be a row of the list.
    if (world.list<Damage>().size() == world.room<Role::list, Damage>()) detail::merge_blows(world);
    return world.append(blow);
}

bool heal(World& world, Entity entity, std::int32_t amount) {
    if (amount <= 0 || !detail::is_alive(world, entity)) return false;
    if (world.list<detail::Healing>().size() == world.room<Role::list, detail::Healing>()) detail::merge_healing(world);
    return world.append(detail::Healing{entity, amount});
}

bool are_allies(const World& world, Entity a, Entity b) {
    const auto *of_a = world.find<Team>(a), *of_b = world.find<Team>(b);
    return a != b && of_a != nullptr && of_b != nullptr && of_a->name && of_a->name == of_b->name;
}

}  // namespace fixstep
