# What intrinsics demand beyond their signatures. README.md explains the rows.
#
# intrinsic NAME... [under=PREFIX] [operands=NAMES]   A name that ends in `*` stands for all that start so.

words rounding round.dynamic round.tonearest round.tonearestaway round.downward round.upward round.towardzero
words static-rounding round.tonearest round.tonearestaway round.downward round.upward round.towardzero
words exception fpexcept.ignore fpexcept.maytrap fpexcept.strict
words float-predicate oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une
words integer-predicate eq ne ugt uge ult ule sgt sge slt sle
words small-float Float8E5M2 Float8E5M2FNUZ Float8E4M3 Float8E4M3FN Float8E4M3FNUZ Float8E4M3B11FNUZ Float8E3M4 \
  Float8E8M0FNU Float6E3M2FN Float6E2M3FN Float4E2M1FN

intrinsic assume
  check arguments.assume
intrinsic bswap
  require result.bits.factors has 16  "{call} needs an even number of bytes" since=9
intrinsic scmp ucmp  operands=left
  require result.lanes == left.lanes and result.bits >= 2
intrinsic is.fpclass vp.is.fpclass  operands=value,classes
  require classes.value >= 0 and classes.value <= 1023  since=15
intrinsic fptrunc.round  operands=value,rounding
  require rounding.text is static-rounding  since=15
intrinsic convert.to.arbitrary.fp  operands=value,format,rounding
  require format.text is small-float and rounding.text is static-rounding
intrinsic convert.from.arbitrary.fp  operands=value,format
  require format.text is small-float
intrinsic convert.to.arbitrary.fp convert.from.arbitrary.fp  operands=value
  require result.lanes == value.lanes
  check arguments.small_float
intrinsic lrint llrint lround llround  operands=value
  require result.lanes == value.lanes
intrinsic smul.fix* sdiv.fix*  operands=left,right,scale
  require not scale.value >= left.bits  "{call} needs a scale below the width"
intrinsic umul.fix* udiv.fix*  operands=left,right,scale
  require not scale.value > left.bits  "{call} needs a scale of at most the width"
intrinsic prefetch  operands=pointer,access,locality,cache
  require access.value is 0 or 1 and locality.value >= 0 and locality.value <= 3
  require cache.value is 0 or 1  since=16
intrinsic reloc.none  operands=symbol
  require symbol is string  since=22
intrinsic stackprotector  operands=guard,slot
  require slot.uncast.opcode is alloca
intrinsic init.trampoline  operands=trampoline,function
  require function.uncast is function
intrinsic invariant.start  operands=size
  require size.signed >= -1  since=12
intrinsic lifetime.start lifetime.end  operands=object
  require object.opcode is alloca or object is poison or object.intrinsic is structured.alloca \
    "the argument of {call} must be an alloca itself, or poison"
intrinsic ptrmask  operands=pointer,mask
  require pointer is pointers and mask.lanes == pointer.lanes  since=18
  require mask.bits == pointer.space.index_bits  "{call} needs a mask as wide as the pointer's index" since=18
intrinsic threadlocal.address  operands=variable
  require variable.global is thread_local  "{call} needs a thread-local global" since=19
intrinsic thread.pointer
  require result.space == module.global_space  "{call} needs a result in the address space of globals" since=21
intrinsic sponentry
  require result.space == module.stack_space  "{call} needs a result in the address space of the stack" since=23
intrinsic get.dynamic.area.offset
  require result is integer  since=21
  require result.bits == module.stack_space.pointer_bits  "{call} needs a result as wide as a stack pointer" since=21
intrinsic va_start
  require function is variadic  "{call} needs a variadic function" rule=intrinsic/context since=19
intrinsic write_volatile_register  operands=register
  require register.node is one-string
intrinsic ptrauth.auth.with.pc.and.resign  operands=value,key
  require key.value is 0 or 1
intrinsic structured.gep
  check arguments.structured_address
intrinsic structured.alloca
  require result_attributes has elementtype  "{call} needs elementtype on its result"
intrinsic experimental.memset.pattern  operands=pointer,pattern
  require pattern is sized
intrinsic memcpy.element.unordered.atomic memmove.element.unordered.atomic memset.element.unordered.atomic \
    operands=destination,source,length,size
  require size.value is power-of-two  "the element size {size.value} is no power of two" since=7
  require destination.align >= size.value  "argument 0 must be aligned to the element size {size.value}" since=7
  if source is pointer then source.align >= size.value  "argument 1 must be aligned to the element size {size.value}" since=7
intrinsic experimental.noalias.scope.decl  operands=scope
  require scope.node is one-scope
