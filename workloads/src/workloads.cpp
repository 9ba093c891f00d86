#include <fixstep/workloads/workloads.hpp>

#include <fixstep/workloads/arena.hpp>
#include <fixstep/workloads/army.hpp>
#include <fixstep/workloads/battle.hpp>
#include <fixstep/workloads/figure.hpp>
#include <fixstep/workloads/heaps.hpp>
#include <fixstep/workloads/pile.hpp>
#include <fixstep/workloads/stairs.hpp>

namespace fixstep::workloads {

Playthrough::Playthrough(const Workload& workload, World& world)
    : workload_(workload),
      world_(world),
      inputs_(workload.rules),
      states_(static_cast<std::size_t>(workload.rollback_depth) + 1),
      hash_(world.hash()) {
    if (workload.rollback_depth != 0) world.save(state_at(0));
}

std::uint64_t Playthrough::play(std::int64_t ticks) {
    for (const std::int64_t end = played_ + ticks; played_ < end; ++played_) {
        if (workload_.rollback_depth != 0) {
            roll_back();
        } else {
            step();
        }
    }
    return hash_;
}

void Playthrough::step() {
    workload_.drive(world_.tick(), inputs_);
    world_.step(inputs_);
    hash_ = world_.hash();
}

void Playthrough::roll_back() {
    require(world_.restore(state_at(played_)), "a world takes its own snapshot");
    while (world_.tick() < played_ + workload_.rollback_depth) {
        step();
        world_.save(state_at(world_.tick()));
    }
}

Snapshot& Playthrough::state_at(std::int64_t tick) { return states_[static_cast<std::size_t>(tick) % states_.size()]; }

std::uint64_t Workload::run(World& world) const { return Playthrough{*this, world}.play(ticks); }

std::span<const std::string_view> names() {
    static constexpr auto all = std::to_array<std::string_view>(
        {"crowd", "rays", "swarm", "pile", "rocks", "drums", "pills", "ragdolls", "rubble", "arena", "duel", "rollback",
         "army", "big_arena", "animated_crowd", "stairs", "battle", "small_battle"});
    return all;
}

std::optional<Workload> make(std::string_view name) {
    if (name == "crowd") return crowd::make();
    if (name == "animated_crowd") return figure::make_crowd();
    if (name == "stairs") return stairs::make();
    if (name == "battle") return battle::make("battle", 100);
    if (name == "small_battle") return battle::make("small_battle", 10);
    if (name == "rays") return rays::make();
    if (name == "swarm") return swarm::make();
    if (name == "pile") return pile::make();
    if (name == "arena") return arena::make("arena", {});
    if (name == "duel") return arena::make("duel", arena::duel);
    if (name == "rollback") return arena::make_rollback();
    if (name == "army") return army::make();
    if (name == "big_arena") return arena::make("big_arena", arena::big);
    if (std::find(heaps::names.begin(), heaps::names.end(), name) != heaps::names.end()) return heaps::make(name);
    return std::nullopt;
}

}  // namespace fixstep::workloads
