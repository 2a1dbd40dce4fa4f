#include "server/pictures/path_data.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "base/text.hpp"

namespace crownhead::pictures {
namespace {

using picture::Point;
using std::numbers::pi;

constexpr double largest_number = 1e6;
constexpr double shortest_length = 1e-6;

class PathReader {
 public:
  explicit PathReader(std::string_view data) : rest_(data) {}

  std::optional<std::vector<Segment>> read() && {
    for (skip_separators(); is_sound_ && !rest_.empty(); skip_separators()) {
      if (lower_case(rest_[0]) != upper_case(rest_[0])) {
        command_ = rest_[0];
        rest_.remove_prefix(1);
      }
      if (segments_.empty() && lower_case(command_) != 'm') return std::nullopt;
      follow_command();
    }
    return is_sound_ ? std::optional(std::move(segments_)) : std::nullopt;
  }

 private:
  bool is_relative() const { return command_ == lower_case(command_); }
  Point here() const { return segments_.empty() ? Point{} : segments_.back().to; }

  void skip_separators() {
    while (!rest_.empty() && (is_space(rest_[0]) || rest_[0] == ',')) rest_.remove_prefix(1);
  }

  double number() {
    skip_separators();
    double value = 0;
    const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    rest_.remove_prefix(end - rest_.data());
    is_sound_ = is_sound_ && fault == std::errc{} && std::abs(value) <= largest_number;
    return is_sound_ ? value : 0;
  }

  double x() { return number() + (is_relative() ? here().x : 0); }
  double y() { return number() + (is_relative() ? here().y : 0); }
  Point point() { return {x(), y()}; }

  void line_to(Point to) { segments_.push_back({Segment::Kind::line, to}); }

  // Numbers with no letter before them repeat the command, but after a move they are lines.
  void follow_command() {
    switch (lower_case(command_)) {
      case 'm':
        start_ = point();
        segments_.push_back({Segment::Kind::move, start_});
        command_ = is_relative() ? 'l' : 'L';
        return;
      case 'z':
        segments_.push_back({Segment::Kind::close, start_});
        command_ = 0;
        return;
      case 'l': return line_to(point());
      case 'h': return line_to({x(), here().y});
      case 'v': return line_to({here().x, y()});
      case 'c': return cubic();
      case 'q': return quadratic();
      case 'a': return arc();
      default: is_sound_ = false;
    }
  }

  void cubic() {
    const Point first = point();
    const Point second = point();
    segments_.push_back({Segment::Kind::curve, point(), first, second});
  }

  void quadratic() {
    const Point control = point();
    const Point to = point();
    const auto near = [&](Point end) {
      return Point{(end.x + 2 * control.x) / 3, (end.y + 2 * control.y) / 3};
    };
    segments_.push_back({Segment::Kind::curve, to, near(here()), near(to)});
  }

  void arc() {
    Point radii{number(), number()};
    const double tilt = number();
    const bool is_large = number() != 0;
    const bool is_clockwise = number() != 0;
    const Point to = point();
    is_sound_ = is_sound_ && tilt == 0 && std::min(radii.x, radii.y) >= shortest_length;
    if (!is_sound_) return;

    // Measured in radii, the ellipse is the unit circle. One that is too small grows to fit.
    const Point half{(to.x - here().x) / 2 / radii.x, (to.y - here().y) / 2 / radii.y};
    const double half_chord = std::hypot(half.x, half.y);
    if (half_chord < shortest_length) return line_to(to);
    const double growth = std::max(half_chord, 1.0);
    radii = {radii.x * growth, radii.y * growth};

    // The tangent at the start is half of the sweep away from the chord.
    const double turn = is_clockwise ? 1 : -1;
    const double lesser_sweep = 2 * std::asin(half_chord / growth);
    const double sweep = turn * (is_large ? 2 * pi - lesser_sweep : lesser_sweep);
    add_arc(radii, std::atan2(half.y, half.x) - sweep / 2 - turn * pi / 2, sweep);
    segments_.back().to = to;
  }

  // As curves of a quarter turn at most. `angle` is that of the start, seen from the centre.
  void add_arc(Point radii, double angle, double sweep) {
    const Point centre{here().x - radii.x * std::cos(angle), here().y - radii.y * std::sin(angle)};
    const auto on_tangent = [&](double at, double along) {
      return Point{centre.x + radii.x * (std::cos(at) - along * std::sin(at)),
                   centre.y + radii.y * (std::sin(at) + along * std::cos(at))};
    };
    const int parts = static_cast<int>(std::ceil(std::abs(sweep) / (pi / 2)));
    const double step = sweep / parts;
    const double reach = 4 * std::tan(step / 4) / 3;
    for (int part = 0; part < parts; ++part) {
      const double from = angle + part * step;
      segments_.push_back({Segment::Kind::curve, on_tangent(from + step, 0),
                           on_tangent(from, reach), on_tangent(from + step, -reach)});
    }
  }

  std::string_view rest_;
  char command_ = 0;
  bool is_sound_ = true;
  Point start_;
  std::vector<Segment> segments_;
};

}  // namespace

std::optional<std::vector<Segment>> read_path_data(std::string_view data) {
  return PathReader(data).read();
}

}  // namespace crownhead::pictures
