#include "games/draughts/records/format.hpp"

#include "base/text.hpp"
#include "games/draughts/records/checker.hpp"
#include "games/draughts/records/grammar.hpp"
#include "games/draughts/records/guess.hpp"
#include "games/draughts/records/study_writer.hpp"
#include "games/draughts/records/trail.hpp"
#include "games/draughts/rules/full_id.hpp"

namespace crownhead::pdn {
namespace {

const draughts::Variant* variant_or_null(std::string_view game) {
  const auto variant = draughts::find_by_full_id(game);
  return variant ? *variant : nullptr;
}

bool has_game(std::string_view game) { return variant_or_null(game) != nullptr; }

std::unique_ptr<records::Checker> new_checker(std::string_view fallback) {
  return std::make_unique<Checker>(variant_or_null(fallback));
}

std::string_view likeliest_game(std::string_view file, std::string_view preferred) {
  const draughts::Variant* variant = likeliest_variant(file, variant_or_null(preferred));
  return variant == nullptr ? std::string_view() : variant->id;
}

bool looks_like_fen(std::string_view text) {
  if (text.empty() || (lower_case(text[0]) != 'w' && lower_case(text[0]) != 'b')) return false;
  const std::string_view rest = trimmed(text.substr(1));
  if (!rest.starts_with(':')) return false;
  // `W: Wiersma` is a player, where `W:W:B1` and `W:WKa1` are positions.
  const std::string_view list = trimmed(rest.substr(1)).substr(0, 5);
  return list.find_first_of("0123456789:") != std::string_view::npos;
}

Result<records::Junction> junction_in(std::string_view game, std::string_view fen) {
  return junction_at(*variant_or_null(game), fen);
}

}  // namespace

constexpr records::Format format{grammar,        has_game,    new_checker, likeliest_game,
                                 looks_like_fen, write_study, junction_in, 3};

}  // namespace crownhead::pdn
