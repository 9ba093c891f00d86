// What a bot does next: fight, chase, collect or roam.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/senses.hpp>

#include "gameplay/agents/agents.hpp"
#include "gameplay/agents/gunnery.hpp"
#include "gameplay/agents/sight.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/navigation/navigation.hpp"
#include "world/shared_grid.hpp"

namespace fixstep::detail {
namespace {

/// Seconds after which a bot gives up on a walk.
constexpr Fixed longest_walk = 30;
constexpr Fixed longest_aloofness = 5;
/// Metres: how far a bot goes out of its way for a pickup, and how far it dodges.
constexpr Fixed longest_detour = 25;
constexpr Fixed dodge = 3;
/// A bot closes in on an enemy until it is within this share of its weapon's reach, and within near_enough metres.
constexpr Fixed share_of_reach = 0.6_fx;
constexpr Fixed near_enough = 12;

struct BotScratch {
    static constexpr std::string_view name = "fixstep.bots";

    explicit BotScratch(const World& world) : respawned(world.rules().settings().capacity) {}

    /// Calls `visit(entity)` for each pickup that may be within longest_detour, in no useful order.
    template <class Visit>
    void for_each_pickup_near(World& world, const Vec3& position, Visit visit) {
        ReachGrid& pickups = *world.scratch<SharedGrid>();
        if (!std::exchange(has_pickups, true)) {
            pickups.reset(world.column<Pickup>().size());
            for (auto [entity, pickup, at] : world.each<Pickup, Transform>())
                pickups.add(entity.index, at.position, longest_detour);
        }
        pickups.for_each_reaching(position, [&](std::uint32_t index) { visit(world.entity_at(index)); });
    }

    bool has_pickups = false;  ///< Whether the SharedGrid has been filled with them in this tick.
    EntitySet respawned;
};

class BotController {
public:
    BotController(World& world, Entity entity, Bot& bot, const BotTuning& tuning, Orders& orders)
        : world_(world),
          entity_(entity),
          bot_(bot),
          tuning_(tuning),
          orders_(orders),
          at_(*world.find<Transform>(entity)),
          random_(world.random(entity, "bot")) {}

    void think() {
        bot_.patience = std::max(bot_.patience, 1) - 1;
        bot_.startled = std::max(bot_.startled, 1) - 1;
        bot_.aloof = std::max(bot_.aloof, 1) - 1;
        if (bot_.task == BotTask::fight && orders_.status == OrderStatus::no_path)
            bot_.aloof = whole_ticks(world_, longest_aloofness);
        orders_.turn_rate = tuning_.turn_rate;
        const Entity enemy = is_armed(world_, entity_) ? choose_enemy() : Entity{};
        if (enemy) return fight(enemy);
        orders_.aim_at = {};
        orders_.fire = false;
        if (world_.exists(bot_.errand)) {
            bot_.target = {};
            return begin(BotTask::errand, Target::on(bot_.errand), 0);
        }
        if (bot_.task == BotTask::fight && is_enemy(bot_.target))
            return begin(BotTask::chase, Target::at(world_.find<Transform>(bot_.target)->position), tuning_.memory);
        const auto* senses = world_.find<Senses>(entity_);
        const bool has_heard =
            senses != nullptr && senses->heard_tick.value == world_.tick() - 1 && is_enemy(senses->heard);
        if (has_heard && bot_.task == BotTask::roam && bot_.aloof == 0 && is_armed(world_, entity_))
            return begin(BotTask::chase, Target::at(senses->heard_at), tuning_.memory);
        if (is_done()) find_something_to_do();
    }

private:
    void begin(BotTask task, const Target& place, Fixed seconds, Fixed within = 0) {
        bot_.task = task;
        bot_.patience = whole_ticks(world_, seconds);
        orders_.move_to = place;
        orders_.within = within;
    }

    [[nodiscard]] bool is_enemy(Entity other) const {
        return world_.is_enabled<Character>(other) && world_.find<Health>(other) != nullptr &&
               !are_allies(world_, entity_, other);
    }
    [[nodiscard]] Fixed distance_to(Entity other) const {
        return length(world_.find<Transform>(other)->position - at_.position);
    }

    /// Returns the enemy that the bot is fighting, or else the nearest in sight.
    [[nodiscard]] Entity choose_enemy() const {
        Entity nearest;
        Fixed least = 0;
        const Fixed reach = bot_.aloof > 0 ? reach_of_weapon(world_, entity_, weapon_in_hand(world_, entity_)) : 0;
        const auto will_do = [&](Entity other) {
            return is_enemy(other) && (bot_.aloof <= 0 || distance_to(other) <= reach);
        };
        const std::span<const Sighting> seen = sightings(world_, entity_);
        if (std::binary_search(seen.begin(), seen.end(), Sighting{entity_, bot_.target}) && will_do(bot_.target))
            return bot_.target;
        for (const Sighting& sighting : seen) {
            if (!will_do(sighting.other)) continue;
            if (const Fixed distance = distance_to(sighting.other); !nearest || distance < least) {
                nearest = sighting.other;
                least = distance;
            }
        }
        return nearest;
    }

