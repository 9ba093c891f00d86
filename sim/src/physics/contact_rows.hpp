#pragma once

#include "physics/workspace.hpp"

namespace fixstep::detail {

/// The lighter of two masses, and its ratio to each of them (each body's "share"). A mass of 0 means infinite.
struct Shares {
    Fixed lighter;
    Fixed of_a = 1;
    Fixed of_b;

    Shares(Fixed a, Fixed b) : lighter(b == 0 ? a : min(a, b)) {
        if (a > lighter) of_a = lighter / a;
        if (b != 0) of_b = b > lighter ? lighter / b : 1;
    }
};

/// How many times its true mass the lighter of two bodies counts as: see load_bearing.cpp. The state has impulses for
/// the true mass.
inline std::int64_t stiffening_of(const SolverBody& a, const SolverBody& b) {
    if (a.own_mass == 0 && b.own_mass == 0) return 1;
    const auto own = [](const SolverBody& body) { return body.own_mass != 0 ? body.own_mass : body.mass; };
    return std::clamp<std::int64_t>(round(Shares{a.mass, b.mass}.lighter / Shares{own(a), own(b)}.lighter), 1, 1 << 12);
}

/// Returns the squared distance between the contact's stored normal and `normal`.
Fixed turn_since(const Contact& contact, const Vec3& normal);

/// Calls `visit(index, next)` for each constraint of a batch. Constraints are scattered in memory, so `visit` should
/// prefetch what it will need of `next`.
template <class Visit>
void for_each_constraint_in(const Workspace& work, std::uint32_t batch, Visit visit) {
    // An idle lane holds an old index, which is still safe to use: a ReusedVector never frees an item.
    if (batch + 1 < work.seats.size()) {
        for (const std::uint32_t index : work.seats[batch + 1]) prefetch(work.constraints.begin() + index);
    }
    const std::span seats = std::span{work.seats[batch]}.first(work.batches[batch].size);
    for (std::size_t lane = 0; lane < seats.size(); ++lane) {
        const ContactConstraint& next = work.constraints[seats[std::min(lane + 1, seats.size() - 1)]];
        visit(seats[lane], next);
    }
}

}  // namespace fixstep::detail
