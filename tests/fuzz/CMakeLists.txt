crownhead_tests(fuzz chinese pdn)

if(CROWNHEAD_FUZZERS)
  foreach(reader pdn fen move chinese)
    add_executable(fuzz_${reader} ${reader}_target.cpp)
    target_include_directories(fuzz_${reader} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(fuzz_${reader} PRIVATE chinese pdn)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer
                        LINKER:--defsym=LLVMFuzzerTestOneInput=fuzz_${reader})
  endforeach()
endif()
