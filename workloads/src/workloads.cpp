#include <fixstep/workloads/workloads.hpp>

#include <fixstep/workloads/arena.hpp>
#include <fixstep/workloads/army.hpp>
#include <fixstep/workloads/pile.hpp>

namespace fixstep::workloads {

namespace {

std::uint64_t run_with_rollbacks(const Workload& workload, World& world) {
    Inputs inputs{workload.rules};
    std::vector<Snapshot> states(static_cast<std::size_t>(workload.rollback_depth) + 1);
    const auto state_at = [&](std::int64_t tick) -> Snapshot& {
        return states[static_cast<std::size_t>(tick) % states.size()];
    };
    world.save(state_at(0));
    std::uint64_t hash = 0;
    for (std::int64_t first = 0; first < workload.ticks; ++first) {
        require(world.restore(state_at(first)), "a world takes its own snapshot");
        while (world.tick() < first + workload.rollback_depth) {
            workload.drive(world.tick(), inputs);
            world.step(inputs);
            world.save(state_at(world.tick()));
            hash = world.hash();
        }
    }
    return hash;
}

}  // namespace

std::uint64_t Workload::run(World& world) const {
    if (rollback_depth != 0) return run_with_rollbacks(*this, world);
    Inputs inputs{rules};
    std::uint64_t hash = world.hash();
    for (std::int64_t tick = 0; tick < ticks; ++tick) {
        drive(tick, inputs);
        world.step(inputs);
        hash = world.hash();
    }
    return hash;
}

std::span<const std::string_view> names() {
    static constexpr auto all =
        std::to_array<std::string_view>({"crowd", "rays", "swarm", "pile", "arena", "duel", "rollback", "army"});
    return all;
}

std::optional<Workload> make(std::string_view name) {
    if (name == "crowd") return crowd::make();
    if (name == "rays") return rays::make();
    if (name == "swarm") return swarm::make();
    if (name == "pile") return pile::make();
    if (name == "arena") return arena::make("arena", {});
    if (name == "duel") return arena::make("duel", arena::duel);
    if (name == "rollback") return arena::make_rollback();
    if (name == "army") return army::make();
    return std::nullopt;
}

}  // namespace fixstep::workloads
