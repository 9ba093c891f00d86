#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace fixstep {

/// A folder of a test's own, which is removed with it.
class Folder {
public:
    Folder() {
        std::random_device entropy;
        do {
            path_ = std::filesystem::temp_directory_path() / ("fixstep-test-" + std::to_string(entropy()));
        } while (!std::filesystem::create_directory(path_));
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Makes any folders on the way, and returns the file's path.
    std::filesystem::path write(const std::string& name, const std::string& bytes) {
        std::filesystem::create_directories((path_ / name).parent_path());
        std::ofstream{path_ / name, std::ios::binary} << bytes;
        return path_ / name;
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream{path_ / name, std::ios::binary}.rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path path_;
};

}  // namespace fixstep
