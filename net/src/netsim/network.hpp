#pragma once

#include <map>

#include <fixstep/core/random.hpp>
#include <fixstep/net/outputs.hpp>

namespace fixstep::detail {

/// Network conditions on each guest's link to the host, in both directions. Probabilities are from 0 to 1.
struct Conditions {
    Time latency{};
    Time jitter{};  ///< A random delay of up to this much is added to each packet's latency.
    Fixed loss;
    Fixed duplication;
    Fixed reordering;  ///< A reordered packet is delayed by up to 50 ms more.
};

/// A simulated network: the packets in flight, in virtual time.
class Network {
public:
    struct Delivery {
        PeerId link;  ///< The host's PeerId for the guest.
        bool is_for_host;
        std::vector<std::byte> bytes;
    };

    Network(const Conditions& conditions, std::uint64_t seed) : conditions_(conditions), random_(seed) {}

    void send(Time now, const Delivery& delivery) { send(now, delivery, conditions_); }
    /// The same, over a link that has conditions of its own.
    void send(Time now, const Delivery& delivery, const Conditions& link) {
        if (random_.chance(link.loss)) return;
        for (int copies = random_.chance(link.duplication) ? 2 : 1; copies > 0; --copies) {
            Time at = now + link.latency + up_to(link.jitter);
            if (random_.chance(link.reordering)) at += up_to(std::chrono::milliseconds{50});
            under_way_.emplace(at, delivery);
        }
    }

    /// Returns the next packet that has arrived by `now`, if any.
    std::optional<Delivery> receive(Time now) {
        if (under_way_.empty() || under_way_.begin()->first > now) return std::nullopt;
        return std::move(under_way_.extract(under_way_.begin()).mapped());
    }

private:
    Time up_to(Time most) { return Time{random_.below(static_cast<std::uint64_t>(most.count()) + 1)}; }

    Conditions conditions_;
    Random random_;
    std::multimap<Time, Delivery> under_way_;
};

}  // namespace fixstep::detail
