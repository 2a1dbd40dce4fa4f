// Rate limits by address, name or player, in bounded memory and for any thread.
#pragma once

#include <cstddef>
#include <mutex>
#include <string_view>
#include <unordered_map>

#include "server/service/allowance.hpp"

namespace crownhead::service {

class Throttle {
 public:
  static constexpr std::size_t most_keys = 1 << 16;

  // Whether one more action is allowed, which is then counted.
  bool take(std::string_view key, Rate rate, Instant now);

  // The same, without counting it.
  bool allows(std::string_view key, Rate rate, Instant now);

  std::size_t keys();

 private:
  void make_room(Instant now);

  std::mutex mutex_;
  std::unordered_map<std::size_t, Allowance> allowances_;  // by the key's hash
};

}  // namespace crownhead::service
