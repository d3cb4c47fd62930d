add_library(plasmid_sdk INTERFACE)
add_library(Plasmid::sdk ALIAS plasmid_sdk)
target_include_directories(plasmid_sdk INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_features(plasmid_sdk INTERFACE cxx_std_20)
# A fused multiply-add rounds differently, and only some processors have one.
target_compile_options(plasmid_sdk INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-ffp-contract=off> $<$<COMPILE_LANG_AND_ID:C,GNU,Clang>:-ffp-contract=off>)

include(cmake/PlasmidAddPlugin.cmake)
