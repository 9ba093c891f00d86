// Coming back after a death, and joining and leaving a match.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "characters/capsule.hpp"
#include "gameplay/combat/combat.hpp"
#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// On the character of a player who has joined, until a spawn point is free. It counts as dead meanwhile.
struct Arriving {
    /// Only there so that scenes cannot add this tag: they cannot add one that has an internal field.
    bool is_set = true;
};
FIXSTEP_COMPONENT(Arriving, "arriving", (is_set, internal));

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

bool is_free(const World& world, Entity entity, const Transform& at) {
    // Lift the capsule a little, so that a platform under the spawn point doesn't count as blocking it.
    constexpr Fixed lift = 0.05_fx;
    const auto* own = world.find<CharacterTuning>(entity);
    const CharacterTuning tuning = own != nullptr ? *own : CharacterTuning{};
    const Filter filter{
        tuning.channel, tuning.responses.with(channels::projectile, Response::ignore), entity, Response::block, {},
        is_attached_to};
    return gather(world, Shape::capsule(tuning.radius, tuning.height), {at.to_world({0, 0, lift}), at.rotation}, {},
                  {.filter = filter, .statics = false}, {}) == 0;
}

/// Returns the distance to the nearest living enemy, capped at `enough`.
Fixed safety_at(const World& world, Entity entity, const Vec3& position, Fixed enough) {
    if (enough == 0) return 0;
    for (auto [other, character, health, at] : world.each<Character, Health, Transform>()) {
        if (other != entity && !are_allies(world, entity, other)) enough = min(enough, length(at.position - position));
    }
    return enough;
}

/// Returns a spawn point drawn uniformly from the safest of the free ones.
std::optional<Transform> choose_point(const World& world, Entity entity, Fixed safe_distance) {
    Random random = world.random(entity, "respawn");
    const Label team = team_of(world, entity);
    std::optional<Transform> chosen;
    Fixed best = -1;
    std::uint64_t equals = 0;
    for (auto [point, own, at] : world.each<SpawnPoint, Transform>()) {
        if ((own.team && team && own.team != team) || !is_free(world, entity, at)) continue;
        const Fixed safety = safety_at(world, entity, at.position, safe_distance);
        if (safety < best) continue;
        equals = safety > best ? 1 : equals + 1;
        best = safety;
        if (random.below(equals) == 0) chosen = at;
    }
    return chosen;
}

/// An entity that is not a character, or is in a scene without spawn points, comes back where the scene put it.
std::optional<Transform> place_for(const World& world, Entity entity, Fixed safe_distance) {
    const bool is_character = world.find<Character>(entity) != nullptr;
    if (is_character && world.column<SpawnPoint>().size() > 0) return choose_point(world, entity, safe_distance);
    const auto* first = world.prefab(entity) ? nullptr : world.rules().find_initial<Transform>(Entity{entity.index, 1});
    const Transform at = first != nullptr ? *first : *world.find<Transform>(entity);
    return !is_character || is_free(world, entity, at) ? std::optional{at} : std::nullopt;
}

template <Declared T>
std::optional<T> copy_of(const World& world, Entity entity) {
    const T* found = world.find<T>(entity);
    return found != nullptr ? std::optional{*found} : std::nullopt;
}

/// Renews an entity and its parts from the scene. What has stuck to it is detached, and parts that were spawned later
/// are despawned.
void renew_with_parts(World& world, Entity entity, const Transform& at) {
    const auto is_from_the_scene = [&](Entity part) { return !world.find<Identity>(part)->prefab; };
    for (auto [child, attachment] : world.each<Attachment>()) {
        if (attachment.entity == entity && attachment.outlives) detach(world, child);
        if (is_part_of(world, child, entity) && !is_from_the_scene(child)) world.despawn(child);
    }
    world.renew(entity, at);
    for (auto [part, attachment] : world.each<Attachment>()) {
        if (is_part_of(world, part, entity) && is_from_the_scene(part)) world.renew(part, at);
    }
}

void bring_back(World& world, Entity entity, const RespawnTuning& tuning, bool has_children) {
    const std::optional<Transform> at = place_for(world, entity, tuning.safe_distance);
    if (!at) return;
    const std::optional score = copy_of<Score>(world, entity);
    const std::optional team = copy_of<Team>(world, entity);
    const std::optional character = copy_of<Character>(world, entity);
    if (has_children) renew_with_parts(world, entity, *at);
    if (!has_children) world.renew(entity, *at);
    if (score) world.set(entity, *score);
    if (team) world.set(entity, *team);
    if (auto* renewed = world.find<Character>(entity); renewed != nullptr && character)
        renewed->player = character->player;
    if (const Ticks ticks = world.rules().ticks(tuning.protection); ticks.count > 0)
        world.set(entity, Protection{ticks});
    world.emit(Respawned{entity});
}

