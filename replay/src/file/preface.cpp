#include "file/preface.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// The limit on systems and on metadata entries. It bounds the memory that a forged header can ask for.
constexpr std::size_t most_entries = 1U << 16;

std::string title(const Game& game) {
    return in_quotes(game.name) + (game.version.empty() ? "" : " version " + in_quotes(game.version));
}

std::string other_systems(const std::vector<std::string>& recorded, const std::vector<std::string>& own) {
    const auto [theirs, ours] = std::mismatch(recorded.begin(), recorded.end(), own.begin(), own.end());
    return formatted("a game with other systems: it runs {} where this game runs {}",
                     theirs == recorded.end() ? "nothing more" : in_quotes(*theirs),
                     ours == own.end() ? "nothing more" : in_quotes(*ours));
}

}  // namespace

Head Head::of(const Rules& rules) {
    return {rules_version, rules.game(), rules.settings().tick_rate, rules.settings().players};
}

std::vector<std::byte> Head::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.u32(rules);
    out.text(game.name);
    out.text(game.version);
    out.varint(game.systems.size());
    for (const std::string& system : game.systems) out.text(system);
    out.u32(tick_rate);
    out.u32(players);
    out.varint(metadata.size());
    for (const auto& [key, value] : metadata) {
        out.text(key);
        out.text(value);
    }
    return bytes;
}

std::optional<Head> Head::decode(std::span<const std::byte> bytes) {
    ByteReader in{bytes};
    Head head;
    head.rules = in.u32();
    head.game.name = in.text();
    head.game.version = in.text();
    const bool has_systems = in.each(most_entries, [&] {
        head.game.systems.push_back(in.text());
        return true;
    });
    head.tick_rate = in.u32();
    head.players = in.u32();
    const bool has_notes = in.each(most_entries, [&] {
        std::string& value = head.metadata[in.text()];
        value = in.text();
        return true;
    });
    const bool is_possible =
        head.tick_rate >= 1 && head.tick_rate <= limits::tick_rate && head.players <= limits::players;
    if (!has_systems || !has_notes || !is_possible || !in.ok() || !in.at_end()) return std::nullopt;
    return head;
}

std::optional<std::string> Head::mismatch(const Game& own) const {
    if (game.name != own.name || game.version != own.version)
        return formatted("the game {}, and this is {}", title(game), title(own));
    if (rules < rules_version && game.systems != own.systems)
        return formatted("version {} of fixstep's rules, and of {}; give a game whose systems change a new version",
                         rules, other_systems(game.systems, own.systems));
    if (rules != rules_version)
        return formatted("version {} of fixstep's rules, and this is version {}", rules, rules_version);
    if (game.systems != own.systems) return other_systems(game.systems, own.systems);
    return std::nullopt;
}

bool Head::is_other_version_of(const Game& own) const {
    if (game.name != own.name || rules > rules_version) return false;
    return game.version != own.version || (rules != rules_version && game.systems == own.systems);
}

Preface Preface::of(const Rules& rules) {
    return {Head::of(rules), Glossary::of(rules), {rules.baked_scene().begin(), rules.baked_scene().end()}};
}

std::optional<std::string> Preface::mismatch(const RulesBuilder& builder) const {
    if (std::optional<std::string> cause = head.mismatch(builder.game())) return cause;
    if (const std::optional<std::string> cause = glossary->conflict(builder.tables())) return "a game whose " + *cause;
    return std::nullopt;
}

}  // namespace fixstep::detail
