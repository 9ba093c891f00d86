#include "net/loopback.hpp"
#include "support/folder.hpp"
#include "transport/socket.hpp"

namespace fixstep::tag {
namespace {

using detail::UdpSocket;

/// It passes datagrams on between one guest and a host, and keeps them.
class Wiretap {
public:
    explicit Wiretap(std::uint16_t hosts_port)
        : near_(*UdpSocket::listen(detail::resolve("127.0.0.1:0", false)->front())),
          far_(*UdpSocket::connect(detail::resolve(at_port(hosts_port), true)->front())) {}

    void pass_on() {
        while (const auto datagram = near_.receive()) {
            guest_ = datagram->path;
            from_guest.emplace_back(datagram->bytes.begin(), datagram->bytes.end());
            if (!is_lost()) far_.send(datagram->bytes);
        }
        while (const auto datagram = far_.receive()) {
            from_host.emplace_back(datagram->bytes.begin(), datagram->bytes.end());
            if (!is_lost()) near_.send(guest_, datagram->bytes);
        }
    }
    [[nodiscard]] std::string address() const { return at_port(near_.local().port); }

    Fixed loss;
    std::vector<std::vector<std::byte>> from_guest;
    std::vector<std::vector<std::byte>> from_host;

private:
    bool is_lost() { return random_.chance(loss); }

