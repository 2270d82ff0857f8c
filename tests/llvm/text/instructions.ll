; Every instruction, with its flags.
source_filename = "instructions.c"

declare i32 @personality(...)
declare float @callee(i32, ...)

define <2 x float> @arithmetic(i32 %a, float %x, <2 x float> %v, i32) {
entry:
  %sum = add nuw nsw i32 %a, 1
  %1 = sdiv exact i32 %sum, %0
  %2 = or disjoint i32 %1, 8
  %3 = urem i32 %2, 3
  %4 = fneg nnan float %x
  %5 = fdiv fast float %4, 2.5
  %6 = frem reassoc contract float %5, %x
  %7 = trunc nuw i32 %3 to i8
  %8 = zext nneg i8 %7 to i64
  %9 = fpext afn float %6 to double
  %10 = icmp samesign ult i64 %8, 9
  %11 = fcmp ninf uno <2 x float> %v, zeroinitializer
  %12 = select nsz <2 x i1> %11, <2 x float> %v, <2 x float> splat (float 1.0)
  %13 = extractelement <2 x float> %12, i64 %8
  %14 = insertelement <2 x float> poison, float %13, i32 0
  %15 = shufflevector <2 x float> %14, <2 x float> %v, <3 x i32> <i32 1, i32 poison, i32 1>
  %16 = insertvalue { i1, [2 x double] } undef, double %9, 1, 0
  %17 = extractvalue { i1, [2 x double] } %16, 0
  %"a name" = freeze <2 x float> %14
  ret <2 x float> %"a name"
}

define void @memory(ptr %p, <2 x i64> %offsets) {
  %1 = alloca i32, i64 4, align 16
  %2 = alloca swifterror ptr, align 8, addrspace(5)
  %3 = load volatile i32, ptr %p, align 4, !range !0, !noundef !1
  %4 = load atomic i32, ptr %p syncscope("agent") acquire, align 4
  store i32 %3, ptr %1, align 1
  store atomic volatile i32 %4, ptr %p syncscope("singlethread") release, align 4
  fence seq_cst
  %5 = cmpxchg weak volatile ptr %p, i32 %3, i32 0 acq_rel monotonic, align 8
  %6 = atomicrmw usub_sat ptr %p, i32 1 monotonic, align 4
  %7 = getelementptr nusw { i8, i32 }, ptr %p, <2 x i64> %offsets, i32 1
  %8 = va_arg ptr %p, i32
  ret void
}

define i32 @flow(i32 %n, ptr %address) {
entry:
  switch i32 %n, label %use [
    i32 0, label %define
    i32 1, label %asm
  ]
use:
  %merged = phi i32 [ %n, %entry ], [ %later, %define ], [ 0, %asm ]
  br label %define
forward:
  %early = mul i32 %later, %later
  br i1 true, label %asm, label %dead
define:
  %later = sub i32 %n, 1
  indirectbr ptr %address, [label %use, label %forward]
asm:
  callbr void asm sideeffect inteldialect "jmp ${0:l}", "!i"() to label %dead [label %use]
dead:
  unreachable
  uselistorder label %use, { 1, 0, 2 }
}

define float @calls(i32 %n, ...) personality ptr @personality {
  %1 = tail call nnan fastcc noundef float (i32, ...) @callee(i32 inreg %n, double 1.0) nounwind [ "deopt"(i32 %n), "note"(metadata !"why") ]
  %2 = invoke float (i32, ...) @callee(i32 0) to label %done unwind label %pad
done:
  %3 = musttail call float (i32, ...) @callee(i32 %n, ...)
  ret float %3
pad:
  %4 = landingpad { ptr, i32 } cleanup catch ptr null filter [1 x ptr] [ptr @callee]
  resume { ptr, i32 } %4
}

define void @funclets() personality ptr @personality {
  %1 = invoke float (i32, ...) @callee(i32 0) to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null, i32 64]
  catchret from %catch to label %done
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
done:
  ret void
}

!0 = !{i32 0, i32 10}
!1 = !{}
