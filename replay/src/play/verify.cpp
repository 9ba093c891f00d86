// Spreads the stretches of any number of replays over threads.
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include <fixstep/io/files.hpp>

#include "play/verification.hpp"

namespace fixstep {
namespace {

using detail::Verification;

class Batch {
public:
    struct Files {
        std::size_t count;
        std::function<Result<Replay>(std::size_t place)> open;
        std::function<std::string(std::size_t place)> name;
        std::function<void(std::size_t place, Result<Verdict>)> report;
    };

    Batch(const RulesBuilder& builder, const VerifyOptions& options, Files files)
        : builder_(builder), options_(options), files_(std::move(files)) {}

    void run() {
        const std::uint32_t jobs = options_.jobs != 0 ? options_.jobs : std::thread::hardware_concurrency();
        std::vector<std::thread> others;
        try {
            while (others.size() + 1 < jobs) others.emplace_back([this] { work(); });
        } catch (const std::system_error&) {
            // Fewer threads give the same verdicts.
        }
        work();
        for (std::thread& other : others) other.join();
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    struct Task {
        std::size_t place;
        Verification verification;
        std::size_t taken = 0;  ///< Stretches handed out so far.
        std::size_t done = 0;

        [[nodiscard]] bool has_more() const { return taken < verification.stretches() && !verification.has_failed(); }
    };

    // Prefer opening a new file to sharing one, since each thread on a file needs its own world of that scene.
    void work() {
        std::unique_ptr<detail::Playback> playback;
        Lock lock{mutex_};
        while (true) {
            const auto task = std::find_if(tasks_.begin(), tasks_.end(), [](const Task& t) { return t.has_more(); });
            if (next_file_ < files_.count) {
                if (const auto own = open_next(lock); own != tasks_.end()) help(own, playback, lock);
            } else if (task != tasks_.end()) {
                help(task, playback, lock);
            } else if (opening_ != 0) {
                opened_.wait(lock);
            } else {
                return;
            }
        }
    }

    /// Runs `act` with the lock released. Running out of memory fails only this replay.
    template <class Outcome, class Act>
    Outcome unlocked(Lock& lock, std::size_t place, Act act) {
        std::optional<Outcome> outcome;
        lock.unlock();
        try {
            outcome.emplace(act());
        } catch (const std::bad_alloc&) {
            outcome.emplace(Outcome{Error::at(files_.name(place), 0, "there is not enough memory for this replay")});
        }
        lock.lock();
        return std::move(*outcome);
    }

    std::list<Task>::iterator open_next(Lock& lock) {
        const std::size_t place = next_file_++;
        ++opening_;
        auto prepared = unlocked<Result<Verification>>(lock, place, [&]() -> Result<Verification> {
            const Result<Replay> replay = files_.open(place);
            return replay ? Verification::prepare(builder_, *replay, options_) : replay.error();
        });
        --opening_;
        opened_.notify_all();
        if (prepared) return tasks_.insert(tasks_.end(), Task{place, std::move(*prepared)});
        finish(place, prepared.error());
        return tasks_.end();
    }

    /// Runs the task's remaining stretches. The last thread to finish reports the verdict.
    void help(std::list<Task>::iterator task, std::unique_ptr<detail::Playback>& playback, Lock& lock) {
        while (task->has_more()) {
            const std::size_t stretch = task->taken++;
            const auto simulate = [&] { return task->verification.run(stretch, playback); };
            task->verification.add(stretch, unlocked<Verification::Finding>(lock, task->place, simulate));
            ++task->done;
            show_progress();
        }
        if (task->done != task->taken) return;
        finish(task->place, task->verification.conclude());
        tasks_.erase(task);
    }

    void finish(std::size_t place, Result<Verdict> outcome) {
        unreported_.emplace(place, std::move(outcome));
        while (auto next = unreported_.extract(reported_)) files_.report(reported_++, std::move(next.mapped()));
    }

    void show_progress() const {
        if (!options_.progress) return;
        Fixed done = reported_ + unreported_.size();
        for (const Task& task : tasks_)
            done += Fixed{task.done} / std::max<std::size_t>(task.verification.stretches(), 1);
        options_.progress(done / files_.count);
    }

    const RulesBuilder& builder_;
    const VerifyOptions& options_;
    Files files_;

    std::mutex mutex_;  ///< Guards all below.
    std::condition_variable opened_;
    std::size_t next_file_ = 0;
    std::size_t opening_ = 0;
    std::list<Task> tasks_;
    std::map<std::size_t, Result<Verdict>> unreported_;
    std::size_t reported_ = 0;
};

}  // namespace

Result<Verdict> verify(const RulesBuilder& builder, const Replay& replay, const VerifyOptions& options) {
    Result<Verdict> verdict;
    const auto keep = [&](std::size_t /*place*/, Result<Verdict> outcome) { verdict = std::move(outcome); };
    Batch{builder, options, {1, [&](std::size_t) { return replay; }, [&](std::size_t) { return replay.name(); }, keep}}
        .run();
    return verdict;
}

Result<Verdict> verify(const RulesBuilder& builder, const std::filesystem::path& path, const VerifyOptions& options) {
    const Result<Replay> replay = Replay::open(path);
    return replay ? verify(builder, *replay, options) : replay.error();
}

void verify_all(const RulesBuilder& builder, std::span<const std::filesystem::path> paths, const VerifyOptions& options,
                const std::function<void(std::size_t, Result<Verdict>)>& report) {
    const auto open = [&](std::size_t place) { return Replay::open(paths[place]); };
    const auto name = [&](std::size_t place) { return io::display(paths[place]); };
    Batch{builder, options, {paths.size(), open, name, report}}.run();
}

}  // namespace fixstep
