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
  require operands.length >= 2  rule=operand/count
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
  require num_elem >= 0  rule=memory/allocation
  check alignment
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
  require order is weak, relaxed or acquire  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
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
  require order is weak, relaxed or release  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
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
  require order is not weak  rule=memory/ordering
  require value.element is i32, i64, f32 or f64  rule=memory/atomic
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
  require order is not weak  rule=memory/ordering
  if mode is not addf or xchg then value.element is i32 or i64  rule=memory/atomic
  if mode is addf then value.element is float  rule=memory/atomic
  if mode is xchg then value.element is i32, i64, f32 or f64  rule=memory/atomic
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
  require base.mark == result.mark  rule=memory/view
  require shape.length == result.dynamic_sizes and strides.length == result.dynamic_strides  rule=operand/count
  text "$base, shape = [@shape], strides = [@strides] : @view_sources#result"

op make_partition_view=66 pure
  result result partition_view name=pview
  operand source tensor_view
  require result.inner == source.type  rule=memory/view
  text "$source : #result"

op make_gather_scatter_view=115@13.3 pure
  result result gather_scatter_view name=gsview
  operand source tensor_view
  require result.inner == source.type  rule=memory/view
  text "$source : #result"

op make_strided_view=116@13.3 pure
  result result strided_view name=sview
  operand source tensor_view
  require result.inner == source.type  rule=memory/view
  text "$source : #result"

op get_index_space_shape=45 pure
  result results* scalar_int
  operand source anyview
  require results.length == source.rank  rule=operand/count
  text "$source : #source -> ^results"

op get_tensor_shape=47 pure
  result results* scalar_int
  operand source tensor_view
  require results.length == source.rank  rule=operand/count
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
  require order is weak, relaxed or acquire  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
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
  require order is weak, relaxed or release  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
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
  require order is relaxed  rule=memory/ordering
  require scope is not sys  rule=memory/scope
  require mode is not xchg  rule=memory/atomic
  if mode is not addf or xchg then tile.element is i32 or i64  rule=memory/atomic
  if mode is addf then tile.element is float  rule=memory/atomic
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
  check unpadded_view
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
  require order is weak, relaxed or acquire  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
  if reduction is add then tile.element is i32, i64 or float  rule=memory/atomic
  if reduction is min or max then tile.element is i32, i64, f16 or bf16  rule=memory/atomic
  if reduction is not add, min or max then tile.element is i32 or i64  rule=memory/atomic
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
  check view_indices
  require tile.bits >= 32  rule=memory/view
  check multimem
  text "$order{ $scope} $view[$indices]{ token = $token} {inbounds = $inbounds}\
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
  require order is relaxed or release  rule=memory/ordering
  if reduction is add then tile.element is i32, i64 or float  rule=memory/atomic
  if reduction is not add then tile.element is i32 or i64  rule=memory/atomic
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
  check view_indices
  require tile.bits >= 32  rule=memory/view
  check multimem
  text "$order $scope $view, $tile[$indices]{ token = $token} {inbounds = $inbounds}\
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
  require order is weak, relaxed or release  rule=memory/ordering
  if order is weak then scope is absent  rule=memory/scope
  if order is not weak then scope is not absent  rule=memory/scope
  require tile.element is i32, i64 or float  rule=operand/element
  require indices.length == view.rank and inbounds.length == view.rank  rule=operand/count
  check view_indices
  require tile.bits >= 32  rule=memory/view
  check multimem
  text "$order{ $scope} $view, $tile[$indices]{ token = $token} {inbounds = $inbounds} : \
#view, #tile@index_types{, #token} -> #result_token"
