@short = global [2 x i32] [i32 1]
@string = global [2 x i8] c"abc"
@whole = global float 1
@aligned = global i8 0, align 3
@5 = global i8 0
@4 = global i8 0
%pointer = type ptr*
declare void @f(void)
declare void @g() memory(argmem: read, write)
!0 = !DILocation(line: 1)
!1 = !DILocation(line: 1, column: 65536, scope: !0)
!2 = !DIFile(filename: "a", folder: "b")
!2 = !{}
!3 = !{!"open}
