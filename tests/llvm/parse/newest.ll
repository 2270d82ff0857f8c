; What only LLVM 23 reads.
module asm(target_cpu: "generic")
    "nop"
    "nop"

@bytes = global [2 x b16] [b16 1, b16 -1]
@floats = global { float, half, x86_fp80, double, float } { float 0.1, half -inf, x86_fp80 1.5, double +nan(0x12), float f0x4F000001 }

define float @f(ptr dead_on_return(4) %p, ptr dead_on_return %q) denormal_fpenv(preservesign, float: ieee|dynamic) prefalign(32) {
  %old = atomicrmw elementwise add ptr %p, <2 x i32> splat (i32 1) monotonic, align 8
  %x = uitofp nnan i32 1 to float
  ret float %x
}
