#include "games/draughts/engine/endgame/guidance.hpp"

#include <algorithm>
#include <tuple>

#include "games/draughts/engine/endgame/counting.hpp"
#include "games/draughts/engine/endgame/course.hpp"

namespace crownhead::engine::endgame {
namespace {

// Enough to choose among moves that all draw.
constexpr std::uint64_t nodes_in_a_draw = 100'000;

// Play that wins for neither side has no end to show.
constexpr std::size_t plies_of_an_open_line = 6;

// A draw that would be a win but for a count is the better try, and so on down.
bool are_as_good(const Option& left, const Option& right) {
  const auto kind_of = [](const Option& option) {
    return std::tuple(option.at_least, option.at_most, std::clamp(option.value.plain, -1, 1));
  };
  return kind_of(left) == kind_of(right);
}

// Best play to the end of the game.
Candidate decision_after(const Option& option, Course course, std::uint64_t& nodes) {
  Candidate candidate{{option.move}, score_of(option.value, 0), option.at_least};
  for (;;) {
    course.play(candidate.line.back());
    const std::vector<Option> options = course.options();
    if (outcome_of(options).value_or(Outcome::draw) == Outcome::draw) return candidate;
    nodes += options.size();
    candidate.line.push_back(options.front().move);
  }
}

// What the tables alone say of a move.
Candidate tabled(const Option& option, Course course, std::uint64_t& nodes) {
  const bool is_certain = option.at_least == option.at_most;
  if (is_certain && option.at_least != Outcome::draw) return decision_after(option, course, nodes);
  Candidate candidate = is_certain ? Candidate{{option.move}, drawn, Outcome::draw}
                                   : Candidate{{option.move}, guess_of(option.value)};
  course.play(option.move);
  while (candidate.line.size() < plies_of_an_open_line && !course.is_over()) {
    const std::vector<Option> options = course.options();
    if (options.empty()) break;
    candidate.line.push_back(options.front().move);
    course.play(options.front().move);
  }
  return candidate;
}

// The tables give the lines that `found` lacks.
Report completed(Report report, std::vector<Candidate> found, const Course& course,
                 const std::vector<Option>& options, std::size_t lines) {
  const auto move_of = [](const Candidate& candidate) { return candidate.line.front(); };
  for (const Option& option : options) {
    if (found.size() >= lines || std::ranges::count(found, option.move, move_of) > 0) continue;
    found.push_back(tabled(option, course, report.nodes));
  }
  report.set_candidates(found);
  return report;
}

std::vector<Probe::Barred> barred_among(const std::vector<Option>& options, const Line& line) {
  std::vector<Probe::Barred> barred;
  for (const Option& option : options) {
    if (are_as_good(option, options.front())) continue;
    barred.push_back({play(line.variant(), line.position(), option.move),
                      option.at_most == Outcome::loss ? -score_of(option.value, 0) : best_guess});
  }
  return barred;
}

// The search knows less than the tables, so a line is cut at the first move that they fault.
std::vector<Move> sound_part(std::vector<Move> line, Course course) {
  std::size_t sound = 0;
  for (; sound < line.size() && (sound == 0 || !course.is_over()); ++sound) {
    const std::vector<Option> options = course.options();
    const auto played = std::ranges::find(options, line[sound], &Option::move);
    if (played == options.end() || played->at_least < options.front().at_least) break;
    course.play(played->move);
  }
  line.resize(sound);
  return line;
}

Report corrected(const Report& report, const Course& course, const std::vector<Option>& options,
                 std::size_t lines) {
  std::vector<Candidate> found;
  for (Candidate candidate : report.candidates()) {
    candidate.line = sound_part(std::move(candidate.line), course);
    if (outcome_of(options)) candidate = {std::move(candidate.line), drawn, Outcome::draw};
    if (!candidate.line.empty()) found.push_back(std::move(candidate));
  }
  return completed(report, std::move(found), course, options, lines);
}

}  // namespace

Report think_with(const Database& database, const Line& line, const Task& task,
                  const Searcher& search) {
  if (database.most_pieces() == 0) return search(task, {});
  const Course course(database, line);
  const std::vector<Option> options = course.options();
  if (options.empty()) return search(task, {database, Probe::Manner::results});

  const std::optional<Outcome> outcome = outcome_of(options);
  const auto lines = static_cast<std::size_t>(task.lines);
  if (outcome && outcome != Outcome::draw) {
    Report report = completed({.depth = 1, .nodes = options.size()}, {}, course, options, lines);
    if (task.on_depth) task.on_depth(report);
    return report;
  }

  // The search ranks only the moves that the tables can't tell apart from the best.
  const std::vector<Probe::Barred> barred = barred_among(options, line);
  const auto correct = [&](const Report& report) {
    return corrected(report, course, options, lines);
  };
  Task steered = task;
  steered.lines = static_cast<int>(std::min(lines, options.size() - barred.size()));
  if (outcome) steered.nodes = std::min(task.nodes, nodes_in_a_draw);
  if (task.on_depth) {
    steered.on_depth = [&](const Report& report) { task.on_depth(correct(report)); };
  }
  const auto manner = outcome ? Probe::Manner::silent : Probe::Manner::distances;
  return correct(search(steered, {database, manner, barred}));
}

}  // namespace crownhead::engine::endgame
