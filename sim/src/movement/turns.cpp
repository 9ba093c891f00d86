// Characters move in turn, each among the others as those are by then. Threads plan moves ahead of their turns, and a
// plan stands if no earlier character can have come into it, so the result is that of one thread.
#include <fixstep/sim/attachments.hpp>

#include "collision/space.hpp"
#include "movement/character_tick.hpp"
#include "movement/characters.hpp"
#include "world/scratch.hpp"
#include "world/upkeep.hpp"

namespace fixstep::detail {
namespace {

/// Few characters go farther in a tick. Those that do spoil more plans.
constexpr Fixed usual_stride = 0.4_fx;
constexpr std::uint32_t plans_grain = 8;

struct Plan {
    bool is_made = false;
    Extent looked_at;
    Move move;
};

struct Turns {
    static constexpr std::string_view name = "characters";

    explicit Turns(const World& world) {
        if (Access::threads(world) == 1) return;
        order.reserve(world.rules().settings().capacity);
        plans.reserve(world.rules().settings().capacity);
    }

    std::vector<Entity> order;
    std::vector<Plan> plans;
};

template <class Visit>
void for_each_free_character(World& world, Visit visit) {
    for (auto [entity, character, tuning, controls, velocity] :
         world.each<Character, CharacterTuning, Controls, Velocity>()) {
        if (!world.is_enabled<Attachment>(entity)) visit(entity);
    }
}

/// Whether a move depends on no other character but through its collider.
bool are_moves_local(const World& world, const Conditions& conditions) {
    for (auto [field, tuning] : world.each<GravityTuning>()) {
        if (world.find<Character>(field) != nullptr || world.find<Character>(tuning.of) != nullptr) return false;
    }
    return !conditions.has_view_modifiers && world.each<Water, Character>() == std::default_sentinel;
}

/// Whether it is a character whose turn comes before `entity`, or takes its velocity from one.
bool goes_with_earlier(const World& world, Entity other, Entity entity) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy; ++depth) {
        if (other.index < entity.index && world.find<Character>(other) != nullptr) return true;
        const auto* attachment = world.find<Attachment>(other);
        if (attachment == nullptr) break;
        other = attachment->entity;
    }
    return false;
}

bool may_meet_earlier(const World& world, Entity entity, const Extent& region) {
    bool may = false;
    Access::space(world).for_each_near(region.swept({}, usual_stride), false, [&](const Placed& other) {
        may = may || goes_with_earlier(world, other.entity, entity);
    });
    return may;
}

void make_plan(const World& world, Entity entity, Conditions& conditions, Plan& plan) {
    const Vec3& position = world.find<Transform>(entity)->position;
    plan.looked_at = Extent{position, position}.swept({}, half(world.find<CharacterTuning>(entity)->height));
    plan.is_made = !has_been_carried(world, entity) && !may_meet_earlier(world, entity, plan.looked_at);
    if (!plan.is_made) return;
    plan.move = plan_move(world, entity, conditions, &plan.looked_at);
    plan.looked_at = plan.looked_at.swept({}, character_skin);
    plan.is_made = !may_meet_earlier(world, entity, plan.looked_at);
}

void follow_plans(World& world, const Turns& turns, Conditions& conditions) {
    const Space& space = Access::space(world);
    std::optional<Extent> far_movers;
    for (std::size_t i = 0; i < turns.order.size(); ++i) {
        const Entity entity = turns.order[i];
        const Plan& plan = turns.plans[i];
        const Placed* placed = space.find(entity);
        const Extent usual = placed != nullptr ? placed->extent().swept({}, usual_stride) : Extent{};
        if (plan.is_made && !(far_movers && far_movers->meets(plan.looked_at))) {
            make_move(world, entity, plan.move);
        } else {
            make_move(world, entity, plan_move(world, entity, conditions, nullptr));
        }
        placed = space.find(entity);
        if (placed == nullptr) continue;
        const Extent after = placed->extent();
        if (usual.holds(after)) continue;
        if (!far_movers) far_movers = after;
        far_movers->include(after);
    }
}

void move_characters(World& world) {
    const std::uint32_t count = Access::column<Character>(world).table->size();
    auto* turns = scratch<Turns>(world);
    if (count == 0 || turns == nullptr) return;
    Conditions conditions{world};
    Crew& crew = Access::upkeep(world).crew;
    if (!crew.splits(count, plans_grain) || !are_moves_local(world, conditions)) {
        return for_each_free_character(
            world, [&](Entity entity) { make_move(world, entity, plan_move(world, entity, conditions, nullptr)); });
    }
    turns->order.clear();
    for_each_free_character(world, [&](Entity entity) { turns->order.push_back(entity); });
    turns->plans.resize(turns->order.size());
    crew.split(turns->order.size(), plans_grain, [&](std::uint32_t first, std::uint32_t end, std::uint32_t /*member*/) {
        Conditions own = conditions;
        for (; first < end; ++first) make_plan(world, turns->order[first], own, turns->plans[first]);
    });
    follow_plans(world, *turns, conditions);
}

}  // namespace

void add_turns(RulesBuilder& builder) {
    add_scratch<Turns, CharacterTuning>(builder);
    builder.system(Phase::characters, "characters", move_characters);
}

}  // namespace fixstep::detail
