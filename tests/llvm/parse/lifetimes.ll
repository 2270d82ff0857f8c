; Only the marker on an `alloca` outlives LLVM's upgrade, and so only its new form is declared.
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)

define void @f(ptr %other) {
  %slot = alloca i8, addrspace(5)
  %cast = addrspacecast ptr addrspace(5) %slot to ptr
  call void @llvm.lifetime.start.p0(i64 1, ptr %cast)
  call void @llvm.lifetime.end.p0(i64 1, ptr %other)
  ret void
}
