# Defines irkit::spirv, the shared library, and irkit::spirv-static, as far as they are installed.
# Paths count from this file, so the prefix can be moved.

function(_irkit_spirv_import target kind file)
  get_filename_component(prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
  file(GLOB found "${prefix}/lib*/${file}" "${prefix}/lib/*/${file}")
  if(NOT found OR TARGET ${target})
    return()
  endif()
  list(GET found 0 library)
  add_library(${target} ${kind} IMPORTED)
  set_target_properties(${target} PROPERTIES
    IMPORTED_LOCATION "${library}"
    INTERFACE_INCLUDE_DIRECTORIES "${prefix}/include"
    INTERFACE_LINK_LIBRARIES "${ARGN}")
endfunction()

include(CMakeFindDependencyMacro)
find_dependency(Threads)

_irkit_spirv_import(irkit::spirv SHARED "libirkit_spirv${CMAKE_SHARED_LIBRARY_SUFFIX}")
_irkit_spirv_import(irkit::spirv-static STATIC "libirkit_spirv.a" Threads::Threads ${CMAKE_DL_LIBS} m)

if(NOT TARGET irkit::spirv AND NOT TARGET irkit::spirv-static)
  set(irkit-spirv_FOUND FALSE)
  set(irkit-spirv_NOT_FOUND_MESSAGE "libirkit_spirv is not in a lib folder of the prefix")
endif()
