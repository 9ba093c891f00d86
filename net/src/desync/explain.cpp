#include <fixstep/net/explain.hpp>

#include <map>
#include <set>

#include <fixstep/sim/internal/saved_state.hpp>
#include "desync/history.hpp"
#include "desync/probe.hpp"
#include "desync/report.hpp"
#include "play/playback.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Far more ticks than a session writes into a report. The limit bounds memory, since every tick's state is kept.
constexpr std::int64_t most_report_ticks = 1024;

/// One tick of the "straight" run: the reference run, with no predictions or rollbacks.
struct StraightTick {
    Snapshot before;
    std::uint64_t hash_before = 0;
    std::vector<PlayerInput> inputs;
    std::vector<std::uint64_t> digests;
};

std::optional<std::size_t> first_unlike(std::span<const std::uint64_t> a, std::span<const std::uint64_t> b) {
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    return in_a == a.end() || in_b == b.end() ? std::nullopt
                                              : std::optional{static_cast<std::size_t>(in_a - a.begin())};
}

class Investigation {
public:
    Investigation(const Replay& report, const Rules& rules, Explanation& found)
        : report_(report),
          schema_(*ReplayFile::of(report).schema),
          bridge_(schema_, rules),
          inputs_(rules),
          found_(found) {}

    Result<> run_straight() {
        World world{inputs_.rules()};
        TickReader reader{ReplayFile::of(report_)};
        Result<> read = reader.seek(report_.info().first_tick);
        const Result<Snapshot> first =
            read ? detail::SavedState::from_bytes(world.rules(), reader.keyframe()->snapshot) : read.error();
        if (!first || !world.restore(*first) || world.tick() != reader.tick())
            return Error::of("its first state cannot be used");
        while (world.tick() < found_.desync.tick) {
            if (read = reader.advance(); !read) return read;
            if (!bridge_.give_all(reader.inputs(), inputs_)) return Error::of("its inputs are not of this game");
            StraightTick& tick = straight_[world.tick()];
            world.save(tick.before);
            tick.hash_before = world.hash();
            tick.inputs.assign(reader.inputs().begin(), reader.inputs().end());
            tick.digests =
                reader.tick() == found_.desync.tick ? step_watching_fields(world) : probe_step(world, inputs_);
        }
        return {};
    }

    /// Repeats a peer's steps and rollbacks, from its first step that starts at a state of the straight run.
    void run_history(const PeerStateDump& dump) {
        World world{inputs_.rules()};
        std::map<std::int64_t, Snapshot> states;
        History::Reader history{schema_, report_.info().players, dump.history};
        for (const History::Step* step = history.next(); step != nullptr && found_.system.empty();
             step = history.next()) {
            const auto straight = straight_.find(step->tick);
            const bool is_straight = straight != straight_.end() && straight->second.hash_before == step->hash_before;
            if (states.empty() || step->follows_restore || step->tick != world.tick()) {
                const auto own = states.find(step->tick);
                if (own == states.end() && !is_straight) continue;
                require(world.restore(own != states.end() ? own->second : straight->second.before),
                        "a state is of these rules");
            }
            if (!bridge_.give_all(step->inputs, inputs_)) return;
            if (is_straight && world.hash() == step->hash_before && step->inputs == straight->second.inputs) {
                blame(first_unlike(probe_step(world, inputs_), straight->second.digests), world);
            } else {
                world.step(inputs_);
            }
            states.erase(states.begin(), states.lower_bound(world.tick() - 2 * std::int64_t{limits::rollback_window}));
            world.save(states[world.tick()]);
        }
    }

private:
    std::vector<std::uint64_t> step_watching_fields(World& world) {
        std::set<std::pair<std::string, std::string>> disputed;
        for (const Difference& field : found_.desync.fields) disputed.emplace(field.entity, field.field);
        const std::shared_ptr<const Glossary> glossary = Glossary::of(world.rules());
        StateView before{glossary, world.tables()};
        return probe_step(world, inputs_, [&](std::size_t system) {
            StateView after{glossary, world.tables()};
            const std::vector<Difference> changes = compare(before, after, SIZE_MAX);
            const auto is_disputed = [&](const Difference& change) {
                return disputed.contains({change.entity, change.field});
            };
            if (std::any_of(changes.begin(), changes.end(), is_disputed))
                found_.writers.push_back(world.rules().systems()[system]);
            before = std::move(after);
        });
    }

    void blame(std::optional<std::size_t> system, const World& world) {
        if (!system) return;
        found_.cause = Explanation::Cause::history;
        found_.system = world.rules().systems()[*system];
        found_.system_tick = world.tick();
    }

    const Replay& report_;
    const InputSchema& schema_;
    InputBridge bridge_;
    Inputs inputs_;
    Explanation& found_;
    std::map<std::int64_t, StraightTick> straight_;
};

Result<> play_again(const RulesBuilder& builder, const Replay& report, const DesyncEvidence& evidence,
                    Explanation& found) {
    const Result<Rules> rules = report.rules(builder);
    if (!rules) return rules.error();
    Investigation investigation{report, *rules, found};
    if (Result<> ran = investigation.run_straight(); !ran) return ran;
    investigation.run_history(evidence.a);
    investigation.run_history(evidence.b);
    return {};
}

}  // namespace
}  // namespace detail

Result<Explanation> explain(const RulesBuilder& builder, const Replay& report) {
    const detail::Preface& preface = detail::ReplayFile::of(report).preface;
    if (preface.desync.empty())
        return Error::at(report.name(), 0,
                         R"(this is a replay, but no report of a desync; "fixstep diff" compares two replays)");
    const std::optional<detail::DesyncEvidence> evidence = detail::DesyncEvidence::decode(preface.desync);
    if (!evidence || !report.info().complete || report.info().ticks() > detail::most_report_ticks) {
        return Error::at(report.name(), 0, "the report was cut short, or makes no sense");
    }
    Explanation found{evidence->describe(report.info().last_tick, preface.glossary)};
    if (const Result<> played = detail::play_again(builder, report, *evidence, found); !played)
        found.not_played = played.error().problems.front().cause;
    const std::optional<std::size_t> system = detail::first_unlike(evidence->a.digests, evidence->b.digests);
    if (found.system.empty() && system && *system < evidence->systems.size()) {
        found.cause = Explanation::Cause::machine;
        found.system = evidence->systems[*system];
        found.system_tick = found.desync.tick;
    }
    return found;
}

}  // namespace fixstep
