# Each target links libFuzzer in the `fuzz` preset, and elsewhere seeded.c. ci/fuzz runs both.

add_custom_target(fuzzers)

function(ferry_fuzzer name)
  add_executable(fuzz_${name} ${name}.c mutate.c)
  target_link_libraries(fuzz_${name} ${ARGN})
  set_target_properties(fuzz_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/fuzz OUTPUT_NAME ${name})
  if(FERRY_SANITIZE MATCHES fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE seeded.c)
  endif()
  add_dependencies(fuzzers fuzz_${name})
endfunction()

ferry_fuzzer(stablehlo ferry_compiler -Wl,--wrap=dialect_build)
ferry_fuzzer(saved ferry_exec)
foreach(name tensor_file value)
  ferry_fuzzer(${name} ferry_tools -Wl,--wrap=ferry_file_view)
  target_sources(fuzz_${name} PRIVATE tensors.c)
endforeach()
