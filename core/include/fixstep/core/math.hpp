#pragma once

#include <fixstep/core/fixed.hpp>

/// Elementary functions. Each bound holds over the whole range of Fixed; a unit is 2^-32.
namespace fixstep {

inline constexpr Fixed pi = 3.14159265358979323846_fx;

/// Correctly rounded. 0 for a negative x.
Fixed sqrt(Fixed x);
/// The root of an exact product, such as a squared length. Correctly rounded; saturates.
Fixed sqrt(Wide square);

struct SinCos {
    Fixed sin{};
    Fixed cos{};
};

/// Within 0.51 units, as are sin and cos.
SinCos sin_cos(Fixed radians);
/// Within 0.51 units, and so exact at every multiple of 90.
SinCos sin_cos_degrees(Fixed degrees);
Fixed sin(Fixed radians);
Fixed cos(Fixed radians);

/// From -pi to pi, within 0.51 units. atan2(0, 0) is 0.
Fixed atan2(Fixed y, Fixed x);
/// Within 0.51 units. x is clamped to -1..1.
Fixed asin(Fixed x);
/// Within 0.51 units. x is clamped to -1..1.
Fixed acos(Fixed x);

/// Within 0.51 units plus 2^-58 of the result. Saturates.
Fixed exp(Fixed x);
/// The natural logarithm, within 0.51 units. Fixed::lowest() for x <= 0.
Fixed log(Fixed x);
/// Within 0.51 units plus (1 + |exponent|) * 2^-57 of the result. Saturates. x^0 is 1 for every x; a negative base
/// needs a whole exponent, and otherwise gives 0.
Fixed pow(Fixed base, Fixed exponent);

/// Within 1 unit.
Fixed to_radians(Fixed degrees);
/// Within 1 unit for up to 2^25 radians. A little beyond that, the result wraps round.
Fixed to_degrees(Fixed radians);
/// The same angle, above -180 and up to 180.
Fixed wrap_degrees(Fixed degrees);

}  // namespace fixstep
