#ifdef __APPLE__
#define __APPLE_USE_RFC_3542  // NOLINT(bugprone-reserved-identifier): it asks for IPV6_PKTINFO
#endif

#include "transport/socket.hpp"

#ifdef _WIN32
#define NOMINMAX
#include <winsock2.h>
#include <ws2tcpip.h>
// After the two above.
#include <mswsock.h>
#else
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

#include <cerrno>
#include <charconv>
#include <cstring>
#include <system_error>
#include <utility>

#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// An address as the system has it.
struct NativeAddress {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;

    [[nodiscard]] sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
};

/// Room for the one control message that we use, which holds the local address of a datagram.
using Control = std::array<std::uint64_t, 8>;

// --- What differs between systems

#ifdef _WIN32
using Handle = SOCKET;
using ControlHeader = WSACMSGHDR;
constexpr int ask_v6_address = IPV6_PKTINFO;
constexpr std::size_t control_offset = WSA_CMSG_LEN(0);

void start_sockets() {
    static WSADATA data;
    [[maybe_unused]] static const int started = WSAStartup(MAKEWORD(2, 2), &data);
}
int last_error() { return WSAGetLastError(); }
void close_socket(Handle handle) { closesocket(handle); }
void wait_for(std::vector<pollfd>& all, int milliseconds) {
    WSAPoll(all.data(), static_cast<ULONG>(all.size()), milliseconds);
}
void never_block(Handle handle) {
    u_long on = 1;
    ioctlsocket(handle, static_cast<long>(FIONBIO), &on);
}
in_addr& source_in(in_pktinfo& info) { return info.ipi_addr; }

std::optional<std::size_t> receive_with(Handle handle, std::span<std::byte> bytes, NativeAddress& from,
                                        Control& control) {
    GUID name = WSAID_WSARECVMSG;
    LPFN_WSARECVMSG receive = nullptr;
    DWORD size = 0;
    if (WSAIoctl(handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, &receive, sizeof receive, &size,
                 nullptr, nullptr) != 0)
        return std::nullopt;
    WSABUF data{static_cast<ULONG>(bytes.size()), reinterpret_cast<char*>(bytes.data())};
    WSAMSG message{from.get(), from.size, &data, 1, {sizeof control, reinterpret_cast<char*>(control.data())}, 0};
    if (receive(handle, &message, &size, nullptr, nullptr) == 0) return size;
    // Anything else is about one datagram, such as an earlier one that found no listener.
    return last_error() == WSAEWOULDBLOCK ? std::nullopt : std::optional<std::size_t>{0};
}

void send_with(Handle handle, std::span<const std::byte> bytes, NativeAddress to, Control& control,
               std::size_t info_size) {
    WSABUF data{static_cast<ULONG>(bytes.size()), const_cast<char*>(reinterpret_cast<const char*>(bytes.data()))};
    WSAMSG message{to.get(),
                   to.size,
                   &data,
                   1,
                   {static_cast<ULONG>(WSA_CMSG_SPACE(info_size)), reinterpret_cast<char*>(control.data())},
                   0};
    DWORD sent = 0;
    WSASendMsg(handle, &message, 0, &sent, nullptr, nullptr);
}
#else
using Handle = int;
using ControlHeader = cmsghdr;
constexpr int ask_v6_address = IPV6_RECVPKTINFO;
const std::size_t control_offset = CMSG_LEN(0);

void start_sockets() {}
int last_error() { return errno; }
void close_socket(Handle handle) { ::close(handle); }
void wait_for(std::vector<pollfd>& all, int milliseconds) {
    ::poll(all.data(), static_cast<nfds_t>(all.size()), milliseconds);
}
void never_block(Handle handle) {
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
}
in_addr& source_in(in_pktinfo& info) { return info.ipi_spec_dst; }

msghdr message_of(iovec& data, NativeAddress& address, Control& control, std::size_t control_size) {
    msghdr message{};
    message.msg_name = address.get();
    message.msg_namelen = address.size;
    message.msg_iov = &data;
    message.msg_iovlen = 1;
    message.msg_control = control.data();
    message.msg_controllen = static_cast<socklen_t>(control_size);
    return message;
}

std::optional<std::size_t> receive_with(Handle handle, std::span<std::byte> bytes, NativeAddress& from,
                                        Control& control) {
    iovec data{bytes.data(), bytes.size()};
    msghdr message = message_of(data, from, control, sizeof control);
    if (const ssize_t size = recvmsg(handle, &message, 0); size >= 0) return static_cast<std::size_t>(size);
    // An earlier datagram found no listener.
    return errno == ECONNREFUSED ? std::optional<std::size_t>{0} : std::nullopt;
}

