// An input is a script for one end of a link, whose other end is a real session of the toy game. It is a row of texts.
// The first sets the session up, and each of the others starts with its Move.
#include <sstream>

#include <fixstep/core/hash.hpp>
#include <fixstep/net/session.hpp>

#include "fuzz/games.hpp"
#include "fuzz/mutations.hpp"
#include "link/link.hpp"
#include "session/messages.hpp"

namespace fixstep::fuzz {
namespace {

enum class Move : std::uint8_t { message, wait, packet, sealed_packet };
enum Setup : std::uint8_t { as_host = 1, with_deadline = 2, odd_guest = 4, without_healing = 8 };

constexpr std::chrono::milliseconds frame{8};
constexpr int most_frames = 300;

Session toy_session(unsigned setup) {
    if ((setup & as_host) == 0) return *Session::join(toy_game((setup & odd_guest) != 0), {.players = {1}});
    const std::optional<Time> deadline = (setup & with_deadline) != 0 ? std::optional{frame} : std::nullopt;
    return *Session::host(
        World{toy_rules()},
        {.ticks = 30, .deadline = deadline, .heal = (setup & without_healing) == 0, .timeout = limits::least_timeout});
}

/// A session, and a bare link that stands for its peer.
class Tap {
public:
    explicit Tap(unsigned setup) : session_(toy_session(setup)), is_host_((setup & as_host) != 0) {
        link_.inbox().set_most_bytes(detail::most_bulk_bytes);
        session_.record(recording_, {.compress = false});
    }

    void play(std::span<const std::byte> step) {
        detail::ByteReader in{step};
        const Move move{static_cast<std::uint8_t>(in.u8() % 4)};
        const std::span<const std::byte> rest = in.rest();
        Bytes packet;
        if (move == Move::sealed_packet) detail::ByteWriter{packet}.u32(static_cast<std::uint32_t>(hash_bytes(rest)));
        detail::ByteWriter{packet}.raw(rest);
        if (move == Move::message) return link_.send(rest);
        if (move != Move::wait) return session_.receive(now(), peer(), packet);
        for (int frames = 1 + detail::ByteReader{rest}.u8(); frames > 0 && frames_ < most_frames; --frames) run_frame();
    }

    /// Gives what the session said.
    std::vector<Bytes> run_frame() {
        ++frames_;
        std::vector<Packet> sent;
        const std::int64_t sixteenths = now().count() * 16 * 60 / 1'000'000;
        link_.flush(now(), {2 * frame, is_host_ ? std::nullopt : std::optional{sixteenths}}, sent);
        for (const Packet& packet : sent) session_.receive(now(), peer(), packet.bytes);
        session_.advance(now(), [&](std::int64_t tick, Inputs& inputs) {
            if (inputs.rules().digest() == toy_rules().digest()) toy_inputs(tick % 100, inputs);
        });
        std::ignore = session_.local_view();
        for (const Notice& notice : session_.notices()) report = notice.report.empty() ? report : notice.report;
        for (const Packet& packet : session_.packets()) {
            require(packet.bytes.size() <= limits::packet_bytes, "a packet is within the limit");
            link_.receive(now(), packet.bytes);
        }
        std::vector<Bytes> said;
        while (const auto message = link_.inbox().next_message()) said.push_back(bytes_of(*message));
        return said;
    }

    /// Whether the match came to its end. Whatever was recorded must open.
    [[nodiscard]] bool conclude() const {
        if (session_.ending() && session_.world() != nullptr && session_.recording_status())
            require(Replay::from_bytes(bytes_of(recording_.str()), "a.fxr")->info().complete, "a recording is whole");
        return session_.ending() && (session_.ending()->kind == Ending::Kind::finished || !report.empty());
    }

    Bytes report;

private:
    [[nodiscard]] Time now() const { return frames_ * frame; }
    [[nodiscard]] PeerId peer() const { return is_host_ ? 1 : Session::host_peer; }

    std::ostringstream recording_;
    Session session_;
    bool is_host_;
    detail::Link link_{0, {}};
    int frames_ = 0;
};

std::vector<Bytes> steps_of(std::span<const std::byte> script) {
    std::vector<Bytes> steps;
    for (detail::ByteReader in{script}; !in.at_end();) steps.push_back(bytes_of(in.block()));
    return steps;
}

Bytes script_of(const std::vector<Bytes>& steps) {
    Bytes script;
    for (const Bytes& step : steps) detail::ByteWriter{script}.block(step);
    return script;
}

bool run_packets(std::span<const std::byte> input) {
    const std::vector<Bytes> steps = steps_of(input);
    if (steps.empty()) return false;
    Tap tap{detail::ByteReader{steps.front()}.u8()};
    for (const Bytes& step : std::span{steps}.subspan(1)) tap.play(step);
    return tap.conclude();
}

struct Overheard {
    std::array<Bytes, 2> scripts;  ///< For the guest, and for the host.
    Bytes report;
};

/// Passes the messages of a real match on, and writes them down.
Overheard overhear(unsigned setup) {
    std::array<Tap, 2> taps{Tap{setup}, Tap{setup | as_host}};
    std::array<std::vector<Bytes>, 2> steps;
    for (const unsigned side : {0U, 1U}) steps.at(side).push_back({static_cast<std::byte>(setup | side)});
    for (int i = 0; i < most_frames / 3; ++i) {
        const std::array said{taps[0].run_frame(), taps[1].run_frame()};
        for (const unsigned side : {0U, 1U}) {
            steps.at(side).push_back({static_cast<std::byte>(Move::wait)});
            for (Bytes message : said.at(1 - side)) {
                message.insert(message.begin(), static_cast<std::byte>(Move::message));
                taps.at(side).play(message);
                steps.at(side).push_back(message);
            }
        }
    }
    return {{script_of(steps[0]), script_of(steps[1])}, taps[1].report};
}

std::vector<Bytes> packet_seeds() {
    std::vector<Bytes> seeds;
    for (const unsigned setup : {0U, 0U + with_deadline, 0U + odd_guest, 0U + odd_guest + without_healing}) {
        for (const Bytes& script : overhear(setup).scripts) seeds.push_back(script);
    }
    return seeds;
}

void mutate_packets(Bytes& input, Random& random, const Scramble& scramble) {
    std::vector<Bytes> steps = steps_of(input);
    // The few long messages have most of the fields.
    const auto is_long = [](const Bytes& step) { return step.size() > 64; };
    const auto from = steps.begin() + random.integer(0, std::ssize(steps) / 2) * random.integer(0, 1);
    const auto found = std::find_if(from, steps.end(), is_long);
    found != steps.end() && one_in(random, 3) ? scramble(*found) : mutate_pieces(steps, random, scramble);
    input = script_of(steps);
}

}  // namespace

Bytes toy_report() { return overhear(odd_guest).report; }

const Target packets{"packets", run_packets, packet_seeds, mutate_packets};

}  // namespace fixstep::fuzz
