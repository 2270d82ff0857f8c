# The regular rules for instructions, constant expressions and operand bundles. README.md explains the rows.

# set NAME "description" TRAIT...   The types that have any of these traits.
set integer "an integer" integer
set integers "an integer or a vector of them" integer integer-vector
set floats "a float or a vector of them" float float-vector
set float-holder "made of floats" float float-vector float-array float-struct
set numbers "an integer, a float or a vector of them" integer integer-vector float float-vector
set pointer "a pointer" pointer
set pointers "a pointer or a vector of them" pointer pointer-vector
set comparable "an integer, a pointer or a vector of them" integer integer-vector pointer pointer-vector
set bool "i1" bool
set bools "i1 or a vector of them" bool bool-vector
set mask "a vector of i1" bool-vector
set scalar "a scalar" integer float pointer
set vector "a vector" vector
set fixed-vector "a vector of fixed length" fixed-vector
set integer-vector "a vector of integers" integer-vector
set float-vector "a vector of floats" float-vector
set sized "a type with a size" sized
set token "a token" token
set selectable "a type other than token" selectable

# target NAMES [parameters=TYPES,INTEGERS] TRAIT...   The traits of target types. The first row that fits counts.
target spirv.IntegralConstant,spirv.Literal not-local not-global no-zero
target spirv.Image,spirv.SignedImage sized no-zero
target spirv.Padding,dx.Padding sized not-local no-zero
target spirv.* sized
target dx.* sized token-like no-zero
target amdgcn.named.barrier parameters=0,1 sized not-local no-zero
target aarch64.svcount parameters=0,0 sized scalable not-global
target riscv.vector.tuple parameters=1,1 sized scalable not-global
target wasm.externref,wasm.funcref sized
target llvm.test.vectorelement sized not-global lane no-zero
target * not-local not-global no-zero

operation add sub mul udiv sdiv urem srem shl lshr ashr and or xor
  require left is integers and right.type == left.type
operation fadd fsub fmul fdiv frem fcmp
  require left is floats and right.type == left.type
operation fneg
  require value is floats
operation icmp
  require left is comparable and right.type == left.type
operation br
  require condition is bool
operation switch
  require value is integer
operation indirectbr free
  require pointer is pointer
operation select
  require if_true is selectable and if_false.type == if_true.type and condition is bools
  require condition is bool or condition.lanes == if_true.lanes  "{condition} cannot choose between {if_true}"
operation extractelement
  require vector is vector and index is integer
operation insertelement
  require vector is vector and element.type == vector.scalar and index is integer
operation shufflevector
  require left is vector and right.type == left.type and mask is integer-vector and mask is constant
  check operations.shuffle operands
operation alloca malloc
  require count is integer
operation getelementptr
  require pointer is pointers
operation call invoke callbr  rule=call/signature
  require callee is pointer
operation load  rule=instruction/memory
  require pointer is pointer and result is sized
operation store  rule=instruction/memory
  require pointer is pointer and value is sized
operation cmpxchg  rule=instruction/atomic
  require pointer is pointer and replacement.type == expected.type
operation atomicrmw  rule=instruction/atomic
  require pointer is pointer

operation trunc  rule=instruction/cast
  require value is integers and result is integers and result.lanes == value.lanes and result.bits < value.bits
operation zext sext  rule=instruction/cast
  require value is integers and result is integers and result.lanes == value.lanes and result.bits > value.bits
operation fptrunc  rule=instruction/cast
  require value is floats and result is floats and result.lanes == value.lanes and result.bits < value.bits
operation fpext  rule=instruction/cast
  require value is floats and result is floats and result.lanes == value.lanes and result.bits > value.bits
operation fptoui fptosi  rule=instruction/cast
  require value is floats and result is integers and result.lanes == value.lanes
operation uitofp sitofp  rule=instruction/cast
  require value is integers and result is floats and result.lanes == value.lanes
operation ptrtoint ptrtoaddr  rule=instruction/cast
  require value is pointers and result is integers and result.lanes == value.lanes
operation inttoptr  rule=instruction/cast
  require value is integers and result is pointers and result.lanes == value.lanes
operation addrspacecast  rule=instruction/cast
  require value is pointers and result is pointers and result.lanes == value.lanes
operation bitcast addrspacecast ptrtoaddr
  check operations.cast opcode operands result

rules is_value  given=type rule=instruction/type
  require type is void or type has no valueless or metadata  "no value can have the type {type}" since=3
rules math_flags  given=instruction rule=instruction/type
  if flags has reassoc, nnan, ninf, nsz, arcp, contract or afn then result is float-holder \
    "fast-math flags do not apply to {result}"
# A typed pointer points to the type that an instruction states.
rules pointee  given=pointer:type,stated:type rule=instruction/type
  if module is typed and pointer.pointee is present then pointer.pointee == stated  "{pointer} does not point to {stated}"
# The type that `getelementptr` steps over.
rules source  given=type rule=instruction/index
  require type has sized  "getelementptr cannot step over {type}, which has no size" since=4
  if type has scalable then type is not struct  "getelementptr cannot index the scalable structure {type}"
rules physical  given=opcode rule=instruction/memory
  require module is not logical  "\"require-logical-pointer\" forbids {opcode}" since=23

