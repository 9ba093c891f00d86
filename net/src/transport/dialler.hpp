#pragma once

#include <list>

#include <fixstep/net/session.hpp>

#include "transport/dtls.hpp"
#include "transport/socket.hpp"

namespace fixstep::detail {

/// A guest's encrypted connection to its host. A name may have several addresses, so it tries each until one answers.
class Dialler {
public:
    /// `pin` is the fingerprint of the host's key, or empty.
    static Result<std::unique_ptr<Dialler>> open(std::string_view address, std::string_view pin);

    Dialler() = default;
    Dialler(const Dialler&) = delete;
    Dialler& operator=(const Dialler&) = delete;
    ~Dialler();

    /// Passes what has arrived to the session.
    void poll(Time now, Session& session);
    void send(std::span<const Packet> packets);
    void wait(Time longest) const;
    [[nodiscard]] std::uint16_t port() const { return attempts_.front().socket.local().port; }

private:
    struct Attempt {
        UdpSocket socket;
        Time delay;  ///< From the first poll until it starts.
        std::unique_ptr<DtlsChannel> channel{};
    };

    void start(Time now, Session& session);
    void poll_one(Time now, Attempt& attempt, Session& session);

    std::string address_;
    std::string pin_;
    std::optional<DtlsConfig> config_;
    Time started_at_{};
    std::list<Attempt> attempts_;  ///< Only one is left once `has_connected_`.
    bool has_connected_ = false;
};

}  // namespace fixstep::detail
