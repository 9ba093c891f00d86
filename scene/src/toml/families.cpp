#include "toml/families.hpp"

#include <algorithm>
#include <set>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// Returns the layers of a table's prefabs, base first, and then its own.
std::vector<Family::Layer> layers_of(const Family::Layer& own, std::uint32_t member, const Family::BaseOf& base_of) {
    std::vector<Family::Layer> layers{own};
    std::set<const Value*> seen{own.table};
    for (const Value* base = base_of(*own.table); base != nullptr && seen.insert(base).second; base = base_of(*base))
        layers.push_back({base, member, base->key});
    std::reverse(layers.begin(), layers.end());
    return layers;
}

std::string name_of_child(const Value& child, std::size_t place) {
    const Value *name = child.find("name"), *prefab = child.find("prefab");
    if (name != nullptr && !name->text.empty()) return name->text;
    return formatted("{}#{}", prefab != nullptr ? prefab->text : "entity", place);
}

}  // namespace

Family::Family(const Value& table, const BaseOf& base_of, std::size_t most_members, Findings& findings) {
    members.push_back({{}, no_index, layers_of({&table, 0, table.key}, 0, base_of)});
    for (std::uint32_t parent = 0; parent < members.size(); ++parent) {
        if (!add_children(parent, base_of, most_members, findings)) members.clear();
    }
}

bool Family::add_children(std::uint32_t parent, const BaseOf& base_of, std::size_t most_members, Findings& findings) {
    // Like any array, the last one given replaces those before it.
    const std::vector<Layer>& layers = members[parent].layers;
    const auto lists_them = [](const Layer& layer) { return layer.table->find("children") != nullptr; };
    const auto found = std::find_if(layers.rbegin(), layers.rend(), lists_them);
    if (found == layers.rend()) return true;
    const Layer lister = *found;
    const Value& list = *lister.table->find("children");
    if (list.form != Value::Form::array) return findings.expect(list, "children", "an array of tables");
    std::uint32_t depth = 0;
    for (std::uint32_t above = parent; above != no_index; above = members[above].parent) ++depth;
    if (depth > limits::hierarchy || members.size() + list.items.size() > most_members) {
        return findings.refuse(list,
                               formatted("there are too many children here, or they go more than {} deep, as they "
                                         "do if a prefab is among its own children",
                                         limits::hierarchy));
    }
    for (const Value& child : list.items) {
        if (child.form != Value::Form::table) return findings.expect(child, "each of children", "a table");
        const auto index = static_cast<std::uint32_t>(members.size());
        const std::string name = name_of_child(child, members[parent].children.size());
        if (name == ".." || name.find('/') != std::string::npos)
            return findings.refuse(child, R"(a child's name cannot be "..", or have a "/" in it)");
        if (!members[parent].children.emplace(name, index).second)
            return findings.refuse(child, "there is already a child named " + in_quotes(name));
        members.push_back({name, parent, layers_of({&child, lister.top, lister.prefab}, index, base_of)});
    }
    return true;
}

std::uint32_t Family::descend(std::uint32_t member, std::string_view path) const {
    while (!path.empty() && member != no_index) {
        const std::string_view step = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        const auto child = members[member].children.find(step);
        member = step == ".."                              ? members[member].parent
                 : child != members[member].children.end() ? child->second
                                                           : no_index;
    }
    return member;
}

Entity Family::resolve(std::uint32_t member, const Layer& layer, std::string_view name) const {
    std::uint32_t found = descend(member, name);
    for (; found == no_index && member != layer.top && !name.starts_with(".."); found = descend(member, name))
        member = members[member].parent;
    const bool names_the_prefab = !layer.prefab.empty() && !members[layer.top].children.empty() &&
                                  name.starts_with(layer.prefab) &&
                                  (name.size() == layer.prefab.size() || name[layer.prefab.size()] == '/');
    if (found == no_index && names_the_prefab)
        found = descend(layer.top, name.substr(std::min(layer.prefab.size() + 1, name.size())));
    return found != no_index ? members[found].reference : Entity{};
}

}  // namespace fixstep::detail
