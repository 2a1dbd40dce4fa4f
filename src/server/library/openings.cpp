#include "server/library/openings.hpp"

#include <bit>
#include <cstring>

namespace crownhead::library {
namespace {

// The index's pages rely on this too.
static_assert(std::endian::native == std::endian::little, "numbers are stored as in memory");

void visit_rows(store::Rows rows, const OpeningVisitor& visit) {
  Opening opening;
  while (rows.next()) {
    store::Blob edges;
    rows.read(opening.id, opening.score, edges);
    opening.edges.resize(edges.bytes.size() / sizeof(Edge));
    if (opening.edges.empty()) continue;
    std::memcpy(opening.edges.data(), edges.bytes.data(), opening.edges.size() * sizeof(Edge));
    visit(opening);
  }
}

}  // namespace

Score score_from(game::Score score) {
  switch (score) {
    case game::Score::first_wins: return Score::first;
    case game::Score::second_wins: return Score::second;
    case game::Score::draw: return Score::draw;
    default: return Score::unknown;
  }
}

ShelfState load_shelf(Connection& db, Shelf shelf) {
  ShelfState state;
  store::Rows row = db.query("SELECT last_id, removals FROM shelves WHERE shelf = $1", {shelf});
  if (row.next()) row.read(state.last_id, state.removals);
  return state;
}

void save_shelf(Connection& db, Shelf shelf, const ShelfState& state) {
  db.send(
      "INSERT INTO shelves (shelf, last_id, removals) VALUES ($1, $2, $3)"
      " ON CONFLICT (shelf) DO UPDATE SET last_id = $2, removals = $3",
      {shelf, state.last_id, state.removals});
}

void add_opening(Connection& db, Shelf shelf, const Opening& opening) {
  const store::Blob edges{
      {reinterpret_cast<const char*>(opening.edges.data()), opening.edges.size() * sizeof(Edge)}};
  db.send(
      "INSERT INTO openings (shelf, id, score, match, line, edges)"
      " VALUES ($1, $2, $3, $4, $5, $6)",
      {shelf, opening.id, opening.score, opening.match, opening.line, edges});
}

void visit_openings(Connection& db, Shelf shelf, Run run, const OpeningVisitor& visit) {
  visit_rows(db.query("SELECT id, score, edges FROM openings"
                      " WHERE shelf = $1 AND id BETWEEN $2 AND $3 ORDER BY id",
                      {shelf, run.first, run.last}),
             visit);
}

// A player may have both seats, after playing their own guest.
void visit_public_openings_of(Connection& db, PlayerId player, std::optional<Seat> seat,
                              const OpeningVisitor& visit) {
  visit_rows(db.query("SELECT id, score, edges FROM openings WHERE +shelf = $1 AND match IN"
                      " (SELECT match FROM seats WHERE player = $2 AND ($3 IS NULL OR seat = $3))",
                      {Shelf::public_matches, player, seat}),
             visit);
}

}  // namespace crownhead::library
