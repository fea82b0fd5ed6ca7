cmake_minimum_required(VERSION 3.22)
project(custom_call C)

find_package(ferry 0.1 REQUIRED)

# A plug-in needs only the headers. Its functions are those of whichever library loads it.
add_library(plugin MODULE plugin.c)
target_include_directories(plugin PRIVATE
  $<TARGET_PROPERTY:ferry::ferry,INTERFACE_INCLUDE_DIRECTORIES>)
