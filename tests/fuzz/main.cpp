// libFuzzer's way in. FIXSTEP_FUZZ_TARGET names the target, and FIXSTEP_FUZZ_SEEDS a folder to write its seeds to.
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "fuzz/fuzz.hpp"

namespace {

const fixstep::fuzz::Target* target = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" std::size_t LLVMFuzzerMutate(std::byte* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char *name = std::getenv("FIXSTEP_FUZZ_TARGET"), *folder = std::getenv("FIXSTEP_FUZZ_SEEDS");
    for (const fixstep::fuzz::Target* known : fixstep::fuzz::targets) {
        if (name != nullptr && known->name == name) target = known;
    }
    if (target == nullptr) fixstep::fail("FIXSTEP_FUZZ_TARGET names no target");
    if (folder == nullptr) return 0;
    for (int number = 0; const fixstep::fuzz::Bytes& seed : target->seeds()) {
        const std::filesystem::path path = std::filesystem::path{folder} / ("seed-" + std::to_string(number++));
        std::ofstream{path, std::ios::binary} << fixstep::fuzz::text_of(seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::byte* data, std::size_t size) {
    target->run({data, size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::byte* data, std::size_t size, std::size_t most, unsigned seed) {
    if (target->mutate == nullptr) return LLVMFuzzerMutate(data, size, most);
    const auto scramble = [](fixstep::fuzz::Bytes& bytes) {
        const std::size_t before = bytes.size();
        bytes.resize(before + 64);
        bytes.resize(LLVMFuzzerMutate(bytes.data(), before, bytes.size()));
    };
    fixstep::fuzz::Bytes input{data, data + size};
    fixstep::Random random{seed};
    target->mutate(input, random, scramble);
    return static_cast<std::size_t>(std::copy_n(input.begin(), std::min(input.size(), most), data) - data);
}
// NOLINTEND(readability-identifier-naming)
