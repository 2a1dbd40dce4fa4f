#include "programs/mining/solution.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace crownhead::mining {
namespace {

constexpr std::size_t most_plies = 15;
constexpr std::size_t fewest_first_moves = 3;

// With more of them it is a matter of technique, whose point a solver can't see.
constexpr int most_quiet_moves = 1;

// The best move other than `chosen`. Where that ends the game, so may any other.
const Opinion* rival_to(const Ply& chosen, std::span<const Opinion> ranking, const Place& place,
                        const Analyst& analyst) {
  const Opinion* rival = nullptr;
  for (const Opinion& opinion : ranking) {
    const std::string& move = opinion.line.front();
    if (move == chosen.move || (chosen.wins() && analyst.ply_of(place, move)->wins())) continue;
    if (rival == nullptr || opinion.score > rival->score) rival = &opinion;
  }
  return rival;
}

// The solver's move, and what the engine expects to follow.
struct Turn {
  Ply move;
  std::optional<Ply> reply;  // none if the move wins the game, or the engine gives none
  bool goes_on = false;      // with more captures, or to an end that is in sight
};

// At `ply` of the opinion's line, which has come to `place` by then.
Turn turn_in(const Opinion& opinion, std::size_t ply, const Place& place, const Analyst& analyst) {
  const auto line = std::span(opinion.line).subspan(ply);
  Turn turn{.move = *analyst.ply_of(place, line[0])};
  if (line.size() < 2) return turn;
  turn.reply = *analyst.ply_of(turn.move.after, line[1]);
  const bool takes_again = line.size() > 2 && analyst.ply_of(turn.reply->after, line[2])->captures;
  turn.goes_on = (turn.reply->captures && takes_again) || engine::is_win(opinion.score);
  return turn;
}

std::optional<Turn> only_win_at(Analyst& analyst, const Place& place, std::uint64_t nodes) {
  const std::vector<Opinion> ranking = analyst.rank(place, nodes);
  if (ranking.empty()) return std::nullopt;
  const Opinion& best = *std::ranges::max_element(ranking, {}, &Opinion::score);
  if (chances_of(best, analyst) < clearly_winning) return std::nullopt;
  Turn turn = turn_in(best, 0, place, analyst);
  const Opinion* rival = rival_to(turn.move, ranking, place, analyst);
  if (rival != nullptr && chances_of(*rival, analyst) > clearly_not_winning) return std::nullopt;
  if (!turn.reply && !turn.move.wins()) return std::nullopt;
  return turn;
}

// The solver has won, or has just gained a lead that the reply does not undo.
bool is_plain(const Turn& turn, int lead_wanted) {
  if (turn.move.wins() || (turn.reply && turn.reply->after.standing == Standing::won)) return true;
  if (turn.move.after.must_capture) return false;
  const int lead = turn.reply ? turn.reply->after.lead : -turn.move.after.lead;
  return (turn.move.captures || turn.move.crowns) && lead >= lead_wanted;
}

// What it takes is gain enough, and it gives up nothing more.
bool simply_takes(const Turn& first, const Place& start, int lead_wanted) {
  if (!first.move.captures || first.move.wins() || -first.move.after.lead < lead_wanted)
    return false;
  return !first.reply || first.reply->after.lead >= start.lead;
}

// An engine that is losing anyway may give a piece away, for no reason that a solver could see.
bool is_gift(const Turn& turn) {
  return !turn.reply->captures && turn.reply->after.must_capture && !turn.move.threatens;
}

// `turn_at` takes a place and its ply, and gives the solver's turn there if there is one.
std::optional<Sequence> follow(const Analyst& analyst, const Place& start, const auto& turn_at) {
  if (!is_real_choice(start)) return std::nullopt;
  const int lead_wanted = std::max(start.lead, 0) + analyst.measures().plain_gain;
  Sequence line{.start = start};
  std::size_t plain_after = 0;
  int quiet_moves = 0;
  while (line.plies.size() < most_plies) {
    const std::optional<Turn> turn = turn_at(line.before(line.plies.size()), line.plies.size());
    if (!turn || (turn->move.is_quiet() && ++quiet_moves > most_quiet_moves)) break;
    if (line.plies.empty() && simply_takes(*turn, start, lead_wanted)) break;
    line.plies.push_back(turn->move);
    if (is_plain(*turn, lead_wanted)) {
      if (line.plies.size() == 1 && !turn->move.wins()) return std::nullopt;
      plain_after = line.plies.size();
    }
    if (!turn->reply || turn->reply->after.standing != Standing::in_play) break;
    if (is_gift(*turn) || (plain_after > 0 && !turn->goes_on)) break;
    line.plies.push_back(*turn->reply);
  }
  line.plies.resize(plain_after);
  // A man that only walks to its crown is no puzzle either.
  const auto has_point = [](const Ply& ply) { return ply.captures || ply.wins(); };
  if (std::ranges::none_of(line.plies, has_point)) return std::nullopt;
  return line;
}

}  // namespace

