// Coming back after a death.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/capsule.hpp"
#include "characters/characters.hpp"
#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/respawn.hpp"
#include "motion/attachments.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

struct Waiting {
    Entity entity;
    Ticks due_in;
    Key lot;
    bool has_children = false;
    Padding<7> padding;
};
FIXSTEP_RECORD(Waiting, "waiting", entity, due_in, lot, has_children, padding);

Label team_of(const World& world, Entity entity) {
    const auto* team = world.find<Team>(entity);
    return team != nullptr ? team->name : Label{};
}

/// What decides whether a character fits somewhere.
struct Room {
    Fixed radius;
    Fixed height;
    Channel channel;
    Responses responses;

    static Room for_entity(const World& world, Entity entity) {
        const auto& tuning = world.find_or_default<CharacterTuning>(entity);
        return {tuning.radius, tuning.height, tuning.channel, tuning.responses};
    }
    friend bool operator==(const Room&, const Room&) = default;
};

/// Returns something that leaves an entity no room at a place, or no entity.
Entity blocker_at(const World& world, Entity entity, const Transform& at) {
    // Lift the capsule a little, so that a platform under the spawn point doesn't count as blocking it.
    constexpr Fixed lift = 0.05_fx;
    const Room room = Room::for_entity(world, entity);
    const Filter filter{room.channel, room.responses.with(channels::projectile, Response::ignore),
                        entity,       Response::block,
                        {},           is_attached_to};
    Entity blocker;
    gather(world, Shape::capsule(room.radius, room.height), {at.to_world({0, 0, lift}), at.rotation}, {},
           {.filter = filter, .statics = false}, {&blocker, 1});
    return blocker;
}

/// Returns the distance to the nearest living enemy, capped at `enough`.
Fixed safety_at(const World& world, Entity entity, const Vec3& position, Fixed enough) {
    if (enough == 0) return 0;
    const auto characters = world.column<Character>();
    const auto living = world.column<Health>();
    const auto consider = [&](std::uint32_t index) {
        if (!characters.is_enabled(index) || !living.is_enabled(index)) return;
        const Entity other = world.entity_at(index);
        const Vec3 way = world.find<Transform>(other)->position - position;
        if (max_norm(way) < enough && other != entity && !are_allies(world, entity, other))
            enough = min(enough, length(way));
    };
    const BroadPhase& broad_phase = broad_phase_of(world);
    broad_phase.for_each_index_near(within_reach(Aabb{position, position}.swept({}, enough)), false, consider);
    for (std::uint32_t word = 0; word < characters.words(); ++word)
        for_each_bit(word, characters.enabled_bits(word) & ~broad_phase.with_proxy().word(word), consider);
    return enough;
}

/// The spawn points of the tick, in any order.
struct SpawnPoints {
    static constexpr std::string_view name = "fixstep.spawn_points";

    explicit SpawnPoints(const World& world) { all.reserve(world.rules().settings().capacity); }

    void fill(const World& world) {
        all.clear();
        for (auto [entity, point] : world.each<SpawnPoint>()) all.push_back(entity);
        blocked = 0;
    }

    std::vector<Entity> all;
    /// So many at the front were found blocked for `room`. Others who wait need not try them again.
    std::size_t blocked = 0;
    Room room{};
};

/// Returns a spawn point drawn uniformly from the safest of the free ones. It tries them in a random order, by a
/// Fisher-Yates shuffle that stops at the first which is safe enough.
std::optional<Transform> choose_point(World& world, Entity entity, Fixed safe_distance) {
    Random random = world.random(entity, "respawn");
    const Label team = team_of(world, entity);
    SpawnPoints& known = *world.scratch<SpawnPoints>();
    if (const Room room = Room::for_entity(world, entity); std::exchange(known.room, room) != room) known.blocked = 0;
    std::vector<Entity>& points = known.all;
    std::optional<Transform> chosen;
    Fixed best = -1;
    for (std::size_t tried = known.blocked; tried < points.size() && best < safe_distance; ++tried) {
        std::swap(points[tried], points[tried + static_cast<std::size_t>(random.below(points.size() - tried))]);
        const Entity point = points[tried];
        if (!world.is_enabled<SpawnPoint>(point)) continue;
        if (const Label own = world.find<SpawnPoint>(point)->team; own && team && own != team) continue;
        const Transform& at = *world.find<Transform>(point);
        if (const Entity blocker = blocker_at(world, entity, at)) {
            // What belongs to the dead doesn't block its owner, and may go when that comes back.
            if (world.find<Dead>(root_of(world, blocker)) == nullptr) std::swap(points[tried], points[known.blocked++]);
            continue;
        }
        const Fixed safety = safety_at(world, entity, at.position, safe_distance);
        if (safety <= best) continue;
        best = safety;
        chosen = at;
    }
    return chosen;
}

/// The rules have this if the scene has spawn points, even if their sections are off.
struct HasSpawnPoints {
    static constexpr std::string_view name = "fixstep.has_spawn_points";
};

std::shared_ptr<const HasSpawnPoints> look_for_spawn_points(const Baking& baking) {
    const auto is_one = [](const Loading& entity) { return entity.blueprint.find<SpawnPoint>() != nullptr; };
    const bool has_any = std::any_of(baking.entities.begin(), baking.entities.end(), is_one);
    return has_any ? std::make_shared<const HasSpawnPoints>() : nullptr;
}

/// An entity that is not a character, or is in a scene without spawn points, comes back where the scene put it.
std::optional<Transform> place_for(World& world, Entity entity, Fixed safe_distance) {
    const bool is_character = world.find<Character>(entity) != nullptr;
    const bool has_points = world.column<SpawnPoint>().size() > 0 || world.rules().baked<HasSpawnPoints>() != nullptr;
    if (is_character && has_points) return choose_point(world, entity, safe_distance);
    const auto* first = world.prefab(entity) ? nullptr : world.rules().find_initial<Transform>(Entity{entity.index, 1});
    const Transform at = first != nullptr ? *first : *world.find<Transform>(entity);
    return !is_character || !blocker_at(world, entity, at) ? std::optional{at} : std::nullopt;
}

