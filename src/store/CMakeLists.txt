crownhead_library(store accounts service SQLite::SQLite3 Threads::Threads)
