# The older module: find_package(HIP MODULE), with this folder on CMAKE_MODULE_PATH.
#
#   hip_add_executable(name sources... [HIPCC_OPTIONS ...] [CLANG_OPTIONS ...] [NVCC_OPTIONS ...])
#   hip_add_library(name [STATIC|SHARED|MODULE] sources... [the same options])
#
# hipcc compiles .hip and .cu files and those with the property HIP_SOURCE_PROPERTY_FORMAT.

include("${CMAKE_CURRENT_LIST_DIR}/hip-config.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hip-config-version.cmake")

set(HIP_ROOT_DIR "${HIP_PACKAGE_PREFIX_DIR}")
set(HIP_VERSION "${PACKAGE_VERSION}")
set(HIP_VERSION_STRING "${HIP_VERSION}")
string(REGEX MATCH "([0-9]+)\\.([0-9]+)\\.([0-9]+)" HIP_VERSION "${HIP_VERSION}")
set(HIP_VERSION_MAJOR "${CMAKE_MATCH_1}")
set(HIP_VERSION_MINOR "${CMAKE_MATCH_2}")
set(HIP_VERSION_PATCH "${CMAKE_MATCH_3}")

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(HIP REQUIRED_VARS HIP_HIPCC_EXECUTABLE VERSION_VAR HIP_VERSION)

# Sets `result` to `sources`, with each HIP source replaced by the object that hipcc makes of it.
function(_hip_compile result target sources options)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" configuration)
  string(REPLACE ";" " " flags
    "${HIP_HIPCC_FLAGS} ${HIP_HIPCC_FLAGS_${configuration}} ${HIP_CLANG_FLAGS} ${options}")
  separate_arguments(flags UNIX_COMMAND "${flags}")
  set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  set(macros "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  set(objects "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir")
  set(files)
  foreach(source IN LISTS sources)
    get_source_file_property(is_hip "${source}" HIP_SOURCE_PROPERTY_FORMAT)
    if(NOT is_hip AND NOT source MATCHES "\\.(hip|cu)$")
      list(APPEND files "${source}")
      continue()
    endif()
    get_filename_component(path "${source}" ABSOLUTE)
    string(MD5 name "${path}")
    set(object "${objects}/${name}.o")
    add_custom_command(OUTPUT "${object}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${objects}"
      COMMAND "${HIP_HIPCC_EXECUTABLE}" -fPIC ${flags}
        "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>" "$<$<BOOL:${macros}>:-D$<JOIN:${macros},;-D>>"
        -MD -MF "${object}.d" -c -x hip "${path}" -o "${object}"
      DEPENDS "${path}"
      DEPFILE "${object}.d"
      COMMENT "Building HIP object for ${source}"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND files "${object}")
  endforeach()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_hip_add kind target)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "HIPCC_OPTIONS;CLANG_OPTIONS;HCC_OPTIONS;NVCC_OPTIONS")
  _hip_compile(files ${target} "${given_UNPARSED_ARGUMENTS}" "${given_HIPCC_OPTIONS};${given_CLANG_OPTIONS}")
  cmake_language(CALL add_${kind} ${target} ${files})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  # Not target_link_libraries, which would fix the signature that the project may use.
  set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES hip::host)
  set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
endfunction()

function(hip_add_executable)
  _hip_add(executable ${ARGV})
endfunction()

function(hip_add_library)
  _hip_add(library ${ARGV})
endfunction()