void send_with(Handle handle, std::span<const std::byte> bytes, NativeAddress to, Control& control,
               std::size_t info_size) {
    iovec data{const_cast<std::byte*>(bytes.data()), bytes.size()};
    const msghdr message = message_of(data, to, control, CMSG_SPACE(info_size));
    sendmsg(handle, &message, 0);
}
#endif

// --- What doesn't

constexpr std::intptr_t no_handle = -1;
/// Room for the packets that come while a game loads or a server is busy. The system may grant less.
constexpr int buffer_bytes = 4 << 20;

Handle native(std::intptr_t handle) { return static_cast<Handle>(handle); }
Error system_refusal() { return Error::of(std::system_category().message(last_error())); }

void set_option(Handle handle, int level, int name, int value) {
    setsockopt(handle, level, name, reinterpret_cast<const char*>(&value), sizeof value);
}

Endpoint v4_endpoint(const in_addr& address, std::uint16_t port) {
    Endpoint endpoint = Endpoint::any_v4(port);
    std::memcpy(&endpoint.ip[12], &address, sizeof address);
    return endpoint;
}

Endpoint v6_endpoint(const in6_addr& address, std::uint16_t port, std::uint32_t scope) {
    Endpoint endpoint{.port = port, .scope = scope};
    std::memcpy(endpoint.ip.data(), &address, sizeof address);
    return endpoint;
}

Endpoint endpoint_of(const sockaddr_storage& address) {
    sockaddr_in v4{};
    sockaddr_in6 v6{};
    std::memcpy(&v4, &address, sizeof v4);
    std::memcpy(&v6, &address, sizeof v6);
    return address.ss_family == AF_INET ? v4_endpoint(v4.sin_addr, ntohs(v4.sin_port))
                                        : v6_endpoint(v6.sin6_addr, ntohs(v6.sin6_port), v6.sin6_scope_id);
}

NativeAddress native(const Endpoint& endpoint) {
    NativeAddress address;
    const auto keep = [&](const auto& filled) {
        std::memcpy(&address.storage, &filled, sizeof filled);
        address.size = sizeof filled;
    };
    if (endpoint.is_v4()) {
        sockaddr_in v4{};
        v4.sin_family = AF_INET;
        v4.sin_port = htons(endpoint.port);
        std::memcpy(&v4.sin_addr, &endpoint.ip[12], sizeof v4.sin_addr);
        keep(v4);
    } else {
        sockaddr_in6 v6{};
        v6.sin6_family = AF_INET6;
        v6.sin6_port = htons(endpoint.port);
        v6.sin6_scope_id = endpoint.scope;
        std::memcpy(&v6.sin6_addr, endpoint.ip.data(), sizeof v6.sin6_addr);
        keep(v6);
    }
    return address;
}

template <class Info>
Info info_in(const Control& control) {
    Info info{};
    std::memcpy(&info, reinterpret_cast<const std::byte*>(control.data()) + control_offset, sizeof info);
    return info;
}

template <class Info>
Control control_with(int level, int type, const Info& info) {
    ControlHeader header{};
    header.cmsg_len = static_cast<decltype(header.cmsg_len)>(control_offset + sizeof info);
    header.cmsg_level = level;
    header.cmsg_type = type;
    Control control{};
    std::memcpy(control.data(), &header, sizeof header);
    std::memcpy(reinterpret_cast<std::byte*>(control.data()) + control_offset, &info, sizeof info);
    return control;
}

std::vector<Endpoint> look_up(const std::string& name, int flags) {
    start_sockets();
    addrinfo hints{};
    hints.ai_flags = flags;
    hints.ai_socktype = SOCK_DGRAM;
    addrinfo* first = nullptr;
    std::vector<Endpoint> found;
    if (name.find('\0') != std::string::npos || getaddrinfo(name.c_str(), nullptr, &hints, &first) != 0) return found;
    for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
        sockaddr_storage address{};
        std::memcpy(&address, entry->ai_addr, entry->ai_addrlen);
        if (std::find(found.begin(), found.end(), endpoint_of(address)) == found.end())
            found.push_back(endpoint_of(address));
    }
    freeaddrinfo(first);
    return found;
}

}  // namespace

Result<std::vector<Endpoint>> resolve(std::string_view address, bool needs_port) {
    const std::size_t colon = std::min(address.rfind(':'), address.size());
    std::string_view name = address.substr(0, colon);
    const std::string_view digits = address.substr(std::min(colon + 1, address.size()));
    const bool has_brackets = name.starts_with('[') && name.ends_with(']');
    if (has_brackets) name = name.substr(1, name.size() - 2);
    std::uint16_t port = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
    if (name.empty() || (!has_brackets && name.find(':') != std::string_view::npos) || failure != std::errc{} ||
        end != digits.data() + digits.size() || (needs_port && port == 0))
        return Error::of(in_quotes(address) +
                         R"( is not an address with a port, such as "127.0.0.1:7777" or "[::1]:7777")");
    std::vector<Endpoint> found = look_up(std::string{name}, has_brackets ? AI_NUMERICHOST : 0);
    if (found.empty()) return Error::of("there is no address for " + in_quotes(name));
    std::stable_partition(found.begin(), found.end(), [](const Endpoint& one) { return one.is_v4(); });
    for (Endpoint& endpoint : found) endpoint.port = port;
    return found;
}

