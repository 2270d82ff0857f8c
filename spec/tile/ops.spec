# op NAME=OPCODE[@VERSION]... [pure] [preview]: operations that share the rows below them.
# `pure` ones touch no memory, apart from what their regions do.
#
# Fields stand in the order of the bytes. After its name, `?` makes a field optional and `*` makes it a list.
#   result NAME CLASS [name=STEM]   STEM names the value in text
#   flag NAME
#   enum NAME ENUM [default=VALUE]
#   i32 | i64 | bool | string | symbol | constant | predicate | array | hints | i32s | bools NAME
#   operand NAME CLASS
#   region NAME [implicit=OP] [names=loop|pairs]   OP is left out of the text if it has no operand
#
# Rules:
#   same type|shape|rank|element|count|width FIELD...   all values of the fields agree in that
#   differ element|width A B
#   wider A B                the elements of A have more bits than those of B
#   pointee A B              A points to the element type of B
#   rank FIELD MIN [MAX]
#   need RULE TEST...        the last test holds if the others do. A test is FIELD=MEMBERS or FIELD!=MEMBERS, about
#                            the value of an enum, `set` or `absent` for an optional field, or an element type
#   check NAME               an irregular rule, which is a function of the verifier
#   exit [OP,...] [through=OP,...]   a terminator, which leaves the nearest OP or else the function
#
# text TEMPLATE: `$field` is a field, `#field` its types, `^field` its first type, and `@name` a function of the
# printer. `{...}` is left out if the first field in it is absent, empty or at its default. `{?field|...}` names that
# field, and `{!field|...}` turns the test around. `@(` and `@)` print braces.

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
  need numeric/rounding rounding=ieee
  need numeric/flush-to-zero flush_to_zero=set result=f32
  text "$lhs, $rhs {rounding<$rounding>}{ $flush_to_zero} : #result"

op divf=20 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand lhs float
  operand rhs float
  same type lhs rhs result
  need numeric/rounding rounding=ieee,approx,full
  need numeric/rounding rounding=approx,full result=f32
  need numeric/flush-to-zero flush_to_zero=set result=f32
  text "$lhs, $rhs {rounding<$rounding>}{ $flush_to_zero} : #result"

op fma=40 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand lhs float
  operand rhs float
  operand acc float
  same type lhs rhs acc result
  need numeric/rounding rounding=ieee
  need numeric/flush-to-zero flush_to_zero=set result=f32
  text "$lhs, $rhs, $acc {rounding<$rounding>}{ $flush_to_zero} : #result"

op sqrt=100 pure
  result result float
  flag flush_to_zero
  enum rounding rounding default=nearest_even
  operand source float
  same type source result
  need numeric/rounding rounding=ieee,approx
  need numeric/rounding rounding=approx result=f32
  need numeric/flush-to-zero flush_to_zero=set result=f32
  text "$source {rounding<$rounding>}{ $flush_to_zero} : #result"

op exp2=24 rsqrt=93 pure
  result result float
  flag flush_to_zero
  operand source float
  same type source result
  need numeric/flush-to-zero flush_to_zero=set result=f32
  text "$source{ $flush_to_zero} : #result"

op exp=23 pure
  result result float
  enum rounding rounding default=full since=13.3
  operand source float
  same type source result
  need numeric/rounding rounding=approx,full
  need numeric/rounding rounding=approx result=f32
  text "$source {rounding<$rounding>} : #result"

op tanh=106 pure
  result result float
  enum rounding rounding default=full since=13.2
  operand source float
  same type source result
  need numeric/rounding rounding=approx,full
  need numeric/rounding rounding=approx result=f32
  text "$source {rounding<$rounding>} : #result"

op maxf=69 minf=71 pure
  result result float
  flag propagate_nan
  flag flush_to_zero
  operand lhs float
  operand rhs float
  same type lhs rhs result
  need numeric/flush-to-zero flush_to_zero=set result=f32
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
  need numeric/overflow overflow!=no_unsigned_wrap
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
  need numeric/rounding signedness=signed rounding=zero,negative_inf,positive_inf
  need numeric/rounding signedness=unsigned rounding=zero,positive_inf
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
  rank lhs 2 3
  need operand/element lhs=f16,f8 acc=f16,f32
  need operand/element lhs=bf16,tf32,f32 acc=f32
  need operand/element lhs=f64 acc=f64
  check matrix_product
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
  rank lhs 2 3
  need operand/element lhs=f8 lhs_scale=f8E8M0FNU
  check matrix_product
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
  rank lhs 2 3
  check matrix_product
  text "$lhs, $rhs, $acc $lhs_signedness $rhs_signedness : #lhs, #rhs, #acc"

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
  wider result source
  text "$source $signedness : #source -> #result"

