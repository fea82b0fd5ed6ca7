# main is in the library, so that another program can link the same runner with other cases.
ferry_layer(conform DEPENDS ferry_tools ZLIB::ZLIB TEST_DEPENDS ferry_ir)
target_include_directories(ferry_conform PUBLIC ${PROJECT_SOURCE_DIR})
