// The tables and the operations as JSON, from which a binding learns how their rows lie in memory.
#include <fixstep/sim/internal/conversion.hpp>

#include "operations/operation.hpp"
#include "text/json.hpp"

namespace fixstep::c {
namespace {

using detail::JsonArray, detail::JsonObject;

class Description {
public:
    std::string of(std::span<const TableInfo> declared) {
        JsonArray tables, all_operations;
        for (const TableInfo& table : declared) {
            tables.add(JsonObject{}
                           .text("name", table.name())
                           .number("role", static_cast<int>(table.role))
                           .number("type", place_of(table.type()))
                           .str());
        }
        for (const Operation& operation : operations().all()) all_operations.add(describe(operation));
        return JsonObject{}
            .raw("types", types_.str())
            .raw("tables", tables.str())
            .raw("operations", all_operations.str())
            .str();
    }

private:
    /// A type comes after those that it is made of.
    std::size_t place_of(const Type& type) {
        if (const auto known = places_.find(&type); known != places_.end()) return known->second;
        const std::string text = describe(type);
        types_.add(text);
        return places_.emplace(&type, places_.size()).first->second;
    }

    std::string describe(const Type& type) {
        constexpr auto kinds =
            std::to_array<std::string_view>({"bool", "int", "uint", "fixed", "axis", "ticks", "entity", "choice",
                                             "name", "padding", "record", "array", "list"});
        JsonObject own;
        own.text("kind", kinds[static_cast<std::size_t>(type.kind)]).text("name", type.name).number("size", type.size);
        JsonArray fields, choices;
        for (const Field& field : type.fields) {
            if (field.type->kind == Kind::padding) continue;
            const std::string range =
                field.range ? formatted("[{}, {}]", to_string(field.range->low), to_string(field.range->high)) : "null";
            fields.add(JsonObject{}
                           .text("name", field.name)
                           .number("type", place_of(*field.type))
                           .number("offset", field.offset)
                           .flag("internal", field.internal)
                           .raw("range", range)
                           .str());
        }
        for (const std::string_view choice : type.choices) choices.add(detail::json_string(choice));
        if (type.item != nullptr) own.number("item", place_of(*type.item)).number("count", type.count);
        return own.raw("fields", fields.str()).raw("choices", choices.str()).raw("defaults", defaults_of(type)).str();
    }

    /// The offset and the value of each byte that is not zero, by turns.
    static std::string defaults_of(const Type& type) {
        std::vector<std::byte> bytes(type.size);
        detail::reset_value(type, bytes.data());
        JsonArray pairs;
        for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
            if (bytes[offset] == std::byte{} || type.item != nullptr) continue;
            pairs.add(std::to_string(offset));
            pairs.add(std::to_string(static_cast<int>(bytes[offset])));
        }
        return pairs.str();
    }

    std::string describe(const Operation& operation) {
        constexpr auto uses = std::to_array<std::string_view>({"none", "reads", "changes"});
        const auto place_or_null = [&](const Type* type) {
            return type != nullptr ? std::to_string(place_of(*type)) : "null";
        };
        JsonArray parameters;
        for (const Parameter& parameter : operation.parameters) {
            parameters.add(JsonObject{}
                               .text("name", parameter.name)
                               .raw("type", place_or_null(parameter.layout ? &parameter.layout->type() : nullptr))
                               .flag("optional", parameter.is_optional)
                               .str());
        }
        return JsonObject{}
            .text("name", operation.name)
            .number("id", operation.id)
            .text("summary", operation.summary)
            .text("world", uses[static_cast<std::size_t>(operation.world)])
            .raw("parameters", parameters.str())
            .raw("result", place_or_null(operation.result))
            .flag("many", operation.gives_many)
            .flag("absent", operation.may_be_absent)
            .str();
    }

    JsonArray types_;
    std::map<const Type*, std::size_t> places_;
};

}  // namespace
}  // namespace fixstep::c

using namespace fixstep::c;

fxs_status fxs_rules_description(const fxs_rules* rules, fxs_bytes** json) {
    return create(json, [&] {
        return fxs_bytes{
            Description{}.of(rules != nullptr ? rules->rules.tables() : std::span<const fixstep::TableInfo>{})};
    });
}
