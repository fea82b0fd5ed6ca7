# Installs what other projects need in order to build against Ferry. Every path in it is relative,
# so the prefix can be moved.

include(CMakePackageConfigHelpers)

set_target_properties(ferry-runtime PROPERTIES EXPORT_NAME runtime)
install(TARGETS ferry-runtime EXPORT ferry DESTINATION lib COMPONENT development)

install(EXPORT ferry NAMESPACE ferry:: FILE ferry-config.cmake DESTINATION lib/cmake/ferry
  COMPONENT development)
write_basic_package_version_file(ferry-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/ferry-config-version.cmake DESTINATION lib/cmake/ferry
  COMPONENT development)

function(ferry_install_pkg_config library description)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ferry.pc.in ${library}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${library}.pc DESTINATION lib/pkgconfig COMPONENT development)
endfunction()

ferry_install_pkg_config(ferry "Compiles and runs StableHLO programs")
ferry_install_pkg_config(ferry-runtime "Runs the .ferry files that Ferry has compiled")

install(FILES runtime/exec/saved/ferry.proto DESTINATION share/ferry COMPONENT development)
