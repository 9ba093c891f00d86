// Hitboxes that become jointed bodies.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/ragdoll.hpp>

#include "animation/limbs.hpp"
#include "gameplay/acting/acting.hpp"
#include "gameplay/combat/arms.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/hitboxes.hpp"

namespace fixstep {
namespace detail {
namespace {

/// What one hitbox becomes.
struct LimbPlan {
    const Hitbox* hitbox;
    std::uint32_t joint;
    Collider collider;
    BodyTuning body;
    Fixed share;
};
using LimbPlans = StaticVector<LimbPlan, 16>;

Fixed volume_of(const Hitbox& hitbox) {
    const Vec3 size = min(hitbox.size, {100, 100, 100});
    const Fixed radius = min(hitbox.radius, 50), shaft = clamp(hitbox.height - 2 * radius, 0, 100);
    return hitbox.shape == ShapeKind::box ? size.x * size.y * size.z : pi * radius * radius * (radius * 4 / 3 + shaft);
}

/// In order of joint, so that each limb comes after those above it.
LimbPlans plan_limbs(const Ragdoll& ragdoll, const Hitboxes* hitboxes, const Mount& mount,
                     const CharacterTuning* build) {
    // Enough for a fallen limb to stop rolling and spinning, and so to fall asleep.
    constexpr Fixed angular_damping = 2, rolling_resistance = 0.2_fx;
    LimbPlans plans;
    Fixed volume = 0;
    for (std::size_t i = 0; hitboxes != nullptr && i < hitboxes->all.size(); ++i) {
        const Hitbox& hitbox = hitboxes->all[i];
        const std::uint32_t joint = mount.find(hitbox.socket).value_or(Fitting{}).joint;
        if (!hitbox.target || joint == no_index) continue;
        plans.push_back({&hitbox, joint, collider_of(hitbox)});
        for (LimbPlan* plan = plans.end() - 1; plan != plans.begin() && plan[-1].joint > joint; --plan)
            std::swap(plan[-1], plan[0]);
        volume += volume_of(hitbox);
    }
    // A limb that is very light beside its neighbour would make their joint soft.
    const Fixed least = max(volume / (4 * plans.size()), Fixed::unit());
    const Fixed mass = ragdoll.mass > 0 ? ragdoll.mass : build != nullptr ? build->mass : CharacterTuning{}.mass;
    volume = 0;
    for (const LimbPlan& plan : plans) volume += max(volume_of(*plan.hitbox), least);
    for (LimbPlan& plan : plans) {
        plan.collider.channel = ragdoll.channel;
        plan.collider.responses = ragdoll.responses;
        plan.collider.friction = ragdoll.friction;
        plan.share = max(volume_of(*plan.hitbox), least) / volume;
        plan.body = {.mass = max(mass * plan.share, limits::least_mass),
                     .angular_damping = angular_damping,
                     .rolling_resistance = rolling_resistance};
    }
    return plans;
}

void prepare_ragdoll(Loading& loading) {
    const Blueprint& own = loading.blueprint;
    const Ragdoll& ragdoll = *own.find<Ragdoll>();
    const LimbPlans plans =
        plan_limbs(ragdoll, own.find<Hitboxes>(), Mount::of(loading, own), own.find<CharacterTuning>());
    if (plans.empty()) return loading.refuse("ragdoll", "a ragdoll needs hitboxes on the joints of a skeleton");
    if (!ragdoll.limb) return loading.refuse("ragdoll.limb", "ragdoll.limb must be a prefab, which may be empty");
    for (const LimbPlan& plan : plans) {
        if (reach_of_hitbox(*plan.hitbox) > half(limits::greatest_body))
            return loading.refuse("hitboxes", "a hitbox is too large to be the limb of a ragdoll");
        loading.offer(plan.collider);
        loading.offer(plan.body);
    }
    loading.spawns += static_cast<std::uint32_t>(plans.size());
}

/// The entity's animation a tick ago, as far as its times tell.
Animation a_tick_earlier(const World& world, Entity entity) {
    Animation animation = world.find_or_default<Animation>(entity);
    if (!world.is_enabled<Animation>(entity)) return animation;
    const Puppet puppet = *Puppet::of(world, entity);
    for (Playback& playback : animation.playing) {
        const Blend blend{puppet, playback};
        const Fixed step = clamp(playback.speed, 0, 100) * world.find_or_default<AnimationTuning>(entity).speed;
        if (playback.loop || playback.time < blend.length())
            playback.time = max(playback.time - step * blend.pace(), 0);
    }
    return animation;
}

class RagdollMaker {
public:
    RagdollMaker(World& world, Entity entity, const Ragdoll& ragdoll)
        : world_(world),
          entity_(entity),
          ragdoll_(ragdoll),
          mount_(Mount::of(world, entity)),
          plans_(plan_limbs(ragdoll, world.find<Hitboxes>(entity), mount_, world.find<CharacterTuning>(entity))) {}

