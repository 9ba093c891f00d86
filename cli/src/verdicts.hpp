#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <fixstep/replay/verify.hpp>

#include "parser.hpp"

namespace fixstep::cli {

/// What `verify` says of one file.
struct VerifyReport {
    Status status;
    std::string json;
    std::string text;  ///< For stdout; for stderr if the status is bad_input.

    /// By this program.
    static VerifyReport of(const std::string& file, const Result<Verdict>& verdict);
};

/// Has an engine of these rules verify the files, with `options`. Gives a report for each.
std::vector<VerifyReport> verify_in_engine(const std::filesystem::path& engine, std::uint32_t rules,
                                           std::span<const std::string> options,
                                           std::span<const std::filesystem::path> files);

}  // namespace fixstep::cli
