# Defines Plasmid::sdk, for the headers in plasmid_include_dir, and plasmid_add_plugin().
if(NOT TARGET Plasmid::sdk)
  add_library(plasmid_sdk INTERFACE)
  add_library(Plasmid::sdk ALIAS plasmid_sdk)
  target_include_directories(plasmid_sdk INTERFACE ${plasmid_include_dir})
  target_compile_features(plasmid_sdk INTERFACE cxx_std_20)
  target_compile_options(plasmid_sdk INTERFACE
    # A fused multiply-add rounds differently, and only some processors have one.
    $<$<OR:$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>,$<COMPILE_LANG_AND_ID:C,GNU,Clang>>:-ffp-contract=off>
    # A crash is traced to its component by function, so functions must stay in one piece.
    $<$<OR:$<COMPILE_LANG_AND_ID:CXX,GNU>,$<COMPILE_LANG_AND_ID:C,GNU>>:-fno-reorder-blocks-and-partition>)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/PlasmidAddPlugin.cmake)