/// Renews an entity and its parts from the scene. What has stuck to it is detached, and parts that were spawned later
/// are despawned.
void renew_with_parts(World& world, Entity entity, const Transform& at) {
    const auto is_from_the_scene = [&](Entity part) { return !world.find<Identity>(part)->prefab; };
    // World::renew sees to a Child.
    const auto is_loose_part = [&](Entity part) {
        return is_part_of(world, part, entity) && world.find<Child>(part) == nullptr;
    };
    for (auto [child, attachment] : world.each<Attachment>()) {
        if (attachment.entity == entity && attachment.outlives) detach(world, child);
        if (is_loose_part(child) && !is_from_the_scene(child)) world.despawn(child);
    }
    world.renew(entity, at);
    for (auto [part, attachment] : world.each<Attachment>()) {
        if (is_loose_part(part) && is_from_the_scene(part)) world.renew(part, at);
    }
}

void bring_back(World& world, Entity entity, const RespawnTuning& tuning, bool has_children) {
    const std::optional<Transform> at = place_for(world, entity, tuning.safe_distance);
    if (!at) return;
    const Career career = career_of(world, entity);
    if (has_children) renew_with_parts(world, entity, *at);
    if (!has_children) world.renew(entity, *at);
    resume_career(world, career);
    if (const Ticks ticks = world.rules().ticks(tuning.protection); ticks.count > 0)
        world.set(entity, Protection{ticks});
    world.emit(Respawned{entity});
}

/// Marks which waiting entities have children. Few do, and the rest then skip a search. `queue` is in order of index.
void note_children(const World& world, std::span<Waiting> queue) {
    for (auto [child, attachment] : world.each<Attachment>()) {
        const std::uint32_t parent = attachment.entity.index;
        const auto found = std::partition_point(
            queue.begin(), queue.end(), [parent](const Waiting& waiting) { return waiting.entity.index < parent; });
        if (found != queue.end() && found->entity == attachment.entity) found->has_children = true;
    }
}

void check_respawn(Loading& loading) {
    if (loading.blueprint.find<Health>() == nullptr)
        loading.refuse("respawn", R"(only what has "health" can die and respawn)");
}

}  // namespace

// Whoever has waited longest goes first. Ties are broken at random.
void respawn_those_due(World& world) {
    if (!world.queue<Waiting>().empty()) world.truncate(world.rules().table(Role::queue, type_of<Waiting>), 0);
    for (auto [entity, dead] : world.each<Dead>()) {
        const std::int64_t delay = std::max<std::int64_t>(respawn_delay(world, entity), 0);
        if ((world.find<Arriving>(entity) != nullptr || world.is_enabled<Respawn>(entity)) && dead.since.count > delay)
            world.enqueue(Waiting{entity, {delay - dead.since.count}, {world.random(entity, "queue").bits()}});
    }
    const std::span<Waiting> queue = world.queue<Waiting>();
    if (queue.empty()) return;
    note_children(world, queue);
    world.scratch<SpawnPoints>()->fill(world);
    std::sort(queue.begin(), queue.end(), [](const Waiting& a, const Waiting& b) {
        return std::tie(a.due_in, a.lot, a.entity) < std::tie(b.due_in, b.lot, b.entity);
    });
    // An entity that respawns as a child may now be the child of one that has yet to respawn.
    bool has_new_child = false;
    for (const Waiting& waiting : queue) {
        if (world.find<Dead>(waiting.entity) == nullptr) continue;
        bring_back(world, waiting.entity, world.find_or_default<RespawnTuning>(waiting.entity),
                   waiting.has_children || has_new_child);
        has_new_child = has_new_child || world.find<Attachment>(waiting.entity) != nullptr;
    }
}

Career career_of(const World& world, Entity entity) {
    return {entity,
            world.find_or_default<Score>(entity),
            world.find_or_default<Tally>(entity),
            world.find_or_default<Team>(entity),
            world.find_or_default<Character>(entity).player,
            world.prefab(entity),
            {},
            world.find<Score>(entity) != nullptr,
            world.find<Tally>(entity) != nullptr,
            world.find<Team>(entity) != nullptr,
            world.find<Character>(entity) != nullptr};
}

void resume_career(World& world, const Career& career) {
    if (career.has_score) world.set(career.entity, career.score);
    if (career.has_tally) world.set(career.entity, career.tally);
    if (career.has_team) world.set(career.entity, career.team);
    if (auto* renewed = world.find<Character>(career.entity); renewed != nullptr && career.is_character)
        renewed->player = career.player;
    keep_facing(world, career.entity);
}

std::int64_t respawn_delay(const World& world, Entity entity) {
    const auto* arriving = world.find<Arriving>(entity);
    return (arriving != nullptr ? arriving->delay
                                : world.rules().ticks(world.find_or_default<RespawnTuning>(entity).delay))
        .count;
}

void add_respawns(RulesBuilder& builder) {
    builder.component<Respawn>().component<RespawnTuning>().on_load<Respawn>(check_respawn);
    builder.needs<Respawn, Health>("only what has Health can die and respawn");
    builder.component<SpawnPoint>()
        .bake(look_for_spawn_points)
        .scratch<SpawnPoints>()
        .component<Arriving>()
        .queue<Waiting>(1)
        .event<Respawned>(1);
    builder.system(Phase::spawns, "respawn", respawn_those_due);
}

}  // namespace fixstep::detail