intrinsic coro.id  operands=alignment,promise,coroutine,table
  require table.uncast is zero or (table.uncast.global is constant and table.uncast.global.initializer is aggregate \
    and table.uncast.global is not interposable or externally_initialized) \
    "argument 3 must be null, or a constant array or structure"
  require alignment is number  since=23
  require promise is zero or promise.opcode is alloca  "the promise of a coroutine must be null or an alloca" since=23
  require coroutine.unaliased is zero or function  "argument 2 must be null or the coroutine's function" since=23
intrinsic coro.begin coro.begin.custom.abi  operands=id
  require id.intrinsic is coro.id, coro.id.retcon, coro.id.retcon.once or coro.id.async  since=23
intrinsic eh.exceptioncode eh.exceptionpointer  operands=pad
  require pad.opcode is catchpad
intrinsic callbr.landingpad  operands=value
  require value.opcode is callbr  since=17
  check frames.callbr_pad  since=17
intrinsic localescape
  check frames.escape
intrinsic localrecover
  check frames.recover
intrinsic experimental.patchpoint
  if convention is anyregcc then result has integer, float, pointer, vector or amx \
    "{call} needs a scalar or vector result under anyregcc" since=19
intrinsic experimental.guard experimental.deoptimize
  require bundles has deopt  "{call} needs a \"deopt\" bundle" rule=intrinsic/context
intrinsic experimental.deoptimize
  check frames.deoptimize
intrinsic call.preallocated.arg call.preallocated.teardown  operands=token
  require token.intrinsic is call.preallocated.setup
intrinsic call.preallocated.arg
  require call has preallocated  "{call} needs preallocated on the call" rule=intrinsic/context
intrinsic preserve.array.access.index preserve.struct.access.index aarch64.ldaxr aarch64.ldxr arm.ldaex arm.ldrex \
    operands=pointer
  require pointer.element is present  since=15
intrinsic aarch64.stlxr aarch64.stxr arm.stlex arm.strex  operands=value,pointer
  require pointer.element is present  since=15

intrinsic gcroot  operands=slot,description
  require slot.uncast.opcode is alloca and description is constant
  require slot.uncast.allocated is pointer  "a root must hold a pointer" before=2.8
  require slot.uncast.allocated is pointer or description is not zero \
    "a root that holds no pointer needs metadata that is not null" from=2.8
intrinsic gcroot gcread gcwrite experimental.gc.statepoint experimental.gc.result
  require function is collected  "{call} needs a function that names its gc" rule=intrinsic/context
intrinsic experimental.gc.statepoint  operands=id,patch_bytes,callee,count,flags
  require patch_bytes.value >= 0 and patch_bytes.value <= 2147483647 and flags.value >= 0 and flags.value <= 3  since=12
  check collector.statepoint  since=12
intrinsic experimental.gc.result
  check collector.result  since=11
intrinsic experimental.gc.relocate
  require result is pointers  since=12
  check collector.relocate  since=12
intrinsic experimental.gc.get.pointer.base  operands=pointer
  require result is pointer and pointer.type == result.type

intrinsic get.active.lane.mask
  require result is mask
intrinsic experimental.get.vector.length  operands=count,factor
  require factor.value >= 1 and factor.value <= 2147483647  since=17
intrinsic and or xor add mul smax smin umax umin  under=vector.reduce. operands=vector
  require vector is integer-vector
intrinsic fmax fmin  under=vector.reduce. operands=vector
  require vector is float-vector
intrinsic fadd fmul  under=vector.reduce. operands=start,vector
  require vector is float-vector
intrinsic stepvector
  require result is integer-vector and result.bits >= 8  since=20
intrinsic vector.splice.left vector.splice.right experimental.vp.splice
  check arguments.splice  since=17 before=23
intrinsic vector.splice experimental.vector.splice
  check arguments.splice  since=14
intrinsic vector.insert  operands=vector,part,index
  require part.scalar == vector.scalar  since=15
  check arguments.subvector vector.type part.type index.value  since=15
intrinsic vector.extract  operands=vector,index
  require result.scalar == vector.scalar  since=15
  check arguments.subvector vector.type result index.value  since=15
rules subvector  given=whole:type,part:type,index:number rule=intrinsic/argument
  require index.factors has part.length  "the index {index} is no multiple of the subvector's length"
  if (whole has scalable and part has scalable) or (whole has no scalable and part has no scalable) \
    then index+part.length <= whole.length  "{part.length} elements from {index} on overrun a vector of {whole.length}"
