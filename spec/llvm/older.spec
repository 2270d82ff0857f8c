# What `irkit convert` does for an older release, beyond what `since` says on the other rows.

# meaningful ATTRIBUTES...   A release that lacks one of these cannot take the module. Others are dropped.
meaningful byref preallocated swiftasync strictfp hybrid_patchable nocf_check shadowcallstack fn_ret_thunk_extern \
  speculative_load_hardening sanitize_memtag

# string KEY VALUE since=RELEASE [key=KEY] [value=VALUE]   How a string attribute was spelled before. Else it is dropped.
string frame-pointer non-leaf-no-reserve since=22 value=non-leaf
string frame-pointer reserved since=19 value=non-leaf
string frame-pointer all since=8 key=no-frame-pointer-elim value=true
string frame-pointer non-leaf since=8 key=no-frame-pointer-elim-non-leaf value=true
string probe-stack inline-asm since=11

# bundle TAG since=RELEASE   An older release would pass over it, and so change the meaning of the call.
bundle cfguardtarget since=10
bundle preallocated since=11
bundle gc-live since=11
bundle clang.arc.attachedcall since=14
bundle ptrauth since=15
bundle kcfi since=16
bundle convergencectrl since=17
bundle deactivation-symbol since=22

# attachment KIND since=RELEASE   It is dropped for an older release, which has other rules for it.
attachment annotation since=17
attachment DIAssignID since=19
attachment memprof since=21
attachment callsite since=21
attachment callee_type since=23

# layout PROCESSOR ENTRY since=RELEASE   An entry that the target's own data layout did not have before.
layout x86_64 i128:128 since=18
layout i386,i586,i686 i128:128 since=18
layout x86_64,i386,i586,i686 p27* since=10
layout aarch64,arm64 p27* since=20
layout aarch64,arm64 Fn32 since=19
layout nvptx,nvptx64 i256:256 since=22
layout nvptx,nvptx64 p6:* since=21
layout wasm32,wasm64,powerpc64*,sparc*,mips64* i128:128 since=20
layout wasm32,wasm64 p10:* since=13
layout wasm32,wasm64 p20:* since=13
layout * G* since=12
layout * F* since=9
layout * P* since=7

# tag NAME since=RELEASE [as=NAME]   A tag of a derived or composite type. Without `as`, all debug info is dropped.
tag LLVM_ptrauth_type since=19
tag template_alias since=19 as=typedef
tag variable since=18 as=member
tag variant since=21
tag immutable_type since=14 as=const_type
tag namelist since=14
tag set_type since=13
# LLVM 7 has this tag, but loses its discriminator as it reads bitcode.
tag variant_part since=8 as=union_type

# operations NAMES... since=RELEASE   Before, a variable whose place needs one of these is shown as optimized out.
operations mul div mod or and xor shl shr shra lit0 not dup since=7
operations LLVM_convert LLVM_tag_offset deref_size regx bregx since=10
operations consts push_object_address over LLVM_implicit_pointer since=12
operations LLVM_arg since=13
operations LLVM_entry_value eq ne gt ge lt le since=18
operations LLVM_extract_bits_sext LLVM_extract_bits_zext since=19
operations rot neg abs since=22

# intrinsic NAMES [before=RELEASE] FORM
#
# The first row that fits is used. It fits if the target is older than `before`, or else if it lacks the intrinsic.
#
#   dropped                 The call goes, and any result is undefined.
#   library                 A call of the function of that name in C's library, with the suffix for its type of float.
#   classes                 Tests of the bits of a float, for each class that the mask has.
#   call NAME ARGUMENTS...  A call of this intrinsic, or of the `same`. An argument is the position of an old one, a
#                           constant such as `i64:-1`, or `align:POSITIONS` for the least alignment of some. The
#                           arguments stay if the row has no word for them, and `none` leaves them all out.
#   formula STEPS...        Instructions, in postfix order. `a`, `b` and `c` are the arguments. A number, and `bits` for
#                           the width, have the type of the result. `if-PREDICATE` compares, `select` takes its condition
#                           first, and `of-NAME` and `call-NAME` are intrinsics of one and two operands. `sitofp` and
#                           `uitofp` give the type of `a`, `ptrtoint` that of `b`, and the other casts that of the
#                           result. If that is a structure, the formula leaves one value for each field.
#   reduce STEPS...         The formula combines the elements of a vector from left to right.
intrinsic lifetime.start,lifetime.end before=22 call same i64:-1 0
intrinsic masked.load,masked.gather before=22 call same 0 align:0 1 2
intrinsic masked.store,masked.scatter before=22 call same 0 1 align:1 2
intrinsic memcpy,memmove before=7 call same 0 1 2 align:0,1 3
intrinsic memset before=7 call same 0 1 2 align:0 3
intrinsic memcpy.inline call memcpy
intrinsic memset.inline call memset
intrinsic objectsize before=9 call same 0 1 2
intrinsic dbg.value before=6 call same 0 i64:0 1 2
intrinsic ubsantrap call trap none
intrinsic public.type.test call type.test
intrinsic get.rounding call flt.rounds
intrinsic minimumnum call minnum
intrinsic maximumnum call maxnum
intrinsic stepvector call experimental.stepvector
intrinsic vector.insert call experimental.vector.insert
intrinsic vector.extract call experimental.vector.extract
intrinsic vector.reverse call experimental.vector.reverse
intrinsic nvvm.barrier.cta.sync.aligned.all call nvvm.bar.sync

