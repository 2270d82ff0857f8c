; The markers from before LLVM 22 stay as they are, and nothing is declared beside them.
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)

define void @f(ptr %other) {
  %slot = alloca i8, addrspace(5)
  %cast = addrspacecast ptr addrspace(5) %slot to ptr
  call void @llvm.lifetime.start.p0(i64 1, ptr %cast)
  call void @llvm.lifetime.end.p0(i64 1, ptr %other)
  ret void
}
