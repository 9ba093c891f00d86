#pragma once

#include <fixstep/core/static_vector.hpp>
#include <fixstep/core/vec3.hpp>

namespace fixstep::detail {

/// The surfaces that something is touching, by their normals.
class Planes {
public:
    [[nodiscard]] std::size_t size() const { return normals_.size(); }
    void clear() { normals_.clear(); }
    /// The oldest makes room if there is none.
    void add(const Vec3& normal);

    /// The motion or velocity nearest to `wanted` that leads into none of them: along one, along the crease of two,
    /// or zero. It never turns back on `wanted`, which is why corners are still.
    [[nodiscard]] Vec3 clip(const Vec3& wanted) const;

private:
    [[nodiscard]] bool allows(const Vec3& motion) const;

    StaticVector<Vec3, 5> normals_;
};

}  // namespace fixstep::detail
