#include "session/offer.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/state_view.hpp>
#include "file/packing.hpp"

namespace fixstep::detail {
namespace {

std::string type_title(const TableInfo& table) {
    return formatted("the {} {}", to_string(table.role), in_quotes(table.name()));
}

/// Peers must declare exactly the same types. This is stricter than for replays, where either side may have extra
/// types.
Result<> expect_same_types(std::span<const TableInfo> own, const Glossary& offered) {
    for (const TableInfo& table : own) {
        const TableId id = offered.table(table.role, table.type().name);
        if (!id) return Error::of(formatted("this game has {}, and the host's has not", type_title(table)));
        const Type& theirs = offered.tables[id.index].type();
        const auto* defaults = static_cast<const std::byte*>(table.type().defaults);
        if (theirs.tuning != table.type().tuning ||
            !std::equal(defaults, defaults + table.type().size, static_cast<const std::byte*>(theirs.defaults))) {
            return Error::of("the host's game has other defaults for " + type_title(table));
        }
    }
    for (const TableInfo& table : offered.tables) {
        const auto is_same = [&](const TableInfo& t) {
            return t.role == table.role && t.type().name == table.type().name;
        };
        if (std::none_of(own.begin(), own.end(), is_same))
            return Error::of(formatted("the host's game has {}, and this one has not", type_title(table)));
    }
    return {};
}

Result<> expect_same_setup(const Rules& rules, std::span<const std::byte> offered, std::span<const std::byte> own) {
    if (std::equal(offered.begin(), offered.end(), own.begin(), own.end())) return {};
    const std::shared_ptr<const Glossary> glossary = Glossary::of(rules);
    const Result<StateView> theirs = StateView::parse(glossary, offered), ours = StateView::parse(glossary, own);
    const std::vector<Difference> found = theirs && ours ? compare(*theirs, *ours, 1) : std::vector<Difference>{};
    if (found.empty()) return Error::of("the host's match has another setup");
    const auto& [entity, field, a, b] = found.front();
    return Error::of(formatted("the host's match has another setup: {}{} is {}, not {}", field,
                               entity.empty() ? "" : " of " + in_quotes(entity), in_quotes(a), in_quotes(b)));
}

}  // namespace

void PackedRules::write(Message& offer, const Hello& hello) {
    offer.bulk(Head::of(rules_).encode(), false).hash(rules_.digest());
    if (!hello.reads_zstd) {
        offer.bulk(Glossary::of(rules_)->encode(), false)
            .bulk(hello.scene ? std::span<const std::byte>{} : rules_.baked_scene(), false);
        return;
    }
    if (glossary_.empty()) pack(Glossary::of(rules_)->encode(), true, glossary_);
    if (scene_.empty() && !hello.scene) pack(rules_.baked_scene(), true, scene_);
    offer.packed(glossary_);
    hello.scene ? offer.bulk({}, false) : offer.packed(scene_);
}

Message Offer::encode(const SessionSettings& settings, const Hello& hello, std::span<const std::uint32_t> players,
                      PackedRules& rules, const Snapshot& setup) {
    Message message{MessageType::offer};
    settings.write(message.flag(has_zstd()));
    message.number(players.size());
    for (const std::uint32_t player : players) message.number(player);
    rules.write(message, hello);
    message.bulk(hello.wants_setup ? SavedState::bytes(setup) : std::span<const std::byte>{}, hello.reads_zstd);
    return message;
}

std::optional<Offer> Offer::decode(MessageReader& message) {
    Offer offer;
    offer.reads_zstd = message.flag();
    offer.settings = SessionSettings::read(message);
    offer.players.resize(message.small(limits::session_players));
    for (std::uint32_t& player : offer.players) player = message.small(limits::session_players);
    const std::optional<Head> head = Head::decode(message.bulk());
    offer.scene_digest = message.hash();
    offer.preface = {head.value_or(Head{}), Glossary::decode(message.bulk()), message.bulk()};
    offer.setup = message.bulk();
    return head && offer.preface.glossary && message.is_whole() ? std::optional{std::move(offer)} : std::nullopt;
}

Result<Rules> Offer::accept(const RulesBuilder& game, const JoinOptions& options) const {
    if (const std::optional<std::string> cause = preface.mismatch(game)) return Error::of("the host plays " + *cause);
    if (const Result<> same = expect_same_types(game.tables(), *preface.glossary); !same) return same.error();
    if (options.scene && options.scene->digest() != scene_digest) return Error::of("the host plays another scene");
    Result<Rules> rules = options.scene ? *options.scene : game.build(preface.scene);
    if (!rules) return Error::of("the host's scene cannot be used: " + rules.error().problems.front().cause);
    if (rules->settings().players > limits::session_players)
        return Error::of("the host's scene has more players than a session can");
    if (const Result<> fit = check_players(players, rules->settings().players); !fit) return fit.error();
    if (options.players == std::vector{any_player} ? players.size() != 1 : players != options.players)
        return Error::of("the host offers other slots than were asked for");
    if (const Result<> same =
            options.setup ? expect_same_setup(*rules, setup, SavedState::bytes(*options.setup)) : Result<>{};
        !same)
        return same.error();
    return rules;
}

}  // namespace fixstep::detail
