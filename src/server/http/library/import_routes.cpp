// What admins do to the library: importing a file, and taking it back.

#include "base/number.hpp"
#include "base/utf8.hpp"
#include "games/catalogue/formats.hpp"
#include "games/records/reader.hpp"
#include "server/http/caller.hpp"
#include "server/http/player_views.hpp"
#include "server/http/routes.hpp"
#include "server/library/importer.hpp"
#include "site/community/remark.hpp"

namespace crownhead::http {
namespace {

constexpr Upload archive_upload{64 << 20, community::Role::admin};
constexpr std::size_t most_faults_named = 100;
constexpr std::size_t longest_file_name = 255;

auto as_admin(Answer (*handle)(const Call&, const store::Warrant&)) {
  return [handle](const Call& call) {
    const auto admin = read_as_caller(
        call, Needs::role,
        [](store::Connection&, const service::Identity& caller) -> Result<PlayerId> {
          if (caller.profile.role != community::Role::admin) return only_for_admins();
          return caller.profile.id;
        });
    return admin ? handle(call, {.actor = *admin, .at = call.now()}) : admin.error();
  };
}

library::Database library_of(const Call& call) {
  return library::Database(call.context.store, call.context.process.draining.get_token());
}

Error bad_file(const Error& cause) {
  return {"bad_file", "Nothing was imported: " + cause.message + ".", cause.params};
}

struct UploadFormat {
  const records::Format* format;
  std::string_view variant;  // of the games that name none
};

Result<UploadFormat> format_of_upload(const Call& call) {
  const std::string_view text = call.request.body;
  if (!is_utf8(text))
    return bad_file({.message = "the file is not in UTF-8", .params = because("not_utf8")});
  const auto game = game_in_query(call, "variant");
  if (!game) return game.error();
  const records::Formats formats = catalogue::formats();
  const records::Format* format =
      *game ? format_of(formats, **game) : &likeliest_format(formats, text, *formats.front());
  if (format == nullptr) return Error{"bad_query", "The library is for draughts and chess."};
  return UploadFormat{
      format, *game ? **game : format->likeliest_game(text.substr(0, records::telling_bytes), {})};
}

json::object fault_view(std::size_t game, const records::Problem& fault) {
  return {{"game", game},
          {"line", fault.line},
          {"code", fault.error.code},
          {"detail", fault.error.message},
          {"params", protocol::params_view(fault.error.params)}};
}

Answer import_file(const Call& call, const store::Warrant& warrant) {
  const auto name = community::tidy_remark(call.query("name"), longest_file_name);
  if (!name) return Error{"bad_query", "The parameter \"name\" must be the file's name."};
  const auto upload = format_of_upload(call);
  if (!upload) return upload.error();

  const library::Database database = library_of(call);
  const auto checker = upload->format->checker(upload->variant);
  library::Importer importer(database, *checker, {warrant.actor, *name, warrant.at});
  records::Reader reader(upload->format->grammar, call.request.body);
  json::array faults;
  while (const records::Record* record = reader.next()) {
    const auto fault = importer.add(*record, reader.text_of_game());
    if (!fault) return fault.error();
    if (*fault && faults.size() < most_faults_named) {
      faults.push_back(fault_view(record->number, **fault));
    }
  }
  const library::ImportCounts& counts = importer.counts();
  if (counts.games == 0)
    return bad_file(reader.refusal().value_or(Error{.message = "the file has no games"}));
  const auto id = importer.finish();
  if (!id) return id.error();
  return json_response({
      {"id", or_null(*id)},
      {"games", counts.games},
      {"added", counts.added},
      {"duplicates", counts.duplicates()},
      {"faulty", counts.faulty},
      {"variant", upload->variant.empty() ? json::value() : json::value(upload->variant)},
      {"faults", std::move(faults)},
  });
}

Answer list_imports(const Call& call, const store::Warrant& /*warrant*/) {
  return call.context.store.read([](store::Connection& db) -> Answer {
    json::array imports;
    for (const auto& [id, name, at, state, counts] : library::load_imports(db)) {
      imports.push_back(json::object{
          {"id", id},
          {"name", name},
          {"at", unix_ms(at)},
          {"state", library::import_state_names.at(static_cast<std::size_t>(state))},
          {"games", counts.games},
          {"added", counts.added},
          {"faulty", counts.faulty},
      });
    }
    std::int64_t total = 0;
    for (const auto& [game, games] : library::load_sizes(db)) total += games;
    return json_response({{"imports", std::move(imports)}, {"total", total}});
  });
}

Answer take_import_back(const Call& call, const store::Warrant& warrant) {
  const auto removed = library::take_back(
      library_of(call), parse_number<library::ImportId>(call.parameters[0]).value_or(0), warrant);
  return removed ? Answer(json_response({{"removed", *removed}})) : removed.error();
}

}  // namespace

Routes import_routes() {
  return {
      {"POST", "/api/v1/admin/imports", as_admin(import_file), Lane::ordinary, Entry::members,
       archive_upload},
      {"GET", "/api/v1/admin/imports", as_admin(list_imports)},
      {"DELETE", "/api/v1/admin/imports/{}", as_admin(take_import_back)},
  };
}

}  // namespace crownhead::http
