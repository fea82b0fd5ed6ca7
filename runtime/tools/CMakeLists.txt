ferry_layer(tools DEPENDS ferry ferry_base PkgConfig::jansson PkgConfig::xxhash PkgConfig::zip)
target_compile_definitions(ferry_tools PUBLIC FERRY_VERSION="${PROJECT_VERSION}")

add_executable(ferry-run run/main.c run/compile.c run/devices.c run/outcome.c run/watchdog.c)
target_link_libraries(ferry-run ferry_tools)
