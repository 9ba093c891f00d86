#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace fixstep::cli {

struct ReplayFile {
    std::filesystem::path path;
    std::string failure;  ///< For a folder that could not be read or has no replays: why.
};

bool has_replay_name(const std::filesystem::path& path);

/// Each path in turn: a file as it is, and for a folder, the .fxr files at any depth below it, sorted by name.
/// The order is the same on every machine, which shards rely on.
std::vector<ReplayFile> find_replays(std::span<const std::string> paths);

}  // namespace fixstep::cli
