# Compiler settings, and the functions that each folder's CMakeLists.txt calls.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wformat=2 -fno-semantic-interposition
  $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes> $<$<COMPILE_LANGUAGE:C>:-Wmissing-prototypes>)
if(FERRY_WERROR)
  add_compile_options(-Werror)
endif()
if(FERRY_SANITIZE)
  add_compile_options(-fsanitize=${FERRY_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${FERRY_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR}/runtime/include)

if(FERRY_BUILD_TESTS)
  enable_testing()
endif()

# ferry_test(NAME FILE [file...] [DEPENDS lib...] [LABELS label...])
#
# Makes the cmocka test NAME/FILE.
function(ferry_test name file)
  cmake_parse_arguments(ARG "" "" "DEPENDS;LABELS" ${ARGN})
  get_filename_component(stem ${file} NAME_WE)
  add_executable(${name}_${stem} ${file} ${ARG_UNPARSED_ARGUMENTS})
  target_link_libraries(${name}_${stem} ${ARG_DEPENDS} PkgConfig::cmocka)
  set_target_properties(${name}_${stem} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name}/${stem} COMMAND ${name}_${stem})
  set_tests_properties(${name}/${stem} PROPERTIES LABELS "${ARG_LABELS}" TIMEOUT 300
    ENVIRONMENT FERRY_CACHE_DIR=${PROJECT_BINARY_DIR}/kernel-cache)
  # The NVRTC in .venv's wheel is found from .venv/lib, but not from a build folder.
  if(FERRY_CUDA_INCLUDE_DIR)
    set_property(TEST ${name}/${stem} APPEND PROPERTY
      ENVIRONMENT CUDA_HOME=${FERRY_CUDA_INCLUDE_DIR}/..)
  endif()
endfunction()

# ferry_layer(NAME [FOLDERS sub...] [DEPENDS lib...] [TEST_DEPENDS lib...] [TEST_LABELS label...])
#
# Makes the static library ferry_NAME from the C files of the current folder and of FOLDERS.
# Each *_test.c among them becomes a cmocka test instead, named NAME/FILE.
function(ferry_layer name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;DEPENDS;TEST_DEPENDS;TEST_LABELS" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND /*.c)
  file(GLOB sources CONFIGURE_DEPENDS *.c ${ARG_FOLDERS})
  set(tests ${sources})
  list(FILTER tests INCLUDE REGEX "_test\\.c$")
  list(FILTER sources EXCLUDE REGEX "_test\\.c$")

  add_library(ferry_${name} STATIC ${sources})
  target_include_directories(ferry_${name} PUBLIC ${PROJECT_SOURCE_DIR}/runtime)
  target_link_libraries(ferry_${name} PUBLIC ${ARG_DEPENDS})

  if(FERRY_BUILD_TESTS)
    foreach(file ${tests})
      ferry_test(${name} ${file} DEPENDS ferry_${name} ${ARG_TEST_DEPENDS}
        LABELS ${ARG_TEST_LABELS})
    endforeach()
  endif()
endfunction()

# ferry_embed(TARGET SYMBOL FOLDER file...)
#
# Defines the string SYMBOL in TARGET as the text of the given files from FOLDER.
function(ferry_embed target symbol folder)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/ OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT ${symbol}.c
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${symbol}.c -DSYMBOL=${symbol} "-DINPUTS=${files}"
      -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
endfunction()
