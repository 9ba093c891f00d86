#pragma once

#include <algorithm>
#include <atomic>
#include <vector>

#include <fixstep/sim/jobs.hpp>
#include <fixstep/sim/limits.hpp>

namespace fixstep::modules {

/// Loops that are spread over a world's Jobs. Workers are numbered from 0, so that each may have scratch of its own.
/// They may read the world, and write only rows and scratch that no other worker uses.
class ParallelFor {
public:
    explicit ParallelFor(Jobs* jobs)
        : jobs_(jobs), shares_(jobs != nullptr ? std::clamp(jobs->threads(), 1U, limits::threads) : 1) {}

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(shares_.size()); }
    /// Whether split() would use more than the caller's thread.
    [[nodiscard]] bool splits(std::size_t count, std::uint32_t grain) const {
        return size() > 1 && count > 2 * std::size_t{grain};
    }

    /// Calls `work(worker)` once for each worker. They may run one after another, so none may wait for another to
    /// start.
    template <class Work>
    void run_on_each_worker(Work work) {
        if (jobs_ == nullptr) return work(0U);
        jobs_->run(size(),
                   {[](void* context, std::uint32_t worker) { (*static_cast<Work*>(context))(worker); }, &work});
    }

    /// Calls `work(first, end, worker)` for ranges that together hold each index below `count` once. `grain` is how
    /// many indices are worth handing to a thread. A worker starts on the same range each time, which is then still in
    /// its cache.
    template <class Work>
    void split(std::size_t count, std::uint32_t grain, Work work) {
        if (!splits(count, grain)) return work(0U, static_cast<std::uint32_t>(count), 0U);
        for (std::uint32_t i = 0; i < size(); ++i) {
            shares_[i].next = static_cast<std::uint32_t>(count * i / size());
            shares_[i].end = static_cast<std::uint32_t>(count * (i + 1) / size());
        }
        run_on_each_worker([&](std::uint32_t worker) {
            for (std::uint32_t i = 0; i < size(); ++i) {
                Share& share = shares_[(worker + i) % size()];
                for (std::uint32_t first = share.next.fetch_add(grain); first < share.end;
                     first = share.next.fetch_add(grain))
                    work(first, std::min(first + grain, share.end), worker);
            }
        });
    }

    /// The same, as `work(index)`.
    template <class Work>
    void for_each(std::size_t count, std::uint32_t grain, Work work) {
        split(count, grain, [&](std::uint32_t first, std::uint32_t end, std::uint32_t /*worker*/) {
            for (; first < end; ++first) work(first);
        });
    }

private:
    /// Each fills a cache line of its own.
    struct alignas(64) Share {
        std::atomic<std::uint32_t> next{};
        std::uint32_t end = 0;
    };

    Jobs* jobs_;
    std::vector<Share> shares_;
};

}  // namespace fixstep::modules
