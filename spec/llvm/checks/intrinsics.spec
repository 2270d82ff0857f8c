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
  check assume
intrinsic bswap
  check even-bytes  since=9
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
intrinsic convert.to.arbitrary.fp convert.from.arbitrary.fp
  check small-float
intrinsic lrint llrint lround llround  operands=value
  require result.lanes == value.lanes
intrinsic smul.fix* sdiv.fix*
  check signed-scale
intrinsic umul.fix* udiv.fix*
  check unsigned-scale
intrinsic prefetch  operands=pointer,access,locality,cache
  require access.value is 0 or 1 and locality.value >= 0 and locality.value <= 3
  require cache.value is 0 or 1  since=16
intrinsic reloc.none  operands=symbol
  require symbol is string  since=22
intrinsic stackprotector  operands=guard,slot
  require slot.opcode is alloca
intrinsic init.trampoline  operands=trampoline,function
  require function is function
intrinsic invariant.start  operands=size
  require size.value >= -1  since=12
intrinsic lifetime.start lifetime.end
  check lifetime
intrinsic ptrmask  operands=pointer,mask
  require pointer is pointers and mask.lanes == pointer.lanes  since=18
  check pointer-mask  since=18
intrinsic threadlocal.address
  check thread-local  since=19
intrinsic thread.pointer
  check thread-pointer  since=21
intrinsic sponentry
  check stack-pointer  since=23
intrinsic get.dynamic.area.offset
  require result is integer  since=21
  check area-offset  since=21
intrinsic va_start
  check variadic  since=19
intrinsic write_volatile_register  operands=register
  require register.node is one-string
intrinsic ptrauth.auth.with.pc.and.resign  operands=value,key
  require key.value is 0 or 1
intrinsic structured.gep
  check structured-address
intrinsic structured.alloca
  check typed-result
intrinsic experimental.memset.pattern  operands=pointer,pattern
  require pattern is sized
intrinsic memcpy.element.unordered.atomic memmove.element.unordered.atomic memset.element.unordered.atomic
  check element-size  since=7
intrinsic experimental.noalias.scope.decl  operands=scope
  require scope.node is one-scope
intrinsic coro.id  operands=alignment
  check coroutine-table
  require alignment is number  since=23
  check coroutine-parts  since=23
intrinsic coro.begin coro.begin.custom.abi  operands=id
  require id.intrinsic is coro.id, coro.id.retcon, coro.id.retcon.once or coro.id.async  since=23
intrinsic eh.exceptioncode eh.exceptionpointer  operands=pad
  require pad.opcode is catchpad
intrinsic callbr.landingpad  operands=value
  require value.opcode is callbr  since=17
  check callbr-pad  since=17
intrinsic localescape
  check escape
intrinsic localrecover
  check recover
intrinsic experimental.patchpoint
  check patchpoint  since=19
intrinsic experimental.guard experimental.deoptimize
  check deopt-bundle
intrinsic experimental.deoptimize
  check deoptimize
intrinsic call.preallocated.setup
  check restricted-token
intrinsic call.preallocated.arg call.preallocated.teardown  operands=token
  require token.intrinsic is call.preallocated.setup
intrinsic call.preallocated.arg
  check preallocated-argument
intrinsic preserve.array.access.index preserve.struct.access.index aarch64.ldaxr aarch64.ldxr arm.ldaex arm.ldrex
  check typed-first  since=15
intrinsic aarch64.stlxr aarch64.stxr arm.stlex arm.strex
  check typed-second  since=15

intrinsic gcroot  operands=slot,description
  require slot.opcode is alloca and description is constant
  check root
intrinsic gcroot gcread gcwrite experimental.gc.statepoint experimental.gc.result
  check collector
intrinsic experimental.gc.statepoint  operands=id,patch_bytes,callee,count,flags
  require patch_bytes.value >= 0 and patch_bytes.value <= 2147483647 and flags.value >= 0 and flags.value <= 3  since=12
  check statepoint  since=12
  check restricted-token
intrinsic experimental.gc.result
  check statepoint-result  since=11
intrinsic experimental.gc.relocate
  require result is pointers  since=12
  check relocate  since=12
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
  check splice  since=17 before=23
intrinsic vector.splice experimental.vector.splice
  check splice  since=14
intrinsic vector.insert  operands=vector,part
  require part.scalar == vector.scalar  since=15
  check subvector  since=15
intrinsic vector.extract  operands=vector
  require result.scalar == vector.scalar  since=15
  check subvector  since=15
intrinsic vector.partial.reduce.add vector.partial.reduce.fadd  operands=sum,input
  require sum is vector and input is vector  since=22
  check partial-reduction  since=22
intrinsic experimental.vector.match  operands=vector,needles
  require vector is integer-vector and needles is fixed-vector and needles.scalar == vector.scalar  since=20
intrinsic matrix.multiply  operands=left,right
  require result is numbers and left.scalar == result.scalar and right.scalar == result.scalar  since=11
  check matrix  since=17
intrinsic matrix.transpose matrix.column.major.load
  require result is numbers
  check matrix
intrinsic matrix.column.major.store  operands=matrix
  require matrix is numbers
  check matrix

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
  require count.factors has 8
  require count.value >= 24 and count.value <= 256  before=22
intrinsic amdgcn.mfma.scale.f32.*  operands=a,b,c,a_format,b_format
  require a_format.value >= 0 and a_format.value <= 4 and b_format.value >= 0 and b_format.value <= 4  since=22
  check matrix-format  since=22
intrinsic f32.16x16x128.f8f6f4 scale.f32.16x16x128.f8f6f4 scale16.f32.16x16x128.f8f6f4 \
    under=amdgcn.wmma. operands=a_format,a,b_format,b
  require a_format.value >= 0 and a_format.value <= 4 and b_format.value >= 0 and b_format.value <= 4
  check matrix-format
intrinsic amdgcn.cs.chain  operands=callee,lanes,scalars,vectors,flags
  check chain  since=17
  require flags.value is 0 or 1  since=23
intrinsic amdgcn.set.inactive.chain.arg
  check inactive-lanes
intrinsic amdgcn.init.exec.from.input
  check register-input  since=21
intrinsic amdgcn.call.whole.wave
  check whole-wave  since=22
intrinsic amdgcn.s.prefetch.data amdgcn.cooperative.atomic.*
  check global-memory  since=20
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
