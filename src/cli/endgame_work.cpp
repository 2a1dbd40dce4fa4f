#include "cli/endgame_work.hpp"

#include <algorithm>
#include <functional>
#include <mutex>
#include <new>
#include <optional>
#include <span>

#include <fmt/core.h>
#include <unistd.h>

#include "arena/stopwatch.hpp"
#include "draughts/fen.hpp"
#include "engine/endgame/verify.hpp"
#include "engine/threads.hpp"

namespace crownhead::cli {
namespace {

using namespace engine::endgame;
using engine::Variant;

// A line for each table, and on a terminal the state of the one in hand.
class Progress {
 public:
  Progress(const Variant& variant, std::span<const Slice> slices)
      : variant_(variant), total_(positions_in(variant, slices)) {}

  void show(Slice slice, int percent) const {
    if (is_terminal_) fmt::print(stderr, "      {:<8}{:>3}%\r", name_of(slice), percent);
  }

  void finish(Slice slice) {
    const std::lock_guard guard(lock_);
    const std::uint64_t positions = Index(variant_, slice).size();
    done_ += positions;
    fmt::print(stderr, "{:>3}%  {:<8}{:>11} positions {:>8.1f} s\n", 100 * done_ / total_,
               name_of(slice), positions, stopwatch_.seconds());
  }

 private:
  const Variant& variant_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
  arena::Stopwatch stopwatch_;
  std::mutex lock_;
};

// No slice is begun after one has failed.
Result<> share_out(std::span<const Slice> slices, int threads,
                   const std::function<Result<>(Slice)>& work) {
  std::mutex lock;
  std::size_t begun = 0;
  std::optional<Error> failure;
  const auto work_on = [&](Slice slice) -> Result<> {
    try {
      return work(slice);
    } catch (const std::bad_alloc&) {
      return Error{"no_memory", "There is not enough memory for " + name_of(slice) + "."};
    }
  };
  engine::run_together(threads, [&](int) {
    for (std::unique_lock guard(lock); !failure && begun < slices.size();) {
      const Slice slice = slices[begun++];
      guard.unlock();
      const Result<> result = work_on(slice);
      guard.lock();
      if (!result && !failure) failure = result.error();
    }
  });
  if (failure) return *failure;
  return Done{};
}

Result<> verify(const Database& database, const EndgameFolder& folder, Slice slice) {
  const auto fault = find_fault(database, slice);
  if (!fault) return Done{};
  return Error{"endgame_fault",
               fmt::format("{} is wrong: the value of {} is not that of its best move.",
                           folder.path_of(slice).string(), write_fen(database.variant(), *fault))};
}

class Builder {
 public:
  Builder(Database& database, const EndgameFolder& folder, std::span<const Slice> missing)
      : database_(database), folder_(folder), progress_(database.variant(), missing) {}

  // And its reverse.
  Result<> build(Slice slice) {
    for (const Slice solved : solve(slice)) {
      if (auto checked = verify(database_, folder_, solved); !checked) return checked;
      if (auto written = folder_.write(*database_.find(solved)); !written) return written;
      progress_.finish(solved);
    }
    return Done{};
  }

 private:
  // Returns the slices that are new.
  std::vector<Slice> solve(Slice slice) {
    const auto solver = solver_for(database_, slice);
    for (int shown = 0; solver->step();) {
      if (solver->percent_done() > shown) progress_.show(slice, shown = solver->percent_done());
    }
    std::vector<Slice> solved;
    const std::lock_guard guard(lock_);
    for (SliceTable& table : solver->take_tables()) {
      if (database_.find(table.index.slice()) != nullptr) continue;
      solved.push_back(table.index.slice());
      database_.add(std::move(table));
    }
    return solved;
  }

  Database& database_;
  const EndgameFolder& folder_;
  Progress progress_;
  std::mutex lock_;
};

// Slices with as many pieces and as many men do not lead to each other, but for a reverse.
std::vector<std::vector<Slice>> in_waves(std::span<const Slice> slices) {
  std::vector<std::vector<Slice>> waves;
  Slice last;
  for (const Slice slice : slices) {
    if (slice.pieces() != last.pieces() || slice.men() != last.men()) waves.emplace_back();
    if (std::ranges::count(waves.back(), slice.reversed()) == 0) waves.back().push_back(slice);
    last = slice;
  }
  return waves;
}

}  // namespace

Result<EndgameWork> build_endgames(const Variant& variant, const EndgameFolder& folder, int pieces,
                                   int threads) {
  if (const auto prepared = folder.prepare(); !prepared) return prepared.error();
  const std::vector<Slice> slices = slices_up_to(pieces);
  Database database(variant);
  std::vector<Slice> missing;
  for (const Slice slice : slices) {
    if (!folder.has(slice)) {
      missing.push_back(slice);
      continue;
    }
    auto table = folder.read(slice);
    if (!table) return table.error();
    database.add(*std::move(table));
  }

  Builder builder(database, folder, missing);
  for (const std::vector<Slice>& wave : in_waves(missing)) {
    const auto built = share_out(wave, threads, [&](Slice slice) { return builder.build(slice); });
    if (!built) return built.error();
  }
  return EndgameWork{slices.size(), missing.size(), positions_in(variant, slices)};
}

Result<EndgameWork> verify_endgames(const Variant& variant, const EndgameFolder& folder,
                                    int threads) {
  const auto database = folder.read_all();
  if (!database) return database.error();
  const std::vector<Slice> slices = slices_up_to(database->most_pieces());
  for (const Slice slice : slices) {
    if (database->find(slice) != nullptr) continue;
    return Error{"endgame_file",
                 fmt::format("{} is missing. {} makes it.", folder.path_of(slice).string(),
                             folder.command_for(database->most_pieces()))};
  }

  Progress progress(variant, slices);
  const auto verified = share_out(slices, threads, [&](Slice slice) {
    auto checked = verify(*database, folder, slice);
    if (checked) progress.finish(slice);
    return checked;
  });
  if (!verified) return verified.error();
  return EndgameWork{slices.size(), 0, positions_in(variant, slices)};
}

}  // namespace crownhead::cli
