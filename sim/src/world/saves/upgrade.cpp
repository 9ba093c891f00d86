#include <fixstep/sim/internal/upgrade.hpp>

#include <algorithm>

#include <fixstep/core/format.hpp>

#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/world.hpp>
#include "ecs/rules_data.hpp"

namespace fixstep::detail {
namespace {

using OldTable = OldState::OldTable;

/// Fills a world's tables from a stored state. Whatever the state lacks starts as the scene has it.
class Upgrade {
public:
    Upgrade(const Rules& rules, const OldState& old)
        : rules_(rules), data_(*rules.data()), old_(old), tables_(data_.make_tables()) {}

    Result<Snapshot> run() {
        fill_singletons();
        // The identities come first, since they say what each entity was made from.
        for (const bool wants_identities : {true, false}) {
            for (const OldTable& table : old_.tables) {
                if (table.rows.places.empty() ||
                    (table.info->type().name == type_of<Identity>.name) != wants_identities)
                    continue;
                if (const Result<> taken = take(table); !taken)
                    return Error::of("the snapshot does not fit this game: " + taken.error().text());
            }
        }
        if (!has_entities_in_place()) return Error::of("the snapshot is of another scene");
        add_new_components();
        Result<Snapshot> snapshot = SavedState::from_tables(rules_, tables_);
        if (snapshot && !finishing_.empty()) finish(*snapshot);
        return snapshot;
    }

private:
    void fill_singletons() {
        for (TableId id{0}; id.index < tables_.size(); ++id.index) {
            const Role role = data_.tables[id.index].role;
            if (id == data_.own.clock || (role != Role::singleton && role != Role::player)) continue;
            for (std::uint32_t index = 0; index < tables_[id.index].capacity(); ++index)
                tables_[id.index].put(index, first_value(id, index));
        }
    }

    /// Returns null unless there is a valid entity at this index.
    [[nodiscard]] const Recipe* recipe_at(std::uint32_t index) const {
        const Table& identities = tables_[data_.own.identity.index];
        if (!identities.has(index)) return nullptr;
        const Identity& identity = *row_as<Identity>(identities.row(index));
        const bool is_sound = !identity.prefab || identity.prefab.index < data_.prefabs.size();
        return is_sound ? data_.recipe_of({index, identity.generation}, identity) : nullptr;
    }

    /// What the scene or the prefab gives this row, or else the defaults.
    [[nodiscard]] const std::byte* first_value(TableId id, std::uint32_t index) const {
        const TableInfo& info = data_.tables[id.index];
        const Recipe* recipe = info.role == Role::component ? recipe_at(index) : &data_.singletons;
        const std::byte* value = recipe != nullptr ? data_.value_in(*recipe, id) : nullptr;
        return value != nullptr ? value : static_cast<const std::byte*>(info.type().defaults);
    }

    Result<> take(const OldTable& old) {
        const Migration* migration = migration_for(data_.history, old.info->layout);
        const std::string_view name = present_name(old.info->layout, migration);
        const TableId id = data_.map.find(table_key(old.info->role, name));
        if (!id && data_.history.retired.contains(name)) return {};
        if (!id) {
            return Error::of(formatted("it holds the {} {}, which this game does not declare",
                                       to_string(old.info->role), in_quotes(name)));
        }
        stored_.insert(id.index);
        const TableInfo& info = data_.tables[id.index];
        const auto cache = data_.history.caches.find(name);
        const bool is_dropped = cache != data_.history.caches.end() &&
                                (old_.rules != rules_version || layout_digest(*old.info) != layout_digest(info));
        if (is_dropped && cache->second) finishing_.push_back(cache->second);
        if (is_dropped && info.role == Role::list) {
            if (!cache->second) return {};
            finishing_.emplace_back([id](World& world) { world.truncate(id, 0); });
        }

        const RowConversion conversion{old.info->layout, info.layout, migration};
        for (const StoredRows::Row& place : old.rows.places) {
            Table& table = tables_[id.index];
            if (place.index >= table.capacity())
                return Error::of(formatted("there is no room for row {} of {}", place.index, in_quotes(name)));
            const std::byte* first = first_value(id, place.index);
            row_.assign(first, first + info.type().size);
            row_.reserve(1);
            Result<> done;
            if (const std::byte* own = old.rows.own_value(place); own != nullptr && info.type().tuning) {
                if (done = conversion.convert(own, row_.data()); done) done = put_tuning(id, place);
                if (!done) return done;
                continue;
            }
            if (info.type().tuning) {
                done = choose_tuning(old, place, conversion, id);
            } else if (is_dropped && info.role == Role::list) {
                static_cast<void>(conversion.convert(stored_value(old, place), row_.data()));
            } else if (!is_dropped) {
                const std::byte* value = stored_value(old, place);
                done = value != nullptr ? conversion.convert(value, row_.data()) : unknown_tuning(old);
            }
            if (!done) return done;
            table.put(place.index, row_.data());
            table.enable(place.index, place.is_enabled);
        }
        return {};
    }

