#include "toml/fields.hpp"

#include <algorithm>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/entities.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/later_names.hpp>
#include "toml/catalogue.hpp"

namespace fixstep::detail {
namespace {

void set_count(const Slot& list, std::size_t count) {
    const Type& type = list.type->items_offset() == sizeof(Key) ? type_of<Key> : type_of<std::uint32_t>;
    Leaf{.type = &type}.write(list.bytes, static_cast<std::int64_t>(count));
}

}  // namespace

void FieldReader::note_line(const std::string& key, const Value& value) {
    std::erase_if(blueprint_->lines, [&](const Blueprint::Line& line) { return line.key == key; });
    blueprint_->lines.push_back({key, value.line});
}

bool FieldReader::has_line(const std::string& key) const {
    const std::vector<Blueprint::Line>& lines = blueprint_->lines;
    return std::any_of(lines.begin(), lines.end(), [&](const Blueprint::Line& line) { return line.key == key; });
}

FieldReader::Member FieldReader::member_of(const Slot& record, const Field& field) {
    return {field.name,
            {field.type, record.bytes + field.offset, formatted("{}.{}", record.key, field.name),
             field.range ? field.range : record.range, record.in_list}};
}

bool FieldReader::read_parts(const Value& value, const std::string& key, std::span<const Type* const> types,
                             std::span<const std::string_view> other_keys) {
    note_line(key, value);
    std::vector<Member> members;
    std::size_t later_members = 0;
    for (const Type* type : types) {
        const Slot whole{type, blueprint_->part(*type), key};
        for (const Field& field : type->fields) {
            if (!is_scene_key(*type, field, types)) continue;
            const bool is_later = came_later(*type, field.name);
            members.insert(members.end() - static_cast<std::ptrdiff_t>(is_later ? 0 : later_members),
                           member_of(whole, field));
            later_members += is_later ? 1 : 0;
        }
    }
    // `team = "red"` is short for `team = { name = "red" }`, and stays so when the table gains keys.
    const bool has_one_key = members.size() == 1 || members.size() - later_members == 1;
    // `parent = "hero"` is short for `parent = { entity = "hero" }`, and likewise for a first key "name".
    const bool is_name = !members.empty() && is_named_by(members.front().name) && value.form == Value::Form::text;
    if ((!has_one_key && !is_name) || value.form == Value::Form::table) {
        return read_table(value, key, members, other_keys);
    }

    Slot only = members.front().slot;
    note_line(only.key, value);
    only.key = key;
    if (key != type_of<Scale>.name || value.form != Value::Form::number) return read(value, only);
    return read(Value{.form = Value::Form::array, .line = value.line, .items = {value, value, value}}, only);
}

bool FieldReader::read_table(const Value& value, const std::string& key, std::span<const Member> members,
                             std::span<const std::string_view> other_keys) {
    if (value.form != Value::Form::table) return findings_->expect(value, key, members.empty() ? "{}" : "a table");
    std::vector<std::string_view> known{other_keys.begin(), other_keys.end()};
    for (const Member& member : members) known.push_back(member.name);
    bool sound = true;
    for (const Value& item : value.items) {
        if (findings_->full()) return false;
        if (std::find(known.begin(), known.end(), item.key) == known.end()) {
            sound = findings_->refuse(
                item, formatted("unknown key {} in {}{}", in_quotes(item.key), key, suggestion(item.key, known)));
        }
        for (const Member& member : members) {
            if (member.name != item.key) continue;
            note_line(member.slot.key, item);
            sound = read(item, member.slot) && sound;
        }
    }
    return sound;
}

bool FieldReader::read(const Value& value, const Slot& slot) {
    if (slot.type->kind == Kind::record) return read_record(value, slot);
    if (slot.type->kind == Kind::array || slot.type->kind == Kind::list) return read_items(value, slot);
    return scalars_->read(value, slot);
}

bool FieldReader::read_record(const Value& value, const Slot& slot) {
    if (slot.type->name == type_of<Vec3>.name) return read_vector(value, slot);
    if (slot.type->name == type_of<Quat>.name) return read_rotation(value, slot);
    if (slot.type->name == type_of<Responses>.name) return read_responses(value, slot);
    if (slot.type->name == type_of<Target>.name) {
        Target& target = *row_as<Target>(slot.bytes) = Target::at({});
        if (value.form == Value::Form::text) return read(value, slot_for(target.entity, slot.key));
        if (value.form != Value::Form::table) return read(value, slot_for(target.point, slot.key));
    }
    std::vector<Member> members;
    for (const Field& field : slot.type->fields) {
        if (!field.internal) members.push_back(member_of(slot, field));
    }
    return read_table(value, slot.key, members);
}

bool FieldReader::read_items(const Value& value, const Slot& slot) {
    const Type& type = *slot.type;
    const bool is_list = type.kind == Kind::list;
    const std::size_t count = value.items.size();
    if (value.form != Value::Form::array || count > type.count || (!is_list && count < type.count)) {
        return findings_->expect(value, slot.key,
                                 (is_list ? "an array of at most " : "an array of ") + std::to_string(type.count));
    }
    // An array replaces the one inherited from a prefab as a whole.
    const std::string stem = slot.key + "[";
    std::erase_if(blueprint_->lines, [&](const Blueprint::Line& line) { return line.key.starts_with(stem); });
    reset_value(type, slot.bytes);
    if (is_list) set_count(slot, count);

    bool sound = true;
    for (std::size_t i = 0; i < count; ++i) {
        const Slot item{type.item, slot.bytes + type.items_offset() + i * type.item->size, formatted("{}{}]", stem, i),
                        slot.range, slot.in_list || is_list};
        if (value.items[i].line != value.line) note_line(item.key, value.items[i]);
        sound = read(value.items[i], item) && sound;
    }
    return sound;
}

bool FieldReader::read_vector(const Value& value, const Slot& slot) {
    if (value.form != Value::Form::array || value.items.size() != 3) {
        return findings_->expect(value, slot.key, "three numbers, [x, y, z]");
    }
    bool sound = true;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Slot part{&type_of<Fixed>, slot.bytes + axis * sizeof(Fixed), slot.key, slot.range, slot.in_list};
        sound = scalars_->read(value.items[axis], part) && sound;
    }
    return sound;
}

