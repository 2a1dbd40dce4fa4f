#include "programs/cli/reviewers.hpp"

#include "games/chess/review/reviewer.hpp"
#include "games/chess/rules/notation.hpp"
#include "games/draughts/review/reviewer.hpp"
#include "games/draughts/rules/full_id.hpp"
#include "games/review/annotation.hpp"

namespace crownhead::cli {
namespace {

Result<GameReview> review_draughts(const draughts::Variant& variant, const review::MainLine& line,
                                   const ReviewEffort& effort) {
  const auto game = engine::read_line(variant, line.fen, line.moves);
  if (!game) return game.error();
  if (const auto fits = review::check_length(game->moves().size()); !fits) return fits.error();
  return GameReview{"Crownhead", engine::Line(variant, game->start()).texts_of(game->moves()),
                    review_game(*game, effort.nodes.value_or(engine::usual_nodes(variant)))};
}

// Each game has a process of its own, so that one engine's crash costs one game.
Result<GameReview> review_chess(chess::Variant variant, const review::MainLine& line,
                                const ReviewEffort& effort) {
  const auto game = chess::read_line(variant, line.fen, line.moves);
  if (!game) return game.error();
  if (const auto fits = review::check_length(game->moves.size()); !fits) return fits.error();
  if (game->moves.empty()) return GameReview{};
  auto program = uci::Engine::start(effort.engine);
  if (!program) return program.error();

  Error failure;
  const chess::Engine ask = [&](const chess::Search& search) -> std::optional<chess::Report> {
    const auto report = program->think(search);
    if (report) return *report;
    failure = report.error();
    return std::nullopt;
  };
  chess::Reviewer reviewer(*game, effort.nodes.value_or(chess::usual_nodes));
  while (reviewer.plies_left() > 0) {
    if (!reviewer.step(ask)) return failure;
  }
  return GameReview{program->name(),
                    san_of_line(game->start, game->moves),
                    {reviewer.findings().begin(), reviewer.findings().end()}};
}

}  // namespace

Result<GameReview> review_study(const records::Study& study, const ReviewEffort& effort) {
  const review::MainLine line = review::main_line_of(study);
  if (const auto variant = chess::variant_with_id(study.game)) {
    return review_chess(*variant, line, effort);
  }
  return review_draughts(**draughts::find_by_full_id(study.game), line, effort);
}

}  // namespace crownhead::cli
