; What LLVM 23 writes, and older releases spell in another way.
target datalayout = "e-m:e-p270:32:32-i64:64-i128:128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, ptr }

@table = global [2 x %pair] [%pair { i32 1, ptr @start }, %pair { i32 2, ptr getelementptr inbounds nuw ([2 x %pair], ptr @table, i64 0, i64 1) }]
@other = alias i32, ptr @table
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @start, ptr null }]

declare void @start() memory(argmem: read) "frame-pointer"="all"

define void @memory(ptr sret(%pair) %out, ptr byval(%pair) captures(none) noundef %in, ptr %callee) uwtable(sync) !dbg !7 {
  %slot = alloca %pair
    #dbg_declare(ptr %slot, !5, !DIExpression(), !4)
  call void @llvm.lifetime.start(ptr %slot)
  call void @llvm.memcpy(ptr align 8 %slot, ptr align 4 %in, i64 16, i1 false)
  %field = getelementptr nuw %pair, ptr %slot, i32 0, i32 1
  %old = atomicrmw xchg ptr %field, ptr %callee monotonic, align 8
    #dbg_value(!DIArgList(ptr %old), !5, !DIExpression(DW_OP_LLVM_arg, 0), !4)
  call void %old(ptr byval(%pair) %slot)
  call void asm "", "=*m"(ptr elementtype(i32) %out)
  %lanes = call <2 x i32> @llvm.masked.load(ptr align 4 %in, <2 x i1> splat (i1 true), <2 x i32> poison)
  %sum = call i32 @llvm.vector.reduce.smax(<2 x i32> %lanes)
    #dbg_label(!DILabel(scope: !7, name: "last", file: !1, line: 3), !4)
  store i32 %sum, ptr %out, align 4294967296
  ret void
}

define i8 @numbers(float %x, i8 %n) {
  %negative = fneg nnan float %x
  %frozen = freeze float %negative
  %is_zero = call i1 @llvm.is.fpclass(float %frozen, i32 96)
  %wide = zext nneg i1 %is_zero to i8
  %sum = call i8 @llvm.uadd.sat(i8 %wide, i8 %n)
  %order = call range(i8 -1, 2) i8 @llvm.ucmp(i8 %sum, i8 7)
  %tangent = call float @llvm.tan(float %x)
  ret i8 %order
}

!llvm.module.flags = !{!0, !6}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!4 = !DILocation(line: 2, scope: !7)
!5 = !DILocalVariable(name: "slot", scope: !7, type: !DIBasicType(name: "wide", size: 128))
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = distinct !DISubprogram(name: "memory", file: !1, type: !DISubroutineType(types: null), unit: !2, spFlags: DISPFlagDefinition, retainedNodes: !{!8})
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(scope: !7, type: !DIBasicType(name: "byte", size: 8), isLocal: true)
