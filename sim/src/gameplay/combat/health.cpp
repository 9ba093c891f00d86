// All the damage and healing of a tick, resolved together.
#include <algorithm>

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/match.hpp>

#include <fixstep/core/format.hpp>
#include "gameplay/combat/combat.hpp"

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
    const auto touch = [&](Entity victim, Entity volume, bool has_entered) {
        if (!world.is_enabled<Hazard>(volume)) return;
        const Hazard& hazard = *world.find<Hazard>(volume);
        const bool is_due = world.tick() % std::max<std::int64_t>(world.rules().ticks(hazard.interval).count, 1) == 0;
        if (is_due != has_entered) hurt(world, {victim, volume, hazard.damage, hazard.damage_type});
    };
    for (const Entered& entered : world.events<Entered>()) touch(entered.entity, entered.other, true);
    for (const Overlap& overlap : world.list<Overlap>()) touch(overlap.entity, overlap.other, false);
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
        if (lost > 0 || absorbed > 0) world.emit(Damaged{victim, blow.source, lost, absorbed, blow.type});
    }
    if (health.current < before) world.remove<Recovery>(victim);
    if (health.current > 0) return;
    const Damage& last = deadliest(blows);
    world.set(victim, Dead{last.source, {}});
    world.emit(Died{victim, last.source, before, last.type});
}

void resolve_damage(World& world) {
    const std::span<Damage> all = world.list<Damage>();
    for (Damage& damage : all) damage.amount = felt(world, damage);
    // Sources are put in a random order, so that no player slot or entity index is favoured.
    const auto order = [&](const Damage& d) {
        return std::tuple{world.random(d.source, "credit").bits(), d.source, -d.amount, d.type.index};
    };
    std::sort(all.begin(), all.end(), [&](const Damage& a, const Damage& b) {
        return a.victim != b.victim ? a.victim < b.victim : order(a) < order(b);
    });
    for (auto first = all.begin(); first != all.end();) {
        const auto end = std::find_if(first, all.end(), [&](const Damage& d) { return d.victim != first->victim; });
        take(world, {std::exchange(first, end), end});
    }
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

std::int64_t pending_healing(const World& world, Entity entity) {
    std::int64_t sum = 0;
    for (const Healing& healing : world.list<Healing>()) sum += healing.entity == entity ? healing.amount : 0;
    return sum;
}

void add_health(RulesBuilder& builder) {
    builder.component<Health>().component<HealthTuning>().on_load<Health>(check_health).on_start<Health>(fill_health);
    builder.component<Armour>().on_load<Armour>(check_armour);
    builder.component<Team>().component<Protection>().component<Dead>().component<Recovery>();
    builder.component<Hazard>().on_load<Hazard>(check_hazard);
    builder.list<Damage>(8).list<Healing>(2).event<Damaged>(8).event<Healed>(2).event<Died>(1);
    builder.system(Phase::damage, "health", resolve_health);
}

}  // namespace detail

bool hurt(World& world, const Damage& damage) {
    return damage.amount > 0 && detail::is_alive(world, damage.victim) && world.append(damage);
}

bool heal(World& world, Entity entity, std::int32_t amount) {
    return amount > 0 && detail::is_alive(world, entity) && world.append(detail::Healing{entity, amount});
}

bool are_allies(const World& world, Entity a, Entity b) {
    const auto *of_a = world.find<Team>(a), *of_b = world.find<Team>(b);
    return a != b && of_a != nullptr && of_b != nullptr && of_a->name && of_a->name == of_b->name;
}

}  // namespace fixstep
