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

operation add sub mul udiv sdiv urem srem shl lshr ashr and or xor  rule=instruction/type
  require left is integers and right.type == left.type
operation fadd fsub fmul fdiv frem fcmp  rule=instruction/type
  require left is floats and right.type == left.type
operation fneg  rule=instruction/type
  require value is floats
operation icmp  rule=instruction/type
  require left is comparable and right.type == left.type
operation br  rule=instruction/type
  require condition is bool
operation switch  rule=instruction/type
  require value is integer
operation indirectbr free  rule=instruction/type
  require pointer is pointer
operation select  rule=instruction/type
  require if_true is selectable and if_false.type == if_true.type and condition is bools
operation extractelement  rule=instruction/type
  require vector is vector and index is integer
operation insertelement  rule=instruction/type
  require vector is vector and element.type == vector.scalar and index is integer
operation shufflevector  rule=instruction/type
  require left is vector and right.type == left.type and mask is integer-vector and mask is constant
operation alloca malloc  rule=instruction/type
  require count is integer
operation getelementptr  rule=instruction/type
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

# A call has at most one bundle with each of these tags.
bundle deopt  operands=state*
bundle gc-transition  operands=arguments*
bundle gc-live  operands=pointers*
bundle funclet  operands=pad
  require pad.opcode is catchpad or cleanuppad
bundle cfguardtarget  operands=target
bundle ptrauth  operands=key,discriminator since=15
  require key is i32 and key is number and discriminator is i64  since=15
bundle kcfi  operands=type since=16
  require type is i32 and type is number  since=16
bundle preallocated  operands=token
  require token.intrinsic is call.preallocated.setup
bundle clang.arc.attachedcall  operands=function since=14
  require function is function  since=14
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

# convention NAMES DEMAND...
convention fastcc,coldcc,intel_ocl_bicc,ptx_kernel,ptx_device fixed
convention spir_kernel fixed void no-sret uncallable
convention amdgpu_kernel,amdgpu_cs_chain,amdgpu_cs_chain_preserve fixed void no-sret no-stack uncallable
convention amdgpu_vs,amdgpu_hs,amdgpu_gs,amdgpu_ps,amdgpu_cs fixed no-sret no-stack uncallable
convention amdgpu_es,amdgpu_ls uncallable
convention amdgpu_gfx_whole_wave fixed uncallable
convention amdgpu_cs_chain,amdgpu_cs_chain_preserve chained chaining
convention amdgpu_cs,amdgpu_es,amdgpu_gs,amdgpu_hs,amdgpu_ls,amdgpu_vs chaining
