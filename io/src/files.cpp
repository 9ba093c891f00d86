#include <fixstep/io/files.hpp>

#include <utf8.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fixstep/core/format.hpp>
#include <fstream>
#include <system_error>

namespace fixstep::io {
namespace {

Result<std::string> from_utf16(const std::string& file, std::string_view bytes, bool big_endian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? i + 1 : i]);
        units.push_back(static_cast<char16_t>(high << 8 | low));
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
        if (bytes.size() % 2 == 0) return text;
    } catch (const utf8::exception&) {  // NOLINT(bugprone-empty-catch): reported below
    }
    const auto line = static_cast<std::uint64_t>(std::count(text.begin(), text.end(), '\n')) + 1;
    return Error::at(file, line, "the file is marked as UTF-16, but holds something else here");
}

}  // namespace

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
    if (!unknown) bytes.reserve(static_cast<std::size_t>(size));
    std::array<char, 1 << 16> piece{};
    while (file.read(piece.data(), piece.size()) || file.gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > most_bytes) return refuse(too_large);
    }
    if (file.bad()) return refuse("cannot read the file: " + std::generic_category().message(errno));
    return bytes;
}

Result<std::string> read_text(const std::filesystem::path& path, std::uint64_t most_bytes) {
    Result<std::string> bytes = read_file(path, most_bytes);
    return bytes ? decode_text(std::move(*bytes), display(path)) : bytes.error();
}

Result<std::string> decode_text(std::string bytes, const std::string& file) {
    const bool big_endian = bytes.starts_with("\xfe\xff");
    if (big_endian || bytes.starts_with("\xff\xfe"))
        return from_utf16(file, std::string_view{bytes}.substr(2), big_endian);
    if (bytes.starts_with("\xef\xbb\xbf")) bytes.erase(0, 3);
    return bytes;
}

}  // namespace fixstep::io