rules allocation  given=instruction,type,space,count:value rule=instruction/memory
  require type has sized or opcode is malloc  "{type} has no size, so it cannot be allocated"
  require type has no not-local  "the target does not allow {type} on the stack" since=20
  if flags has swifterror then type is pointer and count.value == 1  "a swifterror alloca must hold one pointer" since=15
  if space != 5 then module is not amdgpu  "on AMDGPU, an alloca must be in address space 5" since=21

# `type` is what is loaded, stored or exchanged.
rules access  given=instruction,access,type rule=instruction/atomic
  require type has no amx  "only intrinsics can load or store `x86_amx`" rule=instruction/memory since=13
  when ordering is not not-atomic or opcode is not load or store
    if opcode is load then ordering is not release or acq_rel  "{opcode} cannot be {ordering}"
    if opcode is store then ordering is not acquire or acq_rel  "{opcode} cannot be {ordering}"
    if opcode is fence then ordering is not monotonic  "{opcode} cannot be {ordering}"
    if opcode is not load or store then ordering is not not-atomic or unordered  "{opcode} cannot be {ordering}"
    when opcode is load or store
      require access is aligned  "an atomic {opcode} needs an alignment"
      require type has integer, float, pointer, fixed-vector or bytes  "this {opcode} cannot access {type} atomically"
    when opcode is cmpxchg
      # One that fails has only loaded.
      require failure_ordering is not not-atomic, unordered, release or acq_rel \
        "a cmpxchg that fails cannot be {failure_ordering}"
      require type has integer or pointer  "this {opcode} cannot access {type} atomically"
    when opcode is atomicrmw
      require operation is known  "{operation} is no operation of atomicrmw"
      if operation is xchg then type is scalar or (flags has elementwise and type has integer-vector, float-vector or pointer-vector) \
        "this {opcode} cannot access {type} atomically"
      if operation is fadd, fsub, fmax, fmin, fmaximum, fminimum, fmaximumnum or fminimumnum then type is floats \
        "this {opcode} cannot access {type} atomically"
      when operation is not xchg, fadd, fsub, fmax, fmin, fmaximum, fminimum, fmaximumnum or fminimumnum
        require type is integer  "this {opcode} cannot access {type} atomically" before=23
        require type is integers  "this {opcode} cannot access {type} atomically" from=23
    when opcode is not fence
      require type has no scalable  "this {opcode} cannot access {type} atomically"
      if flags has elementwise then type is vector  "only a vector can be accessed elementwise"
      require type.total_bits >= 8 and type.total_bits is power-of-two  "the size of {type} is not a power of two bytes"

# `taken` has the traits of all parameters.
rules signature  given=call,taken:traits rule=call/signature
  when convention is not ccc and opcode is not callbr  rule=call/convention
    require convention is not spir_kernel, amdgpu_kernel, amdgpu_cs_chain, amdgpu_cs_chain_preserve, amdgpu_vs, amdgpu_hs, \
      amdgpu_gs, amdgpu_ps, amdgpu_cs, amdgpu_es, amdgpu_ls or amdgpu_gfx_whole_wave  "no call can have {convention}" since=21
  when it is not intrinsic
    require taken has no metadata or token-like  "only an intrinsic can take metadata or a token"
    require taken has no overaligned and result has no overaligned \
      "a call cannot pass a type that is aligned to more than 4 GiB" since=15
    if it is not direct then result has no token-like or amx  "an indirect call cannot return {result}"

words attached-calls objc_retainAutoreleasedReturnValue objc_claimAutoreleasedReturnValue \
  objc_unsafeClaimAutoreleasedReturnValue llvm.objc.retainAutoreleasedReturnValue llvm.objc.claimAutoreleasedReturnValue \
  llvm.objc.unsafeClaimAutoreleasedReturnValue

# A call has at most one bundle with each of these tags.
bundle deopt  operands=state*
bundle gc-transition  operands=arguments*
bundle gc-live  operands=pointers*
bundle funclet  operands=pad
  require pad.opcode is catchpad or cleanuppad
bundle cfguardtarget  operands=target
bundle ptrauth  operands=key,discriminator since=15
  require key is i32 and key is number and discriminator is i64  since=15
  require call is not direct  "a direct call cannot have a \"{tag}\" bundle" since=15
bundle kcfi  operands=type since=16
  require type is i32 and type is number  since=16
bundle preallocated  operands=token
  require token.intrinsic is call.preallocated.setup
bundle clang.arc.attachedcall  operands=function since=14
  require function.uncast is function  since=14
  require result is pointer or (result is void and call has noreturn) \
    "a call with an attached call must return a pointer, or never return" since=14
  require function.global.name is attached-calls \
    "the attached call must retain or claim an autoreleased return value" since=14
bundle convergencectrl  operands=token since=17
  require token is token  since=17

# The bundles of llvm.assume. Before LLVM 23, the name of any attribute is a tag too.
assumption separate_storage  operands=first,second
  require first is pointer and second is pointer
assumption align  operands=pointer,alignment,offset?
  require pointer is pointer and alignment is integer and offset is integer
  require alignment.bits <= 64 and offset.bits <= 64  since=23
assumption dereferenceable  operands=pointer,size
  require pointer is pointer  since=21
  require size is integer
  require size.bits <= 64  since=23
assumption dereferenceable_or_null  operands=pointer,size from=23
  require pointer is pointer and size is integer and size.bits <= 64
assumption nonnull  operands=pointer from=23
  require pointer is pointer
assumption noundef  operands=value from=23
assumption cold  from=23
assumption ignore  operands=first?,second? before=23
assumption ignore  operands=values*
assumption *
  check arguments.assumed_attribute tag operands
