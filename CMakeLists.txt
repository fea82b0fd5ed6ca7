cmake_minimum_required(VERSION 3.22)
project(ferry VERSION 0.1.0 LANGUAGES NONE)

option(FERRY_BUILD_TESTS "Build the unit tests" ON)
option(FERRY_WERROR "Treat warnings as errors" OFF)
option(FERRY_TRACY "Send zones live to Tracy, through its client library" OFF)
set(FERRY_SANITIZE "" CACHE STRING "Sanitizers, as -fsanitize takes them")

if(FERRY_TRACY)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()

include(cmake/dependencies.cmake)
include(cmake/ferry.cmake)
include(cmake/vendor_headers.cmake)

add_subdirectory(runtime)
add_subdirectory(bench)
add_subdirectory(conformance)
if(FERRY_BUILD_TESTS)
  add_subdirectory(examples)
endif()

# An ordinary prefix, which in a wheel becomes the root of the Python environment.
if(SKBUILD)
  set(prefix ${SKBUILD_DATA_DIR}/)
endif()
set(programs ferry-run ferry-bench ferry-conform)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS ${programs} DESTINATION ${prefix}bin COMPONENT runtime)
install(TARGETS ferry EXPORT ferry DESTINATION ${prefix}lib COMPONENT runtime)
if(NOT SKBUILD)
  include(cmake/package.cmake)
endif()
install(DIRECTORY runtime/include/ferry DESTINATION ${prefix}include COMPONENT headers)
file(GLOB manifests CONFIGURE_DEPENDS models/*/manifest.json)
list(TRANSFORM manifests REPLACE "/manifest\\.json$" "" OUTPUT_VARIABLE models)
install(DIRECTORY conformance/cases/programs/ DESTINATION ${prefix}share/ferry/cases COMPONENT cases)
# With their source, which `ferry explain` quotes.
install(DIRECTORY ${models} models/source DESTINATION ${prefix}share/ferry/models COMPONENT models
  PATTERN __pycache__ EXCLUDE)
