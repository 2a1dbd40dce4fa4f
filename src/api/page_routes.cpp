#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "api/preview.hpp"
#include "api/routes.hpp"
#include "api/tables.hpp"

namespace crownhead::api {
namespace {

constexpr std::string_view security_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

using Pair = std::pair<std::string_view, std::string_view>;

constexpr auto content_types = std::to_array<Pair>({
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".html", "text/html; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".webmanifest", "application/manifest+json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".woff2", "font/woff2"},
});

constexpr auto encodings = std::to_array<Pair>({{"br", ".br"}, {"gzip", ".gz"}});

std::string_view content_type_of(std::string_view path) {
  const auto found = std::ranges::find_if(
      content_types, [&](const Pair& type) { return path.ends_with(type.first); });
  return found == content_types.end() ? "application/octet-stream" : found->second;
}

Answer page(const Call& call, unsigned status, const std::optional<Preview>& preview) {
  auto html = call.context.files("index.html");
  if (!html) {
    return Error{"not_found", "This program was built without the web client. Run scripts/build."};
  }
  return net::Response{
      .status = status,
      .content_type = std::string(content_type_of(".html")),
      .body = preview ? with_preview(*std::move(html), *preview) : *std::move(html),
      .headers = {{"Cache-Control", "no-cache"},
                  {"Content-Security-Policy", std::string(security_policy)},
                  {"Referrer-Policy", "same-origin"}},
  };
}

Answer not_found(const Call& call) {
  return page(call, 404, Preview{"Page not found", "There is nothing at this address."});
}

Answer plain_page(const Call& call) { return page(call, 200, std::nullopt); }

Answer page_if_found(const Call& call, const Result<Preview>& preview) {
  return preview ? page(call, 200, *preview) : not_found(call);
}

Preview table_preview(const service::Service&, const service::Table& table) {
  return preview_of(table);
}

Answer match_page(const Call& call) {
  return page_if_found(call, read_table<Preview>(call, call.parameters[0], table_preview));
}

Answer join_page(const Call& call) {
  return page_if_found(call, read_challenge<Preview>(call, call.parameters[0], table_preview));
}

Answer rules_page(const Call& call) {
  const auto game = game::find(call.context.games, call.parameters[0]);
  if (!game) return not_found(call);
  const std::string_view name = (*game)->name();
  return page(call, 200,
              Preview{fmt::format("How to play {}", name),
                      fmt::format("The rules of {}: moving, capturing, kings and draws.", name)});
}

Answer ratings_page(const Call& call) {
  return page(call, 200,
              Preview{"How ratings work", "What moves your Glicko-2 rating, and by how much."});
}

}  // namespace

Answer file_or_not_found(const Call& call) {
  const std::string path = fmt::format("{}", fmt::join(call.request.path, "/"));
  if (path == "index.html") return plain_page(call);

  // The names under assets/ carry a hash of the contents.
  const bool hashed = path.starts_with("assets/");
  net::Response response{
      .content_type = std::string(content_type_of(path)),
      .headers = {{"Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"Vary", "Accept-Encoding"}},
  };
  for (const auto& [encoding, ending] : encodings) {
    if (call.request.header("accept-encoding").find(encoding) == std::string_view::npos) continue;
    if (auto packed = call.context.files(path + std::string(ending))) {
      response.headers.emplace_back("Content-Encoding", encoding);
      response.body = *std::move(packed);
      return response;
    }
  }
  auto plain = call.context.files(path);
  if (!plain) return not_found(call);
  response.body = *std::move(plain);
  return response;
}

Routes page_routes() {
  Routes routes{
      {"GET", "/match/{}", match_page},
      {"GET", "/join/{}", join_page},
      {"GET", "/how-to-play/{}", rules_page},
      {"GET", "/how-ratings-work", ratings_page},
  };
  for (const std::string_view path :
       {"/", "/watch", "/leaderboard", "/leaderboard/{}", "/players/{}", "/account", "/sign-in",
        "/sign-up", "/recover", "/coins", "/how-to-play", "/computer", "/computer/chinese",
        "/analysis"}) {
    routes.push_back({"GET", path, plain_page});
  }
  return routes;
}

}  // namespace crownhead::api
