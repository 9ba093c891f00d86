#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <fixstep/core/random.hpp>
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/world.hpp>

/// A target for each parser. libFuzzer drives them through main.cpp, and the tests with a few seeded inputs.
namespace fixstep::fuzz {

using Bytes = std::vector<std::byte>;
/// Changes bytes without knowing their format.
using Scramble = std::function<void(Bytes&)>;

struct Target {
    std::string_view name;
    /// Reads any bytes, and steps whatever loads. True if they were taken. A broken promise aborts.
    bool (*run)(std::span<const std::byte> input);
    /// Inputs that are taken.
    std::vector<Bytes> (*seeds)();
    /// A change that gets past sizes and checksums. Null if Scramble does as well.
    void (*mutate)(Bytes& input, Random& random, const Scramble& scramble);
};

extern const Target logs, snapshots, saves, baked_scenes, replays, packets, connections, scene_files;
inline const std::array targets{&logs,    &snapshots, &saves,       &baked_scenes,
                                &replays, &packets,   &connections, &scene_files};

inline Bytes bytes_of(std::span<const std::byte> bytes) { return {bytes.begin(), bytes.end()}; }
inline Bytes bytes_of(const std::string& text) { return bytes_of(std::as_bytes(std::span{text})); }
/// Scrambles what comes before a checksum, and makes that hold again.
inline void scramble_and_seal(Bytes& bytes, const Scramble& scramble) {
    bytes.resize(bytes.size() - std::min(bytes.size(), sizeof(std::uint64_t)));
    scramble(bytes);
    detail::append_checksum(bytes);
}
inline std::string text_of(std::span<const std::byte> bytes) {
    return bytes.empty() ? std::string{} : std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace fixstep::fuzz