op trunci=107 pure
  result result int_or_i4
  enum overflow overflow default=none
  operand source int_or_i4
  same shape source result
  wider source result
  text "$source{ overflow<$overflow>} : #source -> #result"

op ftof=42 pure
  result result anyfloat
  enum rounding rounding default=nearest_even
  operand source anyfloat
  same shape source result
  differ element source result
  need numeric/rounding rounding=ieee,nearest_away
  need numeric/rounding result=f8E8M0FNU rounding=zero,positive_inf
  need numeric/rounding result=f8,f4E2M1FN,fnv8E5M3FNU rounding=nearest_even
  need numeric/rounding source=f16,bf16,tf32,f32,f64,f8E8M0FNU result=f16,bf16 rounding=nearest_even,zero
  need numeric/rounding source=fnv8E5M3FNU result=f16 rounding=nearest_even,zero
  need numeric/rounding source=f64,f8E8M0FNU result=tf32 rounding=nearest_even,zero
  need numeric/rounding source=f8E8M0FNU result=f32 rounding=nearest_even,zero
  need numeric/rounding source=f32 result=tf32 rounding=nearest_even,zero,nearest_away
  need numeric/rounding source=f64 result=f32 rounding=ieee
  text "$source {rounding<$rounding>} : #source -> #result"

op ftoi=43 pure
  result result int
  flag saturating since=13.4
  enum signedness signedness
  enum rounding rounding default=nearest_int_to_zero
  operand source anyfloat
  same shape source result
  need numeric/rounding rounding=nearest_int_to_zero
  text "$source $signedness {rounding<$rounding>}{ $saturating} : #source -> #result"

op itof=59 pure
  result result anyfloat
  enum signedness signedness
  enum rounding rounding default=nearest_even
  operand source int
  same shape source result
  need operand/element result!=f8E8M0FNU
  need numeric/rounding rounding=nearest_even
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
  rank source 1 1
  differ width source result
  check packing
  text "$source : #source -> #result"

op unpack=112@13.3 pure
  result result number_or_i4
  operand source byte
  same rank source result
  rank source 1 1
  differ width source result
  check packing
  text "$source : #source -> #result"

# Tiles

op constant=16 pure
  result result number
  constant data
  text "$data : #result"

op iota=58 pure
  result result int
  rank result 1 1
  check iota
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
  check concatenation
  text "$lhs, $rhs dim = $dim : #lhs, #rhs -> #result"

op permute=83 pure
  result result tile
  i32s permutation
  operand source tile
  same element source result
  same rank source result
  rank source 2
  check permutation
  text "$source $permutation : #source -> #result"

op extract=38 pure
  result result tile
  operand source tile
  operand indices* scalar_i32
  same element source result
  same rank source result
  check extraction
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
  text "$source, $destination[$indices] : #source, #destination"

op select=95 pure
  result result tile
  operand condition bool
  operand lhs tile
  operand rhs tile
  same type lhs rhs result
  same shape condition result
  need operand/element result!=f4E2M1FN
  text "$condition, $lhs, $rhs : #condition, #result"

op reduce=88 pure
  result results* tile name=reduce
  i32 dim
  array identities
  operand operands* tile
  region body names=pairs
  same shape operands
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
  check reduction
  text "$operands dim=$dim reverse=$reverse identities=$identities : #operands -> #results @arguments $body"

# The grid

op get_num_tile_blocks=46 pure
  result x scalar_i32 name=gridSize_x
  result y scalar_i32 name=gridSize_y
  result z scalar_i32 name=gridSize_z
  text ": #x"

op get_tile_block_id=48 pure
  result x scalar_i32 name=blockId_x
  result y scalar_i32 name=blockId_y
  result z scalar_i32 name=blockId_z
  text ": #x"

op gdc_launch_dependents_tko=119@13.4 gdc_wait_tko=120@13.4
  result result_token token
  operand token? token
  text "{ token = $token} -> #result_token"

# Tokens

op make_token=68 pure
  result result token
  text ": #result"

op join_tokens=60 pure
  result result token
  operand operands* token
  check join
  text "$operands : #result"

op memory_fence_alias_tko=122@13.4
  result result_token token
  operand token token
  text "$token"

# Memory, through pointers

op alloca=113@13.3
  result result scalar_pointer
  flag global
  i64 num_elem
  i64 alignment
  check allocation
  text "num_elem = $num_elem, alignment = $alignment{ $global} : #result"