bool FieldReader::read_rotation(const Value& value, const Slot& slot) {
    if (value.is_from_editor && value.form == Value::Form::array && value.items.size() == 4) {
        Quat turn;
        const std::array parts{&turn.x, &turn.y, &turn.z, &turn.w};
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (!scalars_->read(value.items[i], slot_for(*parts[i], slot.key))) return false;
        }
        *row_as<Quat>(slot.bytes) = normalise(turn);
        return true;
    }
    Vec3 degrees;
    if (!read_vector(value, slot_for(degrees, slot.key))) return false;
    *row_as<Quat>(slot.bytes) = Quat::from_euler(degrees);
    return true;
}

bool FieldReader::read_responses(const Value& value, const Slot& slot) {
    if (value.form != Value::Form::table) {
        return findings_->expect(value, slot.key, R"(a table such as { default = "ignore", world = "block" })");
    }
    Responses& responses = *row_as<Responses>(slot.bytes);
    Response response = Response::block;
    bool sound = true;
    if (const Value* fallback = value.find("default")) {
        sound = scalars_->read(*fallback, slot_for(response, slot.key + ".default"));
        // Channels that a prefab set by name keep their responses. They are the ones with a recorded line.
        for (Channel channel; channel.index < limits::channels; ++channel.index) {
            if (!has_line(formatted("{}.{}", slot.key, channel.index))) responses = responses.with(channel, response);
        }
    }
    for (const Value& item : value.items) {
        if (findings_->full()) return false;
        if (item.key == "default") continue;
        const std::optional<Channel> channel = references_->channel(item);
        if (channel && scalars_->read(item, slot_for(response, formatted("{}.{}", slot.key, item.key)))) {
            responses = responses.with(*channel, response);
            note_line(formatted("{}.{}", slot.key, channel->index), item);
        } else {
            sound = false;
        }
    }
    return sound;
}

}  // namespace fixstep::detail
