// The world's construction and its tick.
#include <fixstep/sim/world.hpp>

#include <cstring>

#include <fixstep/core/hash.hpp>

#include "ecs/rules_data.hpp"
#include "world/broad_phase.hpp"
#include "world/caches.hpp"

namespace fixstep {
namespace {

const Layout& travel_layout() {
    static const Layout layout{type_of<detail::Travel>};
    return layout;
}

}  // namespace

World::World(Rules rules, const WorldOptions& options)
    : rules_(std::move(rules)),
      data_(&*rules_.data()),
      map_(&data_->map),
      dt_(Fixed{1} / data_->settings.tick_rate),
      tables_(data_->make_tables()),
      identities_(&tables_[data_->own.identity.index]),
      travel_(std::make_unique<detail::Table>(travel_layout(), data_->settings.capacity)),
      caches_(std::make_unique<detail::WorldCaches>(options.jobs, data_->settings.capacity)) {
    std::size_t most_events = 0;
    for (std::uint32_t i = 0; i < tables_.size(); ++i) {
        const TableInfo& info = data_->tables[i];
        columns_.push_back({&tables_[i], data_->tunings[i].rows.data()});
        if (is_state(info.role)) caches_->states.push_back({i});
        if (info.role == Role::component) caches_->components.push_back({i});
        if (info.role == Role::input && info.type().size != 0) caches_->inputs.push_back({i});
        if (info.role == Role::event) most_events += tables_[i].capacity();
        if (info.role != Role::singleton && info.role != Role::player) continue;
        for (std::uint32_t row = 0; row < tables_[i].capacity(); ++row) tables_[i].put(row, info.type().defaults);
    }
    event_log_.reserve(most_events);
    caches_->filled.reserve(tables_.size());
    const auto broad_phase = std::make_shared<detail::BroadPhase>(*this, options.search);
    broad_phase_ = broad_phase.get();
    scratch_.push_back({detail::name_key<detail::BroadPhase>, broad_phase});
    for (const detail::ScratchMaker& maker : data_->scratch) {
        if (std::shared_ptr<void> made = maker.make(*this)) scratch_.push_back({maker.key, std::move(made)});
    }
    detail::clock_in(tables_[data_->own.clock.index]) = {
        .seed{options.seed.value_or(data_->settings.seed.value)},
        .next_number = static_cast<std::uint32_t>(data_->entity_names.size())};
    place_scene();
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

modules::ParallelFor& World::parallel() { return caches_->parallel; }

void World::place_scene() {
    for (const auto& row : data_->singletons.rows) tables_[row.table.index].put(0, row.bytes.data());
    const auto count = static_cast<std::uint32_t>(data_->placed.size());
    for (std::uint32_t index = 0; index < count; ++index) {
        for (const auto& row : data_->placed[index].rows) tables_[row.table.index].put(index, row.bytes.data());
        note_change({index, 1});
    }
    broad_phase_->tidy();
    for (std::uint32_t index = 0; index < count; ++index) run_start_hooks({index, 1}, data_->placed[index]);
}

void World::step(const Inputs& inputs) { step(inputs, {}); }

void World::step(const Inputs& inputs, const std::function<void(std::size_t)>& after_each_system) {
    require(inputs_ == nullptr, "a system does not step its world");
    require(inputs.rules().data()->is_compatible_with(*data_),
            "inputs are made for the rules of the world that they step");
    clear_transients();
    broad_phase_->tidy();
    inputs_ = &inputs;

    for (const System& system : data_->systems) {
        system(*this);
        if (after_each_system) after_each_system(static_cast<std::size_t>(&system - data_->systems.data()));
    }

    remove_strays();
    release_slots();
    remember_inputs();
    remember_events();
    inputs_ = nullptr;
    std::int64_t& tick = detail::clock_in(tables_[data_->own.clock.index]).tick.value;
    tick = static_cast<std::int64_t>(static_cast<std::uint64_t>(tick) + 1);
}

std::int64_t World::tick() const { return detail::clock_in(tables_[data_->own.clock.index]).tick.value; }

void World::clear_transients() {
    for (const TableId table : caches_->filled) tables_[table.index].clear();
    caches_->filled.clear();
    event_log_.clear();
    travel_->clear();
}

void World::remove_strays() {
    if (!std::exchange(caches_->may_have_strays, false)) return;
    for (auto [entity, transform] : each<Transform>()) {
        if (max_norm(transform.position) <= limits::position) continue;
        emit(LeftWorld{entity});
        despawn(entity);
    }
}

// An input at its defaults has no row, so declaring a new one leaves old hashes alone.
void World::remember_inputs() {
    for (const TableId id : caches_->inputs) {
        const TableInfo& info = data_->tables[id.index];
        const std::byte* row = inputs_->get(id, 0);
        for (std::uint32_t player = 0; player < data_->settings.players; ++player, row += info.type().size) {
            if (std::memcmp(row, info.type().defaults, info.type().size) == 0) {
                tables_[id.index].erase(player);
            } else {
                tables_[id.index].put(player, row);
            }
        }
    }
}

void World::remember_events() {
    for (const auto& [event, list] : data_->kept_events)
        tables_[list.index].assign(tables_[event.index].row(0), tables_[event.index].size());
}

const std::byte* World::input(TableId input, std::uint32_t player) const {
    return inputs_ != nullptr && player < data_->settings.players ? inputs_->get(input, player)
                                                                  : previous_input(input, player);
}

const std::byte* World::previous_input(TableId input, std::uint32_t player) const {
    const detail::Table& last = tables_[input.index];
    return last.has(player) ? last.row(player)
                            : static_cast<const std::byte*>(data_->tables[input.index].type().defaults);
}

bool World::push(TableId table, const void* row) {
    detail::Table& rows = tables_[table.index];
    if (rows.size() == rows.capacity()) {
        if (table != data_->own.overflowed) report_overflow(table);
        return false;
    }
    const Role role = data_->tables[table.index].role;
    if (rows.size() == 0 && !is_state(role)) caches_->filled.push_back(table);
    if (role == Role::event) event_log_.push_back({table, rows.row(rows.size())});
    rows.append(row);
    return true;
}

void World::truncate(TableId list, std::size_t size) {
    detail::Table& rows = tables_[list.index];
    if (size < rows.size()) rows.resize(static_cast<std::uint32_t>(size));
    if (size == 0) std::erase(caches_->filled, list);
}

void World::report_overflow(TableId table) {
    for (const Overflowed& reported : events<Overflowed>()) {
        if (reported.table == table) return;
    }
    emit(Overflowed{table});
}

Random World::random(Entity drawer, std::string_view purpose) const {
    const detail::Clock& clock = detail::clock_in(tables_[data_->own.clock.index]);
    return Random{hash_words(std::array{clock.seed.value, static_cast<std::uint64_t>(clock.tick.value),
                                        key(drawer).value, hash_text(purpose)})};
}

}  // namespace fixstep
