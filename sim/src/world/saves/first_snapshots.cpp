// Snapshots of release 0.1.0. They name their scene and each of their tables by a digest, so the types that they were
// saved with are found by trying: the standard ones of that release, and the game's present and former layouts.
#include <algorithm>

#include <fixstep/core/hash.hpp>

#include <fixstep/sim/internal/baked_scene.hpp>
#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/first_release.hpp>
#include <fixstep/sim/internal/upgrade.hpp>
#include "world/saves/scene_outline.hpp"

namespace fixstep::detail {
namespace {

/// The most combinations of layouts to try. Each try bakes the whole scene.
constexpr int most_tries = 256;

/// Returns all the tables that the game may have had in release 0.1.0, in the order of a saved state.
std::vector<TableInfo> possible_tables(const RulesData& data) {
    std::vector<TableInfo> tables{first_release_tables().begin(), first_release_tables().end()};
    for (const Migration& migration : data.history.migrations) {
        for (const Role role : {Role::component, Role::singleton, Role::player, Role::list, Role::input}) {
            if (data.map.find(table_key(role, migration.present)) || data.history.retired.contains(migration.present))
                tables.push_back({role, Layout{*migration.former}});
        }
    }
    for (const TableInfo& table : data.tables) {
        if (is_state(table.role) && !table.type().name.starts_with(standard_prefix)) tables.push_back(table);
    }
    std::stable_sort(tables.begin(), tables.end(), [](const TableInfo& a, const TableInfo& b) {
        return std::pair{a.type().name, a.role} < std::pair{b.type().name, b.role};
    });
    return tables;
}

/// Searches for the old layouts with which the scene bakes to a given digest.
class LayoutSearch {
public:
    LayoutSearch(const RulesData& data, const Scene& scene, const OldState& state) : data_(data), scene_(scene) {
        for_each_blueprint(scene, [&](const Blueprint& blueprint) {
            for (const Blueprint::Part& part : blueprint.parts) {
                if (!choices_.contains(part.type->name))
                    choices_.emplace(part.type->name, Choice{Layout{*part.type}, options_for(part.type->name, state)});
            }
        });
    }

    bool find(std::uint64_t digest) {
        for (int tries = 0; tries < most_tries; ++tries) {
            const std::optional<Scene> then = scene_as_chosen();
            const auto is_it = [&](auto labels) {
                return then && hash_bytes(bake(*then, labels, {}, 1).bytes) == digest;
            };
            if (holds_for_former_labels(data_, is_it)) return true;
            const auto advances = [](auto& entry) {
                Choice& choice = entry.second;
                choice.chosen = (choice.chosen + 1) % choice.options.size();
                return choice.chosen != 0;
            };
            if (std::none_of(choices_.begin(), choices_.end(), advances)) break;
        }
        return false;
    }

    /// Returns the old table chosen for a present type. Null if the type did not exist; nullopt if the scene doesn't
    /// use it.
    [[nodiscard]] std::optional<const TableInfo*> chosen(std::string_view name) const {
        const auto found = choices_.find(name);
        return found == choices_.end() ? std::nullopt : std::optional{found->second.options[found->second.chosen]};
    }

private:
    struct Choice {
        Layout present;
        std::vector<const TableInfo*> options;  ///< Null stands for a type that did not exist.
        std::size_t chosen = 0;
    };

    [[nodiscard]] std::vector<const TableInfo*> options_for(std::string_view name, const OldState& state) const {
        std::vector<const TableInfo*> options;
        bool has_existed = first_release_type(name) != nullptr;
        for (const OldState::OldTable& table : state.tables) {
            const Migration* migration = migration_for(data_.history, table.info->layout);
            if (present_name(table.info->layout, migration) != name) continue;
            const bool has_rows = !table.rows.places.empty();
            if (has_rows && !table.info->type().tuning) return {table.info};
            has_existed = has_existed || has_rows;
            const auto is_the_same = [&](const TableInfo* option) {
                return option->type().name == table.info->type().name &&
                       option->layout.signature() == table.info->layout.signature();
            };
            if (std::none_of(options.begin(), options.end(), is_the_same)) options.push_back(table.info);
        }
        const auto is_standard = [&](const TableInfo* option) { return &option->type() == first_release_type(name); };
        if (data_.has_standard_types && !options.empty() && is_standard(options.front())) options.resize(1);
        if (!has_existed) options.push_back(nullptr);
        return options;
    }

