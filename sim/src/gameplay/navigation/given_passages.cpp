// The passages that a scene gives: its ladders and its NavLinks.
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/nav_link.hpp>

#include "gameplay/navigation/bake.hpp"

namespace fixstep::detail::nav {
namespace {

/// From a door or a ladder to where a unit stands before it.
constexpr Fixed doorstep = 1;
constexpr Fixed ladder_step = 0.6_fx;

/// What a kind of link counts as beyond its length, for the time that it takes.
Grains delay_of(LinkKind kind) { return kind == LinkKind::lift ? 10 * metre : kind == LinkKind::walk ? 0 : 2 * metre; }

class PassageLister {
public:
    PassageLister(const Baking& baking, const NavMeshSet& meshes) : baking_(baking), meshes_(meshes) {}

    void add_ladder(const Blueprint& blueprint, Entity entity) {
        const Proxy proxy = proxy_of(blueprint);
        const Vec3 ahead = normalise(reject(proxy.axes.x, meshes_.frame.z));
        const Vec3 way =
            ahead * (half_size(proxy, ahead) + ladder_step) + meshes_.frame.z * half_size(proxy, meshes_.frame.z);
        const Vec3 middle = proxy.position + proxy.axes.to_world(proxy.solid->middle);
        add(blueprint, {.kind = LinkKind::walk, .is_ladder = true, .entity = entity, .cost = grains(4 * length(way))},
            middle - way, middle + way, true);
    }

    void add_link(const Blueprint& blueprint, Entity entity, const NavLink& link) {
        Vec3 from = blueprint.find<Transform>()->position, to = from;
        if (link.kind == LinkKind::door && blueprint.find<Collider>() != nullptr)
            std::tie(from, to) = sides_of(proxy_of(blueprint));
        if (link.from.given) from = position_of(link.from);
        if (link.to.given) to = position_of(link.to);
        Passage passage{.kind = link.kind, .entity = entity, .cost = grains(link.cost) + delay_of(link.kind)};
        passage.cost +=
            link.kind == LinkKind::teleport ? 0 : grains(length(to - from)) / (link.kind == LinkKind::pad ? 2 : 1);
        add(blueprint, passage, from, to, !link.one_way && !passage.is_portal() && link.kind != LinkKind::jump);
    }

    std::vector<GivenPassage> all;

private:
    [[nodiscard]] Proxy proxy_of(const Blueprint& blueprint) const {
        Proxy proxy{*solid_of(baking_.rules, *blueprint.find<Collider>()), {}, *blueprint.find<Transform>()};
        proxy.axes = Basis::of(proxy.rotation);
        return proxy;
    }

    static Fixed half_size(const Proxy& proxy, const Vec3& way) {
        return dot(abs(proxy.axes.to_local(way)), proxy.solid->core) + proxy.solid->radius;
    }

    /// The points at the foot of a door, to each side of its thinnest way.
    [[nodiscard]] std::pair<Vec3, Vec3> sides_of(const Proxy& door) const {
        const Vec3& core = door.solid->core;
        const Vec3& across = door.axes[core.x <= min(core.y, core.z) ? 0 : core.y <= core.z ? 1 : 2];
        const Vec3 foot =
            door.position + door.axes.to_world(door.solid->middle) - meshes_.frame.z * half_size(door, meshes_.frame.z);
        const Vec3 way = across * (half_size(door, across) + doorstep);
        return {foot - way, foot + way};
    }

    [[nodiscard]] Vec3 position_of(const Target& target) const {
        if (target.entity.generation != 1) return target.point;
        return baking_.entities[target.entity.index].blueprint.find<Transform>()->to_world(target.point);
    }

    void add(const Blueprint& blueprint, Passage passage, const Vec3& from, const Vec3& to, bool both_ways) {
        passage.from.spot = spot_of(meshes_.to_local(from));
        passage.to.spot = spot_of(meshes_.to_local(to));
        all.push_back({passage, &blueprint});
        std::swap(passage.from, passage.to);
        if (both_ways) all.push_back({passage, &blueprint});
    }

    const Baking& baking_;
    const NavMeshSet& meshes_;
};

}  // namespace

std::vector<GivenPassage> given_passages(const Baking& baking, const NavMeshSet& meshes) {
    PassageLister lister{baking, meshes};
    for (std::size_t number = 0; number < baking.entities.size(); ++number) {
        const Blueprint& blueprint = baking.entities[number].blueprint;
        const auto* link = blueprint.find<NavLink>();
        if (link == nullptr && blueprint.find<Ladder>() == nullptr) continue;
        const Entity entity = baking.rules.entity(entity_name(blueprint, number));
        link != nullptr ? lister.add_link(blueprint, entity, *link) : lister.add_ladder(blueprint, entity);
    }
    return std::move(lister.all);
}

void link_passages(const NavMeshSet& meshes, std::span<GivenPassage> given, std::span<const Passage> jumps,
                   NavMesh& ground) {
    for (auto& [passage, blueprint, is_placed] : given) {
        std::optional<Place> from = ground.locate(passage.from.spot, ground.snap()),
                             to = ground.locate(passage.to.spot, ground.snap());
        if (!from || !to) continue;
        meshes.settle(ground, *from);
        meshes.settle(ground, *to);
        if (passage.is_ladder && std::abs(to->spot.z - from->spot.z) <= ground.params.step()) continue;
        Passage& placed = ground.passages.emplace_back(passage);
        placed.from = *from;
        placed.to = *to;
        placed.span = norm(to->spot.at - from->spot.at);
        is_placed = true;
    }
    ground.passages.insert(ground.passages.end(), jumps.begin(), jumps.end());
    for (std::uint32_t index = 0; index < ground.passages.size(); ++index) {
        const Passage& passage = ground.passages[index];
        ground.links.push_back(
            {passage.from.area, passage.to.area, {passage.from.spot.at, passage.to.spot.at}, true, index});
    }
    if (!ground.passages.empty()) index_links(ground);
}

}  // namespace fixstep::detail::nav
