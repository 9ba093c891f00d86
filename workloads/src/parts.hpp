#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/workloads/yard.hpp>

/// What the arena takes from the crowd and the swarm. Each adds its entities, and the systems that count their work.
namespace fixstep::workloads {
namespace crowd {

/// So many on each plot. Those of the first plot are players, and a system drives the rest.
void add(Scene& scene, RulesBuilder& builder, std::uint32_t count, const Plots& plots = {});
Controls controls(std::uint32_t player, std::int64_t tick);
void drive(std::uint32_t count, std::int64_t tick, Inputs& inputs);
std::vector<Measure> measures(const World& world, std::uint32_t count);

}  // namespace crowd

namespace swarm {

void add(Scene& scene, RulesBuilder& builder, const std::vector<Launch>& launches);
std::vector<Measure> measures(const World& world);

}  // namespace swarm
}  // namespace fixstep::workloads
