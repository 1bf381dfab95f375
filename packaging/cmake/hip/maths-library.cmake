# What the maths libraries' packages share.

include(CMakeFindDependencyMacro)
find_dependency(hip PATHS "${CMAKE_CURRENT_LIST_DIR}")

function(rosehip_maths_library target name soname)
  get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../.." ABSOLUTE)
  if(NOT TARGET ${target})
    add_library(${target} SHARED IMPORTED)
    set_target_properties(${target} PROPERTIES
      IMPORTED_LOCATION "${root}/lib/${soname}"
      IMPORTED_SONAME ${soname}
      INTERFACE_INCLUDE_DIRECTORIES "${root}/include"
      INTERFACE_LINK_LIBRARIES hip::host)
  endif()
  string(TOUPPER ${name} capitals)
  foreach(prefix ${name} ${capitals})
    set(${prefix}_INCLUDE_DIRS "${root}/include" PARENT_SCOPE)
    set(${prefix}_LIBRARIES ${target} PARENT_SCOPE)
  endforeach()
endfunction()
