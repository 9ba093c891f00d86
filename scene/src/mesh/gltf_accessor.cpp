#include "mesh/gltf_accessor.hpp"

#include <algorithm>
#include <bit>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

bool is_unsigned(int type) {
    return type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE || type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT ||
           type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
}

bool is_signed(int type) { return type == TINYGLTF_COMPONENT_TYPE_BYTE || type == TINYGLTF_COMPONENT_TYPE_SHORT; }

std::size_t size_of_component(int type) {
    return static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)));
}

/// The integer that stands for 1 in a normalised accessor.
double full_scale(int type) {
    return static_cast<double>((std::uint64_t{1} << (8 * size_of_component(type) - (is_signed(type) ? 1 : 0))) - 1);
}

}  // namespace

double Accessor::Run::read(std::size_t element, std::size_t component) const {
    const std::size_t size = size_of_component(type);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < size; ++i)
        bits |= std::uint32_t{bytes[element * stride + component * size + i]} << (8 * i);
    if (type == TINYGLTF_COMPONENT_TYPE_FLOAT) return std::bit_cast<float>(bits);
    if (type == TINYGLTF_COMPONENT_TYPE_BYTE) return static_cast<std::int8_t>(bits);
    if (type == TINYGLTF_COMPONENT_TYPE_SHORT) return static_cast<std::int16_t>(bits);
    return bits;
}

Result<Accessor::Run> Accessor::find_run(const tinygltf::Model& model, const Place& place) {
    const std::string name = formatted("bufferViews[{}]", place.view);
    if (static_cast<std::size_t>(place.view) >= model.bufferViews.size())
        return Error::of(formatted("uses {}, which does not exist", name));
    const tinygltf::BufferView& view = model.bufferViews[static_cast<std::size_t>(place.view)];
    const auto buffer = static_cast<std::size_t>(view.buffer);
    // outline_gltf has kept every count and offset below 2^31, so none of these sums overflows.
    if (buffer >= model.buffers.size() || view.byteOffset + view.byteLength > model.buffers[buffer].data.size()) {
        return Error::of(formatted("uses {}, which lies outside its buffer", name));
    }
    const std::size_t size = size_of_component(place.type) * place.components;
    const std::size_t stride = view.byteStride == 0 ? size : view.byteStride;
    if (stride < size) return Error::of("has elements longer than the stride of " + name);
    if (place.count == 0) return Run{};
    if (place.offset + (place.count - 1) * stride + size > view.byteLength)
        return Error::of("runs past the end of " + name);
    const auto bytes =
        std::span{model.buffers[buffer].data}.subspan(view.byteOffset + static_cast<std::size_t>(place.offset));
    return Run{bytes, static_cast<std::size_t>(place.count), stride, place.type};
}

Result<> Accessor::open_sparse(const tinygltf::Model& model, const tinygltf::Accessor& source, std::size_t components) {
    const auto& sparse = source.sparse;
    if (!is_unsigned(sparse.indices.componentType))
        return Error::of("has sparse indices that are not unsigned integers");
    const auto count = static_cast<std::uint64_t>(sparse.count);
    const Result<Run> indices =
        find_run(model, {sparse.indices.bufferView, static_cast<std::uint64_t>(sparse.indices.byteOffset), count,
                         sparse.indices.componentType, 1});
    if (!indices) return indices.error();
    const Result<Run> values =
        find_run(model, {sparse.values.bufferView, static_cast<std::uint64_t>(sparse.values.byteOffset), count,
                         source.componentType, components});
    if (!values) return values.error();
    for (std::size_t i = 0; i < indices->count; ++i) {
        if (indices->read(i, 0) >= static_cast<double>(size_) ||
            (i > 0 && indices->read(i, 0) <= indices->read(i - 1, 0))) {
            return Error::of("has sparse indices that are out of order or beyond its count");
        }
    }
    sparse_indices_ = *indices;
    sparse_values_ = *values;
    return {};
}

Result<Accessor> Accessor::open(const tinygltf::Model& model, std::size_t index, std::size_t components) {
    const auto refuse = [&](const std::string& cause) {
        return Error::of(formatted("accessors[{}] {}", index, cause));
    };
    const tinygltf::Accessor& source = model.accessors[index];
    const int type = source.componentType;
    if (components == 1 && (source.type != TINYGLTF_TYPE_SCALAR || !is_unsigned(type) || source.normalized)) {
        return refuse("holds indices, so it must be a SCALAR of unsigned integers");
    }
    const bool is_float = type == TINYGLTF_COMPONENT_TYPE_FLOAT;
    if (components == 3 && (source.type != TINYGLTF_TYPE_VEC3 || !(is_float || is_signed(type) || is_unsigned(type)))) {
        return refuse("holds positions, so it must be a VEC3 of floats, bytes or shorts");
    }
    Accessor accessor;
    accessor.size_ = source.count;
    accessor.normalised_ = source.normalized && !is_float;
    if (source.bufferView >= 0) {
        const Result<Run> dense =
            find_run(model, {source.bufferView, source.byteOffset, source.count, type, components});
        if (!dense) return refuse(dense.error().text());
        accessor.dense_ = *dense;
    }
    if (!source.sparse.isSparse) return accessor;
    const Result<> sparse = accessor.open_sparse(model, source, components);
    if (!sparse) return refuse(sparse.error().text());
    return accessor;
}

std::optional<std::size_t> Accessor::find_sparse(std::size_t element) const {
    for (std::size_t low = 0, high = sparse_indices_.count; low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        const auto found = static_cast<std::size_t>(sparse_indices_.read(middle, 0));
        if (found == element) return middle;
        if (found < element) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::nullopt;
}

double Accessor::read(std::size_t element, std::size_t component) const {
    const std::optional<std::size_t> sparse = find_sparse(element);
    const Run& run = sparse ? sparse_values_ : dense_;
    if (run.count == 0) return 0;
    const double value = run.read(sparse.value_or(element), component);
    return normalised_ ? std::max(value / full_scale(run.type), -1.0) : value;
}

}  // namespace fixstep::detail
