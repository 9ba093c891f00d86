#include "geometry/own_solids.hpp"

#include <cstring>

#include <fixstep/sim/entities.hpp>

namespace fixstep::detail {
namespace {

struct Model {
    const Solid* solid = nullptr;
    Vec3 factor{1, 1, 1};  ///< From the model's scale to the wanted one.

    [[nodiscard]] bool is_resized() const { return factor != Vec3{1, 1, 1}; }
};

/// Prefers a model of the same scale. It has no solid if the rules hold none.
Model model_of(const Rules& rules, const Collider& wanted) {
    Model model;
    const std::span<const Collider> held = rules.values<Collider>();
    for (std::size_t i = 0; i < held.size(); ++i) {
        const Collider& other = held[i];
        if (other.shape != wanted.shape || other.file != wanted.file || other.up != wanted.up ||
            other.outline != wanted.outline || other.size != wanted.size)
            continue;
        if (other.scale == wanted.scale) return {&level_of(rules).solids[i]};
        if (model.solid != nullptr) continue;
        model.solid = &level_of(rules).solids[i];
        for (std::size_t axis = 0; axis < 3; ++axis)
            model.factor[axis] = ratio(wide_product(wanted.scale[axis], 1), wide_product(other.scale[axis], 1));
    }
    return model;
}

std::string_view fault_in_primitive(const Collider& collider) {
    constexpr std::string_view out_of_range = "a collider is from 0.01 to 10,000 m across, with its scale";
    const auto fits = [](Fixed length) { return is_length_within(length, limits::least_size, limits::greatest_size); };
    const Vec3& scale = collider.scale;
    if (collider.shape == ShapeKind::box) {
        const Vec3 size = stretched(collider.size, scale);
        return fits(size.x) && fits(size.y) && fits(size.z) ? "" : out_of_range;
    }
    const bool is_sphere = collider.shape == ShapeKind::sphere;
    if (scale.x != scale.y || (is_sphere && scale.x != scale.z)) return "a round shape needs the same scale all round";
    const Fixed radius = stretched(collider.radius, scale.x), height = stretched(collider.height, scale.z);
    if (!is_length_within(radius, half(limits::least_size), half(limits::greatest_size))) return out_of_range;
    if (is_sphere) return collider.height == 0 ? "" : "a sphere has no height";
    if (!fits(height)) return out_of_range;
    const bool is_too_short = collider.shape == ShapeKind::capsule && !is_length_within(height, 2 * radius, height);
    return is_too_short ? "a capsule's height is at least twice its radius" : "";
}

Fixed least_of(const Vec3& v) { return min(v.x, min(v.y, v.z)); }

std::string_view fault_in_resizing(const Model& model) {
    const Solid& solid = *model.solid;
    if (solid.mesh) return "a mesh or a heightfield can have only a scale that the scene gives it";
    if (solid.kind == ShapeKind::compound && least_of(model.factor) != max_norm(model.factor))
        return "a compound needs the same scale along every axis";
    for (const Convex& piece : solid.pieces) {
        const Fixed thinnest = limits::least_size / (piece.form == Form::hull ? 8 : 2);
        if (stretched(piece.inner_radius(), least_of(model.factor)) < thinnest)
            return "at this scale it would be too thin";
    }
    const Vec3 reach = stretched(solid.core + abs(solid.middle), model.factor);
    return max_norm(reach) <= half(limits::greatest_size) ? "" : "at this scale it would be too large";
}

}  // namespace

std::string_view fault_in_collider(const Rules& rules, const Collider& collider) {
    const Range scales = *type_of<Scale>.fields.front().range;
    if (least_of(collider.scale) < scales.low || max_norm(collider.scale) > scales.high)
        return "its scale is out of range";
    if (is_primitive(collider.shape)) return fault_in_primitive(collider);
    const Model model = model_of(rules, collider);
    if (model.solid == nullptr)
        return "no entity or prefab of the scene has a collider with this file, points or parts";
    return model.is_resized() ? fault_in_resizing(model) : "";
}

Fixed half_size_of(const Rules& rules, const Collider& collider) {
    if (const Solid* held = solid_of(rules, collider)) return max_norm(held->core) + held->radius;
    if (is_primitive(collider.shape)) {
        const Convex piece = primitive_of(collider);
        return max_norm(piece.core) + piece.radius;
    }
    const Model model = model_of(rules, collider);
    return max_norm(scaled(model.solid->core, model.factor));
}

OwnSolids::OwnSolids(const Rules& rules) : rules_(rules) {
    const std::uint32_t capacity = rules.settings().capacity;
    const std::uint32_t room = std::min(capacity, limits::own_tuning_bytes / std::uint32_t{sizeof(Collider)});
    slots_ = {capacity, room};
    entries_.reserve(room);

    Copy roomy;
    for (const Solid& solid : level_of(rules).solids) {
        if (is_primitive(solid.kind)) continue;
        roomy.hulls.resize(std::max(roomy.hulls.size(), solid.pieces.size()));
        for (std::size_t i = 0; i < solid.pieces.size(); ++i) {
            if (solid.pieces[i].hull != nullptr) roomy.hulls[i].make_room_for(*solid.pieces[i].hull);
        }
    }
    if (roomy.hulls.empty()) return;
    copies_.resize(std::min(capacity, limits::resized_hulls));
    copy_slots_ = {capacity, static_cast<std::uint32_t>(copies_.size())};
    for (Copy& copy : copies_) {
        copy.pieces.reserve(roomy.hulls.size());
        copy.hulls.resize(roomy.hulls.size());
        for (std::size_t i = 0; i < roomy.hulls.size(); ++i) copy.hulls[i].make_room_for(roomy.hulls[i]);
    }
}

bool OwnSolids::is_made_from(std::uint32_t index, const Collider& collider) const {
    return slots_.has(index) && std::memcmp(&entries_[slots_.slot_of(index)].collider, &collider, sizeof collider) == 0;
}

bool OwnSolids::has_room_for(std::uint32_t index, const Collider& collider) const {
    return is_primitive(collider.shape) || copy_slots_.has_room_for(index) || !model_of(*rules_, collider).is_resized();
}

void OwnSolids::make(std::uint32_t index, const Collider& collider) {
    const std::uint32_t slot = slots_.claim(index);
    if (slot == entries_.size()) entries_.emplace_back();
    Entry& entry = entries_[slot] = {collider, {}, Solid::without_shape(collider)};
    copy_slots_.release(index);
    if (is_primitive(collider.shape)) {
        entry.primitive = primitive_of(collider);
        return entry.solid.take({&entry.primitive, 1});
    }
    const Model model = model_of(*rules_, collider);
    if (model.solid->mesh) return entry.solid.take(model.solid->mesh);
    // Only a forged snapshot has more resized colliders than there is room for.
    if (!model.is_resized() || !copy_slots_.has_room_for(index)) return entry.solid.take(model.solid->pieces);

    Copy& copy = copies_[copy_slots_.claim(index)];
    copy.pieces.assign(model.solid->pieces.begin(), model.solid->pieces.end());
    for (std::size_t i = 0; i < copy.pieces.size(); ++i) {
        Convex& piece = copy.pieces[i];
        piece.centre = scaled(piece.centre, model.factor);
        piece.core = scaled(piece.core, model.factor);
        piece.radius *= model.factor.x;
        if (piece.hull != nullptr) copy.hulls[i].stretch(*std::exchange(piece.hull, &copy.hulls[i]), model.factor);
    }
    entry.solid.take(copy.pieces);
}

}  // namespace fixstep::detail