review::Chances chances_of(const Opinion& opinion, const Analyst& analyst) {
  return review::prospects_of(opinion.score, analyst.measures().trebling).chances;
}

Result<Sequence> sequence_of(const Analyst& analyst, std::string_view fen,
                             std::span<const std::string> moves) {
  auto start = analyst.place_of(fen);
  if (!start) return start.error();
  Sequence sequence{.start = *std::move(start)};
  for (const std::string& move : moves) {
    auto ply = analyst.ply_of(sequence.before(sequence.plies.size()), move);
    if (!ply) return ply.error();
    sequence.plies.push_back(*std::move(ply));
  }
  return sequence;
}

Result<Sequence> sequence_of(const Analyst& analyst, const review::MainLine& game) {
  std::vector<std::string> moves;
  for (std::string_view rest = game.moves; !rest.empty();) {
    if (const auto move = take_until(rest, ' '); !move.empty()) moves.emplace_back(move);
  }
  return sequence_of(analyst, game.fen, moves);
}

bool is_real_choice(const Place& place) {
  return place.standing == Standing::in_play && !place.must_capture && !place.is_check &&
         place.moves >= fewest_first_moves;
}

std::optional<Sequence> solution_from(Analyst& analyst, const Place& start, std::uint64_t nodes) {
  return follow(analyst, start, [&](const Place& place, std::size_t /*ply*/) {
    return only_win_at(analyst, place, nodes);
  });
}

std::optional<Sequence> outline_of(const Analyst& analyst, const Place& start,
                                   const Opinion& opinion) {
  return follow(analyst, start, [&](const Place& place, std::size_t ply) -> std::optional<Turn> {
    if (ply >= opinion.line.size()) return std::nullopt;
    return turn_in(opinion, ply, place, analyst);
  });
}

std::optional<std::string> flaw_in(Analyst& analyst, const Sequence& solution,
                                   std::uint64_t nodes) {
  analyst.forget();
  for (std::size_t ply = 0; ply < solution.plies.size(); ply += 2) {
    const Place& place = solution.before(ply);
    const Ply& chosen = solution.plies[ply];
    const std::string at = "At move " + std::to_string(ply / 2 + 1) + ", ";
    const std::vector<Opinion> ranking = analyst.rank(place, nodes);
    const auto wins = [&](const Opinion& line) { return chances_of(line, analyst) >= winning; };
    const auto bears_out = [&](const Opinion& opinion) {
      return opinion.line.front() == chosen.move && wins(opinion);
    };
    const Opinion* rival = rival_to(chosen, ranking, place, analyst);
    if (rival != nullptr && wins(*rival)) {
      return at + rival->line.front() + " wins, and the solution has " + chosen.move + ".";
    }
    if (!chosen.wins() && std::ranges::none_of(ranking, bears_out)) {
      return at + chosen.move + " does not win.";
    }
  }
  return std::nullopt;
}

}  // namespace crownhead::mining
