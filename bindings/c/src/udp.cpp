#include "session_handle.hpp"

using namespace fixstep;
using namespace fixstep::c;

#ifdef FIXSTEP_WITH_UDP

#include <fixstep/net/udp.hpp>

struct fxs_udp {
    UdpTransport transport;
};

fxs_status fxs_udp_listen(const char* address, fxs_udp** udp) {
    return create(udp, [&] { return fxs_udp{value_of(UdpTransport::listen(text(address)))}; });
}

fxs_status fxs_udp_connect(const char* address, fxs_udp** udp) {
    return create(udp, [&] { return fxs_udp{value_of(UdpTransport::connect(text(address)))}; });
}

fxs_status fxs_udp_listen_with_key(const char* address, const char* key_file, fxs_udp** udp) {
    return create(udp, [&] { return fxs_udp{value_of(UdpTransport::listen(text(address), path_of(key_file)))}; });
}

fxs_status fxs_udp_connect_pinned(const char* address, const char* fingerprint, fxs_udp** udp) {
    return create(udp, [&] {
        expect(!text(fingerprint).empty(), "the fingerprint is empty");
        return fxs_udp{value_of(UdpTransport::connect(text(address), fingerprint))};
    });
}

fxs_status fxs_udp_fingerprint(const fxs_udp* udp, fxs_bytes** text) {
    return create(text, [&] { return fxs_bytes{given(udp).transport.fingerprint()}; });
}

fxs_status fxs_udp_port(const fxs_udp* udp, uint32_t* port) {
    return guard([&] { given(port) = given(udp).transport.port(); });
}

fxs_status fxs_udp_advance(fxs_udp* udp, fxs_session* session, int64_t now, fxs_input_source source, void* user) {
    return guard([&] {
        UdpTransport& transport = given(udp).transport;
        given(session).advance([&](Session& own) { transport.advance(own, Time{now}, source_of(source, user)); });
    });
}

fxs_status fxs_udp_wait(fxs_udp* udp, int64_t longest) {
    return guard([&] { given(udp).transport.wait(Time{longest}); });
}

void fxs_udp_free(fxs_udp* udp) { release(udp); }

#else

namespace {

fxs_status without_udp() {
    return report(FXS_UNSUPPORTED, "this build has no UDP; carry the session's packets yourself");
}

}  // namespace

fxs_status fxs_udp_listen(const char* /*address*/, fxs_udp** /*udp*/) { return without_udp(); }
fxs_status fxs_udp_connect(const char* /*address*/, fxs_udp** /*udp*/) { return without_udp(); }
fxs_status fxs_udp_listen_with_key(const char* /*address*/, const char* /*key_file*/, fxs_udp** /*udp*/) {
    return without_udp();
}
fxs_status fxs_udp_connect_pinned(const char* /*address*/, const char* /*fingerprint*/, fxs_udp** /*udp*/) {
    return without_udp();
}
fxs_status fxs_udp_fingerprint(const fxs_udp* /*udp*/, fxs_bytes** /*text*/) { return without_udp(); }
fxs_status fxs_udp_port(const fxs_udp* /*udp*/, uint32_t* /*port*/) { return without_udp(); }
fxs_status fxs_udp_advance(fxs_udp* /*udp*/, fxs_session* /*session*/, int64_t /*now*/, fxs_input_source /*source*/,
                           void* /*user*/) {
    return without_udp();
}
fxs_status fxs_udp_wait(fxs_udp* /*udp*/, int64_t /*longest*/) { return without_udp(); }
void fxs_udp_free(fxs_udp* /*udp*/) {}

#endif
