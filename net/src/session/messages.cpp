#include "session/messages.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include "file/packing.hpp"
#include "timeline/pacer.hpp"

namespace fixstep::detail {

Message& Message::ending(const Ending& how) {
    return number(static_cast<std::uint64_t>(how.kind)).text(std::string_view{how.text}.substr(0, most_reason_bytes));
}

Message& Message::bulk(std::span<const std::byte> content, bool compress) {
    std::vector<std::byte> bytes;
    pack(content, compress, bytes);
    return packed(bytes);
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

// What is optional is written as one more than its value, or as 0.
void SessionSettings::write(Message& message) const {
    message.number(delay ? *delay + 1 : 0).number(window ? *window + 1 : 0);
    message.number(deadline ? static_cast<std::uint64_t>(deadline->count()) + 1 : 0);
    message.number(static_cast<std::uint64_t>(timeout.count())).number(command_rate);
}

SessionSettings SessionSettings::read(MessageReader& reading) {
    const auto read_optional = [&](std::uint32_t most) {
        const std::uint32_t code = reading.small(most + 1);
        return code == 0 ? std::nullopt : std::optional{code - 1};
    };
    SessionSettings settings;
    settings.delay = read_optional(limits::input_delay);
    settings.window = read_optional(limits::rollback_window);
    if (const auto deadline = read_optional(limits::timeout.count())) settings.deadline = Time{*deadline};
    settings.timeout = std::max(Time{reading.small(limits::timeout.count())}, limits::least_timeout);
    settings.command_rate = std::max(reading.small(limits::command_rate), limits::least_command_rate);
    return settings;
}

void write_link(Message& message, const PlayerLink& link) {
    message.number(static_cast<std::uint64_t>(link.state));
    if (link.state != PlayerLink::State::connected) return;
    message.number(static_cast<std::uint64_t>(link.round_trip.count() / 1000));
    message.number(static_cast<std::uint64_t>(round(link.loss * 100))).number(link.delay).number(link.rollback_depth);
}

PlayerLink read_link(MessageReader& message) {
    const auto state =
        static_cast<PlayerLink::State>(message.number(static_cast<std::uint64_t>(PlayerLink::State::lost)));
    if (state != PlayerLink::State::connected) return {state};
    return {state, std::chrono::milliseconds{message.small(UINT16_MAX)}, Fixed{message.small(100)} / 100,
            message.small(limits::input_delay), message.small(UINT32_MAX)};
}

std::vector<std::byte> farewell_for(const Ending& how) {
    return farewell_packet(Message{MessageType::bye}.ending(how));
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
