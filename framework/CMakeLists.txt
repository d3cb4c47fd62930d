find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem program_options)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)

# All but the command line, so that the tests can drive it.
add_library(plasmid_host STATIC
  config/checker.cpp
  config/node.cpp
  config/preset.cpp
  config/scalar.cpp
  config/value.cpp
  config/yaml.cpp
  host/costly_scores.cpp
  host/crash.cpp
  host/defined_problem.cpp
  host/faults.cpp
  host/front.cpp
  host/gate.cpp
  host/gate_cursor.cpp
  host/host_table.cpp
  host/instances.cpp
  host/journal.cpp
  host/pending_batch.cpp
  host/threads.cpp
  loading/descriptor.cpp
  loading/library.cpp
  loading/registry.cpp
  platform/$<IF:$<PLATFORM_ID:Windows>,windows,posix>.cpp
  run/checkpoint.cpp
  run/folder.cpp
  run/inputs.cpp
  run/launch.cpp
  run/result.cpp
  run/run.cpp
  run/setup.cpp
  run/summary.cpp
  study/experiment.cpp
  study/variants.cpp)
set_source_files_properties(study/experiment.cpp study/variants.cpp PROPERTIES COMPILE_OPTIONS -O1)
target_include_directories(plasmid_host PUBLIC .)
target_compile_definitions(plasmid_host PRIVATE BOOST_DLL_USE_STD_FS)
target_link_libraries(plasmid_host
  PUBLIC Plasmid::sdk fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE Boost::headers TBB::tbb $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> ${CMAKE_DL_LIBS})

add_executable(plasmid
  check/checks.cpp
  check/example.cpp
  check/problem_checks.cpp
  check/trial.cpp
  cli/arguments.cpp
  cli/catalogue.cpp
  cli/check_command.cpp
  cli/compare_command.cpp
  cli/describe_command.cpp
  cli/evaluate_command.cpp
  cli/list_command.cpp
  cli/main.cpp
  cli/new_command.cpp
  cli/reference_page.cpp
  cli/resume_command.cpp
  cli/run_command.cpp
  cli/search.cpp
  cli/schema_command.cpp
  platform/child_process.cpp
  study/findings.cpp
  study/runner.cpp
  study/study.cpp
  study/tables.cpp
  $<$<PLATFORM_ID:Windows>:platform/windows.rc>)
# Commands but `evaluate` do little of the work, and the highest optimisation would only lengthen the build.
target_compile_options(plasmid PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
set_source_files_properties(cli/evaluate_command.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
target_compile_definitions(plasmid PRIVATE PLASMID_VERSION="${PROJECT_VERSION}")
target_link_libraries(plasmid PRIVATE plasmid_host Boost::filesystem Boost::program_options $<$<PLATFORM_ID:Windows>:ws2_32>)
set_target_properties(plasmid PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(MINGW)
  target_link_options(plasmid PRIVATE -static)
endif()
install(TARGETS plasmid RUNTIME DESTINATION bin)
