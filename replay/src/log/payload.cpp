#include "log/payload.hpp"

#include <charconv>

#include <fixstep/core/format.hpp>
#include <fixstep/io/text.hpp>
#include "log/json_value.hpp"
#include "log/values.hpp"
#include "text/fields.hpp"

namespace fixstep::detail {
namespace {

using Form = JsonValue::Form;

/// Parses "#index.generation", by which a log names a spawned entity. Returns no entity for any other text.
Entity handle_in(std::string_view text) {
    Entity entity;
    const char* end = text.data() + text.size();
    if (!text.starts_with('#')) return {};
    const auto index = std::from_chars(text.data() + 1, end, entity.index);
    if (index.ec != std::errc{} || index.ptr == end || *index.ptr != '.') return {};
    const auto generation = std::from_chars(index.ptr + 1, end, entity.generation);
    return generation.ec == std::errc{} && generation.ptr == end ? entity : Entity{};
}

/// The location of a field or list item within the command's row.
struct Place {
    const Type* type;
    std::uint32_t offset;
    std::string path;
    std::optional<Range> range;

    [[nodiscard]] Place field(const Field& field) const {
        return {field.type, offset + field.offset, formatted("{}.{}", path, field.name),
                field.range ? field.range : range};
    }
    [[nodiscard]] Place item(std::uint32_t index) const {
        return {type->item, offset + type->items_offset() + index * type->item->size, formatted("{}[{}]", path, index),
                range};
    }
};

class PayloadReader {
public:
    PayloadReader(const Rules& rules, const Layout& layout, UnknownNames names)
        : rules_(rules), layout_(layout), names_(names), row_(layout.type().size) {}

    Result<std::vector<std::byte>> read(const JsonValue& json) && {
        const Place whole{&layout_.type(), 0, std::string{layout_.type().name}, std::nullopt};
        reset(whole);
        put(whole, json);
        if (!error_.problems.empty()) return error_;
        return std::move(row_);
    }

private:
    void refuse(const Place& place, const std::string& cause) {
        error_.problems.push_back({{}, 0, formatted("{} {}", place.path, cause)});
    }

    void put(const Place& place, const JsonValue& json) {
        const Kind kind = place.type->kind;
        if (kind == Kind::record && is_tuple(*place.type) && json.form != Form::object) {
            put_tuple(place, json);
        } else if (kind == Kind::record) {
            put_record(place, json);
        } else if (kind == Kind::array || kind == Kind::list) {
            put_items(place, json);
        } else {
            put_scalar(place, json);
        }
    }

    void put_tuple(const Place& place, const JsonValue& json) {
        const std::span<const Field> fields = place.type->fields;
        if (json.form != Form::array || json.items.size() != fields.size()) {
            return refuse(place, formatted("must be an array of {} numbers", fields.size()));
        }
        for (std::size_t i = 0; i < fields.size(); ++i) put(place.field(fields[i]), json.items[i]);
    }

    void put_record(const Place& place, const JsonValue& json) {
        if (json.form != Form::object) return refuse(place, R"(must be an object: {"field": value})");
        const std::span<const Field> fields = place.type->fields;
        std::vector<bool> given(fields.size());
        for (const JsonValue& member : json.items) {
            const auto field = std::find_if(fields.begin(), fields.end(),
                                            [&](const Field& f) { return f.name == member.key && !f.internal; });
            const auto index = static_cast<std::size_t>(field - fields.begin());
            if (field == fields.end()) {
                refuse_key(place, member.key);
            } else if (given[index]) {
                refuse(place.field(*field), "is given twice");
            } else {
                given[index] = true;
                put(place.field(*field), member);
            }
        }
    }

    void refuse_key(const Place& place, std::string_view key) {
        std::vector<std::string_view> known;
        for (const Field& field : place.type->fields) {
            if (!field.internal) known.push_back(field.name);
        }
        refuse(place, formatted("has no field {}{}", in_quotes(key), suggestion(key, known)));
    }

