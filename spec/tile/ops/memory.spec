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
  need memory/ordering order=relaxed,release
  need memory/atomic reduction=add tile=i32,i64,float
  need memory/atomic reduction!=add tile=i32,i64
  check view_indices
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
  need memory/ordering order=weak,relaxed,release
  need memory/scope order=weak scope=absent
  need memory/scope order!=weak scope!=absent
  need operand/element tile=i32,i64,float
  check view_indices
  check multimem
  text "$order{ $scope} $view, $tile[$indices]{ token = $token} {inbounds = $inbounds} : \
#view, #tile@index_types{, #token} -> #result_token"
