// Studies and their chapters. The owner's lock covers them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/protocol/profile.hpp"
#include "server/store/page.hpp"
#include "server/store/sql.hpp"
#include "site/community/study.hpp"

namespace crownhead::store {

using community::Visibility;

struct Study {
  StudyId id;
  PlayerId owner{};
  std::string name;
  Visibility visibility = Visibility::owner_only;
  bool is_hidden = false;  // by a moderator
  Instant updated_at;
  int chapters = 0;
};

struct Chapter {
  std::string id;
  std::string name;
  std::string game;
  bool is_exercise = false;
  Seat side{};  // at the bottom of the board
  std::int64_t revision = 0;
  std::string record;

  bool operator==(const Chapter&) const = default;
};

Error unknown_study();
Error unknown_chapter();

std::optional<Study> find_study(Connection& db, StudyId id);

// A visitor has the id 0. Moderators may read a study for as long as a report of it is open.
bool may_read(Connection& db, const Study& study, const protocol::Profile& reader);

// Whether it is that player's, and others may read it.
bool has_shared(Connection& db, PlayerId owner, StudyId id);

// Both have the last changed first. The public ones leave out those with no chapter.
std::vector<Study> load_own_studies(Connection& db, PlayerId owner);
Page<Study> load_public_studies(Connection& db, std::string_view text,
                                std::optional<PlayerId> owner, Window window);

// Gives its id, or that of the one which the owner has made with the same key. Fails with
// "too_many".
Result<StudyId> add_study(Connection& db, const Study& study,
                          const std::optional<std::string>& key);
void save_study(Connection& db, const Study& study);
void delete_study(Connection& db, StudyId id);
void forget_studies(Connection& db, PlayerId owner);

// Its chapters in order, without their records.
std::vector<Chapter> load_contents(Connection& db, StudyId study);

std::optional<Chapter> find_chapter(Connection& db, StudyId study, std::string_view id);

// `chapter.revision` is the one that the edit started from, or 0 for a new chapter. Gives the
// chapter as it then is. Fails with "changed_elsewhere", "unknown_chapter" or "too_many".
Result<Chapter> put_chapter(Connection& db, const Study& study, Chapter chapter);

// Fails with "changed_elsewhere". One that is gone already is no fault.
Result<> delete_chapter(Connection& db, StudyId study, std::string_view id, std::int64_t revision);

// Those that are not named follow in their old order: another tab may just have added them.
void order_chapters(Connection& db, StudyId study, std::span<const std::string> ids);

}  // namespace crownhead::store
