// The title and description that a chat app or a search engine shows for a link.
#pragma once

#include <string>
#include <string_view>

#include "server/service/matches/table.hpp"
#include "server/store/tournaments/listing.hpp"

namespace crownhead::http {

struct Preview {
  std::string title;
  std::string description;
  std::string game;  // its id, so that the page can fetch that game at once
};

// For an element or a quoted attribute.
std::string escaped(std::string_view text);

// Replaces what stands between `opening` and the next `closing`.
void fill(std::string& html, std::string_view opening, char closing, std::string_view text);

Preview preview_of(const service::Table& table);
Preview preview_of(const store::TournamentRow& row, game::Catalogue games);

// The client's index.html, with the preview in its title and meta tags.
std::string with_preview(std::string html, const Preview& preview, const std::string& site);

}  // namespace crownhead::http
