cmake_minimum_required(VERSION 3.22)
project(driver C)

find_package(ferry 0.1 REQUIRED)
find_package(Threads REQUIRED)

# A plug-in needs only the headers. Ferry's functions are those of whichever library loads it.
add_library(toy MODULE toy.c)
target_include_directories(toy PRIVATE
  $<TARGET_PROPERTY:ferry::ferry,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(toy Threads::Threads ${CMAKE_DL_LIBS})
