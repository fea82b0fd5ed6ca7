ferry_layer(rtc DEPENDS ferry_base ${CMAKE_DL_LIBS})

ferry_embed(ferry_rtc ferry_gpu_builtins_source kernels builtins.cu)
ferry_embed(ferry_rtc ferry_gpu_steering_source kernels steering.cu)
ferry_embed(ferry_rtc ferry_gpu_stamps_source kernels stamps.cu)
