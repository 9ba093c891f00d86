// Replays and sessions, with the caller's own system.
#include "c/c_game.hpp"

namespace fixstep {
namespace {

class CMatch : public CGame {
protected:
    /// The system adds `amount` in the tick 7.
    void add_at_seven(std::int64_t amount) {
        system = [this, amount](fxs_world* lent) {
            std::int64_t tick = 0;
            ok(fxs_world_tick(lent, &tick));
            if (tick == 7) ok(fxs_world_set(lent, sum, 0, amount + extra()));
        };
    }

    Owned<fxs_replay> record() {
        const auto recorder = own(fxs_recorder_free, fxs_recorder_start, world.get(), nullptr);
        for (int i = 0; i < 20; ++i) ok(fxs_recorder_step(recorder.get(), inputs.get()));
        const auto bytes = own(fxs_bytes_free, fxs_recorder_finish, recorder.get());
        EXPECT_EQ(fxs_recorder_step(recorder.get(), inputs.get()), FXS_REFUSED);
        return own(fxs_replay_free, fxs_replay_from_bytes, fxs_bytes_data(bytes.get()), fxs_bytes_size(bytes.get()));
    }

    static std::string in_words(const Owned<fxs_report>& report) {
        fxs_report_info info{};
        fxs_difference first{};
        ok(fxs_report_describe(report.get(), &info));
        if (info.ok != 0) return "ok";
        ok(fxs_report_field(report.get(), 0, &first));
        return std::to_string(info.first_bad_tick) + " " + first.field + " " + first.a + " " + first.b;
    }

    fxs_field sum = field("tally.sum", FXS_SINGLETON);
    std::function<std::int64_t()> extra = [] { return 0; };
};

TEST_F(CMatch, VerifyDiffAndSeekRunTheCallersSystem) {
    add_at_seven(3);
    const Owned<fxs_replay> a = record();
    EXPECT_EQ(in_words(own(fxs_report_free, fxs_verify, game.get(), a.get(), rules.get(), nullptr)), "ok");
    const auto player = own(fxs_player_free, fxs_player_open, game.get(), a.get());
    const fxs_world* lent = nullptr;
    ok(fxs_player_world(player.get(), &lent));
    ok(fxs_player_seek(player.get(), 8, nullptr));
    EXPECT_EQ(get(lent, sum, 0), 3);
    EXPECT_EQ(fxs_world_set(const_cast<fxs_world*>(lent), sum, 0, 1), FXS_REFUSED);

    add_at_seven(4);
    EXPECT_EQ(in_words(own(fxs_report_free, fxs_verify, game.get(), a.get(), nullptr, nullptr)), "8 tally.sum 3 4");
    EXPECT_EQ(in_words(own(fxs_report_free, fxs_diff, game.get(), a.get(), record().get())), "8 tally.sum 3 4");
}

TEST_F(CMatch, TheSyncTestFindsStateOutsideTheWorld) {
    add_at_seven(0);
    EXPECT_EQ(in_words(own(fxs_report_free, fxs_sync_test, rules.get(), nullptr, nullptr, 20, 4)), "ok");
    extra = [calls = 0]() mutable { return ++calls; };
    EXPECT_EQ(in_words(own(fxs_report_free, fxs_sync_test, rules.get(), nullptr, nullptr, 20, 4)), "8 tally.sum 1 2");
}

TEST_F(CMatch, TwoSessionsEndOnTheHashOfAnOfflineRun) {
    fxs_host_options options{};
    ok(fxs_host_defaults(&options));
    options.ticks = 40;
    const std::array peers{own(fxs_session_free, fxs_session_host, world.get(), &options, "plums"),
                           own(fxs_session_free, fxs_session_join, game.get(), std::uint64_t{2}, "plums", world.get())};
    fxs_field jump = field("controls.jump", FXS_INPUT);
    const auto source = [](std::int64_t tick, fxs_inputs* lent, void* which) {
        ok(fxs_inputs_set(lent, 1, *static_cast<fxs_field*>(which), tick == 9 ? 1 : 0));
    };
    std::array<fxs_session_info, 2> infos{};
    int jumps = 0;
    for (std::int64_t turn = 0; turn < 1000; ++turn) {
        const auto side = static_cast<std::size_t>(turn % 2);
        fxs_session* session = peers[side].get();
        ok(fxs_session_advance(session, 2000 * turn, source, &jump));
        ok(fxs_session_describe(session, &infos[side]));
        for (std::uint32_t i = 0; i < infos[side].packets; ++i) {
            fxs_packet packet{};
            ok(fxs_session_packet(session, i, &packet));
            ok(fxs_session_receive(peers[1 - side].get(), 2000 * turn, side, packet.bytes, packet.size));
        }
        for (std::uint32_t i = 0; i < infos[side].events; ++i) {
            fxs_game_event event{};
            ok(fxs_session_event(session, i, &event));
            jumps += event.status == FXS_CONFIRMED && event.table == table(FXS_EVENT, "jumped") ? 1 : 0;
        }
    }
    for (std::int64_t tick = 0; tick < 40; ++tick) {
        source(tick, inputs.get(), &jump);
        step(1);
    }
    for (const fxs_session_info& info : infos) {
        EXPECT_EQ(std::tuple(info.stage, info.ending, info.agreed_hash),
                  std::tuple(FXS_ENDED, FXS_FINISHED, hash(world.get())));
    }
    EXPECT_EQ(jumps, 2);
}

}  // namespace
}  // namespace fixstep
