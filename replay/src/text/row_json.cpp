#include "text/row_json.hpp"

#include <fixstep/sim/inspect.hpp>

#include "text/fields.hpp"
#include "text/json.hpp"

namespace fixstep::detail {

std::string RowJson::value(const Type& type, std::uint32_t offset) const {
    if (type.kind == Kind::padding) return "null";
    if (type.kind == Kind::record) return is_tuple(type) ? tuple(type, offset) : object(type, offset);
    if (type.kind == Kind::array || type.kind == Kind::list) return items(type, offset);
    std::string text = format(leaf_at(layout, offset), row);
    if (type.kind != Kind::entity && type.kind != Kind::name && type.kind != Kind::choice) return text;
    return text.empty() ? "null" : json_string(text);
}

std::string RowJson::tuple(const Type& type, std::uint32_t offset) const {
    JsonArray json;
    for (const Field& field : type.fields) json.add(value(*field.type, offset + field.offset));
    return json.str();
}

std::string RowJson::object(const Type& type, std::uint32_t offset) const {
    JsonObject json;
    for (const Field& field : type.fields) {
        if (field.type->kind == Kind::padding || (field.internal && !with_internals)) continue;
        json.raw(field.name, value(*field.type, offset + field.offset));
    }
    return json.str();
}

std::string RowJson::items(const Type& type, std::uint32_t offset) const {
    std::int64_t count = type.count;
    if (type.kind == Kind::list) count = std::min(count, leaf_at(layout, offset).read(row));
    JsonArray json;
    for (std::uint32_t i = 0; i < count; ++i)
        json.add(value(*type.item, offset + type.items_offset() + i * type.item->size));
    return json.str();
}

std::string event_json(const World& world, const World::Event& event, std::optional<std::int64_t> tick) {
    const TableInfo& info = world.rules().table(event.table);
    const RowJson::Format format = [&](const Leaf& leaf, const std::byte* row) {
        return format_value(world, leaf, row);
    };
    const RowJson printable{info.layout, event.row, format};
    const std::span<const Field> fields = info.type().fields;
    const auto subject = std::find_if(fields.begin(), fields.end(), [](const Field& f) { return f.name == "entity"; });

    JsonObject json;
    json.number("tick", tick.value_or(world.tick())).text("type", info.name());
    json.raw("entity", subject == fields.end() ? "null" : printable.value(*subject->type, subject->offset));
    for (const Field& field : fields) {
        if (field.name == "entity" || field.type->kind == Kind::padding) continue;
        json.raw(field.name, printable.value(*field.type, field.offset));
    }
    return json.str();
}

}  // namespace fixstep::detail
