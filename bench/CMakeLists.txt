ferry_layer(bench FOLDERS micro DEPENDS ferry_tools benchmark::benchmark)
ferry_embed(ferry_bench micro_tally_source micro/kernels tally.cu)
target_sources(ferry_bench PRIVATE timer.cc)
target_include_directories(ferry_bench PUBLIC ${PROJECT_SOURCE_DIR}
  PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_custom_target(ferry_commit BYPRODUCTS commit.h VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}
    -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/commit.h -P ${PROJECT_SOURCE_DIR}/cmake/commit.cmake)
add_dependencies(ferry_bench ferry_commit)

add_executable(ferry-bench run/main.c)
target_link_libraries(ferry-bench ferry_bench)

add_library(slowdown MODULE EXCLUDE_FROM_ALL gate_experiment/slowdown.c)
target_link_libraries(slowdown ${CMAKE_DL_LIBS})

# The peer benchmark builds this itself, for the host's processor. The target is for the linter.
add_library(peer_limits OBJECT EXCLUDE_FROM_ALL peers/limits.c)
