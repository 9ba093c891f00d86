#include <fixstep/replay/sync_test.hpp>

#include <algorithm>
#include <array>
#include <fixstep/core/format.hpp>

namespace fixstep {
namespace {

/// A state of the original run, and the inputs that led to it.
struct SavedTick {
    Inputs inputs;
    Snapshot snapshot;
    std::uint64_t hash = 0;
};

class Rollbacks {
public:
    Rollbacks(const Rules& rules, std::int64_t window, const WorldOptions& options)
        : moments_(static_cast<std::size_t>(window) + 1, SavedTick{Inputs{rules}}),
          worlds_{World{rules, options}, World{rules, options}} {}

    void remember(const World& world, const Inputs& inputs) {
        SavedTick& moment = at(world.tick());
        moment.inputs = inputs;
        world.save(moment.snapshot);
        moment.hash = world.hash();
    }

    /// Whether a new world starts in the same state as the original did. Start hooks can hide state too.
    bool starts_alike(SyncReport& report) { return matches(0, report); }

    bool repeats(std::int64_t from, std::int64_t to, SyncReport& report) {
        // A test world must not simulate each tick once and in order, as the original did, or its hidden state would be
        // right too. With a window of 1 it would, so then two worlds take turns.
        if (to - from == 1) turn_ = 1 - turn_;
        restore(worlds_[turn_], from);
        for (std::int64_t tick = from; matches(tick, report); ++tick) {
            if (tick == to) return true;
            worlds_[turn_].step(at(tick + 1).inputs);
        }
        report.restored_tick = from;
        return false;
    }

private:
    SavedTick& at(std::int64_t tick) { return moments_[static_cast<std::size_t>(tick % std::ssize(moments_))]; }

    void restore(World& world, std::int64_t tick) {
        require(world.restore(at(tick).snapshot), "a snapshot restores into a world of the same rules");
    }

    bool matches(std::int64_t tick, SyncReport& report) {
        if (worlds_[turn_].hash() == at(tick).hash) return true;
        World& original = worlds_[1 - turn_];
        restore(original, tick);
        report.first_bad_tick = tick;
        report.differences = compare(original, worlds_[turn_]);
        return false;
    }

    std::vector<SavedTick> moments_;  ///< A ring buffer, indexed by tick.
    std::array<World, 2> worlds_;
    std::size_t turn_ = 0;
};

}  // namespace

Result<SyncReport> sync_test(const Rules& rules, const std::function<void(std::int64_t tick, Inputs&)>& drive,
                             std::int64_t ticks, std::int64_t window, const WorldOptions& options) {
    if (window < 1 || window > limits::sync_window) {
        return Error::of(formatted("the window must be from 1 to {} ticks", limits::sync_window));
    }
    World world{rules, options};
    Inputs inputs{rules};
    // Re-simulate on one thread, so that any dependence on threading shows up too.
    Rollbacks rollbacks{rules, window, {options.seed, options.search}};
    SyncReport report;
    rollbacks.remember(world, inputs);
    for (bool in_sync = rollbacks.starts_alike(report); in_sync && world.tick() < ticks;) {
        inputs.clear_commands();
        if (drive) drive(world.tick(), inputs);
        world.step(inputs);
        rollbacks.remember(world, inputs);
        in_sync = rollbacks.repeats(std::max<std::int64_t>(0, world.tick() - window), world.tick(), report);
    }
    report.ticks = world.tick();
    report.hash = world.hash();
    return report;
}

}  // namespace fixstep
