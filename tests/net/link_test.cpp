#include "link/link.hpp"
#include "net/lan.hpp"

namespace fixstep::tag {
namespace {

using detail::Link;

TEST(Links, MessagesOfAnySizeArriveWholeOnceAndInOrder) {
    detail::Network network{{40ms, 30ms, 0.3_fx, 0.3_fx, 0.3_fx}, 7};
    std::array links{Link{0, {}}, Link{1, {}}};
    links[1].inbox().set_most_bytes(1U << 20);
    Random random{3};
    std::vector<std::vector<std::byte>> sent, received;
    for (Time now{}; received.size() < 60; now += 2ms) {
        ASSERT_LT(now, 60s);
        if (sent.size() < 60 && random.chance(0.1_fx)) {
            for (std::byte& byte : sent.emplace_back(random.below(sent.size() % 20 == 9 ? 200'000 : 50)))
                byte = static_cast<std::byte>(random.bits());
            links[0].send(sent.back());
        }
        while (const auto packet = network.receive(now))
            ASSERT_LE(links[packet->link].receive(now, packet->bytes), Link::PacketStatus::repeated);
        while (const auto message = links[1].inbox().next_message())
            received.emplace_back(message->begin(), message->end());
        std::vector<Packet> packets;
        for (Link& link : links) link.flush(now, {16ms}, packets);
        for (const Packet& packet : packets) network.send(now, {1 - packet.to, false, packet.bytes});
    }
    EXPECT_TRUE(received == sent);
    EXPECT_THAT(links[0].round_trip(), testing::AllOf(testing::Gt(80ms), testing::Lt(150ms)));
}

TEST(Links, ADeadPeerIsNotFlooded) {
    Link link{0, {}};
    link.send(std::vector<std::byte>(detail::stream_window));
    std::vector<Packet> packets;
    for (Time now{}; now < 10s; now += 2ms) link.flush(now, {16ms}, packets);
    std::size_t bytes = 0;
    for (const Packet& packet : packets) bytes += packet.bytes.size();
    // The waits are of 0.15 s, and then twice as long each time.
    EXPECT_LT(bytes, 8 * detail::stream_window);
}

TEST(Links, AnInboxKeepsNothingBeyondItsWindowOrItsLimit) {
    detail::Inbox inbox;
    inbox.set_most_bytes(100);
    const std::vector<std::byte> bytes(10, std::byte{0x7f});
    EXPECT_FALSE(inbox.add(detail::stream_window, bytes));
    EXPECT_FALSE(inbox.add(UINT64_MAX - 3, bytes));
    std::size_t kept = 0;
    for (std::uint64_t offset = 20; offset < 20'000; offset += 20) kept += inbox.add(offset, bytes) ? 1U : 0U;
    EXPECT_EQ(kept, 256U);
    ASSERT_TRUE(inbox.add(0, bytes));
    EXPECT_FALSE(inbox.next_message());
    EXPECT_TRUE(inbox.is_broken());
}

}  // namespace
}  // namespace fixstep::tag
