#include "server/store/studies.hpp"

#include <fmt/core.h>

#include "server/store/players.hpp"
#include "site/accounts/unicode.hpp"

namespace crownhead::store {
namespace {

std::vector<Study> load_studies(Connection& db, std::string_view clauses, Parameters parameters) {
  Rows rows = db.query_once(
      fmt::format("SELECT id, owner, name, visibility, is_hidden, updated_at,"
                  " (SELECT count(*) FROM chapters WHERE study = studies.id) FROM studies {}",
                  clauses),
      parameters);
  std::vector<Study> studies;
  while (rows.next()) {
    auto& [id, owner, name, visibility, is_hidden, updated_at, chapters] = studies.emplace_back();
    rows.read(id, owner, name, visibility, is_hidden, updated_at, chapters);
  }
  return studies;
}

// A banned player's studies are kept, but not shown.
bool is_shared(Connection& db, const Study& study) {
  return study.visibility != Visibility::owner_only && !study.is_hidden &&
         find_player(db, study.owner).value().may_play();
}

Error chapter_changed() {
  return {"changed_elsewhere",
          "This chapter has been changed in another tab or on another device."};
}

Result<> check_room(Connection& db, const Study& study, const Chapter& chapter,
                    const std::optional<Chapter>& stored) {
  using community::most_chapters, community::most_study_bytes;
  if (!stored && study.chapters >= most_chapters) {
    return Error{"too_many", fmt::format("A study has at most {} chapters.", most_chapters),
                 because("chapters", {{"most", most_chapters}})};
  }
  const auto held = db.value<std::size_t>(
      "SELECT sum(bytes) FROM studies CROSS JOIN chapters WHERE owner = $1 AND study = studies.id",
      {study.owner});
  const std::size_t freed = stored ? stored->record.size() : 0;
  if (held.value_or(0) + chapter.record.size() <= most_study_bytes + freed) return Done{};
  return Error{"too_many",
               fmt::format("An account's studies hold at most {} MB.", most_study_bytes >> 20),
               because("study_bytes", {{"most", most_study_bytes}})};
}

}  // namespace

Error unknown_study() { return {"unknown_study", "There is no such study, or it is private."}; }
Error unknown_chapter() { return {"unknown_chapter", "This study has no such chapter."}; }

std::optional<Study> find_study(Connection& db, StudyId id) {
  const auto found = load_studies(db, "WHERE id = $1", {id});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

bool may_read(Connection& db, const Study& study, const protocol::Profile& reader) {
  if (study.owner == reader.id || is_shared(db, study)) return true;
  return reader.role != community::Role::none &&
         db.exists("SELECT 1 FROM reports WHERE player = $1 AND study = $2 AND closed_at IS NULL",
                   {study.owner, study.id});
}

bool has_shared(Connection& db, PlayerId owner, StudyId id) {
  const auto study = find_study(db, id);
  return study && study->owner == owner && is_shared(db, *study);
}

std::vector<Study> load_own_studies(Connection& db, PlayerId owner) {
  return load_studies(db, "WHERE owner = $1 ORDER BY updated_at DESC, id", {owner});
}

Page<Study> load_public_studies(Connection& db, std::string_view text,
                                std::optional<PlayerId> owner, Window window) {
  const std::string where = fmt::format(
      "WHERE visibility = 2 AND is_hidden = 0 AND {}(folded_name, $1) > 0"
      " AND ($2 IS NULL OR owner = $2)"
      " AND EXISTS (SELECT 1 FROM chapters WHERE study = studies.id)"
      " AND EXISTS (SELECT 1 FROM players WHERE players.id = owner AND status = 'account')",
      db.finder());
  const std::string folded = accounts::folded_for_search(text);
  return {load_studies(db, where + " ORDER BY updated_at DESC, id LIMIT $4 OFFSET $3",
                       {folded, owner, window.offset, window.limit}),
          *db.query_once("SELECT count(*) FROM studies " + where, {folded, owner})
               .value<std::int64_t>()};
}

Result<StudyId> add_study(Connection& db, const Study& study,
                          const std::optional<std::string>& key) {
  using community::most_studies;
  const auto known = db.value<StudyId>(
      "SELECT id FROM studies WHERE owner = $1 AND request_key = $2", {study.owner, key});
  if (known) return *known;
  if (db.value<int>("SELECT count(*) FROM studies WHERE owner = $1", {study.owner}) >=
      most_studies) {
    return Error{"too_many", fmt::format("An account has at most {} studies.", most_studies),
                 because("studies", {{"most", most_studies}})};
  }
  db.send(
      "INSERT INTO studies"
      " (id, owner, name, folded_name, visibility, is_hidden, request_key, updated_at)"
      " VALUES ($1, $2, $3, $4, $5, 0, $6, $7)",
      {study.id, study.owner, study.name, accounts::folded_for_search(study.name),
       study.visibility, key, study.updated_at});
  return study.id;
}

void save_study(Connection& db, const Study& study) {
  db.send(
      "UPDATE studies SET name = $2, folded_name = $3, visibility = $4, is_hidden = $5,"
      " updated_at = $6 WHERE id = $1",
      {study.id, study.name, accounts::folded_for_search(study.name), study.visibility,
       study.is_hidden, study.updated_at});
}

void delete_study(Connection& db, StudyId id) {
  db.send("DELETE FROM studies WHERE id = $1", {id});
}

void forget_studies(Connection& db, PlayerId owner) {
  db.send("DELETE FROM studies WHERE owner = $1", {owner});
}

std::vector<Chapter> load_contents(Connection& db, StudyId study) {
  Rows rows = db.query(
      "SELECT id, name, game, is_exercise, side, revision FROM chapters"
      " WHERE study = $1 ORDER BY place",
      {study});
  std::vector<Chapter> chapters;
  while (rows.next()) {
    Chapter& one = chapters.emplace_back();
    rows.read(one.id, one.name, one.game, one.is_exercise, one.side, one.revision);
  }
  return chapters;
}

std::optional<Chapter> find_chapter(Connection& db, StudyId study, std::string_view id) {
  Rows row = db.query(
      "SELECT id, name, game, is_exercise, side, revision, record FROM chapters"
      " WHERE study = $1 AND id = $2",
      {study, id});
  if (!row.next()) return std::nullopt;
  Chapter one;
  row.read(one.id, one.name, one.game, one.is_exercise, one.side, one.revision, one.record);
  return one;
}

Result<Chapter> put_chapter(Connection& db, const Study& study, Chapter chapter) {
  const auto stored = find_chapter(db, study.id, chapter.id);
  if (!stored && chapter.revision > 0) return unknown_chapter();
  const std::int64_t from = std::exchange(chapter.revision, stored ? stored->revision : 0);
  // As when the answer to this same write was lost.
  if (chapter == stored) return chapter;
  if (from != chapter.revision) return chapter_changed();
  if (auto room = check_room(db, study, chapter, stored); !room) return room.error();
  // A chapter that is brought back must not pass for one that an old tab still shows.
  if (!stored) {
    chapter.revision =
        *db.value<std::int64_t>("SELECT spent_revision FROM studies WHERE id = $1", {study.id});
  }
  ++chapter.revision;
  db.send(
      "INSERT INTO chapters"
      " (study, id, name, game, is_exercise, side, revision, bytes, record, place)"
      " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9,"
      "   (SELECT coalesce(max(place), 0) + 1 FROM chapters WHERE study = $1))"
      " ON CONFLICT (study, id) DO UPDATE SET name = $3, game = $4, is_exercise = $5, side = $6,"
      "   revision = $7, bytes = $8, record = $9",
      {study.id, chapter.id, chapter.name, chapter.game, chapter.is_exercise, chapter.side,
       chapter.revision, chapter.record.size(), chapter.record});
  return chapter;
}

Result<> delete_chapter(Connection& db, StudyId study, std::string_view id,
                        std::int64_t revision) {
  const auto stored = find_chapter(db, study, id);
  if (!stored) return Done{};
  if (stored->revision != revision) return chapter_changed();
  db.send("UPDATE studies SET spent_revision = $2 WHERE id = $1 AND spent_revision < $2",
          {study, revision});
  db.send("DELETE FROM chapters WHERE study = $1 AND id = $2", {study, id});
  return Done{};
}

void order_chapters(Connection& db, StudyId study, std::span<const std::string> ids) {
  std::ptrdiff_t after_named = std::ssize(ids);
  for (const Chapter& chapter : load_contents(db, study)) {
    const auto named = std::ranges::find(ids, chapter.id);
    db.send("UPDATE chapters SET place = $3 WHERE study = $1 AND id = $2",
            {study, chapter.id, named == ids.end() ? after_named++ : named - ids.begin()});
  }
}

}  // namespace crownhead::store
