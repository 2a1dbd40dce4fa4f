#include "games/records/checker.hpp"

#include <algorithm>

namespace crownhead::records {

void Replay::add_problems_of(const Record& record) {
  if (record.fault) fault = record.fault;
  warnings.insert(warnings.end(), record.warnings.begin(), record.warnings.end());
  std::ranges::sort(warnings, {}, &Problem::line);
}

}  // namespace crownhead::records
