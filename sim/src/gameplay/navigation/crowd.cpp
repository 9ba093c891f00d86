// A spatial grid of all characters, for finding a unit's neighbours and its group.
#include "gameplay/navigation/crowd.hpp"

#include <bit>
#include <numeric>

#include "world/broad_phase.hpp"

namespace fixstep::detail::nav {
namespace {

/// A unit looks for neighbours round the point that it would reach in 1 / foresight_share of a second, and as far again
/// beyond.
constexpr Grains foresight_share = 6;

/// In metres. Clamping each member's offset keeps Group::coming_from within the range of a position.
constexpr Grains farthest_member = 256;

/// Returns the side of a square grid with about two cells for each character.
Grains side_for(std::size_t walkers) { return Grains{1} << (std::bit_width(walkers) / 2 + 1); }

}  // namespace

void Neighbours::add(const One& one) {
    const auto is_nearer = [&](const One& other) {
        return one.square != other.square ? one.square < other.square : one.walker->entity < other.walker->entity;
    };
    std::size_t place = count;
    for (; place > 0 && is_nearer(nearest[place - 1]); --place) {
        if (place < nearest.size()) nearest[place] = nearest[place - 1];
    }
    if (place < nearest.size()) nearest[place] = one;
    count = std::min(count + 1, nearest.size());
}

Crowd::Crowd(std::uint32_t capacity) {
    walkers_.reserve(capacity);
    pins_.reserve(capacity);
    starts_.reserve(static_cast<std::size_t>(side_for(capacity) * side_for(capacity) + 1));
    groups_.reserve(2 * std::size_t{capacity} + 1);
}

std::size_t Crowd::slot_of(std::uint64_t key) const {
    std::size_t slot = static_cast<std::uint32_t>(key ^ key >> 32) % count_of(groups_);
    while (groups_[slot].key != 0 && groups_[slot].key != key) slot = (slot + 1) % groups_.size();
    return slot;
}

void Crowd::enrol(const Unit& unit, CrowdAgent& walker) {
    const std::uint64_t key = unit.group();
    Group& own = group(key);
    own.key = key;
    ++own.size;
    own.tickets = std::max(own.tickets, unit.navigator->ticket);
    if (!unit.is_moving()) {
        walker.settled = key;
        ++own.settled;
        return;
    }
    walker.unit = &unit;
    const Vec2i way = Rect{}.grown(farthest_member).nearest((unit.feet.at - unit.goal->at) / metre);
    if (unit.navigator->ticket == 0) own.coming_from = own.coming_from + way;
}

void Crowd::gather(const NavContext& context, std::span<const Unit> units) {
    const World& world = context.world;
    const NavMeshSet& meshes = context.meshes;
    walkers_.clear();
    groups_.assign(2 * units.size() + 1, {});
    widest_ = 0;
    const BroadPhase& broad_phase = broad_phase_of(world);
    auto unit = units.begin();
    for (auto [entity, character, tuning, velocity] : world.each<Character, CharacterTuning, Velocity>()) {
        const Proxy* proxy = broad_phase.find(entity);
        if (proxy == nullptr) continue;
        while (unit != units.end() && unit->agent.self < entity) ++unit;
        const bool is_unit = unit != units.end() && unit->agent.self == entity;
        CrowdAgent walker{entity,
                          is_unit ? unit->feet : meshes.feet(proxy->position, tuning, character),
                          pace_of(meshes, velocity),
                          grains(tuning.radius + character_skin),
                          grains(tuning.height),
                          proxy->solid};
        if (is_unit && (unit->is_moving() || unit->navigator->status == OrderStatus::arrived)) enrol(*unit, walker);
        widest_ = std::max(widest_, walker.radius);
        walkers_.push_back(walker);
    }
    sort_into_cells();
}

void Crowd::sort_into_cells() {
    side_ = side_for(walkers_.size());
    shift_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(2 * widest_)));
    const auto cell = [&](const CrowdAgent& walker) {
        return cell_of(walker.feet.at.x >> shift_, walker.feet.at.y >> shift_);
    };
    starts_.assign(static_cast<std::size_t>(side_ * side_ + 1), 0);
    for (const CrowdAgent& walker : walkers_) ++starts_[cell(walker)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    pins_.resize(walkers_.size());
    for (std::uint32_t i = 0; i < walkers_.size(); ++i) {
        const Vec2i at = walkers_[i].feet.at;
        pins_[--starts_[cell(walkers_[i])]] = {narrow(at.x), narrow(at.y), i};
    }
}

Neighbours Crowd::round(const Unit& unit, Vec2i velocity) const {
    const AgentParams& params = unit.agent.ground->params;
    const Grains radius = grains(params.radius), headroom = params.headroom();
    const Vec2i ahead = velocity / foresight_share, centre = unit.feet.at + ahead;
    const Grains range = 2 * radius + widest_ + norm(ahead);
    const Vec2i first{(centre.x - range) >> shift_, (centre.y - range) >> shift_};
    const Grains columns = std::min(((centre.x + range) >> shift_) - first.x + 1, side_);
    const Grains rows = std::min(((centre.y + range) >> shift_) - first.y + 1, side_);
    Neighbours neighbours;
    const auto look_in = [&](std::size_t cell, Grains cells) {
        for (std::uint32_t i = starts_[cell]; i < starts_[cell + static_cast<std::size_t>(cells)]; ++i) {
            const Vec2i at{pins_[i].x, pins_[i].y}, offset = at - unit.feet.at;
            if (dot(at - centre, at - centre) > range * range) continue;
            const CrowdAgent& other = walkers_[pins_[i].walker];
            const bool is_level = other.feet.z < unit.feet.z + headroom && unit.feet.z < other.feet.z + other.height;
            if (is_level && other.entity != unit.agent.self && params.is_blocked_by(*other.solid))
                neighbours.add({&other, offset, dot(offset, offset)});
        }
    };
    const Grains before_wrap = std::min(columns, side_ - (first.x & (side_ - 1)));
    for (Grains row = first.y; row < first.y + rows; ++row) {
        look_in(cell_of(first.x, row), before_wrap);
        if (before_wrap < columns) look_in(cell_of(0, row), columns - before_wrap);
    }
    return neighbours;
}

}  // namespace fixstep::detail::nav
