// A scene as a PNG file, drawn by cairo and packed by libpng.
#pragma once

#include <string>

#include "server/pictures/sheet.hpp"

namespace crownhead::pictures {

// Throws if a path can't be read, or there is no memory.
std::string png_of(const picture::Scene& scene, Sheet sheet);

}  // namespace crownhead::pictures
