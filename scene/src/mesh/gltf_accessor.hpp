#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include <fixstep/core/result.hpp>

#include "mesh/gltf_file.hpp"

namespace fixstep::detail {

/// A glTF accessor whose every element is known to lie within its buffer. It reads in place.
class Accessor {
public:
    /// `index` must name an existing accessor. `components` is 3 for positions and 1 for indices.
    static Result<Accessor> open(const tinygltf::Model& model, std::size_t index, std::size_t components);

    [[nodiscard]] std::size_t size() const { return size_; }
    /// A double holds every type of component exactly.
    [[nodiscard]] double read(std::size_t element, std::size_t component) const;

private:
    /// A strided array of elements in a buffer.
    struct Run {
        std::span<const unsigned char> bytes;
        std::size_t count = 0;
        std::size_t stride = 0;
        int type = 0;

        [[nodiscard]] double read(std::size_t element, std::size_t component) const;
    };

    struct Place {
        int view;
        std::uint64_t offset;
        std::uint64_t count;
        int type;
        std::size_t components;
    };

    static Result<Run> find_run(const tinygltf::Model& model, const Place& place);
    Result<> open_sparse(const tinygltf::Model& model, const tinygltf::Accessor& source, std::size_t components);
    [[nodiscard]] std::optional<std::size_t> find_sparse(std::size_t element) const;

    std::size_t size_ = 0;
    bool normalised_ = false;
    Run dense_;  ///< Empty for an accessor of zeros.
    Run sparse_indices_;
    Run sparse_values_;
};

}  // namespace fixstep::detail
