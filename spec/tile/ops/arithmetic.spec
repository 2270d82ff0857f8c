# Floating point

op absf=0 ceil=13 cos=18 cosh=19 floor=39 log=63 log2=64 negf=79 sin=98 sinh=99 tan=105 pure
  result result float
  operand source float
  same type source result
  text "$source : #result"

op atan2=110@13.2 fpowf=84 remf=89 pure
  result result float
  operand lhs float
  operand rhs float
  same type lhs rhs result
  text "$lhs, $rhs : #result"

op fpowi=121@13.4 pure
  result result float
  operand source float
  operand exponent exponent
  same type source result
  same shape source exponent
  text "$source, $exponent : #source, #exponent"

op addf=2 mulf=76 subf=103 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand lhs float
  operand rhs float
  same type lhs rhs result
  require rounding is ieee  rule=numeric/rounding
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$lhs, $rhs {rounding<$rounding>}{ $flush_to_zero} : #result"

op divf=20 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand lhs float
  operand rhs float
  same type lhs rhs result
  require rounding is ieee, approx or full  rule=numeric/rounding
  if rounding is approx or full then result.element is f32  rule=numeric/rounding
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$lhs, $rhs {rounding<$rounding>}{ $flush_to_zero} : #result"

op fma=40 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand lhs float
  operand rhs float
  operand acc float
  same type lhs rhs acc result
  require rounding is ieee  rule=numeric/rounding
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$lhs, $rhs, $acc {rounding<$rounding>}{ $flush_to_zero} : #result"

op sqrt=100 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand source float
  same type source result
  require rounding is ieee or approx  rule=numeric/rounding
  if rounding is approx then result.element is f32  rule=numeric/rounding
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$source {rounding<$rounding>}{ $flush_to_zero} : #result"

op exp2=24 rsqrt=93 pure
  result result float
  flag flush_to_zero
  operand source float
  same type source result
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$source{ $flush_to_zero} : #result"

op exp=23 pure
  result result float
  enum rounding rounding default=full since=13.3
  operand source float
  same type source result
  require rounding is approx or full  rule=numeric/rounding
  if rounding is approx then result.element is f32  rule=numeric/rounding
  text "$source {rounding<$rounding>} : #result"

op tanh=106 pure
  result result float
  enum rounding rounding default=full since=13.2
  operand source float
  same type source result
  require rounding is approx or full  rule=numeric/rounding
  if rounding is approx then result.element is f32  rule=numeric/rounding
  text "$source {rounding<$rounding>} : #result"

op maxf=69 minf=71 pure
  result result float
  flag propagate_nan
  flag flush_to_zero
  operand lhs float
  operand rhs float
  same type lhs rhs result
  if flush_to_zero is set then result.element is f32  rule=numeric/flush-to-zero
  text "$lhs, $rhs{ $flush_to_zero}{ $propagate_nan} : #result"

op cmpf=14 pure
  result result bool
  enum comparison comparison
  enum nan_order nan_order
  operand lhs float
  operand rhs float
  same type lhs rhs
  same shape lhs result
  text "$comparison $nan_order $lhs, $rhs : #lhs -> #result"

# Integers

op absi=1 pure
  result result int
  operand source int
  same type source result
  text "$source : #result"

op negi=80 pure
  result result int
  enum overflow overflow default=none since=13.2
  operand source int
  same type source result
  require overflow is not no_unsigned_wrap  rule=numeric/overflow
  text "$source{ overflow<$overflow>} : #result"

op addi=3 muli=78 shli=96 subi=104 pure
  result result int
  enum overflow overflow default=none
  operand lhs int
  operand rhs int
  same type lhs rhs result
  text "$lhs, $rhs{ overflow<$overflow>} : #result"

op andi=4 mulhii=77 ori=82 xori=108 pure
  result result int
  operand lhs int
  operand rhs int
  same type lhs rhs result
  text "$lhs, $rhs : #result"

op maxi=70 mini=72 remi=90 shri=97 pure
  result result int
  enum signedness signedness
  operand lhs int
  operand rhs int
  same type lhs rhs result
  text "$lhs, $rhs $signedness : #result"

op divi=21 pure
  result result int
  enum signedness signedness
  enum rounding rounding default=zero
  operand lhs int
  operand rhs int
  same type lhs rhs result
  if signedness is signed then rounding is zero, negative_inf or positive_inf  rule=numeric/rounding
  if signedness is unsigned then rounding is zero or positive_inf  rule=numeric/rounding
  text "$lhs, $rhs $signedness{ rounding<$rounding>} : #result"

op cmpi=15 pure
  result result bool
  enum comparison comparison
  enum signedness signedness
  operand lhs int
  operand rhs int
  same type lhs rhs
  same shape lhs result
  text "$comparison $lhs, $rhs, $signedness : #lhs -> #result"

# Matrix products

op mmaf=73 pure
  result result accumulator
  flag fast_acc since=13.3
  operand lhs factor
  operand rhs factor
  operand acc accumulator
  same type acc result
  same element lhs rhs
  same rank lhs rhs acc
  require lhs.rank >= 2 and lhs.rank <= 3  rule=shape/rank
  if lhs.element is f16 or f8 then acc.element is f16 or f32  rule=operand/element
  if lhs.element is bf16, tf32 or f32 then acc.element is f32  rule=operand/element
  if lhs.element is f64 then acc.element is f64  rule=operand/element
  require rhs.rows == lhs.columns and rhs.batch == lhs.batch  rule=shape/matrix
  require acc.rows == lhs.rows and acc.columns == rhs.columns and acc.batch == lhs.batch  rule=shape/matrix
  text "$lhs, $rhs, $acc{ $fast_acc} : #lhs, #rhs, #acc"

op mmaf_scaled=114@13.3 pure
  result result scaled_accumulator
  operand lhs scaled_factor
  operand rhs scaled_factor
  operand acc scaled_accumulator
  operand lhs_scale scale
  operand rhs_scale scale
  same type acc result
  same element lhs rhs
  same element lhs_scale rhs_scale
  same rank lhs rhs acc lhs_scale rhs_scale
  require lhs.rank >= 2 and lhs.rank <= 3  rule=shape/rank
  if lhs.element is f8 then lhs_scale.element is f8E8M0FNU  rule=operand/element
  require rhs.rows == lhs.columns and rhs.batch == lhs.batch  rule=shape/matrix
  require acc.rows == lhs.rows and acc.columns == rhs.columns and acc.batch == lhs.batch  rule=shape/matrix
  require lhs_scale.rows == lhs.rows and lhs_scale.batch == lhs.batch  rule=shape/matrix
  require rhs_scale.columns == rhs.columns and rhs_scale.batch == lhs.batch  rule=shape/matrix
  require rhs_scale.rows == lhs_scale.columns  rule=shape/matrix
  check matrix_scales
  text "$lhs, $rhs, $acc, $lhs_scale, $rhs_scale : #lhs, #rhs, #acc, #lhs_scale, #rhs_scale"

op mmai=74 pure
  result result i32
  enum lhs_signedness signedness
  enum rhs_signedness signedness
  operand lhs byte
  operand rhs byte
  operand acc i32
  same type acc result
  same rank lhs rhs acc
  require lhs.rank >= 2 and lhs.rank <= 3  rule=shape/rank
  require rhs.rows == lhs.columns and rhs.batch == lhs.batch  rule=shape/matrix
  require acc.rows == lhs.rows and acc.columns == rhs.columns and acc.batch == lhs.batch  rule=shape/matrix
  text "$lhs, $rhs, $acc $lhs_signedness $rhs_signedness : #lhs, #rhs, #acc"
