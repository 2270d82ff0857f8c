; Every property of a global, and every kind of type and constant.
source_filename = "globals.c"
target datalayout = "e-m:e-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

module asm ".globl marker"
module asm "marker: \22quoted\22"

%0 = type { i8, ptr }
%node = type { i32, %leaf }
%leaf = type <{ i8, [2 x half] }>
%"needs quotes" = type opaque

$shared = comdat any
$biggest = comdat largest

@0 = private unnamed_addr constant [6 x i8] c"a\\b\0A\FF\00", align 1
@shared = linkonce_odr hidden global %node { i32 -1, %leaf <{ i8 1, [2 x half] [half 0xH3C00, half 0xHFC00] }> }, comdat
@placed = weak dso_local thread_local(initialexec) addrspace(1) externally_initialized global %0 zeroinitializer, section ".data.x", partition "part", code_model "large", no_sanitize_address, comdat($biggest), align 4294967296, !custom !0 #0
@elsewhere = external dllimport global %"needs quotes"
@floats = global { float, double, double, float, bfloat, x86_fp80, fp128, ppc_fp128 } { float 1.5, double 1.0e-6, double 1.234567, float 0x7FF4000000000000, bfloat 0xR3F80, x86_fp80 0xK3FFF8000000000000001, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000001 }
@integers = global { i1, i7, i64, i65, i128, i300 } { i1 true, i7 -64, i64 -9223372036854775808, i65 -1, i128 170141183460469231731687303715884105727, i300 -100000000000000000000000000000000000000000 }
@vectors = global { <2 x i32>, <2 x i1>, <2 x float>, <2 x ptr>, [2 x i16] } { <2 x i32> splat (i32 7), <2 x i1> splat (i1 true), <2 x float> <float 1.0, float poison>, <2 x ptr> <ptr @0, ptr null>, [2 x i16] [i16 -2, i16 -2] }
@expressions = global [3 x i64] [i64 sub nsw (i64 ptrtoint (ptr @later to i64), i64 ptrtoaddr (ptr @0 to i64)), i64 ptrtoint (ptr getelementptr inbounds nuw inrange(-4, 8) (%node, ptr @shared, i32 0, i32 1) to i64), i64 undef]
@pointers = global [5 x ptr] [ptr addrspacecast (ptr addrspace(1) @placed to ptr), ptr dso_local_equivalent @resolve, ptr no_cfi @resolve, ptr ptrauth (ptr @resolve, i32 1, i64 42), ptr blockaddress(@resolve, %target)]
@later = common local_unnamed_addr global i32 0

@other = internal alias i32, getelementptr (i8, ptr @shared, i64 4)
@chosen = ifunc void (), ptr @resolve

define ptr @resolve() section ".text.x" align 16 gc "shadow-stack" prefix i32 1 prologue i8 -112 {
  br label %target
target:
  ret ptr null
}

declare !custom !0 extern_weak void @types(target("spirv.Image", float, 1, 0), <vscale x 2 x i64>, {}, %leaf, ...)
declare cc 999 noundef range(i128 -1, 5) i128 @attributes(ptr byval(%node) align 8, ptr captures(address, ret: address, provenance) initializes((0, 4), (8, 12)) dereferenceable(12), float nofpclass(nan pzero), i32 signext) #1

attributes #0 = { "key"="a\22b" }
attributes #1 = { nounwind allockind("alloc,zeroed") allocsize(3) alignstack=16 memory(read, argmem: readwrite) uwtable(sync) vscale_range(1,4) "flag" }

!\31st = !{!0, !1}
!0 = !{!"text", i32 1, null, ptr @shared, !1}
!1 = distinct !{!1}