    void put_items(const Place& place, const JsonValue& json) {
        const bool is_list = place.type->kind == Kind::list;
        const std::size_t count = json.items.size();
        if (json.form != Form::array || count > place.type->count || (!is_list && count < place.type->count)) {
            return refuse(place,
                          formatted("must be an array of {}{} items", is_list ? "at most " : "", place.type->count));
        }
        if (is_list) {
            const Leaf& length = leaf_at(layout_, place.offset);
            for (std::uint32_t i = 0; i < length.read(row_.data()); ++i) reset(place.item(i));
            length.write(row_.data(), std::ssize(json.items));
        }
        for (std::uint32_t i = 0; i < count; ++i) put(place.item(i), json.items[i]);
    }

    /// Resets a field or item to T{}, which is what the unused items of a list must hold.
    void reset(const Place& place) {
        const Type& type = *place.type;
        if (type.kind == Kind::record) {
            std::copy_n(static_cast<const std::byte*>(type.defaults), type.size, row_.data() + place.offset);
            return;
        }
        std::fill_n(row_.data() + place.offset, type.size, std::byte{});
        for (std::uint32_t i = 0; i < type.count; ++i) reset(place.item(i));
        if (type.kind == Kind::name && type.name != Channel::names)
            leaf_at(layout_, place.offset).write(row_.data(), no_index);
    }

    void put_scalar(const Place& place, const JsonValue& json) {
        Leaf leaf = leaf_at(layout_, place.offset);
        leaf.path = place.path;
        leaf.range = place.range;  // A layout has none for the items of a list.
        const Kind kind = place.type->kind;
        const bool is_named = kind == Kind::entity || kind == Kind::name;
        const bool may_be_none = is_named && place.type->name != Channel::names;
        if (json.form == Form::array || json.form == Form::object) return refuse(place, "must be a single value");
        if (json.form == Form::null) return may_be_none ? reset(place) : refuse(place, "cannot be null");

        const Result<std::int64_t> raw = is_named ? look_up(leaf, json.text) : number(leaf, json.text);
        if (raw) return leaf.write(row_.data(), *raw);
        if (is_named && names_ == UnknownNames::allowed) return reset(place);
        error_.problems.push_back(raw.error().problems.front());
    }

    /// A duration is given in seconds, as it is in a scene.
    [[nodiscard]] Result<std::int64_t> number(const Leaf& leaf, std::string_view text) const {
        if (leaf.type->kind != Kind::ticks) return parse_value(leaf, text);
        const std::optional<Fixed> seconds = parse_fixed(text);
        if (!seconds) return bad_value(leaf, text, "is not a number of seconds");
        const std::int64_t ticks = rules_.ticks(*seconds).count;
        if (leaf.clamped(ticks) != ticks) return bad_value(leaf, text, "is outside its range");
        return ticks;
    }

    [[nodiscard]] Result<std::int64_t> look_up(const Leaf& leaf, std::string_view name) const {
        if (leaf.type->kind == Kind::entity) {
            Entity entity = rules_.entity(name);
            if (!entity) entity = rules_.entity(io::normalised(name));
            if (!entity) entity = handle_in(name);
            if (!entity) return bad_value(leaf, name, R"(is no entity of the scene, and no handle such as "#12.1")");
            return static_cast<std::int64_t>(std::uint64_t{entity.generation} << 32 | entity.index);
        }
        const std::span<const std::string> names = rules_.names(leaf.type->name);
        const auto found = io::find_name(names, name);
        if (found != names.end()) return found - names.begin();
        const std::vector<std::string_view> known{names.begin(), names.end()};
        return bad_value(leaf, name, formatted("is no {} of the scene{}", leaf.type->name, suggestion(name, known)));
    }

    const Rules& rules_;
    const Layout& layout_;
    UnknownNames names_;
    std::vector<std::byte> row_;
    Error error_;
};

}  // namespace

Result<std::vector<std::byte>> parse_payload(const Rules& rules, const Layout& command, std::string_view json,
                                             UnknownNames names) {
    if (json.size() > limits::payload_bytes) {
        return Error::of(formatted("the payload is longer than the limit of {} bytes", limits::payload_bytes));
    }
    const Result<JsonValue> value = JsonValue::parse(json.empty() ? "{}" : json);
    if (!value) return Error::of("the payload " + value.error().text());
    return PayloadReader{rules, command, names}.read(*value);
}

}  // namespace fixstep::detail
