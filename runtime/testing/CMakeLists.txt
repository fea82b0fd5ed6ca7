# Tests that span the layers.

# It holds all of ferry-run, under another name than main.
get_target_property(run_sources ferry-run SOURCES)
list(TRANSFORM run_sources PREPEND ../tools/)
set_source_files_properties(../tools/run/main.c PROPERTIES
  COMPILE_DEFINITIONS main=ferry_run_main COMPILE_OPTIONS -Wno-missing-prototypes)
ferry_test(faults allocation_test.c failing_allocator.c ${run_sources} DEPENDS ferry_tools)

# A sanitizer's allocator gives no account of itself, and is slow.
if(NOT FERRY_SANITIZE)
  ferry_test(faults endurance_test.c DEPENDS ferry_compiler ferry_drivers)
endif()

add_subdirectory(fuzz)
