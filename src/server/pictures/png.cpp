#include "server/pictures/png.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <stdexcept>

#include <cairo.h>
#include <png.h>

#include "server/pictures/path_data.hpp"

namespace crownhead::pictures {
namespace {

template <typename Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

double channel_of(picture::Colour colour, int shift) {
  return (colour.rgb >> shift & 0xff) / 255.0;
}

void trace(cairo_t* cairo, const std::string& data) {
  const auto segments = read_path_data(data);
  if (!segments) throw std::invalid_argument("A picture's path can't be read: " + data);
  cairo_new_path(cairo);
  for (const auto& [kind, to, first, second] : *segments) {
    switch (kind) {
      case Segment::Kind::move: cairo_move_to(cairo, to.x, to.y); break;
      case Segment::Kind::line: cairo_line_to(cairo, to.x, to.y); break;
      case Segment::Kind::close: cairo_close_path(cairo); break;
      case Segment::Kind::curve:
        cairo_curve_to(cairo, first.x, first.y, second.x, second.y, to.x, to.y);
    }
  }
}

std::pair<picture::Point, picture::Point> box_of_path(cairo_t* cairo) {
  picture::Point least;
  picture::Point most;
  cairo_path_extents(cairo, &least.x, &least.y, &most.x, &most.y);
  return {least, most};
}

void use_colour(cairo_t* cairo, picture::Colour colour) {
  cairo_set_source_rgba(cairo, channel_of(colour, 16), channel_of(colour, 8),
                        channel_of(colour, 0), colour.opacity);
}

// Over the path that has been traced.
void use_gradient(cairo_t* cairo, const picture::Gradient& gradient) {
  const auto& [from, to, radius, stops] = gradient;
  const Owned<cairo_pattern_t> pattern(
      radius ? cairo_pattern_create_radial(from.x, from.y, 0, from.x, from.y, *radius)
             : cairo_pattern_create_linear(from.x, from.y, to.x, to.y),
      cairo_pattern_destroy);
  for (const auto& [offset, colour] : stops) {
    cairo_pattern_add_color_stop_rgba(pattern.get(), offset, channel_of(colour, 16),
                                      channel_of(colour, 8), channel_of(colour, 0),
                                      colour.opacity);
  }
  const auto [least, most] = box_of_path(cairo);
  cairo_matrix_t to_fractions;
  cairo_matrix_init_scale(&to_fractions, 1 / (most.x - least.x), 1 / (most.y - least.y));
  cairo_matrix_translate(&to_fractions, -least.x, -least.y);
  cairo_pattern_set_matrix(pattern.get(), &to_fractions);
  cairo_set_source(cairo, pattern.get());
}

void use_paint(cairo_t* cairo, const picture::Paint& paint) {
  if (const auto* colour = std::get_if<picture::Colour>(&paint)) return use_colour(cairo, *colour);
  use_gradient(cairo, std::get<picture::Gradient>(paint));
}

void draw(cairo_t* cairo, const picture::Figure& figure) {
  for (const picture::Shape& shape : figure.shapes) {
    trace(cairo, shape.path);
    if (shape.fill) {
      use_paint(cairo, *shape.fill);
      cairo_fill_preserve(cairo);
    }
    if (shape.stroke) {
      use_paint(cairo, *shape.stroke);
      cairo_set_line_width(cairo, shape.stroke_width);
      cairo_stroke_preserve(cairo);
    }
  }
}

struct Canvas {
  Canvas(cairo_format_t format, int width, int height)
      : surface(cairo_image_surface_create(format, width, height), cairo_surface_destroy),
        cairo(cairo_create(surface.get()), cairo_destroy) {
    cairo_set_line_cap(cairo.get(), CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo.get(), CAIRO_LINE_JOIN_ROUND);
  }

  // Cairo keeps its first fault, and does nothing from then on.
  void check() const {
    const cairo_status_t status = cairo_status(cairo.get());
    if (status != CAIRO_STATUS_SUCCESS) throw std::runtime_error(cairo_status_to_string(status));
  }

  Owned<cairo_surface_t> surface;
  Owned<cairo_t> cairo;
};

// A figure's pixels. Copying them is many times quicker than drawing each piece anew.
struct Stamp {
  Canvas canvas;
  picture::Point corner;  // in pixels, from the figure's origin
};

Stamp stamp_of(cairo_t* ruler, const picture::Figure& figure, double scale) {
  picture::Point least;
  picture::Point most;
  for (const picture::Shape& shape : figure.shapes) {
    trace(ruler, shape.path);
    const auto [from, to] = box_of_path(ruler);
    const double rim = shape.stroke_width / 2;
    least = {std::min(least.x, from.x - rim), std::min(least.y, from.y - rim)};
    most = {std::max(most.x, to.x + rim), std::max(most.y, to.y + rim)};
  }
  const picture::Point corner{std::floor(least.x * scale), std::floor(least.y * scale)};
  Canvas canvas(CAIRO_FORMAT_ARGB32, static_cast<int>(std::ceil(most.x * scale - corner.x)),
                static_cast<int>(std::ceil(most.y * scale - corner.y)));
  cairo_translate(canvas.cairo.get(), -corner.x, -corner.y);
  cairo_scale(canvas.cairo.get(), scale, scale);
  draw(canvas.cairo.get(), figure);
  canvas.check();
  return {std::move(canvas), corner};
}

// Cairo's own writer tries every filter on every row, which takes longer than all the drawing.
std::string encoded(cairo_surface_t* surface, Sheet sheet) {
  cairo_surface_flush(surface);
  const unsigned char* const pixels = cairo_image_surface_get_data(surface);
  std::vector<unsigned char> channels(std::size_t{3} * sheet.width * sheet.height);
  for (std::size_t at = 0; at < channels.size() / 3; ++at) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, pixels + at * sizeof pixel, sizeof pixel);
    channels[3 * at] = static_cast<unsigned char>(pixel >> 16);
    channels[3 * at + 1] = static_cast<unsigned char>(pixel >> 8);
    channels[3 * at + 2] = static_cast<unsigned char>(pixel);
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(sheet.width),
                  .height = static_cast<png_uint_32>(sheet.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  const auto file = std::make_unique_for_overwrite<char[]>(size);
  if (png_image_write_to_memory(&image, file.get(), &size, 0, channels.data(), 0, nullptr) == 0) {
    throw std::runtime_error(image.message);
  }
  return {file.get(), size};
}

}  // namespace

std::string png_of(const picture::Scene& scene, Sheet sheet) {
  const Canvas canvas(CAIRO_FORMAT_RGB24, sheet.width, sheet.height);
  cairo_t* const cairo = canvas.cairo.get();
  use_colour(cairo, margin_colour);
  cairo_paint(cairo);
  cairo_translate(cairo, sheet.left(), sheet.top());
  cairo_rectangle(cairo, 0, 0, board_pixels, board_pixels);
  cairo_clip(cairo);

  const double scale = board_pixels / scene.side;
  std::map<std::string_view, Stamp> stamps;
  for (const picture::Figure& figure : scene.figures) {
    if (!stamps.contains(figure.name)) stamps.emplace(figure.name, stamp_of(cairo, figure, scale));
    const auto& [stamp, corner] = stamps.at(figure.name);
    cairo_set_source_surface(cairo, stamp.surface.get(),
                             std::round(figure.at.x * scale) + corner.x,
                             std::round(figure.at.y * scale) + corner.y);
    cairo_paint(cairo);
  }
  canvas.check();
  return encoded(canvas.surface.get(), sheet);
}

}  // namespace crownhead::pictures
