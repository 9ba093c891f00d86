#include "gameplay/combat/past_poses.hpp"

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/lag.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/weapon.hpp>

#include "animation/limbs.hpp"
#include "gameplay/combat/combat.hpp"

namespace fixstep::detail {
namespace {

/// In the same order as the list of PastPose.
struct PastPlayback {
    Int64 tick;
    Entity entity;
    Playback playback;
};
FIXSTEP_RECORD(PastPlayback, "fixstep.past_playback", tick, entity, playback);

constexpr std::uint32_t past_rows_per_entity = 4;

std::int64_t kept_ticks(const World& world) {
    const Fixed seconds = world.singleton<Match>().max_lag;
    return seconds <= 0 ? 0 : world.rules().ticks(min(seconds, 1)).count;
}

template <class Row>
const Row* first_row_from(std::span<const Row> rows, std::int64_t tick, Entity entity) {
    return std::partition_point(rows.data(), rows.data() + rows.size(), [&](const Row& row) {
        return row.tick.value != tick ? row.tick.value < tick : row.entity < entity;
    });
}

template <class Row, class Test>
void forget_rows(World& world, Test is_over) {
    const std::span<Row> rows = world.list<Row>();
    const auto end =
        std::remove_if(rows.begin(), rows.end(), [&](const Row& row) { return is_over(row.tick.value, row.entity); });
    world.truncate<Row>(static_cast<std::size_t>(end - rows.begin()));
}

template <class Test>
void forget_past(World& world, Test is_over) {
    forget_rows<PastPose>(world, is_over);
    forget_rows<PastPlayback>(world, is_over);
}

void forget_last_life(World& world, Entity reborn) {
    forget_past(world, [&](std::int64_t /*tick*/, Entity entity) {
        return entity == reborn || is_attached_to(world, entity, reborn);
    });
}

void note_past_poses(World& world) {
    const std::int64_t kept = kept_ticks(world), now = world.tick() + 1;
    if (kept == 0 && world.list<PastPose>().empty()) return;
    forget_past(world, [&](std::int64_t tick, Entity /*entity*/) { return tick <= now - kept; });
    if (kept == 0) return;
    const auto characters = world.column<CharacterTuning>();
    const auto hitboxes = world.column<Hitboxes>();
    const auto children = world.column<Attachment>();
    for (std::uint32_t word = 0; word < std::max({characters.words(), hitboxes.words(), children.words()}); ++word) {
        const std::uint64_t parts = children.present_bits(word) & world.column<Collider>().enabled_bits(word);
        for_each_bit(word, characters.present_bits(word) | hitboxes.present_bits(word) | parts,
                     [&](std::uint32_t index) {
                         const Entity entity = world.entity_at(index);
                         if (!is_rewound(world, entity) || world.find<Limbs>(entity) != nullptr) return;
                         const auto* animation = world.find<Animation>(entity);
                         const std::size_t playbacks = animation != nullptr ? animation->playing.size() : 0;
                         if (world.list<PastPlayback>().size() + playbacks > world.room<Role::list, PastPlayback>())
                             return world.report_overflow<Role::list, PastPlayback>();
                         if (!world.append(PastPose{{now},
                                                    entity,
                                                    *world.find<Transform>(entity),
                                                    world.find_or_default<Character>(entity).crouched,
                                                    world.has_teleported(entity)}))
                             return;
                         for (std::size_t i = 0; i < playbacks; ++i)
                             world.append(PastPlayback{{now}, entity, animation->playing[i]});
                     });
    }
}

/// The lists hold a fixed number of rows for each entity of the capacity, so a long history asks for more of that.
void allow_for_the_past(Loading& loading) {
    const auto* match = loading.scene->singletons.find<Match>();
    if (match == nullptr) return;
    const std::int64_t ticks = round(clamp(match->max_lag, 0, 1) * loading.settings.tick_rate);
    const auto playbacks =
        loading.blueprint.find<Skeleton>() != nullptr ? type_of<decltype(Animation::playing)>.count : 1;
    loading.spawns += static_cast<std::uint32_t>(ticks * playbacks / (2 * past_rows_per_entity));
}

}  // namespace

Fixed lag_of(const World& world, Entity shooter) {
    if (world.list<PastPose>().empty()) return 0;
    const std::int32_t player = world.find_or_default<Character>(credit_for(world, shooter)).player;
    if (player < 0) return 0;
    return clamp(world.input<LagCompensation>(static_cast<std::uint32_t>(player)).lag.value(), 0, kept_ticks(world));
}

bool is_rewound(const World& world, Entity entity) {
    for (std::uint32_t depth = 0; depth <= limits::hierarchy && entity && !is_static(entity); ++depth) {
        if (world.is_enabled<CharacterTuning>(entity) || world.is_enabled<Hitboxes>(entity)) return true;
        entity = world.find_or_default<Attachment>(entity).entity;
    }
    return false;
}

const PastPose* past_pose(const World& world, Entity entity, std::int64_t tick) {
    const std::span<const PastPose> rows = world.list<PastPose>();
    const PastPose* row = first_row_from(rows, tick, entity);
    return row != rows.data() + rows.size() && row->tick.value == tick && row->entity == entity ? row : nullptr;
}

Rewind Rewind::of(const World& world, Entity entity, Fixed lag) {
    if (lag == 0) return {};
    const std::int64_t whole = -floor(-lag), now = world.tick() + 1;
    std::int64_t tick = now - whole;
    Rewind rewind{past_pose(world, entity, tick), nullptr, whole - lag};
    if (rewind.before == nullptr) {
        // It was not there yet, so it is taken as it first was.
        while (rewind.before == nullptr && ++tick < now) rewind.before = past_pose(world, entity, tick);
        rewind.share = 0;
    }
    if (rewind.share == 0) return rewind;
    rewind.after = past_pose(world, entity, tick + 1);
    if (rewind.after != nullptr ? rewind.after->has_teleported : tick + 1 < now || world.has_teleported(entity))
        rewind.share = 0;
    return rewind;
}

Animation past_animation(const World& world, const PastPose& pose) {
    const std::span<const PastPlayback> rows = world.list<PastPlayback>();
    Animation animation;
    for (const PastPlayback* row = first_row_from(rows, pose.tick.value, pose.entity);
         row != rows.data() + rows.size() && row->tick == pose.tick && row->entity == pose.entity; ++row)
        animation.playing.push_back(row->playback);
    return animation;
}

void add_past_poses(RulesBuilder& builder) {
    builder.input<LagCompensation>().list<PastPose>(past_rows_per_entity).list<PastPlayback>(past_rows_per_entity);
    builder.on_load<Character>(allow_for_the_past).on_load<Hitboxes>([](Loading& loading) {
        if (loading.blueprint.find<Character>() == nullptr) allow_for_the_past(loading);
    });
    builder.on_load<Attachment>([](Loading& loading) {
        if (loading.blueprint.find<Collider>() != nullptr) allow_for_the_past(loading);
    });
    builder.on_start<Character>(forget_last_life).on_start<Hitboxes>(forget_last_life);
    builder.system(Phase::senses, "fixstep.past_poses", note_past_poses);
}

}  // namespace fixstep::detail
