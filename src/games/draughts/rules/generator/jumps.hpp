// The jumps that captures are made of, and which captures outrank others.
#pragma once

#include <cstdint>

#include "games/draughts/rules/generator/placement.hpp"

namespace crownhead::draughts {

// A piece part of the way through a capture.
template <typename Bits>
struct Stand {
  Bits squares;  // it is on one of these: a flying king has yet to choose where it landed
  Bits taken;
  bool king;
  std::int8_t heading;       // the shift of its last jump
  std::uint16_t king_order;  // a bit for each jump, the latest lowest: whether it took a king

  constexpr Stand on(Bits chosen) const { return {chosen, taken, king, heading, king_order}; }
};

// Only the captures of the highest rank are legal. It has 16 bits for each of the priorities.
using Rank = std::uint64_t;

constexpr int score_in(Rank rank, std::size_t priority_index) {
  return static_cast<std::uint16_t>(rank >> (48 - 16 * priority_index));
}

constexpr bool heeds(const Variant& variant, Priority priority) {
  const auto& [first, second, third, fourth] = variant.priorities;
  return first == priority || second == priority || third == priority || fourth == priority;
}

// Whether a capture is always outranked by one that goes on from it.
constexpr bool longer_outranks(const Variant& variant) {
  return heeds(variant, Priority::most_pieces) || heeds(variant, Priority::greatest_value);
}

constexpr bool prefers_taking_kings(const Variant& variant) {
  return heeds(variant, Priority::most_kings) || heeds(variant, Priority::greatest_value) ||
         heeds(variant, Priority::earliest_kings);
}

// Where taken pieces stay, they bar the way back without a rule.
constexpr bool forbids_turning_back(const Variant& variant) {
  return variant.taken_pieces == TakenPieces::leave_at_once &&
         variant.turning_back == TurningBack::forbidden;
}

template <typename Rules>
constexpr bool men_capture_towards(const Rules& rules, const Direction& direction) {
  return rules.variant().men_capture == MenCapture::backward_too ||
         !direction.is_backward_for(rules.side());
}

template <typename Rules>
constexpr BitsOf<Rules> prey_of_men(const Rules& rules, const PlacementOf<Rules>& placement) {
  const bool spares_kings = rules.variant().men_take == MenTake::only_men;
  return spares_kings ? placement.enemy & ~placement.kings : placement.enemy;
}

// The squares from which a short jump in this direction takes one of `prey`.
template <typename Bits>
[[gnu::always_inline]] constexpr Bits take_offs(Bits prey, Bits empty,
                                                const Direction& direction) {
  return behind(behind(empty, direction) & prey, direction);
}

// The squares from which a man could jump.
template <typename Rules>
[[gnu::always_inline]] inline BitsOf<Rules> take_offs_of_men(const Rules& rules,
                                                             const PlacementOf<Rules>& placement) {
  const auto empty = empty_squares(rules, placement);
  BitsOf<Rules> squares{};
  rules.for_each_capture_direction([&](const Direction& direction) {
    if (!men_capture_towards(rules, direction)) return;
    squares |= take_offs(prey_of_men(rules, placement), empty, direction);
  });
  return squares;
}

template <typename Rules>
[[gnu::always_inline]] inline bool a_king_can_capture(const Rules& rules,
                                                      const PlacementOf<Rules>& placement) {
  const auto kings = placement.own_kings();
  if (kings == 0) return false;
  const auto empty = empty_squares(rules, placement);
  BitsOf<Rules> found = 0;
  rules.for_each_capture_direction([&](const Direction& direction) {
    const auto reach = kings_fly(rules) ? slide(kings, empty, direction) : kings;
    found |= reach & take_offs(placement.enemy, empty, direction);
  });
  return found != 0;
}

template <typename Rules>
bool can_capture(const Rules& rules, const PlacementOf<Rules>& placement) {
  return (placement.own_men() & take_offs_of_men(rules, placement)) != 0 ||
         a_king_can_capture(rules, placement);
}

// The men that can capture, and all the kings.
template <typename Rules>
BitsOf<Rules> possible_capturers(const Rules& rules, const PlacementOf<Rules>& placement) {
  return (placement.own_men() & take_offs_of_men(rules, placement)) | placement.own_kings();
}

// One piece, lifted from its square to capture.
template <typename Rules>
class Capturer {
 public:
  using Bits = BitsOf<Rules>;

