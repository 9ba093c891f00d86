#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include <fixstep/core/result.hpp>

/// Reading whole files, for the loaders. Not part of the public interface.
namespace fixstep::io {

/// A path as UTF-8, for messages.
std::string display(const std::filesystem::path& path);

/// The file's bytes. One of more than `most_bytes` is refused.
Result<std::string> read_file(const std::filesystem::path& path, std::uint64_t most_bytes);

/// The file as UTF-8 without a byte order mark. It may be UTF-8, or UTF-16 with a mark. Bytes that are not UTF-8 are
/// passed on: where they matter, the caller refuses them.
Result<std::string> read_text(const std::filesystem::path& path, std::uint64_t most_bytes);
/// The same for a file's bytes.
Result<std::string> decode_text(std::string bytes, const std::string& file);

}  // namespace fixstep::io
