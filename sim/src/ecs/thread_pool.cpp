#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include <fixstep/sim/jobs.hpp>
#include <fixstep/sim/limits.hpp>

namespace fixstep {

class ThreadPool::Workers {
public:
    explicit Workers(std::uint32_t count) {
        threads_.reserve(count);
        for (std::uint32_t i = 0; i < count; ++i) threads_.emplace_back([this] { serve(); });
    }
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() {
        is_closing_ = true;
        wake_sleepers();
        for (std::thread& thread : threads_) thread.join();
    }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(threads_.size()); }

    void run(std::uint32_t parts, Task task) {
        if (is_busy_.exchange(true)) {
            for (std::uint32_t part = 0; part < parts; ++part) task(part);
            return;
        }
        task_ = task;
        parts_ = parts;
        unfinished_ = parts;
        unclaimed_ = parts;
        if (sleepers_ != 0) wake_sleepers();
        while (unfinished_ != 0) {
            if (!take_part()) std::this_thread::yield();
        }
        is_busy_ = false;
    }

private:
    /// Polls before a thread sleeps: about a millisecond. Waking a thread takes longer than most of a tick's tasks do.
    static constexpr int idle_looks = 4000;

    bool take_part() {
        std::uint32_t left = unclaimed_;
        if (left == 0 || !unclaimed_.compare_exchange_strong(left, left - 1)) return false;
        task_(parts_ - left);
        --unfinished_;
        return true;
    }

    void serve() {
        for (int idle = 0; !is_closing_;) {
            if (take_part()) {
                idle = 0;
            } else if (++idle < idle_looks) {
                std::this_thread::yield();
            } else {
                std::unique_lock lock{mutex_};
                ++sleepers_;
                alarm_.wait(lock, [this] { return unclaimed_ != 0 || is_closing_; });
                --sleepers_;
                idle = 0;
            }
        }
    }

    void wake_sleepers() {
        const std::lock_guard lock{mutex_};
        alarm_.notify_all();
    }

    Task task_{};  ///< This and parts_ are read only by a thread that has claimed a part.
    std::uint32_t parts_ = 0;
    std::atomic<std::uint32_t> unclaimed_ = 0;
    std::atomic<std::uint32_t> unfinished_ = 0;
    std::atomic<std::uint32_t> sleepers_ = 0;
    std::atomic<bool> is_busy_ = false;
    std::atomic<bool> is_closing_ = false;
    std::mutex mutex_;
    std::condition_variable alarm_;
    std::vector<std::thread> threads_;
};

ThreadPool::ThreadPool(std::uint32_t threads)
    : workers_(std::make_unique<Workers>(std::clamp(threads, 1U, limits::threads) - 1)) {}

ThreadPool::~ThreadPool() = default;

std::uint32_t ThreadPool::threads() const { return workers_->size() + 1; }

void ThreadPool::run(std::uint32_t parts, Task task) { workers_->run(parts, task); }

}  // namespace fixstep
