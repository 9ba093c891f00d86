#include <fixstep/viewer/page.hpp>

#include <algorithm>

#include <fixstep/replay/diff.hpp>
#include <fixstep/replay/player.hpp>

#include <fixstep/core/format.hpp>
#include "history.hpp"
#include "html.hpp"
#include "navigation.hpp"

namespace fixstep {
namespace {

using viewer::Interval;

/// Ticks kept unrounded on each side of where two replays diverge, since the last digit matters there.
constexpr std::int64_t exact_ticks_at_parting = 120;

/// One replay in a page: the ticks shown, and a player at the first of them.
struct ShownReplay {
    Replay replay;
    Interval ticks;
    ReplayPlayer player;
};

/// Clips the range to one of two replays, which may start later or end sooner than the other.
TickRange share_of(TickRange range, const ReplayInfo& own, const ReplayInfo& other) {
    if (range.from && *range.from >= other.first_tick) range.from = std::max(*range.from, own.first_tick);
    if (range.to && *range.to <= other.last_tick) range.to = std::min(*range.to, own.last_tick);
    return range;
}

Result<ShownReplay> open_shown_replay(const RulesBuilder& builder, const Replay& replay, const TickRange& range) {
    const Result<TickRange> held = replay.resolve(range);
    if (!held) return held.error();
    if (const Result<> whole = replay.check(); !whole) return whole.error();
    Result<ReplayPlayer> player = ReplayPlayer::open(builder, replay);
    if (!player) return player.error();
    const Interval ticks{held->from.value_or(0), held->to.value_or(0)};
    if (const Result<> there = player->seek(ticks.first); !there) return there.error();
    return ShownReplay{replay, ticks, *std::move(player)};
}

/// Counts the world as one pose, so that even an empty scene has a limit on its ticks.
std::uint64_t poses_a_tick(const ShownReplay& take) {
    std::uint64_t count = 1;
    for ([[maybe_unused]] const auto row : take.player.world().each<Transform>()) ++count;
    return count;
}

/// Estimates the total poses, assuming that no entity spawns or despawns. Saturates above the limit.
std::uint64_t expected_poses(const ShownReplay& take) {
    const auto ticks = static_cast<std::uint64_t>(take.ticks.last - take.ticks.first);
    return (std::min(ticks, limits::page_poses) + 1) * poses_a_tick(take);
}

Error too_long(const ShownReplay& take, const std::string& limit, Interval fitting) {
    const auto text = [](std::int64_t tick) { return std::to_string(tick); };
    const std::string advice = fitting.first > fitting.last
                                   ? "not even one state of this scene fits"
                                   : formatted("choose fewer with --from and --to, such as --from {} --to {}",
                                               text(fitting.first), text(fitting.last));
    return Error::at(take.replay.name(), 0,
                     formatted("ticks {} to {} are too much for one page, which holds {}; {}", text(take.ticks.first),
                               text(take.ticks.last), limit, advice));
}

std::string limit_of_poses() { return formatted("{} poses (moving entities times ticks)", limits::page_poses); }
std::string limit_of_bytes() { return formatted("{} MiB of states", limits::page_bytes >> 20); }

/// The error suggests a range around the divergence, if any. It is half of what would fit, since entities may spawn.
Error refuse_at_once(std::span<const ShownReplay> takes, std::optional<std::int64_t> parting) {
    std::uint64_t poses = 0;
    for (const ShownReplay& take : takes) poses += poses_a_tick(take);
    const ShownReplay& longest = *std::max_element(
        takes.begin(), takes.end(),
        [](const ShownReplay& a, const ShownReplay& b) { return expected_poses(a) < expected_poses(b); });
    const auto ticks = static_cast<std::int64_t>(limits::page_poses / poses / 2);
    const std::int64_t first = parting && longest.ticks.contains(*parting)
                                   ? std::max(longest.ticks.first, *parting - ticks / 2)
                                   : longest.ticks.first;
    return too_long(longest, limit_of_poses(), {first, std::min(first + ticks, longest.ticks.last)});
}

/// The page's data, which page/replay/replay-source.js reads.
class PageData {
public:
    explicit PageData(std::size_t takes) : takes_(takes) { detail::ByteWriter{bytes}.varint(takes); }

