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
    /// Fails if a write has. Ask straight after writing, while errno still has the reason.
    [[nodiscard]] Result<> status() const;
    Result<> close();
    /// The error of something that was writing to the stream, with the name of the file.
    [[nodiscard]] Error blame(const Error& error) const { return Error::at(path, 0, error.text()); }
};

/// Opens and empties all of the files that are wanted, or else leaves every file as it was. An output that is a
/// source or another output, by any name or link, is refused.
Result<> open_all(std::span<OutputFile* const> outputs, std::span<const SourceFile> sources);
/// Changes no file. It succeeds for an empty path.
Result<> can_write(const std::string& path);
Result<> close_all(std::span<OutputFile* const> outputs);

}  // namespace fixstep::cli
