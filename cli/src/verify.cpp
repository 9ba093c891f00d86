#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

#include <fixstep/core/hash.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/replay/verify.hpp>

#include "match.hpp"
#include "progress.hpp"
#include "replay_files.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

constexpr std::chrono::milliseconds between_looks{100};

/// Files that any number of threads verify, each taking the next that is left.
class Batch {
public:
    Batch(const RulesBuilder& builder, std::span<const ReplayFile> files)
        : builder_(builder), files_(files), promises_(files.size()) {
        for (std::promise<Result<Verdict>>& promise : promises_) outcomes_.push_back(promise.get_future());
    }

    void work() {
        for (std::size_t index = next_++; index < files_.size(); index = next_++)
            promises_[index].set_value(attempt(files_[index]));
    }

    Result<Verdict> wait_for(std::size_t index, Progress& progress) {
        while (outcomes_[index].wait_for(between_looks) == std::future_status::timeout) progress.show(bytes_done_);
        return outcomes_[index].get();
    }

    [[nodiscard]] std::uint64_t bytes_done() const { return bytes_done_; }

private:
    Result<Verdict> attempt(const ReplayFile& file) {
        if (!file.failure.empty()) return Error::at(io::display(file.path), 0, file.failure);
        std::uint64_t counted_bytes = 0;
        const auto count = [&](std::uint64_t bytes) { bytes_done_ += bytes - std::exchange(counted_bytes, bytes); };
        try {
            Result<Verdict> verdict = fixstep::verify(builder_, file.path, count);
            count(std::max(counted_bytes, file.size));
            return verdict;
        } catch (const std::bad_alloc&) {
            return Error::at(io::display(file.path), 0, "there is not enough memory for this replay");
        }
    }

    const RulesBuilder& builder_;
    std::span<const ReplayFile> files_;
    std::vector<std::promise<Result<Verdict>>> promises_;
    std::vector<std::future<Result<Verdict>>> outcomes_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::uint64_t> bytes_done_ = 0;
};

std::string as_json(const std::string& file, const Result<Verdict>& verdict) {
    detail::JsonObject json;
    json.text("file", file).flag("ok", verdict && !verdict->first_bad_tick);
    if (!verdict) return json.text("error", verdict.error().problems.front().cause).str();
    if (verdict->first_bad_tick) {
        json.number("first_bad_tick", *verdict->first_bad_tick)
            .text("recorded_hash", format_hash(verdict->recorded_hash));
    } else {
        json.flag("complete", verdict->complete).number("ticks", verdict->ticks);
    }
    return json.text("hash", format_hash(verdict->hash)).number("first_tick", verdict->first_tick).str();
}

std::string as_text(const Verdict& verdict) {
    if (verdict.first_bad_tick) {
        return "desync at tick " + std::to_string(*verdict.first_bad_tick) + ": recorded " +
               format_hash(verdict.recorded_hash) + ", simulated " + format_hash(verdict.hash);
    }
    return std::string{verdict.complete ? "ok, " : "ok but cut short, "} + counted(verdict.ticks, "tick") +
           (verdict.first_tick == 0 ? "" : " from tick " + std::to_string(verdict.first_tick)) + ", hash " +
           format_hash(verdict.hash);
}

Status report(const Context& context, const std::string& file, const Result<Verdict>& verdict) {
    if (context.json) context.console.out << as_json(file, verdict) << '\n' << std::flush;
    if (!verdict) return context.refuse(verdict.error());
    if (!context.json) context.console.out << file << ": " << as_text(*verdict) << '\n' << std::flush;
    return verdict->first_bad_tick ? Status::comparison_failed : Status::success;
}

std::vector<ReplayFile> share_of(const VerifyOptions& options) {
    const std::vector<ReplayFile> all = find_replays(options.paths);
    std::vector<ReplayFile> share;
    for (std::size_t i = options.shard; i < all.size(); i += options.shards) share.push_back(all[i]);
    return share;
}

}  // namespace

Status verify(const Context& context, const VerifyOptions& options) {
    const std::vector<ReplayFile> files = share_of(options);
    std::uint64_t total_bytes = 0;
    for (const ReplayFile& file : files) total_bytes += file.size;

    Batch batch{context.builder, files};
    const std::size_t jobs = options.jobs != 0 ? options.jobs : std::max(1U, std::thread::hardware_concurrency());
    std::vector<std::future<void>> workers(std::min(jobs, files.size()));
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, [&batch] { batch.work(); });

    Progress progress{context.console, "verify", total_bytes};
    Status worst = Status::success;
    std::int64_t passed = 0;
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Result<Verdict> verdict = batch.wait_for(i, progress);
        progress.wipe();
        const Status status = report(context, io::display(files[i].path), verdict);
        progress.show(batch.bytes_done());
        worst = std::max(worst, status);
        passed += status == Status::success ? 1 : 0;
    }
    progress.wipe();
    if (!context.json && files.size() != 1)
        context.console.out << passed << " of " << counted(std::ssize(files), "replay") << " ok\n";
    return worst;
}

}  // namespace fixstep::cli
