#pragma once

#include <filesystem>
#include <span>
#include <string>

#include <fixstep/core/result.hpp>

/// Running another program, with no shell in between.
namespace fixstep::cli {

/// A new folder that only this user can enter. It is removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Check it before using the folder.
    [[nodiscard]] const Result<>& made() const { return made_; }
    [[nodiscard]] std::string file(const std::string& name) const { return (path_ / name).string(); }

private:
    std::filesystem::path path_;
    Result<> made_;
};

/// The most that is read of any one thing that a program has written.
inline constexpr std::uint64_t most_output_bytes = std::uint64_t{1} << 32;

struct ProgramOutput {
    int status = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::string first_error_line() const { return err.substr(0, err.find('\n')); }
};

/// Runs a program and waits for it. With `shares_stderr` it writes to this process's stderr, which a progress bar
/// needs. Fails if the program cannot be started, or is killed.
Result<ProgramOutput> run_program(const std::filesystem::path& program, std::span<const std::string> arguments,
                                  bool shares_stderr = false);

/// Returns the path of this executable. `first_argument` is argv[0], the fallback on systems with no better way.
std::filesystem::path own_program(const std::string& first_argument);

}  // namespace fixstep::cli
