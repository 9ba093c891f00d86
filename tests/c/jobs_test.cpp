#include <thread>

#include "c/c_game.hpp"
#include "handles.hpp"

namespace fixstep {
namespace {

class CJobs : public CGame {
protected:
    /// Enough falling balls to be worth sharing out.
    CJobs() {
        for (int i = 0; i < 400; ++i) {
            const fxs_blueprint ball = add(fxs_scene_add_entity, ("ball" + std::to_string(i)).c_str());
            set(ball, {{"collider.radius", "0.5"}, {"body.mass", "1"}});
            const fxs_transform at{{(5 + i % 20) * FXS_ONE, i / 20 * FXS_ONE, FXS_ONE / 2}, {0, 0, 0, FXS_ONE}};
            ok(fxs_scene_place(scene.get(), ball, &at));
        }
        rules = own(fxs_rules_free, fxs_rules_build, scene.get());
        inputs = own(fxs_inputs_free, fxs_inputs_new, rules.get());
    }

    /// The last part runs on a thread of its own, and the rest in reverse.
    static void backwards(std::uint32_t parts, fxs_task task, void* context, void* /*user*/) {
        if (parts == 0) return;
        std::thread other{task, context, parts - 1};
        for (std::uint32_t part = parts - 1; part-- > 0;) task(context, part);
        other.join();
    }

    /// The handles of the jobs and of the world are freed first, which the recorder must survive.
    std::uint64_t hash_of_recording(Owned<fxs_jobs> jobs) {
        world = own(fxs_world_free, fxs_world_new_with_jobs, rules.get(), nullptr, jobs.get());
        jobs.reset();
        step(2);
        const auto recorder = own(fxs_recorder_free, fxs_recorder_start, world.get(), nullptr);
        world.reset();
        for (int i = 0; i < 2; ++i) ok(fxs_recorder_step(recorder.get(), inputs.get()));
        const fxs_world* recorded = nullptr;
        ok(fxs_recorder_world(recorder.get(), &recorded));
        return hash(recorded);
    }
};

TEST_F(CJobs, OurPoolAndTheCallersGiveTheHashOfOneThread) {
    const std::uint64_t alone = hash_of_recording({nullptr, fxs_jobs_free});
    EXPECT_EQ(hash_of_recording(own(fxs_jobs_free, fxs_jobs_new, 2U)), alone);
    EXPECT_EQ(hash_of_recording(own(fxs_jobs_free, fxs_jobs_from_runner, 3U, backwards, nullptr)), alone);
}

TEST(CRunners, AreGivenEachTaskAndTheirOwnPointer) {
    int runs = 0;
    const fxs_job_runner count_and_run = [](std::uint32_t parts, fxs_task task, void* context, void* user) {
        ++*static_cast<int*>(user);
        for (std::uint32_t part = 0; part < parts; ++part) task(context, part);
    };
    const auto jobs = own(fxs_jobs_free, fxs_jobs_from_runner, 5U, count_and_run, &runs);
    std::vector<std::uint32_t> done;
    const auto note = [](void* list, std::uint32_t part) { static_cast<decltype(done)*>(list)->push_back(part); };
    jobs->jobs->run(3, {note, &done});
    EXPECT_EQ(std::pair(runs, jobs->jobs->threads()), std::pair(1, 5U));
    EXPECT_THAT(done, testing::ElementsAre(0, 1, 2));
}

TEST(CRunners, MistakesAreStatuses) {
    fxs_jobs* jobs = nullptr;
    for (const std::uint32_t threads : {0U, 65U}) {
        EXPECT_EQ(fxs_jobs_new(threads, &jobs), FXS_BAD_ARGUMENT);
        EXPECT_THAT(fxs_error(), testing::HasSubstr("from 1 to 64"));
    }
    EXPECT_EQ(fxs_jobs_from_runner(2, nullptr, nullptr, &jobs), FXS_BAD_ARGUMENT);
    EXPECT_EQ(jobs, nullptr);
}

}  // namespace
}  // namespace fixstep
