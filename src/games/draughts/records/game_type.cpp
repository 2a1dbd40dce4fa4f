#include "games/draughts/records/game_type.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "base/number.hpp"
#include "base/text.hpp"
#include "games/draughts/rules/variants.hpp"

namespace crownhead::pdn {
namespace {

using namespace draughts;

struct Numbered {
  int number;
  const Variant* variant;
};

// From the PDN 3.0 standard, but for 98, which is lidraughts'. 28 is Portuguese draughts.
constexpr auto game_types = std::to_array<Numbered>({
    {20, &international},
    {21, &english},
    {22, &italian},
    {23, &pool},
    {24, &spanish},
    {25, &russian},
    {26, &brazilian},
    {27, &canadian},
    {28, &spanish},
    {29, &czech},
    {30, &turkish},
    {40, &frisian},
    {98, &antidraughts},
});

static_assert(std::ranges::all_of(variants,
                                  [](const Variant* variant) {
                                    return std::ranges::count(game_types, variant,
                                                              &Numbered::variant) > 0;
                                  }),
              "every variant needs a GameType number");

std::string_view take_field(std::string_view& text) {
  const std::string_view field = text.substr(0, text.find(','));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return trimmed(field);
}

const Variant* variant_numbered(std::string_view text) {
  const int number = parse_number<int>(text).value_or(-1);
  const auto found = std::ranges::find(game_types, number, &Numbered::number);
  return found == game_types.end() ? nullptr : found->variant;
}

}  // namespace

Result<GameType> read_game_type(std::string_view text) {
  std::string_view rest = text;
  const std::string_view number = take_field(rest);
  const Variant* variant = variant_numbered(number);
  if (variant == nullptr) variant = variant_named(number);
  const auto refusal = [&](const std::string& cause, Params params) {
    params.emplace_back("text", excerpt_of(text));
    return Error{"unknown_game", "GameType " + in_quotes(text) + cause + ".", std::move(params)};
  };
  if (variant == nullptr) {
    return refusal(" is not a variant that Crownhead plays", because("game_type"));
  }

  const bool white_starts = equal_ignoring_case(take_field(rest), "W");
  const std::string size = std::to_string(variant->board.size());
  const auto fits = [&](std::string_view side) { return side.empty() || side == size; };
  const std::string_view width = take_field(rest);
  const std::string_view height = take_field(rest);
  if (!fits(width) || !fits(height)) {
    return refusal(
        " has the wrong board: " + std::string(variant->name) + " is played on " + size + " by " +
            size,
        because("board_size", {{"game", variant->id}, {"size", variant->board.size()}}));
  }
  const std::string_view squares = take_field(rest);
  GameType type{variant};
  if (white_starts && equal_ignoring_case(squares, "A0")) type.first = Side::white;
  if (equal_ignoring_case(squares.substr(0, 1), "A")) type.notation = Notation::letters;
  if (equal_ignoring_case(squares.substr(0, 1), "N")) type.notation = Notation::numbers;
  return type;
}

const Variant* variant_named(std::string_view text) {
  std::string name;
  for (const char letter : text) {
    if (!is_space(letter) && letter != '-' && letter != '_') name += lower_case(letter);
  }
  if (name == "checkers") return &english;
  if (name.starts_with("americanpool")) return &pool;
  if (name.starts_with("portuguese")) return &spanish;
  for (const std::string_view suffix : {"", "draughts", "checkers"}) {
    if (!name.ends_with(suffix)) continue;
    const auto found = find_variant(name.substr(0, name.size() - suffix.size()));
    if (found) return *found;
  }
  return nullptr;
}

int game_type_number(const Variant& variant) {
  return std::ranges::find(game_types, &variant, &Numbered::variant)->number;
}

std::string game_type_text(const Variant& variant, std::string_view text) {
  std::string spelt(take_field(text));
  if (variant_numbered(spelt) == nullptr) spelt = std::to_string(game_type_number(variant));
  while (!text.empty()) {
    spelt += ',';
    for (const char letter : take_field(text)) spelt += upper_case(letter);
  }
  return spelt;
}

records::Scoring scoring_of(const Variant& variant) {
  const bool doubles = &variant == &international || &variant == &canadian;
  return doubles ? records::Scoring::two_points : records::Scoring::one_point;
}

}  // namespace crownhead::pdn