const RespawnTuning& respawn_tuning(const World& world, Entity entity) {
    static constexpr RespawnTuning defaults;
    const auto* own = world.find<RespawnTuning>(entity);
    return own != nullptr ? *own : defaults;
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

/// Whoever has waited longest goes first. Ties are broken at random.
void respawn(World& world) {
    for (auto [entity, dead] : world.each<Dead>()) {
        const bool is_arriving = world.find<Arriving>(entity) != nullptr;
        const std::int64_t delay = is_arriving ? 0 : world.rules().ticks(respawn_tuning(world, entity).delay).count;
        if ((is_arriving || world.is_enabled<Respawn>(entity)) && dead.since.count > delay)
            world.enqueue(Waiting{entity, {delay - dead.since.count}, {world.random(entity, "queue").bits()}});
    }
    const std::span<Waiting> queue = world.queue<Waiting>();
    if (!queue.empty()) note_children(world, queue);
    std::sort(queue.begin(), queue.end(), [](const Waiting& a, const Waiting& b) {
        return std::tie(a.due_in, a.lot, a.entity) < std::tie(b.due_in, b.lot, b.entity);
    });
    // An entity that respawns as a child may now be the child of one that has yet to respawn.
    bool has_new_child = false;
    for (const Waiting& waiting : queue) {
        if (world.find<Dead>(waiting.entity) == nullptr) continue;
        bring_back(world, waiting.entity, respawn_tuning(world, waiting.entity), waiting.has_children || has_new_child);
        has_new_child = has_new_child || world.find<Attachment>(waiting.entity) != nullptr;
    }
}

/// Returns the wanted team if it has a spawn point, or else the smallest team that has one.
Label team_to_join(const World& world, Label wanted) {
    Label smallest;
    std::size_t fewest = 0;
    for (auto [point, own] : world.each<SpawnPoint>()) {
        if (!own.team) continue;
        if (own.team == wanted) return wanted;
        std::size_t members = 0;
        for (auto [member, team, score] : world.each<Team, Score>()) members += team.name == own.team ? 1U : 0U;
        if (smallest && members >= fewest) continue;
        smallest = own.team;
        fewest = members;
    }
    return smallest;
}

/// Includes dead characters.
template <class Visit>
void for_each_character_of(const World& world, std::uint32_t player, Visit visit) {
    for (auto [entity, tuning] : world.each<CharacterTuning>()) {
        const auto* character = world.find<Character>(entity);
        if (character != nullptr && std::cmp_equal(character->player, player)) visit(entity);
    }
}

void admit(World& world, std::uint32_t player, const Join& join) {
    bool is_in = false;
    for_each_character_of(world, player, [&](Entity) { is_in = true; });
    // Allow one join a tick: entity slots are not freed at once, so repeated joining and leaving would take them all.
    for (const Joined& joined : world.events<Joined>()) is_in = is_in || joined.player == player;
    const PrefabId prefab = world.singleton<Match>().player;
    if (is_in || world.rules().find<Character>(prefab) == nullptr) return;
    const Label team = team_to_join(world, join.team);
    const Entity entity = world.spawn(prefab, *world.rules().find<Transform>(prefab));
    if (world.find<Character>(entity) == nullptr) return;
    world.find<Character>(entity)->player = static_cast<std::int32_t>(player);
    if (team) world.set(entity, Team{team});
    world.set(entity, Arriving{});
    world.set(entity, Dead{});
    put_out_of_play(world, entity);
    world.emit(Joined{entity, player});
}

/// Despawns a character and its projectiles, which without an owner would hurt its team.
void dismiss(World& world, std::uint32_t player, Entity entity) {
    for (auto [shot, projectile] : world.each<Projectile>()) {
        if (projectile.owner == entity) world.despawn(shot);
    }
    world.emit(Left{entity, player});
    world.despawn(entity);
}

void obey_comings_and_goings(World& world) {
    const Rules& rules = world.rules();
    for (const Inputs::Command& command : world.all_commands()) {
        if (command.table == rules.table(Role::command, type_of<Join>))
            admit(world, command.player, *row_as<Join>(command.row.data()));
        if (command.table == rules.table(Role::command, type_of<Leave>))
            for_each_character_of(world, command.player,
                                  [&](Entity entity) { dismiss(world, command.player, entity); });
    }
}

void check_respawn(Loading& loading) {
    if (loading.blueprint.find<Health>() == nullptr)
        loading.refuse("respawn", R"(only what has "health" can die and respawn)");
}

}  // namespace

void add_respawns(RulesBuilder& builder) {
    builder.component<Respawn>().component<RespawnTuning>().on_load<Respawn>(check_respawn);
    builder.component<SpawnPoint>().component<Arriving>().queue<Waiting>(1).event<Respawned>(1);
    builder.command<Join>().command<Leave>().event<Joined>(1).event<Left>(1);
    builder.system(Phase::input, "joining", obey_comings_and_goings).system(Phase::spawns, "respawn", respawn);
}

}  // namespace fixstep::detail
