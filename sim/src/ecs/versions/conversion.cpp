#include <fixstep/sim/internal/conversion.hpp>

#include <algorithm>
#include <cstring>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// Returns the fraction bits of a kind of number. None for any other kind.
std::optional<int> fraction_bits_of(Kind kind) {
    if (kind == Kind::signed_integer || kind == Kind::unsigned_integer) return 0;
    if (kind == Kind::fixed) return Fixed::fraction_bits;
    return kind == Kind::axis ? std::optional{Axis::fraction_bits} : std::nullopt;
}

bool are_compatible(const Type& from, const Type& to) {
    if (from.kind != to.kind) return fraction_bits_of(from.kind) && fraction_bits_of(to.kind);
    // A baked scene of format 1 doesn't say which list a name field indexes.
    return from.kind != Kind::name || from.name.empty() || to.name.empty() || from.name == to.name;
}

/// Returns the same value as a raw value of `to`. None if `to` cannot hold it.
std::optional<std::int64_t> carried_over(std::int64_t raw, const Type& from, const Leaf& to) {
    // A baked scene of format 1 doesn't name its choices.
    if (from.kind == Kind::choice && !from.choices.empty()) {
        if (raw >= std::ssize(from.choices)) return std::nullopt;
        const std::span<const std::string_view> choices = to.type->choices;
        raw = std::find(choices.begin(), choices.end(), from.choices[static_cast<std::size_t>(raw)]) - choices.begin();
    } else if (from.kind != to.type->kind || from.size != to.type->size) {
        if (raw < 0 && (from.kind == Kind::unsigned_integer || to.type->kind == Kind::unsigned_integer))
            return std::nullopt;
        const int gain = fraction_bits_of(to.type->kind).value_or(0) - fraction_bits_of(from.kind).value_or(0);
        const std::int64_t factor = std::int64_t{1} << std::abs(gain);
        if (gain < 0 ? raw % factor != 0 : raw > INT64_MAX / factor || raw < INT64_MIN / factor) return std::nullopt;
        raw = gain < 0 ? raw / factor : raw * factor;
    }
    return raw >= to.low && raw <= to.high ? std::optional{raw} : std::nullopt;
}

const Leaf* leaf_at(const std::map<std::string_view, const Leaf*>& leaves, std::string_view path) {
    const auto found = leaves.find(path);
    return found == leaves.end() ? nullptr : found->second;
}

bool has_place_for(const Layout& layout, const Leaf& leaf) {
    const Leaf* own = layout.find(leaf.path);
    return own != nullptr && are_compatible(*leaf.type, *own->type);
}

/// Counts the stored scalars that a migration can read, and that its present type has no place for.
std::ptrdiff_t fields_saved_by(const Migration& migration, const Layout& stored) {
    if (migration.present_type == nullptr || migration.present != stored.type().name) return 0;
    const Layout former{*migration.former}, present{*migration.present_type};
    return std::count_if(stored.leaves().begin(), stored.leaves().end(), [&](const Leaf& leaf) {
        return has_place_for(former, leaf) && !has_place_for(present, leaf);
    });
}

}  // namespace

void reset_value(const Type& type, std::byte* bytes) {
    std::fill_n(bytes, type.size, std::byte{});
    if (type.kind == Kind::record && type.defaults != nullptr) {
        std::copy_n(static_cast<const std::byte*>(type.defaults), type.size, bytes);
    } else if (type.kind == Kind::array || type.kind == Kind::list) {
        for (std::uint32_t i = 0; i < type.count; ++i)
            reset_value(*type.item, bytes + type.items_offset() + i * type.item->size);
    } else if (type.kind == Kind::name && type.name != Channel::names) {
        std::memcpy(bytes, &no_index, sizeof no_index);
    }
}

const Migration* migration_for(const TypeHistory& history, const Layout& stored) {
    const Migration* exact = nullptr;
    const Migration* nearest = nullptr;
    std::ptrdiff_t most_saved = 0;
    for (const Migration& migration : history.migrations) {
        if (migration.former->name != stored.type().name) continue;
        if (Layout{*migration.former}.signature() == stored.signature() && (exact == nullptr || !exact->finish))
            exact = &migration;
        if (const std::ptrdiff_t saved = fields_saved_by(migration, stored); saved > most_saved) {
            most_saved = saved;
            nearest = &migration;
        }
    }
    return nearest == nullptr || (exact != nullptr && exact->finish) ? exact : nearest;
}

RowConversion::RowConversion(const Layout& from, const Layout& to, const Migration* migration)
    : from_(&from), to_(&to), migration_(migration), unmatched_(from.leaves().size()) {
    for (const Leaf& leaf : from.leaves()) stored_.emplace(leaf.path, &leaf);
    for (const Leaf& leaf : to.leaves()) present_.emplace(leaf.path, &leaf);
    add(plan_, to.type(), "", 0);
}

/// Whether `from` has a field or an item of whatever is at this path.
bool RowConversion::stores_inside(const std::string& path) const {
    const auto has_start = [&](const std::string& start) {
        const auto next = stored_.lower_bound(start);
        return next != stored_.end() && next->first.starts_with(start);
    };
    return has_start(path + ".") || has_start(path + "[");
}

