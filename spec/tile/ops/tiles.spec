# Conversions

op bitcast=9 pure
  result result number
  operand source number
  same shape source result
  same width source result
  text "$source : #source -> #result"

op exti=37 pure
  result result int_or_i4
  enum signedness signedness
  operand source int_or_i4
  same shape source result
  require result.width > source.width  rule=numeric/width
  text "$source $signedness : #source -> #result"

op trunci=107 pure
  result result int_or_i4
  enum overflow overflow default=none
  operand source int_or_i4
  same shape source result
  require result.width < source.width  rule=numeric/width
  text "$source{ overflow<$overflow>} : #source -> #result"

op ftof=42 pure
  result result anyfloat
  enum rounding rounding default=nearest_even
  operand source anyfloat
  same shape source result
  require result.element != source.element  rule=numeric/width
  require rounding is ieee or nearest_away  rule=numeric/rounding
  if result.element is f8E8M0FNU then rounding is zero or positive_inf  rule=numeric/rounding
  if result.element is f8, f4E2M1FN or fnv8E5M3FNU then rounding is nearest_even  rule=numeric/rounding
  if source.element is f16, bf16, tf32, f32, f64 or f8E8M0FNU and result.element is f16 or bf16 \
      then rounding is nearest_even or zero  rule=numeric/rounding
  if source.element is fnv8E5M3FNU and result.element is f16 \
      then rounding is nearest_even or zero  rule=numeric/rounding
  if source.element is f64 or f8E8M0FNU and result.element is tf32 \
      then rounding is nearest_even or zero  rule=numeric/rounding
  if source.element is f8E8M0FNU and result.element is f32 then rounding is nearest_even or zero  rule=numeric/rounding
  if source.element is f32 and result.element is tf32 \
      then rounding is nearest_even, zero or nearest_away  rule=numeric/rounding
  if source.element is f64 and result.element is f32 then rounding is ieee  rule=numeric/rounding
  text "$source {rounding<$rounding>} : #source -> #result"

op ftoi=43 pure
  result result int
  flag saturating since=13.4
  enum signedness signedness
  enum rounding rounding default=nearest_int_to_zero
  operand source anyfloat
  same shape source result
  require rounding is nearest_int_to_zero  rule=numeric/rounding
  text "$source $signedness {rounding<$rounding>}{ $saturating} : #source -> #result"

op itof=59 pure
  result result anyfloat
  enum signedness signedness
  enum rounding rounding default=nearest_even
  operand source int
  same shape source result
  require result.element is not f8E8M0FNU  rule=operand/element
  require rounding is nearest_even  rule=numeric/rounding
  text "$source $signedness {rounding<$rounding>} : #source -> #result"

op int_to_ptr=51 pure
  result result pointer
  operand source i64
  same shape source result
  text "$source : #source -> #result"

op ptr_to_int=86 pure
  result result i64
  operand source pointer
  same shape source result
  text "$source : #source -> #result"

op ptr_to_ptr=87 pure
  result result pointer
  operand source pointer
  same shape source result
  text "$source : #source -> #result"

op pack=111@13.3 pure
  result result byte
  operand source number_or_i4
  same rank source result
  require source.rank == 1  rule=shape/rank
  require result.width != source.width  rule=numeric/width
  require result.bits == source.bits  rule=shape/result
  text "$source : #source -> #result"

op unpack=112@13.3 pure
  result result number_or_i4
  operand source byte
  same rank source result
  require source.rank == 1  rule=shape/rank
  require result.width != source.width  rule=numeric/width
  require result.bits == source.bits  rule=shape/result
  text "$source : #source -> #result"

# Tiles

op constant=16 pure
  result result number
  constant data
  text "$data : #result"

op iota=58 pure
  result result int
  require result.rank == 1  rule=shape/rank
  require result.count <= result.capacity  rule=shape/result
  text ": #result"

op broadcast=11 pure
  result result tile name=bcast
  operand source tile
  same element source result
  same rank source result
  check broadcast
  text "$source : #source -> #result"

op reshape=91 pure
  result result tile name=reshape
  operand source tile
  same element source result
  same count source result
  text "$source : #source -> #result"

op cat=12 pure
  result result tile
  i64 dim
  operand lhs tile
  operand rhs tile
  same element lhs rhs result
  same rank lhs rhs result
  require dim >= 0 and dim < lhs.rank  rule=shape/result
  check concatenation
  text "$lhs, $rhs dim = $dim : #lhs, #rhs -> #result"

op permute=83 pure
  result result tile
  i32s permutation
  operand source tile
  same element source result
  same rank source result
  require source.rank >= 2  rule=shape/rank
  check permutation
  text "$source $permutation : #source -> #result"

op extract=38 pure
  result result tile
  operand source tile
  operand indices* scalar_i32
  same element source result
  same rank source result
  check extraction
  require indices.length == source.rank  rule=operand/count
  text "$source[$indices] : #source -> #result"

op insert=118@13.4 pure
  result result tile
  operand source tile
  operand destination tile
  operand indices* scalar_i32
  same type destination result
  same element source result
  same rank source result
  check insertion
  require indices.length == result.rank  rule=operand/count
  text "$source, $destination[$indices] : #source, #destination"

op select=95 pure
  result result tile
  operand condition bool
  operand lhs tile
  operand rhs tile
  same type lhs rhs result
  same shape condition result
  require result.element is not f4E2M1FN  rule=operand/element
  text "$condition, $lhs, $rhs : #condition, #result"

op reduce=88 pure
  result results* tile name=reduce
  i32 dim
  array identities
  operand operands* tile
  region body names=pairs
  same shape operands
  require operands.length >= 1  rule=operand/count
  require results.length == operands.length and identities.length == operands.length  rule=operand/count
  require dim >= 0 and dim < operands.rank  rule=shape/reduction
  check reduction
  text "$operands dim=$dim identities=$identities : #operands -> #results @arguments $body"

op scan=94 pure
  result results* tile
  i32 dim
  bool reverse
  array identities
  operand operands* tile
  region body
  same shape operands
  require operands.length >= 1  rule=operand/count
  require results.length == operands.length and identities.length == operands.length  rule=operand/count
  require dim >= 0 and dim < operands.rank  rule=shape/reduction
  check reduction
  text "$operands dim=$dim reverse=$reverse identities=$identities : #operands -> #results @arguments $body"
