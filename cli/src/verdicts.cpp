#include "verdicts.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/io/files.hpp>

#include "engines/process.hpp"
#include "log/json_value.hpp"
#include "phrases.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

using detail::JsonValue;

detail::JsonObject verdict_json(const std::string& file, const Result<Verdict>& verdict) {
    detail::JsonObject json;
    json.text("file", file).flag("ok", verdict && verdict->ok());
    if (!verdict) return json.text("error", verdict.error().problems.front().cause);
    if (verdict->rejection) return json.text("rejected", *verdict->rejection);
    const ReplayInfo& replay = verdict->replay;
    if (verdict->first_bad_tick) {
        json.number("first_bad_tick", *verdict->first_bad_tick)
            .text("recorded_hash", format_hash(verdict->recorded_hash));
        json.raw("fields_tick", tick_json(verdict->differences_tick))
            .raw("fields", differences_json(verdict->differences));
    } else {
        json.flag("complete", replay.complete).number("ticks", replay.ticks()).raw("breaks", ticks_json(replay.breaks));
        json.raw("result", verdict->result.empty() ? "null" : verdict->result);
    }
    return json.text("hash", format_hash(verdict->hash)).number("first_tick", replay.first_tick);
}

std::string desync_text(const Verdict& verdict) {
    std::string text = formatted("desync at tick {}: ", *verdict.first_bad_tick);
    text += verdict.hash == verdict.recorded_hash
                ? "its keyframe is not the state that the ticks before it lead to"
                : formatted("recorded {}, simulated {}", format_hash(verdict.recorded_hash), format_hash(verdict.hash));
    if (!verdict.differences_tick) return text + "\nThere is no keyframe to name the fields by.";
    text += formatted("\nAt the keyframe of tick {}", *verdict.differences_tick);
    if (verdict.differences.empty()) return text + " no field differs.";
    return formatted("{}:{}", text, differences_text(verdict.differences, "recorded", "simulated"));
}

std::string verdict_text(const Verdict& verdict) {
    if (verdict.rejection) return "rejected: " + *verdict.rejection;
    if (verdict.first_bad_tick) return desync_text(verdict);
    const ReplayInfo& replay = verdict.replay;
    return formatted("{}{}{}, hash {}", replay.complete ? "ok, " : "ok but cut short, ",
                     replay.breaks.empty() ? "" : formatted("with breaks at ticks {}, ", ticks_json(replay.breaks)),
                     ticks_from(replay.ticks(), replay.first_tick), format_hash(verdict.hash));
}

/// Builds a file's report, adding the "rules" member to `json`.
VerifyReport report_of(const std::string& file, const Result<Verdict>& verdict, std::string json,
                       std::optional<std::uint32_t> rules) {
    json.insert(json.size() - 1, R"(, "rules": )" + (rules ? std::to_string(*rules) : "null"));
    if (!verdict) return {Status::bad_input, json, verdict.error().text()};
    std::string text = verdict_text(*verdict);
    text.insert(std::min(text.find('\n'), text.size()), formatted(" (rules {})", rules.value_or(0)));
    return {verdict->ok() ? Status::success : Status::comparison_failed, json, formatted("{}: {}", file, text)};
}

/// Returns an object's member, or a null value if there is none.
const JsonValue& member(const JsonValue& object, std::string_view key) {
    static const JsonValue none;
    const auto found =
        std::find_if(object.items.begin(), object.items.end(), [&](const JsonValue& item) { return item.key == key; });
    return found == object.items.end() ? none : *found;
}

template <class Integer = std::int64_t>
std::optional<Integer> integer_of(const JsonValue& value, int base = 10) {
    Integer number = 0;
    const std::string& text = value.text;
    const bool is_read = std::from_chars(text.data(), text.data() + text.size(), number, base).ec == std::errc{};
    return is_read ? std::optional{number} : std::nullopt;
}

/// Parses the output of verdict_json, filling in only what verdict_text needs.
Result<Verdict> verdict_in(const std::string& file, const JsonValue& json) {
    const auto has = [&](std::string_view key) { return member(json, key).form != JsonValue::Form::null; };
    if (has("error")) return Error::at(file, 0, member(json, "error").text);
    Verdict verdict;
    if (has("rejected")) verdict.rejection = member(json, "rejected").text;
    verdict.first_bad_tick = integer_of(member(json, "first_bad_tick"));
    verdict.differences_tick = integer_of(member(json, "fields_tick"));
    verdict.hash = integer_of<std::uint64_t>(member(json, "hash"), 16).value_or(0);
    verdict.recorded_hash = integer_of<std::uint64_t>(member(json, "recorded_hash"), 16).value_or(0);
    for (const JsonValue& field : member(json, "fields").items) {
        verdict.differences.push_back({member(field, "entity").text, member(field, "field").text,
                                       member(field, "a").text, member(field, "b").text});
    }
    ReplayInfo& replay = verdict.replay;
    replay.complete = member(json, "complete").text == "true";
    replay.first_tick = integer_of(member(json, "first_tick")).value_or(0);
    replay.last_tick = replay.first_tick + integer_of(member(json, "ticks")).value_or(0);
    for (const JsonValue& tick : member(json, "breaks").items) replay.breaks.push_back(integer_of(tick).value_or(0));
    if (verdict.ok() != (member(json, "ok").text == "true")) return Error::at(file, 0, "its engine gave no verdict");
    return verdict;
}

}  // namespace

VerifyReport VerifyReport::of(const std::string& file, const Result<Verdict>& verdict) {
    return report_of(file, verdict, verdict_json(file, verdict).str(),
                     verdict ? std::optional{rules_version} : std::nullopt);
}

std::vector<VerifyReport> verify_in_engine(const std::filesystem::path& engine, std::uint32_t rules,
                                           std::span<const std::string> options,
                                           std::span<const std::filesystem::path> files) {
    std::vector<std::string> words{"verify", "--json"};
    words.insert(words.end(), options.begin(), options.end());
    words.emplace_back("--");
    for (const std::filesystem::path& file : files) words.push_back(file.string());
    const Result<ProgramOutput> output = run_program(engine, words);

    std::vector<VerifyReport> reports;
    std::istringstream lines{output ? output->out : ""};
    for (std::string line; reports.size() < files.size() && std::getline(lines, line);) {
        const Result<JsonValue> json = JsonValue::parse(line);
        if (!json || member(*json, "ok").form != JsonValue::Form::boolean) break;
        const std::string name = io::display(files[reports.size()]);
        // Engines from release 0.2.0 on write the "rules" member themselves.
        const bool names_rules = std::any_of(json->items.begin(), json->items.end(),
                                             [](const JsonValue& item) { return item.key == "rules"; });
        line.erase(line.rfind('}') + 1);
        reports.push_back(report_of(name, verdict_in(name, *json), line, rules));
        if (names_rules) reports.back().json = line;
    }
    if (files.size() == 1 && reports.empty()) {
        const std::string name = io::display(files.front());
        const std::string cause = output ? output->first_error_line() : output.error().text();
        return {VerifyReport::of(name, Error::at(name, 0, "its engine gave no verdict: " + cause))};
    }
    // If a file stops the engine, verify the remaining files one by one, so that they still get verdicts.
    while (reports.size() < files.size())
        reports.push_back(verify_in_engine(engine, rules, options, files.subspan(reports.size(), 1)).front());
    return reports;
}

}  // namespace fixstep::cli
