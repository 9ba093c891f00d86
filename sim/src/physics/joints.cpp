// The life cycle of joints: checking and creating them, waking their bodies, and breaking them.
#include <fixstep/sim/module.hpp>
#include "physics/bodies.hpp"
#include "physics/contact_rows.hpp"
#include "physics/digest.hpp"
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

Entity jointed(Entity entity, const Joint& joint) { return joint.body ? joint.body : entity; }

void check_joint(Loading& loading) {
    const Joint& joint = *loading.blueprint.find<Joint>();
    const Blueprint& body = joint.body ? *loading.scene->find(joint.body) : loading.blueprint;
    if (body.find<Body>() == nullptr && body.find<BodyTuning>() == nullptr)
        loading.refuse("joint.body", R"(a joint needs a body: its own entity's, or one that "body" names)");
    if (joint.to && (joint.to == joint.body ||
                     (!joint.body && !body.name.empty() && loading.scene->find(joint.to)->name == body.name)))
        loading.refuse("joint.to", "a joint cannot join a body to itself");
    if (joint.axis == Vec3{}) loading.refuse("joint.axis", "joint.axis cannot be zero");
    if (joint.limits.size() == 1 || (!joint.limits.empty() && joint.limits[0] > joint.limits[1]))
        return loading.refuse("joint.limits", "joint.limits must be two numbers, the least and then the greatest");
    const bool turns = joint.kind == JointKind::hinge || joint.kind == JointKind::ball;
    if (turns && !joint.limits.empty() && max(-joint.limits[0], joint.limits[1]) > 175)
        loading.refuse("joint.limits", "the limits of a joint that turns must be within 175 degrees of its start");
    if (joint.kind == JointKind::spring && joint.frequency == 0)
        loading.refuse("joint.frequency", R"(a spring needs a "frequency" above 0)");
    if (joint.motor_speed != 0 && joint.motor_force == 0)
        loading.refuse("joint.motor_speed", R"(a motor needs a "motor_force" above 0)");
}

std::string_view check_new_joint(const World& world, Entity entity, const Joint& joint) {
    const Entity body = jointed(entity, joint);
    if (!world.exists(body) || (joint.to && !world.exists(joint.to))) return "an end of the joint is gone";
    if (body == joint.to) return "a joint cannot join a body to itself";
    if (world.find<Body>(body) == nullptr && world.find<Body>(joint.to) == nullptr) return "a joint needs a Body";
    if (joint.kind == JointKind::spring && joint.frequency <= 0) return "a spring needs a frequency above 0";
    return {};
}

void fasten(World& world, Entity entity) {
    const Joint& joint = *world.find<Joint>(entity);
    const auto pose = [&](Entity end) { return world.exists(end) ? *world.find<Transform>(end) : Transform{}; };
    const Vec3 axis = joint.axis == Vec3{} ? Vec3{0, 0, 1} : normalise(joint.axis);
    const Transform frame = pose(entity) * Transform{joint.anchor, Quat::between({0, 0, 1}, axis)};
    const auto seen_from = [&](const Transform& at) {
        return Transform{at.to_local(frame.position), normalise(inverse(at.rotation) * frame.rotation)};
    };
    JointState state{seen_from(pose(jointed(entity, joint))), seen_from(pose(joint.to))};
    if (joint.kind >= JointKind::distance) {
        state.on_other.position = joint.to_anchor;
        state.first_length = length(pose(joint.to).to_world(joint.to_anchor) - frame.position);
    }
    world.find<Joint>(entity)->position = state.first_length;
    world.set(entity, state);
}

/// Returns a digest of everything about a joint that could set its bodies moving if it changed.
std::uint64_t digest_of(const World& world, Entity entity, const Joint& joint) {
    Digest digest;
    digest.add(entity)
        .add(joint.cone)
        .add(joint.rest)
        .add(joint.frequency)
        .add(joint.motor_speed)
        .add(joint.motor_force);
    digest.add(joint.break_force).add(joint.break_torque);
    for (const Fixed limit : joint.limits) digest.add(limit);
    for (const Entity end : {jointed(entity, joint), joint.to}) {
        if (end) digest.add(*world.find<Transform>(end));
    }
    return digest.value();
}

