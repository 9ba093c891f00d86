// What a host does about peers that break the rules.
#include <fixstep/core/hash.hpp>

#include "link/link.hpp"
#include "net/lan.hpp"
#include "session/hello.hpp"

namespace fixstep::tag {
namespace {

using detail::Message;
using detail::MessageType;
using testing::HasSubstr;

/// A host with an honest player 1, and for player 2 a bare link that says whatever the test likes.
class Guards : public testing::Test {
protected:
    static constexpr PeerId rogue_id = 99;

    Guards() {
        rogue.inbox().set_most_bytes(detail::most_bulk_bytes);
        lan.join({1});
        for (const Message& message :
             {detail::Hello{.players{2}}.encode(), Message{MessageType::ready}, Message{MessageType::claim}})
            type(message);
        EXPECT_EQ(host.session.stage(), Session::Stage::playing);
    }

    void type(std::span<const std::byte> message) {
        rogue.send(message);
        wait(20ms);
    }

    Message input(const detail::PlayerInput& given, int players = 1) {
        detail::BitWriter bits;
        for (int i = 0; i < players; ++i) coder.write(bits, given);
        return Message{MessageType::inputs}.bits(bits);
    }

    void wait(Time length) {
        lan.run([&, end = lan.now + length] {
            for (const Packet& packet : host.session.packets()) {
                if (packet.to == rogue_id) rogue.receive(lan.now, packet.bytes);
            }
            std::vector<Packet> packets;
            rogue.flush(lan.now, {16ms}, packets);
            for (const Packet& packet : packets) host.session.receive(lan.now, rogue_id, packet.bytes);
            return lan.now >= end;
        });
    }

    /// Why the rogue was dropped, once the others have finished without it.
    std::string reason() {
        EXPECT_TRUE(lan.run());
        EXPECT_EQ(host.session.agreed_tick(), 60);
        return host.of_kind(Notice::Kind::dropped).at(0).text;
    }

    Rules own = rules(3);
    detail::InputSchema schema{own.tables()};
    detail::InputCoder coder{schema};
    Lan lan;
    Lan::Peer& host = lan.add(Session::host(World{own}, {.ticks = 60, .timeout = 500ms}));
    detail::Link rogue{0, {}};
};

TEST_F(Guards, APeerSpeaksOnlyForItsOwnSlot) {
    type(input(schema.neutral, 9));
    EXPECT_THAT(reason(), HasSubstr("it gave inputs for more slots than it has"));
    EXPECT_EQ(host.session.stats().malformed, 1U);
}

TEST_F(Guards, InputsFarAheadAreNotKept) {
    for (int i = 0; i < 5000; ++i) rogue.send(input(schema.neutral));
    wait(20ms);
    EXPECT_THAT(reason(), HasSubstr("far in the future"));
}

TEST_F(Guards, AnInputOutOfRangeIsNotPassedOn) {
    detail::PlayerInput wild = schema.neutral;
    schema.leaves[0].write(wild.held.data(), 5 << 16);
    type(input(wild));
    EXPECT_THAT(reason(), HasSubstr(R"("pad.run" outside the range)"));
}

TEST_F(Guards, APeerThatIgnoresTheLimitOnCommandsIsDropped) {
    detail::PlayerInput flood = schema.neutral;
    const Note note;
    const auto row = std::as_bytes(std::span{&note, 1});
    flood.commands.assign(20, {0, {row.begin(), row.end()}});
    type(input(flood));
    EXPECT_THAT(reason(), HasSubstr("player 2 is out from tick 0: it gives commands faster than the limit"));
}

TEST_F(Guards, APeerThatStaysButGivesNoInputIsDropped) {
    wait(2s);
    EXPECT_THAT(reason(), HasSubstr("it gives no input"));
}

TEST_F(Guards, APeerThatPlaysButGivesNoHashesIsDropped) {
    for (int i = 0; i < 60; ++i) rogue.send(input(schema.neutral));
    wait(2s);
    EXPECT_THAT(reason(), HasSubstr("could not keep up"));
}

TEST_F(Guards, AFalseAlarmCostsOnlyItsSender) {
    for (int i = 0; i < 60; ++i) rogue.send(input(schema.neutral));
    type(Message{MessageType::check}.hash(1));
    wait(700ms);
    Message tick_hashes{MessageType::tick_hashes};
    for (int i = 0; i < 10; ++i) tick_hashes.hash(2);
    type(tick_hashes);
    EXPECT_THAT(reason(), HasSubstr("hashes that are not those of its check"));
    EXPECT_EQ(host.of_kind(Notice::Kind::dropped).size(), 1U);
    EXPECT_TRUE(host.of_kind(Notice::Kind::healed).empty());
}

TEST_F(Guards, BadPacketsAreCountedAndChangeNothing) {
    const auto sealed = [](const std::vector<std::uint64_t>& numbers) {
        std::vector<std::byte> body, packet;
        for (const std::uint64_t number : numbers) detail::ByteWriter{body}.varint(number);
        detail::ByteWriter{packet}.u32(static_cast<std::uint32_t>(hash_bytes(body)));
        detail::ByteWriter{packet}.raw(body);
        return packet;
    };
    for (const PeerId from : {PeerId{1}, PeerId{1234}}) {
        host.session.receive(lan.now, from, std::vector<std::byte>(1201));
        host.session.receive(lan.now, from, std::vector<std::byte>(30));
        host.session.receive(lan.now, from, {});
        host.session.receive(lan.now, from, sealed({0, 1ULL << 40, 0, 0, 0, 0}));
        host.session.receive(lan.now, from, sealed({0, 500, 0, 0, 0, 1ULL << 40}));
        host.session.receive(lan.now, from, sealed({0, 500, 0, 0, 0, 0, 1ULL << 40, 1}));
    }
    host.session.receive(lan.now, 1, sealed({0, 1, 0, 0, 0, 0}));
    const SessionStats& stats = host.session.stats();
    EXPECT_EQ(std::tuple(stats.oversized, stats.malformed, stats.far_future, stats.repeated),
              std::tuple(2U, 4U, 6U, 1U));
    EXPECT_FALSE(host.session.is_connected(1234));
    EXPECT_THAT(reason(), HasSubstr("player 2 is out from tick 0: it has gone silent"));
}

TEST_F(Guards, ASlotThatIsInUseCannotBeTaken) {
    const Lan::Peer& thief = lan.join({1});
    wait(1s);
    EXPECT_EQ(thief.session.ending()->text, "player 1 is taken");
}

}  // namespace
}  // namespace fixstep::tag
