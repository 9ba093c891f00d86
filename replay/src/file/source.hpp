#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// The bytes of a file, on a disk or in memory. Several threads may read at once.
class Source {
public:
    static Result<std::unique_ptr<Source>> open(const std::filesystem::path& path);
    Source(std::vector<std::byte> bytes, std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// The size when the file was opened. A recorder may have appended more since.
    [[nodiscard]] std::uint64_t size() const { return size_; }
    /// Fills `bytes` from a range that lies within size().
    Result<> read(std::uint64_t offset, std::span<std::byte> bytes) const;
    /// An error that names the file.
    [[nodiscard]] Error refuse(std::string cause) const { return Error::at(name_, 0, std::move(cause)); }

private:
    std::string name_;
    std::vector<std::byte> bytes_;
    std::uint64_t size_;
    mutable std::ifstream file_;
    mutable std::uint64_t position_ = 0;
    mutable std::mutex mutex_;
};

/// Returns ": " and errno's message, or "" if there is none.
std::string system_cause();

}  // namespace fixstep::detail
