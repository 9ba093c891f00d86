// An input is the number of a subject, and a snapshot of it in any format, which is loaded by name.
#include "corpus/corpus.hpp"
#include "fuzz/games.hpp"

namespace fixstep::fuzz {
namespace {

bool run_save(std::span<const std::byte> input) {
    if (input.empty()) return false;
    const Rules& rules = subjects()[std::to_integer<std::size_t>(input[0]) % subjects().size()].rules;
    const Result<Snapshot> snapshot = Snapshot::from_bytes(rules, input.subspan(1));
    if (!snapshot) return false;
    World world{rules};
    require(world.restore(*snapshot), "a snapshot that was checked can be restored");
    play_on(world);
    return true;
}

std::vector<Bytes> save_seeds() {
    constexpr std::size_t fingerprint_offset = 12;
    std::vector<Bytes> seeds;
    for (std::size_t i = 0; i < subjects().size(); ++i) {
        const Bytes first = corpus::stored(subjects()[i].folder / "state.snapshot");
        Bytes described = bytes_of(Snapshot::from_bytes(subjects()[i].rules, first)->bytes());
        scramble_and_seal(described, [](Bytes& bytes) { bytes[fingerprint_offset] ^= std::byte{1}; });
        for (Bytes seed : {first, described}) {
            seed.insert(seed.begin(), static_cast<std::byte>(i));
            seeds.push_back(std::move(seed));
        }
    }
    return seeds;
}

void mutate_save(Bytes& input, Random& /*random*/, const Scramble& scramble) {
    if (input.empty() || !detail::without_checksum(std::span{input}.subspan(1))) return scramble(input);
    Bytes snapshot{input.begin() + 1, input.end()};
    scramble_and_seal(snapshot, scramble);
    input.resize(1);
    input.insert(input.end(), snapshot.begin(), snapshot.end());
}

}  // namespace

const Target saves{"save", run_save, save_seeds, mutate_save};

}  // namespace fixstep::fuzz