    void fight(Entity enemy) {
        if (bot_.target != enemy) bot_.startled = whole_ticks(world_, tuning_.reaction);
        if (std::exchange(bot_.target, enemy) != enemy || bot_.task != BotTask::fight) bot_.patience = 0;
        const Fixed distance = distance_to(enemy);
        const Entity weapon = weapon_in_hand(world_, entity_);
        if (bot_.patience == 0) {
            bot_.aim_error = random_.direction() * to_radians(tuning_.inaccuracy);
            const Fixed seconds = random_.between(0.4_fx, 1);
            const Vec3 aside = normalise(reject(random_.direction(), Basis::of(at_.rotation).z)) * dodge;
            const bool is_far = bot_.aloof == 0 &&
                                distance > min(reach_of_weapon(world_, entity_, weapon) * share_of_reach, near_enough);
            begin(BotTask::fight,
                  world_.exists(bot_.errand)
                      ? Target::on(bot_.errand)
                      : Target::at(is_far ? world_.find<Transform>(enemy)->position : at_.position + aside),
                  seconds);
        }
        const std::optional<Vec3> aim = aim_point(world_, entity_, weapon, enemy);
        orders_.aim_at = Target::at(aim.value_or(world_.find<Transform>(enemy)->position) + bot_.aim_error * distance);
        orders_.fire = bot_.startled == 0 && worth_of(world_, entity_, weapon, distance) > 0;
    }

    [[nodiscard]] bool is_done() {
        const bool has_failed = bot_.patience == 0 || orders_.status == OrderStatus::no_path;
        if (bot_.task == BotTask::collect) {
            const auto* pickup = world_.find<Pickup>(bot_.target);
            if (pickup == nullptr || !has_use_for(world_, entity_, *pickup)) return true;
            if (has_failed || orders_.status == OrderStatus::arrived) bot_.shunned = bot_.target;
        }
        return has_failed || orders_.status == OrderStatus::arrived || bot_.task == BotTask::fight;
    }

    void find_something_to_do() {
        // After failing to get a pickup, roam first, or the bot might alternate between two unreachable ones for ever.
        const bool was_thwarted = bot_.task == BotTask::collect && bot_.shunned == bot_.target;
        bot_.target = {};
        std::pair nearest{longest_detour, std::uint32_t{0}};
        const auto consider = [&](Entity other) {
            if (other == bot_.shunned || !has_use_for(world_, entity_, *world_.find<Pickup>(other))) return;
            if (const std::pair rank{distance_to(other), other.index}; rank < nearest) {
                nearest = rank;
                bot_.target = other;
            }
        };
        if (!was_thwarted) world_.scratch<BotScratch>()->for_each_pickup_near(world_, at_.position, consider);
        if (bot_.target) return begin(BotTask::collect, Target::on(bot_.target), longest_walk);
        const std::optional<Vec3> place = random_destination(world_, entity_, random_);
        begin(place ? BotTask::roam : BotTask::none, place ? Target::at(*place) : Target{}, place ? longest_walk : 0,
              1);
    }

    World& world_;
    Entity entity_;
    Bot& bot_;
    const BotTuning& tuning_;
    Orders& orders_;
    const Transform& at_;
    Random random_;
};

void equip_bot(Loading& loading) {
    const auto* character = loading.blueprint.find<Character>();
    if (character == nullptr || character->player >= 0)
        return loading.refuse("bot", "a bot needs a character that has no player");
    loading.blueprint.part(type_of<Orders>);
    loading.blueprint.part(type_of<Senses>);
}

std::string_view check_new_bot(const World& world, Entity entity, const Bot& /*bot*/) {
    const auto* character = world.find<Character>(entity);
    if (character == nullptr || (character->player >= 0 && world.find<StandIn>(entity) == nullptr))
        return "a bot needs a Character that has no player";
    return check_navmesh(world, entity);
}

void direct_bots(World& world) {
    world.scratch<BotScratch>()->has_pickups = false;
    for (auto [entity, bot, tuning, character, orders] : world.each<Bot, BotTuning, Character, Orders>())
        BotController{world, entity, bot, tuning, orders}.think();
}

void press_buttons(World& world) {
    for (auto [entity, bot, character, controls] : world.each<Bot, Character, Controls>()) {
        // Off the navmesh, a bot walks in a curve until it is back on.
        if (bot.task == BotTask::none) {
            controls.forward = 1;
            controls.turn = 45;
            controls.yaw = wrap_degrees(character.yaw + 45 * world.dt());
        }
        handle_arms(world, entity, bot.task == BotTask::fight ? bot.target : Entity{}, controls);
    }
}

/// A target that respawns in the tick of its death is never seen to be dead, but it is a new enemy all the same.
void forget_the_respawned(World& world) {
    if (world.events<Respawned>().empty()) return;
    EntitySet& respawned = world.scratch<BotScratch>()->respawned;
    find_respawned(world, respawned);
    for (auto [entity, bot] : world.each<Bot>()) {
        if (!is_static(bot.target) && world.exists(bot.target) && respawned.has(bot.target.index)) bot.target = {};
    }
}

}  // namespace

void add_bots(RulesBuilder& builder) {
    builder.component<Bot>().component<BotTuning>().on_load<Bot>(equip_bot).scratch<BotScratch>();
    SharedGrid::add_to(builder);
    builder.can_set<Bot>(check_new_bot).brings<Bot, Orders, Senses>();
    builder.system_before("orders", "bots", direct_bots).system(Phase::input, "bot_buttons", press_buttons);
    builder.system(Phase::senses, "bot_targets", forget_the_respawned);
}

}  // namespace fixstep::detail