    /// Stores `row_` as the index of an equal value of the rules, or else as the entity's own.
    Result<> put_tuning(TableId id, const StoredRows::Row& place) {
        Table& table = tables_[id.index];
        const std::uint32_t held = data_.tunings[id.index].find(data_.tables[id.index].type(), row_.data());
        if (held == no_index && !table.own_rows().has_room_for(place.index))
            return Error::of(
                formatted("there is no room for its values of {}", in_quotes(data_.tables[id.index].name())));
        held != no_index ? table.put(place.index, &held) : table.put_own(place.index, row_.data());
        table.enable(place.index, place.is_enabled);
        return {};
    }

    static Error unknown_tuning(const OldTable& old) {
        return Error::of(formatted("the scene has no {} with its values", in_quotes(old.info->name())));
    }

    /// Returns a row's stored value. Null for a tuning index that has no value.
    static const std::byte* stored_value(const OldTable& old, const StoredRows::Row& place) {
        static constexpr std::byte no_fields{};
        if (old.info->type().size == 0) return &no_fields;
        if (!old.info->type().tuning) return old.rows.at(place);
        if (const std::byte* own = old.rows.own_value(place)) return own;
        const auto found = old.values.find(old.rows.tuning_index(place));
        return found == old.values.end() ? nullptr : found->second.data();
    }

    /// Turns `row_`, which holds the entity's first value, into the index of a value that the rules hold.
    Result<> choose_tuning(const OldTable& old, const StoredRows::Row& place, const RowConversion& conversion,
                           TableId id) {
        std::uint32_t index = no_index;
        if (old.info->type().tuning && (old.values.empty() || old.info->type().size == 0)) {
            index = old.rows.tuning_index(place);
        } else if (const std::byte* value = stored_value(old, place)) {
            const std::vector<std::byte> first = row_;
            if (Result<> done = conversion.convert(value, row_.data()); !done) return done;
            index = data_.tunings[id.index].find(data_.tables[id.index].type(), row_.data());
            if (index == no_index) index = tuning_like(value, first, conversion, id);
        }
        if (index == no_index) return unknown_tuning(old);
        const auto bytes = std::as_bytes(std::span{&index, 1});
        row_.assign(bytes.begin(), bytes.end());
        return {};
    }

    /// Returns the index of a tuning value of the rules that agrees with `stored` in every field that a scene could set
    /// then. It prefers `first`, the entity's own initial value.
    [[nodiscard]] std::uint32_t tuning_like(const std::byte* stored, std::span<const std::byte> first,
                                            const RowConversion& conversion, TableId id) const {
        const Type& type = data_.tables[id.index].type();
        const Tunings& tunings = data_.tunings[id.index];
        const auto agrees = [&](std::uint32_t index) {
            if (index >= tunings.indices.size()) return false;
            const std::byte* own = tunings.rows.data() + std::size_t{index} * type.size;
            std::vector<std::byte> merged{own, own + type.size};
            return conversion.convert(stored, merged.data()) &&
                   std::all_of(type.fields.begin(), type.fields.end(), [&](const Field& field) {
                       return field.internal || std::equal(own + field.offset, own + field.offset + field.type->size,
                                                           merged.data() + field.offset);
                   });
        };
        if (const std::uint32_t own = tunings.find(type, first.data()); agrees(own)) return own;
        for (std::uint32_t index = 0; index < tunings.indices.size(); ++index) {
            if (agrees(index)) return index;
        }
        return no_index;
    }

