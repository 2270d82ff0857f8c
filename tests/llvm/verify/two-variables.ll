define void @f(i32 %i) !dbg !3 {
    #dbg_value(i32 %i, !5, !DIExpression(), !4)
    #dbg_value(i32 %i, !6, !DIExpression(), !4)
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!2}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: null), unit: !2, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 2, column: 5, scope: !3)
!5 = !DILocalVariable(name: "i", arg: 1, scope: !3)
!6 = !DILocalVariable(name: "j", arg: 1, scope: !3)
