#include "fuzz/mutations.hpp"

#include "support/shapes.hpp"

namespace fixstep::fuzz {
namespace {

/// Most faults lie at the ends of a range, at powers of two, and near what a run gives.
std::int64_t telling_number(const Leaf& leaf, std::int64_t before, Random& random) {
    const std::uint64_t power = std::uint64_t{1} << random.below(8 * std::uint64_t{leaf.type->size});
    const std::uint64_t near = leaf.type->kind == Kind::fixed ? random.below(8ULL << 32) : random.below(40);
    const auto old = static_cast<std::uint64_t>(before);
    const std::array<std::uint64_t, 10> sizes{0, 1, power, power - 1, old, old + power, old * 2, near, near, INT64_MAX};
    const std::uint64_t size = any_of(random, sizes);
    if (one_in(random, 20)) return INT64_MIN;
    return static_cast<std::int64_t>(one_in(random, 3) ? 0 - size : size);
}

std::int64_t telling_handle(Random& random) {
    const std::uint64_t index =
        one_in(random, 10) ? random.below(1ULL << 32) : random.below(one_in(random, 2) ? 6 : 34);
    const std::uint64_t generation = one_in(random, 5) ? random.below(3) : 1;
    return static_cast<std::int64_t>(generation << 32 | index | (one_in(random, 6) ? 1ULL << 31 : 0));
}

void mutate_scalar(const Type& type, std::byte* value, Random& random, std::optional<Range> range) {
    Leaf leaf = Layout{type}.leaves().front();
    if (type.kind != Kind::entity) leaf.range = range;
    std::int64_t raw = telling_number(leaf, leaf.read(value), random);
    if (type.kind == Kind::entity) raw = telling_handle(random);
    if (type.kind == Kind::choice || type.kind == Kind::boolean) raw = random.integer(0, leaf.high);
    if (type.kind == Kind::name && !one_in(random, 8)) raw = one_in(random, 4) ? no_index : random.integer(0, 5);
    leaf.write(value, leaf.clamped(raw));
}

void mutate_part(const Type& type, std::byte* value, Random& random, bool in_range, std::optional<Range> range) {
    if (type.kind == Kind::padding || type.size == 0) return;
    if (type.kind == Kind::record && type.name == type_of<Quat>.name && (in_range || !one_in(random, 4))) {
        const Vec3 quarters{90 * random.below(4), 90 * random.below(4), 45 * random.below(8)};
        const Quat turn = one_in(random, 2) ? any_rotation(random) : Quat::from_euler(quarters);
        std::memcpy(value, &turn, sizeof turn);
    } else if (type.kind == Kind::record) {
        const Field& chosen = any_of(random, type.fields);
        const bool is_whole = type.name == type_of<Vec3>.name && one_in(random, 3);
        for (const Field& field : is_whole ? type.fields : std::span{&chosen, 1})
            mutate_part(*field.type, value + field.offset, random, in_range, field.range ? field.range : range);
    } else if (type.item != nullptr) {
        std::int64_t used = type.count;
        if (type.kind == Kind::list) {
            const Leaf count{.type = type.items_offset() == 8 ? &type_of<Key> : &type_of<std::uint32_t>};
            const std::int64_t before = count.read(value);
            used = one_in(random, 20) ? used : std::clamp<std::int64_t>(before + random.integer(-1, 1), 0, used);
            count.write(value, used);
        }
        std::byte* item = value + type.items_offset() + random.integer(0, used - 1) * type.item->size;
        mutate_part(*type.item, item, random, in_range, range);
    } else {
        mutate_scalar(type, value, random, in_range ? range : std::nullopt);
    }
}

}  // namespace

void mutate_value(const Type& type, std::byte* value, Random& random, bool in_range) {
    mutate_part(type, value, random, in_range, std::nullopt);
}

void mutate_pieces(std::vector<Bytes>& pieces, Random& random, const Scramble& scramble) {
    if (pieces.empty()) pieces.emplace_back();
    const auto place = [&] { return pieces.begin() + random.integer(0, std::ssize(pieces) - 1); };
    const auto chosen = place();
    switch (random.below(10)) {
        case 0:
            pieces.erase(chosen);
            break;
        case 1:
            pieces.insert(place(), Bytes{*chosen});
            break;
        case 2:
            std::iter_swap(chosen, place());
            break;
        default:
            scramble(*chosen);
    }
}

}  // namespace fixstep::fuzz