intrinsic vector.partial.reduce.add vector.partial.reduce.fadd  operands=sum,input
  require sum is vector and input is vector  since=22
  require input.length.factors has sum.length  "{call} needs an input whose length is a multiple of the sum's" since=22
intrinsic experimental.vector.match  operands=vector,needles
  require vector is integer-vector and needles is fixed-vector and needles.scalar == vector.scalar  since=20
intrinsic matrix.multiply  operands=left,right,rows,inner,columns
  require result is numbers and left.scalar == result.scalar and right.scalar == result.scalar  since=11
  require left.length == rows.value*inner.value \
    "a vector of {left.length} is no {rows.value} by {inner.value} matrix" since=17
  require right.length == inner.value*columns.value \
    "a vector of {right.length} is no {inner.value} by {columns.value} matrix" since=17
  require result.length == rows.value*columns.value \
    "a vector of {result.length} is no {rows.value} by {columns.value} matrix" since=11
intrinsic matrix.transpose matrix.column.major.load  operands=...,rows,columns
  require result is numbers
  require result.length == rows.value*columns.value  "a vector of {result.length} is no {rows.value} by {columns.value} matrix"
intrinsic matrix.column.major.store  operands=matrix,...,rows,columns
  require matrix is numbers
  require matrix.length == rows.value*columns.value  "a vector of {matrix.length} is no {rows.value} by {columns.value} matrix"
intrinsic matrix.column.major.load matrix.column.major.store  operands=...,stride,volatile,rows,columns
  if stride.value is present then stride.value >= rows.value and stride.bits <= 64 \
    "the stride must have at most 64 bits, and be at least the number of rows"

intrinsic vp.trunc  operands=value
  require value is integers and result is integers and result.lanes == value.lanes and result.bits < value.bits  since=15
intrinsic vp.zext vp.sext  operands=value
  require value is integers and result is integers and result.lanes == value.lanes and result.bits > value.bits  since=15
intrinsic vp.fptrunc experimental.constrained.fptrunc  operands=value
  require value is floats and result is floats and result.lanes == value.lanes and result.bits < value.bits
intrinsic vp.fpext experimental.constrained.fpext  operands=value
  require value is floats and result is floats and result.lanes == value.lanes and result.bits > value.bits
intrinsic vp.fptoui vp.fptosi experimental.constrained.fpto*  operands=value
  require value is floats and result is integers and result.lanes == value.lanes
intrinsic vp.uitofp vp.sitofp experimental.constrained.uitofp experimental.constrained.sitofp  operands=value
  require value is integers and result is floats and result.lanes == value.lanes
intrinsic vp.ptrtoint  operands=value
  require value is pointers and result is integers and result.lanes == value.lanes
intrinsic vp.inttoptr  operands=value
  require value is integers and result is pointers and result.lanes == value.lanes
intrinsic vp.fcmp experimental.constrained.fcmp*  operands=left,right,predicate
  require predicate.text is float-predicate
intrinsic vp.icmp  operands=left,right,predicate
  require predicate.text is integer-predicate  since=15
intrinsic experimental.constrained.*  operands=...,exceptions
  require exceptions.text is exception
intrinsic lr* llr*  under=experimental.constrained. operands=value
  require value is scalar and result is scalar
intrinsic fadd fsub fmul fdiv frem sitofp uitofp fptrunc acos asin atan atan2 cos cosh exp exp2 fma log log10 log2 \
    lrint llrint nearbyint pow powi ldexp rint sin sinh sqrt tan tanh fmuladd \
    under=experimental.constrained. operands=...,rounding,exceptions
  require rounding.text is rounding

intrinsic aarch64.prefetch  operands=pointer,access,target,stream,cache
  require access.value is 0 or 1 and target.value is 0, 1, 2 or 3 and stream.value is 0 or 1 and cache.value is 0 or 1  since=16
intrinsic aarch64.range.prefetch  operands=pointer,access,stream
  require access.value is 0 or 1 and stream.value is 0 or 1
intrinsic nvvm.setmaxnreg.*  operands=count
  require count.value.factors has 8
  require count.value >= 24 and count.value <= 256  before=22
intrinsic amdgcn.mfma.scale.f32.*  operands=a,b,c,a_format,b_format
  require a_format.value >= 0 and a_format.value <= 4 and b_format.value >= 0 and b_format.value <= 4  since=22
  check amdgpu.matrix_format  since=22
intrinsic f32.16x16x128.f8f6f4 scale.f32.16x16x128.f8f6f4 scale16.f32.16x16x128.f8f6f4 \
    under=amdgcn.wmma. operands=a_format,a,b_format,b
  require a_format.value >= 0 and a_format.value <= 4 and b_format.value >= 0 and b_format.value <= 4
  check amdgpu.matrix_format
