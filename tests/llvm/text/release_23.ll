; What LLVM 23 added.
module asm "nop"

define b8 @bytes(b8 %x, ptr dead_on_return(4) %p) flatten prefalign(16) {
  store b32 7, ptr %p
  ret b8 %x
}

define float @floats(i32 %i, ptr %p, <2 x i32> %v) denormal_fpenv(preservesign) {
  %old = atomicrmw elementwise add ptr %p, <2 x i32> %v monotonic
  %wide = uitofp nsz i32 %i to float
  %is_nan = call i1 @llvm.is.fpclass.f32(float %wide, i32 3)
  store <2 x ptr> zeroinitializer, ptr %p
  %sum = fadd float %wide, 0x7FF8000000000000
  ret float %sum
}
