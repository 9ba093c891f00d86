#include "ecs/inspect/type_pool.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace fixstep::detail {
namespace {

// These bound the memory that a forged file can ask for. The standard types have about 10,000 parts.
constexpr int deepest_type = 32;
constexpr std::uint64_t most_parts = 1U << 20;
constexpr std::uint64_t most_letters = 1U << 26;
constexpr std::uint64_t letters_of_an_index = 9;

bool has_possible_size(const Type& type) {
    switch (type.kind) {
        case Kind::boolean:
            return type.size == 1;
        case Kind::axis:
        case Kind::name:
            return type.size == 4;
        case Kind::choice:
            return std::has_single_bit(type.size) && type.size <= 4;
        case Kind::signed_integer:
        case Kind::unsigned_integer:
            return std::has_single_bit(type.size) && type.size <= 8;
        default:
            return type.size == 8;
    }
}

}  // namespace

void write_type(ByteWriter& out, const Type& type) {
    out.u8(static_cast<std::uint8_t>(type.kind));
    if (type.kind == Kind::record) {
        out.text(type.name);
        out.varint(type.fields.size());
        for (const Field& field : type.fields) {
            out.text(field.name);
            out.u8(field.internal ? 1 : 0);
            write_type(out, *field.type);
        }
    } else if (type.kind == Kind::array || type.kind == Kind::list) {
        out.varint(type.count);
        out.varint(type.items_offset());
        write_type(out, *type.item);
    } else {
        out.varint(type.size);
        if (type.kind == Kind::name) out.text(type.name);
        if (type.kind == Kind::choice) out.varint(type.choices.size());
        for (const std::string_view choice : type.choices) out.text(choice);
    }
}

void write_rows(ByteWriter& out, const Layout& layout, std::span<const std::byte> rows) {
    std::vector<std::byte> portable{rows.begin(), rows.end()};
    layout.swap_if_big_endian(portable.data(), rows_in(rows, layout.type()));
    out.block(portable);
}

bool TypePool::Cost::is_affordable() const { return parts <= most_parts && letters <= most_letters; }

Type* TypePool::read(ByteReader& in) {
    Cost cost;
    Type* type = read(in, 0, cost);
    total_.parts += cost.parts;
    total_.letters += cost.letters;
    return total_.is_affordable() ? type : nullptr;
}

const Type* TypePool::from_signature(std::string_view name, std::string_view signature) {
    std::string_view rest = texts_.emplace_back(signature);
    const auto take = [&](std::string_view ends) {
        const std::string_view word = rest.substr(0, rest.find_first_of(ends));
        rest.remove_prefix(word.size());
        return word;
    };
    const auto number = [&](std::string_view ends) {
        const std::string_view digits = take(ends);
        std::uint32_t value = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), value);
        return value;
    };
    const auto skip = [&] { rest.remove_prefix(std::min<std::size_t>(rest.size(), 1)); };
    Type& record = types_.emplace_back(Type{.name = texts_.emplace_back(name), .size = number(" ")});
    std::vector<Field>& fields = fields_.emplace_back();
    for (std::uint32_t end = 0; !rest.empty();) {
        skip();
        const std::string_view path = take(":");
        skip();
        const auto kind =
            std::find(scalar_words.begin(), scalar_words.end(), take("0123456789")) - scalar_words.begin();
        const Type& scalar = types_.emplace_back(Type{.kind = static_cast<Kind>(kind), .size = number("@") / 8});
        skip();
        const std::uint32_t offset = number(" ");
        if (scalar.kind == Kind::padding || !has_possible_size(scalar) || offset < end ||
            std::uint64_t{offset} + scalar.size > record.size || ++total_.parts > most_parts)
            return nullptr;
        fields.push_back({path, &scalar, offset});
        end = offset + scalar.size;
    }
    record.fields = fields;
    return Layout{record}.signature() == signature ? &record : nullptr;
}

Type* TypePool::read(ByteReader& in, int depth, Cost& cost) {
    const Kind kind{in.u8()};
    if (kind > Kind::list || depth > deepest_type || types_.size() + texts_.size() > most_parts) return nullptr;
    Type& type = types_.emplace_back(Type{.kind = kind});
    bool is_sound = false;
    if (kind == Kind::record) {
        is_sound = read_fields(in, depth, type, cost);
    } else if (kind == Kind::array || kind == Kind::list) {
        is_sound = read_items(in, depth, type, cost);
    } else {
        is_sound = read_scalar(in, type);
        if (kind == Kind::padding) cost.parts += type.size;
    }
    return is_sound && in.ok() && cost.is_affordable() ? &type : nullptr;
}

bool TypePool::read_fields(ByteReader& in, int depth, Type& type, Cost& cost) {
    type.name = read_text(in);
    std::vector<Field>& fields = fields_.emplace_back();
    for (std::size_t left = in.count(1); left > 0 && cost.is_affordable(); --left) {
        Field field{.name = read_text(in), .offset = type.size};
        field.internal = in.u8() != 0;
        Cost inner;
        field.type = read(in, depth + 1, inner);
        if (field.type == nullptr) return false;
        fields.push_back(field);
        type.size += field.type->size;
        cost.parts += inner.parts;
        cost.letters += inner.letters + inner.parts * (field.name.size() + 1);
    }
    type.fields = fields;
    return true;
}

bool TypePool::read_items(ByteReader& in, int depth, Type& type, Cost& cost) {
    const std::uint64_t count = in.varint();
    const std::uint64_t offset = in.varint();
    const bool has_right_offset = type.kind == Kind::array ? offset == 0 : offset == 4 || offset == 8;
    Cost inner;
    type.item = read(in, depth + 1, inner);
    if (type.item == nullptr || count > most_parts || !has_right_offset) return false;
    type.count = static_cast<std::uint32_t>(count);
    type.size = static_cast<std::uint32_t>(offset + count * type.item->size);
    cost.parts += count * inner.parts;
    cost.letters += count * (inner.letters + inner.parts * letters_of_an_index);
    return true;
}

bool TypePool::read_scalar(ByteReader& in, Type& type) {
    const std::uint64_t size = in.varint();
    if (size > most_parts) return false;
    type.size = static_cast<std::uint32_t>(size);
    if (type.kind == Kind::name) type.name = read_text(in);
    if (type.kind == Kind::choice) {
        const std::size_t count = in.count(1);
        if (count == 0 || count > most_parts) return false;
        std::vector<std::string_view>& choices = choices_.emplace_back();
        while (choices.size() < count) choices.push_back(read_text(in));
        type.choices = choices;
    }
    return type.kind == Kind::padding || has_possible_size(type);
}

}  // namespace fixstep::detail
