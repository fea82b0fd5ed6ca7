ferry_layer(base DEPENDS Threads::Threads m ${CMAKE_DL_LIBS} TEST_LABELS threaded)
