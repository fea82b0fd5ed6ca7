"""Small programs, as StableHLO text."""

SUM_AND_DIFFERENCE = """
func.func @main(%x: tensor<4xf32> loc("x"), %y: tensor<4xf32> loc("y"))
    -> (tensor<4xf32>, tensor<4xf32>) {
  %sum = stablehlo.add %x, %y : tensor<4xf32>
  %difference = stablehlo.subtract %x, %y : tensor<4xf32>
  return %sum, %difference : tensor<4xf32>, tensor<4xf32>
}"""

# Counts from 0 until it meets its argument, so with ENDLESS it outlasts any test.
COUNT = """
func.func @main(%limit: tensor<f32>) -> tensor<f32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %count = stablehlo.while(%i = %zero) : tensor<f32> cond {
    %more = stablehlo.compare NE, %i, %limit : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %one = stablehlo.constant dense<1.0> : tensor<f32>
    %next = stablehlo.add %i, %one : tensor<f32>
    stablehlo.return %next : tensor<f32>
  }
  return %count : tensor<f32>
}"""
ENDLESS = -1.0

# Both at once. The count that it gives is 0, so only a first call is slow in a chain of them.
SLOW_PAIR = f"""
func.func @main(%x: tensor<4xf32>, %y: tensor<4xf32>, %limit: tensor<f32>)
    -> (tensor<4xf32>, tensor<4xf32>, tensor<f32>) {{
  %pair:2 = call @pair(%x, %y) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  %count = call @count(%limit) : (tensor<f32>) -> tensor<f32>
  %zero = stablehlo.subtract %count, %limit : tensor<f32>
  return %pair#0, %pair#1, %zero : tensor<4xf32>, tensor<4xf32>, tensor<f32>
}}
{SUM_AND_DIFFERENCE.replace("@main", "@pair")}
{COUNT.replace("@main", "@count")}"""


def identity(*types: str) -> str:
    """Returns its arguments, whose types are written as `2x3xf32`."""
    tensors = ", ".join(f"tensor<{each}>" for each in types)
    arguments = ", ".join(f"%a{i}: tensor<{each}>" for i, each in enumerate(types))
    values = ", ".join(f"%a{i}" for i in range(len(types)))
    return f"func.func @main({arguments}) -> ({tensors}) {{ return {values} : {tensors} }}"
