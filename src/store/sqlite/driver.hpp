// A Connection's work, done by SQLite.
#pragma once

#include "store/sql.hpp"

namespace crownhead::store::sqlite {

std::unique_ptr<Driver> open_driver(const std::string& path, Access access);

}  // namespace crownhead::store::sqlite