    Result<> add(ShownReplay& take, Interval exact) {
        viewer::History history{take.player.world(), exact};
        std::optional<std::int64_t> desync;
        for (std::int64_t tick = take.ticks.first;; ++tick) {
            if (!desync && !take.player.in_sync()) desync = tick;
            const Interval fitting{take.ticks.first, tick - 1};
            // Each replay gets an equal share of the bytes, so that the suggested range suits both.
            if (history.bytes() > limits::page_bytes / takes_) return too_long(take, limit_of_bytes(), fitting);
            if (poses_ + history.poses() > limits::page_poses) return too_long(take, limit_of_poses(), fitting);
            if (tick == take.ticks.last) break;
            if (const Result<> stepped = take.player.step(); !stepped) return stepped.error();
            history.add(take.player.world(), take.player.inputs());
        }
        poses_ += history.poses();
        write_title(take.replay, desync);
        if (const std::optional<std::int64_t> end = history.contacts_end()) {
            warnings.push_back({take.replay.name(), 0,
                                formatted("the page has no room for contacts from tick {0} on; to see those, use "
                                          "--from {0}",
                                          std::to_string(*end))});
        }
        detail::ByteWriter out{bytes};
        std::move(history).finish(out);
        return {};
    }

    /// The page draws the navmeshes of the first replay only.
    void add_navigation(const Rules& rules) {
        detail::ByteWriter out{bytes};
        viewer::write_nav_meshes(out, rules);
    }

    void add(const ReplayDiff& parting, const ReplayInfo& first, const ReplayInfo& second) {
        detail::ByteWriter out{bytes};
        for (const auto& tick : {parting.first_input_difference, parting.first_state_difference, parting.fields_tick}) {
            viewer::write_signed(out, tick.value_or(-1));
        }
        for (const auto* differences : {&parting.inputs, &parting.fields}) {
            out.varint(differences->size());
            for (const Difference& difference : *differences) {
                for (const auto* text : {&difference.entity, &difference.field, &difference.a, &difference.b})
                    out.text(*text);
            }
        }
        for (const std::int64_t tick : {first.first_tick, first.last_tick, second.first_tick, second.last_tick})
            viewer::write_signed(out, tick);
        out.varint(first.scene == second.scene ? 1 : 0);
    }

    std::vector<std::byte> bytes;
    std::vector<Problem> warnings;

private:
    /// The title leaves out the replay's folder, because pages get shared.
    void write_title(const Replay& replay, std::optional<std::int64_t> desync) {
        std::string title = replay.name().substr(replay.name().find_last_of("/\\") + 1);
        if (!replay.info().complete) {
            title += " (incomplete)";
            warnings.push_back({replay.name(), 0, "it is incomplete; the page goes as far as it does"});
        }
        if (desync) {
            const std::string tick = std::to_string(*desync);
            title += formatted(" (not as recorded from tick {})", tick);
            warnings.push_back(
                {replay.name(), 0,
                 formatted("this build does not give the recorded state at tick {}; the page shows what it simulates",
                           tick)});
        }
        detail::ByteWriter{bytes}.text(title);
    }

    std::size_t takes_;
    std::uint64_t poses_ = 0;
};

}  // namespace

Result<Page> make_page(const RulesBuilder& builder, const Replay& replay, const PageOptions& options) {
    std::vector<Replay> replays{replay};
    if (options.other) replays.push_back(*options.other);
    std::vector<ShownReplay> takes;
    std::uint64_t poses = 0;
    for (std::size_t i = 0; i < replays.size(); ++i) {
        const ReplayInfo& other = replays[replays.size() - 1 - i].info();
        Result<ShownReplay> take =
            open_shown_replay(builder, replays[i], share_of(options.range, replays[i].info(), other));
        if (!take) return take.error();
        poses += expected_poses(takes.emplace_back(*std::move(take)));
    }
    const Result<ReplayDiff> parting = options.other ? diff(builder, replay, *options.other) : ReplayDiff{};
    if (!parting) return parting.error();
    const std::optional<std::int64_t> parted = parting->first_state_difference;
    if (poses > limits::page_poses) return refuse_at_once(takes, parted);

    const bool rounded = !options.exact && poses > limits::exact_page_poses;
    Interval exact;
    if (parted) exact = {*parted - exact_ticks_at_parting, *parted + exact_ticks_at_parting};
    PageData data{takes.size()};
    for (ShownReplay& take : takes) {
        if (const Result<> added = data.add(take, rounded ? exact : take.ticks); !added) return added.error();
    }
    data.add_navigation(takes.front().player.world().rules());
    if (options.other) data.add(*parting, replay.info(), options.other->info());
    Result<std::string> html = viewer::page_around(data.bytes);
    if (!html) return html.error();
    return Page{*std::move(html), rounded, std::move(data.warnings)};
}

}  // namespace fixstep
