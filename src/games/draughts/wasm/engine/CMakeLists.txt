crownhead_module(engine 4194304 draughts_review)
target_link_options(engine_module PRIVATE $<$<PLATFORM_ID:WASI>:LINKER:--lto-O3>)
