cmake_minimum_required(VERSION 3.22)
project(embed C)

find_package(ferry 0.1 REQUIRED)

add_executable(embed embed.c)
target_link_libraries(embed ferry::ferry)

# This one only loads a .ferry file, so it needs neither the parser nor the compiler.
add_executable(load load.c)
target_link_libraries(load ferry::runtime)
