#pragma once

#include <fixstep/core/static_vector.hpp>
#include <fixstep/core/vec3.hpp>

namespace fixstep::detail {

/// The surfaces that something is touching, by their normals.
class Planes {
public:
    [[nodiscard]] std::size_t size() const { return normals_.size(); }
    void clear() { normals_.clear(); }
    /// If the set is full, the oldest plane is dropped.
    void add(const Vec3& normal);

    /// Returns the motion or velocity nearest to `wanted` that leads into no plane: along one plane, along the crease
    /// of two, or zero. The result never opposes `wanted`, so nothing jitters in a corner.
    [[nodiscard]] Vec3 clip(const Vec3& wanted) const;

private:
    [[nodiscard]] bool allows(const Vec3& motion) const;

    StaticVector<Vec3, 5> normals_;
};

}  // namespace fixstep::detail