intrinsic amdgcn.cs.chain  operands=callee,lanes,scalars,vectors,flags
  require function.convention is amdgpu_cs_chain, amdgpu_cs_chain_preserve, amdgpu_cs, amdgpu_es, amdgpu_gs, amdgpu_hs, \
    amdgpu_ls or amdgpu_vs  "a function with this convention cannot chain" rule=intrinsic/context since=17
  require scalars has inreg and vectors has no inreg  "argument 2 must be inreg, and argument 3 must not" since=17
  require next.opcode is unreachable or next.intrinsic is amdgcn.unreachable \
    "{call} must be followed by unreachable" rule=intrinsic/context since=21
  require flags.value is 0 or 1  since=23
intrinsic amdgcn.set.inactive.chain.arg  operands=active,inactive
  require function.convention is amdgpu_cs_chain or amdgpu_cs_chain_preserve \
    "{call} needs a chain function" rule=intrinsic/context
  require inactive is parameter and inactive.parameter has no inreg and inactive has no inreg \
    "argument 1 must be a parameter of the function, without inreg"
intrinsic amdgcn.init.exec.from.input  operands=input
  require input.parameter has inreg  "argument 0 must be an inreg parameter of the function" since=21
intrinsic amdgcn.call.whole.wave
  check amdgpu.whole_wave  since=22
intrinsic amdgcn.s.prefetch.data  operands=pointer
  require pointer.space is 0, 1 or 4 or pointer.space >= 10  "{call} cannot reach address space {pointer.space}" since=20
intrinsic amdgcn.cooperative.atomic.*  operands=pointer
  require pointer.space is 0 or 1  "{call} cannot reach address space {pointer.space}" since=20
intrinsic amdgcn.cooperative.atomic.* amdgcn.av.load.b128 amdgcn.av.store.b128  operands=...,scope
  require scope.node is one-string
intrinsic load.to.lds load.async.to.lds global.load.lds global.load.async.lds raw.buffer.load.lds \
    raw.buffer.load.async.lds raw.ptr.buffer.load.lds raw.ptr.buffer.load.async.lds struct.buffer.load.lds \
    struct.buffer.load.async.lds struct.ptr.buffer.load.lds struct.ptr.buffer.load.async.lds \
    under=amdgcn. operands=source,destination,size
  require size.value is 1, 2, 4, 12 or 16  since=23

# Under these personalities, code can be in a funclet.
words funclet-personalities __CxxFrameHandler3 _except_handler3 _except_handler4 __C_specific_handler \
  ProcessCLRException __gxx_wasm_personality_v0

# names LIST NAMES...   Lists that the verifier asks about.
names invocable donothing seh.try.* seh.scope.* coro.resume coro.destroy coro.await.suspend.* experimental.patchpoint* \
  fake.use experimental.gc.statepoint wasm.throw wasm.rethrow
# These become calls of a runtime, which inside a funclet need its token.
names runtime objc.autorelease* objc.copyWeak objc.destroyWeak objc.initWeak objc.loadWeak* objc.moveWeak objc.release \
  objc.retain* objc.store* objc.unsafeClaimAutoreleasedReturnValue objc.unretained* objc.sync.*
# LLVM checks the signatures of these even if nothing calls them.
names always-judged experimental.gc.get.pointer.*
# Vendors ship releases that have the signatures of later ones for these.
names backported amdgcn.* nvvm.*
# These had other signatures before LLVM 5, with which the imported ones start.
names changed-early eh.* init.trampoline invariant.* masked.* memcpy* memmove* memset* objectsize prefetch ctlz ctpop \
  cttz va_copy annotation ptr.annotation var.annotation coro.* dbg.* experimental.* instrprof.* xray.* \
  convert.* aarch64.* amdgcn.* arm.* bpf.* hexagon.* mips.* nvvm.* ppc.* r600.* s390.* wasm.* x86.* xcore.*

# renamed OLD NEW   LLVM 22 reads a name that starts with OLD as that of this intrinsic.
renamed experimental.stepvector stepvector
renamed experimental.vector.insert. vector.insert
renamed experimental.vector.extract. vector.extract
renamed experimental.vector.reverse vector.reverse
renamed experimental.vector.interleave2 vector.interleave2
renamed experimental.vector.deinterleave2 vector.deinterleave2
renamed experimental.vector.partial.reduce.add vector.partial.reduce.add
renamed flt.rounds get.rounding
renamed invariant.group.barrier launder.invariant.group

