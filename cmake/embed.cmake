# Puts every file under `folder` into `target`. They are the map, from path to bytes, that
# `crownhead::SPACE::FUNCTION()` returns. A missing folder gives an empty one.
function(crownhead_embed target folder space function)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*")
  set(data "")
  set(entries "")
  set(files "")
  foreach(path IN LISTS paths)
    string(MAKE_C_IDENTIFIER "${function}/${path}" name)
    # The hash makes this source change with the file, which a compiler cache cannot see into.
    file(SHA1 "${folder}/${path}" hash)
    string(APPEND data "EMBED(${name}, \"${folder}/${path}\", \"${hash}\")\n")
    string(APPEND entries "      {\"${path}\", {${name}, ${name}_end}},\n")
    list(APPEND files "${folder}/${path}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  configure_file("${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in" embedded.cpp @ONLY)
  target_sources(${target} PRIVATE embedded.cpp)
endfunction()
