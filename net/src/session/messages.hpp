#pragma once

#include <fixstep/core/bytes.hpp>
#include <fixstep/net/outputs.hpp>

#include "inputs/coder.hpp"

/// The messages that peers exchange. docs/formats.md describes the wire format.
namespace fixstep::detail {

inline constexpr std::uint32_t protocol_version = 1;

/// The size limit for a message that holds a scene or states, before or after compression.
inline constexpr std::size_t most_bulk_bytes = 256U << 20;
/// The size limit for a guest's message during play: an input with the most commands, in the worst-case encoding.
inline constexpr std::size_t most_playing_bytes = 8 * most_command_bytes;
/// The size limit for the reason in an Ending.
inline constexpr std::size_t most_reason_bytes = 1'000;

/// A message's first byte.
enum class MessageType : std::uint8_t {
    // Joining.
    hello,
    bye,
    offer,
    ready,
    state,
    claim,
    seated,
    // Playing.
    dropped,
    end,
    check,
    agreed,
    // A desync.
    inquire,
    tick_hashes,
    examine,
    evidence,
    verdict,

    first_input = 64,  ///< An input message's type is this plus the player's slot.
};

/// Builds an outgoing message, field by field.
class Message {
public:
    explicit Message(MessageType type) : bytes_{static_cast<std::byte>(type)} {}

    static Message input(std::uint32_t player, InputCoder& coder, const PlayerInput& input);

    Message& number(std::uint64_t value) {
        return with([&](ByteWriter& out) { out.varint(value); });
    }
    Message& tick(std::int64_t value) { return number(static_cast<std::uint64_t>(value)); }
    Message& flag(bool value) { return number(value ? 1 : 0); }
    Message& hash(std::uint64_t value) {
        return with([&](ByteWriter& out) { out.u64(value); });
    }
    Message& text(std::string_view value) {
        return with([&](ByteWriter& out) { out.text(value); });
    }
    Message& ending(const Ending& how);
    /// Appends a large block. Set `compress` only if the receiver can read zstd.
    Message& bulk(std::span<const std::byte> content, bool compress);

    operator std::span<const std::byte>() const { return bytes_; }  // NOLINT(google-explicit-constructor)

private:
    template <class Write>
    Message& with(Write write) {
        ByteWriter out{bytes_};
        write(out);
        return *this;
    }

    std::vector<std::byte> bytes_;
};

/// Reads an incoming message, field by field. After any error, reads return zeros and is_whole() is false.
class MessageReader {
public:
    explicit MessageReader(std::span<const std::byte> message) : in_(message), type_(MessageType{in_.u8()}) {}

    [[nodiscard]] MessageType type() const { return type_; }
    /// The player's slot if this is an input message, else nullopt.
    [[nodiscard]] std::optional<std::uint32_t> player() const;

    bool input(InputCoder& coder, PlayerInput& input);
    Ending ending();
    std::uint64_t number(std::uint64_t most = UINT64_MAX);
    std::uint32_t small(std::uint32_t most) { return static_cast<std::uint32_t>(number(most)); }
    std::int64_t tick();
    bool flag() { return number(1) != 0; }
    std::uint64_t hash() { return in_.u64(); }
    std::string text(std::size_t most_bytes);
    std::vector<std::byte> bulk(std::size_t most_bytes = most_bulk_bytes);

    /// Whether the whole message has been read without error.
    [[nodiscard]] bool is_whole() const { return is_sound_ && in_.ok() && in_.at_end(); }

private:
    ByteReader in_;
    MessageType type_;
    bool is_sound_ = true;
};

/// The settings that the host sends to every guest.
struct SessionSettings {
    std::uint32_t delay = 0;
    std::uint32_t window = 0;
    /// If true, the host may replace late inputs, so a guest's own inputs are not final until the host echoes them.
    bool has_deadline = false;
    Time timeout{};

    void write(Message& message) const;
    static SessionSettings read(MessageReader& reading);
};

/// Names a peer by its slots: "player 2", "players 2, 3", or "a spectator".
std::string title_of(std::span<const std::uint32_t> players);

/// Fails unless `players` are distinct and each is less than `slots`.
Result<> check_players(std::span<const std::uint32_t> players, std::uint32_t slots);

}  // namespace fixstep::detail