op get_global=44 pure
  result result scalar_pointer
  symbol name
  text "$name : #result"

op offset=81 pure
  result result pointer
  operand pointers pointer
  operand offset int
  same type pointers result
  same shape pointers offset
  text "$pointers, $offset : #pointers, #offset -> #result"

op load_ptr_tko=61
  result result tile name=result
  result result_token token name=result_token
  enum order memory_order
  enum scope? memory_scope
  hints hints?
  operand pointers address
  operand mask? bool
  operand padding? number
  operand token? token
  pointee pointers result
  same shape pointers result mask
  same type result padding
  need memory/ordering order=weak,relaxed,acquire
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  text "$order{ $scope} $pointers{, $mask}{, $padding}{ token=$token}{ optimization_hints = $hints} : \
#pointers{, #mask}{, #padding} -> #result, #result_token"

op store_ptr_tko=101
  result result_token token
  enum order memory_order
  enum scope? memory_scope
  hints hints?
  operand pointers address
  operand value tile
  operand mask? bool
  operand token? token
  pointee pointers value
  same shape pointers value mask
  need memory/ordering order=weak,relaxed,release
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  text "$order{ $scope} $pointers, $value{, $mask}{ token=$token}{ optimization_hints = $hints} : \
#pointers, #value{, #mask} -> #result_token"

op atomic_cas_tko=7
  result result tile name=result
  result result_token token name=result_token
  enum order memory_order
  enum scope memory_scope
  operand pointers address
  operand expected tile
  operand value tile
  operand mask? bool
  operand token? token
  pointee pointers value
  same type expected value result
  same shape pointers value mask
  need memory/ordering order!=weak
  need memory/atomic value=i32,i64,f32,f64
  text "$order $scope $pointers, $expected, $value{, $mask}{ token=$token} : \
#pointers, #value{, #mask} -> #result, #result_token"

op atomic_rmw_tko=8
  result result tile name=result
  result result_token token name=result_token
  enum order memory_order
  enum scope memory_scope
  enum mode atomic_mode
  operand pointers address
  operand value tile
  operand mask? bool
  operand token? token
  pointee pointers value
  same type value result
  same shape pointers value mask
  need memory/ordering order!=weak
  need memory/atomic mode!=addf,xchg value=i32,i64
  need memory/atomic mode=addf value=float
  need memory/atomic mode=xchg value=i32,i64,f32,f64
  text "$order $scope $pointers, $mode, $value{, $mask}{ token=$token} : \
#pointers, #value{, #mask} -> #result, #result_token"

# Memory, through views

op make_tensor_view=67 pure
  result result tensor_view name=tview
  operand base scalar_pointer
  operand shape* scalar_int
  operand strides* scalar_int
  pointee base result
  same type shape strides
  check tensor_view
  text "$base, shape = [@shape], strides = [@strides] : @view_sources#result"

op make_partition_view=66 pure
  result result partition_view name=pview
  operand source tensor_view
  check viewed_tensor
  text "$source : #result"

op make_gather_scatter_view=115@13.3 pure
  result result gather_scatter_view name=gsview
  operand source tensor_view
  check viewed_tensor
  text "$source : #result"

op make_strided_view=116@13.3 pure
  result result strided_view name=sview
  operand source tensor_view
  check viewed_tensor
  text "$source : #result"

op get_index_space_shape=45 pure
  result results* scalar_int
  operand source anyview
  check result_per_dimension
  text "$source : #source -> ^results"

op get_tensor_shape=47 pure
  result results* scalar_int
  operand source tensor_view
  check result_per_dimension
  text "$source : #source -> ^results"

op load_view_tko=62
  result tile tile name=tile
  result result_token token name=result_token
  enum order memory_order
  enum scope? memory_scope
  hints hints?
  bools inbounds since=13.4
  operand view view
  operand indices* int
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=weak,relaxed,acquire
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  check view_indices
  text "$order{ $scope} $view[$indices]{ token = $token}{ optimization_hints = $hints}{ inbounds = $inbounds} : \
#view@index_types -> #tile, #result_token"

op store_view_tko=102
  result result_token token
  enum order memory_order
  enum scope? memory_scope
  hints hints?
  bools inbounds since=13.4
  operand tile tile
  operand view view
  operand indices* int
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=weak,relaxed,release
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  check view_indices
  text "$order{ $scope} $tile, $view[$indices]{ token = $token}{ optimization_hints = $hints}\
{ inbounds = $inbounds} : #tile, #view@index_types -> #result_token"

