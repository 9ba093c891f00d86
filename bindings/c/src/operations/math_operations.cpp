// Arithmetic that gives the bits of the C++. After a change here, run scripts/generate-bindings.
#include <fixstep/core/math.hpp>

#include "operation.hpp"

namespace fixstep::c {
namespace {

// Laid out by hand, as a table.
// clang-format off

void declare_scalars(Operations& all) {
    all.add("multiply", "a, b", [](Fixed a, Fixed b) { return a * b; }, "Rounded to nearest.");
    all.add("divide", "a, b", [](Fixed a, Fixed b) { return a / b; }, "Rounded to nearest. A result that is out of range is clamped.");
    all.add("sqrt", "x", [](Fixed x) { return sqrt(x); }, "0 for a negative x.");
    all.add("sin", "radians", [](Fixed radians) { return sin(radians); }, "The sine.");
    all.add("cos", "radians", [](Fixed radians) { return cos(radians); }, "The cosine.");
    all.add("sin_degrees", "degrees", [](Fixed degrees) { return sin_cos_degrees(degrees).sin; },
            "Exact at every multiple of 90.");
    all.add("cos_degrees", "degrees", [](Fixed degrees) { return sin_cos_degrees(degrees).cos; },
            "Exact at every multiple of 90.");
    all.add("atan2", "y, x", [](Fixed y, Fixed x) { return atan2(y, x); }, "From -pi to pi.");
    all.add("asin", "x", [](Fixed x) { return asin(x); }, "In radians. x is clamped to -1..1.");
    all.add("acos", "x", [](Fixed x) { return acos(x); }, "In radians. x is clamped to -1..1.");
    all.add("exp", "x", [](Fixed x) { return exp(x); }, "e to the power x, clamped to the range of a number.");
    all.add("log", "x", [](Fixed x) { return log(x); }, "The natural logarithm.");
    all.add("pow", "x, exponent", [](Fixed x, Fixed exponent) { return pow(x, exponent); }, "x to a power, clamped to the range of a number.");
    all.add("to_radians", "degrees", to_radians, "The same angle.");
    all.add("to_degrees", "radians", to_degrees, "The same angle.");
    all.add("wrap_degrees", "degrees", wrap_degrees, "The same angle, above -180 and up to 180.");
}

void declare_vectors(Operations& all) {
    all.add("scale", "v, factor", [](const Vec3& v, Fixed factor) { return v * factor; }, "Each part is rounded once.");
    all.add("dot", "a, b", [](const Vec3& a, const Vec3& b) { return dot(a, b); }, "Rounded once.");
    all.add("cross", "a, b", [](const Vec3& a, const Vec3& b) { return cross(a, b); }, "Each part is rounded once.");
    all.add("length", "v", [](const Vec3& v) { return length(v); }, "The length of v, clamped to the range of a number.");
    all.add("normalise", "v", [](const Vec3& v) { return normalise(v); }, "The unit vector along v, or zero for zero.");
    all.add("perpendicular", "v", perpendicular, "Some unit vector at a right angle to v.");
    all.add("clamp_length", "v, most", clamp_length, "v, shortened to `most` if it is longer.");
    all.add("move_towards", "from, to, step",
            [](const Vec3& from, const Vec3& to, Fixed step) { return move_towards(from, to, step); },
            "Goes towards `to` by at most `step`, and lands on it exactly.");
}

void declare_rotations(Operations& all) {
    all.add("about", "axis, degrees", Quat::about, "A turn, anticlockwise as seen from the tip of the unit vector.");
    all.add("from_euler", "degrees", Quat::from_euler, "About the fixed X, then Y, then Z, as a scene's `rotation`.");
    all.add("between", "from, to", Quat::between, "The shortest turn from one unit vector to another.");
    all.add("looking", "forward, up", Quat::looking, "Turns +X to the unit vector `forward`, and +Z towards `up`.");
    all.add("combine", "second, first", [](const Quat& second, const Quat& first) { return normalise(second * first); },
            "One turn after the other.");
    all.add("rotate", "rotation, v", [](const Quat& rotation, const Vec3& v) { return rotate(rotation, v); },
            "Turns a vector.");
    all.add("to_world", "frame, point", [](const Transform& frame, const Vec3& point) { return frame.to_world(point); },
            "Where a point that is given in a frame is in the world.");
    all.add("to_local", "frame, point", [](const Transform& frame, const Vec3& point) { return frame.to_local(point); },
            "Where a point of the world is in a frame.");
    all.add("interpolate", "a, b, share",
            [](const Transform& a, const Transform& b, Fixed share) { return interpolate(a, b, share); },
            "From a at 0 to b at 1: along the straight line, turning the short way round.");
}

// clang-format on

}  // namespace

void declare_math_operations(Operations& all) {
    declare_scalars(all);
    declare_vectors(all);
    declare_rotations(all);
}

}  // namespace fixstep::c
