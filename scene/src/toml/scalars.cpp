#include "toml/scalars.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

std::int64_t lowest_power(const Decimal& decimal) { return decimal.exponent - std::ssize(decimal.fraction); }
std::int64_t highest_power(const Decimal& decimal) { return decimal.exponent + std::ssize(decimal.whole) - 1; }

bool is_whole(const Decimal& decimal) {
    for (std::int64_t power = lowest_power(decimal); power < 0 && power <= highest_power(decimal); ++power) {
        if (decimal.digit(power) != 0) return false;
    }
    return true;
}

/// Returns the exact product as text. Going through a Fixed could round a duration of 1.5 ticks either way.
std::string multiplied(const Decimal& decimal, std::uint32_t factor) {
    std::string digits;
    std::uint64_t carry = 0;
    for (std::int64_t power = lowest_power(decimal); power <= highest_power(decimal) || carry != 0; ++power) {
        carry += decimal.digit(power) * factor;
        digits += static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (decimal.negative) digits += '-';
    return formatted("{}e{}", std::string{digits.rbegin(), digits.rend()}, lowest_power(decimal));
}

Leaf leaf_of(const Slot& slot) {
    Leaf leaf = Layout{*slot.type}.leaves().front();
    if (slot.type->kind == Kind::unsigned_integer) leaf.low = 0;
    leaf.range = slot.range;
    return leaf;
}

std::string listed(std::span<const std::string_view> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        text += (i == 0 ? "" : i + 1 == words.size() ? " or " : ", ") + in_quotes(words[i]);
    }
    return text;
}

}  // namespace

bool ScalarReader::read(const Value& value, const Slot& slot) {
    const Leaf leaf = leaf_of(slot);
    const Raw raw = raw_of(value, slot, leaf);
    if (raw) leaf.write(slot.bytes, *raw);
    return raw.has_value();
}

ScalarReader::Raw ScalarReader::expect(const Value& value, const Slot& slot, const std::string& wanted) {
    findings_->expect(value, slot.key, wanted);
    return std::nullopt;
}

ScalarReader::Raw ScalarReader::raw_of(const Value& value, const Slot& slot, const Leaf& leaf) {
    switch (slot.type->kind) {
        case Kind::boolean:
            if (value.is_from_editor && (value.text == "0" || value.text == "false")) return 0;
            if (value.is_from_editor && (value.text == "1" || value.text == "true")) return 1;
            if (value.form != Value::Form::boolean) return expect(value, slot, "true or false");
            return value.text == "true" ? 1 : 0;
        case Kind::choice:
            return choice(value, slot);
        case Kind::entity:
        case Kind::name:
            return reference(value, slot);
        default:
            return number(value, slot, leaf);
    }
}

std::string ScalarReader::range_of(const Leaf& leaf) const {
    const auto bound = [&](std::int64_t extreme) {
        const std::int64_t raw = leaf.clamped(extreme);
        if (leaf.type->kind != Kind::ticks) return leaf.format(raw);
        return to_string(ratio(Wide{raw}, Wide{std::int64_t{tick_rate_}}));
    };
    return formatted("from {} to {}{}", bound(INT64_MIN), bound(INT64_MAX),
                     leaf.type->kind == Kind::ticks ? " seconds" : "");
}

ScalarReader::Raw ScalarReader::number(const Value& value, const Slot& slot, const Leaf& leaf) {
    const Kind kind = slot.type->kind;
    const bool integral = kind == Kind::signed_integer || kind == Kind::unsigned_integer;
    const auto decimal = value.form == Value::Form::number ? split_decimal(value.text) : std::nullopt;
    if (!decimal || (integral && !is_whole(*decimal))) {
        return expect(value, slot,
                      integral              ? "a whole number"
                      : kind == Kind::ticks ? "a number of seconds"
                                            : "a number");
    }
    const int bits = kind == Kind::fixed ? Fixed::fraction_bits : kind == Kind::axis ? Axis::fraction_bits : 0;
    const Raw raw = parse_scaled(kind == Kind::ticks ? multiplied(*decimal, tick_rate_) : value.text, bits);
    // Check durations here, because RulesBuilder::build would report ticks, while the scene's author wrote seconds.
    const bool checks_range = slot.in_list || kind == Kind::ticks;
    if (raw && *raw >= leaf.low && *raw <= leaf.high && (!checks_range || leaf.clamped(*raw) == *raw)) return raw;
    if (leaf.range || integral) return expect(value, slot, range_of(leaf));
    findings_->refuse(value, formatted("{} is too large: {}", slot.key, value.describe()));
    return std::nullopt;
}

ScalarReader::Raw ScalarReader::choice(const Value& value, const Slot& slot) {
    const std::span<const std::string_view> choices = slot.type->choices;
    // A three-way choice may include "true" and "false", so accept TOML booleans too.
    if (value.form != Value::Form::text && value.form != Value::Form::boolean)
        return expect(value, slot, listed(choices));
    const auto found = std::find(choices.begin(), choices.end(), value.text);
    if (found != choices.end()) return found - choices.begin();
    findings_->refuse(value, formatted("{} must be {}, not {}{}", slot.key, listed(choices), in_quotes(value.text),
                                       suggestion(value.text, choices)));
    return std::nullopt;
}

ScalarReader::Raw ScalarReader::reference(const Value& value, const Slot& slot) {
    const std::string_view list = slot.type->name;
    const bool is_clip_number =
        list == Label::names && slot.key.ends_with(".clip") && value.form == Value::Form::number;
    if (value.form != Value::Form::text && !is_clip_number) {
        const bool is_file = list == MeshId::names || list == SkeletonId::names;
        return expect(value, slot, is_file ? "a file's path in quotes" : "a name in quotes");
    }
    if (slot.type->kind == Kind::entity) {
        if (value.text.empty()) return 0;
        const std::optional<Entity> entity = references_->entity(value);
        if (!entity) return std::nullopt;
        return static_cast<std::int64_t>(std::uint64_t{entity->generation} << 32 | entity->index);
    }
    if (list == Channel::names) return references_->declare_channel(value);
    if (list == Label::names) return references_->declare_label(value);
    if (value.text.empty()) return no_index;
    if (list == PrefabId::names) return references_->prefab(value);
    if (list == MeshId::names) return references_->mesh(value);
    if (list == SkeletonId::names) return references_->skeleton(value);
    findings_->refuse(value, formatted("{} names a {}, which a scene cannot do", slot.key, list));
    return std::nullopt;
}

}  // namespace fixstep::detail
