// The logs of hashes and of events.
#include <ostream>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/sim/inspect.hpp>

#include "text/fields.hpp"
#include "text/json.hpp"

namespace fixstep {
namespace {

using detail::JsonArray;
using detail::JsonObject;

/// One row, whose parts can be had as JSON.
struct Printable {
    const World& world;
    const Layout& layout;
    const std::byte* row;

    [[nodiscard]] std::string value(const Type& type, std::uint32_t offset) const {
        if (type.kind == Kind::record) return detail::is_tuple(type) ? tuple(type, offset) : object(type, offset);
        if (type.kind == Kind::array || type.kind == Kind::list) return items(type, offset);
        std::string text = format_value(world, detail::leaf_at(layout, offset), row);
        if (type.kind != Kind::entity && type.kind != Kind::name && type.kind != Kind::choice) return text;
        return text.empty() ? "null" : detail::json_string(text);
    }

    [[nodiscard]] std::string tuple(const Type& type, std::uint32_t offset) const {
        JsonArray json;
        for (const Field& field : type.fields) json.add(value(*field.type, offset + field.offset));
        return json.str();
    }

    [[nodiscard]] std::string object(const Type& type, std::uint32_t offset) const {
        JsonObject json;
        for (const Field& field : type.fields) {
            if (field.type->kind != Kind::padding) json.raw(field.name, value(*field.type, offset + field.offset));
        }
        return json.str();
    }

    [[nodiscard]] std::string items(const Type& type, std::uint32_t offset) const {
        std::int64_t count = type.count;
        if (type.kind == Kind::list) count = std::min(count, detail::leaf_at(layout, offset).read(row));
        JsonArray json;
        for (std::uint32_t i = 0; i < count; ++i) {
            json.add(value(*type.item, offset + type.items_offset() + i * type.item->size));
        }
        return json.str();
    }
};

std::string event_json(const World& world, const World::Event& event) {
    const TableInfo& info = world.rules().table(event.table);
    const Printable printable{world, info.layout, event.row};
    const std::span<const Field> fields = info.type().fields;
    const auto subject = std::find_if(fields.begin(), fields.end(), [](const Field& f) { return f.name == "entity"; });

    JsonObject json;
    json.number("tick", world.tick()).text("type", info.name());
    json.raw("entity", subject == fields.end() ? "null" : printable.value(*subject->type, subject->offset));
    for (const Field& field : fields) {
        if (field.name == "entity" || field.type->kind == Kind::padding) continue;
        json.raw(field.name, printable.value(*field.type, field.offset));
    }
    return json.str();
}

}  // namespace

void write_hash(std::ostream& out, const World& world) {
    out << std::to_string(world.tick()) << ' ' << format_hash(world.hash()) << '\n';
}

void write_events(std::ostream& out, const World& world) {
    for (const World::Event& event : world.all_events()) out << event_json(world, event) << '\n';
}

}  // namespace fixstep
