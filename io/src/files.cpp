#include <fixstep/io/files.hpp>

#include <cerrno>
#include <fixstep/core/format.hpp>
#include <fstream>
#include <system_error>

namespace fixstep::io {

std::string display(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Result<std::string> read_file(const std::filesystem::path& path, std::uint64_t most_bytes) {
    const auto refuse = [&](std::string cause) { return Error::at(display(path), 0, std::move(cause)); };
    const std::string too_large = formatted("the file is larger than the limit of {} MiB", most_bytes >> 20);
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) return refuse("this is a folder, not a file");
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > most_bytes) return refuse(too_large);
    std::ifstream file{path, std::ios::binary};
    if (!file) return refuse("cannot open the file: " + std::generic_category().message(errno));

    // In pieces, because a pipe has no size to ask for.
    std::string bytes;
    if (!unknown) bytes.reserve(static_cast<std::size_t>(size) + 8);  // decode_text appends a few.
    std::string piece(1U << 16, '\0');                                // Not on the stack, which may be no larger.
    while (file.read(piece.data(), static_cast<std::streamsize>(piece.size())) || file.gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > most_bytes) return refuse(too_large);
    }
    if (file.bad()) return refuse("cannot read the file: " + std::generic_category().message(errno));
    return bytes;
}

}  // namespace fixstep::io
