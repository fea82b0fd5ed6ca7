# Tests of the stand-ins themselves, and of Ferry on them.

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(kernels ${CMAKE_CURRENT_SOURCE_DIR}/kernels.cu)
add_custom_command(OUTPUT kernels.c DEPENDS ${kernels} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=kernels.c -DSYMBOL=standin_test_kernels -DINPUTS=${kernels}
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
add_library(standin_testing STATIC child.c tour.c kernels.c)
target_include_directories(standin_testing PUBLIC .. ${PROJECT_SOURCE_DIR}/runtime)
target_link_libraries(standin_testing PUBLIC ferry PkgConfig::cmocka Threads::Threads
  ${CMAKE_DL_LIBS})

foreach(name allocation ledger runtime sweep trace)
  add_executable(standin_${name}_test ${name}_test.c)
  target_link_libraries(standin_${name}_test standin_testing)
endforeach()
target_link_libraries(standin_ledger_test ferry_tools)
target_sources(standin_allocation_test PRIVATE
  ${PROJECT_SOURCE_DIR}/runtime/testing/failing_allocator.c)

# Runs a test's program, with its arguments, through ci/standin.
function(add_test_on vendor version name)
  set(test standin/${vendor}-${version}/${name})
  add_test(NAME ${test} COMMAND ${PROJECT_SOURCE_DIR}/ci/standin ${vendor} ${ARGN})
  # ThreadSanitizer would otherwise sleep for a second as each child ends.
  set(environment FERRY_STANDIN_BUILD=${PROJECT_BINARY_DIR} FERRY_STANDIN_VERSION=${version}
    TSAN_OPTIONS=atexit_sleep_ms=0)
  set_tests_properties(${test} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endfunction()

# The sweep of allocations also serves the devices that need no stand-in. OpenCL builds its kernels
# again for each attempt, so it gets one configuration.
set(sweep faults/api_allocation_test)
add_test(NAME ${sweep} COMMAND standin_allocation_test cpu)
add_test(NAME ${sweep}/cpu COMMAND standin_allocation_test cpu --full)
add_test(NAME ${sweep}/opencl COMMAND standin_allocation_test opencl)
set_tests_properties(${sweep} ${sweep}/cpu ${sweep}/opencl PROPERTIES TIMEOUT 600
  ENVIRONMENT FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache)
set_tests_properties(${sweep}/cpu ${sweep}/opencl PROPERTIES LABELS full)
set_tests_properties(${sweep}/opencl PROPERTIES SKIP_REGULAR_EXPRESSION skipped:)

# A vendor's own test, which links the stand-in for one version.
function(add_linked_test target vendor version)
  add_executable(standin_${target} ${vendor}_test.c)
  target_link_libraries(standin_${target} standin_testing standin-${vendor}-${version}
    standin_${vendor}_headers)
  string(REPLACE . " * 1000 + 10 * " number ${version})
  target_compile_definitions(standin_${target} PRIVATE "STANDIN_VERSION=(${number})")
  add_test(NAME standin/${target} COMMAND standin_${target})
  set_tests_properties(standin/${target} PROPERTIES TIMEOUT 300
    ENVIRONMENT FERRY_STANDIN_CACHE=${PROJECT_BINARY_DIR}/standin-cache/images)
endfunction()

function(add_allocation_test vendor version)
  add_test_on(${vendor} ${version} allocation_test $<TARGET_FILE:standin_allocation_test> ${vendor}
    --full)
  set_tests_properties(standin/${vendor}-${version}/allocation_test PROPERTIES LABELS full)
endfunction()

# The newest version is swept.
function(add_vendor_tests vendor linked)
  if(NOT TARGET standin-${vendor}-${linked})
    add_test(NAME standin/${vendor}
      COMMAND ${CMAKE_COMMAND} -E echo "skipped: no ${vendor} headers; ci/setup dev gets them")
    set_tests_properties(standin/${vendor} PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
    return()
  endif()
  add_linked_test(${vendor}_test ${vendor} ${linked})

  foreach(version ${${vendor}_versions})
    set(arguments ${vendor} $<TARGET_FILE_NAME:standin-${vendor}-${version}>)
    add_test_on(${vendor} ${version} runtime_test $<TARGET_FILE:standin_runtime_test> ${arguments})
    set_tests_properties(standin/${vendor}-${version}/runtime_test PROPERTIES LABELS threaded)
  endforeach()
  list(GET ${vendor}_versions -1 newest)
  add_test_on(${vendor} ${newest} sweep_test $<TARGET_FILE:standin_sweep_test> ${arguments})
  add_allocation_test(${vendor} ${newest})
  add_test_on(${vendor} ${newest} ledger_test $<TARGET_FILE:standin_ledger_test> ${arguments}
    ${PROJECT_SOURCE_DIR}/models/counted_loop ${PROJECT_SOURCE_DIR}/models/moe)
  add_test_on(${vendor} ${newest} gpu_test $<TARGET_FILE:drivers_gpu_test>)
  add_test_on(${vendor} ${newest} trace_test $<TARGET_FILE:standin_trace_test> ${arguments})
  set_tests_properties(standin/${vendor}-${newest}/gpu_test PROPERTIES LABELS threaded)
  if(FERRY_SANITIZE STREQUAL thread)
    set(conform $<TARGET_FILE:ferry-conform> --device ${vendor} --filter)
    add_test_on(${vendor} ${newest} trace_threads ${conform} ^contract/trace/each_launch)
    add_test_on(${vendor} ${newest} trace_stress ${conform} ^contract/trace/four_threads)
    set_tests_properties(standin/${vendor}-${newest}/trace_threads PROPERTIES LABELS threaded)
    set_tests_properties(standin/${vendor}-${newest}/trace_stress PROPERTIES LABELS "threaded;full")
  endif()
endfunction()

add_vendor_tests(cuda 13.0)
add_vendor_tests(hip 5.2)

# Branches are IF nodes on 12.4, and SWITCH nodes on 13.0.
if(TARGET standin-cuda-12.4)
  add_linked_test(cuda_12_4_test cuda 12.4)
  add_allocation_test(cuda 12.4)
  foreach(version 12.4 13.0)
    add_test_on(cuda ${version} control_test $<TARGET_FILE:drivers_control_test>)
    set_tests_properties(standin/cuda-${version}/control_test PROPERTIES LABELS threaded)
  endforeach()
endif()
