#include "file/source.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fixstep/io/files.hpp>

namespace fixstep::detail {

std::string system_cause() { return errno == 0 ? "" : ": " + std::generic_category().message(errno); }

Source::Source(std::vector<std::byte> bytes, std::string name)
    : name_(std::move(name)), bytes_(std::move(bytes)), size_(bytes_.size()) {}

Result<std::unique_ptr<Source>> Source::open(const std::filesystem::path& path) {
    auto source = std::make_unique<Source>(std::vector<std::byte>{}, io::display(path));
    std::error_code failure;
    if (std::filesystem::is_directory(path, failure)) return source->refuse("this is a folder, not a file");
    if (std::filesystem::is_other(path, failure))
        return source->refuse("a replay cannot be read from a pipe or a device");
    errno = 0;
    source->file_.open(path, std::ios::binary);
    if (!source->file_) return source->refuse("cannot open the file" + system_cause());
    source->size_ = std::filesystem::file_size(path, failure);
    if (failure) return source->refuse("cannot read the file: " + failure.message());
    return source;
}

Result<> Source::read(std::uint64_t offset, std::span<std::byte> bytes) const {
    const std::lock_guard lock{mutex_};
    if (!file_.is_open()) {
        std::copy_n(bytes_.data() + offset, bytes.size(), bytes.data());
        return {};
    }
    errno = 0;
    // Seeking throws away what the stream has buffered.
    if (offset != position_) file_.seekg(static_cast<std::streamoff>(offset));
    position_ = offset + bytes.size();
    if (file_.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()))) return {};
    const std::string cause =
        file_.bad() ? "cannot read the file" + system_cause() : "the file shrank while it was read";
    file_.clear();
    position_ = UINT64_MAX;
    return refuse(cause);
}

}  // namespace fixstep::detail
