#include <fixstep/sim/inspect.hpp>

#include <fixstep/sim/internal/state_view.hpp>

namespace fixstep {

std::string format_value(const World& world, const Leaf& leaf, const std::byte* row) {
    const std::int64_t raw = leaf.read(row);
    if (leaf.type->kind == Kind::entity) return world.name(detail::entity_of_raw(raw));
    if (leaf.type->kind != Kind::name) return leaf.format(raw);
    const std::span<const std::string> names = world.rules().names(leaf.type->name);
    return raw < std::ssize(names) ? names[static_cast<std::size_t>(raw)] : "";
}

std::vector<Difference> compare(const World& a, const World& b, std::size_t most) {
    return detail::compare({detail::Glossary::of(a.rules()), a.tables()}, {detail::Glossary::of(b.rules()), b.tables()},
                           most);
}

}  // namespace fixstep
