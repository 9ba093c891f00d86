#pragma once

#include <cstdint>
#include <memory>

namespace fixstep {

/// Threads that a world may borrow within a tick. Derive from it to lend an engine's own, or use ThreadPool. No result
/// depends on how many there are, or on how they are scheduled.
class Jobs {
public:
    /// One call that has been split into parts.
    struct Task {
        void (*function)(void* context, std::uint32_t part){};
        void* context{};

        void operator()(std::uint32_t part) const noexcept { function(context, part); }
    };

    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    virtual ~Jobs() = default;

    /// How many parts can run at once, the caller's included. A world asks when it is made.
    [[nodiscard]] virtual std::uint32_t threads() const = 0;
    /// Calls `task(part)` once for each part below `parts`, and returns when all have. They may run on any threads and
    /// in any order, even one after another on the caller's.
    virtual void run(std::uint32_t parts, Task task) = 0;
};

/// A Jobs with threads of its own, which spin for a moment after each run. Worlds may share one: while it is busy with
/// one world, another world does its work on its own thread.
class ThreadPool final : public Jobs {
public:
    /// `threads` includes the thread that steps the world. It is clamped from 1 to limits::threads.
    explicit ThreadPool(std::uint32_t threads);
    ~ThreadPool() override;

    [[nodiscard]] std::uint32_t threads() const override;
    void run(std::uint32_t parts, Task task) override;

private:
    class Workers;

    std::unique_ptr<Workers> workers_;
};

}  // namespace fixstep
