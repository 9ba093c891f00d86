#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/profiler.hpp>

#include <algorithm>

#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/glossary.hpp>
#include <fixstep/sim/internal/later_names.hpp>
#include "ecs/rules_data.hpp"

namespace fixstep {
namespace {

constexpr std::uint32_t most_rows_per_entity = 1024;

/// Returns why a type cannot be an input beside the others, or none if it can.
std::optional<std::string> unfit_as_input(const Layout& layout, std::span<const TableInfo> others, bool is_standard) {
    for (const Leaf& leaf : layout.leaves()) {
        const Kind kind = leaf.type->kind;
        if (kind == Kind::fixed || kind == Kind::ticks || kind == Kind::entity || kind == Kind::name) {
            return formatted("has the field {}, which is no Axis, bool, integer or choice", in_quotes(leaf.path));
        }
        const auto has_column = [&](const TableInfo& other) {
            return other.role == Role::input && other.layout.find(leaf.path) != nullptr &&
                   (is_standard || !detail::came_later(other.type(), leaf.path));
        };
        const bool taken = leaf.path == "tick" || leaf.path == "player" || leaf.path == "command" ||
                           leaf.path == "payload" || std::any_of(others.begin(), others.end(), has_column);
        if (taken) return formatted("has the field {}, which is already a column of input logs", in_quotes(leaf.path));
    }
    return std::nullopt;
}

/// Returns why a type cannot have its role beside the others, or none if it can.
std::optional<std::string> unfit(const TableInfo& table, std::span<const TableInfo> others, bool is_standard) {
    const std::string_view name = table.type().name;
    const bool has_rows_per_entity = table.role == Role::list || table.role == Role::queue || table.role == Role::event;
    for (const TableInfo& other : others) {
        if (other.role == table.role && other.type().name == name) return "is declared twice";
    }
    if (name.empty() || table.type().kind != Kind::record) return "needs to be a record with a name";
    if (name.starts_with(standard_prefix) && !is_standard)
        return R"(starts with "fixstep.", which is kept for later versions)";
    if (table.type().tuning && table.role != Role::component) return "is tuning, which only a component can be";
    if (has_rows_per_entity && table.rows_per_entity > most_rows_per_entity) {
        return formatted("can have at most {} rows per entity", most_rows_per_entity);
    }
    if (table.role == Role::event && (table.layout.find("tick") != nullptr || table.layout.find("type") != nullptr)) {
        return R"(has a field "tick" or "type", which the event log writes itself)";
    }
    return table.role == Role::input ? unfit_as_input(table.layout, others, is_standard) : std::nullopt;
}

void index_tables(detail::RulesData& data) {
    std::sort(data.tables.begin(), data.tables.end(), [](const TableInfo& a, const TableInfo& b) {
        return std::pair{a.type().name, a.role} < std::pair{b.type().name, b.role};
    });
    for (const TableInfo& table : data.tables) {
        data.table_digests.push_back(detail::table_digest(table.role, table.type().name));
        data.layout_digests.push_back(detail::layout_digest(table));
        data.schema_digest = hash_words(
            std::array<std::uint64_t, 3>{data.schema_digest, data.layout_digests.back(), table.rows_per_entity});
    }
    data.map = detail::TableMap{data.tables};
    data.own = {.clock = data.map.get<Role::singleton, detail::Clock>(),
                .identity = data.map.get<Role::component, detail::Identity>(),
                .vacancy = data.map.get<Role::component, detail::Vacancy>(),
                .transform = data.map.get<Role::component, Transform>(),
                .collider = data.map.find(detail::table_key(Role::component, "collider")),
                .overflowed = data.map.get<Role::event, Overflowed>(),
                .child = data.map.find(detail::key_of<Role::component, Child>)};
    for (TableId id{0}; id.index < data.tables.size(); ++id.index) {
        const std::string_view name = data.tables[id.index].type().name;
        if (name.starts_with(detail::kept_prefix))
            data.kept_events.push_back(
                {data.map.find(detail::table_key(Role::event, name.substr(detail::kept_prefix.size()))), id});
    }
}

/// Rules without a profiler pay nothing for one.
void mark_systems(detail::RulesData& data) {
    const auto found = data.plugins.find(Profiler::name);
    for (std::size_t i = 0; found != data.plugins.end() && i < data.systems.size(); ++i) {
        for (const std::shared_ptr<const void>& plugin : found->second) {
            data.systems[i] = [run = data.systems[i], name = std::string_view{data.system_names[i]},
                               profiler = static_cast<const Profiler*>(plugin.get())](World& world) {
                profiler->begin(name);
                run(world);
                profiler->end(name);
            };
        }
    }
}

}  // namespace

RulesBuilder& RulesBuilder::game(std::string name, std::string version) {
    game_.name = std::move(name);
    game_.version = std::move(version);
    return *this;
}

Game RulesBuilder::game() const {
    Game game{game_.name, game_.version, {}};
    for (const NamedSystem& system : systems_) {
        if (!system.is_standard) game.systems.push_back(system.name);
    }
    for (const std::string& name : removed_systems_) game.systems.push_back("without " + name);
    return game;
}

RulesBuilder& RulesBuilder::declare(Role role, const Type& type, std::uint32_t rows_per_entity) {
    TableInfo table{role, Layout{type}, rows_per_entity};
    if (const auto cause = unfit(table, tables_, is_adding_standard_)) {
        mistakes_.problems.push_back({{}, 0, formatted("the {} {} {}", to_string(role), in_quotes(type.name), *cause)});
    } else {
        tables_.push_back(std::move(table));
        if (!is_adding_standard_) detail::mark_shadowed(tables_);
    }
    return *this;
}

RulesBuilder& RulesBuilder::on_load(std::string_view type, std::function<void(Loading&)> hook) {
    load_hooks_.insert(load_hooks_.begin(), {type, std::move(hook)});
    return *this;
}

RulesBuilder& RulesBuilder::on_start(std::string_view type, std::function<void(World&, Entity)> hook) {
    start_hooks_.push_back({type, std::move(hook)});
    return *this;
}

RulesBuilder& RulesBuilder::on_remove(std::string_view type, std::function<void(World&, Entity)> hook) {
    change_hooks_[type].on_remove.push_back(std::move(hook));
    return *this;
}

RulesBuilder& RulesBuilder::can_set(std::string_view type,
                                    std::function<std::string_view(const World&, Entity, const void*)> check) {
    change_hooks_[type].can_set.push_back(std::move(check));
    return *this;
}

RulesBuilder& RulesBuilder::keep_events(const Type& event, const Type& kept) {
    const auto find = [&](Role role, const Type& type) {
        return std::find_if(tables_.begin(), tables_.end(), [&](const TableInfo& table) {
            return table.role == role && table.type().name == type.name;
        });
    };
    if (const auto declared = find(Role::event, event); declared == tables_.end()) {
        mistakes_.problems.push_back(
            {{}, 0, formatted("{} must be declared as an event before it is kept", in_quotes(event.name))});
    } else if (find(Role::list, kept) == tables_.end()) {
        tables_.push_back({Role::list, Layout{kept}, declared->rows_per_entity});
        detail::mark_shadowed(tables_);
    }
    return *this;
}

RulesBuilder& RulesBuilder::label(std::string name) {
    if (name.empty()) mistakes_.problems.push_back({{}, 0, "a label needs a name"});
    labels_.push_back(std::move(name));
    return *this;
}

RulesBuilder& RulesBuilder::former_layout(const Type& former) {
    history_.migrations.push_back({&former, former.name, {}});
    return *this;
}

RulesBuilder& RulesBuilder::retire(std::string name) {
    history_.retired.insert(std::move(name));
    return *this;
}

bool RulesBuilder::has_scratch(std::uint64_t key) const {
    return std::any_of(scratch_.begin(), scratch_.end(), [&](const auto& other) { return other.key == key; });
}

RulesBuilder& RulesBuilder::add_scratch(std::string_view name, detail::ScratchMaker maker) {
    if (has_scratch(maker.key))
        mistakes_.problems.push_back({{}, 0, formatted("the scratch {} is declared twice", in_quotes(name))});
    scratch_.push_back(std::move(maker));
    return *this;
}

RulesBuilder& RulesBuilder::add_bake(std::string_view name, detail::BakeMaker maker) {
    if (std::any_of(bakes_.begin(), bakes_.end(), [&](const auto& other) { return other.key == maker.key; }))
        mistakes_.problems.push_back({{}, 0, formatted("the bake {} is declared twice", in_quotes(name))});
    bakes_.push_back(std::move(maker));
    return *this;
}

RulesBuilder& RulesBuilder::add_standard(void (*add)(RulesBuilder&)) {
    has_standard_types_ = is_adding_standard_ = true;
    add(*this);
    is_adding_standard_ = false;
    return *this;
}

std::string_view RulesBuilder::shown_name(const NamedSystem& system) const {
    if (!system.name.starts_with(standard_prefix)) return system.name;
    const std::string_view short_name = std::string_view{system.name}.substr(standard_prefix.size());
    const auto has_it = [&](const NamedSystem& other) { return other.name == short_name; };
    return std::any_of(systems_.begin(), systems_.end(), has_it) ? std::string_view{system.name} : short_name;
}

std::vector<RulesBuilder::NamedSystem>::iterator RulesBuilder::find_system(std::string_view name) {
    for (const std::string& wanted : {std::string{name}, std::string{standard_prefix}.append(name)}) {
        const auto found =
            std::find_if(systems_.begin(), systems_.end(), [&](const NamedSystem& s) { return s.name == wanted; });
        if (found != systems_.end()) return found;
    }
    std::vector<std::string_view> known;
    for (const NamedSystem& system : systems_) known.push_back(shown_name(system));
    mistakes_.problems.push_back(
        {{}, 0, formatted("there is no system {}{}", in_quotes(name), suggestion(name, known))});
    return systems_.end();
}

RulesBuilder& RulesBuilder::insert_system(std::vector<NamedSystem>::iterator place, NamedSystem added) {
    if (std::any_of(systems_.begin(), systems_.end(), [&](const NamedSystem& s) { return s.name == added.name; })) {
        mistakes_.problems.push_back({{}, 0, formatted("the system {} is added twice", in_quotes(added.name))});
    } else {
        added.is_standard = is_adding_standard_;
        systems_.insert(place, std::move(added));
    }
    return *this;
}

RulesBuilder& RulesBuilder::system(Phase phase, std::string name, System run) {
    const auto later = std::find_if(systems_.begin(), systems_.end(), [&](const auto& s) { return s.phase > phase; });
    return insert_system(later, {phase, std::move(name), std::move(run)});
}

RulesBuilder& RulesBuilder::system_before(std::string_view other, std::string name, System run) {
    const auto place = find_system(other);
    return place == systems_.end() ? *this : insert_system(place, {place->phase, std::move(name), std::move(run)});
}

RulesBuilder& RulesBuilder::replace_system(std::string_view name, System run) {
    if (const auto found = find_system(name); found != systems_.end()) {
        *found = {found->phase, found->name, std::move(run)};
    }
    return *this;
}

RulesBuilder& RulesBuilder::remove_system(std::string_view name) {
    const auto found = find_system(name);
    if (found == systems_.end()) return *this;
    if (found->is_standard) removed_systems_.insert(found->name);
    systems_.erase(found);
    return *this;
}

Result<std::shared_ptr<detail::RulesData>> RulesBuilder::rules_without_scene() const {
    auto data = std::make_shared<detail::RulesData>();
    data->game = game();
    data->tables = tables_;
    data->declared_labels = labels_;
    data->plugins = plugins_;
    data->scratch = scratch_;
    data->history = history_;
    data->has_standard_types = has_standard_types_;
    index_tables(*data);

    Error error = mistakes_;
    const auto hooked = [&](std::string_view type) {
        const TableId table = data->map.find(detail::table_key(Role::component, type));
        if (!table) error.problems.push_back({{}, 0, in_quotes(type) + " has a hook, but is not a component"});
        return table;
    };
    for (const auto& hook : load_hooks_) hooked(hook.type);
    for (const auto& hook : start_hooks_) data->start_hooks.push_back({hooked(hook.type), hook.run});
    data->set_rules.resize(data->tables.size());
    for (const auto& [type, hooks] : change_hooks_) {
        if (const TableId table = hooked(type)) data->set_rules[table.index].hooks = hooks;
    }
    for (const NamedSystem& system : systems_) {
        if (!system.run)
            error.problems.push_back({{}, 0, formatted("the system {} has no function", in_quotes(system.name))});
        data->systems.push_back(system.run);
        data->system_names.emplace_back(shown_name(system));
    }
    mark_systems(*data);
    if (!error.problems.empty()) return error;
    return data;
}

}  // namespace fixstep