void RowConversion::add(Plan& plan, const Type& type, const std::string& path, std::uint32_t offset) {
    if (type.kind == Kind::padding) return;
    const Leaf* stored = leaf_at(stored_, path);
    const bool is_scalar = type.kind < Kind::padding;
    const bool fits =
        stored != nullptr ? is_scalar && are_compatible(*stored->type, type) : !is_scalar || !stores_inside(path);
    if (!fits) {
        if (misfit_.empty()) misfit_ = path;
    } else if (type.kind == Kind::record) {
        for (const Field& field : type.fields)
            add(plan, *field.type, (path.empty() ? "" : path + ".").append(field.name), offset + field.offset);
    } else if (!is_scalar) {
        if (stores_inside(path)) add_sequence(plan, type, path, offset);
    } else if (stored != nullptr) {
        plan.scalars.emplace_back(stored, leaf_at(present_, path));
        --unmatched_;
    }
}

void RowConversion::add_sequence(Plan& plan, const Type& type, const std::string& path, std::uint32_t offset) {
    const auto item_path = [&](std::uint32_t place) { return formatted("{}[{}]", path, place); };
    Sequence sequence{&type, offset, leaf_at(present_, path + ".count"), leaf_at(stored_, path + ".count"), 0, {}};
    while (stored_.contains(item_path(sequence.stored_capacity)) || stores_inside(item_path(sequence.stored_capacity)))
        ++sequence.stored_capacity;
    if (sequence.stored_capacity == 0 && misfit_.empty()) misfit_ = path;
    if (sequence.stored_count != nullptr && sequence.count != nullptr) --unmatched_;
    for (std::uint32_t i = 0; i < std::min(sequence.stored_capacity, type.count); ++i)
        add(sequence.items.emplace_back(), *type.item, item_path(i),
            offset + type.items_offset() + i * type.item->size);
    plan.sequences.push_back(std::move(sequence));
}

void RowConversion::run(const Plan& plan, const std::byte* from, std::byte* to, std::vector<Misfit>& misfits) const {
    for (const auto& [stored, present] : plan.scalars) {
        const std::int64_t raw = stored->read(from);
        if (const std::optional<std::int64_t> value = carried_over(raw, *stored->type, *present)) {
            present->write(to, *value);
        } else {
            misfits.emplace_back(present, formatted("{} cannot be {}", stored->path, stored->format(raw)));
        }
    }
    for (const Sequence& sequence : plan.sequences) {
        const std::uint64_t stored_items = sequence.stored_count == nullptr
                                               ? sequence.stored_capacity
                                               : static_cast<std::uint64_t>(sequence.stored_count->read(from));
        const auto items = static_cast<std::size_t>(std::min<std::uint64_t>(stored_items, sequence.items.size()));
        if (const Leaf* count = sequence.count != nullptr ? sequence.count : sequence.stored_count;
            count != nullptr && items != stored_items)
            misfits.emplace_back(sequence.count, formatted("{} cannot be {}", count->path, stored_items));
        if (sequence.count != nullptr) {
            reset_value(*sequence.type, to + sequence.offset);
            sequence.count->write(to, static_cast<std::int64_t>(items));
        }
        for (std::size_t i = 0; i < items; ++i) run(sequence.items[i], from, to, misfits);
    }
}

bool RowConversion::keeps(std::string_view path) const {
    const Leaf* stored = leaf_at(stored_, path);
    return stored != nullptr && has_place_for(*to_, *stored) && !has_migration();
}

Result<> RowConversion::migrate(const std::byte* from, std::byte* to, std::vector<Misfit>& misfits) const {
    // The migration reads a struct, so it gets a copy that is aligned, checked, and in the layout that it names.
    const Layout former_layout{*migration_->former};
    const Result<std::vector<std::byte>> former = RowConversion{*from_, former_layout}.convert(from);
    if (!former) return former.error();
    // A value that does not fit is lost, unless the migration writes its field: then that field ends the same
    // whatever it held before.
    const std::vector<std::byte> before(to, to + to_->type().size);
    migration_->finish(former->data(), to);
    std::erase_if(misfits, [&](const Misfit& misfit) {
        const Leaf* leaf = misfit.first;
        if (leaf == nullptr) return true;
        const std::int64_t held = leaf->read(before.data());
        std::vector<std::byte> other = before;
        leaf->write(other.data(), held == leaf->clamped(0) ? leaf->clamped(1) : leaf->clamped(0));
        migration_->finish(former->data(), other.data());
        return leaf->read(other.data()) == leaf->read(to);
    });
    return {};
}

Result<> RowConversion::convert(const std::byte* from, std::byte* to) const {
    std::string failure = misfit_.empty() || has_migration() ? "" : misfit_ + " is of another kind than it was";
    std::vector<Misfit> misfits;
    run(plan_, from, to, misfits);
    if (has_migration()) {
        if (Result<> done = migrate(from, to, misfits); !done) return done;
    }
    if (!misfits.empty()) failure = misfits.back().second;
    return failure.empty() ? Result<>{} : Error::of(formatted("in {}, {}", in_quotes(from_->type().name), failure));
}

Result<std::vector<std::byte>> RowConversion::convert(const std::byte* from) const {
    std::vector<std::byte> row;
    row.reserve(to_->type().size + 1);  // An empty row needs an address too.
    row.resize(to_->type().size);
    reset_value(to_->type(), row.data());
    if (const Result<> done = convert(from, row.data()); !done) return done.error();
    return row;
}

}  // namespace fixstep::detail
