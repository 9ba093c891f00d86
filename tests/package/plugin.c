/* Uses each library that is built into the plugin, and prints the hash of a match. Usage: plugin SCENE REPLAY */
#include <fixstep/fixstep.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { ticks = 120, frame = 16667 };

static void check(fxs_status status) {
    if (status == FXS_OK) return;
    fprintf(stderr, "status %d: %s\n", (int)status, fxs_error());
    exit(1);
}

/* Over encrypted UDP on loopback, with the host recording. */
static void play(const fxs_game* game, const fxs_world* first, const char* path) {
    fxs_host_options options;
    fxs_session *host, *guest;
    fxs_udp *listener, *dialler;
    fxs_session_info info = {0};
    uint32_t port;
    char address[32];
    check(fxs_host_defaults(&options));
    options.ticks = ticks;
    check(fxs_session_host(first, &options, "plums", &host));
    check(fxs_session_record(host, path));
    check(fxs_session_join(game, 2, "plums", NULL, &guest));
    check(fxs_udp_listen("127.0.0.1:0", &listener));
    check(fxs_udp_port(listener, &port));
    snprintf(address, sizeof address, "127.0.0.1:%" PRIu32, port);
    check(fxs_udp_connect(address, &dialler));
    for (int64_t now = 0; info.stage != FXS_ENDED; now += frame) {
        check(fxs_udp_advance(dialler, guest, now, NULL, NULL));
        check(fxs_udp_wait(listener, 2000));
        check(fxs_udp_advance(listener, host, now, NULL, NULL));
        check(fxs_session_describe(host, &info));
        if (now > 60000000) exit(1);
    }
    fxs_session_free(host);
}

int main(int argc, char** argv) {
    fxs_game* game;
    fxs_rules* rules;
    fxs_world* world;
    fxs_replay* replay;
    fxs_report* report;
    fxs_report_info info;
    fxs_bytes* page;
    if (argc != 3) return 2;
    check(fxs_game_new(NULL, NULL, &game));
    check(fxs_rules_load(game, argv[1], &rules));
    check(fxs_world_new(rules, NULL, &world));
    play(game, world, argv[2]);
    check(fxs_replay_open(argv[2], &replay));
    check(fxs_replay_page(game, replay, NULL, -1, -1, &page));
    check(fxs_verify(game, replay, rules, NULL, &report));
    check(fxs_report_describe(report, &info));
    printf("%d ticks, hash %016" PRIx64 "\n", ticks, info.hash);
    return info.ok ? 0 : 1;
}
