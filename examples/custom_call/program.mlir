func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %rotated = stablehlo.custom_call @rotate(%x) : (tensor<4xf32>) -> tensor<4xf32>
  %smoothed = stablehlo.custom_call @smooth(%rotated) {
    api_version = 4 : i32, backend_config = {decay = 0.5 : f32}
  } : (tensor<4xf32>) -> tensor<4xf32>
  return %smoothed : tensor<4xf32>
}
