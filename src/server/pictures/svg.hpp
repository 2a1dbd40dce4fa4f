// A scene as an SVG file, which needs no font, style sheet or other file.
#pragma once

#include <string>
#include <string_view>

#include "server/pictures/sheet.hpp"

namespace crownhead::pictures {

// `title` is for screen readers, and is written as it is.
std::string svg_of(const picture::Scene& scene, Sheet sheet, std::string_view title);

}  // namespace crownhead::pictures
