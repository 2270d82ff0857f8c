; What only debug info needs, as LLVM 14 stores it. The intrinsic stands before other globals, whose numbers then change.
source_filename = "loops.c"

declare void @llvm.dbg.value(metadata, metadata, metadata)
declare !custom !14 void @tick()

define void @spin(i1 %again) !dbg !5 {
entry:
  call void @llvm.dbg.value(metadata i1 %again, metadata !6, metadata !DIExpression()), !dbg !7
  br label %first
first:
  call void @tick(), !dbg !7
  br i1 %again, label %first, label %second, !llvm.loop !8
second:
  br i1 %again, label %second, label %third, !llvm.loop !9
third:
  br i1 %again, label %third, label %exit, !llvm.loop !15
exit:
  ret void
}

@table = alias void (i1), void (i1)* @spin

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "loops.c", directory: "/secret")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 7, !"Dwarf Version", i32 5}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = distinct !DISubprogram(name: "spin", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocalVariable(name: "again", scope: !5)
!7 = !DILocation(line: 2, scope: !5)
!8 = distinct !{!8, !7, !10}
!9 = distinct !{!9, !11, !12}
!10 = !{!7, !7}
!11 = !{!"llvm.loop.unroll.followup_all", !13, !10}
!12 = !{!"vendor.hint", !7}
!13 = distinct !{!13, !7, !14}
!14 = !{!"llvm.loop.mustprogress"}
!15 = distinct !{!15}