    /// Whether the scene's entities have the same indices as when stored. Not if one has become static, or has ceased
    /// to be.
    [[nodiscard]] bool has_entities_in_place() const {
        const Table& identities = tables_[data_.own.identity.index];
        for (std::uint32_t index = identities.next(0); index != Table::none; index = identities.next(index + 1)) {
            const Identity& identity = *row_as<Identity>(identities.row(index));
            if (!identity.prefab && identity.number < data_.entity_names.size() &&
                rules_.entity(data_.entity_names[identity.number]).index != index)
                return false;
        }
        return true;
    }

    /// Each entity gets the components that its scene or prefab gives it, and that the stored game didn't have.
    void add_new_components() {
        const Table& identities = tables_[data_.own.identity.index];
        std::set<std::uint64_t> known = old_.declared;
        for (const std::uint32_t id : stored_) known.insert(data_.table_digests[id]);
        for (const Migration& migration : data_.history.migrations) {
            if (known.contains(table_digest(Role::component, migration.former->name)))
                known.insert(table_digest(Role::component, migration.present));
        }
        for (std::uint32_t index = identities.next(0); index != Table::none; index = identities.next(index + 1)) {
            const Recipe* recipe = recipe_at(index);
            for (const Recipe::Row& row : recipe == nullptr ? std::span<const Recipe::Row>{} : recipe->rows) {
                if (known.contains(data_.table_digests[row.table.index])) continue;
                tables_[row.table.index].put(index, row.bytes.data());
                start({index, row_as<Identity>(identities.row(index))->generation}, row.table);
            }
        }
    }

    void start(Entity entity, TableId component) {
        for (const StartHook& hook : data_.start_hooks) {
            if (hook.table != component) continue;
            finishing_.emplace_back([&hook, entity](World& world) {
                if (world.find(hook.table, entity) != nullptr) hook.run(world, entity);
            });
        }
    }

    void finish(Snapshot& snapshot) const {
        World world{rules_};
        require(world.restore(snapshot), "a snapshot is of its own rules");
        for (const System& work : finishing_) work(world);
        world.save(snapshot);
    }

    const Rules& rules_;
    const RulesData& data_;
    const OldState& old_;
    std::vector<Table> tables_;
    std::set<std::uint32_t> stored_;  ///< The tables that the state has rows for.
    std::vector<System> finishing_;   ///< What is left to do in a world, once the tables are whole.
    std::vector<std::byte> row_;
};

}  // namespace

Result<Snapshot> upgrade(const Rules& rules, const OldState& state) { return Upgrade{rules, state}.run(); }

Result<Snapshot> upgrade_keyframe(const Rules& rules, std::uint32_t stored_rules, const Glossary& glossary,
                                  std::span<const std::byte> state) {
    Result<std::vector<StoredRows>> rows = read_stored_rows(glossary.tables, state);
    if (!rows) return Error::of("the snapshot is damaged: " + rows.error().text());
    const auto is_in_place = [&](const Glossary::SceneEntity& entity) {
        return rules.entity(entity.name) == Entity{entity.index, 1};
    };
    if (!std::all_of(glossary.entities.begin(), glossary.entities.end(), is_in_place))
        return Error::of("an entity of its scene has become static, or has ceased to be");
    OldState old{stored_rules};
    for (std::size_t i = 0; i < glossary.tables.size(); ++i) {
        const TableInfo& info = glossary.tables[i];
        old.declared.insert(table_digest(info.role, info.type().name));
        OldTable& table = old.tables.emplace_back(OldTable{&info, std::move((*rows)[i])});
        const std::size_t size = info.type().size;
        for (std::span<const std::byte> left = glossary.tunings[i]; !left.empty(); left = left.subspan(size))
            table.values[static_cast<std::uint32_t>(table.values.size())].assign(left.data(), left.data() + size);
    }
    return upgrade(rules, old);
}

}  // namespace fixstep::detail
