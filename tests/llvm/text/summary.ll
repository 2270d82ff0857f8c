; A ThinLTO summary, with a table of virtual functions.
source_filename = "summary.cpp"
target datalayout = "e-p:64:64"

@table = constant [1 x ptr] [ptr @method], !type !0
@counter = internal global i32 0
@second = alias void (ptr), ptr @method

define void @method(ptr %this) nounwind {
  store i32 1, ptr @counter
  ret void
}

define void @dispatch(ptr %object) {
  %table = load ptr, ptr %object
  %fits = call i1 @llvm.type.test(ptr %table, metadata !"Base")
  call void @llvm.assume(i1 %fits)
  %method = load ptr, ptr %table
  call void %method(ptr %object)
  tail call void @method(ptr %object)
  ret void
}

!0 = !{i64 0, !"Base"}
