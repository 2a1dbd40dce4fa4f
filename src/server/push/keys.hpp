// The cryptography of Web Push: a message that only one browser can read (RFC 8291), and this
// site's signature on the request (RFC 8292). Keys come and go as base64url.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"

namespace crownhead::push {

std::string new_private_key();

// What a browser subscribes with, as `applicationServerKey`.
std::string public_key_of(std::string_view private_key);

// The value of the header `Authorization`, for the push service at `origin`.
std::string authorization(std::string_view private_key, std::string_view origin,
                          std::string_view contact, Instant now);

// In the coding aes128gcm. Fails with "bad_subscription" unless the keys are a browser's.
Result<std::string> encrypt(std::string_view message, std::string_view public_key,
                            std::string_view secret);

}  // namespace crownhead::push
