// `crownhead review`: judges every move of a PDN or PGN file's games, and writes them annotated.

#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>
#include <unistd.h>

#include "base/text.hpp"
#include "games/chess/records/format.hpp"
#include "games/draughts/engine/task.hpp"
#include "games/records/aside.hpp"
#include "games/review/annotation.hpp"
#include "programs/cli/counted.hpp"
#include "programs/cli/or_fail.hpp"
#include "programs/cli/record_file.hpp"
#include "programs/cli/reviewers.hpp"
#include "programs/cli/subcommands.hpp"
#include "programs/cli/uci_options.hpp"

namespace crownhead::cli {
namespace {

namespace json = boost::json;

struct ReviewOptions {
  RecordOptions file;
  ReviewEffort effort;
  int threads = 1;
};

// One game on its way through. It owns its text, since the reader has moved on by the time that a
// thread takes it up.
struct Job {
  std::size_t number;
  std::size_t line;
  records::Reader::Passed passed;
  std::string written;  // as the file has it, until there is better
  std::optional<records::Study> study;
  std::optional<records::Problem> fault;
  std::optional<GameReview> review;

  std::string text() const { return records::aside_text(passed.asides) + written; }
};

Job job_for(const records::Record& record, RecordFile& file, const records::Replay& replay) {
  Job job{.number = record.number,
          .line = record.line,
          .passed = file.passed(),
          .written = std::string(trimmed(file.text_of_game())) + '\n',
          .fault = replay.fault};
  if (replay.has_start()) job.study = file.checker().study_of(record);
  return job;
}

Result<std::string> reviewed_text(Job& job, const records::Format& format,
                                  const ReviewEffort& effort) {
  auto review = review_study(*job.study, effort);
  if (!review) return review.error();
  job.review = *std::move(review);
  return format.write_study(annotated(*job.study, job.review->findings, job.review->engine_name));
}

Job finished(Job job, const records::Format& format, const ReviewEffort& effort) {
  if (!job.study) return job;
  auto text = reviewed_text(job, format, effort);
  if (text) {
    job.written = *std::move(text);
  } else if (!job.fault) {
    job.fault = records::Problem{job.line, text.error()};
  }
  return job;
}

json::value json_of(const std::optional<review::Shot>& shot) {
  if (!shot) return nullptr;
  return {{"given", shot->given},
          {"taken", shot->taken},
          {"crowns", shot->crowns},
          {"wins", shot->wins}};
}

json::value json_of(const review::Tally& tally) {
  return {{"accuracy", tally.accuracy ? json::value(*tally.accuracy) : json::value()},
          {"inaccuracies", tally.inaccuracies},
          {"mistakes", tally.mistakes},
          {"blunders", tally.blunders}};
}

json::array moves_json(const GameReview& review) {
  const auto list = [](const std::vector<std::string>& texts) {
    return json::array(texts.begin(), texts.end());
  };
  const auto mate = [](int moves) { return moves > 0 ? json::value(moves) : json::value(); };
  json::array moves;
  for (const review::Finding& finding : review.findings) {
    moves.push_back(json::object{{"move", review.moves[moves.size()]},
                                 {"side", finding.mover == game::Side::white ? "white" : "black"},
                                 {"grade", name_of(finding.grade)},
                                 {"score", finding.after.score},
                                 {"best_score", finding.before.score},
                                 {"best", list(finding.best)},
                                 {"answer", list(finding.answer)},
                                 {"missed_shot", json_of(finding.cause.missed)},
                                 {"allowed_shot", json_of(finding.cause.allowed)},
                                 {"missed_mate", mate(finding.cause.missed_mate)},
                                 {"allowed_mate", mate(finding.cause.allowed_mate)}});
  }
  return moves;
}

json::object json_of(const Job& job, const records::Format& format) {
  json::object entry{{"game", job.number}};
  if (job.review) {
    entry["variant"] = job.study->game;
    entry["white"] = json_of(tally_of(game::Side::white, job.review->findings));
    entry["black"] = json_of(tally_of(game::Side::black, job.review->findings));
    entry["moves"] = moves_json(*job.review);
  }
  entry[short_name_of(format)] = job.text();
  return entry;
}

// Each game is printed as soon as those before it are.
class Printer {
 public:
  Printer(RecordFile& file, bool is_json) : file_(file), is_json_(is_json) {
    if (is_json_) fmt::print(R"({{"games":[)");
  }

