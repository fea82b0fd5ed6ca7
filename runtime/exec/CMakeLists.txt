add_custom_command(OUTPUT ferry.pb-c.c ferry.pb-c.h
  COMMAND ${PROTOC_C} --proto_path=${CMAKE_CURRENT_SOURCE_DIR}/saved --c_out=. ferry.proto
  DEPENDS saved/ferry.proto VERBATIM)

ferry_layer(exec FOLDERS saved DEPENDS ferry_hal PkgConfig::protobuf_c PkgConfig::xxhash
  TEST_DEPENDS ferry_exec_testing TEST_LABELS threaded)
target_sources(ferry_exec PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/ferry.pb-c.c)
target_include_directories(ferry_exec SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

if(FERRY_BUILD_TESTS)
  target_compile_definitions(exec_format_1_test PRIVATE
    FORMAT_1_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/saved/format_1")
  add_library(ferry_exec_testing STATIC testing/plans.c)
  target_link_libraries(ferry_exec_testing PUBLIC ferry_exec ferry_hal_testing)
endif()
