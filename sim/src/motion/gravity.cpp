#include "motion/gravity.hpp"

#include <fixstep/sim/queries.hpp>

#include "motion/gravity_shapes.hpp"
#include "world/broad_phase.hpp"
#include "world/volumes.hpp"

namespace fixstep {
namespace detail {
namespace {

struct GravityPlugin {
    static constexpr std::string_view name = "fixstep.gravity";
    std::string_view type;
    std::function<Pull(const std::byte*, const Vec3&)> pull;
};

Vec3 nearest_in_frame(const GravityTuning& tuning, const Vec3& point) {
    if (tuning.kind == GravityKind::cylinder) return {0, 0, point.z};
    if (tuning.kind == GravityKind::torus) return nearest_on_circle(point, tuning.radius);
    return tuning.kind == GravityKind::mobius ? nearest_on_mobius(point, tuning.radius, tuning.width) : Vec3{};
}

Pull custom_pull(const World& world, Entity field, const Vec3& point) {
    Pull pull;
    world.rules().for_each_plugin<GravityPlugin>([&](const GravityPlugin& plugin) {
        const std::byte* row = world.find(world.rules().table(Role::component, plugin.type), field);
        if (row != nullptr) pull = plugin.pull(row, point);
    });
    return pull;
}

Pull pull_along(const Vec3& down, Fixed strength) {
    return {down * strength, strength == 0 ? Vec3{} : strength < 0 ? down : -down};
}

bool is_volume(const World& world, Entity field) {
    const auto* collider = world.find<Collider>(field);
    return collider != nullptr && collider->trigger;
}

bool is_working(const World& world, Entity field) {
    return world.is_enabled<GravityField>(field) && world.is_enabled<GravityTuning>(field);
}

/// Whether a field pulls to a point that is surely farther away than `distance`. It spares the root.
bool is_planet_beyond(const World& world, Entity field, const Vec3& position, Fixed distance) {
    constexpr Fixed rounding = 0.1_fx;
    return world.find<GravityTuning>(field)->kind == GravityKind::sphere &&
           max_norm(world.find<Transform>(field)->position - position) - rounding > distance;
}

void check_field(Loading& loading) {
    const GravityTuning& tuning = *loading.blueprint.find<GravityTuning>();
    const bool has_trigger = check_volume(loading);
    if (tuning.kind == GravityKind::directional && loading.blueprint.find<GravityField>()->direction == Vec3{}) {
        loading.refuse("gravity.direction", "gravity.direction cannot be zero; for no gravity, give strength = 0");
    }
    if ((tuning.kind == GravityKind::torus || tuning.kind == GravityKind::mobius) && tuning.radius == 0) {
        loading.refuse("gravity.radius", R"(this kind of gravity needs a "radius" above 0)");
    }
    if (tuning.kind == GravityKind::mobius && (tuning.width == 0 || tuning.width >= 2 * tuning.radius)) {
        loading.refuse("gravity.width", R"(a strip needs a "width" above 0, and below twice its radius)");
    }
    const Blueprint& surface = tuning.of ? *loading.scene->find(tuning.of) : loading.blueprint;
    if (tuning.kind == GravityKind::surface && surface.find<Collider>() == nullptr) {
        loading.refuse("gravity.of", R"(gravity towards a surface needs "of" to name an entity with a collider)");
    }
    if (tuning.keep && !has_trigger) loading.refuse("gravity.keep", "gravity.keep needs a trigger collider to leave");
}

std::string_view check_own_field(const Rules& /*rules*/, const GravityTuning& tuning) {
    if ((tuning.kind == GravityKind::torus || tuning.kind == GravityKind::mobius) && tuning.radius == 0)
        return "this kind of gravity needs a radius";
    const bool is_no_strip =
        tuning.kind == GravityKind::mobius && (tuning.width == 0 || tuning.width >= 2 * tuning.radius);
    return is_no_strip ? "a strip needs a width above 0, and below twice its radius" : "";
}

}  // namespace

Gravity::Gravity(const World& world)
    : world_(&world),
      of_world_{world.rules().settings().gravity, normalise(-world.rules().settings().gravity)},
      has_fields_(world.each<GravityField>() != std::default_sentinel) {
    if (!has_fields_ || world.column<GravityField>().size() <= few_volumes) return;
    const auto fields = world.column<GravityField>();
    const EntitySet& triggers = broad_phase_of(world).triggers();
    looks_up_ = true;
    for (std::uint32_t word = 0; word < fields.words(); ++word) {
        for_each_bit(word, fields.enabled_bits(word) & ~triggers.word(word), [&](std::uint32_t index) {
            if (is_volume(world, world.entity_at(index))) return;
            looks_up_ = looks_up_ && !boundless_.full();
            if (looks_up_) boundless_.push_back(world.entity_at(index));
        });
    }
}

template <class Visit>
void Gravity::for_each_field(const Vec3& position, Visit visit) const {
    if (!looks_up_) {
        for (auto [field, state] : world_->each<GravityField>()) visit(field);
        return;
    }
    const Entity* boundless = boundless_.begin();
    find_volume<GravityField>(*world_, Aabb{position, position}.swept({}, touch_tolerance), [&](Entity field) {
        for (; boundless != boundless_.end() && boundless->index < field.index; ++boundless) visit(*boundless);
        if (is_volume(*world_, field)) visit(field);
        return false;
    });
    std::for_each(boundless, boundless_.end(), visit);
}

Gravity::Felt Gravity::felt_from(Entity field, const Vec3& position) const {
    const GravityField& state = *world_->find<GravityField>(field);
    const GravityTuning& tuning = *world_->find<GravityTuning>(field);
    if (tuning.kind == GravityKind::surface) {
        const std::optional<Nearest> nearest = nearest_point(*world_, tuning.of ? tuning.of : field, position);
        return nearest ? Felt{pull_along(-nearest->normal, state.strength), nearest->distance}
                       : Felt{{}, Fixed::highest()};
    }
    const Transform& frame = *world_->find<Transform>(field);
    const Basis axes = Basis::of(frame.rotation);
    if (tuning.kind == GravityKind::directional)
        return {pull_along(axes.to_world(normalise(state.direction)), state.strength), 0};
    const Vec3 point = axes.to_local(position - frame.position);
    if (tuning.kind == GravityKind::custom) {
        const Pull pull = custom_pull(*world_, field, point);
        return {{axes.to_world(pull.acceleration), normalise(axes.to_world(pull.up))}, 0};
    }
    const Polar down = to_polar(axes.to_world(nearest_in_frame(tuning, point) - point));
    return {pull_along(down.direction, state.strength), down.length};
}

Pull Gravity::at(const Vec3& position, const Vec3& sample, Channel channel, GravityHold& hold) const {
    if (hold.field && !world_->exists(hold.field)) hold = {};
    if (!has_fields_) return of_world_;
    if (hold.assigned && is_working(*world_, hold.field)) return felt_from(hold.field, sample).pull;

    using Rank = std::pair<std::int32_t, bool>;
    std::optional<Rank> best_rank;
    Felt best{of_world_, 0};
    Entity best_field;
    const auto consider = [&](Entity field, const Rank& rank) {
        if (best_rank && rank < *best_rank) return;
        if (best_rank == rank && is_planet_beyond(*world_, field, sample, best.distance)) return;
        const Felt felt = felt_from(field, sample);
        if (best_rank == rank && felt.distance >= best.distance) return;
        best = felt;
        best_rank = rank;
        best_field = field;
    };
    bool is_in_a_volume = false;
    for_each_field(position, [&](Entity field) {
        if (!is_working(*world_, field)) return;
        const GravityTuning& tuning = *world_->find<GravityTuning>(field);
        const bool bounded = is_volume(*world_, field);
        if (!tuning.automatic || (bounded && !is_in_volume(*world_, field, position, channel))) return;
        is_in_a_volume = is_in_a_volume || bounded;
        consider(field, {tuning.priority, bounded});
    });
    if (hold.assigned) return best.pull;
    if (is_in_a_volume) {
        hold.field = world_->find<GravityTuning>(best_field)->keep ? best_field : Entity{};
    } else if (is_working(*world_, hold.field)) {
        consider(hold.field, {world_->find<GravityTuning>(hold.field)->priority, true});
    }
    return best.pull;
}

Pull Gravity::at(const Vec3& position) const {
    GravityHold hold;
    return at(position, position, channels::world, hold);
}

Pull Gravity::on(Entity entity) const {
    const auto* pose = world_->find<Transform>(entity);
    if (pose == nullptr) return {};
    GravityHold hold = hold_of(entity);
    const auto* collider = world_->find<Collider>(entity);
    return at(pose->position, pose->position, collider != nullptr ? collider->channel : channels::world, hold);
}

bool Gravity::find_zones(FieldZones& zones) const {
    zones.clear();
    if (!has_fields_) return true;
    for (auto [field, state, tuning] : world_->each<GravityField, GravityTuning>()) {
        if (!tuning.automatic) continue;
        if (!is_volume(*world_, field) || zones.full()) return false;
        if (const Proxy* proxy = broad_phase_of(*world_).find(field))
            zones.push_back(proxy->aabb().swept({}, touch_tolerance));
    }
    return true;
}

GravityHold Gravity::hold_of(Entity entity) const {
    const auto* hold = world_->find<GravityHold>(entity);
    return hold == nullptr ? GravityHold{} : *hold;
}

void Gravity::store(World& world, Entity entity, const GravityHold& hold) {
    const auto* before = world.find<GravityHold>(entity);
    if (before != nullptr ? *before == hold && hold.field : !hold.field) return;
    hold.field ? world.set(entity, hold) : world.remove<GravityHold>(entity);
}

void add_gravity(RulesBuilder& builder) {
    builder.component<GravityField>().component<GravityTuning>().on_load<GravityField>(check_field);
    builder.can_hold<GravityTuning>(check_own_field).component<GravityHold>();
}

void add_gravity_field(RulesBuilder& builder, std::string_view type,
                       std::function<Pull(const std::byte*, const Vec3&)> pull) {
    builder.on_load(type, [](Loading& loading) {
        row_as<GravityTuning>(loading.blueprint.part(type_of<GravityTuning>))->kind = GravityKind::custom;
    });
    builder.can_set(type, [](const World& world, Entity entity, const void* /*own*/) -> std::string_view {
        return world.find_or_default<GravityTuning>(entity).kind == GravityKind::custom
                   ? ""
                   : "set a GravityTuning of the kind custom first";
    });
    builder.plugin(GravityPlugin{type, std::move(pull)});
}

}  // namespace detail

Pull gravity_on(const World& world, Entity entity) { return detail::Gravity{world}.on(entity); }

Pull gravity_at(const World& world, const Vec3& position) { return detail::Gravity{world}.at(position); }

bool assign_gravity(World& world, Entity entity, Entity field) {
    if (!world.exists(entity) || is_static(entity) || (field && world.find<GravityField>(field) == nullptr))
        return false;
    detail::Gravity::store(world, entity, {field, true, {}});
    return true;
}

}  // namespace fixstep