    /// Returns false, with no limb left, if they don't all fit.
    bool make(const Vec3& velocity_offset) {
        if (plans_.empty()) return false;
        const Animation earlier = a_tick_earlier(world_, entity_);
        Stance now{world_, entity_}, before{world_, entity_, nullptr, &earlier};
        for (const LimbPlan& plan : plans_) {
            const Transform at = now.place(*plan.hitbox);
            const Entity limb = world_.spawn(ragdoll_.limb, at, entity_);
            limbs_.all.push_back(limb);
            if (!world_.set(limb, plan.collider) || !world_.set(limb, plan.body)) {
                for (const Entity made : limbs_.all) world_.despawn(made);
                return false;
            }
            set_going(limb, before.place(*plan.hitbox), at, velocity_offset);
            const Transform joint = inverse(at) * now.place_joint(plan.joint);
            world_.set(limb, Limb{entity_, plan.hitbox->socket, plan.hitbox->name, joint, plan.share});
            if (limb == limbs_.all[0]) limbs_.origin = inverse(at) * now.place_joint(no_index);
            if (limb != limbs_.all[0]) join(limb, plan, joint.position);
        }
        for (const Entity limb : limbs_.all) pull_out_of_the_level(limb);
        return world_.set(entity_, limbs_);
    }

private:
    /// A pose may reach through a wall, on which the ragdoll would hang. The joints then push the rest away.
    void pull_out_of_the_level(Entity limb) {
        constexpr auto is_not_level = [](const World& world, Entity entity, Entity /*self*/) {
            return world.find<Body>(entity) != nullptr || world.find<Character>(entity) != nullptr;
        };
        const Transform at = *world_.find<Transform>(limb);
        const Vec3 from = world_.find<Transform>(limbs_.all[0])->position;
        const std::optional<Shape> shape = Shape::of(world_, limb);
        Filter filter = Filter::of(*world_.find<Collider>(limb), limb);
        filter.skip = is_not_level;
        const std::optional<Hit> hit =
            shape ? sweep(world_, *shape, {from, at.rotation}, at.position - from, filter, Inside::may_leave)
                  : std::nullopt;
        if (!hit) return;
        const Vec3 excess = (at.position - from) * (1 - hit->fraction);
        // Contacts mend a shallow overlap.
        if (-dot(excess, hit->normal) > shape->radius()) world_.set(limb, Transform{at.position - excess, at.rotation});
    }

    void set_going(Entity limb, const Transform& before, const Transform& now, const Vec3& velocity_offset) {
        const Fixed rate = world_.rules().settings().tick_rate;
        const Quat turn = now.rotation * inverse(before.rotation);
        const Vec3 spin = Vec3{turn.x, turn.y, turn.z} * (to_degrees(turn.w < 0 ? -2 : 2) * rate);
        const Vec3 velocity =
            velocity_at(world_, entity_, now.position) + velocity_offset + (now.position - before.position) * rate;
        world_.set(limb, Velocity{clamp_length(velocity, limits::speed)});
        world_.set(limb, Spin{clamp_length(spin + world_.find_or_default<Spin>(entity_).degrees, limits::spin)});
    }

    /// Joins a limb to the first one on its own joint or on the nearest above, or else to the first of all.
    void join(Entity limb, const LimbPlan& plan, const Vec3& anchor) {
        const LimbPlan* above = &plan;
        for (std::uint32_t joint = plan.joint; joint != no_index && above == &plan;
             joint = mount_.rig->joints()[joint].parent)
            above = std::find_if(std::as_const(plans_).begin(), &plan,
                                 [&](const LimbPlan& other) { return other.joint == joint; });
        if (above == &plan) above = plans_.begin();
        Joint joint{.to = limbs_.all[static_cast<std::size_t>(above - plans_.begin())],
                    .anchor = clamp_length(anchor, limits::greatest_size),
                    .axis = max_norm(anchor) > limits::least_size ? normalise(-anchor) : Vec3{0, 0, 1},
                    .kind = above->joint == plan.joint ? JointKind::fixed : JointKind::ball,
                    .cone = ragdoll_.cone};
        if (joint.kind == JointKind::ball) {
            joint.limits.push_back(-ragdoll_.twist);
            joint.limits.push_back(ragdoll_.twist);
        }
        world_.set(limb, joint);
    }

