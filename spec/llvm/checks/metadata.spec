# The regular rules for metadata other than debug info. README.md explains the rows.

# A word that starts with `*` stands for all that end so.
words capture address address_is_null provenance read_provenance
words count-label function_entry_count synthetic_function_entry_count
words unknown unknown
words generalized-name *.generalized

# range NAME "description" LOW HIGH
range zero "0" 0 0
range bit "0 or 1" 0 1
range float-classes "a mask of the ten classes of floats" 1 1023
range max-behaviour "7, which takes the greater value" 7 7
range bounds-mode "0, 1 or 2" 0 2

shape empty "empty"
shape one-i64 "one i64"
  one i64
shape one-i32 "one i32"
  one i32
shape one-string "a node with one string"
  one string
shape one-constant "one constant"
  one constant
shape one-pointer "one pointer"
  one pointer
shape domain "itself or a string, then perhaps a string"
  one self or string
  optional string
shape scope "itself or a string, a domain, then perhaps a string"
  one self or string
  one domain
  optional string
shape scopes "a list of alias scopes, each with an identity, a domain and perhaps a name"
  repeated scope
shape one-scope "a list of one alias scope"
  one scope
shape groups "a list of distinct empty nodes"
  repeated group
shape strings "strings"
  repeated string
shape annotations "one or more strings or lists of strings"
  one string or strings
  repeated string or strings
shape tag "two strings"
  one string
  one string
shape tags "a list of pairs of strings"
  repeated tag
shape stack "one or more integers"
  one int
  repeated int
shape two-ints "two integers"
  one int
  one int
shape three-ints "three integers"
  one int
  one int
  one int
shape allocation "a call stack, a string, then pairs of integers"
  one stack
  one string
  repeated two-ints
shape allocations "one or more nodes with a call stack, a string, then pairs of integers"
  one allocation
  repeated allocation
shape early-allocation "a call stack, then strings or integers"
  one stack
  one string
  repeated string or int
shape early-allocations "one or more nodes with a call stack, then strings or integers"
  one early-allocation
  repeated early-allocation
shape offset-type "0 and a generalized type"
  one zero
  one generalized-name
shape offset-types "a list of nodes with 0 and a name that ends in .generalized"
  repeated offset-type
shape callee-type "a generalized type"
  one generalized-name
shape callee-types "a list of nodes with a name that ends in .generalized"
  repeated callee-type
shape captures "one or more of address, address_is_null, provenance and read_provenance"
  one capture
  repeated capture
shape token "a string and an integer"
  one string
  one int
shape class-mask "one i32 from 1 to 1023"
  one i32 and float-classes
shape functions "a list of functions or nulls"
  repeated function or null
shape unknown-profile "\"unknown\" and the name of a pass"
  one unknown
  one name
shape entry-count "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant"
  one count-label
  one constant
  repeated any
shape edge "two functions and a count"
  one function or null
  one function or null
  one int
shape call-graph "a list of nodes with two functions and a count"
  repeated edge
shape requirement "a name and a value"
  one string
  one any

attachment tbaa
  check tbaa.check instruction node
attachment prof
  check profile.check instruction node  since=10
attachment fpmath
  require result is floats  before=23
  require result is float-holder  from=23
  check attachments.accuracy node
attachment range
  require opcode is load, call or invoke
  check ranges.of_values node result.scalar
attachment nofpclass
  require opcode is load and result is float-holder and node is class-mask  since=23
attachment noalias.addrspace
  require opcode is load, store, atomicrmw, cmpxchg or call  since=20
  check ranges.of_spaces node  since=20
attachment invariant.group
  require opcode is load or store  since=14
attachment invariant.load
  require opcode is load or (opcode is call and call is intrinsic and call is not writing) \
    "!{kind} can only be on a load, or an intrinsic that writes nothing" since=23
attachment nonnull
  require opcode is load and result is pointer
  require node is empty  since=16
attachment noundef
  require opcode is load and node is empty  since=23
attachment dereferenceable dereferenceable_or_null
  require opcode is load or inttoptr and result is pointer and node is one-i64
attachment align
  require opcode is load and result is pointer and node is one-i64
  require node.first.value is power-of-two and node.first.value <= 4294967296  "!{kind} must be a power of two up to 4 GiB"
attachment nofree
  require opcode is inttoptr and result is pointer and node is empty  since=22
attachment noalias alias.scope
  require node is scopes  since=14
attachment llvm.access.group
  require node is groups  since=15
attachment memprof
  require opcode is call, invoke or callbr  since=15
  require node is early-allocations  since=15 before=20
  require node is allocations  from=20
  require attachments has callsite  "!{kind} needs a !callsite beside it" since=23
attachment callsite
  require opcode is call, invoke or callbr and node is stack  since=15
attachment callee_type
  require opcode is call, invoke or callbr  since=22
  require node is offset-types  since=22 before=23
  require node is callee-types  from=23
attachment mmra
  require opcode is load, store, atomicrmw, cmpxchg, fence, call, invoke or callbr and node is tag or tags  since=19
  require node is Tuple  "!{kind} must be a tuple" since=19
  require call is not pure  "!{kind} needs a call that may access memory" since=19
attachment annotation
  require node is annotations  since=12
  require node is strings  since=12 before=17
attachment captures
  require opcode is store and node is captures  since=22
  require second is pointer  "!{kind} needs a store of a pointer" since=22
attachment alloc_token
  require opcode is call, invoke or callbr and node is token  since=22
attachment inline_history
  require opcode is call, invoke or callbr and node is functions  since=23
attachment mem.cache_hint
  check attachments.cache_hints instruction node  since=23
attachment amdgpu.expected.active.lanes
  require node is one-i32  since=23

# `count` is how many attachments of the kind the global has had so far. Of some kinds, LLVM looks only at the first.
global associated
  when count == 1
    require node is one-pointer  since=17
    check globals.other_global id kind node  since=17
global implicit.ref
  require node is one-pointer  since=22
  check globals.other_global id kind node  since=22
  require it is not declaration  "only a definition can have !{kind}" since=22
global absolute_symbol
  when count == 1
    check ranges.of_addresses node space  since=17
global elf_section_properties
  when count == 1
    require node is two-ints  since=23
global kcfi_type
  when it is function
    require node is one-i32  since=16
    require count == 1 or it is declaration  "a function has at most one !{kind}" since=16
global prof
  require it is not ifunc  "an ifunc cannot have !{kind}" rule=metadata/profile
  when it is function
    require node is entry-count or unknown-profile
    require it is not declaration  "only a definition can have !{kind}"
    require count == 1  "a function has at most one !{kind}"
global reqd_work_group_size
  when it is function
    require node is three-ints  since=23
    check globals.work_group_size global node  since=23

named llvm.ident llvm.commandline
  require node is one-string

flag wchar_size SemanticInterposition
  require value is int
flag "CG Profile"
  require value is call-graph
flag aarch64-elf-pauthabi-platform aarch64-elf-pauthabi-version
  require value is int  since=23
flag ptrauth-init-fini ptrauth-init-fini-address-discrimination
  require value is bit  since=23
flag amdgpu.buffer.oob.mode amdgpu.tbuffer.oob.mode
  require behaviour is max-behaviour and value is bounds-mode  since=23
