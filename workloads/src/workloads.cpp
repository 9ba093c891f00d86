#include <fixstep/workloads/workloads.hpp>

#include <fixstep/workloads/arena.hpp>
#include <fixstep/workloads/army.hpp>
#include <fixstep/workloads/pile.hpp>

namespace fixstep::workloads {

std::uint64_t Workload::run(World& world) const {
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
        std::to_array<std::string_view>({"crowd", "rays", "swarm", "pile", "arena", "duel", "army"});
    return all;
}

std::optional<Workload> make(std::string_view name) {
    if (name == "crowd") return crowd::make();
    if (name == "rays") return rays::make();
    if (name == "swarm") return swarm::make();
    if (name == "pile") return pile::make();
    if (name == "arena") return arena::make("arena", {});
    if (name == "duel") return arena::make("duel", arena::duel);
    if (name == "army") return army::make();
    return std::nullopt;
}

}  // namespace fixstep::workloads
