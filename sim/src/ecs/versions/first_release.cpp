// Reads first_release_types.inc. Each entry there is a role (or "tuning", or "record" for a type that only others
// use), a name and fields. A field is NAME:TYPE, and then "=" and its scalars if its default is not TYPE{}. A type may
// end in [N] for an array or <N> for a list.
#include <fixstep/sim/internal/first_release.hpp>

#include <algorithm>
#include <charconv>
#include <deque>
#include <map>

#include <fixstep/sim/internal/conversion.hpp>

namespace fixstep::detail {
namespace {

constexpr std::string_view notation =
#include "ecs/versions/first_release_types.inc"
    ;

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end != 0) pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

template <class Integer>
Integer integer_in(std::string_view text) {
    Integer value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

class FirstRelease {
public:
    FirstRelease() {
        const std::vector<std::string_view> words = pieces_of(notation, " \n");
        const auto is_field = [](std::string_view word) { return word.find(':') != std::string_view::npos; };
        for (auto word = words.begin(); word != words.end();) {
            const auto end = std::find_if_not(word + 2, words.end(), is_field);
            add_entry(word[0], word[1], {&word[1] + 1, static_cast<std::size_t>(end - word - 2)});
            word = end;
        }
    }

    std::vector<TableInfo> tables;
    std::map<std::string_view, const Type*> types_of_tables;

private:
    void add_entry(std::string_view role, std::string_view name, std::span<const std::string_view> words) {
        std::vector<Field>& fields = fields_.emplace_back();
        std::vector<std::byte>& defaults = rows_.emplace_back();
        defaults.reserve(1);
        for (const std::string_view word : words) {
            const std::vector<std::string_view> parts = pieces_of(word, ":=");
            const Type& type = type_named(parts[1]);
            const auto offset = static_cast<std::uint32_t>(defaults.size());
            fields.push_back({parts[0], &type, offset});
            defaults.resize(offset + type.size);
            reset_value(type, &defaults[offset]);
            if (parts.size() == 3) set_scalars(type, pieces_of(parts[2], ","), &defaults[offset]);
        }
        const Type& record = types_.emplace_back(Type{.name = name,
                                                      .size = static_cast<std::uint32_t>(defaults.size()),
                                                      .fields = fields,
                                                      .defaults = defaults.data(),
                                                      .tuning = role == "tuning"});
        named_.emplace(name, &record);
        for (const Role known : {Role::component, Role::singleton, Role::list, Role::input}) {
            if (to_string(known) != (record.tuning ? "component" : role)) continue;
            tables.push_back({known, Layout{record}});
            types_of_tables.emplace(name, &record);
        }
    }

    static void set_scalars(const Type& type, std::span<const std::string_view> values, std::byte* bytes) {
        const Layout layout{type};
        for (std::size_t i = 0; i < values.size(); ++i) {
            const Leaf& leaf = layout.leaves()[i];
            leaf.write(bytes, leaf.type->kind == Kind::fixed ? parse_fixed(values[i]).value_or(0).raw()
                                                             : integer_in<std::int64_t>(values[i]));
        }
    }

    const Type& type_named(std::string_view text) {
        if (const auto found = named_.find(text); found != named_.end()) return *found->second;
        const std::size_t open = text.find_last_of("[<(");
        const std::string_view head = text.substr(0, open), inside = text.substr(open + 1, text.size() - open - 2);
        const auto number = integer_in<std::uint32_t>(inside);
        Type made;
        if (text[open] != '(') {
            const Type& item = type_named(head);
            const std::uint32_t count_size = text[open] == '[' ? 0 : item.size % 8 == 0 ? 8 : 4;
            made = {.kind = count_size == 0 ? Kind::array : Kind::list,
                    .size = count_size + number * item.size,
                    .item = &item,
                    .count = number};
        } else if (head == "choice") {
            made = {.kind = Kind::choice, .size = 1, .choices = choices_.emplace_back(pieces_of(inside, "|"))};
        } else {
            made = head == "name" ? Type{.name = inside, .kind = Kind::name, .size = 4}
                                  : Type{.kind = Kind::padding, .size = number};
        }
        return types_.emplace_back(made);
    }

    std::map<std::string_view, const Type*> named_{{"bool", &type_of<bool>},
                                                   {"int16", &type_of<std::int16_t>},
                                                   {"int32", &type_of<std::int32_t>},
                                                   {"int64", &type_of<Int64>},
                                                   {"uint8", &type_of<std::uint8_t>},
                                                   {"uint16", &type_of<std::uint16_t>},
                                                   {"uint32", &type_of<std::uint32_t>},
                                                   {"uint64", &type_of<Key>},
                                                   {"fixed", &type_of<Fixed>},
                                                   {"axis", &type_of<Axis>},
                                                   {"ticks", &type_of<Ticks>},
                                                   {"entity", &type_of<Entity>}};
    std::deque<Type> types_;
    std::deque<std::vector<Field>> fields_;
    std::deque<std::vector<std::string_view>> choices_;
    std::deque<std::vector<std::byte>> rows_;
};

const FirstRelease& first_release() {
    static const FirstRelease types;
    return types;
}

}  // namespace

std::span<const TableInfo> first_release_tables() { return first_release().tables; }

const Type* first_release_type(std::string_view name) {
    const auto& types = first_release().types_of_tables;
    const auto found = types.find(name);
    return found == types.end() ? nullptr : found->second;
}

}  // namespace fixstep::detail
