crownhead_library(store accounts service PostgreSQL::PostgreSQL SQLite::SQLite3 Threads::Threads)
