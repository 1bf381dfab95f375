# Read by enable_language(HIP), which links this target into everything that has HIP sources.

if(NOT TARGET hip-lang::device)
  get_filename_component(_hip_lang_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  add_library(hip-lang::device SHARED IMPORTED)
  set_target_properties(hip-lang::device PROPERTIES
    IMPORTED_LOCATION "${_hip_lang_root}/lib/libamdhip64.so.7"
    IMPORTED_SONAME libamdhip64.so.7
    INTERFACE_INCLUDE_DIRECTORIES "${_hip_lang_root}/include"
    INTERFACE_COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1)
  unset(_hip_lang_root)
endif()

set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
