// When an archive's games were played, and so in which order.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "games/records/date.hpp"

namespace crownhead::archive {

class Calendar {
 public:
  struct Entry {
    std::size_t game;  // counted from 0, as added
    records::Date date;
  };

  // Takes each game's date in the file's order. False if the text is none.
  bool add(std::string_view date);

  // By date, and as added within a day. A game with no date stays with the one above it, or at
  // the top of the file with the first below it; its date is not exact.
  std::vector<Entry> in_order() const;

  // Whether there are dates like `01/02/2024`, and none that shows which number is the day.
  bool guesses_day_first() const {
    return has_doubtful_ && shows_day_first_ == shows_month_first_;
  }

 private:
  struct Readings {
    std::optional<records::Date> day_first;
    std::optional<records::Date> month_first;
  };

  std::optional<records::Date> date_of(const Readings& readings) const;

  std::vector<Readings> dates_;
  bool shows_day_first_ = false;
  bool shows_month_first_ = false;
  bool has_doubtful_ = false;
};

}  // namespace crownhead::archive
