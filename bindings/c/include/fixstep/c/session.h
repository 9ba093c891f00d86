/* Networked matches. docs/networking.md says how they work. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_SESSION_H
#define FIXSTEP_C_SESSION_H

#include <fixstep/c/replay.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fxs_session fxs_session;
typedef struct fxs_udp fxs_udp;

/* Times are in microseconds, and `players` has a bit for each slot. */

#define FXS_ADAPTIVE UINT32_MAX /* A delay or a window that follows the network. */

/* Start from fxs_host_defaults. */
typedef struct fxs_host_options {
    uint64_t players;
    int64_t ticks;    /* -1 for no end. */
    int64_t deadline; /* -1 for none. */
    int64_t timeout;
    uint32_t delay, window;
    int32_t start_with; /* -1 for all. */
    uint32_t spectators, heal, authoritative;
} fxs_host_options;
fxs_status fxs_host_defaults(fxs_host_options* options);

/* The session has a copy of the world. `options` and `secret` may be null. */
fxs_status fxs_session_host(const fxs_world* world, const fxs_host_options* options, const char* secret,
                            fxs_session** session);
/* With `expected`, which may be null, the match must be of that world's scene and have started from its state. */
fxs_status fxs_session_join(const fxs_game* game, uint64_t players, const char* secret, const fxs_world* expected,
                            fxs_session** session);
/* Each text may be null. */
typedef struct fxs_join_options {
    uint64_t players;
    uint32_t any_player, reserved; /* With `any_player`, it asks for the slot that it has lost, or for a free one. */
    const char* secret;
    const char* identity; /* Only the same can take a lost slot back. Without one, fxs_udp supplies it. */
    const char* room;     /* Of a server. */
} fxs_join_options;
fxs_status fxs_session_join_with(const fxs_game* game, const fxs_join_options* options, const fxs_world* expected,
                                 fxs_session** session);
void fxs_session_free(fxs_session* session);

/* A session that has joined calls its host 0. */
fxs_status fxs_session_receive(fxs_session* session, int64_t now, uint64_t peer, const void* packet, size_t size);
fxs_status fxs_session_disconnect(fxs_session* session, uint64_t peer);
fxs_status fxs_session_is_connected(const fxs_session* session, uint64_t peer, int32_t* is_connected);
/* `source` may be null. */
fxs_status fxs_session_advance(fxs_session* session, int64_t now, fxs_input_source source, void* user);
fxs_status fxs_session_leave(fxs_session* session);
/* A session records once. Only a file that cannot be opened leaves it free to try another. With null for `path`,
 * it records into memory. */
fxs_status fxs_session_record(fxs_session* session, const char* path);
/* What it has recorded into memory so far. That is a whole replay once the session has an ending. */
fxs_status fxs_session_recording(const fxs_session* session, fxs_bytes** replay);

/* FXS_ABSENT while it is connecting. Each always gives the same handle, which follows the session. */
fxs_status fxs_session_world(fxs_session* session, const fxs_world** world);
fxs_status fxs_session_local_view(fxs_session* session, const fxs_world** world);

/* Two states in a row that no rollback will change, and how far from the one to the other it is now: for drawing the
 * other players without corrections. Call it in every frame. The worlds stay as they are until the next call. */
fxs_status fxs_session_confirmed_view(fxs_session* session, const fxs_world** before, const fxs_world** after,
                                      fxs_fixed* share);

/* As for a recorder. */
fxs_status fxs_session_keep_past(fxs_session* session, fxs_fixed seconds);
fxs_status fxs_session_instant_replay(fxs_session* session, int64_t from, fxs_instant_replay** replay);

enum { FXS_CONNECTING, FXS_WAITING, FXS_PLAYING, FXS_ENDING, FXS_ENDED };
enum { FXS_NOT_ENDED = -1, FXS_FINISHED, FXS_LEFT, FXS_TURNED_AWAY, FXS_DROPPED, FXS_HOST_LOST, FXS_DESYNCED };

