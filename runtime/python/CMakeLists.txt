# The extension module ferry._native. It keeps to the stable ABI, so one build serves every Python.

if(NOT Python_FOUND)
  message(STATUS "The headers of Python 3.11 or later are missing, so its module is left out")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS native/*.c)
add_library(ferry_python MODULE ${sources})
target_link_libraries(ferry_python PRIVATE ferry Python::Module)
set_target_properties(ferry_python PROPERTIES
  OUTPUT_NAME _native PREFIX "" SUFFIX .abi3.so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python)

# libferry is in the environment's lib folder, which is above site-packages or beside a checkout.
if(SKBUILD)
  set_target_properties(ferry_python PROPERTIES INSTALL_RPATH $ORIGIN/../../..)
  install(TARGETS ferry_python DESTINATION ferry COMPONENT python)
else()
  set_target_properties(ferry_python PROPERTIES INSTALL_RPATH $ORIGIN/../../../.venv/lib)
  install(TARGETS ferry_python DESTINATION ferry COMPONENT python EXCLUDE_FROM_ALL)
endif()
