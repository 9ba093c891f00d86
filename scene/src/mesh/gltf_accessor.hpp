#pragma once

#include <cstddef>
#include <optional>

#include "mesh/gltf_file.hpp"

namespace fixstep::detail {

/// What an accessor is read for, and what it must then be.
struct AccessorUse {
    std::string_view contents;
    std::string_view type;
    std::size_t components;
    bool is_whole;  ///< Its components must be unsigned integers.
};
inline constexpr AccessorUse as_indices{"indices", "SCALAR", 1, true}, as_positions{"positions", "VEC3", 3, false},
    as_joints{"joints", "VEC4", 4, true}, as_weights{"weights", "VEC4", 4, false},
    as_matrices{"matrices", "MAT4", 16, false};

/// A glTF accessor whose every element is known to lie within its buffer. It reads in place.
class Accessor {
public:
    /// `index` must name an existing accessor.
    static Result<Accessor> open(const GltfModel& model, std::size_t index, const AccessorUse& use);

    [[nodiscard]] std::size_t size() const { return size_; }
    /// A double holds every type of component exactly.
    [[nodiscard]] double read(std::size_t element, std::size_t component) const;

private:
    /// A strided array of elements in a buffer.
    struct Run {
        std::string_view bytes;
        std::size_t count = 0;
        std::size_t stride = 0;
        std::size_t type = 0;

        [[nodiscard]] double read(std::size_t element, std::size_t component) const;
    };

    /// `place` is an object with a "bufferView", and perhaps a "byteOffset".
    static Result<Run> find_run(const GltfModel& model, const Json& place, std::size_t count, std::size_t type,
                                std::size_t components);
    Result<> open_sparse(const GltfModel& model, const Json& source, std::size_t components);
    [[nodiscard]] std::optional<std::size_t> find_sparse(std::size_t element) const;

    std::size_t size_ = 0;
    bool normalised_ = false;
    Run dense_;  ///< Empty for an accessor of zeros.
    Run sparse_indices_;
    Run sparse_values_;
};

}  // namespace fixstep::detail
