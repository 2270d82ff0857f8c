# Versions, sections, enumerations, types, attributes and debug nodes. Anything without `since=` is in the first version.

version 13.1
version 13.2
version 13.3
version 13.4
version 13.5

# section NAME ID, in the order of a canonical file.
section globals   6
section functions 2 align=8
section constants 4 align=8
section debug     3 align=8
section types     5 align=4
section producer  7 since=13.3
section strings   1 align=4

# enum NAME VALUE[@VERSION]..., numbered from 0.
enum atomic_mode  and or xor add addf max min umax umin xchg
enum comparison   equal not_equal less_than less_than_or_equal greater_than greater_than_or_equal
enum memory_order weak relaxed acquire release acq_rel
enum memory_scope tl_blk device sys
enum nan_order    unordered ordered
enum overflow     none no_signed_wrap no_unsigned_wrap no_wrap
enum padding      zero neg_zero nan pos_inf neg_inf
enum ptr_attr     none unicast@13.5 multicast@13.5
enum reduction    add min max and or xor umin umax
enum rounding     nearest_even zero negative_inf positive_inf approx full nearest_int_to_zero nearest_away@13.4
enum signedness   unsigned signed
enum visibility   public private

# set NAME MEMBER...: a name for several types or values of an enumeration.
set int      i1 i8 i16 i32 i64
set float    f16 bf16 f32 f64
set f8       f8E4M3FN f8E5M2
set narrow   f8 f8E8M0FNU f4E2M1FN fnv8E5M3FNU
set anyfloat float tf32 narrow
set number   int anyfloat
set view     partition_view strided_view gather_scatter_view
set ieee     nearest_even zero negative_inf positive_inf

# type NAME TAG. A float has `exponent` bits, and `special` says which patterns are not finite if IEEE 754 does not.
# The children are the fields of the type, in the order of the bytes.
type i1          0   bits=1
type i4          22  bits=4 since=13.3
type i8          1   bits=8
type i16         2   bits=16
type i32         3   bits=32
type i64         4   bits=64
type f16         5   bits=16 exponent=5
type bf16        6   bits=16 exponent=8
type f32         7   bits=32 exponent=8
type tf32        8   bits=19 exponent=8
type f64         9   bits=64 exponent=11
type f8E4M3FN    10  bits=8 exponent=4 special=all_ones
type f8E5M2      11  bits=8 exponent=5
type f8E8M0FNU   18  bits=8 exponent=8 special=all_ones unsigned since=13.2
type f4E2M1FN    19  bits=4 exponent=2 special=nothing since=13.3
type fnv8E5M3FNU 130 bits=8 exponent=5 special=all_ones unsigned since=13.4
type token       17
type ptr 12 of=number
  flags since=13.4
  inner
  ptr_attr since=13.4
type tile 13 of=number,i4,ptr
  inner
  shape
type tensor_view 14 of=number
  flags since=13.4
  inner
  shape
  strides
  ptr_attr since=13.4
type partition_view 15 of=tensor_view
  flags since=13.3
  tile_shape
  inner
  dim_map
  padding
type gather_scatter_view 20 of=tensor_view since=13.3
  flags
  tile_shape
  inner
  sparse_dim
  padding
type strided_view 21 of=tensor_view since=13.3
  flags
  tile_shape
  traversal_strides
  inner
  dim_map
  padding
type function 16
  parameters
  results

# class NAME KINDS [of=ELEMENTS] [scalar] [multicast]: what an operand or a result may be.
# Pointers and views that are marked multicast belong only to the classes that say so.
class any                 number,i4,ptr,tile,token,tensor_view,view,function multicast
class token               token
class tile                tile multicast
class bool                tile of=i1
class byte                tile of=i8
class i32                 tile of=i32
class i64                 tile of=i64
class int                 tile of=int
class int_or_i4           tile of=int,i4
class exponent            tile of=i1,i8,i16,i32
class float               tile of=float
class anyfloat            tile of=anyfloat
class number              tile of=number
class number_or_i4        tile of=number,i4
class pointer             tile of=ptr multicast
class address             tile of=ptr
class scalar_bool         tile of=i1 scalar
class scalar_i32          tile of=i32 scalar
class scalar_int          tile of=int scalar
class scalar_pointer      tile of=ptr scalar multicast
class factor              tile of=float,tf32,f8
class accumulator         tile of=f16,f32,f64
class scaled_factor       tile of=f8,f4E2M1FN
class scaled_accumulator  tile of=f32
class scale               tile of=f8E4M3FN,f8E8M0FNU,fnv8E5M3FNU
class tensor_view         tensor_view multicast
class partition_view      partition_view multicast
class strided_view        strided_view multicast
class gather_scatter_view gather_scatter_view multicast
class anyview             view multicast
class view                view
class dense_view          partition_view,strided_view

# attribute NAME TAG
attribute integer       1
attribute float         2
attribute bool          3
attribute type          4
attribute string        5
attribute array         6
attribute dense         7
attribute div_by        8
attribute same_elements 9
attribute dictionary    10
attribute hints         11
attribute bounded       12

# debug NAME TAG ALIAS TEXT. Each child is a field: a number, a string, or one of the nodes that `to=` lists.
# In the text, `$field` is the field, and braces hold what is left out if their field is 0.
debug unknown 0 loc "loc(unknown)"
debug compile_unit 1 di_compile_unit "#cuda_tile.di_compile_unit<file = $file>"
  file to=file
debug file 2 di_file "#cuda_tile.di_file<$name in $directory>"
  name string
  directory string
debug lexical_block 3 di_lexical_block \
    "#cuda_tile.di_lexical_block<scope = $scope, file = $file, line = $line{, column = $column}>"
  scope to=lexical_block,subprogram
  file to=file
  line
  column
debug location 4 loc "#cuda_tile.di_loc<@position in $scope>"
  scope to=lexical_block,subprogram
  name string
  line
  column
debug subprogram 5 di_subprogram "#cuda_tile.di_subprogram<file = $file, line = $line, name = $name, \
linkageName = $linkage_name, compileUnit = $compile_unit{, scopeLine = $scope_line}{?flags|, flags = declaration}>"
  file to=file
  line
  name string
  linkage_name string
  compile_unit to=compile_unit
  scope_line
  flags since=13.5
debug call_site 6 loc "loc(callsite($callee at $caller))"
  callee to=unknown,location,call_site
  caller to=unknown,location,call_site
