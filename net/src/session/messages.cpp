#include "session/messages.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include "file/packing.hpp"
#include "timeline/pacer.hpp"

namespace fixstep::detail {

Message Message::input(std::uint32_t player, InputCoder& coder, const PlayerInput& input) {
    BitWriter bits;
    coder.write(bits, input);
    Message message{static_cast<MessageType>(static_cast<std::uint32_t>(MessageType::first_input) + player)};
    ByteWriter{message.bytes_}.raw(bits.bytes());
    return message;
}

Message& Message::ending(const Ending& how) {
    return number(static_cast<std::uint64_t>(how.kind)).text(std::string_view{how.text}.substr(0, most_reason_bytes));
}

Message& Message::bulk(std::span<const std::byte> content, bool compress) {
    std::vector<std::byte> packed;
    pack(content, compress, packed);
    return with([&](ByteWriter& out) { out.block(packed); });
}

std::optional<std::uint32_t> MessageReader::player() const {
    if (type_ < MessageType::first_input) return std::nullopt;
    return static_cast<std::uint32_t>(type_) - static_cast<std::uint32_t>(MessageType::first_input);
}

bool MessageReader::input(InputCoder& coder, PlayerInput& input) {
    BitReader bits{in_.rest()};
    return coder.read(bits, input) && bits.at_end();
}

Ending MessageReader::ending() {
    const auto kind = static_cast<Ending::Kind>(number(static_cast<std::uint64_t>(Ending::Kind::desync)));
    std::string reason = text(most_reason_bytes);
    // The reason ends up in logs and on terminals, so keep only printable ASCII.
    std::replace_if(
        reason.begin(), reason.end(), [](char c) { return c < ' ' || c > '~'; }, '?');
    return {kind, reason};
}

std::uint64_t MessageReader::number(std::uint64_t most) {
    const std::uint64_t value = in_.varint();
    is_sound_ = is_sound_ && value <= most;
    return is_sound_ ? value : 0;
}

std::int64_t MessageReader::tick() { return static_cast<std::int64_t>(number(last_session_tick)); }

std::string MessageReader::text(std::size_t most_bytes) {
    const std::span<const std::byte> bytes = in_.raw(number(most_bytes));
    return bytes.empty() ? std::string{} : std::string{reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::vector<std::byte> MessageReader::bulk(std::size_t most_bytes) {
    std::vector<std::byte> content;
    is_sound_ = is_sound_ && unpack(in_.block(), most_bytes, content);
    return content;
}

void SessionSettings::write(Message& message) const {
    message.number(delay).number(window).flag(has_deadline).number(static_cast<std::uint64_t>(timeout.count()));
}

SessionSettings SessionSettings::read(MessageReader& reading) {
    return {reading.small(limits::input_delay), reading.small(limits::rollback_window), reading.flag(),
            std::max(Time{reading.small(limits::timeout.count())}, limits::least_timeout)};
}

std::string title_of(std::span<const std::uint32_t> players) {
    if (players.empty()) return "a spectator";
    std::string title = players.size() == 1 ? "player " : "players ";
    for (const std::uint32_t& player : players)
        title += (&player == players.data() ? "" : ", ") + std::to_string(player);
    return title;
}

Result<> check_players(std::span<const std::uint32_t> players, std::uint32_t slots) {
    for (const std::uint32_t player : players) {
        if (player >= slots)
            return Error::of(formatted("there is no player {}; the slots are 0 to {}", player, slots - 1));
        if (std::count(players.begin(), players.end(), player) > 1)
            return Error::of(formatted("player {} is given twice", player));
    }
    return {};
}

}  // namespace fixstep::detail
