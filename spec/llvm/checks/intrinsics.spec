# What intrinsics demand beyond their signatures. operations.spec explains the terms, whose operands are the arguments.
# A name that ends in `*` stands for all that start so.
#
# intrinsic NAMES [under=PREFIX] [since=RELEASE] [check=NAME]... TERM...   A `check` is an irregular rule in the verifier.

words rounding round.dynamic round.tonearest round.tonearestaway round.downward round.upward round.towardzero
words static-rounding round.tonearest round.tonearestaway round.downward round.upward round.towardzero
words exception fpexcept.ignore fpexcept.maytrap fpexcept.strict
words float-predicate oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une
words integer-predicate eq ne ugt uge ult ule sgt sge slt sle

intrinsic assume check=assume
intrinsic bswap since=9 check=even-bytes
intrinsic scmp,ucmp result:shaped=0 result:least-bits=2
intrinsic is.fpclass,vp.is.fpclass since=15 1:within=0..1023
intrinsic fptrunc.round since=15 1:text=static-rounding
intrinsic lrint,llrint,lround,llround result:shaped=0
intrinsic smul.fix*,sdiv.fix* check=signed-scale
intrinsic umul.fix*,udiv.fix* check=unsigned-scale
intrinsic prefetch 1:within=0..1 2:within=0..3
intrinsic prefetch since=16 3:within=0..1
intrinsic reloc.none since=22 0:text
intrinsic stackprotector 1:from=alloca
intrinsic init.trampoline 1:function
intrinsic invariant.start since=12 0:within=-1..
intrinsic lifetime.start,lifetime.end check=lifetime
intrinsic ptrmask since=18 0:pointers 1:shaped=0 check=pointer-mask
intrinsic threadlocal.address since=19 check=thread-local
intrinsic thread.pointer since=21 check=thread-pointer
intrinsic get.dynamic.area.offset since=21 result:integer check=area-offset
intrinsic va_start since=19 check=variadic
intrinsic experimental.memset.pattern 1:sized
intrinsic memcpy.element.unordered.atomic,memmove.element.unordered.atomic,memset.element.unordered.atomic since=7 check=element-size
intrinsic experimental.noalias.scope.decl check=scope-declaration
intrinsic coro.id check=coroutine
intrinsic eh.exceptioncode,eh.exceptionpointer 0:from=catchpad
intrinsic callbr.landingpad since=17 0:from=callbr check=callbr-pad
intrinsic localescape check=escape
intrinsic localrecover 0:function check=recover
intrinsic experimental.patchpoint since=19 check=patchpoint
intrinsic experimental.guard check=deopt-bundle
intrinsic experimental.deoptimize check=deopt-bundle check=deoptimize
intrinsic call.preallocated.setup check=preallocated-setup
intrinsic call.preallocated.arg 0:call=call.preallocated.setup check=preallocated-argument
intrinsic call.preallocated.teardown 0:call=call.preallocated.setup
intrinsic preserve.array.access.index,preserve.struct.access.index,aarch64.ldaxr,aarch64.ldxr,arm.ldaex,arm.ldrex \
  since=15 check=typed-first
intrinsic aarch64.stlxr,aarch64.stxr,arm.stlex,arm.strex since=15 check=typed-second

intrinsic gcroot 0:from=alloca 1:constant check=root
intrinsic gcroot,gcread,gcwrite,experimental.gc.statepoint,experimental.gc.result check=collector
intrinsic experimental.gc.statepoint since=15 1:within=0..2147483647 3:within=0..2147483647 4:within=0..3 check=statepoint
intrinsic experimental.gc.result since=15 check=statepoint-result
intrinsic experimental.gc.relocate since=15 result:pointers check=relocate
intrinsic experimental.gc.get.pointer.base result:pointer 0:same=result
intrinsic experimental.gc.get.pointer.offset 0:pointer

