; A loop with calls, a table of functions and debug info, to be edited.
source_filename = "calls.c"

@table = global [2 x ptr] [ptr @slow, ptr getelementptr (i8, ptr @slow, i64 1)]
@count = internal global i32 0

define internal i32 @slow(i32 %n) !dbg !4 {
  %again = call i32 @slow(i32 %n), !dbg !7
  ret i32 %again, !dbg !7
}

define i32 @fast(i32 %n) {
  ret i32 %n
}

define i32 @main(ptr %callback) !dbg !5 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %unused = mul i32 %i, 3, !dbg !8
    #dbg_value(i32 %unused, !6, !DIExpression(), !8)
  %next = call i32 @slow(i32 %i), !dbg !8
  store i32 %next, ptr @count
  %done = icmp eq i32 %next, 9
  br i1 %done, label %exit, label %loop
exit:
  call void %callback(), !dbg !9
  ret i32 %next
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!entries = !{!10}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "calls.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "slow", file: !1, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = distinct !DISubprogram(name: "main", file: !1, line: 5, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocalVariable(name: "x", scope: !5, type: !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed))
!7 = !DILocation(line: 2, scope: !4)
!8 = !DILocation(line: 7, scope: !5)
!9 = !DILocation(line: 8, scope: !5)
!10 = !{ptr @slow}
