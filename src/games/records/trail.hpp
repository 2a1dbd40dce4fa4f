// The way of a game through its opening, as numbers that are the same wherever the position is.
// They are stored, so how they are worked out never changes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"

namespace crownhead::records {

// The positions of a trail are the start and those after each of this many plies.
inline constexpr std::size_t opening_plies = 30;

// Not for secrets, nor against someone who looks for a collision.
class Digest {
 public:
  constexpr Digest& add(std::uint64_t word) {
    value_ = Random(value_ ^ word)();
    return *this;
  }

  constexpr Digest& add(std::string_view text) {
    for (const unsigned char byte : text) add(byte);
    return add(text.size());
  }

  constexpr std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

enum class PositionKey : std::uint64_t {};  // 48 bits of a digest of the game and the position
enum class MoveCode : std::uint16_t {};     // tells a move from the others of its position

constexpr PositionKey key_from(const Digest& digest) { return PositionKey{digest.value() >> 16}; }

// A move in a position. Those of one position sort together.
enum class Edge : std::uint64_t {};

constexpr Edge edge_of(PositionKey position, MoveCode move) {
  return Edge{static_cast<std::uint64_t>(position) << 16 | static_cast<std::uint16_t>(move)};
}

constexpr PositionKey position_of(Edge edge) {
  return PositionKey{static_cast<std::uint64_t>(edge) >> 16};
}

constexpr MoveCode move_of(Edge edge) { return static_cast<MoveCode>(edge); }

struct Trail {
  std::vector<Edge> edges;  // one for each ply
  Digest line;              // of the start and the whole main line

  // The record counts the other side as the first player than its game usually does.
  bool is_reversed = false;
};

// From a main line's steps. It ends where another position is set up.
template <typename Step>
Trail trail_along(std::span<const Step> steps, const auto& key_of, const auto& code_of) {
  Trail trail;
  trail.line.add(static_cast<std::uint64_t>(key_of(steps[0].position)));
  for (std::size_t at = 1; at < steps.size(); ++at) {
    if (!steps[at].move) {
      trail.line.add(static_cast<std::uint64_t>(key_of(steps[at].position)));
      continue;
    }
    const auto& from = steps[at - 1].position;
    const MoveCode code = code_of(from, *steps[at].move);
    trail.line.add(static_cast<std::uint64_t>(code));
    if (trail.edges.size() + 1 == at && trail.edges.size() <= opening_plies) {
      trail.edges.push_back(edge_of(key_of(from), code));
    }
  }
  return trail;
}

// A position to look up.
struct Junction {
  PositionKey key;

  // In the game's own spelling. Empty if no legal move has the code.
  std::function<std::string(MoveCode)> spell;
};

}  // namespace crownhead::records
