// Graph colouring: finds which contacts can be solved at once. Contacts of one colour share no body, so they can share
// a SIMD vector. Contacts of different regions share no body, so each region can have a thread. The contacts between
// regions are the "seam". None of this depends on the machine or on its number of threads.
#include "physics/workspace.hpp"

namespace fixstep::detail {
namespace {

/// Contacts with obstacles get the last colours, so that they are solved last and nothing is driven into a wall.
constexpr std::size_t first_obstacle_colour = 52;
constexpr std::uint64_t obstacle_colours = ~std::uint64_t{0} << first_obstacle_colour;
/// Fewer contacts than this form one region. The regions double each time that the contacts grow eightfold, which keeps
/// the seam thin.
constexpr std::size_t least_to_divide = 512;

/// Splits the bodies recursively at their mean position, along their AABB's longest axis, into `regions` regions.
void divide(Workspace& work, std::span<std::uint32_t> members, std::size_t regions) {
    if (regions == 1 || members.size() < 2) {
        for (const std::uint32_t slot : members)
            work.bodies[slot].region = static_cast<std::uint8_t>(work.regions.size());
        work.regions.push_back({members, {}});
        return;
    }
    const Vec3 origin = work.bodies[members.front()].centre;
    Aabb all;
    Vec3 sum;
    for (const std::uint32_t slot : members) {
        const Vec3 offset = work.bodies[slot].centre - origin;
        all.include({offset, offset});
        sum += offset;
    }
    const Vec3 size = all.high - all.low;
    const std::size_t axis = size.x >= max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    const Fixed middle = origin[axis] + sum[axis] / members.size();
    // Not std::partition, whose order differs between standard libraries.
    std::size_t below = 0;
    for (std::uint32_t& slot : members) {
        if (work.bodies[slot].centre[axis] < middle) std::swap(slot, members[below++]);
    }
    divide(work, members.first(below), regions / 2);
    divide(work, members.subspan(below), regions / 2);
}

void form_regions(Workspace& work) {
    work.members.clear();
    for (std::uint32_t slot = 1; slot < work.bodies.size(); ++slot) {
        if (work.bodies[slot].is_constrained) work.members.push_back(slot);
    }
    std::size_t regions = 1;
    for (std::size_t size = least_to_divide; size <= work.constraints.size() && regions < Workspace::most_regions;
         size *= 8)
        regions *= 2;
    work.regions.clear();
    divide(work, work.members, regions);
}

/// The contacts of one region, or of the seam, by colour. Order within a colour changes no result, so contacts with the
/// same number of points are put side by side.
struct ColourGroups {
    std::uint64_t used;
    /// By colour and number of points: first the count of contacts, then, after lay_out, the next free lane. The last
    /// entry is for contacts that got no colour.
    std::array<std::array<std::uint32_t, Manifold::most_points>, Workspace::colours + 1> places;

    void clear() {
        used = 0;
        places.back() = {};
    }

    /// Assigns and returns the lowest colour that neither body has yet, or Workspace::colours if none is free.
    std::uint32_t take(const ContactConstraint& constraint, std::uint64_t& of_a, std::uint64_t& of_b) {
        const std::uint64_t free = constraint.moves_b ? ~(of_a | of_b | obstacle_colours) : ~of_a & obstacle_colours;
        const std::uint64_t bit = free & (0 - free);
        const auto colour = static_cast<std::uint32_t>(std::countr_zero(free));
        if ((bit & ~used) != 0) places[colour] = {};
        used |= bit;
        of_a |= bit;
        if (constraint.moves_b) of_b |= bit;
        ++places[colour][constraint.size - 1U];
        return colour;
    }

    /// Appends these contacts' batches to the workspace, and returns them. Idle lanes use the Twist `spare`.
    std::span<Batch> lay_out(Workspace& work, std::uint32_t spare) {
        const std::size_t first = work.batches.size();
        const auto lay_out_colour = [&](std::uint32_t colour) {
            const auto start = static_cast<std::uint32_t>(work.batches.size() * lanes);
            std::uint32_t end = start;
            for (std::uint32_t& place : places[colour]) end += std::exchange(place, end);
            for (std::uint32_t place = start; place < end; place += lanes) {
                static_cast<BatchKind&>(work.batches.add()) = {
                    .size = std::min<std::uint32_t>(end - place, lanes),
                    .spare = spare,
                    .serial = colour == Workspace::colours,
                    .moves_b = colour < first_obstacle_colour || colour == Workspace::colours};
            }
        };
        for_each_bit(0, used, lay_out_colour);
        lay_out_colour(Workspace::colours);
        return {work.batches.begin() + first, work.batches.end()};
    }
};

}  // namespace

void Dynamics::form_batches() {
    form_regions(work);
    const std::size_t seam = work.regions.size();
    std::array<ColourGroups, Workspace::most_regions + 1> palettes;
    for (ColourGroups& palette : std::span{palettes}.first(seam + 1)) palette.clear();
    // Until the last loop below, a constraint's `batch` holds its colour, and its `lane` the index of its palette.
    for (ContactConstraint& constraint : work.constraints) {
        SolverBody &a = work.bodies[constraint.a], &b = work.bodies[constraint.b];
        const std::size_t in_seam = constraint.moves_b && a.region != b.region ? 1 : 0;
        constraint.lane = static_cast<std::uint8_t>(in_seam == 1 ? seam : a.region);
        constraint.batch = palettes[constraint.lane].take(constraint, a.colours[in_seam], b.colours[in_seam]);
    }

    // Spaced so that no two regions' spare Twists share a cache line.
    const auto spare = [&](std::size_t region) {
        return static_cast<std::uint32_t>(work.bodies.size() + 2 * region + 1);
    };
    work.batches.resize(0);
    work.seam = palettes[seam].lay_out(work, spare(0));
    for (std::size_t i = 0; i < seam; ++i) work.regions[i].batches = palettes[i].lay_out(work, spare(i));
    for (auto* twists : {&work.velocities, &work.displacements, &work.previous, &work.inertias})
        twists->assign(spare(seam - 1) + 1, {});

    work.seats.resize(work.batches.size());
    for (std::uint32_t index = 0; index < work.constraints.size(); ++index) {
        ContactConstraint& constraint = work.constraints[index];
        const std::uint32_t place = palettes[constraint.lane].places[constraint.batch][constraint.size - 1U]++;
        constraint.batch = place / lanes;
        constraint.lane = place % lanes;
        work.seats[constraint.batch][constraint.lane] = index;
    }
}

}  // namespace fixstep::detail
