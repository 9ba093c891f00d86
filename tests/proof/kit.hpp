#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/workloads/workloads.hpp>

namespace fixstep::proof {

/// A folder with all that a target needs, in forms that it can read without the scene library or zstd.
///
///     examples/NAME.fxr, .csv       an example's replay, for its baked scene and its length, and its input log
///     hashes/NAME.txt               a scene's hash at every tick from 0 on, as the native build had it
///     exchange/TARGET.fxr, .state   what a target has written for the others
class Kit {
public:
    explicit Kit(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The examples, the game of extensions.hpp, then the benchmark scenes.
    [[nodiscard]] Result<std::vector<std::string>> names() const;
    /// Its `drive` may start at any tick, and serves one run.
    [[nodiscard]] Result<workloads::Workload> scene(const std::string& name) const;

    [[nodiscard]] std::filesystem::path path(std::string_view part, const std::string& file) const {
        return folder_ / part / file;
    }
    [[nodiscard]] Result<std::string> read(std::string_view part, const std::string& file) const;
    [[nodiscard]] Result<> write(std::string_view part, const std::string& file, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

}  // namespace fixstep::proof
