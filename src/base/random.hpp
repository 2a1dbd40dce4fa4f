// Random numbers that are the same for a seed on every platform, unlike those of <random>.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace crownhead {

// A source of 64 random bits: the system's in a server, a seeded Random in a test.
using Entropy = std::function<std::uint64_t()>;

// SplitMix64 (Steele, Lea and Flood, 2014).
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t operator()() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // In [0, bound).
  template <typename Integer>
  constexpr Integer below(Integer bound) {
    return static_cast<Integer>((*this)() % static_cast<std::uint64_t>(bound));
  }

  // In [0, 1).
  constexpr double fraction() { return static_cast<double>((*this)() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

inline void spell_at_random(std::span<char> word, std::string_view alphabet,
                            const Entropy& entropy) {
  for (char& letter : word) letter = alphabet[entropy() % alphabet.size()];
}

}  // namespace crownhead
