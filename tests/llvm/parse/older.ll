; What LLVM 15 wrote, and what people leave out by hand.
%pair = type { i32, i8* }
%word = type i16

@text = private constant [3 x i8] [i8 104, i8 105, i8 0]
@first = global i8* getelementptr inbounds ([3 x i8], [3 x i8]* @text, i32 0, i32 0)
@cast = global i32 (i8*)* bitcast (void ()* @later to i32 (i8*)*)
@wrapped = global %word 65537
@wide = global [2 x i128] [i128 -2, i128 u0x100000000000000000000]
@label = global i8* blockaddress(@later, %1)

define i32 @old(%pair addrspace(1)* nocapture readonly %p, i32) argmemonly readonly uwtable #7 !dbg !3 {
  call void @llvm.dbg.value(metadata i32 %0, metadata !4, metadata !DIExpression()), !dbg !DILocation(line: 2, scope: !3)
  call i32 @llvm.ctpop(i32 %0)
  %9 = call i64 @llvm.ctpop(i64 1)
  br label %"the end"
"the end": ret i32 %2 /* The first call took this number. */
}

define void @later() {
  br label %1
  unreachable
}

declare void @llvm.dbg.value(metadata, metadata, metadata)

attributes #7 = { align=16 "key"="value" }

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(file: !2, language: DW_LANG_C99)
!2 = !DIFile(filename: "old.c", directory: "")
!3 = distinct !DISubprogram(name: "old", isLocal: true, isOptimized: true, unit: !1)
!4 = !DILocalVariable(scope: !3, name: "n", arg: 2)
