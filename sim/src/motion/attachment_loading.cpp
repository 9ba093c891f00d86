// A scene's hierarchy, worked out at load, so that state 0 has every child in its place.
#include "geometry/solid.hpp"
#include "motion/attachments.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/motion.hpp>

namespace fixstep::detail {
namespace {

struct Placement {
    Transform at;
    Scale scale;
};

std::string name_of(const Scene& scene, Entity entity) {
    return in_quotes(entity_name(*scene.find(entity), entity.index));
}

std::string no_such_socket(const Scene& scene, Entity entity, Label socket) {
    return formatted("{} has no socket {}", name_of(scene, entity),
                     in_quotes(socket.index < scene.labels.size() ? scene.labels[socket.index] : ""));
}

/// What a blueprint is placed relative to: its `parent`, or else the entity among whose `children` it is.
Attachment link_of(const Blueprint& blueprint) {
    const auto* given = blueprint.find<Attachment>();
    Attachment link = given != nullptr ? *given : Attachment{};
    if (const auto* child = blueprint.find<Child>(); child != nullptr && !link.entity) link.entity = child->of;
    return link;
}

std::optional<Placement> place(Loading& loading, const Blueprint& blueprint, std::uint32_t depth) {
    const auto* transform = blueprint.find<Transform>();
    const auto* scale = blueprint.find<Scale>();
    const Placement own{transform != nullptr ? *transform : Transform{}, scale != nullptr ? *scale : Scale{}};
    const Attachment attachment = link_of(blueprint);
    const Blueprint* parent = loading.scene->find(attachment.entity);
    if (parent == nullptr) return own;
    if (depth == limits::hierarchy) {
        loading.refuse("parent",
                       formatted("the parent {} leads round in a cycle, or up through more than {} parents",
                                 name_of(*loading.scene, link_of(loading.blueprint).entity), limits::hierarchy));
        return std::nullopt;
    }
    const std::optional<Placement> above = place(loading, *parent, depth + 1);
    if (!above) return std::nullopt;
    Mount mount = Mount::of(loading, *parent);
    mount.scale = &above->scale;
    const std::optional<Fitting> fitting = mount.find(attachment.socket);
    if (!fitting && depth == 0)
        loading.refuse("parent.socket", no_such_socket(*loading.scene, attachment.entity, attachment.socket));
    if (!fitting) return std::nullopt;
    const Transform at = mount.place(above->at, *fitting, own.at, [&](std::uint32_t joint) {
        Transform pose;
        loading.rules->for_each_plugin<JointPlugin>(
            [&](const JointPlugin& joints) { pose = joints.place_at_load(loading, *parent, joint); });
        return pose;
    });
    const std::vector<const MotionKind*> kinds = motions_of(*loading.rules, blueprint);
    const bool keeps_its_size =
        std::any_of(kinds.begin(), kinds.end(), [](const auto* kind) { return kind->is_upright; });
    return Placement{at, keeps_its_size ? own.scale : Scale{stretched(own.scale.factor, above->scale.factor)}};
}

void put_in_place(Loading& loading) {
    Blueprint& blueprint = loading.blueprint;
    const std::optional<Placement> placement = place(loading, blueprint, 0);
    if (!placement) return;
    blueprint.with(placement->at);
    if (placement->scale.factor != Scale{}.factor || blueprint.find<Scale>() != nullptr)
        blueprint.with(placement->scale);
}

}  // namespace

Mount Mount::of(const Loading& loading, const Blueprint& blueprint) {
    const auto* own = blueprint.find<Sockets>();
    return {own != nullptr && own->all.size() <= type_of<decltype(Sockets::all)>.count ? own : nullptr, nullptr,
            rig_of(*loading.rules, blueprint.find<Skeleton>())};
}

void place_under_parent(Loading& loading) {
    Blueprint& blueprint = loading.blueprint;
    Attachment attachment = *blueprint.find<Attachment>();
    if (!attachment.entity) return loading.refuse("parent", "parent needs the name of an entity");
    attachment.local = *blueprint.find<Transform>();
    put_in_place(loading);
    blueprint.with(attachment).part(type_of<Velocity>);
}

void place_child(Loading& loading) {
    Blueprint& blueprint = loading.blueprint;
    const auto is_child = [](const Blueprint::Part& part) { return part.type->name == type_of<Child>.name; };
    const auto is_state = [&](const Blueprint::Part& part) {
        return !part.type->tuning && part.type->name != type_of<Transform>.name && !is_child(part);
    };
    if (loading.has_static_parent && std::none_of(blueprint.parts.begin(), blueprint.parts.end(), is_state)) {
        put_in_place(loading);
        std::erase_if(blueprint.parts, is_child);
    } else if (blueprint.find<Attachment>() == nullptr && !motions_of(*loading.rules, blueprint).empty()) {
        put_in_place(loading);
    } else {
        blueprint.with(link_of(blueprint));
    }
}

void check_target(Loading& loading, const std::string& key, const Target& target) {
    if (!target.socket) return;
    if (!target.entity) return loading.refuse(key, key + R"( has a "socket" but no "entity")");
    if (!Mount::of(loading, *loading.scene->find(target.entity)).find(target.socket)) {
        loading.refuse(key, no_such_socket(*loading.scene, target.entity, target.socket));
    }
}

}  // namespace fixstep::detail
