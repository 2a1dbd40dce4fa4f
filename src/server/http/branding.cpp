#include "server/http/branding.hpp"

#include <fstream>

#include <boost/algorithm/string/replace.hpp>
#include <boost/json/parse.hpp>

#include "server/http/preview.hpp"

namespace crownhead::http {
namespace {

constexpr std::size_t largest_logo = std::size_t{256} << 10;

}  // namespace

Result<Logo> read_logo(const std::string& path) {
  if (path.empty()) return Logo{};
  std::string bytes(largest_logo + 1, '\0');
  std::ifstream file(path, std::ios::binary);
  file.read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(file.gcount()));
  const auto refusal = [&](std::string_view cause) {
    return Error{"bad_file", "site.logo: " + path + std::string(cause)};
  };
  if (bytes.empty()) return refusal(" can't be read, or is empty.");
  if (bytes.size() > largest_logo) return refusal(" is larger than 256 KiB.");
  if (bytes.starts_with("\x89PNG")) return Logo{"image/png", std::move(bytes)};
  if (bytes.find("<svg") != std::string::npos) return Logo{"image/svg+xml", std::move(bytes)};
  return refusal(" is neither a PNG nor an SVG picture.");
}

json::object site_view(const service::Settings& settings) {
  const auto& games = settings.offer.games;
  return {
      {"name", settings.site.name},
      {"logo", settings.site.logo.empty() ? json::value() : json::value("/logo")},
      {"contact", settings.site.contact},
      {"games", json::array(games.begin(), games.end())},
      {"invite_only", settings.site.is_invite_only},
  };
}

bool fits_prerendered_pages(const service::Settings& settings) {
  return settings.site.logo.empty() && settings.offer.games.empty() && settings.offer.has_coins;
}

std::string with_branding(std::string_view html, const service::Settings& settings) {
  std::string page = boost::replace_all_copy(std::string(html), service::Site{}.name,
                                             escaped(settings.site.name));
  json::object site = site_view(settings);
  site["coins"] = settings.offer.has_coins;
  fill(page, R"(name="site" content=")", '"', protocol::to_text(site));
  if (!settings.site.logo.empty()) {
    fill(page, R"(rel="icon" href=")", '"', "/logo");
    fill(page, R"(rel="apple-touch-icon" href=")", '"', "/logo");
    fill(page, R"(property="og:image" content=")", '"', "/logo");
  }
  return page;
}

std::string branded_manifest(std::string_view manifest, const service::Settings& settings,
                             const Logo& logo) {
  json::object fields = json::parse(manifest).as_object();
  fields["name"] = settings.site.name;
  if (!logo.bytes.empty()) {
    fields["icons"].emplace_array().push_back(
        {{"src", "/logo"}, {"sizes", "any"}, {"type", logo.content_type}});
  }
  return protocol::to_text(fields);
}

}  // namespace crownhead::http
