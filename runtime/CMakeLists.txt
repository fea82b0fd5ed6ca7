# Each layer is a static library, for the unit tests. Programs link one of the two shared libraries,
# which export only what is marked FERRY_API: `ferry` holds every layer, and `ferry-runtime` those
# that a program needs if it only loads .ferry files.

set(CMAKE_C_VISIBILITY_PRESET hidden)

foreach(layer base ir rtc hal drivers exec compiler)
  add_subdirectory(${layer})
endforeach()

function(ferry_shared_library name)
  add_library(${name} SHARED)
  set_target_properties(${name} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  target_include_directories(${name} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
  foreach(layer ${ARGN})
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:ferry_${layer}>)
    target_link_libraries(${name} PRIVATE ferry_${layer})
  endforeach()
endfunction()

ferry_shared_library(ferry base rtc hal drivers exec ir compiler)
ferry_shared_library(ferry-runtime base rtc hal drivers exec)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/tools/CMakeLists.txt)
  add_subdirectory(tools)
endif()
add_subdirectory(python)
if(FERRY_BUILD_TESTS)
  add_subdirectory(testing)
endif()
