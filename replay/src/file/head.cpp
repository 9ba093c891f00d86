#include "file/head.hpp"

#include <algorithm>

#include <fixstep/core/bytes.hpp>

namespace fixstep::detail {
namespace {

/// Of systems, of tables and of metadata. It bounds the memory that a forged head can ask for.
constexpr std::size_t most_entries = 1U << 16;

/// Calls `read_one` for each entry of a list. False if there are too many.
template <class Read>
bool read_list(ByteReader& in, Read read_one) {
    const std::size_t count = in.count(1);
    for (std::size_t i = 0; i < count && count <= most_entries; ++i) read_one();
    return count <= most_entries;
}

std::string title(const Game& game) {
    return in_quotes(game.name) + (game.version.empty() ? "" : " version " + in_quotes(game.version));
}

std::string other_systems(const std::vector<std::string>& recorded, const std::vector<std::string>& own) {
    const auto [theirs, ours] = std::mismatch(recorded.begin(), recorded.end(), own.begin(), own.end());
    return "the replay was made with other systems: it ran " +
           (theirs == recorded.end() ? "nothing more" : in_quotes(*theirs)) + " where this game runs " +
           (ours == own.end() ? "nothing more" : in_quotes(*ours));
}

}  // namespace

Head Head::of(const Rules& rules, const Metadata& metadata) {
    Head head{rules_version, rules.game(), {}, metadata};
    for (const TableInfo& table : rules.tables()) {
        head.tables.push_back({table.role, std::string{table.name()}, table.layout.signature()});
    }
    return head;
}

std::vector<std::byte> Head::encode() const {
    std::vector<std::byte> bytes;
    ByteWriter out{bytes};
    out.u32(rules);
    out.text(game.name);
    out.text(game.version);
    out.varint(game.systems.size());
    for (const std::string& system : game.systems) out.text(system);
    out.varint(tables.size());
    for (const Table& table : tables) {
        out.u8(static_cast<std::uint8_t>(table.role));
        out.text(table.name);
        out.text(table.signature);
    }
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
    const auto read_system = [&] { head.game.systems.push_back(in.text()); };
    const auto read_table = [&] {
        Table& table = head.tables.emplace_back();
        table.role = Role{in.u8()};
        table.name = in.text();
        table.signature = in.text();
    };
    const auto read_note = [&] {
        std::string& value = head.metadata[in.text()];
        value = in.text();
    };
    const bool fits = read_list(in, read_system) && read_list(in, read_table) && read_list(in, read_note);
    if (!fits || !in.ok() || !in.at_end()) return std::nullopt;
    return head;
}

std::optional<std::string> Head::mismatch(const RulesBuilder& builder) const {
    if (rules != rules_version) {
        return "the replay was made under version " + std::to_string(rules) +
               " of fixstep's rules, and this is version " + std::to_string(rules_version);
    }
    const Game own = builder.game();
    if (game.name != own.name || game.version != own.version) {
        return "the replay was made by the game " + title(game) + ", and this is " + title(own);
    }
    if (game.systems != own.systems) return other_systems(game.systems, own.systems);
    for (const TableInfo& declared : builder.tables()) {
        const std::string signature = declared.layout.signature();
        for (const Table& table : tables) {
            if (table.role != declared.role || table.name != declared.name() || table.signature == signature) continue;
            return "the replay's " + std::string{to_string(table.role)} + " " + in_quotes(table.name) +
                   " has other fields than this game's";
        }
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
