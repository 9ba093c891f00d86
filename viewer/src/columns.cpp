#include "columns.hpp"

#include "series.hpp"

namespace fixstep::viewer {
namespace {

/// Returns the names that a choice or name field's values stand for. Empty for other kinds.
std::vector<std::string_view> words_of(const Rules& rules, const Type& type) {
    if (type.kind != Kind::name) return {type.choices.begin(), type.choices.end()};
    const std::span<const std::string> names = rules.names(type.name);
    return {names.begin(), names.end()};
}

}  // namespace

std::int64_t default_of(const TableInfo& table, const Leaf& leaf) {
    return leaf.type->kind == Kind::entity ? 0 : leaf.read(static_cast<const std::byte*>(table.type().defaults));
}

std::uint32_t Columns::first_of(const TableInfo& table) {
    const auto [found, is_new] = firsts_.try_emplace(&table, count_);
    if (is_new) {
        used_.push_back(&table);
        count_ += 1 + static_cast<std::uint32_t>(table.layout.leaves().size());
    }
    return found->second;
}

void Columns::write(detail::ByteWriter& out) const {
    std::map<const Type*, std::size_t> types;
    out.varint(used_.size());
    for (const TableInfo* table : used_) {
        out.text(table->name());
        out.varint(static_cast<std::uint64_t>(table->role));
        out.varint(table->type().tuning ? 1 : 0);
        out.varint(table->layout.leaves().size());
        for (const Leaf& leaf : table->layout.leaves()) {
            out.text(leaf.path);
            write_signed(out, default_of(*table, leaf) % series_radix);
            write_signed(out, default_of(*table, leaf) / series_radix);
            // A type is described where it first appears.
            const auto [type, is_new] = types.try_emplace(leaf.type, types.size());
            out.varint(type->second);
            if (!is_new) continue;
            out.varint(static_cast<std::uint64_t>(leaf.type->kind));
            const std::vector<std::string_view> words = words_of(rules_, *leaf.type);
            out.varint(words.size());
            for (const std::string_view word : words) out.text(word);
        }
    }
}

}  // namespace fixstep::viewer
