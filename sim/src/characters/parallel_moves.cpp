// Characters move in order of index, each seeing the moves before its own. Threads plan moves ahead of their turns, and
// a plan is used only if no earlier character can have entered the region that it looked at. So the result is that of
// one thread.
#include <fixstep/sim/attachments.hpp>

#include "characters/character_tick.hpp"
#include "characters/characters.hpp"
#include "characters/riding.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Few characters go farther than this in a tick. One that does invalidates more plans.
constexpr Fixed usual_stride = 0.4_fx;
constexpr std::uint32_t plans_grain = 8;

struct Plan {
    bool is_made = false;
    Aabb looked_at;
    Move move;
};

struct MovePlans {
    static constexpr std::string_view name = "fixstep.characters";

    explicit MovePlans(World& world) {
        if (world.parallel().size() == 1) return;
        order.reserve(world.rules().settings().capacity);
        plans.reserve(world.rules().settings().capacity);
    }

    std::vector<Entity> order;
    std::vector<Plan> plans;
};

template <class Visit>
void for_each_free_character(World& world, Visit visit) {
    const MotionOwners& owners = MotionOwners::of(world);
    for (auto [entity, character, tuning, controls, velocity] :
         world.each<Character, CharacterTuning, Controls, Velocity>()) {
        if (!owners.is_overridden(entity.index)) visit(entity);
    }
}

/// Whether moves depend on other characters only through their colliders.
bool are_moves_local(const World& world, const CharacterContext& context) {
    for (auto [field, tuning] : world.each<GravityTuning>()) {
        if (world.find<Character>(field) != nullptr || world.find<Character>(tuning.of) != nullptr) return false;
    }
    return !context.has_view_modifiers && world.each<Water, Character>() == std::default_sentinel &&
           !context.has_ladders;
}

/// Whether `other` is a character that moves before `entity`, or is attached to one and so takes its velocity.
bool goes_with_earlier(const World& world, Entity other, Entity entity) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy; ++depth) {
        if (other.index < entity.index && world.find<Character>(other) != nullptr) return true;
        const auto* attachment = world.find<Attachment>(other);
        if (attachment == nullptr) break;
        other = attachment->entity;
    }
    return false;
}

bool may_meet_earlier(const World& world, Entity entity, const Aabb& region) {
    bool may = false;
    broad_phase_of(world).for_each_near(region.swept({}, usual_stride), false, [&](const Proxy& other) {
        may = may || goes_with_earlier(world, other.entity, entity);
    });
    return may;
}

void make_plan(const World& world, Entity entity, CharacterContext& context, Plan& plan) {
    const Vec3& position = world.find<Transform>(entity)->position;
    plan.looked_at = Aabb{position, position}.swept({}, half(world.find<CharacterTuning>(entity)->height));
    plan.is_made = !has_been_carried(world, entity) && !may_meet_earlier(world, entity, plan.looked_at);
    if (!plan.is_made) return;
    plan.move = plan_move(world, entity, context, &plan.looked_at);
    plan.looked_at = plan.looked_at.swept({}, character_skin);
    plan.is_made = !may_meet_earlier(world, entity, plan.looked_at);
}

void follow_plans(World& world, const MovePlans& plans, CharacterContext& context) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    std::optional<Aabb> far_movers;
    for (std::size_t i = 0; i < plans.order.size(); ++i) {
        const Entity entity = plans.order[i];
        const Plan& plan = plans.plans[i];
        const Proxy* proxy = broad_phase.find(entity);
        const Aabb usual = proxy != nullptr ? proxy->aabb().swept({}, usual_stride) : Aabb{};
        if (plan.is_made && !(far_movers && far_movers->meets(plan.looked_at))) {
            make_move(world, entity, plan.move);
        } else {
            make_move(world, entity, plan_move(world, entity, context, nullptr));
        }
        proxy = broad_phase.find(entity);
        if (proxy == nullptr) continue;
        const Aabb after = proxy->aabb();
        if (usual.holds(after)) continue;
        if (!far_movers) far_movers = after;
        far_movers->include(after);
    }
}

void move_characters(World& world) {
    const std::uint32_t count = world.column<Character>().size();
    auto* plans = world.scratch<MovePlans>();
    if (count == 0) return;
    CharacterContext context{world};
    ParallelFor& parallel = world.parallel();
    if (!parallel.splits(count, plans_grain) || !are_moves_local(world, context)) {
        return for_each_free_character(
            world, [&](Entity entity) { make_move(world, entity, plan_move(world, entity, context, nullptr)); });
    }
    plans->order.clear();
    for_each_free_character(world, [&](Entity entity) { plans->order.push_back(entity); });
    plans->plans.resize(plans->order.size());
    parallel.split(plans->order.size(), plans_grain,
                   [&](std::uint32_t first, std::uint32_t end, std::uint32_t /*member*/) {
                       CharacterContext own = context;
                       for (; first < end; ++first) make_plan(world, plans->order[first], own, plans->plans[first]);
                   });
    follow_plans(world, *plans, context);
}

}  // namespace

void add_character_moves(RulesBuilder& builder) {
    builder.scratch<MovePlans>();
    builder.system(Phase::characters, "characters", [](World& world) {
        carry_stacks(world);
        move_characters(world);
        carry_stacks(world);
    });
}

}  // namespace fixstep::detail