    UdpSocket near_;
    UdpSocket far_;
    detail::Path guest_;
    Random random_{5};
};

class Udp : public testing::Test, protected Loopback {
protected:
    Peer& host(const HostOptions& terms, const std::string& address = "127.0.0.1:0") {
        return add(Session::host(World{rules(2)}, terms), UdpTransport::listen(address));
    }
    void expect_to_finish(const Peer& guest, std::int64_t ticks) {
        EXPECT_EQ(ending_of(guest), "");
        EXPECT_EQ(guest.session.agreed_hash(), offline_hash(rules(2), ticks, restless));
    }
};

TEST_F(Udp, AHostThatListensEverywhereAnswersFromTheAddressThatWasDialled) {
    const bool has_ipv6 = static_cast<bool>(UdpTransport::listen("[::1]:0"));
    for (const auto& [listen, dial] : {std::pair{"0.0.0.0:0", "127.0.1.1"},
                                       {"127.0.0.1:0", "localhost"},
                                       {"[::]:0", "127.0.1.1"},
                                       {"[::]:0", "[::1]"}}) {
        if (listen[0] == '[' && !has_ipv6) GTEST_SKIP() << "this machine has no IPv6";
        expect_to_finish(join(at_port(host({.ticks = 20}, listen).transport.port(), dial), {.players{1}}), 20);
    }
}

TEST_F(Udp, TheWireShowsNeitherSecretNorIdentityAndAThirdOfItMayBeLost) {
    for (const bool is_pinned : {false, true}) {
        const Peer& own = host({.ticks = 60, .secret = "open sesame"});
        Wiretap tap{own.transport.port()};
        tap.loss = 0.3_fx;
        each_step = [&] { tap.pass_on(); };
        expect_to_finish(join(tap.address(), {.players{1}, .secret = "open sesame", .identity = "it is me"},
                              is_pinned ? own.transport.fingerprint() : ""),
                         60);
        each_step = {};
        for (const std::vector<std::byte>& datagram : tap.from_guest) {
            const std::string text{reinterpret_cast<const char*>(datagram.data()), datagram.size()};
            EXPECT_TRUE(text.find("sesame") == std::string::npos && text.find("it is me") == std::string::npos);
        }
    }
}

TEST_F(Udp, AGuestHearsWhyItIsRefused) {
    const Peer &locked = host({.secret = "plums"}), &open = host({});
    const std::string address = at_port(locked.transport.port()), pin = locked.transport.fingerprint();
    EXPECT_EQ(ending_of(join(address, {.secret = "plum"})), "the secret is wrong");
    EXPECT_EQ(ending_of(join(address, {})), "the secret is wrong");
    EXPECT_EQ(ending_of(join(address, {.secret = "plum"}, pin)), "the secret is wrong");
    EXPECT_EQ(locked.notices.size(), 3U);
    EXPECT_EQ(ending_of(join(address, {.secret = "plums"}, open.transport.fingerprint())),
              "the host's key is not the one that was pinned");
    EXPECT_EQ(ending_of(join(at_port(open.transport.port()), {.secret = "plums"})), "the host has no secret");
}

TEST_F(Udp, GuessesAreSlowedAndTheRightSecretStillGetsIn) {
    const Peer& own = host({.ticks = 10, .secret = "plums"});
    std::vector<Peer*> guessers;
    guessers.reserve(12);
    for (int i = 0; i < 12; ++i)
        guessers.push_back(&join(at_port(own.transport.port()), {.secret = i % 2 == 0 ? "" : "pears"}));
    run_for(3s);
    // Five at once, and one in each two seconds.
    EXPECT_EQ(own.notices.size(), 6U);
    for (Peer* guesser : guessers) guesser->is_off = true;
    expect_to_finish(join(at_port(own.transport.port()), {.players{1}, .secret = "plums"}), 10);
}

TEST_F(Udp, AStrangerIsNeverAnsweredWithMoreBytesThanItSent) {
    const Peer& own = host({.ticks = 5});
    Wiretap tap{own.transport.port()};
    each_step = [&] { tap.pass_on(); };
    expect_to_finish(join(tap.address(), {.players{1}}), 5);
    UdpSocket stranger = *UdpSocket::connect(detail::resolve(at_port(own.transport.port()), true)->front());
    std::size_t answers = 0;
    for (const std::vector<std::byte>& datagram : std::span{tap.from_guest}.first(6)) {
        for (std::size_t size = 0; size <= datagram.size(); ++size) {
            stranger.send(std::span{datagram}.first(size));
            run_for(4ms);
            std::size_t received = 0;
            for (; const auto answer = stranger.receive(); ++answers) received += answer->bytes.size();
            ASSERT_LE(received, size);
        }
    }
    EXPECT_GE(answers, 2U);
    each_step = {};
}

TEST_F(Udp, AGuestComesBackThroughTheSameAddressAndAPausedOneLearnsThatItWasDropped) {
    const Peer& own = host({.timeout = 1s});
    Wiretap tap{own.transport.port()};
    each_step = [&] { tap.pass_on(); };
    Peer& first = join(tap.address(), {.players{1}, .identity = "ann"});
    run_for(1s);
    first.is_off = true;
    Peer& second = join(tap.address(), {.players{1}, .identity = "ann"});
    run_for(3s);
    EXPECT_EQ(own.session.links()[1].state, PlayerLink::State::connected);
    second.is_off = true;
    tap.loss = 1;
    run_for(10s);
    second.is_off = false;
    tap.loss = 0;
    EXPECT_EQ(ending_of(second), "it has gone silent");
    each_step = {};
}

TEST(Keys, AreMadeOnceAndKeptPrivately) {
    const Folder folder;
    const std::filesystem::path key = folder / "keys/host.pem", identity = folder / "identity";
    EXPECT_EQ(UdpTransport::listen("127.0.0.1:0", key)->fingerprint(),
              UdpTransport::listen("127.0.0.1:0", key)->fingerprint());
    EXPECT_NE(UdpTransport::listen("127.0.0.1:0", key)->fingerprint(),
              UdpTransport::listen("127.0.0.1:0")->fingerprint());
    EXPECT_EQ(*load_identity(identity), *load_identity(identity));
    EXPECT_NE(*load_identity(identity), *load_identity(folder / "other"));
    using std::filesystem::perms;
    for (const auto& file : {key, identity})
        EXPECT_EQ(std::filesystem::status(file).permissions(), perms::owner_read | perms::owner_write);
    EXPECT_THAT(UdpTransport::listen("127.0.0.1:0", identity).error().text(),
                testing::HasSubstr("identity: this is no private key"));
}

TEST(Addresses, ThatMakeNoSenseAreNamed) {
    for (const char* address :
         {"", "127.0.0.1", "127.0.0.1:0", ":7777", "::1:7777", "[::1]", "127.0.0.1:65536", "127.0.0.1:7x"})
        EXPECT_THAT(UdpTransport::connect(address).error().text(), testing::HasSubstr("is not an address with a port"));
    EXPECT_THAT(UdpTransport::connect("127.0.0.1:1", "abc").error().text(),
                testing::HasSubstr("64 hexadecimal digits"));
}

}  // namespace
}  // namespace fixstep::tag