    /// Returns the scene converted to the chosen layouts. None if an entity would have been static with them.
    [[nodiscard]] std::optional<Scene> scene_as_chosen() const {
        std::map<std::string_view, RowConversion> conversions;
        for (const auto& [name, choice] : choices_) {
            if (const TableInfo* then = choice.options[choice.chosen])
                conversions.emplace(name, RowConversion{choice.present, then->layout});
        }
        Scene then = scene_;
        for_each_blueprint(then, [&](Blueprint& blueprint) {
            for (const Blueprint::Part& part : std::exchange(blueprint.parts, {})) {
                const auto conversion = conversions.find(part.type->name);
                if (conversion == conversions.end()) continue;
                const Type& type = chosen(part.type->name).value_or(nullptr)->type();
                // A field that has changed its kind keeps its old default, and the digest decides.
                static_cast<void>(conversion->second.convert(part.row.data(), blueprint.part(type)));
            }
        });
        for (std::size_t i = 0; i < then.entities.size(); ++i) {
            if (has_state(then.entities[i]) != has_state(scene_.entities[i])) return std::nullopt;
        }
        return then;
    }

    const RulesData& data_;
    const Scene& scene_;
    std::map<std::string_view, Choice> choices_;
};

/// Reconstructs the old rules' tuning values: the present ones without their new fields, each once, in the same order.
void recall_tunings(const RulesData& data, OldState::OldTable& old) {
    const TableId id = data.map.find(table_key(Role::component, old.info->type().name));
    if (!id || !data.tables[id.index].type().tuning || old.info->type().size == 0) return;
    const Layout& present = data.tables[id.index].layout;
    if (!RowConversion{old.info->layout, present, migration_for(data.history, old.info->layout)}.is_reversible())
        return;
    const RowConversion back{present, old.info->layout};
    std::set<std::string> seen;
    for (std::size_t i = 0; i < data.tunings[id.index].indices.size(); ++i) {
        const auto value = back.convert(data.tunings[id.index].rows.data() + i * present.type().size);
        if (value && seen.emplace(reinterpret_cast<const char*>(value->data()), value->size()).second)
            old.values[static_cast<std::uint32_t>(seen.size() - 1)] = *value;
    }
}

}  // namespace

Result<Snapshot> upgrade_first_snapshot(const Rules& rules, std::span<const std::byte> bytes) {
    const RulesData& data = *rules.data();
    const std::vector<TableInfo> tables = possible_tables(data);
    Result<std::vector<StoredRows>> rows = read_stored_rows(tables, bytes);
    if (!rows) {
        return Error::of(
            "the snapshot is damaged, or holds a type that this game has changed: it is of release 0.1.0, so the game "
            "must declare the type's former layout");
    }
    OldState old{.rules = 1};
    for (std::size_t i = 0; i < tables.size(); ++i) old.tables.push_back({&tables[i], std::move((*rows)[i])});

    ByteReader in{bytes.subspan(sizeof(std::uint64_t))};
    const std::uint64_t digest = in.u64();
    const Scene scene = *unbake(data.baked_scene, data.tables);
    LayoutSearch search{data, scene, old};
    if (!search.find(digest) && digest != data.stored_digest) {
        return Error::of(
            "the snapshot is of another scene; or, as it is of release 0.1.0, the game must declare the former layout "
            "of a type that it has changed");
    }

    for (OldState::OldTable& table : old.tables) {
        const std::optional<const TableInfo*> chosen = search.chosen(table.info->type().name);
        if (chosen != nullptr) old.declared.insert(table_digest(table.info->role, table.info->type().name));
        if (!table.info->type().tuning || table.rows.places.empty()) continue;
        if (chosen && *chosen != nullptr) table.info = *chosen;
        recall_tunings(data, table);
    }
    return upgrade(rules, old);
}

}  // namespace fixstep::detail
