#include "phrases.hpp"

#include <algorithm>

#include <fixstep/core/result.hpp>

#include <fixstep/core/format.hpp>
#include "text/json.hpp"

namespace fixstep::cli {

std::string counted(std::int64_t count, std::string_view noun) {
    return formatted("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string ticks_from(std::int64_t ticks, std::int64_t first_tick) {
    return counted(ticks, "tick") + (first_tick == 0 ? "" : formatted(" from tick {}", first_tick));
}

std::string shown(std::string_view text) {
    const bool is_plain =
        !text.empty() && std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
    return is_plain ? std::string{text} : in_quotes(text);
}

std::string tick_json(std::optional<std::int64_t> tick) { return tick ? std::to_string(*tick) : "null"; }

std::string ticks_json(std::span<const std::int64_t> ticks) {
    detail::JsonArray json;
    for (const std::int64_t tick : ticks) json.add(std::to_string(tick));
    return json.str();
}

std::string differences_json(std::span<const Difference> differences) {
    detail::JsonArray json;
    for (const auto& [entity, field, a, b] : differences) {
        json.add(detail::JsonObject{}.text("entity", entity).text("field", field).text("a", a).text("b", b).str());
    }
    return json.str();
}

std::string differences_text(std::span<const Difference> differences, std::string_view a, std::string_view b) {
    std::string text;
    for (const Difference& found : differences) {
        text.append("\n  ")
            .append(found.entity.empty() ? "" : in_quotes(found.entity) + " ")
            .append(shown(found.field));
        text.append(": ")
            .append(a)
            .append(" ")
            .append(shown(found.a))
            .append(", ")
            .append(b)
            .append(" ")
            .append(shown(found.b));
    }
    return text;
}

}  // namespace fixstep::cli
