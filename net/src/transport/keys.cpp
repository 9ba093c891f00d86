#include "transport/keys.hpp"

#include <mbedtls/md.h>
#include <mbedtls/version.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <functional>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/net/udp.hpp>

#include "file/source.hpp"

namespace fixstep {
namespace detail {
namespace {

namespace fs = std::filesystem;

using Digest = std::array<unsigned char, 32>;
constexpr std::size_t most_key_bytes = 16U << 10;

const unsigned char* unsigned_bytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string in_hexadecimal(const Digest& digest) {
    std::string text;
    for (const unsigned char byte : digest) text += formatted("{:02x}", byte);
    return text;
}

std::string random_text() {
    Digest bytes{};
    require(SecureRandom::function(SecureRandom{}.state(), bytes.data(), bytes.size()) == 0,
            "the system gives random bytes");
    return in_hexadecimal(bytes);
}

/// Writes a file that only its owner can read, unless another process is quicker. Nobody ever sees a part of it.
Result<> write_private_file(const fs::path& path, const std::string& content) {
    std::error_code failure;
    fs::create_directories(path.parent_path(), failure);
    const fs::path draft = fs::path{path} += "." + random_text().substr(0, 8);
    errno = 0;
    std::ofstream file{draft, std::ios::binary};
    if (file) fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, failure);
    if (!(file << content << std::flush))
        return Error::at(io::display(path), 0, "cannot write the file" + system_cause());
    file.close();
    fs::create_hard_link(draft, path, failure);
    if (!fs::exists(path, failure) || (fs::is_regular_file(path, failure) && fs::is_empty(path, failure)))
        fs::rename(draft, path, failure);
    fs::remove(draft, failure);
    return {};
}

Result<std::string> read_or_make(const fs::path& path, const std::function<std::string()>& make) {
    std::error_code unknown;
    if (!fs::exists(path, unknown) || (fs::is_regular_file(path, unknown) && fs::is_empty(path, unknown))) {
        if (const Result<> written = write_private_file(path, make()); !written) return written.error();
    }
    return io::read_file(path, most_key_bytes);
}

std::string new_key_text() {
    SecureRandom random;
    ServerKey key;
    std::array<unsigned char, 512> text{};
    require(mbedtls_pk_setup(key.pair.get(), mbedtls_pk_info_from_type(MBEDTLS_PK_ECKEY)) == 0 &&
                mbedtls_ecp_gen_key(MBEDTLS_ECP_DP_SECP256R1, mbedtls_pk_ec(*key.pair.get()), SecureRandom::function,
                                    random.state()) == 0 &&
                mbedtls_pk_write_key_pem(key.pair.get(), text.data(), text.size()) == 0,
            "a key can be made");
    return reinterpret_cast<const char*>(text.data());
}

bool read_key(ServerKey& key, const std::string& text, [[maybe_unused]] SecureRandom& random) {
#if MBEDTLS_VERSION_MAJOR >= 3
    const int failure = mbedtls_pk_parse_key(key.pair.get(), unsigned_bytes(text), text.size() + 1, nullptr, 0,
                                             SecureRandom::function, random.state());
#else
    const int failure = mbedtls_pk_parse_key(key.pair.get(), unsigned_bytes(text), text.size() + 1, nullptr, 0);
#endif
    return failure == 0 && mbedtls_pk_can_do(key.pair.get(), MBEDTLS_PK_ECDSA) != 0 &&
           mbedtls_pk_get_bitlen(key.pair.get()) == 256;
}

bool sign_certificate(ServerKey& key, SecureRandom& random) {
    MbedObject<mbedtls_x509write_cert, mbedtls_x509write_crt_init, mbedtls_x509write_crt_free> draft;
    mbedtls_x509write_crt_set_subject_key(draft.get(), key.pair.get());
    mbedtls_x509write_crt_set_issuer_key(draft.get(), key.pair.get());
    mbedtls_x509write_crt_set_md_alg(draft.get(), MBEDTLS_MD_SHA256);
    mbedtls_x509write_crt_set_subject_name(draft.get(), "CN=fixstep");
    mbedtls_x509write_crt_set_issuer_name(draft.get(), "CN=fixstep");
    mbedtls_x509write_crt_set_validity(draft.get(), "20000101000000", "99991231235959");
#if MBEDTLS_VERSION_MAJOR >= 3
    unsigned char serial = 1;
    mbedtls_x509write_crt_set_serial_raw(draft.get(), &serial, 1);
#endif
    std::array<unsigned char, 1024> bytes{};
    // It writes at the end of the buffer.
    const int size =
        mbedtls_x509write_crt_der(draft.get(), bytes.data(), bytes.size(), SecureRandom::function, random.state());
    return size > 0 && mbedtls_x509_crt_parse_der(key.certificate.get(), bytes.data() + bytes.size() - size,
                                                  static_cast<std::size_t>(size)) == 0;
}

std::optional<fs::path> state_folder() {
    for (const auto& [variable, below] :
         {std::pair{"XDG_STATE_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", ".local/state"}}) {
        const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing here sets any
        if (value != nullptr && *value != '\0') return fs::path{value} / below;
    }
    return std::nullopt;
}

}  // namespace

SecureRandom::SecureRandom() {
    require(mbedtls_ctr_drbg_seed(generator_.get(), mbedtls_entropy_func, entropy_.get(), nullptr, 0) == 0,
            "the system gives random bytes");
}

Result<std::unique_ptr<ServerKey>> ServerKey::load(const fs::path& file) {
    const Result<std::string> text = file.empty() ? new_key_text() : read_or_make(file, new_key_text);
    if (!text) return text.error();
    auto key = std::make_unique<ServerKey>();
    SecureRandom random;
    if (read_key(*key, *text, random) && sign_certificate(*key, random)) return key;
    return Error::at(io::display(file), 0, "this is no private key on the curve P-256, in PEM and without a password");
}

std::string fingerprint_of(const mbedtls_x509_crt& certificate) {
    Digest digest{};
    mbedtls_md(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), certificate.pk_raw.p, certificate.pk_raw.len,
               digest.data());
    return in_hexadecimal(digest);
}

std::string keyed_digest(std::string_view key, std::string_view text) {
    Digest digest{};
    require(mbedtls_md_hmac(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), unsigned_bytes(key), key.size(),
                            unsigned_bytes(text), text.size(), digest.data()) == 0,
            "a digest can be taken");
    return in_hexadecimal(digest);
}

std::string default_identity(std::string_view server) {
    const std::optional<fs::path> folder = state_folder();
    const Result<std::string> own = folder ? load_identity(*folder / "fixstep" / "identity") : Error{};
    return keyed_digest(own ? *own : random_text(), server);
}

}  // namespace detail

Result<std::string> load_identity(const std::filesystem::path& file) {
    const Result<std::string> text = detail::read_or_make(file, [] { return detail::random_text() + "\n"; });
    if (!text) return text.error();
    // An editor may have changed the line's end.
    return detail::keyed_digest(std::string_view{*text}.substr(0, text->find_last_not_of("\r\n") + 1), "identity");
}

}  // namespace fixstep
