#include "server/pictures/svg.hpp"

#include <set>

#include <fmt/core.h>

namespace crownhead::pictures {
namespace {

std::string colour_attributes(std::string_view name, std::string_view opacity_name,
                              picture::Colour colour) {
  std::string text = fmt::format(R"( {}="#{:06x}")", name, colour.rgb);
  if (colour.opacity < 1) text += fmt::format(R"( {}="{:g}")", opacity_name, colour.opacity);
  return text;
}

std::string gradient_element(std::string_view id, const picture::Gradient& gradient) {
  const auto& [from, to, radius, stops] = gradient;
  std::string inside;
  for (const auto& [offset, colour] : stops) {
    inside += fmt::format(R"(<stop offset="{:g}"{}/>)", offset,
                          colour_attributes("stop-color", "stop-opacity", colour));
  }
  if (radius) {
    return fmt::format(
        R"(<radialGradient id="{}" cx="{:g}" cy="{:g}" r="{:g}">{}</radialGradient>)", id, from.x,
        from.y, *radius, inside);
  }
  return fmt::format(
      R"(<linearGradient id="{}" x1="{:g}" y1="{:g}" x2="{:g}" y2="{:g}">{}</linearGradient>)", id,
      from.x, from.y, to.x, to.y, inside);
}

// Each figure is written once, however often it stands on the board.
class Definitions {
 public:
  void add(const picture::Figure& figure) {
    if (!names_.insert(figure.name).second) return;
    std::string paths;
    for (const picture::Shape& shape : figure.shapes) paths += path_element(shape);
    text_ += fmt::format("<g id=\"{}\">{}</g>\n", figure.name, paths);
  }

  const std::string& text() const { return text_; }

 private:
  std::string path_element(const picture::Shape& shape) {
    std::string paints = shape.fill ? paint_attributes("fill", *shape.fill) : "";
    if (shape.stroke) {
      paints += paint_attributes("stroke", *shape.stroke);
      paints += fmt::format(R"( stroke-width="{:g}")", shape.stroke_width);
    }
    return fmt::format(R"(<path d="{}"{}/>)", shape.path, paints);
  }

  std::string paint_attributes(const std::string& name, const picture::Paint& paint) {
    if (const auto* colour = std::get_if<picture::Colour>(&paint)) {
      return colour_attributes(name, name + "-opacity", *colour);
    }
    const std::string id = fmt::format("gradient-{}", ++gradients_);
    text_ += gradient_element(id, std::get<picture::Gradient>(paint)) + '\n';
    return fmt::format(" {}=\"url(#{})\"", name, id);
  }

  std::set<std::string> names_;
  int gradients_ = 0;
  std::string text_;
};

}  // namespace

// Some drawing programs know only `xlink:href`.
std::string svg_of(const picture::Scene& scene, Sheet sheet, std::string_view title) {
  Definitions definitions;
  std::string uses;
  for (const picture::Figure& figure : scene.figures) {
    definitions.add(figure);
    uses += fmt::format("<use xlink:href=\"#{}\" x=\"{:g}\" y=\"{:g}\"/>\n", figure.name,
                        figure.at.x, figure.at.y);
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
      R"( width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img">
<title>{2}</title>
<defs>
{3}</defs>
<rect width="{0}" height="{1}" fill="#{4:06x}"/>
<svg x="{5}" y="{6}" width="{7}" height="{7}" viewBox="0 0 {8:g} {8:g}")"
      R"( fill="none" stroke-linecap="round" stroke-linejoin="round">
{9}</svg>
</svg>
)",
      sheet.width, sheet.height, title, definitions.text(), margin_colour.rgb, sheet.left(),
      sheet.top(), board_pixels, scene.side, uses);
}

}  // namespace crownhead::pictures
