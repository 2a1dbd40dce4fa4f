crownhead_library(store accounts service PostgreSQL::PostgreSQL SQLite::SQLite3 Threads::Threads)
crownhead_precompile(store ${CROWNHEAD_JSON_HEADERS})
