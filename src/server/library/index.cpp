#include "server/library/index.hpp"

#include <algorithm>
#include <limits>

namespace crownhead::library {
namespace {

enum class SegmentState { being_written, ready, dropped };

constexpr std::size_t pages_in_a_write = 32;
constexpr GameId beyond_all = std::numeric_limits<GameId>::max();

struct Segment {
  std::int64_t id = 0;
  Run run;
  std::int64_t games = 0;
};

// In the order of their runs, which don't overlap.
std::vector<Segment> ready_segments(Connection& db, Shelf shelf) {
  store::Rows rows = db.query(
      "SELECT id, first_id, last_id, games FROM segments WHERE shelf = $1 AND state = $2"
      " ORDER BY first_id",
      {shelf, SegmentState::ready});
  std::vector<Segment> segments;
  while (rows.next()) {
    auto& [id, run, games] = segments.emplace_back();
    rows.read(id, run.first, run.last, games);
  }
  return segments;
}

// The ids between the segment at `place` and the one before it.
Run gap_before(std::span<const Segment> segments, std::size_t place) {
  return {place == 0 ? 1 : segments[place - 1].run.last + 1,
          place == segments.size() ? beyond_all : segments[place].run.first - 1};
}

// As many of the gap's first games as a segment holds.
Segment start_of_gap(Connection& db, Shelf shelf, Run gap) {
  store::Rows row = db.query(
      "SELECT count(*), min(id), max(id) FROM (SELECT id FROM openings"
      " WHERE shelf = $1 AND id BETWEEN $2 AND $3 ORDER BY id LIMIT $4) AS loose",
      {shelf, gap.first, gap.last, most_segment_games});
  Segment segment;
  row.next();
  row.read(segment.games, segment.run.first, segment.run.last);
  return segment;
}

// It takes in earlier segments of about its size, so that there are few, and each game is indexed
// only a few times.
std::optional<Segment> next_segment(Connection& db, Shelf shelf, std::int64_t loose) {
  const std::vector<Segment> segments = ready_segments(db, shelf);
  for (std::size_t place = 0; place <= segments.size(); ++place) {
    const Run gap = gap_before(segments, place);
    Segment next = gap.first > gap.last ? Segment{} : start_of_gap(db, shelf, gap);
    if (next.games <= (place == segments.size() ? loose : 0)) continue;
    for (; place > 0; --place) {
      const Segment& earlier = segments[place - 1];
      if (earlier.games > 2 * next.games || earlier.games + next.games > most_segment_games ||
          next.run.last - earlier.run.first >= widest_segment) {
        break;
      }
      next.run.first = earlier.run.first;
      next.games += earlier.games;
    }
    return next;
  }
  return std::nullopt;
}

void set_state(Connection& db, std::int64_t segment, SegmentState state) {
  db.send("UPDATE segments SET state = $2 WHERE id = $1", {segment, state});
}

bool is_wanted(Connection& db, std::int64_t segment) {
  return db.value<SegmentState>("SELECT state FROM segments WHERE id = $1", {segment}) ==
         SegmentState::being_written;
}

// Its row comes first, so that whoever removes one of its games meanwhile drops it.
Result<> write_segment(const Database& database, Shelf shelf, const Segment& segment) {
  const auto id = database.write([&](Connection& db) {
    return Result(
        db.insert("INSERT INTO segments (shelf, first_id, last_id, games) VALUES ($1, $2, $3, $4)",
                  {shelf, segment.run.first, segment.run.last, segment.games}));
  });
  if (!id) return id.error();
  const auto pages = database.read([&](Connection& db) {
    SegmentBuilder builder(segment.run.first);
    visit_openings(db, shelf, segment.run, [&](const Opening& opening) { builder.add(opening); });
    return Result(std::move(builder).pages());
  });
  if (!pages) return pages.error();

  std::span<const IndexPage> rest = *pages;
  for (bool goes_on = true; goes_on;) {
    const auto part = rest.first(std::min(rest.size(), pages_in_a_write));
    rest = rest.subspan(part.size());
    const auto written = database.write([&](Connection& db) -> Result<bool> {
      if (!is_wanted(db, *id)) return false;
      for (const auto& [last_position, entries] : part) {
        db.send("INSERT INTO segment_pages (segment, last_position, entries) VALUES ($1, $2, $3)",
                {*id, last_position, store::Blob{entries}});
      }
      if (!rest.empty()) return true;
      drop_segments(db, shelf, segment.run);
      set_state(db, *id, SegmentState::ready);
      return false;
    });
    if (!written) return written.error();
    goes_on = *written;
  }
  return Done{};
}

std::optional<std::int64_t> find_dropped(Connection& db) {
  return db.value<std::int64_t>("SELECT min(id) FROM segments WHERE state = $1",
                                {SegmentState::dropped});
}

Result<> clear_dropped(const Database& database) {
  for (;;) {
    const auto dropped = database.read([](Connection& db) { return Result(find_dropped(db)); });
    if (!dropped) return dropped.error();
    if (!*dropped) return Done{};
    const auto cleared = database.write([id = **dropped](Connection& db) -> Result<> {
      const auto pages = db.run(
          "DELETE FROM segment_pages WHERE segment = $1 AND last_position IN"
          " (SELECT last_position FROM segment_pages WHERE segment = $1"
          "  ORDER BY last_position LIMIT $2)",
          {id, pages_in_a_write});
      if (pages == 0) db.send("DELETE FROM segments WHERE id = $1", {id});
      return Done{};
    });
    if (!cleared) return cleared;
  }
}

}  // namespace

Tally count_position(Connection& db, Shelf shelf, PositionKey position) {
  Tally tally;
  std::vector<Segment> segments = ready_segments(db, shelf);
  const auto ask = [&](const Segment& segment) {
    return db.query(
        "SELECT entries FROM segment_pages WHERE segment = $1 AND last_position >= $2"
        " ORDER BY last_position LIMIT 1",
        {segment.id, position});
  };
  db.for_each(segments, ask, [&](const Segment& segment, store::Rows page) {
    if (page.next() &&
        !count_page(tally, position, page.get<store::Blob>().bytes, segment.run.first)) {
      throw store::SqlFault(store::SqlFault::Cause::damaged,
                            "a page of the explorer is cut short");
    }
  });
  for (std::size_t place = 0; place <= segments.size(); ++place) {
    const Run gap = gap_before(segments, place);
    if (gap.first > gap.last) continue;
    visit_openings(db, shelf, gap,
                   [&](const Opening& opening) { count_opening(tally, position, opening); });
  }
  return tally;
}

Result<> update_index(const Database& database, Shelf shelf, std::int64_t loose) {
  for (;;) {
    if (auto cleared = clear_dropped(database); !cleared) return cleared;
    const auto next =
        database.read([&](Connection& db) { return Result(next_segment(db, shelf, loose)); });
    if (!next) return next.error();
    if (!*next) return Done{};
    if (auto written = write_segment(database, shelf, **next); !written) return written;
  }
}

void drop_segments(Connection& db, Shelf shelf, Run run) {
  db.send(
      "UPDATE segments SET state = $4"
      " WHERE shelf = $1 AND last_id >= $2 AND first_id <= $3 AND state <> $4",
      {shelf, run.first, run.last, SegmentState::dropped});
}

}  // namespace crownhead::library
