// Joining and leaving a match.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "gameplay/combat/combat.hpp"
#include "gameplay/combat/respawn.hpp"

namespace fixstep::detail {
namespace {

/// A player who has left while dead or hurt, and gains nothing by joining again at once.
struct Absence {
    Ticks delay;  ///< What is left of its respawn delay.
    std::uint32_t player = 0;
    Padding<4> padding{};
};
FIXSTEP_RECORD(Absence, "fixstep.absence", delay, player, padding);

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

void forget_careers(World& world, std::uint32_t player) {
    const std::span<Career> all = world.list<Career>();
    const auto is_its = [&](const Career& career) { return std::cmp_equal(career.player, player); };
    world.truncate<Career>(static_cast<std::size_t>(std::remove_if(all.begin(), all.end(), is_its) - all.begin()));
}

void admit(World& world, std::uint32_t player, const Join& join) {
    bool is_in = has_character(world, player);
    // Allow one join a tick: entity slots are not freed at once, so repeated joining and leaving would take them all.
    for (const Joined& joined : world.events<Joined>()) is_in = is_in || joined.player == player;
    const Match& match = world.singleton<Match>();
    const PrefabId usual = match.player || match.characters.empty() ? match.player : match.characters[0];
    const PrefabId prefab = may_be_joined_as(match, join.character) ? join.character : usual;
    if (is_in || world.rules().find<Character>(prefab) == nullptr) return;
    forget_careers(world, player);
    const Label team = team_to_join(world, join.team);
    const Entity entity = world.spawn(prefab, *world.rules().find<Transform>(prefab));
    if (world.find<Character>(entity) == nullptr) return;
    world.find<Character>(entity)->player = static_cast<std::int32_t>(player);
    if (team) world.set(entity, Team{team});
    Arriving arriving;
    for (Absence& absence : world.list<Absence>()) {
        if (absence.player == player) arriving.delay = std::max(arriving.delay, std::exchange(absence.delay, {}));
    }
    world.set(entity, arriving);
    world.set(entity, Dead{});
    put_out_of_play(world, entity);
    world.emit(Joined{entity, player});
}

/// Whether an entity has less health than it would have after joining again.
bool is_wounded(const World& world, Entity entity) {
    const auto* health = world.find<Health>(entity);
    const auto* fresh =
        world.rules().find<Health>(world.prefab(entity) ? world.prefab(entity) : world.singleton<Match>().player);
    return health != nullptr &&
           health->current < (fresh != nullptr && fresh->current > 0 ? fresh->current : health->max);
}

/// Despawns a character and its projectiles, which without an owner would hurt its team.
void dismiss(World& world, std::uint32_t player, Entity entity) {
    for (auto [shot, projectile] : world.each<Projectile>()) {
        if (projectile.owner == entity) world.despawn(shot);
    }
    const auto* dead = world.find<Dead>(entity);
    if (dead != nullptr || is_wounded(world, entity)) {
        const std::int64_t served = dead != nullptr ? std::max<std::int64_t>(dead->since.count, 0) : 0;
        if (const std::int64_t delay = respawn_delay(world, entity); delay > served)
            world.append(Absence{{delay - served}, player});
    }
    if (!world.prefab(entity)) world.append(Departed{entity});
    world.emit(Left{entity, player});
    world.despawn(entity);
}

void count_absences(World& world) {
    const std::span<Absence> all = world.list<Absence>();
    if (all.empty()) return;
    const auto end =
        std::remove_if(all.begin(), all.end(), [](const Absence& absence) { return absence.delay.count <= 1; });
    world.truncate<Absence>(static_cast<std::size_t>(end - all.begin()));
    for (Absence& absence : world.list<Absence>()) --absence.delay.count;
}

void obey_comings_and_goings(World& world) {
    count_absences(world);
    const Rules& rules = world.rules();
    for (const Inputs::Command& command : world.all_commands()) {
        if (command.table == rules.table(Role::command, type_of<Join>))
            admit(world, command.player, *row_as<Join>(command.row.data()));
        if (command.table != rules.table(Role::command, type_of<Leave>)) continue;
        for_each_character_of(world, command.player, [&](Entity entity) { dismiss(world, command.player, entity); });
        forget_careers(world, command.player);
    }
}

void allow_for_joiners(Loading& loading) {
    if (is_for_joiners(loading)) loading.copies = std::max(loading.copies, loading.settings.players);
}

}  // namespace

bool has_character(const World& world, std::uint32_t player) {
    bool has_one = false;
    for_each_character_of(world, player, [&](Entity) { has_one = true; });
    return has_one;
}

void forgive_absences(World& world) { world.truncate<Absence>(0); }

bool may_be_joined_as(const Match& match, PrefabId prefab) {
    return prefab && (prefab == match.player ||
                      std::find(match.characters.begin(), match.characters.end(), prefab) != match.characters.end());
}

bool is_for_joiners(const Loading& loading) {
    const auto* match = loading.scene->singletons.find<Match>();
    // The singleton may yet fail its checks.
    if (match == nullptr || match->characters.size() > type_of<decltype(Match::characters)>.count) return false;
    const auto& prefabs = loading.scene->prefabs;
    const auto is_it = [&](PrefabId prefab) {
        return prefab.index < prefabs.size() && prefabs[prefab.index].name == loading.blueprint.name;
    };
    return is_it(match->player) || std::any_of(match->characters.begin(), match->characters.end(), is_it);
}

void add_joining(RulesBuilder& builder) {
    builder.command<Join>().command<Leave>().event<Joined>(1).event<Left>(1).list<Absence>(1);
    builder.on_load<Character>(allow_for_joiners).system(Phase::input, "joining", obey_comings_and_goings);
}

}  // namespace fixstep::detail
