// The contract's programs. Each public one takes a count and a tensor, and program.c has the same
// function of one element. N stands for the tensor's length, which a case chooses.

func.func private @step(%x: tensor<Nxi32>) -> tensor<Nxi32> {
  %five = stablehlo.constant dense<5> : tensor<Nxi32>
  %one = stablehlo.constant dense<1> : tensor<Nxi32>
  %product = stablehlo.multiply %x, %five : tensor<Nxi32>
  %sum = stablehlo.add %product, %one : tensor<Nxi32>
  return %sum : tensor<Nxi32>
}

func.func private @flip(%x: tensor<Nxi32>) -> tensor<Nxi32> {
  %mask = stablehlo.constant dense<0x55> : tensor<Nxi32>
  %flipped = stablehlo.xor %x, %mask : tensor<Nxi32>
  return %flipped : tensor<Nxi32>
}

// A counter has two elements, so that it is device data in every detensoring mode.
func.func private @counter(%n: tensor<i32>) -> tensor<2xi32> {
  %c = stablehlo.broadcast_in_dim %n, dims = [] : (tensor<i32>) -> tensor<2xi32>
  return %c : tensor<2xi32>
}

func.func private @count(%c: tensor<2xi32>) -> tensor<i32> {
  %first = stablehlo.slice %c [0:1] : (tensor<2xi32>) -> tensor<1xi32>
  %n = stablehlo.reshape %first : (tensor<1xi32>) -> tensor<i32>
  return %n : tensor<i32>
}

func.func private @positive(%c: tensor<2xi32>) -> tensor<i1> {
  %n = call @count(%c) : (tensor<2xi32>) -> tensor<i32>
  %zero = stablehlo.constant dense<0> : tensor<i32>
  %more = stablehlo.compare GT, %n, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %more : tensor<i1>
}

func.func private @less_one(%c: tensor<2xi32>) -> tensor<2xi32> {
  %one = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %less = stablehlo.subtract %c, %one : tensor<2xi32>
  return %less : tensor<2xi32>
}

func.func @straight_line(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %stepped = call @step(%x) : (tensor<Nxi32>) -> tensor<Nxi32>
  %spread = stablehlo.broadcast_in_dim %n, dims = [] : (tensor<i32>) -> tensor<Nxi32>
  %sum = stablehlo.add %stepped, %spread : tensor<Nxi32>
  return %sum : tensor<Nxi32>
}

