// Threads for worlds: our own pool, or the caller's.
#include <fixstep/core/format.hpp>
#include "handles.hpp"

namespace fixstep::c {
namespace {

class CallersJobs final : public Jobs {
public:
    CallersJobs(std::uint32_t threads, fxs_job_runner runner, void* user)
        : threads_(threads), runner_(runner), user_(user) {}

    [[nodiscard]] std::uint32_t threads() const override { return threads_; }

    // The task is always the same function, so that a managed runtime has only one to wrap.
    void run(std::uint32_t parts, Task task) override {
        const InCallback calling;
        runner_(parts, run_part, &task, user_);
    }

private:
    static void run_part(void* task, std::uint32_t part) { (*static_cast<const Task*>(task))(part); }

    std::uint32_t threads_;
    fxs_job_runner runner_;
    void* user_;
};

std::uint32_t checked_threads(std::uint32_t threads) {
    if (threads >= 1 && threads <= limits::threads) return threads;
    throw Failure{FXS_BAD_ARGUMENT, formatted("the number of threads must be from 1 to {}", limits::threads)};
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_jobs_new(uint32_t threads, fxs_jobs** jobs) {
    return create(jobs, [&] {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
        expect(threads <= 1, "this build has no threads", FXS_UNSUPPORTED);
#endif
        return fxs_jobs{std::make_shared<ThreadPool>(checked_threads(threads))};
    });
}

fxs_status fxs_jobs_from_runner(uint32_t threads, fxs_job_runner run, void* user, fxs_jobs** jobs) {
    return create(jobs, [&] {
        expect(run != nullptr, "the runner is null");
        return fxs_jobs{std::make_shared<CallersJobs>(checked_threads(threads), run, user)};
    });
}

void fxs_jobs_free(fxs_jobs* jobs) { release(jobs); }
