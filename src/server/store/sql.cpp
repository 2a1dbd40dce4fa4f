#include "server/store/sql.hpp"

#include "server/store/sqlite/driver.hpp"

namespace crownhead::store {

bool Rows::skip_null() {
  if (!cursor_->is_null(column_)) return false;
  ++column_;
  return true;
}

Connection::Connection(const std::string& path, Access access)
    : driver_(sqlite::open_driver(path, access)) {}

}  // namespace crownhead::store