op atomic_red_view_tko=117@13.3
  result result_token token
  enum order memory_order
  enum scope memory_scope
  enum mode atomic_mode
  bools inbounds since=13.5
  operand view dense_view
  operand indices* scalar_int
  operand tile tile
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=relaxed
  need memory/scope scope!=sys
  need memory/atomic mode!=xchg
  need memory/atomic mode!=addf,xchg tile=i32,i64
  need memory/atomic mode=addf tile=float
  check atomic_view
  text "$order $scope $view[$indices], $mode, $tile{ token = $token}{ inbounds = $inbounds} : \
#tile, #view@index_types -> #result_token"

op multimem_load_reduce_view_tko=123@13.5
  result tile tile name=reduced_values
  result result_token token name=result_token
  enum order memory_order
  enum scope? memory_scope
  enum reduction reduction default=add
  bools inbounds
  operand view partition_view
  operand indices* int
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=weak,relaxed,acquire
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  need memory/atomic reduction=add tile=i32,i64,float
  need memory/atomic reduction=min,max tile=i32,i64,f16,bf16
  need memory/atomic reduction!=add,min,max tile=i32,i64
  check view_indices
  check multimem
  text "$order{ $scope} $view[$indices]{ token = $token}{ inbounds = $inbounds}\
{ attributes @(reduction = #cuda_tile.multimem_reduction_kind<$reduction>@)} : \
#view@index_types{, #token} -> #tile, #result_token"

op multimem_reduce_view_tko=124@13.5
  result result_token token
  enum order memory_order
  enum scope memory_scope
  enum reduction reduction default=add
  bools inbounds
  operand view partition_view
  operand tile tile
  operand indices* int
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=relaxed,release
  need memory/atomic reduction=add tile=i32,i64,float
  need memory/atomic reduction!=add tile=i32,i64
  check view_indices
  check multimem
  text "$order $scope $view, $tile[$indices]{ token = $token}{ inbounds = $inbounds}\
{ attributes @(reduction = #cuda_tile.multimem_reduction_kind<$reduction>@)} : \
#view, #tile@index_types{, #token} -> #result_token"

op multimem_store_view_tko=125@13.5
  result result_token token
  enum order memory_order
  enum scope? memory_scope
  bools inbounds
  operand view partition_view
  operand tile tile
  operand indices* int
  operand token? token
  same element view tile
  same shape view tile
  need memory/ordering order=weak,relaxed,release
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  need operand/element tile=i32,i64,float
  check view_indices
  check multimem
  text "$order{ $scope} $view, $tile[$indices]{ token = $token}{ inbounds = $inbounds} : \
#view, #tile@index_types{, #token} -> #result_token"

# Control flow

op if=50 pure
  result results* any
  operand condition scalar_bool
  region then implicit=yield
  region else? implicit=yield
  text "$condition{ -> (#results)} $then{ else $else}"

op for=41 pure
  result results* any name=for
  flag unsigned since=13.2
  operand lower scalar_int
  operand upper scalar_int
  operand step scalar_int
  operand operands* any
  region body implicit=continue names=loop
  same type lower upper step
  text "{ $unsigned} @induction in ($lower to $upper, step $step) : #lower \
{iter_values(@carried) -> (#operands) }$body"

op loop=65 pure
  result results* any
  operand operands* any
  region body implicit=continue
  text " {iter_values(@carried) : #operands {?results|-> }}{!operands|{?results|: }}{#results }$body"

op break=10
  operand operands* any
  exit loop through=if
  text "{ $operands : #operands}"

op continue=17
  operand operands* any
  exit for,loop through=if
  text "{ $operands : #operands}"

op return=92
  operand operands* any
  exit through=if,loop
  text "{ $operands : #operands}"

op yield=109 pure
  operand operands* any
  exit if,reduce,scan
  text "{ $operands : #operands}"

op call=16386@13.5 preview
  result results* any
  string name
  array constants
  array argument_attributes?
  array result_attributes?
  operand operands* any
  text "$name $constants($operands) : (#operands) -> (#results)"

# Assumptions and output

op assume=6
  result result any
  predicate predicate
  operand value any
  same type value result
  check assumption
  text "$predicate, $value : #value"

op assert=5
  string message
  operand condition bool
  text "$condition, $message : #condition"

op print_tko=85
  result result_token token since=13.2
  string message
  operand operands* tile
  operand token? token since=13.2
  check format
  text "$message{, $operands}{ token=$token}{ : #operands} -> token"
