#include "gameplay/navigation/obstacles.hpp"

#include <fixstep/core/hash.hpp>
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/nav_link.hpp>

#include "world/broad_phase.hpp"

namespace fixstep::detail::nav {
namespace {

/// A rotated box is cut into axis-aligned slices that stick out by about this much, unless that would take too many.
constexpr Grains slice_error = metre / 4;
constexpr Grains most_slices = 16;
/// An obstacle has not moved noticeably until an edge crosses a line of a grid of 2^8 grains.
constexpr int notice_shift = 8;

/// Returns the bounds of the part of a box's footprint between `from` and `to` along an axis, relative to the box's
/// centre.
Rect slice_of(const std::array<Vec2i, 3>& reaches, std::size_t axis, Grains from, Grains to) {
    const std::size_t other = 1 - axis;
    Rect slice;
    slice.low[axis] = from;
    slice.high[axis] = to;
    slice.low[other] = farthest;
    slice.high[other] = -farthest;
    for (std::size_t edge = 0; edge < 12; ++edge) {
        const Vec2i along = reaches[edge % 3] * (reaches[edge % 3][axis] < 0 ? -1 : 1);
        const Vec2i middle =
            reaches[(edge + 1) % 3] * (edge < 6 ? 1 : -1) + reaches[(edge + 2) % 3] * (edge % 6 < 3 ? 1 : -1);
        const Vec2i a = middle - along, b = middle + along;
        if (b[axis] < from || a[axis] > to) continue;
        const auto at = [&](Grains line) { return a[other] + along[other] * (line - a[axis]) / along[axis]; };
        const Grains first = a[axis] < from ? at(from) : a[other], last = b[axis] > to ? at(to) : b[other];
        slice.low[other] = std::min({slice.low[other], first, last});
        slice.high[other] = std::max({slice.high[other], first, last});
    }
    return slice;
}

}  // namespace

bool PathAgent::keeps_out_of(Entity trigger, const Rect& rect) const {
    const bool is_goal = rect.contains(goal);
    if (!world->is_enabled<Hazard>(trigger)) return !is_goal;
    const auto* health = world->find<Health>(self);
    const Hazard& hazard = *world->find<Hazard>(trigger);
    Fixed damage = health != nullptr ? hazard.damage : 0;
    for (const Resistance& resistance : world->find_or_default<HealthTuning>(self).resistances) {
        if (hazard.damage_type && resistance.type == hazard.damage_type) damage = stretched(damage, resistance.factor);
    }
    return damage > 0 && (damage >= health->current || !(braves_hazards || is_goal));
}

bool Obstacles::add_box(const Vec3& centre, const std::array<Vec3, 3>& reaches, Block block, std::size_t most) {
    std::array<Vec2i, 3> flat;
    Vec3 size;
    Grains slant = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        flat[i] = spot_of(reaches[i]).at;
        size += abs(reaches[i]);
        slant = std::max(slant, 2 * std::min(std::abs(flat[i].x), std::abs(flat[i].y)));
    }
    const Spot middle = spot_of(centre), reach = spot_of(size);
    block.low = middle.z - reach.z;
    block.high = middle.z + reach.z;
    const std::size_t axis = reach.at.x >= reach.at.y ? 0 : 1;
    const Grains slices = std::min(slant / slice_error + 1, most_slices), extent = reach.at[axis];
    for (Grains i = 0; i < slices; ++i) {
        const Rect slice = slices == 1 ? Rect{Vec2i{} - reach.at, reach.at}
                                       : slice_of(flat, axis, extent * (2 * i - slices) / slices,
                                                  extent * (2 * i + 2 - slices) / slices);
        if (blocks_.size() == most) return false;
        block.rect = {middle.at + slice.low, middle.at + slice.high};
        blocks_.push_back(block);
    }
    return true;
}

bool Obstacles::add_collider(const Proxy& proxy, const NavMeshSet& meshes, std::size_t most, bool is_shunned_trigger) {
    bool fits = true;
    const auto add = [&](const Vec3& centre, const Basis& axes, const Vec3& size) {
        const std::array reaches{meshes.to_local(axes.x * size.x), meshes.to_local(axes.y * size.y),
                                 meshes.to_local(axes.z * size.z)};
        fits = fits &&
               add_box(meshes.to_local(centre), reaches,
                       {.solid = proxy.solid, .entity = proxy.entity, .is_shunned_trigger = is_shunned_trigger}, most);
    };
    const Solid& solid = *proxy.solid;
    if (solid.mesh) add(proxy.position + proxy.axes.to_world(solid.middle), proxy.axes, solid.core);
    for (const Convex& own : solid.pieces) {
        const Convex piece = own.out_of(proxy.position, proxy.axes);
        // An upright capsule is no wider for being turned.
        const bool is_upright_capsule = piece.form == Form::round && piece.axes.z == Vec3{0, 0, 1};
        add(piece.centre, is_upright_capsule ? Basis{} : piece.axes,
            piece.core + Vec3{piece.radius, piece.radius, piece.radius});
    }
    return fits;
}

bool Obstacles::add_triggers(const World& world, const NavMeshSet& meshes) {
    bool fits = true;
    const auto add = [&](Entity entity) {
        const Proxy* proxy = broad_phase_of(world).find(entity);
        if (proxy != nullptr && proxy->solid->is_trigger)
            fits = fits && add_collider(*proxy, meshes, most_blocks, true);
    };
    const std::size_t before = blocks_.size();
    for (const Entity entity : meshes.static_hazards) add(entity);
    for (auto [entity, hazard] : world.each<Hazard>()) add(entity);
    has_hazards_ = blocks_.size() > before;
    for (auto [entity, link] : world.each<NavLink>()) {
        if (link.kind == LinkKind::teleport || link.kind == LinkKind::pad) add(entity);
    }
    return fits;
}

bool Obstacles::gather(const World& world, const NavMeshSet& meshes) {
    blocks_.clear();
    bool fits = true;
    for (auto [entity, obstacle] : world.each<Obstacle>()) {
        if (const Proxy* proxy = broad_phase_of(world).find(entity))
            fits = fits && add_collider(*proxy, meshes, most_blocks);
    }
    fits = add_triggers(world, meshes) && fits;
    gathered_ = blocks_.size();
    std::uint64_t digest = 0;
    for (auto [entity, link] : world.each<NavLink>())
        digest = hash_words(std::array<std::uint64_t, 2>{digest, entity.index});
    for (auto [entity, ladder] : world.each<Ladder>())
        digest = hash_words(std::array<std::uint64_t, 2>{digest, entity.index});
    for (const Block& block : blocks_) {
        const auto coarse = [](Grains value) { return static_cast<std::uint64_t>(value >> notice_shift); };
        digest = hash_words(std::array{digest, coarse(block.rect.low.x), coarse(block.rect.low.y), coarse(block.low),
                                       coarse(block.rect.high.x), coarse(block.rect.high.y), coarse(block.high)});
    }
    digest_ = static_cast<std::uint32_t>(digest);
    return fits;
}

bool Obstacles::are_clear_of(const PathAgent& agent, const Spot& from, const Spot& to) const {
    const Grains radius = grains(agent.ground->params.radius);
    return std::none_of(blocks_.begin(), blocks_.end(), [&](const Block& block) {
        const Rect grown = block.rect.grown(radius);
        if (!grown.is_crossed(from.at, to.at) || !block.stops(agent, std::min(from.z, to.z), std::max(from.z, to.z)))
            return false;
        return !grown.contains(from.at) || (block.rect.is_crossed(from.at, to.at) && !block.rect.contains(from.at));
    });
}

}  // namespace fixstep::detail::nav
