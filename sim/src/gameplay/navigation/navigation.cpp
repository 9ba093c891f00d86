// What navigation adds to the rules, and its public queries.
#include "gameplay/navigation/navigation.hpp"

#include <fixstep/sim/health.hpp>
#include <fixstep/sim/nav_link.hpp>
#include <fixstep/sim/route.hpp>

#include <fixstep/core/format.hpp>
#include "gameplay/navigation/bake.hpp"
#include "gameplay/navigation/workspace.hpp"
#include "motion/attachments.hpp"
#include "world/broad_phase.hpp"

namespace fixstep {
namespace detail {
namespace nav {
namespace {

/// Each navmesh is a bake of the whole level.
constexpr std::size_t most_meshes = 16;

void check_orders(Loading& loading) {
    if (loading.blueprint.find<Character>() == nullptr) loading.refuse("orders", "only a character can have orders");
    const Orders orders = *loading.blueprint.find<Orders>();
    check_target(loading, "orders.move_to", orders.move_to);
    check_target(loading, "orders.aim_at", orders.aim_at);
    loading.blueprint.part(type_of<Navigator>);
}

void equip_route(Loading& loading) {
    if (loading.blueprint.find<RouteTuning>()->navigate) loading.blueprint.part(type_of<Navigator>);
}

void check_obstacle(Loading& loading) {
    if (loading.blueprint.find<Collider>() == nullptr && loading.blueprint.find<Character>() == nullptr)
        loading.refuse("obstacle", "an obstacle needs a collider");
}

void check_link(Loading& loading) {
    const NavLink& link = *loading.blueprint.find<NavLink>();
    const bool has_collider = loading.blueprint.find<Collider>() != nullptr;
    if (!link.to.given && !(link.kind == LinkKind::door && has_collider))
        loading.refuse("nav_link.to", R"(a link needs a "to", unless it is a door with a collider)");
    if (link.kind == LinkKind::lift && !link.from.given)
        loading.refuse("nav_link.from", R"(a lift needs a "from" and a "to": the places to wait at, beside it)");
    if (link.from.socket || link.to.socket)
        loading.refuse("nav_link", "the end of a link is a point or an entity, and no socket");
}

/// Bakes a navmesh for the blueprint, if it needs a new one. Returns false if the scene is refused.
bool add_mesh(const Baking& baking, const Blueprint& blueprint, std::span<GivenPassage> given, NavMeshSet& meshes) {
    const auto* tuning = blueprint.find<CharacterTuning>();
    if (tuning == nullptr || blueprint.find<Navigator>() == nullptr || meshes.mesh_for(*tuning) != nullptr) return true;
    const std::string key = blueprint.find<Orders>() != nullptr  ? "orders"
                            : blueprint.find<Route>() != nullptr ? "route.navigate"
                                                                 : "character";
    if (meshes.all.size() == most_meshes) {
        baking.refuse(blueprint, key,
                      formatted("{}: characters that navigate have at most {} different combinations of radius, "
                                "height, step_height, max_slope, channel and responses",
                                key, most_meshes));
        return false;
    }
    Result<NavMesh> ground = bake_mesh(meshes, AgentParams::of(*tuning), given);
    if (!ground) {
        baking.refuse(blueprint, key,
                      formatted("{}: the level is too large or too detailed to find paths in for a radius of {} m: {}",
                                key, to_string(tuning->radius), ground.error().text()));
        return false;
    }
    meshes.all.push_back(std::move(*ground));
    return true;
}

std::shared_ptr<const NavMeshSet> bake_meshes(const Baking& baking) {
    auto meshes = std::make_shared<NavMeshSet>(level_of(baking.rules));
    const Vec3 up = normalise(-baking.rules.settings().gravity);
    if (up != Vec3{} && up.z != 1) meshes->upright = Quat::between({0, 0, 1}, up);
    meshes->frame = Basis::of(meshes->upright);
    meshes->gravity = length(baking.rules.settings().gravity);
    bool has_settings = false;
    for (const Loading& entity : baking.entities) {
        if (entity.blueprint.find<Hazard>() != nullptr) {
            const auto number = static_cast<std::size_t>(&entity - baking.entities.data());
            if (const Entity hazard = baking.rules.entity(entity_name(entity.blueprint, number)); is_static(hazard))
                meshes->static_hazards.push_back(hazard);
        }
        const auto* settings = entity.blueprint.find<NavigationSettings>();
        if (settings == nullptr) continue;
        meshes->settings = *settings;
        if (std::exchange(has_settings, true))
            baking.refuse(entity.blueprint, "navigation", R"(only one entity of a scene can have "navigation")");
    }
    std::vector<GivenPassage> given = given_passages(baking, *meshes);
    for (const std::span<const Loading> all : {baking.entities, baking.prefabs}) {
        for (const Loading& loading : all) {
            if (!add_mesh(baking, loading.blueprint, given, *meshes)) return nullptr;
        }
    }
    for (const auto& [passage, blueprint, is_placed] : given) {
        if (!is_placed && !passage.is_ladder && !meshes->all.empty())
            baking.refuse(*blueprint, "nav_link",
                          "an end of this link is not on any static ground that a unit can stand on");
    }
    return meshes->all.empty() ? nullptr : meshes;
}

struct Standing {
    const NavMeshSet* meshes;
    const NavMesh* ground;
    Spot feet;
};

std::optional<Standing> standing_of(const World& world, Entity unit) {
    const auto* meshes = world.rules().baked<NavMeshSet>();
    const auto* character = world.find<Character>(unit);
    const auto* tuning = world.find<CharacterTuning>(unit);
    const NavMesh* ground = meshes != nullptr && tuning != nullptr ? meshes->mesh_for(world, unit, *tuning) : nullptr;
    if (ground == nullptr || character == nullptr) return std::nullopt;
    return Standing{meshes, ground, meshes->feet(world.find<Transform>(unit)->position, *tuning, *character)};
}

}  // namespace
}  // namespace nav

void bake_navmesh_for(Loading& loading) { loading.blueprint.part(type_of<nav::Navigator>); }

std::string_view check_navmesh(const World& world, Entity entity) {
    if (nav::standing_of(world, entity)) return {};
    return "no navmesh was baked for such a character: give orders to an entity or a prefab of the same build";
}

void add_navigation(RulesBuilder& builder) {
    builder.component<Orders>().component<nav::Navigator>().component<Obstacle>().component<NavigationSettings>();
    builder.on_load<Orders>(nav::check_orders).on_load<Route>(nav::equip_route).on_load<Obstacle>(nav::check_obstacle);
    builder.component<NavLink>().on_load<NavLink>(nav::check_link);
    builder.can_set<NavLink>([](const World&, Entity, const NavLink&) -> std::string_view {
        return "links are baked at load: enable or disable one of the scene's";
    });
    builder.needs<Orders, Character>("only a character can have orders");
    builder.needs<Obstacle, Collider>("an obstacle needs a Collider");
    builder.can_set<Route>([](const World& world, Entity entity, const Route& /*route*/) {
        return world.find_or_default<RouteTuning>(entity).navigate ? check_navmesh(world, entity) : std::string_view{};
    });
    builder.on_set<Route>([](World& world, Entity entity) {
        if (world.find_or_default<RouteTuning>(entity).navigate) world.set(entity, nav::Navigator{});
    });
    builder.can_set<NavigationSettings>([](const World&, Entity, const NavigationSettings&) -> std::string_view {
        return "the settings of navigation are baked at load";
    });
    builder.component<nav::Detours>().cache<nav::Detours>().cache<nav::Navigator>().cache<nav::SearchTurn>();
    builder.command<Order>().event<NoPath>(1).list<nav::SearchTurn>(1);
    builder.bake(nav::bake_meshes);
    builder.scratch<nav::Workspace>([](const Rules& rules) { return rules.baked<nav::NavMeshSet>() != nullptr; });
    builder.system(Phase::input, "order_commands", nav::obey_commands);
    builder.system(Phase::input, "orders", nav::follow_orders);
}

}  // namespace detail

std::optional<FoundPath> find_path(World& world, Entity unit, const Vec3& goal, std::span<Vec3> corners) {
    namespace nav = detail::nav;
    const std::optional<nav::Standing> standing = nav::standing_of(world, unit);
    if (!standing) return std::nullopt;
    nav::Workspace& workspace = *world.scratch<nav::Workspace>();
    workspace.obstacles.gather(world, workspace.meshes);
    const nav::Spot end = nav::spot_of(workspace.meshes.to_local(goal));
    nav::PathAgent agent{standing->ground, unit, {}, &world, end.at};
    std::span<const nav::Corner> path = workspace.finder.find(agent, standing->feet, end, no_index);
    agent.braves_hazards = path.empty() && workspace.obstacles.has_hazards();
    if (agent.braves_hazards) path = workspace.finder.find(agent, standing->feet, end, no_index);
    if (path.empty()) return std::nullopt;
    for (std::size_t i = 1; i < path.size() && i <= corners.size(); ++i)
        corners[i - 1] = standing->meshes->point_on(*standing->ground, path[i].place);
    const nav::Grains first_leg = nav::norm(path[1].place.spot.at - standing->feet.at);
    return FoundPath{nav::metres(first_leg + nav::length_of(path.subspan(1))), path.size() - 1};
}

std::optional<Vec3> random_destination(const World& world, Entity unit, Random& random) {
    namespace nav = detail::nav;
    const std::optional<nav::Standing> standing = nav::standing_of(world, unit);
    if (!standing) return std::nullopt;
    const nav::NavMesh& ground = *standing->ground;
    const std::optional<nav::Place> place = ground.locate(standing->feet, ground.snap());
    if (!place) return std::nullopt;
    const auto first_of = [&](std::uint32_t region) {
        return std::partition_point(ground.shares.begin(), ground.shares.end() - 1,
                                    [&](const auto& share) { return ground.areas[share.area].region < region; });
    };
    const auto first = first_of(ground.areas[place->area].region), end = first_of(ground.areas[place->area].region + 1);
    const std::uint64_t cell = first->cells_before + random.below(end->cells_before - first->cells_before);
    const auto after = std::partition_point(first, end, [&](const auto& share) { return share.cells_before <= cell; });
    const nav::Area& area = ground.areas[(after - 1)->area];
    const nav::Grains x = random.integer(area.rect.low.x + 1, area.rect.high.x - 1);
    const nav::Grains y = random.integer(area.rect.low.y + 1, area.rect.high.y - 1);
    return standing->meshes->point_on(ground, {(after - 1)->area, {{x, y}, area.middle()}});
}

}  // namespace fixstep