intrinsic get.active.lane.mask result:mask
intrinsic experimental.get.vector.length since=17 1:within=1..2147483647
intrinsic vector.reduce.and,vector.reduce.or,vector.reduce.xor,vector.reduce.add,vector.reduce.mul 0:integer-vector
intrinsic vector.reduce.smax,vector.reduce.smin,vector.reduce.umax,vector.reduce.umin 0:integer-vector
intrinsic vector.reduce.fmax,vector.reduce.fmin 0:float-vector
intrinsic vector.reduce.fadd,vector.reduce.fmul 1:float-vector
intrinsic stepvector since=20 result:integer-vector result:least-bits=8
intrinsic vector.splice.left,vector.splice.right,experimental.vp.splice since=17 check=splice
intrinsic vector.insert since=15 1:element=0 check=subvector
intrinsic vector.extract since=15 result:element=0 check=subvector
intrinsic vector.partial.reduce.add,vector.partial.reduce.fadd since=22 0:vector 1:vector check=partial-reduction
intrinsic experimental.vector.match since=20 0:integer-vector 1:fixed-vector 1:element=0
intrinsic matrix.multiply since=17 result:numbers 0:element=result 1:element=result check=matrix
intrinsic matrix.transpose,matrix.column.major.load result:numbers check=matrix
intrinsic matrix.column.major.store 0:numbers check=matrix

intrinsic vp.trunc since=15 0:integers result:integers result:shaped=0 result:narrower=0
intrinsic vp.zext,vp.sext since=15 0:integers result:integers result:shaped=0 result:wider=0
intrinsic vp.fptrunc,experimental.constrained.fptrunc 0:floats result:floats result:shaped=0 result:narrower=0
intrinsic vp.fpext,experimental.constrained.fpext 0:floats result:floats result:shaped=0 result:wider=0
intrinsic vp.fptoui,vp.fptosi,experimental.constrained.fpto* 0:floats result:integers result:shaped=0
intrinsic vp.uitofp,vp.sitofp,experimental.constrained.uitofp,experimental.constrained.sitofp \
  0:integers result:floats result:shaped=0
intrinsic vp.ptrtoint 0:pointers result:integers result:shaped=0
intrinsic vp.inttoptr 0:integers result:pointers result:shaped=0
intrinsic vp.fcmp,experimental.constrained.fcmp* 2:text=float-predicate
intrinsic vp.icmp since=15 2:text=integer-predicate
intrinsic experimental.constrained.* -1:text=exception
intrinsic experimental.constrained.lr*,experimental.constrained.llr* 0:scalar result:scalar
intrinsic fadd,fsub,fmul,fdiv,frem,sitofp,uitofp,fptrunc,acos,asin,atan,atan2,cos,cosh,exp,exp2 under=experimental.constrained. \
  -2:text=rounding
intrinsic fma,log,log10,log2,lrint,llrint,nearbyint,pow,powi,ldexp,rint,sin,sinh,sqrt,tan,tanh,fmuladd \
  under=experimental.constrained. -2:text=rounding

intrinsic aarch64.prefetch since=16 1:within=0..1 2:within=0..3 3:within=0..1 4:within=0..1
intrinsic aarch64.range.prefetch 1:within=0..1 2:within=0..1
intrinsic nvvm.setmaxnreg.* 0:multiple=8
intrinsic amdgcn.mfma.scale.f32.* since=22 0:fixed-vector 1:fixed-vector 3:within=0..4 4:within=0..4 check=matrix-format
intrinsic f32.16x16x128.f8f6f4,scale.f32.16x16x128.f8f6f4,scale16.f32.16x16x128.f8f6f4 under=amdgcn.wmma. \
  0:within=0..4 2:within=0..4 check=matrix-format
intrinsic amdgcn.cs.chain since=17 check=chain
intrinsic amdgcn.set.inactive.chain.arg check=inactive-lanes
intrinsic amdgcn.init.exec.from.input check=register-input
intrinsic amdgcn.call.whole.wave since=22 0:function check=whole-wave
intrinsic amdgcn.s.prefetch.data,amdgcn.cooperative.atomic.* since=20 check=global-memory

# Under these personalities, code can be in a funclet.
words funclet-personalities __CxxFrameHandler3 _except_handler3 _except_handler4 __C_specific_handler \
  ProcessCLRException __gxx_wasm_personality_v0

# names LIST NAMES...   Lists that the verifier asks about.
names invocable donothing seh.try.* seh.scope.* coro.resume coro.destroy coro.await.suspend.* experimental.patchpoint* \
  fake.use experimental.gc.statepoint wasm.throw wasm.rethrow
# These become calls of a runtime, which inside a funclet need its token.
names runtime objc.autorelease* objc.copyWeak objc.destroyWeak objc.initWeak objc.loadWeak* objc.moveWeak objc.release \
  objc.retain* objc.store* objc.unsafeClaimAutoreleasedReturnValue objc.unretained* objc.sync.*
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
