#include "replay_files.hpp"

#include <algorithm>

#include <fixstep/io/files.hpp>

namespace fixstep::cli {
namespace {

namespace fs = std::filesystem;

/// Symlinks to folders are not followed, because they can form a cycle. Pipes are left out, because they can block.
void search(const fs::path& folder, std::vector<ReplayFile>& found) {
    std::error_code failure;
    for (fs::directory_iterator entry{folder, failure}; !failure && entry != end(entry); entry.increment(failure)) {
        std::error_code unknown;
        if (entry->is_directory(unknown)) {
            if (!entry->is_symlink(unknown)) search(entry->path(), found);
        } else if (has_replay_name(entry->path()) && !entry->is_other(unknown)) {
            found.push_back({entry->path()});
        }
    }
    if (failure) found.push_back({folder, "cannot read the folder: " + failure.message()});
}

std::vector<ReplayFile> replays_at(const fs::path& path) {
    std::error_code unknown;
    if (!fs::is_directory(path, unknown)) return {{path}};
    std::vector<ReplayFile> found;
    search(path, found);
    std::sort(found.begin(), found.end(), [](const ReplayFile& a, const ReplayFile& b) { return a.path < b.path; });
    if (found.empty()) found.push_back({path, "there are no .fxr files in this folder"});
    return found;
}

}  // namespace

bool has_replay_name(const fs::path& path) {
    // macOS leaves a "._name" of its own beside each file that it copies to a foreign disk.
    if (io::display(path.filename()).starts_with("._")) return false;
    return path.extension() == ".fxr" || path.extension() == ".FXR";
}

std::vector<ReplayFile> find_replays(std::span<const std::string> paths) {
    std::vector<ReplayFile> all;
    for (const std::string& path : paths) {
        for (ReplayFile& file : replays_at(path)) all.push_back(std::move(file));
    }
    return all;
}

}  // namespace fixstep::cli
