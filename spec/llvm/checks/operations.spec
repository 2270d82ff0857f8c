# The regular rules for the operands of instructions, constant expressions and operand bundles.
#
# A term is SLOT:TEST. A slot is `result`, an operand counted from 0, or from the end if negative. A term about an
# operand that is not there holds. The tests:
#   SET                          the type is in a `set`
#   same= element= shaped=       it has the type, the scalar type, or the vector length of another slot
#   narrower= wider= member=     its scalars are narrower or wider than another slot's, or it is that slot's element
#   bits=N  within=LOW..HIGH  multiple=N      an integer of that width; a constant in that range; a multiple
#   least-bits=N                 its scalars are at least that wide
#   text[=WORDS]                 a metadata string, perhaps from a `words` row
#   from=OPCODES  call=INTRINSIC the result of such an instruction, after any pointer casts; of a call of it
#   constant  function           a constant; a function, after any pointer casts

set integer "an integer" integer
set integers "an integer or a vector of them" integer integer-vector
set floats "a float or a vector of them" float float-vector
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
target llvm.test.vectorelement sized not-global lane no-zero
target * not-local not-global no-zero

# operation OPCODES RULE TERM...
operation add,sub,mul,udiv,sdiv,urem,srem,shl,lshr,ashr,and,or,xor instruction/type 0:integers 1:same=0
operation fadd,fsub,fmul,fdiv,frem,fcmp instruction/type 0:floats 1:same=0
operation fneg instruction/type 0:floats
operation icmp instruction/type 0:comparable 1:same=0
operation br instruction/type 0:bool
operation switch instruction/type 0:integer
operation indirectbr,free instruction/type 0:pointer
operation select instruction/type 0:selectable 1:same=0 2:bools
operation extractelement instruction/type 0:vector 1:integer
operation insertelement instruction/type 0:vector 1:member=0 2:integer
operation shufflevector instruction/type 0:vector 1:same=0 2:integer-vector 2:constant
operation alloca,malloc instruction/type 0:integer
operation getelementptr instruction/type 0:pointers
operation call,invoke,callbr call/signature 0:pointer
operation load instruction/memory 0:pointer result:sized
operation store instruction/memory 0:pointer 1:sized
operation cmpxchg instruction/atomic 0:pointer 2:same=1
operation atomicrmw instruction/atomic 0:pointer
operation catchret cfg/pad 0:from=catchpad
operation cleanupret cfg/pad 0:from=cleanuppad

operation trunc instruction/cast 0:integers result:integers result:shaped=0 result:narrower=0
operation zext,sext instruction/cast 0:integers result:integers result:shaped=0 result:wider=0
operation fptrunc instruction/cast 0:floats result:floats result:shaped=0 result:narrower=0
operation fpext instruction/cast 0:floats result:floats result:shaped=0 result:wider=0
operation fptoui,fptosi instruction/cast 0:floats result:integers result:shaped=0
operation uitofp,sitofp instruction/cast 0:integers result:floats result:shaped=0
operation ptrtoint,ptrtoaddr instruction/cast 0:pointers result:integers result:shaped=0
operation inttoptr instruction/cast 0:integers result:pointers result:shaped=0
operation addrspacecast instruction/cast 0:pointers result:pointers result:shaped=0

# bundle TAG [since=RELEASE] [count=N[..N]] TERM...   A call has at most one bundle with each of these tags.
bundle deopt
bundle gc-transition
bundle gc-live
bundle funclet count=1 0:from=catchpad,cleanuppad
bundle cfguardtarget count=1
bundle ptrauth since=15 count=2 0:bits=32 0:within=.. 1:bits=64
bundle kcfi since=16 count=1 0:bits=32 0:within=..
bundle preallocated count=1 0:call=call.preallocated.setup
bundle clang.arc.attachedcall since=14 count=1 0:function
bundle convergencectrl since=17 count=1 0:token

# The bundles of llvm.assume that are not just the name of an attribute, in the syntax of `bundle`.
assumption separate_storage count=2 0:pointer 1:pointer
assumption align count=2..3 0:pointer 1:integer 2:integer
assumption dereferenceable count=2 0:pointer 1:integer
assumption ignore count=0..2

# convention NAMES DEMAND...
convention fastcc,coldcc,intel_ocl_bicc,ptx_kernel,ptx_device fixed
convention spir_kernel fixed void no-sret uncallable
convention amdgpu_kernel,amdgpu_cs_chain,amdgpu_cs_chain_preserve fixed void no-sret no-stack uncallable
convention amdgpu_vs,amdgpu_hs,amdgpu_gs,amdgpu_ps,amdgpu_cs fixed no-sret no-stack uncallable
convention amdgpu_es,amdgpu_ls uncallable
convention amdgpu_gfx_whole_wave fixed uncallable
convention amdgpu_cs_chain,amdgpu_cs_chain_preserve chained chaining
convention amdgpu_cs,amdgpu_es,amdgpu_gs,amdgpu_hs,amdgpu_ls,amdgpu_vs chaining

# What LLVM assumes of a module that has no data layout, by the start of its triple. The first row that fits counts.
layout amdgcn p2:32:32-p3:32:32-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-A5-G1
layout r600 p:32:32-A5-G1
layout avr P1-p:16:8
layout msp430 p:16:16
layout arm64_32,aarch64_32,nvptx-,spir-,spirv32,mips-,mipsel,powerpc-,ppc-,ppc32,sparc-,sparcel p:32:32
layout arm64 p:64:64
layout i386,i486,i586,i686,arm,thumb,riscv32,wasm32,loongarch32,hexagon,lanai,xcore,m68k,xtensa,dxil p:32:32
