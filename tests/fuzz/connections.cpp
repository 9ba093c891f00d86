// An input is what a stranger first sends to a server: a datagram for its DTLS listener, and the same bytes, with their
// check made right, as the first packet of a connection.
#include <fixstep/core/hash.hpp>

#include "fuzz/games.hpp"
#include "link/link.hpp"
#include "room_list.hpp"
#include "transport/dtls_listener.hpp"

namespace fixstep::fuzz {
namespace {

class DeafListener final : public detail::Listener {
public:
    void send(PeerId /*peer*/, std::span<const std::byte> packet) override {
        require(packet.size() <= limits::packet_bytes, "a packet is within the limit");
    }
    void close(PeerId /*peer*/) override {}
};

/// A listener on loopback, and a socket that it takes for the stranger's.
struct Doorstep {
    ServerOptions options;
    detail::RoomList rooms{{}, options};
    detail::Router router{rooms, {1, 1}};
    std::unique_ptr<detail::DtlsListener> listener = *detail::DtlsListener::open("127.0.0.1:0", {}, router);
    detail::UdpSocket stranger = *detail::UdpSocket::listen(detail::resolve("127.0.0.1:0", false)->front());
};

/// Returns whether it was answered.
bool knock(std::span<const std::byte> datagram) {
    static Doorstep door;
    door.listener->take({}, {door.stranger.local(), door.stranger.local()}, datagram);
    std::size_t answered = 0;
    while (const auto answer = door.stranger.receive()) answered += answer->bytes.size();
    require(answered <= datagram.size(), "a stranger is not answered with more than it sent");
    return answered != 0;
}

bool run_connection(std::span<const std::byte> input) {
    const bool is_answered = knock(input);
    Bytes packet;
    detail::ByteWriter{packet}.u32(static_cast<std::uint32_t>(hash_bytes(input)));
    detail::ByteWriter{packet}.raw(input);
    const ServerOptions options{.match{.secret = "plums"}};
    detail::RoomList rooms{{{"toy", toy_rules()}}, options};
    detail::Router router{rooms, {1, 1}};
    DeafListener listener;
    router.receive({}, *router.open({}, listener, {}), packet);
    const bool has_a_room = !rooms.is_empty();
    for (const Time now : {Time{}, limits::timeout}) {
        rooms.advance(now, router);
        router.sweep(now);
    }
    require(rooms.metrics().room_faults == 0, "no hello makes a room fail");
    return is_answered || has_a_room;
}

std::vector<Bytes> connection_seeds() {
    std::vector<Bytes> seeds;
    for (const detail::Hello& hello :
         {detail::Hello{.secret = "plums", .identity = "ann", .room = "toy/a", .takes_any_slot = true},
          detail::Hello{.secret = "plums", .scene = toy_rules().digest(), .wants_setup = true, .players{0, 1}}}) {
        detail::Link link{0, {}};
        link.send(hello.encode());
        std::vector<Packet> packets;
        link.flush({}, {}, packets);
        seeds.push_back(bytes_of(std::span{packets.front().bytes}.subspan(sizeof(std::uint32_t))));
    }
    for (const char* secret : {"", "plums"}) {
        detail::DtlsConfig config{secret, ""};
        detail::DtlsChannel{config, [&](std::span<const std::byte> hello) { seeds.push_back(bytes_of(hello)); }}
            .advance({});
    }
    return seeds;
}

}  // namespace

const Target connections{"connections", run_connection, connection_seeds, nullptr};

}  // namespace fixstep::fuzz
