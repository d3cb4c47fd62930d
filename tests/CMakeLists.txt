find_package(Catch2 QUIET)
find_package(rapidcheck QUIET)
if(NOT Catch2_FOUND OR NOT rapidcheck_FOUND OR WIN32)
  message(STATUS "The tests are left out: they need Catch2, RapidCheck and Linux.")
  return()
endif()

add_subdirectory(fixtures)

add_library(test_program STATIC support/program.cpp)
target_include_directories(test_program PUBLIC .)
target_compile_definitions(test_program PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(plasmid-tests support/bench.cpp ${sources})
target_link_libraries(plasmid-tests PRIVATE test_program plasmid_host Catch2::Catch2WithMain rapidcheck)
target_include_directories(plasmid-tests PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
# The work is done in the plugins, so optimising the tests themselves would only lengthen the build.
target_compile_options(plasmid-tests PRIVATE -O0)
target_precompile_headers(plasmid-tests PRIVATE support/bench.hpp <nlohmann/json.hpp> <rapidcheck.h>)
add_dependencies(plasmid-tests plasmid plugins fixtures)

find_package(Bullet QUIET)
if(BULLET_FOUND)
  target_sources(plasmid-tests PRIVATE plugins/walker_replay.cpp)
  target_include_directories(plasmid-tests SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(plasmid-tests PRIVATE ${BULLET_LIBRARIES})
else()
  message(STATUS "The replay of a walk is left out: it needs Bullet.")
endif()

file(GLOB tables CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(plasmid-benchmarks ${tables})
target_compile_options(plasmid-benchmarks PRIVATE -O1)
target_link_libraries(plasmid-benchmarks PRIVATE test_program Plasmid::sdk fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(plasmid-benchmarks plasmid plugins fixtures)

# In any other build than that of fuzz/run, this only tells the linter how to compile it.
add_executable(plasmid-fuzz EXCLUDE_FROM_ALL fuzz/readers.cpp)
target_include_directories(plasmid-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
target_link_libraries(plasmid-fuzz PRIVATE plasmid_host)
target_link_options(plasmid-fuzz PRIVATE -fsanitize=fuzzer)

# Beside the program, where they find the bundled plugins as it does.
set_target_properties(plasmid-tests plasmid-benchmarks plasmid-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(Catch)
catch_discover_tests(plasmid-tests PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 600 SKIP_REGULAR_EXPRESSION "Skipped: ")

# These build plugins as a user would, which a sanitized host has no part in.
if(NOT PLASMID_SANITIZE)
  foreach(script templates tutorial package other-compiler schema reports)
    add_test(NAME "as a user: ${script}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/as-a-user/${script} ${PROJECT_BINARY_DIR})
    set_tests_properties("as a user: ${script}" PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900)
  endforeach()
endif()
