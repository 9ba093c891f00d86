#include "desync/probe.hpp"

#include <fixstep/core/hash.hpp>
#include <fixstep/sim/internal/glossary.hpp>

namespace fixstep::detail {
namespace {

std::uint64_t digest_of_all_tables(const World& world) {
    Hasher hasher;
    for (std::size_t i = 0; i < world.tables().size(); ++i) {
        const Table& table = world.tables()[i];
        if (table.size() == 0) continue;
        const TableInfo& info = world.rules().tables()[i];
        for (const std::uint64_t word :
             {table_digest(info.role, info.type().name), table.hash_of_bits(), table.hash_of_rows()})
            hasher.add(word);
    }
    return hasher.digest();
}

}  // namespace

std::vector<std::uint64_t> probe_step(World& world, const Inputs& inputs,
                                      const std::function<void(std::size_t)>& look) {
    std::vector<std::uint64_t> digests;
    world.step(inputs, [&](std::size_t system) {
        if (look) look(system);
        digests.push_back(digest_of_all_tables(world));
    });
    return digests;
}

}  // namespace fixstep::detail
