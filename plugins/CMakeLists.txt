find_package(Boost 1.74 CONFIG REQUIRED)
find_package(hwy CONFIG REQUIRED)

add_library(plasmid_common STATIC common/counting/kernels.cpp common/sampling_kernels.cpp)
target_include_directories(plasmid_common PUBLIC .)
target_link_libraries(plasmid_common PUBLIC Plasmid::sdk PRIVATE hwy::hwy)
# The kernels work in 256 bits, so wider and scalable vectors would only lengthen the build.
target_compile_definitions(plasmid_common PRIVATE
  "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
set_target_properties(plasmid_common PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(MINGW)
  # Windows aligns the stack to 16 bytes, and GCC spills 32-byte vectors as if it were more (GCC bug 54412).
  target_compile_options(plasmid_common PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

find_package(Eigen3 3.4 CONFIG REQUIRED)
add_library(plasmid_eigen INTERFACE)
target_link_libraries(plasmid_eigen INTERFACE Eigen3::Eigen)
# Eigen would size its blocks by the processor's caches, and so round differently on another machine.
target_compile_definitions(plasmid_eigen INTERFACE EIGEN_NO_CPUID)

find_package(Iconv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
add_library(plasmid_spreadsheet STATIC common/spreadsheet.cpp)
target_include_directories(plasmid_spreadsheet PRIVATE . ${CSV_INCLUDE_DIR})
target_link_libraries(plasmid_spreadsheet PRIVATE Plasmid::sdk Iconv::Iconv ${CSV_LIBRARY})
set_target_properties(plasmid_spreadsheet PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

add_custom_target(plugins)

function(bundle name source)
  plasmid_add_plugin(${name} ${source})
  target_link_libraries(${name} PRIVATE plasmid_common ${ARGN})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${PLASMID_PLUGIN_DIR})
  add_dependencies(plugins ${name})
  install(TARGETS ${name} LIBRARY DESTINATION ${PLASMID_PLUGIN_DIR})
endfunction()

bundle(synthetic problems/synthetic/plugin.cpp)
bundle(combinatorial problems/combinatorial/plugin.cpp)
bundle(sequencing problems/sequencing/plugin.cpp)
bundle(continuous problems/continuous/plugin.cpp)
bundle(binpack3d problems/binpack3d/plugin.cpp plasmid_spreadsheet fmt::fmt)
bundle(walker problems/walker/plugin.cpp)
bundle(leaf problems/leaf/plugin.cpp plasmid_spreadsheet)
bundle(population algorithms/population/plugin.cpp)
bundle(baselines algorithms/baselines/plugin.cpp)
bundle(mixing algorithms/mixing/plugin.cpp)
bundle(learned-copy algorithms/learned/plugin.cpp)
bundle(cma algorithms/cma/plugin.cpp plasmid_eigen)
bundle(selection selection/plugin.cpp)
bundle(replacement replacement/plugin.cpp)
bundle(variation variation/plugin.cpp)
bundle(simple-models models/simple/plugin.cpp)
bundle(network-models models/network/plugin.cpp Boost::headers)
bundle(order-models models/order/plugin.cpp)
bundle(gaussian-models models/gaussian/plugin.cpp plasmid_eigen)
bundle(linkage linkage/plugin.cpp)
bundle(threads evaluators/threads.cpp Threads::Threads)
bundle(observers observers/plugin.cpp fmt::fmt)
bundle(schemata observers/schemata.cpp nlohmann_json::nlohmann_json)

add_subdirectory(report)
# A fuzzer that writes configs must not be able to start programs.
if(UNIX AND NOT PLASMID_FUZZ)
  bundle(command problems/command/plugin.cpp nlohmann_json::nlohmann_json Threads::Threads)
  bundle(mpi evaluators/mpi/plugin.cpp ${CMAKE_DL_LIBS} Threads::Threads)
  # MPI takes longer to load than a small run takes in all, so its calls are in a file that only a launch opens.
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI QUIET COMPONENTS CXX)
  if(MPI_CXX_FOUND)
    bundle(mpi-calls evaluators/mpi/calls.cpp MPI::MPI_CXX)
    set_target_properties(mpi-calls PROPERTIES SUFFIX .module)
  else()
    message(STATUS "Runs over MPI are left out: no MPI was found.")
  endif()
endif()

# What configs/examples/demo.yaml needs.
add_custom_target(demo)
add_dependencies(demo plasmid binpack3d threads observers report)
