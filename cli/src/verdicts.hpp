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

    /// Builds the report for a verdict that this program reached itself.
    static VerifyReport of(const std::string& file, const Result<Verdict>& verdict);
};

/// Runs `verify` with `options` in another engine, whose rules version is `rules`. Returns a report for each file.
std::vector<VerifyReport> verify_in_engine(const std::filesystem::path& engine, std::uint32_t rules,
                                           std::span<const std::string> options,
                                           std::span<const std::filesystem::path> files);

}  // namespace fixstep::cli
