#include "log/notation.hpp"

#include <algorithm>

#include <fixstep/core/decimal.hpp>

namespace fixstep::detail {
namespace {

constexpr std::string_view typeset_minus = "\xe2\x88\x92";

/// The point or the comma in a number.
struct Mark {
    char sign = 0;  ///< 0 if the cell has none, or is no number.
    bool may_group_thousands = false;
};

Mark mark_in(std::string_view cell) {
    if (cell.starts_with(typeset_minus)) cell.remove_prefix(typeset_minus.size());
    take_minus(cell);
    const std::string_view before = take_digits(cell);
    if (!cell.starts_with('.') && !cell.starts_with(',')) return {};
    const char sign = cell.front();
    cell.remove_prefix(1);
    const std::string_view after = take_digits(cell);
    if (!cell.empty() && cell.front() != 'e' && cell.front() != 'E') return {};
    return {sign, !before.empty() && before.size() <= 3 && before.front() != '0' && after.size() == 3 && cell.empty()};
}

}  // namespace

bool Notation::is_decimal_mark(char mark, bool needs_proof) {
    if (mark == '.' && rows_.delimiter() == ',' && !needs_proof) return true;
    while (rows_.next()) {
        for (const std::string& cell : rows_.cells()) {
            const Mark found = mark_in(cell);
            has_points_ = has_points_ || (found.sign == '.' && !found.may_group_thousands);
            has_commas_ = has_commas_ || (found.sign == ',' && !found.may_group_thousands);
        }
    }
    if (mark == ',') return has_commas_ && !has_points_;
    // A semicolon delimiter itself suggests a locale that writes decimal commas.
    return !has_commas_ && (has_points_ || (rows_.delimiter() != ';' && !needs_proof));
}

Result<std::int64_t> Notation::parse(const Leaf& leaf, std::string_view cell) {
    if (leaf.type->kind == Kind::choice) return parse_value(leaf, cell);
    const Mark mark = mark_in(cell);
    // In an integer column, "1.200" is far more likely to have a thousands separator than three decimals.
    const bool counts_thousands = leaf.type->kind <= Kind::unsigned_integer && leaf.clamped(1000) == 1000;
    if (mark.may_group_thousands && !is_decimal_mark(mark.sign, counts_thousands)) {
        return bad_value(
            leaf, cell,
            "could be thousands or a decimal; write thousands without a separator, or add a 0 to a decimal");
    }
    if (mark.sign != ',' && !cell.starts_with(typeset_minus)) return parse_value(leaf, cell);
    std::string plain{cell};
    if (cell.starts_with(typeset_minus)) plain.replace(0, typeset_minus.size(), "-");
    std::replace(plain.begin(), plain.end(), ',', '.');
    return parse_value(leaf, plain);
}

}  // namespace fixstep::detail
