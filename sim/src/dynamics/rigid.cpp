#include "dynamics/rigid.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/attachments.hpp>

#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Beyond any change that could matter, and small enough for products with it to fit.
constexpr Fixed greatest_change = 1'000'000;

Basis along_world(const Basis& matrix, const Basis& axes) {
    const Vec3 x{axes.x.x, axes.y.x, axes.z.x}, y{axes.x.y, axes.y.y, axes.z.y}, z{axes.x.z, axes.y.z, axes.z.z};
    const Vec3 of_x = matrix.to_local(x), of_y = matrix.to_local(y);
    const Fixed xy = dot(y, of_x), xz = dot(z, of_x), yz = dot(z, of_y);
    return {{dot(x, of_x), xy, xz}, {xy, dot(y, of_y), yz}, {xz, yz, dot(z, matrix.to_local(z))}};
}

}  // namespace

bool is_dynamic(const World& world, Entity entity) {
    if (is_static(entity) || !world.is_enabled<Body>(entity) || world.find<Body>(entity)->kinematic) return false;
    const Solid* solid = solid_of(world, entity);
    return solid != nullptr && !solid->mesh && !world.is_enabled<Attachment>(entity) &&
           world.find<BodyTuning>(entity) != nullptr && world.find<Velocity>(entity) != nullptr &&
           world.find<Spin>(entity) != nullptr;
}

Rigid body_of(const World& world, Entity entity) {
    const BodyTuning& tuning = *world.find<BodyTuning>(entity);
    Rigid body{entity, Rigid::Sort::body, solid_of(world, entity), *world.find<Transform>(entity)};
    const Bulk& bulk = body.solid->bulk;
    body.axes = Basis::of(body.at.rotation);
    body.centre = body.at.position + body.axes.to_world(bulk.centre + tuning.ballast);
    body.velocity = clamp_length(world.find<Velocity>(entity)->linear, limits::speed);
    body.spin = in_radians(clamp_length(world.find<Spin>(entity)->degrees, limits::spin));
    body.mass = max(tuning.mass, limits::least_mass);
    body.radius = bulk.radius + length(tuning.ballast);
    body.lever = bulk.lever;
    body.per_lever = 1 / bulk.lever;
    body.inverse_inertia = along_world(bulk.inverse_inertia, body.axes);
    body.rolling_resistance = tuning.rolling_resistance;
    return body;
}

Change response_to(const Rigid& body, const Push& push) {
    const auto per_mass = [&](const Vec3& v) {
        return clamp_length(push.velocity_change ? v : v / body.mass, greatest_change);
    };
    const auto per_lever = [&](const Vec3& v) { return clamp_length(v / body.lever, greatest_change); };
    Change change{per_mass(push.linear), push.velocity_change ? in_radians(per_mass(push.angular)) : Vec3{}};
    Vec3 torque = push.velocity_change ? Vec3{} : per_lever(push.angular / body.mass);
    if (push.at) torque += cross(clamp_length(per_lever(*push.at - body.centre), 1000), change.linear);
    change.angular += per_lever(body.inverse_inertia.to_local(clamp_length(torque, greatest_change)));
    return change;
}

void add_forces(World& world, Entity entity, const Change& change) {
    const auto* before = world.find<Forces>(entity);
    const Forces sum = before != nullptr ? *before : Forces{};
    world.set(entity, Forces{clamp_length(sum.linear + change.linear, greatest_change),
                             clamp_length(sum.angular + change.angular, greatest_change)});
}

Quat turned_by(const Quat& rotation, const Vec3& turn) {
    if (turn == Vec3{}) return rotation;
    // Up to a fifth of a radian, the next terms of these series are below a unit.
    const Vec3 part = half(turn);
    const Fixed square = dot(part, part);
    Vec3 vector = part * (1 - square * (0.16666666667_fx - square * 0.00833333333_fx));
    Fixed cosine = 1 - square * (0.5_fx - square * (0.04166666667_fx - square * 0.00138888889_fx));
    if (max_norm(part) > 0.06_fx) {
        const Polar polar = to_polar(part);
        const SinCos angle = sin_cos(polar.length);
        vector = polar.direction * angle.sin;
        cosine = angle.cos;
    }
    return normalise(Quat{vector.x, vector.y, vector.z, cosine} * rotation);
}

}  // namespace fixstep::detail
