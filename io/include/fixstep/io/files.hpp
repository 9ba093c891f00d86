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

}  // namespace fixstep::io
