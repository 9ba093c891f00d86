#include "inspect/probe.hpp"

#include <fixstep/core/hash.hpp>

#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

std::uint64_t digest_of_all_tables(const World& world) {
    const RulesData& data = Access::data(world.rules());
    Hasher hasher;
    for (TableId id{0}; id.index < data.tables.size(); ++id.index) {
        const Table& table = Access::table(world, id);
        if (table.size() == 0) continue;
        for (const std::uint64_t word : {data.table_digests[id.index], table.hash_of_bits(), table.hash_of_rows()})
            hasher.add(word);
    }
    return hasher.digest();
}

}  // namespace

std::span<const std::string> system_names(const Rules& rules) { return Access::data(rules).system_names; }

std::vector<std::uint64_t> probe_step(World& world, const Inputs& inputs,
                                      const std::function<void(std::size_t)>& look) {
    std::vector<std::uint64_t> digests;
    Access::step(world, inputs, [&] {
        if (look) look(digests.size());
        digests.push_back(digest_of_all_tables(world));
    });
    return digests;
}

Key stable_key(const World& world, Entity entity) { return Access::key(world, entity); }

}  // namespace fixstep::detail
