ferry_layer(hal DEPENDS ferry_base PkgConfig::jansson PkgConfig::xxhash
  TEST_DEPENDS ferry_hal_testing TEST_LABELS threaded)

set(tracy_search CONFIG HINTS ${PROJECT_SOURCE_DIR}/.venv/tracy)
if(FERRY_TRACY)
  find_package(Tracy REQUIRED ${tracy_search})
  target_compile_definitions(ferry_hal PRIVATE FERRY_TRACY)
  target_link_libraries(ferry_hal PRIVATE Tracy::TracyClient)
elseif(FERRY_BUILD_TESTS)
  find_package(Tracy QUIET ${tracy_search})
endif()

if(FERRY_BUILD_TESTS)
  add_subdirectory(testing)
  add_subdirectory(tracy_test)
endif()
