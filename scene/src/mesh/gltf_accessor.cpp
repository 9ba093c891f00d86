#include "mesh/gltf_accessor.hpp"

#include <algorithm>
#include <cstring>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// The values of "componentType".
constexpr std::size_t int8 = 5120, uint8 = 5121, int16 = 5122, uint16 = 5123, uint32 = 5125, float32 = 5126;

bool is_unsigned(std::size_t type) { return type == uint8 || type == uint16 || type == uint32; }
bool is_signed(std::size_t type) { return type == int8 || type == int16; }
std::size_t size_of_component(std::size_t type) { return type <= uint8 ? 1 : type <= uint16 ? 2 : 4; }

/// The integer that stands for 1 in a normalised accessor.
double full_scale(std::size_t type) {
    return static_cast<double>((std::uint64_t{1} << (8 * size_of_component(type) - (is_signed(type) ? 1 : 0))) - 1);
}

}  // namespace

double Accessor::Run::read(std::size_t element, std::size_t component) const {
    const std::size_t size = size_of_component(type);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < size; ++i)
        bits |= std::uint32_t{static_cast<unsigned char>(bytes[element * stride + component * size + i])} << (8 * i);
    if (type == float32) {
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }
    if (type == int8) return static_cast<std::int8_t>(bits);
    if (type == int16) return static_cast<std::int16_t>(bits);
    return bits;
}

Result<Accessor::Run> Accessor::find_run(const GltfModel& model, const Json& place, std::size_t count, std::size_t type,
                                         std::size_t components) {
    const std::size_t index = number_in(place, "bufferView");
    const std::string name = formatted("bufferViews[{}]", index);
    if (index >= model.document["bufferViews"].size())
        return Error::of(formatted("uses {}, which does not exist", name));
    const Json& view = model.document["bufferViews"][index];
    // Every count and offset is below 2^31, so none of these sums overflows.
    const std::size_t buffer = number_in(view, "buffer"), start = number_in(view, "byteOffset"),
                      length = number_in(view, "byteLength"), offset = number_in(place, "byteOffset");
    if (buffer >= model.buffers.size() || start + length > model.buffers[buffer].size())
        return Error::of(formatted("uses {}, which lies outside its buffer", name));
    const std::size_t size = size_of_component(type) * components, given = number_in(view, "byteStride"),
                      stride = given == 0 ? size : given;
    if (stride < size) return Error::of("has elements longer than the stride of " + name);
    if (count == 0) return Run{};
    if (offset + std::uint64_t{count - 1} * stride + size > length) return Error::of("runs past the end of " + name);
    return Run{std::string_view{model.buffers[buffer]}.substr(start + offset), count, stride, type};
}

Result<> Accessor::open_sparse(const GltfModel& model, const Json& source, std::size_t components) {
    const Json& sparse = source["sparse"];
    const std::size_t count = number_in(sparse, "count"), index_type = number_in(sparse["indices"], "componentType");
    if (!is_unsigned(index_type)) return Error::of("has sparse indices that are not unsigned integers");
    const Result<Run> indices = find_run(model, sparse["indices"], count, index_type, 1);
    if (!indices) return indices.error();
    const Result<Run> values = find_run(model, sparse["values"], count, number_in(source, "componentType"), components);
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

Result<Accessor> Accessor::open(const GltfModel& model, std::size_t index, const AccessorUse& use) {
    const auto refuse = [&](const std::string& cause) {
        return Error::of(formatted("accessors[{}] {}", index, cause));
    };
    const Json& source = model.document["accessors"][index];
    const std::size_t type = number_in(source, "componentType");
    Accessor accessor;
    accessor.size_ = number_in(source, "count");
    accessor.normalised_ = source.value("normalized", false) && type != float32;
    const bool fits = use.is_whole ? is_unsigned(type) && !accessor.normalised_
                                   : type == float32 || is_signed(type) || is_unsigned(type);
    if (!fits || source.value("type", "") != use.type) {
        return refuse(formatted("holds {}, so it must be a {} of {}", use.contents, use.type,
                                use.is_whole ? "unsigned integers" : "floats, bytes or shorts"));
    }
    if (source.contains("bufferView")) {
        const Result<Run> dense = find_run(model, source, accessor.size_, type, use.components);
        if (!dense) return refuse(dense.error().text());
        accessor.dense_ = *dense;
    }
    if (!source.contains("sparse")) return accessor;
    const Result<> sparse = accessor.open_sparse(model, source, use.components);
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
