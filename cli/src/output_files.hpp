#pragma once

#include <filesystem>
#include <fstream>
#include <span>
#include <string>

#include <fixstep/core/result.hpp>

namespace fixstep::cli {

/// A file that a command reads, which it must not write.
struct SourceFile {
    std::string what;  ///< Such as "the scene".
    std::filesystem::path path;
};

struct OutputFile {
    std::string option;  ///< Such as "--trace".
    std::string path;    ///< Empty if it was not asked for.
    std::ofstream stream;

    [[nodiscard]] bool wanted() const { return !path.empty(); }
    /// Returns an error if a write has failed. Call it straight after writing, while errno still has the reason.
    [[nodiscard]] Result<> status() const;
    Result<> close();
    /// Adds the file's name to an error from code that was writing to the stream.
    [[nodiscard]] Error blame(const Error& error) const { return Error::at(path, 0, error.text()); }
};

/// Opens and truncates all of the requested files, or on failure leaves every file unchanged. Refuses an output that is
/// also a source or another output, under any name or link.
Result<> open_all(std::span<OutputFile* const> outputs, std::span<const SourceFile> sources);
/// Checks that a path is writable and is none of the sources, without changing any file. An empty path succeeds.
Result<> can_write(const std::string& path, const std::string& option = {}, std::span<const SourceFile> sources = {});
Result<> close_all(std::span<OutputFile* const> outputs);

}  // namespace fixstep::cli
