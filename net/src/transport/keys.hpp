#pragma once

#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>
#include <mbedtls/pk.h>
#include <mbedtls/x509_crt.h>

#include <filesystem>
#include <memory>

#include <fixstep/core/result.hpp>

/// A server's key and a player's identity, and the private files that keep them.
namespace fixstep::detail {

/// One of Mbed TLS's structs, which must stay where it is from its `init` until its `free`.
template <class T, void (*Init)(T*), void (*Free)(T*)>
class MbedObject {
public:
    MbedObject() { Init(&value_); }
    MbedObject(const MbedObject&) = delete;
    MbedObject& operator=(const MbedObject&) = delete;
    ~MbedObject() { Free(&value_); }

    [[nodiscard]] T* get() { return &value_; }

private:
    T value_;
};

class SecureRandom {
public:
    SecureRandom();

    /// These two are the arguments by which Mbed TLS takes a generator.
    static constexpr auto function = mbedtls_ctr_drbg_random;
    [[nodiscard]] void* state() { return generator_.get(); }

private:
    MbedObject<mbedtls_entropy_context, mbedtls_entropy_init, mbedtls_entropy_free> entropy_;
    MbedObject<mbedtls_ctr_drbg_context, mbedtls_ctr_drbg_init, mbedtls_ctr_drbg_free> generator_;
};

/// A key pair on the curve P-256, in a certificate that it has signed itself. Guests know it by its fingerprint.
struct ServerKey {
    /// Reads the key from a file, which it makes if there is none. With no path, the key lasts for this run.
    static Result<std::unique_ptr<ServerKey>> load(const std::filesystem::path& file);

    MbedObject<mbedtls_pk_context, mbedtls_pk_init, mbedtls_pk_free> pair;
    MbedObject<mbedtls_x509_crt, mbedtls_x509_crt_init, mbedtls_x509_crt_free> certificate;
};

/// The SHA-256 of a certificate's public key, in hexadecimal digits.
std::string fingerprint_of(const mbedtls_x509_crt& certificate);
/// HMAC-SHA-256, in hexadecimal digits.
std::string keyed_digest(std::string_view key, std::string_view text);

/// An identity that comes from a file of the user's, and is another for each `server`. So no host learns the identity
/// that the user has elsewhere. If the file cannot be kept, it is a random one.
std::string default_identity(std::string_view server);

}  // namespace fixstep::detail