/* Pointers, here and below, are valid until the next advance. */
typedef struct fxs_session_info {
    int64_t confirmed_tick, agreed_tick;
    uint64_t agreed_hash;
    fxs_fixed fraction;
    int64_t round_trip;
    uint64_t rollbacks, stalls, desyncs, bytes_sent, bytes_received, dropped_packets;
    int32_t stage, ending;
    uint32_t packets, events, corrections, notices; /* How many the last advance gave. */
    const char* ending_text;
    const char* recording_error; /* "" if there is none. */
} fxs_session_info;
fxs_status fxs_session_describe(fxs_session* session, fxs_session_info* info);

/* The local players' slots; none while it is connecting. */
fxs_status fxs_session_players(const fxs_session* session, uint64_t* players);

enum { FXS_VACANT, FXS_CONNECTED, FXS_LOST };
/* A slot, and the link between its player and the host. */
typedef struct fxs_link {
    int64_t round_trip;
    fxs_fixed loss;
    int32_t state;
    uint32_t delay, rollback_depth, reserved;
} fxs_link;
/* FXS_ABSENT if there is no such slot, or it is connecting. */
fxs_status fxs_session_link(const fxs_session* session, uint32_t player, fxs_link* link);

typedef struct fxs_packet {
    uint64_t peer;
    const void* bytes;
    size_t size;
} fxs_packet;
fxs_status fxs_session_packet(const fxs_session* session, uint32_t place, fxs_packet* packet);

enum { FXS_PREDICTED, FXS_CONFIRMED, FXS_CANCELLED };
typedef struct fxs_game_event {
    uint64_t id;
    int64_t tick;
    int32_t status;
    fxs_table table;
    const void* row;
    size_t size;
} fxs_game_event;
fxs_status fxs_session_event(const fxs_session* session, uint32_t place, fxs_game_event* event);
/* The same event, as a line of fxs_world_events_json. */
fxs_status fxs_session_event_json(const fxs_session* session, uint32_t place, fxs_bytes** line);

typedef struct fxs_correction {
    fxs_entity before; /* 0 if it has appeared. */
    fxs_entity after;  /* 0 if it has vanished. */
    fxs_transform from, to;
} fxs_correction;
fxs_status fxs_session_correction(const fxs_session* session, uint32_t place, fxs_correction* correction);

enum { FXS_PLAYER_JOINED, FXS_PLAYER_DROPPED, FXS_PEER_REFUSED, FXS_DESYNC, FXS_HEALED, FXS_TOOK_OVER, FXS_REPLACED };
typedef struct fxs_notice {
    int64_t tick;
    int32_t kind;
    uint32_t player;
    const char* text;
    const void* report; /* Of a desync: a replay, for fxs_explain. */
    size_t report_size;
} fxs_notice;
fxs_status fxs_session_notice(const fxs_session* session, uint32_t place, fxs_notice* notice);

/* --- Encrypted UDP. An address is "name:port" or "[::1]:port". */

fxs_status fxs_udp_listen(const char* address, fxs_udp** udp);
fxs_status fxs_udp_connect(const char* address, fxs_udp** udp);
/* The host's key is kept in a file, which is made if it is missing. A guest pins the key by its fingerprint. */
fxs_status fxs_udp_listen_with_key(const char* address, const char* key_file, fxs_udp** udp);
fxs_status fxs_udp_connect_pinned(const char* address, const char* fingerprint, fxs_udp** udp);
fxs_status fxs_udp_fingerprint(const fxs_udp* udp, fxs_bytes** text);
fxs_status fxs_udp_port(const fxs_udp* udp, uint32_t* port);
/* Gives the session what has arrived, advances it, and sends its packets. It does not block. */
fxs_status fxs_udp_advance(fxs_udp* udp, fxs_session* session, int64_t now, fxs_input_source source, void* user);
/* Blocks until a packet arrives, or for at most so long. */
fxs_status fxs_udp_wait(fxs_udp* udp, int64_t longest);
void fxs_udp_free(fxs_udp* udp);

#ifdef __cplusplus
}
#endif

#endif
