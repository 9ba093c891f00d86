// A caller's own types and systems.
#include <algorithm>
#include <deque>
#include <list>
#include <mutex>
#include <utility>

#include <fixstep/core/format.hpp>
#include <fixstep/io/text.hpp>
#include "fields.hpp"

namespace fixstep::c {
namespace {

constexpr std::size_t most_row_bytes = 1U << 20;
constexpr std::size_t most_choices = 256;
constexpr fxs_kind first_struct_kind = 256;

std::uint32_t alignment_of(const Type& type) {
    if (type.item != nullptr) return alignment_of(*type.item);
    if (type.kind == Kind::entity) return 4;
    if (type.kind != Kind::record) return type.kind == Kind::padding ? 1 : type.size;
    std::uint32_t widest = 1;
    for (const Field& field : type.fields) widest = std::max(widest, alignment_of(*field.type));
    return widest;
}

/// A field table that was made at run time, with all that it points to.
class MadeType {
public:
    MadeType(const fxs_game& game, std::string_view name, std::span<const fxs_member> members, std::size_t size,
             const void* defaults) {
        type_.name = texts_.emplace_back(name);
        std::uint32_t widest = 1;
        for (const fxs_member& member : members) {
            const Type& item = type_of_item(game, member);
            const std::uint32_t alignment = alignment_of(item);
            widest = std::max(widest, alignment);
            pad_to(alignment);
            add(member, item);
        }
        pad_to(widest);
        type_.fields = fields_;
        const TableInfo table{Role::component, Layout{type_}};
        if (size == FXS_ANY_SIZE && defaults == nullptr) size = type_.size;
        expect_size(table, defaults != nullptr ? defaults : row_.data(), size);
        if (defaults != nullptr) std::copy_n(clean_copy(table, defaults), size, row_.data());
        row_.reserve(1);
        type_.defaults = row_.data();
    }
    /// The same fields under another name.
    MadeType(std::string_view name, const Type& original) : type_(original) { type_.name = texts_.emplace_back(name); }
    MadeType(const MadeType&) = delete;
    MadeType& operator=(const MadeType&) = delete;

    [[nodiscard]] const Type& type() const { return type_; }

private:
    const Type& type_of_item(const fxs_game& game, const fxs_member& member) {
        static constexpr auto types = std::to_array<const Type*>(
            {&type_of<bool>, &type_of<std::int8_t>, &type_of<std::int16_t>, &type_of<std::int32_t>, &type_of<Int64>,
             &type_of<std::uint8_t>, &type_of<std::uint16_t>, &type_of<std::uint32_t>, &type_of<Key>, &type_of<Fixed>,
             &type_of<Axis>, &type_of<Ticks>, &type_of<Entity>, nullptr, &type_of<PrefabId>, &type_of<Vec3>,
             &type_of<Quat>, &type_of<Label>, &type_of<Transform>});
        if (member.kind >= first_struct_kind && std::cmp_less(member.kind - first_struct_kind, game.structs.size()))
            return *game.structs[static_cast<std::size_t>(member.kind - first_struct_kind)];
        expect(member.kind >= FXS_BOOL && member.kind <= FXS_TRANSFORM, "a member has no such kind");
        if (member.kind != FXS_CHOICE) return *types[static_cast<std::size_t>(member.kind)];
        std::vector<std::string_view>& choices = choices_.emplace_back();
        for (std::string_view rest = texts_.emplace_back(text(member.choices)); !rest.empty();) {
            choices.push_back(rest.substr(0, rest.find(',')));
            rest.remove_prefix(std::min(rest.size(), choices.back().size() + 1));
        }
        expect(!choices.empty() && choices.size() <= most_choices, "a choice has from 1 to 256 names");
        return parts_.emplace_back(Type{.kind = Kind::choice, .size = 1, .choices = choices});
    }

    void add(const fxs_member& member, const Type& item) {
        const std::string_view name = texts_.emplace_back(text(member.name));
        expect(!name.empty() && name.find_first_of(".[] ") == std::string_view::npos, "a member's name is one word");
        expect(std::none_of(fields_.begin(), fields_.end(), [&](const Field& f) { return f.name == name; }),
               "two members have one name");
        expect(member.low <= member.high, "a member's range ends before it begins");
        if (item.kind == Kind::signed_integer || item.kind == Kind::unsigned_integer || item.kind == Kind::ticks) {
            const Leaf leaf = Layout{item}.leaves().front();
            expect(member.low % FXS_ONE == 0 && member.high % FXS_ONE == 0,
                   "an integer's range is in whole numbers times FXS_ONE");
            expect(member.low / FXS_ONE <= leaf.high && member.high / FXS_ONE >= leaf.low,
                   "a member's kind has no value in its range");
        }
        expect(type_.size + std::uint64_t{item.size} * member.count <= most_row_bytes, "a row has at most 1 MiB");
        const Type& whole =
            member.count == 0
                ? item
                : parts_.emplace_back(Type{
                      .kind = Kind::array, .size = item.size * member.count, .item = &item, .count = member.count});
        Field field{name,
                    &whole,
                    type_.size,
                    std::nullopt,
                    (member.flags & FXS_INTERNAL) != 0,
                    (member.flags & FXS_PREDICTED_AS_ZERO) != 0};
        if (member.low != 0 || member.high != 0)
            field.range = Range{Fixed::from_raw(member.low), Fixed::from_raw(member.high)};
        fields_.push_back(field);
        type_.size += whole.size;
        while (row_.size() < type_.size) {
            row_.resize(row_.size() + item.size, item.kind == Kind::name ? std::byte{0xff} : std::byte{});
            if (item.defaults != nullptr)
                std::copy_n(static_cast<const std::byte*>(item.defaults), item.size,
                            row_.data() + row_.size() - item.size);
        }
    }

