#pragma once

#include <span>

#include <fixstep/io/files.hpp>

/// From a file's bytes to text, for the loaders. Not part of the public interface.
namespace fixstep::io {

/// The file as UTF-8 without a byte order mark. It may be UTF-8, UTF-16 or UTF-32. In a file that is taken for UTF-8,
/// other bytes are passed on: where they matter, the caller refuses them.
Result<std::string> read_text(const std::filesystem::path& path, std::uint64_t most_bytes);
/// The same for a file's bytes.
Result<std::string> decode_text(std::string bytes, const std::string& file);

/// A name in Unicode's form NFC, in which names are compared. It comes back as it is if it is not UTF-8, or if the
/// build is without FIXSTEP_WITH_UTF8PROC.
std::string normalised(std::string_view name);
/// Finds a name as it is spelt, or else in any spelling.
std::span<const std::string>::iterator find_name(std::span<const std::string> names, std::string_view name);

}  // namespace fixstep::io
