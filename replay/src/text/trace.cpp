#include <algorithm>
#include <ostream>

#include <fixstep/replay/outputs.hpp>
#include <fixstep/sim/inspect.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/paths.hpp>
#include "text/csv_text.hpp"

namespace fixstep {
namespace {

using detail::append_text;

void append_numbers(std::string& csv, std::initializer_list<Fixed> numbers) {
    for (const Fixed number : numbers) csv.append(1, ',').append(to_string(number));
}

void append_field(std::string& csv, const World& world, const Leaf& leaf, const std::byte* row) {
    const Kind kind = leaf.type->kind;
    const std::string value = format_value(world, leaf, row);
    if (kind == Kind::entity || kind == Kind::name || kind == Kind::choice) {
        append_text(csv, value);
    } else {
        csv += value;
    }
}

}  // namespace

Result<Trace> Trace::make(const Rules& rules, std::span<const std::string> watched) {
    const std::span<const TableInfo> tables = rules.tables();
    Trace trace;
    Error error;
    for (const std::string& title : watched) {
        const auto [table, leaf] = detail::find_field(tables, Role::component, title);
        if (leaf == nullptr) {
            const std::string hint = detail::suggest_field(tables, Role::component, title);
            error.problems.push_back({{}, 0, formatted("there is no field {} to watch{}", in_quotes(title), hint)});
        } else {
            trace.columns_.push_back({title, {static_cast<std::uint32_t>(table - tables.data())}, *leaf});
        }
    }
    if (!error.problems.empty()) return error;
    return trace;
}

void Trace::write_header(std::ostream& out) const {
    std::string csv = "tick,name,x,y,z,qx,qy,qz,qw,vx,vy,vz";
    for (const Column& column : columns_) append_text(csv += ',', column.title);
    out << csv << '\n';
}

void Trace::write(std::ostream& out, const World& world) const {
    // A game that is not built on RulesBuilder::standard() may have no velocities.
    const TableId velocities = world.rules().table(Role::component, type_of<Velocity>.name);
    const std::string tick = formatted("{},", world.tick());
    std::string csv;
    for (const auto [entity, transform] : world.each<Transform>()) {
        const Velocity* velocity = velocities ? world.find<Velocity>(entity) : nullptr;
        const Vec3& p = transform.position;
        const Quat& q = transform.rotation;
        const Vec3 v = velocity == nullptr ? Vec3{} : velocity->linear;
        append_text(csv += tick, world.name(entity));
        append_numbers(csv, {p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z});
        for (const Column& column : columns_) {
            csv += ',';
            if (const std::byte* row = world.find(column.table, entity)) append_field(csv, world, column.leaf, row);
        }
        csv += '\n';
    }
    out << csv;
}

}  // namespace fixstep
