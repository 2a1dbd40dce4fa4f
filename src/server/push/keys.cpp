#include "server/push/keys.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>
#include <sodium.h>

#include "server/protocol/json.hpp"

namespace crownhead::push {
namespace {

using namespace std::string_literals;

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t point_bytes = 65;
constexpr std::size_t secret_bytes = 16;
constexpr int coordinate_bytes = 32;
constexpr int tag_bytes = 16;

// RFC 8292 allows a day. Half of that leaves room for a clock that is wrong.
constexpr Millis signature_life = 12h;

template <auto Free>
struct Freed {
  void operator()(auto* pointer) const { Free(pointer); }
};

template <typename Thing, auto Free>
using Owned = std::unique_ptr<Thing, Freed<Free>>;

using Key = Owned<EVP_PKEY, EVP_PKEY_free>;

void require(bool worked) {
  if (!worked) throw std::runtime_error("OpenSSL failed, or the key for Web Push is damaged");
}

unsigned char* bytes(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

const unsigned char* bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string encoded(std::string_view data) {
  std::string text(sodium_base64_encoded_len(data.size(), base64url), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes(data), data.size(), base64url);
  text.pop_back();
  return text;
}

// Empty if it is not base64url.
std::string decoded(std::string_view text) {
  std::string data(text.size(), '\0');
  std::size_t size = 0;
  const int failed = sodium_base642bin(bytes(data), data.size(), text.data(), text.size(), "=",
                                       &size, nullptr, base64url);
  data.resize(failed == 0 ? size : 0);
  return data;
}

Key new_key() {
  Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"));
  require(key != nullptr);
  return key;
}

Key read_key(std::string_view private_key) {
  const std::string der = decoded(private_key);
  const unsigned char* start = bytes(der);
  Key key(d2i_AutoPrivateKey(nullptr, &start, std::ssize(der)));
  require(key != nullptr);
  return key;
}

std::string point_of(const Key& key) {
  std::string point(point_bytes, '\0');
  require(EVP_PKEY_get_octet_string_param(key.get(), "encoded-pub-key", bytes(point), point.size(),
                                          nullptr) == 1);
  return point;
}

// Empty if the point is not on the curve.
std::string agree(const Key& own, std::string_view point) {
  const Key peer(EVP_PKEY_new());
  const Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free> context(EVP_PKEY_CTX_new(own.get(), nullptr));
  std::string shared(coordinate_bytes, '\0');
  std::size_t size = shared.size();
  const bool agreed =
      EVP_PKEY_copy_parameters(peer.get(), own.get()) == 1 &&
      EVP_PKEY_set1_encoded_public_key(peer.get(), bytes(point), point.size()) == 1 &&
      EVP_PKEY_derive_init(context.get()) == 1 &&
      EVP_PKEY_derive_set_peer(context.get(), peer.get()) == 1 &&
      EVP_PKEY_derive(context.get(), bytes(shared), &size) == 1;
  return agreed ? shared : "";
}

std::string hmac(std::string_view key, std::string_view data) {
  std::string digest(coordinate_bytes, '\0');
  require(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytes(data), data.size(),
               bytes(digest), nullptr) != nullptr);
  return digest;
}

// HKDF for at most one block, as RFC 8291 spells it out in section 3.4.
std::string derive(std::string_view salt, std::string_view input, const std::string& info,
                   std::size_t size) {
  return hmac(hmac(salt, input), info + '\1').substr(0, size);
}

std::string sealed(std::string_view key, std::string_view nonce, std::string_view plain) {
  const Owned<EVP_CIPHER_CTX, EVP_CIPHER_CTX_free> context(EVP_CIPHER_CTX_new());
  std::string out(plain.size() + tag_bytes, '\0');
  unsigned char* tag = bytes(out) + plain.size();
  int size = 0;
  require(EVP_EncryptInit(context.get(), EVP_aes_128_gcm(), bytes(key), bytes(nonce)) == 1 &&
          EVP_EncryptUpdate(context.get(), bytes(out), &size, bytes(plain),
                            static_cast<int>(plain.size())) == 1 &&
          EVP_EncryptFinal_ex(context.get(), tag, &size) == 1 &&
          EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_bytes, tag) == 1);
  return out;
}

// ES256 has the two numbers side by side, where OpenSSL gives DER.
std::string signature_of(const Key& key, std::string_view text) {
  const Owned<EVP_MD_CTX, EVP_MD_CTX_free> context(EVP_MD_CTX_new());
  std::string der(EVP_PKEY_get_size(key.get()), '\0');
  std::size_t size = der.size();
  require(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) == 1 &&
          EVP_DigestSign(context.get(), bytes(der), &size, bytes(text), text.size()) == 1);
  const unsigned char* start = bytes(der);
  const Owned<ECDSA_SIG, ECDSA_SIG_free> parts(
      d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(size)));
  require(parts != nullptr);
  std::string signature(std::size_t{2} * coordinate_bytes, '\0');
  BN_bn2binpad(ECDSA_SIG_get0_r(parts.get()), bytes(signature), coordinate_bytes);
  BN_bn2binpad(ECDSA_SIG_get0_s(parts.get()), bytes(signature) + coordinate_bytes,
               coordinate_bytes);
  return signature;
}

}  // namespace

std::string new_private_key() {
  const Key key = new_key();
  std::string der(i2d_PrivateKey(key.get(), nullptr), '\0');
  unsigned char* start = bytes(der);
  require(i2d_PrivateKey(key.get(), &start) > 0);
  return encoded(der);
}

std::string public_key_of(std::string_view private_key) {
  return encoded(point_of(read_key(private_key)));
}

std::string authorization(std::string_view private_key, std::string_view origin,
                          std::string_view contact, Instant now) {
  const Key key = read_key(private_key);
  const std::string claims = protocol::to_text(
      {{"aud", origin}, {"exp", unix_ms(now + signature_life) / 1000}, {"sub", contact}});
  const std::string token = encoded(R"({"typ":"JWT","alg":"ES256"})") + "." + encoded(claims);
  return fmt::format("vapid t={}.{}, k={}", token, encoded(signature_of(key, token)),
                     encoded(point_of(key)));
}

Result<std::string> encrypt(std::string_view message, std::string_view public_key,
                            std::string_view secret) {
  const std::string theirs = decoded(public_key);
  const std::string auth = decoded(secret);
  const Key own = new_key();
  const std::string shared = agree(own, theirs);
  if (theirs.size() != point_bytes || auth.size() != secret_bytes || shared.empty()) {
    return Error{"bad_subscription", "Those are not the keys of a push subscription.",
                 because("keys")};
  }
  std::string salt(secret_bytes, '\0');
  require(RAND_bytes(bytes(salt), secret_bytes) == 1);
  const std::string ours = point_of(own);
  const std::string input = derive(auth, shared, "WebPush: info\0"s + theirs + ours, 32);
  const std::string key = derive(salt, input, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = derive(salt, input, "Content-Encoding: nonce\0"s, 12);

  // RFC 8188: a record size of 4096, the length of our key, and a 2 that ends the last record.
  const std::string header = salt + "\0\0\x10\0"s + static_cast<char>(point_bytes) + ours;
  return header + sealed(key, nonce, std::string(message) + '\2');
}

}  // namespace crownhead::push
