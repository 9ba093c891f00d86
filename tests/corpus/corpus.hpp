#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

/// The files that releases have stored. README.md beside this describes them.
namespace fixstep::corpus {

inline constexpr int snapshot_tick = 60;
inline constexpr int last_tick = 120;

/// Each folder that has a scene, in order of release and name.
inline std::vector<std::filesystem::path> subjects() {
    std::vector<std::filesystem::path> folders;
    for (const auto& file : std::filesystem::recursive_directory_iterator{FIXSTEP_CORPUS}) {
        if (file.path().filename() == "scene.toml") folders.push_back(file.path().parent_path());
    }
    std::sort(folders.begin(), folders.end());
    return folders;
}

}  // namespace fixstep::corpus
