// What makes the pages their operator's own: the site's name and logo, and what it offers.
#pragma once

#include <string>

#include "base/result.hpp"
#include "server/protocol/json.hpp"
#include "server/service/settings.hpp"

namespace crownhead::http {

struct Logo {
  std::string_view content_type;
  std::string bytes;  // empty for the usual one
};

// An empty path gives the usual one. Fails with "bad_file".
Result<Logo> read_logo(const std::string& path);

// The `site` of the published settings.
json::object site_view(const service::Settings& settings);

// Whether a page that was written out in the build is true of this site, but for its name.
bool fits_prerendered_pages(const service::Settings& settings);

// One of the client's pages with the site's name, and all that the script needs before it draws.
std::string with_branding(std::string_view html, const service::Settings& settings);

// The same for the web app manifest.
std::string branded_manifest(std::string_view manifest, const service::Settings& settings,
                             const Logo& logo);

}  // namespace crownhead::http
