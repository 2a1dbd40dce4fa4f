#include "server/http/people_views.hpp"

#include <algorithm>

#include "server/http/player_views.hpp"
#include "server/store/clubs.hpp"
#include "server/store/people/finding.hpp"
#include "server/store/shared/seeks.hpp"
#include "server/store/studies.hpp"

namespace crownhead::http {
namespace {

// Null too for a club or a study that has been deleted.
json::value subject_view(store::Connection& db, const store::Letter& letter) {
  const auto id = TournamentId::parse(letter.subject.value_or(""));
  if (!id) return {};
  if (const auto row = store::find_tournament(db, *id)) return title_view(id->text(), row->name);
  if (const auto study = store::find_study(db, *StudyId::parse(id->text()))) {
    return title_view(id->text(), study->name);
  }
  const auto club = store::find_club(db, *ClubId::parse(id->text()));
  return club ? json::value(title_view(id->text(), club->name)) : json::value();
}

}  // namespace

Result<std::vector<PlayerId>> online_among(const Call& call,
                                           const std::vector<PlayerId>& players) {
  using Found = std::vector<PlayerId>;
  if (players.empty()) return Found{};
  if (call.in_cluster()) {
    return call.context.store.read(
        [&](store::Connection& db) { return Result<Found>(store::present_among(db, players)); });
  }
  return call.ask<Found>([players](const service::Service& service, const auto& answer) {
    Found online;
    for (const PlayerId id : players) {
      const auto player = service.node().roster.find(id);
      if (player && player->online()) online.push_back(id);
    }
    answer(std::move(online));
  });
}

Result<> add_whereabouts(const Call& call, json::array& players) {
  std::vector<PlayerId> ids;
  for (const json::value& player : players) ids.push_back(PlayerId{player.at("id").as_int64()});
  const auto online = online_among(call, ids);
  if (!online) return online.error();
  return call.context.store.read([&](store::Connection& db) -> Result<> {
    const auto playing = store::load_playing(db, ids);
    for (std::size_t at = 0; at < ids.size(); ++at) {
      json::object& view = players[at].as_object();
      const bool can_be_watched = playing[at] && playing[at]->is_listed;
      view["online"] = std::ranges::count(*online, ids[at]) > 0;
      view["playing"] = playing[at].has_value();
      view["match"] = can_be_watched ? json::value(playing[at]->match.text()) : json::value();
    }
    return Done{};
  });
}

json::array chat_lines_view(std::span<const protocol::ChatLine> lines) {
  json::array view;
  for (const protocol::ChatLine& line : lines) view.push_back(protocol::chat_view(line));
  return view;
}

json::array letters_view(store::Connection& db, PlayerId reader,
                         std::span<const store::Letter> letters) {
  json::array view;
  for (const store::Letter& letter : letters) {
    const auto summary =
        letter.match ? store::find_summary(db, *letter.match, reader) : std::nullopt;
    view.push_back({
        {"id", letter.id},
        {"kind", letter.kind},
        {"at", unix_ms(letter.at)},
        {"read", letter.is_read},
        {"from", name_or_null(db, letter.sender)},
        {"text", letter.text},
        {"about", subject_view(db, letter)},
        {"match", summary ? json::value(summary_view(*summary)) : json::value()},
    });
  }
  return view;
}

json::object report_view(store::Connection& db, const store::Report& report) {
  const auto study = report.study ? store::find_study(db, *report.study) : std::nullopt;
  return {
      {"id", report.id},
      {"at", unix_ms(report.at)},
      {"player", name_or_null(db, report.player)},
      {"category", report.category},
      {"reason", report.reason},
      {"match", or_null(report.match)},
      {"study", study ? json::value(title_view(study->id.text(), study->name)) : json::value()},
      {"closed_at", or_null(report.closed_at)},
  };
}

json::object log_entry_view(store::Connection& db, const store::LogEntry& entry) {
  return {
      {"at", unix_ms(entry.warrant.at)}, {"action", entry.action},
      {"why", entry.warrant.why},        {"player", name_or_null(db, entry.player)},
      {"match", or_null(entry.match)},   {"detail", entry.detail},
  };
}

json::value name_or_null(store::Connection& db, std::optional<PlayerId> player) {
  const auto found = player ? store::follow_player(db, *player) : std::nullopt;
  return found ? json::value(name_view(*found)) : json::value();
}

}  // namespace crownhead::http