# former NAMES [under=PREFIX] [constants=POSITIONS] [before=RELEASE] PATTERN...
# An earlier signature, in the patterns of ../imported/signatures.spec. Without `before`, LLVM 22 rewrites such calls in
# any module as it loads it.
former ctlz,cttz any-integers:0 same:0
former lifetime.start,lifetime.end void int:64 any-pointer:0
former coro.end any:0 ptr:0 int:1
former objectsize any-integers:0 any-pointer:1 int:1
former objectsize any-integers:0 any-pointer:1 int:1 int:1
former masked.load constants=1 any-vector:0 any-pointer:1 int:32 shaped:0 int:1 same:0
former masked.store constants=2 void any-vector:0 any-pointer:1 int:32 shaped:0 int:1
former masked.gather constants=1 any-vector:0 element-pointers:1:0 int:32 shaped:0 int:1 same:0
former masked.scatter constants=2 void any-vector:0 element-pointers:1:0 int:32 shaped:0 int:1
former ptr.annotation any-pointer:0 same:0 any-pointer:1 same:1 int:32
former var.annotation void any-pointer:0 any-pointer:1 same:1 int:32
former dbg.value void metadata int:64 metadata metadata
former memcpy,memmove constants=3,4 void any-pointer:0 any-pointer:1 any-integers:2 int:32 int:1
former memset constants=3,4 void any-pointer:0 int:8 any-integers:1 int:32 int:1
former memcpy,memmove constants=3 before=3 void any-pointer:0 any-pointer:1 any-integers:2 int:32
former memset constants=3 before=3 void any-pointer:0 int:8 any-integers:1 int:32

former avx10.vpdp*,avx2.vpdp*,avx512.vpdp* under=x86. any-vector:0 same:0 same:0 same:0
former cvtne2ps2bf16.* under=x86.avx512bf16. any-integers:0 any-floats:1 same:1
former cvtneps2bf16.* under=x86.avx512bf16. any-integers:0 any-floats:1
former mask.cvtneps2bf16.128 under=x86.avx512bf16. vector:8 int:16 vector:4 float vector:8 int:16 vector:4 int:1
former dpbf16ps.* under=x86.avx512bf16. any-floats:0 same:0 integers:0 integers:0
former ptestc,ptestz,ptestnzc under=x86.sse41. int:32 vector:4 float vector:4 float
former sse41.insertps,sse41.dppd,sse41.dpps,avx.dp.ps.256 under=x86. constants=2 any-floats:0 same:0 same:0 int:32
former sse41.mpsadbw,avx2.mpsadbw under=x86. constants=2 any-integers:0 any-integers:1 same:1 int:32
former avx512.mask.cmp.p* under=x86. constants=2 any-integers:0 any-floats:1 same:1 int:32 same:0
former avx512.mask.cmp.p* under=x86. constants=2,4 any-integers:0 any-floats:1 same:1 int:32 same:0 int:32
former xop.vfrcz.ss,xop.vfrcz.sd under=x86. any-floats:0 same:0 same:0
former xop.vpermil2* under=x86. constants=3 any-floats:0 same:0 same:0 same:0 int:8
former x86.rdtscp int:64 ptr:0
former arm.mve.vctp64 vector:4 int:1 int:32
former aarch64.neon.bfdot,arm.neon.bfdot any-floats:0 same:0 any-integers:1 same:1
former aarch64.neon.bfm*,arm.neon.bfm* vector:4 float vector:4 float vector:16 int:8 vector:16 int:8
former amdgcn.wmma.i32.16x16x64.iu8 any-integers:0 int:1 any-integers:1 int:1 same:1 same:0 int:1 int:1
former amdgcn.swmmac.i32.16x16x128.iu8 any-integers:0 int:1 any-integers:1 int:1 any-integers:2 same:0 any-integers:3 int:1 int:1
former neg.bf16* under=nvvm. any-integers:0 same:0
former fmax.*,fmin.* under=nvvm. any-integers:0 same:0 same:0
former fma.rn.* under=nvvm. any-integers:0 same:0 same:0 same:0
former nvvm.cp.async.bulk.global.to.shared.cluster void ptr:3 ptr:3 ptr:1 int:32 int:16 int:64 int:1 int:1
former nvvm.mapa.shared.cluster ptr:3 ptr:3 int:32
former aes32* under=riscv. constants=2 int:32 int:32 int:32 int:8
former sm4ed,sm4ks under=riscv. constants=2 any-integers:0 same:0 same:0 any-integers:1
former sha256s*,sm3p* under=riscv. int:64 int:64
