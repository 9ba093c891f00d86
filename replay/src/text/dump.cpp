// A whole state as JSON.
#include <map>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>

#include <fixstep/core/format.hpp>
#include "play/playback.hpp"
#include "text/json.hpp"
#include "text/row_json.hpp"

namespace fixstep {
namespace {

using detail::JsonArray;
using detail::JsonObject;
using detail::StateView;

class Dump {
public:
    explicit Dump(const StateView& state) : state_(state) {
        for (TableId id{0}; id.index < state.glossary().tables.size(); ++id.index) add_table(id);
    }

    [[nodiscard]] std::string json(std::int64_t tick, std::uint64_t hash) const {
        const TableId identities = state_.glossary().table(Role::component, "identity");
        JsonArray entities, vacancies, players;
        for (const auto& [index, slot] : slots_) {
            const Entity entity = state_.occupant(index);
            JsonObject object;
            object.text("name", state_.name(entity));
            object.text("handle", formatted("#{}.{}", entity.index, entity.generation));
            object.raw("components", slot.components.str()).raw("disabled", slot.disabled.str());
            (state_.find(identities, index) != nullptr ? entities : vacancies).add(object.str());
        }
        for (const auto& [index, player] : players_) {
            players.add(JsonObject{}
                            .number("player", index)
                            .raw("state", player.state.str())
                            .raw("input", player.input.str())
                            .str());
        }
        JsonObject all;
        all.number("tick", tick).text("hash", format_hash(hash)).raw("entities", entities.str());
        all.raw("singletons", singletons_.str()).raw("players", players.str()).raw("lists", lists_.str());
        return all.raw("vacancies", vacancies.str()).str();
    }

private:
    struct Slot {
        JsonObject components;
        JsonArray disabled;
    };
    struct Player {
        JsonObject state;
        JsonObject input;
    };

    void add_table(TableId id) {
        const TableInfo& table = state_.glossary().tables[id.index];
        const detail::RowJson::Format format = [&](const Leaf& leaf, const std::byte* row) {
            return state_.format(leaf, row);
        };
        JsonArray list;
        for (const StateView::Row& row : state_.rows(id)) {
            const std::string value = detail::RowJson{table.layout, state_.value(id, row), format}.whole();
            if (table.role == Role::component) slots_[row.index].components.raw(table.name(), value);
            if (table.role == Role::component && !row.is_enabled)
                slots_[row.index].disabled.add(detail::json_string(table.name()));
            if (table.role == Role::singleton) singletons_.raw(table.name(), value);
            if (table.role == Role::player) players_[row.index].state.raw(table.name(), value);
            if (table.role == Role::input) players_[row.index].input.raw(table.name(), value);
            if (table.role == Role::list) list.add(value);
        }
        if (table.role == Role::list && !state_.rows(id).empty()) lists_.raw(table.name(), list.str());
    }

    const StateView& state_;
    std::map<std::uint32_t, Slot> slots_;
    std::map<std::uint32_t, Player> players_;
    JsonObject singletons_;
    JsonObject lists_;
};

}  // namespace

std::string dump(const World& world) {
    const StateView state{detail::Glossary::of(world.rules()), world.tables()};
    return Dump{state}.json(world.tick(), world.hash());
}

Result<std::string> dump(const RulesBuilder& builder, const Replay& replay, std::int64_t tick) {
    const Result<detail::RecordedState> recorded = detail::state_at(builder, replay, tick);
    if (!recorded) return recorded.error();
    const Result<StateView> state = detail::view_of(replay, *recorded);
    if (!state) return state.error();
    return Dump{*state}.json(tick, recorded->hash);
}

}  // namespace fixstep
