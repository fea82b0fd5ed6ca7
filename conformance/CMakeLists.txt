add_subdirectory(runner)
add_subdirectory(contract)

add_executable(ferry-conform)
target_link_libraries(ferry-conform ferry_contract)

# ferry-conform looks for its cases in ../share, in a build folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ferry)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/cases/programs ${PROJECT_BINARY_DIR}/share/ferry/cases
  SYMBOLIC)

if(NOT SKBUILD)
  add_subdirectory(mutants)
endif()

if(FERRY_BUILD_TESTS)
  add_subdirectory(standin)
  # Its test builds this plug-in. Here it only meets Ferry's warnings and linters.
  add_library(ferry_differential_handlers OBJECT differential/custom_calls.c)
endif()
