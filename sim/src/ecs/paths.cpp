#include <fixstep/sim/internal/paths.hpp>

#include <fixstep/core/result.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/later_names.hpp>

namespace fixstep::detail {

std::pair<const TableInfo*, const Leaf*> find_field(std::span<const TableInfo> tables, Role role,
                                                    std::string_view path) {
    std::pair<const TableInfo*, const Leaf*> later;
    for (const TableInfo& table : tables) {
        for (const std::string_view name : {table.name(), scene_key(table.name())}) {
            if (table.role != role || !path.starts_with(name) || !path.substr(name.size()).starts_with('.')) continue;
            const Leaf* leaf = table.layout.find(path.substr(name.size() + 1));
            if (leaf == nullptr) continue;
            if (!came_later(table.type(), leaf->path)) return {&table, leaf};
            later = {&table, leaf};
        }
    }
    return later;
}

std::string suggest_field(std::span<const TableInfo> tables, Role role, std::string_view path) {
    std::vector<std::string> paths;
    for (const TableInfo& table : tables) {
        if (table.role != role) continue;
        for (const Leaf& leaf : table.layout.leaves())
            paths.push_back(formatted("{}.{}", scene_key(table.name()), leaf.path));
    }
    const std::string part{path};
    for (const std::string& known : paths) {
        if (known.starts_with(part + ".") || known.ends_with("." + part))
            return formatted("; did you mean {}?", in_quotes(known));
    }
    return suggestion(path, std::vector<std::string_view>{paths.begin(), paths.end()});
}

}  // namespace fixstep::detail