    World& world_;
    Entity entity_;
    const Ragdoll& ragdoll_;
    Mount mount_;
    LimbPlans plans_;
    Limbs limbs_;
};

void push_nearest_limb(World& world, Entity entity, const Push& blow) {
    const std::span<const Entity> limbs = limbs_of(world, entity);
    const auto distance = [&](Entity limb) {
        const std::optional<Nearest> nearest = blow.at ? nearest_point(world, limb, *blow.at) : std::nullopt;
        return nearest ? nearest->distance : 0;
    };
    const auto is_nearer = [&](Entity a, Entity b) { return distance(a) < distance(b); };
    const Entity limb = *std::min_element(limbs.begin(), limbs.end(), is_nearer);
    Push push = blow;
    const std::optional<Nearest> nearest = blow.at ? nearest_point(world, limb, *blow.at) : std::nullopt;
    if (nearest && nearest->distance > 0) push.at = nearest->point;
    apply_impulse(world, limb, push);
}

bool go_limp(World& world, Entity entity, const Vec3& velocity_offset) {
    const auto* ragdoll = world.find<Ragdoll>(entity);
    if (ragdoll == nullptr || is_static(entity) || world.find<Limbs>(entity) != nullptr ||
        !RagdollMaker{world, entity, *ragdoll}.make(velocity_offset))
        return false;
    world.enable<Animation>(entity, false);
    put_out_of_play(world, entity);
    return true;
}

void drop_limbs(World& world, Entity entity) {
    for (const Entity limb : world.find<Limbs>(entity)->all) world.despawn(limb);
}

void fell_the_dead(World& world) {
    for (auto [entity, limb] : world.each<Limb>()) {
        if (world.find<Limbs>(limb.of) == nullptr) world.despawn(entity);
    }
    for (const Died& died : world.events<Died>()) {
        if (!world.is_enabled<Ragdoll>(died.entity) || !world.find<Ragdoll>(died.entity)->at_death) continue;
        const auto* build = world.find<CharacterTuning>(died.entity);
        // A character has been pushed as a whole, which is undone. A body has been pushed where it was struck.
        Vec3 undone;
        for (const Blow& blow : world.queue<Blow>()) {
            if (blow.entity == died.entity && blow.has_pushed && build != nullptr) undone -= blow.impulse / build->mass;
        }
        if (!go_limp(world, died.entity, undone)) continue;
        for (const Blow& blow : world.queue<Blow>()) {
            if (blow.entity == died.entity && (build != nullptr || !blow.has_pushed))
                push_nearest_limb(world, died.entity, {blow.impulse, {}, blow.point});
        }
    }
}

}  // namespace

void add_ragdolls(RulesBuilder& builder) {
    builder.component<Ragdoll>().on_load<Ragdoll>(prepare_ragdoll).on_remove<Limbs>(drop_limbs);
    builder.can_set<Ragdoll>([](const World& world, Entity entity, const Ragdoll& ragdoll) -> std::string_view {
        if (!world.rules().uses<BodyTuning>()) return "the scene has no room for bodies: give it a prefab with a body";
        if (plan_limbs(ragdoll, world.find<Hitboxes>(entity), Mount::of(world, entity), nullptr).empty())
            return "a ragdoll needs hitboxes on the joints of a skeleton";
        return ragdoll.limb ? "" : "a ragdoll needs a prefab for its limbs";
    });
    add_fallen(builder);
    builder.system_before("deaths", "fixstep.ragdolls", fell_the_dead);
}

}  // namespace detail

bool start_ragdoll(World& world, Entity entity, const Push& blow) {
    if (!detail::go_limp(world, entity, {})) return false;
    detail::push_nearest_limb(world, entity, blow);
    return true;
}

bool end_ragdoll(World& world, Entity entity) {
    const std::span<const Entity> limbs = limbs_of(world, entity);
    if (limbs.empty()) return false;
    const bool is_alive = world.find<Dead>(entity) == nullptr;
    Transform at = *world.find<Transform>(entity);
    const Vec3 up = Basis::of(at.rotation).z;
    const Fixed depth = detail::depth_of_feet(world, entity);
    const Filter level{
        .skip = [](const World& own, Entity other, Entity) { return own.find<detail::Limb>(other) != nullptr; }};
    if (const std::optional<Hit> floor = raycast(world, at.position, up * -depth, level))
        at.position += up * (depth * (1 - floor->fraction) + character_skin);
    world.remove<detail::Limbs>(entity);
    world.enable<Animation>(entity, true);
    world.set(entity, at);
    if (is_alive) detail::put_into_play(world, entity);
    return true;
}

std::span<const Entity> limbs_of(const World& world, Entity entity) {
    const auto* limbs = world.find<detail::Limbs>(entity);
    return limbs != nullptr ? std::span{limbs->all.begin(), limbs->all.size()} : std::span<const Entity>{};
}

}  // namespace fixstep
