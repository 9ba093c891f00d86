#include "history.hpp"

#include <algorithm>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/viewer/page.hpp>

#include <fixstep/core/format.hpp>
#include "contacts.hpp"
#include "figure.hpp"
#include "looks.hpp"
#include "navigation.hpp"

namespace fixstep::viewer {
namespace {

/// Ticks per stretch (a block of packed values). Long enough to amortise the header, and short enough for all of a
/// character's fields to fit in deflate's window, so that duplicate series cost nothing.
constexpr std::int64_t stretch_ticks = 256;

/// Rounds to a millimetre. Rotations keep a thirtieth of a degree, or a first-person view would tremble.
std::int64_t rounded(const Leaf& leaf, std::int64_t raw) {
    const int bits = leaf.type->kind == Kind::fixed ? Fixed::fraction_bits : Axis::fraction_bits;
    const std::int64_t unit = std::int64_t{1} << (bits - (leaf.path.starts_with("rotation.") ? 12 : 10));
    return (std::min(raw, INT64_MAX - unit) + unit / 2) & -unit;
}

/// Calls `note(key, part)` for each part of a value (remainder and quotient by series_radix) that has changed.
template <class Note>
void for_changed_parts(std::uint32_t column, std::int64_t was, std::int64_t is, Note note) {
    if (was % series_radix != is % series_radix) note(2 * column, is % series_radix);
    if (was / series_radix != is / series_radix) note(2 * column + 1, is / series_radix);
}

Entity entity_in(const Leaf& leaf, const std::byte* row) {
    const std::int64_t raw = leaf.read(row);
    return {static_cast<std::uint32_t>(raw), static_cast<std::uint32_t>(raw >> 32)};
}

/// A despawned entity loses its name when its slot is used again. Traces and event logs then give null, as a page must.
bool has_name(const World& world, Entity entity) {
    return entity && (world.exists(entity) || !world.name(entity).empty());
}

}  // namespace

History::History(const World& world, Interval exact)
    : rules_(world.rules()), columns_(rules_), exact_(exact), first_(world.tick()), tick_(first_), flushed_(first_) {
    for (TableId id{0}; id.index < rules_.tables().size(); ++id.index) {
        const bool is_shown = id != rules_.table(Role::component, type_of<detail::Identity>);
        if (rules_.table(id).role == Role::component && is_shown) components_.push_back(id);
    }
    actors_.push_back({.name = "world", .first = first_});
    for (std::uint32_t player = 0; player < rules_.settings().players; ++player) {
        actors_.push_back({.name = formatted("player {}", player), .first = first_, .parent = actors_.size()});
    }
    note_level(world);
    flush();
    note_state(world);
}

void History::add(const World& world, const Inputs& inputs) {
    require(world.tick() == tick_ + 1, "a history's states are consecutive");
    for (const Inputs::Command& command : inputs.commands())
        note_event(world, rules_.table(command.table), command.row.data(), command.player);
    if (++tick_ - flushed_ == stretch_ticks) flush();
    note_state(world);
}

std::size_t History::actor_of(const World& world, Entity entity) {
    const auto [found, is_new] = numbers_.try_emplace(entity, actors_.size());
    if (is_new) {
        actors_.push_back({.name = world.name(entity),
                           .sort = is_static(entity) ? Sort::level : Sort::moving,
                           .first = first_,
                           .parent = found->second});
    }
    return found->second;
}

/// Returns the value to store. An entity is stored as its actor's number, and no entity as 0, the world's number.
std::int64_t History::value_of(const World& world, const TableInfo& table, const Leaf& leaf, const std::byte* row) {
    const std::int64_t raw = leaf.read(row);
    const bool is_exact = exact_.contains(tick_) || table.type().tuning;
    if (!is_exact && (leaf.type->kind == Kind::fixed || leaf.type->kind == Kind::axis)) return rounded(leaf, raw);
    if (leaf.type->kind != Kind::entity) return raw;
    const Entity entity = entity_in(leaf, row);
    return has_name(world, entity) ? static_cast<std::int64_t>(actor_of(world, entity)) : 0;
}

void History::note_level(const World& world) {
    for (const Entity entity : rules_.static_entities()) {
        note_entity(world, entity);
        actors_[actor_of(world, entity)].rows = std::vector<Known>{};
    }
}

void History::note_state(const World& world) {
    for (const auto [entity, transform] : world.each<Transform>()) {
        note_entity(world, entity);
        ++poses_;
    }
    note_contacts(world);
    for (TableId id{0}; id.index < rules_.tables().size(); ++id.index) note_slots(world, id);
    for (std::size_t i = 0; i <= rules_.settings().players; ++i) ++actors_[i].states;
    for (const World::Event& event : world.all_events()) note_event(world, rules_.table(event.table), event.row);
}

void History::note_entity(const World& world, Entity entity) {
    // A keyframe that corrects a desync may bring back a despawned entity, which then becomes a new actor.
    const Actor& former = actors_[actor_of(world, entity)];
    if (former.states > 0 && former.first + former.states < tick_) numbers_.erase(entity);
    Actor& actor = actors_[actor_of(world, entity)];
    if (actor.states++ == 0) actor.first = tick_;
    for (const TableId id : components_) {
        const TableInfo& table = rules_.table(id);
        const std::byte* row = world.find(id, entity);
        note_row(world, actor, table, row, row != nullptr && (is_static(entity) || world.is_enabled(id, entity)));
        if (row != nullptr && table.name() == type_of<Attachment>.name) {
            const Entity parent = detail::row_as<Attachment>(row)->entity;
            if (parent) actor.parent = actor_of(world, parent);
        }
    }
    const Appearance looks = looks_of(world, entity, shapes_);
    note_row(world, actor, looks_table(), reinterpret_cast<const std::byte*>(&looks), true);
    const std::optional<Figure> figure = figure_of(world, entity);
    note_row(world, actor, figure_table(), figure ? reinterpret_cast<const std::byte*>(&*figure) : nullptr, true);
    const std::optional<PathLooks> path = path_of(world, entity);
    note_row(world, actor, path_table(), path ? reinterpret_cast<const std::byte*>(&*path) : nullptr, true);
}

void History::note_contacts(const World& world) {
    if (contacts_end_) return;
    WorldContacts contacts = contacts_in(world);
    contact_points_ += contacts.awake_points;
    if (contact_points_ > limits::page_contacts) {
        contacts_end_ = tick_;
        contacts.of.clear();
    }
    for (const auto [entity, transform] : world.each<Transform>()) {
        const auto found = contacts.of.find(entity);
        const auto* row = found == contacts.of.end() ? nullptr : reinterpret_cast<const std::byte*>(&found->second);
        note_row(world, actors_[actor_of(world, entity)], contacts_table(), row, true);
    }
}

void History::note_slots(const World& world, TableId id) {
    const TableInfo& info = rules_.table(id);
    const detail::Table& table = world.tables()[id.index];
    if (info.role == Role::singleton) note_row(world, actors_[0], info, table.row(0), true);
    if (info.role != Role::player && info.role != Role::input) return;
    for (std::uint32_t player = 0; player < rules_.settings().players; ++player) {
        // An input at its defaults has no row.
        const auto* row = table.has(player) ? table.row(player) : static_cast<const std::byte*>(info.type().defaults);
        note_row(world, actors_[1 + player], info, row, true);
    }
}

void History::note_row(const World& world, Actor& actor, const TableInfo& table, const std::byte* row, bool enabled) {
    auto known = std::find_if(actor.rows.begin(), actor.rows.end(), [&](const Known& k) { return k.table == &table; });
    if (known == actor.rows.end()) {
        if (row == nullptr) return;
        known = actor.rows.insert(known, Known{&table});
        for (const Leaf& leaf : table.layout.leaves()) known->values.push_back(default_of(table, leaf));
    }
    const auto note = [&](std::uint32_t key, std::int64_t value) { actor.changes[key].push_back({tick_, value}); };
    const Presence presence = row == nullptr ? Presence::absent : enabled ? Presence::enabled : Presence::disabled;
    if (presence != known->presence) note(2 * columns_.first_of(table), static_cast<std::int64_t>(presence));
    known->presence = presence;
    if (row == nullptr) return;
    const bool is_same = std::equal(row, row + table.type().size, known->row.begin(), known->row.end());
    const auto is_named = [&](Entity entity) { return has_name(world, entity); };
    if (is_same && tick_ != exact_.first && std::all_of(known->named.begin(), known->named.end(), is_named)) return;

    known->named.clear();
    std::uint32_t column = columns_.first_of(table);
    auto was = known->values.begin();
    for (const Leaf& leaf : table.layout.leaves()) {
        const std::int64_t value = value_of(world, table, leaf, row);
        for_changed_parts(++column, *was, value, note);
        *was++ = value;
        if (leaf.type->kind == Kind::entity && value != 0) known->named.push_back(entity_in(leaf, row));
    }
    known->row.assign(row, row + table.type().size);
}

/// A command is stored as an event, with its player.
void History::note_event(const World& world, const TableInfo& table, const std::byte* row, std::uint32_t player) {
    detail::ByteWriter out{events_};
    out.varint(static_cast<std::uint64_t>(tick_ - first_));
    out.varint(columns_.first_of(table));
    if (table.role == Role::command) out.varint(player);
    std::uint32_t column = 0;
    for (const Leaf& leaf : table.layout.leaves()) {
        for_changed_parts(++column, default_of(table, leaf), value_of(world, table, leaf, row),
                          [&](std::uint32_t key, std::int64_t value) {
                              out.varint(key);
                              write_signed(out, value);
                          });
    }
    out.varint(0);
}

void History::flush() {
    // An attached entity is written next to its parent, so that their similar motion compresses well.
    std::vector<std::pair<std::size_t, std::size_t>> order;
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        Actor& actor = actors_[i];
        if (!actor.changes.empty()) order.emplace_back(actor.parent, i);
        if (actor.first + actor.states < tick_) actor.rows = std::vector<Known>{};
    }
    std::sort(order.begin(), order.end());
    detail::ByteWriter out{stretches_};
    for (const auto& [parent, number] : order) {
        Actor& actor = actors_[number];
        out.varint(number);
        out.varint(static_cast<std::uint64_t>(flushed_ - first_));
        out.varint(actor.changes.size());
        std::uint32_t last_key = 0;
        for (const auto& [key, changes] : actor.changes) {
            out.varint(key - last_key);
            last_key = key;
            write_stretch(out, changes, flushed_);
        }
        actor.changes.clear();
    }
    flushed_ = tick_;
}

void History::finish(detail::ByteWriter& out) && {
    flush();
    out.varint(rules_.settings().tick_rate);
    out.varint(static_cast<std::uint64_t>(first_));
    out.varint(static_cast<std::uint64_t>(tick_));
    write_signed(out, exact_.first);
    write_signed(out, exact_.last);
    out.varint(static_cast<std::uint64_t>(contacts_end_.value_or(tick_ + 1)));
    columns_.write(out);
    shapes_.write(out);
    out.varint(actors_.size());
    for (const Actor& actor : actors_) {
        out.text(actor.name);
        out.varint(static_cast<std::uint64_t>(actor.sort));
        out.varint(static_cast<std::uint64_t>(actor.first - first_));
        out.varint(static_cast<std::uint64_t>(actor.states));
    }
    out.block(stretches_);
    out.block(events_);
}

}  // namespace fixstep::viewer
