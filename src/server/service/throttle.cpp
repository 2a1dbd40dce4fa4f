#include "server/service/throttle.hpp"

namespace crownhead::service {
namespace {

constexpr std::hash<std::string_view> hash_of;

}  // namespace

bool Throttle::take(std::string_view key, Rate rate, Instant now) {
  const std::scoped_lock lock(mutex_);
  if (allowances_.size() >= most_keys) make_room(now);
  return allowances_[hash_of(key)].take(rate, now);
}

bool Throttle::allows(std::string_view key, Rate rate, Instant now) {
  const std::scoped_lock lock(mutex_);
  const auto found = allowances_.find(hash_of(key));
  return found == allowances_.end() || Allowance(found->second).take(rate, now);
}

std::size_t Throttle::keys() {
  const std::scoped_lock lock(mutex_);
  return allowances_.size();
}

// Under a flood of keys, it is better to forgive some than to refuse everyone new.
void Throttle::make_room(Instant now) {
  std::erase_if(allowances_, [now](const auto& entry) { return entry.second.is_whole(now); });
  while (allowances_.size() > most_keys * 3 / 4) allowances_.erase(allowances_.begin());
}

}  // namespace crownhead::service
