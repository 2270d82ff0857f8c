// The parser goes on at the next function, and the verifier judges those that parse.
entry @misspelled(%a: tile<i32>) {
  %b = add %a, %a : tile<i32>
}

entry @unsuited(%a: tile<i32>) {
  %b = addf %a, %a : tile<i32>
}

entry @out_of_scope(%c: tile<i1>) {
  if %c {
    %inner = make_token : token
  }
  %all = join_tokens %inner, %inner : token
}

entry @twice(%a: tile<i32>) {
  %a = absi %a : tile<i32>
}

entry @mistyped(%a: tile<i32>) {
  %b = exti %a signed : tile<i16> -> tile<i64>
}

entry @short() {
  %a = constant <f32: [1.0, 2.0]> : tile<4xf32>
}

entry @rounding(%a: tile<f32>) {
  %b = sqrt %a rounding<up> : tile<f32>
}

entry @odd() {
  %a = iota : tile<3xi32>
}
