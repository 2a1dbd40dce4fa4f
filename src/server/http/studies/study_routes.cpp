// Studies: finding, making and changing them, their chapters, and their files.

#include "server/http/caller.hpp"
#include "server/http/player_views.hpp"
#include "server/http/record_files.hpp"
#include "server/http/routes.hpp"
#include "server/http/studies/chapter_records.hpp"
#include "server/http/studies/views.hpp"
#include "site/accounts/secrets.hpp"
#include "site/community/remark.hpp"

namespace crownhead::http {
namespace {

using community::Visibility;

constexpr std::size_t longest_study_key = 64;
constexpr std::int64_t last_revision = std::int64_t{1} << 50;

// JSON spells a line end or a quote with two bytes.
constexpr Upload chapter_upload{3 * community::most_chapter_bytes};

std::string_view id_in_path(const Call& call) {
  return std::string_view(call.parameters[0]).substr(0, call.parameters[0].find('.'));
}

Result<store::Study> readable_study(const Call& call, store::Connection& db,
                                    const protocol::Profile& reader) {
  const auto id = StudyId::parse(id_in_path(call));
  const auto study = id ? store::find_study(db, *id) : std::nullopt;
  if (!study || !store::may_read(db, *study, reader)) return store::unknown_study();
  return *study;
}

// Runs `function(db, study, reader)` for the study in the path.
Answer read_study(const Call& call, const auto& function) {
  return call.context.store.read([&](store::Connection& db) -> Answer {
    const auto caller = identify(call, db, Needs::any_player);
    const protocol::Profile reader = caller ? caller->profile : protocol::Profile{};
    const auto study = readable_study(call, db, reader);
    return study ? function(db, *study, reader.id) : study.error();
  });
}

// Runs `function(db, study, owner)` as one write.
Answer change_study(const Call& call, const auto& function) {
  return write_as_caller(
      call, Needs::account, [&](store::Connection& db, const service::Identity& caller) -> Answer {
        auto study = readable_study(call, db, caller.profile);
        if (!study) return study.error();
        if (study->owner != caller.profile.id) {
          return Error{"forbidden", "Only its owner can change a study.", because("not_owner")};
        }
        study->updated_at = call.now();
        return function(db, *study, caller.profile);
      });
}

Result<> check_not_muted(const store::Study& study, const protocol::Profile& owner) {
  if (study.visibility != Visibility::listed || owner.muted_until <= study.updated_at)
    return Done{};
  return Error{"muted", "A moderator has muted you for now, so you can't write in public."};
}

std::string study_name_in(protocol::Fields& fields) {
  return fields.unwrap(community::tidy_remark(fields.text("name"), community::longest_study_name));
}

Visibility visibility_in(protocol::Fields& fields, Visibility otherwise) {
  if (!fields.has("visibility")) return otherwise;
  return static_cast<Visibility>(fields.choice("visibility", community::visibility_names));
}

json::array summaries_view(store::Connection& db, std::span<const store::Study> studies) {
  json::array view;
  for (const store::Study& study : studies) view.push_back(study_summary_view(db, study));
  return view;
}

Answer list_studies(const Call& call) {
  const auto window = window_of(call);
  const auto owner = call.whole_query("owner", 1, protocol::largest_player_id, 0);
  if (!window || !owner) return window ? owner.error() : window.error();
  return call.context.store.read([&](store::Connection& db) -> Answer {
    const auto page = store::load_public_studies(
        db, trimmed(call.query("q")), *owner > 0 ? std::optional(PlayerId{*owner}) : std::nullopt,
        *window);
    return json_response({{"studies", summaries_view(db, page.items)}, {"total", page.total}});
  });
}

Answer list_own_studies(const Call& call) {
  return read_as_caller(
      call, Needs::account, [](store::Connection& db, const service::Identity& caller) -> Answer {
        return json_response(
            {{"studies", summaries_view(db, store::load_own_studies(db, caller.profile.id))}});
      });
}

Answer make_study(const Call& call) {
  const auto body = call.body();
  return write_as_caller(
      call, Needs::account, [&](store::Connection& db, const service::Identity& caller) -> Answer {
        if (!body) return body.error();
        protocol::Fields fields(*body, "bad_request");
        const store::Study study{.id = StudyId::draw(accounts::secure_random),
                                 .owner = caller.profile.id,
                                 .name = study_name_in(fields),
                                 .visibility = visibility_in(fields, Visibility::owner_only),
                                 .updated_at = call.now()};
        const auto key = fields.has("key") ? std::optional(fields.text("key")) : std::nullopt;
        if (key && (key->size() > longest_study_key || key->find('\0') != std::string::npos)) {
          fields.fail("key", "a text of at most 64 bytes");
        }
        if (fields.fault()) return *fields.fault();
        if (auto may = check_not_muted(study, caller.profile); !may) return may.error();
        const auto id = store::add_study(db, study, key);
        if (!id) return id.error();
        return json_response(study_view(db, store::find_study(db, *id).value(), study.owner));
      });
}

// A chapter at a time, so that one which is deleted meanwhile is left out.
Answer study_file(Context& context, store::Connection& db, const store::Study& study,
                  const FileKind& kind) {
  std::vector<std::string> ids;
  for (const store::Chapter& chapter : store::load_contents(db, study.id)) {
    if (is_of_kind(context.games, chapter.game, kind)) ids.push_back(chapter.id);
  }
  return streamed_records("study-" + std::string(study.id.text()), kind, ids.size(),
                          [&database = context.store, study, ids](std::size_t index) {
                            const auto chapter = database.read([&](store::Connection& reader) {
                              return Result(store::find_chapter(reader, study.id, ids[index]));
                            });
                            if (!chapter) return Result<std::string>(chapter.error());
                            return *chapter ? record_for_file(study, **chapter) : std::string();
                          });
}

Answer show_study(const Call& call) {
  const std::string_view ending =
      std::string_view(call.parameters[0]).substr(id_in_path(call).size());
  const auto kind = file_kind(call.context.games, ending);
  if (!ending.empty() && (!kind || kind->format == nullptr)) return store::unknown_study();
  if (const auto allowed = kind ? allow_search(call) : Done{}; !allowed) return allowed.error();
  return read_study(call, [&](store::Connection& db, const store::Study& study, PlayerId reader) {
    return kind ? study_file(call.context, db, study, *kind)
                : json_response(study_view(db, study, reader));
  });
}

Answer edit_study(const Call& call) {
  const auto body = call.body();
  return change_study(
      call,
      [&](store::Connection& db, store::Study& study, const protocol::Profile& owner) -> Answer {
        if (!body) return body.error();
        protocol::Fields fields(*body, "bad_request");
        if (fields.has("name")) study.name = study_name_in(fields);
        study.visibility = visibility_in(fields, study.visibility);
        const auto order =
            fields.has("order") ? fields.texts("order") : std::vector<std::string>();
        if (fields.fault()) return *fields.fault();
        if (auto may = check_not_muted(study, owner); !may) return may.error();
        store::save_study(db, study);
        if (!order.empty()) store::order_chapters(db, study.id, order);
        return json_response(study_view(db, study, owner.id));
      });
}

Answer end_study(const Call& call) {
  return change_study(call, [](store::Connection& db, store::Study& study, const auto&) -> Answer {
    store::delete_study(db, study.id);
    return json_response({});
  });
}

Answer show_chapter(const Call& call) {
  return read_study(call, [&](store::Connection& db, const store::Study& study, PlayerId) {
    const auto chapter = store::find_chapter(db, study.id, call.parameters[1]);
    return chapter ? Answer(json_response(chapter_view(*chapter))) : store::unknown_chapter();
  });
}

Result<store::Chapter> chapter_in(const Call& call) {
  const std::string& id = call.parameters[1];
  if (id.size() < 4 || id.size() > 16 ||
      id.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
    return Error{"bad_request", "A chapter's id is 4 to 16 small letters and digits."};
  }
  const auto body = call.body();
  if (!body) return body.error();
  protocol::Fields fields(*body, "bad_request");
  store::Chapter chapter{
      .id = id,
      .name = study_name_in(fields),
      .game = fields.text("game"),
      .is_exercise = fields.has("exercise") && fields.flag("exercise"),
      .side = seat_at(fields.has("side") ? fields.choice("side", side_names) : 0),
      .revision = fields.whole("revision", 0, last_revision),
      .record = fields.text("record"),
  };
  if (fields.fault()) return *fields.fault();
  const auto game = game::find(call.context.games, chapter.game);
  if (!game) return game.error();
  chapter.game = (*game)->id();
  const auto checked = check_record(chapter);
  return checked ? Result(std::move(chapter)) : checked.error();
}

Answer save_chapter(const Call& call) {
  // Replaying a record is work, so it is not done for a stranger, nor on the writer's thread.
  const auto known =
      read_as_caller(call, Needs::account, [](auto&, auto&) { return Result<>(Done{}); });
  const auto chapter = known ? chapter_in(call) : known.error();
  if (!chapter) return chapter.error();
  return change_study(
      call,
      [&](store::Connection& db, store::Study& study, const protocol::Profile& owner) -> Answer {
        if (auto may = check_not_muted(study, owner); !may) return may.error();
        const auto saved = store::put_chapter(db, study, *chapter);
        if (!saved) return saved.error();
        store::save_study(db, study);
        return json_response(chapter_view(*saved));
      });
}

Answer drop_chapter(const Call& call) {
  const auto revision = call.whole_query("revision", 1, last_revision);
  return change_study(
      call, [&](store::Connection& db, store::Study& study, const auto&) -> Answer {
        if (!revision) return revision.error();
        const auto deleted = store::delete_chapter(db, study.id, call.parameters[1], *revision);
        if (!deleted) return deleted.error();
        store::save_study(db, study);
        return json_response({});
      });
}

}  // namespace

Routes study_routes() {
  return {
      {"GET", "/api/v1/studies", list_studies},
      {"POST", "/api/v1/studies", make_study},
      {"GET", "/api/v1/me/studies", list_own_studies},
      {"GET", "/api/v1/studies/{}", show_study},
      {"PATCH", "/api/v1/studies/{}", edit_study},
      {"DELETE", "/api/v1/studies/{}", end_study},
      {"GET", "/api/v1/studies/{}/chapters/{}", show_chapter},
      {"PUT", "/api/v1/studies/{}/chapters/{}", save_chapter, Lane::ordinary, Entry::members,
       chapter_upload},
      {"DELETE", "/api/v1/studies/{}/chapters/{}", drop_chapter},
  };
}

}  // namespace crownhead::http
