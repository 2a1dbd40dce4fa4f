crownhead_library(pairing base fmt::fmt)
target_include_directories(pairing SYSTEM PRIVATE "${LEMON_HEADERS}")
target_compile_definitions(pairing PRIVATE LEMON_ONLY_TEMPLATES)  # so there is nothing to link
