# The intrinsics of 2.x that LLVM 22 no longer upgrades, and what `irkit convert` puts in their place.
#
# intrinsic NAME REPLACEMENT... [parameters=COUNT]
# NAME follows `llvm.`, and a final `*` stands for any ending. The first row that fits a declaration is used.
#
# call NAME ARGUMENT...  A call of another intrinsic. In NAME, `{N}` is the type of argument N. An argument is the
#                        position of an old one, or a constant such as `i32:1`. `align=` is the position of the
#                        argument that aligns the pointers, and `result=` the new result's width.
# The others are the variants of `Replacement`, with the constant that one takes.

intrinsic memcpy.* parameters=4 call memcpy.{0}.{1}.{2} 0 1 2 i1:0 align=3
intrinsic memmove.* parameters=4 call memmove.{0}.{1}.{2} 0 1 2 i1:0 align=3
intrinsic memset.* parameters=4 call memset.{0}.{2} 0 1 2 i1:0 align=3
intrinsic prefetch parameters=3 call prefetch.{0} 0 1 2 i32:1
intrinsic init.trampoline parameters=3 trampoline
intrinsic isunordered.* parameters=2 compare float-uno
intrinsic part.select.* refused
intrinsic part.set.* refused

intrinsic eh.exception parameters=0 exception
intrinsic eh.selector* parameters=2 selector
intrinsic eh.resume parameters=2 resume
intrinsic eh.typeid.for.i* parameters=1 call eh.typeid.for.{0} 0 result=32

intrinsic memory.barrier fence
intrinsic atomic.cmp.swap.* parameters=3 exchange
intrinsic atomic.lcs.* parameters=3 exchange
intrinsic atomic.swap.* parameters=2 modify xchg
intrinsic atomic.las.* parameters=2 modify add
intrinsic atomic.lss.* parameters=2 modify sub
intrinsic atomic.load.add.* parameters=2 modify add
intrinsic atomic.load.sub.* parameters=2 modify sub
intrinsic atomic.load.and.* parameters=2 modify and
intrinsic atomic.load.nand.* parameters=2 modify nand
intrinsic atomic.load.or.* parameters=2 modify or
intrinsic atomic.load.xor.* parameters=2 modify xor
intrinsic atomic.load.max.* parameters=2 modify max
intrinsic atomic.load.min.* parameters=2 modify min
intrinsic atomic.load.umax.* parameters=2 modify umax
intrinsic atomic.load.umin.* parameters=2 modify umin

intrinsic x86.sse.loadu.ps parameters=1 load
intrinsic x86.sse2.loadu.* parameters=1 load
intrinsic x86.avx.loadu.* parameters=1 load
intrinsic x86.sse.movnt.ps parameters=2 store
intrinsic x86.sse2.movnt.* parameters=2 store
intrinsic x86.sse41.pmulld parameters=2 multiply
intrinsic x86.sse42.crc32.8 parameters=2 call x86.sse42.crc32.32.8 0 1
intrinsic x86.sse42.crc32.16 parameters=2 call x86.sse42.crc32.32.16 0 1
intrinsic x86.sse42.crc32.32 parameters=2 call x86.sse42.crc32.32.32 0 1
intrinsic x86.sse42.crc64.8 parameters=2 call x86.sse42.crc32.64.8 0 1
intrinsic x86.sse42.crc64.64 parameters=2 call x86.sse42.crc32.64.64 0 1
intrinsic x86.ssse3.palign.r* refused
intrinsic x86.sse2.loadh.pd refused
intrinsic x86.sse2.loadl.pd refused
intrinsic x86.sse2.movl.dq refused
intrinsic x86.sse2.movs.d refused
intrinsic x86.sse2.punpck* refused
intrinsic x86.sse2.shuf.pd refused
intrinsic x86.sse2.unpck* refused
intrinsic x86.* mmx

intrinsic arm.neon.vld1.* parameters=1 aligned
intrinsic arm.neon.vld2.* parameters=1 aligned
intrinsic arm.neon.vld3.* parameters=1 aligned
intrinsic arm.neon.vld4.* parameters=1 aligned
intrinsic arm.neon.vld2lane.* parameters=4 aligned
intrinsic arm.neon.vld3lane.* parameters=5 aligned
intrinsic arm.neon.vld4lane.* parameters=6 aligned
intrinsic arm.neon.vst1.* parameters=2 aligned
intrinsic arm.neon.vst2.* parameters=3 aligned
intrinsic arm.neon.vst3.* parameters=4 aligned
intrinsic arm.neon.vst4.* parameters=5 aligned
intrinsic arm.neon.vst2lane.* parameters=4 aligned
intrinsic arm.neon.vst3lane.* parameters=5 aligned
intrinsic arm.neon.vst4lane.* parameters=6 aligned
intrinsic arm.neon.vaba* refused
intrinsic arm.neon.vabdl* refused
intrinsic arm.neon.vaddhn* refused
intrinsic arm.neon.vaddl* refused
intrinsic arm.neon.vaddw* refused
intrinsic arm.neon.vmlal* refused
intrinsic arm.neon.vmlsl* refused
intrinsic arm.neon.vmovl* refused
intrinsic arm.neon.vmovn* refused
intrinsic arm.neon.vqdmlal* refused
intrinsic arm.neon.vqdmlsl* refused
intrinsic arm.neon.vsubhn* refused
intrinsic arm.neon.vsubl* refused
intrinsic arm.neon.vsubw* refused

# element-type POSITION START...
# Since pointers are opaque, this argument needs `elementtype` in the intrinsics whose names start like these.
element-type 0 preserve.array.access.index preserve.struct.access.index aarch64.ldaxr aarch64.ldxr arm.ldaex. arm.ldrex.
element-type 1 aarch64.stlxr aarch64.stxr arm.stlex. arm.strex.
