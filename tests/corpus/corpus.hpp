#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

#include <fixstep/io/files.hpp>

/// The files that releases have stored. README.md beside this describes them.
namespace fixstep::corpus {

inline constexpr int snapshot_tick = 60;
inline constexpr int last_tick = 120;

inline const std::filesystem::path first_release = std::filesystem::path{FIXSTEP_CORPUS} / "0.1.0";

inline std::vector<std::byte> stored(const std::filesystem::path& path) {
    const std::string text = *io::read_file(path, 1U << 20);
    const auto bytes = std::as_bytes(std::span{text});
    return {bytes.begin(), bytes.end()};
}

/// Each release's folder, in order of name.
inline std::vector<std::filesystem::path> releases() {
    std::vector<std::filesystem::path> folders;
    for (const auto& entry : std::filesystem::directory_iterator{FIXSTEP_CORPUS}) {
        if (entry.is_directory()) folders.push_back(entry.path());
    }
    std::sort(folders.begin(), folders.end());
    return folders;
}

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