  void print(const Job& job) {
    const bool is_first = games_++ == 0;
    if (job.fault || job.passed.cut)
      add_fault(job.number, job.fault ? *job.fault : *job.passed.cut);
    if (is_json_) {
      fmt::print("{}{}", is_first ? "" : ",", serialize(json_of(job, file_.format())));
    } else {
      fmt::print("{}{}", is_first ? "" : "\n", job.text());
    }
    if (std::fflush(stdout) != 0) fail(Status::faulty_input, "the output can't be written");
    if (shows_progress_)
      fmt::print(stderr, "{} reviewed\x1b[K\r", counted(games_, "game", "games"));
  }

  void finish() {
    const auto refusal = file_.refusal();
    if (refusal && is_json_) add_fault(0, {1, *refusal});
    const auto& [asides, cut] = file_.passed();
    if (cut && !refusal) add_fault(games_, *cut);
    const std::string tail = refusal ? "" : records::aside_text(asides);
    if (is_json_) {
      fmt::print("],\"tail\":{},\"errors\":{}}}\n", serialize(json::string(tail)),
                 serialize(errors_));
    } else if (!tail.empty()) {
      fmt::print("{}{}", games_ == 0 ? "" : "\n", tail);
    }
    if (std::fflush(stdout) != 0) fail(Status::faulty_input, "the output can't be written");
    if (shows_progress_ && games_ > 0) fmt::print(stderr, "\n");

    if (refusal) fail(Status::faulty_input, file_.name() + ": " + refusal->message);
    if (games_ == 0) fmt::print(stderr, "{}: warning: there are no games\n", file_.name());
    if (faulty_ == 0) return;
    fail(Status::faulty_input,
         file_.name() + " has " + counted(faulty_, "faulty game", "faulty games"));
  }

 private:
  void add_fault(std::size_t game, const records::Problem& fault) {
    ++faulty_;
    if (!is_json_) return file_.report_fault(game, fault);
    errors_.push_back(
        json::object{{"game", game}, {"line", fault.line}, {"message", advice_on(fault)}});
  }

  RecordFile& file_;
  bool is_json_;
  bool shows_progress_ = isatty(STDERR_FILENO) != 0 && isatty(STDOUT_FILENO) == 0;
  std::size_t games_ = 0;
  std::size_t faulty_ = 0;
  json::array errors_;
};

// Each thread takes a whole game, so that the result does not depend on their number.
void run_review(const ReviewOptions& options) {
  RecordFile file(options.file);
  if (&file.format() == &pgn::format) {
    or_fail(uci::Engine::start(options.effort.engine));  // so that no game is blamed for it
  } else {
    refuse_uci_options(options.effort.engine);
  }
  Printer printer(file, options.file.json);
  std::deque<std::future<Job>> running;
  const auto print_down_to = [&](std::size_t left) {
    for (; running.size() > left; running.pop_front()) printer.print(running.front().get());
  };
  while (const records::Record* record = file.next()) {
    const records::Replay& replay = file.checker().check(*record);
    for (const auto& warning : replay.warnings) file.report_warning(record->number, warning);
    running.push_back(std::async(std::launch::async, finished, job_for(*record, file, replay),
                                 std::cref(file.format()), std::cref(options.effort)));
    print_down_to(static_cast<std::size_t>(options.threads) - 1);
  }
  print_down_to(0);
  printer.finish();
}

}  // namespace

void add_review(CLI::App& app) {
  const auto options = std::make_shared<ReviewOptions>();
  auto* command = app.add_subcommand(
      "review", "Find the errors in a PDN or PGN file's games, and annotate them");
  options->file.add_to(*command);
  command
      ->add_option("--nodes", options->effort.nodes,
                   "Search this many nodes for each move (as many as the site does, if left out)")
      ->check(CLI::Range(1000, 1'000'000'000));
  command->add_option("--threads", options->threads, "Review this many games at a time")
      ->check(CLI::Range(1, engine::max_threads))
      ->capture_default_str();
  add_uci_options(*command, options->effort.engine);
  command->callback([options] { run_review(*options); });
}

}  // namespace crownhead::cli
