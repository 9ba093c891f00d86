// A scene's hierarchy, worked out at load, so that state 0 has every child in its place.
#include "geometry/solid.hpp"
#include "motion/attachments.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/motion.hpp>

namespace fixstep::detail {
namespace {

struct Placement {
    Transform at;
    Scale scale;
};

std::string name_of(const Scene& scene, Entity entity) {
    return in_quotes(entity_name(scene.entities[entity.index], entity.index));
}

std::string no_such_socket(const Scene& scene, Entity entity, Label socket) {
    return formatted("{} has no socket {}", name_of(scene, entity),
                     in_quotes(socket.index < scene.labels.size() ? scene.labels[socket.index] : ""));
}

/// Other blueprints may not have been checked yet. Their own checks will say what is wrong with them.
const Sockets* sockets_of(const Blueprint& blueprint) {
    const auto* sockets = blueprint.find<Sockets>();
    return sockets != nullptr && sockets->all.size() <= type_of<decltype(Sockets::all)>.count ? sockets : nullptr;
}

std::optional<Placement> place(Loading& loading, const Blueprint& blueprint, std::uint32_t depth) {
    const auto* transform = blueprint.find<Transform>();
    const auto* scale = blueprint.find<Scale>();
    const Placement own{transform != nullptr ? *transform : Transform{}, scale != nullptr ? *scale : Scale{}};
    const auto* attachment = blueprint.find<Attachment>();
    if (attachment == nullptr || !attachment->entity || attachment->entity.index >= loading.scene->entities.size())
        return own;
    if (depth == limits::hierarchy) {
        loading.refuse("parent", formatted("the parent {} leads round in a cycle, or up through more than {} parents",
                                           name_of(*loading.scene, loading.blueprint.find<Attachment>()->entity),
                                           limits::hierarchy));
        return std::nullopt;
    }
    const Blueprint& parent = loading.scene->entities[attachment->entity.index];
    const std::optional<Placement> above = place(loading, parent, depth + 1);
    if (!above) return std::nullopt;
    const std::optional<Transform> at =
        Mount{sockets_of(parent), &above->scale}.place(above->at, attachment->socket, own.at);
    if (!at && depth == 0)
        loading.refuse("parent.socket", no_such_socket(*loading.scene, attachment->entity, attachment->socket));
    if (!at) return std::nullopt;
    const std::vector<const MotionKind*> kinds = motions_of(*loading.rules, blueprint);
    const bool keeps_its_size =
        std::any_of(kinds.begin(), kinds.end(), [](const auto* kind) { return kind->is_upright; });
    return Placement{*at, keeps_its_size ? own.scale : Scale{stretched(own.scale.factor, above->scale.factor)}};
}

}  // namespace

void place_under_parent(Loading& loading) {
    Blueprint& blueprint = loading.blueprint;
    Attachment attachment = *blueprint.find<Attachment>();
    if (!attachment.entity) return loading.refuse("parent", "parent needs the name of an entity");
    const std::optional<Placement> placement = place(loading, blueprint, 0);
    if (!placement) return;
    attachment.local = *blueprint.find<Transform>();
    blueprint.with(attachment).with(placement->at).part(type_of<Velocity>);
    if (placement->scale.factor != Scale{}.factor || blueprint.find<Scale>() != nullptr)
        blueprint.with(placement->scale);
}

void check_target(Loading& loading, const std::string& key, const Target& target) {
    if (!target.socket) return;
    if (!target.entity) return loading.refuse(key, key + R"( has a "socket" but no "entity")");
    if (!Mount{sockets_of(loading.scene->entities[target.entity.index]), nullptr}.socket(target.socket)) {
        loading.refuse(key, no_such_socket(*loading.scene, target.entity, target.socket));
    }
}

}  // namespace fixstep::detail
