#pragma once

#include "dynamics/workspace.hpp"

namespace fixstep::detail {

/// The lighter of two masses, and its ratio to each. A mass of 0 is infinite.
struct Shares {
    Fixed lighter;
    Fixed of_a = 1;
    Fixed of_b;

    Shares(Fixed a, Fixed b) : lighter(b == 0 ? a : min(a, b)) {
        if (a > lighter) of_a = lighter / a;
        if (b != 0) of_b = b > lighter ? lighter / b : 1;
    }
};

/// The square of how far a normal has turned.
Fixed turn_since(const Contact& contact, const Vec3& normal);

/// What the next tick needs of a touch that has been solved.
Contact contact_of(const Workspace& work, const Touch& touch);

/// Newton seconds along the normal, over the whole tick.
Fixed impulse_of(const Workspace& work, const Touch& touch);

}  // namespace fixstep::detail