  Capturer(const Rules& rules, const Placement<Bits>& placement, Bits from)
      : rules_(rules),
        placement_(placement),
        from_(from),
        empty_(empty_squares(rules, placement) | from) {}

  const Variant& variant() const { return rules_.variant(); }
  Stand<Bits> start() const { return {from_, 0, starts_as_king(), 0, 0}; }

  // Calls `visit` with the stand after each jump that can come next, and tells if there was one.
  // A king that can go on from any of its landing squares thus never stops on the others.
  template <typename Visit>
  [[gnu::always_inline]] bool for_each_jump(const Stand<Bits>& stand, Visit visit) const {
    const bool lifts = rules_.variant().taken_pieces == TakenPieces::leave_at_once;
    const bool flies = stand.king && kings_fly(rules_);
    const bool flies_on = flies && rules_.variant().kings_land == KingsLand::anywhere_behind;
    const Bits free = lifts ? empty_ | stand.taken : empty_;
    const Bits prey =
        (stand.king ? placement_.enemy : prey_of_men(rules_, placement_)) & ~stand.taken;
    bool jumped = false;
    rules_.for_each_capture_direction([&](const Direction& direction) {
      if (!stand.king && !men_capture_towards(rules_, direction)) return;
      if (forbids_turning_back(rules_.variant()) && direction.shift == -stand.heading) return;
      const Bits reach = flies ? slide(stand.squares, free, direction) : stand.squares;
      Bits victims = ahead(reach, direction) & prey & behind(free, direction);
      for (; victims != 0; victims &= victims - 1) {
        const Bits victim = lowest_bit(victims);
        const Bits beyond = ahead(victim, direction);
        const Bits landings = flies_on ? slide(beyond, free, direction) : beyond;
        visit(landed(stand, victim, landings, direction));
        jumped = true;
      }
    });
    return jumped;
  }

  [[gnu::noinline]] bool can_jump(const Stand<Bits>& stand) const {
    return for_each_jump(stand, [](const Stand<Bits>&) {});
  }

  // The move that ends on `to`, one of the stand's squares.
  Ply<Bits> finish(const Stand<Bits>& stand, Bits to) const {
    return {from_, to, stand.taken, stand.king ? to : to & crowning_row(rules_)};
  }

  Move move_to(const Stand<Bits>& stand, Square to) const {
    return move_of(placement_, finish(stand, bit_of<Bits>(to)));
  }

  int score(Priority priority, const Stand<Bits>& stand) const {
    const Bits kings = stand.taken & placement_.kings;
    switch (priority) {
      case Priority::none: break;
      case Priority::most_pieces: return count(stand.taken);
      case Priority::greatest_value: return 100 * count(stand.taken ^ kings) + 199 * count(kings);
      case Priority::king_captures: return starts_as_king() ? 1 : 0;
      case Priority::most_kings: return count(kings);
      case Priority::earliest_kings: return stand.king_order;
    }
    return 0;
  }

  [[gnu::always_inline]] Rank rank(const Stand<Bits>& stand) const {
    Rank rank = 0;
    for (const Priority priority : rules_.variant().priorities) {
      [[clang::always_inline]] rank = rank << 16 | static_cast<Rank>(score(priority, stand));
    }
    return rank;
  }

 private:
  bool starts_as_king() const { return (placement_.kings & from_) != 0; }

  [[gnu::always_inline]] Stand<Bits> landed(const Stand<Bits>& before, Bits victim, Bits squares,
                                            const Direction& direction) const {
    const bool crowned =
        rules_.variant().crowning == Crowning::in_passing && (squares & crowning_row(rules_)) != 0;
    const int took_king = (victim & placement_.kings) != 0 ? 1 : 0;
    return {squares, before.taken | victim, before.king || crowned,
            static_cast<std::int8_t>(direction.shift),
            static_cast<std::uint16_t>(before.king_order << 1 | took_king)};
  }

  [[no_unique_address]] Rules rules_;
  Placement<Bits> placement_;
  Bits from_;
  Bits empty_;
};

}  // namespace crownhead::draughts