/// A light link under great tension snaps back into line faster than a substep can follow, and would fly apart. This
/// adds enough inertia to slow it: Andrews, Teichmann and Kry, "Geometric stiffness for real-time constrained multibody
/// dynamics" (2017).
void steady(SolverBody& body) {
    constexpr Fixed safety = 16;
    if (body.joints < 2) return;
    Basis& inverse = body.inverse_inertia;
    const Fixed excess = body.tautness * safety * (inverse.x.x + inverse.y.y + inverse.z.z);
    if (excess <= 1) return;
    inverse = {inverse.x / excess, inverse.y / excess, inverse.z / excess};
    // With more inertia at the same spin, the body would gain energy.
    body.spin = body.spin / sqrt(excess);
}

/// Adds to each end's SolverBody::tautness, by the last tick's force.
void add_tautness(Workspace& work, const SolverJoint& joint) {
    const Shares shares{work.bodies[joint.a].mass, joint.moves_b ? work.bodies[joint.b].mass : 0};
    for (std::size_t end = 0; end < (joint.moves_b ? 2U : 1U); ++end) {
        SolverBody& body = work.bodies[end == 0 ? joint.a : joint.b];
        ++body.joints;
        const Fixed arm = rough_length(joint.frames[end].position - body.centre) * body.per_lever;
        const Fixed impulse = clamp(joint.state->tension, 0, 100'000) * (end == 0 ? shares.of_a : shares.of_b);
        body.tautness =
            min(body.tautness + min(stretched(impulse * work.substep, arm * body.per_lever), 10'000), 10'000);
    }
}

void remove_joint(World& world, Entity entity) {
    world.remove<Joint>(entity);
    world.remove<JointState>(entity);
    world.emit(JointBroke{entity});
}

}  // namespace

void add_joints(RulesBuilder& builder) {
    builder.component<Joint>().component<JointState>().on_load<Joint>(check_joint).on_start<Joint>(fasten);
    builder.can_set<Joint>(check_new_joint).event<JointBroke>(1);
}

void Dynamics::survey_joints() {
    if (std::exchange(work.has_bonds, false)) std::fill(work.bonds.begin(), work.bonds.end(), 0);
    work.joined_pairs.clear();
    work.has_motors = false;
    for (auto [entity, joint, state] : world.each<Joint, JointState>()) {
        const Entity body = jointed(entity, joint);
        if (!world.exists(body) || (joint.to && !world.exists(joint.to)) || body == joint.to) {
            remove_joint(world, entity);
            continue;
        }
        if (!joint.collide && joint.to)
            work.joined_pairs.emplace_back(std::min(body, joint.to), std::max(body, joint.to));
        const std::uint64_t digest = digest_of(world, entity, joint);
        for (const Entity end : {body, joint.to}) {
            if (end && !is_static(end)) work.bonds[end.index] += digest;
        }
        work.has_motors = work.has_motors || joint.motor_speed != 0;
        work.has_bonds = true;
    }
    if (!std::is_sorted(work.joined_pairs.begin(), work.joined_pairs.end()))
        std::sort(work.joined_pairs.begin(), work.joined_pairs.end());
    for (auto i = static_cast<std::uint32_t>(work.joined_pairs.size()); i-- > 0;) {
        if (const Entity first = work.joined_pairs[i].first; !is_static(first)) work.first_joined[first.index] = i;
    }
}

bool Dynamics::activate_joined() {
    const std::size_t before = work.bodies.size();
    const auto is_awake = [&](Entity end) {
        return end && !is_static(end) && work.bodies[work.slots[end.index]].kind == SolverBody::Kind::body;
    };
    for (auto [entity, joint, state] : world.each<Joint, JointState>()) {
        if (!is_awake(jointed(entity, joint)) && !is_awake(joint.to)) continue;
        activate(jointed(entity, joint));
        activate(joint.to);
    }
    return work.bodies.size() > before;
}

void Dynamics::anticipate_motors() {
    if (!work.has_motors) return;
    const auto slot_of = [&](Entity end) { return end && !is_static(end) ? work.slots[end.index] : 0; };
    for (auto [entity, joint, state] : world.each<Joint, JointState>()) {
        const std::uint32_t slot = slot_of(jointed(entity, joint));
        const SolverBody &body = work.bodies[slot], &other = work.bodies[slot_of(joint.to)];
        const bool is_at_limit =
            joint.limits.size() == 2 &&
            (joint.motor_speed > 0 ? joint.position >= joint.limits[1] : joint.position <= joint.limits[0]);
        if (joint.motor_speed == 0 || joint.motor_force <= 0 || is_at_limit || body.kind != SolverBody::Kind::body)
            continue;
        const Transform frame = body.at * state.on_body;
        const Vec3 axis = rotate(frame.rotation, {0, 0, 1});
        const Fixed strength = min(joint.motor_force * world.dt() / body.mass, 1'000'000);
        if (joint.kind == JointKind::slider) {
            plan_motion(slot, axis * clamp(clamp(joint.motor_speed, -limits::speed, limits::speed) -
                                               dot(body.velocity - other.velocity, axis),
                                           -strength, strength));
        } else if (joint.kind == JointKind::hinge || joint.kind == JointKind::ball) {
            const Vec3 round = cross(axis, body.centre - frame.position);
            const Fixed inertia = dot(round, round) + body.lever * body.lever /
                                                          max(dot(axis, body.inverse_inertia.to_local(axis)), 0.001_fx);
            const Fixed wanted =
                to_radians(clamp(joint.motor_speed, -limits::spin, limits::spin)) - dot(body.spin - other.spin, axis);
            const Fixed gain = clamp(wanted, -strength / inertia, strength / inertia);
            plan_motion(slot, clamp_length(round * gain, limits::speed), axis * gain);
        }
    }
}

void Dynamics::prepare_joints() {
    work.joints.clear();
    for (auto [entity, joint, state] : world.each<Joint, JointState>()) {
        std::array ends{jointed(entity, joint), joint.to};
        std::array frames{state.on_body, state.on_other};
        std::array<std::uint32_t, 2> slots{};
        for (std::size_t i = 0; i < 2; ++i) {
            if (ends[i] && is_static(ends[i])) frames[i] = *world.find<Transform>(ends[i]) * frames[i];
            if (ends[i] && !is_static(ends[i])) slots[i] = work.slots[ends[i].index];
        }
        const auto is_body = [&](std::size_t end) { return work.bodies[slots[end]].kind == SolverBody::Kind::body; };
        if (!is_body(0) && !is_body(1)) continue;
        if (work.joints.size() == work.most_joints) return world.report_overflow<Role::component, Joint>();
        const std::size_t first = is_body(0) ? 0 : 1;
        for (std::size_t i = 0; i < 2; ++i) {
            const SolverBody& end = work.bodies[slots[i]];
            frames[i] = {end.at.position + end.axes.to_world(frames[i].position), end.at.rotation * frames[i].rotation};
        }
        work.joints.push_back({entity,
                               &joint,
                               &state,
                               slots[first],
                               slots[1 - first],
                               is_body(1 - first),
                               first == 0 ? 1 : -1,
                               {frames[first], frames[1 - first]}});
        if (joint.motor_speed != 0 && joint.motor_force > 0) work.bodies[slots[first]].is_restless = true;
        add_tautness(work, work.joints.back());
    }
    if (work.joints.empty()) return;
    for (SolverBody& body : work.bodies) steady(body);
}

void Dynamics::finish_joints() {
    for (const SolverJoint& joint : work.joints) {
        if (!holds(joint)) remove_joint(world, joint.entity);
    }
}

}  // namespace fixstep::detail