intrinsic invariant.start,invariant.end before=15 dropped
intrinsic dbg.label before=8 dropped
intrinsic experimental.noalias.scope.decl,sideeffect,fake.use,pseudoprobe,codeview.annotation dropped
intrinsic threadlocal.address,expect.with.probability,arithmetic.fence formula a
intrinsic launder.invariant.group,strip.invariant.group formula a
intrinsic is.constant formula 0
intrinsic allow.runtime.check,allow.ubsan.check formula -1

intrinsic smax formula a b if-sgt a b select
intrinsic smin formula a b if-slt a b select
intrinsic umax formula a b if-ugt a b select
intrinsic umin formula a b if-ult a b select
intrinsic abs formula a 0 if-slt 0 a sub a select
intrinsic scmp formula a b if-sgt zext a b if-slt zext sub
intrinsic ucmp formula a b if-ugt zext a b if-ult zext sub
intrinsic fshl before=8 formula a c bits urem shl  b 1 lshr bits 1 sub c bits urem sub lshr  or
intrinsic fshr before=8 formula a 1 shl bits 1 sub c bits urem sub shl  b c bits urem lshr  or
intrinsic uadd.sat formula a b add a if-ult -1 a b add select
intrinsic usub.sat formula a b if-ugt a b sub 0 select
intrinsic sadd.sat formula a b add a xor a b add b xor and 0 if-slt  a bits 1 sub ashr -1 1 lshr xor  a b add select
intrinsic ssub.sat formula a b xor a a b sub xor and 0 if-slt  a bits 1 sub ashr -1 1 lshr xor  a b sub select
intrinsic fptoui.sat formula a 0 uitofp if-float-ule 0  a -1 uitofp if-float-oge -1  a fptoui select select
intrinsic fptosi.sat formula a a if-float-uno 0  a 1 bits 1 sub shl sitofp if-float-ole 1 bits 1 sub shl \
  a -1 1 lshr sitofp if-float-oge -1 1 lshr  a fptosi select select select
intrinsic modf formula a a of-trunc if-float-oeq 0 a a of-trunc fsub select a call-copysign  a of-trunc
intrinsic sincos formula a of-sin  a of-cos
intrinsic ptrmask formula a ptrtoint b and inttoptr

intrinsic vector.reduce.add reduce a b add
intrinsic vector.reduce.mul reduce a b mul
intrinsic vector.reduce.and reduce a b and
intrinsic vector.reduce.or reduce a b or
intrinsic vector.reduce.xor reduce a b xor
intrinsic vector.reduce.smax reduce a b if-sgt a b select
intrinsic vector.reduce.smin reduce a b if-slt a b select
intrinsic vector.reduce.umax reduce a b if-ugt a b select
intrinsic vector.reduce.umin reduce a b if-ult a b select
intrinsic vector.reduce.fadd reduce a b fadd
intrinsic vector.reduce.fmul reduce a b fmul
intrinsic vector.reduce.fmax reduce a b call-maxnum
intrinsic vector.reduce.fmin reduce a b call-minnum
intrinsic is.fpclass classes

intrinsic tan,asin,acos,atan,atan2,sinh,cosh,tanh,exp10,ldexp,roundeven,lround,llround,lrint,llrint library
