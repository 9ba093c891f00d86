#include "engines/process.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <random>
#include <vector>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <sys/stat.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it
#endif

namespace fixstep::cli {
namespace {

namespace fs = std::filesystem;

std::vector<char*> as_argv(std::vector<std::string>& words) {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    return argv;
}

Error not_started(int code) { return Error::of("cannot be run: " + std::generic_category().message(code)); }

#ifdef _WIN32

/// Quotes an argument for Windows, which passes a single command line that the program splits again.
std::string as_one_word(const std::string& word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        quoted.append(c == '"' ? backslashes + 1 : 0, '\\') += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') += '"';
}

/// `streams` are the files for stdout and then, if there are two, stderr.
Result<int> spawn_and_wait(std::vector<std::string> words, std::span<const std::string> streams) {
    const std::string program = words.front();
    for (std::string& word : words) word = as_one_word(word);
    std::fflush(nullptr);
    std::vector<int> kept;
    for (const std::string& stream : streams) {
        const int descriptor = static_cast<int>(kept.size()) + 1;
        const int file = _open(stream.c_str(), _O_WRONLY | _O_CREAT, _S_IWRITE);
        kept.push_back(_dup(descriptor));
        _dup2(file, descriptor);
        _close(file);
    }
    const intptr_t status = _spawnv(_P_WAIT, program.c_str(), as_argv(words).data());
    const int failure = errno;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        _dup2(kept[i], static_cast<int>(i) + 1);
        _close(kept[i]);
    }
    if (status == -1) return not_started(failure);
    return static_cast<int>(status);
}

#else

/// `streams` are the files for stdout and then, if there are two, stderr.
Result<int> spawn_and_wait(std::vector<std::string> words, std::span<const std::string> streams) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Appending, as to a pipe, so that what it prints comes after what it writes to /dev/stdout.
    for (int descriptor = STDOUT_FILENO; const std::string& stream : streams)
        posix_spawn_file_actions_addopen(&actions, descriptor++, stream.c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                         S_IRUSR | S_IWUSR);
    pid_t child = 0;
    const int failure = posix_spawn(&child, words.front().c_str(), &actions, nullptr, as_argv(words).data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0) return not_started(failure);
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) return not_started(errno);
    }
    if (WIFSIGNALED(status)) return Error::of(formatted("was killed by signal {}", WTERMSIG(status)));
    return WEXITSTATUS(status);
}

#endif

}  // namespace

TemporaryFolder::TemporaryFolder() {
    std::random_device entropy;
    std::error_code failure;
    const fs::path parent = fs::temp_directory_path(failure);
    while (!failure && path_.empty()) {
        const fs::path path = parent / formatted("fixstep-{:08x}", entropy());
        if (fs::create_directory(path, failure)) path_ = path;
    }
    if (!failure) fs::permissions(path_, fs::perms::owner_all, failure);
    if (failure) made_ = Error::of("cannot make a temporary folder for the engine: " + failure.message());
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove_all(path_, ignored);
}

Result<ProgramOutput> run_program(const fs::path& program, std::span<const std::string> arguments, bool shares_stderr) {
    const TemporaryFolder folder;
    if (!folder.made()) return folder.made().error();
    const std::array streams{folder.file("out"), folder.file("err")};
    std::vector<std::string> words{program.string()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    const Result<int> status = spawn_and_wait(std::move(words), std::span{streams}.first(shares_stderr ? 1 : 2));
    if (!status) return Error::of(formatted("{} {}", io::display(program), status.error().text()));
    const Result<std::string> out = io::read_file(streams[0], most_output_bytes);
    const Result<std::string> err = shares_stderr ? std::string{} : io::read_file(streams[1], most_output_bytes);
    if (!out || !err) return (out ? err : out).error();
    return ProgramOutput{*status, *out, *err};
}

fs::path own_program([[maybe_unused]] const std::string& first_argument) {
    [[maybe_unused]] std::error_code unknown;
#if defined(__linux__)
    return fs::read_symlink("/proc/self/exe", unknown);
#elif defined(_WIN32)
    return _pgmptr;
#else
    return fs::canonical(first_argument, unknown);
#endif
}

}  // namespace fixstep::cli
