#pragma once

#include <fixstep/core/bytes.hpp>
#include <fixstep/net/outputs.hpp>

#include "inputs/coder.hpp"

/// The messages that peers exchange. docs/protocol.md describes the wire format.
namespace fixstep::detail {

inline constexpr std::uint32_t protocol_version = 2;

/// The size limit for a message that holds a scene or states, before or after compression.
inline constexpr std::size_t most_bulk_bytes = 256U << 20;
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
    // Inputs, and how they fare.
    inputs,
    replaced,
    report,
    links,
};

/// Builds an outgoing message, field by field.
class Message {
public:
    explicit Message(MessageType type) : bytes_{static_cast<std::byte>(type)} {}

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
    /// Appends bits, which must come last.
    Message& bits(const BitWriter& written) {
        return with([&](ByteWriter& out) { out.raw(written.bytes()); });
    }
    /// Appends what pack has made. It is read as a bulk.
    Message& packed(std::span<const std::byte> bytes) {
        return with([&](ByteWriter& out) { out.block(bytes); });
    }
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

    /// The rest of the message.
    BitReader bits() { return BitReader{in_.rest()}; }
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
    std::optional<std::uint32_t> delay;
    std::optional<std::uint32_t> window;
    /// With one, the host may replace late inputs, so a guest's own inputs are not final until the host echoes them.
    std::optional<Time> deadline;
    Time timeout{};
    std::uint32_t command_rate = 0;

    void write(Message& message) const;
    static SessionSettings read(MessageReader& reading);
};

void write_link(Message& message, const PlayerLink& link);
PlayerLink read_link(MessageReader& message);

/// A packet that tells a peer why its connection has ended, whatever else it has missed.
std::vector<std::byte> farewell_for(const Ending& how);

/// Names a peer by its slots: "player 2", "players 2, 3", or "a spectator".
std::string title_of(std::span<const std::uint32_t> players);

/// Fails unless `players` are distinct and each is less than `slots`.
Result<> check_players(std::span<const std::uint32_t> players, std::uint32_t slots);

}  // namespace fixstep::detail