// A hundred steps, each of which adds the high half of a 64-bit index.
func.func @counted_loop(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = stablehlo.constant dense<0> : tensor<i64>
  %r:2 = stablehlo.while(%i = %start, %y = %x) : tensor<i64>, tensor<Nxi32>
  cond {
    %end = stablehlo.constant dense<0x6400000000> : tensor<i64>
    %more = stablehlo.compare LT, %i, %end : (tensor<i64>, tensor<i64>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %spread = stablehlo.broadcast_in_dim %i, dims = [] : (tensor<i64>) -> tensor<Nxi64>
    %half = stablehlo.constant dense<32> : tensor<Nxi64>
    %high = stablehlo.shift_right_logical %spread, %half : tensor<Nxi64>
    %narrow = stablehlo.convert %high : (tensor<Nxi64>) -> tensor<Nxi32>
    %stepped = func.call @step(%y) : (tensor<Nxi32>) -> tensor<Nxi32>
    %sum = stablehlo.add %stepped, %narrow : tensor<Nxi32>
    %stride = stablehlo.constant dense<0x100000000> : tensor<i64>
    %next = stablehlo.add %i, %stride : tensor<i64>
    stablehlo.return %next, %sum : tensor<i64>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

func.func @countdown(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = func.call @less_one(%c) : (tensor<2xi32>) -> tensor<2xi32>
    %stepped = func.call @step(%y) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %stepped : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

// The inner loop takes one step fewer each time, and none the last time.
func.func @nested_loops(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = func.call @less_one(%c) : (tensor<2xi32>) -> tensor<2xi32>
    %steps = func.call @count(%next) : (tensor<2xi32>) -> tensor<i32>
    %stepped = func.call @countdown(%steps, %y) : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
    %flipped = func.call @flip(%stepped) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %flipped : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

func.func @three_cases(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = "stablehlo.case"(%n) ({
    %stepped = func.call @step(%x) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %stepped : tensor<Nxi32>
  }, {
    stablehlo.return %x : tensor<Nxi32>
  }, {
    %flipped = func.call @flip(%x) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %flipped : tensor<Nxi32>
  }) : (tensor<i32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func @cases_in_a_loop(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = func.call @less_one(%c) : (tensor<2xi32>) -> tensor<2xi32>
    %left = func.call @count(%next) : (tensor<2xi32>) -> tensor<i32>
    %three = stablehlo.constant dense<3> : tensor<i32>
    %index = stablehlo.and %left, %three : tensor<i32>
    %chosen = func.call @three_cases(%index, %y) : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %chosen : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

// The tensor can be updated in place, so the other branch has nothing to do.
func.func @maybe_flip(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %c = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %taken = call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
  %y = call @step(%x) : (tensor<Nxi32>) -> tensor<Nxi32>
  %r = "stablehlo.if"(%taken) ({
    %flipped = func.call @flip(%y) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %flipped : tensor<Nxi32>
  }, {
    stablehlo.return %y : tensor<Nxi32>
  }) : (tensor<i1>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func @loop_in_a_branch(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %c = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %taken = call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
  %y = call @flip(%x) : (tensor<Nxi32>) -> tensor<Nxi32>
  %r = "stablehlo.if"(%taken) ({
    %looped = func.call @countdown(%n, %y) : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
    %flipped = func.call @flip(%looped) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %flipped : tensor<Nxi32>
  }, {
    stablehlo.return %y : tensor<Nxi32>
  }) : (tensor<i1>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

// These two never end if the count is above 0.
func.func @endless_loop(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.reverse %c, dims = [0] : tensor<2xi32>
    %stepped = func.call @step(%y) : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %stepped : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

func.func @empty_loop(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %c, %y : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

// The handlers for what follows are in custom_call.c.

func.func @host_calls(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = func.call @less_one(%c) : (tensor<2xi32>) -> tensor<2xi32>
    %stepped = stablehlo.custom_call @contract.step(%y) {has_side_effect = true}
        : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %stepped : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

// An iteration too many would show, since the first call changes the state in place.
func.func @device_calls(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %start = call @counter(%n) : (tensor<i32>) -> tensor<2xi32>
  %r:2 = stablehlo.while(%c = %start, %y = %x) : tensor<2xi32>, tensor<Nxi32>
  cond {
    %more = func.call @positive(%c) : (tensor<2xi32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = func.call @less_one(%c) : (tensor<2xi32>) -> tensor<2xi32>
    %blended = stablehlo.custom_call @contract.blend(%y) {
      output_operand_aliases = [#stablehlo.output_operand_alias<operand_index = 0>]
    } : (tensor<Nxi32>) -> tensor<Nxi32>
    %chained = stablehlo.custom_call @contract.chain(%blended) {called_computations = [@step, @flip]}
        : (tensor<Nxi32>) -> tensor<Nxi32>
    stablehlo.return %next, %chained : tensor<2xi32>, tensor<Nxi32>
  }
  return %r#1 : tensor<Nxi32>
}

// A public function may be renamed to @main, which a list of computations would miss.
func.func private @run_host_calls(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = call @host_calls(%n, %x) : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func private @run_endless_loop(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = call @endless_loop(%n, %x) : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func @nested_calls(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = stablehlo.custom_call @contract.run(%n, %x) {called_computations = [@run_host_calls]}
      : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func @endless_call(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = stablehlo.custom_call @contract.run(%n, %x) {called_computations = [@run_endless_loop]}
      : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}

func.func @endless_recording(%n: tensor<i32>, %x: tensor<Nxi32>) -> tensor<Nxi32> {
  %r = stablehlo.custom_call @contract.record(%n, %x) {called_computations = [@run_endless_loop]}
      : (tensor<i32>, tensor<Nxi32>) -> tensor<Nxi32>
  return %r : tensor<Nxi32>
}
