#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace fixstep::cli {

struct ReplayFile {
    std::filesystem::path path;
    std::string failure;  ///< The error, for a folder that is unreadable or has no replays.
};

bool has_replay_name(const std::filesystem::path& path);

/// Expands each path in turn: a file to itself, and a folder to the .fxr files at any depth below it, sorted by name.
/// The order is the same on every machine, which shards rely on.
std::vector<ReplayFile> find_replays(std::span<const std::string> paths);

}  // namespace fixstep::cli