std::optional<Endpoint> parse_ip(const std::string& text) {
    const std::vector<Endpoint> found = look_up(text, AI_NUMERICHOST);
    return found.empty() ? std::nullopt : std::optional{found.front()};
}

std::string ip_text(const Endpoint& endpoint) {
    NativeAddress address = native(endpoint);
    std::array<char, 128> text{};
    getnameinfo(address.get(), address.size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    return text.data();
}

UdpSocket::UdpSocket(UdpSocket&& other) noexcept
    : handle_(std::exchange(other.handle_, no_handle)), buffer_(std::move(other.buffer_)) {}

UdpSocket::~UdpSocket() {
    if (handle_ != no_handle) close_socket(native(handle_));
}

Result<UdpSocket> UdpSocket::open(const Endpoint& of_its_family) {
    start_sockets();
    UdpSocket made{static_cast<std::intptr_t>(::socket(of_its_family.is_v4() ? AF_INET : AF_INET6, SOCK_DGRAM, 0))};
    if (made.handle_ == no_handle) return system_refusal();
    never_block(native(made.handle_));
    for (const int buffer : {SO_RCVBUF, SO_SNDBUF}) set_option(native(made.handle_), SOL_SOCKET, buffer, buffer_bytes);
    return made;
}

Result<UdpSocket> UdpSocket::listen(const Endpoint& local) {
    Result<UdpSocket> made = open(local);
    if (!made) return made;
    const Handle handle = native(made->handle_);
    if (local.is_v4()) {
        set_option(handle, IPPROTO_IP, IP_PKTINFO, 1);
    } else {
        set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, 1);
        set_option(handle, IPPROTO_IPV6, ask_v6_address, 1);
    }
    NativeAddress address = native(local);
    if (::bind(handle, address.get(), address.size) != 0) return system_refusal();
    return made;
}

Result<UdpSocket> UdpSocket::connect(const Endpoint& remote) {
    Result<UdpSocket> made = open(remote);
    NativeAddress address = native(remote);
    if (made && ::connect(native(made->handle_), address.get(), address.size) != 0) return system_refusal();
    return made;
}

void UdpSocket::wait(std::span<const UdpSocket* const> sockets, Time longest) {
    std::vector<pollfd> all;
    for (const UdpSocket* socket : sockets) all.push_back({native(socket->handle_), POLLIN, 0});
    const auto milliseconds =
        std::chrono::ceil<std::chrono::milliseconds>(std::clamp(longest, Time{}, limits::timeout));
    wait_for(all, static_cast<int>(milliseconds.count()));
}

std::optional<UdpSocket::Datagram> UdpSocket::receive() {
    NativeAddress from;
    Control control{};
    const std::optional<std::size_t> size = receive_with(native(handle_), buffer_, from, control);
    if (!size) return std::nullopt;
    const Endpoint remote = endpoint_of(from.storage);
    auto v4 = info_in<in_pktinfo>(control);
    const auto v6 = info_in<in6_pktinfo>(control);
    return Datagram{{remote, remote.is_v4() ? v4_endpoint(v4.ipi_addr, 0) : v6_endpoint(v6.ipi6_addr, 0, remote.scope)},
                    std::span{buffer_}.first(*size)};
}

void UdpSocket::send(const Path& path, std::span<const std::byte> bytes) const {
    in_pktinfo v4{};
    in6_pktinfo v6{};
    std::memcpy(&source_in(v4), &path.local.ip[12], sizeof(in_addr));
    std::memcpy(&v6.ipi6_addr, path.local.ip.data(), sizeof v6.ipi6_addr);
    v6.ipi6_ifindex = path.local.scope;
    const bool is_v4 = path.remote.is_v4();
    Control control = is_v4 ? control_with(IPPROTO_IP, IP_PKTINFO, v4) : control_with(IPPROTO_IPV6, IPV6_PKTINFO, v6);
    send_with(native(handle_), bytes, native(path.remote), control, is_v4 ? sizeof v4 : sizeof v6);
}

void UdpSocket::send(std::span<const std::byte> bytes) const {
    ::send(native(handle_), reinterpret_cast<const char*>(bytes.data()), static_cast<std::uint16_t>(bytes.size()), 0);
}

Endpoint UdpSocket::local() const {
    NativeAddress address;
    getsockname(native(handle_), address.get(), &address.size);
    return endpoint_of(address.storage);
}

}  // namespace fixstep::detail
