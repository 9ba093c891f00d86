#include <fixstep/core/layout.hpp>

#include <algorithm>
#include <cstring>

#include <fixstep/core/bytes.hpp>
#include <fixstep/core/declare.hpp>
#include <fixstep/core/format.hpp>

namespace fixstep {
namespace {

template <class T>
T load(const std::byte* bytes) {
    T value;
    std::memcpy(&value, bytes, sizeof value);
    return value;
}

template <class T>
void store(std::byte* bytes, T value) {
    std::memcpy(bytes, &value, sizeof value);
}

bool is_signed(const Type& type) { return type.kind == Kind::signed_integer || type.kind == Kind::axis; }

Leaf leaf_of(const Type& type, const std::string& path, std::uint32_t offset, std::optional<Range> range) {
    Leaf leaf{path, &type, offset, INT64_MIN, INT64_MAX, std::nullopt};
    if (type.kind == Kind::boolean || type.kind == Kind::choice) {
        leaf.low = 0;
        leaf.high = type.kind == Kind::boolean ? 1 : std::ssize(type.choices) - 1;
    } else if (type.size < 8) {
        const std::int64_t values = std::int64_t{1} << (8 * type.size);
        leaf.low = is_signed(type) ? -values / 2 : 0;
        leaf.high = leaf.low + values - 1;
    }
    if (type.kind != Kind::entity) leaf.range = range;
    return leaf;
}

std::int64_t raw_of(Fixed value, Kind kind) {
    if (kind == Kind::fixed) return value.raw();
    return kind == Kind::axis ? to_fix16(value) : round(value);
}

std::string joined(const std::string& path, std::string_view name) {
    return path + (path.empty() ? "" : ".") + std::string{name};
}

}  // namespace

std::int64_t Leaf::read(const std::byte* row) const {
    const std::byte* at = row + offset;
    if (type->kind == Kind::entity) {
        const auto entity = load<Entity>(at);
        return static_cast<std::int64_t>(std::uint64_t{entity.generation} << 32 | entity.index);
    }
    if (type->size == 8) return load<std::int64_t>(at);
    std::int64_t value = load<std::uint8_t>(at);
    if (type->size == 2) value = load<std::uint16_t>(at);
    if (type->size == 4) value = load<std::uint32_t>(at);
    return is_signed(*type) && value > high ? value + 2 * low : value;
}

void Leaf::write(std::byte* row, std::int64_t raw) const {
    std::byte* at = row + offset;
    if (type->kind == Kind::entity) {
        store(at, Entity{static_cast<std::uint32_t>(raw), static_cast<std::uint32_t>(raw >> 32)});
    } else if (type->size == 8) {
        store(at, raw);
    } else if (type->size == 4) {
        store(at, static_cast<std::uint32_t>(raw));
    } else if (type->size == 2) {
        store(at, static_cast<std::uint16_t>(raw));
    } else {
        store(at, static_cast<std::uint8_t>(raw));
    }
}

std::int64_t Leaf::clamped(std::int64_t raw) const {
    if (range) raw = std::min(std::max(raw, raw_of(range->low, type->kind)), raw_of(range->high, type->kind));
    return std::clamp(raw, low, high);
}

std::string Leaf::format(std::int64_t raw) const {
    const auto bits = static_cast<std::uint64_t>(raw);
    if (raw < low || raw > high) return std::to_string(raw);
    switch (type->kind) {
        case Kind::boolean:
            return raw != 0 ? "true" : "false";
        case Kind::choice:
            return std::string{type->choices[static_cast<std::size_t>(raw)]};
        case Kind::fixed:
            return detail::format_scaled(raw, Fixed::fraction_bits);
        case Kind::axis:
            return detail::format_scaled(raw, Axis::fraction_bits);
        case Kind::entity:
            return formatted("{}.{}", bits & 0xffffffff, bits >> 32);
        case Kind::unsigned_integer:
            return std::to_string(bits);
        default:
            return std::to_string(raw);
    }
}

Layout::Layout(const Type& type) : type_(&type) { flatten(type, "", 0, std::nullopt); }

void Layout::flatten(const Type& type, const std::string& path, std::uint32_t offset, std::optional<Range> range) {
    if (type.kind == Kind::record) {
        for (const Field& field : type.fields) {
            flatten(*field.type, joined(path, field.name), offset + field.offset, field.range ? field.range : range);
        }
    } else if (type.kind == Kind::array || type.kind == Kind::list) {
        if (type.kind == Kind::list) {
            const Type& count = type.items_offset() == 8 ? type_of<Key> : type_of<std::uint32_t>;
            leaves_.push_back({joined(path, "count"), &count, offset, 0, type.count, std::nullopt});
        }
        // The unused items of a list hold defaults, which must pass the range.
        for (std::uint32_t i = 0; i < type.count; ++i) {
            flatten(*type.item, formatted("{}[{}]", path, i), offset + type.items_offset() + i * type.item->size,
                    type.kind == Kind::list ? std::nullopt : range);
        }
    } else if (type.kind == Kind::padding) {
        for (std::uint32_t i = 0; i < type.size; ++i) padding_.push_back(offset + i);
    } else {
        leaves_.push_back(leaf_of(type, path, offset, range));
    }
}

const Leaf* Layout::find(std::string_view path) const {
    const auto found =
        std::find_if(leaves_.begin(), leaves_.end(), [&](const Leaf& leaf) { return leaf.path == path; });
    return found == leaves_.end() ? nullptr : &*found;
}

void Layout::swap_if_big_endian(std::byte* rows, std::size_t count) const {
    if constexpr (detail::host_is_little_endian) return;
    for (std::size_t i = 0; i < count; ++i) {
        for (const Leaf& leaf : leaves_) {
            std::byte* at = rows + i * type_->size + leaf.offset;
            const std::uint32_t word = leaf.type->kind == Kind::entity ? 4 : leaf.type->size;
            for (std::uint32_t done = 0; done < leaf.type->size; done += word)
                std::reverse(at + done, at + done + word);
        }
    }
}

std::optional<std::string> Layout::malformed(const std::byte* row) const {
    for (const Leaf& leaf : leaves_) {
        const std::int64_t raw = leaf.read(row);
        if (raw < leaf.low || raw > leaf.high) return formatted("{} cannot be {}", leaf.path, raw);
    }
    for (const std::uint32_t offset : padding_) {
        if (row[offset] != std::byte{}) return "its padding is not zero";
    }
    return std::nullopt;
}

const Leaf* Layout::out_of_range(const std::byte* row) const {
    for (const Leaf& leaf : leaves_) {
        if (leaf.range && leaf.clamped(leaf.read(row)) != leaf.read(row)) return &leaf;
    }
    return nullptr;
}

void Layout::clamp(std::byte* row) const {
    for (const Leaf& leaf : leaves_) leaf.write(row, leaf.clamped(leaf.read(row)));
    for (const std::uint32_t offset : padding_) row[offset] = std::byte{};
}

std::string Layout::signature() const {
    std::string text = std::to_string(type_->size);
    for (const Leaf& leaf : leaves_) {
        text += formatted(" {}:{}{}@{}", leaf.path, detail::scalar_words[static_cast<std::size_t>(leaf.type->kind)],
                          8 * leaf.type->size, leaf.offset);
    }
    return text;
}

}  // namespace fixstep
