# Each example is a project of its own, which its test builds against an installed copy. This only
# holds their source to Ferry's warnings and linters.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(ferry_examples OBJECT ${sources})