    void pad_to(std::uint32_t alignment) {
        const std::uint32_t gap = (alignment - type_.size % alignment) % alignment;
        if (gap == 0) return;
        fields_.push_back({"padding", &parts_.emplace_back(Type{.kind = Kind::padding, .size = gap}), type_.size,
                           std::nullopt, true});
        row_.resize(type_.size += gap);
    }

    Type type_;
    std::vector<Field> fields_;
    std::vector<std::byte> row_;
    std::deque<Type> parts_;
    std::deque<std::string> texts_;
    std::deque<std::vector<std::string_view>> choices_;
};

/// Rules, worlds, events and snapshots all point to types, and may be freed in any order, so types are never freed.
const Type& keep_for_good(std::list<MadeType> made) {
    static std::mutex mutex;
    static auto* const kept = new std::list<MadeType>;
    const std::lock_guard lock{mutex};
    kept->splice(kept->begin(), made);
    return kept->front().type();
}

System system_of(fxs_system run, void* user) {
    return [=](World& world) {
        fxs_world lent{.changeable = &world};
        const InCallback calling;
        run(&lent, user);
    };
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_game_new(const char* name, const char* version, fxs_game** game) {
    return create(game, [&] {
        fxs_game made{RulesBuilder::standard()};
        if (name != nullptr) made.builder.game(name, optional_text(version));
        return made;
    });
}

void fxs_game_free(fxs_game* game) { release(game); }

fxs_status fxs_game_declare(fxs_game* game, fxs_role role, const char* name, const fxs_member* members,
                            size_t member_count, size_t size, const void* defaults, uint32_t rows_per_entity) {
    return guard([&] {
        expect(role >= FXS_COMPONENT && role <= FXS_EVENT, "there is no such role");
        std::list<MadeType> made;
        made.emplace_back(given(game), text(name), items(members, member_count), size, defaults);
        RulesBuilder& builder = game->unsealed();
        builder.declare(static_cast<Role>(role), keep_for_good(std::move(made)), rows_per_entity);
    });
}

fxs_status fxs_game_declare_struct(fxs_game* game, const char* name, const fxs_member* members, size_t member_count,
                                   size_t size, const void* defaults, fxs_kind* kind) {
    return guard([&] {
        fxs_kind& result = given(kind);
        expect(member_count > 0, "a struct inside another has a member");
        std::list<MadeType> made;
        // Scenes read a few records, such as "vec3" and "target", in ways of their own, and know them by name.
        made.emplace_back(given(game), formatted("struct {}", text(name)), items(members, member_count), size,
                          defaults);
        game->structs.push_back(&keep_for_good(std::move(made)));
        result = first_struct_kind + static_cast<fxs_kind>(game->structs.size() - 1);
    });
}

fxs_status fxs_game_keep_events(fxs_game* game, const char* event) {
    return guard([&] {
        RulesBuilder& builder = given(game).unsealed();
        const Type& type = declared_table(builder, Role::event, text(event)).type();
        std::list<MadeType> made;
        made.emplace_back(formatted("{}{}", detail::kept_prefix, type.name), type);
        builder.keep_events(type, keep_for_good(std::move(made)));
    });
}

fxs_status fxs_game_declare_former(fxs_game* game, const char* name, const fxs_member* members, size_t member_count,
                                   size_t size, const void* defaults) {
    return guard([&] {
        RulesBuilder& builder = given(game).builder;
        std::list<MadeType> made;
        made.emplace_back(*game, text(name), items(members, member_count), size, defaults);
        builder.former_layout(keep_for_good(std::move(made)));
    });
}

fxs_status fxs_game_label(fxs_game* game, const char* name) {
    return guard([&] { given(game).builder.label(io::normalised(text(name))); });
}

fxs_status fxs_game_retire(fxs_game* game, const char* name) {
    return guard([&] { given(game).builder.retire(std::string{text(name)}); });
}

fxs_status fxs_game_add_system(fxs_game* game, fxs_phase phase, const char* name, fxs_system run, void* user) {
    return guard([&] {
        expect(phase >= FXS_PHASE_INPUT && phase <= FXS_PHASE_SENSES, "there is no such phase");
        expect(run != nullptr, "the system is null");
        given(game).builder.system(static_cast<Phase>(phase), std::string{text(name)}, system_of(run, user));
    });
}

fxs_status fxs_game_add_system_before(fxs_game* game, const char* other, const char* name, fxs_system run, void* user) {
    return guard([&] {
        expect(run != nullptr, "the system is null");
        given(game).builder.system_before(text(other), std::string{text(name)}, system_of(run, user));
    });
}

fxs_status fxs_game_replace_system(fxs_game* game, const char* name, fxs_system run, void* user) {
    return guard([&] {
        run == nullptr ? given(game).builder.remove_system(text(name))
                       : given(game).builder.replace_system(text(name), system_of(run, user));
    });
}
