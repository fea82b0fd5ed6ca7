// Between its files, this has every kind of thunk, and kernels that use scratch memory, several
// workgroups and the flag that cancels them.
func.func @main(%start: tensor<4xi32> loc("start"))
    -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<i32>, tensor<65536xi32>) {
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %one = stablehlo.constant dense<1> : tensor<i32>
  %limit = stablehlo.constant dense<1000> : tensor<i32>
  %steps = stablehlo.constant dense<[4, 3, 2, 1]> : tensor<4xi32>
  %sevens = stablehlo.constant dense<7> : tensor<4xi32>

  // x = 2 * x + steps, until its sum reaches the limit.
  %grown:2 = stablehlo.while(%i = %zero, %x = %start) : tensor<i32>, tensor<4xi32> cond {
    %sum = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [0]
        : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
    %more = stablehlo.compare LT, %sum, %limit : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %twice = stablehlo.add %x, %x : tensor<4xi32>
    %y = stablehlo.add %twice, %steps : tensor<4xi32>
    stablehlo.return %next, %y : tensor<i32>, tensor<4xi32>
  } loc("grow.py":7:1)

  // Sorted if the sum is even.
  %total = stablehlo.reduce(%grown#1 init: %zero) applies stablehlo.add across dimensions = [0]
      : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
  %odd = stablehlo.and %total, %one : tensor<i32>
  %chosen = "stablehlo.case"(%odd) ({
    %sorted = "stablehlo.sort"(%grown#1) ({
    ^bb0(%a: tensor<i32>, %b: tensor<i32>):
      %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %less : tensor<i1>
    }) {dimension = 0 : i64} : (tensor<4xi32>) -> tensor<4xi32>
    stablehlo.return %sorted : tensor<4xi32>
  }, {
    stablehlo.return %steps : tensor<4xi32>
  }) : (tensor<i32>) -> tensor<4xi32> loc("grow.py":9:1)

  %called = stablehlo.custom_call @repeat(%chosen) {api_version = 4 : i32,
      backend_config = {times = 3 : i64}, called_computations = [@double]}
      : (tensor<4xi32>) -> tensor<4xi32> loc("grow.py":11:1)

  %places = stablehlo.iota dim = 0 : tensor<65536xi32>
  %offset = stablehlo.broadcast_in_dim %total, dims = [] : (tensor<i32>) -> tensor<65536xi32>
  %wide = stablehlo.add %places, %offset : tensor<65536xi32>
  return %called, %start, %sevens, %grown#0, %wide
      : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>, tensor<i32>, tensor<65536xi32>
}

func.func private @double(%x: tensor<4xi32>) -> tensor<4xi32> {
  %twice = stablehlo.add %x, %x : tensor<4xi32>
  return %twice : tensor<4xi32>
}
