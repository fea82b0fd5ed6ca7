# Links the real client, and has tracy.c as FERRY_TRACY builds it in place of the layer's own.

if(TARGET Tracy::TracyClient)
  add_executable(hal_tracy_test tracy_test.c ../tracy.c)
  target_compile_definitions(hal_tracy_test PRIVATE FERRY_TRACY)
  target_link_libraries(hal_tracy_test ferry_hal_testing ferry_hal Tracy::TracyClient
    PkgConfig::cmocka)
  foreach(function alloc_srcloc_name emit_zone_begin_alloc emit_zone_end emit_gpu_time_serial
      emit_gpu_new_context_serial emit_gpu_zone_begin_alloc_serial emit_gpu_zone_end_serial)
    target_link_options(hal_tracy_test PRIVATE LINKER:--wrap=___tracy_${function})
  endforeach()
  # Apart from the other tests, since it must only be run through `offline`.
  set_target_properties(hal_tracy_test PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME hal/tracy_test
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/offline $<TARGET_FILE:hal_tracy_test>)
else()
  add_test(NAME hal/tracy_test COMMAND ${CMAKE_COMMAND} -E echo
    "skipped: no Tracy client; ci/setup dev gets it through micromamba, mamba or conda")
endif()
set_tests_properties(hal/tracy_test PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: " TIMEOUT 300)
