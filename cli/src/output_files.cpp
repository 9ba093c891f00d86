#include "output_files.hpp"

#include <array>
#include <cerrno>
#include <fixstep/core/format.hpp>
#include <system_error>
#include <vector>

namespace fixstep::cli {
namespace {

namespace fs = std::filesystem;

/// Compares only regular files, since several outputs may validly go to one terminal.
bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code unknown;
    return fs::is_regular_file(a, unknown) && fs::equivalent(a, b, unknown);
}

Error cannot_write(const std::string& path, std::error_code reason) {
    return Error::at(path, 0, "cannot write the file" + (reason ? ": " + reason.message() : ""));
}

/// Opens for appending, which changes nothing yet. The file then exists, so later outputs can be compared with it.
Result<> claim(OutputFile& output, std::vector<SourceFile>& taken, std::vector<fs::path>& created) {
    if (output.path == "-") {
        return Error::of(R"(an output must be a file, and "-" is not stdout here; for a pipe, give /dev/stdout)");
    }
    for (const SourceFile& other : taken) {
        if (!is_same_file(output.path, other.path)) continue;
        return Error::at(output.path, 0, formatted("{} would overwrite {}", output.option, other.what));
    }
    std::error_code unknown;
    const bool is_new = fs::status(output.path, unknown).type() == fs::file_type::not_found;
    output.stream.open(output.path, std::ios::binary | std::ios::app);
    if (!output.stream) return output.status();
    if (is_new) created.push_back(fs::canonical(output.path, unknown));
    taken.push_back({"the output of " + output.option, output.path});
    return {};
}

void abandon(std::span<OutputFile* const> outputs, std::span<const fs::path> created) {
    for (OutputFile* output : outputs) output->stream.close();
    std::error_code ignored;
    for (const fs::path& path : created) fs::remove(path, ignored);
}

}  // namespace

Result<> OutputFile::status() const {
    if (stream) return {};
    return cannot_write(path, {errno, std::generic_category()});
}

Result<> OutputFile::close() {
    if (stream.is_open()) stream.close();
    return status();
}

Result<> can_write(const std::string& path, const std::string& option, std::span<const SourceFile> sources) {
    OutputFile output{option, path};
    std::vector<SourceFile> taken{sources.begin(), sources.end()};
    std::vector<fs::path> created;
    // Skip pipes: opening and closing one would send end-of-file to its reader.
    std::error_code unknown;
    Result<> claimed = output.wanted() && !fs::is_other(path, unknown) ? claim(output, taken, created) : Result<>{};
    abandon(std::array{&output}, created);
    return claimed;
}

Result<> close_all(std::span<OutputFile* const> outputs) {
    for (OutputFile* output : outputs) {
        if (Result<> closed = output->close(); !closed) return closed;
    }
    return {};
}

Result<> open_all(std::span<OutputFile* const> outputs, std::span<const SourceFile> sources) {
    std::vector<SourceFile> taken{sources.begin(), sources.end()};
    std::vector<fs::path> created;
    for (OutputFile* output : outputs) {
        if (!output->wanted()) continue;
        if (Result<> claimed = claim(*output, taken, created); !claimed) {
            abandon(outputs, created);
            return claimed;
        }
    }
    for (const OutputFile* output : outputs) {
        std::error_code failure;
        if (!fs::is_regular_file(output->path, failure)) continue;
        fs::resize_file(output->path, 0, failure);
        if (failure) return cannot_write(output->path, failure);
    }
    return {};
}

}  // namespace fixstep::cli
