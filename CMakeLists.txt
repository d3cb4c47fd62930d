cmake_minimum_required(VERSION 3.22)
project(Plasmid VERSION 0.1.0 DESCRIPTION "An optimiser built on genetic and estimation-of-distribution algorithms")

add_subdirectory(sdk)

# A project that pulls Plasmid in through FetchContent wants the SDK, and none of the host's dependencies.
option(PLASMID_BUILD_HOST "Build the program and the bundled plugins" ${PROJECT_IS_TOP_LEVEL})
if(NOT PLASMID_BUILD_HOST)
  return()
endif()

option(PLASMID_BUILD_TESTS "Build the tests, if Catch2 and RapidCheck are found" ON)
option(PLASMID_WERROR "Treat warnings as errors" OFF)
option(PLASMID_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${PLASMID_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105651 raises it within std::string.
endif()
if(PLASMID_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# The build tree has the layout of an installed one, so the program finds its plugins in the same way in both.
set(PLASMID_PLUGIN_DIR lib/plasmid)

find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
add_subdirectory(framework)
add_subdirectory(plugins)
add_subdirectory(configs)

if(PLASMID_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
