#include "session/hello.hpp"

#include <fixstep/core/format.hpp>

#include "link/link.hpp"

namespace fixstep::detail {

Message Hello::encode() const {
    Message message{MessageType::hello};
    message.number(version).flag(reads_zstd).text(secret).text(identity).text(room).flag(scene.has_value());
    if (scene) message.hash(*scene);
    message.flag(wants_setup).flag(takes_any_slot).number(players.size());
    for (const std::uint32_t player : players) message.number(player);
    return message;
}

std::optional<Hello> Hello::decode(MessageReader& message) {
    if (message.type() != MessageType::hello) return std::nullopt;
    Hello hello{.version = message.number()};
    if (hello.version != protocol_version) return hello;
    hello.reads_zstd = message.flag();
    hello.secret = message.text(limits::secret_bytes);
    hello.identity = message.text(limits::identity_bytes);
    hello.room = message.text(limits::room_bytes);
    if (message.flag()) hello.scene = message.hash();
    hello.wants_setup = message.flag();
    hello.takes_any_slot = message.flag();
    hello.players.resize(message.small(hello.takes_any_slot ? 0 : limits::session_players));
    for (std::uint32_t& player : hello.players) player = message.small(limits::session_players);
    return message.is_whole() ? std::optional{std::move(hello)} : std::nullopt;
}

std::optional<Hello> Hello::in_packet(std::span<const std::byte> packet) {
    Link link{0, {}};
    link.inbox().set_most_bytes(most_hello_bytes);
    link.receive({}, packet);
    const auto bytes = link.inbox().next_message();
    if (!bytes) return std::nullopt;
    MessageReader message{*bytes};
    return decode(message);
}

Result<> Hello::check_version() const {
    if (version == protocol_version) return {};
    return Error::of(formatted("the host speaks version {} of the protocol, not {}", protocol_version, version));
}

Result<> Hello::check_secret(std::string wanted) const {
    const char* refusal = wanted.empty() ? "the host has no secret" : "the secret is wrong";
    std::string given = secret;
    auto difference = given.size() ^ wanted.size();
    given.resize(limits::secret_bytes);
    wanted.resize(limits::secret_bytes);
    for (std::size_t i = 0; i < limits::secret_bytes; ++i)
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i]);
    return difference == 0 ? Result<>{} : Error::of(refusal);
}

}  // namespace fixstep::detail
