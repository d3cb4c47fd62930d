# plasmid_add_plugin(NAME SOURCE... [PRESETS FILE...])
#
# Builds NAME.so or NAME.dll, which exports nothing but its entry point, and copies the presets beside it.
function(plasmid_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 plugin "" "" PRESETS)
  add_library(${name} MODULE ${plugin_UNPARSED_ARGUMENTS})
  target_link_libraries(${name} PRIVATE Plasmid::sdk)
  set_target_properties(${name} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

  if(NOT MSVC)
    # Without a build type, CMake would not optimise at all.
    target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2>)
  endif()

  if(MINGW)
    # A missing runtime DLL would give the same error as a missing plugin.
    target_link_options(${name} PRIVATE -static)
  elseif(NOT WIN32 AND NOT APPLE)
    # The standard library's templates would be exported in spite of the hidden visibility.
    target_link_options(${name} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  endif()

  if(plugin_PRESETS)
    list(TRANSFORM plugin_PRESETS PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/][^:]")
    add_custom_target(${name}_presets
      COMMAND ${CMAKE_COMMAND} -E make_directory $<TARGET_FILE_DIR:${name}>
      COMMAND ${CMAKE_COMMAND} -E copy_if_different ${plugin_PRESETS} $<TARGET_FILE_DIR:${name}>
      VERBATIM)
    add_dependencies(${name} ${name}_presets)
  endif()
endfunction()
