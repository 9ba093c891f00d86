#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>

namespace fixstep::detail {

/// An IPv6 address, or an IPv4 one in its mapped form ::ffff:1.2.3.4.
using IpAddress = std::array<std::uint8_t, 16>;

struct Endpoint {
    static constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

    IpAddress ip{};
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  ///< The network interface, for a link-local address.

    static Endpoint any_v4(std::uint16_t port) {
        Endpoint any{.port = port};
        std::copy(v4_prefix.begin(), v4_prefix.end(), any.ip.begin());
        return any;
    }
    [[nodiscard]] bool is_v4() const { return std::equal(v4_prefix.begin(), v4_prefix.end(), ip.begin()); }
    [[nodiscard]] bool is_wildcard() const { return ip == IpAddress{} || ip == any_v4(0).ip; }
    [[nodiscard]] bool is_loopback() const {
        return is_v4() ? ip[12] == 127 : ip == IpAddress{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
    }
    /// What limits count by. A household gets a whole /64 of IPv6, so that is one origin.
    [[nodiscard]] IpAddress origin() const {
        IpAddress prefix = ip;
        if (!is_v4() && !is_loopback()) std::fill(prefix.begin() + 8, prefix.end(), std::uint8_t{0});
        return prefix;
    }

    friend auto operator<=>(const Endpoint&, const Endpoint&) = default;
};

}  // namespace fixstep::detail
