// A networked game loop, with a bot in the place of a mouse and a keyboard, and text in the place of a screen.
//
//     example_online host 127.0.0.1:7777
//     example_online join 127.0.0.1:7777
#include <fstream>
#include <iostream>
#include <utility>

#include <fixstep/core/hash.hpp>
#include <fixstep/net/udp.hpp>
#include <fixstep/sim/character.hpp>

namespace {

using namespace fixstep;

/// A command. It arrives exactly once, and nobody predicts it for another player.
struct Emote {
    std::int32_t kind = 0;
};
FIXSTEP_RECORD(Emote, "emote", (kind, between(0, 9)));

struct Emoted {
    std::uint32_t player = 0;
    std::int32_t kind = 0;
};
FIXSTEP_RECORD(Emoted, "emoted", player, kind);

RulesBuilder my_game() {
    RulesBuilder game = RulesBuilder::standard();
    game.game("online example", "1").command<Emote>().event<Emoted>();
    return game.system(Phase::input, "emote", [](World& world) {
        for (const auto [player, emote] : world.commands<Emote>()) world.emit(Emoted{player, emote.kind});
    });
}

Scene my_scene() {
    Scene scene;
    scene.add("floor").at({0, 0, -0.5_fx}).with(Collider::box({100, 100, 1}));
    for (const std::int32_t player : {0, 1}) {
        Blueprint& hero = scene.add("hero " + std::to_string(player)).at({0, 2 * player, 0.9_fx});
        hero.with(Character{.player = player}).with(CharacterTuning{.aim = Aim::absolute});
    }
    return scene;
}

/// Gathers what happens in frames, until a tick asks for it.
struct LocalInput {
    std::uint32_t player = 0;
    Fixed yaw = 0;
    Fixed pitch = 0;
    bool wants_to_jump = false;
    std::vector<Emote> emotes{};

    void move_mouse(int right, int up) {
        constexpr Fixed degrees_per_count = 0.05_fx;
        yaw += right * degrees_per_count;
        yaw -= 360 * round(yaw / 360);
        pitch = std::clamp<Fixed>(pitch + up * degrees_per_count, -89, 89);
    }

    void give(Inputs& inputs) {
        const bool jump = std::exchange(wants_to_jump, false);
        inputs.set(player, Controls{.forward = 1, .yaw = yaw, .pitch = pitch, .jump = jump});
        for (const Emote& emote : std::exchange(emotes, {})) inputs.add_command(player, emote);
    }
};

void poll_devices(LocalInput& local, int frame) {
    local.move_mouse(7, frame % 40 < 20 ? 3 : -3);
    local.wants_to_jump = local.wants_to_jump || frame % 100 == 50;
    if (frame == 0) local.emotes.push_back({4});
}

void show(Session& session, std::uint32_t player) {
    for (const GameEvent& event : session.events()) {
        const std::optional<Emoted> emoted = event.as<Emoted>();
        if (emoted && event.status == GameEvent::Status::predicted)
            std::cout << "player " << emoted->player << " emotes\n";
    }
    for (const Notice& notice : session.notices()) {
        std::cout << notice.text << '\n';
        if (notice.report.empty()) continue;
        std::ofstream file{"desync-" + std::to_string(notice.tick) + ".fxr", std::ios::binary};
        file.write(reinterpret_cast<const char*>(notice.report.data()), std::ssize(notice.report));
    }
    if (const World* view = session.local_view(); view != nullptr && session.stage() == Session::Stage::ended) {
        const Entity hero = view->rules().entity("hero " + std::to_string(player));
        std::cout << "the camera is at height " << to_string(view->find<Transform>(hero)->position.z) << '\n';
    }
}

Result<> play(bool hosts, std::string_view address) {
    Result<Session> session = hosts ? Session::host(World{*my_game().build(my_scene())}, {.ticks = 120})
                                    : Session::join(my_game(), {.players = {1}});
    if (!session) return session.error();
    Result<UdpTransport> transport = hosts ? UdpTransport::listen(address) : UdpTransport::connect(address);
    if (!transport) return transport.error();
    if (hosts) std::cout << "listening on port " << transport->port() << std::endl;

    LocalInput local{.player = hosts ? 0U : 1U};
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; session->stage() != Session::Stage::ended; ++frame) {
        poll_devices(local, frame);
        const auto now = std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - start);
        transport->advance(*session, now, [&](std::int64_t /*tick*/, Inputs& inputs) { local.give(inputs); });
        show(*session, local.player);
        transport->wait(std::chrono::milliseconds{4});
    }
    if (session->ending()->kind != Ending::Kind::finished) return Error::of(session->ending()->text);
    std::cout << "hash " << format_hash(session->agreed_hash()) << '\n';
    return {};
}

}  // namespace

int main(int argc, char** argv) {
    const Result<> played = argc == 3 ? play(std::string_view{argv[1]} == "host", argv[2])
                                      : Error::of("usage: example_online host|join ADDR:PORT");
    if (!played) std::cerr << played.error().text() << '\n';
    return played ? 0 : 1;
}
