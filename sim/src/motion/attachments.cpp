#include "motion/attachments.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/core/math.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/motion.hpp>
#include <fixstep/sim/queries.hpp>

namespace fixstep {
namespace {

using detail::Mount;

const detail::JointPlugin& joints_of(const World& world) { return *world.rules().baked<detail::JointPlugin>(); }

auto poses_of(const World& world, Entity entity) {
    return [&world, entity](std::uint32_t joint) { return joints_of(world).place(world, entity, joint); };
}

std::optional<Transform> placed(const World& world, Entity parent, Label socket, const Transform& local) {
    const auto* at = world.find<Transform>(parent);
    const Mount mount = Mount::of(world, parent);
    const std::optional<detail::Fitting> fitting = at != nullptr ? mount.find(socket) : std::nullopt;
    return fitting ? std::optional{mount.place(*at, *fitting, local, poses_of(world, parent))} : std::nullopt;
}

std::optional<Transform> placed_child(World& world, Entity child, const Attachment& attachment) {
    const auto* at = world.find<Transform>(attachment.entity);
    const Mount mount = Mount::of(world, attachment.entity);
    const std::optional<detail::Fitting> fitting = at != nullptr ? mount.find(attachment.socket) : std::nullopt;
    if (!fitting) return std::nullopt;
    if (fitting->joint != no_index) return joints_of(world).place_child(world, child, attachment, mount, *fitting);
    return mount.place(*at, *fitting, attachment.local, poses_of(world, attachment.entity));
}

Entity parent_of(const World& world, Entity entity) {
    const auto* attachment = world.find<Attachment>(entity);
    return attachment == nullptr ? Entity{} : attachment->entity;
}

/// Returns how many parents up `ancestor` is; for Entity{}, the top of the hierarchy. The count is bounded, since a
/// game may write a cycle into the components.
std::optional<std::uint32_t> steps_up(const World& world, Entity entity, Entity ancestor) {
    for (std::uint32_t steps = 0; steps <= limits::hierarchy; ++steps) {
        const Entity parent = parent_of(world, entity);
        if (ancestor ? entity == ancestor : !parent) return steps;
        if (!parent) break;
        entity = parent;
    }
    return std::nullopt;
}

/// Returns the most steps from any entity up to `ancestor`; for Entity{}, to the top of its hierarchy. It visits every
/// attachment.
std::uint32_t levels_below(const World& world, Entity ancestor) {
    const std::uint32_t if_unreached = ancestor ? 0 : limits::hierarchy;
    std::uint32_t levels = 0;
    for (auto [entity, attachment] : world.each<Attachment>())
        levels = std::max(levels, steps_up(world, entity, ancestor).value_or(if_unreached));
    return levels;
}

bool fits_under(const World& world, Entity child, Entity parent, std::uint32_t most_levels) {
    const std::optional<std::uint32_t> above = steps_up(world, parent, {});
    if (!above || steps_up(world, parent, child)) return false;
    return *above + most_levels < limits::hierarchy || *above + levels_below(world, child) < limits::hierarchy;
}

/// Moves a child to its attached pose, after doing the same for its ancestors.
void follow(World& world, Entity entity, std::uint32_t depth) {
    if (!world.is_enabled<Attachment>(entity) || depth > limits::hierarchy) return;
    const Attachment attachment = *world.find<Attachment>(entity);
    follow(world, attachment.entity, depth + 1);
    const std::optional<Transform> at = placed_child(world, entity, attachment);
    if (!at) {
        attachment.outlives ? detach(world, entity) : world.despawn(entity);
    } else if (world.has_teleported(attachment.entity)) {
        world.set(entity, *at);
    } else {
        world.move_to(entity, *at);
    }
    if (auto* velocity = world.find<Velocity>(entity); velocity != nullptr && at) {
        velocity->linear = world.travel(entity) * world.rules().settings().tick_rate;
    }
}

void follow_parents(World& world) {
    for (auto [entity, attachment] : world.each<Attachment>()) follow(world, entity, 0);
}

/// A character with a skeleton is yet to move, so its children are left until it has.
void follow_movers(World& world) {
    const auto skeletons = world.column<Skeleton>();
    for (auto [entity, attachment] : world.each<Attachment>()) {
        const bool can_wait =
            !is_static(attachment.entity) && skeletons.has(attachment.entity.index) &&
            modules::MotionOwners::of(world).has_trait(world, attachment.entity, &modules::MotionKind::is_upright);
        if (!can_wait) follow(world, entity, 0);
    }
}

void jump_to_parent(World& world, Entity entity) {
    const Attachment& attachment = *world.find<Attachment>(entity);
    const std::optional<Transform> at = placed(world, attachment.entity, attachment.socket, attachment.local);
    // Attaching an entity where it already is doesn't count as a teleport.
    if (at && max_norm(at->position - world.find<Transform>(entity)->position) > touch_tolerance) {
        world.set(entity, *at);
    } else if (at) {
        world.move_to(entity, *at);
    }
}

std::string_view check_new_parent(const World& world, Entity child, const Attachment& attachment) {
    if (!placed(world, attachment.entity, attachment.socket, {})) return "there is no such parent or socket";
    return steps_up(world, attachment.entity, child) ? "an entity cannot be below itself" : "";
}

/// Calls `visit(child, scale)` for each child that is stretched with an entity, when that is given another scale.
template <class AnyWorld, class Visit>
void for_each_stretched(AnyWorld& world, Entity entity, const Scale& scale, Visit visit) {
    const Vec3 before = world.template find_or_default<Scale>(entity).factor;
    if (scale.factor == before) return;
    for (auto [child, attachment] : world.template each<Attachment>()) {
        const bool keeps_its_size = attachment.outlives || modules::MotionOwners::of(world).has_trait(
                                                               world, child, &modules::MotionKind::is_upright);
        if (attachment.entity != entity || keeps_its_size || !steps_up(world, child, {})) continue;
        Scale own = world.template find_or_default<Scale>(child);
        for (std::size_t axis = 0; axis < 3; ++axis)
            own.factor[axis] = ratio(wide_product(own.factor[axis], scale.factor[axis]), wide_product(before[axis], 1));
        visit(child, own);
    }
}

std::string_view check_scaled_children(const World& world, Entity entity, const Scale& scale) {
    bool all_can = true;
    for_each_stretched(world, entity, scale, [&](Entity child, const Scale& own) {
        all_can = all_can && world.objection_to(child, own).empty();
    });
    return all_can ? "" : "one of its children cannot have this scale";
}

void scale_children(World& world, Entity entity, const Scale& scale) {
    for_each_stretched(world, entity, scale, [&](Entity child, const Scale& own) { world.set(child, own); });
}

/// This runs for a renewal too, after which an entity has the scale that it started with.
void unscale_children(World& world, Entity entity) {
    const PrefabId prefab = world.prefab(entity);
    if ((prefab ? world.rules().find<Scale>(prefab) : world.rules().find_initial<Scale>(entity)) == nullptr)
        scale_children(world, entity, {});
}

std::string_view fault_in_sockets(const Rules& /*rules*/, const Sockets& sockets) {
    for (const Socket& socket : sockets.all) {
        const auto same_name = [&](const Socket& other) { return other.name == socket.name; };
        if (!socket.name || std::count_if(sockets.all.begin(), sockets.all.end(), same_name) > 1)
            return R"(each socket needs a "name" of its own)";
    }
    return {};
}

void check_sockets(Loading& loading) {
    const std::string_view fault = fault_in_sockets(*loading.rules, *loading.blueprint.find<Sockets>());
    if (!fault.empty()) return loading.refuse("sockets", std::string{fault});
    const Mount mount = Mount::of(loading, loading.blueprint);
    for (const Socket& socket : mount.sockets->all) {
        if (socket.joint && mount.find(socket.name)->joint == no_index)
            loading.refuse("sockets", "its entity has no skeleton with the joint " +
                                          in_quotes(loading.rules->names(Label::names)[socket.joint.index]));
    }
}

}  // namespace

Entity detail::root_of(const World& world, Entity entity) {
    for (std::uint32_t depth = 0; depth < limits::hierarchy && parent_of(world, entity); ++depth)
        entity = parent_of(world, entity);
    return entity;
}

std::uint32_t detail::deepest_hierarchy(const World& world) { return levels_below(world, {}); }

bool attach(World& world, Entity child, Entity parent, const AttachOptions& options) {
    return detail::attach_shallow(world, child, parent, options, limits::hierarchy);
}

bool detail::attach_shallow(World& world, Entity child, Entity parent, const AttachOptions& options,
                            std::uint32_t most_levels) {
    const auto* at = world.find<Transform>(child);
    const auto* parent_at = world.find<Transform>(parent);
    const Mount mount = Mount::of(world, parent);
    const std::optional<Fitting> fitting = mount.find(options.socket);
    if (at == nullptr || is_static(child) || parent_at == nullptr || !fitting) return false;
    if (!fits_under(world, child, parent, most_levels)) return false;

    Transform relative{parent_at->to_local(at->position), normalise(inverse(parent_at->rotation) * at->rotation)};
    for (std::size_t axis = 0; axis < 3 && mount.scale != nullptr; ++axis)
        relative.position[axis] /= mount.scale->factor[axis];
    const Transform socket = Mount::fit(*fitting, {}, poses_of(world, parent));
    world.remove<Attachment>(child);
    // The start hook moves the child to its attached pose.
    return world.set(
        child,
        Attachment{parent, options.socket, options.outlives, {}, options.local.value_or(inverse(socket) * relative)});
}

bool detach(World& world, Entity child, Keep keep) {
    const auto* attachment = world.find<Attachment>(child);
    if (attachment == nullptr) return false;
    if (keep == Keep::local) world.set(child, attachment->local);
    return world.remove<Attachment>(child);
}

bool is_attached_to(const World& world, Entity entity, Entity ancestor) {
    return ancestor && steps_up(world, entity, ancestor).value_or(0) > 0;
}

std::optional<Transform> socket_transform(const World& world, Entity entity, Label socket) {
    return placed(world, entity, socket, {});
}

Vec3 velocity_at(const World& world, Entity entity, const Vec3& point) {
    Vec3 sum;
    for (std::uint32_t depth = 0; depth <= limits::hierarchy && !is_static(entity) && world.exists(entity); ++depth) {
        const Entity parent = parent_of(world, entity);
        if (world.is_enabled<Spin>(entity)) {
            const auto* frame = world.find<Transform>(parent);
            const Vec3& spin = world.find<Spin>(entity)->degrees;
            const Vec3 turning =
                cross(frame != nullptr ? rotate(frame->rotation, spin) : spin, point - centre_of_mass(world, entity));
            sum += {to_radians(turning.x), to_radians(turning.y), to_radians(turning.z)};
        }
        if (const auto* velocity = world.find<Velocity>(entity); velocity != nullptr && !parent)
            sum += velocity->linear;
        entity = parent;
    }
    return sum;
}

std::optional<Vec3> Target::position(const World& world) const {
    if (!entity) return given ? std::optional{point} : std::nullopt;
    const std::optional<Transform> at = placed(world, entity, socket, {point, {}});
    return at ? std::optional{at->position} : std::nullopt;
}

void detail::follow_parent(World& world, Entity entity) { follow(world, entity, 0); }

void detail::add_attachments(RulesBuilder& builder) {
    builder.component<Sockets>().on_load<Sockets>(check_sockets).can_hold<Sockets>(fault_in_sockets);
    add_motion<Attachment>(builder, {.noun = "a child", .stops_at_death = false});
    builder.on_load<Attachment>(place_under_parent).on_start<Attachment>(jump_to_parent);
    builder.can_set<Attachment>(check_new_parent)
        .can_set<Scale>(check_scaled_children)
        .before_set<Scale>(scale_children)
        .on_remove<Scale>(unscale_children);
    builder.component<Child>().on_load<Child>(place_child);
    builder.can_set<Child>([](const World&, Entity, const Child&) -> std::string_view {
        return "children come from a prefab or the scene: use attach";
    });
    // Platforms must be in place before characters ride them, weapons before they fire, and all before the hash.
    builder.system(Phase::movers, "follow_movers", follow_movers);
    builder.system(Phase::attachments, "attachments", follow_parents);
    builder.system(Phase::spawns, "follow_spawns", follow_parents);
}

}  // namespace fixstep
