
#include <algorithm>
#include <set>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/state_view.hpp>

namespace fixstep::detail {
namespace {

/// One state's side of a row that is being compared. The row may be absent.
struct Side {
    const StateView& state;
    const Layout* layout = nullptr;  ///< Null if the row is absent.
    const std::byte* row = nullptr;
    std::string_view presence = "absent";

    Side(const StateView& of, TableId id, std::uint32_t index) : state(of) {
        const StateView::Row* found = state.find(id, index);
        const TableInfo* info = id ? &state.glossary().tables[id.index] : nullptr;
        // An input at its defaults has no row.
        if (info == nullptr || (found == nullptr && info->role != Role::input)) return;
        layout = &info->layout;
        row = found == nullptr ? static_cast<const std::byte*>(info->type().defaults) : state.value(id, *found);
        presence = found == nullptr || found->is_enabled ? "present" : "disabled";
    }

    /// Returns the leaf with the same path as `other`. It is most likely at the same index, `place`.
    [[nodiscard]] const Leaf* twin(const Leaf& other, std::size_t place) const {
        const std::span<const Leaf> leaves = layout->leaves();
        return place < leaves.size() && leaves[place].path == other.path ? &leaves[place] : layout->find(other.path);
    }
};

std::string owner_of(const StateView& state, Role role, std::uint32_t index) {
    if (role == Role::component) return state.name(state.occupant(index));
    if (role == Role::singleton) return {};
    return (role == Role::player || role == Role::input ? "player " : "row ") + std::to_string(index);
}

void compare_rows(const Side& a, const Side& b, const TableInfo& info, std::uint32_t index,
                  std::vector<Difference>& found) {
    const auto owner = [&] { return owner_of(a.layout != nullptr ? a.state : b.state, info.role, index); };
    const bool is_marked = info.role == Role::input || !is_state(info.role);
    const std::string table = (is_marked ? formatted("{}.", to_string(info.role)) : "") + std::string{info.name()};
    if (a.presence != b.presence) found.push_back({owner(), table, std::string{a.presence}, std::string{b.presence}});
    if (a.layout == nullptr || b.layout == nullptr) return;
    std::size_t place = 0;
    for (const Leaf& leaf : a.layout->leaves()) {
        const Leaf* twin = b.twin(leaf, place++);
        if (twin != nullptr && leaf.read(a.row) == twin->read(b.row)) continue;
        Difference difference{owner(), formatted("{}.{}", table, leaf.path), a.state.format(leaf, a.row),
                              twin == nullptr ? "absent" : b.state.format(*twin, b.row)};
        // Different values print alike, such as two unnamed entities.
        if (twin != nullptr && difference.a == difference.b) {
            difference.a = leaf.format(leaf.read(a.row));
            difference.b = twin->format(twin->read(b.row));
        }
        found.push_back(std::move(difference));
    }
    place = 0;
    for (const Leaf& leaf : b.layout->leaves()) {
        if (a.twin(leaf, place++) == nullptr)
            found.push_back({owner(), formatted("{}.{}", table, leaf.path), "absent", b.state.format(leaf, b.row)});
    }
}

void compare_tables(const StateView& a, const StateView& b, const TableInfo& info, std::size_t most,
                    std::vector<Difference>& found) {
    const TableId in_a = a.glossary().table(info.role, info.type().name),
                  in_b = b.glossary().table(info.role, info.type().name);
    std::set<std::uint32_t> indices;
    for (const StateView::Row& row : a.rows(in_a)) indices.insert(row.index);
    for (const StateView::Row& row : b.rows(in_b)) indices.insert(row.index);
    for (const std::uint32_t index : indices) {
        if (found.size() < most) compare_rows({a, in_a, index}, {b, in_b, index}, info, index, found);
    }
}

}  // namespace

std::vector<Difference> compare(const StateView& a, const StateView& b, std::size_t most) {
    std::vector<Difference> found;
    for (const TableInfo& info : a.glossary().tables) compare_tables(a, b, info, most, found);
    for (const TableInfo& info : b.glossary().tables) {
        if (!a.glossary().table(info.role, info.type().name)) compare_tables(a, b, info, most, found);
    }
    found.resize(std::min(found.size(), most));
    return found;
}

}  // namespace fixstep::detail
