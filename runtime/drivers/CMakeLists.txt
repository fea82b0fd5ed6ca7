ferry_layer(drivers FOLDERS cpu gpu opencl DEPENDS ferry_hal ferry_rtc ${CMAKE_DL_LIBS}
  TEST_DEPENDS ferry_hal_testing TEST_LABELS threaded)
target_include_directories(ferry_drivers SYSTEM PUBLIC ${OPENCL_INCLUDE_DIR})

if(FERRY_BUILD_TESTS)
  target_compile_definitions(drivers_no_device_test PRIVATE
    CUDA_STUB="${FERRY_CUDA_INCLUDE_DIR}/../lib64/stubs/libcuda.so")
  target_link_options(drivers_opencl_sweep_test PRIVATE LINKER:--wrap=ferry_cl_load)

  foreach(vendor cuda hip)
    string(TOUPPER FERRY_${vendor}_INCLUDE_DIR headers)
    set(check drivers_${vendor}_api_check)
    if(${headers})
      add_library(${check} OBJECT gpu/checks/${vendor}_api_check.c)
      target_include_directories(${check} PRIVATE ${PROJECT_SOURCE_DIR}/runtime)
      target_include_directories(${check} SYSTEM PRIVATE ${${headers}})
    else()
      add_test(NAME drivers/${vendor}_api_check
        COMMAND ${CMAKE_COMMAND} -E echo "skipped: no ${vendor} headers; ci/setup dev gets them")
      set_tests_properties(drivers/${vendor}_api_check PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
    endif()
  endforeach()
endif()
