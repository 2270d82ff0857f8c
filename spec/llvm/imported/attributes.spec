# Imported from LLVM by `cargo xtask import`. Do not edit.
releases 22 23
attributes 0: immarg 1: immarg 3: immarg
  llvm.experimental.patchpoint
  llvm.experimental.patchpoint.void
attributes 0: immarg 1: immarg 3: immarg 4: immarg
  llvm.experimental.gc.statepoint
attributes function: cold convergent nocallback nofree noreturn nounwind
  llvm.amdgcn.endpgm
attributes function: cold noreturn nounwind 0: immarg
  llvm.aarch64.break
  llvm.aarch64.hlt
attributes function: cold noreturn nounwind "memory(inaccessiblemem: write)"
  llvm.looptrap since=23
  llvm.trap
attributes function: cold noreturn nounwind "memory(inaccessiblemem: write)" 0: immarg
  llvm.ubsantrap
attributes function: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) 2: immarg "range(0, 16)"
  llvm.amdgcn.cvt.scale.pk16.bf16.bf6
  llvm.amdgcn.cvt.scale.pk16.bf16.fp6
  llvm.amdgcn.cvt.scale.pk16.f16.bf6
  llvm.amdgcn.cvt.scale.pk16.f16.fp6
  llvm.amdgcn.cvt.scale.pk16.f32.bf6
  llvm.amdgcn.cvt.scale.pk16.f32.fp6
  llvm.amdgcn.cvt.scale.pk8.bf16.bf8
  llvm.amdgcn.cvt.scale.pk8.bf16.fp4
  llvm.amdgcn.cvt.scale.pk8.bf16.fp8
  llvm.amdgcn.cvt.scale.pk8.f16.bf8
  llvm.amdgcn.cvt.scale.pk8.f16.fp4
  llvm.amdgcn.cvt.scale.pk8.f16.fp8
  llvm.amdgcn.cvt.scale.pk8.f32.bf8
  llvm.amdgcn.cvt.scale.pk8.f32.fp4
  llvm.amdgcn.cvt.scale.pk8.f32.fp8
attributes function: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) 3: immarg 4: immarg 5: immarg
  llvm.amdgcn.mfma.f32.16x16x16bf16.1k
  llvm.amdgcn.mfma.f32.16x16x16f16
  llvm.amdgcn.mfma.f32.16x16x1f32
  llvm.amdgcn.mfma.f32.16x16x2bf16
  llvm.amdgcn.mfma.f32.16x16x32.bf16
  llvm.amdgcn.mfma.f32.16x16x32.bf8.bf8
  llvm.amdgcn.mfma.f32.16x16x32.bf8.fp8
  llvm.amdgcn.mfma.f32.16x16x32.f16
  llvm.amdgcn.mfma.f32.16x16x32.fp8.bf8
  llvm.amdgcn.mfma.f32.16x16x32.fp8.fp8
  llvm.amdgcn.mfma.f32.16x16x4bf16.1k
  llvm.amdgcn.mfma.f32.16x16x4f16
  llvm.amdgcn.mfma.f32.16x16x4f32
  llvm.amdgcn.mfma.f32.16x16x8.xf32
  llvm.amdgcn.mfma.f32.16x16x8bf16
  llvm.amdgcn.mfma.f32.32x32x16.bf16
  llvm.amdgcn.mfma.f32.32x32x16.bf8.bf8
  llvm.amdgcn.mfma.f32.32x32x16.bf8.fp8
  llvm.amdgcn.mfma.f32.32x32x16.f16
  llvm.amdgcn.mfma.f32.32x32x16.fp8.bf8
  llvm.amdgcn.mfma.f32.32x32x16.fp8.fp8
  llvm.amdgcn.mfma.f32.32x32x1f32
  llvm.amdgcn.mfma.f32.32x32x2bf16
  llvm.amdgcn.mfma.f32.32x32x2f32
  llvm.amdgcn.mfma.f32.32x32x4.xf32
  llvm.amdgcn.mfma.f32.32x32x4bf16
  llvm.amdgcn.mfma.f32.32x32x4bf16.1k
  llvm.amdgcn.mfma.f32.32x32x4f16
  llvm.amdgcn.mfma.f32.32x32x8bf16.1k
  llvm.amdgcn.mfma.f32.32x32x8f16
  llvm.amdgcn.mfma.f32.4x4x1f32
  llvm.amdgcn.mfma.f32.4x4x2bf16
  llvm.amdgcn.mfma.f32.4x4x4bf16.1k
  llvm.amdgcn.mfma.f32.4x4x4f16
  llvm.amdgcn.mfma.f64.16x16x4f64
  llvm.amdgcn.mfma.f64.4x4x4f64
  llvm.amdgcn.mfma.i32.16x16x16i8
  llvm.amdgcn.mfma.i32.16x16x32.i8
  llvm.amdgcn.mfma.i32.16x16x4i8
  llvm.amdgcn.mfma.i32.16x16x64.i8
  llvm.amdgcn.mfma.i32.32x32x16.i8
  llvm.amdgcn.mfma.i32.32x32x32.i8
  llvm.amdgcn.mfma.i32.32x32x4i8
  llvm.amdgcn.mfma.i32.32x32x8i8
  llvm.amdgcn.mfma.i32.4x4x4i8
attributes function: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) 3: immarg 4: immarg 5: immarg 7: immarg
  llvm.amdgcn.mfma.scale.f32.16x16x128.f8f6f4
  llvm.amdgcn.mfma.scale.f32.32x32x64.f8f6f4
attributes function: convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none) 4: immarg 5: immarg
  llvm.amdgcn.smfmac.f32.16x16x128.bf8.bf8
  llvm.amdgcn.smfmac.f32.16x16x128.bf8.fp8
  llvm.amdgcn.smfmac.f32.16x16x128.fp8.bf8
  llvm.amdgcn.smfmac.f32.16x16x128.fp8.fp8
  llvm.amdgcn.smfmac.f32.16x16x32.bf16
  llvm.amdgcn.smfmac.f32.16x16x32.f16
  llvm.amdgcn.smfmac.f32.16x16x64.bf16
  llvm.amdgcn.smfmac.f32.16x16x64.bf8.bf8
  llvm.amdgcn.smfmac.f32.16x16x64.bf8.fp8
  llvm.amdgcn.smfmac.f32.16x16x64.f16
  llvm.amdgcn.smfmac.f32.16x16x64.fp8.bf8
  llvm.amdgcn.smfmac.f32.16x16x64.fp8.fp8
  llvm.amdgcn.smfmac.f32.32x32x16.bf16
  llvm.amdgcn.smfmac.f32.32x32x16.f16
  llvm.amdgcn.smfmac.f32.32x32x32.bf16
  llvm.amdgcn.smfmac.f32.32x32x32.bf8.bf8
  llvm.amdgcn.smfmac.f32.32x32x32.bf8.fp8
  llvm.amdgcn.smfmac.f32.32x32x32.f16
  llvm.amdgcn.smfmac.f32.32x32x32.fp8.bf8
  llvm.amdgcn.smfmac.f32.32x32x32.fp8.fp8
  llvm.amdgcn.smfmac.f32.32x32x64.bf8.bf8
  llvm.amdgcn.smfmac.f32.32x32x64.bf8.fp8
  llvm.amdgcn.smfmac.f32.32x32x64.fp8.bf8
  llvm.amdgcn.smfmac.f32.32x32x64.fp8.fp8
  llvm.amdgcn.smfmac.i32.16x16x128.i8
  llvm.amdgcn.smfmac.i32.16x16x64.i8
  llvm.amdgcn.smfmac.i32.32x32x32.i8
  llvm.amdgcn.smfmac.i32.32x32x64.i8
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)
  llvm.amdgcn.ballot
  llvm.amdgcn.inverse.ballot
  llvm.amdgcn.readfirstlane
  llvm.amdgcn.wmma.f32.16x16x16.bf16
  llvm.amdgcn.wmma.f32.16x16x16.bf8.bf8
  llvm.amdgcn.wmma.f32.16x16x16.bf8.fp8
  llvm.amdgcn.wmma.f32.16x16x16.f16
  llvm.amdgcn.wmma.f32.16x16x16.fp8.bf8
  llvm.amdgcn.wmma.f32.16x16x16.fp8.fp8
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 0: immarg 2: immarg 4: immarg 6: immarg 7: immarg 9: immarg 10: immarg 12: immarg 13: immarg
  llvm.amdgcn.wmma.scale.f32.16x16x128.f8f6f4
  llvm.amdgcn.wmma.scale16.f32.16x16x128.f8f6f4
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 0: immarg 2: immarg 5: immarg
  llvm.amdgcn.wmma.i32.16x16x16.iu4
  llvm.amdgcn.wmma.i32.16x16x16.iu8
  llvm.amdgcn.wmma.i32.16x16x32.iu4
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 0: immarg 2: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.wmma.i32.16x16x64.iu8
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 2: immarg
  llvm.amdgcn.wmma.f32.32x16x128.f4
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 2: immarg 4: immarg 5: immarg
  llvm.amdgcn.wmma.bf16.16x16x32.bf16 since=23
  llvm.amdgcn.wmma.f16.16x16x128.bf8.bf8
  llvm.amdgcn.wmma.f16.16x16x128.bf8.fp8
  llvm.amdgcn.wmma.f16.16x16x128.fp8.bf8
  llvm.amdgcn.wmma.f16.16x16x128.fp8.fp8
  llvm.amdgcn.wmma.f16.16x16x32.f16 since=23
  llvm.amdgcn.wmma.f16.16x16x64.bf8.bf8
  llvm.amdgcn.wmma.f16.16x16x64.bf8.fp8
  llvm.amdgcn.wmma.f16.16x16x64.fp8.bf8
  llvm.amdgcn.wmma.f16.16x16x64.fp8.fp8
  llvm.amdgcn.wmma.f32.16x16x128.bf8.bf8
  llvm.amdgcn.wmma.f32.16x16x128.bf8.fp8
  llvm.amdgcn.wmma.f32.16x16x128.fp8.bf8
  llvm.amdgcn.wmma.f32.16x16x128.fp8.fp8
  llvm.amdgcn.wmma.f32.16x16x32.bf16 since=23
  llvm.amdgcn.wmma.f32.16x16x32.f16 since=23
  llvm.amdgcn.wmma.f32.16x16x4.f32 since=23
  llvm.amdgcn.wmma.f32.16x16x64.bf8.bf8
  llvm.amdgcn.wmma.f32.16x16x64.bf8.fp8
  llvm.amdgcn.wmma.f32.16x16x64.fp8.bf8
  llvm.amdgcn.wmma.f32.16x16x64.fp8.fp8
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 2: immarg 4: immarg 5: immarg 7: immarg 8: immarg 10: immarg 11: immarg
  llvm.amdgcn.wmma.scale.f32.32x16x128.f4
  llvm.amdgcn.wmma.scale16.f32.32x16x128.f4
attributes function: convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) 3: immarg
  llvm.amdgcn.wmma.bf16.16x16x16.bf16
  llvm.amdgcn.wmma.bf16.16x16x16.bf16.tied
  llvm.amdgcn.wmma.f16.16x16x16.f16
  llvm.amdgcn.wmma.f16.16x16x16.f16.tied
attributes function: convergent nocallback nofree nosync nounwind willreturn
  llvm.dx.all.memory.barrier since=23
  llvm.dx.all.memory.barrier.with.group.sync since=23
  llvm.dx.device.memory.barrier since=23
  llvm.dx.device.memory.barrier.with.group.sync since=23
  llvm.dx.group.memory.barrier since=23
  llvm.dx.group.memory.barrier.with.group.sync
  llvm.dx.load.input
  llvm.dx.store.output
  llvm.dx.wave.get.lane.count
  llvm.dx.wave.is.first.lane
  llvm.nvvm.nanosleep
  llvm.spv.all.memory.barrier since=23
  llvm.spv.all.memory.barrier.with.group.sync since=23
  llvm.spv.device.memory.barrier since=23
  llvm.spv.device.memory.barrier.with.group.sync since=23
  llvm.spv.group.memory.barrier since=23
  llvm.spv.group.memory.barrier.with.group.sync
  llvm.spv.wave.get.lane.count
  llvm.spv.wave.is.first.lane
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg
  llvm.nvvm.pm.event.mask
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 10: immarg 11: immarg 12: immarg
  llvm.amdgcn.image.sample.c.b.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.c.b.cl.o.3d.nortn
  llvm.amdgcn.image.sample.c.b.cl.o.cube.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 4: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.sample.1d.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.sample.1darray.nortn
  llvm.amdgcn.image.sample.2d.nortn
  llvm.amdgcn.image.sample.b.1d.nortn
  llvm.amdgcn.image.sample.c.1d.nortn
  llvm.amdgcn.image.sample.cl.1d.nortn
  llvm.amdgcn.image.sample.o.1d.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.sample.2darray.nortn
  llvm.amdgcn.image.sample.3d.nortn
  llvm.amdgcn.image.sample.b.1darray.nortn
  llvm.amdgcn.image.sample.b.2d.nortn
  llvm.amdgcn.image.sample.b.cl.1d.nortn
  llvm.amdgcn.image.sample.b.o.1d.nortn
  llvm.amdgcn.image.sample.c.1darray.nortn
  llvm.amdgcn.image.sample.c.2d.nortn
  llvm.amdgcn.image.sample.c.b.1d.nortn
  llvm.amdgcn.image.sample.c.cl.1d.nortn
  llvm.amdgcn.image.sample.c.o.1d.nortn
  llvm.amdgcn.image.sample.cl.1darray.nortn
  llvm.amdgcn.image.sample.cl.2d.nortn
  llvm.amdgcn.image.sample.cl.o.1d.nortn
  llvm.amdgcn.image.sample.cube.nortn
  llvm.amdgcn.image.sample.o.1darray.nortn
  llvm.amdgcn.image.sample.o.2d.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 7: immarg 8: immarg 9: immarg
  llvm.amdgcn.image.sample.b.2darray.nortn
  llvm.amdgcn.image.sample.b.3d.nortn
  llvm.amdgcn.image.sample.b.cl.1darray.nortn
  llvm.amdgcn.image.sample.b.cl.2d.nortn
  llvm.amdgcn.image.sample.b.cl.o.1d.nortn
  llvm.amdgcn.image.sample.b.cube.nortn
  llvm.amdgcn.image.sample.b.o.1darray.nortn
  llvm.amdgcn.image.sample.b.o.2d.nortn
  llvm.amdgcn.image.sample.c.2darray.nortn
  llvm.amdgcn.image.sample.c.3d.nortn
  llvm.amdgcn.image.sample.c.b.1darray.nortn
  llvm.amdgcn.image.sample.c.b.2d.nortn
  llvm.amdgcn.image.sample.c.b.cl.1d.nortn
  llvm.amdgcn.image.sample.c.b.o.1d.nortn
  llvm.amdgcn.image.sample.c.cl.1darray.nortn
  llvm.amdgcn.image.sample.c.cl.2d.nortn
  llvm.amdgcn.image.sample.c.cl.o.1d.nortn
  llvm.amdgcn.image.sample.c.cube.nortn
  llvm.amdgcn.image.sample.c.o.1darray.nortn
  llvm.amdgcn.image.sample.c.o.2d.nortn
  llvm.amdgcn.image.sample.cl.2darray.nortn
  llvm.amdgcn.image.sample.cl.3d.nortn
  llvm.amdgcn.image.sample.cl.cube.nortn
  llvm.amdgcn.image.sample.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.cl.o.2d.nortn
  llvm.amdgcn.image.sample.o.2darray.nortn
  llvm.amdgcn.image.sample.o.3d.nortn
  llvm.amdgcn.image.sample.o.cube.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 8: immarg 9: immarg 10: immarg
  llvm.amdgcn.image.sample.b.cl.2darray.nortn
  llvm.amdgcn.image.sample.b.cl.3d.nortn
  llvm.amdgcn.image.sample.b.cl.cube.nortn
  llvm.amdgcn.image.sample.b.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.b.cl.o.2d.nortn
  llvm.amdgcn.image.sample.b.o.2darray.nortn
  llvm.amdgcn.image.sample.b.o.3d.nortn
  llvm.amdgcn.image.sample.b.o.cube.nortn
  llvm.amdgcn.image.sample.c.b.2darray.nortn
  llvm.amdgcn.image.sample.c.b.3d.nortn
  llvm.amdgcn.image.sample.c.b.cl.1darray.nortn
  llvm.amdgcn.image.sample.c.b.cl.2d.nortn
  llvm.amdgcn.image.sample.c.b.cl.o.1d.nortn
  llvm.amdgcn.image.sample.c.b.cube.nortn
  llvm.amdgcn.image.sample.c.b.o.1darray.nortn
  llvm.amdgcn.image.sample.c.b.o.2d.nortn
  llvm.amdgcn.image.sample.c.cl.2darray.nortn
  llvm.amdgcn.image.sample.c.cl.3d.nortn
  llvm.amdgcn.image.sample.c.cl.cube.nortn
  llvm.amdgcn.image.sample.c.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.c.cl.o.2d.nortn
  llvm.amdgcn.image.sample.c.o.2darray.nortn
  llvm.amdgcn.image.sample.c.o.3d.nortn
  llvm.amdgcn.image.sample.c.o.cube.nortn
  llvm.amdgcn.image.sample.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.cl.o.3d.nortn
  llvm.amdgcn.image.sample.cl.o.cube.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg 9: immarg 10: immarg 11: immarg
  llvm.amdgcn.image.sample.b.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.b.cl.o.3d.nortn
  llvm.amdgcn.image.sample.b.cl.o.cube.nortn
  llvm.amdgcn.image.sample.c.b.cl.2darray.nortn
  llvm.amdgcn.image.sample.c.b.cl.3d.nortn
  llvm.amdgcn.image.sample.c.b.cl.cube.nortn
  llvm.amdgcn.image.sample.c.b.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.c.b.cl.o.2d.nortn
  llvm.amdgcn.image.sample.c.b.o.2darray.nortn
  llvm.amdgcn.image.sample.c.b.o.3d.nortn
  llvm.amdgcn.image.sample.c.b.o.cube.nortn
  llvm.amdgcn.image.sample.c.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.c.cl.o.3d.nortn
  llvm.amdgcn.image.sample.c.cl.o.cube.nortn
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: immarg "range(24, 257)"
  llvm.nvvm.setmaxnreg.dec.sync.aligned.u32
  llvm.nvvm.setmaxnreg.inc.sync.aligned.u32
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 10: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 1: readonly 4: immarg
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 1: readonly 5: immarg
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 1: readonly 6: immarg
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d
  llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.3d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 1: readonly 7: immarg
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d
  llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 1: readonly 8: immarg
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.add.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.and.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.max.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.min.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.or.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.s2g.im2col.5d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 3: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 4: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 5: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.3d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 6: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 7: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 8: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: readonly 9: immarg
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d
  llvm.nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 10: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 10: immarg 11: immarg 12: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 11: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 11: immarg 12: immarg 13: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.4d
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 12: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 12: immarg 13: immarg 14: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 13: immarg 14: immarg 15: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.5d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 5: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 6: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 6: immarg 7: immarg 8: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 7: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 7: immarg 8: immarg 9: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 8: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 8: immarg 9: immarg 10: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.3d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 9: immarg
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d
  llvm.nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn 0: writeonly 2: readonly 9: immarg 10: immarg 11: immarg "range(0, 3)"
  llvm.nvvm.cp.async.bulk.tensor.g2s.im2col.3d
  llvm.nvvm.cp.async.bulk.tensor.g2s.tile.4d
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 1: immarg
  llvm.nvvm.tcgen05.ld.red.32x32b.x128.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x16.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x2.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x32.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x4.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x64.i32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x8.i32 since=23
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 1: immarg 2: immarg
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x128.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x16.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x2.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x32.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x4.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x64.i32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x8.i32 since=23
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 1: immarg 2: immarg 3: immarg
  llvm.nvvm.tcgen05.ld.red.32x32b.x128.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x16.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x2.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x32.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x4.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x64.f32 since=23
  llvm.nvvm.tcgen05.ld.red.32x32b.x8.f32 since=23
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 1: immarg 2: immarg 3: immarg 4: immarg
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x128.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x16.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x2.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x32.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x4.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x64.f32 since=23
  llvm.nvvm.tcgen05.ld.red.16x32bx2.x8.f32 since=23
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none) 3: immarg
  llvm.nvvm.cp.async.bulk.prefetch.L2
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 4: immarg
  llvm.nvvm.cp.async.bulk.shared.cta.to.global
  llvm.nvvm.cp.async.bulk.shared.cta.to.global.bytemask
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 2: readonly
  llvm.nvvm.cp.async.bulk.shared.cta.to.cluster
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 2: readonly 5: immarg
  llvm.nvvm.cp.async.bulk.global.to.shared.cta
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 2: readonly 6: immarg 7: immarg
  llvm.nvvm.cp.async.bulk.global.to.shared.cluster
attributes function: convergent nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)"
  llvm.nvvm.elect.sync
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(none)
  llvm.amdgcn.s.bitreplicate
  llvm.amdgcn.s.quadmask
  llvm.amdgcn.s.wqm
  llvm.amdgcn.wave.shuffle
  llvm.dx.quad.read.across.diagonal since=23
  llvm.dx.quad.read.across.x since=23
  llvm.dx.quad.read.across.y since=23
  llvm.dx.resource.getbasepointer since=23
  llvm.dx.resource.getpointer since=23
  llvm.dx.wave.active.countbits
  llvm.dx.wave.all
  llvm.dx.wave.all.equal since=23
  llvm.dx.wave.any
  llvm.dx.wave.ballot
  llvm.dx.wave.getlaneindex
  llvm.dx.wave.prefix.bit.count since=23
  llvm.dx.wave.prefix.product since=23
  llvm.dx.wave.prefix.sum since=23
  llvm.dx.wave.prefix.uproduct since=23
  llvm.dx.wave.prefix.usum since=23
  llvm.dx.wave.product since=23
  llvm.dx.wave.readlane
  llvm.dx.wave.reduce.and since=23
  llvm.dx.wave.reduce.max
  llvm.dx.wave.reduce.min
  llvm.dx.wave.reduce.or since=23
  llvm.dx.wave.reduce.sum
  llvm.dx.wave.reduce.umax
  llvm.dx.wave.reduce.umin
  llvm.dx.wave.reduce.usum
  llvm.dx.wave.reduce.xor since=23
  llvm.dx.wave.uproduct since=23
  llvm.experimental.convergence.anchor
  llvm.experimental.convergence.entry
  llvm.experimental.convergence.loop
  llvm.is.constant
  llvm.spv.quad.read.across.diagonal since=23
  llvm.spv.quad.read.across.x since=23
  llvm.spv.quad.read.across.y since=23
  llvm.spv.resource.counterhandlefrombinding since=23
  llvm.spv.resource.counterhandlefromimplicitbinding since=23
  llvm.spv.resource.getbasepointer since=23
  llvm.spv.resource.getpointer since=23
  llvm.spv.subgroup.ballot since=23
  llvm.spv.subgroup.prefix.bit.count since=23
  llvm.spv.wave.active.countbits
  llvm.spv.wave.all
  llvm.spv.wave.all.equal since=23
  llvm.spv.wave.any
  llvm.spv.wave.ballot until=22
  llvm.spv.wave.prefix.product since=23
  llvm.spv.wave.prefix.sum since=23
  llvm.spv.wave.product since=23
  llvm.spv.wave.readlane
  llvm.spv.wave.reduce.and since=23
  llvm.spv.wave.reduce.max
  llvm.spv.wave.reduce.min
  llvm.spv.wave.reduce.or since=23
  llvm.spv.wave.reduce.sum
  llvm.spv.wave.reduce.umax
  llvm.spv.wave.reduce.umin
  llvm.spv.wave.reduce.xor since=23
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 4: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.getlod.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.getlod.1darray
  llvm.amdgcn.image.getlod.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.getlod.2darray
  llvm.amdgcn.image.getlod.3d
  llvm.amdgcn.image.getlod.cube
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 10: immarg 11: immarg 12: immarg
  llvm.amdgcn.image.sample.c.b.cl.o.2darray
  llvm.amdgcn.image.sample.c.b.cl.o.3d
  llvm.amdgcn.image.sample.c.b.cl.o.cube
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 4: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.sample.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.sample.1darray
  llvm.amdgcn.image.sample.2d
  llvm.amdgcn.image.sample.b.1d
  llvm.amdgcn.image.sample.c.1d
  llvm.amdgcn.image.sample.cl.1d
  llvm.amdgcn.image.sample.o.1d
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.sample.2darray
  llvm.amdgcn.image.sample.3d
  llvm.amdgcn.image.sample.b.1darray
  llvm.amdgcn.image.sample.b.2d
  llvm.amdgcn.image.sample.b.cl.1d
  llvm.amdgcn.image.sample.b.o.1d
  llvm.amdgcn.image.sample.c.1darray
  llvm.amdgcn.image.sample.c.2d
  llvm.amdgcn.image.sample.c.b.1d
  llvm.amdgcn.image.sample.c.cl.1d
  llvm.amdgcn.image.sample.c.o.1d
  llvm.amdgcn.image.sample.cl.1darray
  llvm.amdgcn.image.sample.cl.2d
  llvm.amdgcn.image.sample.cl.o.1d
  llvm.amdgcn.image.sample.cube
  llvm.amdgcn.image.sample.o.1darray
  llvm.amdgcn.image.sample.o.2d
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 7: immarg 8: immarg 9: immarg
  llvm.amdgcn.image.sample.b.2darray
  llvm.amdgcn.image.sample.b.3d
  llvm.amdgcn.image.sample.b.cl.1darray
  llvm.amdgcn.image.sample.b.cl.2d
  llvm.amdgcn.image.sample.b.cl.o.1d
  llvm.amdgcn.image.sample.b.cube
  llvm.amdgcn.image.sample.b.o.1darray
  llvm.amdgcn.image.sample.b.o.2d
  llvm.amdgcn.image.sample.c.2darray
  llvm.amdgcn.image.sample.c.3d
  llvm.amdgcn.image.sample.c.b.1darray
  llvm.amdgcn.image.sample.c.b.2d
  llvm.amdgcn.image.sample.c.b.cl.1d
  llvm.amdgcn.image.sample.c.b.o.1d
  llvm.amdgcn.image.sample.c.cl.1darray
  llvm.amdgcn.image.sample.c.cl.2d
  llvm.amdgcn.image.sample.c.cl.o.1d
  llvm.amdgcn.image.sample.c.cube
  llvm.amdgcn.image.sample.c.o.1darray
  llvm.amdgcn.image.sample.c.o.2d
  llvm.amdgcn.image.sample.cl.2darray
  llvm.amdgcn.image.sample.cl.3d
  llvm.amdgcn.image.sample.cl.cube
  llvm.amdgcn.image.sample.cl.o.1darray
  llvm.amdgcn.image.sample.cl.o.2d
  llvm.amdgcn.image.sample.o.2darray
  llvm.amdgcn.image.sample.o.3d
  llvm.amdgcn.image.sample.o.cube
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 8: immarg 9: immarg 10: immarg
  llvm.amdgcn.image.sample.b.cl.2darray
  llvm.amdgcn.image.sample.b.cl.3d
  llvm.amdgcn.image.sample.b.cl.cube
  llvm.amdgcn.image.sample.b.cl.o.1darray
  llvm.amdgcn.image.sample.b.cl.o.2d
  llvm.amdgcn.image.sample.b.o.2darray
  llvm.amdgcn.image.sample.b.o.3d
  llvm.amdgcn.image.sample.b.o.cube
  llvm.amdgcn.image.sample.c.b.2darray
  llvm.amdgcn.image.sample.c.b.3d
  llvm.amdgcn.image.sample.c.b.cl.1darray
  llvm.amdgcn.image.sample.c.b.cl.2d
  llvm.amdgcn.image.sample.c.b.cl.o.1d
  llvm.amdgcn.image.sample.c.b.cube
  llvm.amdgcn.image.sample.c.b.o.1darray
  llvm.amdgcn.image.sample.c.b.o.2d
  llvm.amdgcn.image.sample.c.cl.2darray
  llvm.amdgcn.image.sample.c.cl.3d
  llvm.amdgcn.image.sample.c.cl.cube
  llvm.amdgcn.image.sample.c.cl.o.1darray
  llvm.amdgcn.image.sample.c.cl.o.2d
  llvm.amdgcn.image.sample.c.o.2darray
  llvm.amdgcn.image.sample.c.o.3d
  llvm.amdgcn.image.sample.c.o.cube
  llvm.amdgcn.image.sample.cl.o.2darray
  llvm.amdgcn.image.sample.cl.o.3d
  llvm.amdgcn.image.sample.cl.o.cube
attributes function: convergent nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 9: immarg 10: immarg 11: immarg
  llvm.amdgcn.image.sample.b.cl.o.2darray
  llvm.amdgcn.image.sample.b.cl.o.3d
  llvm.amdgcn.image.sample.b.cl.o.cube
  llvm.amdgcn.image.sample.c.b.cl.2darray
  llvm.amdgcn.image.sample.c.b.cl.3d
  llvm.amdgcn.image.sample.c.b.cl.cube
  llvm.amdgcn.image.sample.c.b.cl.o.1darray
  llvm.amdgcn.image.sample.c.b.cl.o.2d
  llvm.amdgcn.image.sample.c.b.o.2darray
  llvm.amdgcn.image.sample.c.b.o.3d
  llvm.amdgcn.image.sample.c.b.o.cube
  llvm.amdgcn.image.sample.c.cl.o.2darray
  llvm.amdgcn.image.sample.c.cl.o.3d
  llvm.amdgcn.image.sample.c.cl.o.cube
attributes function: convergent nocallback nofree nosync nounwind willreturn result: noundef 0: noundef
  llvm.amdgcn.s.alloc.vgpr since=23
attributes function: convergent nocallback nofree nounwind
  llvm.amdgcn.unreachable
attributes function: convergent nocallback nofree nounwind "memory(inaccessiblemem: readwrite)"
  llvm.nvvm.movmatrix.sync.aligned.m8n8.trans.b16 since=23
attributes function: convergent nocallback nofree nounwind memory(read) 0: readonly captures(none) 1: immarg
  llvm.amdgcn.cooperative.atomic.load.16x8B
  llvm.amdgcn.cooperative.atomic.load.32x4B
  llvm.amdgcn.cooperative.atomic.load.8x16B
attributes function: convergent nocallback nofree nounwind memory(write) 0: writeonly captures(none) 2: immarg
  llvm.amdgcn.cooperative.atomic.store.16x8B
  llvm.amdgcn.cooperative.atomic.store.32x4B
  llvm.amdgcn.cooperative.atomic.store.8x16B
attributes function: convergent nocallback nofree nounwind speculatable willreturn memory(none)
  llvm.amdgcn.strict.wqm
  llvm.amdgcn.strict.wwm
  llvm.amdgcn.wwm
attributes function: convergent nocallback nofree nounwind willreturn
  llvm.amdgcn.s.barrier
  llvm.amdgcn.s.barrier.init
  llvm.amdgcn.s.barrier.join
  llvm.amdgcn.s.barrier.signal.var
  llvm.amdgcn.s.cluster.barrier
  llvm.amdgcn.s.get.barrier.state
  llvm.amdgcn.s.get.named.barrier.state
  llvm.amdgcn.s.wakeup.barrier
  llvm.amdgcn.wave.barrier
attributes function: convergent nocallback nofree nounwind willreturn 0: immarg
  llvm.amdgcn.iglp.opt
  llvm.amdgcn.init.exec
  llvm.amdgcn.s.barrier.leave
  llvm.amdgcn.s.barrier.signal
  llvm.amdgcn.s.barrier.signal.isfirst
  llvm.amdgcn.s.barrier.wait
  llvm.amdgcn.sched.barrier
attributes function: convergent nocallback nofree nounwind willreturn 0: immarg 1: immarg 2: immarg
  llvm.amdgcn.sched.group.barrier
attributes function: convergent nocallback nofree nounwind willreturn 1: immarg
  llvm.amdgcn.init.exec.from.input
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: read)" 0: captures(none)
  llvm.amdgcn.ds.load.tr16.b128
  llvm.amdgcn.ds.load.tr4.b64
  llvm.amdgcn.ds.load.tr6.b96
  llvm.amdgcn.ds.load.tr8.b64
  llvm.amdgcn.ds.read.tr16.b64
  llvm.amdgcn.ds.read.tr4.b64
  llvm.amdgcn.ds.read.tr6.b96
  llvm.amdgcn.ds.read.tr8.b64
  llvm.amdgcn.global.load.tr.b128
  llvm.amdgcn.global.load.tr.b64
  llvm.amdgcn.global.load.tr4.b64
  llvm.amdgcn.global.load.tr6.b96
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: read)" 0: readonly captures(none) 1: immarg
  llvm.amdgcn.cluster.load.b128
  llvm.amdgcn.cluster.load.b32
  llvm.amdgcn.cluster.load.b64
  llvm.amdgcn.flat.load.monitor.b128
  llvm.amdgcn.flat.load.monitor.b32
  llvm.amdgcn.flat.load.monitor.b64
  llvm.amdgcn.global.load.monitor.b128
  llvm.amdgcn.global.load.monitor.b32
  llvm.amdgcn.global.load.monitor.b64
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: "align 4" captures(none) 1: immarg
  llvm.amdgcn.ds.append
  llvm.amdgcn.ds.consume
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 2: immarg
  llvm.amdgcn.tensor.load.to.lds.d2 until=22
  llvm.amdgcn.tensor.store.from.lds.d2 until=22
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 4: immarg
  llvm.amdgcn.tensor.load.to.lds until=22
  llvm.amdgcn.tensor.store.from.lds until=22
attributes function: convergent nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 5: immarg
  llvm.amdgcn.tensor.load.to.lds since=23
  llvm.amdgcn.tensor.store.from.lds since=23
attributes function: convergent nocallback nofree nounwind willreturn "memory(inaccessiblemem: readwrite)"
  llvm.amdgcn.ds.gws.barrier
  llvm.amdgcn.ds.gws.sema.br
  llvm.amdgcn.ds.gws.sema.p
  llvm.amdgcn.ds.gws.sema.release.all
  llvm.amdgcn.ds.gws.sema.v
attributes function: convergent nocallback nofree nounwind willreturn "memory(inaccessiblemem: write)"
  llvm.amdgcn.ds.gws.init
attributes function: convergent nocallback nofree nounwind willreturn memory(none)
  llvm.amdgcn.ds.bpermute
  llvm.amdgcn.ds.bpermute.fi.b32
  llvm.amdgcn.ds.permute
  llvm.amdgcn.permlane.bcast
  llvm.amdgcn.permlane.down
  llvm.amdgcn.permlane.idx.gen
  llvm.amdgcn.permlane.up
  llvm.amdgcn.permlane.xor
  llvm.amdgcn.permlane64
  llvm.amdgcn.readlane
  llvm.amdgcn.set.inactive
  llvm.amdgcn.set.inactive.chain.arg
  llvm.amdgcn.wqm.vote
  llvm.amdgcn.writelane
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 0: immarg 2: immarg 4: immarg
  llvm.amdgcn.wmma.f32.16x16x128.f8f6f4
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 0: immarg 2: immarg 4: immarg 6: immarg 7: immarg
  llvm.amdgcn.wmma.bf16.16x16x32.bf16 until=22
  llvm.amdgcn.wmma.bf16f32.16x16x32.bf16 until=22
  llvm.amdgcn.wmma.f16.16x16x32.f16 until=22
  llvm.amdgcn.wmma.f32.16x16x32.bf16 until=22
  llvm.amdgcn.wmma.f32.16x16x32.f16 until=22
  llvm.amdgcn.wmma.f32.16x16x4.f32 until=22
  llvm.amdgcn.wmma.f64.16x16x4.f64 since=23
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 1: immarg
  llvm.amdgcn.ds.swizzle
  llvm.amdgcn.mov.dpp8
  llvm.amdgcn.wave.reduce.add
  llvm.amdgcn.wave.reduce.and
  llvm.amdgcn.wave.reduce.fadd
  llvm.amdgcn.wave.reduce.fmax
  llvm.amdgcn.wave.reduce.fmin
  llvm.amdgcn.wave.reduce.fsub
  llvm.amdgcn.wave.reduce.max
  llvm.amdgcn.wave.reduce.min
  llvm.amdgcn.wave.reduce.or
  llvm.amdgcn.wave.reduce.sub
  llvm.amdgcn.wave.reduce.umax
  llvm.amdgcn.wave.reduce.umin
  llvm.amdgcn.wave.reduce.xor
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 1: immarg 2: immarg 3: immarg 4: immarg
  llvm.amdgcn.mov.dpp
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 2: immarg
  llvm.amdgcn.fcmp
  llvm.amdgcn.icmp
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 2: immarg 3: immarg
  llvm.amdgcn.permlane16.swap
  llvm.amdgcn.permlane32.swap
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 2: immarg 3: immarg 4: immarg 5: immarg
  llvm.amdgcn.update.dpp
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 2: immarg 4: immarg 5: immarg
  llvm.amdgcn.wmma.bf16f32.16x16x32.bf16 since=23
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 3: immarg 4: immarg
  llvm.amdgcn.permlane16.var
  llvm.amdgcn.permlanex16.var
attributes function: convergent nocallback nofree nounwind willreturn memory(none) 4: immarg 5: immarg
  llvm.amdgcn.permlane16
  llvm.amdgcn.permlanex16
attributes function: convergent nocallback nounwind
  llvm.nvvm.bar.warp.sync
  llvm.nvvm.barrier.cluster.arrive
  llvm.nvvm.barrier.cluster.arrive.aligned
  llvm.nvvm.barrier.cluster.arrive.relaxed
  llvm.nvvm.barrier.cluster.arrive.relaxed.aligned
  llvm.nvvm.barrier.cluster.wait
  llvm.nvvm.barrier.cluster.wait.aligned
  llvm.nvvm.barrier.cta.arrive.aligned.count
  llvm.nvvm.barrier.cta.arrive.count
  llvm.nvvm.barrier.cta.red.and.aligned.all
  llvm.nvvm.barrier.cta.red.and.aligned.count
  llvm.nvvm.barrier.cta.red.and.all
  llvm.nvvm.barrier.cta.red.and.count
  llvm.nvvm.barrier.cta.red.or.aligned.all
  llvm.nvvm.barrier.cta.red.or.aligned.count
  llvm.nvvm.barrier.cta.red.or.all
  llvm.nvvm.barrier.cta.red.or.count
  llvm.nvvm.barrier.cta.red.popc.aligned.all
  llvm.nvvm.barrier.cta.red.popc.aligned.count
  llvm.nvvm.barrier.cta.red.popc.all
  llvm.nvvm.barrier.cta.red.popc.count
  llvm.nvvm.barrier.cta.sync.aligned.all
  llvm.nvvm.barrier.cta.sync.aligned.count
  llvm.nvvm.barrier.cta.sync.all
  llvm.nvvm.barrier.cta.sync.count
  llvm.nvvm.cp.async.mbarrier.arrive
  llvm.nvvm.cp.async.mbarrier.arrive.noinc
  llvm.nvvm.cp.async.mbarrier.arrive.noinc.shared
  llvm.nvvm.cp.async.mbarrier.arrive.shared
  llvm.nvvm.mbarrier.arrive
  llvm.nvvm.mbarrier.arrive.drop
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.drop.noComplete
  llvm.nvvm.mbarrier.arrive.drop.noComplete.shared
  llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.drop.shared
  llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.noComplete
  llvm.nvvm.mbarrier.arrive.noComplete.shared
  llvm.nvvm.mbarrier.arrive.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.shared
  llvm.nvvm.mbarrier.init
  llvm.nvvm.mbarrier.init.shared
  llvm.nvvm.mbarrier.test.wait
  llvm.nvvm.mbarrier.test.wait.shared
attributes function: convergent nocallback nounwind 0: captures(none)
  llvm.nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta
  llvm.nvvm.mbarrier.test.wait.parity.scope.cta.space.cta
  llvm.nvvm.mbarrier.test.wait.scope.cluster.space.cta
  llvm.nvvm.mbarrier.test.wait.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.tl.scope.cta.space.cta
attributes function: convergent nocallback nounwind "memory(argmem: read)" 0: captures(none)
  llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta
attributes function: convergent nocallback nounwind "memory(argmem: read)" 0: readonly captures(none)
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64
  llvm.nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64
  llvm.nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.b16
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.b16
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16
  llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16
attributes function: convergent nocallback nounwind "memory(argmem: readwrite)"
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta
  llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster
  llvm.nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta
  llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.complete.tx.scope.cluster.space.cta
  llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cluster
  llvm.nvvm.mbarrier.complete.tx.scope.cta.space.cta
  llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cluster
  llvm.nvvm.mbarrier.expect.tx.scope.cluster.space.cta
  llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cluster
  llvm.nvvm.mbarrier.expect.tx.scope.cta.space.cta
attributes function: convergent nocallback nounwind "memory(argmem: write)" 0: writeonly captures(none)
  llvm.nvvm.mbarrier.inval
  llvm.nvvm.mbarrier.inval.shared
  llvm.nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8
  llvm.nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8
  llvm.nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.b16
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.b16
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.b16
  llvm.nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16
attributes function: convergent nocallback nounwind "memory(inaccessiblemem: readwrite)"
  llvm.nvvm.activemask
  llvm.nvvm.match.all.sync.i32p
  llvm.nvvm.match.all.sync.i64p
  llvm.nvvm.match.any.sync.i32
  llvm.nvvm.match.any.sync.i64
  llvm.nvvm.redux.sync.add
  llvm.nvvm.redux.sync.and
  llvm.nvvm.redux.sync.fmax
  llvm.nvvm.redux.sync.fmax.NaN
  llvm.nvvm.redux.sync.fmax.abs
  llvm.nvvm.redux.sync.fmax.abs.NaN
  llvm.nvvm.redux.sync.fmin
  llvm.nvvm.redux.sync.fmin.NaN
  llvm.nvvm.redux.sync.fmin.abs
  llvm.nvvm.redux.sync.fmin.abs.NaN
  llvm.nvvm.redux.sync.max
  llvm.nvvm.redux.sync.min
  llvm.nvvm.redux.sync.or
  llvm.nvvm.redux.sync.umax
  llvm.nvvm.redux.sync.umin
  llvm.nvvm.redux.sync.xor
  llvm.nvvm.shfl.bfly.f32 until=22
  llvm.nvvm.shfl.bfly.f32p until=22
  llvm.nvvm.shfl.bfly.i32 until=22
  llvm.nvvm.shfl.bfly.i32p until=22
  llvm.nvvm.shfl.down.f32 until=22
  llvm.nvvm.shfl.down.f32p until=22
  llvm.nvvm.shfl.down.i32 until=22
  llvm.nvvm.shfl.down.i32p until=22
  llvm.nvvm.shfl.idx.f32 until=22
  llvm.nvvm.shfl.idx.f32p until=22
  llvm.nvvm.shfl.idx.i32 until=22
  llvm.nvvm.shfl.idx.i32p until=22
  llvm.nvvm.shfl.sync.bfly.f32
  llvm.nvvm.shfl.sync.bfly.f32p
  llvm.nvvm.shfl.sync.bfly.i32
  llvm.nvvm.shfl.sync.bfly.i32p
  llvm.nvvm.shfl.sync.down.f32
  llvm.nvvm.shfl.sync.down.f32p
  llvm.nvvm.shfl.sync.down.i32
  llvm.nvvm.shfl.sync.down.i32p
  llvm.nvvm.shfl.sync.idx.f32
  llvm.nvvm.shfl.sync.idx.f32p
  llvm.nvvm.shfl.sync.idx.i32
  llvm.nvvm.shfl.sync.idx.i32p
  llvm.nvvm.shfl.sync.up.f32
  llvm.nvvm.shfl.sync.up.f32p
  llvm.nvvm.shfl.sync.up.i32
  llvm.nvvm.shfl.sync.up.i32p
  llvm.nvvm.shfl.up.f32 until=22
  llvm.nvvm.shfl.up.f32p until=22
  llvm.nvvm.shfl.up.i32 until=22
  llvm.nvvm.shfl.up.i32p until=22
  llvm.nvvm.vote.all
  llvm.nvvm.vote.all.sync
  llvm.nvvm.vote.any
  llvm.nvvm.vote.any.sync
  llvm.nvvm.vote.ballot
  llvm.nvvm.vote.ballot.sync
  llvm.nvvm.vote.uni
  llvm.nvvm.vote.uni.sync
attributes function: convergent nocallback nounwind memory(none)
  llvm.nvvm.mbarrier.pending.count until=22
attributes function: convergent nocallback nounwind willreturn "memory(inaccessiblemem: read)"
  llvm.nvvm.shfl.bfly.f32 since=23
  llvm.nvvm.shfl.bfly.f32p since=23
  llvm.nvvm.shfl.bfly.i32 since=23
  llvm.nvvm.shfl.bfly.i32p since=23
  llvm.nvvm.shfl.down.f32 since=23
  llvm.nvvm.shfl.down.f32p since=23
  llvm.nvvm.shfl.down.i32 since=23
  llvm.nvvm.shfl.down.i32p since=23
  llvm.nvvm.shfl.idx.f32 since=23
  llvm.nvvm.shfl.idx.f32p since=23
  llvm.nvvm.shfl.idx.i32 since=23
  llvm.nvvm.shfl.idx.i32p since=23
  llvm.nvvm.shfl.up.f32 since=23
  llvm.nvvm.shfl.up.f32p since=23
  llvm.nvvm.shfl.up.i32 since=23
  llvm.nvvm.shfl.up.i32p since=23
attributes function: convergent nocreateundeforpoison nounwind willreturn memory(none)
  llvm.amdgcn.swmmac.bf16.16x16x32.bf16
  llvm.amdgcn.swmmac.f16.16x16x32.f16
  llvm.amdgcn.swmmac.f32.16x16x32.bf16
  llvm.amdgcn.swmmac.f32.16x16x32.bf8.bf8
  llvm.amdgcn.swmmac.f32.16x16x32.bf8.fp8
  llvm.amdgcn.swmmac.f32.16x16x32.f16
  llvm.amdgcn.swmmac.f32.16x16x32.fp8.bf8
  llvm.amdgcn.swmmac.f32.16x16x32.fp8.fp8
attributes function: convergent nocreateundeforpoison nounwind willreturn memory(none) 0: immarg 2: immarg 6: immarg
  llvm.amdgcn.swmmac.i32.16x16x32.iu4
  llvm.amdgcn.swmmac.i32.16x16x32.iu8
  llvm.amdgcn.swmmac.i32.16x16x64.iu4
attributes function: convergent nocreateundeforpoison nounwind willreturn memory(none) 0: immarg 2: immarg 6: immarg 7: immarg
  llvm.amdgcn.swmmac.bf16.16x16x64.bf16
  llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16
  llvm.amdgcn.swmmac.f16.16x16x64.f16
  llvm.amdgcn.swmmac.f32.16x16x64.bf16
  llvm.amdgcn.swmmac.f32.16x16x64.f16
attributes function: convergent nocreateundeforpoison nounwind willreturn memory(none) 0: immarg 2: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.swmmac.i32.16x16x128.iu8
attributes function: convergent nocreateundeforpoison nounwind willreturn memory(none) 4: immarg 5: immarg
  llvm.amdgcn.swmmac.f16.16x16x128.bf8.bf8
  llvm.amdgcn.swmmac.f16.16x16x128.bf8.fp8
  llvm.amdgcn.swmmac.f16.16x16x128.fp8.bf8
  llvm.amdgcn.swmmac.f16.16x16x128.fp8.fp8
  llvm.amdgcn.swmmac.f32.16x16x128.bf8.bf8
  llvm.amdgcn.swmmac.f32.16x16x128.bf8.fp8
  llvm.amdgcn.swmmac.f32.16x16x128.fp8.bf8
  llvm.amdgcn.swmmac.f32.16x16x128.fp8.fp8
attributes function: convergent noreturn nounwind 4: immarg
  llvm.amdgcn.cs.chain
attributes function: convergent noreturn nounwind "memory(inaccessiblemem: readwrite)"
  llvm.nvvm.exit
attributes function: convergent nounwind
  llvm.amdgcn.call.whole.wave
  llvm.amdgcn.init.whole.wave
  llvm.nvvm.wgmma.commit_group.sync.aligned
  llvm.nvvm.wgmma.fence.sync.aligned
attributes function: convergent nounwind 0: immarg
  llvm.nvvm.wgmma.wait_group.sync.aligned
attributes function: convergent nounwind "memory(argmem: readwrite)" 0: captures(none)
  llvm.nvvm.tcgen05.dealloc.cg1
  llvm.nvvm.tcgen05.dealloc.cg2
  llvm.nvvm.tcgen05.shift.down.cg1
  llvm.nvvm.tcgen05.shift.down.cg2
attributes function: convergent nounwind "memory(argmem: readwrite)" 0: captures(none) 1: immarg
  llvm.nvvm.tcgen05.ld.16x128b.x1
  llvm.nvvm.tcgen05.ld.16x128b.x16
  llvm.nvvm.tcgen05.ld.16x128b.x2
  llvm.nvvm.tcgen05.ld.16x128b.x32
  llvm.nvvm.tcgen05.ld.16x128b.x4
  llvm.nvvm.tcgen05.ld.16x128b.x64
  llvm.nvvm.tcgen05.ld.16x128b.x8
  llvm.nvvm.tcgen05.ld.16x256b.x1
  llvm.nvvm.tcgen05.ld.16x256b.x16
  llvm.nvvm.tcgen05.ld.16x256b.x2
  llvm.nvvm.tcgen05.ld.16x256b.x32
  llvm.nvvm.tcgen05.ld.16x256b.x4
  llvm.nvvm.tcgen05.ld.16x256b.x8
  llvm.nvvm.tcgen05.ld.16x64b.x1
  llvm.nvvm.tcgen05.ld.16x64b.x128
  llvm.nvvm.tcgen05.ld.16x64b.x16
  llvm.nvvm.tcgen05.ld.16x64b.x2
  llvm.nvvm.tcgen05.ld.16x64b.x32
  llvm.nvvm.tcgen05.ld.16x64b.x4
  llvm.nvvm.tcgen05.ld.16x64b.x64
  llvm.nvvm.tcgen05.ld.16x64b.x8
  llvm.nvvm.tcgen05.ld.32x32b.x1
  llvm.nvvm.tcgen05.ld.32x32b.x128
  llvm.nvvm.tcgen05.ld.32x32b.x16
  llvm.nvvm.tcgen05.ld.32x32b.x2
  llvm.nvvm.tcgen05.ld.32x32b.x32
  llvm.nvvm.tcgen05.ld.32x32b.x4
  llvm.nvvm.tcgen05.ld.32x32b.x64
  llvm.nvvm.tcgen05.ld.32x32b.x8
attributes function: convergent nounwind "memory(argmem: readwrite)" 0: captures(none) 1: immarg 2: immarg
  llvm.nvvm.tcgen05.ld.16x32bx2.x1
  llvm.nvvm.tcgen05.ld.16x32bx2.x128
  llvm.nvvm.tcgen05.ld.16x32bx2.x16
  llvm.nvvm.tcgen05.ld.16x32bx2.x2
  llvm.nvvm.tcgen05.ld.16x32bx2.x32
  llvm.nvvm.tcgen05.ld.16x32bx2.x4
  llvm.nvvm.tcgen05.ld.16x32bx2.x64
  llvm.nvvm.tcgen05.ld.16x32bx2.x8
attributes function: convergent nounwind "memory(argmem: readwrite)" 0: captures(none) 1: immarg 3: immarg
  llvm.nvvm.tcgen05.st.16x32bx2.x1
  llvm.nvvm.tcgen05.st.16x32bx2.x128
  llvm.nvvm.tcgen05.st.16x32bx2.x16
  llvm.nvvm.tcgen05.st.16x32bx2.x2
  llvm.nvvm.tcgen05.st.16x32bx2.x32
  llvm.nvvm.tcgen05.st.16x32bx2.x4
  llvm.nvvm.tcgen05.st.16x32bx2.x64
  llvm.nvvm.tcgen05.st.16x32bx2.x8
attributes function: convergent nounwind "memory(argmem: readwrite)" 0: captures(none) 2: immarg
  llvm.nvvm.tcgen05.st.16x128b.x1
  llvm.nvvm.tcgen05.st.16x128b.x16
  llvm.nvvm.tcgen05.st.16x128b.x2
  llvm.nvvm.tcgen05.st.16x128b.x32
  llvm.nvvm.tcgen05.st.16x128b.x4
  llvm.nvvm.tcgen05.st.16x128b.x64
  llvm.nvvm.tcgen05.st.16x128b.x8
  llvm.nvvm.tcgen05.st.16x256b.x1
  llvm.nvvm.tcgen05.st.16x256b.x16
  llvm.nvvm.tcgen05.st.16x256b.x2
  llvm.nvvm.tcgen05.st.16x256b.x32
  llvm.nvvm.tcgen05.st.16x256b.x4
  llvm.nvvm.tcgen05.st.16x256b.x8
  llvm.nvvm.tcgen05.st.16x64b.x1
  llvm.nvvm.tcgen05.st.16x64b.x128
  llvm.nvvm.tcgen05.st.16x64b.x16
  llvm.nvvm.tcgen05.st.16x64b.x2
  llvm.nvvm.tcgen05.st.16x64b.x32
  llvm.nvvm.tcgen05.st.16x64b.x4
  llvm.nvvm.tcgen05.st.16x64b.x64
  llvm.nvvm.tcgen05.st.16x64b.x8
  llvm.nvvm.tcgen05.st.32x32b.x1
  llvm.nvvm.tcgen05.st.32x32b.x128
  llvm.nvvm.tcgen05.st.32x32b.x16
  llvm.nvvm.tcgen05.st.32x32b.x2
  llvm.nvvm.tcgen05.st.32x32b.x32
  llvm.nvvm.tcgen05.st.32x32b.x4
  llvm.nvvm.tcgen05.st.32x32b.x64
  llvm.nvvm.tcgen05.st.32x32b.x8
attributes function: convergent nounwind "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: captures(none)
  llvm.nvvm.tcgen05.commit.cg1
  llvm.nvvm.tcgen05.commit.cg2
  llvm.nvvm.tcgen05.commit.mc.cg1
  llvm.nvvm.tcgen05.commit.mc.cg2
  llvm.nvvm.tcgen05.commit.mc.shared.cg1
  llvm.nvvm.tcgen05.commit.mc.shared.cg2
  llvm.nvvm.tcgen05.commit.shared.cg1
  llvm.nvvm.tcgen05.commit.shared.cg2
  llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.128x128b.cg1
  llvm.nvvm.tcgen05.cp.128x128b.cg2
  llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.128x256b.cg1
  llvm.nvvm.tcgen05.cp.128x256b.cg2
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg1
  llvm.nvvm.tcgen05.cp.32x128b_warpx4.cg2
  llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.4x256b.cg1
  llvm.nvvm.tcgen05.cp.4x256b.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1
  llvm.nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2
attributes function: convergent nounwind "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: writeonly captures(none)
  llvm.nvvm.tcgen05.alloc.cg1
  llvm.nvvm.tcgen05.alloc.cg2
  llvm.nvvm.tcgen05.alloc.shared.cg1
  llvm.nvvm.tcgen05.alloc.shared.cg2
attributes function: convergent nounwind "memory(inaccessiblemem: readwrite)"
  llvm.nvvm.tcgen05.relinq.alloc.permit.cg1
  llvm.nvvm.tcgen05.relinq.alloc.permit.cg2
  llvm.nvvm.tcgen05.wait.ld
  llvm.nvvm.tcgen05.wait.st
attributes function: convergent nounwind willreturn
  llvm.r600.group.barrier
attributes function: convergent nounwind willreturn "memory(argmem: readwrite)" 0: captures(none)
  llvm.amdgcn.ds.atomic.barrier.arrive.rtn.b64
attributes function: convergent nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)"
  llvm.amdgcn.ds.atomic.async.barrier.arrive.b64
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
  llvm.amdgcn.ashr.pk.i8.i32
  llvm.amdgcn.ashr.pk.u8.i32
  llvm.amdgcn.class
  llvm.amdgcn.cos
  llvm.amdgcn.cubeid
  llvm.amdgcn.cubema
  llvm.amdgcn.cubesc
  llvm.amdgcn.cubetc
  llvm.amdgcn.cvt.off.f32.i4
  llvm.amdgcn.cvt.pk.bf8.f16
  llvm.amdgcn.cvt.pk.f16.bf8
  llvm.amdgcn.cvt.pk.f16.fp8
  llvm.amdgcn.cvt.pk.fp8.f16
  llvm.amdgcn.cvt.pk.i16
  llvm.amdgcn.cvt.pk.u16
  llvm.amdgcn.cvt.pk.u8.f32
  llvm.amdgcn.cvt.pknorm.i16
  llvm.amdgcn.cvt.pknorm.u16
  llvm.amdgcn.cvt.pkrtz
  llvm.amdgcn.cvt.scalef32.2xpk16.bf6.f32
  llvm.amdgcn.cvt.scalef32.2xpk16.fp6.f32
  llvm.amdgcn.cvt.scalef32.pk16.bf6.bf16
  llvm.amdgcn.cvt.scalef32.pk16.bf6.f16
  llvm.amdgcn.cvt.scalef32.pk16.bf6.f32
  llvm.amdgcn.cvt.scalef32.pk16.fp6.bf16
  llvm.amdgcn.cvt.scalef32.pk16.fp6.f16
  llvm.amdgcn.cvt.scalef32.pk16.fp6.f32
  llvm.amdgcn.cvt.scalef32.pk32.bf16.bf6
  llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6
  llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16
  llvm.amdgcn.cvt.scalef32.pk32.bf6.f16
  llvm.amdgcn.cvt.scalef32.pk32.f16.bf6
  llvm.amdgcn.cvt.scalef32.pk32.f16.fp6
  llvm.amdgcn.cvt.scalef32.pk32.f32.bf6
  llvm.amdgcn.cvt.scalef32.pk32.f32.fp6
  llvm.amdgcn.cvt.scalef32.pk32.fp6.bf16
  llvm.amdgcn.cvt.scalef32.pk32.fp6.f16
  llvm.amdgcn.cvt.scalef32.pk8.bf8.bf16
  llvm.amdgcn.cvt.scalef32.pk8.bf8.f16
  llvm.amdgcn.cvt.scalef32.pk8.bf8.f32
  llvm.amdgcn.cvt.scalef32.pk8.fp4.bf16
  llvm.amdgcn.cvt.scalef32.pk8.fp4.f16
  llvm.amdgcn.cvt.scalef32.pk8.fp4.f32
  llvm.amdgcn.cvt.scalef32.pk8.fp8.bf16
  llvm.amdgcn.cvt.scalef32.pk8.fp8.f16
  llvm.amdgcn.cvt.scalef32.pk8.fp8.f32
  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f16
  llvm.amdgcn.cvt.scalef32.sr.pk16.bf6.f32
  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f16
  llvm.amdgcn.cvt.scalef32.sr.pk16.fp6.f32
  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f16
  llvm.amdgcn.cvt.scalef32.sr.pk32.bf6.f32
  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f16
  llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.f32
  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f16
  llvm.amdgcn.cvt.scalef32.sr.pk8.bf8.f32
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f16
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp4.f32
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f16
  llvm.amdgcn.cvt.scalef32.sr.pk8.fp8.f32
  llvm.amdgcn.cvt.sr.pk.bf16.f32
  llvm.amdgcn.cvt.sr.pk.f16.f32
  llvm.amdgcn.div.fixup
  llvm.amdgcn.div.fmas
  llvm.amdgcn.dot4.f32.bf8.bf8
  llvm.amdgcn.dot4.f32.bf8.fp8
  llvm.amdgcn.dot4.f32.fp8.bf8
  llvm.amdgcn.dot4.f32.fp8.fp8
  llvm.amdgcn.exp2
  llvm.amdgcn.fdiv.fast
  llvm.amdgcn.fdot2.bf16.bf16
  llvm.amdgcn.fdot2.f16.f16
  llvm.amdgcn.fma.legacy
  llvm.amdgcn.fmad.ftz
  llvm.amdgcn.fmed3
  llvm.amdgcn.fmul.legacy
  llvm.amdgcn.fract
  llvm.amdgcn.frexp.exp
  llvm.amdgcn.frexp.mant
  llvm.amdgcn.is.private
  llvm.amdgcn.is.shared
  llvm.amdgcn.lerp
  llvm.amdgcn.log
  llvm.amdgcn.log.clamp
  llvm.amdgcn.mqsad.pk.u16.u8
  llvm.amdgcn.mqsad.u32.u8
  llvm.amdgcn.msad.u8
  llvm.amdgcn.mul.i24
  llvm.amdgcn.mul.u24
  llvm.amdgcn.mulhi.i24
  llvm.amdgcn.mulhi.u24
  llvm.amdgcn.perm.pk16.b4.u4
  llvm.amdgcn.perm.pk16.b6.u4
  llvm.amdgcn.perm.pk16.b8.u4
  llvm.amdgcn.qsad.pk.u16.u8
  llvm.amdgcn.rcp
  llvm.amdgcn.rcp.legacy
  llvm.amdgcn.rsq
  llvm.amdgcn.rsq.clamp
  llvm.amdgcn.rsq.legacy
  llvm.amdgcn.sad.hi.u8
  llvm.amdgcn.sad.u16
  llvm.amdgcn.sad.u8
  llvm.amdgcn.sat.pk4.i4.i8
  llvm.amdgcn.sat.pk4.u4.u8
  llvm.amdgcn.sbfe
  llvm.amdgcn.sffbh
  llvm.amdgcn.sin
  llvm.amdgcn.sqrt
  llvm.amdgcn.tanh
  llvm.amdgcn.trig.preop
  llvm.amdgcn.ubfe
  llvm.arithmetic.fence
  llvm.bitreverse
  llvm.bswap
  llvm.canonicalize
  llvm.ceil
  llvm.clmul
  llvm.convert.from.arbitrary.fp since=23
  llvm.convert.to.arbitrary.fp since=23
  llvm.copysign
  llvm.cos
  llvm.ctpop
  llvm.exp
  llvm.exp10
  llvm.exp2
  llvm.fabs
  llvm.floor
  llvm.fma
  llvm.fmuladd
  llvm.fptosi.sat
  llvm.fptoui.sat
  llvm.fptrunc.round
  llvm.frexp
  llvm.fshl
  llvm.fshr
  llvm.ldexp
  llvm.llrint
  llvm.llround
  llvm.log
  llvm.log10
  llvm.log2
  llvm.lrint
  llvm.lround
  llvm.maximum
  llvm.maximumnum
  llvm.maxnum
  llvm.minimum
  llvm.minimumnum
  llvm.minnum
  llvm.nearbyint
  llvm.nvvm.add.rm.d since=23
  llvm.nvvm.add.rm.f since=23
  llvm.nvvm.add.rm.ftz.f since=23
  llvm.nvvm.add.rm.ftz.sat.f since=23
  llvm.nvvm.add.rm.sat.f since=23
  llvm.nvvm.add.rn.d since=23
  llvm.nvvm.add.rn.f since=23
  llvm.nvvm.add.rn.ftz.f since=23
  llvm.nvvm.add.rn.ftz.sat.f since=23
  llvm.nvvm.add.rn.ftz.sat.f16 since=23
  llvm.nvvm.add.rn.ftz.sat.v2f16 since=23
  llvm.nvvm.add.rn.sat.f since=23
  llvm.nvvm.add.rn.sat.f16 since=23
  llvm.nvvm.add.rn.sat.v2f16 since=23
  llvm.nvvm.add.rp.d since=23
  llvm.nvvm.add.rp.f since=23
  llvm.nvvm.add.rp.ftz.f since=23
  llvm.nvvm.add.rp.ftz.sat.f since=23
  llvm.nvvm.add.rp.sat.f since=23
  llvm.nvvm.add.rz.d since=23
  llvm.nvvm.add.rz.f since=23
  llvm.nvvm.add.rz.ftz.f since=23
  llvm.nvvm.add.rz.ftz.sat.f since=23
  llvm.nvvm.add.rz.sat.f since=23
  llvm.nvvm.bf16x2.to.e2m1x2.rn.relu.satfinite since=23
  llvm.nvvm.bf16x2.to.e2m1x2.rn.satfinite since=23
  llvm.nvvm.bf16x2.to.e2m3x2.rn.relu.satfinite since=23
  llvm.nvvm.bf16x2.to.e2m3x2.rn.satfinite since=23
  llvm.nvvm.bf16x2.to.e3m2x2.rn.relu.satfinite since=23
  llvm.nvvm.bf16x2.to.e3m2x2.rn.satfinite since=23
  llvm.nvvm.bf16x2.to.e4m3x2.rn.relu.satfinite since=23
  llvm.nvvm.bf16x2.to.e4m3x2.rn.satfinite since=23
  llvm.nvvm.bf16x2.to.e5m2x2.rn.relu.satfinite since=23
  llvm.nvvm.bf16x2.to.e5m2x2.rn.satfinite since=23
  llvm.nvvm.bf16x2.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.bf16x2.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.bf16x2.to.ue8m0x2.rp since=23
  llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite since=23
  llvm.nvvm.bf16x2.to.ue8m0x2.rz since=23
  llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite since=23
  llvm.nvvm.bf2h.rn since=23
  llvm.nvvm.bf2h.rn.ftz since=23
  llvm.nvvm.bmsk.clamp since=23
  llvm.nvvm.bmsk.wrap since=23
  llvm.nvvm.ceil.d since=23
  llvm.nvvm.ceil.f since=23
  llvm.nvvm.ceil.ftz.f since=23
  llvm.nvvm.d2f.rm since=23
  llvm.nvvm.d2f.rm.ftz since=23
  llvm.nvvm.d2f.rn since=23
  llvm.nvvm.d2f.rn.ftz since=23
  llvm.nvvm.d2f.rp since=23
  llvm.nvvm.d2f.rp.ftz since=23
  llvm.nvvm.d2f.rz since=23
  llvm.nvvm.d2f.rz.ftz since=23
  llvm.nvvm.d2i.hi since=23
  llvm.nvvm.d2i.lo since=23
  llvm.nvvm.d2i.rm since=23
  llvm.nvvm.d2i.rn since=23
  llvm.nvvm.d2i.rp since=23
  llvm.nvvm.d2i.rz since=23
  llvm.nvvm.d2ll.rm since=23
  llvm.nvvm.d2ll.rn since=23
  llvm.nvvm.d2ll.rp since=23
  llvm.nvvm.d2ll.rz since=23
  llvm.nvvm.d2ui.rm since=23
  llvm.nvvm.d2ui.rn since=23
  llvm.nvvm.d2ui.rp since=23
  llvm.nvvm.d2ui.rz since=23
  llvm.nvvm.d2ull.rm since=23
  llvm.nvvm.d2ull.rn since=23
  llvm.nvvm.d2ull.rp since=23
  llvm.nvvm.d2ull.rz since=23
  llvm.nvvm.e2m1x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m1x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m1x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m1x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m1x2.to.f16x2.rn since=23
  llvm.nvvm.e2m1x2.to.f16x2.rn.relu since=23
  llvm.nvvm.e2m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m3x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.e2m3x2.to.f16x2.rn since=23
  llvm.nvvm.e2m3x2.to.f16x2.rn.relu since=23
  llvm.nvvm.e3m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e3m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.e3m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e3m2x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.e3m2x2.to.f16x2.rn since=23
  llvm.nvvm.e3m2x2.to.f16x2.rn.relu since=23
  llvm.nvvm.e4m3x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e4m3x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.e4m3x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e4m3x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.e4m3x2.to.f16x2.rn since=23
  llvm.nvvm.e4m3x2.to.f16x2.rn.relu since=23
  llvm.nvvm.e5m2x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e5m2x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.e5m2x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.e5m2x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.e5m2x2.to.f16x2.rn since=23
  llvm.nvvm.e5m2x2.to.f16x2.rn.relu since=23
  llvm.nvvm.f16x2.to.e2m1x2.rn.relu.satfinite since=23
  llvm.nvvm.f16x2.to.e2m1x2.rn.satfinite since=23
  llvm.nvvm.f16x2.to.e2m3x2.rn.relu.satfinite since=23
  llvm.nvvm.f16x2.to.e2m3x2.rn.satfinite since=23
  llvm.nvvm.f16x2.to.e3m2x2.rn.relu.satfinite since=23
  llvm.nvvm.f16x2.to.e3m2x2.rn.satfinite since=23
  llvm.nvvm.f16x2.to.e4m3x2.rn since=23
  llvm.nvvm.f16x2.to.e4m3x2.rn.relu since=23
  llvm.nvvm.f16x2.to.e5m2x2.rn since=23
  llvm.nvvm.f16x2.to.e5m2x2.rn.relu since=23
  llvm.nvvm.f2bf16.rn since=23
  llvm.nvvm.f2bf16.rn.relu since=23
  llvm.nvvm.f2bf16.rn.relu.satfinite since=23
  llvm.nvvm.f2bf16.rn.satfinite since=23
  llvm.nvvm.f2bf16.rz since=23
  llvm.nvvm.f2bf16.rz.relu since=23
  llvm.nvvm.f2bf16.rz.relu.satfinite since=23
  llvm.nvvm.f2bf16.rz.satfinite since=23
  llvm.nvvm.f2f16.rn since=23
  llvm.nvvm.f2f16.rn.relu since=23
  llvm.nvvm.f2f16.rn.relu.satfinite since=23
  llvm.nvvm.f2f16.rn.satfinite since=23
  llvm.nvvm.f2f16.rz since=23
  llvm.nvvm.f2f16.rz.relu since=23
  llvm.nvvm.f2f16.rz.relu.satfinite since=23
  llvm.nvvm.f2f16.rz.satfinite since=23
  llvm.nvvm.f2h.rn since=23
  llvm.nvvm.f2h.rn.ftz since=23
  llvm.nvvm.f2i.rm since=23
  llvm.nvvm.f2i.rm.ftz since=23
  llvm.nvvm.f2i.rn since=23
  llvm.nvvm.f2i.rn.ftz since=23
  llvm.nvvm.f2i.rp since=23
  llvm.nvvm.f2i.rp.ftz since=23
  llvm.nvvm.f2i.rz since=23
  llvm.nvvm.f2i.rz.ftz since=23
  llvm.nvvm.f2ll.rm since=23
  llvm.nvvm.f2ll.rm.ftz since=23
  llvm.nvvm.f2ll.rn since=23
  llvm.nvvm.f2ll.rn.ftz since=23
  llvm.nvvm.f2ll.rp since=23
  llvm.nvvm.f2ll.rp.ftz since=23
  llvm.nvvm.f2ll.rz since=23
  llvm.nvvm.f2ll.rz.ftz since=23
  llvm.nvvm.f2tf32.rn since=23
  llvm.nvvm.f2tf32.rn.relu since=23
  llvm.nvvm.f2tf32.rn.relu.satfinite since=23
  llvm.nvvm.f2tf32.rn.satfinite since=23
  llvm.nvvm.f2tf32.rna since=23
  llvm.nvvm.f2tf32.rna.satfinite since=23
  llvm.nvvm.f2tf32.rz since=23
  llvm.nvvm.f2tf32.rz.relu since=23
  llvm.nvvm.f2tf32.rz.relu.satfinite since=23
  llvm.nvvm.f2tf32.rz.satfinite since=23
  llvm.nvvm.f2ui.rm since=23
  llvm.nvvm.f2ui.rm.ftz since=23
  llvm.nvvm.f2ui.rn since=23
  llvm.nvvm.f2ui.rn.ftz since=23
  llvm.nvvm.f2ui.rp since=23
  llvm.nvvm.f2ui.rp.ftz since=23
  llvm.nvvm.f2ui.rz since=23
  llvm.nvvm.f2ui.rz.ftz since=23
  llvm.nvvm.f2ull.rm since=23
  llvm.nvvm.f2ull.rm.ftz since=23
  llvm.nvvm.f2ull.rn since=23
  llvm.nvvm.f2ull.rn.ftz since=23
  llvm.nvvm.f2ull.rp since=23
  llvm.nvvm.f2ull.rp.ftz since=23
  llvm.nvvm.f2ull.rz since=23
  llvm.nvvm.f2ull.rz.ftz since=23
  llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite since=23
  llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite since=23
  llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite since=23
  llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite since=23
  llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite since=23
  llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite since=23
  llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite since=23
  llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite since=23
  llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite since=23
  llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite since=23
  llvm.nvvm.fabs since=23
  llvm.nvvm.fabs.ftz since=23
  llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite since=23
  llvm.nvvm.ff.to.e2m1x2.rn.satfinite since=23
  llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite since=23
  llvm.nvvm.ff.to.e2m3x2.rn.satfinite since=23
  llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite since=23
  llvm.nvvm.ff.to.e3m2x2.rn.satfinite since=23
  llvm.nvvm.ff.to.e4m3x2.rn since=23
  llvm.nvvm.ff.to.e4m3x2.rn.relu since=23
  llvm.nvvm.ff.to.e5m2x2.rn since=23
  llvm.nvvm.ff.to.e5m2x2.rn.relu since=23
  llvm.nvvm.ff.to.s2f6x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.ff.to.s2f6x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.ff.to.ue8m0x2.rp since=23
  llvm.nvvm.ff.to.ue8m0x2.rp.satfinite since=23
  llvm.nvvm.ff.to.ue8m0x2.rz since=23
  llvm.nvvm.ff.to.ue8m0x2.rz.satfinite since=23
  llvm.nvvm.ff2bf16x2.rn since=23
  llvm.nvvm.ff2bf16x2.rn.relu since=23
  llvm.nvvm.ff2bf16x2.rn.relu.satfinite since=23
  llvm.nvvm.ff2bf16x2.rn.satfinite since=23
  llvm.nvvm.ff2bf16x2.rs since=23
  llvm.nvvm.ff2bf16x2.rs.relu since=23
  llvm.nvvm.ff2bf16x2.rs.relu.satfinite since=23
  llvm.nvvm.ff2bf16x2.rs.satfinite since=23
  llvm.nvvm.ff2bf16x2.rz since=23
  llvm.nvvm.ff2bf16x2.rz.relu since=23
  llvm.nvvm.ff2bf16x2.rz.relu.satfinite since=23
  llvm.nvvm.ff2bf16x2.rz.satfinite since=23
  llvm.nvvm.ff2f16x2.rn since=23
  llvm.nvvm.ff2f16x2.rn.relu since=23
  llvm.nvvm.ff2f16x2.rn.relu.satfinite since=23
  llvm.nvvm.ff2f16x2.rn.satfinite since=23
  llvm.nvvm.ff2f16x2.rs since=23
  llvm.nvvm.ff2f16x2.rs.relu since=23
  llvm.nvvm.ff2f16x2.rs.relu.satfinite since=23
  llvm.nvvm.ff2f16x2.rs.satfinite since=23
  llvm.nvvm.ff2f16x2.rz since=23
  llvm.nvvm.ff2f16x2.rz.relu since=23
  llvm.nvvm.ff2f16x2.rz.relu.satfinite since=23
  llvm.nvvm.ff2f16x2.rz.satfinite since=23
  llvm.nvvm.floor.d since=23
  llvm.nvvm.floor.f since=23
  llvm.nvvm.floor.ftz.f since=23
  llvm.nvvm.fma.rm.d
  llvm.nvvm.fma.rm.f since=23
  llvm.nvvm.fma.rm.ftz.f since=23
  llvm.nvvm.fma.rm.ftz.sat.f since=23
  llvm.nvvm.fma.rm.sat.f since=23
  llvm.nvvm.fma.rn.bf16 since=23
  llvm.nvvm.fma.rn.bf16x2 since=23
  llvm.nvvm.fma.rn.d
  llvm.nvvm.fma.rn.f since=23
  llvm.nvvm.fma.rn.f16 since=23
  llvm.nvvm.fma.rn.f16x2 since=23
  llvm.nvvm.fma.rn.ftz.f since=23
  llvm.nvvm.fma.rn.ftz.f16 since=23
  llvm.nvvm.fma.rn.ftz.f16x2 since=23
  llvm.nvvm.fma.rn.ftz.relu.f16 since=23
  llvm.nvvm.fma.rn.ftz.relu.f16x2 since=23
  llvm.nvvm.fma.rn.ftz.sat.f since=23
  llvm.nvvm.fma.rn.ftz.sat.f16 since=23
  llvm.nvvm.fma.rn.ftz.sat.f16x2 since=23
  llvm.nvvm.fma.rn.oob since=23
  llvm.nvvm.fma.rn.oob.relu since=23
  llvm.nvvm.fma.rn.relu.bf16 since=23
  llvm.nvvm.fma.rn.relu.bf16x2 since=23
  llvm.nvvm.fma.rn.relu.f16 since=23
  llvm.nvvm.fma.rn.relu.f16x2 since=23
  llvm.nvvm.fma.rn.sat.f since=23
  llvm.nvvm.fma.rn.sat.f16 since=23
  llvm.nvvm.fma.rn.sat.f16x2 since=23
  llvm.nvvm.fma.rp.d
  llvm.nvvm.fma.rp.f since=23
  llvm.nvvm.fma.rp.ftz.f since=23
  llvm.nvvm.fma.rp.ftz.sat.f since=23
  llvm.nvvm.fma.rp.sat.f since=23
  llvm.nvvm.fma.rz.d
  llvm.nvvm.fma.rz.f since=23
  llvm.nvvm.fma.rz.ftz.f since=23
  llvm.nvvm.fma.rz.ftz.sat.f since=23
  llvm.nvvm.fma.rz.sat.f since=23
  llvm.nvvm.fmax.bf16 since=23
  llvm.nvvm.fmax.bf16x2 since=23
  llvm.nvvm.fmax.d since=23
  llvm.nvvm.fmax.f since=23
  llvm.nvvm.fmax.f16 since=23
  llvm.nvvm.fmax.f16x2 since=23
  llvm.nvvm.fmax.ftz.bf16 since=23
  llvm.nvvm.fmax.ftz.bf16x2 since=23
  llvm.nvvm.fmax.ftz.f since=23
  llvm.nvvm.fmax.ftz.f16 since=23
  llvm.nvvm.fmax.ftz.f16x2 since=23
  llvm.nvvm.fmax.ftz.nan.bf16 since=23
  llvm.nvvm.fmax.ftz.nan.bf16x2 since=23
  llvm.nvvm.fmax.ftz.nan.f since=23
  llvm.nvvm.fmax.ftz.nan.f16 since=23
  llvm.nvvm.fmax.ftz.nan.f16x2 since=23
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16 since=23
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f since=23
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16 since=23
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmax.ftz.xorsign.abs.bf16 since=23
  llvm.nvvm.fmax.ftz.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmax.ftz.xorsign.abs.f since=23
  llvm.nvvm.fmax.ftz.xorsign.abs.f16 since=23
  llvm.nvvm.fmax.ftz.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmax.nan.bf16 since=23
  llvm.nvvm.fmax.nan.bf16x2 since=23
  llvm.nvvm.fmax.nan.f since=23
  llvm.nvvm.fmax.nan.f16 since=23
  llvm.nvvm.fmax.nan.f16x2 since=23
  llvm.nvvm.fmax.nan.xorsign.abs.bf16 since=23
  llvm.nvvm.fmax.nan.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmax.nan.xorsign.abs.f since=23
  llvm.nvvm.fmax.nan.xorsign.abs.f16 since=23
  llvm.nvvm.fmax.nan.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmax.xorsign.abs.bf16 since=23
  llvm.nvvm.fmax.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmax.xorsign.abs.f since=23
  llvm.nvvm.fmax.xorsign.abs.f16 since=23
  llvm.nvvm.fmax.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmin.bf16 since=23
  llvm.nvvm.fmin.bf16x2 since=23
  llvm.nvvm.fmin.d since=23
  llvm.nvvm.fmin.f since=23
  llvm.nvvm.fmin.f16 since=23
  llvm.nvvm.fmin.f16x2 since=23
  llvm.nvvm.fmin.ftz.bf16 since=23
  llvm.nvvm.fmin.ftz.bf16x2 since=23
  llvm.nvvm.fmin.ftz.f since=23
  llvm.nvvm.fmin.ftz.f16 since=23
  llvm.nvvm.fmin.ftz.f16x2 since=23
  llvm.nvvm.fmin.ftz.nan.bf16 since=23
  llvm.nvvm.fmin.ftz.nan.bf16x2 since=23
  llvm.nvvm.fmin.ftz.nan.f since=23
  llvm.nvvm.fmin.ftz.nan.f16 since=23
  llvm.nvvm.fmin.ftz.nan.f16x2 since=23
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16 since=23
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f since=23
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16 since=23
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmin.ftz.xorsign.abs.bf16 since=23
  llvm.nvvm.fmin.ftz.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmin.ftz.xorsign.abs.f since=23
  llvm.nvvm.fmin.ftz.xorsign.abs.f16 since=23
  llvm.nvvm.fmin.ftz.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmin.nan.bf16 since=23
  llvm.nvvm.fmin.nan.bf16x2 since=23
  llvm.nvvm.fmin.nan.f since=23
  llvm.nvvm.fmin.nan.f16 since=23
  llvm.nvvm.fmin.nan.f16x2 since=23
  llvm.nvvm.fmin.nan.xorsign.abs.bf16 since=23
  llvm.nvvm.fmin.nan.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmin.nan.xorsign.abs.f since=23
  llvm.nvvm.fmin.nan.xorsign.abs.f16 since=23
  llvm.nvvm.fmin.nan.xorsign.abs.f16x2 since=23
  llvm.nvvm.fmin.xorsign.abs.bf16 since=23
  llvm.nvvm.fmin.xorsign.abs.bf16x2 since=23
  llvm.nvvm.fmin.xorsign.abs.f since=23
  llvm.nvvm.fmin.xorsign.abs.f16 since=23
  llvm.nvvm.fmin.xorsign.abs.f16x2 since=23
  llvm.nvvm.fns since=23
  llvm.nvvm.fshl.clamp since=23
  llvm.nvvm.fshr.clamp since=23
  llvm.nvvm.i2d.rm since=23
  llvm.nvvm.i2d.rn since=23
  llvm.nvvm.i2d.rp since=23
  llvm.nvvm.i2d.rz since=23
  llvm.nvvm.i2f.rm since=23
  llvm.nvvm.i2f.rn since=23
  llvm.nvvm.i2f.rp since=23
  llvm.nvvm.i2f.rz since=23
  llvm.nvvm.idp4a.s.s since=23
  llvm.nvvm.idp4a.s.u since=23
  llvm.nvvm.idp4a.u.s since=23
  llvm.nvvm.idp4a.u.u since=23
  llvm.nvvm.ll2d.rm since=23
  llvm.nvvm.ll2d.rn since=23
  llvm.nvvm.ll2d.rp since=23
  llvm.nvvm.ll2d.rz since=23
  llvm.nvvm.ll2f.rm since=23
  llvm.nvvm.ll2f.rn since=23
  llvm.nvvm.ll2f.rp since=23
  llvm.nvvm.ll2f.rz since=23
  llvm.nvvm.lohi.i2d since=23
  llvm.nvvm.mul.rm.d since=23
  llvm.nvvm.mul.rm.f since=23
  llvm.nvvm.mul.rm.ftz.f since=23
  llvm.nvvm.mul.rn.d since=23
  llvm.nvvm.mul.rn.f since=23
  llvm.nvvm.mul.rn.ftz.f since=23
  llvm.nvvm.mul.rn.ftz.sat.f16 since=23
  llvm.nvvm.mul.rn.ftz.sat.v2f16 since=23
  llvm.nvvm.mul.rn.sat.f16 since=23
  llvm.nvvm.mul.rn.sat.v2f16 since=23
  llvm.nvvm.mul.rp.d since=23
  llvm.nvvm.mul.rp.f since=23
  llvm.nvvm.mul.rp.ftz.f since=23
  llvm.nvvm.mul.rz.d since=23
  llvm.nvvm.mul.rz.f since=23
  llvm.nvvm.mul.rz.ftz.f since=23
  llvm.nvvm.mul24.i since=23
  llvm.nvvm.mul24.ui since=23
  llvm.nvvm.mulhi.i since=23
  llvm.nvvm.mulhi.ll since=23
  llvm.nvvm.mulhi.s since=23
  llvm.nvvm.mulhi.ui since=23
  llvm.nvvm.mulhi.ull since=23
  llvm.nvvm.mulhi.us since=23
  llvm.nvvm.neg.bf16 since=23
  llvm.nvvm.neg.bf16x2 since=23
  llvm.nvvm.prmt since=23
  llvm.nvvm.prmt.b4e since=23
  llvm.nvvm.prmt.ecl since=23
  llvm.nvvm.prmt.ecr since=23
  llvm.nvvm.prmt.f4e since=23
  llvm.nvvm.prmt.rc16 since=23
  llvm.nvvm.prmt.rc8 since=23
  llvm.nvvm.round.d since=23
  llvm.nvvm.round.f since=23
  llvm.nvvm.round.ftz.f since=23
  llvm.nvvm.s2f6x2.to.bf16x2.rn.relu.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.s2f6x2.to.bf16x2.rn.relu.scale.n2.ue8m0 since=23
  llvm.nvvm.s2f6x2.to.bf16x2.rn.satfinite.scale.n2.ue8m0 since=23
  llvm.nvvm.s2f6x2.to.bf16x2.rn.scale.n2.ue8m0 since=23
  llvm.nvvm.sad.i since=23
  llvm.nvvm.sad.ll since=23
  llvm.nvvm.sad.s since=23
  llvm.nvvm.sad.ui since=23
  llvm.nvvm.sad.ull since=23
  llvm.nvvm.sad.us since=23
  llvm.nvvm.saturate.d since=23
  llvm.nvvm.saturate.f since=23
  llvm.nvvm.saturate.ftz.f since=23
  llvm.nvvm.sext.clamp since=23
  llvm.nvvm.sext.wrap since=23
  llvm.nvvm.trunc.d since=23
  llvm.nvvm.trunc.f since=23
  llvm.nvvm.trunc.ftz.f since=23
  llvm.nvvm.ue8m0x2.to.bf16x2 since=23
  llvm.nvvm.ui2d.rm since=23
  llvm.nvvm.ui2d.rn since=23
  llvm.nvvm.ui2d.rp since=23
  llvm.nvvm.ui2d.rz since=23
  llvm.nvvm.ui2f.rm since=23
  llvm.nvvm.ui2f.rn since=23
  llvm.nvvm.ui2f.rp since=23
  llvm.nvvm.ui2f.rz since=23
  llvm.nvvm.ull2d.rm since=23
  llvm.nvvm.ull2d.rn since=23
  llvm.nvvm.ull2d.rp since=23
  llvm.nvvm.ull2d.rz since=23
  llvm.nvvm.ull2f.rm since=23
  llvm.nvvm.ull2f.rn since=23
  llvm.nvvm.ull2f.rp since=23
  llvm.nvvm.ull2f.rz since=23
  llvm.nvvm.zext.clamp since=23
  llvm.nvvm.zext.wrap since=23
  llvm.pdep since=23
  llvm.pext since=23
  llvm.pow
  llvm.powi
  llvm.ptrmask
  llvm.rint
  llvm.round
  llvm.roundeven
  llvm.sadd.sat
  llvm.sadd.with.overflow
  llvm.sin
  llvm.smax
  llvm.smin
  llvm.smul.with.overflow
  llvm.sqrt
  llvm.ssub.sat
  llvm.ssub.with.overflow
  llvm.trunc
  llvm.uadd.sat
  llvm.uadd.with.overflow
  llvm.umax
  llvm.umin
  llvm.umul.with.overflow
  llvm.usub.sat
  llvm.usub.with.overflow
  llvm.vector.reduce.add since=23
  llvm.vector.reduce.and since=23
  llvm.vector.reduce.fadd since=23
  llvm.vector.reduce.fmax since=23
  llvm.vector.reduce.fmaximum since=23
  llvm.vector.reduce.fmin since=23
  llvm.vector.reduce.fminimum since=23
  llvm.vector.reduce.fmul since=23
  llvm.vector.reduce.mul since=23
  llvm.vector.reduce.or since=23
  llvm.vector.reduce.smax since=23
  llvm.vector.reduce.smin since=23
  llvm.vector.reduce.umax since=23
  llvm.vector.reduce.umin since=23
  llvm.vector.reduce.xor since=23
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 0: immarg 2: immarg 5: immarg
  llvm.amdgcn.sudot4
  llvm.amdgcn.sudot8
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 0: readnone
  llvm.amdgcn.make.buffer.rsrc
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 1: immarg
  llvm.amdgcn.cvt.f16.bf8
  llvm.amdgcn.cvt.pk.f32.bf8
  llvm.amdgcn.cvt.pk.f32.fp8
  llvm.is.fpclass
  llvm.nvvm.flo.s since=23
  llvm.nvvm.flo.u since=23
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 2: immarg
  llvm.amdgcn.cvt.scalef32.pk.bf16.bf8
  llvm.amdgcn.cvt.scalef32.pk.bf16.fp8
  llvm.amdgcn.cvt.scalef32.pk.f16.bf8
  llvm.amdgcn.cvt.scalef32.pk.f16.fp8
  llvm.amdgcn.cvt.scalef32.pk.f32.bf8
  llvm.amdgcn.cvt.scalef32.pk.f32.fp8
  llvm.amdgcn.div.scale
  llvm.nvvm.idp2a.s.s since=23
  llvm.nvvm.idp2a.s.u since=23
  llvm.nvvm.idp2a.u.s since=23
  llvm.nvvm.idp2a.u.u since=23
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 2: immarg "range(0, 4)"
  llvm.amdgcn.cvt.scalef32.f32.bf8
  llvm.amdgcn.cvt.scalef32.f32.fp8
  llvm.amdgcn.cvt.scalef32.pk.bf16.fp4
  llvm.amdgcn.cvt.scalef32.pk.f16.fp4
  llvm.amdgcn.cvt.scalef32.pk.f32.fp4
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 3: immarg
  llvm.amdgcn.add.max.i32
  llvm.amdgcn.add.max.u32
  llvm.amdgcn.add.min.i32
  llvm.amdgcn.add.min.u32
  llvm.amdgcn.bitop3
  llvm.amdgcn.cvt.pk.bf8.f32
  llvm.amdgcn.cvt.pk.fp8.f32
  llvm.amdgcn.cvt.pk.fp8.f32.e5m3
  llvm.amdgcn.cvt.scalef32.pk.bf8.bf16
  llvm.amdgcn.cvt.scalef32.pk.bf8.f16
  llvm.amdgcn.cvt.scalef32.pk.fp8.bf16
  llvm.amdgcn.cvt.scalef32.pk.fp8.f16
  llvm.amdgcn.cvt.sr.bf16.f32
  llvm.amdgcn.cvt.sr.bf8.f32
  llvm.amdgcn.cvt.sr.f16.f32
  llvm.amdgcn.cvt.sr.fp8.f32
  llvm.amdgcn.cvt.sr.fp8.f32.e5m3
  llvm.amdgcn.fdot2
  llvm.amdgcn.fdot2.f32.bf16
  llvm.amdgcn.fdot2c.f32.bf16
  llvm.amdgcn.pk.add.max.i16
  llvm.amdgcn.pk.add.max.u16
  llvm.amdgcn.pk.add.min.i16
  llvm.amdgcn.pk.add.min.u16
  llvm.amdgcn.sdot2
  llvm.amdgcn.sdot4
  llvm.amdgcn.sdot8
  llvm.amdgcn.udot2
  llvm.amdgcn.udot4
  llvm.amdgcn.udot8
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 3: immarg "range(0, 4)"
  llvm.amdgcn.cvt.scalef32.pk.fp4.bf16
  llvm.amdgcn.cvt.scalef32.pk.fp4.f16
  llvm.amdgcn.cvt.sr.bf8.f16
  llvm.amdgcn.cvt.sr.fp8.f16
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 3: immarg "range(0, 4)" 4: immarg
  llvm.amdgcn.cvt.scalef32.f16.bf8
  llvm.amdgcn.cvt.scalef32.f16.fp8
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 4: immarg
  llvm.amdgcn.cvt.scalef32.pk.bf8.f32
  llvm.amdgcn.cvt.scalef32.pk.fp8.f32
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) 4: immarg "range(0, 4)"
  llvm.amdgcn.cvt.scalef32.pk.fp4.f32
  llvm.amdgcn.cvt.scalef32.sr.bf8.bf16
  llvm.amdgcn.cvt.scalef32.sr.bf8.f16
  llvm.amdgcn.cvt.scalef32.sr.bf8.f32
  llvm.amdgcn.cvt.scalef32.sr.fp8.bf16
  llvm.amdgcn.cvt.scalef32.sr.fp8.f16
  llvm.amdgcn.cvt.scalef32.sr.fp8.f32
  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16
  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16
  llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f32
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) result: "range(-1, 2)"
  llvm.scmp
  llvm.ucmp
attributes function: nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)
  llvm.amdgcn.mbcnt.hi
  llvm.amdgcn.mbcnt.lo
  llvm.amdgcn.prng.b32
  llvm.nvvm.cos.approx.f since=23
  llvm.nvvm.cos.approx.ftz.f since=23
  llvm.nvvm.div.approx.f since=23
  llvm.nvvm.div.approx.ftz.f since=23
  llvm.nvvm.div.full since=23
  llvm.nvvm.div.full.ftz since=23
  llvm.nvvm.div.rm.d since=23
  llvm.nvvm.div.rm.f since=23
  llvm.nvvm.div.rm.ftz.f since=23
  llvm.nvvm.div.rn.d since=23
  llvm.nvvm.div.rn.f since=23
  llvm.nvvm.div.rn.ftz.f since=23
  llvm.nvvm.div.rp.d since=23
  llvm.nvvm.div.rp.f since=23
  llvm.nvvm.div.rp.ftz.f since=23
  llvm.nvvm.div.rz.d since=23
  llvm.nvvm.div.rz.f since=23
  llvm.nvvm.div.rz.ftz.f since=23
  llvm.nvvm.rcp.approx.ftz.d since=23
  llvm.nvvm.rcp.approx.ftz.f since=23
  llvm.nvvm.rcp.rm.d since=23
  llvm.nvvm.rcp.rm.f since=23
  llvm.nvvm.rcp.rm.ftz.f since=23
  llvm.nvvm.rcp.rn.d since=23
  llvm.nvvm.rcp.rn.f since=23
  llvm.nvvm.rcp.rn.ftz.f since=23
  llvm.nvvm.rcp.rp.d since=23
  llvm.nvvm.rcp.rp.f since=23
  llvm.nvvm.rcp.rp.ftz.f since=23
  llvm.nvvm.rcp.rz.d since=23
  llvm.nvvm.rcp.rz.f since=23
  llvm.nvvm.rcp.rz.ftz.f since=23
  llvm.nvvm.rsqrt.approx.d since=23
  llvm.nvvm.rsqrt.approx.f since=23
  llvm.nvvm.rsqrt.approx.ftz.d since=23
  llvm.nvvm.rsqrt.approx.ftz.f since=23
  llvm.nvvm.sin.approx.f since=23
  llvm.nvvm.sin.approx.ftz.f since=23
  llvm.nvvm.sqrt.approx.f since=23
  llvm.nvvm.sqrt.approx.ftz.f since=23
  llvm.nvvm.sqrt.f since=23
  llvm.nvvm.sqrt.rm.d since=23
  llvm.nvvm.sqrt.rm.f since=23
  llvm.nvvm.sqrt.rm.ftz.f since=23
  llvm.nvvm.sqrt.rn.d since=23
  llvm.nvvm.sqrt.rn.f since=23
  llvm.nvvm.sqrt.rn.ftz.f since=23
  llvm.nvvm.sqrt.rp.d since=23
  llvm.nvvm.sqrt.rp.f since=23
  llvm.nvvm.sqrt.rp.ftz.f since=23
  llvm.nvvm.sqrt.rz.d since=23
  llvm.nvvm.sqrt.rz.f since=23
  llvm.nvvm.sqrt.rz.ftz.f since=23
attributes function: nocallback noduplicate nofree nosync nounwind willreturn
  llvm.loop.decrement
  llvm.loop.decrement.reg
  llvm.set.loop.iterations
  llvm.start.loop.iterations
  llvm.test.set.loop.iterations
  llvm.test.start.loop.iterations
attributes function: nocallback noduplicate nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)"
  llvm.codeview.annotation
attributes function: nocallback nofree nomerge nosync nounwind willreturn
  llvm.ppc.darn
  llvm.ppc.darn32
  llvm.ppc.darnraw
  llvm.ppc.fence
  llvm.ppc.mffsl
  llvm.ppc.readflm
attributes function: nocallback nofree nosync nounwind speculatable willreturn "memory(inaccessiblemem: readwrite)"
  llvm.launder.invariant.group
attributes function: nocallback nofree nosync nounwind speculatable willreturn "memory(inaccessiblemem: readwrite)" result: noundef
  llvm.experimental.widenable.condition
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none)
  llvm.aarch64.sve.abs
  llvm.aarch64.sve.adclb
  llvm.aarch64.sve.adclt
  llvm.aarch64.sve.add
  llvm.aarch64.sve.add.u
  llvm.aarch64.sve.addhnb
  llvm.aarch64.sve.addhnt
  llvm.aarch64.sve.addp
  llvm.aarch64.sve.addqp since=23
  llvm.aarch64.sve.addqv
  llvm.aarch64.sve.addsubp since=23
  llvm.aarch64.sve.adrb
  llvm.aarch64.sve.adrd
  llvm.aarch64.sve.adrh
  llvm.aarch64.sve.adrw
  llvm.aarch64.sve.aesd
  llvm.aarch64.sve.aese
  llvm.aarch64.sve.aesimc
  llvm.aarch64.sve.aesmc
  llvm.aarch64.sve.and
  llvm.aarch64.sve.and.u
  llvm.aarch64.sve.and.z
  llvm.aarch64.sve.andqv
  llvm.aarch64.sve.andv
  llvm.aarch64.sve.asr
  llvm.aarch64.sve.asr.u
  llvm.aarch64.sve.asr.wide
  llvm.aarch64.sve.bcax
  llvm.aarch64.sve.bdep.x
  llvm.aarch64.sve.bext.x
  llvm.aarch64.sve.bgrp.x
  llvm.aarch64.sve.bic
  llvm.aarch64.sve.bic.u
  llvm.aarch64.sve.bic.z
  llvm.aarch64.sve.brka
  llvm.aarch64.sve.brka.z
  llvm.aarch64.sve.brkb
  llvm.aarch64.sve.brkb.z
  llvm.aarch64.sve.brkn.z
  llvm.aarch64.sve.brkpa.z
  llvm.aarch64.sve.brkpb.z
  llvm.aarch64.sve.bsl
  llvm.aarch64.sve.bsl1n
  llvm.aarch64.sve.bsl2n
  llvm.aarch64.sve.clasta
  llvm.aarch64.sve.clasta.n
  llvm.aarch64.sve.clastb
  llvm.aarch64.sve.clastb.n
  llvm.aarch64.sve.cls
  llvm.aarch64.sve.clz
  llvm.aarch64.sve.cmpeq
  llvm.aarch64.sve.cmpeq.wide
  llvm.aarch64.sve.cmpge
  llvm.aarch64.sve.cmpge.wide
  llvm.aarch64.sve.cmpgt
  llvm.aarch64.sve.cmpgt.wide
  llvm.aarch64.sve.cmphi
  llvm.aarch64.sve.cmphi.wide
  llvm.aarch64.sve.cmphs
  llvm.aarch64.sve.cmphs.wide
  llvm.aarch64.sve.cmple.wide
  llvm.aarch64.sve.cmplo.wide
  llvm.aarch64.sve.cmpls.wide
  llvm.aarch64.sve.cmplt.wide
  llvm.aarch64.sve.cmpne
  llvm.aarch64.sve.cmpne.wide
  llvm.aarch64.sve.cnot
  llvm.aarch64.sve.cnt
  llvm.aarch64.sve.cntp
  llvm.aarch64.sve.compact
  llvm.aarch64.sve.convert.from.svbool
  llvm.aarch64.sve.convert.to.svbool
  llvm.aarch64.sve.dup
  llvm.aarch64.sve.dup.x
  llvm.aarch64.sve.dupq.lane
  llvm.aarch64.sve.eor
  llvm.aarch64.sve.eor.u
  llvm.aarch64.sve.eor.z
  llvm.aarch64.sve.eor3
  llvm.aarch64.sve.eorbt
  llvm.aarch64.sve.eorqv
  llvm.aarch64.sve.eortb
  llvm.aarch64.sve.eorv
  llvm.aarch64.sve.expand
  llvm.aarch64.sve.firstp
  llvm.aarch64.sve.histcnt
  llvm.aarch64.sve.histseg
  llvm.aarch64.sve.index
  llvm.aarch64.sve.insr
  llvm.aarch64.sve.lasta
  llvm.aarch64.sve.lastb
  llvm.aarch64.sve.lastp
  llvm.aarch64.sve.lsl
  llvm.aarch64.sve.lsl.u
  llvm.aarch64.sve.lsl.wide
  llvm.aarch64.sve.lsr
  llvm.aarch64.sve.lsr.u
  llvm.aarch64.sve.lsr.wide
  llvm.aarch64.sve.luti6 since=23
  llvm.aarch64.sve.mad
  llvm.aarch64.sve.match
  llvm.aarch64.sve.mla
  llvm.aarch64.sve.mla.u
  llvm.aarch64.sve.mls
  llvm.aarch64.sve.mls.u
  llvm.aarch64.sve.msb
  llvm.aarch64.sve.mul
  llvm.aarch64.sve.mul.u
  llvm.aarch64.sve.nand.z
  llvm.aarch64.sve.nbsl
  llvm.aarch64.sve.neg
  llvm.aarch64.sve.nmatch
  llvm.aarch64.sve.nor.z
  llvm.aarch64.sve.not
  llvm.aarch64.sve.orn.z
  llvm.aarch64.sve.orqv
  llvm.aarch64.sve.orr
  llvm.aarch64.sve.orr.u
  llvm.aarch64.sve.orr.z
  llvm.aarch64.sve.orv
  llvm.aarch64.sve.pfirst
  llvm.aarch64.sve.pmov.to.pred.lane.zero
  llvm.aarch64.sve.pmov.to.vector.lane.zeroing
  llvm.aarch64.sve.pmul
  llvm.aarch64.sve.pmullb.pair
  llvm.aarch64.sve.pmullt.pair
  llvm.aarch64.sve.pnext
  llvm.aarch64.sve.ptest.any
  llvm.aarch64.sve.ptest.first
  llvm.aarch64.sve.ptest.last
  llvm.aarch64.sve.punpkhi
  llvm.aarch64.sve.punpklo
  llvm.aarch64.sve.raddhnb
  llvm.aarch64.sve.raddhnt
  llvm.aarch64.sve.rax1
  llvm.aarch64.sve.rbit
  llvm.aarch64.sve.rev.b16
  llvm.aarch64.sve.rev.b32
  llvm.aarch64.sve.rev.b64
  llvm.aarch64.sve.revb
  llvm.aarch64.sve.revd
  llvm.aarch64.sve.revh
  llvm.aarch64.sve.revw
  llvm.aarch64.sve.rsubhnb
  llvm.aarch64.sve.rsubhnt
  llvm.aarch64.sve.saba
  llvm.aarch64.sve.sabal since=23
  llvm.aarch64.sve.sabalb
  llvm.aarch64.sve.sabalt
  llvm.aarch64.sve.sabd
  llvm.aarch64.sve.sabd.u
  llvm.aarch64.sve.sabdlb
  llvm.aarch64.sve.sabdlt
  llvm.aarch64.sve.sadalp
  llvm.aarch64.sve.saddlb
  llvm.aarch64.sve.saddlbt
  llvm.aarch64.sve.saddlt
  llvm.aarch64.sve.saddv
  llvm.aarch64.sve.saddwb
  llvm.aarch64.sve.saddwt
  llvm.aarch64.sve.sbclb
  llvm.aarch64.sve.sbclt
  llvm.aarch64.sve.sclamp
  llvm.aarch64.sve.sdiv
  llvm.aarch64.sve.sdiv.u
  llvm.aarch64.sve.sdivr
  llvm.aarch64.sve.sdot
  llvm.aarch64.sve.sdot.x2
  llvm.aarch64.sve.sel
  llvm.aarch64.sve.shadd
  llvm.aarch64.sve.shsub
  llvm.aarch64.sve.shsub.u
  llvm.aarch64.sve.shsubr
  llvm.aarch64.sve.sm4e
  llvm.aarch64.sve.sm4ekey
  llvm.aarch64.sve.smax
  llvm.aarch64.sve.smax.u
  llvm.aarch64.sve.smaxp
  llvm.aarch64.sve.smaxqv
  llvm.aarch64.sve.smaxv
  llvm.aarch64.sve.smin
  llvm.aarch64.sve.smin.u
  llvm.aarch64.sve.sminp
  llvm.aarch64.sve.sminqv
  llvm.aarch64.sve.sminv
  llvm.aarch64.sve.smlalb
  llvm.aarch64.sve.smlalt
  llvm.aarch64.sve.smlslb
  llvm.aarch64.sve.smlslt
  llvm.aarch64.sve.smmla
  llvm.aarch64.sve.smulh
  llvm.aarch64.sve.smulh.u
  llvm.aarch64.sve.smullb
  llvm.aarch64.sve.smullt
  llvm.aarch64.sve.splice
  llvm.aarch64.sve.sqabs
  llvm.aarch64.sve.sqadd
  llvm.aarch64.sve.sqadd.x
  llvm.aarch64.sve.sqdecp
  llvm.aarch64.sve.sqdecp.n32
  llvm.aarch64.sve.sqdecp.n64
  llvm.aarch64.sve.sqdmlalb
  llvm.aarch64.sve.sqdmlalbt
  llvm.aarch64.sve.sqdmlalt
  llvm.aarch64.sve.sqdmlslb
  llvm.aarch64.sve.sqdmlslbt
  llvm.aarch64.sve.sqdmlslt
  llvm.aarch64.sve.sqdmulh
  llvm.aarch64.sve.sqdmullb
  llvm.aarch64.sve.sqdmullt
  llvm.aarch64.sve.sqincp
  llvm.aarch64.sve.sqincp.n32
  llvm.aarch64.sve.sqincp.n64
  llvm.aarch64.sve.sqneg
  llvm.aarch64.sve.sqrdmlah
  llvm.aarch64.sve.sqrdmlsh
  llvm.aarch64.sve.sqrdmulh
  llvm.aarch64.sve.sqrshl
  llvm.aarch64.sve.sqrshl.u
  llvm.aarch64.sve.sqshl
  llvm.aarch64.sve.sqshl.u
  llvm.aarch64.sve.sqsub
  llvm.aarch64.sve.sqsub.u
  llvm.aarch64.sve.sqsub.x
  llvm.aarch64.sve.sqsubr
  llvm.aarch64.sve.sqxtnb
  llvm.aarch64.sve.sqxtnt
  llvm.aarch64.sve.sqxtunb
  llvm.aarch64.sve.sqxtunt
  llvm.aarch64.sve.srhadd
  llvm.aarch64.sve.srshl
  llvm.aarch64.sve.srshl.u
  llvm.aarch64.sve.ssublb
  llvm.aarch64.sve.ssublbt
  llvm.aarch64.sve.ssublt
  llvm.aarch64.sve.ssubltb
  llvm.aarch64.sve.ssubwb
  llvm.aarch64.sve.ssubwt
  llvm.aarch64.sve.sub
  llvm.aarch64.sve.sub.u
  llvm.aarch64.sve.subhnb
  llvm.aarch64.sve.subhnt
  llvm.aarch64.sve.subp since=23
  llvm.aarch64.sve.subr
  llvm.aarch64.sve.sunpkhi
  llvm.aarch64.sve.sunpklo
  llvm.aarch64.sve.suqadd
  llvm.aarch64.sve.sxtb
  llvm.aarch64.sve.sxth
  llvm.aarch64.sve.sxtw
  llvm.aarch64.sve.tbl
  llvm.aarch64.sve.tbl2
  llvm.aarch64.sve.tblq
  llvm.aarch64.sve.tbx
  llvm.aarch64.sve.tbxq
  llvm.aarch64.sve.trn1
  llvm.aarch64.sve.trn1.b16
  llvm.aarch64.sve.trn1.b32
  llvm.aarch64.sve.trn1.b64
  llvm.aarch64.sve.trn1q
  llvm.aarch64.sve.trn2
  llvm.aarch64.sve.trn2.b16
  llvm.aarch64.sve.trn2.b32
  llvm.aarch64.sve.trn2.b64
  llvm.aarch64.sve.trn2q
  llvm.aarch64.sve.uaba
  llvm.aarch64.sve.uabal since=23
  llvm.aarch64.sve.uabalb
  llvm.aarch64.sve.uabalt
  llvm.aarch64.sve.uabd
  llvm.aarch64.sve.uabd.u
  llvm.aarch64.sve.uabdlb
  llvm.aarch64.sve.uabdlt
  llvm.aarch64.sve.uadalp
  llvm.aarch64.sve.uaddlb
  llvm.aarch64.sve.uaddlt
  llvm.aarch64.sve.uaddv
  llvm.aarch64.sve.uaddwb
  llvm.aarch64.sve.uaddwt
  llvm.aarch64.sve.uclamp
  llvm.aarch64.sve.udiv
  llvm.aarch64.sve.udiv.u
  llvm.aarch64.sve.udivr
  llvm.aarch64.sve.udot
  llvm.aarch64.sve.udot.x2
  llvm.aarch64.sve.uhadd
  llvm.aarch64.sve.uhsub
  llvm.aarch64.sve.uhsub.u
  llvm.aarch64.sve.uhsubr
  llvm.aarch64.sve.umax
  llvm.aarch64.sve.umax.u
  llvm.aarch64.sve.umaxp
  llvm.aarch64.sve.umaxqv
  llvm.aarch64.sve.umaxv
  llvm.aarch64.sve.umin
  llvm.aarch64.sve.umin.u
  llvm.aarch64.sve.uminp
  llvm.aarch64.sve.uminqv
  llvm.aarch64.sve.uminv
  llvm.aarch64.sve.umlalb
  llvm.aarch64.sve.umlalt
  llvm.aarch64.sve.umlslb
  llvm.aarch64.sve.umlslt
  llvm.aarch64.sve.ummla
  llvm.aarch64.sve.umulh
  llvm.aarch64.sve.umulh.u
  llvm.aarch64.sve.umullb
  llvm.aarch64.sve.umullt
  llvm.aarch64.sve.uqadd
  llvm.aarch64.sve.uqadd.x
  llvm.aarch64.sve.uqdecp
  llvm.aarch64.sve.uqdecp.n32
  llvm.aarch64.sve.uqdecp.n64
  llvm.aarch64.sve.uqincp
  llvm.aarch64.sve.uqincp.n32
  llvm.aarch64.sve.uqincp.n64
  llvm.aarch64.sve.uqrshl
  llvm.aarch64.sve.uqrshl.u
  llvm.aarch64.sve.uqshl
  llvm.aarch64.sve.uqshl.u
  llvm.aarch64.sve.uqsub
  llvm.aarch64.sve.uqsub.u
  llvm.aarch64.sve.uqsub.x
  llvm.aarch64.sve.uqsubr
  llvm.aarch64.sve.uqxtnb
  llvm.aarch64.sve.uqxtnt
  llvm.aarch64.sve.urecpe
  llvm.aarch64.sve.urhadd
  llvm.aarch64.sve.urshl
  llvm.aarch64.sve.urshl.u
  llvm.aarch64.sve.ursqrte
  llvm.aarch64.sve.usdot
  llvm.aarch64.sve.usmmla
  llvm.aarch64.sve.usqadd
  llvm.aarch64.sve.usublb
  llvm.aarch64.sve.usublt
  llvm.aarch64.sve.usubwb
  llvm.aarch64.sve.usubwt
  llvm.aarch64.sve.uunpkhi
  llvm.aarch64.sve.uunpklo
  llvm.aarch64.sve.uxtb
  llvm.aarch64.sve.uxth
  llvm.aarch64.sve.uxtw
  llvm.aarch64.sve.uzp1
  llvm.aarch64.sve.uzp1.b16
  llvm.aarch64.sve.uzp1.b32
  llvm.aarch64.sve.uzp1.b64
  llvm.aarch64.sve.uzp1q
  llvm.aarch64.sve.uzp2
  llvm.aarch64.sve.uzp2.b16
  llvm.aarch64.sve.uzp2.b32
  llvm.aarch64.sve.uzp2.b64
  llvm.aarch64.sve.uzp2q
  llvm.aarch64.sve.uzpq1
  llvm.aarch64.sve.uzpq2
  llvm.aarch64.sve.whilege
  llvm.aarch64.sve.whilegt
  llvm.aarch64.sve.whilehi
  llvm.aarch64.sve.whilehs
  llvm.aarch64.sve.whilele
  llvm.aarch64.sve.whilelo
  llvm.aarch64.sve.whilels
  llvm.aarch64.sve.whilelt
  llvm.aarch64.sve.whilerw.b
  llvm.aarch64.sve.whilerw.d
  llvm.aarch64.sve.whilerw.h
  llvm.aarch64.sve.whilerw.s
  llvm.aarch64.sve.whilewr.b
  llvm.aarch64.sve.whilewr.d
  llvm.aarch64.sve.whilewr.h
  llvm.aarch64.sve.whilewr.s
  llvm.aarch64.sve.zip1
  llvm.aarch64.sve.zip1.b16
  llvm.aarch64.sve.zip1.b32
  llvm.aarch64.sve.zip1.b64
  llvm.aarch64.sve.zip1q
  llvm.aarch64.sve.zip2
  llvm.aarch64.sve.zip2.b16
  llvm.aarch64.sve.zip2.b32
  llvm.aarch64.sve.zip2.b64
  llvm.aarch64.sve.zip2q
  llvm.aarch64.sve.zipq1
  llvm.aarch64.sve.zipq2
  llvm.acos
  llvm.amdgcn.addrspacecast.nonnull
  llvm.amdgcn.alignbyte
  llvm.amdgcn.interp.inreg.p10
  llvm.amdgcn.interp.inreg.p2
  llvm.amdgcn.reloc.constant
  llvm.asin
  llvm.atan
  llvm.atan2
  llvm.cosh
  llvm.experimental.vector.extract.last.active
  llvm.experimental.vector.match
  llvm.experimental.vp.reverse
  llvm.get.active.lane.mask
  llvm.modf
  llvm.nvvm.add.rm.d until=22
  llvm.nvvm.add.rm.f until=22
  llvm.nvvm.add.rm.ftz.f until=22
  llvm.nvvm.add.rm.ftz.sat.f until=22
  llvm.nvvm.add.rm.sat.f until=22
  llvm.nvvm.add.rn.d until=22
  llvm.nvvm.add.rn.f until=22
  llvm.nvvm.add.rn.ftz.f until=22
  llvm.nvvm.add.rn.ftz.sat.f until=22
  llvm.nvvm.add.rn.sat.f until=22
  llvm.nvvm.add.rp.d until=22
  llvm.nvvm.add.rp.f until=22
  llvm.nvvm.add.rp.ftz.f until=22
  llvm.nvvm.add.rp.ftz.sat.f until=22
  llvm.nvvm.add.rp.sat.f until=22
  llvm.nvvm.add.rz.d until=22
  llvm.nvvm.add.rz.f until=22
  llvm.nvvm.add.rz.ftz.f until=22
  llvm.nvvm.add.rz.ftz.sat.f until=22
  llvm.nvvm.add.rz.sat.f until=22
  llvm.nvvm.bf16x2.to.ue8m0x2.rp until=22
  llvm.nvvm.bf16x2.to.ue8m0x2.rp.satfinite until=22
  llvm.nvvm.bf16x2.to.ue8m0x2.rz until=22
  llvm.nvvm.bf16x2.to.ue8m0x2.rz.satfinite until=22
  llvm.nvvm.bf2h.rn until=22
  llvm.nvvm.bf2h.rn.ftz until=22
  llvm.nvvm.bmsk.clamp until=22
  llvm.nvvm.bmsk.wrap until=22
  llvm.nvvm.ceil.d until=22
  llvm.nvvm.ceil.f until=22
  llvm.nvvm.ceil.ftz.f until=22
  llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x
  llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y
  llvm.nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z
  llvm.nvvm.clusterlaunchcontrol.query_cancel.is_canceled
  llvm.nvvm.d2f.rm until=22
  llvm.nvvm.d2f.rm.ftz until=22
  llvm.nvvm.d2f.rn until=22
  llvm.nvvm.d2f.rn.ftz until=22
  llvm.nvvm.d2f.rp until=22
  llvm.nvvm.d2f.rp.ftz until=22
  llvm.nvvm.d2f.rz until=22
  llvm.nvvm.d2f.rz.ftz until=22
  llvm.nvvm.d2i.hi until=22
  llvm.nvvm.d2i.lo until=22
  llvm.nvvm.d2i.rm until=22
  llvm.nvvm.d2i.rn until=22
  llvm.nvvm.d2i.rp until=22
  llvm.nvvm.d2i.rz until=22
  llvm.nvvm.d2ll.rm until=22
  llvm.nvvm.d2ll.rn until=22
  llvm.nvvm.d2ll.rp until=22
  llvm.nvvm.d2ll.rz until=22
  llvm.nvvm.d2ui.rm until=22
  llvm.nvvm.d2ui.rn until=22
  llvm.nvvm.d2ui.rp until=22
  llvm.nvvm.d2ui.rz until=22
  llvm.nvvm.d2ull.rm until=22
  llvm.nvvm.d2ull.rn until=22
  llvm.nvvm.d2ull.rp until=22
  llvm.nvvm.d2ull.rz until=22
  llvm.nvvm.e2m1x2.to.f16x2.rn until=22
  llvm.nvvm.e2m1x2.to.f16x2.rn.relu until=22
  llvm.nvvm.e2m3x2.to.f16x2.rn until=22
  llvm.nvvm.e2m3x2.to.f16x2.rn.relu until=22
  llvm.nvvm.e3m2x2.to.f16x2.rn until=22
  llvm.nvvm.e3m2x2.to.f16x2.rn.relu until=22
  llvm.nvvm.e4m3x2.to.f16x2.rn until=22
  llvm.nvvm.e4m3x2.to.f16x2.rn.relu until=22
  llvm.nvvm.e5m2x2.to.f16x2.rn until=22
  llvm.nvvm.e5m2x2.to.f16x2.rn.relu until=22
  llvm.nvvm.f16x2.to.e4m3x2.rn until=22
  llvm.nvvm.f16x2.to.e4m3x2.rn.relu until=22
  llvm.nvvm.f16x2.to.e5m2x2.rn until=22
  llvm.nvvm.f16x2.to.e5m2x2.rn.relu until=22
  llvm.nvvm.f2bf16.rn until=22
  llvm.nvvm.f2bf16.rn.relu until=22
  llvm.nvvm.f2bf16.rn.relu.satfinite until=22
  llvm.nvvm.f2bf16.rn.satfinite until=22
  llvm.nvvm.f2bf16.rz until=22
  llvm.nvvm.f2bf16.rz.relu until=22
  llvm.nvvm.f2bf16.rz.relu.satfinite until=22
  llvm.nvvm.f2bf16.rz.satfinite until=22
  llvm.nvvm.f2f16.rn until=22
  llvm.nvvm.f2f16.rn.relu until=22
  llvm.nvvm.f2f16.rn.relu.satfinite until=22
  llvm.nvvm.f2f16.rn.satfinite until=22
  llvm.nvvm.f2f16.rz until=22
  llvm.nvvm.f2f16.rz.relu until=22
  llvm.nvvm.f2f16.rz.relu.satfinite until=22
  llvm.nvvm.f2f16.rz.satfinite until=22
  llvm.nvvm.f2h.rn until=22
  llvm.nvvm.f2h.rn.ftz until=22
  llvm.nvvm.f2i.rm until=22
  llvm.nvvm.f2i.rm.ftz until=22
  llvm.nvvm.f2i.rn until=22
  llvm.nvvm.f2i.rn.ftz until=22
  llvm.nvvm.f2i.rp until=22
  llvm.nvvm.f2i.rp.ftz until=22
  llvm.nvvm.f2i.rz until=22
  llvm.nvvm.f2i.rz.ftz until=22
  llvm.nvvm.f2ll.rm until=22
  llvm.nvvm.f2ll.rm.ftz until=22
  llvm.nvvm.f2ll.rn until=22
  llvm.nvvm.f2ll.rn.ftz until=22
  llvm.nvvm.f2ll.rp until=22
  llvm.nvvm.f2ll.rp.ftz until=22
  llvm.nvvm.f2ll.rz until=22
  llvm.nvvm.f2ll.rz.ftz until=22
  llvm.nvvm.f2tf32.rn until=22
  llvm.nvvm.f2tf32.rn.relu until=22
  llvm.nvvm.f2tf32.rn.relu.satfinite until=22
  llvm.nvvm.f2tf32.rn.satfinite until=22
  llvm.nvvm.f2tf32.rna until=22
  llvm.nvvm.f2tf32.rna.satfinite until=22
  llvm.nvvm.f2tf32.rz until=22
  llvm.nvvm.f2tf32.rz.relu until=22
  llvm.nvvm.f2tf32.rz.relu.satfinite until=22
  llvm.nvvm.f2tf32.rz.satfinite until=22
  llvm.nvvm.f2ui.rm until=22
  llvm.nvvm.f2ui.rm.ftz until=22
  llvm.nvvm.f2ui.rn until=22
  llvm.nvvm.f2ui.rn.ftz until=22
  llvm.nvvm.f2ui.rp until=22
  llvm.nvvm.f2ui.rp.ftz until=22
  llvm.nvvm.f2ui.rz until=22
  llvm.nvvm.f2ui.rz.ftz until=22
  llvm.nvvm.f2ull.rm until=22
  llvm.nvvm.f2ull.rm.ftz until=22
  llvm.nvvm.f2ull.rn until=22
  llvm.nvvm.f2ull.rn.ftz until=22
  llvm.nvvm.f2ull.rp until=22
  llvm.nvvm.f2ull.rp.ftz until=22
  llvm.nvvm.f2ull.rz until=22
  llvm.nvvm.f2ull.rz.ftz until=22
  llvm.nvvm.f32x4.to.e2m1x4.rs.relu.satfinite until=22
  llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite until=22
  llvm.nvvm.f32x4.to.e2m3x4.rs.relu.satfinite until=22
  llvm.nvvm.f32x4.to.e2m3x4.rs.satfinite until=22
  llvm.nvvm.f32x4.to.e3m2x4.rs.relu.satfinite until=22
  llvm.nvvm.f32x4.to.e3m2x4.rs.satfinite until=22
  llvm.nvvm.f32x4.to.e4m3x4.rs.relu.satfinite until=22
  llvm.nvvm.f32x4.to.e4m3x4.rs.satfinite until=22
  llvm.nvvm.f32x4.to.e5m2x4.rs.relu.satfinite until=22
  llvm.nvvm.f32x4.to.e5m2x4.rs.satfinite until=22
  llvm.nvvm.fabs until=22
  llvm.nvvm.fabs.ftz until=22
  llvm.nvvm.ff.to.e2m1x2.rn.relu.satfinite until=22
  llvm.nvvm.ff.to.e2m1x2.rn.satfinite until=22
  llvm.nvvm.ff.to.e2m3x2.rn.relu.satfinite until=22
  llvm.nvvm.ff.to.e2m3x2.rn.satfinite until=22
  llvm.nvvm.ff.to.e3m2x2.rn.relu.satfinite until=22
  llvm.nvvm.ff.to.e3m2x2.rn.satfinite until=22
  llvm.nvvm.ff.to.e4m3x2.rn until=22
  llvm.nvvm.ff.to.e4m3x2.rn.relu until=22
  llvm.nvvm.ff.to.e5m2x2.rn until=22
  llvm.nvvm.ff.to.e5m2x2.rn.relu until=22
  llvm.nvvm.ff.to.ue8m0x2.rp until=22
  llvm.nvvm.ff.to.ue8m0x2.rp.satfinite until=22
  llvm.nvvm.ff.to.ue8m0x2.rz until=22
  llvm.nvvm.ff.to.ue8m0x2.rz.satfinite until=22
  llvm.nvvm.ff2bf16x2.rn until=22
  llvm.nvvm.ff2bf16x2.rn.relu until=22
  llvm.nvvm.ff2bf16x2.rn.relu.satfinite until=22
  llvm.nvvm.ff2bf16x2.rn.satfinite until=22
  llvm.nvvm.ff2bf16x2.rs until=22
  llvm.nvvm.ff2bf16x2.rs.relu until=22
  llvm.nvvm.ff2bf16x2.rs.relu.satfinite until=22
  llvm.nvvm.ff2bf16x2.rs.satfinite until=22
  llvm.nvvm.ff2bf16x2.rz until=22
  llvm.nvvm.ff2bf16x2.rz.relu until=22
  llvm.nvvm.ff2bf16x2.rz.relu.satfinite until=22
  llvm.nvvm.ff2bf16x2.rz.satfinite until=22
  llvm.nvvm.ff2f16x2.rn until=22
  llvm.nvvm.ff2f16x2.rn.relu until=22
  llvm.nvvm.ff2f16x2.rn.relu.satfinite until=22
  llvm.nvvm.ff2f16x2.rn.satfinite until=22
  llvm.nvvm.ff2f16x2.rs until=22
  llvm.nvvm.ff2f16x2.rs.relu until=22
  llvm.nvvm.ff2f16x2.rs.relu.satfinite until=22
  llvm.nvvm.ff2f16x2.rs.satfinite until=22
  llvm.nvvm.ff2f16x2.rz until=22
  llvm.nvvm.ff2f16x2.rz.relu until=22
  llvm.nvvm.ff2f16x2.rz.relu.satfinite until=22
  llvm.nvvm.ff2f16x2.rz.satfinite until=22
  llvm.nvvm.floor.d until=22
  llvm.nvvm.floor.f until=22
  llvm.nvvm.floor.ftz.f until=22
  llvm.nvvm.fma.rm.f until=22
  llvm.nvvm.fma.rm.ftz.f until=22
  llvm.nvvm.fma.rm.ftz.sat.f until=22
  llvm.nvvm.fma.rm.sat.f until=22
  llvm.nvvm.fma.rn.bf16 until=22
  llvm.nvvm.fma.rn.bf16x2 until=22
  llvm.nvvm.fma.rn.f until=22
  llvm.nvvm.fma.rn.f16 until=22
  llvm.nvvm.fma.rn.f16x2 until=22
  llvm.nvvm.fma.rn.ftz.bf16 until=22
  llvm.nvvm.fma.rn.ftz.bf16x2 until=22
  llvm.nvvm.fma.rn.ftz.f until=22
  llvm.nvvm.fma.rn.ftz.f16 until=22
  llvm.nvvm.fma.rn.ftz.f16x2 until=22
  llvm.nvvm.fma.rn.ftz.relu.bf16 until=22
  llvm.nvvm.fma.rn.ftz.relu.bf16x2 until=22
  llvm.nvvm.fma.rn.ftz.relu.f16 until=22
  llvm.nvvm.fma.rn.ftz.relu.f16x2 until=22
  llvm.nvvm.fma.rn.ftz.sat.bf16 until=22
  llvm.nvvm.fma.rn.ftz.sat.bf16x2 until=22
  llvm.nvvm.fma.rn.ftz.sat.f until=22
  llvm.nvvm.fma.rn.ftz.sat.f16 until=22
  llvm.nvvm.fma.rn.ftz.sat.f16x2 until=22
  llvm.nvvm.fma.rn.relu.bf16 until=22
  llvm.nvvm.fma.rn.relu.bf16x2 until=22
  llvm.nvvm.fma.rn.relu.f16 until=22
  llvm.nvvm.fma.rn.relu.f16x2 until=22
  llvm.nvvm.fma.rn.sat.bf16 until=22
  llvm.nvvm.fma.rn.sat.bf16x2 until=22
  llvm.nvvm.fma.rn.sat.f until=22
  llvm.nvvm.fma.rn.sat.f16 until=22
  llvm.nvvm.fma.rn.sat.f16x2 until=22
  llvm.nvvm.fma.rp.f until=22
  llvm.nvvm.fma.rp.ftz.f until=22
  llvm.nvvm.fma.rp.ftz.sat.f until=22
  llvm.nvvm.fma.rp.sat.f until=22
  llvm.nvvm.fma.rz.f until=22
  llvm.nvvm.fma.rz.ftz.f until=22
  llvm.nvvm.fma.rz.ftz.sat.f until=22
  llvm.nvvm.fma.rz.sat.f until=22
  llvm.nvvm.fmax.bf16 until=22
  llvm.nvvm.fmax.bf16x2 until=22
  llvm.nvvm.fmax.d until=22
  llvm.nvvm.fmax.f until=22
  llvm.nvvm.fmax.f16 until=22
  llvm.nvvm.fmax.f16x2 until=22
  llvm.nvvm.fmax.ftz.bf16 until=22
  llvm.nvvm.fmax.ftz.bf16x2 until=22
  llvm.nvvm.fmax.ftz.f until=22
  llvm.nvvm.fmax.ftz.f16 until=22
  llvm.nvvm.fmax.ftz.f16x2 until=22
  llvm.nvvm.fmax.ftz.nan.bf16 until=22
  llvm.nvvm.fmax.ftz.nan.bf16x2 until=22
  llvm.nvvm.fmax.ftz.nan.f until=22
  llvm.nvvm.fmax.ftz.nan.f16 until=22
  llvm.nvvm.fmax.ftz.nan.f16x2 until=22
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16 until=22
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f until=22
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16 until=22
  llvm.nvvm.fmax.ftz.nan.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmax.ftz.xorsign.abs.bf16 until=22
  llvm.nvvm.fmax.ftz.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmax.ftz.xorsign.abs.f until=22
  llvm.nvvm.fmax.ftz.xorsign.abs.f16 until=22
  llvm.nvvm.fmax.ftz.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmax.nan.bf16 until=22
  llvm.nvvm.fmax.nan.bf16x2 until=22
  llvm.nvvm.fmax.nan.f until=22
  llvm.nvvm.fmax.nan.f16 until=22
  llvm.nvvm.fmax.nan.f16x2 until=22
  llvm.nvvm.fmax.nan.xorsign.abs.bf16 until=22
  llvm.nvvm.fmax.nan.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmax.nan.xorsign.abs.f until=22
  llvm.nvvm.fmax.nan.xorsign.abs.f16 until=22
  llvm.nvvm.fmax.nan.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmax.xorsign.abs.bf16 until=22
  llvm.nvvm.fmax.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmax.xorsign.abs.f until=22
  llvm.nvvm.fmax.xorsign.abs.f16 until=22
  llvm.nvvm.fmax.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmin.bf16 until=22
  llvm.nvvm.fmin.bf16x2 until=22
  llvm.nvvm.fmin.d until=22
  llvm.nvvm.fmin.f until=22
  llvm.nvvm.fmin.f16 until=22
  llvm.nvvm.fmin.f16x2 until=22
  llvm.nvvm.fmin.ftz.bf16 until=22
  llvm.nvvm.fmin.ftz.bf16x2 until=22
  llvm.nvvm.fmin.ftz.f until=22
  llvm.nvvm.fmin.ftz.f16 until=22
  llvm.nvvm.fmin.ftz.f16x2 until=22
  llvm.nvvm.fmin.ftz.nan.bf16 until=22
  llvm.nvvm.fmin.ftz.nan.bf16x2 until=22
  llvm.nvvm.fmin.ftz.nan.f until=22
  llvm.nvvm.fmin.ftz.nan.f16 until=22
  llvm.nvvm.fmin.ftz.nan.f16x2 until=22
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16 until=22
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f until=22
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16 until=22
  llvm.nvvm.fmin.ftz.nan.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmin.ftz.xorsign.abs.bf16 until=22
  llvm.nvvm.fmin.ftz.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmin.ftz.xorsign.abs.f until=22
  llvm.nvvm.fmin.ftz.xorsign.abs.f16 until=22
  llvm.nvvm.fmin.ftz.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmin.nan.bf16 until=22
  llvm.nvvm.fmin.nan.bf16x2 until=22
  llvm.nvvm.fmin.nan.f until=22
  llvm.nvvm.fmin.nan.f16 until=22
  llvm.nvvm.fmin.nan.f16x2 until=22
  llvm.nvvm.fmin.nan.xorsign.abs.bf16 until=22
  llvm.nvvm.fmin.nan.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmin.nan.xorsign.abs.f until=22
  llvm.nvvm.fmin.nan.xorsign.abs.f16 until=22
  llvm.nvvm.fmin.nan.xorsign.abs.f16x2 until=22
  llvm.nvvm.fmin.xorsign.abs.bf16 until=22
  llvm.nvvm.fmin.xorsign.abs.bf16x2 until=22
  llvm.nvvm.fmin.xorsign.abs.f until=22
  llvm.nvvm.fmin.xorsign.abs.f16 until=22
  llvm.nvvm.fmin.xorsign.abs.f16x2 until=22
  llvm.nvvm.fns until=22
  llvm.nvvm.fshl.clamp until=22
  llvm.nvvm.fshr.clamp until=22
  llvm.nvvm.i2d.rm until=22
  llvm.nvvm.i2d.rn until=22
  llvm.nvvm.i2d.rp until=22
  llvm.nvvm.i2d.rz until=22
  llvm.nvvm.i2f.rm until=22
  llvm.nvvm.i2f.rn until=22
  llvm.nvvm.i2f.rp until=22
  llvm.nvvm.i2f.rz until=22
  llvm.nvvm.idp4a.s.s until=22
  llvm.nvvm.idp4a.s.u until=22
  llvm.nvvm.idp4a.u.s until=22
  llvm.nvvm.idp4a.u.u until=22
  llvm.nvvm.ll2d.rm until=22
  llvm.nvvm.ll2d.rn until=22
  llvm.nvvm.ll2d.rp until=22
  llvm.nvvm.ll2d.rz until=22
  llvm.nvvm.ll2f.rm until=22
  llvm.nvvm.ll2f.rn until=22
  llvm.nvvm.ll2f.rp until=22
  llvm.nvvm.ll2f.rz until=22
  llvm.nvvm.lohi.i2d until=22
  llvm.nvvm.mbarrier.pending.count since=23
  llvm.nvvm.mul.rm.d until=22
  llvm.nvvm.mul.rm.f until=22
  llvm.nvvm.mul.rm.ftz.f until=22
  llvm.nvvm.mul.rn.d until=22
  llvm.nvvm.mul.rn.f until=22
  llvm.nvvm.mul.rn.ftz.f until=22
  llvm.nvvm.mul.rp.d until=22
  llvm.nvvm.mul.rp.f until=22
  llvm.nvvm.mul.rp.ftz.f until=22
  llvm.nvvm.mul.rz.d until=22
  llvm.nvvm.mul.rz.f until=22
  llvm.nvvm.mul.rz.ftz.f until=22
  llvm.nvvm.mul24.i until=22
  llvm.nvvm.mul24.ui until=22
  llvm.nvvm.mulhi.i until=22
  llvm.nvvm.mulhi.ll until=22
  llvm.nvvm.mulhi.s until=22
  llvm.nvvm.mulhi.ui until=22
  llvm.nvvm.mulhi.ull until=22
  llvm.nvvm.mulhi.us until=22
  llvm.nvvm.neg.bf16 until=22
  llvm.nvvm.neg.bf16x2 until=22
  llvm.nvvm.prmt until=22
  llvm.nvvm.prmt.b4e until=22
  llvm.nvvm.prmt.ecl until=22
  llvm.nvvm.prmt.ecr until=22
  llvm.nvvm.prmt.f4e until=22
  llvm.nvvm.prmt.rc16 until=22
  llvm.nvvm.prmt.rc8 until=22
  llvm.nvvm.reflect
  llvm.nvvm.round.d until=22
  llvm.nvvm.round.f until=22
  llvm.nvvm.round.ftz.f until=22
  llvm.nvvm.sad.i until=22
  llvm.nvvm.sad.ll until=22
  llvm.nvvm.sad.s until=22
  llvm.nvvm.sad.ui until=22
  llvm.nvvm.sad.ull until=22
  llvm.nvvm.sad.us until=22
  llvm.nvvm.saturate.d until=22
  llvm.nvvm.saturate.f until=22
  llvm.nvvm.saturate.ftz.f until=22
  llvm.nvvm.sext.clamp until=22
  llvm.nvvm.sext.wrap until=22
  llvm.nvvm.texsurf.handle
  llvm.nvvm.texsurf.handle.internal
  llvm.nvvm.trunc.d until=22
  llvm.nvvm.trunc.f until=22
  llvm.nvvm.trunc.ftz.f until=22
  llvm.nvvm.ue8m0x2.to.bf16x2 until=22
  llvm.nvvm.ui2d.rm until=22
  llvm.nvvm.ui2d.rn until=22
  llvm.nvvm.ui2d.rp until=22
  llvm.nvvm.ui2d.rz until=22
  llvm.nvvm.ui2f.rm until=22
  llvm.nvvm.ui2f.rn until=22
  llvm.nvvm.ui2f.rp until=22
  llvm.nvvm.ui2f.rz until=22
  llvm.nvvm.ull2d.rm until=22
  llvm.nvvm.ull2d.rn until=22
  llvm.nvvm.ull2d.rp until=22
  llvm.nvvm.ull2d.rz until=22
  llvm.nvvm.ull2f.rm until=22
  llvm.nvvm.ull2f.rn until=22
  llvm.nvvm.ull2f.rp until=22
  llvm.nvvm.ull2f.rz until=22
  llvm.nvvm.zext.clamp until=22
  llvm.nvvm.zext.wrap until=22
  llvm.public.type.test
  llvm.r600.cube
  llvm.r600.dot4
  llvm.r600.recipsqrt.clamped
  llvm.r600.recipsqrt.ieee
  llvm.riscv.aes64ds
  llvm.riscv.aes64dsm
  llvm.riscv.aes64es
  llvm.riscv.aes64esm
  llvm.riscv.aes64im
  llvm.riscv.aes64ks2
  llvm.riscv.brev8
  llvm.riscv.clmul until=22
  llvm.riscv.clmulh
  llvm.riscv.clmulr
  llvm.riscv.cv.alu.addN
  llvm.riscv.cv.alu.addRN
  llvm.riscv.cv.alu.adduN
  llvm.riscv.cv.alu.adduRN
  llvm.riscv.cv.alu.clip
  llvm.riscv.cv.alu.clipu
  llvm.riscv.cv.alu.subN
  llvm.riscv.cv.alu.subRN
  llvm.riscv.cv.alu.subuN
  llvm.riscv.cv.alu.subuRN
  llvm.riscv.cv.bitmanip.bclr
  llvm.riscv.cv.bitmanip.bset
  llvm.riscv.cv.bitmanip.clb
  llvm.riscv.cv.bitmanip.extract
  llvm.riscv.cv.bitmanip.extractu
  llvm.riscv.cv.bitmanip.insert
  llvm.riscv.orc.b
  llvm.riscv.paadd since=23
  llvm.riscv.paaddu since=23
  llvm.riscv.paas since=23
  llvm.riscv.pabd since=23
  llvm.riscv.pabdsumau since=23
  llvm.riscv.pabdsumu since=23
  llvm.riscv.pabdu since=23
  llvm.riscv.pas since=23
  llvm.riscv.pasa since=23
  llvm.riscv.pasub since=23
  llvm.riscv.pasubu since=23
  llvm.riscv.pmerge since=23
  llvm.riscv.predsum since=23
  llvm.riscv.predsumu since=23
  llvm.riscv.psa since=23
  llvm.riscv.psabs since=23
  llvm.riscv.psas since=23
  llvm.riscv.pssa since=23
  llvm.riscv.sha256sig0
  llvm.riscv.sha256sig1
  llvm.riscv.sha256sum0
  llvm.riscv.sha256sum1
  llvm.riscv.sha512sig0
  llvm.riscv.sha512sig0h
  llvm.riscv.sha512sig0l
  llvm.riscv.sha512sig1
  llvm.riscv.sha512sig1h
  llvm.riscv.sha512sig1l
  llvm.riscv.sha512sum0
  llvm.riscv.sha512sum0r
  llvm.riscv.sha512sum1
  llvm.riscv.sha512sum1r
  llvm.riscv.sm3p0
  llvm.riscv.sm3p1
  llvm.riscv.unzip
  llvm.riscv.xperm4
  llvm.riscv.xperm8
  llvm.riscv.zip
  llvm.sincos
  llvm.sincospi
  llvm.sinh
  llvm.sshl.sat
  llvm.strip.invariant.group
  llvm.structured.gep since=23
  llvm.tan
  llvm.tanh
  llvm.type.test
  llvm.ushl.sat
  llvm.vector.deinterleave2
  llvm.vector.deinterleave3
  llvm.vector.deinterleave4
  llvm.vector.deinterleave5
  llvm.vector.deinterleave6
  llvm.vector.deinterleave7
  llvm.vector.deinterleave8
  llvm.vector.interleave2
  llvm.vector.interleave3
  llvm.vector.interleave4
  llvm.vector.interleave5
  llvm.vector.interleave6
  llvm.vector.interleave7
  llvm.vector.interleave8
  llvm.vector.partial.reduce.add
  llvm.vector.reduce.add until=22
  llvm.vector.reduce.and until=22
  llvm.vector.reduce.fadd until=22
  llvm.vector.reduce.fmax until=22
  llvm.vector.reduce.fmaximum until=22
  llvm.vector.reduce.fmin until=22
  llvm.vector.reduce.fminimum until=22
  llvm.vector.reduce.fmul until=22
  llvm.vector.reduce.mul until=22
  llvm.vector.reduce.or until=22
  llvm.vector.reduce.smax until=22
  llvm.vector.reduce.smin until=22
  llvm.vector.reduce.umax until=22
  llvm.vector.reduce.umin until=22
  llvm.vector.reduce.xor until=22
  llvm.vector.reverse
  llvm.vector.splice.left since=23
  llvm.vector.splice.right since=23
  llvm.vp.abs
  llvm.vp.add
  llvm.vp.and
  llvm.vp.ashr
  llvm.vp.bitreverse
  llvm.vp.bswap
  llvm.vp.ceil
  llvm.vp.copysign
  llvm.vp.ctpop
  llvm.vp.fabs
  llvm.vp.fadd
  llvm.vp.fcmp
  llvm.vp.fdiv
  llvm.vp.floor
  llvm.vp.fma
  llvm.vp.fmul
  llvm.vp.fmuladd
  llvm.vp.fneg
  llvm.vp.fpext
  llvm.vp.fptosi
  llvm.vp.fptoui
  llvm.vp.fptrunc
  llvm.vp.frem
  llvm.vp.fshl
  llvm.vp.fshr
  llvm.vp.fsub
  llvm.vp.icmp
  llvm.vp.inttoptr
  llvm.vp.llrint
  llvm.vp.lrint
  llvm.vp.lshr
  llvm.vp.maximum
  llvm.vp.maxnum
  llvm.vp.merge
  llvm.vp.minimum
  llvm.vp.minnum
  llvm.vp.mul
  llvm.vp.nearbyint
  llvm.vp.or
  llvm.vp.ptrtoint
  llvm.vp.reduce.add
  llvm.vp.reduce.and
  llvm.vp.reduce.fadd
  llvm.vp.reduce.fmax
  llvm.vp.reduce.fmaximum
  llvm.vp.reduce.fmin
  llvm.vp.reduce.fminimum
  llvm.vp.reduce.fmul
  llvm.vp.reduce.mul
  llvm.vp.reduce.or
  llvm.vp.reduce.smax
  llvm.vp.reduce.smin
  llvm.vp.reduce.umax
  llvm.vp.reduce.umin
  llvm.vp.reduce.xor
  llvm.vp.rint
  llvm.vp.round
  llvm.vp.roundeven
  llvm.vp.roundtozero
  llvm.vp.sadd.sat
  llvm.vp.select
  llvm.vp.sext
  llvm.vp.shl
  llvm.vp.sitofp
  llvm.vp.smax
  llvm.vp.smin
  llvm.vp.sqrt
  llvm.vp.ssub.sat
  llvm.vp.sub
  llvm.vp.trunc
  llvm.vp.uadd.sat
  llvm.vp.uitofp
  llvm.vp.umax
  llvm.vp.umin
  llvm.vp.usub.sat
  llvm.vp.xor
  llvm.vp.zext
  llvm.vscale
  llvm.wasm.alltrue
  llvm.wasm.anytrue
  llvm.wasm.avgr.unsigned
  llvm.wasm.bitmask
  llvm.wasm.bitselect
  llvm.wasm.dot
  llvm.wasm.extadd.pairwise.signed
  llvm.wasm.extadd.pairwise.unsigned
  llvm.wasm.extract.lane.f16x8
  llvm.wasm.narrow.signed
  llvm.wasm.narrow.unsigned
  llvm.wasm.pmax
  llvm.wasm.pmin
  llvm.wasm.q15mulr.sat.signed
  llvm.wasm.relaxed.dot.bf16x8.add.f32
  llvm.wasm.relaxed.dot.i8x16.i7x16.add.signed
  llvm.wasm.relaxed.dot.i8x16.i7x16.signed
  llvm.wasm.relaxed.laneselect
  llvm.wasm.relaxed.madd
  llvm.wasm.relaxed.max
  llvm.wasm.relaxed.min
  llvm.wasm.relaxed.nmadd
  llvm.wasm.relaxed.q15mulr.signed
  llvm.wasm.relaxed.swizzle
  llvm.wasm.relaxed.trunc.signed
  llvm.wasm.relaxed.trunc.signed.zero
  llvm.wasm.relaxed.trunc.unsigned
  llvm.wasm.relaxed.trunc.unsigned.zero
  llvm.wasm.replace.lane.f16x8
  llvm.wasm.splat.f16x8
  llvm.wasm.swizzle
  llvm.wasm.tls.align
  llvm.wasm.tls.size
  llvm.wasm.trunc.saturate.signed
  llvm.wasm.trunc.saturate.unsigned
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 0: captures(none)
  llvm.nvvm.getctarank
  llvm.nvvm.getctarank.shared.cluster
  llvm.nvvm.isspacep.const
  llvm.nvvm.isspacep.global
  llvm.nvvm.isspacep.local
  llvm.nvvm.isspacep.shared
  llvm.nvvm.isspacep.shared.cluster
  llvm.nvvm.mapa
  llvm.nvvm.mapa.shared.cluster
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 0: immarg
  llvm.aarch64.sve.cntb
  llvm.aarch64.sve.cntd
  llvm.aarch64.sve.cnth
  llvm.aarch64.sve.cntw
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 0: immarg 1: immarg
  llvm.amdgcn.lds.param.load
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 0: immarg 1: immarg 2: immarg
  llvm.amdgcn.interp.mov
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 0: readnone
  llvm.preserve.static.offset
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 1: immarg
  llvm.aarch64.sve.dup.laneq
  llvm.aarch64.sve.pmov.to.pred.lane
  llvm.aarch64.sve.rshrnb
  llvm.aarch64.sve.shrnb
  llvm.aarch64.sve.sqrshrnb
  llvm.aarch64.sve.sqrshrunb
  llvm.aarch64.sve.sqshrnb
  llvm.aarch64.sve.sqshrunb
  llvm.aarch64.sve.sshllb
  llvm.aarch64.sve.sshllt
  llvm.aarch64.sve.uqrshrnb
  llvm.aarch64.sve.uqshrnb
  llvm.aarch64.sve.ushllb
  llvm.aarch64.sve.ushllt
  llvm.abs
  llvm.ctlz
  llvm.cttz
  llvm.experimental.cttz.elts
  llvm.nvvm.flo.s until=22
  llvm.nvvm.flo.u until=22
  llvm.riscv.aes64ks1i
  llvm.riscv.mopr
  llvm.riscv.tuple.extract
  llvm.vector.extract
  llvm.vp.ctlz
  llvm.vp.cttz
  llvm.vp.cttz.elts
  llvm.vp.is.fpclass
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 1: immarg 2: immarg
  llvm.aarch64.sve.sqdecb.n32
  llvm.aarch64.sve.sqdecb.n64
  llvm.aarch64.sve.sqdecd
  llvm.aarch64.sve.sqdecd.n32
  llvm.aarch64.sve.sqdecd.n64
  llvm.aarch64.sve.sqdech
  llvm.aarch64.sve.sqdech.n32
  llvm.aarch64.sve.sqdech.n64
  llvm.aarch64.sve.sqdecw
  llvm.aarch64.sve.sqdecw.n32
  llvm.aarch64.sve.sqdecw.n64
  llvm.aarch64.sve.sqincb.n32
  llvm.aarch64.sve.sqincb.n64
  llvm.aarch64.sve.sqincd
  llvm.aarch64.sve.sqincd.n32
  llvm.aarch64.sve.sqincd.n64
  llvm.aarch64.sve.sqinch
  llvm.aarch64.sve.sqinch.n32
  llvm.aarch64.sve.sqinch.n64
  llvm.aarch64.sve.sqincw
  llvm.aarch64.sve.sqincw.n32
  llvm.aarch64.sve.sqincw.n64
  llvm.aarch64.sve.uqdecb.n32
  llvm.aarch64.sve.uqdecb.n64
  llvm.aarch64.sve.uqdecd
  llvm.aarch64.sve.uqdecd.n32
  llvm.aarch64.sve.uqdecd.n64
  llvm.aarch64.sve.uqdech
  llvm.aarch64.sve.uqdech.n32
  llvm.aarch64.sve.uqdech.n64
  llvm.aarch64.sve.uqdecw
  llvm.aarch64.sve.uqdecw.n32
  llvm.aarch64.sve.uqdecw.n64
  llvm.aarch64.sve.uqincb.n32
  llvm.aarch64.sve.uqincb.n64
  llvm.aarch64.sve.uqincd
  llvm.aarch64.sve.uqincd.n32
  llvm.aarch64.sve.uqincd.n64
  llvm.aarch64.sve.uqinch
  llvm.aarch64.sve.uqinch.n32
  llvm.aarch64.sve.uqinch.n64
  llvm.aarch64.sve.uqincw
  llvm.aarch64.sve.uqincw.n32
  llvm.aarch64.sve.uqincw.n64
  llvm.amdgcn.interp.p1
  llvm.experimental.get.vector.length
  llvm.matrix.transpose
  llvm.riscv.cv.bitmanip.bitrev
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 1: immarg 2: immarg 3: immarg
  llvm.amdgcn.interp.p1.f16
  llvm.objectsize
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 2: immarg
  llvm.aarch64.sve.asrd
  llvm.aarch64.sve.cadd.x
  llvm.aarch64.sve.ext
  llvm.aarch64.sve.extq
  llvm.aarch64.sve.luti2.lane
  llvm.aarch64.sve.luti4.lane
  llvm.aarch64.sve.mul.lane
  llvm.aarch64.sve.pmov.to.vector.lane.merging
  llvm.aarch64.sve.rshrnt
  llvm.aarch64.sve.shrnt
  llvm.aarch64.sve.sli
  llvm.aarch64.sve.smullb.lane
  llvm.aarch64.sve.smullt.lane
  llvm.aarch64.sve.sqcadd.x
  llvm.aarch64.sve.sqdmulh.lane
  llvm.aarch64.sve.sqdmullb.lane
  llvm.aarch64.sve.sqdmullt.lane
  llvm.aarch64.sve.sqrdmulh.lane
  llvm.aarch64.sve.sqrshrnt
  llvm.aarch64.sve.sqrshrunt
  llvm.aarch64.sve.sqshlu
  llvm.aarch64.sve.sqshrnt
  llvm.aarch64.sve.sqshrunt
  llvm.aarch64.sve.sri
  llvm.aarch64.sve.srshr
  llvm.aarch64.sve.srsra
  llvm.aarch64.sve.ssra
  llvm.aarch64.sve.umullb.lane
  llvm.aarch64.sve.umullt.lane
  llvm.aarch64.sve.uqrshrnt
  llvm.aarch64.sve.uqshrnt
  llvm.aarch64.sve.urshr
  llvm.aarch64.sve.ursra
  llvm.aarch64.sve.usra
  llvm.aarch64.sve.xar
  llvm.experimental.vp.splice
  llvm.nvvm.idp2a.s.s until=22
  llvm.nvvm.idp2a.s.u until=22
  llvm.nvvm.idp2a.u.s until=22
  llvm.nvvm.idp2a.u.u until=22
  llvm.riscv.aes32dsi
  llvm.riscv.aes32dsmi
  llvm.riscv.aes32esi
  llvm.riscv.aes32esmi
  llvm.riscv.moprr
  llvm.riscv.sm4ed
  llvm.riscv.sm4ks
  llvm.riscv.tuple.insert
  llvm.smul.fix
  llvm.smul.fix.sat
  llvm.umul.fix
  llvm.umul.fix.sat
  llvm.vector.insert
  llvm.vector.splice.left until=22
  llvm.vector.splice.right until=22
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 2: immarg 3: immarg
  llvm.amdgcn.interp.p2
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 2: immarg 3: immarg 4: immarg
  llvm.amdgcn.interp.p2.f16
  llvm.matrix.multiply
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 2: immarg 3: immarg 4: immarg 5: immarg 6: immarg 7: immarg 8: immarg 9: immarg 10: immarg 11: immarg 12: immarg 13: immarg 14: immarg 15: immarg 16: immarg 17: immarg
  llvm.wasm.shuffle
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 3: immarg
  llvm.aarch64.sve.cdot
  llvm.aarch64.sve.cmla.x
  llvm.aarch64.sve.luti4.lane.x2
  llvm.aarch64.sve.luti6.lane.x2 since=23
  llvm.aarch64.sve.mla.lane
  llvm.aarch64.sve.mls.lane
  llvm.aarch64.sve.sdot.lane
  llvm.aarch64.sve.sdot.lane.x2
  llvm.aarch64.sve.smlalb.lane
  llvm.aarch64.sve.smlalt.lane
  llvm.aarch64.sve.smlslb.lane
  llvm.aarch64.sve.smlslt.lane
  llvm.aarch64.sve.sqdmlalb.lane
  llvm.aarch64.sve.sqdmlalt.lane
  llvm.aarch64.sve.sqdmlslb.lane
  llvm.aarch64.sve.sqdmlslt.lane
  llvm.aarch64.sve.sqrdcmlah.x
  llvm.aarch64.sve.sqrdmlah.lane
  llvm.aarch64.sve.sqrdmlsh.lane
  llvm.aarch64.sve.sudot.lane
  llvm.aarch64.sve.udot.lane
  llvm.aarch64.sve.udot.lane.x2
  llvm.aarch64.sve.umlalb.lane
  llvm.aarch64.sve.umlalt.lane
  llvm.aarch64.sve.umlslb.lane
  llvm.aarch64.sve.umlslt.lane
  llvm.aarch64.sve.usdot.lane
  llvm.amdgcn.interp.inreg.p10.f16
  llvm.amdgcn.interp.inreg.p2.f16
  llvm.amdgcn.interp.p10.rtz.f16
  llvm.amdgcn.interp.p2.rtz.f16
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 3: immarg 4: immarg
  llvm.aarch64.sve.cdot.lane
  llvm.aarch64.sve.cmla.lane.x
  llvm.aarch64.sve.sqrdcmlah.lane.x
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 4: immarg
  llvm.aarch64.sme.luti6.lane.x4.x2 since=23
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) 5: immarg
  llvm.aarch64.sme.luti6.lane.x4.x3 since=23
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: nonnull 0: nonnull
  llvm.threadlocal.address
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef
  llvm.amdgcn.cluster.id.x
  llvm.amdgcn.cluster.id.y
  llvm.amdgcn.cluster.id.z
  llvm.amdgcn.cluster.workgroup.id.x
  llvm.amdgcn.cluster.workgroup.id.y
  llvm.amdgcn.cluster.workgroup.id.z
  llvm.amdgcn.cluster.workgroup.max.id.x
  llvm.amdgcn.cluster.workgroup.max.id.y
  llvm.amdgcn.cluster.workgroup.max.id.z
  llvm.amdgcn.dispatch.id
  llvm.amdgcn.groupstaticsize
  llvm.amdgcn.lds.kernel.id
  llvm.amdgcn.s.getpc
  llvm.amdgcn.wave.id
  llvm.amdgcn.workgroup.id.x
  llvm.amdgcn.workgroup.id.y
  llvm.amdgcn.workgroup.id.z
  llvm.nvvm.is_explicit_cluster
  llvm.nvvm.read.ptx.sreg.aggr_smem_size
  llvm.nvvm.read.ptx.sreg.cluster.ctarank
  llvm.nvvm.read.ptx.sreg.cluster.nctarank
  llvm.nvvm.read.ptx.sreg.dynamic_smem_size
  llvm.nvvm.read.ptx.sreg.envreg0
  llvm.nvvm.read.ptx.sreg.envreg1
  llvm.nvvm.read.ptx.sreg.envreg10
  llvm.nvvm.read.ptx.sreg.envreg11
  llvm.nvvm.read.ptx.sreg.envreg12
  llvm.nvvm.read.ptx.sreg.envreg13
  llvm.nvvm.read.ptx.sreg.envreg14
  llvm.nvvm.read.ptx.sreg.envreg15
  llvm.nvvm.read.ptx.sreg.envreg16
  llvm.nvvm.read.ptx.sreg.envreg17
  llvm.nvvm.read.ptx.sreg.envreg18
  llvm.nvvm.read.ptx.sreg.envreg19
  llvm.nvvm.read.ptx.sreg.envreg2
  llvm.nvvm.read.ptx.sreg.envreg20
  llvm.nvvm.read.ptx.sreg.envreg21
  llvm.nvvm.read.ptx.sreg.envreg22
  llvm.nvvm.read.ptx.sreg.envreg23
  llvm.nvvm.read.ptx.sreg.envreg24
  llvm.nvvm.read.ptx.sreg.envreg25
  llvm.nvvm.read.ptx.sreg.envreg26
  llvm.nvvm.read.ptx.sreg.envreg27
  llvm.nvvm.read.ptx.sreg.envreg28
  llvm.nvvm.read.ptx.sreg.envreg29
  llvm.nvvm.read.ptx.sreg.envreg3
  llvm.nvvm.read.ptx.sreg.envreg30
  llvm.nvvm.read.ptx.sreg.envreg31
  llvm.nvvm.read.ptx.sreg.envreg4
  llvm.nvvm.read.ptx.sreg.envreg5
  llvm.nvvm.read.ptx.sreg.envreg6
  llvm.nvvm.read.ptx.sreg.envreg7
  llvm.nvvm.read.ptx.sreg.envreg8
  llvm.nvvm.read.ptx.sreg.envreg9
  llvm.nvvm.read.ptx.sreg.gridid
  llvm.nvvm.read.ptx.sreg.lanemask.eq
  llvm.nvvm.read.ptx.sreg.lanemask.ge
  llvm.nvvm.read.ptx.sreg.lanemask.gt
  llvm.nvvm.read.ptx.sreg.lanemask.le
  llvm.nvvm.read.ptx.sreg.lanemask.lt
  llvm.nvvm.read.ptx.sreg.nsmid
  llvm.nvvm.read.ptx.sreg.nwarpid
  llvm.nvvm.read.ptx.sreg.reserved_smem_offset_0 since=23
  llvm.nvvm.read.ptx.sreg.reserved_smem_offset_1 since=23
  llvm.nvvm.read.ptx.sreg.reserved_smem_offset_begin since=23
  llvm.nvvm.read.ptx.sreg.reserved_smem_offset_cap since=23
  llvm.nvvm.read.ptx.sreg.reserved_smem_offset_end since=23
  llvm.nvvm.read.ptx.sreg.smid
  llvm.nvvm.read.ptx.sreg.total_smem_size
  llvm.nvvm.read.ptx.sreg.warpid
  llvm.r600.implicitarg.ptr
  llvm.r600.read.global.size.x
  llvm.r600.read.global.size.y
  llvm.r600.read.global.size.z
  llvm.r600.read.local.size.x
  llvm.r600.read.local.size.y
  llvm.r600.read.local.size.z
  llvm.r600.read.ngroups.x
  llvm.r600.read.ngroups.y
  llvm.r600.read.ngroups.z
  llvm.r600.read.tgid.x
  llvm.r600.read.tgid.y
  llvm.r600.read.tgid.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef 0: noundef
  llvm.nvvm.internal.addrspace.wrap until=22
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "align 4"
  llvm.amdgcn.implicit.buffer.ptr
  llvm.amdgcn.implicitarg.ptr
  llvm.amdgcn.kernarg.segment.ptr
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef nonnull "align 4"
  llvm.amdgcn.dispatch.ptr until=22
  llvm.amdgcn.queue.ptr
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef nonnull "align 4" dereferenceable(64)
  llvm.amdgcn.dispatch.ptr since=23
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 1)"
  llvm.nvvm.read.ptx.sreg.cluster.ctaid.w
  llvm.nvvm.read.ptx.sreg.cluster.nctaid.w
  llvm.nvvm.read.ptx.sreg.clusterid.w
  llvm.nvvm.read.ptx.sreg.ctaid.w
  llvm.nvvm.read.ptx.sreg.nclusterid.w
  llvm.nvvm.read.ptx.sreg.nctaid.w
  llvm.nvvm.read.ptx.sreg.ntid.w
  llvm.nvvm.read.ptx.sreg.tid.w
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 1024)"
  llvm.amdgcn.workitem.id.x
  llvm.amdgcn.workitem.id.y
  llvm.amdgcn.workitem.id.z
  llvm.nvvm.read.ptx.sreg.tid.x
  llvm.nvvm.read.ptx.sreg.tid.y
  llvm.r600.read.tidig.x
  llvm.r600.read.tidig.y
  llvm.r600.read.tidig.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 2147483647)"
  llvm.nvvm.read.ptx.sreg.cluster.ctaid.x
  llvm.nvvm.read.ptx.sreg.clusterid.x
  llvm.nvvm.read.ptx.sreg.ctaid.x
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 32)"
  llvm.nvvm.read.ptx.sreg.laneid
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 64)"
  llvm.nvvm.read.ptx.sreg.tid.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(0, 65535)"
  llvm.nvvm.read.ptx.sreg.cluster.ctaid.y
  llvm.nvvm.read.ptx.sreg.cluster.ctaid.z
  llvm.nvvm.read.ptx.sreg.clusterid.y
  llvm.nvvm.read.ptx.sreg.clusterid.z
  llvm.nvvm.read.ptx.sreg.ctaid.y
  llvm.nvvm.read.ptx.sreg.ctaid.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(1, -2147483648)"
  llvm.nvvm.read.ptx.sreg.cluster.nctaid.x
  llvm.nvvm.read.ptx.sreg.nclusterid.x
  llvm.nvvm.read.ptx.sreg.nctaid.x
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(1, 1025)"
  llvm.nvvm.read.ptx.sreg.ntid.x
  llvm.nvvm.read.ptx.sreg.ntid.y
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(1, 65)"
  llvm.nvvm.read.ptx.sreg.ntid.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(1, 65536)"
  llvm.nvvm.read.ptx.sreg.cluster.nctaid.y
  llvm.nvvm.read.ptx.sreg.cluster.nctaid.z
  llvm.nvvm.read.ptx.sreg.nclusterid.y
  llvm.nvvm.read.ptx.sreg.nclusterid.z
  llvm.nvvm.read.ptx.sreg.nctaid.y
  llvm.nvvm.read.ptx.sreg.nctaid.z
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(32, 33)"
  llvm.nvvm.read.ptx.sreg.warpsize
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(none) result: noundef "range(32, 65)"
  llvm.amdgcn.wavefrontsize
attributes function: nocallback nofree nosync nounwind speculatable willreturn memory(read)
  llvm.amdgcn.lds.direct.load
attributes function: nocallback nofree nosync nounwind strictfp willreturn "memory(inaccessiblemem: readwrite)"
  llvm.experimental.constrained.acos
  llvm.experimental.constrained.asin
  llvm.experimental.constrained.atan
  llvm.experimental.constrained.atan2
  llvm.experimental.constrained.ceil
  llvm.experimental.constrained.cos
  llvm.experimental.constrained.cosh
  llvm.experimental.constrained.exp
  llvm.experimental.constrained.exp2
  llvm.experimental.constrained.fadd
  llvm.experimental.constrained.fcmp
  llvm.experimental.constrained.fcmps
  llvm.experimental.constrained.fdiv
  llvm.experimental.constrained.floor
  llvm.experimental.constrained.fma
  llvm.experimental.constrained.fmul
  llvm.experimental.constrained.fmuladd
  llvm.experimental.constrained.fpext
  llvm.experimental.constrained.fptosi
  llvm.experimental.constrained.fptoui
  llvm.experimental.constrained.fptrunc
  llvm.experimental.constrained.frem
  llvm.experimental.constrained.fsub
  llvm.experimental.constrained.ldexp
  llvm.experimental.constrained.llrint
  llvm.experimental.constrained.llround
  llvm.experimental.constrained.log
  llvm.experimental.constrained.log10
  llvm.experimental.constrained.log2
  llvm.experimental.constrained.lrint
  llvm.experimental.constrained.lround
  llvm.experimental.constrained.maximum
  llvm.experimental.constrained.maxnum
  llvm.experimental.constrained.minimum
  llvm.experimental.constrained.minnum
  llvm.experimental.constrained.nearbyint
  llvm.experimental.constrained.pow
  llvm.experimental.constrained.powi
  llvm.experimental.constrained.rint
  llvm.experimental.constrained.round
  llvm.experimental.constrained.roundeven
  llvm.experimental.constrained.sin
  llvm.experimental.constrained.sinh
  llvm.experimental.constrained.sitofp
  llvm.experimental.constrained.sqrt
  llvm.experimental.constrained.tan
  llvm.experimental.constrained.tanh
  llvm.experimental.constrained.trunc
  llvm.experimental.constrained.uitofp
attributes function: nocallback nofree nosync nounwind willreturn
  llvm.aarch64.gcspopm
  llvm.aarch64.gcsss
  llvm.aarch64.get.fpcr
  llvm.aarch64.get.fpsr
  llvm.aarch64.hint
  llvm.aarch64.irg
  llvm.aarch64.irg.sp
  llvm.aarch64.rndr
  llvm.aarch64.rndrrs
  llvm.aarch64.set.fpcr
  llvm.aarch64.set.fpsr
  llvm.aarch64.sme.get.tpidr2
  llvm.aarch64.sme.set.tpidr2
  llvm.aarch64.space
  llvm.amdgcn.buffer.wbinvl1
  llvm.amdgcn.buffer.wbinvl1.sc
  llvm.amdgcn.buffer.wbinvl1.vol
  llvm.amdgcn.pops.exiting.wave.id
  llvm.amdgcn.s.dcache.inv
  llvm.amdgcn.s.dcache.inv.vol
  llvm.amdgcn.s.memtime
  llvm.amdgcn.s.ttracedata
  llvm.arm.sadd16
  llvm.arm.sadd8
  llvm.arm.sasx
  llvm.arm.set.fpscr
  llvm.arm.ssax
  llvm.arm.ssub16
  llvm.arm.ssub8
  llvm.arm.uadd16
  llvm.arm.uadd8
  llvm.arm.uasx
  llvm.arm.usax
  llvm.arm.usub16
  llvm.arm.usub8
  llvm.call.preallocated.teardown
  llvm.dx.discard
  llvm.get.dynamic.area.offset
  llvm.hexagon.Y2.dccleana
  llvm.hexagon.Y2.dccleaninva
  llvm.hexagon.Y2.dcfetch
  llvm.hexagon.Y2.dcinva
  llvm.hexagon.Y2.dczeroa
  llvm.hexagon.Y4.l2fetch
  llvm.hexagon.Y5.l2fetch
  llvm.hexagon.prefetch
  llvm.icall.branch.funnel
  llvm.localescape
  llvm.pcmarker
  llvm.ppc.altivec.vmhaddshs
  llvm.ppc.altivec.vmhraddshs
  llvm.ppc.altivec.vmsumshs
  llvm.ppc.altivec.vmsumuhs
  llvm.ppc.altivec.vpksdss
  llvm.ppc.altivec.vpksdus
  llvm.ppc.altivec.vpkshss
  llvm.ppc.altivec.vpkshus
  llvm.ppc.altivec.vpkswss
  llvm.ppc.altivec.vpkswus
  llvm.ppc.altivec.vpkudus
  llvm.ppc.altivec.vpkuhus
  llvm.ppc.altivec.vpkuwus
  llvm.ppc.altivec.vsum2sws
  llvm.ppc.altivec.vsum4sbs
  llvm.ppc.altivec.vsum4shs
  llvm.ppc.altivec.vsum4ubs
  llvm.ppc.altivec.vsumsws
  llvm.ppc.setflm
  llvm.ppc.setrnd
  llvm.r600.kill
  llvm.r600.rat.store.typed
  llvm.r600.store.stream.output
  llvm.readcyclecounter
  llvm.readsteadycounter
  llvm.reloc.none
  llvm.riscv.pause
  llvm.riscv.sf.vtdiscard
  llvm.riscv.sf.vtmv.t.v
  llvm.riscv.sf.vtmv.v.t
  llvm.spv.discard
  llvm.spv.resource.load.typedbuffer
  llvm.spv.resource.store.typedbuffer
  llvm.stackaddress
  llvm.stackguard
  llvm.stackprotector
  llvm.stackrestore
  llvm.stacksave
  llvm.va_copy
  llvm.va_end
  llvm.va_start
  llvm.vp.scatter
  llvm.wasm.get.ehselector
  llvm.wasm.get.exception
  llvm.wasm.memory.grow
  llvm.wasm.table.copy
  llvm.wasm.table.fill.exnref
  llvm.wasm.table.fill.externref
  llvm.wasm.table.fill.funcref
  llvm.wasm.table.grow.exnref
  llvm.wasm.table.grow.externref
  llvm.wasm.table.grow.funcref
attributes function: nocallback nofree nosync nounwind willreturn 0: captures(none) 1: immarg
  llvm.nvvm.discard.L2
  llvm.nvvm.discard.global.L2
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg
  llvm.amdgcn.s.decperflevel
  llvm.amdgcn.s.getreg
  llvm.amdgcn.s.incperflevel
  llvm.amdgcn.s.monitor.sleep
  llvm.amdgcn.s.nop
  llvm.amdgcn.s.sethalt
  llvm.amdgcn.s.setprio
  llvm.amdgcn.s.setprio.inc.wg
  llvm.amdgcn.s.setreg
  llvm.amdgcn.s.sleep
  llvm.amdgcn.s.ttracedata.imm
  llvm.call.preallocated.setup
  llvm.ppc.mfspr
  llvm.ppc.mtfsb0
  llvm.ppc.mtfsb1
  llvm.ppc.mtfsf
  llvm.ppc.mtspr
  llvm.wasm.catch
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 10: immarg 11: immarg 12: immarg
  llvm.amdgcn.image.sample.c.cd.2d.nortn
  llvm.amdgcn.image.sample.c.cd.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.c.d.2d.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.cd.2darray.nortn
  llvm.amdgcn.image.sample.cd.cl.2d.nortn
  llvm.amdgcn.image.sample.cd.cube.nortn
  llvm.amdgcn.image.sample.cd.o.2d.nortn
  llvm.amdgcn.image.sample.d.2darray.nortn
  llvm.amdgcn.image.sample.d.cl.2d.nortn
  llvm.amdgcn.image.sample.d.cube.nortn
  llvm.amdgcn.image.sample.d.o.2d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 11: immarg 12: immarg 13: immarg
  llvm.amdgcn.image.sample.c.cd.2darray.nortn
  llvm.amdgcn.image.sample.c.cd.cl.2d.nortn
  llvm.amdgcn.image.sample.c.cd.cube.nortn
  llvm.amdgcn.image.sample.c.cd.o.2d.nortn
  llvm.amdgcn.image.sample.c.d.2darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.2d.nortn
  llvm.amdgcn.image.sample.c.d.cube.nortn
  llvm.amdgcn.image.sample.c.d.o.2d.nortn
  llvm.amdgcn.image.sample.cd.cl.2darray.nortn
  llvm.amdgcn.image.sample.cd.cl.cube.nortn
  llvm.amdgcn.image.sample.cd.cl.o.2d.nortn
  llvm.amdgcn.image.sample.cd.o.2darray.nortn
  llvm.amdgcn.image.sample.cd.o.cube.nortn
  llvm.amdgcn.image.sample.d.cl.2darray.nortn
  llvm.amdgcn.image.sample.d.cl.cube.nortn
  llvm.amdgcn.image.sample.d.cl.o.2d.nortn
  llvm.amdgcn.image.sample.d.o.2darray.nortn
  llvm.amdgcn.image.sample.d.o.cube.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 12: immarg 13: immarg 14: immarg
  llvm.amdgcn.image.sample.c.cd.cl.2darray.nortn
  llvm.amdgcn.image.sample.c.cd.cl.cube.nortn
  llvm.amdgcn.image.sample.c.cd.cl.o.2d.nortn
  llvm.amdgcn.image.sample.c.cd.o.2darray.nortn
  llvm.amdgcn.image.sample.c.cd.o.cube.nortn
  llvm.amdgcn.image.sample.c.d.cl.2darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.cube.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.2d.nortn
  llvm.amdgcn.image.sample.c.d.o.2darray.nortn
  llvm.amdgcn.image.sample.c.d.o.cube.nortn
  llvm.amdgcn.image.sample.cd.3d.nortn
  llvm.amdgcn.image.sample.cd.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.cd.cl.o.cube.nortn
  llvm.amdgcn.image.sample.d.3d.nortn
  llvm.amdgcn.image.sample.d.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.d.cl.o.cube.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 13: immarg 14: immarg 15: immarg
  llvm.amdgcn.image.sample.c.cd.3d.nortn
  llvm.amdgcn.image.sample.c.cd.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.c.cd.cl.o.cube.nortn
  llvm.amdgcn.image.sample.c.d.3d.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.2darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.cube.nortn
  llvm.amdgcn.image.sample.cd.cl.3d.nortn
  llvm.amdgcn.image.sample.cd.o.3d.nortn
  llvm.amdgcn.image.sample.d.cl.3d.nortn
  llvm.amdgcn.image.sample.d.o.3d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 14: immarg 15: immarg 16: immarg
  llvm.amdgcn.image.sample.c.cd.cl.3d.nortn
  llvm.amdgcn.image.sample.c.cd.o.3d.nortn
  llvm.amdgcn.image.sample.c.d.cl.3d.nortn
  llvm.amdgcn.image.sample.c.d.o.3d.nortn
  llvm.amdgcn.image.sample.cd.cl.o.3d.nortn
  llvm.amdgcn.image.sample.d.cl.o.3d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 15: immarg 16: immarg 17: immarg
  llvm.amdgcn.image.sample.c.cd.cl.o.3d.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.3d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 1: immarg
  llvm.ppc.mtfsfi
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 1: immarg 2: immarg 3: immarg
  llvm.aarch64.sys since=23
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 3: immarg 4: immarg
  llvm.riscv.sf.vtzero.t
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 4: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.sample.lz.1d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.sample.c.lz.1d.nortn
  llvm.amdgcn.image.sample.l.1d.nortn
  llvm.amdgcn.image.sample.lz.1darray.nortn
  llvm.amdgcn.image.sample.lz.2d.nortn
  llvm.amdgcn.image.sample.lz.o.1d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 6: immarg
  llvm.riscv.sf.mm.e4m3.e4m3
  llvm.riscv.sf.mm.e4m3.e5m2
  llvm.riscv.sf.mm.e5m2.e4m3
  llvm.riscv.sf.mm.e5m2.e5m2
  llvm.riscv.sf.mm.f.f
  llvm.riscv.sf.mm.s.s
  llvm.riscv.sf.mm.s.u
  llvm.riscv.sf.mm.u.s
  llvm.riscv.sf.mm.u.u
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.sample.c.l.1d.nortn
  llvm.amdgcn.image.sample.c.lz.1darray.nortn
  llvm.amdgcn.image.sample.c.lz.2d.nortn
  llvm.amdgcn.image.sample.c.lz.o.1d.nortn
  llvm.amdgcn.image.sample.cd.1d.nortn
  llvm.amdgcn.image.sample.d.1d.nortn
  llvm.amdgcn.image.sample.l.1darray.nortn
  llvm.amdgcn.image.sample.l.2d.nortn
  llvm.amdgcn.image.sample.l.o.1d.nortn
  llvm.amdgcn.image.sample.lz.2darray.nortn
  llvm.amdgcn.image.sample.lz.3d.nortn
  llvm.amdgcn.image.sample.lz.cube.nortn
  llvm.amdgcn.image.sample.lz.o.1darray.nortn
  llvm.amdgcn.image.sample.lz.o.2d.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 7: immarg 8: immarg 9: immarg
  llvm.amdgcn.image.sample.c.cd.1d.nortn
  llvm.amdgcn.image.sample.c.d.1d.nortn
  llvm.amdgcn.image.sample.c.l.1darray.nortn
  llvm.amdgcn.image.sample.c.l.2d.nortn
  llvm.amdgcn.image.sample.c.l.o.1d.nortn
  llvm.amdgcn.image.sample.c.lz.2darray.nortn
  llvm.amdgcn.image.sample.c.lz.3d.nortn
  llvm.amdgcn.image.sample.c.lz.cube.nortn
  llvm.amdgcn.image.sample.c.lz.o.1darray.nortn
  llvm.amdgcn.image.sample.c.lz.o.2d.nortn
  llvm.amdgcn.image.sample.cd.1darray.nortn
  llvm.amdgcn.image.sample.cd.cl.1d.nortn
  llvm.amdgcn.image.sample.cd.o.1d.nortn
  llvm.amdgcn.image.sample.d.1darray.nortn
  llvm.amdgcn.image.sample.d.cl.1d.nortn
  llvm.amdgcn.image.sample.d.o.1d.nortn
  llvm.amdgcn.image.sample.l.2darray.nortn
  llvm.amdgcn.image.sample.l.3d.nortn
  llvm.amdgcn.image.sample.l.cube.nortn
  llvm.amdgcn.image.sample.l.o.1darray.nortn
  llvm.amdgcn.image.sample.l.o.2d.nortn
  llvm.amdgcn.image.sample.lz.o.2darray.nortn
  llvm.amdgcn.image.sample.lz.o.3d.nortn
  llvm.amdgcn.image.sample.lz.o.cube.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 8: immarg 9: immarg 10: immarg
  llvm.amdgcn.image.sample.c.cd.1darray.nortn
  llvm.amdgcn.image.sample.c.cd.cl.1d.nortn
  llvm.amdgcn.image.sample.c.cd.o.1d.nortn
  llvm.amdgcn.image.sample.c.d.1darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.1d.nortn
  llvm.amdgcn.image.sample.c.d.o.1d.nortn
  llvm.amdgcn.image.sample.c.l.2darray.nortn
  llvm.amdgcn.image.sample.c.l.3d.nortn
  llvm.amdgcn.image.sample.c.l.cube.nortn
  llvm.amdgcn.image.sample.c.l.o.1darray.nortn
  llvm.amdgcn.image.sample.c.l.o.2d.nortn
  llvm.amdgcn.image.sample.c.lz.o.2darray.nortn
  llvm.amdgcn.image.sample.c.lz.o.3d.nortn
  llvm.amdgcn.image.sample.c.lz.o.cube.nortn
  llvm.amdgcn.image.sample.cd.cl.1darray.nortn
  llvm.amdgcn.image.sample.cd.cl.o.1d.nortn
  llvm.amdgcn.image.sample.cd.o.1darray.nortn
  llvm.amdgcn.image.sample.d.cl.1darray.nortn
  llvm.amdgcn.image.sample.d.cl.o.1d.nortn
  llvm.amdgcn.image.sample.d.o.1darray.nortn
  llvm.amdgcn.image.sample.l.o.2darray.nortn
  llvm.amdgcn.image.sample.l.o.3d.nortn
  llvm.amdgcn.image.sample.l.o.cube.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: immarg 9: immarg 10: immarg 11: immarg
  llvm.amdgcn.image.sample.c.cd.cl.1darray.nortn
  llvm.amdgcn.image.sample.c.cd.cl.o.1d.nortn
  llvm.amdgcn.image.sample.c.cd.o.1darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.1darray.nortn
  llvm.amdgcn.image.sample.c.d.cl.o.1d.nortn
  llvm.amdgcn.image.sample.c.d.o.1darray.nortn
  llvm.amdgcn.image.sample.c.l.o.2darray.nortn
  llvm.amdgcn.image.sample.c.l.o.3d.nortn
  llvm.amdgcn.image.sample.c.l.o.cube.nortn
  llvm.amdgcn.image.sample.cd.2d.nortn
  llvm.amdgcn.image.sample.cd.cl.o.1darray.nortn
  llvm.amdgcn.image.sample.d.2d.nortn
  llvm.amdgcn.image.sample.d.cl.o.1darray.nortn
attributes function: nocallback nofree nosync nounwind willreturn 0: writeonly
  llvm.nvvm.st.async.mmio.sys since=23
attributes function: nocallback nofree nosync nounwind willreturn 0: writeonly 2: immarg
  llvm.nvvm.st.async.gpu since=23
  llvm.nvvm.st.async.sys since=23
attributes function: nocallback nofree nosync nounwind willreturn 1: captures(none)
  llvm.riscv.sf.vlte16
  llvm.riscv.sf.vlte32
  llvm.riscv.sf.vlte64
  llvm.riscv.sf.vlte8
  llvm.riscv.vleff
attributes function: nocallback nofree nosync nounwind willreturn 1: captures(none) 3: immarg
  llvm.riscv.vlseg2ff
  llvm.riscv.vlseg3ff
  llvm.riscv.vlseg4ff
  llvm.riscv.vlseg5ff
  llvm.riscv.vlseg6ff
  llvm.riscv.vlseg7ff
  llvm.riscv.vlseg8ff
attributes function: nocallback nofree nosync nounwind willreturn 1: captures(none) 4: immarg
  llvm.riscv.vleff.mask
attributes function: nocallback nofree nosync nounwind willreturn 1: captures(none) 4: immarg 5: immarg
  llvm.riscv.vlseg2ff.mask
  llvm.riscv.vlseg3ff.mask
  llvm.riscv.vlseg4ff.mask
  llvm.riscv.vlseg5ff.mask
  llvm.riscv.vlseg6ff.mask
  llvm.riscv.vlseg7ff.mask
  llvm.riscv.vlseg8ff.mask
attributes function: nocallback nofree nosync nounwind willreturn 1: immarg
  llvm.call.preallocated.arg
attributes function: nocallback nofree nosync nounwind willreturn 2: immarg
  llvm.ppc.addex
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)"
  llvm.aarch64.neon.ld1x2
  llvm.aarch64.neon.ld1x3
  llvm.aarch64.neon.ld1x4
  llvm.aarch64.neon.ld2
  llvm.aarch64.neon.ld2lane
  llvm.aarch64.neon.ld2r
  llvm.aarch64.neon.ld3
  llvm.aarch64.neon.ld3lane
  llvm.aarch64.neon.ld3r
  llvm.aarch64.neon.ld4
  llvm.aarch64.neon.ld4lane
  llvm.aarch64.neon.ld4r
  llvm.aarch64.sve.ld1
  llvm.aarch64.sve.ld1.gather
  llvm.aarch64.sve.ld1.gather.index
  llvm.aarch64.sve.ld1.gather.sxtw
  llvm.aarch64.sve.ld1.gather.sxtw.index
  llvm.aarch64.sve.ld1.gather.uxtw
  llvm.aarch64.sve.ld1.gather.uxtw.index
  llvm.aarch64.sve.ld1.pn.x2
  llvm.aarch64.sve.ld1.pn.x4
  llvm.aarch64.sve.ld1q.gather.index
  llvm.aarch64.sve.ld1q.gather.vector.offset
  llvm.aarch64.sve.ld1ro
  llvm.aarch64.sve.ld1rq
  llvm.aarch64.sve.ld1udq
  llvm.aarch64.sve.ld1uwq
  llvm.aarch64.sve.ld2.sret
  llvm.aarch64.sve.ld2q.sret
  llvm.aarch64.sve.ld3.sret
  llvm.aarch64.sve.ld3q.sret
  llvm.aarch64.sve.ld4.sret
  llvm.aarch64.sve.ld4q.sret
  llvm.aarch64.sve.ldnt1
  llvm.aarch64.sve.ldnt1.gather
  llvm.aarch64.sve.ldnt1.gather.index
  llvm.aarch64.sve.ldnt1.gather.uxtw
  llvm.aarch64.sve.ldnt1.pn.x2
  llvm.aarch64.sve.ldnt1.pn.x4
  llvm.adjust.trampoline
  llvm.arm.mve.vld2q
  llvm.arm.mve.vld4q
  llvm.arm.neon.vld1
  llvm.arm.neon.vld1x2
  llvm.arm.neon.vld1x3
  llvm.arm.neon.vld1x4
  llvm.arm.neon.vld2
  llvm.arm.neon.vld2dup
  llvm.arm.neon.vld2lane
  llvm.arm.neon.vld3
  llvm.arm.neon.vld3dup
  llvm.arm.neon.vld3lane
  llvm.arm.neon.vld4
  llvm.arm.neon.vld4dup
  llvm.arm.neon.vld4lane
  llvm.load.relative
  llvm.loongarch.lasx.xvldx
  llvm.loongarch.lsx.vldx
  llvm.mips.lbux
  llvm.mips.ld.b
  llvm.mips.ld.d
  llvm.mips.ld.h
  llvm.mips.ld.w
  llvm.mips.ldr.d
  llvm.mips.ldr.w
  llvm.mips.lhx
  llvm.mips.lwx
  llvm.ppc.altivec.lvebx
  llvm.ppc.altivec.lvehx
  llvm.ppc.altivec.lvewx
  llvm.ppc.altivec.lvx
  llvm.ppc.altivec.lvxl
  llvm.ppc.load2r
  llvm.ppc.load4r
  llvm.ppc.load8r
  llvm.ppc.vsx.lxvd2x
  llvm.ppc.vsx.lxvd2x.be
  llvm.ppc.vsx.lxvl
  llvm.ppc.vsx.lxvll
  llvm.ppc.vsx.lxvp
  llvm.ppc.vsx.lxvprl
  llvm.ppc.vsx.lxvprll
  llvm.ppc.vsx.lxvrl
  llvm.ppc.vsx.lxvrll
  llvm.ppc.vsx.lxvw4x
  llvm.ppc.vsx.lxvw4x.be
  llvm.s390.vll
  llvm.s390.vlrl
  llvm.wasm.loadf16.f32
  llvm.x86.avx.maskload.pd
  llvm.x86.avx.maskload.pd.256
  llvm.x86.avx.maskload.ps
  llvm.x86.avx.maskload.ps.256
  llvm.x86.avx2.maskload.d
  llvm.x86.avx2.maskload.d.256
  llvm.x86.avx2.maskload.q
  llvm.x86.avx2.maskload.q.256
  llvm.x86.vbcstnebf162ps128
  llvm.x86.vbcstnebf162ps256
  llvm.x86.vbcstnesh2ps128
  llvm.x86.vbcstnesh2ps256
  llvm.x86.vcvtneebf162ps128
  llvm.x86.vcvtneebf162ps256
  llvm.x86.vcvtneeph2ps128
  llvm.x86.vcvtneeph2ps256
  llvm.x86.vcvtneobf162ps128
  llvm.x86.vcvtneobf162ps256
  llvm.x86.vcvtneoph2ps128
  llvm.x86.vcvtneoph2ps256
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: captures(none)
  llvm.experimental.vp.strided.load
  llvm.masked.load
  llvm.riscv.vlm
  llvm.vp.load
  llvm.vp.load.ff
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: captures(none) 2: immarg 3: immarg 4: immarg
  llvm.matrix.column.major.load
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: readonly captures(none)
  llvm.coro.subfn.addr
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: readonly captures(none) 3: immarg
  llvm.amdgcn.raw.ptr.buffer.load
  llvm.amdgcn.raw.ptr.buffer.load.format
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: readonly captures(none) 3: immarg 4: immarg
  llvm.amdgcn.raw.ptr.tbuffer.load
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: readonly captures(none) 4: immarg
  llvm.amdgcn.struct.ptr.buffer.load
  llvm.amdgcn.struct.ptr.buffer.load.format
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 0: readonly captures(none) 4: immarg 5: immarg
  llvm.amdgcn.struct.ptr.tbuffer.load
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: captures(none)
  llvm.hexagon.V6.vL32b.npred.ppu
  llvm.hexagon.V6.vL32b.npred.ppu.128B
  llvm.hexagon.V6.vL32b.nt.npred.ppu
  llvm.hexagon.V6.vL32b.nt.npred.ppu.128B
  llvm.hexagon.V6.vL32b.nt.pred.ppu
  llvm.hexagon.V6.vL32b.nt.pred.ppu.128B
  llvm.hexagon.V6.vL32b.pred.ppu
  llvm.hexagon.V6.vL32b.pred.ppu.128B
  llvm.riscv.nds.vln
  llvm.riscv.nds.vlnu
  llvm.riscv.vle
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: captures(none) 2: immarg
  llvm.hexagon.V6.vL32b.npred.ai
  llvm.hexagon.V6.vL32b.npred.ai.128B
  llvm.hexagon.V6.vL32b.npred.pi
  llvm.hexagon.V6.vL32b.npred.pi.128B
  llvm.hexagon.V6.vL32b.nt.npred.ai
  llvm.hexagon.V6.vL32b.nt.npred.ai.128B
  llvm.hexagon.V6.vL32b.nt.npred.pi
  llvm.hexagon.V6.vL32b.nt.npred.pi.128B
  llvm.hexagon.V6.vL32b.nt.pred.ai
  llvm.hexagon.V6.vL32b.nt.pred.ai.128B
  llvm.hexagon.V6.vL32b.nt.pred.pi
  llvm.hexagon.V6.vL32b.nt.pred.pi.128B
  llvm.hexagon.V6.vL32b.pred.ai
  llvm.hexagon.V6.vL32b.pred.ai.128B
  llvm.hexagon.V6.vL32b.pred.pi
  llvm.hexagon.V6.vL32b.pred.pi.128B
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: captures(none) 3: immarg
  llvm.riscv.vlseg2
  llvm.riscv.vlseg3
  llvm.riscv.vlseg4
  llvm.riscv.vlseg5
  llvm.riscv.vlseg6
  llvm.riscv.vlseg7
  llvm.riscv.vlseg8
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: captures(none) 4: immarg
  llvm.riscv.nds.vln.mask
  llvm.riscv.nds.vlnu.mask
  llvm.riscv.vle.mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: captures(none) 4: immarg 5: immarg
  llvm.riscv.vlseg2.mask
  llvm.riscv.vlseg3.mask
  llvm.riscv.vlseg4.mask
  llvm.riscv.vlseg5.mask
  llvm.riscv.vlseg6.mask
  llvm.riscv.vlseg7.mask
  llvm.riscv.vlseg8.mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: immarg
  llvm.loongarch.lasx.xvld
  llvm.loongarch.lasx.xvldrepl.b
  llvm.loongarch.lasx.xvldrepl.d
  llvm.loongarch.lasx.xvldrepl.h
  llvm.loongarch.lasx.xvldrepl.w
  llvm.loongarch.lsx.vld
  llvm.loongarch.lsx.vldrepl.b
  llvm.loongarch.lsx.vldrepl.d
  llvm.loongarch.lsx.vldrepl.h
  llvm.loongarch.lsx.vldrepl.w
  llvm.s390.vlbb
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: read)" 1: readnone 2: readonly captures(none)
  llvm.coro.id
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)"
  llvm.dx.interlocked.add since=23
  llvm.dx.interlocked.or since=23
  llvm.experimental.vector.histogram.add
  llvm.experimental.vector.histogram.uadd.sat
  llvm.experimental.vector.histogram.umax
  llvm.experimental.vector.histogram.umin
  llvm.hexagon.V6.vgather.vscattermh
  llvm.hexagon.V6.vgather.vscattermh.128B
  llvm.hexagon.V6.vgathermh
  llvm.hexagon.V6.vgathermh.128B
  llvm.hexagon.V6.vgathermhq
  llvm.hexagon.V6.vgathermhq.128B
  llvm.hexagon.V6.vgathermhw
  llvm.hexagon.V6.vgathermhw.128B
  llvm.hexagon.V6.vgathermhwq
  llvm.hexagon.V6.vgathermhwq.128B
  llvm.hexagon.V6.vgathermw
  llvm.hexagon.V6.vgathermw.128B
  llvm.hexagon.V6.vgathermwq
  llvm.hexagon.V6.vgathermwq.128B
  llvm.hexagon.Y6.dmlink
  llvm.hexagon.Y6.dmpause
  llvm.hexagon.Y6.dmpoll
  llvm.hexagon.Y6.dmresume
  llvm.hexagon.Y6.dmstart
  llvm.hexagon.Y6.dmwait
  llvm.nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared
  llvm.nvvm.clusterlaunchcontrol.try_cancel.async.shared
  llvm.ppc.amo.ldat.csne since=23
  llvm.ppc.amo.lwat.csne since=23
  llvm.spv.interlocked.add since=23
  llvm.spv.interlocked.or since=23
  llvm.x86.avx512.mask.pmov.db.mem.128
  llvm.x86.avx512.mask.pmov.db.mem.256
  llvm.x86.avx512.mask.pmov.db.mem.512
  llvm.x86.avx512.mask.pmov.dw.mem.128
  llvm.x86.avx512.mask.pmov.dw.mem.256
  llvm.x86.avx512.mask.pmov.dw.mem.512
  llvm.x86.avx512.mask.pmov.qb.mem.128
  llvm.x86.avx512.mask.pmov.qb.mem.256
  llvm.x86.avx512.mask.pmov.qb.mem.512
  llvm.x86.avx512.mask.pmov.qd.mem.128
  llvm.x86.avx512.mask.pmov.qd.mem.256
  llvm.x86.avx512.mask.pmov.qd.mem.512
  llvm.x86.avx512.mask.pmov.qw.mem.128
  llvm.x86.avx512.mask.pmov.qw.mem.256
  llvm.x86.avx512.mask.pmov.qw.mem.512
  llvm.x86.avx512.mask.pmov.wb.mem.128
  llvm.x86.avx512.mask.pmov.wb.mem.256
  llvm.x86.avx512.mask.pmov.wb.mem.512
  llvm.x86.avx512.mask.pmovs.db.mem.128
  llvm.x86.avx512.mask.pmovs.db.mem.256
  llvm.x86.avx512.mask.pmovs.db.mem.512
  llvm.x86.avx512.mask.pmovs.dw.mem.128
  llvm.x86.avx512.mask.pmovs.dw.mem.256
  llvm.x86.avx512.mask.pmovs.dw.mem.512
  llvm.x86.avx512.mask.pmovs.qb.mem.128
  llvm.x86.avx512.mask.pmovs.qb.mem.256
  llvm.x86.avx512.mask.pmovs.qb.mem.512
  llvm.x86.avx512.mask.pmovs.qd.mem.128
  llvm.x86.avx512.mask.pmovs.qd.mem.256
  llvm.x86.avx512.mask.pmovs.qd.mem.512
  llvm.x86.avx512.mask.pmovs.qw.mem.128
  llvm.x86.avx512.mask.pmovs.qw.mem.256
  llvm.x86.avx512.mask.pmovs.qw.mem.512
  llvm.x86.avx512.mask.pmovs.wb.mem.128
  llvm.x86.avx512.mask.pmovs.wb.mem.256
  llvm.x86.avx512.mask.pmovs.wb.mem.512
  llvm.x86.avx512.mask.pmovus.db.mem.128
  llvm.x86.avx512.mask.pmovus.db.mem.256
  llvm.x86.avx512.mask.pmovus.db.mem.512
  llvm.x86.avx512.mask.pmovus.dw.mem.128
  llvm.x86.avx512.mask.pmovus.dw.mem.256
  llvm.x86.avx512.mask.pmovus.dw.mem.512
  llvm.x86.avx512.mask.pmovus.qb.mem.128
  llvm.x86.avx512.mask.pmovus.qb.mem.256
  llvm.x86.avx512.mask.pmovus.qb.mem.512
  llvm.x86.avx512.mask.pmovus.qd.mem.128
  llvm.x86.avx512.mask.pmovus.qd.mem.256
  llvm.x86.avx512.mask.pmovus.qd.mem.512
  llvm.x86.avx512.mask.pmovus.qw.mem.128
  llvm.x86.avx512.mask.pmovus.qw.mem.256
  llvm.x86.avx512.mask.pmovus.qw.mem.512
  llvm.x86.avx512.mask.pmovus.wb.mem.128
  llvm.x86.avx512.mask.pmovus.wb.mem.256
  llvm.x86.avx512.mask.pmovus.wb.mem.512
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: captures(none)
  llvm.lifetime.end
  llvm.lifetime.start
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: immarg 1: captures(none)
  llvm.invariant.start
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: noalias writeonly captures(none) 1: noalias readonly captures(none) 3: immarg
  llvm.memcpy since=23
  llvm.memcpy.inline since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none)
  llvm.nvvm.prefetch.L1
  llvm.nvvm.prefetch.L2
  llvm.nvvm.prefetch.global.L1
  llvm.nvvm.prefetch.global.L2
  llvm.nvvm.prefetch.global.L2.evict.last
  llvm.nvvm.prefetch.global.L2.evict.normal
  llvm.nvvm.prefetch.local.L1
  llvm.nvvm.prefetch.local.L2
  llvm.nvvm.prefetch.tensormap
  llvm.nvvm.prefetchu.L1
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none) 1: immarg
  llvm.nvvm.applypriority.L2.evict.normal
  llvm.nvvm.applypriority.global.L2.evict.normal
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly
  llvm.nvvm.st.async since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 16)" 6: immarg "range(0, 2)" 7: immarg "range(1, 3)" 8: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.tensor.scale_d.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 16)" 6: immarg "range(0, 2)" 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.tensor.scale_d
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift
  llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 4)" 6: immarg "range(0, 4)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.tensor
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 4)" 6: immarg "range(1, 3)" 7: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.tensor.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 5: immarg "range(0, 4)" 6: immarg "range(1, 3)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.tensor
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(1, 3)" 9: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(1, 3)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 16)" 8: immarg "range(0, 2)" 9: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 16)" 8: immarg "range(0, 2)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 4)" 7: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift
  llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 4)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.tensor.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 4)" 7: immarg "range(0, 4)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.sp.tensor
  llvm.nvvm.tcgen05.mma.ws.tensor.zero_col_mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 4)" 7: immarg "range(1, 3)" 8: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.sp.tensor.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 6: immarg "range(0, 4)" 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.tensor
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 7: immarg "range(0, 4)" 8: immarg "range(0, 2)"
  llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift
  llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 7: immarg "range(0, 4)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 7: immarg "range(0, 4)" 8: immarg "range(0, 4)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale
  llvm.nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16
  llvm.nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale
  llvm.nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 1: readonly 8: immarg "range(1, 3)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale
  llvm.nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 5: immarg "range(0, 16)" 6: immarg "range(0, 2)" 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.shared.scale_d
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 5: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 5: immarg "range(0, 4)" 6: immarg "range(0, 4)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.shared
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 5: immarg "range(0, 4)" 6: immarg "range(1, 3)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.shared
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 6: immarg "range(0, 16)" 7: immarg "range(0, 2)" 8: immarg "range(1, 3)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.shared.scale_d
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 6: immarg "range(0, 16)" 8: immarg "range(0, 2)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 6: immarg "range(0, 4)" 7: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.shared.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 6: immarg "range(0, 4)" 7: immarg "range(0, 4)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.shared.zero_col_mask
  llvm.nvvm.tcgen05.mma.ws.sp.shared
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 6: immarg "range(0, 4)" 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.shared
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 7: immarg "range(0, 4)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1
  llvm.nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 7: immarg "range(0, 4)" 8: immarg "range(0, 4)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 7: immarg "range(1, 3)" 8: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale
  llvm.nvvm.tcgen05.mma.shared.mxf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16
  llvm.nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale
  llvm.nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly 8: immarg "range(1, 3)" 9: immarg "range(0, 4)"
  llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale
  llvm.nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16
  llvm.nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32
  llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale
  llvm.nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none)
  llvm.hexagon.vmemset
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none) 1: readnone 2: readnone
  llvm.init.trampoline
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none) 1: readonly captures(none)
  llvm.hexagon.vmemcpy
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none) 1: readonly captures(none) 3: immarg
  llvm.memmove since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 1: immarg
  llvm.ppc.amo.ldat.cond since=23
  llvm.ppc.amo.lwat.cond since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 1: immarg 2: captures(none)
  llvm.invariant.end
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 2: captures(none)
  llvm.aarch64.sve.st1
  llvm.aarch64.sve.stnt1
  llvm.hexagon.L2.loadrb.pcr
  llvm.hexagon.L2.loadrd.pcr
  llvm.hexagon.L2.loadrh.pcr
  llvm.hexagon.L2.loadri.pcr
  llvm.hexagon.L2.loadrub.pcr
  llvm.hexagon.L2.loadruh.pcr
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 2: immarg
  llvm.aarch64.sve.prf
  llvm.ppc.amo.ldat
  llvm.ppc.amo.lwat
  llvm.ppc.amo.stdat since=23
  llvm.ppc.amo.stwat since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 3: captures(none)
  llvm.aarch64.sve.st2
  llvm.aarch64.sve.st2q
  llvm.hexagon.L2.loadrb.pci
  llvm.hexagon.L2.loadrd.pci
  llvm.hexagon.L2.loadrh.pci
  llvm.hexagon.L2.loadri.pci
  llvm.hexagon.L2.loadrub.pci
  llvm.hexagon.L2.loadruh.pci
  llvm.hexagon.S2.storerb.pcr
  llvm.hexagon.S2.storerd.pcr
  llvm.hexagon.S2.storerf.pcr
  llvm.hexagon.S2.storerh.pcr
  llvm.hexagon.S2.storeri.pcr
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 3: immarg
  llvm.hexagon.circ.ldb
  llvm.hexagon.circ.ldd
  llvm.hexagon.circ.ldh
  llvm.hexagon.circ.ldub
  llvm.hexagon.circ.lduh
  llvm.hexagon.circ.ldw
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 4: captures(none)
  llvm.aarch64.sve.st3
  llvm.aarch64.sve.st3q
  llvm.hexagon.S2.storerb.pci
  llvm.hexagon.S2.storerd.pci
  llvm.hexagon.S2.storerf.pci
  llvm.hexagon.S2.storerh.pci
  llvm.hexagon.S2.storeri.pci
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite)" 5: captures(none)
  llvm.aarch64.sve.st4
  llvm.aarch64.sve.st4q
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)"
  llvm.aarch64.sme.ldr until=22
  llvm.aarch64.sme.ldr.zt until=22
  llvm.aarch64.sme.str until=22
  llvm.aarch64.sme.str.zt until=22
  llvm.aarch64.sve.ldff1
  llvm.aarch64.sve.ldff1.gather
  llvm.aarch64.sve.ldff1.gather.index
  llvm.aarch64.sve.ldff1.gather.scalar.offset
  llvm.aarch64.sve.ldff1.gather.sxtw
  llvm.aarch64.sve.ldff1.gather.sxtw.index
  llvm.aarch64.sve.ldff1.gather.uxtw
  llvm.aarch64.sve.ldff1.gather.uxtw.index
  llvm.aarch64.sve.ldnf1
  llvm.dx.resource.updatecounter
  llvm.spv.resource.updatecounter
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly captures(none) 1: immarg 2: immarg 3: immarg
  llvm.prefetch until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly captures(none) 1: immarg "range(0, 2)" 2: immarg "range(0, 4)" 3: immarg "range(0, 2)"
  llvm.prefetch since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 1: captures(none) 3: immarg
  llvm.aarch64.sve.prfb.gather.index
  llvm.aarch64.sve.prfb.gather.sxtw.index
  llvm.aarch64.sve.prfb.gather.uxtw.index
  llvm.aarch64.sve.prfd.gather.index
  llvm.aarch64.sve.prfd.gather.sxtw.index
  llvm.aarch64.sve.prfd.gather.uxtw.index
  llvm.aarch64.sve.prfh.gather.index
  llvm.aarch64.sve.prfh.gather.sxtw.index
  llvm.aarch64.sve.prfh.gather.uxtw.index
  llvm.aarch64.sve.prfw.gather.index
  llvm.aarch64.sve.prfw.gather.sxtw.index
  llvm.aarch64.sve.prfw.gather.uxtw.index
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 1: immarg
  llvm.amdgcn.s.buffer.prefetch.data
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 2: immarg
  llvm.aarch64.sme.ld1b.horiz until=22
  llvm.aarch64.sme.ld1b.vert until=22
  llvm.aarch64.sme.ld1d.horiz until=22
  llvm.aarch64.sme.ld1d.vert until=22
  llvm.aarch64.sme.ld1h.horiz until=22
  llvm.aarch64.sme.ld1h.vert until=22
  llvm.aarch64.sme.ld1q.horiz until=22
  llvm.aarch64.sme.ld1q.vert until=22
  llvm.aarch64.sme.ld1w.horiz until=22
  llvm.aarch64.sme.ld1w.vert until=22
  llvm.aarch64.sme.st1b.horiz until=22
  llvm.aarch64.sme.st1b.vert until=22
  llvm.aarch64.sme.st1d.horiz until=22
  llvm.aarch64.sme.st1d.vert until=22
  llvm.aarch64.sme.st1h.horiz until=22
  llvm.aarch64.sme.st1h.vert until=22
  llvm.aarch64.sme.st1q.horiz until=22
  llvm.aarch64.sme.st1q.vert until=22
  llvm.aarch64.sme.st1w.horiz until=22
  llvm.aarch64.sme.st1w.vert until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 3: immarg
  llvm.aarch64.sve.prfb.gather.scalar.offset
  llvm.aarch64.sve.prfd.gather.scalar.offset
  llvm.aarch64.sve.prfh.gather.scalar.offset
  llvm.aarch64.sve.prfw.gather.scalar.offset
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, target_mem0: readwrite)"
  llvm.aarch64.sme.ldr.zt since=23
  llvm.aarch64.sme.str.zt since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, target_mem1: readwrite)"
  llvm.aarch64.sme.ldr since=23
  llvm.aarch64.sme.str since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: readwrite, target_mem1: readwrite)" 2: immarg
  llvm.aarch64.sme.ld1b.horiz since=23
  llvm.aarch64.sme.ld1b.vert since=23
  llvm.aarch64.sme.ld1d.horiz since=23
  llvm.aarch64.sme.ld1d.vert since=23
  llvm.aarch64.sme.ld1h.horiz since=23
  llvm.aarch64.sme.ld1h.vert since=23
  llvm.aarch64.sme.ld1q.horiz since=23
  llvm.aarch64.sme.ld1q.vert since=23
  llvm.aarch64.sme.ld1w.horiz since=23
  llvm.aarch64.sme.ld1w.vert since=23
  llvm.aarch64.sme.st1b.horiz since=23
  llvm.aarch64.sme.st1b.vert since=23
  llvm.aarch64.sme.st1d.horiz since=23
  llvm.aarch64.sme.st1d.vert since=23
  llvm.aarch64.sme.st1h.horiz since=23
  llvm.aarch64.sme.st1h.vert since=23
  llvm.aarch64.sme.st1q.horiz since=23
  llvm.aarch64.sme.st1q.vert since=23
  llvm.aarch64.sme.st1w.horiz since=23
  llvm.aarch64.sme.st1w.vert since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)"
  llvm.aarch64.sve.st1.pn.x2
  llvm.aarch64.sve.st1.pn.x4
  llvm.aarch64.sve.st1.scatter
  llvm.aarch64.sve.st1.scatter.index
  llvm.aarch64.sve.st1.scatter.sxtw
  llvm.aarch64.sve.st1.scatter.sxtw.index
  llvm.aarch64.sve.st1.scatter.uxtw
  llvm.aarch64.sve.st1.scatter.uxtw.index
  llvm.aarch64.sve.st1dq
  llvm.aarch64.sve.st1q.scatter.index
  llvm.aarch64.sve.st1q.scatter.vector.offset
  llvm.aarch64.sve.st1wq
  llvm.aarch64.sve.stnt1.pn.x2
  llvm.aarch64.sve.stnt1.pn.x4
  llvm.aarch64.sve.stnt1.scatter
  llvm.aarch64.sve.stnt1.scatter.index
  llvm.aarch64.sve.stnt1.scatter.uxtw
  llvm.arm.mve.vst2q
  llvm.arm.mve.vst4q
  llvm.arm.neon.vst1
  llvm.arm.neon.vst2
  llvm.arm.neon.vst2lane
  llvm.arm.neon.vst3
  llvm.arm.neon.vst3lane
  llvm.arm.neon.vst4
  llvm.arm.neon.vst4lane
  llvm.ppc.altivec.stvebx
  llvm.ppc.altivec.stvehx
  llvm.ppc.altivec.stvewx
  llvm.ppc.altivec.stvx
  llvm.ppc.altivec.stvxl
  llvm.ppc.disassemble.dmr since=23
  llvm.ppc.mma.disassemble.dmr until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none)
  llvm.arm.neon.vst1x2
  llvm.arm.neon.vst1x3
  llvm.arm.neon.vst1x4
  llvm.nvvm.tensormap.replace.global.address
  llvm.nvvm.tensormap.replace.rank
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg
  llvm.nvvm.tensormap.replace.box.dim until=22
  llvm.nvvm.tensormap.replace.element.stride until=22
  llvm.nvvm.tensormap.replace.global.dim until=22
  llvm.nvvm.tensormap.replace.global.stride until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg "range(0, 16)"
  llvm.nvvm.tensormap.replace.elemtype
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg "range(0, 2)"
  llvm.nvvm.tensormap.replace.fill.mode
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg "range(0, 3)"
  llvm.nvvm.tensormap.replace.interleave.layout
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg "range(0, 4)"
  llvm.nvvm.tensormap.replace.swizzle.atomicity
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: captures(none) 1: immarg "range(0, 5)"
  llvm.nvvm.tensormap.replace.box.dim since=23
  llvm.nvvm.tensormap.replace.element.stride since=23
  llvm.nvvm.tensormap.replace.global.dim since=23
  llvm.nvvm.tensormap.replace.global.stride since=23
  llvm.nvvm.tensormap.replace.swizzle.mode
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: writeonly captures(none)
  llvm.aarch64.mops.memset.tag
  llvm.aarch64.settag
  llvm.aarch64.settag.zero
  llvm.aarch64.stgp
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: writeonly captures(none) 2: immarg
  llvm.nvvm.st.bulk
  llvm.nvvm.st.bulk.shared.cta
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 0: writeonly captures(none) 3: immarg
  llvm.experimental.memset.pattern since=23
  llvm.memset since=23
  llvm.memset.inline since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: captures(none)
  llvm.experimental.vp.strided.store
  llvm.hexagon.V6.vS32Ub.npred.ppu
  llvm.hexagon.V6.vS32Ub.npred.ppu.128B
  llvm.hexagon.V6.vS32Ub.pred.ppu
  llvm.hexagon.V6.vS32Ub.pred.ppu.128B
  llvm.hexagon.V6.vS32b.npred.ppu
  llvm.hexagon.V6.vS32b.npred.ppu.128B
  llvm.hexagon.V6.vS32b.nt.npred.ppu
  llvm.hexagon.V6.vS32b.nt.npred.ppu.128B
  llvm.hexagon.V6.vS32b.nt.pred.ppu
  llvm.hexagon.V6.vS32b.nt.pred.ppu.128B
  llvm.hexagon.V6.vS32b.pred.ppu
  llvm.hexagon.V6.vS32b.pred.ppu.128B
  llvm.masked.compressstore
  llvm.masked.store
  llvm.riscv.vse
  llvm.riscv.vse.mask
  llvm.riscv.vsm
  llvm.vp.store
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: captures(none) 2: immarg
  llvm.hexagon.V6.vS32Ub.npred.ai
  llvm.hexagon.V6.vS32Ub.npred.ai.128B
  llvm.hexagon.V6.vS32Ub.npred.pi
  llvm.hexagon.V6.vS32Ub.npred.pi.128B
  llvm.hexagon.V6.vS32Ub.pred.ai
  llvm.hexagon.V6.vS32Ub.pred.ai.128B
  llvm.hexagon.V6.vS32Ub.pred.pi
  llvm.hexagon.V6.vS32Ub.pred.pi.128B
  llvm.hexagon.V6.vS32b.npred.ai
  llvm.hexagon.V6.vS32b.npred.ai.128B
  llvm.hexagon.V6.vS32b.npred.pi
  llvm.hexagon.V6.vS32b.npred.pi.128B
  llvm.hexagon.V6.vS32b.nt.npred.ai
  llvm.hexagon.V6.vS32b.nt.npred.ai.128B
  llvm.hexagon.V6.vS32b.nt.npred.pi
  llvm.hexagon.V6.vS32b.nt.npred.pi.128B
  llvm.hexagon.V6.vS32b.nt.pred.ai
  llvm.hexagon.V6.vS32b.nt.pred.ai.128B
  llvm.hexagon.V6.vS32b.nt.pred.pi
  llvm.hexagon.V6.vS32b.nt.pred.pi.128B
  llvm.hexagon.V6.vS32b.pred.ai
  llvm.hexagon.V6.vS32b.pred.ai.128B
  llvm.hexagon.V6.vS32b.pred.pi
  llvm.hexagon.V6.vS32b.pred.pi.128B
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: captures(none) 3: immarg
  llvm.riscv.vsseg2
  llvm.riscv.vsseg3
  llvm.riscv.vsseg4
  llvm.riscv.vsseg5
  llvm.riscv.vsseg6
  llvm.riscv.vsseg7
  llvm.riscv.vsseg8
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: captures(none) 4: immarg
  llvm.riscv.vsseg2.mask
  llvm.riscv.vsseg3.mask
  llvm.riscv.vsseg4.mask
  llvm.riscv.vsseg5.mask
  llvm.riscv.vsseg6.mask
  llvm.riscv.vsseg7.mask
  llvm.riscv.vsseg8.mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: writeonly captures(none) 3: immarg 4: immarg 5: immarg
  llvm.matrix.column.major.store
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: writeonly captures(none) 4: immarg
  llvm.amdgcn.raw.ptr.buffer.store
  llvm.amdgcn.raw.ptr.buffer.store.format
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: writeonly captures(none) 4: immarg 5: immarg
  llvm.amdgcn.raw.ptr.tbuffer.store
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: writeonly captures(none) 5: immarg
  llvm.amdgcn.struct.ptr.buffer.store
  llvm.amdgcn.struct.ptr.buffer.store.format
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 1: writeonly captures(none) 5: immarg 6: immarg
  llvm.amdgcn.struct.ptr.tbuffer.store
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 2: captures(none)
  llvm.aarch64.neon.st1x2
  llvm.aarch64.neon.st2
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 3: captures(none)
  llvm.aarch64.neon.st1x3
  llvm.aarch64.neon.st2lane
  llvm.aarch64.neon.st3
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 4: captures(none)
  llvm.aarch64.neon.st1x4
  llvm.aarch64.neon.st3lane
  llvm.aarch64.neon.st4
attributes function: nocallback nofree nosync nounwind willreturn "memory(argmem: write)" 5: captures(none)
  llvm.aarch64.neon.st4lane
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)"
  llvm.aarch64.neon.fp8.cvtl1
  llvm.aarch64.neon.fp8.cvtl2
  llvm.aarch64.neon.fp8.fcvtn
  llvm.aarch64.neon.fp8.fcvtn2
  llvm.aarch64.neon.fp8.fdot2
  llvm.aarch64.neon.fp8.fdot4
  llvm.aarch64.neon.fp8.fmlalb
  llvm.aarch64.neon.fp8.fmlallbb
  llvm.aarch64.neon.fp8.fmlallbt
  llvm.aarch64.neon.fp8.fmlalltb
  llvm.aarch64.neon.fp8.fmlalltt
  llvm.aarch64.neon.fp8.fmlalt
  llvm.aarch64.sme.read.hor.vg2 until=22
  llvm.aarch64.sme.read.hor.vg4 until=22
  llvm.aarch64.sme.read.ver.vg2 until=22
  llvm.aarch64.sme.read.ver.vg4 until=22
  llvm.aarch64.sme.read.vg1x2 until=22
  llvm.aarch64.sme.read.vg1x4 until=22
  llvm.aarch64.sve.fp8.cvt.x2
  llvm.aarch64.sve.fp8.cvt.x4
  llvm.aarch64.sve.fp8.cvt1
  llvm.aarch64.sve.fp8.cvt1.x2
  llvm.aarch64.sve.fp8.cvt2
  llvm.aarch64.sve.fp8.cvt2.x2
  llvm.aarch64.sve.fp8.cvtl1.x2
  llvm.aarch64.sve.fp8.cvtl2.x2
  llvm.aarch64.sve.fp8.cvtlt1
  llvm.aarch64.sve.fp8.cvtlt2
  llvm.aarch64.sve.fp8.cvtn
  llvm.aarch64.sve.fp8.cvtn.x4
  llvm.aarch64.sve.fp8.cvtnb
  llvm.aarch64.sve.fp8.cvtnt
  llvm.aarch64.sve.fp8.fdot
  llvm.aarch64.sve.fp8.fmlalb
  llvm.aarch64.sve.fp8.fmlallbb
  llvm.aarch64.sve.fp8.fmlallbt
  llvm.aarch64.sve.fp8.fmlalltb
  llvm.aarch64.sve.fp8.fmlalltt
  llvm.aarch64.sve.fp8.fmlalt
  llvm.aarch64.sve.fp8.fmmla
  llvm.aarch64.sve.rdffr
  llvm.aarch64.sve.rdffr.z
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)" 0: immarg
  llvm.aarch64.sme.luti4.zt.x4 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)" 0: immarg 2: immarg
  llvm.aarch64.sme.luti2.lane.zt until=22
  llvm.aarch64.sme.luti2.lane.zt.x2 until=22
  llvm.aarch64.sme.luti2.lane.zt.x4 until=22
  llvm.aarch64.sme.luti4.lane.zt until=22
  llvm.aarch64.sme.luti4.lane.zt.x2 until=22
  llvm.aarch64.sme.luti4.lane.zt.x4 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)" 2: immarg
  llvm.aarch64.sme.read.horiz until=22
  llvm.aarch64.sme.read.vert until=22
  llvm.aarch64.sme.readq.horiz until=22
  llvm.aarch64.sme.readq.vert until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)" 3: immarg
  llvm.aarch64.neon.fp8.fdot2.lane
  llvm.aarch64.neon.fp8.fdot4.lane
  llvm.aarch64.neon.fp8.fmlalb.lane
  llvm.aarch64.neon.fp8.fmlallbb.lane
  llvm.aarch64.neon.fp8.fmlallbt.lane
  llvm.aarch64.neon.fp8.fmlalltb.lane
  llvm.aarch64.neon.fp8.fmlalltt.lane
  llvm.aarch64.neon.fp8.fmlalt.lane
  llvm.aarch64.sve.fp8.fdot.lane
  llvm.aarch64.sve.fp8.fmlalb.lane
  llvm.aarch64.sve.fp8.fmlallbb.lane
  llvm.aarch64.sve.fp8.fmlallbt.lane
  llvm.aarch64.sve.fp8.fmlalltb.lane
  llvm.aarch64.sve.fp8.fmlalltt.lane
  llvm.aarch64.sve.fp8.fmlalt.lane
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read)" result: noundef
  llvm.amdgcn.live.mask
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)"
  llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x2 since=23
  llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x4 since=23
  llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x2 since=23
  llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x4 since=23
  llvm.aarch64.sme.fp8.fdot.single.za16.vg1x2 since=23
  llvm.aarch64.sme.fp8.fdot.single.za16.vg1x4 since=23
  llvm.aarch64.sme.fp8.fdot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.fp8.fdot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x2 since=23
  llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x4 since=23
  llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x2 since=23
  llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x4 since=23
  llvm.aarch64.sme.fp8.fmlal.za16.vg2x1 since=23
  llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x2 since=23
  llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x4 since=23
  llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x2 since=23
  llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x4 since=23
  llvm.aarch64.sme.fp8.fmlall.za32.vg4x1 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)" 0: immarg
  llvm.aarch64.sme.fp8.fmop4a.za16.1x1 since=23
  llvm.aarch64.sme.fp8.fmop4a.za16.1x2 since=23
  llvm.aarch64.sme.fp8.fmop4a.za16.2x1 since=23
  llvm.aarch64.sme.fp8.fmop4a.za16.2x2 since=23
  llvm.aarch64.sme.fp8.fmop4a.za32.1x1 since=23
  llvm.aarch64.sme.fp8.fmop4a.za32.1x2 since=23
  llvm.aarch64.sme.fp8.fmop4a.za32.2x1 since=23
  llvm.aarch64.sme.fp8.fmop4a.za32.2x2 since=23
  llvm.aarch64.sme.fp8.fmopa.za16 since=23
  llvm.aarch64.sme.fp8.fmopa.za32 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)" 0: immarg 5: immarg
  llvm.aarch64.sme.fp8.ftmopa.za16 since=23
  llvm.aarch64.sme.fp8.ftmopa.za32 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)" 3: immarg
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x1 since=23
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x1 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)" 4: immarg
  llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x2 since=23
  llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x2 since=23
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x2 since=23
  llvm.aarch64.sme.fp8.fvdot.lane.za16.vg1x2 since=23
  llvm.aarch64.sme.fp8.fvdotb.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.fp8.fvdott.lane.za32.vg1x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: read, target_mem1: readwrite)" 6: immarg
  llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x4 since=23
  llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x4 since=23
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)"
  llvm.aarch64.sme.add.za16.vg1x2 until=22
  llvm.aarch64.sme.add.za16.vg1x4 until=22
  llvm.aarch64.sme.add.za32.vg1x2 until=22
  llvm.aarch64.sme.add.za32.vg1x4 until=22
  llvm.aarch64.sme.add.za64.vg1x2 until=22
  llvm.aarch64.sme.add.za64.vg1x4 until=22
  llvm.aarch64.sme.fdot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.fdot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.fdot.za32.vg1x2 until=22
  llvm.aarch64.sme.fdot.za32.vg1x4 until=22
  llvm.aarch64.sme.fmla.single.vg1x2 until=22
  llvm.aarch64.sme.fmla.single.vg1x4 until=22
  llvm.aarch64.sme.fmla.vg1x2 until=22
  llvm.aarch64.sme.fmla.vg1x4 until=22
  llvm.aarch64.sme.fmlal.single.vg2x1 until=22
  llvm.aarch64.sme.fmlal.single.vg2x2 until=22
  llvm.aarch64.sme.fmlal.single.vg2x4 until=22
  llvm.aarch64.sme.fmlal.vg2x2 until=22
  llvm.aarch64.sme.fmlal.vg2x4 until=22
  llvm.aarch64.sme.fmls.single.vg1x2 until=22
  llvm.aarch64.sme.fmls.single.vg1x4 until=22
  llvm.aarch64.sme.fmls.vg1x2 until=22
  llvm.aarch64.sme.fmls.vg1x4 until=22
  llvm.aarch64.sme.fmlsl.single.vg2x1 until=22
  llvm.aarch64.sme.fmlsl.single.vg2x2 until=22
  llvm.aarch64.sme.fmlsl.single.vg2x4 until=22
  llvm.aarch64.sme.fmlsl.vg2x2 until=22
  llvm.aarch64.sme.fmlsl.vg2x4 until=22
  llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x2 until=22
  llvm.aarch64.sme.fp8.fdot.multi.za16.vg1x4 until=22
  llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x2 until=22
  llvm.aarch64.sme.fp8.fdot.multi.za32.vg1x4 until=22
  llvm.aarch64.sme.fp8.fdot.single.za16.vg1x2 until=22
  llvm.aarch64.sme.fp8.fdot.single.za16.vg1x4 until=22
  llvm.aarch64.sme.fp8.fdot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.fp8.fdot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x2 until=22
  llvm.aarch64.sme.fp8.fmlal.multi.za16.vg2x4 until=22
  llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x2 until=22
  llvm.aarch64.sme.fp8.fmlal.single.za16.vg2x4 until=22
  llvm.aarch64.sme.fp8.fmlal.za16.vg2x1 until=22
  llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x2 until=22
  llvm.aarch64.sme.fp8.fmlall.multi.za32.vg4x4 until=22
  llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x2 until=22
  llvm.aarch64.sme.fp8.fmlall.single.za32.vg4x4 until=22
  llvm.aarch64.sme.fp8.fmlall.za32.vg4x1 until=22
  llvm.aarch64.sme.readz.x2 until=22
  llvm.aarch64.sme.readz.x4 until=22
  llvm.aarch64.sme.sdot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.sdot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.sdot.single.za64.vg1x2 until=22
  llvm.aarch64.sme.sdot.single.za64.vg1x4 until=22
  llvm.aarch64.sme.sdot.za32.vg1x2 until=22
  llvm.aarch64.sme.sdot.za32.vg1x4 until=22
  llvm.aarch64.sme.sdot.za64.vg1x2 until=22
  llvm.aarch64.sme.sdot.za64.vg1x4 until=22
  llvm.aarch64.sme.smla.za32.single.vg4x1 until=22
  llvm.aarch64.sme.smla.za32.single.vg4x2 until=22
  llvm.aarch64.sme.smla.za32.single.vg4x4 until=22
  llvm.aarch64.sme.smla.za32.vg4x2 until=22
  llvm.aarch64.sme.smla.za32.vg4x4 until=22
  llvm.aarch64.sme.smla.za64.single.vg4x1 until=22
  llvm.aarch64.sme.smla.za64.single.vg4x2 until=22
  llvm.aarch64.sme.smla.za64.single.vg4x4 until=22
  llvm.aarch64.sme.smla.za64.vg4x2 until=22
  llvm.aarch64.sme.smla.za64.vg4x4 until=22
  llvm.aarch64.sme.smlal.single.vg2x1 until=22
  llvm.aarch64.sme.smlal.single.vg2x2 until=22
  llvm.aarch64.sme.smlal.single.vg2x4 until=22
  llvm.aarch64.sme.smlal.vg2x2 until=22
  llvm.aarch64.sme.smlal.vg2x4 until=22
  llvm.aarch64.sme.smls.za32.single.vg4x1 until=22
  llvm.aarch64.sme.smls.za32.single.vg4x2 until=22
  llvm.aarch64.sme.smls.za32.single.vg4x4 until=22
  llvm.aarch64.sme.smls.za32.vg4x2 until=22
  llvm.aarch64.sme.smls.za32.vg4x4 until=22
  llvm.aarch64.sme.smls.za64.single.vg4x1 until=22
  llvm.aarch64.sme.smls.za64.single.vg4x2 until=22
  llvm.aarch64.sme.smls.za64.single.vg4x4 until=22
  llvm.aarch64.sme.smls.za64.vg4x2 until=22
  llvm.aarch64.sme.smls.za64.vg4x4 until=22
  llvm.aarch64.sme.smlsl.single.vg2x1 until=22
  llvm.aarch64.sme.smlsl.single.vg2x2 until=22
  llvm.aarch64.sme.smlsl.single.vg2x4 until=22
  llvm.aarch64.sme.smlsl.vg2x2 until=22
  llvm.aarch64.sme.smlsl.vg2x4 until=22
  llvm.aarch64.sme.sub.za16.vg1x2 until=22
  llvm.aarch64.sme.sub.za16.vg1x4 until=22
  llvm.aarch64.sme.sub.za32.vg1x2 until=22
  llvm.aarch64.sme.sub.za32.vg1x4 until=22
  llvm.aarch64.sme.sub.za64.vg1x2 until=22
  llvm.aarch64.sme.sub.za64.vg1x4 until=22
  llvm.aarch64.sme.sudot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.sudot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.sumla.za32.single.vg4x2 until=22
  llvm.aarch64.sme.sumla.za32.single.vg4x4 until=22
  llvm.aarch64.sme.udot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.udot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.udot.single.za64.vg1x2 until=22
  llvm.aarch64.sme.udot.single.za64.vg1x4 until=22
  llvm.aarch64.sme.udot.za32.vg1x2 until=22
  llvm.aarch64.sme.udot.za32.vg1x4 until=22
  llvm.aarch64.sme.udot.za64.vg1x2 until=22
  llvm.aarch64.sme.udot.za64.vg1x4 until=22
  llvm.aarch64.sme.umla.za32.single.vg4x1 until=22
  llvm.aarch64.sme.umla.za32.single.vg4x2 until=22
  llvm.aarch64.sme.umla.za32.single.vg4x4 until=22
  llvm.aarch64.sme.umla.za32.vg4x2 until=22
  llvm.aarch64.sme.umla.za32.vg4x4 until=22
  llvm.aarch64.sme.umla.za64.single.vg4x1 until=22
  llvm.aarch64.sme.umla.za64.single.vg4x2 until=22
  llvm.aarch64.sme.umla.za64.single.vg4x4 until=22
  llvm.aarch64.sme.umla.za64.vg4x2 until=22
  llvm.aarch64.sme.umla.za64.vg4x4 until=22
  llvm.aarch64.sme.umlal.single.vg2x1 until=22
  llvm.aarch64.sme.umlal.single.vg2x2 until=22
  llvm.aarch64.sme.umlal.single.vg2x4 until=22
  llvm.aarch64.sme.umlal.vg2x2 until=22
  llvm.aarch64.sme.umlal.vg2x4 until=22
  llvm.aarch64.sme.umls.za32.single.vg4x1 until=22
  llvm.aarch64.sme.umls.za32.single.vg4x2 until=22
  llvm.aarch64.sme.umls.za32.single.vg4x4 until=22
  llvm.aarch64.sme.umls.za32.vg4x2 until=22
  llvm.aarch64.sme.umls.za32.vg4x4 until=22
  llvm.aarch64.sme.umls.za64.single.vg4x1 until=22
  llvm.aarch64.sme.umls.za64.single.vg4x2 until=22
  llvm.aarch64.sme.umls.za64.single.vg4x4 until=22
  llvm.aarch64.sme.umls.za64.vg4x2 until=22
  llvm.aarch64.sme.umls.za64.vg4x4 until=22
  llvm.aarch64.sme.umlsl.single.vg2x1 until=22
  llvm.aarch64.sme.umlsl.single.vg2x2 until=22
  llvm.aarch64.sme.umlsl.single.vg2x4 until=22
  llvm.aarch64.sme.umlsl.vg2x2 until=22
  llvm.aarch64.sme.umlsl.vg2x4 until=22
  llvm.aarch64.sme.usdot.single.za32.vg1x2 until=22
  llvm.aarch64.sme.usdot.single.za32.vg1x4 until=22
  llvm.aarch64.sme.usdot.za32.vg1x2 until=22
  llvm.aarch64.sme.usdot.za32.vg1x4 until=22
  llvm.aarch64.sme.usmla.za32.single.vg4x1 until=22
  llvm.aarch64.sme.usmla.za32.single.vg4x2 until=22
  llvm.aarch64.sme.usmla.za32.single.vg4x4 until=22
  llvm.aarch64.sme.usmla.za32.vg4x2 until=22
  llvm.aarch64.sme.usmla.za32.vg4x4 until=22
  llvm.annotation
  llvm.experimental.noalias.scope.decl
  llvm.fake.use
  llvm.get.fpenv
  llvm.get.fpmode
  llvm.get.rounding
  llvm.hexagon.instrprof.custom
  llvm.objc.clang.arc.noop.use
  llvm.pseudoprobe
  llvm.ptr.annotation
  llvm.reset.fpenv
  llvm.reset.fpmode
  llvm.set.fpenv
  llvm.set.fpmode
  llvm.set.rounding
  llvm.sideeffect
  llvm.structured.alloca since=23
  llvm.var.annotation
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 0: immarg
  llvm.aarch64.sme.addha until=22
  llvm.aarch64.sme.addva until=22
  llvm.aarch64.sme.bmopa.za32 until=22
  llvm.aarch64.sme.bmops.za32 until=22
  llvm.aarch64.sme.fp8.fmop4a.za16.1x1 until=22
  llvm.aarch64.sme.fp8.fmop4a.za16.1x2 until=22
  llvm.aarch64.sme.fp8.fmop4a.za16.2x1 until=22
  llvm.aarch64.sme.fp8.fmop4a.za16.2x2 until=22
  llvm.aarch64.sme.fp8.fmop4a.za32.1x1 until=22
  llvm.aarch64.sme.fp8.fmop4a.za32.1x2 until=22
  llvm.aarch64.sme.fp8.fmop4a.za32.2x1 until=22
  llvm.aarch64.sme.fp8.fmop4a.za32.2x2 until=22
  llvm.aarch64.sme.fp8.fmopa.za16 until=22
  llvm.aarch64.sme.fp8.fmopa.za32 until=22
  llvm.aarch64.sme.mop4a.1x1 until=22
  llvm.aarch64.sme.mop4a.1x2 until=22
  llvm.aarch64.sme.mop4a.2x1 until=22
  llvm.aarch64.sme.mop4a.2x2 until=22
  llvm.aarch64.sme.mop4a.wide.1x1 until=22
  llvm.aarch64.sme.mop4a.wide.1x2 until=22
  llvm.aarch64.sme.mop4a.wide.2x1 until=22
  llvm.aarch64.sme.mop4a.wide.2x2 until=22
  llvm.aarch64.sme.mop4s.1x1 until=22
  llvm.aarch64.sme.mop4s.1x2 until=22
  llvm.aarch64.sme.mop4s.2x1 until=22
  llvm.aarch64.sme.mop4s.2x2 until=22
  llvm.aarch64.sme.mop4s.wide.1x1 until=22
  llvm.aarch64.sme.mop4s.wide.1x2 until=22
  llvm.aarch64.sme.mop4s.wide.2x1 until=22
  llvm.aarch64.sme.mop4s.wide.2x2 until=22
  llvm.aarch64.sme.mopa until=22
  llvm.aarch64.sme.mopa.nonwide until=22
  llvm.aarch64.sme.mopa.wide until=22
  llvm.aarch64.sme.mops until=22
  llvm.aarch64.sme.mops.nonwide until=22
  llvm.aarch64.sme.mops.wide until=22
  llvm.aarch64.sme.readz.horiz until=22
  llvm.aarch64.sme.readz.horiz.x2 until=22
  llvm.aarch64.sme.readz.horiz.x4 until=22
  llvm.aarch64.sme.readz.q.horiz until=22
  llvm.aarch64.sme.readz.q.vert until=22
  llvm.aarch64.sme.readz.vert until=22
  llvm.aarch64.sme.readz.vert.x2 until=22
  llvm.aarch64.sme.readz.vert.x4 until=22
  llvm.aarch64.sme.smop4a.wide.1x1 until=22
  llvm.aarch64.sme.smop4a.wide.1x2 until=22
  llvm.aarch64.sme.smop4a.wide.2x1 until=22
  llvm.aarch64.sme.smop4a.wide.2x2 until=22
  llvm.aarch64.sme.smop4a.za64.wide.1x1 until=22
  llvm.aarch64.sme.smop4a.za64.wide.1x2 until=22
  llvm.aarch64.sme.smop4a.za64.wide.2x1 until=22
  llvm.aarch64.sme.smop4a.za64.wide.2x2 until=22
  llvm.aarch64.sme.smop4s.wide.1x1 until=22
  llvm.aarch64.sme.smop4s.wide.1x2 until=22
  llvm.aarch64.sme.smop4s.wide.2x1 until=22
  llvm.aarch64.sme.smop4s.wide.2x2 until=22
  llvm.aarch64.sme.smop4s.za64.wide.1x1 until=22
  llvm.aarch64.sme.smop4s.za64.wide.1x2 until=22
  llvm.aarch64.sme.smop4s.za64.wide.2x1 until=22
  llvm.aarch64.sme.smop4s.za64.wide.2x2 until=22
  llvm.aarch64.sme.smopa.wide until=22
  llvm.aarch64.sme.smopa.za32 until=22
  llvm.aarch64.sme.smops.wide until=22
  llvm.aarch64.sme.smops.za32 until=22
  llvm.aarch64.sme.sumop4a.wide.1x1 until=22
  llvm.aarch64.sme.sumop4a.wide.1x2 until=22
  llvm.aarch64.sme.sumop4a.wide.2x1 until=22
  llvm.aarch64.sme.sumop4a.wide.2x2 until=22
  llvm.aarch64.sme.sumop4a.za64.wide.1x1 until=22
  llvm.aarch64.sme.sumop4a.za64.wide.1x2 until=22
  llvm.aarch64.sme.sumop4a.za64.wide.2x1 until=22
  llvm.aarch64.sme.sumop4a.za64.wide.2x2 until=22
  llvm.aarch64.sme.sumop4s.wide.1x1 until=22
  llvm.aarch64.sme.sumop4s.wide.1x2 until=22
  llvm.aarch64.sme.sumop4s.wide.2x1 until=22
  llvm.aarch64.sme.sumop4s.wide.2x2 until=22
  llvm.aarch64.sme.sumop4s.za64.wide.1x1 until=22
  llvm.aarch64.sme.sumop4s.za64.wide.1x2 until=22
  llvm.aarch64.sme.sumop4s.za64.wide.2x1 until=22
  llvm.aarch64.sme.sumop4s.za64.wide.2x2 until=22
  llvm.aarch64.sme.sumopa.wide until=22
  llvm.aarch64.sme.sumops.wide until=22
  llvm.aarch64.sme.umop4a.wide.1x1 until=22
  llvm.aarch64.sme.umop4a.wide.1x2 until=22
  llvm.aarch64.sme.umop4a.wide.2x1 until=22
  llvm.aarch64.sme.umop4a.wide.2x2 until=22
  llvm.aarch64.sme.umop4a.za64.wide.1x1 until=22
  llvm.aarch64.sme.umop4a.za64.wide.1x2 until=22
  llvm.aarch64.sme.umop4a.za64.wide.2x1 until=22
  llvm.aarch64.sme.umop4a.za64.wide.2x2 until=22
  llvm.aarch64.sme.umop4s.wide.1x1 until=22
  llvm.aarch64.sme.umop4s.wide.1x2 until=22
  llvm.aarch64.sme.umop4s.wide.2x1 until=22
  llvm.aarch64.sme.umop4s.wide.2x2 until=22
  llvm.aarch64.sme.umop4s.za64.wide.1x1 until=22
  llvm.aarch64.sme.umop4s.za64.wide.1x2 until=22
  llvm.aarch64.sme.umop4s.za64.wide.2x1 until=22
  llvm.aarch64.sme.umop4s.za64.wide.2x2 until=22
  llvm.aarch64.sme.umopa.wide until=22
  llvm.aarch64.sme.umopa.za32 until=22
  llvm.aarch64.sme.umops.wide until=22
  llvm.aarch64.sme.umops.za32 until=22
  llvm.aarch64.sme.usmop4a.wide.1x1 until=22
  llvm.aarch64.sme.usmop4a.wide.1x2 until=22
  llvm.aarch64.sme.usmop4a.wide.2x1 until=22
  llvm.aarch64.sme.usmop4a.wide.2x2 until=22
  llvm.aarch64.sme.usmop4a.za64.wide.1x1 until=22
  llvm.aarch64.sme.usmop4a.za64.wide.1x2 until=22
  llvm.aarch64.sme.usmop4a.za64.wide.2x1 until=22
  llvm.aarch64.sme.usmop4a.za64.wide.2x2 until=22
  llvm.aarch64.sme.usmop4s.wide.1x1 until=22
  llvm.aarch64.sme.usmop4s.wide.1x2 until=22
  llvm.aarch64.sme.usmop4s.wide.2x1 until=22
  llvm.aarch64.sme.usmop4s.wide.2x2 until=22
  llvm.aarch64.sme.usmop4s.za64.wide.1x1 until=22
  llvm.aarch64.sme.usmop4s.za64.wide.1x2 until=22
  llvm.aarch64.sme.usmop4s.za64.wide.2x1 until=22
  llvm.aarch64.sme.usmop4s.za64.wide.2x2 until=22
  llvm.aarch64.sme.usmopa.wide until=22
  llvm.aarch64.sme.usmops.wide until=22
  llvm.aarch64.sme.write.horiz until=22
  llvm.aarch64.sme.write.vert until=22
  llvm.aarch64.sme.writeq.horiz until=22
  llvm.aarch64.sme.writeq.vert until=22
  llvm.ppc.fixed.addr.ld
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 0: immarg 2: immarg
  llvm.aarch64.sme.write.lane.zt until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 0: immarg 5: immarg
  llvm.aarch64.sme.ftmopa.za16 until=22
  llvm.aarch64.sme.ftmopa.za32 until=22
  llvm.aarch64.sme.stmopa.za32 until=22
  llvm.aarch64.sme.sutmopa.za32 until=22
  llvm.aarch64.sme.ustmopa.za32 until=22
  llvm.aarch64.sme.utmopa.za32 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 3: immarg
  llvm.aarch64.sme.fmlal.lane.vg2x1 until=22
  llvm.aarch64.sme.fmlsl.lane.vg2x1 until=22
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x1 until=22
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x1 until=22
  llvm.aarch64.sme.smla.za32.lane.vg4x1 until=22
  llvm.aarch64.sme.smla.za64.lane.vg4x1 until=22
  llvm.aarch64.sme.smlal.lane.vg2x1 until=22
  llvm.aarch64.sme.smls.za32.lane.vg4x1 until=22
  llvm.aarch64.sme.smls.za64.lane.vg4x1 until=22
  llvm.aarch64.sme.smlsl.lane.vg2x1 until=22
  llvm.aarch64.sme.sumla.za32.lane.vg4x1 until=22
  llvm.aarch64.sme.umla.za32.lane.vg4x1 until=22
  llvm.aarch64.sme.umla.za64.lane.vg4x1 until=22
  llvm.aarch64.sme.umlal.lane.vg2x1 until=22
  llvm.aarch64.sme.umls.za32.lane.vg4x1 until=22
  llvm.aarch64.sme.umls.za64.lane.vg4x1 until=22
  llvm.aarch64.sme.umlsl.lane.vg2x1 until=22
  llvm.aarch64.sme.usmla.za32.lane.vg4x1 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 4: immarg
  llvm.aarch64.sme.fdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.fmla.lane.vg1x2 until=22
  llvm.aarch64.sme.fmlal.lane.vg2x2 until=22
  llvm.aarch64.sme.fmls.lane.vg1x2 until=22
  llvm.aarch64.sme.fmlsl.lane.vg2x2 until=22
  llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x2 until=22
  llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x2 until=22
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x2 until=22
  llvm.aarch64.sme.fp8.fvdot.lane.za16.vg1x2 until=22
  llvm.aarch64.sme.fp8.fvdotb.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.fp8.fvdott.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.fvdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.sdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.sdot.lane.za64.vg1x2 until=22
  llvm.aarch64.sme.smla.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.smla.za64.lane.vg4x2 until=22
  llvm.aarch64.sme.smlal.lane.vg2x2 until=22
  llvm.aarch64.sme.smls.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.smls.za64.lane.vg4x2 until=22
  llvm.aarch64.sme.smlsl.lane.vg2x2 until=22
  llvm.aarch64.sme.sudot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.sumla.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.svdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.udot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.udot.lane.za64.vg1x2 until=22
  llvm.aarch64.sme.umla.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.umla.za64.lane.vg4x2 until=22
  llvm.aarch64.sme.umlal.lane.vg2x2 until=22
  llvm.aarch64.sme.umls.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.umls.za64.lane.vg4x2 until=22
  llvm.aarch64.sme.umlsl.lane.vg2x2 until=22
  llvm.aarch64.sme.usdot.lane.za32.vg1x2 until=22
  llvm.aarch64.sme.usmla.za32.lane.vg4x2 until=22
  llvm.aarch64.sme.uvdot.lane.za32.vg1x2 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" 6: immarg
  llvm.aarch64.sme.fdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.fmla.lane.vg1x4 until=22
  llvm.aarch64.sme.fmlal.lane.vg2x4 until=22
  llvm.aarch64.sme.fmls.lane.vg1x4 until=22
  llvm.aarch64.sme.fmlsl.lane.vg2x4 until=22
  llvm.aarch64.sme.fp8.fdot.lane.za16.vg1x4 until=22
  llvm.aarch64.sme.fp8.fdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.fp8.fmlal.lane.za16.vg2x4 until=22
  llvm.aarch64.sme.fp8.fmlall.lane.za32.vg4x4 until=22
  llvm.aarch64.sme.sdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.sdot.lane.za64.vg1x4 until=22
  llvm.aarch64.sme.smla.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.smla.za64.lane.vg4x4 until=22
  llvm.aarch64.sme.smlal.lane.vg2x4 until=22
  llvm.aarch64.sme.smls.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.smls.za64.lane.vg4x4 until=22
  llvm.aarch64.sme.smlsl.lane.vg2x4 until=22
  llvm.aarch64.sme.sudot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.sumla.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.suvdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.svdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.svdot.lane.za64.vg1x4 until=22
  llvm.aarch64.sme.udot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.udot.lane.za64.vg1x4 until=22
  llvm.aarch64.sme.umla.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.umla.za64.lane.vg4x4 until=22
  llvm.aarch64.sme.umlal.lane.vg2x4 until=22
  llvm.aarch64.sme.umls.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.umls.za64.lane.vg4x4 until=22
  llvm.aarch64.sme.umlsl.lane.vg2x4 until=22
  llvm.aarch64.sme.usdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.usmla.za32.lane.vg4x4 until=22
  llvm.aarch64.sme.usvdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.uvdot.lane.za32.vg1x4 until=22
  llvm.aarch64.sme.uvdot.lane.za64.vg1x4 until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" result: noundef
  llvm.allow.runtime.check
  llvm.allow.sanitize.address
  llvm.allow.sanitize.hwaddress
  llvm.allow.sanitize.memory
  llvm.allow.sanitize.thread
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: readwrite)" result: noundef 0: immarg
  llvm.allow.ubsan.check
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)"
  llvm.aarch64.set.fpmr
  llvm.aarch64.sme.add.write.single.za.vg1x2 until=22
  llvm.aarch64.sme.add.write.single.za.vg1x4 until=22
  llvm.aarch64.sme.add.write.za.vg1x2 until=22
  llvm.aarch64.sme.add.write.za.vg1x4 until=22
  llvm.aarch64.sme.sub.write.single.za.vg1x2 until=22
  llvm.aarch64.sme.sub.write.single.za.vg1x4 until=22
  llvm.aarch64.sme.sub.write.za.vg1x2 until=22
  llvm.aarch64.sme.sub.write.za.vg1x4 until=22
  llvm.aarch64.sme.write.vg1x2 until=22
  llvm.aarch64.sme.write.vg1x4 until=22
  llvm.aarch64.sme.za.disable until=22
  llvm.aarch64.sme.za.enable until=22
  llvm.aarch64.sme.zero.za64.vg1x2 until=22
  llvm.aarch64.sme.zero.za64.vg1x4 until=22
  llvm.aarch64.sme.zero.za64.vg2x1 until=22
  llvm.aarch64.sme.zero.za64.vg2x2 until=22
  llvm.aarch64.sme.zero.za64.vg2x4 until=22
  llvm.aarch64.sme.zero.za64.vg4x1 until=22
  llvm.aarch64.sme.zero.za64.vg4x2 until=22
  llvm.aarch64.sme.zero.za64.vg4x4 until=22
  llvm.aarch64.sve.setffr
  llvm.aarch64.sve.wrffr
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)" 0: immarg
  llvm.aarch64.sme.write.hor.vg2 until=22
  llvm.aarch64.sme.write.hor.vg4 until=22
  llvm.aarch64.sme.write.ver.vg2 until=22
  llvm.aarch64.sme.write.ver.vg4 until=22
  llvm.aarch64.sme.write.zt until=22
  llvm.aarch64.sme.zero until=22
  llvm.aarch64.sme.zero.zt until=22
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)" 0: immarg 1: immarg 4: immarg 5: immarg
  llvm.amdgcn.exp.compr
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)" 0: immarg 1: immarg 6: immarg
  llvm.amdgcn.exp.row
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)" 0: immarg 1: immarg 6: immarg 7: immarg
  llvm.amdgcn.exp
attributes function: nocallback nofree nosync nounwind willreturn "memory(inaccessiblemem: write)" 0: noundef
  llvm.assume
attributes function: nocallback nofree nosync nounwind willreturn memory(none)
  llvm.aarch64.addg
  llvm.aarch64.chkfeat
  llvm.aarch64.cls
  llvm.aarch64.cls64
  llvm.aarch64.crc32b
  llvm.aarch64.crc32cb
  llvm.aarch64.crc32ch
  llvm.aarch64.crc32cw
  llvm.aarch64.crc32cx
  llvm.aarch64.crc32h
  llvm.aarch64.crc32w
  llvm.aarch64.crc32x
  llvm.aarch64.crypto.aesd
  llvm.aarch64.crypto.aese
  llvm.aarch64.crypto.aesimc
  llvm.aarch64.crypto.aesmc
  llvm.aarch64.crypto.bcaxs
  llvm.aarch64.crypto.bcaxu
  llvm.aarch64.crypto.eor3s
  llvm.aarch64.crypto.eor3u
  llvm.aarch64.crypto.rax1
  llvm.aarch64.crypto.sha1c
  llvm.aarch64.crypto.sha1h
  llvm.aarch64.crypto.sha1m
  llvm.aarch64.crypto.sha1p
  llvm.aarch64.crypto.sha1su0
  llvm.aarch64.crypto.sha1su1
  llvm.aarch64.crypto.sha256h
  llvm.aarch64.crypto.sha256h2
  llvm.aarch64.crypto.sha256su0
  llvm.aarch64.crypto.sha256su1
  llvm.aarch64.crypto.sha512h
  llvm.aarch64.crypto.sha512h2
  llvm.aarch64.crypto.sha512su0
  llvm.aarch64.crypto.sha512su1
  llvm.aarch64.fjcvtzs
  llvm.aarch64.frint32x
  llvm.aarch64.frint32z
  llvm.aarch64.frint64x
  llvm.aarch64.frint64z
  llvm.aarch64.gmi
  llvm.aarch64.neon.abs
  llvm.aarch64.neon.addhn
  llvm.aarch64.neon.addp
  llvm.aarch64.neon.bfdot
  llvm.aarch64.neon.bfmlalb
  llvm.aarch64.neon.bfmlalt
  llvm.aarch64.neon.bfmmla
  llvm.aarch64.neon.cls
  llvm.aarch64.neon.fabd
  llvm.aarch64.neon.facge
  llvm.aarch64.neon.facgt
  llvm.aarch64.neon.faddp
  llvm.aarch64.neon.faddv
  llvm.aarch64.neon.famax
  llvm.aarch64.neon.famin
  llvm.aarch64.neon.fcvtas
  llvm.aarch64.neon.fcvtau
  llvm.aarch64.neon.fcvtms
  llvm.aarch64.neon.fcvtmu
  llvm.aarch64.neon.fcvtns
  llvm.aarch64.neon.fcvtnu
  llvm.aarch64.neon.fcvtps
  llvm.aarch64.neon.fcvtpu
  llvm.aarch64.neon.fcvtxn
  llvm.aarch64.neon.fcvtzs
  llvm.aarch64.neon.fcvtzu
  llvm.aarch64.neon.fdot since=23
  llvm.aarch64.neon.fmax
  llvm.aarch64.neon.fmaxnm
  llvm.aarch64.neon.fmaxnmp
  llvm.aarch64.neon.fmaxnmv
  llvm.aarch64.neon.fmaxp
  llvm.aarch64.neon.fmaxv
  llvm.aarch64.neon.fmin
  llvm.aarch64.neon.fminnm
  llvm.aarch64.neon.fminnmp
  llvm.aarch64.neon.fminnmv
  llvm.aarch64.neon.fminp
  llvm.aarch64.neon.fminv
  llvm.aarch64.neon.fmlal
  llvm.aarch64.neon.fmlal2
  llvm.aarch64.neon.fmlsl
  llvm.aarch64.neon.fmlsl2
  llvm.aarch64.neon.fmmla
  llvm.aarch64.neon.fmulx
  llvm.aarch64.neon.fp8.fscale
  llvm.aarch64.neon.frecpe
  llvm.aarch64.neon.frecps
  llvm.aarch64.neon.frecpx
  llvm.aarch64.neon.frint32x
  llvm.aarch64.neon.frint32z
  llvm.aarch64.neon.frint64x
  llvm.aarch64.neon.frint64z
  llvm.aarch64.neon.frsqrte
  llvm.aarch64.neon.frsqrts
  llvm.aarch64.neon.pmul
  llvm.aarch64.neon.pmull
  llvm.aarch64.neon.pmull64
  llvm.aarch64.neon.raddhn
  llvm.aarch64.neon.rsubhn
  llvm.aarch64.neon.sabd
  llvm.aarch64.neon.saddlp
  llvm.aarch64.neon.saddlv
  llvm.aarch64.neon.saddv
  llvm.aarch64.neon.scalar.sqxtn
  llvm.aarch64.neon.scalar.sqxtun
  llvm.aarch64.neon.scalar.uqxtn
  llvm.aarch64.neon.sdot
  llvm.aarch64.neon.shadd
  llvm.aarch64.neon.shll
  llvm.aarch64.neon.shsub
  llvm.aarch64.neon.smax
  llvm.aarch64.neon.smaxp
  llvm.aarch64.neon.smaxv
  llvm.aarch64.neon.smin
  llvm.aarch64.neon.sminp
  llvm.aarch64.neon.sminv
  llvm.aarch64.neon.smmla
  llvm.aarch64.neon.smull
  llvm.aarch64.neon.sqabs
  llvm.aarch64.neon.sqadd
  llvm.aarch64.neon.sqdmulh
  llvm.aarch64.neon.sqdmulh.lane
  llvm.aarch64.neon.sqdmulh.laneq
  llvm.aarch64.neon.sqdmull
  llvm.aarch64.neon.sqdmulls.scalar
  llvm.aarch64.neon.sqneg
  llvm.aarch64.neon.sqrdmlah
  llvm.aarch64.neon.sqrdmlsh
  llvm.aarch64.neon.sqrdmulh
  llvm.aarch64.neon.sqrdmulh.lane
  llvm.aarch64.neon.sqrdmulh.laneq
  llvm.aarch64.neon.sqrshl
  llvm.aarch64.neon.sqshl
  llvm.aarch64.neon.sqshlu
  llvm.aarch64.neon.sqsub
  llvm.aarch64.neon.sqxtn
  llvm.aarch64.neon.sqxtun
  llvm.aarch64.neon.srhadd
  llvm.aarch64.neon.srshl
  llvm.aarch64.neon.sshl
  llvm.aarch64.neon.sshll
  llvm.aarch64.neon.subhn
  llvm.aarch64.neon.suqadd
  llvm.aarch64.neon.tbl1
  llvm.aarch64.neon.tbl2
  llvm.aarch64.neon.tbl3
  llvm.aarch64.neon.tbl4
  llvm.aarch64.neon.tbx1
  llvm.aarch64.neon.tbx2
  llvm.aarch64.neon.tbx3
  llvm.aarch64.neon.tbx4
  llvm.aarch64.neon.uabd
  llvm.aarch64.neon.uaddlp
  llvm.aarch64.neon.uaddlv
  llvm.aarch64.neon.uaddv
  llvm.aarch64.neon.udot
  llvm.aarch64.neon.uhadd
  llvm.aarch64.neon.uhsub
  llvm.aarch64.neon.umax
  llvm.aarch64.neon.umaxp
  llvm.aarch64.neon.umaxv
  llvm.aarch64.neon.umin
  llvm.aarch64.neon.uminp
  llvm.aarch64.neon.uminv
  llvm.aarch64.neon.ummla
  llvm.aarch64.neon.umull
  llvm.aarch64.neon.uqadd
  llvm.aarch64.neon.uqrshl
  llvm.aarch64.neon.uqshl
  llvm.aarch64.neon.uqsub
  llvm.aarch64.neon.uqxtn
  llvm.aarch64.neon.urecpe
  llvm.aarch64.neon.urhadd
  llvm.aarch64.neon.urshl
  llvm.aarch64.neon.ursqrte
  llvm.aarch64.neon.usdot
  llvm.aarch64.neon.ushl
  llvm.aarch64.neon.ushll
  llvm.aarch64.neon.usmmla
  llvm.aarch64.neon.usqadd
  llvm.aarch64.neon.vcadd.rot270
  llvm.aarch64.neon.vcadd.rot90
  llvm.aarch64.neon.vcmla.rot0
  llvm.aarch64.neon.vcmla.rot180
  llvm.aarch64.neon.vcmla.rot270
  llvm.aarch64.neon.vcmla.rot90
  llvm.aarch64.neon.vcopy.lane
  llvm.aarch64.neon.vcvtfp2hf until=22
  llvm.aarch64.neon.vcvthf2fp until=22
  llvm.aarch64.sdiv
  llvm.aarch64.sisd.fabd
  llvm.aarch64.sisd.fcvtxn
  llvm.aarch64.sme.cntsd
  llvm.aarch64.sme.famax.x2
  llvm.aarch64.sme.famax.x4
  llvm.aarch64.sme.famin.x2
  llvm.aarch64.sme.famin.x4
  llvm.aarch64.sme.fp8.scale.single.x2
  llvm.aarch64.sme.fp8.scale.single.x4
  llvm.aarch64.sme.fp8.scale.x2
  llvm.aarch64.sme.fp8.scale.x4
  llvm.aarch64.sme.in.streaming.mode
  llvm.aarch64.subp
  llvm.aarch64.sve.add.single.x2
  llvm.aarch64.sve.add.single.x4
  llvm.aarch64.sve.bfclamp.single.x2
  llvm.aarch64.sve.bfclamp.single.x4
  llvm.aarch64.sve.bfcvt.x2
  llvm.aarch64.sve.bfcvtn.x2
  llvm.aarch64.sve.bfdot
  llvm.aarch64.sve.bfmlalb
  llvm.aarch64.sve.bfmlalt
  llvm.aarch64.sve.bfmlslb
  llvm.aarch64.sve.bfmlslt
  llvm.aarch64.sve.bfmmla until=22
  llvm.aarch64.sve.fabd
  llvm.aarch64.sve.fabd.u
  llvm.aarch64.sve.fabs
  llvm.aarch64.sve.facge
  llvm.aarch64.sve.facgt
  llvm.aarch64.sve.fadd
  llvm.aarch64.sve.fadd.u
  llvm.aarch64.sve.fadda
  llvm.aarch64.sve.faddp
  llvm.aarch64.sve.faddqv
  llvm.aarch64.sve.faddv
  llvm.aarch64.sve.famax
  llvm.aarch64.sve.famax.u
  llvm.aarch64.sve.famin
  llvm.aarch64.sve.famin.u
  llvm.aarch64.sve.fclamp
  llvm.aarch64.sve.fclamp.single.x2
  llvm.aarch64.sve.fclamp.single.x4
  llvm.aarch64.sve.fcmpeq
  llvm.aarch64.sve.fcmpge
  llvm.aarch64.sve.fcmpgt
  llvm.aarch64.sve.fcmpne
  llvm.aarch64.sve.fcmpuo
  llvm.aarch64.sve.fcvt
  llvm.aarch64.sve.fcvt.bf16f32.v2
  llvm.aarch64.sve.fcvt.f16f32
  llvm.aarch64.sve.fcvt.f16f64
  llvm.aarch64.sve.fcvt.f32f16
  llvm.aarch64.sve.fcvt.f32f64
  llvm.aarch64.sve.fcvt.f64f16
  llvm.aarch64.sve.fcvt.f64f32
  llvm.aarch64.sve.fcvt.widen.x2
  llvm.aarch64.sve.fcvt.x2
  llvm.aarch64.sve.fcvtl.widen.x2
  llvm.aarch64.sve.fcvtlt.f32f16
  llvm.aarch64.sve.fcvtlt.f64f32
  llvm.aarch64.sve.fcvtn.x2
  llvm.aarch64.sve.fcvtnt.bf16f32.v2
  llvm.aarch64.sve.fcvtnt.f16f32
  llvm.aarch64.sve.fcvtnt.f32f64
  llvm.aarch64.sve.fcvtnt.z.bf16f32
  llvm.aarch64.sve.fcvtnt.z.f16f32
  llvm.aarch64.sve.fcvtnt.z.f32f64
  llvm.aarch64.sve.fcvtx.f32f64
  llvm.aarch64.sve.fcvtxnt.f32f64
  llvm.aarch64.sve.fcvtxnt.z.f32f64
  llvm.aarch64.sve.fcvtzs
  llvm.aarch64.sve.fcvtzs.i32f16
  llvm.aarch64.sve.fcvtzs.i32f64
  llvm.aarch64.sve.fcvtzs.i64f16
  llvm.aarch64.sve.fcvtzs.i64f32
  llvm.aarch64.sve.fcvtzs.x2
  llvm.aarch64.sve.fcvtzs.x4
  llvm.aarch64.sve.fcvtzsn.x2 since=23
  llvm.aarch64.sve.fcvtzu
  llvm.aarch64.sve.fcvtzu.i32f16
  llvm.aarch64.sve.fcvtzu.i32f64
  llvm.aarch64.sve.fcvtzu.i64f16
  llvm.aarch64.sve.fcvtzu.i64f32
  llvm.aarch64.sve.fcvtzu.x2
  llvm.aarch64.sve.fcvtzu.x4
  llvm.aarch64.sve.fcvtzun.x2 since=23
  llvm.aarch64.sve.fdiv
  llvm.aarch64.sve.fdiv.u
  llvm.aarch64.sve.fdivr
  llvm.aarch64.sve.fdot.x2
  llvm.aarch64.sve.fexpa.x
  llvm.aarch64.sve.flogb
  llvm.aarch64.sve.fmad
  llvm.aarch64.sve.fmax
  llvm.aarch64.sve.fmax.single.x2
  llvm.aarch64.sve.fmax.single.x4
  llvm.aarch64.sve.fmax.u
  llvm.aarch64.sve.fmax.x2
  llvm.aarch64.sve.fmax.x4
  llvm.aarch64.sve.fmaxnm
  llvm.aarch64.sve.fmaxnm.single.x2
  llvm.aarch64.sve.fmaxnm.single.x4
  llvm.aarch64.sve.fmaxnm.u
  llvm.aarch64.sve.fmaxnm.x2
  llvm.aarch64.sve.fmaxnm.x4
  llvm.aarch64.sve.fmaxnmp
  llvm.aarch64.sve.fmaxnmqv
  llvm.aarch64.sve.fmaxnmv
  llvm.aarch64.sve.fmaxp
  llvm.aarch64.sve.fmaxqv
  llvm.aarch64.sve.fmaxv
  llvm.aarch64.sve.fmin
  llvm.aarch64.sve.fmin.single.x2
  llvm.aarch64.sve.fmin.single.x4
  llvm.aarch64.sve.fmin.u
  llvm.aarch64.sve.fmin.x2
  llvm.aarch64.sve.fmin.x4
  llvm.aarch64.sve.fminnm
  llvm.aarch64.sve.fminnm.single.x2
  llvm.aarch64.sve.fminnm.single.x4
  llvm.aarch64.sve.fminnm.u
  llvm.aarch64.sve.fminnm.x2
  llvm.aarch64.sve.fminnm.x4
  llvm.aarch64.sve.fminnmp
  llvm.aarch64.sve.fminnmqv
  llvm.aarch64.sve.fminnmv
  llvm.aarch64.sve.fminp
  llvm.aarch64.sve.fminqv
  llvm.aarch64.sve.fminv
  llvm.aarch64.sve.fmla
  llvm.aarch64.sve.fmla.u
  llvm.aarch64.sve.fmlalb
  llvm.aarch64.sve.fmlalt
  llvm.aarch64.sve.fmls
  llvm.aarch64.sve.fmls.u
  llvm.aarch64.sve.fmlslb
  llvm.aarch64.sve.fmlslt
  llvm.aarch64.sve.fmmla
  llvm.aarch64.sve.fmsb
  llvm.aarch64.sve.fmul
  llvm.aarch64.sve.fmul.single.x2
  llvm.aarch64.sve.fmul.single.x4
  llvm.aarch64.sve.fmul.u
  llvm.aarch64.sve.fmul.x2
  llvm.aarch64.sve.fmul.x4
  llvm.aarch64.sve.fmulx
  llvm.aarch64.sve.fmulx.u
  llvm.aarch64.sve.fneg
  llvm.aarch64.sve.fnmad
  llvm.aarch64.sve.fnmla
  llvm.aarch64.sve.fnmla.u
  llvm.aarch64.sve.fnmls
  llvm.aarch64.sve.fnmls.u
  llvm.aarch64.sve.fnmsb
  llvm.aarch64.sve.frecpe.x
  llvm.aarch64.sve.frecps.x
  llvm.aarch64.sve.frecpx
  llvm.aarch64.sve.frint32x
  llvm.aarch64.sve.frint32z
  llvm.aarch64.sve.frint64x
  llvm.aarch64.sve.frint64z
  llvm.aarch64.sve.frinta
  llvm.aarch64.sve.frinta.x2
  llvm.aarch64.sve.frinta.x4
  llvm.aarch64.sve.frinti
  llvm.aarch64.sve.frintm
  llvm.aarch64.sve.frintm.x2
  llvm.aarch64.sve.frintm.x4
  llvm.aarch64.sve.frintn
  llvm.aarch64.sve.frintn.x2
  llvm.aarch64.sve.frintn.x4
  llvm.aarch64.sve.frintp
  llvm.aarch64.sve.frintp.x2
  llvm.aarch64.sve.frintp.x4
  llvm.aarch64.sve.frintx
  llvm.aarch64.sve.frintz
  llvm.aarch64.sve.frsqrte.x
  llvm.aarch64.sve.frsqrts.x
  llvm.aarch64.sve.fscale
  llvm.aarch64.sve.fscale.single.x2
  llvm.aarch64.sve.fscale.single.x4
  llvm.aarch64.sve.fscale.x2
  llvm.aarch64.sve.fscale.x4
  llvm.aarch64.sve.fsqrt
  llvm.aarch64.sve.fsub
  llvm.aarch64.sve.fsub.u
  llvm.aarch64.sve.fsubr
  llvm.aarch64.sve.ftsmul.x
  llvm.aarch64.sve.ftssel.x
  llvm.aarch64.sve.pmlal.pair.x2
  llvm.aarch64.sve.pmull.pair.x2
  llvm.aarch64.sve.psel
  llvm.aarch64.sve.ptrue.c16
  llvm.aarch64.sve.ptrue.c32
  llvm.aarch64.sve.ptrue.c64
  llvm.aarch64.sve.ptrue.c8
  llvm.aarch64.sve.sclamp.single.x2
  llvm.aarch64.sve.sclamp.single.x4
  llvm.aarch64.sve.scvtf
  llvm.aarch64.sve.scvtf.f16i32
  llvm.aarch64.sve.scvtf.f16i64
  llvm.aarch64.sve.scvtf.f32i64
  llvm.aarch64.sve.scvtf.f64i32
  llvm.aarch64.sve.scvtf.x2
  llvm.aarch64.sve.scvtf.x4
  llvm.aarch64.sve.scvtfb since=23
  llvm.aarch64.sve.scvtft since=23
  llvm.aarch64.sve.sel.x2
  llvm.aarch64.sve.sel.x4
  llvm.aarch64.sve.smax.single.x2
  llvm.aarch64.sve.smax.single.x4
  llvm.aarch64.sve.smax.x2
  llvm.aarch64.sve.smax.x4
  llvm.aarch64.sve.smin.single.x2
  llvm.aarch64.sve.smin.single.x4
  llvm.aarch64.sve.smin.x2
  llvm.aarch64.sve.smin.x4
  llvm.aarch64.sve.sqcvt.x2
  llvm.aarch64.sve.sqcvt.x4
  llvm.aarch64.sve.sqcvtn.x2
  llvm.aarch64.sve.sqcvtn.x4
  llvm.aarch64.sve.sqcvtu.x2
  llvm.aarch64.sve.sqcvtu.x4
  llvm.aarch64.sve.sqcvtun.x2
  llvm.aarch64.sve.sqcvtun.x4
  llvm.aarch64.sve.sqdmulh.single.vgx2
  llvm.aarch64.sve.sqdmulh.single.vgx4
  llvm.aarch64.sve.sqdmulh.vgx2
  llvm.aarch64.sve.sqdmulh.vgx4
  llvm.aarch64.sve.srshl.single.x2
  llvm.aarch64.sve.srshl.single.x4
  llvm.aarch64.sve.srshl.x2
  llvm.aarch64.sve.srshl.x4
  llvm.aarch64.sve.sunpk.x2
  llvm.aarch64.sve.sunpk.x4
  llvm.aarch64.sve.uclamp.single.x2
  llvm.aarch64.sve.uclamp.single.x4
  llvm.aarch64.sve.ucvtf
  llvm.aarch64.sve.ucvtf.f16i32
  llvm.aarch64.sve.ucvtf.f16i64
  llvm.aarch64.sve.ucvtf.f32i64
  llvm.aarch64.sve.ucvtf.f64i32
  llvm.aarch64.sve.ucvtf.x2
  llvm.aarch64.sve.ucvtf.x4
  llvm.aarch64.sve.ucvtfb since=23
  llvm.aarch64.sve.ucvtft since=23
  llvm.aarch64.sve.umax.single.x2
  llvm.aarch64.sve.umax.single.x4
  llvm.aarch64.sve.umax.x2
  llvm.aarch64.sve.umax.x4
  llvm.aarch64.sve.umin.single.x2
  llvm.aarch64.sve.umin.single.x4
  llvm.aarch64.sve.umin.x2
  llvm.aarch64.sve.umin.x4
  llvm.aarch64.sve.uqcvt.x2
  llvm.aarch64.sve.uqcvt.x4
  llvm.aarch64.sve.uqcvtn.x2
  llvm.aarch64.sve.uqcvtn.x4
  llvm.aarch64.sve.urshl.single.x2
  llvm.aarch64.sve.urshl.single.x4
  llvm.aarch64.sve.urshl.x2
  llvm.aarch64.sve.urshl.x4
  llvm.aarch64.sve.uunpk.x2
  llvm.aarch64.sve.uunpk.x4
  llvm.aarch64.sve.uzp.x2
  llvm.aarch64.sve.uzp.x4
  llvm.aarch64.sve.uzpq.x2
  llvm.aarch64.sve.uzpq.x4
  llvm.aarch64.sve.whilege.x2
  llvm.aarch64.sve.whilegt.x2
  llvm.aarch64.sve.whilehi.x2
  llvm.aarch64.sve.whilehs.x2
  llvm.aarch64.sve.whilele.x2
  llvm.aarch64.sve.whilelo.x2
  llvm.aarch64.sve.whilels.x2
  llvm.aarch64.sve.whilelt.x2
  llvm.aarch64.sve.zip.x2
  llvm.aarch64.sve.zip.x4
  llvm.aarch64.sve.zipq.x2
  llvm.aarch64.sve.zipq.x4
  llvm.aarch64.udiv
  llvm.addressofreturnaddress
  llvm.amdgcn.dead
  llvm.amdgcn.ps.live
  llvm.arm.cls
  llvm.arm.cls64
  llvm.arm.crc32b
  llvm.arm.crc32cb
  llvm.arm.crc32ch
  llvm.arm.crc32cw
  llvm.arm.crc32h
  llvm.arm.crc32w
  llvm.arm.mve.abd.predicated
  llvm.arm.mve.abs.predicated
  llvm.arm.mve.add.predicated
  llvm.arm.mve.addlv
  llvm.arm.mve.addlv.predicated
  llvm.arm.mve.addv
  llvm.arm.mve.addv.predicated
  llvm.arm.mve.and.predicated
  llvm.arm.mve.asrl
  llvm.arm.mve.bic.predicated
  llvm.arm.mve.cls.predicated
  llvm.arm.mve.clz.predicated
  llvm.arm.mve.cmp.eq
  llvm.arm.mve.cmp.ge
  llvm.arm.mve.cmp.gt
  llvm.arm.mve.cmp.le
  llvm.arm.mve.cmp.lt
  llvm.arm.mve.cmp.ne
  llvm.arm.mve.eor.predicated
  llvm.arm.mve.fma
  llvm.arm.mve.fma.predicated
  llvm.arm.mve.hadd.predicated
  llvm.arm.mve.hsub.predicated
  llvm.arm.mve.lsll
  llvm.arm.mve.max.predicated
  llvm.arm.mve.maxav
  llvm.arm.mve.maxav.predicated
  llvm.arm.mve.maxnmav
  llvm.arm.mve.maxnmav.predicated
  llvm.arm.mve.maxnmv
  llvm.arm.mve.maxnmv.predicated
  llvm.arm.mve.maxv
  llvm.arm.mve.maxv.predicated
  llvm.arm.mve.min.predicated
  llvm.arm.mve.minav
  llvm.arm.mve.minav.predicated
  llvm.arm.mve.minnmav
  llvm.arm.mve.minnmav.predicated
  llvm.arm.mve.minnmv
  llvm.arm.mve.minnmv.predicated
  llvm.arm.mve.minv
  llvm.arm.mve.minv.predicated
  llvm.arm.mve.mul.predicated
  llvm.arm.mve.mulh.predicated
  llvm.arm.mve.mull.int.predicated
  llvm.arm.mve.mull.poly.predicated
  llvm.arm.mve.mvn.predicated
  llvm.arm.mve.neg.predicated
  llvm.arm.mve.orn.predicated
  llvm.arm.mve.orr.predicated
  llvm.arm.mve.pred.i2v
  llvm.arm.mve.pred.v2i
  llvm.arm.mve.qabs.predicated
  llvm.arm.mve.qadd.predicated
  llvm.arm.mve.qdmulh.predicated
  llvm.arm.mve.qneg.predicated
  llvm.arm.mve.qrdmulh.predicated
  llvm.arm.mve.qsub.predicated
  llvm.arm.mve.rhadd.predicated
  llvm.arm.mve.rmulh.predicated
  llvm.arm.mve.shl.imm.predicated
  llvm.arm.mve.shr.imm.predicated
  llvm.arm.mve.sqrshr
  llvm.arm.mve.sqrshrl
  llvm.arm.mve.sqshl
  llvm.arm.mve.sqshll
  llvm.arm.mve.srshr
  llvm.arm.mve.srshrl
  llvm.arm.mve.sub.predicated
  llvm.arm.mve.uqrshl
  llvm.arm.mve.uqrshll
  llvm.arm.mve.uqshl
  llvm.arm.mve.uqshll
  llvm.arm.mve.urshr
  llvm.arm.mve.urshrl
  llvm.arm.mve.vabav
  llvm.arm.mve.vabav.predicated
  llvm.arm.mve.vabd
  llvm.arm.mve.vadc
  llvm.arm.mve.vadc.predicated
  llvm.arm.mve.vadd
  llvm.arm.mve.vbrsr
  llvm.arm.mve.vbrsr.predicated
  llvm.arm.mve.vcaddq
  llvm.arm.mve.vcaddq.predicated
  llvm.arm.mve.vcls
  llvm.arm.mve.vcmlaq
  llvm.arm.mve.vcmlaq.predicated
  llvm.arm.mve.vcmulq
  llvm.arm.mve.vcmulq.predicated
  llvm.arm.mve.vctp16
  llvm.arm.mve.vctp32
  llvm.arm.mve.vctp64
  llvm.arm.mve.vctp8
  llvm.arm.mve.vcvt.fix
  llvm.arm.mve.vcvt.fix.predicated
  llvm.arm.mve.vcvt.fp.int
  llvm.arm.mve.vcvt.fp.int.predicated
  llvm.arm.mve.vcvt.int.fp
  llvm.arm.mve.vcvt.narrow
  llvm.arm.mve.vcvt.narrow.predicated
  llvm.arm.mve.vcvt.widen
  llvm.arm.mve.vcvt.widen.predicated
  llvm.arm.mve.vcvta
  llvm.arm.mve.vcvta.predicated
  llvm.arm.mve.vcvtm
  llvm.arm.mve.vcvtm.predicated
  llvm.arm.mve.vcvtn
  llvm.arm.mve.vcvtn.predicated
  llvm.arm.mve.vcvtp
  llvm.arm.mve.vcvtp.predicated
  llvm.arm.mve.vddup
  llvm.arm.mve.vddup.predicated
  llvm.arm.mve.vdwdup
  llvm.arm.mve.vdwdup.predicated
  llvm.arm.mve.vhadd
  llvm.arm.mve.vhsub
  llvm.arm.mve.vidup
  llvm.arm.mve.vidup.predicated
  llvm.arm.mve.viwdup
  llvm.arm.mve.viwdup.predicated
  llvm.arm.mve.vmaxa.predicated
  llvm.arm.mve.vmaxnm
  llvm.arm.mve.vmaxnma.predicated
  llvm.arm.mve.vmina.predicated
  llvm.arm.mve.vminnm
  llvm.arm.mve.vminnma.predicated
  llvm.arm.mve.vmla.n.predicated
  llvm.arm.mve.vmlas.n.predicated
  llvm.arm.mve.vmldava
  llvm.arm.mve.vmldava.predicated
  llvm.arm.mve.vmlldava
  llvm.arm.mve.vmlldava.predicated
  llvm.arm.mve.vmovl.predicated
  llvm.arm.mve.vmovn.predicated
  llvm.arm.mve.vmul
  llvm.arm.mve.vmulh
  llvm.arm.mve.vmull
  llvm.arm.mve.vmull.poly
  llvm.arm.mve.vqdmlad
  llvm.arm.mve.vqdmlad.predicated
  llvm.arm.mve.vqdmlah
  llvm.arm.mve.vqdmlah.predicated
  llvm.arm.mve.vqdmlash
  llvm.arm.mve.vqdmlash.predicated
  llvm.arm.mve.vqdmulh
  llvm.arm.mve.vqdmull
  llvm.arm.mve.vqdmull.predicated
  llvm.arm.mve.vqmovn
  llvm.arm.mve.vqmovn.predicated
  llvm.arm.mve.vqrdmlah
  llvm.arm.mve.vqrdmlah.predicated
  llvm.arm.mve.vqrdmlash
  llvm.arm.mve.vqrdmlash.predicated
  llvm.arm.mve.vqrdmulh
  llvm.arm.mve.vqshl.imm
  llvm.arm.mve.vqshl.imm.predicated
  llvm.arm.mve.vqshlu.imm
  llvm.arm.mve.vqshlu.imm.predicated
  llvm.arm.mve.vreinterpretq
  llvm.arm.mve.vrev.predicated
  llvm.arm.mve.vrhadd
  llvm.arm.mve.vrinta
  llvm.arm.mve.vrinta.predicated
  llvm.arm.mve.vrintm
  llvm.arm.mve.vrintm.predicated
  llvm.arm.mve.vrintn.predicated
  llvm.arm.mve.vrintp
  llvm.arm.mve.vrintp.predicated
  llvm.arm.mve.vrintx
  llvm.arm.mve.vrintx.predicated
  llvm.arm.mve.vrintz
  llvm.arm.mve.vrintz.predicated
  llvm.arm.mve.vrmlldavha
  llvm.arm.mve.vrmlldavha.predicated
  llvm.arm.mve.vrmulh
  llvm.arm.mve.vrshr.imm
  llvm.arm.mve.vrshr.imm.predicated
  llvm.arm.mve.vsbc
  llvm.arm.mve.vsbc.predicated
  llvm.arm.mve.vshl.scalar
  llvm.arm.mve.vshl.scalar.predicated
  llvm.arm.mve.vshl.vector
  llvm.arm.mve.vshl.vector.predicated
  llvm.arm.mve.vshlc
  llvm.arm.mve.vshlc.predicated
  llvm.arm.mve.vshll.imm
  llvm.arm.mve.vshll.imm.predicated
  llvm.arm.mve.vshrn
  llvm.arm.mve.vshrn.predicated
  llvm.arm.mve.vsli
  llvm.arm.mve.vsli.predicated
  llvm.arm.mve.vsri
  llvm.arm.mve.vsri.predicated
  llvm.arm.mve.vsub
  llvm.arm.neon.aesd
  llvm.arm.neon.aese
  llvm.arm.neon.aesimc
  llvm.arm.neon.aesmc
  llvm.arm.neon.bfdot
  llvm.arm.neon.bfmlalb
  llvm.arm.neon.bfmlalt
  llvm.arm.neon.bfmmla
  llvm.arm.neon.sdot
  llvm.arm.neon.sha1c
  llvm.arm.neon.sha1h
  llvm.arm.neon.sha1m
  llvm.arm.neon.sha1p
  llvm.arm.neon.sha1su0
  llvm.arm.neon.sha1su1
  llvm.arm.neon.sha256h
  llvm.arm.neon.sha256h2
  llvm.arm.neon.sha256su0
  llvm.arm.neon.sha256su1
  llvm.arm.neon.smmla
  llvm.arm.neon.udot
  llvm.arm.neon.ummla
  llvm.arm.neon.usdot
  llvm.arm.neon.usmmla
  llvm.arm.neon.vabds
  llvm.arm.neon.vabdu
  llvm.arm.neon.vabs
  llvm.arm.neon.vacge
  llvm.arm.neon.vacgt
  llvm.arm.neon.vbsl
  llvm.arm.neon.vcadd.rot270
  llvm.arm.neon.vcadd.rot90
  llvm.arm.neon.vcls
  llvm.arm.neon.vcvtas
  llvm.arm.neon.vcvtau
  llvm.arm.neon.vcvtbfp2bf
  llvm.arm.neon.vcvtfp2bf
  llvm.arm.neon.vcvtfp2fxs
  llvm.arm.neon.vcvtfp2fxu
  llvm.arm.neon.vcvtfp2hf
  llvm.arm.neon.vcvtfxs2fp
  llvm.arm.neon.vcvtfxu2fp
  llvm.arm.neon.vcvthf2fp
  llvm.arm.neon.vcvtms
  llvm.arm.neon.vcvtmu
  llvm.arm.neon.vcvtns
  llvm.arm.neon.vcvtnu
  llvm.arm.neon.vcvtps
  llvm.arm.neon.vcvtpu
  llvm.arm.neon.vhadds
  llvm.arm.neon.vhaddu
  llvm.arm.neon.vhsubs
  llvm.arm.neon.vhsubu
  llvm.arm.neon.vmaxnm
  llvm.arm.neon.vmaxs
  llvm.arm.neon.vmaxu
  llvm.arm.neon.vminnm
  llvm.arm.neon.vmins
  llvm.arm.neon.vminu
  llvm.arm.neon.vmullp
  llvm.arm.neon.vmulls
  llvm.arm.neon.vmullu
  llvm.arm.neon.vmulp
  llvm.arm.neon.vpadals
  llvm.arm.neon.vpadalu
  llvm.arm.neon.vpadd
  llvm.arm.neon.vpaddls
  llvm.arm.neon.vpaddlu
  llvm.arm.neon.vpmaxs
  llvm.arm.neon.vpmaxu
  llvm.arm.neon.vpmins
  llvm.arm.neon.vpminu
  llvm.arm.neon.vqabs
  llvm.arm.neon.vqdmulh
  llvm.arm.neon.vqdmull
  llvm.arm.neon.vqmovns
  llvm.arm.neon.vqmovnsu
  llvm.arm.neon.vqmovnu
  llvm.arm.neon.vqneg
  llvm.arm.neon.vqrdmlah
  llvm.arm.neon.vqrdmlsh
  llvm.arm.neon.vqrdmulh
  llvm.arm.neon.vqrshiftns
  llvm.arm.neon.vqrshiftnsu
  llvm.arm.neon.vqrshiftnu
  llvm.arm.neon.vqrshifts
  llvm.arm.neon.vqrshiftu
  llvm.arm.neon.vqshiftns
  llvm.arm.neon.vqshiftnsu
  llvm.arm.neon.vqshiftnu
  llvm.arm.neon.vqshifts
  llvm.arm.neon.vqshiftsu
  llvm.arm.neon.vqshiftu
  llvm.arm.neon.vraddhn
  llvm.arm.neon.vrecpe
  llvm.arm.neon.vrecps
  llvm.arm.neon.vrhadds
  llvm.arm.neon.vrhaddu
  llvm.arm.neon.vrshiftn
  llvm.arm.neon.vrshifts
  llvm.arm.neon.vrshiftu
  llvm.arm.neon.vrsqrte
  llvm.arm.neon.vrsqrts
  llvm.arm.neon.vrsubhn
  llvm.arm.neon.vshiftins
  llvm.arm.neon.vshifts
  llvm.arm.neon.vshiftu
  llvm.arm.neon.vtbl1
  llvm.arm.neon.vtbl2
  llvm.arm.neon.vtbl3
  llvm.arm.neon.vtbl4
  llvm.arm.neon.vtbx1
  llvm.arm.neon.vtbx2
  llvm.arm.neon.vtbx3
  llvm.arm.neon.vtbx4
  llvm.arm.qadd
  llvm.arm.qadd16
  llvm.arm.qadd8
  llvm.arm.qasx
  llvm.arm.qsax
  llvm.arm.qsub
  llvm.arm.qsub16
  llvm.arm.qsub8
  llvm.arm.shadd16
  llvm.arm.shadd8
  llvm.arm.shasx
  llvm.arm.shsax
  llvm.arm.shsub16
  llvm.arm.shsub8
  llvm.arm.smlabb
  llvm.arm.smlabt
  llvm.arm.smlad
  llvm.arm.smladx
  llvm.arm.smlald
  llvm.arm.smlaldx
  llvm.arm.smlatb
  llvm.arm.smlatt
  llvm.arm.smlawb
  llvm.arm.smlawt
  llvm.arm.smlsd
  llvm.arm.smlsdx
  llvm.arm.smlsld
  llvm.arm.smlsldx
  llvm.arm.smuad
  llvm.arm.smuadx
  llvm.arm.smulbb
  llvm.arm.smulbt
  llvm.arm.smultb
  llvm.arm.smultt
  llvm.arm.smulwb
  llvm.arm.smulwt
  llvm.arm.smusd
  llvm.arm.smusdx
  llvm.arm.ssat
  llvm.arm.ssat16
  llvm.arm.sxtab16
  llvm.arm.sxtb16
  llvm.arm.uhadd16
  llvm.arm.uhadd8
  llvm.arm.uhasx
  llvm.arm.uhsax
  llvm.arm.uhsub16
  llvm.arm.uhsub8
  llvm.arm.uqadd16
  llvm.arm.uqadd8
  llvm.arm.uqasx
  llvm.arm.uqsax
  llvm.arm.uqsub16
  llvm.arm.uqsub8
  llvm.arm.usad8
  llvm.arm.usada8
  llvm.arm.usat
  llvm.arm.usat16
  llvm.arm.uxtab16
  llvm.arm.uxtb16
  llvm.arm.vcvtr
  llvm.arm.vcvtru
  llvm.convert.from.fp16 until=22
  llvm.convert.to.fp16 until=22
  llvm.donothing
  llvm.dx.all
  llvm.dx.any
  llvm.dx.asdouble
  llvm.dx.cross
  llvm.dx.ddx.coarse
  llvm.dx.ddx.fine
  llvm.dx.ddy.coarse
  llvm.dx.ddy.fine
  llvm.dx.degrees
  llvm.dx.dot2
  llvm.dx.dot2add
  llvm.dx.dot3
  llvm.dx.dot4
  llvm.dx.dot4add.i8packed
  llvm.dx.dot4add.u8packed
  llvm.dx.fdot
  llvm.dx.firstbitlow
  llvm.dx.firstbitshigh
  llvm.dx.firstbituhigh
  llvm.dx.frac
  llvm.dx.imad
  llvm.dx.imul since=23
  llvm.dx.isinf
  llvm.dx.isnan
  llvm.dx.legacyf16tof32
  llvm.dx.legacyf32tof16 since=23
  llvm.dx.lerp
  llvm.dx.nclamp
  llvm.dx.normalize
  llvm.dx.radians
  llvm.dx.resource.getpointer until=22
  llvm.dx.resource.handlefrombinding
  llvm.dx.resource.handlefromimplicitbinding
  llvm.dx.resource.nonuniformindex
  llvm.dx.rsqrt
  llvm.dx.saturate
  llvm.dx.sclamp
  llvm.dx.sdot
  llvm.dx.sign
  llvm.dx.splitdouble
  llvm.dx.step
  llvm.dx.uclamp
  llvm.dx.udot
  llvm.dx.umad
  llvm.dx.umul since=23
  llvm.eh.recoverfp
  llvm.expect
  llvm.experimental.gc.result
  llvm.experimental.vector.compress
  llvm.hexagon.A2.abs
  llvm.hexagon.A2.absp
  llvm.hexagon.A2.abssat
  llvm.hexagon.A2.add
  llvm.hexagon.A2.addh.h16.hh
  llvm.hexagon.A2.addh.h16.hl
  llvm.hexagon.A2.addh.h16.lh
  llvm.hexagon.A2.addh.h16.ll
  llvm.hexagon.A2.addh.h16.sat.hh
  llvm.hexagon.A2.addh.h16.sat.hl
  llvm.hexagon.A2.addh.h16.sat.lh
  llvm.hexagon.A2.addh.h16.sat.ll
  llvm.hexagon.A2.addh.l16.hl
  llvm.hexagon.A2.addh.l16.ll
  llvm.hexagon.A2.addh.l16.sat.hl
  llvm.hexagon.A2.addh.l16.sat.ll
  llvm.hexagon.A2.addp
  llvm.hexagon.A2.addpsat
  llvm.hexagon.A2.addsat
  llvm.hexagon.A2.addsp
  llvm.hexagon.A2.and
  llvm.hexagon.A2.andp
  llvm.hexagon.A2.aslh
  llvm.hexagon.A2.asrh
  llvm.hexagon.A2.combine.hh
  llvm.hexagon.A2.combine.hl
  llvm.hexagon.A2.combine.lh
  llvm.hexagon.A2.combine.ll
  llvm.hexagon.A2.combinew
  llvm.hexagon.A2.max
  llvm.hexagon.A2.maxp
  llvm.hexagon.A2.maxu
  llvm.hexagon.A2.maxup
  llvm.hexagon.A2.min
  llvm.hexagon.A2.minp
  llvm.hexagon.A2.minu
  llvm.hexagon.A2.minup
  llvm.hexagon.A2.neg
  llvm.hexagon.A2.negp
  llvm.hexagon.A2.negsat
  llvm.hexagon.A2.not
  llvm.hexagon.A2.notp
  llvm.hexagon.A2.or
  llvm.hexagon.A2.orp
  llvm.hexagon.A2.roundsat
  llvm.hexagon.A2.sat
  llvm.hexagon.A2.satb
  llvm.hexagon.A2.sath
  llvm.hexagon.A2.satub
  llvm.hexagon.A2.satuh
  llvm.hexagon.A2.sub
  llvm.hexagon.A2.subh.h16.hh
  llvm.hexagon.A2.subh.h16.hl
  llvm.hexagon.A2.subh.h16.lh
  llvm.hexagon.A2.subh.h16.ll
  llvm.hexagon.A2.subh.h16.sat.hh
  llvm.hexagon.A2.subh.h16.sat.hl
  llvm.hexagon.A2.subh.h16.sat.lh
  llvm.hexagon.A2.subh.h16.sat.ll
  llvm.hexagon.A2.subh.l16.hl
  llvm.hexagon.A2.subh.l16.ll
  llvm.hexagon.A2.subh.l16.sat.hl
  llvm.hexagon.A2.subh.l16.sat.ll
  llvm.hexagon.A2.subp
  llvm.hexagon.A2.subsat
  llvm.hexagon.A2.svaddh
  llvm.hexagon.A2.svaddhs
  llvm.hexagon.A2.svadduhs
  llvm.hexagon.A2.svavgh
  llvm.hexagon.A2.svavghs
  llvm.hexagon.A2.svnavgh
  llvm.hexagon.A2.svsubh
  llvm.hexagon.A2.svsubhs
  llvm.hexagon.A2.svsubuhs
  llvm.hexagon.A2.swiz
  llvm.hexagon.A2.sxtb
  llvm.hexagon.A2.sxth
  llvm.hexagon.A2.sxtw
  llvm.hexagon.A2.tfr
  llvm.hexagon.A2.tfrp
  llvm.hexagon.A2.vabsh
  llvm.hexagon.A2.vabshsat
  llvm.hexagon.A2.vabsw
  llvm.hexagon.A2.vabswsat
  llvm.hexagon.A2.vaddb.map
  llvm.hexagon.A2.vaddh
  llvm.hexagon.A2.vaddhs
  llvm.hexagon.A2.vaddub
  llvm.hexagon.A2.vaddubs
  llvm.hexagon.A2.vadduhs
  llvm.hexagon.A2.vaddw
  llvm.hexagon.A2.vaddws
  llvm.hexagon.A2.vavgh
  llvm.hexagon.A2.vavghcr
  llvm.hexagon.A2.vavghr
  llvm.hexagon.A2.vavgub
  llvm.hexagon.A2.vavgubr
  llvm.hexagon.A2.vavguh
  llvm.hexagon.A2.vavguhr
  llvm.hexagon.A2.vavguw
  llvm.hexagon.A2.vavguwr
  llvm.hexagon.A2.vavgw
  llvm.hexagon.A2.vavgwcr
  llvm.hexagon.A2.vavgwr
  llvm.hexagon.A2.vcmpbeq
  llvm.hexagon.A2.vcmpbgtu
  llvm.hexagon.A2.vcmpheq
  llvm.hexagon.A2.vcmphgt
  llvm.hexagon.A2.vcmphgtu
  llvm.hexagon.A2.vcmpweq
  llvm.hexagon.A2.vcmpwgt
  llvm.hexagon.A2.vcmpwgtu
  llvm.hexagon.A2.vconj
  llvm.hexagon.A2.vmaxb
  llvm.hexagon.A2.vmaxh
  llvm.hexagon.A2.vmaxub
  llvm.hexagon.A2.vmaxuh
  llvm.hexagon.A2.vmaxuw
  llvm.hexagon.A2.vmaxw
  llvm.hexagon.A2.vminb
  llvm.hexagon.A2.vminh
  llvm.hexagon.A2.vminub
  llvm.hexagon.A2.vminuh
  llvm.hexagon.A2.vminuw
  llvm.hexagon.A2.vminw
  llvm.hexagon.A2.vnavgh
  llvm.hexagon.A2.vnavghcr
  llvm.hexagon.A2.vnavghr
  llvm.hexagon.A2.vnavgw
  llvm.hexagon.A2.vnavgwcr
  llvm.hexagon.A2.vnavgwr
  llvm.hexagon.A2.vraddub
  llvm.hexagon.A2.vraddub.acc
  llvm.hexagon.A2.vrsadub
  llvm.hexagon.A2.vrsadub.acc
  llvm.hexagon.A2.vsubb.map
  llvm.hexagon.A2.vsubh
  llvm.hexagon.A2.vsubhs
  llvm.hexagon.A2.vsubub
  llvm.hexagon.A2.vsububs
  llvm.hexagon.A2.vsubuhs
  llvm.hexagon.A2.vsubw
  llvm.hexagon.A2.vsubws
  llvm.hexagon.A2.xor
  llvm.hexagon.A2.xorp
  llvm.hexagon.A2.zxtb
  llvm.hexagon.A2.zxth
  llvm.hexagon.A4.andn
  llvm.hexagon.A4.andnp
  llvm.hexagon.A4.bitsplit
  llvm.hexagon.A4.boundscheck
  llvm.hexagon.A4.cmpbeq
  llvm.hexagon.A4.cmpbgt
  llvm.hexagon.A4.cmpbgtu
  llvm.hexagon.A4.cmpheq
  llvm.hexagon.A4.cmphgt
  llvm.hexagon.A4.cmphgtu
  llvm.hexagon.A4.cround.rr
  llvm.hexagon.A4.modwrapu
  llvm.hexagon.A4.orn
  llvm.hexagon.A4.ornp
  llvm.hexagon.A4.rcmpeq
  llvm.hexagon.A4.rcmpneq
  llvm.hexagon.A4.round.rr
  llvm.hexagon.A4.round.rr.sat
  llvm.hexagon.A4.tlbmatch
  llvm.hexagon.A4.vcmpbeq.any
  llvm.hexagon.A4.vcmpbgt
  llvm.hexagon.A4.vrmaxh
  llvm.hexagon.A4.vrmaxuh
  llvm.hexagon.A4.vrmaxuw
  llvm.hexagon.A4.vrmaxw
  llvm.hexagon.A4.vrminh
  llvm.hexagon.A4.vrminuh
  llvm.hexagon.A4.vrminuw
  llvm.hexagon.A4.vrminw
  llvm.hexagon.A5.vaddhubs
  llvm.hexagon.A6.vcmpbeq.notany
  llvm.hexagon.A7.croundd.rr
  llvm.hexagon.C2.all8
  llvm.hexagon.C2.and
  llvm.hexagon.C2.andn
  llvm.hexagon.C2.any8
  llvm.hexagon.C2.bitsclr
  llvm.hexagon.C2.bitsset
  llvm.hexagon.C2.cmpeq
  llvm.hexagon.C2.cmpeqp
  llvm.hexagon.C2.cmpgt
  llvm.hexagon.C2.cmpgtp
  llvm.hexagon.C2.cmpgtu
  llvm.hexagon.C2.cmpgtup
  llvm.hexagon.C2.cmplt
  llvm.hexagon.C2.cmpltu
  llvm.hexagon.C2.mask
  llvm.hexagon.C2.mux
  llvm.hexagon.C2.not
  llvm.hexagon.C2.or
  llvm.hexagon.C2.orn
  llvm.hexagon.C2.pxfer.map
  llvm.hexagon.C2.tfrpr
  llvm.hexagon.C2.tfrrp
  llvm.hexagon.C2.vitpack
  llvm.hexagon.C2.vmux
  llvm.hexagon.C2.xor
  llvm.hexagon.C4.and.and
  llvm.hexagon.C4.and.andn
  llvm.hexagon.C4.and.or
  llvm.hexagon.C4.and.orn
  llvm.hexagon.C4.cmplte
  llvm.hexagon.C4.cmplteu
  llvm.hexagon.C4.cmpneq
  llvm.hexagon.C4.fastcorner9
  llvm.hexagon.C4.fastcorner9.not
  llvm.hexagon.C4.nbitsclr
  llvm.hexagon.C4.nbitsset
  llvm.hexagon.C4.or.and
  llvm.hexagon.C4.or.andn
  llvm.hexagon.C4.or.or
  llvm.hexagon.C4.or.orn
  llvm.hexagon.F2.conv.d2df
  llvm.hexagon.F2.conv.d2sf
  llvm.hexagon.F2.conv.df2d
  llvm.hexagon.F2.conv.df2d.chop
  llvm.hexagon.F2.conv.df2sf
  llvm.hexagon.F2.conv.df2ud
  llvm.hexagon.F2.conv.df2ud.chop
  llvm.hexagon.F2.conv.df2uw
  llvm.hexagon.F2.conv.df2uw.chop
  llvm.hexagon.F2.conv.df2w
  llvm.hexagon.F2.conv.df2w.chop
  llvm.hexagon.F2.conv.sf2d
  llvm.hexagon.F2.conv.sf2d.chop
  llvm.hexagon.F2.conv.sf2df
  llvm.hexagon.F2.conv.sf2ud
  llvm.hexagon.F2.conv.sf2ud.chop
  llvm.hexagon.F2.conv.sf2uw
  llvm.hexagon.F2.conv.sf2uw.chop
  llvm.hexagon.F2.conv.sf2w
  llvm.hexagon.F2.conv.sf2w.chop
  llvm.hexagon.F2.conv.ud2df
  llvm.hexagon.F2.conv.ud2sf
  llvm.hexagon.F2.conv.uw2df
  llvm.hexagon.F2.conv.uw2sf
  llvm.hexagon.F2.conv.w2df
  llvm.hexagon.F2.conv.w2sf
  llvm.hexagon.M2.acci
  llvm.hexagon.M2.cmaci.s0
  llvm.hexagon.M2.cmacr.s0
  llvm.hexagon.M2.cmacs.s0
  llvm.hexagon.M2.cmacs.s1
  llvm.hexagon.M2.cmacsc.s0
  llvm.hexagon.M2.cmacsc.s1
  llvm.hexagon.M2.cmpyi.s0
  llvm.hexagon.M2.cmpyr.s0
  llvm.hexagon.M2.cmpyrs.s0
  llvm.hexagon.M2.cmpyrs.s1
  llvm.hexagon.M2.cmpyrsc.s0
  llvm.hexagon.M2.cmpyrsc.s1
  llvm.hexagon.M2.cmpys.s0
  llvm.hexagon.M2.cmpys.s1
  llvm.hexagon.M2.cmpysc.s0
  llvm.hexagon.M2.cmpysc.s1
  llvm.hexagon.M2.cnacs.s0
  llvm.hexagon.M2.cnacs.s1
  llvm.hexagon.M2.cnacsc.s0
  llvm.hexagon.M2.cnacsc.s1
  llvm.hexagon.M2.dpmpyss.acc.s0
  llvm.hexagon.M2.dpmpyss.nac.s0
  llvm.hexagon.M2.dpmpyss.rnd.s0
  llvm.hexagon.M2.dpmpyss.s0
  llvm.hexagon.M2.dpmpyuu.acc.s0
  llvm.hexagon.M2.dpmpyuu.nac.s0
  llvm.hexagon.M2.dpmpyuu.s0
  llvm.hexagon.M2.hmmpyh.rs1
  llvm.hexagon.M2.hmmpyh.s1
  llvm.hexagon.M2.hmmpyl.rs1
  llvm.hexagon.M2.hmmpyl.s1
  llvm.hexagon.M2.maci
  llvm.hexagon.M2.mmachs.rs0
  llvm.hexagon.M2.mmachs.rs1
  llvm.hexagon.M2.mmachs.s0
  llvm.hexagon.M2.mmachs.s1
  llvm.hexagon.M2.mmacls.rs0
  llvm.hexagon.M2.mmacls.rs1
  llvm.hexagon.M2.mmacls.s0
  llvm.hexagon.M2.mmacls.s1
  llvm.hexagon.M2.mmacuhs.rs0
  llvm.hexagon.M2.mmacuhs.rs1
  llvm.hexagon.M2.mmacuhs.s0
  llvm.hexagon.M2.mmacuhs.s1
  llvm.hexagon.M2.mmaculs.rs0
  llvm.hexagon.M2.mmaculs.rs1
  llvm.hexagon.M2.mmaculs.s0
  llvm.hexagon.M2.mmaculs.s1
  llvm.hexagon.M2.mmpyh.rs0
  llvm.hexagon.M2.mmpyh.rs1
  llvm.hexagon.M2.mmpyh.s0
  llvm.hexagon.M2.mmpyh.s1
  llvm.hexagon.M2.mmpyl.rs0
  llvm.hexagon.M2.mmpyl.rs1
  llvm.hexagon.M2.mmpyl.s0
  llvm.hexagon.M2.mmpyl.s1
  llvm.hexagon.M2.mmpyuh.rs0
  llvm.hexagon.M2.mmpyuh.rs1
  llvm.hexagon.M2.mmpyuh.s0
  llvm.hexagon.M2.mmpyuh.s1
  llvm.hexagon.M2.mmpyul.rs0
  llvm.hexagon.M2.mmpyul.rs1
  llvm.hexagon.M2.mmpyul.s0
  llvm.hexagon.M2.mmpyul.s1
  llvm.hexagon.M2.mnaci
  llvm.hexagon.M2.mpy.acc.hh.s0
  llvm.hexagon.M2.mpy.acc.hh.s1
  llvm.hexagon.M2.mpy.acc.hl.s0
  llvm.hexagon.M2.mpy.acc.hl.s1
  llvm.hexagon.M2.mpy.acc.lh.s0
  llvm.hexagon.M2.mpy.acc.lh.s1
  llvm.hexagon.M2.mpy.acc.ll.s0
  llvm.hexagon.M2.mpy.acc.ll.s1
  llvm.hexagon.M2.mpy.acc.sat.hh.s0
  llvm.hexagon.M2.mpy.acc.sat.hh.s1
  llvm.hexagon.M2.mpy.acc.sat.hl.s0
  llvm.hexagon.M2.mpy.acc.sat.hl.s1
  llvm.hexagon.M2.mpy.acc.sat.lh.s0
  llvm.hexagon.M2.mpy.acc.sat.lh.s1
  llvm.hexagon.M2.mpy.acc.sat.ll.s0
  llvm.hexagon.M2.mpy.acc.sat.ll.s1
  llvm.hexagon.M2.mpy.hh.s0
  llvm.hexagon.M2.mpy.hh.s1
  llvm.hexagon.M2.mpy.hl.s0
  llvm.hexagon.M2.mpy.hl.s1
  llvm.hexagon.M2.mpy.lh.s0
  llvm.hexagon.M2.mpy.lh.s1
  llvm.hexagon.M2.mpy.ll.s0
  llvm.hexagon.M2.mpy.ll.s1
  llvm.hexagon.M2.mpy.nac.hh.s0
  llvm.hexagon.M2.mpy.nac.hh.s1
  llvm.hexagon.M2.mpy.nac.hl.s0
  llvm.hexagon.M2.mpy.nac.hl.s1
  llvm.hexagon.M2.mpy.nac.lh.s0
  llvm.hexagon.M2.mpy.nac.lh.s1
  llvm.hexagon.M2.mpy.nac.ll.s0
  llvm.hexagon.M2.mpy.nac.ll.s1
  llvm.hexagon.M2.mpy.nac.sat.hh.s0
  llvm.hexagon.M2.mpy.nac.sat.hh.s1
  llvm.hexagon.M2.mpy.nac.sat.hl.s0
  llvm.hexagon.M2.mpy.nac.sat.hl.s1
  llvm.hexagon.M2.mpy.nac.sat.lh.s0
  llvm.hexagon.M2.mpy.nac.sat.lh.s1
  llvm.hexagon.M2.mpy.nac.sat.ll.s0
  llvm.hexagon.M2.mpy.nac.sat.ll.s1
  llvm.hexagon.M2.mpy.rnd.hh.s0
  llvm.hexagon.M2.mpy.rnd.hh.s1
  llvm.hexagon.M2.mpy.rnd.hl.s0
  llvm.hexagon.M2.mpy.rnd.hl.s1
  llvm.hexagon.M2.mpy.rnd.lh.s0
  llvm.hexagon.M2.mpy.rnd.lh.s1
  llvm.hexagon.M2.mpy.rnd.ll.s0
  llvm.hexagon.M2.mpy.rnd.ll.s1
  llvm.hexagon.M2.mpy.sat.hh.s0
  llvm.hexagon.M2.mpy.sat.hh.s1
  llvm.hexagon.M2.mpy.sat.hl.s0
  llvm.hexagon.M2.mpy.sat.hl.s1
  llvm.hexagon.M2.mpy.sat.lh.s0
  llvm.hexagon.M2.mpy.sat.lh.s1
  llvm.hexagon.M2.mpy.sat.ll.s0
  llvm.hexagon.M2.mpy.sat.ll.s1
  llvm.hexagon.M2.mpy.sat.rnd.hh.s0
  llvm.hexagon.M2.mpy.sat.rnd.hh.s1
  llvm.hexagon.M2.mpy.sat.rnd.hl.s0
  llvm.hexagon.M2.mpy.sat.rnd.hl.s1
  llvm.hexagon.M2.mpy.sat.rnd.lh.s0
  llvm.hexagon.M2.mpy.sat.rnd.lh.s1
  llvm.hexagon.M2.mpy.sat.rnd.ll.s0
  llvm.hexagon.M2.mpy.sat.rnd.ll.s1
  llvm.hexagon.M2.mpy.up
  llvm.hexagon.M2.mpy.up.s1
  llvm.hexagon.M2.mpy.up.s1.sat
  llvm.hexagon.M2.mpyd.acc.hh.s0
  llvm.hexagon.M2.mpyd.acc.hh.s1
  llvm.hexagon.M2.mpyd.acc.hl.s0
  llvm.hexagon.M2.mpyd.acc.hl.s1
  llvm.hexagon.M2.mpyd.acc.lh.s0
  llvm.hexagon.M2.mpyd.acc.lh.s1
  llvm.hexagon.M2.mpyd.acc.ll.s0
  llvm.hexagon.M2.mpyd.acc.ll.s1
  llvm.hexagon.M2.mpyd.hh.s0
  llvm.hexagon.M2.mpyd.hh.s1
  llvm.hexagon.M2.mpyd.hl.s0
  llvm.hexagon.M2.mpyd.hl.s1
  llvm.hexagon.M2.mpyd.lh.s0
  llvm.hexagon.M2.mpyd.lh.s1
  llvm.hexagon.M2.mpyd.ll.s0
  llvm.hexagon.M2.mpyd.ll.s1
  llvm.hexagon.M2.mpyd.nac.hh.s0
  llvm.hexagon.M2.mpyd.nac.hh.s1
  llvm.hexagon.M2.mpyd.nac.hl.s0
  llvm.hexagon.M2.mpyd.nac.hl.s1
  llvm.hexagon.M2.mpyd.nac.lh.s0
  llvm.hexagon.M2.mpyd.nac.lh.s1
  llvm.hexagon.M2.mpyd.nac.ll.s0
  llvm.hexagon.M2.mpyd.nac.ll.s1
  llvm.hexagon.M2.mpyd.rnd.hh.s0
  llvm.hexagon.M2.mpyd.rnd.hh.s1
  llvm.hexagon.M2.mpyd.rnd.hl.s0
  llvm.hexagon.M2.mpyd.rnd.hl.s1
  llvm.hexagon.M2.mpyd.rnd.lh.s0
  llvm.hexagon.M2.mpyd.rnd.lh.s1
  llvm.hexagon.M2.mpyd.rnd.ll.s0
  llvm.hexagon.M2.mpyd.rnd.ll.s1
  llvm.hexagon.M2.mpyi
  llvm.hexagon.M2.mpysu.up
  llvm.hexagon.M2.mpyu.acc.hh.s0
  llvm.hexagon.M2.mpyu.acc.hh.s1
  llvm.hexagon.M2.mpyu.acc.hl.s0
  llvm.hexagon.M2.mpyu.acc.hl.s1
  llvm.hexagon.M2.mpyu.acc.lh.s0
  llvm.hexagon.M2.mpyu.acc.lh.s1
  llvm.hexagon.M2.mpyu.acc.ll.s0
  llvm.hexagon.M2.mpyu.acc.ll.s1
  llvm.hexagon.M2.mpyu.hh.s0
  llvm.hexagon.M2.mpyu.hh.s1
  llvm.hexagon.M2.mpyu.hl.s0
  llvm.hexagon.M2.mpyu.hl.s1
  llvm.hexagon.M2.mpyu.lh.s0
  llvm.hexagon.M2.mpyu.lh.s1
  llvm.hexagon.M2.mpyu.ll.s0
  llvm.hexagon.M2.mpyu.ll.s1
  llvm.hexagon.M2.mpyu.nac.hh.s0
  llvm.hexagon.M2.mpyu.nac.hh.s1
  llvm.hexagon.M2.mpyu.nac.hl.s0
  llvm.hexagon.M2.mpyu.nac.hl.s1
  llvm.hexagon.M2.mpyu.nac.lh.s0
  llvm.hexagon.M2.mpyu.nac.lh.s1
  llvm.hexagon.M2.mpyu.nac.ll.s0
  llvm.hexagon.M2.mpyu.nac.ll.s1
  llvm.hexagon.M2.mpyu.up
  llvm.hexagon.M2.mpyud.acc.hh.s0
  llvm.hexagon.M2.mpyud.acc.hh.s1
  llvm.hexagon.M2.mpyud.acc.hl.s0
  llvm.hexagon.M2.mpyud.acc.hl.s1
  llvm.hexagon.M2.mpyud.acc.lh.s0
  llvm.hexagon.M2.mpyud.acc.lh.s1
  llvm.hexagon.M2.mpyud.acc.ll.s0
  llvm.hexagon.M2.mpyud.acc.ll.s1
  llvm.hexagon.M2.mpyud.hh.s0
  llvm.hexagon.M2.mpyud.hh.s1
  llvm.hexagon.M2.mpyud.hl.s0
  llvm.hexagon.M2.mpyud.hl.s1
  llvm.hexagon.M2.mpyud.lh.s0
  llvm.hexagon.M2.mpyud.lh.s1
  llvm.hexagon.M2.mpyud.ll.s0
  llvm.hexagon.M2.mpyud.ll.s1
  llvm.hexagon.M2.mpyud.nac.hh.s0
  llvm.hexagon.M2.mpyud.nac.hh.s1
  llvm.hexagon.M2.mpyud.nac.hl.s0
  llvm.hexagon.M2.mpyud.nac.hl.s1
  llvm.hexagon.M2.mpyud.nac.lh.s0
  llvm.hexagon.M2.mpyud.nac.lh.s1
  llvm.hexagon.M2.mpyud.nac.ll.s0
  llvm.hexagon.M2.mpyud.nac.ll.s1
  llvm.hexagon.M2.mpyui
  llvm.hexagon.M2.nacci
  llvm.hexagon.M2.subacc
  llvm.hexagon.M2.vabsdiffh
  llvm.hexagon.M2.vabsdiffw
  llvm.hexagon.M2.vcmac.s0.sat.i
  llvm.hexagon.M2.vcmac.s0.sat.r
  llvm.hexagon.M2.vcmpy.s0.sat.i
  llvm.hexagon.M2.vcmpy.s0.sat.r
  llvm.hexagon.M2.vcmpy.s1.sat.i
  llvm.hexagon.M2.vcmpy.s1.sat.r
  llvm.hexagon.M2.vdmacs.s0
  llvm.hexagon.M2.vdmacs.s1
  llvm.hexagon.M2.vdmpyrs.s0
  llvm.hexagon.M2.vdmpyrs.s1
  llvm.hexagon.M2.vdmpys.s0
  llvm.hexagon.M2.vdmpys.s1
  llvm.hexagon.M2.vmac2
  llvm.hexagon.M2.vmac2es
  llvm.hexagon.M2.vmac2es.s0
  llvm.hexagon.M2.vmac2es.s1
  llvm.hexagon.M2.vmac2s.s0
  llvm.hexagon.M2.vmac2s.s1
  llvm.hexagon.M2.vmac2su.s0
  llvm.hexagon.M2.vmac2su.s1
  llvm.hexagon.M2.vmpy2es.s0
  llvm.hexagon.M2.vmpy2es.s1
  llvm.hexagon.M2.vmpy2s.s0
  llvm.hexagon.M2.vmpy2s.s0pack
  llvm.hexagon.M2.vmpy2s.s1
  llvm.hexagon.M2.vmpy2s.s1pack
  llvm.hexagon.M2.vmpy2su.s0
  llvm.hexagon.M2.vmpy2su.s1
  llvm.hexagon.M2.vraddh
  llvm.hexagon.M2.vradduh
  llvm.hexagon.M2.vrcmaci.s0
  llvm.hexagon.M2.vrcmaci.s0c
  llvm.hexagon.M2.vrcmacr.s0
  llvm.hexagon.M2.vrcmacr.s0c
  llvm.hexagon.M2.vrcmpyi.s0
  llvm.hexagon.M2.vrcmpyi.s0c
  llvm.hexagon.M2.vrcmpyr.s0
  llvm.hexagon.M2.vrcmpyr.s0c
  llvm.hexagon.M2.vrcmpys.acc.s1
  llvm.hexagon.M2.vrcmpys.s1
  llvm.hexagon.M2.vrcmpys.s1rp
  llvm.hexagon.M2.vrmac.s0
  llvm.hexagon.M2.vrmpy.s0
  llvm.hexagon.M2.xor.xacc
  llvm.hexagon.M4.and.and
  llvm.hexagon.M4.and.andn
  llvm.hexagon.M4.and.or
  llvm.hexagon.M4.and.xor
  llvm.hexagon.M4.cmpyi.wh
  llvm.hexagon.M4.cmpyi.whc
  llvm.hexagon.M4.cmpyr.wh
  llvm.hexagon.M4.cmpyr.whc
  llvm.hexagon.M4.mac.up.s1.sat
  llvm.hexagon.M4.mpyrr.addr
  llvm.hexagon.M4.nac.up.s1.sat
  llvm.hexagon.M4.or.and
  llvm.hexagon.M4.or.andn
  llvm.hexagon.M4.or.or
  llvm.hexagon.M4.or.xor
  llvm.hexagon.M4.pmpyw
  llvm.hexagon.M4.pmpyw.acc
  llvm.hexagon.M4.vpmpyh
  llvm.hexagon.M4.vpmpyh.acc
  llvm.hexagon.M4.vrmpyeh.acc.s0
  llvm.hexagon.M4.vrmpyeh.acc.s1
  llvm.hexagon.M4.vrmpyeh.s0
  llvm.hexagon.M4.vrmpyeh.s1
  llvm.hexagon.M4.vrmpyoh.acc.s0
  llvm.hexagon.M4.vrmpyoh.acc.s1
  llvm.hexagon.M4.vrmpyoh.s0
  llvm.hexagon.M4.vrmpyoh.s1
  llvm.hexagon.M4.xor.and
  llvm.hexagon.M4.xor.andn
  llvm.hexagon.M4.xor.or
  llvm.hexagon.M4.xor.xacc
  llvm.hexagon.M5.vdmacbsu
  llvm.hexagon.M5.vdmpybsu
  llvm.hexagon.M5.vmacbsu
  llvm.hexagon.M5.vmacbuu
  llvm.hexagon.M5.vmpybsu
  llvm.hexagon.M5.vmpybuu
  llvm.hexagon.M5.vrmacbsu
  llvm.hexagon.M5.vrmacbuu
  llvm.hexagon.M5.vrmpybsu
  llvm.hexagon.M5.vrmpybuu
  llvm.hexagon.M6.vabsdiffb
  llvm.hexagon.M6.vabsdiffub
  llvm.hexagon.M7.dcmpyiw
  llvm.hexagon.M7.dcmpyiw.acc
  llvm.hexagon.M7.dcmpyiwc
  llvm.hexagon.M7.dcmpyiwc.acc
  llvm.hexagon.M7.dcmpyrw
  llvm.hexagon.M7.dcmpyrw.acc
  llvm.hexagon.M7.dcmpyrwc
  llvm.hexagon.M7.dcmpyrwc.acc
  llvm.hexagon.M7.vdmpy
  llvm.hexagon.M7.vdmpy.acc
  llvm.hexagon.M7.wcmpyiw
  llvm.hexagon.M7.wcmpyiw.rnd
  llvm.hexagon.M7.wcmpyiwc
  llvm.hexagon.M7.wcmpyiwc.rnd
  llvm.hexagon.M7.wcmpyrw
  llvm.hexagon.M7.wcmpyrw.rnd
  llvm.hexagon.M7.wcmpyrwc
  llvm.hexagon.M7.wcmpyrwc.rnd
  llvm.hexagon.S2.asl.r.p
  llvm.hexagon.S2.asl.r.p.acc
  llvm.hexagon.S2.asl.r.p.and
  llvm.hexagon.S2.asl.r.p.nac
  llvm.hexagon.S2.asl.r.p.or
  llvm.hexagon.S2.asl.r.p.xor
  llvm.hexagon.S2.asl.r.r
  llvm.hexagon.S2.asl.r.r.acc
  llvm.hexagon.S2.asl.r.r.and
  llvm.hexagon.S2.asl.r.r.nac
  llvm.hexagon.S2.asl.r.r.or
  llvm.hexagon.S2.asl.r.r.sat
  llvm.hexagon.S2.asl.r.vh
  llvm.hexagon.S2.asl.r.vw
  llvm.hexagon.S2.asr.r.p
  llvm.hexagon.S2.asr.r.p.acc
  llvm.hexagon.S2.asr.r.p.and
  llvm.hexagon.S2.asr.r.p.nac
  llvm.hexagon.S2.asr.r.p.or
  llvm.hexagon.S2.asr.r.p.xor
  llvm.hexagon.S2.asr.r.r
  llvm.hexagon.S2.asr.r.r.acc
  llvm.hexagon.S2.asr.r.r.and
  llvm.hexagon.S2.asr.r.r.nac
  llvm.hexagon.S2.asr.r.r.or
  llvm.hexagon.S2.asr.r.r.sat
  llvm.hexagon.S2.asr.r.svw.trun
  llvm.hexagon.S2.asr.r.vh
  llvm.hexagon.S2.asr.r.vw
  llvm.hexagon.S2.brev
  llvm.hexagon.S2.brevp
  llvm.hexagon.S2.cl0
  llvm.hexagon.S2.cl0p
  llvm.hexagon.S2.cl1
  llvm.hexagon.S2.cl1p
  llvm.hexagon.S2.clb
  llvm.hexagon.S2.clbnorm
  llvm.hexagon.S2.clbp
  llvm.hexagon.S2.clrbit.r
  llvm.hexagon.S2.ct0
  llvm.hexagon.S2.ct0p
  llvm.hexagon.S2.ct1
  llvm.hexagon.S2.ct1p
  llvm.hexagon.S2.deinterleave
  llvm.hexagon.S2.extractu.rp
  llvm.hexagon.S2.extractup.rp
  llvm.hexagon.S2.insert.rp
  llvm.hexagon.S2.insertp.rp
  llvm.hexagon.S2.interleave
  llvm.hexagon.S2.lfsp
  llvm.hexagon.S2.lsl.r.p
  llvm.hexagon.S2.lsl.r.p.acc
  llvm.hexagon.S2.lsl.r.p.and
  llvm.hexagon.S2.lsl.r.p.nac
  llvm.hexagon.S2.lsl.r.p.or
  llvm.hexagon.S2.lsl.r.p.xor
  llvm.hexagon.S2.lsl.r.r
  llvm.hexagon.S2.lsl.r.r.acc
  llvm.hexagon.S2.lsl.r.r.and
  llvm.hexagon.S2.lsl.r.r.nac
  llvm.hexagon.S2.lsl.r.r.or
  llvm.hexagon.S2.lsl.r.vh
  llvm.hexagon.S2.lsl.r.vw
  llvm.hexagon.S2.lsr.r.p
  llvm.hexagon.S2.lsr.r.p.acc
  llvm.hexagon.S2.lsr.r.p.and
  llvm.hexagon.S2.lsr.r.p.nac
  llvm.hexagon.S2.lsr.r.p.or
  llvm.hexagon.S2.lsr.r.p.xor
  llvm.hexagon.S2.lsr.r.r
  llvm.hexagon.S2.lsr.r.r.acc
  llvm.hexagon.S2.lsr.r.r.and
  llvm.hexagon.S2.lsr.r.r.nac
  llvm.hexagon.S2.lsr.r.r.or
  llvm.hexagon.S2.lsr.r.vh
  llvm.hexagon.S2.lsr.r.vw
  llvm.hexagon.S2.packhl
  llvm.hexagon.S2.parityp
  llvm.hexagon.S2.setbit.r
  llvm.hexagon.S2.shuffeb
  llvm.hexagon.S2.shuffeh
  llvm.hexagon.S2.shuffob
  llvm.hexagon.S2.shuffoh
  llvm.hexagon.S2.svsathb
  llvm.hexagon.S2.svsathub
  llvm.hexagon.S2.togglebit.r
  llvm.hexagon.S2.tstbit.r
  llvm.hexagon.S2.valignrb
  llvm.hexagon.S2.vcnegh
  llvm.hexagon.S2.vcrotate
  llvm.hexagon.S2.vrcnegh
  llvm.hexagon.S2.vrndpackwh
  llvm.hexagon.S2.vrndpackwhs
  llvm.hexagon.S2.vsathb
  llvm.hexagon.S2.vsathb.nopack
  llvm.hexagon.S2.vsathub
  llvm.hexagon.S2.vsathub.nopack
  llvm.hexagon.S2.vsatwh
  llvm.hexagon.S2.vsatwh.nopack
  llvm.hexagon.S2.vsatwuh
  llvm.hexagon.S2.vsatwuh.nopack
  llvm.hexagon.S2.vsplatrb
  llvm.hexagon.S2.vsplatrh
  llvm.hexagon.S2.vsplicerb
  llvm.hexagon.S2.vsxtbh
  llvm.hexagon.S2.vsxthw
  llvm.hexagon.S2.vtrunehb
  llvm.hexagon.S2.vtrunewh
  llvm.hexagon.S2.vtrunohb
  llvm.hexagon.S2.vtrunowh
  llvm.hexagon.S2.vzxtbh
  llvm.hexagon.S2.vzxthw
  llvm.hexagon.S4.clbpnorm
  llvm.hexagon.S4.extract.rp
  llvm.hexagon.S4.extractp.rp
  llvm.hexagon.S4.ntstbit.r
  llvm.hexagon.S4.parity
  llvm.hexagon.S4.vxaddsubh
  llvm.hexagon.S4.vxaddsubhr
  llvm.hexagon.S4.vxaddsubw
  llvm.hexagon.S4.vxsubaddh
  llvm.hexagon.S4.vxsubaddhr
  llvm.hexagon.S4.vxsubaddw
  llvm.hexagon.S5.popcountp
  llvm.hexagon.S6.vsplatrbp
  llvm.hexagon.S6.vtrunehb.ppp
  llvm.hexagon.S6.vtrunohb.ppp
  llvm.hexagon.V6.extractw
  llvm.hexagon.V6.extractw.128B
  llvm.hexagon.V6.get.qfext
  llvm.hexagon.V6.get.qfext.128B
  llvm.hexagon.V6.get.qfext.oracc
  llvm.hexagon.V6.get.qfext.oracc.128B
  llvm.hexagon.V6.hi
  llvm.hexagon.V6.hi.128B
  llvm.hexagon.V6.lo
  llvm.hexagon.V6.lo.128B
  llvm.hexagon.V6.lvsplatb
  llvm.hexagon.V6.lvsplatb.128B
  llvm.hexagon.V6.lvsplath
  llvm.hexagon.V6.lvsplath.128B
  llvm.hexagon.V6.lvsplatw
  llvm.hexagon.V6.lvsplatw.128B
  llvm.hexagon.V6.pred.and
  llvm.hexagon.V6.pred.and.128B
  llvm.hexagon.V6.pred.and.n
  llvm.hexagon.V6.pred.and.n.128B
  llvm.hexagon.V6.pred.not
  llvm.hexagon.V6.pred.not.128B
  llvm.hexagon.V6.pred.or
  llvm.hexagon.V6.pred.or.128B
  llvm.hexagon.V6.pred.or.n
  llvm.hexagon.V6.pred.or.n.128B
  llvm.hexagon.V6.pred.scalar2
  llvm.hexagon.V6.pred.scalar2.128B
  llvm.hexagon.V6.pred.scalar2v2
  llvm.hexagon.V6.pred.scalar2v2.128B
  llvm.hexagon.V6.pred.typecast
  llvm.hexagon.V6.pred.typecast.128B
  llvm.hexagon.V6.pred.xor
  llvm.hexagon.V6.pred.xor.128B
  llvm.hexagon.V6.set.qfext
  llvm.hexagon.V6.set.qfext.128B
  llvm.hexagon.V6.shuffeqh
  llvm.hexagon.V6.shuffeqh.128B
  llvm.hexagon.V6.shuffeqw
  llvm.hexagon.V6.shuffeqw.128B
  llvm.hexagon.V6.vabs.f8
  llvm.hexagon.V6.vabs.f8.128B
  llvm.hexagon.V6.vabs.hf
  llvm.hexagon.V6.vabs.hf.128B
  llvm.hexagon.V6.vabs.qf16.hf
  llvm.hexagon.V6.vabs.qf16.hf.128B
  llvm.hexagon.V6.vabs.qf16.qf16
  llvm.hexagon.V6.vabs.qf16.qf16.128B
  llvm.hexagon.V6.vabs.qf32.qf32
  llvm.hexagon.V6.vabs.qf32.qf32.128B
  llvm.hexagon.V6.vabs.qf32.sf
  llvm.hexagon.V6.vabs.qf32.sf.128B
  llvm.hexagon.V6.vabs.sf
  llvm.hexagon.V6.vabs.sf.128B
  llvm.hexagon.V6.vabsb
  llvm.hexagon.V6.vabsb.128B
  llvm.hexagon.V6.vabsb.sat
  llvm.hexagon.V6.vabsb.sat.128B
  llvm.hexagon.V6.vabsdiffh
  llvm.hexagon.V6.vabsdiffh.128B
  llvm.hexagon.V6.vabsdiffub
  llvm.hexagon.V6.vabsdiffub.128B
  llvm.hexagon.V6.vabsdiffuh
  llvm.hexagon.V6.vabsdiffuh.128B
  llvm.hexagon.V6.vabsdiffw
  llvm.hexagon.V6.vabsdiffw.128B
  llvm.hexagon.V6.vabsh
  llvm.hexagon.V6.vabsh.128B
  llvm.hexagon.V6.vabsh.sat
  llvm.hexagon.V6.vabsh.sat.128B
  llvm.hexagon.V6.vabsw
  llvm.hexagon.V6.vabsw.128B
  llvm.hexagon.V6.vabsw.sat
  llvm.hexagon.V6.vabsw.sat.128B
  llvm.hexagon.V6.vadd.hf
  llvm.hexagon.V6.vadd.hf.128B
  llvm.hexagon.V6.vadd.hf.f8
  llvm.hexagon.V6.vadd.hf.f8.128B
  llvm.hexagon.V6.vadd.hf.hf
  llvm.hexagon.V6.vadd.hf.hf.128B
  llvm.hexagon.V6.vadd.qf16
  llvm.hexagon.V6.vadd.qf16.128B
  llvm.hexagon.V6.vadd.qf16.mix
  llvm.hexagon.V6.vadd.qf16.mix.128B
  llvm.hexagon.V6.vadd.qf32
  llvm.hexagon.V6.vadd.qf32.128B
  llvm.hexagon.V6.vadd.qf32.mix
  llvm.hexagon.V6.vadd.qf32.mix.128B
  llvm.hexagon.V6.vadd.sf
  llvm.hexagon.V6.vadd.sf.128B
  llvm.hexagon.V6.vadd.sf.bf
  llvm.hexagon.V6.vadd.sf.bf.128B
  llvm.hexagon.V6.vadd.sf.hf
  llvm.hexagon.V6.vadd.sf.hf.128B
  llvm.hexagon.V6.vadd.sf.sf
  llvm.hexagon.V6.vadd.sf.sf.128B
  llvm.hexagon.V6.vaddb
  llvm.hexagon.V6.vaddb.128B
  llvm.hexagon.V6.vaddb.dv
  llvm.hexagon.V6.vaddb.dv.128B
  llvm.hexagon.V6.vaddbnq
  llvm.hexagon.V6.vaddbnq.128B
  llvm.hexagon.V6.vaddbq
  llvm.hexagon.V6.vaddbq.128B
  llvm.hexagon.V6.vaddbsat
  llvm.hexagon.V6.vaddbsat.128B
  llvm.hexagon.V6.vaddbsat.dv
  llvm.hexagon.V6.vaddbsat.dv.128B
  llvm.hexagon.V6.vaddcarry
  llvm.hexagon.V6.vaddcarry.128B
  llvm.hexagon.V6.vaddcarryo
  llvm.hexagon.V6.vaddcarryo.128B
  llvm.hexagon.V6.vaddcarrysat
  llvm.hexagon.V6.vaddcarrysat.128B
  llvm.hexagon.V6.vaddclbh
  llvm.hexagon.V6.vaddclbh.128B
  llvm.hexagon.V6.vaddclbw
  llvm.hexagon.V6.vaddclbw.128B
  llvm.hexagon.V6.vaddh
  llvm.hexagon.V6.vaddh.128B
  llvm.hexagon.V6.vaddh.dv
  llvm.hexagon.V6.vaddh.dv.128B
  llvm.hexagon.V6.vaddhnq
  llvm.hexagon.V6.vaddhnq.128B
  llvm.hexagon.V6.vaddhq
  llvm.hexagon.V6.vaddhq.128B
  llvm.hexagon.V6.vaddhsat
  llvm.hexagon.V6.vaddhsat.128B
  llvm.hexagon.V6.vaddhsat.dv
  llvm.hexagon.V6.vaddhsat.dv.128B
  llvm.hexagon.V6.vaddhw
  llvm.hexagon.V6.vaddhw.128B
  llvm.hexagon.V6.vaddhw.acc
  llvm.hexagon.V6.vaddhw.acc.128B
  llvm.hexagon.V6.vaddubh
  llvm.hexagon.V6.vaddubh.128B
  llvm.hexagon.V6.vaddubh.acc
  llvm.hexagon.V6.vaddubh.acc.128B
  llvm.hexagon.V6.vaddubsat
  llvm.hexagon.V6.vaddubsat.128B
  llvm.hexagon.V6.vaddubsat.dv
  llvm.hexagon.V6.vaddubsat.dv.128B
  llvm.hexagon.V6.vaddububb.sat
  llvm.hexagon.V6.vaddububb.sat.128B
  llvm.hexagon.V6.vadduhsat
  llvm.hexagon.V6.vadduhsat.128B
  llvm.hexagon.V6.vadduhsat.dv
  llvm.hexagon.V6.vadduhsat.dv.128B
  llvm.hexagon.V6.vadduhw
  llvm.hexagon.V6.vadduhw.128B
  llvm.hexagon.V6.vadduhw.acc
  llvm.hexagon.V6.vadduhw.acc.128B
  llvm.hexagon.V6.vadduwsat
  llvm.hexagon.V6.vadduwsat.128B
  llvm.hexagon.V6.vadduwsat.dv
  llvm.hexagon.V6.vadduwsat.dv.128B
  llvm.hexagon.V6.vaddw
  llvm.hexagon.V6.vaddw.128B
  llvm.hexagon.V6.vaddw.dv
  llvm.hexagon.V6.vaddw.dv.128B
  llvm.hexagon.V6.vaddwnq
  llvm.hexagon.V6.vaddwnq.128B
  llvm.hexagon.V6.vaddwq
  llvm.hexagon.V6.vaddwq.128B
  llvm.hexagon.V6.vaddwsat
  llvm.hexagon.V6.vaddwsat.128B
  llvm.hexagon.V6.vaddwsat.dv
  llvm.hexagon.V6.vaddwsat.dv.128B
  llvm.hexagon.V6.valign4
  llvm.hexagon.V6.valign4.128B
  llvm.hexagon.V6.valignb
  llvm.hexagon.V6.valignb.128B
  llvm.hexagon.V6.vand
  llvm.hexagon.V6.vand.128B
  llvm.hexagon.V6.vandnqrt
  llvm.hexagon.V6.vandnqrt.128B
  llvm.hexagon.V6.vandnqrt.acc
  llvm.hexagon.V6.vandnqrt.acc.128B
  llvm.hexagon.V6.vandqrt
  llvm.hexagon.V6.vandqrt.128B
  llvm.hexagon.V6.vandqrt.acc
  llvm.hexagon.V6.vandqrt.acc.128B
  llvm.hexagon.V6.vandvnqv
  llvm.hexagon.V6.vandvnqv.128B
  llvm.hexagon.V6.vandvqv
  llvm.hexagon.V6.vandvqv.128B
  llvm.hexagon.V6.vandvrt
  llvm.hexagon.V6.vandvrt.128B
  llvm.hexagon.V6.vandvrt.acc
  llvm.hexagon.V6.vandvrt.acc.128B
  llvm.hexagon.V6.vaslh
  llvm.hexagon.V6.vaslh.128B
  llvm.hexagon.V6.vaslh.acc
  llvm.hexagon.V6.vaslh.acc.128B
  llvm.hexagon.V6.vaslhv
  llvm.hexagon.V6.vaslhv.128B
  llvm.hexagon.V6.vaslw
  llvm.hexagon.V6.vaslw.128B
  llvm.hexagon.V6.vaslw.acc
  llvm.hexagon.V6.vaslw.acc.128B
  llvm.hexagon.V6.vaslwv
  llvm.hexagon.V6.vaslwv.128B
  llvm.hexagon.V6.vasr.into
  llvm.hexagon.V6.vasr.into.128B
  llvm.hexagon.V6.vasrh
  llvm.hexagon.V6.vasrh.128B
  llvm.hexagon.V6.vasrh.acc
  llvm.hexagon.V6.vasrh.acc.128B
  llvm.hexagon.V6.vasrhbrndsat
  llvm.hexagon.V6.vasrhbrndsat.128B
  llvm.hexagon.V6.vasrhbsat
  llvm.hexagon.V6.vasrhbsat.128B
  llvm.hexagon.V6.vasrhubrndsat
  llvm.hexagon.V6.vasrhubrndsat.128B
  llvm.hexagon.V6.vasrhubsat
  llvm.hexagon.V6.vasrhubsat.128B
  llvm.hexagon.V6.vasrhv
  llvm.hexagon.V6.vasrhv.128B
  llvm.hexagon.V6.vasruhubrndsat
  llvm.hexagon.V6.vasruhubrndsat.128B
  llvm.hexagon.V6.vasruhubsat
  llvm.hexagon.V6.vasruhubsat.128B
  llvm.hexagon.V6.vasruwuhrndsat
  llvm.hexagon.V6.vasruwuhrndsat.128B
  llvm.hexagon.V6.vasruwuhsat
  llvm.hexagon.V6.vasruwuhsat.128B
  llvm.hexagon.V6.vasrvuhubrndsat
  llvm.hexagon.V6.vasrvuhubrndsat.128B
  llvm.hexagon.V6.vasrvuhubsat
  llvm.hexagon.V6.vasrvuhubsat.128B
  llvm.hexagon.V6.vasrvwuhrndsat
  llvm.hexagon.V6.vasrvwuhrndsat.128B
  llvm.hexagon.V6.vasrvwuhsat
  llvm.hexagon.V6.vasrvwuhsat.128B
  llvm.hexagon.V6.vasrw
  llvm.hexagon.V6.vasrw.128B
  llvm.hexagon.V6.vasrw.acc
  llvm.hexagon.V6.vasrw.acc.128B
  llvm.hexagon.V6.vasrwh
  llvm.hexagon.V6.vasrwh.128B
  llvm.hexagon.V6.vasrwhrndsat
  llvm.hexagon.V6.vasrwhrndsat.128B
  llvm.hexagon.V6.vasrwhsat
  llvm.hexagon.V6.vasrwhsat.128B
  llvm.hexagon.V6.vasrwuhrndsat
  llvm.hexagon.V6.vasrwuhrndsat.128B
  llvm.hexagon.V6.vasrwuhsat
  llvm.hexagon.V6.vasrwuhsat.128B
  llvm.hexagon.V6.vasrwv
  llvm.hexagon.V6.vasrwv.128B
  llvm.hexagon.V6.vassign
  llvm.hexagon.V6.vassign.128B
  llvm.hexagon.V6.vassign.fp
  llvm.hexagon.V6.vassign.fp.128B
  llvm.hexagon.V6.vassignp
  llvm.hexagon.V6.vassignp.128B
  llvm.hexagon.V6.vavgb
  llvm.hexagon.V6.vavgb.128B
  llvm.hexagon.V6.vavgbrnd
  llvm.hexagon.V6.vavgbrnd.128B
  llvm.hexagon.V6.vavgh
  llvm.hexagon.V6.vavgh.128B
  llvm.hexagon.V6.vavghrnd
  llvm.hexagon.V6.vavghrnd.128B
  llvm.hexagon.V6.vavgub
  llvm.hexagon.V6.vavgub.128B
  llvm.hexagon.V6.vavgubrnd
  llvm.hexagon.V6.vavgubrnd.128B
  llvm.hexagon.V6.vavguh
  llvm.hexagon.V6.vavguh.128B
  llvm.hexagon.V6.vavguhrnd
  llvm.hexagon.V6.vavguhrnd.128B
  llvm.hexagon.V6.vavguw
  llvm.hexagon.V6.vavguw.128B
  llvm.hexagon.V6.vavguwrnd
  llvm.hexagon.V6.vavguwrnd.128B
  llvm.hexagon.V6.vavgw
  llvm.hexagon.V6.vavgw.128B
  llvm.hexagon.V6.vavgwrnd
  llvm.hexagon.V6.vavgwrnd.128B
  llvm.hexagon.V6.vcl0h
  llvm.hexagon.V6.vcl0h.128B
  llvm.hexagon.V6.vcl0w
  llvm.hexagon.V6.vcl0w.128B
  llvm.hexagon.V6.vcombine
  llvm.hexagon.V6.vcombine.128B
  llvm.hexagon.V6.vconv.bf.qf32
  llvm.hexagon.V6.vconv.bf.qf32.128B
  llvm.hexagon.V6.vconv.f8.qf16
  llvm.hexagon.V6.vconv.f8.qf16.128B
  llvm.hexagon.V6.vconv.h.hf
  llvm.hexagon.V6.vconv.h.hf.128B
  llvm.hexagon.V6.vconv.h.hf.rnd
  llvm.hexagon.V6.vconv.h.hf.rnd.128B
  llvm.hexagon.V6.vconv.hf.h
  llvm.hexagon.V6.vconv.hf.h.128B
  llvm.hexagon.V6.vconv.hf.qf16
  llvm.hexagon.V6.vconv.hf.qf16.128B
  llvm.hexagon.V6.vconv.hf.qf32
  llvm.hexagon.V6.vconv.hf.qf32.128B
  llvm.hexagon.V6.vconv.qf16.f8
  llvm.hexagon.V6.vconv.qf16.f8.128B
  llvm.hexagon.V6.vconv.qf16.hf
  llvm.hexagon.V6.vconv.qf16.hf.128B
  llvm.hexagon.V6.vconv.qf16.qf16
  llvm.hexagon.V6.vconv.qf16.qf16.128B
  llvm.hexagon.V6.vconv.qf32.qf32
  llvm.hexagon.V6.vconv.qf32.qf32.128B
  llvm.hexagon.V6.vconv.qf32.sf
  llvm.hexagon.V6.vconv.qf32.sf.128B
  llvm.hexagon.V6.vconv.sf.qf32
  llvm.hexagon.V6.vconv.sf.qf32.128B
  llvm.hexagon.V6.vconv.sf.w
  llvm.hexagon.V6.vconv.sf.w.128B
  llvm.hexagon.V6.vconv.w.sf
  llvm.hexagon.V6.vconv.w.sf.128B
  llvm.hexagon.V6.vcvt.b.hf
  llvm.hexagon.V6.vcvt.b.hf.128B
  llvm.hexagon.V6.vcvt.bf.sf
  llvm.hexagon.V6.vcvt.bf.sf.128B
  llvm.hexagon.V6.vcvt.f8.hf
  llvm.hexagon.V6.vcvt.f8.hf.128B
  llvm.hexagon.V6.vcvt.h.hf
  llvm.hexagon.V6.vcvt.h.hf.128B
  llvm.hexagon.V6.vcvt.hf.b
  llvm.hexagon.V6.vcvt.hf.b.128B
  llvm.hexagon.V6.vcvt.hf.f8
  llvm.hexagon.V6.vcvt.hf.f8.128B
  llvm.hexagon.V6.vcvt.hf.h
  llvm.hexagon.V6.vcvt.hf.h.128B
  llvm.hexagon.V6.vcvt.hf.sf
  llvm.hexagon.V6.vcvt.hf.sf.128B
  llvm.hexagon.V6.vcvt.hf.ub
  llvm.hexagon.V6.vcvt.hf.ub.128B
  llvm.hexagon.V6.vcvt.hf.uh
  llvm.hexagon.V6.vcvt.hf.uh.128B
  llvm.hexagon.V6.vcvt.sf.hf
  llvm.hexagon.V6.vcvt.sf.hf.128B
  llvm.hexagon.V6.vcvt.ub.hf
  llvm.hexagon.V6.vcvt.ub.hf.128B
  llvm.hexagon.V6.vcvt.uh.hf
  llvm.hexagon.V6.vcvt.uh.hf.128B
  llvm.hexagon.V6.vcvt2.b.hf
  llvm.hexagon.V6.vcvt2.b.hf.128B
  llvm.hexagon.V6.vcvt2.hf.b
  llvm.hexagon.V6.vcvt2.hf.b.128B
  llvm.hexagon.V6.vcvt2.hf.ub
  llvm.hexagon.V6.vcvt2.hf.ub.128B
  llvm.hexagon.V6.vcvt2.ub.hf
  llvm.hexagon.V6.vcvt2.ub.hf.128B
  llvm.hexagon.V6.vd0
  llvm.hexagon.V6.vd0.128B
  llvm.hexagon.V6.vdd0
  llvm.hexagon.V6.vdd0.128B
  llvm.hexagon.V6.vdealb
  llvm.hexagon.V6.vdealb.128B
  llvm.hexagon.V6.vdealb4w
  llvm.hexagon.V6.vdealb4w.128B
  llvm.hexagon.V6.vdealh
  llvm.hexagon.V6.vdealh.128B
  llvm.hexagon.V6.vdealvdd
  llvm.hexagon.V6.vdealvdd.128B
  llvm.hexagon.V6.vdelta
  llvm.hexagon.V6.vdelta.128B
  llvm.hexagon.V6.vdmpy.sf.hf
  llvm.hexagon.V6.vdmpy.sf.hf.128B
  llvm.hexagon.V6.vdmpy.sf.hf.acc
  llvm.hexagon.V6.vdmpy.sf.hf.acc.128B
  llvm.hexagon.V6.vdmpybus
  llvm.hexagon.V6.vdmpybus.128B
  llvm.hexagon.V6.vdmpybus.acc
  llvm.hexagon.V6.vdmpybus.acc.128B
  llvm.hexagon.V6.vdmpybus.dv
  llvm.hexagon.V6.vdmpybus.dv.128B
  llvm.hexagon.V6.vdmpybus.dv.acc
  llvm.hexagon.V6.vdmpybus.dv.acc.128B
  llvm.hexagon.V6.vdmpyhb
  llvm.hexagon.V6.vdmpyhb.128B
  llvm.hexagon.V6.vdmpyhb.acc
  llvm.hexagon.V6.vdmpyhb.acc.128B
  llvm.hexagon.V6.vdmpyhb.dv
  llvm.hexagon.V6.vdmpyhb.dv.128B
  llvm.hexagon.V6.vdmpyhb.dv.acc
  llvm.hexagon.V6.vdmpyhb.dv.acc.128B
  llvm.hexagon.V6.vdmpyhisat
  llvm.hexagon.V6.vdmpyhisat.128B
  llvm.hexagon.V6.vdmpyhisat.acc
  llvm.hexagon.V6.vdmpyhisat.acc.128B
  llvm.hexagon.V6.vdmpyhsat
  llvm.hexagon.V6.vdmpyhsat.128B
  llvm.hexagon.V6.vdmpyhsat.acc
  llvm.hexagon.V6.vdmpyhsat.acc.128B
  llvm.hexagon.V6.vdmpyhsuisat
  llvm.hexagon.V6.vdmpyhsuisat.128B
  llvm.hexagon.V6.vdmpyhsuisat.acc
  llvm.hexagon.V6.vdmpyhsuisat.acc.128B
  llvm.hexagon.V6.vdmpyhsusat
  llvm.hexagon.V6.vdmpyhsusat.128B
  llvm.hexagon.V6.vdmpyhsusat.acc
  llvm.hexagon.V6.vdmpyhsusat.acc.128B
  llvm.hexagon.V6.vdmpyhvsat
  llvm.hexagon.V6.vdmpyhvsat.128B
  llvm.hexagon.V6.vdmpyhvsat.acc
  llvm.hexagon.V6.vdmpyhvsat.acc.128B
  llvm.hexagon.V6.vdsaduh
  llvm.hexagon.V6.vdsaduh.128B
  llvm.hexagon.V6.vdsaduh.acc
  llvm.hexagon.V6.vdsaduh.acc.128B
  llvm.hexagon.V6.veqb
  llvm.hexagon.V6.veqb.128B
  llvm.hexagon.V6.veqb.and
  llvm.hexagon.V6.veqb.and.128B
  llvm.hexagon.V6.veqb.or
  llvm.hexagon.V6.veqb.or.128B
  llvm.hexagon.V6.veqb.xor
  llvm.hexagon.V6.veqb.xor.128B
  llvm.hexagon.V6.veqh
  llvm.hexagon.V6.veqh.128B
  llvm.hexagon.V6.veqh.and
  llvm.hexagon.V6.veqh.and.128B
  llvm.hexagon.V6.veqh.or
  llvm.hexagon.V6.veqh.or.128B
  llvm.hexagon.V6.veqh.xor
  llvm.hexagon.V6.veqh.xor.128B
  llvm.hexagon.V6.veqhf
  llvm.hexagon.V6.veqhf.128B
  llvm.hexagon.V6.veqhf.and
  llvm.hexagon.V6.veqhf.and.128B
  llvm.hexagon.V6.veqhf.or
  llvm.hexagon.V6.veqhf.or.128B
  llvm.hexagon.V6.veqhf.xor
  llvm.hexagon.V6.veqhf.xor.128B
  llvm.hexagon.V6.veqsf
  llvm.hexagon.V6.veqsf.128B
  llvm.hexagon.V6.veqsf.and
  llvm.hexagon.V6.veqsf.and.128B
  llvm.hexagon.V6.veqsf.or
  llvm.hexagon.V6.veqsf.or.128B
  llvm.hexagon.V6.veqsf.xor
  llvm.hexagon.V6.veqsf.xor.128B
  llvm.hexagon.V6.veqw
  llvm.hexagon.V6.veqw.128B
  llvm.hexagon.V6.veqw.and
  llvm.hexagon.V6.veqw.and.128B
  llvm.hexagon.V6.veqw.or
  llvm.hexagon.V6.veqw.or.128B
  llvm.hexagon.V6.veqw.xor
  llvm.hexagon.V6.veqw.xor.128B
  llvm.hexagon.V6.vfmax.f8
  llvm.hexagon.V6.vfmax.f8.128B
  llvm.hexagon.V6.vfmax.hf
  llvm.hexagon.V6.vfmax.hf.128B
  llvm.hexagon.V6.vfmax.sf
  llvm.hexagon.V6.vfmax.sf.128B
  llvm.hexagon.V6.vfmin.f8
  llvm.hexagon.V6.vfmin.f8.128B
  llvm.hexagon.V6.vfmin.hf
  llvm.hexagon.V6.vfmin.hf.128B
  llvm.hexagon.V6.vfmin.sf
  llvm.hexagon.V6.vfmin.sf.128B
  llvm.hexagon.V6.vfneg.f8
  llvm.hexagon.V6.vfneg.f8.128B
  llvm.hexagon.V6.vfneg.hf
  llvm.hexagon.V6.vfneg.hf.128B
  llvm.hexagon.V6.vfneg.sf
  llvm.hexagon.V6.vfneg.sf.128B
  llvm.hexagon.V6.vgtb
  llvm.hexagon.V6.vgtb.128B
  llvm.hexagon.V6.vgtb.and
  llvm.hexagon.V6.vgtb.and.128B
  llvm.hexagon.V6.vgtb.or
  llvm.hexagon.V6.vgtb.or.128B
  llvm.hexagon.V6.vgtb.xor
  llvm.hexagon.V6.vgtb.xor.128B
  llvm.hexagon.V6.vgtbf
  llvm.hexagon.V6.vgtbf.128B
  llvm.hexagon.V6.vgtbf.and
  llvm.hexagon.V6.vgtbf.and.128B
  llvm.hexagon.V6.vgtbf.or
  llvm.hexagon.V6.vgtbf.or.128B
  llvm.hexagon.V6.vgtbf.xor
  llvm.hexagon.V6.vgtbf.xor.128B
  llvm.hexagon.V6.vgth
  llvm.hexagon.V6.vgth.128B
  llvm.hexagon.V6.vgth.and
  llvm.hexagon.V6.vgth.and.128B
  llvm.hexagon.V6.vgth.or
  llvm.hexagon.V6.vgth.or.128B
  llvm.hexagon.V6.vgth.xor
  llvm.hexagon.V6.vgth.xor.128B
  llvm.hexagon.V6.vgthf
  llvm.hexagon.V6.vgthf.128B
  llvm.hexagon.V6.vgthf.and
  llvm.hexagon.V6.vgthf.and.128B
  llvm.hexagon.V6.vgthf.or
  llvm.hexagon.V6.vgthf.or.128B
  llvm.hexagon.V6.vgthf.xor
  llvm.hexagon.V6.vgthf.xor.128B
  llvm.hexagon.V6.vgtsf
  llvm.hexagon.V6.vgtsf.128B
  llvm.hexagon.V6.vgtsf.and
  llvm.hexagon.V6.vgtsf.and.128B
  llvm.hexagon.V6.vgtsf.or
  llvm.hexagon.V6.vgtsf.or.128B
  llvm.hexagon.V6.vgtsf.xor
  llvm.hexagon.V6.vgtsf.xor.128B
  llvm.hexagon.V6.vgtub
  llvm.hexagon.V6.vgtub.128B
  llvm.hexagon.V6.vgtub.and
  llvm.hexagon.V6.vgtub.and.128B
  llvm.hexagon.V6.vgtub.or
  llvm.hexagon.V6.vgtub.or.128B
  llvm.hexagon.V6.vgtub.xor
  llvm.hexagon.V6.vgtub.xor.128B
  llvm.hexagon.V6.vgtuh
  llvm.hexagon.V6.vgtuh.128B
  llvm.hexagon.V6.vgtuh.and
  llvm.hexagon.V6.vgtuh.and.128B
  llvm.hexagon.V6.vgtuh.or
  llvm.hexagon.V6.vgtuh.or.128B
  llvm.hexagon.V6.vgtuh.xor
  llvm.hexagon.V6.vgtuh.xor.128B
  llvm.hexagon.V6.vgtuw
  llvm.hexagon.V6.vgtuw.128B
  llvm.hexagon.V6.vgtuw.and
  llvm.hexagon.V6.vgtuw.and.128B
  llvm.hexagon.V6.vgtuw.or
  llvm.hexagon.V6.vgtuw.or.128B
  llvm.hexagon.V6.vgtuw.xor
  llvm.hexagon.V6.vgtuw.xor.128B
  llvm.hexagon.V6.vgtw
  llvm.hexagon.V6.vgtw.128B
  llvm.hexagon.V6.vgtw.and
  llvm.hexagon.V6.vgtw.and.128B
  llvm.hexagon.V6.vgtw.or
  llvm.hexagon.V6.vgtw.or.128B
  llvm.hexagon.V6.vgtw.xor
  llvm.hexagon.V6.vgtw.xor.128B
  llvm.hexagon.V6.vilog2.hf
  llvm.hexagon.V6.vilog2.hf.128B
  llvm.hexagon.V6.vilog2.qf16
  llvm.hexagon.V6.vilog2.qf16.128B
  llvm.hexagon.V6.vilog2.qf32
  llvm.hexagon.V6.vilog2.qf32.128B
  llvm.hexagon.V6.vilog2.sf
  llvm.hexagon.V6.vilog2.sf.128B
  llvm.hexagon.V6.vinsertwr
  llvm.hexagon.V6.vinsertwr.128B
  llvm.hexagon.V6.vlalignb
  llvm.hexagon.V6.vlalignb.128B
  llvm.hexagon.V6.vlsrb
  llvm.hexagon.V6.vlsrb.128B
  llvm.hexagon.V6.vlsrh
  llvm.hexagon.V6.vlsrh.128B
  llvm.hexagon.V6.vlsrhv
  llvm.hexagon.V6.vlsrhv.128B
  llvm.hexagon.V6.vlsrw
  llvm.hexagon.V6.vlsrw.128B
  llvm.hexagon.V6.vlsrwv
  llvm.hexagon.V6.vlsrwv.128B
  llvm.hexagon.V6.vlut4
  llvm.hexagon.V6.vlut4.128B
  llvm.hexagon.V6.vlutvvb
  llvm.hexagon.V6.vlutvvb.128B
  llvm.hexagon.V6.vlutvvb.nm
  llvm.hexagon.V6.vlutvvb.nm.128B
  llvm.hexagon.V6.vlutvvb.oracc
  llvm.hexagon.V6.vlutvvb.oracc.128B
  llvm.hexagon.V6.vlutvwh
  llvm.hexagon.V6.vlutvwh.128B
  llvm.hexagon.V6.vlutvwh.nm
  llvm.hexagon.V6.vlutvwh.nm.128B
  llvm.hexagon.V6.vlutvwh.oracc
  llvm.hexagon.V6.vlutvwh.oracc.128B
  llvm.hexagon.V6.vmax.bf
  llvm.hexagon.V6.vmax.bf.128B
  llvm.hexagon.V6.vmax.hf
  llvm.hexagon.V6.vmax.hf.128B
  llvm.hexagon.V6.vmax.sf
  llvm.hexagon.V6.vmax.sf.128B
  llvm.hexagon.V6.vmaxb
  llvm.hexagon.V6.vmaxb.128B
  llvm.hexagon.V6.vmaxh
  llvm.hexagon.V6.vmaxh.128B
  llvm.hexagon.V6.vmaxub
  llvm.hexagon.V6.vmaxub.128B
  llvm.hexagon.V6.vmaxuh
  llvm.hexagon.V6.vmaxuh.128B
  llvm.hexagon.V6.vmaxw
  llvm.hexagon.V6.vmaxw.128B
  llvm.hexagon.V6.vmerge.qf
  llvm.hexagon.V6.vmerge.qf.128B
  llvm.hexagon.V6.vmin.bf
  llvm.hexagon.V6.vmin.bf.128B
  llvm.hexagon.V6.vmin.hf
  llvm.hexagon.V6.vmin.hf.128B
  llvm.hexagon.V6.vmin.sf
  llvm.hexagon.V6.vmin.sf.128B
  llvm.hexagon.V6.vminb
  llvm.hexagon.V6.vminb.128B
  llvm.hexagon.V6.vminh
  llvm.hexagon.V6.vminh.128B
  llvm.hexagon.V6.vminub
  llvm.hexagon.V6.vminub.128B
  llvm.hexagon.V6.vminuh
  llvm.hexagon.V6.vminuh.128B
  llvm.hexagon.V6.vminw
  llvm.hexagon.V6.vminw.128B
  llvm.hexagon.V6.vmpabus
  llvm.hexagon.V6.vmpabus.128B
  llvm.hexagon.V6.vmpabus.acc
  llvm.hexagon.V6.vmpabus.acc.128B
  llvm.hexagon.V6.vmpabusv
  llvm.hexagon.V6.vmpabusv.128B
  llvm.hexagon.V6.vmpabuu
  llvm.hexagon.V6.vmpabuu.128B
  llvm.hexagon.V6.vmpabuu.acc
  llvm.hexagon.V6.vmpabuu.acc.128B
  llvm.hexagon.V6.vmpabuuv
  llvm.hexagon.V6.vmpabuuv.128B
  llvm.hexagon.V6.vmpahb
  llvm.hexagon.V6.vmpahb.128B
  llvm.hexagon.V6.vmpahb.acc
  llvm.hexagon.V6.vmpahb.acc.128B
  llvm.hexagon.V6.vmpahhsat
  llvm.hexagon.V6.vmpahhsat.128B
  llvm.hexagon.V6.vmpauhb
  llvm.hexagon.V6.vmpauhb.128B
  llvm.hexagon.V6.vmpauhb.acc
  llvm.hexagon.V6.vmpauhb.acc.128B
  llvm.hexagon.V6.vmpauhuhsat
  llvm.hexagon.V6.vmpauhuhsat.128B
  llvm.hexagon.V6.vmpsuhuhsat
  llvm.hexagon.V6.vmpsuhuhsat.128B
  llvm.hexagon.V6.vmpy.hf.f8
  llvm.hexagon.V6.vmpy.hf.f8.128B
  llvm.hexagon.V6.vmpy.hf.f8.acc
  llvm.hexagon.V6.vmpy.hf.f8.acc.128B
  llvm.hexagon.V6.vmpy.hf.hf
  llvm.hexagon.V6.vmpy.hf.hf.128B
  llvm.hexagon.V6.vmpy.hf.hf.acc
  llvm.hexagon.V6.vmpy.hf.hf.acc.128B
  llvm.hexagon.V6.vmpy.qf16
  llvm.hexagon.V6.vmpy.qf16.128B
  llvm.hexagon.V6.vmpy.qf16.hf
  llvm.hexagon.V6.vmpy.qf16.hf.128B
  llvm.hexagon.V6.vmpy.qf16.mix.hf
  llvm.hexagon.V6.vmpy.qf16.mix.hf.128B
  llvm.hexagon.V6.vmpy.qf32
  llvm.hexagon.V6.vmpy.qf32.128B
  llvm.hexagon.V6.vmpy.qf32.hf
  llvm.hexagon.V6.vmpy.qf32.hf.128B
  llvm.hexagon.V6.vmpy.qf32.mix.hf
  llvm.hexagon.V6.vmpy.qf32.mix.hf.128B
  llvm.hexagon.V6.vmpy.qf32.qf16
  llvm.hexagon.V6.vmpy.qf32.qf16.128B
  llvm.hexagon.V6.vmpy.qf32.sf
  llvm.hexagon.V6.vmpy.qf32.sf.128B
  llvm.hexagon.V6.vmpy.rt.hf
  llvm.hexagon.V6.vmpy.rt.hf.128B
  llvm.hexagon.V6.vmpy.rt.qf16
  llvm.hexagon.V6.vmpy.rt.qf16.128B
  llvm.hexagon.V6.vmpy.rt.sf
  llvm.hexagon.V6.vmpy.rt.sf.128B
  llvm.hexagon.V6.vmpy.sf.bf
  llvm.hexagon.V6.vmpy.sf.bf.128B
  llvm.hexagon.V6.vmpy.sf.bf.acc
  llvm.hexagon.V6.vmpy.sf.bf.acc.128B
  llvm.hexagon.V6.vmpy.sf.hf
  llvm.hexagon.V6.vmpy.sf.hf.128B
  llvm.hexagon.V6.vmpy.sf.hf.acc
  llvm.hexagon.V6.vmpy.sf.hf.acc.128B
  llvm.hexagon.V6.vmpy.sf.sf
  llvm.hexagon.V6.vmpy.sf.sf.128B
  llvm.hexagon.V6.vmpybus
  llvm.hexagon.V6.vmpybus.128B
  llvm.hexagon.V6.vmpybus.acc
  llvm.hexagon.V6.vmpybus.acc.128B
  llvm.hexagon.V6.vmpybusv
  llvm.hexagon.V6.vmpybusv.128B
  llvm.hexagon.V6.vmpybusv.acc
  llvm.hexagon.V6.vmpybusv.acc.128B
  llvm.hexagon.V6.vmpybv
  llvm.hexagon.V6.vmpybv.128B
  llvm.hexagon.V6.vmpybv.acc
  llvm.hexagon.V6.vmpybv.acc.128B
  llvm.hexagon.V6.vmpyewuh
  llvm.hexagon.V6.vmpyewuh.128B
  llvm.hexagon.V6.vmpyewuh.64
  llvm.hexagon.V6.vmpyewuh.64.128B
  llvm.hexagon.V6.vmpyh
  llvm.hexagon.V6.vmpyh.128B
  llvm.hexagon.V6.vmpyh.acc
  llvm.hexagon.V6.vmpyh.acc.128B
  llvm.hexagon.V6.vmpyhsat.acc
  llvm.hexagon.V6.vmpyhsat.acc.128B
  llvm.hexagon.V6.vmpyhsrs
  llvm.hexagon.V6.vmpyhsrs.128B
  llvm.hexagon.V6.vmpyhss
  llvm.hexagon.V6.vmpyhss.128B
  llvm.hexagon.V6.vmpyhus
  llvm.hexagon.V6.vmpyhus.128B
  llvm.hexagon.V6.vmpyhus.acc
  llvm.hexagon.V6.vmpyhus.acc.128B
  llvm.hexagon.V6.vmpyhv
  llvm.hexagon.V6.vmpyhv.128B
  llvm.hexagon.V6.vmpyhv.acc
  llvm.hexagon.V6.vmpyhv.acc.128B
  llvm.hexagon.V6.vmpyhvsrs
  llvm.hexagon.V6.vmpyhvsrs.128B
  llvm.hexagon.V6.vmpyieoh
  llvm.hexagon.V6.vmpyieoh.128B
  llvm.hexagon.V6.vmpyiewh.acc
  llvm.hexagon.V6.vmpyiewh.acc.128B
  llvm.hexagon.V6.vmpyiewuh
  llvm.hexagon.V6.vmpyiewuh.128B
  llvm.hexagon.V6.vmpyiewuh.acc
  llvm.hexagon.V6.vmpyiewuh.acc.128B
  llvm.hexagon.V6.vmpyih
  llvm.hexagon.V6.vmpyih.128B
  llvm.hexagon.V6.vmpyih.acc
  llvm.hexagon.V6.vmpyih.acc.128B
  llvm.hexagon.V6.vmpyihb
  llvm.hexagon.V6.vmpyihb.128B
  llvm.hexagon.V6.vmpyihb.acc
  llvm.hexagon.V6.vmpyihb.acc.128B
  llvm.hexagon.V6.vmpyiowh
  llvm.hexagon.V6.vmpyiowh.128B
  llvm.hexagon.V6.vmpyiwb
  llvm.hexagon.V6.vmpyiwb.128B
  llvm.hexagon.V6.vmpyiwb.acc
  llvm.hexagon.V6.vmpyiwb.acc.128B
  llvm.hexagon.V6.vmpyiwh
  llvm.hexagon.V6.vmpyiwh.128B
  llvm.hexagon.V6.vmpyiwh.acc
  llvm.hexagon.V6.vmpyiwh.acc.128B
  llvm.hexagon.V6.vmpyiwub
  llvm.hexagon.V6.vmpyiwub.128B
  llvm.hexagon.V6.vmpyiwub.acc
  llvm.hexagon.V6.vmpyiwub.acc.128B
  llvm.hexagon.V6.vmpyowh
  llvm.hexagon.V6.vmpyowh.128B
  llvm.hexagon.V6.vmpyowh.64.acc
  llvm.hexagon.V6.vmpyowh.64.acc.128B
  llvm.hexagon.V6.vmpyowh.rnd
  llvm.hexagon.V6.vmpyowh.rnd.128B
  llvm.hexagon.V6.vmpyowh.rnd.sacc
  llvm.hexagon.V6.vmpyowh.rnd.sacc.128B
  llvm.hexagon.V6.vmpyowh.sacc
  llvm.hexagon.V6.vmpyowh.sacc.128B
  llvm.hexagon.V6.vmpyss.parts
  llvm.hexagon.V6.vmpyss.parts.128B
  llvm.hexagon.V6.vmpyub
  llvm.hexagon.V6.vmpyub.128B
  llvm.hexagon.V6.vmpyub.acc
  llvm.hexagon.V6.vmpyub.acc.128B
  llvm.hexagon.V6.vmpyubv
  llvm.hexagon.V6.vmpyubv.128B
  llvm.hexagon.V6.vmpyubv.acc
  llvm.hexagon.V6.vmpyubv.acc.128B
  llvm.hexagon.V6.vmpyuh
  llvm.hexagon.V6.vmpyuh.128B
  llvm.hexagon.V6.vmpyuh.acc
  llvm.hexagon.V6.vmpyuh.acc.128B
  llvm.hexagon.V6.vmpyuhe
  llvm.hexagon.V6.vmpyuhe.128B
  llvm.hexagon.V6.vmpyuhe.acc
  llvm.hexagon.V6.vmpyuhe.acc.128B
  llvm.hexagon.V6.vmpyuhv
  llvm.hexagon.V6.vmpyuhv.128B
  llvm.hexagon.V6.vmpyuhv.acc
  llvm.hexagon.V6.vmpyuhv.acc.128B
  llvm.hexagon.V6.vmpyuhvs
  llvm.hexagon.V6.vmpyuhvs.128B
  llvm.hexagon.V6.vmpyus.parts
  llvm.hexagon.V6.vmpyus.parts.128B
  llvm.hexagon.V6.vmpyuu.parts
  llvm.hexagon.V6.vmpyuu.parts.128B
  llvm.hexagon.V6.vmux
  llvm.hexagon.V6.vmux.128B
  llvm.hexagon.V6.vnavgb
  llvm.hexagon.V6.vnavgb.128B
  llvm.hexagon.V6.vnavgh
  llvm.hexagon.V6.vnavgh.128B
  llvm.hexagon.V6.vnavgub
  llvm.hexagon.V6.vnavgub.128B
  llvm.hexagon.V6.vnavgw
  llvm.hexagon.V6.vnavgw.128B
  llvm.hexagon.V6.vneg.qf16.hf
  llvm.hexagon.V6.vneg.qf16.hf.128B
  llvm.hexagon.V6.vneg.qf16.qf16
  llvm.hexagon.V6.vneg.qf16.qf16.128B
  llvm.hexagon.V6.vneg.qf32.qf32
  llvm.hexagon.V6.vneg.qf32.qf32.128B
  llvm.hexagon.V6.vneg.qf32.sf
  llvm.hexagon.V6.vneg.qf32.sf.128B
  llvm.hexagon.V6.vnormamth
  llvm.hexagon.V6.vnormamth.128B
  llvm.hexagon.V6.vnormamtw
  llvm.hexagon.V6.vnormamtw.128B
  llvm.hexagon.V6.vnot
  llvm.hexagon.V6.vnot.128B
  llvm.hexagon.V6.vor
  llvm.hexagon.V6.vor.128B
  llvm.hexagon.V6.vpackeb
  llvm.hexagon.V6.vpackeb.128B
  llvm.hexagon.V6.vpackeh
  llvm.hexagon.V6.vpackeh.128B
  llvm.hexagon.V6.vpackhb.sat
  llvm.hexagon.V6.vpackhb.sat.128B
  llvm.hexagon.V6.vpackhub.sat
  llvm.hexagon.V6.vpackhub.sat.128B
  llvm.hexagon.V6.vpackob
  llvm.hexagon.V6.vpackob.128B
  llvm.hexagon.V6.vpackoh
  llvm.hexagon.V6.vpackoh.128B
  llvm.hexagon.V6.vpackwh.sat
  llvm.hexagon.V6.vpackwh.sat.128B
  llvm.hexagon.V6.vpackwuh.sat
  llvm.hexagon.V6.vpackwuh.sat.128B
  llvm.hexagon.V6.vpopcounth
  llvm.hexagon.V6.vpopcounth.128B
  llvm.hexagon.V6.vprefixqb
  llvm.hexagon.V6.vprefixqb.128B
  llvm.hexagon.V6.vprefixqh
  llvm.hexagon.V6.vprefixqh.128B
  llvm.hexagon.V6.vprefixqw
  llvm.hexagon.V6.vprefixqw.128B
  llvm.hexagon.V6.vrdelta
  llvm.hexagon.V6.vrdelta.128B
  llvm.hexagon.V6.vrmpybub.rtt
  llvm.hexagon.V6.vrmpybub.rtt.128B
  llvm.hexagon.V6.vrmpybub.rtt.acc
  llvm.hexagon.V6.vrmpybub.rtt.acc.128B
  llvm.hexagon.V6.vrmpybus
  llvm.hexagon.V6.vrmpybus.128B
  llvm.hexagon.V6.vrmpybus.acc
  llvm.hexagon.V6.vrmpybus.acc.128B
  llvm.hexagon.V6.vrmpybusv
  llvm.hexagon.V6.vrmpybusv.128B
  llvm.hexagon.V6.vrmpybusv.acc
  llvm.hexagon.V6.vrmpybusv.acc.128B
  llvm.hexagon.V6.vrmpybv
  llvm.hexagon.V6.vrmpybv.128B
  llvm.hexagon.V6.vrmpybv.acc
  llvm.hexagon.V6.vrmpybv.acc.128B
  llvm.hexagon.V6.vrmpyub
  llvm.hexagon.V6.vrmpyub.128B
  llvm.hexagon.V6.vrmpyub.acc
  llvm.hexagon.V6.vrmpyub.acc.128B
  llvm.hexagon.V6.vrmpyub.rtt
  llvm.hexagon.V6.vrmpyub.rtt.128B
  llvm.hexagon.V6.vrmpyub.rtt.acc
  llvm.hexagon.V6.vrmpyub.rtt.acc.128B
  llvm.hexagon.V6.vrmpyubv
  llvm.hexagon.V6.vrmpyubv.128B
  llvm.hexagon.V6.vrmpyubv.acc
  llvm.hexagon.V6.vrmpyubv.acc.128B
  llvm.hexagon.V6.vror
  llvm.hexagon.V6.vror.128B
  llvm.hexagon.V6.vrotr
  llvm.hexagon.V6.vrotr.128B
  llvm.hexagon.V6.vroundhb
  llvm.hexagon.V6.vroundhb.128B
  llvm.hexagon.V6.vroundhub
  llvm.hexagon.V6.vroundhub.128B
  llvm.hexagon.V6.vrounduhub
  llvm.hexagon.V6.vrounduhub.128B
  llvm.hexagon.V6.vrounduwuh
  llvm.hexagon.V6.vrounduwuh.128B
  llvm.hexagon.V6.vroundwh
  llvm.hexagon.V6.vroundwh.128B
  llvm.hexagon.V6.vroundwuh
  llvm.hexagon.V6.vroundwuh.128B
  llvm.hexagon.V6.vsatdw
  llvm.hexagon.V6.vsatdw.128B
  llvm.hexagon.V6.vsathub
  llvm.hexagon.V6.vsathub.128B
  llvm.hexagon.V6.vsatuwuh
  llvm.hexagon.V6.vsatuwuh.128B
  llvm.hexagon.V6.vsatwh
  llvm.hexagon.V6.vsatwh.128B
  llvm.hexagon.V6.vsb
  llvm.hexagon.V6.vsb.128B
  llvm.hexagon.V6.vsh
  llvm.hexagon.V6.vsh.128B
  llvm.hexagon.V6.vshufeh
  llvm.hexagon.V6.vshufeh.128B
  llvm.hexagon.V6.vshuffb
  llvm.hexagon.V6.vshuffb.128B
  llvm.hexagon.V6.vshuffeb
  llvm.hexagon.V6.vshuffeb.128B
  llvm.hexagon.V6.vshuffh
  llvm.hexagon.V6.vshuffh.128B
  llvm.hexagon.V6.vshuffob
  llvm.hexagon.V6.vshuffob.128B
  llvm.hexagon.V6.vshuffvdd
  llvm.hexagon.V6.vshuffvdd.128B
  llvm.hexagon.V6.vshufoeb
  llvm.hexagon.V6.vshufoeb.128B
  llvm.hexagon.V6.vshufoeh
  llvm.hexagon.V6.vshufoeh.128B
  llvm.hexagon.V6.vshufoh
  llvm.hexagon.V6.vshufoh.128B
  llvm.hexagon.V6.vsub.hf
  llvm.hexagon.V6.vsub.hf.128B
  llvm.hexagon.V6.vsub.hf.f8
  llvm.hexagon.V6.vsub.hf.f8.128B
  llvm.hexagon.V6.vsub.hf.hf
  llvm.hexagon.V6.vsub.hf.hf.128B
  llvm.hexagon.V6.vsub.hf.mix
  llvm.hexagon.V6.vsub.hf.mix.128B
  llvm.hexagon.V6.vsub.qf16
  llvm.hexagon.V6.vsub.qf16.128B
  llvm.hexagon.V6.vsub.qf16.mix
  llvm.hexagon.V6.vsub.qf16.mix.128B
  llvm.hexagon.V6.vsub.qf32
  llvm.hexagon.V6.vsub.qf32.128B
  llvm.hexagon.V6.vsub.qf32.mix
  llvm.hexagon.V6.vsub.qf32.mix.128B
  llvm.hexagon.V6.vsub.sf
  llvm.hexagon.V6.vsub.sf.128B
  llvm.hexagon.V6.vsub.sf.bf
  llvm.hexagon.V6.vsub.sf.bf.128B
  llvm.hexagon.V6.vsub.sf.hf
  llvm.hexagon.V6.vsub.sf.hf.128B
  llvm.hexagon.V6.vsub.sf.mix
  llvm.hexagon.V6.vsub.sf.mix.128B
  llvm.hexagon.V6.vsub.sf.sf
  llvm.hexagon.V6.vsub.sf.sf.128B
  llvm.hexagon.V6.vsubb
  llvm.hexagon.V6.vsubb.128B
  llvm.hexagon.V6.vsubb.dv
  llvm.hexagon.V6.vsubb.dv.128B
  llvm.hexagon.V6.vsubbnq
  llvm.hexagon.V6.vsubbnq.128B
  llvm.hexagon.V6.vsubbq
  llvm.hexagon.V6.vsubbq.128B
  llvm.hexagon.V6.vsubbsat
  llvm.hexagon.V6.vsubbsat.128B
  llvm.hexagon.V6.vsubbsat.dv
  llvm.hexagon.V6.vsubbsat.dv.128B
  llvm.hexagon.V6.vsubcarry
  llvm.hexagon.V6.vsubcarry.128B
  llvm.hexagon.V6.vsubcarryo
  llvm.hexagon.V6.vsubcarryo.128B
  llvm.hexagon.V6.vsubh
  llvm.hexagon.V6.vsubh.128B
  llvm.hexagon.V6.vsubh.dv
  llvm.hexagon.V6.vsubh.dv.128B
  llvm.hexagon.V6.vsubhnq
  llvm.hexagon.V6.vsubhnq.128B
  llvm.hexagon.V6.vsubhq
  llvm.hexagon.V6.vsubhq.128B
  llvm.hexagon.V6.vsubhsat
  llvm.hexagon.V6.vsubhsat.128B
  llvm.hexagon.V6.vsubhsat.dv
  llvm.hexagon.V6.vsubhsat.dv.128B
  llvm.hexagon.V6.vsubhw
  llvm.hexagon.V6.vsubhw.128B
  llvm.hexagon.V6.vsububh
  llvm.hexagon.V6.vsububh.128B
  llvm.hexagon.V6.vsububsat
  llvm.hexagon.V6.vsububsat.128B
  llvm.hexagon.V6.vsububsat.dv
  llvm.hexagon.V6.vsububsat.dv.128B
  llvm.hexagon.V6.vsubububb.sat
  llvm.hexagon.V6.vsubububb.sat.128B
  llvm.hexagon.V6.vsubuhsat
  llvm.hexagon.V6.vsubuhsat.128B
  llvm.hexagon.V6.vsubuhsat.dv
  llvm.hexagon.V6.vsubuhsat.dv.128B
  llvm.hexagon.V6.vsubuhw
  llvm.hexagon.V6.vsubuhw.128B
  llvm.hexagon.V6.vsubuwsat
  llvm.hexagon.V6.vsubuwsat.128B
  llvm.hexagon.V6.vsubuwsat.dv
  llvm.hexagon.V6.vsubuwsat.dv.128B
  llvm.hexagon.V6.vsubw
  llvm.hexagon.V6.vsubw.128B
  llvm.hexagon.V6.vsubw.dv
  llvm.hexagon.V6.vsubw.dv.128B
  llvm.hexagon.V6.vsubwnq
  llvm.hexagon.V6.vsubwnq.128B
  llvm.hexagon.V6.vsubwq
  llvm.hexagon.V6.vsubwq.128B
  llvm.hexagon.V6.vsubwsat
  llvm.hexagon.V6.vsubwsat.128B
  llvm.hexagon.V6.vsubwsat.dv
  llvm.hexagon.V6.vsubwsat.dv.128B
  llvm.hexagon.V6.vswap
  llvm.hexagon.V6.vswap.128B
  llvm.hexagon.V6.vtmpyb
  llvm.hexagon.V6.vtmpyb.128B
  llvm.hexagon.V6.vtmpyb.acc
  llvm.hexagon.V6.vtmpyb.acc.128B
  llvm.hexagon.V6.vtmpybus
  llvm.hexagon.V6.vtmpybus.128B
  llvm.hexagon.V6.vtmpybus.acc
  llvm.hexagon.V6.vtmpybus.acc.128B
  llvm.hexagon.V6.vtmpyhb
  llvm.hexagon.V6.vtmpyhb.128B
  llvm.hexagon.V6.vtmpyhb.acc
  llvm.hexagon.V6.vtmpyhb.acc.128B
  llvm.hexagon.V6.vunpackb
  llvm.hexagon.V6.vunpackb.128B
  llvm.hexagon.V6.vunpackh
  llvm.hexagon.V6.vunpackh.128B
  llvm.hexagon.V6.vunpackob
  llvm.hexagon.V6.vunpackob.128B
  llvm.hexagon.V6.vunpackoh
  llvm.hexagon.V6.vunpackoh.128B
  llvm.hexagon.V6.vunpackub
  llvm.hexagon.V6.vunpackub.128B
  llvm.hexagon.V6.vunpackuh
  llvm.hexagon.V6.vunpackuh.128B
  llvm.hexagon.V6.vxor
  llvm.hexagon.V6.vxor.128B
  llvm.hexagon.V6.vzb
  llvm.hexagon.V6.vzb.128B
  llvm.hexagon.V6.vzh
  llvm.hexagon.V6.vzh.128B
  llvm.localaddress
  llvm.masked.sdiv since=23
  llvm.masked.srem since=23
  llvm.masked.udiv since=23
  llvm.masked.urem since=23
  llvm.nvvm.cos.approx.f until=22
  llvm.nvvm.cos.approx.ftz.f until=22
  llvm.nvvm.div.approx.f until=22
  llvm.nvvm.div.approx.ftz.f until=22
  llvm.nvvm.div.full until=22
  llvm.nvvm.div.full.ftz until=22
  llvm.nvvm.div.rm.d until=22
  llvm.nvvm.div.rm.f until=22
  llvm.nvvm.div.rm.ftz.f until=22
  llvm.nvvm.div.rn.d until=22
  llvm.nvvm.div.rn.f until=22
  llvm.nvvm.div.rn.ftz.f until=22
  llvm.nvvm.div.rp.d until=22
  llvm.nvvm.div.rp.f until=22
  llvm.nvvm.div.rp.ftz.f until=22
  llvm.nvvm.div.rz.d until=22
  llvm.nvvm.div.rz.f until=22
  llvm.nvvm.div.rz.ftz.f until=22
  llvm.nvvm.ex2.approx
  llvm.nvvm.ex2.approx.ftz
  llvm.nvvm.istypep.sampler
  llvm.nvvm.istypep.surface
  llvm.nvvm.istypep.texture
  llvm.nvvm.lg2.approx.d
  llvm.nvvm.lg2.approx.f
  llvm.nvvm.lg2.approx.ftz.f
  llvm.nvvm.move.double
  llvm.nvvm.move.float
  llvm.nvvm.move.i16
  llvm.nvvm.move.i32
  llvm.nvvm.move.i64
  llvm.nvvm.move.ptr
  llvm.nvvm.rcp.approx.ftz.d until=22
  llvm.nvvm.rcp.approx.ftz.f until=22
  llvm.nvvm.rcp.rm.d until=22
  llvm.nvvm.rcp.rm.f until=22
  llvm.nvvm.rcp.rm.ftz.f until=22
  llvm.nvvm.rcp.rn.d until=22
  llvm.nvvm.rcp.rn.f until=22
  llvm.nvvm.rcp.rn.ftz.f until=22
  llvm.nvvm.rcp.rp.d until=22
  llvm.nvvm.rcp.rp.f until=22
  llvm.nvvm.rcp.rp.ftz.f until=22
  llvm.nvvm.rcp.rz.d until=22
  llvm.nvvm.rcp.rz.f until=22
  llvm.nvvm.rcp.rz.ftz.f until=22
  llvm.nvvm.rsqrt.approx.d until=22
  llvm.nvvm.rsqrt.approx.f until=22
  llvm.nvvm.rsqrt.approx.ftz.d until=22
  llvm.nvvm.rsqrt.approx.ftz.f until=22
  llvm.nvvm.sin.approx.f until=22
  llvm.nvvm.sin.approx.ftz.f until=22
  llvm.nvvm.sqrt.approx.f until=22
  llvm.nvvm.sqrt.approx.ftz.f until=22
  llvm.nvvm.sqrt.f until=22
  llvm.nvvm.sqrt.rm.d until=22
  llvm.nvvm.sqrt.rm.f until=22
  llvm.nvvm.sqrt.rm.ftz.f until=22
  llvm.nvvm.sqrt.rn.d until=22
  llvm.nvvm.sqrt.rn.f until=22
  llvm.nvvm.sqrt.rn.ftz.f until=22
  llvm.nvvm.sqrt.rp.d until=22
  llvm.nvvm.sqrt.rp.f until=22
  llvm.nvvm.sqrt.rp.ftz.f until=22
  llvm.nvvm.sqrt.rz.d until=22
  llvm.nvvm.sqrt.rz.f until=22
  llvm.nvvm.sqrt.rz.ftz.f until=22
  llvm.nvvm.suq.array.size
  llvm.nvvm.suq.channel.data.type
  llvm.nvvm.suq.channel.order
  llvm.nvvm.suq.depth
  llvm.nvvm.suq.height
  llvm.nvvm.suq.width
  llvm.nvvm.txq.array.size
  llvm.nvvm.txq.channel.data.type
  llvm.nvvm.txq.channel.order
  llvm.nvvm.txq.depth
  llvm.nvvm.txq.height
  llvm.nvvm.txq.num.mipmap.levels
  llvm.nvvm.txq.num.samples
  llvm.nvvm.txq.width
  llvm.ppc.addf128.round.to.odd
  llvm.ppc.addg6s
  llvm.ppc.addg6sd
  llvm.ppc.altivec.crypto.vcipher
  llvm.ppc.altivec.crypto.vcipherlast
  llvm.ppc.altivec.crypto.vncipher
  llvm.ppc.altivec.crypto.vncipherlast
  llvm.ppc.altivec.crypto.vpermxor
  llvm.ppc.altivec.crypto.vpermxor.be
  llvm.ppc.altivec.crypto.vpmsumb
  llvm.ppc.altivec.crypto.vpmsumd
  llvm.ppc.altivec.crypto.vpmsumh
  llvm.ppc.altivec.crypto.vpmsumw
  llvm.ppc.altivec.crypto.vsbox
  llvm.ppc.altivec.lvsl
  llvm.ppc.altivec.lvsr
  llvm.ppc.altivec.mtvsrbm
  llvm.ppc.altivec.mtvsrdm
  llvm.ppc.altivec.mtvsrhm
  llvm.ppc.altivec.mtvsrqm
  llvm.ppc.altivec.mtvsrwm
  llvm.ppc.altivec.vabsdub
  llvm.ppc.altivec.vabsduh
  llvm.ppc.altivec.vabsduw
  llvm.ppc.altivec.vaddcuq
  llvm.ppc.altivec.vaddcuw
  llvm.ppc.altivec.vaddecuq
  llvm.ppc.altivec.vaddeuqm
  llvm.ppc.altivec.vaddsbs
  llvm.ppc.altivec.vaddshs
  llvm.ppc.altivec.vaddsws
  llvm.ppc.altivec.vaddubs
  llvm.ppc.altivec.vadduhs
  llvm.ppc.altivec.vadduws
  llvm.ppc.altivec.vavgsb
  llvm.ppc.altivec.vavgsh
  llvm.ppc.altivec.vavgsw
  llvm.ppc.altivec.vavgub
  llvm.ppc.altivec.vavguh
  llvm.ppc.altivec.vavguw
  llvm.ppc.altivec.vbpermd
  llvm.ppc.altivec.vbpermq
  llvm.ppc.altivec.vcfuged
  llvm.ppc.altivec.vclrlb
  llvm.ppc.altivec.vclrrb
  llvm.ppc.altivec.vclzdm
  llvm.ppc.altivec.vclzlsbb
  llvm.ppc.altivec.vcmpbfp
  llvm.ppc.altivec.vcmpbfp.p
  llvm.ppc.altivec.vcmpeqfp
  llvm.ppc.altivec.vcmpeqfp.p
  llvm.ppc.altivec.vcmpequb
  llvm.ppc.altivec.vcmpequb.p
  llvm.ppc.altivec.vcmpequd
  llvm.ppc.altivec.vcmpequd.p
  llvm.ppc.altivec.vcmpequh
  llvm.ppc.altivec.vcmpequh.p
  llvm.ppc.altivec.vcmpequq
  llvm.ppc.altivec.vcmpequq.p
  llvm.ppc.altivec.vcmpequw
  llvm.ppc.altivec.vcmpequw.p
  llvm.ppc.altivec.vcmpgefp
  llvm.ppc.altivec.vcmpgefp.p
  llvm.ppc.altivec.vcmpgtfp
  llvm.ppc.altivec.vcmpgtfp.p
  llvm.ppc.altivec.vcmpgtsb
  llvm.ppc.altivec.vcmpgtsb.p
  llvm.ppc.altivec.vcmpgtsd
  llvm.ppc.altivec.vcmpgtsd.p
  llvm.ppc.altivec.vcmpgtsh
  llvm.ppc.altivec.vcmpgtsh.p
  llvm.ppc.altivec.vcmpgtsq
  llvm.ppc.altivec.vcmpgtsq.p
  llvm.ppc.altivec.vcmpgtsw
  llvm.ppc.altivec.vcmpgtsw.p
  llvm.ppc.altivec.vcmpgtub
  llvm.ppc.altivec.vcmpgtub.p
  llvm.ppc.altivec.vcmpgtud
  llvm.ppc.altivec.vcmpgtud.p
  llvm.ppc.altivec.vcmpgtuh
  llvm.ppc.altivec.vcmpgtuh.p
  llvm.ppc.altivec.vcmpgtuq
  llvm.ppc.altivec.vcmpgtuq.p
  llvm.ppc.altivec.vcmpgtuw
  llvm.ppc.altivec.vcmpgtuw.p
  llvm.ppc.altivec.vcmpneb
  llvm.ppc.altivec.vcmpneb.p
  llvm.ppc.altivec.vcmpneh
  llvm.ppc.altivec.vcmpneh.p
  llvm.ppc.altivec.vcmpnew
  llvm.ppc.altivec.vcmpnew.p
  llvm.ppc.altivec.vcmpnezb
  llvm.ppc.altivec.vcmpnezb.p
  llvm.ppc.altivec.vcmpnezh
  llvm.ppc.altivec.vcmpnezh.p
  llvm.ppc.altivec.vcmpnezw
  llvm.ppc.altivec.vcmpnezw.p
  llvm.ppc.altivec.vctzdm
  llvm.ppc.altivec.vctzlsbb
  llvm.ppc.altivec.vdivesd
  llvm.ppc.altivec.vdivesq
  llvm.ppc.altivec.vdivesw
  llvm.ppc.altivec.vdiveud
  llvm.ppc.altivec.vdiveuq
  llvm.ppc.altivec.vdiveuw
  llvm.ppc.altivec.vexpandbm
  llvm.ppc.altivec.vexpanddm
  llvm.ppc.altivec.vexpandhm
  llvm.ppc.altivec.vexpandqm
  llvm.ppc.altivec.vexpandwm
  llvm.ppc.altivec.vexptefp
  llvm.ppc.altivec.vextddvlx
  llvm.ppc.altivec.vextddvrx
  llvm.ppc.altivec.vextdubvlx
  llvm.ppc.altivec.vextdubvrx
  llvm.ppc.altivec.vextduhvlx
  llvm.ppc.altivec.vextduhvrx
  llvm.ppc.altivec.vextduwvlx
  llvm.ppc.altivec.vextduwvrx
  llvm.ppc.altivec.vextractbm
  llvm.ppc.altivec.vextractdm
  llvm.ppc.altivec.vextracthm
  llvm.ppc.altivec.vextractqm
  llvm.ppc.altivec.vextractwm
  llvm.ppc.altivec.vextsb2d
  llvm.ppc.altivec.vextsb2w
  llvm.ppc.altivec.vextsd2q
  llvm.ppc.altivec.vextsh2d
  llvm.ppc.altivec.vextsh2w
  llvm.ppc.altivec.vextsw2d
  llvm.ppc.altivec.vgbbd
  llvm.ppc.altivec.vinsblx
  llvm.ppc.altivec.vinsbrx
  llvm.ppc.altivec.vinsbvlx
  llvm.ppc.altivec.vinsbvrx
  llvm.ppc.altivec.vinsdlx
  llvm.ppc.altivec.vinsdrx
  llvm.ppc.altivec.vinshlx
  llvm.ppc.altivec.vinshrx
  llvm.ppc.altivec.vinshvlx
  llvm.ppc.altivec.vinshvrx
  llvm.ppc.altivec.vinswlx
  llvm.ppc.altivec.vinswrx
  llvm.ppc.altivec.vinswvlx
  llvm.ppc.altivec.vinswvrx
  llvm.ppc.altivec.vlogefp
  llvm.ppc.altivec.vmaddfp
  llvm.ppc.altivec.vmaxfp
  llvm.ppc.altivec.vmaxsb
  llvm.ppc.altivec.vmaxsd
  llvm.ppc.altivec.vmaxsh
  llvm.ppc.altivec.vmaxsw
  llvm.ppc.altivec.vmaxub
  llvm.ppc.altivec.vmaxud
  llvm.ppc.altivec.vmaxuh
  llvm.ppc.altivec.vmaxuw
  llvm.ppc.altivec.vminfp
  llvm.ppc.altivec.vminsb
  llvm.ppc.altivec.vminsd
  llvm.ppc.altivec.vminsh
  llvm.ppc.altivec.vminsw
  llvm.ppc.altivec.vminub
  llvm.ppc.altivec.vminud
  llvm.ppc.altivec.vminuh
  llvm.ppc.altivec.vminuw
  llvm.ppc.altivec.vmladduhm
  llvm.ppc.altivec.vmsumcud
  llvm.ppc.altivec.vmsummbm
  llvm.ppc.altivec.vmsumshm
  llvm.ppc.altivec.vmsumubm
  llvm.ppc.altivec.vmsumudm
  llvm.ppc.altivec.vmsumuhm
  llvm.ppc.altivec.vmulesb
  llvm.ppc.altivec.vmulesd
  llvm.ppc.altivec.vmulesh
  llvm.ppc.altivec.vmulesw
  llvm.ppc.altivec.vmuleub
  llvm.ppc.altivec.vmuleud
  llvm.ppc.altivec.vmuleuh
  llvm.ppc.altivec.vmuleuw
  llvm.ppc.altivec.vmulhsd
  llvm.ppc.altivec.vmulhsh since=23
  llvm.ppc.altivec.vmulhsw
  llvm.ppc.altivec.vmulhud
  llvm.ppc.altivec.vmulhuh since=23
  llvm.ppc.altivec.vmulhuw
  llvm.ppc.altivec.vmulosb
  llvm.ppc.altivec.vmulosd
  llvm.ppc.altivec.vmulosh
  llvm.ppc.altivec.vmulosw
  llvm.ppc.altivec.vmuloub
  llvm.ppc.altivec.vmuloud
  llvm.ppc.altivec.vmulouh
  llvm.ppc.altivec.vmulouw
  llvm.ppc.altivec.vnmsubfp
  llvm.ppc.altivec.vpdepd
  llvm.ppc.altivec.vperm
  llvm.ppc.altivec.vpextd
  llvm.ppc.altivec.vpkpx
  llvm.ppc.altivec.vprtybd
  llvm.ppc.altivec.vprtybq
  llvm.ppc.altivec.vprtybw
  llvm.ppc.altivec.vrefp
  llvm.ppc.altivec.vrfim
  llvm.ppc.altivec.vrfin
  llvm.ppc.altivec.vrfip
  llvm.ppc.altivec.vrfiz
  llvm.ppc.altivec.vrlb
  llvm.ppc.altivec.vrld
  llvm.ppc.altivec.vrldmi
  llvm.ppc.altivec.vrldnm
  llvm.ppc.altivec.vrlh
  llvm.ppc.altivec.vrlqmi
  llvm.ppc.altivec.vrlqnm
  llvm.ppc.altivec.vrlw
  llvm.ppc.altivec.vrlwmi
  llvm.ppc.altivec.vrlwnm
  llvm.ppc.altivec.vrsqrtefp
  llvm.ppc.altivec.vsel
  llvm.ppc.altivec.vsl
  llvm.ppc.altivec.vslb
  llvm.ppc.altivec.vslh
  llvm.ppc.altivec.vslo
  llvm.ppc.altivec.vslv
  llvm.ppc.altivec.vslw
  llvm.ppc.altivec.vsr
  llvm.ppc.altivec.vsrab
  llvm.ppc.altivec.vsrah
  llvm.ppc.altivec.vsraw
  llvm.ppc.altivec.vsrb
  llvm.ppc.altivec.vsrh
  llvm.ppc.altivec.vsro
  llvm.ppc.altivec.vsrv
  llvm.ppc.altivec.vsrw
  llvm.ppc.altivec.vstribl
  llvm.ppc.altivec.vstribl.p
  llvm.ppc.altivec.vstribr
  llvm.ppc.altivec.vstribr.p
  llvm.ppc.altivec.vstrihl
  llvm.ppc.altivec.vstrihl.p
  llvm.ppc.altivec.vstrihr
  llvm.ppc.altivec.vstrihr.p
  llvm.ppc.altivec.vsubcuq
  llvm.ppc.altivec.vsubcuw
  llvm.ppc.altivec.vsubecuq
  llvm.ppc.altivec.vsubeuqm
  llvm.ppc.altivec.vsubsbs
  llvm.ppc.altivec.vsubshs
  llvm.ppc.altivec.vsubsws
  llvm.ppc.altivec.vsububs
  llvm.ppc.altivec.vsubuhs
  llvm.ppc.altivec.vsubuws
  llvm.ppc.altivec.vucmprhb since=23
  llvm.ppc.altivec.vucmprhh since=23
  llvm.ppc.altivec.vucmprhn since=23
  llvm.ppc.altivec.vucmprlb since=23
  llvm.ppc.altivec.vucmprlh since=23
  llvm.ppc.altivec.vucmprln since=23
  llvm.ppc.altivec.vupkhpx
  llvm.ppc.altivec.vupkhsb
  llvm.ppc.altivec.vupkhsh
  llvm.ppc.altivec.vupkhsntob since=23
  llvm.ppc.altivec.vupkhsw
  llvm.ppc.altivec.vupklpx
  llvm.ppc.altivec.vupklsb
  llvm.ppc.altivec.vupklsh
  llvm.ppc.altivec.vupklsntob since=23
  llvm.ppc.altivec.vupklsw
  llvm.ppc.bcdcopysign
  llvm.ppc.bcdunsignedshift since=23
  llvm.ppc.bcdunsignedtruncate since=23
  llvm.ppc.bpermd
  llvm.ppc.build.dmr since=23
  llvm.ppc.cbcdtd
  llvm.ppc.cbcdtdd
  llvm.ppc.cdtbcd
  llvm.ppc.cdtbcdd
  llvm.ppc.cfuged
  llvm.ppc.cmpb
  llvm.ppc.cmpeqb
  llvm.ppc.cntlzdm
  llvm.ppc.cnttzdm
  llvm.ppc.compare.exp.eq
  llvm.ppc.compare.exp.gt
  llvm.ppc.compare.exp.lt
  llvm.ppc.compare.exp.uo
  llvm.ppc.convert.f128.to.ppcf128
  llvm.ppc.convert.ppcf128.to.f128
  llvm.ppc.divde
  llvm.ppc.divdeu
  llvm.ppc.divf128.round.to.odd
  llvm.ppc.divwe
  llvm.ppc.divweu
  llvm.ppc.dmmr since=23
  llvm.ppc.dmsetdmrz since=23
  llvm.ppc.dmxor since=23
  llvm.ppc.extract.exp
  llvm.ppc.extract.sig
  llvm.ppc.fcfid
  llvm.ppc.fcfud
  llvm.ppc.fctid
  llvm.ppc.fctidz
  llvm.ppc.fctiw
  llvm.ppc.fctiwz
  llvm.ppc.fctudz
  llvm.ppc.fctuwz
  llvm.ppc.fmaf128.round.to.odd
  llvm.ppc.fmsub
  llvm.ppc.fmsubs
  llvm.ppc.fnabs
  llvm.ppc.fnabss
  llvm.ppc.fnmadd
  llvm.ppc.fnmadds
  llvm.ppc.fnmsub
  llvm.ppc.fre
  llvm.ppc.fres
  llvm.ppc.frsqrte
  llvm.ppc.frsqrtes
  llvm.ppc.fsel
  llvm.ppc.fsels
  llvm.ppc.insert.exp
  llvm.ppc.maddhd
  llvm.ppc.maddhdu
  llvm.ppc.maddld
  llvm.ppc.maxfe
  llvm.ppc.maxfl
  llvm.ppc.maxfs
  llvm.ppc.mfmsr
  llvm.ppc.mftbu
  llvm.ppc.minfe
  llvm.ppc.minfl
  llvm.ppc.minfs
  llvm.ppc.mma.assemble.acc
  llvm.ppc.mma.build.dmr until=22
  llvm.ppc.mma.disassemble.acc
  llvm.ppc.mma.dmmr until=22
  llvm.ppc.mma.dmsetdmrz until=22
  llvm.ppc.mma.dmxor until=22
  llvm.ppc.mma.dmxvbf16gerx2
  llvm.ppc.mma.dmxvbf16gerx2nn
  llvm.ppc.mma.dmxvbf16gerx2np
  llvm.ppc.mma.dmxvbf16gerx2pn
  llvm.ppc.mma.dmxvbf16gerx2pp
  llvm.ppc.mma.dmxvf16gerx2
  llvm.ppc.mma.dmxvf16gerx2nn
  llvm.ppc.mma.dmxvf16gerx2np
  llvm.ppc.mma.dmxvf16gerx2pn
  llvm.ppc.mma.dmxvf16gerx2pp
  llvm.ppc.mma.dmxvi8gerx4
  llvm.ppc.mma.dmxvi8gerx4pp
  llvm.ppc.mma.dmxvi8gerx4spp
  llvm.ppc.mma.dmxxextfdmr256
  llvm.ppc.mma.dmxxextfdmr512
  llvm.ppc.mma.dmxxinstdmr256
  llvm.ppc.mma.dmxxinstdmr512
  llvm.ppc.mma.pmdmxvbf16gerx2
  llvm.ppc.mma.pmdmxvbf16gerx2nn
  llvm.ppc.mma.pmdmxvbf16gerx2np
  llvm.ppc.mma.pmdmxvbf16gerx2pn
  llvm.ppc.mma.pmdmxvbf16gerx2pp
  llvm.ppc.mma.pmdmxvf16gerx2
  llvm.ppc.mma.pmdmxvf16gerx2nn
  llvm.ppc.mma.pmdmxvf16gerx2np
  llvm.ppc.mma.pmdmxvf16gerx2pn
  llvm.ppc.mma.pmdmxvf16gerx2pp
  llvm.ppc.mma.pmdmxvi8gerx4
  llvm.ppc.mma.pmdmxvi8gerx4pp
  llvm.ppc.mma.pmdmxvi8gerx4spp
  llvm.ppc.mma.pmxvbf16ger2
  llvm.ppc.mma.pmxvbf16ger2nn
  llvm.ppc.mma.pmxvbf16ger2np
  llvm.ppc.mma.pmxvbf16ger2pn
  llvm.ppc.mma.pmxvbf16ger2pp
  llvm.ppc.mma.pmxvf16ger2
  llvm.ppc.mma.pmxvf16ger2nn
  llvm.ppc.mma.pmxvf16ger2np
  llvm.ppc.mma.pmxvf16ger2pn
  llvm.ppc.mma.pmxvf16ger2pp
  llvm.ppc.mma.pmxvf32ger
  llvm.ppc.mma.pmxvf32gernn
  llvm.ppc.mma.pmxvf32gernp
  llvm.ppc.mma.pmxvf32gerpn
  llvm.ppc.mma.pmxvf32gerpp
  llvm.ppc.mma.pmxvf64ger
  llvm.ppc.mma.pmxvf64gernn
  llvm.ppc.mma.pmxvf64gernp
  llvm.ppc.mma.pmxvf64gerpn
  llvm.ppc.mma.pmxvf64gerpp
  llvm.ppc.mma.pmxvi16ger2
  llvm.ppc.mma.pmxvi16ger2pp
  llvm.ppc.mma.pmxvi16ger2s
  llvm.ppc.mma.pmxvi16ger2spp
  llvm.ppc.mma.pmxvi4ger8
  llvm.ppc.mma.pmxvi4ger8pp
  llvm.ppc.mma.pmxvi8ger4
  llvm.ppc.mma.pmxvi8ger4pp
  llvm.ppc.mma.pmxvi8ger4spp
  llvm.ppc.mma.xvbf16ger2
  llvm.ppc.mma.xvbf16ger2nn
  llvm.ppc.mma.xvbf16ger2np
  llvm.ppc.mma.xvbf16ger2pn
  llvm.ppc.mma.xvbf16ger2pp
  llvm.ppc.mma.xvf16ger2
  llvm.ppc.mma.xvf16ger2nn
  llvm.ppc.mma.xvf16ger2np
  llvm.ppc.mma.xvf16ger2pn
  llvm.ppc.mma.xvf16ger2pp
  llvm.ppc.mma.xvf32ger
  llvm.ppc.mma.xvf32gernn
  llvm.ppc.mma.xvf32gernp
  llvm.ppc.mma.xvf32gerpn
  llvm.ppc.mma.xvf32gerpp
  llvm.ppc.mma.xvf64ger
  llvm.ppc.mma.xvf64gernn
  llvm.ppc.mma.xvf64gernp
  llvm.ppc.mma.xvf64gerpn
  llvm.ppc.mma.xvf64gerpp
  llvm.ppc.mma.xvi16ger2
  llvm.ppc.mma.xvi16ger2pp
  llvm.ppc.mma.xvi16ger2s
  llvm.ppc.mma.xvi16ger2spp
  llvm.ppc.mma.xvi4ger8
  llvm.ppc.mma.xvi4ger8pp
  llvm.ppc.mma.xvi8ger4
  llvm.ppc.mma.xvi8ger4pp
  llvm.ppc.mma.xvi8ger4spp
  llvm.ppc.mma.xxmfacc
  llvm.ppc.mma.xxmtacc
  llvm.ppc.mma.xxsetaccz
  llvm.ppc.mulf128.round.to.odd
  llvm.ppc.mulhd
  llvm.ppc.mulhdu
  llvm.ppc.mulhw
  llvm.ppc.mulhwu
  llvm.ppc.pack.longdouble
  llvm.ppc.packed2national
  llvm.ppc.pdepd
  llvm.ppc.pextd
  llvm.ppc.popcntb
  llvm.ppc.scalar.extract.expq
  llvm.ppc.scalar.insert.exp.qp
  llvm.ppc.setb
  llvm.ppc.sqrtf128.round.to.odd
  llvm.ppc.subf128.round.to.odd
  llvm.ppc.truncf128.round.to.odd
  llvm.ppc.unpack.longdouble
  llvm.ppc.vsx.assemble.pair
  llvm.ppc.vsx.disassemble.pair
  llvm.ppc.vsx.xsmaxdp
  llvm.ppc.vsx.xsmindp
  llvm.ppc.vsx.xvcmpeqdp
  llvm.ppc.vsx.xvcmpeqdp.p
  llvm.ppc.vsx.xvcmpeqsp
  llvm.ppc.vsx.xvcmpeqsp.p
  llvm.ppc.vsx.xvcmpgedp
  llvm.ppc.vsx.xvcmpgedp.p
  llvm.ppc.vsx.xvcmpgesp
  llvm.ppc.vsx.xvcmpgesp.p
  llvm.ppc.vsx.xvcmpgtdp
  llvm.ppc.vsx.xvcmpgtdp.p
  llvm.ppc.vsx.xvcmpgtsp
  llvm.ppc.vsx.xvcmpgtsp.p
  llvm.ppc.vsx.xvcvbf16spn
  llvm.ppc.vsx.xvcvdpsp
  llvm.ppc.vsx.xvcvdpsxws
  llvm.ppc.vsx.xvcvdpuxws
  llvm.ppc.vsx.xvcvhpsp
  llvm.ppc.vsx.xvcvspbf16
  llvm.ppc.vsx.xvcvspdp
  llvm.ppc.vsx.xvcvsphp
  llvm.ppc.vsx.xvcvspsxds
  llvm.ppc.vsx.xvcvspuxds
  llvm.ppc.vsx.xvcvsxdsp
  llvm.ppc.vsx.xvcvsxwdp
  llvm.ppc.vsx.xvcvuxdsp
  llvm.ppc.vsx.xvcvuxwdp
  llvm.ppc.vsx.xvdivdp
  llvm.ppc.vsx.xvdivsp
  llvm.ppc.vsx.xviexpdp
  llvm.ppc.vsx.xviexpsp
  llvm.ppc.vsx.xvmaxdp
  llvm.ppc.vsx.xvmaxsp
  llvm.ppc.vsx.xvmindp
  llvm.ppc.vsx.xvminsp
  llvm.ppc.vsx.xvrdpip
  llvm.ppc.vsx.xvredp
  llvm.ppc.vsx.xvresp
  llvm.ppc.vsx.xvrlw
  llvm.ppc.vsx.xvrspip
  llvm.ppc.vsx.xvrsqrtedp
  llvm.ppc.vsx.xvrsqrtesp
  llvm.ppc.vsx.xvtdivdp
  llvm.ppc.vsx.xvtdivsp
  llvm.ppc.vsx.xvtlsbb
  llvm.ppc.vsx.xvtsqrtdp
  llvm.ppc.vsx.xvtsqrtsp
  llvm.ppc.vsx.xvxexpdp
  llvm.ppc.vsx.xvxexpsp
  llvm.ppc.vsx.xvxsigdp
  llvm.ppc.vsx.xvxsigsp
  llvm.ppc.vsx.xxblendvb
  llvm.ppc.vsx.xxblendvd
  llvm.ppc.vsx.xxblendvh
  llvm.ppc.vsx.xxblendvw
  llvm.ppc.vsx.xxextractuw
  llvm.ppc.vsx.xxgenpcvbm
  llvm.ppc.vsx.xxgenpcvdm
  llvm.ppc.vsx.xxgenpcvhm
  llvm.ppc.vsx.xxgenpcvwm
  llvm.ppc.vsx.xxinsertw
  llvm.ppc.vsx.xxleqv
  llvm.ppc.xsaddaddsuqm since=23
  llvm.ppc.xsaddadduqm since=23
  llvm.ppc.xsaddsubsuqm since=23
  llvm.ppc.xsaddsubuqm since=23
  llvm.ppc.xsmerge2t1uqm since=23
  llvm.ppc.xsmerge2t2uqm since=23
  llvm.ppc.xsmerge2t3uqm since=23
  llvm.ppc.xsmerge3t1uqm since=23
  llvm.ppc.xsrebase2t1uqm since=23
  llvm.ppc.xsrebase2t2uqm since=23
  llvm.ppc.xsrebase2t3uqm since=23
  llvm.ppc.xsrebase2t4uqm since=23
  llvm.ppc.xsrebase3t1uqm since=23
  llvm.ppc.xsrebase3t2uqm since=23
  llvm.ppc.xsrebase3t3uqm since=23
  llvm.ptrauth.blend
  llvm.ptrauth.sign.generic
  llvm.r600.ddx
  llvm.r600.ddy
  llvm.r600.tex
  llvm.r600.texc
  llvm.r600.txb
  llvm.r600.txbc
  llvm.r600.txf
  llvm.r600.txl
  llvm.r600.txlc
  llvm.r600.txq
  llvm.riscv.nds.vfwcvt.s.bf16
  llvm.riscv.sf.vfexp
  llvm.riscv.sf.vfexpa
  llvm.riscv.vabd since=23
  llvm.riscv.vabdu since=23
  llvm.riscv.vabs since=23
  llvm.riscv.vadc
  llvm.riscv.vadd
  llvm.riscv.vand
  llvm.riscv.vandn
  llvm.riscv.vbrev
  llvm.riscv.vbrev8
  llvm.riscv.vclmul
  llvm.riscv.vclmulh
  llvm.riscv.vclz
  llvm.riscv.vcompress
  llvm.riscv.vcpop
  llvm.riscv.vcpop.mask
  llvm.riscv.vcpopv
  llvm.riscv.vctz
  llvm.riscv.vdiv
  llvm.riscv.vdivu
  llvm.riscv.vfclass
  llvm.riscv.vfcvt.rtz.x.f.v
  llvm.riscv.vfcvt.rtz.xu.f.v
  llvm.riscv.vfirst
  llvm.riscv.vfirst.mask
  llvm.riscv.vfmax
  llvm.riscv.vfmerge
  llvm.riscv.vfmin
  llvm.riscv.vfmv.f.s
  llvm.riscv.vfmv.s.f
  llvm.riscv.vfmv.v.f
  llvm.riscv.vfncvt.rod.f.f.w
  llvm.riscv.vfncvt.rtz.x.f.w
  llvm.riscv.vfncvt.rtz.xu.f.w
  llvm.riscv.vfredmax
  llvm.riscv.vfredmax.mask
  llvm.riscv.vfredmin
  llvm.riscv.vfredmin.mask
  llvm.riscv.vfrsqrt7
  llvm.riscv.vfsgnj
  llvm.riscv.vfsgnjn
  llvm.riscv.vfsgnjx
  llvm.riscv.vfslide1down
  llvm.riscv.vfslide1up
  llvm.riscv.vfwcvt.f.f.v
  llvm.riscv.vfwcvt.f.f.v.alt
  llvm.riscv.vfwcvt.f.x.v
  llvm.riscv.vfwcvt.f.xu.v
  llvm.riscv.vfwcvt.rtz.x.f.v
  llvm.riscv.vfwcvt.rtz.xu.f.v
  llvm.riscv.vfwcvtbf16.f.f.v
  llvm.riscv.vid
  llvm.riscv.viota
  llvm.riscv.vmadc
  llvm.riscv.vmadc.carry.in
  llvm.riscv.vmand
  llvm.riscv.vmandn
  llvm.riscv.vmax
  llvm.riscv.vmaxu
  llvm.riscv.vmclr
  llvm.riscv.vmerge
  llvm.riscv.vmfeq
  llvm.riscv.vmfeq.mask
  llvm.riscv.vmfge
  llvm.riscv.vmfge.mask
  llvm.riscv.vmfgt
  llvm.riscv.vmfgt.mask
  llvm.riscv.vmfle
  llvm.riscv.vmfle.mask
  llvm.riscv.vmflt
  llvm.riscv.vmflt.mask
  llvm.riscv.vmfne
  llvm.riscv.vmfne.mask
  llvm.riscv.vmin
  llvm.riscv.vminu
  llvm.riscv.vmnand
  llvm.riscv.vmnor
  llvm.riscv.vmor
  llvm.riscv.vmorn
  llvm.riscv.vmsbc
  llvm.riscv.vmsbc.borrow.in
  llvm.riscv.vmsbf
  llvm.riscv.vmsbf.mask
  llvm.riscv.vmseq
  llvm.riscv.vmseq.mask
  llvm.riscv.vmset
  llvm.riscv.vmsge
  llvm.riscv.vmsge.mask
  llvm.riscv.vmsgeu
  llvm.riscv.vmsgeu.mask
  llvm.riscv.vmsgt
  llvm.riscv.vmsgt.mask
  llvm.riscv.vmsgtu
  llvm.riscv.vmsgtu.mask
  llvm.riscv.vmsif
  llvm.riscv.vmsif.mask
  llvm.riscv.vmsle
  llvm.riscv.vmsle.mask
  llvm.riscv.vmsleu
  llvm.riscv.vmsleu.mask
  llvm.riscv.vmslt
  llvm.riscv.vmslt.mask
  llvm.riscv.vmsltu
  llvm.riscv.vmsltu.mask
  llvm.riscv.vmsne
  llvm.riscv.vmsne.mask
  llvm.riscv.vmsof
  llvm.riscv.vmsof.mask
  llvm.riscv.vmul
  llvm.riscv.vmulh
  llvm.riscv.vmulhsu
  llvm.riscv.vmulhu
  llvm.riscv.vmv.s.x
  llvm.riscv.vmv.v.v
  llvm.riscv.vmv.v.x
  llvm.riscv.vmv.x.s
  llvm.riscv.vmxnor
  llvm.riscv.vmxor
  llvm.riscv.vnsra
  llvm.riscv.vnsrl
  llvm.riscv.vor
  llvm.riscv.vpaire since=23
  llvm.riscv.vpairo since=23
  llvm.riscv.vredand
  llvm.riscv.vredand.mask
  llvm.riscv.vredmax
  llvm.riscv.vredmax.mask
  llvm.riscv.vredmaxu
  llvm.riscv.vredmaxu.mask
  llvm.riscv.vredmin
  llvm.riscv.vredmin.mask
  llvm.riscv.vredminu
  llvm.riscv.vredminu.mask
  llvm.riscv.vredor
  llvm.riscv.vredor.mask
  llvm.riscv.vredsum
  llvm.riscv.vredsum.mask
  llvm.riscv.vredxor
  llvm.riscv.vredxor.mask
  llvm.riscv.vrem
  llvm.riscv.vremu
  llvm.riscv.vrev8
  llvm.riscv.vrgather.vv
  llvm.riscv.vrgather.vx
  llvm.riscv.vrgatherei16.vv
  llvm.riscv.vrol
  llvm.riscv.vror
  llvm.riscv.vrsub
  llvm.riscv.vsadd
  llvm.riscv.vsaddu
  llvm.riscv.vsbc
  llvm.riscv.vsext
  llvm.riscv.vslide1down
  llvm.riscv.vslide1up
  llvm.riscv.vsll
  llvm.riscv.vsm3me
  llvm.riscv.vsra
  llvm.riscv.vsrl
  llvm.riscv.vssub
  llvm.riscv.vssubu
  llvm.riscv.vsub
  llvm.riscv.vunzipe since=23
  llvm.riscv.vunzipo since=23
  llvm.riscv.vwadd
  llvm.riscv.vwadd.w
  llvm.riscv.vwaddu
  llvm.riscv.vwaddu.w
  llvm.riscv.vwmul
  llvm.riscv.vwmulsu
  llvm.riscv.vwmulu
  llvm.riscv.vwredsum
  llvm.riscv.vwredsum.mask
  llvm.riscv.vwredsumu
  llvm.riscv.vwredsumu.mask
  llvm.riscv.vwsll
  llvm.riscv.vwsub
  llvm.riscv.vwsub.w
  llvm.riscv.vwsubu
  llvm.riscv.vwsubu.w
  llvm.riscv.vxor
  llvm.riscv.vzext
  llvm.riscv.vzip since=23
  llvm.sponentry
  llvm.spv.all
  llvm.spv.any
  llvm.spv.cross
  llvm.spv.ddx
  llvm.spv.ddx.coarse
  llvm.spv.ddx.fine
  llvm.spv.ddy
  llvm.spv.ddy.coarse
  llvm.spv.ddy.fine
  llvm.spv.degrees
  llvm.spv.distance
  llvm.spv.dot4add.i8packed
  llvm.spv.dot4add.u8packed
  llvm.spv.faceforward
  llvm.spv.fdot
  llvm.spv.firstbitlow
  llvm.spv.firstbitshigh
  llvm.spv.firstbituhigh
  llvm.spv.frac
  llvm.spv.fwidth
  llvm.spv.isfinite since=23
  llvm.spv.isinf
  llvm.spv.isnan
  llvm.spv.isnormal since=23
  llvm.spv.length
  llvm.spv.lerp
  llvm.spv.nclamp
  llvm.spv.normalize
  llvm.spv.packhalf2x16 since=23
  llvm.spv.pushconstant.getpointer
  llvm.spv.radians
  llvm.spv.reflect
  llvm.spv.refract
  llvm.spv.resource.counterhandlefrombinding until=22
  llvm.spv.resource.counterhandlefromimplicitbinding until=22
  llvm.spv.resource.getpointer until=22
  llvm.spv.resource.handlefrombinding
  llvm.spv.resource.handlefromimplicitbinding
  llvm.spv.resource.nonuniformindex
  llvm.spv.rsqrt
  llvm.spv.saturate
  llvm.spv.sclamp
  llvm.spv.sdot
  llvm.spv.sign
  llvm.spv.smoothstep
  llvm.spv.step
  llvm.spv.uclamp
  llvm.spv.udot
  llvm.spv.unpackhalf2x16
  llvm.stepvector
  llvm.thread.pointer
  llvm.type.checked.load
  llvm.type.checked.load.relative
  llvm.vector.partial.reduce.fadd
  llvm.vp.sdiv
  llvm.vp.srem
  llvm.vp.udiv
  llvm.vp.urem
  llvm.wasm.funcref.to_ptr since=23
  llvm.wasm.lsda
  llvm.wasm.ptr.to_funcref since=23
  llvm.wasm.ref.is_null.exn
  llvm.wasm.ref.is_null.extern
  llvm.wasm.ref.is_null.func
  llvm.wasm.ref.null.exn
  llvm.wasm.ref.null.extern
  llvm.wasm.ref.null.func
  llvm.wasm.ref.test.func
  llvm.x86.addcarry.32
  llvm.x86.addcarry.64
  llvm.x86.aesni.aesdec
  llvm.x86.aesni.aesdec.256
  llvm.x86.aesni.aesdec.512
  llvm.x86.aesni.aesdeclast
  llvm.x86.aesni.aesdeclast.256
  llvm.x86.aesni.aesdeclast.512
  llvm.x86.aesni.aesenc
  llvm.x86.aesni.aesenc.256
  llvm.x86.aesni.aesenc.512
  llvm.x86.aesni.aesenclast
  llvm.x86.aesni.aesenclast.256
  llvm.x86.aesni.aesenclast.512
  llvm.x86.aesni.aesimc
  llvm.x86.avx.addsub.pd.256
  llvm.x86.avx.addsub.ps.256
  llvm.x86.avx.blendv.pd.256
  llvm.x86.avx.blendv.ps.256
  llvm.x86.avx.cvt.pd2.ps.256
  llvm.x86.avx.cvt.pd2dq.256
  llvm.x86.avx.cvt.ps2dq.256
  llvm.x86.avx.cvtt.pd2dq.256
  llvm.x86.avx.cvtt.ps2dq.256
  llvm.x86.avx.hadd.pd.256
  llvm.x86.avx.hadd.ps.256
  llvm.x86.avx.hsub.pd.256
  llvm.x86.avx.hsub.ps.256
  llvm.x86.avx.max.pd.256
  llvm.x86.avx.max.ps.256
  llvm.x86.avx.min.pd.256
  llvm.x86.avx.min.ps.256
  llvm.x86.avx.movmsk.pd.256
  llvm.x86.avx.movmsk.ps.256
  llvm.x86.avx.ptestc.256
  llvm.x86.avx.ptestnzc.256
  llvm.x86.avx.ptestz.256
  llvm.x86.avx.rcp.ps.256
  llvm.x86.avx.rsqrt.ps.256
  llvm.x86.avx.vpermilvar.pd
  llvm.x86.avx.vpermilvar.pd.256
  llvm.x86.avx.vpermilvar.ps
  llvm.x86.avx.vpermilvar.ps.256
  llvm.x86.avx.vtestc.pd
  llvm.x86.avx.vtestc.pd.256
  llvm.x86.avx.vtestc.ps
  llvm.x86.avx.vtestc.ps.256
  llvm.x86.avx.vtestnzc.pd
  llvm.x86.avx.vtestnzc.pd.256
  llvm.x86.avx.vtestnzc.ps
  llvm.x86.avx.vtestnzc.ps.256
  llvm.x86.avx.vtestz.pd
  llvm.x86.avx.vtestz.pd.256
  llvm.x86.avx.vtestz.ps
  llvm.x86.avx.vtestz.ps.256
  llvm.x86.avx10.mask.getexp.bf16.128
  llvm.x86.avx10.mask.getexp.bf16.256
  llvm.x86.avx10.mask.getexp.bf16.512
  llvm.x86.avx10.mask.rcp.bf16.128
  llvm.x86.avx10.mask.rcp.bf16.256
  llvm.x86.avx10.mask.rcp.bf16.512
  llvm.x86.avx10.mask.rsqrt.bf16.128
  llvm.x86.avx10.mask.rsqrt.bf16.256
  llvm.x86.avx10.mask.rsqrt.bf16.512
  llvm.x86.avx10.mask.scalef.bf16.128
  llvm.x86.avx10.mask.scalef.bf16.256
  llvm.x86.avx10.mask.scalef.bf16.512
  llvm.x86.avx10.mask.vcvt2ps2phx.128
  llvm.x86.avx10.mask.vcvt2ps2phx.256
  llvm.x86.avx10.mask.vcvtbiasph2bf8128
  llvm.x86.avx10.mask.vcvtbiasph2bf8256
  llvm.x86.avx10.mask.vcvtbiasph2bf8512
  llvm.x86.avx10.mask.vcvtbiasph2bf8s128
  llvm.x86.avx10.mask.vcvtbiasph2bf8s256
  llvm.x86.avx10.mask.vcvtbiasph2bf8s512
  llvm.x86.avx10.mask.vcvtbiasph2hf8128
  llvm.x86.avx10.mask.vcvtbiasph2hf8256
  llvm.x86.avx10.mask.vcvtbiasph2hf8512
  llvm.x86.avx10.mask.vcvtbiasph2hf8s128
  llvm.x86.avx10.mask.vcvtbiasph2hf8s256
  llvm.x86.avx10.mask.vcvtbiasph2hf8s512
  llvm.x86.avx10.mask.vcvthf82ph128
  llvm.x86.avx10.mask.vcvthf82ph256
  llvm.x86.avx10.mask.vcvthf82ph512
  llvm.x86.avx10.mask.vcvtph2bf8128
  llvm.x86.avx10.mask.vcvtph2bf8256
  llvm.x86.avx10.mask.vcvtph2bf8512
  llvm.x86.avx10.mask.vcvtph2bf8s128
  llvm.x86.avx10.mask.vcvtph2bf8s256
  llvm.x86.avx10.mask.vcvtph2bf8s512
  llvm.x86.avx10.mask.vcvtph2hf8128
  llvm.x86.avx10.mask.vcvtph2hf8256
  llvm.x86.avx10.mask.vcvtph2hf8512
  llvm.x86.avx10.mask.vcvtph2hf8s128
  llvm.x86.avx10.mask.vcvtph2hf8s256
  llvm.x86.avx10.mask.vcvtph2hf8s512
  llvm.x86.avx10.mask.vcvtph2ibs128
  llvm.x86.avx10.mask.vcvtph2ibs256
  llvm.x86.avx10.mask.vcvtph2iubs128
  llvm.x86.avx10.mask.vcvtph2iubs256
  llvm.x86.avx10.mask.vcvtps2ibs128
  llvm.x86.avx10.mask.vcvtps2ibs256
  llvm.x86.avx10.mask.vcvtps2iubs128
  llvm.x86.avx10.mask.vcvtps2iubs256
  llvm.x86.avx10.mask.vcvttpd2dqs.128
  llvm.x86.avx10.mask.vcvttpd2dqs.256
  llvm.x86.avx10.mask.vcvttpd2qqs.128
  llvm.x86.avx10.mask.vcvttpd2qqs.256
  llvm.x86.avx10.mask.vcvttpd2udqs.128
  llvm.x86.avx10.mask.vcvttpd2udqs.256
  llvm.x86.avx10.mask.vcvttpd2uqqs.128
  llvm.x86.avx10.mask.vcvttpd2uqqs.256
  llvm.x86.avx10.mask.vcvttph2ibs128
  llvm.x86.avx10.mask.vcvttph2ibs256
  llvm.x86.avx10.mask.vcvttph2iubs128
  llvm.x86.avx10.mask.vcvttph2iubs256
  llvm.x86.avx10.mask.vcvttps2dqs.128
  llvm.x86.avx10.mask.vcvttps2dqs.256
  llvm.x86.avx10.mask.vcvttps2ibs128
  llvm.x86.avx10.mask.vcvttps2ibs256
  llvm.x86.avx10.mask.vcvttps2iubs128
  llvm.x86.avx10.mask.vcvttps2iubs256
  llvm.x86.avx10.mask.vcvttps2qqs.128
  llvm.x86.avx10.mask.vcvttps2qqs.256
  llvm.x86.avx10.mask.vcvttps2udqs.128
  llvm.x86.avx10.mask.vcvttps2udqs.256
  llvm.x86.avx10.mask.vcvttps2uqqs.128
  llvm.x86.avx10.mask.vcvttps2uqqs.256
  llvm.x86.avx10.vaddbf16128
  llvm.x86.avx10.vaddbf16256
  llvm.x86.avx10.vaddbf16512
  llvm.x86.avx10.vcomisbf16eq
  llvm.x86.avx10.vcomisbf16ge
  llvm.x86.avx10.vcomisbf16gt
  llvm.x86.avx10.vcomisbf16le
  llvm.x86.avx10.vcomisbf16lt
  llvm.x86.avx10.vcomisbf16neq
  llvm.x86.avx10.vcvt2ph2bf8128
  llvm.x86.avx10.vcvt2ph2bf8256
  llvm.x86.avx10.vcvt2ph2bf8512
  llvm.x86.avx10.vcvt2ph2bf8s128
  llvm.x86.avx10.vcvt2ph2bf8s256
  llvm.x86.avx10.vcvt2ph2bf8s512
  llvm.x86.avx10.vcvt2ph2hf8128
  llvm.x86.avx10.vcvt2ph2hf8256
  llvm.x86.avx10.vcvt2ph2hf8512
  llvm.x86.avx10.vcvt2ph2hf8s128
  llvm.x86.avx10.vcvt2ph2hf8s256
  llvm.x86.avx10.vcvt2ph2hf8s512
  llvm.x86.avx10.vcvtbf162ibs128
  llvm.x86.avx10.vcvtbf162ibs256
  llvm.x86.avx10.vcvtbf162ibs512
  llvm.x86.avx10.vcvtbf162iubs128
  llvm.x86.avx10.vcvtbf162iubs256
  llvm.x86.avx10.vcvtbf162iubs512
  llvm.x86.avx10.vcvttbf162ibs128
  llvm.x86.avx10.vcvttbf162ibs256
  llvm.x86.avx10.vcvttbf162ibs512
  llvm.x86.avx10.vcvttbf162iubs128
  llvm.x86.avx10.vcvttbf162iubs256
  llvm.x86.avx10.vcvttbf162iubs512
  llvm.x86.avx10.vdivbf16128
  llvm.x86.avx10.vdivbf16256
  llvm.x86.avx10.vdivbf16512
  llvm.x86.avx10.vdpphps.128
  llvm.x86.avx10.vdpphps.256
  llvm.x86.avx10.vdpphps.512
  llvm.x86.avx10.vfmadd132bf16128
  llvm.x86.avx10.vfmadd132bf16256
  llvm.x86.avx10.vfmadd132bf16512
  llvm.x86.avx10.vfmadd213bf16128
  llvm.x86.avx10.vfmadd213bf16256
  llvm.x86.avx10.vfmadd231bf16128
  llvm.x86.avx10.vfmadd231bf16256
  llvm.x86.avx10.vfmadd231bf16512
  llvm.x86.avx10.vfmsub132bf16128
  llvm.x86.avx10.vfmsub132bf16256
  llvm.x86.avx10.vfmsub132bf16512
  llvm.x86.avx10.vfmsub213bf16128
  llvm.x86.avx10.vfmsub213bf16256
  llvm.x86.avx10.vfmsub213bf16512
  llvm.x86.avx10.vfmsub231bf16128
  llvm.x86.avx10.vfmsub231bf16256
  llvm.x86.avx10.vfmsub231bf16512
  llvm.x86.avx10.vfnmadd132bf16128
  llvm.x86.avx10.vfnmadd132bf16256
  llvm.x86.avx10.vfnmadd132bf16512
  llvm.x86.avx10.vfnmadd213bf16128
  llvm.x86.avx10.vfnmadd213bf16256
  llvm.x86.avx10.vfnmadd213bf16512
  llvm.x86.avx10.vfnmadd231bf16128
  llvm.x86.avx10.vfnmadd231bf16256
  llvm.x86.avx10.vfnmadd231bf16512
  llvm.x86.avx10.vfnmsub132bf16128
  llvm.x86.avx10.vfnmsub132bf16256
  llvm.x86.avx10.vfnmsub132bf16512
  llvm.x86.avx10.vfnmsub213bf16128
  llvm.x86.avx10.vfnmsub213bf16256
  llvm.x86.avx10.vfnmsub213bf16512
  llvm.x86.avx10.vfnmsub231bf16128
  llvm.x86.avx10.vfnmsub231bf16256
  llvm.x86.avx10.vfnmsub231bf16512
  llvm.x86.avx10.vmaxbf16128
  llvm.x86.avx10.vmaxbf16256
  llvm.x86.avx10.vmaxbf16512
  llvm.x86.avx10.vminbf16128
  llvm.x86.avx10.vminbf16256
  llvm.x86.avx10.vminbf16512
  llvm.x86.avx10.vmulbf16128
  llvm.x86.avx10.vmulbf16256
  llvm.x86.avx10.vmulbf16512
  llvm.x86.avx10.vpdpbssd.512
  llvm.x86.avx10.vpdpbssds.512
  llvm.x86.avx10.vpdpbsud.512
  llvm.x86.avx10.vpdpbsuds.512
  llvm.x86.avx10.vpdpbuud.512
  llvm.x86.avx10.vpdpbuuds.512
  llvm.x86.avx10.vpdpwsud.512
  llvm.x86.avx10.vpdpwsuds.512
  llvm.x86.avx10.vpdpwusd.512
  llvm.x86.avx10.vpdpwusds.512
  llvm.x86.avx10.vpdpwuud.512
  llvm.x86.avx10.vpdpwuuds.512
  llvm.x86.avx10.vsubbf16128
  llvm.x86.avx10.vsubbf16256
  llvm.x86.avx10.vsubbf16512
  llvm.x86.avx2.packssdw
  llvm.x86.avx2.packsswb
  llvm.x86.avx2.packusdw
  llvm.x86.avx2.packuswb
  llvm.x86.avx2.pavg.b
  llvm.x86.avx2.pavg.w
  llvm.x86.avx2.pblendvb
  llvm.x86.avx2.permd
  llvm.x86.avx2.permps
  llvm.x86.avx2.phadd.d
  llvm.x86.avx2.phadd.sw
  llvm.x86.avx2.phadd.w
  llvm.x86.avx2.phsub.d
  llvm.x86.avx2.phsub.sw
  llvm.x86.avx2.phsub.w
  llvm.x86.avx2.pmadd.ub.sw
  llvm.x86.avx2.pmadd.wd
  llvm.x86.avx2.pmovmskb
  llvm.x86.avx2.pmul.hr.sw
  llvm.x86.avx2.pmulh.w
  llvm.x86.avx2.pmulhu.w
  llvm.x86.avx2.psad.bw
  llvm.x86.avx2.pshuf.b
  llvm.x86.avx2.psign.b
  llvm.x86.avx2.psign.d
  llvm.x86.avx2.psign.w
  llvm.x86.avx2.psll.d
  llvm.x86.avx2.psll.q
  llvm.x86.avx2.psll.w
  llvm.x86.avx2.pslli.d
  llvm.x86.avx2.pslli.q
  llvm.x86.avx2.pslli.w
  llvm.x86.avx2.psllv.d
  llvm.x86.avx2.psllv.d.256
  llvm.x86.avx2.psllv.q
  llvm.x86.avx2.psllv.q.256
  llvm.x86.avx2.psra.d
  llvm.x86.avx2.psra.w
  llvm.x86.avx2.psrai.d
  llvm.x86.avx2.psrai.w
  llvm.x86.avx2.psrav.d
  llvm.x86.avx2.psrav.d.256
  llvm.x86.avx2.psrl.d
  llvm.x86.avx2.psrl.q
  llvm.x86.avx2.psrl.w
  llvm.x86.avx2.psrli.d
  llvm.x86.avx2.psrli.q
  llvm.x86.avx2.psrli.w
  llvm.x86.avx2.psrlv.d
  llvm.x86.avx2.psrlv.d.256
  llvm.x86.avx2.psrlv.q
  llvm.x86.avx2.psrlv.q.256
  llvm.x86.avx2.vpdpbssd.128
  llvm.x86.avx2.vpdpbssd.256
  llvm.x86.avx2.vpdpbssds.128
  llvm.x86.avx2.vpdpbssds.256
  llvm.x86.avx2.vpdpbsud.128
  llvm.x86.avx2.vpdpbsud.256
  llvm.x86.avx2.vpdpbsuds.128
  llvm.x86.avx2.vpdpbsuds.256
  llvm.x86.avx2.vpdpbuud.128
  llvm.x86.avx2.vpdpbuud.256
  llvm.x86.avx2.vpdpbuuds.128
  llvm.x86.avx2.vpdpbuuds.256
  llvm.x86.avx2.vpdpwsud.128
  llvm.x86.avx2.vpdpwsud.256
  llvm.x86.avx2.vpdpwsuds.128
  llvm.x86.avx2.vpdpwsuds.256
  llvm.x86.avx2.vpdpwusd.128
  llvm.x86.avx2.vpdpwusd.256
  llvm.x86.avx2.vpdpwusds.128
  llvm.x86.avx2.vpdpwusds.256
  llvm.x86.avx2.vpdpwuud.128
  llvm.x86.avx2.vpdpwuud.256
  llvm.x86.avx2.vpdpwuuds.128
  llvm.x86.avx2.vpdpwuuds.256
  llvm.x86.avx512.conflict.d.128
  llvm.x86.avx512.conflict.d.256
  llvm.x86.avx512.conflict.d.512
  llvm.x86.avx512.conflict.q.128
  llvm.x86.avx512.conflict.q.256
  llvm.x86.avx512.conflict.q.512
  llvm.x86.avx512.kadd.b
  llvm.x86.avx512.kadd.d
  llvm.x86.avx512.kadd.q
  llvm.x86.avx512.kadd.w
  llvm.x86.avx512.ktestc.b
  llvm.x86.avx512.ktestc.d
  llvm.x86.avx512.ktestc.q
  llvm.x86.avx512.ktestc.w
  llvm.x86.avx512.ktestz.b
  llvm.x86.avx512.ktestz.d
  llvm.x86.avx512.ktestz.q
  llvm.x86.avx512.ktestz.w
  llvm.x86.avx512.mask.compress
  llvm.x86.avx512.mask.cvtpd2dq.128
  llvm.x86.avx512.mask.cvtpd2ps
  llvm.x86.avx512.mask.cvtpd2qq.128
  llvm.x86.avx512.mask.cvtpd2qq.256
  llvm.x86.avx512.mask.cvtpd2udq.128
  llvm.x86.avx512.mask.cvtpd2udq.256
  llvm.x86.avx512.mask.cvtpd2uqq.128
  llvm.x86.avx512.mask.cvtpd2uqq.256
  llvm.x86.avx512.mask.cvtps2dq.128
  llvm.x86.avx512.mask.cvtps2dq.256
  llvm.x86.avx512.mask.cvtps2qq.128
  llvm.x86.avx512.mask.cvtps2qq.256
  llvm.x86.avx512.mask.cvtps2udq.128
  llvm.x86.avx512.mask.cvtps2udq.256
  llvm.x86.avx512.mask.cvtps2uqq.128
  llvm.x86.avx512.mask.cvtps2uqq.256
  llvm.x86.avx512.mask.cvtqq2ps.128
  llvm.x86.avx512.mask.cvttpd2dq.128
  llvm.x86.avx512.mask.cvttpd2qq.128
  llvm.x86.avx512.mask.cvttpd2qq.256
  llvm.x86.avx512.mask.cvttpd2udq.128
  llvm.x86.avx512.mask.cvttpd2udq.256
  llvm.x86.avx512.mask.cvttpd2uqq.128
  llvm.x86.avx512.mask.cvttpd2uqq.256
  llvm.x86.avx512.mask.cvttps2qq.128
  llvm.x86.avx512.mask.cvttps2qq.256
  llvm.x86.avx512.mask.cvttps2udq.128
  llvm.x86.avx512.mask.cvttps2udq.256
  llvm.x86.avx512.mask.cvttps2uqq.128
  llvm.x86.avx512.mask.cvttps2uqq.256
  llvm.x86.avx512.mask.cvtuqq2ps.128
  llvm.x86.avx512.mask.expand
  llvm.x86.avx512.mask.getexp.pd.128
  llvm.x86.avx512.mask.getexp.pd.256
  llvm.x86.avx512.mask.getexp.ps.128
  llvm.x86.avx512.mask.getexp.ps.256
  llvm.x86.avx512.mask.pmov.db.128
  llvm.x86.avx512.mask.pmov.db.256
  llvm.x86.avx512.mask.pmov.db.512
  llvm.x86.avx512.mask.pmov.dw.128
  llvm.x86.avx512.mask.pmov.dw.256
  llvm.x86.avx512.mask.pmov.dw.512
  llvm.x86.avx512.mask.pmov.qb.128
  llvm.x86.avx512.mask.pmov.qb.256
  llvm.x86.avx512.mask.pmov.qb.512
  llvm.x86.avx512.mask.pmov.qd.128
  llvm.x86.avx512.mask.pmov.qw.128
  llvm.x86.avx512.mask.pmov.qw.256
  llvm.x86.avx512.mask.pmov.qw.512
  llvm.x86.avx512.mask.pmov.wb.128
  llvm.x86.avx512.mask.pmovs.db.128
  llvm.x86.avx512.mask.pmovs.db.256
  llvm.x86.avx512.mask.pmovs.db.512
  llvm.x86.avx512.mask.pmovs.dw.128
  llvm.x86.avx512.mask.pmovs.dw.256
  llvm.x86.avx512.mask.pmovs.dw.512
  llvm.x86.avx512.mask.pmovs.qb.128
  llvm.x86.avx512.mask.pmovs.qb.256
  llvm.x86.avx512.mask.pmovs.qb.512
  llvm.x86.avx512.mask.pmovs.qd.128
  llvm.x86.avx512.mask.pmovs.qd.256
  llvm.x86.avx512.mask.pmovs.qd.512
  llvm.x86.avx512.mask.pmovs.qw.128
  llvm.x86.avx512.mask.pmovs.qw.256
  llvm.x86.avx512.mask.pmovs.qw.512
  llvm.x86.avx512.mask.pmovs.wb.128
  llvm.x86.avx512.mask.pmovs.wb.256
  llvm.x86.avx512.mask.pmovs.wb.512
  llvm.x86.avx512.mask.pmovus.db.128
  llvm.x86.avx512.mask.pmovus.db.256
  llvm.x86.avx512.mask.pmovus.db.512
  llvm.x86.avx512.mask.pmovus.dw.128
  llvm.x86.avx512.mask.pmovus.dw.256
  llvm.x86.avx512.mask.pmovus.dw.512
  llvm.x86.avx512.mask.pmovus.qb.128
  llvm.x86.avx512.mask.pmovus.qb.256
  llvm.x86.avx512.mask.pmovus.qb.512
  llvm.x86.avx512.mask.pmovus.qd.128
  llvm.x86.avx512.mask.pmovus.qd.256
  llvm.x86.avx512.mask.pmovus.qd.512
  llvm.x86.avx512.mask.pmovus.qw.128
  llvm.x86.avx512.mask.pmovus.qw.256
  llvm.x86.avx512.mask.pmovus.qw.512
  llvm.x86.avx512.mask.pmovus.wb.128
  llvm.x86.avx512.mask.pmovus.wb.256
  llvm.x86.avx512.mask.pmovus.wb.512
  llvm.x86.avx512.mask.scalef.pd.128
  llvm.x86.avx512.mask.scalef.pd.256
  llvm.x86.avx512.mask.scalef.ps.128
  llvm.x86.avx512.mask.scalef.ps.256
  llvm.x86.avx512.packssdw.512
  llvm.x86.avx512.packsswb.512
  llvm.x86.avx512.packusdw.512
  llvm.x86.avx512.packuswb.512
  llvm.x86.avx512.pavg.b.512
  llvm.x86.avx512.pavg.w.512
  llvm.x86.avx512.permvar.df.256
  llvm.x86.avx512.permvar.df.512
  llvm.x86.avx512.permvar.di.256
  llvm.x86.avx512.permvar.di.512
  llvm.x86.avx512.permvar.hi.128
  llvm.x86.avx512.permvar.hi.256
  llvm.x86.avx512.permvar.hi.512
  llvm.x86.avx512.permvar.qi.128
  llvm.x86.avx512.permvar.qi.256
  llvm.x86.avx512.permvar.qi.512
  llvm.x86.avx512.permvar.sf.512
  llvm.x86.avx512.permvar.si.512
  llvm.x86.avx512.pmaddubs.w.512
  llvm.x86.avx512.pmaddw.d.512
  llvm.x86.avx512.pmul.hr.sw.512
  llvm.x86.avx512.pmulh.w.512
  llvm.x86.avx512.pmulhu.w.512
  llvm.x86.avx512.pmultishift.qb.128
  llvm.x86.avx512.pmultishift.qb.256
  llvm.x86.avx512.pmultishift.qb.512
  llvm.x86.avx512.psad.bw.512
  llvm.x86.avx512.pshuf.b.512
  llvm.x86.avx512.psll.d.512
  llvm.x86.avx512.psll.q.512
  llvm.x86.avx512.psll.w.512
  llvm.x86.avx512.pslli.d.512
  llvm.x86.avx512.pslli.q.512
  llvm.x86.avx512.pslli.w.512
  llvm.x86.avx512.psllv.d.512
  llvm.x86.avx512.psllv.q.512
  llvm.x86.avx512.psllv.w.128
  llvm.x86.avx512.psllv.w.256
  llvm.x86.avx512.psllv.w.512
  llvm.x86.avx512.psra.d.512
  llvm.x86.avx512.psra.q.128
  llvm.x86.avx512.psra.q.256
  llvm.x86.avx512.psra.q.512
  llvm.x86.avx512.psra.w.512
  llvm.x86.avx512.psrai.d.512
  llvm.x86.avx512.psrai.q.128
  llvm.x86.avx512.psrai.q.256
  llvm.x86.avx512.psrai.q.512
  llvm.x86.avx512.psrai.w.512
  llvm.x86.avx512.psrav.d.512
  llvm.x86.avx512.psrav.q.128
  llvm.x86.avx512.psrav.q.256
  llvm.x86.avx512.psrav.q.512
  llvm.x86.avx512.psrav.w.128
  llvm.x86.avx512.psrav.w.256
  llvm.x86.avx512.psrav.w.512
  llvm.x86.avx512.psrl.d.512
  llvm.x86.avx512.psrl.q.512
  llvm.x86.avx512.psrl.w.512
  llvm.x86.avx512.psrli.d.512
  llvm.x86.avx512.psrli.q.512
  llvm.x86.avx512.psrli.w.512
  llvm.x86.avx512.psrlv.d.512
  llvm.x86.avx512.psrlv.q.512
  llvm.x86.avx512.psrlv.w.128
  llvm.x86.avx512.psrlv.w.256
  llvm.x86.avx512.psrlv.w.512
  llvm.x86.avx512.rcp14.pd.128
  llvm.x86.avx512.rcp14.pd.256
  llvm.x86.avx512.rcp14.pd.512
  llvm.x86.avx512.rcp14.ps.128
  llvm.x86.avx512.rcp14.ps.256
  llvm.x86.avx512.rcp14.ps.512
  llvm.x86.avx512.rcp14.sd
  llvm.x86.avx512.rcp14.ss
  llvm.x86.avx512.rsqrt14.pd.128
  llvm.x86.avx512.rsqrt14.pd.256
  llvm.x86.avx512.rsqrt14.pd.512
  llvm.x86.avx512.rsqrt14.ps.128
  llvm.x86.avx512.rsqrt14.ps.256
  llvm.x86.avx512.rsqrt14.ps.512
  llvm.x86.avx512.rsqrt14.sd
  llvm.x86.avx512.rsqrt14.ss
  llvm.x86.avx512.vbmacor.v16hi since=23
  llvm.x86.avx512.vbmacor.v32hi since=23
  llvm.x86.avx512.vbmacxor.v16hi since=23
  llvm.x86.avx512.vbmacxor.v32hi since=23
  llvm.x86.avx512.vp2intersect.d.128
  llvm.x86.avx512.vp2intersect.d.256
  llvm.x86.avx512.vp2intersect.d.512
  llvm.x86.avx512.vp2intersect.q.128
  llvm.x86.avx512.vp2intersect.q.256
  llvm.x86.avx512.vp2intersect.q.512
  llvm.x86.avx512.vpdpbusd.128
  llvm.x86.avx512.vpdpbusd.256
  llvm.x86.avx512.vpdpbusd.512
  llvm.x86.avx512.vpdpbusds.128
  llvm.x86.avx512.vpdpbusds.256
  llvm.x86.avx512.vpdpbusds.512
  llvm.x86.avx512.vpdpwssd.128
  llvm.x86.avx512.vpdpwssd.256
  llvm.x86.avx512.vpdpwssd.512
  llvm.x86.avx512.vpdpwssds.128
  llvm.x86.avx512.vpdpwssds.256
  llvm.x86.avx512.vpdpwssds.512
  llvm.x86.avx512.vpermi2var.d.128
  llvm.x86.avx512.vpermi2var.d.256
  llvm.x86.avx512.vpermi2var.d.512
  llvm.x86.avx512.vpermi2var.hi.128
  llvm.x86.avx512.vpermi2var.hi.256
  llvm.x86.avx512.vpermi2var.hi.512
  llvm.x86.avx512.vpermi2var.pd.128
  llvm.x86.avx512.vpermi2var.pd.256
  llvm.x86.avx512.vpermi2var.pd.512
  llvm.x86.avx512.vpermi2var.ps.128
  llvm.x86.avx512.vpermi2var.ps.256
  llvm.x86.avx512.vpermi2var.ps.512
  llvm.x86.avx512.vpermi2var.q.128
  llvm.x86.avx512.vpermi2var.q.256
  llvm.x86.avx512.vpermi2var.q.512
  llvm.x86.avx512.vpermi2var.qi.128
  llvm.x86.avx512.vpermi2var.qi.256
  llvm.x86.avx512.vpermi2var.qi.512
  llvm.x86.avx512.vpermilvar.pd.512
  llvm.x86.avx512.vpermilvar.ps.512
  llvm.x86.avx512.vpmadd52h.uq.128
  llvm.x86.avx512.vpmadd52h.uq.256
  llvm.x86.avx512.vpmadd52h.uq.512
  llvm.x86.avx512.vpmadd52l.uq.128
  llvm.x86.avx512.vpmadd52l.uq.256
  llvm.x86.avx512.vpmadd52l.uq.512
  llvm.x86.avx512.vpshufbitqmb.128
  llvm.x86.avx512.vpshufbitqmb.256
  llvm.x86.avx512.vpshufbitqmb.512
  llvm.x86.avx512bf16.cvtne2ps2bf16.128
  llvm.x86.avx512bf16.cvtne2ps2bf16.256
  llvm.x86.avx512bf16.cvtne2ps2bf16.512
  llvm.x86.avx512bf16.cvtneps2bf16.256
  llvm.x86.avx512bf16.cvtneps2bf16.512
  llvm.x86.avx512bf16.dpbf16ps.128
  llvm.x86.avx512bf16.dpbf16ps.256
  llvm.x86.avx512bf16.dpbf16ps.512
  llvm.x86.avx512bf16.mask.cvtneps2bf16.128
  llvm.x86.avx512fp16.mask.getexp.ph.128
  llvm.x86.avx512fp16.mask.getexp.ph.256
  llvm.x86.avx512fp16.mask.rcp.ph.128
  llvm.x86.avx512fp16.mask.rcp.ph.256
  llvm.x86.avx512fp16.mask.rcp.ph.512
  llvm.x86.avx512fp16.mask.rcp.sh
  llvm.x86.avx512fp16.mask.rsqrt.ph.128
  llvm.x86.avx512fp16.mask.rsqrt.ph.256
  llvm.x86.avx512fp16.mask.rsqrt.ph.512
  llvm.x86.avx512fp16.mask.rsqrt.sh
  llvm.x86.avx512fp16.mask.scalef.ph.128
  llvm.x86.avx512fp16.mask.scalef.ph.256
  llvm.x86.avx512fp16.mask.vcvtdq2ph.128
  llvm.x86.avx512fp16.mask.vcvtpd2ph.128
  llvm.x86.avx512fp16.mask.vcvtpd2ph.256
  llvm.x86.avx512fp16.mask.vcvtph2dq.128
  llvm.x86.avx512fp16.mask.vcvtph2dq.256
  llvm.x86.avx512fp16.mask.vcvtph2pd.128
  llvm.x86.avx512fp16.mask.vcvtph2pd.256
  llvm.x86.avx512fp16.mask.vcvtph2psx.128
  llvm.x86.avx512fp16.mask.vcvtph2psx.256
  llvm.x86.avx512fp16.mask.vcvtph2qq.128
  llvm.x86.avx512fp16.mask.vcvtph2qq.256
  llvm.x86.avx512fp16.mask.vcvtph2udq.128
  llvm.x86.avx512fp16.mask.vcvtph2udq.256
  llvm.x86.avx512fp16.mask.vcvtph2uqq.128
  llvm.x86.avx512fp16.mask.vcvtph2uqq.256
  llvm.x86.avx512fp16.mask.vcvtph2uw.128
  llvm.x86.avx512fp16.mask.vcvtph2uw.256
  llvm.x86.avx512fp16.mask.vcvtph2w.128
  llvm.x86.avx512fp16.mask.vcvtph2w.256
  llvm.x86.avx512fp16.mask.vcvtps2phx.128
  llvm.x86.avx512fp16.mask.vcvtps2phx.256
  llvm.x86.avx512fp16.mask.vcvtqq2ph.128
  llvm.x86.avx512fp16.mask.vcvtqq2ph.256
  llvm.x86.avx512fp16.mask.vcvttph2dq.128
  llvm.x86.avx512fp16.mask.vcvttph2dq.256
  llvm.x86.avx512fp16.mask.vcvttph2qq.128
  llvm.x86.avx512fp16.mask.vcvttph2qq.256
  llvm.x86.avx512fp16.mask.vcvttph2udq.128
  llvm.x86.avx512fp16.mask.vcvttph2udq.256
  llvm.x86.avx512fp16.mask.vcvttph2uqq.128
  llvm.x86.avx512fp16.mask.vcvttph2uqq.256
  llvm.x86.avx512fp16.mask.vcvttph2uw.128
  llvm.x86.avx512fp16.mask.vcvttph2uw.256
  llvm.x86.avx512fp16.mask.vcvttph2w.128
  llvm.x86.avx512fp16.mask.vcvttph2w.256
  llvm.x86.avx512fp16.mask.vcvtudq2ph.128
  llvm.x86.avx512fp16.mask.vcvtuqq2ph.128
  llvm.x86.avx512fp16.mask.vcvtuqq2ph.256
  llvm.x86.avx512fp16.mask.vfcmadd.cph.128
  llvm.x86.avx512fp16.mask.vfcmadd.cph.256
  llvm.x86.avx512fp16.mask.vfcmul.cph.128
  llvm.x86.avx512fp16.mask.vfcmul.cph.256
  llvm.x86.avx512fp16.mask.vfmadd.cph.128
  llvm.x86.avx512fp16.mask.vfmadd.cph.256
  llvm.x86.avx512fp16.mask.vfmul.cph.128
  llvm.x86.avx512fp16.mask.vfmul.cph.256
  llvm.x86.avx512fp16.maskz.vfcmadd.cph.128
  llvm.x86.avx512fp16.maskz.vfcmadd.cph.256
  llvm.x86.avx512fp16.maskz.vfmadd.cph.128
  llvm.x86.avx512fp16.maskz.vfmadd.cph.256
  llvm.x86.avx512fp16.max.ph.128
  llvm.x86.avx512fp16.max.ph.256
  llvm.x86.avx512fp16.min.ph.128
  llvm.x86.avx512fp16.min.ph.256
  llvm.x86.avx512fp16.vfmaddsub.ph.128
  llvm.x86.avx512fp16.vfmaddsub.ph.256
  llvm.x86.bmi.bextr.32
  llvm.x86.bmi.bextr.64
  llvm.x86.bmi.bzhi.32
  llvm.x86.bmi.bzhi.64
  llvm.x86.bmi.pdep.32 until=22
  llvm.x86.bmi.pdep.64 until=22
  llvm.x86.bmi.pext.32 until=22
  llvm.x86.bmi.pext.64 until=22
  llvm.x86.cast.tile.to.vector
  llvm.x86.cast.vector.to.tile
  llvm.x86.fma.vfmaddsub.pd
  llvm.x86.fma.vfmaddsub.pd.256
  llvm.x86.fma.vfmaddsub.ps
  llvm.x86.fma.vfmaddsub.ps.256
  llvm.x86.mmx.packssdw
  llvm.x86.mmx.packsswb
  llvm.x86.mmx.packuswb
  llvm.x86.mmx.padd.b
  llvm.x86.mmx.padd.d
  llvm.x86.mmx.padd.q
  llvm.x86.mmx.padd.w
  llvm.x86.mmx.padds.b
  llvm.x86.mmx.padds.w
  llvm.x86.mmx.paddus.b
  llvm.x86.mmx.paddus.w
  llvm.x86.mmx.pand
  llvm.x86.mmx.pandn
  llvm.x86.mmx.pavg.b
  llvm.x86.mmx.pavg.w
  llvm.x86.mmx.pcmpeq.b
  llvm.x86.mmx.pcmpeq.d
  llvm.x86.mmx.pcmpeq.w
  llvm.x86.mmx.pcmpgt.b
  llvm.x86.mmx.pcmpgt.d
  llvm.x86.mmx.pcmpgt.w
  llvm.x86.mmx.pmadd.wd
  llvm.x86.mmx.pmaxs.w
  llvm.x86.mmx.pmaxu.b
  llvm.x86.mmx.pmins.w
  llvm.x86.mmx.pminu.b
  llvm.x86.mmx.pmovmskb
  llvm.x86.mmx.pmulh.w
  llvm.x86.mmx.pmulhu.w
  llvm.x86.mmx.pmull.w
  llvm.x86.mmx.pmulu.dq
  llvm.x86.mmx.por
  llvm.x86.mmx.psad.bw
  llvm.x86.mmx.psll.d
  llvm.x86.mmx.psll.q
  llvm.x86.mmx.psll.w
  llvm.x86.mmx.pslli.d
  llvm.x86.mmx.pslli.q
  llvm.x86.mmx.pslli.w
  llvm.x86.mmx.psra.d
  llvm.x86.mmx.psra.w
  llvm.x86.mmx.psrai.d
  llvm.x86.mmx.psrai.w
  llvm.x86.mmx.psrl.d
  llvm.x86.mmx.psrl.q
  llvm.x86.mmx.psrl.w
  llvm.x86.mmx.psrli.d
  llvm.x86.mmx.psrli.q
  llvm.x86.mmx.psrli.w
  llvm.x86.mmx.psub.b
  llvm.x86.mmx.psub.d
  llvm.x86.mmx.psub.q
  llvm.x86.mmx.psub.w
  llvm.x86.mmx.psubs.b
  llvm.x86.mmx.psubs.w
  llvm.x86.mmx.psubus.b
  llvm.x86.mmx.psubus.w
  llvm.x86.mmx.punpckhbw
  llvm.x86.mmx.punpckhdq
  llvm.x86.mmx.punpckhwd
  llvm.x86.mmx.punpcklbw
  llvm.x86.mmx.punpckldq
  llvm.x86.mmx.punpcklwd
  llvm.x86.mmx.pxor
  llvm.x86.sha1msg1
  llvm.x86.sha1msg2
  llvm.x86.sha1nexte
  llvm.x86.sha256msg1
  llvm.x86.sha256msg2
  llvm.x86.sha256rnds2
  llvm.x86.sse.comieq.ss
  llvm.x86.sse.comige.ss
  llvm.x86.sse.comigt.ss
  llvm.x86.sse.comile.ss
  llvm.x86.sse.comilt.ss
  llvm.x86.sse.comineq.ss
  llvm.x86.sse.cvtpd2pi
  llvm.x86.sse.cvtpi2pd
  llvm.x86.sse.cvtpi2ps
  llvm.x86.sse.cvtps2pi
  llvm.x86.sse.cvtss2si
  llvm.x86.sse.cvtss2si64
  llvm.x86.sse.cvttpd2pi
  llvm.x86.sse.cvttps2pi
  llvm.x86.sse.cvttss2si
  llvm.x86.sse.cvttss2si64
  llvm.x86.sse.max.ps
  llvm.x86.sse.max.ss
  llvm.x86.sse.min.ps
  llvm.x86.sse.min.ss
  llvm.x86.sse.movmsk.ps
  llvm.x86.sse.rcp.ps
  llvm.x86.sse.rcp.ss
  llvm.x86.sse.rsqrt.ps
  llvm.x86.sse.rsqrt.ss
  llvm.x86.sse.ucomieq.ss
  llvm.x86.sse.ucomige.ss
  llvm.x86.sse.ucomigt.ss
  llvm.x86.sse.ucomile.ss
  llvm.x86.sse.ucomilt.ss
  llvm.x86.sse.ucomineq.ss
  llvm.x86.sse2.comieq.sd
  llvm.x86.sse2.comige.sd
  llvm.x86.sse2.comigt.sd
  llvm.x86.sse2.comile.sd
  llvm.x86.sse2.comilt.sd
  llvm.x86.sse2.comineq.sd
  llvm.x86.sse2.cvtpd2dq
  llvm.x86.sse2.cvtpd2ps
  llvm.x86.sse2.cvtps2dq
  llvm.x86.sse2.cvtsd2si
  llvm.x86.sse2.cvtsd2si64
  llvm.x86.sse2.cvtsd2ss
  llvm.x86.sse2.cvttpd2dq
  llvm.x86.sse2.cvttps2dq
  llvm.x86.sse2.cvttsd2si
  llvm.x86.sse2.cvttsd2si64
  llvm.x86.sse2.max.pd
  llvm.x86.sse2.max.sd
  llvm.x86.sse2.min.pd
  llvm.x86.sse2.min.sd
  llvm.x86.sse2.movmsk.pd
  llvm.x86.sse2.packssdw.128
  llvm.x86.sse2.packsswb.128
  llvm.x86.sse2.packuswb.128
  llvm.x86.sse2.pavg.b
  llvm.x86.sse2.pavg.w
  llvm.x86.sse2.pmadd.wd
  llvm.x86.sse2.pmovmskb.128
  llvm.x86.sse2.pmulh.w
  llvm.x86.sse2.pmulhu.w
  llvm.x86.sse2.psad.bw
  llvm.x86.sse2.psll.d
  llvm.x86.sse2.psll.q
  llvm.x86.sse2.psll.w
  llvm.x86.sse2.pslli.d
  llvm.x86.sse2.pslli.q
  llvm.x86.sse2.pslli.w
  llvm.x86.sse2.psra.d
  llvm.x86.sse2.psra.w
  llvm.x86.sse2.psrai.d
  llvm.x86.sse2.psrai.w
  llvm.x86.sse2.psrl.d
  llvm.x86.sse2.psrl.q
  llvm.x86.sse2.psrl.w
  llvm.x86.sse2.psrli.d
  llvm.x86.sse2.psrli.q
  llvm.x86.sse2.psrli.w
  llvm.x86.sse2.ucomieq.sd
  llvm.x86.sse2.ucomige.sd
  llvm.x86.sse2.ucomigt.sd
  llvm.x86.sse2.ucomile.sd
  llvm.x86.sse2.ucomilt.sd
  llvm.x86.sse2.ucomineq.sd
  llvm.x86.sse3.addsub.pd
  llvm.x86.sse3.addsub.ps
  llvm.x86.sse3.hadd.pd
  llvm.x86.sse3.hadd.ps
  llvm.x86.sse3.hsub.pd
  llvm.x86.sse3.hsub.ps
  llvm.x86.sse41.blendvpd
  llvm.x86.sse41.blendvps
  llvm.x86.sse41.packusdw
  llvm.x86.sse41.pblendvb
  llvm.x86.sse41.phminposuw
  llvm.x86.sse41.ptestc
  llvm.x86.sse41.ptestnzc
  llvm.x86.sse41.ptestz
  llvm.x86.sse42.crc32.32.16
  llvm.x86.sse42.crc32.32.32
  llvm.x86.sse42.crc32.32.8
  llvm.x86.sse42.crc32.64.64
  llvm.x86.sse4a.extrq
  llvm.x86.sse4a.insertq
  llvm.x86.ssse3.pabs.b
  llvm.x86.ssse3.pabs.d
  llvm.x86.ssse3.pabs.w
  llvm.x86.ssse3.phadd.d
  llvm.x86.ssse3.phadd.d.128
  llvm.x86.ssse3.phadd.sw
  llvm.x86.ssse3.phadd.sw.128
  llvm.x86.ssse3.phadd.w
  llvm.x86.ssse3.phadd.w.128
  llvm.x86.ssse3.phsub.d
  llvm.x86.ssse3.phsub.d.128
  llvm.x86.ssse3.phsub.sw
  llvm.x86.ssse3.phsub.sw.128
  llvm.x86.ssse3.phsub.w
  llvm.x86.ssse3.phsub.w.128
  llvm.x86.ssse3.pmadd.ub.sw
  llvm.x86.ssse3.pmadd.ub.sw.128
  llvm.x86.ssse3.pmul.hr.sw
  llvm.x86.ssse3.pmul.hr.sw.128
  llvm.x86.ssse3.pshuf.b
  llvm.x86.ssse3.pshuf.b.128
  llvm.x86.ssse3.psign.b
  llvm.x86.ssse3.psign.b.128
  llvm.x86.ssse3.psign.d
  llvm.x86.ssse3.psign.d.128
  llvm.x86.ssse3.psign.w
  llvm.x86.ssse3.psign.w.128
  llvm.x86.subborrow.32
  llvm.x86.subborrow.64
  llvm.x86.vcvtneps2bf16128
  llvm.x86.vcvtneps2bf16256
  llvm.x86.vgf2p8mulb.128
  llvm.x86.vgf2p8mulb.256
  llvm.x86.vgf2p8mulb.512
  llvm.x86.vsha512msg1
  llvm.x86.vsha512msg2
  llvm.x86.vsha512rnds2
  llvm.x86.vsm3msg1
  llvm.x86.vsm3msg2
  llvm.x86.vsm4key4128
  llvm.x86.vsm4key4256
  llvm.x86.vsm4key4512
  llvm.x86.vsm4rnds4128
  llvm.x86.vsm4rnds4256
  llvm.x86.vsm4rnds4512
  llvm.x86.xop.vfrcz.pd
  llvm.x86.xop.vfrcz.pd.256
  llvm.x86.xop.vfrcz.ps
  llvm.x86.xop.vfrcz.ps.256
  llvm.x86.xop.vfrcz.sd
  llvm.x86.xop.vfrcz.ss
  llvm.x86.xop.vphaddbd
  llvm.x86.xop.vphaddbq
  llvm.x86.xop.vphaddbw
  llvm.x86.xop.vphadddq
  llvm.x86.xop.vphaddubd
  llvm.x86.xop.vphaddubq
  llvm.x86.xop.vphaddubw
  llvm.x86.xop.vphaddudq
  llvm.x86.xop.vphadduwd
  llvm.x86.xop.vphadduwq
  llvm.x86.xop.vphaddwd
  llvm.x86.xop.vphaddwq
  llvm.x86.xop.vphsubbw
  llvm.x86.xop.vphsubdq
  llvm.x86.xop.vphsubwd
  llvm.x86.xop.vpmacsdd
  llvm.x86.xop.vpmacsdqh
  llvm.x86.xop.vpmacsdql
  llvm.x86.xop.vpmacssdd
  llvm.x86.xop.vpmacssdqh
  llvm.x86.xop.vpmacssdql
  llvm.x86.xop.vpmacsswd
  llvm.x86.xop.vpmacssww
  llvm.x86.xop.vpmacswd
  llvm.x86.xop.vpmacsww
  llvm.x86.xop.vpmadcsswd
  llvm.x86.xop.vpmadcswd
  llvm.x86.xop.vpperm
  llvm.x86.xop.vpshab
  llvm.x86.xop.vpshad
  llvm.x86.xop.vpshaq
  llvm.x86.xop.vpshaw
  llvm.x86.xop.vpshlb
  llvm.x86.xop.vpshld
  llvm.x86.xop.vpshlq
  llvm.x86.xop.vpshlw
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg
  llvm.aarch64.sve.ptrue
  llvm.frameaddress
  llvm.hexagon.A2.subri
  llvm.hexagon.A2.tfrpi
  llvm.hexagon.A2.tfrsi
  llvm.hexagon.A4.combineir
  llvm.hexagon.M4.mpyrr.addi
  llvm.hexagon.S4.lsli
  llvm.ppc.bcdadd.p
  llvm.ppc.bcdsub.p
  llvm.ppc.cmprb
  llvm.returnaddress
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 1: immarg
  llvm.arm.cde.cx1
  llvm.arm.cde.cx1d
  llvm.arm.cde.vcx1
  llvm.arm.cde.vcx1q
  llvm.hexagon.A2.combineii
  llvm.hexagon.S2.mask
  llvm.riscv.vsetvlimax
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 2: immarg
  llvm.arm.cde.cx1a
  llvm.arm.cde.cx2
  llvm.arm.cde.cx2d
  llvm.arm.cde.vcx1a
  llvm.arm.cde.vcx1q.predicated
  llvm.arm.cde.vcx1qa
  llvm.arm.cde.vcx1qa.predicated
  llvm.arm.cde.vcx2
  llvm.arm.cde.vcx2q
  llvm.hexagon.M4.mpyri.addi
  llvm.hexagon.S4.addi.asl.ri
  llvm.hexagon.S4.addi.lsr.ri
  llvm.hexagon.S4.andi.asl.ri
  llvm.hexagon.S4.andi.lsr.ri
  llvm.hexagon.S4.ori.asl.ri
  llvm.hexagon.S4.ori.lsr.ri
  llvm.hexagon.S4.subi.asl.ri
  llvm.hexagon.S4.subi.lsr.ri
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 3: immarg
  llvm.arm.cde.cx1da
  llvm.arm.cde.cx2a
  llvm.arm.cde.cx3
  llvm.arm.cde.cx3d
  llvm.arm.cde.vcx2a
  llvm.arm.cde.vcx2q.predicated
  llvm.arm.cde.vcx2qa
  llvm.arm.cde.vcx2qa.predicated
  llvm.arm.cde.vcx3
  llvm.arm.cde.vcx3q
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 3: immarg 4: immarg
  llvm.amdgcn.image.getresinfo.1d
  llvm.amdgcn.image.getresinfo.1darray
  llvm.amdgcn.image.getresinfo.2d
  llvm.amdgcn.image.getresinfo.2darray
  llvm.amdgcn.image.getresinfo.2darraymsaa
  llvm.amdgcn.image.getresinfo.2dmsaa
  llvm.amdgcn.image.getresinfo.3d
  llvm.amdgcn.image.getresinfo.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 4: immarg
  llvm.arm.cde.cx2da
  llvm.arm.cde.cx3a
  llvm.arm.cde.vcx3a
  llvm.arm.cde.vcx3q.predicated
  llvm.arm.cde.vcx3qa
  llvm.arm.cde.vcx3qa.predicated
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: immarg 5: immarg
  llvm.arm.cde.cx3da
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: readnone captures(none)
  llvm.experimental.gc.get.pointer.base
  llvm.experimental.gc.get.pointer.offset
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 0: returned
  llvm.ssa.copy
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 1: immarg
  llvm.aarch64.neon.rshrn
  llvm.aarch64.neon.sqrshrn
  llvm.aarch64.neon.sqrshrun
  llvm.aarch64.neon.sqshrn
  llvm.aarch64.neon.sqshrun
  llvm.aarch64.neon.uqrshrn
  llvm.aarch64.neon.uqshrn
  llvm.aarch64.neon.vcvtfp2fxs
  llvm.aarch64.neon.vcvtfp2fxu
  llvm.aarch64.neon.vcvtfxs2fp
  llvm.aarch64.neon.vcvtfxu2fp
  llvm.aarch64.sve.cntp.c16
  llvm.aarch64.sve.cntp.c32
  llvm.aarch64.sve.cntp.c64
  llvm.aarch64.sve.cntp.c8
  llvm.aarch64.sve.pext
  llvm.aarch64.sve.pext.x2
  llvm.amdgcn.cvt.f16.fp8
  llvm.amdgcn.cvt.f32.bf8
  llvm.amdgcn.cvt.f32.fp8
  llvm.amdgcn.cvt.f32.fp8.e5m3
  llvm.hexagon.A2.addi
  llvm.hexagon.A2.andir
  llvm.hexagon.A2.orir
  llvm.hexagon.A2.tfrih
  llvm.hexagon.A2.tfril
  llvm.hexagon.A4.bitspliti
  llvm.hexagon.A4.cmpbeqi
  llvm.hexagon.A4.cmpbgti
  llvm.hexagon.A4.cmpbgtui
  llvm.hexagon.A4.cmpheqi
  llvm.hexagon.A4.cmphgti
  llvm.hexagon.A4.cmphgtui
  llvm.hexagon.A4.combineri
  llvm.hexagon.A4.cround.ri
  llvm.hexagon.A4.rcmpeqi
  llvm.hexagon.A4.rcmpneqi
  llvm.hexagon.A4.round.ri
  llvm.hexagon.A4.round.ri.sat
  llvm.hexagon.A4.vcmpbeqi
  llvm.hexagon.A4.vcmpbgti
  llvm.hexagon.A4.vcmpbgtui
  llvm.hexagon.A4.vcmpheqi
  llvm.hexagon.A4.vcmphgti
  llvm.hexagon.A4.vcmphgtui
  llvm.hexagon.A4.vcmpweqi
  llvm.hexagon.A4.vcmpwgti
  llvm.hexagon.A4.vcmpwgtui
  llvm.hexagon.A7.clip
  llvm.hexagon.A7.croundd.ri
  llvm.hexagon.A7.vclip
  llvm.hexagon.C2.bitsclri
  llvm.hexagon.C2.cmpeqi
  llvm.hexagon.C2.cmpgei
  llvm.hexagon.C2.cmpgeui
  llvm.hexagon.C2.cmpgti
  llvm.hexagon.C2.cmpgtui
  llvm.hexagon.C2.muxri
  llvm.hexagon.C4.cmpltei
  llvm.hexagon.C4.cmplteui
  llvm.hexagon.C4.cmpneqi
  llvm.hexagon.C4.nbitsclri
  llvm.hexagon.M2.mpysmi
  llvm.hexagon.M4.mpyri.addr.u2
  llvm.hexagon.S2.asl.i.p
  llvm.hexagon.S2.asl.i.r
  llvm.hexagon.S2.asl.i.r.sat
  llvm.hexagon.S2.asl.i.vh
  llvm.hexagon.S2.asl.i.vw
  llvm.hexagon.S2.asr.i.p
  llvm.hexagon.S2.asr.i.p.rnd
  llvm.hexagon.S2.asr.i.p.rnd.goodsyntax
  llvm.hexagon.S2.asr.i.r
  llvm.hexagon.S2.asr.i.r.rnd
  llvm.hexagon.S2.asr.i.r.rnd.goodsyntax
  llvm.hexagon.S2.asr.i.svw.trun
  llvm.hexagon.S2.asr.i.vh
  llvm.hexagon.S2.asr.i.vw
  llvm.hexagon.S2.clrbit.i
  llvm.hexagon.S2.lsr.i.p
  llvm.hexagon.S2.lsr.i.r
  llvm.hexagon.S2.lsr.i.vh
  llvm.hexagon.S2.lsr.i.vw
  llvm.hexagon.S2.setbit.i
  llvm.hexagon.S2.togglebit.i
  llvm.hexagon.S2.tstbit.i
  llvm.hexagon.S4.clbaddi
  llvm.hexagon.S4.clbpaddi
  llvm.hexagon.S4.ntstbit.i
  llvm.hexagon.S4.subaddi
  llvm.hexagon.S5.asrhub.rnd.sat.goodsyntax
  llvm.hexagon.S5.asrhub.sat
  llvm.hexagon.S5.vasrhrnd.goodsyntax
  llvm.hexagon.S6.rol.i.p
  llvm.hexagon.S6.rol.i.r
  llvm.ppc.aes.genlastkey.paired since=23
  llvm.ppc.altivec.vcfsx
  llvm.ppc.altivec.vcfux
  llvm.ppc.altivec.vcntmbb
  llvm.ppc.altivec.vcntmbd
  llvm.ppc.altivec.vcntmbh
  llvm.ppc.altivec.vcntmbw
  llvm.ppc.altivec.vctsxs
  llvm.ppc.altivec.vctuxs
  llvm.ppc.altivec.vgnb
  llvm.ppc.altivec.vupkint4tobf16 since=23
  llvm.ppc.altivec.vupkint4tofp32 since=23
  llvm.ppc.altivec.vupkint8tobf16 since=23
  llvm.ppc.altivec.vupkint8tofp32 since=23
  llvm.ppc.bcdsetsign
  llvm.ppc.dmsha3hash since=23
  llvm.ppc.mma.dmsha3hash until=22
  llvm.ppc.national2packed
  llvm.ppc.packed2zoned
  llvm.ppc.test.data.class
  llvm.ppc.vsx.xvtstdcdp
  llvm.ppc.vsx.xvtstdcsp
  llvm.ppc.zoned2packed
  llvm.preserve.union.access.index
  llvm.ptrauth.sign
  llvm.ptrauth.strip
  llvm.wasm.landingpad.index
  llvm.x86.aesni.aeskeygenassist
  llvm.x86.avx.round.pd.256
  llvm.x86.avx.round.ps.256
  llvm.x86.avx10.fpclass.bf16.128
  llvm.x86.avx10.fpclass.bf16.256
  llvm.x86.avx10.fpclass.bf16.512
  llvm.x86.avx10.mask.getmant.bf16.128
  llvm.x86.avx10.mask.getmant.bf16.256
  llvm.x86.avx10.mask.getmant.bf16.512
  llvm.x86.avx10.mask.reduce.bf16.128
  llvm.x86.avx10.mask.reduce.bf16.256
  llvm.x86.avx10.mask.reduce.bf16.512
  llvm.x86.avx10.mask.rndscale.bf16.128
  llvm.x86.avx10.mask.rndscale.bf16.256
  llvm.x86.avx10.mask.rndscale.bf16.512
  llvm.x86.avx10.vcvttsd2sis
  llvm.x86.avx10.vcvttsd2sis64
  llvm.x86.avx10.vcvttsd2usis
  llvm.x86.avx10.vcvttsd2usis64
  llvm.x86.avx10.vcvttss2sis
  llvm.x86.avx10.vcvttss2sis64
  llvm.x86.avx10.vcvttss2usis
  llvm.x86.avx10.vcvttss2usis64
  llvm.x86.avx512.cvttsd2si
  llvm.x86.avx512.cvttsd2si64
  llvm.x86.avx512.cvttsd2usi
  llvm.x86.avx512.cvttsd2usi64
  llvm.x86.avx512.cvttss2si
  llvm.x86.avx512.cvttss2si64
  llvm.x86.avx512.cvttss2usi
  llvm.x86.avx512.cvttss2usi64
  llvm.x86.avx512.fpclass.pd.128
  llvm.x86.avx512.fpclass.pd.256
  llvm.x86.avx512.fpclass.pd.512
  llvm.x86.avx512.fpclass.ps.128
  llvm.x86.avx512.fpclass.ps.256
  llvm.x86.avx512.fpclass.ps.512
  llvm.x86.avx512.mask.fpclass.sd
  llvm.x86.avx512.mask.fpclass.ss
  llvm.x86.avx512.mask.getmant.pd.128
  llvm.x86.avx512.mask.getmant.pd.256
  llvm.x86.avx512.mask.getmant.ps.128
  llvm.x86.avx512.mask.getmant.ps.256
  llvm.x86.avx512.mask.reduce.pd.128
  llvm.x86.avx512.mask.reduce.pd.256
  llvm.x86.avx512.mask.reduce.ps.128
  llvm.x86.avx512.mask.reduce.ps.256
  llvm.x86.avx512.mask.rndscale.pd.128
  llvm.x86.avx512.mask.rndscale.pd.256
  llvm.x86.avx512.mask.rndscale.ps.128
  llvm.x86.avx512.mask.rndscale.ps.256
  llvm.x86.avx512.mask.vcvtps2ph.128
  llvm.x86.avx512.mask.vcvtps2ph.256
  llvm.x86.avx512.mask.vcvtps2ph.512
  llvm.x86.avx512.sitofp.round
  llvm.x86.avx512.sqrt.pd.512
  llvm.x86.avx512.sqrt.ps.512
  llvm.x86.avx512.uitofp.round
  llvm.x86.avx512.vcvtsd2si32
  llvm.x86.avx512.vcvtsd2si64
  llvm.x86.avx512.vcvtsd2usi32
  llvm.x86.avx512.vcvtsd2usi64
  llvm.x86.avx512.vcvtss2si32
  llvm.x86.avx512.vcvtss2si64
  llvm.x86.avx512.vcvtss2usi32
  llvm.x86.avx512.vcvtss2usi64
  llvm.x86.avx512fp16.fpclass.ph.128
  llvm.x86.avx512fp16.fpclass.ph.256
  llvm.x86.avx512fp16.fpclass.ph.512
  llvm.x86.avx512fp16.mask.fpclass.sh
  llvm.x86.avx512fp16.mask.getmant.ph.128
  llvm.x86.avx512fp16.mask.getmant.ph.256
  llvm.x86.avx512fp16.mask.reduce.ph.128
  llvm.x86.avx512fp16.mask.reduce.ph.256
  llvm.x86.avx512fp16.mask.rndscale.ph.128
  llvm.x86.avx512fp16.mask.rndscale.ph.256
  llvm.x86.avx512fp16.sqrt.ph.512
  llvm.x86.avx512fp16.vcvtsh2si32
  llvm.x86.avx512fp16.vcvtsh2si64
  llvm.x86.avx512fp16.vcvtsh2usi32
  llvm.x86.avx512fp16.vcvtsh2usi64
  llvm.x86.avx512fp16.vcvttsh2si32
  llvm.x86.avx512fp16.vcvttsh2si64
  llvm.x86.avx512fp16.vcvttsh2usi32
  llvm.x86.avx512fp16.vcvttsh2usi64
  llvm.x86.mmx.pextr.w
  llvm.x86.sse.pshuf.w
  llvm.x86.sse41.round.pd
  llvm.x86.sse41.round.ps
  llvm.x86.tbm.bextri.u32
  llvm.x86.tbm.bextri.u64
  llvm.x86.vcvtps2ph.128
  llvm.x86.vcvtps2ph.256
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 1: immarg 2: immarg
  llvm.experimental.gc.relocate
  llvm.hexagon.C2.muxii
  llvm.hexagon.S2.extractu
  llvm.hexagon.S2.extractup
  llvm.hexagon.S4.extract
  llvm.hexagon.S4.extractp
  llvm.ppc.altivec.crypto.vshasigmad
  llvm.ppc.altivec.crypto.vshasigmaw
  llvm.preserve.array.access.index
  llvm.preserve.struct.access.index
  llvm.riscv.sf.vsettk
  llvm.riscv.sf.vsettm
  llvm.riscv.sf.vsettnt
  llvm.riscv.vsetvli
  llvm.x86.sse4a.extrqi
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 1: immarg 4: immarg
  llvm.x86.avx512.mask.getmant.pd.512
  llvm.x86.avx512.mask.getmant.ps.512
  llvm.x86.avx512.mask.reduce.pd.512
  llvm.x86.avx512.mask.reduce.ps.512
  llvm.x86.avx512.mask.rndscale.pd.512
  llvm.x86.avx512.mask.rndscale.ps.512
  llvm.x86.avx512fp16.mask.getmant.ph.512
  llvm.x86.avx512fp16.mask.reduce.ph.512
  llvm.x86.avx512fp16.mask.rndscale.ph.512
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 2: immarg
  llvm.aarch64.crypto.xar
  llvm.aarch64.neon.vluti2.lane
  llvm.aarch64.neon.vluti2.laneq
  llvm.aarch64.neon.vluti4q.lane
  llvm.aarch64.neon.vluti4q.laneq
  llvm.aarch64.neon.vsli
  llvm.aarch64.neon.vsri
  llvm.aarch64.sve.fmul.lane
  llvm.aarch64.sve.ftmad.x
  llvm.aarch64.sve.sqrshr.x2
  llvm.aarch64.sve.sqrshrn.x2
  llvm.aarch64.sve.sqrshru.x2
  llvm.aarch64.sve.sqrshrun.x2
  llvm.aarch64.sve.sqshrn.x2 since=23
  llvm.aarch64.sve.sqshrun.x2 since=23
  llvm.aarch64.sve.uqrshr.x2
  llvm.aarch64.sve.uqrshrn.x2
  llvm.aarch64.sve.uqshrn.x2 since=23
  llvm.aarch64.sve.whilege.c16
  llvm.aarch64.sve.whilege.c32
  llvm.aarch64.sve.whilege.c64
  llvm.aarch64.sve.whilege.c8
  llvm.aarch64.sve.whilegt.c16
  llvm.aarch64.sve.whilegt.c32
  llvm.aarch64.sve.whilegt.c64
  llvm.aarch64.sve.whilegt.c8
  llvm.aarch64.sve.whilehi.c16
  llvm.aarch64.sve.whilehi.c32
  llvm.aarch64.sve.whilehi.c64
  llvm.aarch64.sve.whilehi.c8
  llvm.aarch64.sve.whilehs.c16
  llvm.aarch64.sve.whilehs.c32
  llvm.aarch64.sve.whilehs.c64
  llvm.aarch64.sve.whilehs.c8
  llvm.aarch64.sve.whilele.c16
  llvm.aarch64.sve.whilele.c32
  llvm.aarch64.sve.whilele.c64
  llvm.aarch64.sve.whilele.c8
  llvm.aarch64.sve.whilelo.c16
  llvm.aarch64.sve.whilelo.c32
  llvm.aarch64.sve.whilelo.c64
  llvm.aarch64.sve.whilelo.c8
  llvm.aarch64.sve.whilels.c16
  llvm.aarch64.sve.whilels.c32
  llvm.aarch64.sve.whilels.c64
  llvm.aarch64.sve.whilels.c8
  llvm.aarch64.sve.whilelt.c16
  llvm.aarch64.sve.whilelt.c32
  llvm.aarch64.sve.whilelt.c64
  llvm.aarch64.sve.whilelt.c8
  llvm.aarch64.tagp
  llvm.amdgcn.s.buffer.load
  llvm.expect.with.probability
  llvm.hexagon.C2.muxir
  llvm.hexagon.M2.accii
  llvm.hexagon.M2.macsin
  llvm.hexagon.M2.macsip
  llvm.hexagon.M2.naccii
  llvm.hexagon.M4.mpyri.addr
  llvm.hexagon.S2.addasl.rrri
  llvm.hexagon.S2.asl.i.p.acc
  llvm.hexagon.S2.asl.i.p.and
  llvm.hexagon.S2.asl.i.p.nac
  llvm.hexagon.S2.asl.i.p.or
  llvm.hexagon.S2.asl.i.p.xacc
  llvm.hexagon.S2.asl.i.r.acc
  llvm.hexagon.S2.asl.i.r.and
  llvm.hexagon.S2.asl.i.r.nac
  llvm.hexagon.S2.asl.i.r.or
  llvm.hexagon.S2.asl.i.r.xacc
  llvm.hexagon.S2.asr.i.p.acc
  llvm.hexagon.S2.asr.i.p.and
  llvm.hexagon.S2.asr.i.p.nac
  llvm.hexagon.S2.asr.i.p.or
  llvm.hexagon.S2.asr.i.r.acc
  llvm.hexagon.S2.asr.i.r.and
  llvm.hexagon.S2.asr.i.r.nac
  llvm.hexagon.S2.asr.i.r.or
  llvm.hexagon.S2.lsr.i.p.acc
  llvm.hexagon.S2.lsr.i.p.and
  llvm.hexagon.S2.lsr.i.p.nac
  llvm.hexagon.S2.lsr.i.p.or
  llvm.hexagon.S2.lsr.i.p.xacc
  llvm.hexagon.S2.lsr.i.r.acc
  llvm.hexagon.S2.lsr.i.r.and
  llvm.hexagon.S2.lsr.i.r.nac
  llvm.hexagon.S2.lsr.i.r.or
  llvm.hexagon.S2.lsr.i.r.xacc
  llvm.hexagon.S2.valignib
  llvm.hexagon.S2.vspliceib
  llvm.hexagon.S4.addaddi
  llvm.hexagon.S4.or.andi
  llvm.hexagon.S4.or.andix
  llvm.hexagon.S4.or.ori
  llvm.hexagon.S4.vrcrotate
  llvm.hexagon.S6.rol.i.p.acc
  llvm.hexagon.S6.rol.i.p.and
  llvm.hexagon.S6.rol.i.p.nac
  llvm.hexagon.S6.rol.i.p.or
  llvm.hexagon.S6.rol.i.p.xacc
  llvm.hexagon.S6.rol.i.r.acc
  llvm.hexagon.S6.rol.i.r.and
  llvm.hexagon.S6.rol.i.r.nac
  llvm.hexagon.S6.rol.i.r.or
  llvm.hexagon.S6.rol.i.r.xacc
  llvm.hexagon.V6.v6mpyhubs10
  llvm.hexagon.V6.v6mpyhubs10.128B
  llvm.hexagon.V6.v6mpyvubs10
  llvm.hexagon.V6.v6mpyvubs10.128B
  llvm.hexagon.V6.valignbi
  llvm.hexagon.V6.valignbi.128B
  llvm.hexagon.V6.vlalignbi
  llvm.hexagon.V6.vlalignbi.128B
  llvm.hexagon.V6.vlutvvbi
  llvm.hexagon.V6.vlutvvbi.128B
  llvm.hexagon.V6.vlutvwhi
  llvm.hexagon.V6.vlutvwhi.128B
  llvm.hexagon.V6.vrmpybusi
  llvm.hexagon.V6.vrmpybusi.128B
  llvm.hexagon.V6.vrmpyubi
  llvm.hexagon.V6.vrmpyubi.128B
  llvm.hexagon.V6.vrsadubi
  llvm.hexagon.V6.vrsadubi.128B
  llvm.localrecover
  llvm.loop.dependence.raw.mask
  llvm.loop.dependence.war.mask
  llvm.ppc.aes.decrypt.paired since=23
  llvm.ppc.aes.encrypt.paired since=23
  llvm.ppc.altivec.vinsd
  llvm.ppc.altivec.vinsw
  llvm.ppc.altivec.vsldbi
  llvm.ppc.altivec.vsrdbi
  llvm.ppc.bcdadd
  llvm.ppc.bcdshift since=23
  llvm.ppc.bcdshiftround since=23
  llvm.ppc.bcdsub
  llvm.ppc.bcdtruncate since=23
  llvm.ppc.dmsha2hash since=23
  llvm.ppc.galois.field.mult since=23
  llvm.ppc.mma.dmsha2hash until=22
  llvm.ppc.rlwnm
  llvm.ppc.xxmulmul since=23
  llvm.ppc.xxssumudm since=23
  llvm.ppc.xxssumudmc since=23
  llvm.protected.field.ptr
  llvm.riscv.nds.vfncvt.bf16.s
  llvm.riscv.vaeskf1
  llvm.riscv.vfcvt.f.x.v
  llvm.riscv.vfcvt.f.xu.v
  llvm.riscv.vfcvt.x.f.v
  llvm.riscv.vfcvt.xu.f.v
  llvm.riscv.vfncvt.f.f.q
  llvm.riscv.vfncvt.f.f.q.alt
  llvm.riscv.vfncvt.f.f.w
  llvm.riscv.vfncvt.f.f.w.alt
  llvm.riscv.vfncvt.f.x.w
  llvm.riscv.vfncvt.f.xu.w
  llvm.riscv.vfncvt.sat.f.f.q
  llvm.riscv.vfncvt.sat.f.f.q.alt
  llvm.riscv.vfncvt.sat.f.f.w
  llvm.riscv.vfncvt.sat.f.f.w.alt
  llvm.riscv.vfncvt.x.f.w
  llvm.riscv.vfncvt.xu.f.w
  llvm.riscv.vfncvtbf16.f.f.w
  llvm.riscv.vfrec7
  llvm.riscv.vfsqrt
  llvm.riscv.vfwcvt.x.f.v
  llvm.riscv.vfwcvt.xu.f.v
  llvm.riscv.vsm4k
  llvm.sdiv.fix
  llvm.sdiv.fix.sat
  llvm.udiv.fix
  llvm.udiv.fix.sat
  llvm.x86.avx.cmp.pd.256
  llvm.x86.avx.cmp.ps.256
  llvm.x86.avx.dp.ps.256
  llvm.x86.avx10.mask.vminmaxpd128
  llvm.x86.avx10.mask.vminmaxpd256
  llvm.x86.avx10.mask.vminmaxph128
  llvm.x86.avx10.mask.vminmaxph256
  llvm.x86.avx10.mask.vminmaxps128
  llvm.x86.avx10.mask.vminmaxps256
  llvm.x86.avx10.vaddpd256
  llvm.x86.avx10.vaddph256
  llvm.x86.avx10.vaddps256
  llvm.x86.avx10.vminmaxbf16128
  llvm.x86.avx10.vminmaxbf16256
  llvm.x86.avx10.vminmaxbf16512
  llvm.x86.avx10.vminmaxpd128
  llvm.x86.avx10.vminmaxpd256
  llvm.x86.avx10.vminmaxph128
  llvm.x86.avx10.vminmaxph256
  llvm.x86.avx10.vminmaxps128
  llvm.x86.avx10.vminmaxps256
  llvm.x86.avx10.vmpsadbw.512
  llvm.x86.avx2.mpsadbw
  llvm.x86.avx512.add.pd.512
  llvm.x86.avx512.add.ps.512
  llvm.x86.avx512.cvtsi2sd64
  llvm.x86.avx512.cvtsi2ss32
  llvm.x86.avx512.cvtsi2ss64
  llvm.x86.avx512.cvtusi2ss
  llvm.x86.avx512.cvtusi642sd
  llvm.x86.avx512.cvtusi642ss
  llvm.x86.avx512.dbpsadbw.128
  llvm.x86.avx512.dbpsadbw.256
  llvm.x86.avx512.dbpsadbw.512
  llvm.x86.avx512.div.pd.512
  llvm.x86.avx512.div.ps.512
  llvm.x86.avx512.mask.cmp.pd.128
  llvm.x86.avx512.mask.cmp.pd.256
  llvm.x86.avx512.mask.cmp.ps.128
  llvm.x86.avx512.mask.cmp.ps.256
  llvm.x86.avx512.mask.range.pd.128
  llvm.x86.avx512.mask.range.pd.256
  llvm.x86.avx512.mask.range.ps.128
  llvm.x86.avx512.mask.range.ps.256
  llvm.x86.avx512.max.pd.512
  llvm.x86.avx512.max.ps.512
  llvm.x86.avx512.min.pd.512
  llvm.x86.avx512.min.ps.512
  llvm.x86.avx512.mul.pd.512
  llvm.x86.avx512.mul.ps.512
  llvm.x86.avx512.sub.pd.512
  llvm.x86.avx512.sub.ps.512
  llvm.x86.avx512fp16.add.ph.512
  llvm.x86.avx512fp16.div.ph.512
  llvm.x86.avx512fp16.mask.cmp.ph.128
  llvm.x86.avx512fp16.mask.cmp.ph.256
  llvm.x86.avx512fp16.max.ph.512
  llvm.x86.avx512fp16.min.ph.512
  llvm.x86.avx512fp16.mul.ph.512
  llvm.x86.avx512fp16.sub.ph.512
  llvm.x86.avx512fp16.vcvtsi2sh
  llvm.x86.avx512fp16.vcvtsi642sh
  llvm.x86.avx512fp16.vcvtusi2sh
  llvm.x86.avx512fp16.vcvtusi642sh
  llvm.x86.mmx.palignr.b
  llvm.x86.mmx.pinsr.w
  llvm.x86.pclmulqdq
  llvm.x86.pclmulqdq.256
  llvm.x86.pclmulqdq.512
  llvm.x86.sha1rnds4
  llvm.x86.sse.cmp.ps
  llvm.x86.sse.cmp.ss
  llvm.x86.sse2.cmp.pd
  llvm.x86.sse2.cmp.sd
  llvm.x86.sse41.dppd
  llvm.x86.sse41.dpps
  llvm.x86.sse41.insertps
  llvm.x86.sse41.mpsadbw
  llvm.x86.sse41.round.sd
  llvm.x86.sse41.round.ss
  llvm.x86.sse42.pcmpistri128
  llvm.x86.sse42.pcmpistria128
  llvm.x86.sse42.pcmpistric128
  llvm.x86.sse42.pcmpistrio128
  llvm.x86.sse42.pcmpistris128
  llvm.x86.sse42.pcmpistriz128
  llvm.x86.sse42.pcmpistrm128
  llvm.x86.vgf2p8affineinvqb.128
  llvm.x86.vgf2p8affineinvqb.256
  llvm.x86.vgf2p8affineinvqb.512
  llvm.x86.vgf2p8affineqb.128
  llvm.x86.vgf2p8affineqb.256
  llvm.x86.vgf2p8affineqb.512
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 2: immarg 3: immarg
  llvm.hexagon.S2.insert
  llvm.hexagon.S2.insertp
  llvm.hexagon.S2.tableidxb.goodsyntax
  llvm.hexagon.S2.tableidxd.goodsyntax
  llvm.hexagon.S2.tableidxh.goodsyntax
  llvm.hexagon.S2.tableidxw.goodsyntax
  llvm.ppc.rldimi
  llvm.ppc.rlwimi
  llvm.ppc.xxmulmulloadd since=23
  llvm.x86.avx512.vcomi.sd
  llvm.x86.avx512.vcomi.ss
  llvm.x86.avx512fp16.vcomi.sh
  llvm.x86.sse4a.insertqi
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 2: immarg 3: immarg 4: immarg
  llvm.ppc.dmxxshapad since=23
  llvm.ppc.mma.dmxxshapad until=22
  llvm.ppc.xxmulmulhiadd since=23
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 2: immarg 4: immarg
  llvm.riscv.vaeskf2
  llvm.riscv.vsm3c
  llvm.x86.avx512.mask.cmp.pd.512
  llvm.x86.avx512.mask.cmp.ps.512
  llvm.x86.avx512.mask.cmp.sd
  llvm.x86.avx512.mask.cmp.ss
  llvm.x86.avx512fp16.mask.cmp.ph.512
  llvm.x86.avx512fp16.mask.cmp.sh
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 2: immarg 5: immarg
  llvm.x86.avx10.mask.vminmaxpd.round
  llvm.x86.avx10.mask.vminmaxph.round
  llvm.x86.avx10.mask.vminmaxps.round
  llvm.x86.avx10.mask.vminmaxsd.round
  llvm.x86.avx10.mask.vminmaxsh.round
  llvm.x86.avx10.mask.vminmaxss.round
  llvm.x86.avx512.mask.getmant.sd
  llvm.x86.avx512.mask.getmant.ss
  llvm.x86.avx512.mask.range.pd.512
  llvm.x86.avx512.mask.range.ps.512
  llvm.x86.avx512fp16.mask.getmant.sh
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 3: immarg
  llvm.aarch64.neon.vluti4q.lane.x2
  llvm.aarch64.neon.vluti4q.laneq.x2
  llvm.aarch64.sve.aesd.lane.x2
  llvm.aarch64.sve.aesdimc.lane.x2
  llvm.aarch64.sve.aese.lane.x2
  llvm.aarch64.sve.aesemc.lane.x2
  llvm.aarch64.sve.bfdot.lane.v2
  llvm.aarch64.sve.bfmlalb.lane.v2
  llvm.aarch64.sve.bfmlalt.lane.v2
  llvm.aarch64.sve.bfmlslb.lane
  llvm.aarch64.sve.bfmlslt.lane
  llvm.aarch64.sve.fcadd
  llvm.aarch64.sve.fdot.lane.x2
  llvm.aarch64.sve.fmla.lane
  llvm.aarch64.sve.fmlalb.lane
  llvm.aarch64.sve.fmlalt.lane
  llvm.aarch64.sve.fmls.lane
  llvm.aarch64.sve.fmlslb.lane
  llvm.aarch64.sve.fmlslt.lane
  llvm.hexagon.S4.vrcrotate.acc
  llvm.hexagon.V6.v6mpyhubs10.vxx
  llvm.hexagon.V6.v6mpyhubs10.vxx.128B
  llvm.hexagon.V6.v6mpyvubs10.vxx
  llvm.hexagon.V6.v6mpyvubs10.vxx.128B
  llvm.hexagon.V6.vlutvvb.oracci
  llvm.hexagon.V6.vlutvvb.oracci.128B
  llvm.hexagon.V6.vlutvwh.oracci
  llvm.hexagon.V6.vlutvwh.oracci.128B
  llvm.hexagon.V6.vrmpybusi.acc
  llvm.hexagon.V6.vrmpybusi.acc.128B
  llvm.hexagon.V6.vrmpyubi.acc
  llvm.hexagon.V6.vrmpyubi.acc.128B
  llvm.hexagon.V6.vrsadubi.acc
  llvm.hexagon.V6.vrsadubi.acc.128B
  llvm.ppc.vsx.xxeval
  llvm.ppc.vsx.xxpermx
  llvm.ppc.xxssumudmcext since=23
  llvm.riscv.nds.vfpmadb
  llvm.riscv.nds.vfpmadt
  llvm.riscv.sf.vfnrclip.x.f.qf
  llvm.riscv.sf.vfnrclip.xu.f.qf
  llvm.riscv.vaadd
  llvm.riscv.vaaddu
  llvm.riscv.vaesdf.vs
  llvm.riscv.vaesdf.vv
  llvm.riscv.vaesdm.vs
  llvm.riscv.vaesdm.vv
  llvm.riscv.vaesef.vs
  llvm.riscv.vaesef.vv
  llvm.riscv.vaesem.vs
  llvm.riscv.vaesem.vv
  llvm.riscv.vaesz.vs
  llvm.riscv.vasub
  llvm.riscv.vasubu
  llvm.riscv.vfadd
  llvm.riscv.vfdiv
  llvm.riscv.vfmul
  llvm.riscv.vfrdiv
  llvm.riscv.vfredosum
  llvm.riscv.vfredusum
  llvm.riscv.vfrsub
  llvm.riscv.vfsub
  llvm.riscv.vfwadd
  llvm.riscv.vfwadd.w
  llvm.riscv.vfwmul
  llvm.riscv.vfwredosum
  llvm.riscv.vfwredusum
  llvm.riscv.vfwsub
  llvm.riscv.vfwsub.w
  llvm.riscv.vgmul.vv
  llvm.riscv.vid.mask
  llvm.riscv.vnclip
  llvm.riscv.vnclipu
  llvm.riscv.vsm4r.vs
  llvm.riscv.vsm4r.vv
  llvm.riscv.vsmul
  llvm.riscv.vssra
  llvm.riscv.vssrl
  llvm.x86.avx10.mask.vcvtph2ibs512
  llvm.x86.avx10.mask.vcvtph2iubs512
  llvm.x86.avx10.mask.vcvtps2ibs512
  llvm.x86.avx10.mask.vcvtps2iubs512
  llvm.x86.avx10.mask.vcvttpd2dqs.round.512
  llvm.x86.avx10.mask.vcvttpd2qqs.round.512
  llvm.x86.avx10.mask.vcvttpd2udqs.round.512
  llvm.x86.avx10.mask.vcvttpd2uqqs.round.512
  llvm.x86.avx10.mask.vcvttph2ibs512
  llvm.x86.avx10.mask.vcvttph2iubs512
  llvm.x86.avx10.mask.vcvttps2dqs.round.512
  llvm.x86.avx10.mask.vcvttps2ibs512
  llvm.x86.avx10.mask.vcvttps2iubs512
  llvm.x86.avx10.mask.vcvttps2qqs.round.512
  llvm.x86.avx10.mask.vcvttps2udqs.round.512
  llvm.x86.avx10.mask.vcvttps2uqqs.round.512
  llvm.x86.avx512.mask.cvtpd2dq.512
  llvm.x86.avx512.mask.cvtpd2ps.512
  llvm.x86.avx512.mask.cvtpd2qq.512
  llvm.x86.avx512.mask.cvtpd2udq.512
  llvm.x86.avx512.mask.cvtpd2uqq.512
  llvm.x86.avx512.mask.cvtps2dq.512
  llvm.x86.avx512.mask.cvtps2pd.512
  llvm.x86.avx512.mask.cvtps2qq.512
  llvm.x86.avx512.mask.cvtps2udq.512
  llvm.x86.avx512.mask.cvtps2uqq.512
  llvm.x86.avx512.mask.cvttpd2dq.512
  llvm.x86.avx512.mask.cvttpd2qq.512
  llvm.x86.avx512.mask.cvttpd2udq.512
  llvm.x86.avx512.mask.cvttpd2uqq.512
  llvm.x86.avx512.mask.cvttps2dq.512
  llvm.x86.avx512.mask.cvttps2qq.512
  llvm.x86.avx512.mask.cvttps2udq.512
  llvm.x86.avx512.mask.cvttps2uqq.512
  llvm.x86.avx512.mask.fixupimm.pd.128
  llvm.x86.avx512.mask.fixupimm.pd.256
  llvm.x86.avx512.mask.fixupimm.ps.128
  llvm.x86.avx512.mask.fixupimm.ps.256
  llvm.x86.avx512.mask.getexp.pd.512
  llvm.x86.avx512.mask.getexp.ps.512
  llvm.x86.avx512.mask.vcvtph2ps.512
  llvm.x86.avx512.maskz.fixupimm.pd.128
  llvm.x86.avx512.maskz.fixupimm.pd.256
  llvm.x86.avx512.maskz.fixupimm.ps.128
  llvm.x86.avx512.maskz.fixupimm.ps.256
  llvm.x86.avx512.pternlog.d.128
  llvm.x86.avx512.pternlog.d.256
  llvm.x86.avx512.pternlog.d.512
  llvm.x86.avx512.pternlog.q.128
  llvm.x86.avx512.pternlog.q.256
  llvm.x86.avx512.pternlog.q.512
  llvm.x86.avx512.vfmadd.f32
  llvm.x86.avx512.vfmadd.f64
  llvm.x86.avx512.vfmadd.pd.512
  llvm.x86.avx512.vfmadd.ps.512
  llvm.x86.avx512.vfmaddsub.pd.512
  llvm.x86.avx512.vfmaddsub.ps.512
  llvm.x86.avx512fp16.mask.getexp.ph.512
  llvm.x86.avx512fp16.mask.vcvtpd2ph.512
  llvm.x86.avx512fp16.mask.vcvtph2dq.512
  llvm.x86.avx512fp16.mask.vcvtph2pd.512
  llvm.x86.avx512fp16.mask.vcvtph2psx.512
  llvm.x86.avx512fp16.mask.vcvtph2qq.512
  llvm.x86.avx512fp16.mask.vcvtph2udq.512
  llvm.x86.avx512fp16.mask.vcvtph2uqq.512
  llvm.x86.avx512fp16.mask.vcvtph2uw.512
  llvm.x86.avx512fp16.mask.vcvtph2w.512
  llvm.x86.avx512fp16.mask.vcvtps2phx.512
  llvm.x86.avx512fp16.mask.vcvttph2dq.512
  llvm.x86.avx512fp16.mask.vcvttph2qq.512
  llvm.x86.avx512fp16.mask.vcvttph2udq.512
  llvm.x86.avx512fp16.mask.vcvttph2uqq.512
  llvm.x86.avx512fp16.mask.vcvttph2uw.512
  llvm.x86.avx512fp16.mask.vcvttph2w.512
  llvm.x86.avx512fp16.vfmadd.f16
  llvm.x86.avx512fp16.vfmadd.ph.512
  llvm.x86.avx512fp16.vfmaddsub.ph.512
  llvm.x86.vsm3rnds2
  llvm.x86.xop.vpermil2pd
  llvm.x86.xop.vpermil2pd.256
  llvm.x86.xop.vpermil2ps
  llvm.x86.xop.vpermil2ps.256
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 3: immarg 4: immarg
  llvm.aarch64.sve.fcmla.lane
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 3: immarg 5: immarg
  llvm.riscv.vfcvt.f.x.v.mask
  llvm.riscv.vfcvt.f.xu.v.mask
  llvm.riscv.vfcvt.x.f.v.mask
  llvm.riscv.vfcvt.xu.f.v.mask
  llvm.riscv.vfmacc
  llvm.riscv.vfmadd
  llvm.riscv.vfmsac
  llvm.riscv.vfmsub
  llvm.riscv.vfncvt.f.f.q.alt.mask
  llvm.riscv.vfncvt.f.f.q.mask
  llvm.riscv.vfncvt.f.f.w.alt.mask
  llvm.riscv.vfncvt.f.f.w.mask
  llvm.riscv.vfncvt.f.x.w.mask
  llvm.riscv.vfncvt.f.xu.w.mask
  llvm.riscv.vfncvt.sat.f.f.q.alt.mask
  llvm.riscv.vfncvt.sat.f.f.q.mask
  llvm.riscv.vfncvt.sat.f.f.w.alt.mask
  llvm.riscv.vfncvt.sat.f.f.w.mask
  llvm.riscv.vfncvt.x.f.w.mask
  llvm.riscv.vfncvt.xu.f.w.mask
  llvm.riscv.vfncvtbf16.f.f.w.mask
  llvm.riscv.vfnmacc
  llvm.riscv.vfnmadd
  llvm.riscv.vfnmsac
  llvm.riscv.vfnmsub
  llvm.riscv.vfrec7.mask
  llvm.riscv.vfsqrt.mask
  llvm.riscv.vfwcvt.x.f.v.mask
  llvm.riscv.vfwcvt.xu.f.v.mask
  llvm.riscv.vfwmacc
  llvm.riscv.vfwmaccbf16
  llvm.riscv.vfwmsac
  llvm.riscv.vfwnmacc
  llvm.riscv.vfwnmsac
  llvm.x86.avx512.mask.fixupimm.pd.512
  llvm.x86.avx512.mask.fixupimm.ps.512
  llvm.x86.avx512.mask.fixupimm.sd
  llvm.x86.avx512.mask.fixupimm.ss
  llvm.x86.avx512.maskz.fixupimm.pd.512
  llvm.x86.avx512.maskz.fixupimm.ps.512
  llvm.x86.avx512.maskz.fixupimm.sd
  llvm.x86.avx512.maskz.fixupimm.ss
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 4: immarg
  llvm.aarch64.sve.fcmla
  llvm.aarch64.sve.sqrshr.x4
  llvm.aarch64.sve.sqrshrn.x4
  llvm.aarch64.sve.sqrshru.x4
  llvm.aarch64.sve.sqrshrun.x4
  llvm.aarch64.sve.uqrshr.x4
  llvm.aarch64.sve.uqrshrn.x4
  llvm.riscv.nds.vd4dots
  llvm.riscv.nds.vd4dotsu
  llvm.riscv.nds.vd4dotu
  llvm.riscv.sf.vfexp.mask
  llvm.riscv.sf.vfexpa.mask
  llvm.riscv.sf.vfwmacc.4x4x4
  llvm.riscv.sf.vqmacc.2x8x2
  llvm.riscv.sf.vqmacc.4x8x4
  llvm.riscv.sf.vqmaccsu.2x8x2
  llvm.riscv.sf.vqmaccsu.4x8x4
  llvm.riscv.sf.vqmaccu.2x8x2
  llvm.riscv.sf.vqmaccu.4x8x4
  llvm.riscv.sf.vqmaccus.2x8x2
  llvm.riscv.sf.vqmaccus.4x8x4
  llvm.riscv.th.vmaqa
  llvm.riscv.th.vmaqasu
  llvm.riscv.th.vmaqau
  llvm.riscv.th.vmaqaus
  llvm.riscv.vabs.mask since=23
  llvm.riscv.vbrev.mask
  llvm.riscv.vbrev8.mask
  llvm.riscv.vclz.mask
  llvm.riscv.vcpopv.mask
  llvm.riscv.vctz.mask
  llvm.riscv.vdot4a since=23
  llvm.riscv.vdot4asu since=23
  llvm.riscv.vdot4au since=23
  llvm.riscv.vdot4aus since=23
  llvm.riscv.vfclass.mask
  llvm.riscv.vfcvt.rtz.x.f.v.mask
  llvm.riscv.vfcvt.rtz.xu.f.v.mask
  llvm.riscv.vfncvt.rod.f.f.w.mask
  llvm.riscv.vfncvt.rtz.x.f.w.mask
  llvm.riscv.vfncvt.rtz.xu.f.w.mask
  llvm.riscv.vfredosum.mask
  llvm.riscv.vfredusum.mask
  llvm.riscv.vfrsqrt7.mask
  llvm.riscv.vfwcvt.f.f.v.alt.mask
  llvm.riscv.vfwcvt.f.f.v.mask
  llvm.riscv.vfwcvt.f.x.v.mask
  llvm.riscv.vfwcvt.f.xu.v.mask
  llvm.riscv.vfwcvt.rtz.x.f.v.mask
  llvm.riscv.vfwcvt.rtz.xu.f.v.mask
  llvm.riscv.vfwcvtbf16.f.f.v.mask
  llvm.riscv.vfwredosum.mask
  llvm.riscv.vfwredusum.mask
  llvm.riscv.vghsh
  llvm.riscv.viota.mask
  llvm.riscv.vmacc
  llvm.riscv.vmadd
  llvm.riscv.vnmsac
  llvm.riscv.vnmsub
  llvm.riscv.vqdot until=22
  llvm.riscv.vqdotsu until=22
  llvm.riscv.vqdotu until=22
  llvm.riscv.vqdotus until=22
  llvm.riscv.vrev8.mask
  llvm.riscv.vsext.mask
  llvm.riscv.vsha2ch
  llvm.riscv.vsha2cl
  llvm.riscv.vsha2ms
  llvm.riscv.vslidedown
  llvm.riscv.vslideup
  llvm.riscv.vunzipe.mask since=23
  llvm.riscv.vunzipo.mask since=23
  llvm.riscv.vwabda since=23
  llvm.riscv.vwabdau since=23
  llvm.riscv.vwmacc
  llvm.riscv.vwmaccsu
  llvm.riscv.vwmaccu
  llvm.riscv.vwmaccus
  llvm.riscv.vzext.mask
  llvm.x86.avx10.mask.vcvt2ps2phx.512
  llvm.x86.avx512.mask.add.sd.round
  llvm.x86.avx512.mask.add.ss.round
  llvm.x86.avx512.mask.cvtsd2ss.round
  llvm.x86.avx512.mask.cvtss2sd.round
  llvm.x86.avx512.mask.div.sd.round
  llvm.x86.avx512.mask.div.ss.round
  llvm.x86.avx512.mask.getexp.sd
  llvm.x86.avx512.mask.getexp.ss
  llvm.x86.avx512.mask.max.sd.round
  llvm.x86.avx512.mask.max.ss.round
  llvm.x86.avx512.mask.min.sd.round
  llvm.x86.avx512.mask.min.ss.round
  llvm.x86.avx512.mask.mul.sd.round
  llvm.x86.avx512.mask.mul.ss.round
  llvm.x86.avx512.mask.scalef.pd.512
  llvm.x86.avx512.mask.scalef.ps.512
  llvm.x86.avx512.mask.scalef.sd
  llvm.x86.avx512.mask.scalef.ss
  llvm.x86.avx512.mask.sqrt.sd
  llvm.x86.avx512.mask.sqrt.ss
  llvm.x86.avx512.mask.sub.sd.round
  llvm.x86.avx512.mask.sub.ss.round
  llvm.x86.avx512fp16.mask.add.sh.round
  llvm.x86.avx512fp16.mask.div.sh.round
  llvm.x86.avx512fp16.mask.getexp.sh
  llvm.x86.avx512fp16.mask.max.sh.round
  llvm.x86.avx512fp16.mask.min.sh.round
  llvm.x86.avx512fp16.mask.mul.sh.round
  llvm.x86.avx512fp16.mask.scalef.ph.512
  llvm.x86.avx512fp16.mask.scalef.sh
  llvm.x86.avx512fp16.mask.sqrt.sh
  llvm.x86.avx512fp16.mask.sub.sh.round
  llvm.x86.avx512fp16.mask.vcvtsd2sh.round
  llvm.x86.avx512fp16.mask.vcvtsh2sd.round
  llvm.x86.avx512fp16.mask.vcvtsh2ss.round
  llvm.x86.avx512fp16.mask.vcvtss2sh.round
  llvm.x86.avx512fp16.mask.vfcmadd.cph.512
  llvm.x86.avx512fp16.mask.vfcmadd.csh
  llvm.x86.avx512fp16.mask.vfcmul.cph.512
  llvm.x86.avx512fp16.mask.vfcmul.csh
  llvm.x86.avx512fp16.mask.vfmadd.cph.512
  llvm.x86.avx512fp16.mask.vfmadd.csh
  llvm.x86.avx512fp16.mask.vfmul.cph.512
  llvm.x86.avx512fp16.mask.vfmul.csh
  llvm.x86.avx512fp16.maskz.vfcmadd.cph.512
  llvm.x86.avx512fp16.maskz.vfcmadd.csh
  llvm.x86.avx512fp16.maskz.vfmadd.cph.512
  llvm.x86.avx512fp16.maskz.vfmadd.csh
  llvm.x86.sse42.pcmpestri128
  llvm.x86.sse42.pcmpestria128
  llvm.x86.sse42.pcmpestric128
  llvm.x86.sse42.pcmpestrio128
  llvm.x86.sse42.pcmpestris128
  llvm.x86.sse42.pcmpestriz128
  llvm.x86.sse42.pcmpestrm128
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 4: immarg 5: immarg
  llvm.x86.avx512.mask.range.sd
  llvm.x86.avx512.mask.range.ss
  llvm.x86.avx512.mask.reduce.sd
  llvm.x86.avx512.mask.reduce.ss
  llvm.x86.avx512.mask.rndscale.sd
  llvm.x86.avx512.mask.rndscale.ss
  llvm.x86.avx512fp16.mask.reduce.sh
  llvm.x86.avx512fp16.mask.rndscale.sh
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 4: immarg 6: immarg
  llvm.riscv.nds.vfpmadb.mask
  llvm.riscv.nds.vfpmadt.mask
  llvm.riscv.sf.vfnrclip.x.f.qf.mask
  llvm.riscv.sf.vfnrclip.xu.f.qf.mask
  llvm.riscv.vaadd.mask
  llvm.riscv.vaaddu.mask
  llvm.riscv.vasub.mask
  llvm.riscv.vasubu.mask
  llvm.riscv.vfadd.mask
  llvm.riscv.vfdiv.mask
  llvm.riscv.vfmacc.mask
  llvm.riscv.vfmadd.mask
  llvm.riscv.vfmsac.mask
  llvm.riscv.vfmsub.mask
  llvm.riscv.vfmul.mask
  llvm.riscv.vfnmacc.mask
  llvm.riscv.vfnmadd.mask
  llvm.riscv.vfnmsac.mask
  llvm.riscv.vfnmsub.mask
  llvm.riscv.vfrdiv.mask
  llvm.riscv.vfrsub.mask
  llvm.riscv.vfsub.mask
  llvm.riscv.vfwadd.mask
  llvm.riscv.vfwadd.w.mask
  llvm.riscv.vfwmacc.mask
  llvm.riscv.vfwmaccbf16.mask
  llvm.riscv.vfwmsac.mask
  llvm.riscv.vfwmul.mask
  llvm.riscv.vfwnmacc.mask
  llvm.riscv.vfwnmsac.mask
  llvm.riscv.vfwsub.mask
  llvm.riscv.vfwsub.w.mask
  llvm.riscv.vnclip.mask
  llvm.riscv.vnclipu.mask
  llvm.riscv.vsmul.mask
  llvm.riscv.vssra.mask
  llvm.riscv.vssrl.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(none) 5: immarg
  llvm.aarch64.sve.aesd.lane.x4
  llvm.aarch64.sve.aesdimc.lane.x4
  llvm.aarch64.sve.aese.lane.x4
  llvm.aarch64.sve.aesemc.lane.x4
  llvm.riscv.nds.vd4dots.mask
  llvm.riscv.nds.vd4dotsu.mask
  llvm.riscv.nds.vd4dotu.mask
  llvm.riscv.th.vmaqa.mask
  llvm.riscv.th.vmaqasu.mask
  llvm.riscv.th.vmaqau.mask
  llvm.riscv.th.vmaqaus.mask
  llvm.riscv.vabd.mask since=23
  llvm.riscv.vabdu.mask since=23
  llvm.riscv.vadd.mask
  llvm.riscv.vand.mask
  llvm.riscv.vandn.mask
  llvm.riscv.vclmul.mask
  llvm.riscv.vclmulh.mask
  llvm.riscv.vdiv.mask
  llvm.riscv.vdivu.mask
  llvm.riscv.vdot4a.mask since=23
  llvm.riscv.vdot4asu.mask since=23
  llvm.riscv.vdot4au.mask since=23
  llvm.riscv.vdot4aus.mask since=23
  llvm.riscv.vfmax.mask
  llvm.riscv.vfmin.mask
  llvm.riscv.vfsgnj.mask
  llvm.riscv.vfsgnjn.mask
  llvm.riscv.vfsgnjx.mask
  llvm.riscv.vfslide1down.mask
  llvm.riscv.vfslide1up.mask
  llvm.riscv.vmacc.mask
  llvm.riscv.vmadd.mask
  llvm.riscv.vmax.mask
  llvm.riscv.vmaxu.mask
  llvm.riscv.vmin.mask
  llvm.riscv.vminu.mask
  llvm.riscv.vmul.mask
  llvm.riscv.vmulh.mask
  llvm.riscv.vmulhsu.mask
  llvm.riscv.vmulhu.mask
  llvm.riscv.vnmsac.mask
  llvm.riscv.vnmsub.mask
  llvm.riscv.vnsra.mask
  llvm.riscv.vnsrl.mask
  llvm.riscv.vor.mask
  llvm.riscv.vpaire.mask since=23
  llvm.riscv.vpairo.mask since=23
  llvm.riscv.vqdot.mask until=22
  llvm.riscv.vqdotsu.mask until=22
  llvm.riscv.vqdotu.mask until=22
  llvm.riscv.vqdotus.mask until=22
  llvm.riscv.vrem.mask
  llvm.riscv.vremu.mask
  llvm.riscv.vrgather.vv.mask
  llvm.riscv.vrgather.vx.mask
  llvm.riscv.vrgatherei16.vv.mask
  llvm.riscv.vrol.mask
  llvm.riscv.vror.mask
  llvm.riscv.vrsub.mask
  llvm.riscv.vsadd.mask
  llvm.riscv.vsaddu.mask
  llvm.riscv.vslide1down.mask
  llvm.riscv.vslide1up.mask
  llvm.riscv.vslidedown.mask
  llvm.riscv.vslideup.mask
  llvm.riscv.vsll.mask
  llvm.riscv.vsra.mask
  llvm.riscv.vsrl.mask
  llvm.riscv.vssub.mask
  llvm.riscv.vssubu.mask
  llvm.riscv.vsub.mask
  llvm.riscv.vwabda.mask since=23
  llvm.riscv.vwabdau.mask since=23
  llvm.riscv.vwadd.mask
  llvm.riscv.vwadd.w.mask
  llvm.riscv.vwaddu.mask
  llvm.riscv.vwaddu.w.mask
  llvm.riscv.vwmacc.mask
  llvm.riscv.vwmaccsu.mask
  llvm.riscv.vwmaccu.mask
  llvm.riscv.vwmaccus.mask
  llvm.riscv.vwmul.mask
  llvm.riscv.vwmulsu.mask
  llvm.riscv.vwmulu.mask
  llvm.riscv.vwsll.mask
  llvm.riscv.vwsub.mask
  llvm.riscv.vwsub.w.mask
  llvm.riscv.vwsubu.mask
  llvm.riscv.vwsubu.w.mask
  llvm.riscv.vxor.mask
  llvm.riscv.vzip.mask since=23
attributes function: nocallback nofree nosync nounwind willreturn memory(none) result: noundef
  llvm.alloc.token.id
  llvm.spv.generic.cast.to.ptr.explicit
attributes function: nocallback nofree nosync nounwind willreturn memory(read)
  llvm.aarch64.ldg
  llvm.aarch64.sve.ld1.gather.scalar.offset
  llvm.aarch64.sve.ld1q.gather.scalar.offset
  llvm.aarch64.sve.ldnt1.gather.scalar.offset
  llvm.amdgcn.image.bvh.intersect.ray
  llvm.arm.get.fpscr
  llvm.arm.mve.vldr.gather.base
  llvm.arm.mve.vldr.gather.base.predicated
  llvm.arm.mve.vldr.gather.base.wb
  llvm.arm.mve.vldr.gather.base.wb.predicated
  llvm.arm.mve.vldr.gather.offset
  llvm.arm.mve.vldr.gather.offset.predicated
  llvm.arm.sel
  llvm.bpf.load.byte
  llvm.bpf.load.half
  llvm.bpf.load.word
  llvm.dx.resource.calculate.lod since=23
  llvm.dx.resource.calculate.lod.unclamped since=23
  llvm.dx.resource.gather since=23
  llvm.dx.resource.gather.cmp since=23
  llvm.dx.resource.getdimensions.levels.xy since=23
  llvm.dx.resource.getdimensions.x
  llvm.dx.resource.getdimensions.xy since=23
  llvm.dx.resource.load.cbufferrow.2
  llvm.dx.resource.load.cbufferrow.4
  llvm.dx.resource.load.cbufferrow.8
  llvm.dx.resource.load.level since=23
  llvm.dx.resource.load.rawbuffer
  llvm.dx.resource.load.typedbuffer
  llvm.dx.resource.sample since=23
  llvm.dx.resource.sample.clamp since=23
  llvm.dx.resource.samplebias since=23
  llvm.dx.resource.samplebias.clamp since=23
  llvm.dx.resource.samplecmp since=23
  llvm.dx.resource.samplecmp.clamp since=23
  llvm.dx.resource.samplecmplevelzero since=23
  llvm.dx.resource.samplegrad since=23
  llvm.dx.resource.samplegrad.clamp since=23
  llvm.dx.resource.samplelevel since=23
  llvm.hexagon.L2.loadrb.pbr
  llvm.hexagon.L2.loadrd.pbr
  llvm.hexagon.L2.loadrh.pbr
  llvm.hexagon.L2.loadri.pbr
  llvm.hexagon.L2.loadrub.pbr
  llvm.hexagon.L2.loadruh.pbr
  llvm.masked.gather
  llvm.mips.bposge32
  llvm.mips.pick.ph
  llvm.mips.pick.qb
  llvm.read_register
  llvm.spv.resource.calculate.lod since=23
  llvm.spv.resource.calculate.lod.unclamped since=23
  llvm.spv.resource.gather since=23
  llvm.spv.resource.gather.cmp since=23
  llvm.spv.resource.getdimensions.levels.x since=23
  llvm.spv.resource.getdimensions.levels.xy since=23
  llvm.spv.resource.getdimensions.levels.xyz since=23
  llvm.spv.resource.getdimensions.ms.xy since=23
  llvm.spv.resource.getdimensions.ms.xyz since=23
  llvm.spv.resource.getdimensions.x
  llvm.spv.resource.getdimensions.xy since=23
  llvm.spv.resource.getdimensions.xyz since=23
  llvm.spv.resource.load.level since=23
  llvm.spv.resource.sample since=23
  llvm.spv.resource.sample.clamp since=23
  llvm.spv.resource.samplebias since=23
  llvm.spv.resource.samplebias.clamp since=23
  llvm.spv.resource.samplecmp since=23
  llvm.spv.resource.samplecmp.clamp since=23
  llvm.spv.resource.samplecmplevelzero since=23
  llvm.spv.resource.samplegrad since=23
  llvm.spv.resource.samplegrad.clamp since=23
  llvm.spv.resource.samplelevel since=23
  llvm.ve.vl.pack.f32a
  llvm.ve.vl.pack.f32p
  llvm.ve.vl.vgt.vvssl
  llvm.ve.vl.vgt.vvssml
  llvm.ve.vl.vgt.vvssmvl
  llvm.ve.vl.vgt.vvssvl
  llvm.ve.vl.vgtlsx.vvssl
  llvm.ve.vl.vgtlsx.vvssml
  llvm.ve.vl.vgtlsx.vvssmvl
  llvm.ve.vl.vgtlsx.vvssvl
  llvm.ve.vl.vgtlsxnc.vvssl
  llvm.ve.vl.vgtlsxnc.vvssml
  llvm.ve.vl.vgtlsxnc.vvssmvl
  llvm.ve.vl.vgtlsxnc.vvssvl
  llvm.ve.vl.vgtlzx.vvssl
  llvm.ve.vl.vgtlzx.vvssml
  llvm.ve.vl.vgtlzx.vvssmvl
  llvm.ve.vl.vgtlzx.vvssvl
  llvm.ve.vl.vgtlzxnc.vvssl
  llvm.ve.vl.vgtlzxnc.vvssml
  llvm.ve.vl.vgtlzxnc.vvssmvl
  llvm.ve.vl.vgtlzxnc.vvssvl
  llvm.ve.vl.vgtnc.vvssl
  llvm.ve.vl.vgtnc.vvssml
  llvm.ve.vl.vgtnc.vvssmvl
  llvm.ve.vl.vgtnc.vvssvl
  llvm.ve.vl.vgtu.vvssl
  llvm.ve.vl.vgtu.vvssml
  llvm.ve.vl.vgtu.vvssmvl
  llvm.ve.vl.vgtu.vvssvl
  llvm.ve.vl.vgtunc.vvssl
  llvm.ve.vl.vgtunc.vvssml
  llvm.ve.vl.vgtunc.vvssmvl
  llvm.ve.vl.vgtunc.vvssvl
  llvm.ve.vl.vld.vssl
  llvm.ve.vl.vld.vssvl
  llvm.ve.vl.vld2d.vssl
  llvm.ve.vl.vld2d.vssvl
  llvm.ve.vl.vld2dnc.vssl
  llvm.ve.vl.vld2dnc.vssvl
  llvm.ve.vl.vldl2dsx.vssl
  llvm.ve.vl.vldl2dsx.vssvl
  llvm.ve.vl.vldl2dsxnc.vssl
  llvm.ve.vl.vldl2dsxnc.vssvl
  llvm.ve.vl.vldl2dzx.vssl
  llvm.ve.vl.vldl2dzx.vssvl
  llvm.ve.vl.vldl2dzxnc.vssl
  llvm.ve.vl.vldl2dzxnc.vssvl
  llvm.ve.vl.vldlsx.vssl
  llvm.ve.vl.vldlsx.vssvl
  llvm.ve.vl.vldlsxnc.vssl
  llvm.ve.vl.vldlsxnc.vssvl
  llvm.ve.vl.vldlzx.vssl
  llvm.ve.vl.vldlzx.vssvl
  llvm.ve.vl.vldlzxnc.vssl
  llvm.ve.vl.vldlzxnc.vssvl
  llvm.ve.vl.vldnc.vssl
  llvm.ve.vl.vldnc.vssvl
  llvm.ve.vl.vldu.vssl
  llvm.ve.vl.vldu.vssvl
  llvm.ve.vl.vldu2d.vssl
  llvm.ve.vl.vldu2d.vssvl
  llvm.ve.vl.vldu2dnc.vssl
  llvm.ve.vl.vldu2dnc.vssvl
  llvm.ve.vl.vldunc.vssl
  llvm.ve.vl.vldunc.vssvl
  llvm.vp.gather
  llvm.wasm.memory.size
  llvm.wasm.table.get.exnref
  llvm.wasm.table.get.externref
  llvm.wasm.table.get.funcref
  llvm.wasm.table.size
  llvm.wasm.tls.base
  llvm.x86.avx.ldu.dq.256
  llvm.x86.avx10.vmovrsb128
  llvm.x86.avx10.vmovrsb256
  llvm.x86.avx10.vmovrsb512
  llvm.x86.avx10.vmovrsd128
  llvm.x86.avx10.vmovrsd256
  llvm.x86.avx10.vmovrsd512
  llvm.x86.avx10.vmovrsq128
  llvm.x86.avx10.vmovrsq256
  llvm.x86.avx10.vmovrsq512
  llvm.x86.avx10.vmovrsw128
  llvm.x86.avx10.vmovrsw256
  llvm.x86.avx10.vmovrsw512
  llvm.x86.sse3.ldu.dq
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: captures(none)
  llvm.masked.expandload
  llvm.riscv.seg2.load.mask
  llvm.riscv.seg3.load.mask
  llvm.riscv.seg4.load.mask
  llvm.riscv.seg5.load.mask
  llvm.riscv.seg6.load.mask
  llvm.riscv.seg7.load.mask
  llvm.riscv.seg8.load.mask
  llvm.riscv.sseg2.load.mask
  llvm.riscv.sseg3.load.mask
  llvm.riscv.sseg4.load.mask
  llvm.riscv.sseg5.load.mask
  llvm.riscv.sseg6.load.mask
  llvm.riscv.sseg7.load.mask
  llvm.riscv.sseg8.load.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg
  llvm.mips.rddsp
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 10: immarg 11: immarg 12: immarg
  llvm.amdgcn.image.gather4.c.b.cl.o.2darray
  llvm.amdgcn.image.gather4.c.b.cl.o.cube
  llvm.amdgcn.image.sample.c.cd.2d
  llvm.amdgcn.image.sample.c.cd.cl.o.1darray
  llvm.amdgcn.image.sample.c.d.2d
  llvm.amdgcn.image.sample.c.d.cl.o.1darray
  llvm.amdgcn.image.sample.cd.2darray
  llvm.amdgcn.image.sample.cd.cl.2d
  llvm.amdgcn.image.sample.cd.cube
  llvm.amdgcn.image.sample.cd.o.2d
  llvm.amdgcn.image.sample.d.2darray
  llvm.amdgcn.image.sample.d.cl.2d
  llvm.amdgcn.image.sample.d.cube
  llvm.amdgcn.image.sample.d.o.2d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 11: immarg 12: immarg 13: immarg
  llvm.amdgcn.image.sample.c.cd.2darray
  llvm.amdgcn.image.sample.c.cd.cl.2d
  llvm.amdgcn.image.sample.c.cd.cube
  llvm.amdgcn.image.sample.c.cd.o.2d
  llvm.amdgcn.image.sample.c.d.2darray
  llvm.amdgcn.image.sample.c.d.cl.2d
  llvm.amdgcn.image.sample.c.d.cube
  llvm.amdgcn.image.sample.c.d.o.2d
  llvm.amdgcn.image.sample.cd.cl.2darray
  llvm.amdgcn.image.sample.cd.cl.cube
  llvm.amdgcn.image.sample.cd.cl.o.2d
  llvm.amdgcn.image.sample.cd.o.2darray
  llvm.amdgcn.image.sample.cd.o.cube
  llvm.amdgcn.image.sample.d.cl.2darray
  llvm.amdgcn.image.sample.d.cl.cube
  llvm.amdgcn.image.sample.d.cl.o.2d
  llvm.amdgcn.image.sample.d.o.2darray
  llvm.amdgcn.image.sample.d.o.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 12: immarg 13: immarg 14: immarg
  llvm.amdgcn.image.sample.c.cd.cl.2darray
  llvm.amdgcn.image.sample.c.cd.cl.cube
  llvm.amdgcn.image.sample.c.cd.cl.o.2d
  llvm.amdgcn.image.sample.c.cd.o.2darray
  llvm.amdgcn.image.sample.c.cd.o.cube
  llvm.amdgcn.image.sample.c.d.cl.2darray
  llvm.amdgcn.image.sample.c.d.cl.cube
  llvm.amdgcn.image.sample.c.d.cl.o.2d
  llvm.amdgcn.image.sample.c.d.o.2darray
  llvm.amdgcn.image.sample.c.d.o.cube
  llvm.amdgcn.image.sample.cd.3d
  llvm.amdgcn.image.sample.cd.cl.o.2darray
  llvm.amdgcn.image.sample.cd.cl.o.cube
  llvm.amdgcn.image.sample.d.3d
  llvm.amdgcn.image.sample.d.cl.o.2darray
  llvm.amdgcn.image.sample.d.cl.o.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 13: immarg 14: immarg 15: immarg
  llvm.amdgcn.image.sample.c.cd.3d
  llvm.amdgcn.image.sample.c.cd.cl.o.2darray
  llvm.amdgcn.image.sample.c.cd.cl.o.cube
  llvm.amdgcn.image.sample.c.d.3d
  llvm.amdgcn.image.sample.c.d.cl.o.2darray
  llvm.amdgcn.image.sample.c.d.cl.o.cube
  llvm.amdgcn.image.sample.cd.cl.3d
  llvm.amdgcn.image.sample.cd.o.3d
  llvm.amdgcn.image.sample.d.cl.3d
  llvm.amdgcn.image.sample.d.o.3d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 14: immarg 15: immarg 16: immarg
  llvm.amdgcn.image.sample.c.cd.cl.3d
  llvm.amdgcn.image.sample.c.cd.o.3d
  llvm.amdgcn.image.sample.c.d.cl.3d
  llvm.amdgcn.image.sample.c.d.o.3d
  llvm.amdgcn.image.sample.cd.cl.o.3d
  llvm.amdgcn.image.sample.d.cl.o.3d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 15: immarg 16: immarg 17: immarg
  llvm.amdgcn.image.sample.c.cd.cl.o.3d
  llvm.amdgcn.image.sample.c.d.cl.o.3d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 3: immarg 4: immarg
  llvm.amdgcn.image.load.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 4: immarg 5: immarg
  llvm.amdgcn.image.load.1darray
  llvm.amdgcn.image.load.2d
  llvm.amdgcn.image.load.mip.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 4: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.sample.lz.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.load.2darray
  llvm.amdgcn.image.load.2dmsaa
  llvm.amdgcn.image.load.3d
  llvm.amdgcn.image.load.cube
  llvm.amdgcn.image.load.mip.1darray
  llvm.amdgcn.image.load.mip.2d
  llvm.amdgcn.image.msaa.load.2dmsaa
  llvm.amdgcn.image.msaa.load.x.2dmsaa
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.gather4.2d
  llvm.amdgcn.image.gather4.lz.2d
  llvm.amdgcn.image.sample.c.lz.1d
  llvm.amdgcn.image.sample.l.1d
  llvm.amdgcn.image.sample.lz.1darray
  llvm.amdgcn.image.sample.lz.2d
  llvm.amdgcn.image.sample.lz.o.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.load.2darraymsaa
  llvm.amdgcn.image.load.mip.2darray
  llvm.amdgcn.image.load.mip.3d
  llvm.amdgcn.image.load.mip.cube
  llvm.amdgcn.image.msaa.load.2darraymsaa
  llvm.amdgcn.image.msaa.load.x.2darraymsaa
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 6: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.gather4.2darray
  llvm.amdgcn.image.gather4.b.2d
  llvm.amdgcn.image.gather4.c.2d
  llvm.amdgcn.image.gather4.c.lz.2d
  llvm.amdgcn.image.gather4.cl.2d
  llvm.amdgcn.image.gather4.cube
  llvm.amdgcn.image.gather4.l.2d
  llvm.amdgcn.image.gather4.lz.2darray
  llvm.amdgcn.image.gather4.lz.cube
  llvm.amdgcn.image.gather4.lz.o.2d
  llvm.amdgcn.image.gather4.o.2d
  llvm.amdgcn.image.sample.c.l.1d
  llvm.amdgcn.image.sample.c.lz.1darray
  llvm.amdgcn.image.sample.c.lz.2d
  llvm.amdgcn.image.sample.c.lz.o.1d
  llvm.amdgcn.image.sample.cd.1d
  llvm.amdgcn.image.sample.d.1d
  llvm.amdgcn.image.sample.l.1darray
  llvm.amdgcn.image.sample.l.2d
  llvm.amdgcn.image.sample.l.o.1d
  llvm.amdgcn.image.sample.lz.2darray
  llvm.amdgcn.image.sample.lz.3d
  llvm.amdgcn.image.sample.lz.cube
  llvm.amdgcn.image.sample.lz.o.1darray
  llvm.amdgcn.image.sample.lz.o.2d
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 7: immarg 8: immarg 9: immarg
  llvm.amdgcn.image.gather4.b.2darray
  llvm.amdgcn.image.gather4.b.cl.2d
  llvm.amdgcn.image.gather4.b.cube
  llvm.amdgcn.image.gather4.b.o.2d
  llvm.amdgcn.image.gather4.c.2darray
  llvm.amdgcn.image.gather4.c.b.2d
  llvm.amdgcn.image.gather4.c.cl.2d
  llvm.amdgcn.image.gather4.c.cube
  llvm.amdgcn.image.gather4.c.l.2d
  llvm.amdgcn.image.gather4.c.lz.2darray
  llvm.amdgcn.image.gather4.c.lz.cube
  llvm.amdgcn.image.gather4.c.lz.o.2d
  llvm.amdgcn.image.gather4.c.o.2d
  llvm.amdgcn.image.gather4.cl.2darray
  llvm.amdgcn.image.gather4.cl.cube
  llvm.amdgcn.image.gather4.cl.o.2d
  llvm.amdgcn.image.gather4.l.2darray
  llvm.amdgcn.image.gather4.l.cube
  llvm.amdgcn.image.gather4.l.o.2d
  llvm.amdgcn.image.gather4.lz.o.2darray
  llvm.amdgcn.image.gather4.lz.o.cube
  llvm.amdgcn.image.gather4.o.2darray
  llvm.amdgcn.image.gather4.o.cube
  llvm.amdgcn.image.sample.c.cd.1d
  llvm.amdgcn.image.sample.c.d.1d
  llvm.amdgcn.image.sample.c.l.1darray
  llvm.amdgcn.image.sample.c.l.2d
  llvm.amdgcn.image.sample.c.l.o.1d
  llvm.amdgcn.image.sample.c.lz.2darray
  llvm.amdgcn.image.sample.c.lz.3d
  llvm.amdgcn.image.sample.c.lz.cube
  llvm.amdgcn.image.sample.c.lz.o.1darray
  llvm.amdgcn.image.sample.c.lz.o.2d
  llvm.amdgcn.image.sample.cd.1darray
  llvm.amdgcn.image.sample.cd.cl.1d
  llvm.amdgcn.image.sample.cd.o.1d
  llvm.amdgcn.image.sample.d.1darray
  llvm.amdgcn.image.sample.d.cl.1d
  llvm.amdgcn.image.sample.d.o.1d
  llvm.amdgcn.image.sample.l.2darray
  llvm.amdgcn.image.sample.l.3d
  llvm.amdgcn.image.sample.l.cube
  llvm.amdgcn.image.sample.l.o.1darray
  llvm.amdgcn.image.sample.l.o.2d
  llvm.amdgcn.image.sample.lz.o.2darray
  llvm.amdgcn.image.sample.lz.o.3d
  llvm.amdgcn.image.sample.lz.o.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 8: immarg 9: immarg 10: immarg
  llvm.amdgcn.image.gather4.b.cl.2darray
  llvm.amdgcn.image.gather4.b.cl.cube
  llvm.amdgcn.image.gather4.b.cl.o.2d
  llvm.amdgcn.image.gather4.b.o.2darray
  llvm.amdgcn.image.gather4.b.o.cube
  llvm.amdgcn.image.gather4.c.b.2darray
  llvm.amdgcn.image.gather4.c.b.cl.2d
  llvm.amdgcn.image.gather4.c.b.cube
  llvm.amdgcn.image.gather4.c.b.o.2d
  llvm.amdgcn.image.gather4.c.cl.2darray
  llvm.amdgcn.image.gather4.c.cl.cube
  llvm.amdgcn.image.gather4.c.cl.o.2d
  llvm.amdgcn.image.gather4.c.l.2darray
  llvm.amdgcn.image.gather4.c.l.cube
  llvm.amdgcn.image.gather4.c.l.o.2d
  llvm.amdgcn.image.gather4.c.lz.o.2darray
  llvm.amdgcn.image.gather4.c.lz.o.cube
  llvm.amdgcn.image.gather4.c.o.2darray
  llvm.amdgcn.image.gather4.c.o.cube
  llvm.amdgcn.image.gather4.cl.o.2darray
  llvm.amdgcn.image.gather4.cl.o.cube
  llvm.amdgcn.image.gather4.l.o.2darray
  llvm.amdgcn.image.gather4.l.o.cube
  llvm.amdgcn.image.sample.c.cd.1darray
  llvm.amdgcn.image.sample.c.cd.cl.1d
  llvm.amdgcn.image.sample.c.cd.o.1d
  llvm.amdgcn.image.sample.c.d.1darray
  llvm.amdgcn.image.sample.c.d.cl.1d
  llvm.amdgcn.image.sample.c.d.o.1d
  llvm.amdgcn.image.sample.c.l.2darray
  llvm.amdgcn.image.sample.c.l.3d
  llvm.amdgcn.image.sample.c.l.cube
  llvm.amdgcn.image.sample.c.l.o.1darray
  llvm.amdgcn.image.sample.c.l.o.2d
  llvm.amdgcn.image.sample.c.lz.o.2darray
  llvm.amdgcn.image.sample.c.lz.o.3d
  llvm.amdgcn.image.sample.c.lz.o.cube
  llvm.amdgcn.image.sample.cd.cl.1darray
  llvm.amdgcn.image.sample.cd.cl.o.1d
  llvm.amdgcn.image.sample.cd.o.1darray
  llvm.amdgcn.image.sample.d.cl.1darray
  llvm.amdgcn.image.sample.d.cl.o.1d
  llvm.amdgcn.image.sample.d.o.1darray
  llvm.amdgcn.image.sample.l.o.2darray
  llvm.amdgcn.image.sample.l.o.3d
  llvm.amdgcn.image.sample.l.o.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 0: immarg 9: immarg 10: immarg 11: immarg
  llvm.amdgcn.image.gather4.b.cl.o.2darray
  llvm.amdgcn.image.gather4.b.cl.o.cube
  llvm.amdgcn.image.gather4.c.b.cl.2darray
  llvm.amdgcn.image.gather4.c.b.cl.cube
  llvm.amdgcn.image.gather4.c.b.cl.o.2d
  llvm.amdgcn.image.gather4.c.b.o.2darray
  llvm.amdgcn.image.gather4.c.b.o.cube
  llvm.amdgcn.image.gather4.c.cl.o.2darray
  llvm.amdgcn.image.gather4.c.cl.o.cube
  llvm.amdgcn.image.gather4.c.l.o.2darray
  llvm.amdgcn.image.gather4.c.l.o.cube
  llvm.amdgcn.image.sample.c.cd.cl.1darray
  llvm.amdgcn.image.sample.c.cd.cl.o.1d
  llvm.amdgcn.image.sample.c.cd.o.1darray
  llvm.amdgcn.image.sample.c.d.cl.1darray
  llvm.amdgcn.image.sample.c.d.cl.o.1d
  llvm.amdgcn.image.sample.c.d.o.1darray
  llvm.amdgcn.image.sample.c.l.o.2darray
  llvm.amdgcn.image.sample.c.l.o.3d
  llvm.amdgcn.image.sample.c.l.o.cube
  llvm.amdgcn.image.sample.cd.2d
  llvm.amdgcn.image.sample.cd.cl.o.1darray
  llvm.amdgcn.image.sample.d.2d
  llvm.amdgcn.image.sample.d.cl.o.1darray
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 1: captures(none)
  llvm.riscv.vloxei
  llvm.riscv.vlse
  llvm.riscv.vluxei
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 1: captures(none) 4: immarg
  llvm.riscv.vloxseg2
  llvm.riscv.vloxseg3
  llvm.riscv.vloxseg4
  llvm.riscv.vloxseg5
  llvm.riscv.vloxseg6
  llvm.riscv.vloxseg7
  llvm.riscv.vloxseg8
  llvm.riscv.vlsseg2
  llvm.riscv.vlsseg3
  llvm.riscv.vlsseg4
  llvm.riscv.vlsseg5
  llvm.riscv.vlsseg6
  llvm.riscv.vlsseg7
  llvm.riscv.vlsseg8
  llvm.riscv.vluxseg2
  llvm.riscv.vluxseg3
  llvm.riscv.vluxseg4
  llvm.riscv.vluxseg5
  llvm.riscv.vluxseg6
  llvm.riscv.vluxseg7
  llvm.riscv.vluxseg8
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 1: captures(none) 5: immarg
  llvm.riscv.vloxei.mask
  llvm.riscv.vlse.mask
  llvm.riscv.vluxei.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 1: captures(none) 5: immarg 6: immarg
  llvm.riscv.vloxseg2.mask
  llvm.riscv.vloxseg3.mask
  llvm.riscv.vloxseg4.mask
  llvm.riscv.vloxseg5.mask
  llvm.riscv.vloxseg6.mask
  llvm.riscv.vloxseg7.mask
  llvm.riscv.vloxseg8.mask
  llvm.riscv.vlsseg2.mask
  llvm.riscv.vlsseg3.mask
  llvm.riscv.vlsseg4.mask
  llvm.riscv.vlsseg5.mask
  llvm.riscv.vlsseg6.mask
  llvm.riscv.vlsseg7.mask
  llvm.riscv.vlsseg8.mask
  llvm.riscv.vluxseg2.mask
  llvm.riscv.vluxseg3.mask
  llvm.riscv.vluxseg4.mask
  llvm.riscv.vluxseg5.mask
  llvm.riscv.vluxseg6.mask
  llvm.riscv.vluxseg7.mask
  llvm.riscv.vluxseg8.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 3: immarg
  llvm.amdgcn.raw.buffer.load
  llvm.amdgcn.raw.buffer.load.format
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 3: immarg 4: immarg
  llvm.amdgcn.raw.tbuffer.load
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 4: immarg
  llvm.amdgcn.struct.buffer.load
  llvm.amdgcn.struct.buffer.load.format
  llvm.x86.avx2.gather.d.d
  llvm.x86.avx2.gather.d.d.256
  llvm.x86.avx2.gather.d.pd
  llvm.x86.avx2.gather.d.pd.256
  llvm.x86.avx2.gather.d.ps
  llvm.x86.avx2.gather.d.ps.256
  llvm.x86.avx2.gather.d.q
  llvm.x86.avx2.gather.d.q.256
  llvm.x86.avx2.gather.q.d
  llvm.x86.avx2.gather.q.d.256
  llvm.x86.avx2.gather.q.pd
  llvm.x86.avx2.gather.q.pd.256
  llvm.x86.avx2.gather.q.ps
  llvm.x86.avx2.gather.q.ps.256
  llvm.x86.avx2.gather.q.q
  llvm.x86.avx2.gather.q.q.256
  llvm.x86.avx512.gather.dpd.512
  llvm.x86.avx512.gather.dpi.512
  llvm.x86.avx512.gather.dpq.512
  llvm.x86.avx512.gather.dps.512
  llvm.x86.avx512.gather.qpd.512
  llvm.x86.avx512.gather.qpi.512
  llvm.x86.avx512.gather.qpq.512
  llvm.x86.avx512.gather.qps.512
  llvm.x86.avx512.gather3div2.df
  llvm.x86.avx512.gather3div2.di
  llvm.x86.avx512.gather3div4.df
  llvm.x86.avx512.gather3div4.di
  llvm.x86.avx512.gather3div4.sf
  llvm.x86.avx512.gather3div4.si
  llvm.x86.avx512.gather3div8.sf
  llvm.x86.avx512.gather3div8.si
  llvm.x86.avx512.gather3siv2.df
  llvm.x86.avx512.gather3siv2.di
  llvm.x86.avx512.gather3siv4.df
  llvm.x86.avx512.gather3siv4.di
  llvm.x86.avx512.gather3siv4.sf
  llvm.x86.avx512.gather3siv4.si
  llvm.x86.avx512.gather3siv8.sf
  llvm.x86.avx512.gather3siv8.si
  llvm.x86.avx512.mask.gather.dpd.512
  llvm.x86.avx512.mask.gather.dpi.512
  llvm.x86.avx512.mask.gather.dpq.512
  llvm.x86.avx512.mask.gather.dps.512
  llvm.x86.avx512.mask.gather.qpd.512
  llvm.x86.avx512.mask.gather.qpi.512
  llvm.x86.avx512.mask.gather.qpq.512
  llvm.x86.avx512.mask.gather.qps.512
  llvm.x86.avx512.mask.gather3div2.df
  llvm.x86.avx512.mask.gather3div2.di
  llvm.x86.avx512.mask.gather3div4.df
  llvm.x86.avx512.mask.gather3div4.di
  llvm.x86.avx512.mask.gather3div4.sf
  llvm.x86.avx512.mask.gather3div4.si
  llvm.x86.avx512.mask.gather3div8.sf
  llvm.x86.avx512.mask.gather3div8.si
  llvm.x86.avx512.mask.gather3siv2.df
  llvm.x86.avx512.mask.gather3siv2.di
  llvm.x86.avx512.mask.gather3siv4.df
  llvm.x86.avx512.mask.gather3siv4.di
  llvm.x86.avx512.mask.gather3siv4.sf
  llvm.x86.avx512.mask.gather3siv4.si
  llvm.x86.avx512.mask.gather3siv8.sf
  llvm.x86.avx512.mask.gather3siv8.si
attributes function: nocallback nofree nosync nounwind willreturn memory(read) 4: immarg 5: immarg
  llvm.amdgcn.struct.tbuffer.load
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem0: read)" 0: immarg
  llvm.aarch64.sme.luti4.zt.x4 since=23
  llvm.aarch64.sme.luti6.zt since=23
  llvm.aarch64.sme.luti6.zt.x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem0: read)" 0: immarg 2: immarg
  llvm.aarch64.sme.luti2.lane.zt since=23
  llvm.aarch64.sme.luti2.lane.zt.x2 since=23
  llvm.aarch64.sme.luti2.lane.zt.x4 since=23
  llvm.aarch64.sme.luti4.lane.zt since=23
  llvm.aarch64.sme.luti4.lane.zt.x2 since=23
  llvm.aarch64.sme.luti4.lane.zt.x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem0: readwrite)" 0: immarg 2: immarg
  llvm.aarch64.sme.write.lane.zt since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem0: write)" 0: immarg
  llvm.aarch64.sme.write.zt since=23
  llvm.aarch64.sme.zero.zt since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: read)"
  llvm.aarch64.sme.read.hor.vg2 since=23
  llvm.aarch64.sme.read.hor.vg4 since=23
  llvm.aarch64.sme.read.ver.vg2 since=23
  llvm.aarch64.sme.read.ver.vg4 since=23
  llvm.aarch64.sme.read.vg1x2 since=23
  llvm.aarch64.sme.read.vg1x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: read)" 2: immarg
  llvm.aarch64.sme.read.horiz since=23
  llvm.aarch64.sme.read.vert since=23
  llvm.aarch64.sme.readq.horiz since=23
  llvm.aarch64.sme.readq.vert since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)"
  llvm.aarch64.sme.add.za16.vg1x2 since=23
  llvm.aarch64.sme.add.za16.vg1x4 since=23
  llvm.aarch64.sme.add.za32.vg1x2 since=23
  llvm.aarch64.sme.add.za32.vg1x4 since=23
  llvm.aarch64.sme.add.za64.vg1x2 since=23
  llvm.aarch64.sme.add.za64.vg1x4 since=23
  llvm.aarch64.sme.fdot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.fdot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.fdot.za32.vg1x2 since=23
  llvm.aarch64.sme.fdot.za32.vg1x4 since=23
  llvm.aarch64.sme.fmla.single.vg1x2 since=23
  llvm.aarch64.sme.fmla.single.vg1x4 since=23
  llvm.aarch64.sme.fmla.vg1x2 since=23
  llvm.aarch64.sme.fmla.vg1x4 since=23
  llvm.aarch64.sme.fmlal.single.vg2x1 since=23
  llvm.aarch64.sme.fmlal.single.vg2x2 since=23
  llvm.aarch64.sme.fmlal.single.vg2x4 since=23
  llvm.aarch64.sme.fmlal.vg2x2 since=23
  llvm.aarch64.sme.fmlal.vg2x4 since=23
  llvm.aarch64.sme.fmls.single.vg1x2 since=23
  llvm.aarch64.sme.fmls.single.vg1x4 since=23
  llvm.aarch64.sme.fmls.vg1x2 since=23
  llvm.aarch64.sme.fmls.vg1x4 since=23
  llvm.aarch64.sme.fmlsl.single.vg2x1 since=23
  llvm.aarch64.sme.fmlsl.single.vg2x2 since=23
  llvm.aarch64.sme.fmlsl.single.vg2x4 since=23
  llvm.aarch64.sme.fmlsl.vg2x2 since=23
  llvm.aarch64.sme.fmlsl.vg2x4 since=23
  llvm.aarch64.sme.readz.x2 since=23
  llvm.aarch64.sme.readz.x4 since=23
  llvm.aarch64.sme.sdot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.sdot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.sdot.single.za64.vg1x2 since=23
  llvm.aarch64.sme.sdot.single.za64.vg1x4 since=23
  llvm.aarch64.sme.sdot.za32.vg1x2 since=23
  llvm.aarch64.sme.sdot.za32.vg1x4 since=23
  llvm.aarch64.sme.sdot.za64.vg1x2 since=23
  llvm.aarch64.sme.sdot.za64.vg1x4 since=23
  llvm.aarch64.sme.smla.za32.single.vg4x1 since=23
  llvm.aarch64.sme.smla.za32.single.vg4x2 since=23
  llvm.aarch64.sme.smla.za32.single.vg4x4 since=23
  llvm.aarch64.sme.smla.za32.vg4x2 since=23
  llvm.aarch64.sme.smla.za32.vg4x4 since=23
  llvm.aarch64.sme.smla.za64.single.vg4x1 since=23
  llvm.aarch64.sme.smla.za64.single.vg4x2 since=23
  llvm.aarch64.sme.smla.za64.single.vg4x4 since=23
  llvm.aarch64.sme.smla.za64.vg4x2 since=23
  llvm.aarch64.sme.smla.za64.vg4x4 since=23
  llvm.aarch64.sme.smlal.single.vg2x1 since=23
  llvm.aarch64.sme.smlal.single.vg2x2 since=23
  llvm.aarch64.sme.smlal.single.vg2x4 since=23
  llvm.aarch64.sme.smlal.vg2x2 since=23
  llvm.aarch64.sme.smlal.vg2x4 since=23
  llvm.aarch64.sme.smls.za32.single.vg4x1 since=23
  llvm.aarch64.sme.smls.za32.single.vg4x2 since=23
  llvm.aarch64.sme.smls.za32.single.vg4x4 since=23
  llvm.aarch64.sme.smls.za32.vg4x2 since=23
  llvm.aarch64.sme.smls.za32.vg4x4 since=23
  llvm.aarch64.sme.smls.za64.single.vg4x1 since=23
  llvm.aarch64.sme.smls.za64.single.vg4x2 since=23
  llvm.aarch64.sme.smls.za64.single.vg4x4 since=23
  llvm.aarch64.sme.smls.za64.vg4x2 since=23
  llvm.aarch64.sme.smls.za64.vg4x4 since=23
  llvm.aarch64.sme.smlsl.single.vg2x1 since=23
  llvm.aarch64.sme.smlsl.single.vg2x2 since=23
  llvm.aarch64.sme.smlsl.single.vg2x4 since=23
  llvm.aarch64.sme.smlsl.vg2x2 since=23
  llvm.aarch64.sme.smlsl.vg2x4 since=23
  llvm.aarch64.sme.sub.za16.vg1x2 since=23
  llvm.aarch64.sme.sub.za16.vg1x4 since=23
  llvm.aarch64.sme.sub.za32.vg1x2 since=23
  llvm.aarch64.sme.sub.za32.vg1x4 since=23
  llvm.aarch64.sme.sub.za64.vg1x2 since=23
  llvm.aarch64.sme.sub.za64.vg1x4 since=23
  llvm.aarch64.sme.sudot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.sudot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.sumla.za32.single.vg4x2 since=23
  llvm.aarch64.sme.sumla.za32.single.vg4x4 since=23
  llvm.aarch64.sme.udot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.udot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.udot.single.za64.vg1x2 since=23
  llvm.aarch64.sme.udot.single.za64.vg1x4 since=23
  llvm.aarch64.sme.udot.za32.vg1x2 since=23
  llvm.aarch64.sme.udot.za32.vg1x4 since=23
  llvm.aarch64.sme.udot.za64.vg1x2 since=23
  llvm.aarch64.sme.udot.za64.vg1x4 since=23
  llvm.aarch64.sme.umla.za32.single.vg4x1 since=23
  llvm.aarch64.sme.umla.za32.single.vg4x2 since=23
  llvm.aarch64.sme.umla.za32.single.vg4x4 since=23
  llvm.aarch64.sme.umla.za32.vg4x2 since=23
  llvm.aarch64.sme.umla.za32.vg4x4 since=23
  llvm.aarch64.sme.umla.za64.single.vg4x1 since=23
  llvm.aarch64.sme.umla.za64.single.vg4x2 since=23
  llvm.aarch64.sme.umla.za64.single.vg4x4 since=23
  llvm.aarch64.sme.umla.za64.vg4x2 since=23
  llvm.aarch64.sme.umla.za64.vg4x4 since=23
  llvm.aarch64.sme.umlal.single.vg2x1 since=23
  llvm.aarch64.sme.umlal.single.vg2x2 since=23
  llvm.aarch64.sme.umlal.single.vg2x4 since=23
  llvm.aarch64.sme.umlal.vg2x2 since=23
  llvm.aarch64.sme.umlal.vg2x4 since=23
  llvm.aarch64.sme.umls.za32.single.vg4x1 since=23
  llvm.aarch64.sme.umls.za32.single.vg4x2 since=23
  llvm.aarch64.sme.umls.za32.single.vg4x4 since=23
  llvm.aarch64.sme.umls.za32.vg4x2 since=23
  llvm.aarch64.sme.umls.za32.vg4x4 since=23
  llvm.aarch64.sme.umls.za64.single.vg4x1 since=23
  llvm.aarch64.sme.umls.za64.single.vg4x2 since=23
  llvm.aarch64.sme.umls.za64.single.vg4x4 since=23
  llvm.aarch64.sme.umls.za64.vg4x2 since=23
  llvm.aarch64.sme.umls.za64.vg4x4 since=23
  llvm.aarch64.sme.umlsl.single.vg2x1 since=23
  llvm.aarch64.sme.umlsl.single.vg2x2 since=23
  llvm.aarch64.sme.umlsl.single.vg2x4 since=23
  llvm.aarch64.sme.umlsl.vg2x2 since=23
  llvm.aarch64.sme.umlsl.vg2x4 since=23
  llvm.aarch64.sme.usdot.single.za32.vg1x2 since=23
  llvm.aarch64.sme.usdot.single.za32.vg1x4 since=23
  llvm.aarch64.sme.usdot.za32.vg1x2 since=23
  llvm.aarch64.sme.usdot.za32.vg1x4 since=23
  llvm.aarch64.sme.usmla.za32.single.vg4x1 since=23
  llvm.aarch64.sme.usmla.za32.single.vg4x2 since=23
  llvm.aarch64.sme.usmla.za32.single.vg4x4 since=23
  llvm.aarch64.sme.usmla.za32.vg4x2 since=23
  llvm.aarch64.sme.usmla.za32.vg4x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)" 0: immarg
  llvm.aarch64.sme.addha since=23
  llvm.aarch64.sme.addva since=23
  llvm.aarch64.sme.bmopa.za32 since=23
  llvm.aarch64.sme.bmops.za32 since=23
  llvm.aarch64.sme.mop4a.1x1 since=23
  llvm.aarch64.sme.mop4a.1x2 since=23
  llvm.aarch64.sme.mop4a.2x1 since=23
  llvm.aarch64.sme.mop4a.2x2 since=23
  llvm.aarch64.sme.mop4a.wide.1x1 since=23
  llvm.aarch64.sme.mop4a.wide.1x2 since=23
  llvm.aarch64.sme.mop4a.wide.2x1 since=23
  llvm.aarch64.sme.mop4a.wide.2x2 since=23
  llvm.aarch64.sme.mop4s.1x1 since=23
  llvm.aarch64.sme.mop4s.1x2 since=23
  llvm.aarch64.sme.mop4s.2x1 since=23
  llvm.aarch64.sme.mop4s.2x2 since=23
  llvm.aarch64.sme.mop4s.wide.1x1 since=23
  llvm.aarch64.sme.mop4s.wide.1x2 since=23
  llvm.aarch64.sme.mop4s.wide.2x1 since=23
  llvm.aarch64.sme.mop4s.wide.2x2 since=23
  llvm.aarch64.sme.mopa since=23
  llvm.aarch64.sme.mopa.nonwide since=23
  llvm.aarch64.sme.mopa.wide since=23
  llvm.aarch64.sme.mops since=23
  llvm.aarch64.sme.mops.nonwide since=23
  llvm.aarch64.sme.mops.wide since=23
  llvm.aarch64.sme.readz.horiz since=23
  llvm.aarch64.sme.readz.horiz.x2 since=23
  llvm.aarch64.sme.readz.horiz.x4 since=23
  llvm.aarch64.sme.readz.q.horiz since=23
  llvm.aarch64.sme.readz.q.vert since=23
  llvm.aarch64.sme.readz.vert since=23
  llvm.aarch64.sme.readz.vert.x2 since=23
  llvm.aarch64.sme.readz.vert.x4 since=23
  llvm.aarch64.sme.smop4a.wide.1x1 since=23
  llvm.aarch64.sme.smop4a.wide.1x2 since=23
  llvm.aarch64.sme.smop4a.wide.2x1 since=23
  llvm.aarch64.sme.smop4a.wide.2x2 since=23
  llvm.aarch64.sme.smop4a.za64.wide.1x1 since=23
  llvm.aarch64.sme.smop4a.za64.wide.1x2 since=23
  llvm.aarch64.sme.smop4a.za64.wide.2x1 since=23
  llvm.aarch64.sme.smop4a.za64.wide.2x2 since=23
  llvm.aarch64.sme.smop4s.wide.1x1 since=23
  llvm.aarch64.sme.smop4s.wide.1x2 since=23
  llvm.aarch64.sme.smop4s.wide.2x1 since=23
  llvm.aarch64.sme.smop4s.wide.2x2 since=23
  llvm.aarch64.sme.smop4s.za64.wide.1x1 since=23
  llvm.aarch64.sme.smop4s.za64.wide.1x2 since=23
  llvm.aarch64.sme.smop4s.za64.wide.2x1 since=23
  llvm.aarch64.sme.smop4s.za64.wide.2x2 since=23
  llvm.aarch64.sme.smopa.wide since=23
  llvm.aarch64.sme.smopa.za32 since=23
  llvm.aarch64.sme.smops.wide since=23
  llvm.aarch64.sme.smops.za32 since=23
  llvm.aarch64.sme.sumop4a.wide.1x1 since=23
  llvm.aarch64.sme.sumop4a.wide.1x2 since=23
  llvm.aarch64.sme.sumop4a.wide.2x1 since=23
  llvm.aarch64.sme.sumop4a.wide.2x2 since=23
  llvm.aarch64.sme.sumop4a.za64.wide.1x1 since=23
  llvm.aarch64.sme.sumop4a.za64.wide.1x2 since=23
  llvm.aarch64.sme.sumop4a.za64.wide.2x1 since=23
  llvm.aarch64.sme.sumop4a.za64.wide.2x2 since=23
  llvm.aarch64.sme.sumop4s.wide.1x1 since=23
  llvm.aarch64.sme.sumop4s.wide.1x2 since=23
  llvm.aarch64.sme.sumop4s.wide.2x1 since=23
  llvm.aarch64.sme.sumop4s.wide.2x2 since=23
  llvm.aarch64.sme.sumop4s.za64.wide.1x1 since=23
  llvm.aarch64.sme.sumop4s.za64.wide.1x2 since=23
  llvm.aarch64.sme.sumop4s.za64.wide.2x1 since=23
  llvm.aarch64.sme.sumop4s.za64.wide.2x2 since=23
  llvm.aarch64.sme.sumopa.wide since=23
  llvm.aarch64.sme.sumops.wide since=23
  llvm.aarch64.sme.umop4a.wide.1x1 since=23
  llvm.aarch64.sme.umop4a.wide.1x2 since=23
  llvm.aarch64.sme.umop4a.wide.2x1 since=23
  llvm.aarch64.sme.umop4a.wide.2x2 since=23
  llvm.aarch64.sme.umop4a.za64.wide.1x1 since=23
  llvm.aarch64.sme.umop4a.za64.wide.1x2 since=23
  llvm.aarch64.sme.umop4a.za64.wide.2x1 since=23
  llvm.aarch64.sme.umop4a.za64.wide.2x2 since=23
  llvm.aarch64.sme.umop4s.wide.1x1 since=23
  llvm.aarch64.sme.umop4s.wide.1x2 since=23
  llvm.aarch64.sme.umop4s.wide.2x1 since=23
  llvm.aarch64.sme.umop4s.wide.2x2 since=23
  llvm.aarch64.sme.umop4s.za64.wide.1x1 since=23
  llvm.aarch64.sme.umop4s.za64.wide.1x2 since=23
  llvm.aarch64.sme.umop4s.za64.wide.2x1 since=23
  llvm.aarch64.sme.umop4s.za64.wide.2x2 since=23
  llvm.aarch64.sme.umopa.wide since=23
  llvm.aarch64.sme.umopa.za32 since=23
  llvm.aarch64.sme.umops.wide since=23
  llvm.aarch64.sme.umops.za32 since=23
  llvm.aarch64.sme.usmop4a.wide.1x1 since=23
  llvm.aarch64.sme.usmop4a.wide.1x2 since=23
  llvm.aarch64.sme.usmop4a.wide.2x1 since=23
  llvm.aarch64.sme.usmop4a.wide.2x2 since=23
  llvm.aarch64.sme.usmop4a.za64.wide.1x1 since=23
  llvm.aarch64.sme.usmop4a.za64.wide.1x2 since=23
  llvm.aarch64.sme.usmop4a.za64.wide.2x1 since=23
  llvm.aarch64.sme.usmop4a.za64.wide.2x2 since=23
  llvm.aarch64.sme.usmop4s.wide.1x1 since=23
  llvm.aarch64.sme.usmop4s.wide.1x2 since=23
  llvm.aarch64.sme.usmop4s.wide.2x1 since=23
  llvm.aarch64.sme.usmop4s.wide.2x2 since=23
  llvm.aarch64.sme.usmop4s.za64.wide.1x1 since=23
  llvm.aarch64.sme.usmop4s.za64.wide.1x2 since=23
  llvm.aarch64.sme.usmop4s.za64.wide.2x1 since=23
  llvm.aarch64.sme.usmop4s.za64.wide.2x2 since=23
  llvm.aarch64.sme.usmopa.wide since=23
  llvm.aarch64.sme.usmops.wide since=23
  llvm.aarch64.sme.write.horiz since=23
  llvm.aarch64.sme.write.vert since=23
  llvm.aarch64.sme.writeq.horiz since=23
  llvm.aarch64.sme.writeq.vert since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)" 0: immarg 5: immarg
  llvm.aarch64.sme.ftmopa.za16 since=23
  llvm.aarch64.sme.ftmopa.za32 since=23
  llvm.aarch64.sme.stmopa.za32 since=23
  llvm.aarch64.sme.sutmopa.za32 since=23
  llvm.aarch64.sme.ustmopa.za32 since=23
  llvm.aarch64.sme.utmopa.za32 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)" 3: immarg
  llvm.aarch64.sme.fmlal.lane.vg2x1 since=23
  llvm.aarch64.sme.fmlsl.lane.vg2x1 since=23
  llvm.aarch64.sme.smla.za32.lane.vg4x1 since=23
  llvm.aarch64.sme.smla.za64.lane.vg4x1 since=23
  llvm.aarch64.sme.smlal.lane.vg2x1 since=23
  llvm.aarch64.sme.smls.za32.lane.vg4x1 since=23
  llvm.aarch64.sme.smls.za64.lane.vg4x1 since=23
  llvm.aarch64.sme.smlsl.lane.vg2x1 since=23
  llvm.aarch64.sme.sumla.za32.lane.vg4x1 since=23
  llvm.aarch64.sme.umla.za32.lane.vg4x1 since=23
  llvm.aarch64.sme.umla.za64.lane.vg4x1 since=23
  llvm.aarch64.sme.umlal.lane.vg2x1 since=23
  llvm.aarch64.sme.umls.za32.lane.vg4x1 since=23
  llvm.aarch64.sme.umls.za64.lane.vg4x1 since=23
  llvm.aarch64.sme.umlsl.lane.vg2x1 since=23
  llvm.aarch64.sme.usmla.za32.lane.vg4x1 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)" 4: immarg
  llvm.aarch64.sme.fdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.fmla.lane.vg1x2 since=23
  llvm.aarch64.sme.fmlal.lane.vg2x2 since=23
  llvm.aarch64.sme.fmls.lane.vg1x2 since=23
  llvm.aarch64.sme.fmlsl.lane.vg2x2 since=23
  llvm.aarch64.sme.fvdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.sdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.sdot.lane.za64.vg1x2 since=23
  llvm.aarch64.sme.smla.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.smla.za64.lane.vg4x2 since=23
  llvm.aarch64.sme.smlal.lane.vg2x2 since=23
  llvm.aarch64.sme.smls.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.smls.za64.lane.vg4x2 since=23
  llvm.aarch64.sme.smlsl.lane.vg2x2 since=23
  llvm.aarch64.sme.sudot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.sumla.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.svdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.udot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.udot.lane.za64.vg1x2 since=23
  llvm.aarch64.sme.umla.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.umla.za64.lane.vg4x2 since=23
  llvm.aarch64.sme.umlal.lane.vg2x2 since=23
  llvm.aarch64.sme.umls.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.umls.za64.lane.vg4x2 since=23
  llvm.aarch64.sme.umlsl.lane.vg2x2 since=23
  llvm.aarch64.sme.usdot.lane.za32.vg1x2 since=23
  llvm.aarch64.sme.usmla.za32.lane.vg4x2 since=23
  llvm.aarch64.sme.uvdot.lane.za32.vg1x2 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: readwrite)" 6: immarg
  llvm.aarch64.sme.fdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.fmla.lane.vg1x4 since=23
  llvm.aarch64.sme.fmlal.lane.vg2x4 since=23
  llvm.aarch64.sme.fmls.lane.vg1x4 since=23
  llvm.aarch64.sme.fmlsl.lane.vg2x4 since=23
  llvm.aarch64.sme.sdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.sdot.lane.za64.vg1x4 since=23
  llvm.aarch64.sme.smla.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.smla.za64.lane.vg4x4 since=23
  llvm.aarch64.sme.smlal.lane.vg2x4 since=23
  llvm.aarch64.sme.smls.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.smls.za64.lane.vg4x4 since=23
  llvm.aarch64.sme.smlsl.lane.vg2x4 since=23
  llvm.aarch64.sme.sudot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.sumla.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.suvdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.svdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.svdot.lane.za64.vg1x4 since=23
  llvm.aarch64.sme.udot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.udot.lane.za64.vg1x4 since=23
  llvm.aarch64.sme.umla.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.umla.za64.lane.vg4x4 since=23
  llvm.aarch64.sme.umlal.lane.vg2x4 since=23
  llvm.aarch64.sme.umls.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.umls.za64.lane.vg4x4 since=23
  llvm.aarch64.sme.umlsl.lane.vg2x4 since=23
  llvm.aarch64.sme.usdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.usmla.za32.lane.vg4x4 since=23
  llvm.aarch64.sme.usvdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.uvdot.lane.za32.vg1x4 since=23
  llvm.aarch64.sme.uvdot.lane.za64.vg1x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: write)"
  llvm.aarch64.sme.add.write.single.za.vg1x2 since=23
  llvm.aarch64.sme.add.write.single.za.vg1x4 since=23
  llvm.aarch64.sme.add.write.za.vg1x2 since=23
  llvm.aarch64.sme.add.write.za.vg1x4 since=23
  llvm.aarch64.sme.sub.write.single.za.vg1x2 since=23
  llvm.aarch64.sme.sub.write.single.za.vg1x4 since=23
  llvm.aarch64.sme.sub.write.za.vg1x2 since=23
  llvm.aarch64.sme.sub.write.za.vg1x4 since=23
  llvm.aarch64.sme.write.vg1x2 since=23
  llvm.aarch64.sme.write.vg1x4 since=23
  llvm.aarch64.sme.zero.za64.vg1x2 since=23
  llvm.aarch64.sme.zero.za64.vg1x4 since=23
  llvm.aarch64.sme.zero.za64.vg2x1 since=23
  llvm.aarch64.sme.zero.za64.vg2x2 since=23
  llvm.aarch64.sme.zero.za64.vg2x4 since=23
  llvm.aarch64.sme.zero.za64.vg4x1 since=23
  llvm.aarch64.sme.zero.za64.vg4x2 since=23
  llvm.aarch64.sme.zero.za64.vg4x4 since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem1: write)" 0: immarg
  llvm.aarch64.sme.write.hor.vg2 since=23
  llvm.aarch64.sme.write.hor.vg4 since=23
  llvm.aarch64.sme.write.ver.vg2 since=23
  llvm.aarch64.sme.write.ver.vg4 since=23
  llvm.aarch64.sme.zero since=23
attributes function: nocallback nofree nosync nounwind willreturn "memory(target_mem: write)"
  llvm.aarch64.sme.za.disable since=23
  llvm.aarch64.sme.za.enable since=23
attributes function: nocallback nofree nosync nounwind willreturn memory(write)
  llvm.aarch64.stg
  llvm.aarch64.sve.st1.scatter.scalar.offset
  llvm.aarch64.sve.st1q.scatter.scalar.offset
  llvm.aarch64.sve.stnt1.scatter.scalar.offset
  llvm.arm.mve.vstr.scatter.base
  llvm.arm.mve.vstr.scatter.base.predicated
  llvm.arm.mve.vstr.scatter.base.wb
  llvm.arm.mve.vstr.scatter.base.wb.predicated
  llvm.arm.mve.vstr.scatter.offset
  llvm.arm.mve.vstr.scatter.offset.predicated
  llvm.dx.resource.store.rawbuffer
  llvm.dx.resource.store.typedbuffer
  llvm.hexagon.S2.storerb.pbr
  llvm.hexagon.S2.storerd.pbr
  llvm.hexagon.S2.storerf.pbr
  llvm.hexagon.S2.storerh.pbr
  llvm.hexagon.S2.storeri.pbr
  llvm.hexagon.V6.vS32b.nqpred.ai
  llvm.hexagon.V6.vS32b.nqpred.ai.128B
  llvm.hexagon.V6.vS32b.nt.nqpred.ai
  llvm.hexagon.V6.vS32b.nt.nqpred.ai.128B
  llvm.hexagon.V6.vS32b.nt.qpred.ai
  llvm.hexagon.V6.vS32b.nt.qpred.ai.128B
  llvm.hexagon.V6.vS32b.qpred.ai
  llvm.hexagon.V6.vS32b.qpred.ai.128B
  llvm.hexagon.V6.vmaskedstorenq
  llvm.hexagon.V6.vmaskedstorenq.128B
  llvm.hexagon.V6.vmaskedstorentnq
  llvm.hexagon.V6.vmaskedstorentnq.128B
  llvm.hexagon.V6.vmaskedstorentq
  llvm.hexagon.V6.vmaskedstorentq.128B
  llvm.hexagon.V6.vmaskedstoreq
  llvm.hexagon.V6.vmaskedstoreq.128B
  llvm.hexagon.V6.vscattermh
  llvm.hexagon.V6.vscattermh.128B
  llvm.hexagon.V6.vscattermh.add
  llvm.hexagon.V6.vscattermh.add.128B
  llvm.hexagon.V6.vscattermhq
  llvm.hexagon.V6.vscattermhq.128B
  llvm.hexagon.V6.vscattermhw
  llvm.hexagon.V6.vscattermhw.128B
  llvm.hexagon.V6.vscattermhw.add
  llvm.hexagon.V6.vscattermhw.add.128B
  llvm.hexagon.V6.vscattermhwq
  llvm.hexagon.V6.vscattermhwq.128B
  llvm.hexagon.V6.vscattermw
  llvm.hexagon.V6.vscattermw.128B
  llvm.hexagon.V6.vscattermw.add
  llvm.hexagon.V6.vscattermw.add.128B
  llvm.hexagon.V6.vscattermwq
  llvm.hexagon.V6.vscattermwq.128B
  llvm.masked.scatter
  llvm.ppc.stfiw
  llvm.wasm.table.set.exnref
  llvm.wasm.table.set.externref
  llvm.wasm.table.set.funcref
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: captures(none)
  llvm.riscv.sf.vste16
  llvm.riscv.sf.vste32
  llvm.riscv.sf.vste64
  llvm.riscv.sf.vste8
  llvm.riscv.vsoxei
  llvm.riscv.vsoxei.mask
  llvm.riscv.vsse
  llvm.riscv.vsse.mask
  llvm.riscv.vsuxei
  llvm.riscv.vsuxei.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: captures(none) 4: immarg
  llvm.riscv.vsoxseg2
  llvm.riscv.vsoxseg3
  llvm.riscv.vsoxseg4
  llvm.riscv.vsoxseg5
  llvm.riscv.vsoxseg6
  llvm.riscv.vsoxseg7
  llvm.riscv.vsoxseg8
  llvm.riscv.vssseg2
  llvm.riscv.vssseg3
  llvm.riscv.vssseg4
  llvm.riscv.vssseg5
  llvm.riscv.vssseg6
  llvm.riscv.vssseg7
  llvm.riscv.vssseg8
  llvm.riscv.vsuxseg2
  llvm.riscv.vsuxseg3
  llvm.riscv.vsuxseg4
  llvm.riscv.vsuxseg5
  llvm.riscv.vsuxseg6
  llvm.riscv.vsuxseg7
  llvm.riscv.vsuxseg8
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: captures(none) 5: immarg
  llvm.riscv.vsoxseg2.mask
  llvm.riscv.vsoxseg3.mask
  llvm.riscv.vsoxseg4.mask
  llvm.riscv.vsoxseg5.mask
  llvm.riscv.vsoxseg6.mask
  llvm.riscv.vsoxseg7.mask
  llvm.riscv.vsoxseg8.mask
  llvm.riscv.vssseg2.mask
  llvm.riscv.vssseg3.mask
  llvm.riscv.vssseg4.mask
  llvm.riscv.vssseg5.mask
  llvm.riscv.vssseg6.mask
  llvm.riscv.vssseg7.mask
  llvm.riscv.vssseg8.mask
  llvm.riscv.vsuxseg2.mask
  llvm.riscv.vsuxseg3.mask
  llvm.riscv.vsuxseg4.mask
  llvm.riscv.vsuxseg5.mask
  llvm.riscv.vsuxseg6.mask
  llvm.riscv.vsuxseg7.mask
  llvm.riscv.vsuxseg8.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: immarg 4: immarg 5: immarg
  llvm.amdgcn.image.store.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: immarg 5: immarg 6: immarg
  llvm.amdgcn.image.store.1darray
  llvm.amdgcn.image.store.2d
  llvm.amdgcn.image.store.mip.1d
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: immarg 6: immarg 7: immarg
  llvm.amdgcn.image.store.2darray
  llvm.amdgcn.image.store.2dmsaa
  llvm.amdgcn.image.store.3d
  llvm.amdgcn.image.store.cube
  llvm.amdgcn.image.store.mip.1darray
  llvm.amdgcn.image.store.mip.2d
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 1: immarg 7: immarg 8: immarg
  llvm.amdgcn.image.store.2darraymsaa
  llvm.amdgcn.image.store.mip.2darray
  llvm.amdgcn.image.store.mip.3d
  llvm.amdgcn.image.store.mip.cube
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 2: captures(none)
  llvm.riscv.seg2.store.mask
  llvm.riscv.sseg2.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 3: captures(none)
  llvm.riscv.seg3.store.mask
  llvm.riscv.sseg3.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 3: immarg
  llvm.hexagon.circ.stb
  llvm.hexagon.circ.std
  llvm.hexagon.circ.sth
  llvm.hexagon.circ.sthhi
  llvm.hexagon.circ.stw
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 4: captures(none)
  llvm.riscv.seg4.store.mask
  llvm.riscv.sseg4.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 4: immarg
  llvm.amdgcn.raw.buffer.store
  llvm.amdgcn.raw.buffer.store.format
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 4: immarg 5: immarg
  llvm.amdgcn.raw.tbuffer.store
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 5: captures(none)
  llvm.riscv.seg5.store.mask
  llvm.riscv.sseg5.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 5: immarg
  llvm.amdgcn.struct.buffer.store
  llvm.amdgcn.struct.buffer.store.format
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 5: immarg 6: immarg
  llvm.amdgcn.struct.tbuffer.store
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 6: captures(none)
  llvm.riscv.seg6.store.mask
  llvm.riscv.sseg6.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 7: captures(none)
  llvm.riscv.seg7.store.mask
  llvm.riscv.sseg7.store.mask
attributes function: nocallback nofree nosync nounwind willreturn memory(write) 8: captures(none)
  llvm.riscv.seg8.store.mask
  llvm.riscv.sseg8.store.mask
attributes function: nocallback nofree nosync willreturn 0: immarg 1: immarg
  llvm.experimental.stackmap
attributes function: nocallback nofree nosync willreturn memory(none)
  llvm.hexagon.F2.dfadd
  llvm.hexagon.F2.dfcmpeq
  llvm.hexagon.F2.dfcmpge
  llvm.hexagon.F2.dfcmpgt
  llvm.hexagon.F2.dfcmpuo
  llvm.hexagon.F2.dfmax
  llvm.hexagon.F2.dfmin
  llvm.hexagon.F2.dfmpyfix
  llvm.hexagon.F2.dfmpyhh
  llvm.hexagon.F2.dfmpylh
  llvm.hexagon.F2.dfmpyll
  llvm.hexagon.F2.dfsub
  llvm.hexagon.F2.sfadd
  llvm.hexagon.F2.sfcmpeq
  llvm.hexagon.F2.sfcmpge
  llvm.hexagon.F2.sfcmpgt
  llvm.hexagon.F2.sfcmpuo
  llvm.hexagon.F2.sffixupd
  llvm.hexagon.F2.sffixupn
  llvm.hexagon.F2.sffixupr
  llvm.hexagon.F2.sffma
  llvm.hexagon.F2.sffma.lib
  llvm.hexagon.F2.sffma.sc
  llvm.hexagon.F2.sffms
  llvm.hexagon.F2.sffms.lib
  llvm.hexagon.F2.sfmax
  llvm.hexagon.F2.sfmin
  llvm.hexagon.F2.sfmpy
  llvm.hexagon.F2.sfsub
attributes function: nocallback nofree nosync willreturn memory(none) 0: immarg
  llvm.hexagon.F2.dfimm.n
  llvm.hexagon.F2.dfimm.p
  llvm.hexagon.F2.sfimm.n
  llvm.hexagon.F2.sfimm.p
attributes function: nocallback nofree nosync willreturn memory(none) 1: immarg
  llvm.hexagon.F2.dfclass
  llvm.hexagon.F2.sfclass
attributes function: nocallback nofree nounwind
  llvm.amdgcn.kill
attributes function: nocallback nofree nounwind "memory(inaccessiblemem: write)"
  llvm.amdgcn.wqm.demote
attributes function: nocallback nofree nounwind memory(read)
  llvm.nvvm.suld.1d.array.i16.trap
  llvm.nvvm.suld.1d.array.i32.trap
  llvm.nvvm.suld.1d.array.i64.trap
  llvm.nvvm.suld.1d.array.i8.trap
  llvm.nvvm.suld.1d.array.v2i16.trap
  llvm.nvvm.suld.1d.array.v2i32.trap
  llvm.nvvm.suld.1d.array.v2i64.trap
  llvm.nvvm.suld.1d.array.v2i8.trap
  llvm.nvvm.suld.1d.array.v4i16.trap
  llvm.nvvm.suld.1d.array.v4i32.trap
  llvm.nvvm.suld.1d.array.v4i8.trap
  llvm.nvvm.suld.1d.i16.trap
  llvm.nvvm.suld.1d.i32.trap
  llvm.nvvm.suld.1d.i64.trap
  llvm.nvvm.suld.1d.i8.trap
  llvm.nvvm.suld.1d.v2i16.trap
  llvm.nvvm.suld.1d.v2i32.trap
  llvm.nvvm.suld.1d.v2i64.trap
  llvm.nvvm.suld.1d.v2i8.trap
  llvm.nvvm.suld.1d.v4i16.trap
  llvm.nvvm.suld.1d.v4i32.trap
  llvm.nvvm.suld.1d.v4i8.trap
  llvm.nvvm.suld.2d.array.i16.trap
  llvm.nvvm.suld.2d.array.i32.trap
  llvm.nvvm.suld.2d.array.i64.trap
  llvm.nvvm.suld.2d.array.i8.trap
  llvm.nvvm.suld.2d.array.v2i16.trap
  llvm.nvvm.suld.2d.array.v2i32.trap
  llvm.nvvm.suld.2d.array.v2i64.trap
  llvm.nvvm.suld.2d.array.v2i8.trap
  llvm.nvvm.suld.2d.array.v4i16.trap
  llvm.nvvm.suld.2d.array.v4i32.trap
  llvm.nvvm.suld.2d.array.v4i8.trap
  llvm.nvvm.suld.2d.i16.trap
  llvm.nvvm.suld.2d.i32.trap
  llvm.nvvm.suld.2d.i64.trap
  llvm.nvvm.suld.2d.i8.trap
  llvm.nvvm.suld.2d.v2i16.trap
  llvm.nvvm.suld.2d.v2i32.trap
  llvm.nvvm.suld.2d.v2i64.trap
  llvm.nvvm.suld.2d.v2i8.trap
  llvm.nvvm.suld.2d.v4i16.trap
  llvm.nvvm.suld.2d.v4i32.trap
  llvm.nvvm.suld.2d.v4i8.trap
  llvm.nvvm.suld.3d.i16.trap
  llvm.nvvm.suld.3d.i32.trap
  llvm.nvvm.suld.3d.i64.trap
  llvm.nvvm.suld.3d.i8.trap
  llvm.nvvm.suld.3d.v2i16.trap
  llvm.nvvm.suld.3d.v2i32.trap
  llvm.nvvm.suld.3d.v2i64.trap
  llvm.nvvm.suld.3d.v2i8.trap
  llvm.nvvm.suld.3d.v4i16.trap
  llvm.nvvm.suld.3d.v4i32.trap
  llvm.nvvm.suld.3d.v4i8.trap
attributes function: nocallback nofree nounwind memory(write)
  llvm.nvvm.sust.b.1d.array.i16.trap
  llvm.nvvm.sust.b.1d.array.i32.trap
  llvm.nvvm.sust.b.1d.array.i64.trap
  llvm.nvvm.sust.b.1d.array.i8.trap
  llvm.nvvm.sust.b.1d.array.v2i16.trap
  llvm.nvvm.sust.b.1d.array.v2i32.trap
  llvm.nvvm.sust.b.1d.array.v2i64.trap
  llvm.nvvm.sust.b.1d.array.v2i8.trap
  llvm.nvvm.sust.b.1d.array.v4i16.trap
  llvm.nvvm.sust.b.1d.array.v4i32.trap
  llvm.nvvm.sust.b.1d.array.v4i8.trap
  llvm.nvvm.sust.b.1d.i16.trap
  llvm.nvvm.sust.b.1d.i32.trap
  llvm.nvvm.sust.b.1d.i64.trap
  llvm.nvvm.sust.b.1d.i8.trap
  llvm.nvvm.sust.b.1d.v2i16.trap
  llvm.nvvm.sust.b.1d.v2i32.trap
  llvm.nvvm.sust.b.1d.v2i64.trap
  llvm.nvvm.sust.b.1d.v2i8.trap
  llvm.nvvm.sust.b.1d.v4i16.trap
  llvm.nvvm.sust.b.1d.v4i32.trap
  llvm.nvvm.sust.b.1d.v4i8.trap
  llvm.nvvm.sust.b.2d.array.i16.trap
  llvm.nvvm.sust.b.2d.array.i32.trap
  llvm.nvvm.sust.b.2d.array.i64.trap
  llvm.nvvm.sust.b.2d.array.i8.trap
  llvm.nvvm.sust.b.2d.array.v2i16.trap
  llvm.nvvm.sust.b.2d.array.v2i32.trap
  llvm.nvvm.sust.b.2d.array.v2i64.trap
  llvm.nvvm.sust.b.2d.array.v2i8.trap
  llvm.nvvm.sust.b.2d.array.v4i16.trap
  llvm.nvvm.sust.b.2d.array.v4i32.trap
  llvm.nvvm.sust.b.2d.array.v4i8.trap
  llvm.nvvm.sust.b.2d.i16.trap
  llvm.nvvm.sust.b.2d.i32.trap
  llvm.nvvm.sust.b.2d.i64.trap
  llvm.nvvm.sust.b.2d.i8.trap
  llvm.nvvm.sust.b.2d.v2i16.trap
  llvm.nvvm.sust.b.2d.v2i32.trap
  llvm.nvvm.sust.b.2d.v2i64.trap
  llvm.nvvm.sust.b.2d.v2i8.trap
  llvm.nvvm.sust.b.2d.v4i16.trap
  llvm.nvvm.sust.b.2d.v4i32.trap
  llvm.nvvm.sust.b.2d.v4i8.trap
  llvm.nvvm.sust.b.3d.i16.trap
  llvm.nvvm.sust.b.3d.i32.trap
  llvm.nvvm.sust.b.3d.i64.trap
  llvm.nvvm.sust.b.3d.i8.trap
  llvm.nvvm.sust.b.3d.v2i16.trap
  llvm.nvvm.sust.b.3d.v2i32.trap
  llvm.nvvm.sust.b.3d.v2i64.trap
  llvm.nvvm.sust.b.3d.v2i8.trap
  llvm.nvvm.sust.b.3d.v4i16.trap
  llvm.nvvm.sust.b.3d.v4i32.trap
  llvm.nvvm.sust.b.3d.v4i8.trap
  llvm.nvvm.sust.p.1d.array.i16.trap
  llvm.nvvm.sust.p.1d.array.i32.trap
  llvm.nvvm.sust.p.1d.array.i8.trap
  llvm.nvvm.sust.p.1d.array.v2i16.trap
  llvm.nvvm.sust.p.1d.array.v2i32.trap
  llvm.nvvm.sust.p.1d.array.v2i8.trap
  llvm.nvvm.sust.p.1d.array.v4i16.trap
  llvm.nvvm.sust.p.1d.array.v4i32.trap
  llvm.nvvm.sust.p.1d.array.v4i8.trap
  llvm.nvvm.sust.p.1d.i16.trap
  llvm.nvvm.sust.p.1d.i32.trap
  llvm.nvvm.sust.p.1d.i8.trap
  llvm.nvvm.sust.p.1d.v2i16.trap
  llvm.nvvm.sust.p.1d.v2i32.trap
  llvm.nvvm.sust.p.1d.v2i8.trap
  llvm.nvvm.sust.p.1d.v4i16.trap
  llvm.nvvm.sust.p.1d.v4i32.trap
  llvm.nvvm.sust.p.1d.v4i8.trap
  llvm.nvvm.sust.p.2d.array.i16.trap
  llvm.nvvm.sust.p.2d.array.i32.trap
  llvm.nvvm.sust.p.2d.array.i8.trap
  llvm.nvvm.sust.p.2d.array.v2i16.trap
  llvm.nvvm.sust.p.2d.array.v2i32.trap
  llvm.nvvm.sust.p.2d.array.v2i8.trap
  llvm.nvvm.sust.p.2d.array.v4i16.trap
  llvm.nvvm.sust.p.2d.array.v4i32.trap
  llvm.nvvm.sust.p.2d.array.v4i8.trap
  llvm.nvvm.sust.p.2d.i16.trap
  llvm.nvvm.sust.p.2d.i32.trap
  llvm.nvvm.sust.p.2d.i8.trap
  llvm.nvvm.sust.p.2d.v2i16.trap
  llvm.nvvm.sust.p.2d.v2i32.trap
  llvm.nvvm.sust.p.2d.v2i8.trap
  llvm.nvvm.sust.p.2d.v4i16.trap
  llvm.nvvm.sust.p.2d.v4i32.trap
  llvm.nvvm.sust.p.2d.v4i8.trap
  llvm.nvvm.sust.p.3d.i16.trap
  llvm.nvvm.sust.p.3d.i32.trap
  llvm.nvvm.sust.p.3d.i8.trap
  llvm.nvvm.sust.p.3d.v2i16.trap
  llvm.nvvm.sust.p.3d.v2i32.trap
  llvm.nvvm.sust.p.3d.v2i8.trap
  llvm.nvvm.sust.p.3d.v4i16.trap
  llvm.nvvm.sust.p.3d.v4i32.trap
  llvm.nvvm.sust.p.3d.v4i8.trap
attributes function: nocallback nofree nounwind speculatable willreturn memory(none)
  llvm.amdgcn.perm
  llvm.amdgcn.softwqm
  llvm.amdgcn.wqm
attributes function: nocallback nofree nounwind willreturn
  llvm.amdgcn.else
  llvm.amdgcn.end.cf
  llvm.amdgcn.if
  llvm.amdgcn.loop
  llvm.amdgcn.s.dcache.wb
  llvm.amdgcn.s.dcache.wb.vol
  llvm.amdgcn.s.memrealtime
  llvm.amdgcn.s.wait.event.export.ready since=23
  llvm.r600.store.swizzle
attributes function: nocallback nofree nounwind willreturn 0: captures(none) 1: captures(none) 2: immarg 3: immarg 4: immarg
  llvm.amdgcn.global.load.async.lds since=23
  llvm.amdgcn.global.load.lds
attributes function: nocallback nofree nounwind willreturn 0: captures(none) 1: immarg 2: immarg 3: immarg 4: immarg 5: immarg
  llvm.bpf.getelementptr.and.load
attributes function: nocallback nofree nounwind willreturn 0: captures(none) 2: immarg 3: immarg 4: immarg 5: immarg 6: immarg 7: immarg
  llvm.amdgcn.ds.ordered.add
  llvm.amdgcn.ds.ordered.swap
attributes function: nocallback nofree nounwind willreturn 0: immarg
  llvm.amdgcn.s.wait.bvhcnt
  llvm.amdgcn.s.wait.dscnt
  llvm.amdgcn.s.wait.event since=23
  llvm.amdgcn.s.wait.expcnt
  llvm.amdgcn.s.wait.kmcnt
  llvm.amdgcn.s.wait.loadcnt
  llvm.amdgcn.s.wait.samplecnt
  llvm.amdgcn.s.wait.storecnt
  llvm.amdgcn.s.waitcnt
attributes function: nocallback nofree nounwind willreturn 1: captures(none) 2: immarg 3: immarg 4: immarg 5: immarg 6: immarg
  llvm.bpf.getelementptr.and.store
attributes function: nocallback nofree nounwind willreturn 1: captures(none) 2: immarg 5: immarg 6: immarg
  llvm.amdgcn.raw.buffer.load.async.lds since=23
  llvm.amdgcn.raw.buffer.load.lds
attributes function: nocallback nofree nounwind willreturn 1: captures(none) 2: immarg 6: immarg 7: immarg
  llvm.amdgcn.struct.buffer.load.async.lds since=23
  llvm.amdgcn.struct.buffer.load.lds
attributes function: nocallback nofree nounwind willreturn 1: immarg
  llvm.amdgcn.ds.add.gs.reg.rtn
  llvm.amdgcn.ds.sub.gs.reg.rtn
attributes function: nocallback nofree nounwind willreturn 3: immarg
  llvm.amdgcn.ds.bvh.stack.push4.pop1.rtn
  llvm.amdgcn.ds.bvh.stack.push8.pop1.rtn
  llvm.amdgcn.ds.bvh.stack.push8.pop2.rtn
  llvm.amdgcn.ds.bvh.stack.rtn
  llvm.amdgcn.raw.atomic.buffer.load
attributes function: nocallback nofree nounwind willreturn 3: immarg 4: immarg
  llvm.amdgcn.image.atomic.add.1d
  llvm.amdgcn.image.atomic.add.flt.1d
  llvm.amdgcn.image.atomic.and.1d
  llvm.amdgcn.image.atomic.dec.1d
  llvm.amdgcn.image.atomic.fmax.1d
  llvm.amdgcn.image.atomic.fmin.1d
  llvm.amdgcn.image.atomic.inc.1d
  llvm.amdgcn.image.atomic.max.flt.1d
  llvm.amdgcn.image.atomic.min.flt.1d
  llvm.amdgcn.image.atomic.or.1d
  llvm.amdgcn.image.atomic.pk.add.bf16.1d
  llvm.amdgcn.image.atomic.pk.add.f16.1d
  llvm.amdgcn.image.atomic.smax.1d
  llvm.amdgcn.image.atomic.smin.1d
  llvm.amdgcn.image.atomic.sub.1d
  llvm.amdgcn.image.atomic.swap.1d
  llvm.amdgcn.image.atomic.umax.1d
  llvm.amdgcn.image.atomic.umin.1d
  llvm.amdgcn.image.atomic.xor.1d
attributes function: nocallback nofree nounwind willreturn 4: immarg
  llvm.amdgcn.raw.buffer.atomic.add
  llvm.amdgcn.raw.buffer.atomic.and
  llvm.amdgcn.raw.buffer.atomic.cond.sub.u32
  llvm.amdgcn.raw.buffer.atomic.dec
  llvm.amdgcn.raw.buffer.atomic.fadd
  llvm.amdgcn.raw.buffer.atomic.fmax
  llvm.amdgcn.raw.buffer.atomic.fmin
  llvm.amdgcn.raw.buffer.atomic.inc
  llvm.amdgcn.raw.buffer.atomic.or
  llvm.amdgcn.raw.buffer.atomic.smax
  llvm.amdgcn.raw.buffer.atomic.smin
  llvm.amdgcn.raw.buffer.atomic.sub
  llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32
  llvm.amdgcn.raw.buffer.atomic.swap
  llvm.amdgcn.raw.buffer.atomic.umax
  llvm.amdgcn.raw.buffer.atomic.umin
  llvm.amdgcn.raw.buffer.atomic.xor
  llvm.amdgcn.struct.atomic.buffer.load
attributes function: nocallback nofree nounwind willreturn 4: immarg 5: immarg
  llvm.amdgcn.image.atomic.add.1darray
  llvm.amdgcn.image.atomic.add.2d
  llvm.amdgcn.image.atomic.add.flt.1darray
  llvm.amdgcn.image.atomic.add.flt.2d
  llvm.amdgcn.image.atomic.and.1darray
  llvm.amdgcn.image.atomic.and.2d
  llvm.amdgcn.image.atomic.cmpswap.1d
  llvm.amdgcn.image.atomic.dec.1darray
  llvm.amdgcn.image.atomic.dec.2d
  llvm.amdgcn.image.atomic.fmax.1darray
  llvm.amdgcn.image.atomic.fmax.2d
  llvm.amdgcn.image.atomic.fmin.1darray
  llvm.amdgcn.image.atomic.fmin.2d
  llvm.amdgcn.image.atomic.inc.1darray
  llvm.amdgcn.image.atomic.inc.2d
  llvm.amdgcn.image.atomic.max.flt.1darray
  llvm.amdgcn.image.atomic.max.flt.2d
  llvm.amdgcn.image.atomic.min.flt.1darray
  llvm.amdgcn.image.atomic.min.flt.2d
  llvm.amdgcn.image.atomic.or.1darray
  llvm.amdgcn.image.atomic.or.2d
  llvm.amdgcn.image.atomic.pk.add.bf16.1darray
  llvm.amdgcn.image.atomic.pk.add.bf16.2d
  llvm.amdgcn.image.atomic.pk.add.f16.1darray
  llvm.amdgcn.image.atomic.pk.add.f16.2d
  llvm.amdgcn.image.atomic.smax.1darray
  llvm.amdgcn.image.atomic.smax.2d
  llvm.amdgcn.image.atomic.smin.1darray
  llvm.amdgcn.image.atomic.smin.2d
  llvm.amdgcn.image.atomic.sub.1darray
  llvm.amdgcn.image.atomic.sub.2d
  llvm.amdgcn.image.atomic.swap.1darray
  llvm.amdgcn.image.atomic.swap.2d
  llvm.amdgcn.image.atomic.umax.1darray
  llvm.amdgcn.image.atomic.umax.2d
  llvm.amdgcn.image.atomic.umin.1darray
  llvm.amdgcn.image.atomic.umin.2d
  llvm.amdgcn.image.atomic.xor.1darray
  llvm.amdgcn.image.atomic.xor.2d
attributes function: nocallback nofree nounwind willreturn 5: immarg
  llvm.amdgcn.raw.buffer.atomic.cmpswap
  llvm.amdgcn.struct.buffer.atomic.add
  llvm.amdgcn.struct.buffer.atomic.and
  llvm.amdgcn.struct.buffer.atomic.cond.sub.u32
  llvm.amdgcn.struct.buffer.atomic.dec
  llvm.amdgcn.struct.buffer.atomic.fadd
  llvm.amdgcn.struct.buffer.atomic.fmax
  llvm.amdgcn.struct.buffer.atomic.fmin
  llvm.amdgcn.struct.buffer.atomic.inc
  llvm.amdgcn.struct.buffer.atomic.or
  llvm.amdgcn.struct.buffer.atomic.smax
  llvm.amdgcn.struct.buffer.atomic.smin
  llvm.amdgcn.struct.buffer.atomic.sub
  llvm.amdgcn.struct.buffer.atomic.sub.clamp.u32
  llvm.amdgcn.struct.buffer.atomic.swap
  llvm.amdgcn.struct.buffer.atomic.umax
  llvm.amdgcn.struct.buffer.atomic.umin
  llvm.amdgcn.struct.buffer.atomic.xor
attributes function: nocallback nofree nounwind willreturn 5: immarg 6: immarg
  llvm.amdgcn.image.atomic.add.2darray
  llvm.amdgcn.image.atomic.add.2dmsaa
  llvm.amdgcn.image.atomic.add.3d
  llvm.amdgcn.image.atomic.add.cube
  llvm.amdgcn.image.atomic.add.flt.2darray
  llvm.amdgcn.image.atomic.add.flt.2dmsaa
  llvm.amdgcn.image.atomic.add.flt.3d
  llvm.amdgcn.image.atomic.add.flt.cube
  llvm.amdgcn.image.atomic.and.2darray
  llvm.amdgcn.image.atomic.and.2dmsaa
  llvm.amdgcn.image.atomic.and.3d
  llvm.amdgcn.image.atomic.and.cube
  llvm.amdgcn.image.atomic.cmpswap.1darray
  llvm.amdgcn.image.atomic.cmpswap.2d
  llvm.amdgcn.image.atomic.dec.2darray
  llvm.amdgcn.image.atomic.dec.2dmsaa
  llvm.amdgcn.image.atomic.dec.3d
  llvm.amdgcn.image.atomic.dec.cube
  llvm.amdgcn.image.atomic.fmax.2darray
  llvm.amdgcn.image.atomic.fmax.2dmsaa
  llvm.amdgcn.image.atomic.fmax.3d
  llvm.amdgcn.image.atomic.fmax.cube
  llvm.amdgcn.image.atomic.fmin.2darray
  llvm.amdgcn.image.atomic.fmin.2dmsaa
  llvm.amdgcn.image.atomic.fmin.3d
  llvm.amdgcn.image.atomic.fmin.cube
  llvm.amdgcn.image.atomic.inc.2darray
  llvm.amdgcn.image.atomic.inc.2dmsaa
  llvm.amdgcn.image.atomic.inc.3d
  llvm.amdgcn.image.atomic.inc.cube
  llvm.amdgcn.image.atomic.max.flt.2darray
  llvm.amdgcn.image.atomic.max.flt.2dmsaa
  llvm.amdgcn.image.atomic.max.flt.3d
  llvm.amdgcn.image.atomic.max.flt.cube
  llvm.amdgcn.image.atomic.min.flt.2darray
  llvm.amdgcn.image.atomic.min.flt.2dmsaa
  llvm.amdgcn.image.atomic.min.flt.3d
  llvm.amdgcn.image.atomic.min.flt.cube
  llvm.amdgcn.image.atomic.or.2darray
  llvm.amdgcn.image.atomic.or.2dmsaa
  llvm.amdgcn.image.atomic.or.3d
  llvm.amdgcn.image.atomic.or.cube
  llvm.amdgcn.image.atomic.pk.add.bf16.2darray
  llvm.amdgcn.image.atomic.pk.add.bf16.2dmsaa
  llvm.amdgcn.image.atomic.pk.add.bf16.3d
  llvm.amdgcn.image.atomic.pk.add.bf16.cube
  llvm.amdgcn.image.atomic.pk.add.f16.2darray
  llvm.amdgcn.image.atomic.pk.add.f16.2dmsaa
  llvm.amdgcn.image.atomic.pk.add.f16.3d
  llvm.amdgcn.image.atomic.pk.add.f16.cube
  llvm.amdgcn.image.atomic.smax.2darray
  llvm.amdgcn.image.atomic.smax.2dmsaa
  llvm.amdgcn.image.atomic.smax.3d
  llvm.amdgcn.image.atomic.smax.cube
  llvm.amdgcn.image.atomic.smin.2darray
  llvm.amdgcn.image.atomic.smin.2dmsaa
  llvm.amdgcn.image.atomic.smin.3d
  llvm.amdgcn.image.atomic.smin.cube
  llvm.amdgcn.image.atomic.sub.2darray
  llvm.amdgcn.image.atomic.sub.2dmsaa
  llvm.amdgcn.image.atomic.sub.3d
  llvm.amdgcn.image.atomic.sub.cube
  llvm.amdgcn.image.atomic.swap.2darray
  llvm.amdgcn.image.atomic.swap.2dmsaa
  llvm.amdgcn.image.atomic.swap.3d
  llvm.amdgcn.image.atomic.swap.cube
  llvm.amdgcn.image.atomic.umax.2darray
  llvm.amdgcn.image.atomic.umax.2dmsaa
  llvm.amdgcn.image.atomic.umax.3d
  llvm.amdgcn.image.atomic.umax.cube
  llvm.amdgcn.image.atomic.umin.2darray
  llvm.amdgcn.image.atomic.umin.2dmsaa
  llvm.amdgcn.image.atomic.umin.3d
  llvm.amdgcn.image.atomic.umin.cube
  llvm.amdgcn.image.atomic.xor.2darray
  llvm.amdgcn.image.atomic.xor.2dmsaa
  llvm.amdgcn.image.atomic.xor.3d
  llvm.amdgcn.image.atomic.xor.cube
attributes function: nocallback nofree nounwind willreturn 6: immarg
  llvm.amdgcn.struct.buffer.atomic.cmpswap
attributes function: nocallback nofree nounwind willreturn 6: immarg 7: immarg
  llvm.amdgcn.image.atomic.add.2darraymsaa
  llvm.amdgcn.image.atomic.add.flt.2darraymsaa
  llvm.amdgcn.image.atomic.and.2darraymsaa
  llvm.amdgcn.image.atomic.cmpswap.2darray
  llvm.amdgcn.image.atomic.cmpswap.2dmsaa
  llvm.amdgcn.image.atomic.cmpswap.3d
  llvm.amdgcn.image.atomic.cmpswap.cube
  llvm.amdgcn.image.atomic.dec.2darraymsaa
  llvm.amdgcn.image.atomic.fmax.2darraymsaa
  llvm.amdgcn.image.atomic.fmin.2darraymsaa
  llvm.amdgcn.image.atomic.inc.2darraymsaa
  llvm.amdgcn.image.atomic.max.flt.2darraymsaa
  llvm.amdgcn.image.atomic.min.flt.2darraymsaa
  llvm.amdgcn.image.atomic.or.2darraymsaa
  llvm.amdgcn.image.atomic.pk.add.bf16.2darraymsaa
  llvm.amdgcn.image.atomic.pk.add.f16.2darraymsaa
  llvm.amdgcn.image.atomic.smax.2darraymsaa
  llvm.amdgcn.image.atomic.smin.2darraymsaa
  llvm.amdgcn.image.atomic.sub.2darraymsaa
  llvm.amdgcn.image.atomic.swap.2darraymsaa
  llvm.amdgcn.image.atomic.umax.2darraymsaa
  llvm.amdgcn.image.atomic.umin.2darraymsaa
  llvm.amdgcn.image.atomic.xor.2darraymsaa
attributes function: nocallback nofree nounwind willreturn 7: immarg 8: immarg
  llvm.amdgcn.image.atomic.cmpswap.2darraymsaa
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: captures(none)
  llvm.amdgcn.flat.atomic.fmax.num
  llvm.amdgcn.flat.atomic.fmin.num
  llvm.amdgcn.global.atomic.fmax.num
  llvm.amdgcn.global.atomic.fmin.num
  llvm.amdgcn.global.atomic.ordered.add.b64
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 3: immarg
  llvm.amdgcn.raw.ptr.atomic.buffer.load
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: captures(none) 4: immarg
  llvm.amdgcn.struct.ptr.atomic.buffer.load
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: noalias writeonly captures(none) 1: noalias readonly captures(none) 3: immarg
  llvm.memcpy until=22
  llvm.memcpy.inline until=22
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none) 1: writeonly captures(none) 2: immarg 3: immarg 4: immarg
  llvm.amdgcn.load.async.to.lds since=23
  llvm.amdgcn.load.to.lds
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none) 1: writeonly captures(none) 2: immarg 5: immarg 6: immarg
  llvm.amdgcn.raw.ptr.buffer.load.async.lds since=23
  llvm.amdgcn.raw.ptr.buffer.load.lds
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: readonly captures(none) 1: writeonly captures(none) 2: immarg 6: immarg 7: immarg
  llvm.amdgcn.struct.ptr.buffer.load.async.lds since=23
  llvm.amdgcn.struct.ptr.buffer.load.lds
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none) 1: readonly captures(none) 3: immarg
  llvm.memmove until=22
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 1: captures(none) 4: immarg
  llvm.amdgcn.raw.ptr.buffer.atomic.add
  llvm.amdgcn.raw.ptr.buffer.atomic.and
  llvm.amdgcn.raw.ptr.buffer.atomic.cond.sub.u32
  llvm.amdgcn.raw.ptr.buffer.atomic.dec
  llvm.amdgcn.raw.ptr.buffer.atomic.fadd
  llvm.amdgcn.raw.ptr.buffer.atomic.fmax
  llvm.amdgcn.raw.ptr.buffer.atomic.fmin
  llvm.amdgcn.raw.ptr.buffer.atomic.inc
  llvm.amdgcn.raw.ptr.buffer.atomic.or
  llvm.amdgcn.raw.ptr.buffer.atomic.smax
  llvm.amdgcn.raw.ptr.buffer.atomic.smin
  llvm.amdgcn.raw.ptr.buffer.atomic.sub
  llvm.amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32
  llvm.amdgcn.raw.ptr.buffer.atomic.swap
  llvm.amdgcn.raw.ptr.buffer.atomic.umax
  llvm.amdgcn.raw.ptr.buffer.atomic.umin
  llvm.amdgcn.raw.ptr.buffer.atomic.xor
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 1: captures(none) 5: immarg
  llvm.amdgcn.struct.ptr.buffer.atomic.add
  llvm.amdgcn.struct.ptr.buffer.atomic.and
  llvm.amdgcn.struct.ptr.buffer.atomic.cond.sub.u32
  llvm.amdgcn.struct.ptr.buffer.atomic.dec
  llvm.amdgcn.struct.ptr.buffer.atomic.fadd
  llvm.amdgcn.struct.ptr.buffer.atomic.fmax
  llvm.amdgcn.struct.ptr.buffer.atomic.fmin
  llvm.amdgcn.struct.ptr.buffer.atomic.inc
  llvm.amdgcn.struct.ptr.buffer.atomic.or
  llvm.amdgcn.struct.ptr.buffer.atomic.smax
  llvm.amdgcn.struct.ptr.buffer.atomic.smin
  llvm.amdgcn.struct.ptr.buffer.atomic.sub
  llvm.amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32
  llvm.amdgcn.struct.ptr.buffer.atomic.swap
  llvm.amdgcn.struct.ptr.buffer.atomic.umax
  llvm.amdgcn.struct.ptr.buffer.atomic.umin
  llvm.amdgcn.struct.ptr.buffer.atomic.xor
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 2: captures(none) 5: immarg
  llvm.amdgcn.raw.ptr.buffer.atomic.cmpswap
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite)" 2: captures(none) 6: immarg
  llvm.amdgcn.struct.ptr.buffer.atomic.cmpswap
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: captures(none)
  llvm.amdgcn.s.prefetch.data
  llvm.amdgcn.s.prefetch.inst since=23
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: captures(none) 1: immarg
  llvm.amdgcn.flat.prefetch
  llvm.amdgcn.global.prefetch
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly captures(none) 1: writeonly captures(none) 2: immarg 3: immarg
  llvm.amdgcn.cluster.load.async.to.lds.b128
  llvm.amdgcn.cluster.load.async.to.lds.b32
  llvm.amdgcn.cluster.load.async.to.lds.b64
  llvm.amdgcn.cluster.load.async.to.lds.b8
  llvm.amdgcn.global.load.async.to.lds.b128
  llvm.amdgcn.global.load.async.to.lds.b32
  llvm.amdgcn.global.load.async.to.lds.b64
  llvm.amdgcn.global.load.async.to.lds.b8
attributes function: nocallback nofree nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: writeonly captures(none) 1: readonly captures(none) 2: immarg 3: immarg
  llvm.amdgcn.global.store.async.from.lds.b128
  llvm.amdgcn.global.store.async.from.lds.b32
  llvm.amdgcn.global.store.async.from.lds.b64
  llvm.amdgcn.global.store.async.from.lds.b8
attributes function: nocallback nofree nounwind willreturn "memory(argmem: write)" 0: writeonly captures(none) 3: immarg
  llvm.experimental.memset.pattern until=22
  llvm.memset until=22
  llvm.memset.inline until=22
attributes function: nocallback nofree nounwind willreturn "memory(inaccessiblemem: readwrite)" 0: immarg
  llvm.amdgcn.s.wait.asynccnt
  llvm.amdgcn.s.wait.tensorcnt
attributes function: nocallback nofree nounwind willreturn "memory(inaccessiblemem: readwrite)" result: noundef
  llvm.nvvm.read.ptx.sreg.clock
  llvm.nvvm.read.ptx.sreg.clock64
  llvm.nvvm.read.ptx.sreg.globaltimer
  llvm.nvvm.read.ptx.sreg.globaltimer.lo
  llvm.nvvm.read.ptx.sreg.pm0
  llvm.nvvm.read.ptx.sreg.pm1
  llvm.nvvm.read.ptx.sreg.pm2
  llvm.nvvm.read.ptx.sreg.pm3
  llvm.nvvm.read.ptx.sreg.pm4 since=23
attributes function: nocallback nofree nounwind willreturn memory(none)
  llvm.amdgcn.if.break
attributes function: nocallback nofree nounwind willreturn memory(read)
  llvm.amdgcn.image.bvh.dual.intersect.ray
  llvm.amdgcn.image.bvh8.intersect.ray
  llvm.nvvm.suld.1d.array.i16.clamp
  llvm.nvvm.suld.1d.array.i16.zero
  llvm.nvvm.suld.1d.array.i32.clamp
  llvm.nvvm.suld.1d.array.i32.zero
  llvm.nvvm.suld.1d.array.i64.clamp
  llvm.nvvm.suld.1d.array.i64.zero
  llvm.nvvm.suld.1d.array.i8.clamp
  llvm.nvvm.suld.1d.array.i8.zero
  llvm.nvvm.suld.1d.array.v2i16.clamp
  llvm.nvvm.suld.1d.array.v2i16.zero
  llvm.nvvm.suld.1d.array.v2i32.clamp
  llvm.nvvm.suld.1d.array.v2i32.zero
  llvm.nvvm.suld.1d.array.v2i64.clamp
  llvm.nvvm.suld.1d.array.v2i64.zero
  llvm.nvvm.suld.1d.array.v2i8.clamp
  llvm.nvvm.suld.1d.array.v2i8.zero
  llvm.nvvm.suld.1d.array.v4i16.clamp
  llvm.nvvm.suld.1d.array.v4i16.zero
  llvm.nvvm.suld.1d.array.v4i32.clamp
  llvm.nvvm.suld.1d.array.v4i32.zero
  llvm.nvvm.suld.1d.array.v4i8.clamp
  llvm.nvvm.suld.1d.array.v4i8.zero
  llvm.nvvm.suld.1d.i16.clamp
  llvm.nvvm.suld.1d.i16.zero
  llvm.nvvm.suld.1d.i32.clamp
  llvm.nvvm.suld.1d.i32.zero
  llvm.nvvm.suld.1d.i64.clamp
  llvm.nvvm.suld.1d.i64.zero
  llvm.nvvm.suld.1d.i8.clamp
  llvm.nvvm.suld.1d.i8.zero
  llvm.nvvm.suld.1d.v2i16.clamp
  llvm.nvvm.suld.1d.v2i16.zero
  llvm.nvvm.suld.1d.v2i32.clamp
  llvm.nvvm.suld.1d.v2i32.zero
  llvm.nvvm.suld.1d.v2i64.clamp
  llvm.nvvm.suld.1d.v2i64.zero
  llvm.nvvm.suld.1d.v2i8.clamp
  llvm.nvvm.suld.1d.v2i8.zero
  llvm.nvvm.suld.1d.v4i16.clamp
  llvm.nvvm.suld.1d.v4i16.zero
  llvm.nvvm.suld.1d.v4i32.clamp
  llvm.nvvm.suld.1d.v4i32.zero
  llvm.nvvm.suld.1d.v4i8.clamp
  llvm.nvvm.suld.1d.v4i8.zero
  llvm.nvvm.suld.2d.array.i16.clamp
  llvm.nvvm.suld.2d.array.i16.zero
  llvm.nvvm.suld.2d.array.i32.clamp
  llvm.nvvm.suld.2d.array.i32.zero
  llvm.nvvm.suld.2d.array.i64.clamp
  llvm.nvvm.suld.2d.array.i64.zero
  llvm.nvvm.suld.2d.array.i8.clamp
  llvm.nvvm.suld.2d.array.i8.zero
  llvm.nvvm.suld.2d.array.v2i16.clamp
  llvm.nvvm.suld.2d.array.v2i16.zero
  llvm.nvvm.suld.2d.array.v2i32.clamp
  llvm.nvvm.suld.2d.array.v2i32.zero
  llvm.nvvm.suld.2d.array.v2i64.clamp
  llvm.nvvm.suld.2d.array.v2i64.zero
  llvm.nvvm.suld.2d.array.v2i8.clamp
  llvm.nvvm.suld.2d.array.v2i8.zero
  llvm.nvvm.suld.2d.array.v4i16.clamp
  llvm.nvvm.suld.2d.array.v4i16.zero
  llvm.nvvm.suld.2d.array.v4i32.clamp
  llvm.nvvm.suld.2d.array.v4i32.zero
  llvm.nvvm.suld.2d.array.v4i8.clamp
  llvm.nvvm.suld.2d.array.v4i8.zero
  llvm.nvvm.suld.2d.i16.clamp
  llvm.nvvm.suld.2d.i16.zero
  llvm.nvvm.suld.2d.i32.clamp
  llvm.nvvm.suld.2d.i32.zero
  llvm.nvvm.suld.2d.i64.clamp
  llvm.nvvm.suld.2d.i64.zero
  llvm.nvvm.suld.2d.i8.clamp
  llvm.nvvm.suld.2d.i8.zero
  llvm.nvvm.suld.2d.v2i16.clamp
  llvm.nvvm.suld.2d.v2i16.zero
  llvm.nvvm.suld.2d.v2i32.clamp
  llvm.nvvm.suld.2d.v2i32.zero
  llvm.nvvm.suld.2d.v2i64.clamp
  llvm.nvvm.suld.2d.v2i64.zero
  llvm.nvvm.suld.2d.v2i8.clamp
  llvm.nvvm.suld.2d.v2i8.zero
  llvm.nvvm.suld.2d.v4i16.clamp
  llvm.nvvm.suld.2d.v4i16.zero
  llvm.nvvm.suld.2d.v4i32.clamp
  llvm.nvvm.suld.2d.v4i32.zero
  llvm.nvvm.suld.2d.v4i8.clamp
  llvm.nvvm.suld.2d.v4i8.zero
  llvm.nvvm.suld.3d.i16.clamp
  llvm.nvvm.suld.3d.i16.zero
  llvm.nvvm.suld.3d.i32.clamp
  llvm.nvvm.suld.3d.i32.zero
  llvm.nvvm.suld.3d.i64.clamp
  llvm.nvvm.suld.3d.i64.zero
  llvm.nvvm.suld.3d.i8.clamp
  llvm.nvvm.suld.3d.i8.zero
  llvm.nvvm.suld.3d.v2i16.clamp
  llvm.nvvm.suld.3d.v2i16.zero
  llvm.nvvm.suld.3d.v2i32.clamp
  llvm.nvvm.suld.3d.v2i32.zero
  llvm.nvvm.suld.3d.v2i64.clamp
  llvm.nvvm.suld.3d.v2i64.zero
  llvm.nvvm.suld.3d.v2i8.clamp
  llvm.nvvm.suld.3d.v2i8.zero
  llvm.nvvm.suld.3d.v4i16.clamp
  llvm.nvvm.suld.3d.v4i16.zero
  llvm.nvvm.suld.3d.v4i32.clamp
  llvm.nvvm.suld.3d.v4i32.zero
  llvm.nvvm.suld.3d.v4i8.clamp
  llvm.nvvm.suld.3d.v4i8.zero
  llvm.nvvm.tex.1d.array.grad.v4f32.f32
  llvm.nvvm.tex.1d.array.grad.v4s32.f32
  llvm.nvvm.tex.1d.array.grad.v4u32.f32
  llvm.nvvm.tex.1d.array.level.v4f32.f32
  llvm.nvvm.tex.1d.array.level.v4s32.f32
  llvm.nvvm.tex.1d.array.level.v4u32.f32
  llvm.nvvm.tex.1d.array.v4f32.f32
  llvm.nvvm.tex.1d.array.v4f32.s32
  llvm.nvvm.tex.1d.array.v4s32.f32
  llvm.nvvm.tex.1d.array.v4s32.s32
  llvm.nvvm.tex.1d.array.v4u32.f32
  llvm.nvvm.tex.1d.array.v4u32.s32
  llvm.nvvm.tex.1d.grad.v4f32.f32
  llvm.nvvm.tex.1d.grad.v4s32.f32
  llvm.nvvm.tex.1d.grad.v4u32.f32
  llvm.nvvm.tex.1d.level.v4f32.f32
  llvm.nvvm.tex.1d.level.v4s32.f32
  llvm.nvvm.tex.1d.level.v4u32.f32
  llvm.nvvm.tex.1d.v4f32.f32
  llvm.nvvm.tex.1d.v4f32.s32
  llvm.nvvm.tex.1d.v4s32.f32
  llvm.nvvm.tex.1d.v4s32.s32
  llvm.nvvm.tex.1d.v4u32.f32
  llvm.nvvm.tex.1d.v4u32.s32
  llvm.nvvm.tex.2d.array.grad.v4f32.f32
  llvm.nvvm.tex.2d.array.grad.v4s32.f32
  llvm.nvvm.tex.2d.array.grad.v4u32.f32
  llvm.nvvm.tex.2d.array.level.v4f32.f32
  llvm.nvvm.tex.2d.array.level.v4s32.f32
  llvm.nvvm.tex.2d.array.level.v4u32.f32
  llvm.nvvm.tex.2d.array.v4f32.f32
  llvm.nvvm.tex.2d.array.v4f32.s32
  llvm.nvvm.tex.2d.array.v4s32.f32
  llvm.nvvm.tex.2d.array.v4s32.s32
  llvm.nvvm.tex.2d.array.v4u32.f32
  llvm.nvvm.tex.2d.array.v4u32.s32
  llvm.nvvm.tex.2d.grad.v4f32.f32
  llvm.nvvm.tex.2d.grad.v4s32.f32
  llvm.nvvm.tex.2d.grad.v4u32.f32
  llvm.nvvm.tex.2d.level.v4f32.f32
  llvm.nvvm.tex.2d.level.v4s32.f32
  llvm.nvvm.tex.2d.level.v4u32.f32
  llvm.nvvm.tex.2d.v4f32.f32
  llvm.nvvm.tex.2d.v4f32.s32
  llvm.nvvm.tex.2d.v4s32.f32
  llvm.nvvm.tex.2d.v4s32.s32
  llvm.nvvm.tex.2d.v4u32.f32
  llvm.nvvm.tex.2d.v4u32.s32
  llvm.nvvm.tex.3d.grad.v4f32.f32
  llvm.nvvm.tex.3d.grad.v4s32.f32
  llvm.nvvm.tex.3d.grad.v4u32.f32
  llvm.nvvm.tex.3d.level.v4f32.f32
  llvm.nvvm.tex.3d.level.v4s32.f32
  llvm.nvvm.tex.3d.level.v4u32.f32
  llvm.nvvm.tex.3d.v4f32.f32
  llvm.nvvm.tex.3d.v4f32.s32
  llvm.nvvm.tex.3d.v4s32.f32
  llvm.nvvm.tex.3d.v4s32.s32
  llvm.nvvm.tex.3d.v4u32.f32
  llvm.nvvm.tex.3d.v4u32.s32
  llvm.nvvm.tex.cube.array.level.v4f32.f32
  llvm.nvvm.tex.cube.array.level.v4s32.f32
  llvm.nvvm.tex.cube.array.level.v4u32.f32
  llvm.nvvm.tex.cube.array.v4f32.f32
  llvm.nvvm.tex.cube.array.v4s32.f32
  llvm.nvvm.tex.cube.array.v4u32.f32
  llvm.nvvm.tex.cube.level.v4f32.f32
  llvm.nvvm.tex.cube.level.v4s32.f32
  llvm.nvvm.tex.cube.level.v4u32.f32
  llvm.nvvm.tex.cube.v4f32.f32
  llvm.nvvm.tex.cube.v4s32.f32
  llvm.nvvm.tex.cube.v4u32.f32
  llvm.nvvm.tex.unified.1d.array.grad.v4f32.f32
  llvm.nvvm.tex.unified.1d.array.grad.v4s32.f32
  llvm.nvvm.tex.unified.1d.array.grad.v4u32.f32
  llvm.nvvm.tex.unified.1d.array.level.v4f32.f32
  llvm.nvvm.tex.unified.1d.array.level.v4s32.f32
  llvm.nvvm.tex.unified.1d.array.level.v4u32.f32
  llvm.nvvm.tex.unified.1d.array.v4f32.f32
  llvm.nvvm.tex.unified.1d.array.v4f32.s32
  llvm.nvvm.tex.unified.1d.array.v4s32.f32
  llvm.nvvm.tex.unified.1d.array.v4s32.s32
  llvm.nvvm.tex.unified.1d.array.v4u32.f32
  llvm.nvvm.tex.unified.1d.array.v4u32.s32
  llvm.nvvm.tex.unified.1d.grad.v4f32.f32
  llvm.nvvm.tex.unified.1d.grad.v4s32.f32
  llvm.nvvm.tex.unified.1d.grad.v4u32.f32
  llvm.nvvm.tex.unified.1d.level.v4f32.f32
  llvm.nvvm.tex.unified.1d.level.v4s32.f32
  llvm.nvvm.tex.unified.1d.level.v4u32.f32
  llvm.nvvm.tex.unified.1d.v4f32.f32
  llvm.nvvm.tex.unified.1d.v4f32.s32
  llvm.nvvm.tex.unified.1d.v4s32.f32
  llvm.nvvm.tex.unified.1d.v4s32.s32
  llvm.nvvm.tex.unified.1d.v4u32.f32
  llvm.nvvm.tex.unified.1d.v4u32.s32
  llvm.nvvm.tex.unified.2d.array.grad.v4f32.f32
  llvm.nvvm.tex.unified.2d.array.grad.v4s32.f32
  llvm.nvvm.tex.unified.2d.array.grad.v4u32.f32
  llvm.nvvm.tex.unified.2d.array.level.v4f32.f32
  llvm.nvvm.tex.unified.2d.array.level.v4s32.f32
  llvm.nvvm.tex.unified.2d.array.level.v4u32.f32
  llvm.nvvm.tex.unified.2d.array.v4f32.f32
  llvm.nvvm.tex.unified.2d.array.v4f32.s32
  llvm.nvvm.tex.unified.2d.array.v4s32.f32
  llvm.nvvm.tex.unified.2d.array.v4s32.s32
  llvm.nvvm.tex.unified.2d.array.v4u32.f32
  llvm.nvvm.tex.unified.2d.array.v4u32.s32
  llvm.nvvm.tex.unified.2d.grad.v4f32.f32
  llvm.nvvm.tex.unified.2d.grad.v4s32.f32
  llvm.nvvm.tex.unified.2d.grad.v4u32.f32
  llvm.nvvm.tex.unified.2d.level.v4f32.f32
  llvm.nvvm.tex.unified.2d.level.v4s32.f32
  llvm.nvvm.tex.unified.2d.level.v4u32.f32
  llvm.nvvm.tex.unified.2d.v4f32.f32
  llvm.nvvm.tex.unified.2d.v4f32.s32
  llvm.nvvm.tex.unified.2d.v4s32.f32
  llvm.nvvm.tex.unified.2d.v4s32.s32
  llvm.nvvm.tex.unified.2d.v4u32.f32
  llvm.nvvm.tex.unified.2d.v4u32.s32
  llvm.nvvm.tex.unified.3d.grad.v4f32.f32
  llvm.nvvm.tex.unified.3d.grad.v4s32.f32
  llvm.nvvm.tex.unified.3d.grad.v4u32.f32
  llvm.nvvm.tex.unified.3d.level.v4f32.f32
  llvm.nvvm.tex.unified.3d.level.v4s32.f32
  llvm.nvvm.tex.unified.3d.level.v4u32.f32
  llvm.nvvm.tex.unified.3d.v4f32.f32
  llvm.nvvm.tex.unified.3d.v4f32.s32
  llvm.nvvm.tex.unified.3d.v4s32.f32
  llvm.nvvm.tex.unified.3d.v4s32.s32
  llvm.nvvm.tex.unified.3d.v4u32.f32
  llvm.nvvm.tex.unified.3d.v4u32.s32
  llvm.nvvm.tex.unified.cube.array.grad.v4f32.f32
  llvm.nvvm.tex.unified.cube.array.grad.v4s32.f32
  llvm.nvvm.tex.unified.cube.array.grad.v4u32.f32
  llvm.nvvm.tex.unified.cube.array.level.v4f32.f32
  llvm.nvvm.tex.unified.cube.array.level.v4s32.f32
  llvm.nvvm.tex.unified.cube.array.level.v4u32.f32
  llvm.nvvm.tex.unified.cube.array.v4f32.f32
  llvm.nvvm.tex.unified.cube.array.v4s32.f32
  llvm.nvvm.tex.unified.cube.array.v4u32.f32
  llvm.nvvm.tex.unified.cube.grad.v4f32.f32
  llvm.nvvm.tex.unified.cube.grad.v4s32.f32
  llvm.nvvm.tex.unified.cube.grad.v4u32.f32
  llvm.nvvm.tex.unified.cube.level.v4f32.f32
  llvm.nvvm.tex.unified.cube.level.v4s32.f32
  llvm.nvvm.tex.unified.cube.level.v4u32.f32
  llvm.nvvm.tex.unified.cube.v4f32.f32
  llvm.nvvm.tex.unified.cube.v4s32.f32
  llvm.nvvm.tex.unified.cube.v4u32.f32
  llvm.nvvm.tld4.a.2d.v4f32.f32
  llvm.nvvm.tld4.a.2d.v4s32.f32
  llvm.nvvm.tld4.a.2d.v4u32.f32
  llvm.nvvm.tld4.b.2d.v4f32.f32
  llvm.nvvm.tld4.b.2d.v4s32.f32
  llvm.nvvm.tld4.b.2d.v4u32.f32
  llvm.nvvm.tld4.g.2d.v4f32.f32
  llvm.nvvm.tld4.g.2d.v4s32.f32
  llvm.nvvm.tld4.g.2d.v4u32.f32
  llvm.nvvm.tld4.r.2d.v4f32.f32
  llvm.nvvm.tld4.r.2d.v4s32.f32
  llvm.nvvm.tld4.r.2d.v4u32.f32
  llvm.nvvm.tld4.unified.a.2d.v4f32.f32
  llvm.nvvm.tld4.unified.a.2d.v4s32.f32
  llvm.nvvm.tld4.unified.a.2d.v4u32.f32
  llvm.nvvm.tld4.unified.b.2d.v4f32.f32
  llvm.nvvm.tld4.unified.b.2d.v4s32.f32
  llvm.nvvm.tld4.unified.b.2d.v4u32.f32
  llvm.nvvm.tld4.unified.g.2d.v4f32.f32
  llvm.nvvm.tld4.unified.g.2d.v4s32.f32
  llvm.nvvm.tld4.unified.g.2d.v4u32.f32
  llvm.nvvm.tld4.unified.r.2d.v4f32.f32
  llvm.nvvm.tld4.unified.r.2d.v4s32.f32
  llvm.nvvm.tld4.unified.r.2d.v4u32.f32
attributes function: nocallback nofree nounwind willreturn memory(read) 0: nonnull readonly captures(none)
  llvm.amdgcn.av.load.b128 since=23
attributes function: nocallback nofree nounwind willreturn memory(write)
  llvm.nvvm.sust.b.1d.array.i16.clamp
  llvm.nvvm.sust.b.1d.array.i16.zero
  llvm.nvvm.sust.b.1d.array.i32.clamp
  llvm.nvvm.sust.b.1d.array.i32.zero
  llvm.nvvm.sust.b.1d.array.i64.clamp
  llvm.nvvm.sust.b.1d.array.i64.zero
  llvm.nvvm.sust.b.1d.array.i8.clamp
  llvm.nvvm.sust.b.1d.array.i8.zero
  llvm.nvvm.sust.b.1d.array.v2i16.clamp
  llvm.nvvm.sust.b.1d.array.v2i16.zero
  llvm.nvvm.sust.b.1d.array.v2i32.clamp
  llvm.nvvm.sust.b.1d.array.v2i32.zero
  llvm.nvvm.sust.b.1d.array.v2i64.clamp
  llvm.nvvm.sust.b.1d.array.v2i64.zero
  llvm.nvvm.sust.b.1d.array.v2i8.clamp
  llvm.nvvm.sust.b.1d.array.v2i8.zero
  llvm.nvvm.sust.b.1d.array.v4i16.clamp
  llvm.nvvm.sust.b.1d.array.v4i16.zero
  llvm.nvvm.sust.b.1d.array.v4i32.clamp
  llvm.nvvm.sust.b.1d.array.v4i32.zero
  llvm.nvvm.sust.b.1d.array.v4i8.clamp
  llvm.nvvm.sust.b.1d.array.v4i8.zero
  llvm.nvvm.sust.b.1d.i16.clamp
  llvm.nvvm.sust.b.1d.i16.zero
  llvm.nvvm.sust.b.1d.i32.clamp
  llvm.nvvm.sust.b.1d.i32.zero
  llvm.nvvm.sust.b.1d.i64.clamp
  llvm.nvvm.sust.b.1d.i64.zero
  llvm.nvvm.sust.b.1d.i8.clamp
  llvm.nvvm.sust.b.1d.i8.zero
  llvm.nvvm.sust.b.1d.v2i16.clamp
  llvm.nvvm.sust.b.1d.v2i16.zero
  llvm.nvvm.sust.b.1d.v2i32.clamp
  llvm.nvvm.sust.b.1d.v2i32.zero
  llvm.nvvm.sust.b.1d.v2i64.clamp
  llvm.nvvm.sust.b.1d.v2i64.zero
  llvm.nvvm.sust.b.1d.v2i8.clamp
  llvm.nvvm.sust.b.1d.v2i8.zero
  llvm.nvvm.sust.b.1d.v4i16.clamp
  llvm.nvvm.sust.b.1d.v4i16.zero
  llvm.nvvm.sust.b.1d.v4i32.clamp
  llvm.nvvm.sust.b.1d.v4i32.zero
  llvm.nvvm.sust.b.1d.v4i8.clamp
  llvm.nvvm.sust.b.1d.v4i8.zero
  llvm.nvvm.sust.b.2d.array.i16.clamp
  llvm.nvvm.sust.b.2d.array.i16.zero
  llvm.nvvm.sust.b.2d.array.i32.clamp
  llvm.nvvm.sust.b.2d.array.i32.zero
  llvm.nvvm.sust.b.2d.array.i64.clamp
  llvm.nvvm.sust.b.2d.array.i64.zero
  llvm.nvvm.sust.b.2d.array.i8.clamp
  llvm.nvvm.sust.b.2d.array.i8.zero
  llvm.nvvm.sust.b.2d.array.v2i16.clamp
  llvm.nvvm.sust.b.2d.array.v2i16.zero
  llvm.nvvm.sust.b.2d.array.v2i32.clamp
  llvm.nvvm.sust.b.2d.array.v2i32.zero
  llvm.nvvm.sust.b.2d.array.v2i64.clamp
  llvm.nvvm.sust.b.2d.array.v2i64.zero
  llvm.nvvm.sust.b.2d.array.v2i8.clamp
  llvm.nvvm.sust.b.2d.array.v2i8.zero
  llvm.nvvm.sust.b.2d.array.v4i16.clamp
  llvm.nvvm.sust.b.2d.array.v4i16.zero
  llvm.nvvm.sust.b.2d.array.v4i32.clamp
  llvm.nvvm.sust.b.2d.array.v4i32.zero
  llvm.nvvm.sust.b.2d.array.v4i8.clamp
  llvm.nvvm.sust.b.2d.array.v4i8.zero
  llvm.nvvm.sust.b.2d.i16.clamp
  llvm.nvvm.sust.b.2d.i16.zero
  llvm.nvvm.sust.b.2d.i32.clamp
  llvm.nvvm.sust.b.2d.i32.zero
  llvm.nvvm.sust.b.2d.i64.clamp
  llvm.nvvm.sust.b.2d.i64.zero
  llvm.nvvm.sust.b.2d.i8.clamp
  llvm.nvvm.sust.b.2d.i8.zero
  llvm.nvvm.sust.b.2d.v2i16.clamp
  llvm.nvvm.sust.b.2d.v2i16.zero
  llvm.nvvm.sust.b.2d.v2i32.clamp
  llvm.nvvm.sust.b.2d.v2i32.zero
  llvm.nvvm.sust.b.2d.v2i64.clamp
  llvm.nvvm.sust.b.2d.v2i64.zero
  llvm.nvvm.sust.b.2d.v2i8.clamp
  llvm.nvvm.sust.b.2d.v2i8.zero
  llvm.nvvm.sust.b.2d.v4i16.clamp
  llvm.nvvm.sust.b.2d.v4i16.zero
  llvm.nvvm.sust.b.2d.v4i32.clamp
  llvm.nvvm.sust.b.2d.v4i32.zero
  llvm.nvvm.sust.b.2d.v4i8.clamp
  llvm.nvvm.sust.b.2d.v4i8.zero
  llvm.nvvm.sust.b.3d.i16.clamp
  llvm.nvvm.sust.b.3d.i16.zero
  llvm.nvvm.sust.b.3d.i32.clamp
  llvm.nvvm.sust.b.3d.i32.zero
  llvm.nvvm.sust.b.3d.i64.clamp
  llvm.nvvm.sust.b.3d.i64.zero
  llvm.nvvm.sust.b.3d.i8.clamp
  llvm.nvvm.sust.b.3d.i8.zero
  llvm.nvvm.sust.b.3d.v2i16.clamp
  llvm.nvvm.sust.b.3d.v2i16.zero
  llvm.nvvm.sust.b.3d.v2i32.clamp
  llvm.nvvm.sust.b.3d.v2i32.zero
  llvm.nvvm.sust.b.3d.v2i64.clamp
  llvm.nvvm.sust.b.3d.v2i64.zero
  llvm.nvvm.sust.b.3d.v2i8.clamp
  llvm.nvvm.sust.b.3d.v2i8.zero
  llvm.nvvm.sust.b.3d.v4i16.clamp
  llvm.nvvm.sust.b.3d.v4i16.zero
  llvm.nvvm.sust.b.3d.v4i32.clamp
  llvm.nvvm.sust.b.3d.v4i32.zero
  llvm.nvvm.sust.b.3d.v4i8.clamp
  llvm.nvvm.sust.b.3d.v4i8.zero
attributes function: nocallback nofree nounwind willreturn memory(write) 0: nonnull writeonly captures(none)
  llvm.amdgcn.av.store.b128 since=23
attributes function: nocallback nofree nounwind willreturn result: noundef
  llvm.amdgcn.s.get.waveid.in.workgroup
attributes function: nocallback nounwind
  llvm.nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster
  llvm.nvvm.fence.mbarrier_init.release.cluster
  llvm.nvvm.fence.proxy.alias
  llvm.nvvm.fence.proxy.async
  llvm.nvvm.fence.proxy.async.global
  llvm.nvvm.fence.proxy.async.shared_cluster
  llvm.nvvm.fence.proxy.async.shared_cta
  llvm.nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster
  llvm.nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster
  llvm.nvvm.fence.proxy.tensormap_generic.release.cluster
  llvm.nvvm.fence.proxy.tensormap_generic.release.cta
  llvm.nvvm.fence.proxy.tensormap_generic.release.gpu
  llvm.nvvm.fence.proxy.tensormap_generic.release.sys
  llvm.nvvm.fence.release.sync_restrict.space.cta.scope.cluster
  llvm.nvvm.fence.sc.cluster
  llvm.nvvm.membar.cta
  llvm.nvvm.membar.gl
  llvm.nvvm.membar.sys
  llvm.write_register
attributes function: nocallback nounwind 0: immarg
  llvm.amdgcn.s.sendmsghalt
attributes function: nocallback nounwind "memory(argmem: readwrite)" 0: captures(none)
  llvm.nvvm.atomic.add.gen.f.cta until=22
  llvm.nvvm.atomic.add.gen.f.sys until=22
  llvm.nvvm.atomic.add.gen.i.cta until=22
  llvm.nvvm.atomic.add.gen.i.sys until=22
  llvm.nvvm.atomic.and.gen.i.cta until=22
  llvm.nvvm.atomic.and.gen.i.sys until=22
  llvm.nvvm.atomic.cas.gen.i.cta until=22
  llvm.nvvm.atomic.cas.gen.i.sys until=22
  llvm.nvvm.atomic.dec.gen.i.cta until=22
  llvm.nvvm.atomic.dec.gen.i.sys until=22
  llvm.nvvm.atomic.exch.gen.i.cta until=22
  llvm.nvvm.atomic.exch.gen.i.sys until=22
  llvm.nvvm.atomic.inc.gen.i.cta until=22
  llvm.nvvm.atomic.inc.gen.i.sys until=22
  llvm.nvvm.atomic.max.gen.i.cta until=22
  llvm.nvvm.atomic.max.gen.i.sys until=22
  llvm.nvvm.atomic.min.gen.i.cta until=22
  llvm.nvvm.atomic.min.gen.i.sys until=22
  llvm.nvvm.atomic.or.gen.i.cta until=22
  llvm.nvvm.atomic.or.gen.i.sys until=22
  llvm.nvvm.atomic.xor.gen.i.cta until=22
  llvm.nvvm.atomic.xor.gen.i.sys until=22
attributes function: nocallback nounwind "memory(argmem: readwrite)" 0: noalias writeonly 1: noalias readonly
  llvm.nvvm.cp.async.ca.shared.global.16
  llvm.nvvm.cp.async.ca.shared.global.16.s
  llvm.nvvm.cp.async.ca.shared.global.4
  llvm.nvvm.cp.async.ca.shared.global.4.s
  llvm.nvvm.cp.async.ca.shared.global.8
  llvm.nvvm.cp.async.ca.shared.global.8.s
  llvm.nvvm.cp.async.cg.shared.global.16
  llvm.nvvm.cp.async.cg.shared.global.16.s
attributes function: nocallback nounwind "memory(argmem: readwrite)" 1: immarg "range(128, 129)"
  llvm.nvvm.fence.proxy.tensormap_generic.acquire.cluster
  llvm.nvvm.fence.proxy.tensormap_generic.acquire.cta
  llvm.nvvm.fence.proxy.tensormap_generic.acquire.gpu
  llvm.nvvm.fence.proxy.tensormap_generic.acquire.sys
attributes function: nocallback nounwind "memory(argmem: write)" 0: writeonly captures(none)
  llvm.nvvm.wmma.m16n16k16.store.d.col.f16
  llvm.nvvm.wmma.m16n16k16.store.d.col.f32
  llvm.nvvm.wmma.m16n16k16.store.d.col.s32
  llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f16
  llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32
  llvm.nvvm.wmma.m16n16k16.store.d.col.stride.s32
  llvm.nvvm.wmma.m16n16k16.store.d.row.f16
  llvm.nvvm.wmma.m16n16k16.store.d.row.f32
  llvm.nvvm.wmma.m16n16k16.store.d.row.s32
  llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f16
  llvm.nvvm.wmma.m16n16k16.store.d.row.stride.f32
  llvm.nvvm.wmma.m16n16k16.store.d.row.stride.s32
  llvm.nvvm.wmma.m16n16k8.store.d.col.f32
  llvm.nvvm.wmma.m16n16k8.store.d.col.stride.f32
  llvm.nvvm.wmma.m16n16k8.store.d.row.f32
  llvm.nvvm.wmma.m16n16k8.store.d.row.stride.f32
  llvm.nvvm.wmma.m32n8k16.store.d.col.f16
  llvm.nvvm.wmma.m32n8k16.store.d.col.f32
  llvm.nvvm.wmma.m32n8k16.store.d.col.s32
  llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f16
  llvm.nvvm.wmma.m32n8k16.store.d.col.stride.f32
  llvm.nvvm.wmma.m32n8k16.store.d.col.stride.s32
  llvm.nvvm.wmma.m32n8k16.store.d.row.f16
  llvm.nvvm.wmma.m32n8k16.store.d.row.f32
  llvm.nvvm.wmma.m32n8k16.store.d.row.s32
  llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f16
  llvm.nvvm.wmma.m32n8k16.store.d.row.stride.f32
  llvm.nvvm.wmma.m32n8k16.store.d.row.stride.s32
  llvm.nvvm.wmma.m8n32k16.store.d.col.f16
  llvm.nvvm.wmma.m8n32k16.store.d.col.f32
  llvm.nvvm.wmma.m8n32k16.store.d.col.s32
  llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f16
  llvm.nvvm.wmma.m8n32k16.store.d.col.stride.f32
  llvm.nvvm.wmma.m8n32k16.store.d.col.stride.s32
  llvm.nvvm.wmma.m8n32k16.store.d.row.f16
  llvm.nvvm.wmma.m8n32k16.store.d.row.f32
  llvm.nvvm.wmma.m8n32k16.store.d.row.s32
  llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f16
  llvm.nvvm.wmma.m8n32k16.store.d.row.stride.f32
  llvm.nvvm.wmma.m8n32k16.store.d.row.stride.s32
  llvm.nvvm.wmma.m8n8k128.store.d.col.s32
  llvm.nvvm.wmma.m8n8k128.store.d.col.stride.s32
  llvm.nvvm.wmma.m8n8k128.store.d.row.s32
  llvm.nvvm.wmma.m8n8k128.store.d.row.stride.s32
  llvm.nvvm.wmma.m8n8k32.store.d.col.s32
  llvm.nvvm.wmma.m8n8k32.store.d.col.stride.s32
  llvm.nvvm.wmma.m8n8k32.store.d.row.s32
  llvm.nvvm.wmma.m8n8k32.store.d.row.stride.s32
  llvm.nvvm.wmma.m8n8k4.store.d.col.f64
  llvm.nvvm.wmma.m8n8k4.store.d.col.stride.f64
  llvm.nvvm.wmma.m8n8k4.store.d.row.f64
  llvm.nvvm.wmma.m8n8k4.store.d.row.stride.f64
attributes function: nocallback nounwind memory(none)
  llvm.nvvm.mma.and.popc.m16n8k128.row.col.b1
  llvm.nvvm.mma.and.popc.m16n8k256.row.col.b1
  llvm.nvvm.mma.and.popc.m8n8k128.row.col.b1
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
  llvm.nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 since=23
  llvm.nvvm.mma.m16n8k16.row.col.bf16
  llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16
  llvm.nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16
  llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16
  llvm.nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16
  llvm.nvvm.mma.m16n8k16.row.col.f16.f16
  llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.m16n8k16.row.col.f32.f32
  llvm.nvvm.mma.m16n8k16.row.col.f64
  llvm.nvvm.mma.m16n8k16.row.col.s8
  llvm.nvvm.mma.m16n8k16.row.col.s8.u8
  llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8
  llvm.nvvm.mma.m16n8k16.row.col.satfinite.s8.u8
  llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8
  llvm.nvvm.mma.m16n8k16.row.col.satfinite.u8.s8
  llvm.nvvm.mma.m16n8k16.row.col.u8
  llvm.nvvm.mma.m16n8k16.row.col.u8.s8
  llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.m16n8k32.row.col.s4
  llvm.nvvm.mma.m16n8k32.row.col.s4.u4
  llvm.nvvm.mma.m16n8k32.row.col.s8
  llvm.nvvm.mma.m16n8k32.row.col.s8.u8
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.s4.u4
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.s8.u8
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.u4.s4
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8
  llvm.nvvm.mma.m16n8k32.row.col.satfinite.u8.s8
  llvm.nvvm.mma.m16n8k32.row.col.u4
  llvm.nvvm.mma.m16n8k32.row.col.u4.s4
  llvm.nvvm.mma.m16n8k32.row.col.u8
  llvm.nvvm.mma.m16n8k32.row.col.u8.s8
  llvm.nvvm.mma.m16n8k4.row.col.f64
  llvm.nvvm.mma.m16n8k4.row.col.tf32
  llvm.nvvm.mma.m16n8k64.row.col.s4
  llvm.nvvm.mma.m16n8k64.row.col.s4.u4
  llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4
  llvm.nvvm.mma.m16n8k64.row.col.satfinite.s4.u4
  llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4
  llvm.nvvm.mma.m16n8k64.row.col.satfinite.u4.s4
  llvm.nvvm.mma.m16n8k64.row.col.u4
  llvm.nvvm.mma.m16n8k64.row.col.u4.s4
  llvm.nvvm.mma.m16n8k8.row.col.bf16
  llvm.nvvm.mma.m16n8k8.row.col.f16.f16
  llvm.nvvm.mma.m16n8k8.row.col.f32.f32
  llvm.nvvm.mma.m16n8k8.row.col.f64
  llvm.nvvm.mma.m16n8k8.row.col.tf32
  llvm.nvvm.mma.m8n8k16.row.col.s8
  llvm.nvvm.mma.m8n8k16.row.col.s8.u8
  llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8
  llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8
  llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8
  llvm.nvvm.mma.m8n8k16.row.col.satfinite.u8.s8
  llvm.nvvm.mma.m8n8k16.row.col.u8
  llvm.nvvm.mma.m8n8k16.row.col.u8.s8
  llvm.nvvm.mma.m8n8k32.row.col.s4
  llvm.nvvm.mma.m8n8k32.row.col.s4.u4
  llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4
  llvm.nvvm.mma.m8n8k32.row.col.satfinite.s4.u4
  llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4
  llvm.nvvm.mma.m8n8k32.row.col.satfinite.u4.s4
  llvm.nvvm.mma.m8n8k32.row.col.u4
  llvm.nvvm.mma.m8n8k32.row.col.u4.s4
  llvm.nvvm.mma.m8n8k4.col.col.f16.f16
  llvm.nvvm.mma.m8n8k4.col.col.f32.f16
  llvm.nvvm.mma.m8n8k4.col.col.f32.f32
  llvm.nvvm.mma.m8n8k4.col.row.f16.f16
  llvm.nvvm.mma.m8n8k4.col.row.f32.f16
  llvm.nvvm.mma.m8n8k4.col.row.f32.f32
  llvm.nvvm.mma.m8n8k4.row.col.f16.f16
  llvm.nvvm.mma.m8n8k4.row.col.f32.f16
  llvm.nvvm.mma.m8n8k4.row.col.f32.f32
  llvm.nvvm.mma.m8n8k4.row.col.f64
  llvm.nvvm.mma.m8n8k4.row.row.f16.f16
  llvm.nvvm.mma.m8n8k4.row.row.f32.f16
  llvm.nvvm.mma.m8n8k4.row.row.f32.f32
  llvm.nvvm.mma.xor.popc.m16n8k128.row.col.b1
  llvm.nvvm.mma.xor.popc.m16n8k256.row.col.b1
  llvm.nvvm.mma.xor.popc.m8n8k128.row.col.b1
  llvm.nvvm.wmma.m16n16k16.mma.col.col.bf16
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32
  llvm.nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.col.s8
  llvm.nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.col.u8
  llvm.nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.bf16
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32
  llvm.nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.s8
  llvm.nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.col.row.u8
  llvm.nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.bf16
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32
  llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.s8
  llvm.nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.col.u8
  llvm.nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.bf16
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32
  llvm.nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.s8
  llvm.nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite
  llvm.nvvm.wmma.m16n16k16.mma.row.row.u8
  llvm.nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite
  llvm.nvvm.wmma.m16n16k8.mma.col.col.tf32
  llvm.nvvm.wmma.m16n16k8.mma.col.row.tf32
  llvm.nvvm.wmma.m16n16k8.mma.row.col.tf32
  llvm.nvvm.wmma.m16n16k8.mma.row.row.tf32
  llvm.nvvm.wmma.m32n8k16.mma.col.col.bf16
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32
  llvm.nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.col.s8
  llvm.nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.col.u8
  llvm.nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.bf16
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32
  llvm.nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.s8
  llvm.nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.col.row.u8
  llvm.nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.bf16
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32
  llvm.nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.s8
  llvm.nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.col.u8
  llvm.nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.bf16
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32
  llvm.nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.s8
  llvm.nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite
  llvm.nvvm.wmma.m32n8k16.mma.row.row.u8
  llvm.nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.bf16
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32
  llvm.nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.s8
  llvm.nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.col.u8
  llvm.nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.bf16
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32
  llvm.nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.s8
  llvm.nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.col.row.u8
  llvm.nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.bf16
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32
  llvm.nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.s8
  llvm.nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.col.u8
  llvm.nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.bf16
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32
  llvm.nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.s8
  llvm.nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite
  llvm.nvvm.wmma.m8n32k16.mma.row.row.u8
  llvm.nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite
  llvm.nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1
  llvm.nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1
  llvm.nvvm.wmma.m8n8k32.mma.row.col.s4
  llvm.nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite
  llvm.nvvm.wmma.m8n8k32.mma.row.col.u4
  llvm.nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite
  llvm.nvvm.wmma.m8n8k4.mma.col.col.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.col.rm.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.col.rn.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.col.rp.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.col.rz.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.row.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.row.rm.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.row.rn.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.row.rp.f64
  llvm.nvvm.wmma.m8n8k4.mma.col.row.rz.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.col.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.col.rm.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.col.rn.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.col.rp.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.col.rz.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.row.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.row.rm.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.row.rn.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.row.rp.f64
  llvm.nvvm.wmma.m8n8k4.mma.row.row.rz.f64
attributes function: nocallback nounwind memory(none) 11: immarg "range(0, 1)"
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16
attributes function: nocallback nounwind memory(none) 11: immarg "range(0, 2)"
  llvm.nvvm.mma.sp.m16n8k32.row.col.f16.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16
attributes function: nocallback nounwind memory(none) 13: immarg "range(0, 1)"
  llvm.nvvm.mma.sp.m16n8k128.row.col.s4
  llvm.nvvm.mma.sp.m16n8k128.row.col.s4.u4
  llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4
  llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4
  llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4
  llvm.nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4
  llvm.nvvm.mma.sp.m16n8k128.row.col.u4
  llvm.nvvm.mma.sp.m16n8k128.row.col.u4.s4
  llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.sp.m16n8k64.row.col.s8
  llvm.nvvm.mma.sp.m16n8k64.row.col.s8.u8
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8
  llvm.nvvm.mma.sp.m16n8k64.row.col.u8
  llvm.nvvm.mma.sp.m16n8k64.row.col.u8.s8
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue8m0 since=23
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8
attributes function: nocallback nounwind memory(none) 13: immarg "range(0, 2)"
  llvm.nvvm.mma.sp.m16n8k16.row.col.tf32
  llvm.nvvm.mma.sp.m16n8k32.row.col.bf16
  llvm.nvvm.mma.sp.m16n8k32.row.col.f32.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32
attributes function: nocallback nounwind memory(none) 7: immarg "range(0, 4)"
  llvm.nvvm.mma.sp.m16n8k16.row.col.f16.f16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16
attributes function: nocallback nounwind memory(none) 9: immarg "range(0, 2)"
  llvm.nvvm.mma.sp.m16n8k32.row.col.s8
  llvm.nvvm.mma.sp.m16n8k32.row.col.s8.u8
  llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8
  llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8
  llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8
  llvm.nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8
  llvm.nvvm.mma.sp.m16n8k32.row.col.u8
  llvm.nvvm.mma.sp.m16n8k32.row.col.u8.s8
  llvm.nvvm.mma.sp.m16n8k64.row.col.s4
  llvm.nvvm.mma.sp.m16n8k64.row.col.s4.u4
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4
  llvm.nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4
  llvm.nvvm.mma.sp.m16n8k64.row.col.u4
  llvm.nvvm.mma.sp.m16n8k64.row.col.u4.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4
attributes function: nocallback nounwind memory(none) 9: immarg "range(0, 4)"
  llvm.nvvm.mma.sp.m16n8k16.row.col.bf16
  llvm.nvvm.mma.sp.m16n8k16.row.col.f32.f32
  llvm.nvvm.mma.sp.m16n8k8.row.col.tf32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32
  llvm.nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32
attributes function: nocallback nounwind willreturn 0: immarg
  llvm.amdgcn.s.sendmsg
  llvm.amdgcn.s.sendmsg.rtn
attributes function: nocallback nounwind willreturn "memory(argmem: read)" 0: captures(none)
  llvm.nvvm.ldu.global.f
  llvm.nvvm.ldu.global.i
  llvm.nvvm.ldu.global.p
attributes function: nocallback nounwind willreturn "memory(argmem: read)" 0: readonly captures(none)
  llvm.nvvm.wmma.m16n16k16.load.a.col.bf16
  llvm.nvvm.wmma.m16n16k16.load.a.col.f16
  llvm.nvvm.wmma.m16n16k16.load.a.col.s8
  llvm.nvvm.wmma.m16n16k16.load.a.col.stride.bf16
  llvm.nvvm.wmma.m16n16k16.load.a.col.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.a.col.stride.s8
  llvm.nvvm.wmma.m16n16k16.load.a.col.stride.u8
  llvm.nvvm.wmma.m16n16k16.load.a.col.u8
  llvm.nvvm.wmma.m16n16k16.load.a.row.bf16
  llvm.nvvm.wmma.m16n16k16.load.a.row.f16
  llvm.nvvm.wmma.m16n16k16.load.a.row.s8
  llvm.nvvm.wmma.m16n16k16.load.a.row.stride.bf16
  llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.a.row.stride.s8
  llvm.nvvm.wmma.m16n16k16.load.a.row.stride.u8
  llvm.nvvm.wmma.m16n16k16.load.a.row.u8
  llvm.nvvm.wmma.m16n16k16.load.b.col.bf16
  llvm.nvvm.wmma.m16n16k16.load.b.col.f16
  llvm.nvvm.wmma.m16n16k16.load.b.col.s8
  llvm.nvvm.wmma.m16n16k16.load.b.col.stride.bf16
  llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.b.col.stride.s8
  llvm.nvvm.wmma.m16n16k16.load.b.col.stride.u8
  llvm.nvvm.wmma.m16n16k16.load.b.col.u8
  llvm.nvvm.wmma.m16n16k16.load.b.row.bf16
  llvm.nvvm.wmma.m16n16k16.load.b.row.f16
  llvm.nvvm.wmma.m16n16k16.load.b.row.s8
  llvm.nvvm.wmma.m16n16k16.load.b.row.stride.bf16
  llvm.nvvm.wmma.m16n16k16.load.b.row.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.b.row.stride.s8
  llvm.nvvm.wmma.m16n16k16.load.b.row.stride.u8
  llvm.nvvm.wmma.m16n16k16.load.b.row.u8
  llvm.nvvm.wmma.m16n16k16.load.c.col.f16
  llvm.nvvm.wmma.m16n16k16.load.c.col.f32
  llvm.nvvm.wmma.m16n16k16.load.c.col.s32
  llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.c.col.stride.f32
  llvm.nvvm.wmma.m16n16k16.load.c.col.stride.s32
  llvm.nvvm.wmma.m16n16k16.load.c.row.f16
  llvm.nvvm.wmma.m16n16k16.load.c.row.f32
  llvm.nvvm.wmma.m16n16k16.load.c.row.s32
  llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f16
  llvm.nvvm.wmma.m16n16k16.load.c.row.stride.f32
  llvm.nvvm.wmma.m16n16k16.load.c.row.stride.s32
  llvm.nvvm.wmma.m16n16k8.load.a.col.stride.tf32
  llvm.nvvm.wmma.m16n16k8.load.a.col.tf32
  llvm.nvvm.wmma.m16n16k8.load.a.row.stride.tf32
  llvm.nvvm.wmma.m16n16k8.load.a.row.tf32
  llvm.nvvm.wmma.m16n16k8.load.b.col.stride.tf32
  llvm.nvvm.wmma.m16n16k8.load.b.col.tf32
  llvm.nvvm.wmma.m16n16k8.load.b.row.stride.tf32
  llvm.nvvm.wmma.m16n16k8.load.b.row.tf32
  llvm.nvvm.wmma.m16n16k8.load.c.col.f32
  llvm.nvvm.wmma.m16n16k8.load.c.col.stride.f32
  llvm.nvvm.wmma.m16n16k8.load.c.row.f32
  llvm.nvvm.wmma.m16n16k8.load.c.row.stride.f32
  llvm.nvvm.wmma.m32n8k16.load.a.col.bf16
  llvm.nvvm.wmma.m32n8k16.load.a.col.f16
  llvm.nvvm.wmma.m32n8k16.load.a.col.s8
  llvm.nvvm.wmma.m32n8k16.load.a.col.stride.bf16
  llvm.nvvm.wmma.m32n8k16.load.a.col.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.a.col.stride.s8
  llvm.nvvm.wmma.m32n8k16.load.a.col.stride.u8
  llvm.nvvm.wmma.m32n8k16.load.a.col.u8
  llvm.nvvm.wmma.m32n8k16.load.a.row.bf16
  llvm.nvvm.wmma.m32n8k16.load.a.row.f16
  llvm.nvvm.wmma.m32n8k16.load.a.row.s8
  llvm.nvvm.wmma.m32n8k16.load.a.row.stride.bf16
  llvm.nvvm.wmma.m32n8k16.load.a.row.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.a.row.stride.s8
  llvm.nvvm.wmma.m32n8k16.load.a.row.stride.u8
  llvm.nvvm.wmma.m32n8k16.load.a.row.u8
  llvm.nvvm.wmma.m32n8k16.load.b.col.bf16
  llvm.nvvm.wmma.m32n8k16.load.b.col.f16
  llvm.nvvm.wmma.m32n8k16.load.b.col.s8
  llvm.nvvm.wmma.m32n8k16.load.b.col.stride.bf16
  llvm.nvvm.wmma.m32n8k16.load.b.col.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.b.col.stride.s8
  llvm.nvvm.wmma.m32n8k16.load.b.col.stride.u8
  llvm.nvvm.wmma.m32n8k16.load.b.col.u8
  llvm.nvvm.wmma.m32n8k16.load.b.row.bf16
  llvm.nvvm.wmma.m32n8k16.load.b.row.f16
  llvm.nvvm.wmma.m32n8k16.load.b.row.s8
  llvm.nvvm.wmma.m32n8k16.load.b.row.stride.bf16
  llvm.nvvm.wmma.m32n8k16.load.b.row.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.b.row.stride.s8
  llvm.nvvm.wmma.m32n8k16.load.b.row.stride.u8
  llvm.nvvm.wmma.m32n8k16.load.b.row.u8
  llvm.nvvm.wmma.m32n8k16.load.c.col.f16
  llvm.nvvm.wmma.m32n8k16.load.c.col.f32
  llvm.nvvm.wmma.m32n8k16.load.c.col.s32
  llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.c.col.stride.f32
  llvm.nvvm.wmma.m32n8k16.load.c.col.stride.s32
  llvm.nvvm.wmma.m32n8k16.load.c.row.f16
  llvm.nvvm.wmma.m32n8k16.load.c.row.f32
  llvm.nvvm.wmma.m32n8k16.load.c.row.s32
  llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f16
  llvm.nvvm.wmma.m32n8k16.load.c.row.stride.f32
  llvm.nvvm.wmma.m32n8k16.load.c.row.stride.s32
  llvm.nvvm.wmma.m8n32k16.load.a.col.bf16
  llvm.nvvm.wmma.m8n32k16.load.a.col.f16
  llvm.nvvm.wmma.m8n32k16.load.a.col.s8
  llvm.nvvm.wmma.m8n32k16.load.a.col.stride.bf16
  llvm.nvvm.wmma.m8n32k16.load.a.col.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.a.col.stride.s8
  llvm.nvvm.wmma.m8n32k16.load.a.col.stride.u8
  llvm.nvvm.wmma.m8n32k16.load.a.col.u8
  llvm.nvvm.wmma.m8n32k16.load.a.row.bf16
  llvm.nvvm.wmma.m8n32k16.load.a.row.f16
  llvm.nvvm.wmma.m8n32k16.load.a.row.s8
  llvm.nvvm.wmma.m8n32k16.load.a.row.stride.bf16
  llvm.nvvm.wmma.m8n32k16.load.a.row.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.a.row.stride.s8
  llvm.nvvm.wmma.m8n32k16.load.a.row.stride.u8
  llvm.nvvm.wmma.m8n32k16.load.a.row.u8
  llvm.nvvm.wmma.m8n32k16.load.b.col.bf16
  llvm.nvvm.wmma.m8n32k16.load.b.col.f16
  llvm.nvvm.wmma.m8n32k16.load.b.col.s8
  llvm.nvvm.wmma.m8n32k16.load.b.col.stride.bf16
  llvm.nvvm.wmma.m8n32k16.load.b.col.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.b.col.stride.s8
  llvm.nvvm.wmma.m8n32k16.load.b.col.stride.u8
  llvm.nvvm.wmma.m8n32k16.load.b.col.u8
  llvm.nvvm.wmma.m8n32k16.load.b.row.bf16
  llvm.nvvm.wmma.m8n32k16.load.b.row.f16
  llvm.nvvm.wmma.m8n32k16.load.b.row.s8
  llvm.nvvm.wmma.m8n32k16.load.b.row.stride.bf16
  llvm.nvvm.wmma.m8n32k16.load.b.row.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.b.row.stride.s8
  llvm.nvvm.wmma.m8n32k16.load.b.row.stride.u8
  llvm.nvvm.wmma.m8n32k16.load.b.row.u8
  llvm.nvvm.wmma.m8n32k16.load.c.col.f16
  llvm.nvvm.wmma.m8n32k16.load.c.col.f32
  llvm.nvvm.wmma.m8n32k16.load.c.col.s32
  llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.c.col.stride.f32
  llvm.nvvm.wmma.m8n32k16.load.c.col.stride.s32
  llvm.nvvm.wmma.m8n32k16.load.c.row.f16
  llvm.nvvm.wmma.m8n32k16.load.c.row.f32
  llvm.nvvm.wmma.m8n32k16.load.c.row.s32
  llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f16
  llvm.nvvm.wmma.m8n32k16.load.c.row.stride.f32
  llvm.nvvm.wmma.m8n32k16.load.c.row.stride.s32
  llvm.nvvm.wmma.m8n8k128.load.a.row.b1
  llvm.nvvm.wmma.m8n8k128.load.a.row.stride.b1
  llvm.nvvm.wmma.m8n8k128.load.b.col.b1
  llvm.nvvm.wmma.m8n8k128.load.b.col.stride.b1
  llvm.nvvm.wmma.m8n8k128.load.c.col.s32
  llvm.nvvm.wmma.m8n8k128.load.c.col.stride.s32
  llvm.nvvm.wmma.m8n8k128.load.c.row.s32
  llvm.nvvm.wmma.m8n8k128.load.c.row.stride.s32
  llvm.nvvm.wmma.m8n8k32.load.a.row.s4
  llvm.nvvm.wmma.m8n8k32.load.a.row.stride.s4
  llvm.nvvm.wmma.m8n8k32.load.a.row.stride.u4
  llvm.nvvm.wmma.m8n8k32.load.a.row.u4
  llvm.nvvm.wmma.m8n8k32.load.b.col.s4
  llvm.nvvm.wmma.m8n8k32.load.b.col.stride.s4
  llvm.nvvm.wmma.m8n8k32.load.b.col.stride.u4
  llvm.nvvm.wmma.m8n8k32.load.b.col.u4
  llvm.nvvm.wmma.m8n8k32.load.c.col.s32
  llvm.nvvm.wmma.m8n8k32.load.c.col.stride.s32
  llvm.nvvm.wmma.m8n8k32.load.c.row.s32
  llvm.nvvm.wmma.m8n8k32.load.c.row.stride.s32
  llvm.nvvm.wmma.m8n8k4.load.a.col.f64
  llvm.nvvm.wmma.m8n8k4.load.a.col.stride.f64
  llvm.nvvm.wmma.m8n8k4.load.a.row.f64
  llvm.nvvm.wmma.m8n8k4.load.a.row.stride.f64
  llvm.nvvm.wmma.m8n8k4.load.b.col.f64
  llvm.nvvm.wmma.m8n8k4.load.b.col.stride.f64
  llvm.nvvm.wmma.m8n8k4.load.b.row.f64
  llvm.nvvm.wmma.m8n8k4.load.b.row.stride.f64
  llvm.nvvm.wmma.m8n8k4.load.c.col.f64
  llvm.nvvm.wmma.m8n8k4.load.c.col.stride.f64
  llvm.nvvm.wmma.m8n8k4.load.c.row.f64
  llvm.nvvm.wmma.m8n8k4.load.c.row.stride.f64
attributes function: noduplicate nomerge nounwind
  llvm.coro.async.resume since=23
  llvm.coro.suspend.async since=23
attributes function: noduplicate nounwind "memory(argmem: readwrite, inaccessiblemem: readwrite)"
  llvm.ppc.stbcx since=23
  llvm.ppc.stdcx since=23
  llvm.ppc.sthcx since=23
  llvm.ppc.stwcx since=23
attributes function: noduplicate nounwind "memory(argmem: write)"
  llvm.ppc.stbcx until=22
  llvm.ppc.stdcx until=22
  llvm.ppc.sthcx until=22
attributes function: noduplicate nounwind memory(write)
  llvm.s390.tbegin
  llvm.s390.tbegin.nofloat
  llvm.s390.tbeginc
attributes function: nofree nounwind willreturn
  llvm.aarch64.dmb
  llvm.aarch64.dsb
  llvm.aarch64.isb
  llvm.aarch64.ldaxp
  llvm.aarch64.ldaxr
  llvm.aarch64.ldxp
  llvm.aarch64.ldxr
  llvm.aarch64.stlxp
  llvm.aarch64.stlxr
  llvm.aarch64.stxp
  llvm.aarch64.stxr
attributes function: nomerge nounwind
  llvm.callbr.landingpad
  llvm.coro.async.resume until=22
  llvm.coro.save
  llvm.coro.suspend.async until=22
attributes function: noreturn
  llvm.wasm.rethrow
attributes function: noreturn 0: immarg
  llvm.wasm.throw
attributes function: noreturn memory(write)
  llvm.s390.tabort
attributes function: noreturn nounwind
  llvm.eh.sjlj.longjmp
  llvm.spv.abort since=23
attributes function: nosync nounwind willreturn "memory(argmem: readwrite)" 0: writeonly captures(none) 1: readonly captures(none) 3: immarg
  llvm.memcpy.element.unordered.atomic
  llvm.memmove.element.unordered.atomic
attributes function: nosync nounwind willreturn "memory(argmem: write)" 0: writeonly captures(none) 3: immarg
  llvm.memset.element.unordered.atomic
attributes function: nounwind
  llvm.aarch64.clrex
  llvm.aarch64.ld64b
  llvm.aarch64.st64b
  llvm.aarch64.st64bv
  llvm.aarch64.st64bv0
  llvm.amdgcn.asyncmark since=23
  llvm.arm.clrex
  llvm.arm.dbg
  llvm.arm.dmb
  llvm.arm.dsb
  llvm.arm.gnu.eabi.mcount
  llvm.arm.hint
  llvm.arm.isb
  llvm.arm.ldaex
  llvm.arm.ldaexd
  llvm.arm.ldrex
  llvm.arm.ldrexd
  llvm.arm.stlex
  llvm.arm.stlexd
  llvm.arm.strex
  llvm.arm.strexd
  llvm.arm.undefined
  llvm.avr.cli since=23
  llvm.avr.nop since=23
  llvm.avr.sei since=23
  llvm.avr.sleep since=23
  llvm.avr.wdr since=23
  llvm.bpf.pseudo
  llvm.clear_cache
  llvm.cond.loop since=23
  llvm.coro.alloc
  llvm.coro.alloca.alloc
  llvm.coro.alloca.free
  llvm.coro.alloca.get
  llvm.coro.async.context.alloc
  llvm.coro.async.context.dealloc
  llvm.coro.async.size.replace
  llvm.coro.end
  llvm.coro.end.async
  llvm.coro.end.results
  llvm.coro.id.async
  llvm.coro.id.retcon
  llvm.coro.id.retcon.once
  llvm.coro.suspend
  llvm.coro.suspend.retcon
  llvm.debugtrap
  llvm.dx.resource.casthandle
  llvm.eh.dwarf.cfa
  llvm.eh.return.i32
  llvm.eh.return.i64
  llvm.eh.sjlj.functioncontext
  llvm.eh.sjlj.setjmp
  llvm.eh.sjlj.setup.dispatch
  llvm.eh.unwind.init
  llvm.gcroot
  llvm.instrprof.callsite
  llvm.instrprof.cover
  llvm.instrprof.increment
  llvm.instrprof.increment.step
  llvm.instrprof.mcdc.parameters
  llvm.instrprof.mcdc.tvbitmap.update
  llvm.instrprof.timestamp
  llvm.instrprof.value.profile
  llvm.loongarch.asrtgt.d
  llvm.loongarch.asrtle.d
  llvm.loongarch.cpucfg
  llvm.loongarch.crc.w.b.w
  llvm.loongarch.crc.w.d.w
  llvm.loongarch.crc.w.h.w
  llvm.loongarch.crc.w.w.w
  llvm.loongarch.crcc.w.b.w
  llvm.loongarch.crcc.w.d.w
  llvm.loongarch.crcc.w.h.w
  llvm.loongarch.crcc.w.w.w
  llvm.loongarch.iocsrrd.b
  llvm.loongarch.iocsrrd.d
  llvm.loongarch.iocsrrd.h
  llvm.loongarch.iocsrrd.w
  llvm.loongarch.iocsrwr.b
  llvm.loongarch.iocsrwr.d
  llvm.loongarch.iocsrwr.h
  llvm.loongarch.iocsrwr.w
  llvm.mips.absq.s.ph
  llvm.mips.absq.s.qb
  llvm.mips.absq.s.w
  llvm.mips.addq.s.w
  llvm.mips.addsc
  llvm.mips.addu.ph
  llvm.mips.addu.s.ph
  llvm.mips.addwc
  llvm.mips.cmp.eq.ph
  llvm.mips.cmp.le.ph
  llvm.mips.cmp.lt.ph
  llvm.mips.cmpgdu.eq.qb
  llvm.mips.cmpgdu.le.qb
  llvm.mips.cmpgdu.lt.qb
  llvm.mips.cmpgu.eq.qb
  llvm.mips.cmpgu.le.qb
  llvm.mips.cmpgu.lt.qb
  llvm.mips.cmpu.eq.qb
  llvm.mips.cmpu.le.qb
  llvm.mips.cmpu.lt.qb
  llvm.mips.dpaq.s.w.ph
  llvm.mips.dpaq.sa.l.w
  llvm.mips.dpaqx.s.w.ph
  llvm.mips.dpaqx.sa.w.ph
  llvm.mips.dpsq.s.w.ph
  llvm.mips.dpsq.sa.l.w
  llvm.mips.dpsqx.s.w.ph
  llvm.mips.dpsqx.sa.w.ph
  llvm.mips.extp
  llvm.mips.extpdp
  llvm.mips.extr.r.w
  llvm.mips.extr.rs.w
  llvm.mips.extr.s.h
  llvm.mips.extr.w
  llvm.mips.maq.s.w.phl
  llvm.mips.maq.s.w.phr
  llvm.mips.maq.sa.w.phl
  llvm.mips.maq.sa.w.phr
  llvm.mips.mthlip
  llvm.mips.mul.ph
  llvm.mips.mul.s.ph
  llvm.mips.muleq.s.w.phl
  llvm.mips.muleq.s.w.phr
  llvm.mips.muleu.s.ph.qbl
  llvm.mips.muleu.s.ph.qbr
  llvm.mips.mulq.rs.ph
  llvm.mips.mulq.rs.w
  llvm.mips.mulq.s.ph
  llvm.mips.mulq.s.w
  llvm.mips.mulsaq.s.w.ph
  llvm.mips.precr.qb.ph
  llvm.mips.precrq.rs.ph.w
  llvm.mips.precrqu.s.qb.ph
  llvm.mips.shll.ph
  llvm.mips.shll.qb
  llvm.mips.shll.s.ph
  llvm.mips.shll.s.w
  llvm.mips.subq.s.w
  llvm.mips.subu.ph
  llvm.mips.subu.s.ph
  llvm.nvvm.compiler.error
  llvm.nvvm.compiler.warn
  llvm.nvvm.cp.async.bulk.commit.group
  llvm.nvvm.cp.async.commit.group
  llvm.nvvm.cp.async.wait.all
  llvm.nvvm.griddepcontrol.launch.dependents
  llvm.nvvm.griddepcontrol.wait
  llvm.nvvm.tcgen05.fence.after.thread.sync
  llvm.nvvm.tcgen05.fence.before.thread.sync
  llvm.objc.arc.annotation.bottomup.bbend
  llvm.objc.arc.annotation.bottomup.bbstart
  llvm.objc.arc.annotation.topdown.bbend
  llvm.objc.arc.annotation.topdown.bbstart
  llvm.objc.autoreleasePoolPop
  llvm.objc.autoreleasePoolPush
  llvm.objc.claimAutoreleasedReturnValue
  llvm.objc.clang.arc.use
  llvm.objc.copyWeak
  llvm.objc.destroyWeak
  llvm.objc.initWeak
  llvm.objc.loadWeak
  llvm.objc.loadWeakRetained
  llvm.objc.moveWeak
  llvm.objc.release
  llvm.objc.retainAutoreleasedReturnValue
  llvm.objc.retainBlock
  llvm.objc.retainedObject
  llvm.objc.storeStrong
  llvm.objc.storeWeak
  llvm.objc.sync.enter
  llvm.objc.sync.exit
  llvm.objc.unretainedObject
  llvm.objc.unretainedPointer
  llvm.objc.unsafeClaimAutoreleasedReturnValue
  llvm.ppc.altivec.dss
  llvm.ppc.altivec.dssall
  llvm.ppc.altivec.dst
  llvm.ppc.altivec.dstst
  llvm.ppc.altivec.dststt
  llvm.ppc.altivec.dstt
  llvm.ppc.altivec.mfvscr
  llvm.ppc.altivec.mtvscr
  llvm.ppc.cfence
  llvm.ppc.dcba
  llvm.ppc.dcbi
  llvm.ppc.dcbst
  llvm.ppc.dcbz
  llvm.ppc.dcbzl
  llvm.ppc.eieio
  llvm.ppc.get.texasr
  llvm.ppc.get.texasru
  llvm.ppc.get.tfhar
  llvm.ppc.get.tfiar
  llvm.ppc.icbt
  llvm.ppc.iospace.eieio
  llvm.ppc.iospace.lwsync
  llvm.ppc.iospace.sync
  llvm.ppc.isync
  llvm.ppc.lwsync
  llvm.ppc.mtmsr
  llvm.ppc.set.texasr
  llvm.ppc.set.texasru
  llvm.ppc.set.tfhar
  llvm.ppc.set.tfiar
  llvm.ppc.sync
  llvm.ppc.tabort
  llvm.ppc.tabortdc
  llvm.ppc.tabortdci
  llvm.ppc.tabortwc
  llvm.ppc.tabortwci
  llvm.ppc.tcheck
  llvm.ppc.tendall
  llvm.ppc.trap
  llvm.ppc.trapd
  llvm.ppc.trechkpt
  llvm.ppc.treclaim
  llvm.ppc.tresume
  llvm.ppc.tsr
  llvm.ppc.tsuspend
  llvm.ppc.ttest
  llvm.read_volatile_register
  llvm.riscv.mips.ehb
  llvm.riscv.mips.ihb
  llvm.riscv.mips.pause
  llvm.s390.efpc
  llvm.s390.ppa.txassist
  llvm.s390.sfpc
  llvm.s390.tend
  llvm.spv.assign.decoration
  llvm.spv.assign.fpmaxerror.decoration
  llvm.spv.assign.name
  llvm.spv.assign.type
  llvm.spv.assume
  llvm.spv.bitcast
  llvm.spv.cmpxchg
  llvm.spv.const.composite
  llvm.spv.expect
  llvm.spv.extractelt
  llvm.spv.extractv
  llvm.spv.freeze since=23
  llvm.spv.init.global
  llvm.spv.inline.asm
  llvm.spv.insertelt
  llvm.spv.insertv
  llvm.spv.loop.control.intel since=23
  llvm.spv.loop.merge
  llvm.spv.switch
  llvm.spv.track.constant
  llvm.spv.undef
  llvm.spv.unreachable
  llvm.spv.unref.global
  llvm.spv.value.md
  llvm.swift.async.context.addr
  llvm.ve.vl.fencec.s
  llvm.ve.vl.fencei
  llvm.ve.vl.fencem.s
  llvm.ve.vl.fidcr.sss
  llvm.ve.vl.scr.sss
  llvm.ve.vl.svob
  llvm.ve.vl.tscr.ssss
  llvm.write_volatile_register since=23
  llvm.x86.aesdec128kl
  llvm.x86.aesdec256kl
  llvm.x86.aesdecwide128kl
  llvm.x86.aesdecwide256kl
  llvm.x86.aesenc128kl
  llvm.x86.aesenc256kl
  llvm.x86.aesencwide128kl
  llvm.x86.aesencwide256kl
  llvm.x86.atomic.btc.rm
  llvm.x86.atomic.btr.rm
  llvm.x86.atomic.bts.rm
  llvm.x86.avx.vzeroall
  llvm.x86.avx.vzeroupper
  llvm.x86.cldemote
  llvm.x86.clflushopt
  llvm.x86.clrssbsy
  llvm.x86.clui
  llvm.x86.clwb
  llvm.x86.clzero
  llvm.x86.directstore32
  llvm.x86.directstore64
  llvm.x86.encodekey128
  llvm.x86.encodekey256
  llvm.x86.enqcmd
  llvm.x86.enqcmds
  llvm.x86.flags.read.u32
  llvm.x86.flags.read.u64
  llvm.x86.flags.write.u32
  llvm.x86.flags.write.u64
  llvm.x86.fxrstor
  llvm.x86.fxrstor64
  llvm.x86.fxsave
  llvm.x86.fxsave64
  llvm.x86.incsspd
  llvm.x86.incsspq
  llvm.x86.invpcid
  llvm.x86.ldtilecfg
  llvm.x86.ldtilecfg.internal
  llvm.x86.llwpcb
  llvm.x86.loadiwkey
  llvm.x86.mmx.emms
  llvm.x86.mmx.maskmovq
  llvm.x86.mmx.movnt.dq
  llvm.x86.monitorx
  llvm.x86.movdir64b
  llvm.x86.mwaitx
  llvm.x86.prefetchrs
  llvm.x86.ptwrite32
  llvm.x86.ptwrite64
  llvm.x86.rdfsbase.32
  llvm.x86.rdfsbase.64
  llvm.x86.rdgsbase.32
  llvm.x86.rdgsbase.64
  llvm.x86.rdpid
  llvm.x86.rdpkru
  llvm.x86.rdpmc
  llvm.x86.rdpru
  llvm.x86.rdrand.16
  llvm.x86.rdrand.32
  llvm.x86.rdrand.64
  llvm.x86.rdseed.16
  llvm.x86.rdseed.32
  llvm.x86.rdseed.64
  llvm.x86.rdsspd
  llvm.x86.rdsspq
  llvm.x86.rdtsc
  llvm.x86.rdtscp
  llvm.x86.rstorssp
  llvm.x86.saveprevssp
  llvm.x86.seh.ehguard
  llvm.x86.seh.ehregnode
  llvm.x86.senduipi
  llvm.x86.serialize
  llvm.x86.setssbsy
  llvm.x86.slwpcb
  llvm.x86.sse.ldmxcsr
  llvm.x86.sse.sfence
  llvm.x86.sse2.clflush
  llvm.x86.sse2.lfence
  llvm.x86.sse2.maskmov.dqu
  llvm.x86.sse2.mfence
  llvm.x86.sse2.pause
  llvm.x86.sse3.monitor
  llvm.x86.sse3.mwait
  llvm.x86.sttilecfg
  llvm.x86.stui
  llvm.x86.tcmmimfp16ps.internal
  llvm.x86.tcmmrlfp16ps.internal
  llvm.x86.tcvtrowd2ps.internal
  llvm.x86.tcvtrowps2bf16h.internal
  llvm.x86.tcvtrowps2bf16l.internal
  llvm.x86.tcvtrowps2phh.internal
  llvm.x86.tcvtrowps2phl.internal
  llvm.x86.tdpbf16ps.internal
  llvm.x86.tdpbf8ps.internal
  llvm.x86.tdpbhf8ps.internal
  llvm.x86.tdpbssd.internal
  llvm.x86.tdpbsud.internal
  llvm.x86.tdpbusd.internal
  llvm.x86.tdpbuud.internal
  llvm.x86.tdpfp16ps.internal
  llvm.x86.tdphbf8ps.internal
  llvm.x86.tdphf8ps.internal
  llvm.x86.testui
  llvm.x86.tileloadd64.internal
  llvm.x86.tileloaddrs64.internal
  llvm.x86.tileloaddrst164.internal
  llvm.x86.tileloaddt164.internal
  llvm.x86.tilemovrow.internal
  llvm.x86.tilerelease
  llvm.x86.tilestored64.internal
  llvm.x86.tilezero.internal
  llvm.x86.tmmultf32ps.internal until=22
  llvm.x86.tpause
  llvm.x86.umonitor
  llvm.x86.umwait
  llvm.x86.wbinvd
  llvm.x86.wbnoinvd
  llvm.x86.wrfsbase.32
  llvm.x86.wrfsbase.64
  llvm.x86.wrgsbase.32
  llvm.x86.wrgsbase.64
  llvm.x86.wrpkru
  llvm.x86.wrssd
  llvm.x86.wrssq
  llvm.x86.wrussd
  llvm.x86.wrussq
  llvm.x86.xbegin
  llvm.x86.xend
  llvm.x86.xgetbv
  llvm.x86.xresldtrk
  llvm.x86.xrstor
  llvm.x86.xrstor64
  llvm.x86.xrstors
  llvm.x86.xrstors64
  llvm.x86.xsave
  llvm.x86.xsave64
  llvm.x86.xsavec
  llvm.x86.xsavec64
  llvm.x86.xsaveopt
  llvm.x86.xsaveopt64
  llvm.x86.xsaves
  llvm.x86.xsaves64
  llvm.x86.xsetbv
  llvm.x86.xsusldtrk
  llvm.x86.xtest
  llvm.xcore.checkevent
  llvm.xcore.clre
  llvm.xcore.clrsr
  llvm.xcore.geted
  llvm.xcore.getet
  llvm.xcore.getps
  llvm.xcore.getr
  llvm.xcore.setps
  llvm.xcore.setsr
  llvm.xcore.ssync
attributes function: nounwind 0: captures(none)
  llvm.xcore.chkct
  llvm.xcore.clrpt
  llvm.xcore.edu
  llvm.xcore.eeu
  llvm.xcore.endin
  llvm.xcore.freer
  llvm.xcore.getst
  llvm.xcore.getts
  llvm.xcore.in
  llvm.xcore.inct
  llvm.xcore.initcp
  llvm.xcore.initdp
  llvm.xcore.initlr
  llvm.xcore.initpc
  llvm.xcore.initsp
  llvm.xcore.inshr
  llvm.xcore.int
  llvm.xcore.mjoin
  llvm.xcore.msync
  llvm.xcore.out
  llvm.xcore.outct
  llvm.xcore.outshr
  llvm.xcore.outt
  llvm.xcore.peek
  llvm.xcore.setc
  llvm.xcore.setd
  llvm.xcore.setev
  llvm.xcore.setpsc
  llvm.xcore.setpt
  llvm.xcore.settw
  llvm.xcore.setv
  llvm.xcore.syncr
  llvm.xcore.testct
  llvm.xcore.testwct
attributes function: nounwind 0: captures(none) 1: captures(none)
  llvm.xcore.setclk
  llvm.xcore.setrdy
attributes function: nounwind 0: immarg
  llvm.amdgcn.wait.asyncmark since=23
  llvm.arm.space
  llvm.loongarch.break
  llvm.loongarch.csrrd.d
  llvm.loongarch.csrrd.w
  llvm.loongarch.dbar
  llvm.loongarch.ibar
  llvm.loongarch.movfcsr2gr
  llvm.loongarch.movgr2fcsr
  llvm.loongarch.syscall
  llvm.mips.cfcmsa
  llvm.mips.ctcmsa
  llvm.nvvm.cp.async.bulk.wait.group
  llvm.nvvm.cp.async.bulk.wait.group.read
  llvm.nvvm.cp.async.wait.group
  llvm.ppc.tbegin
  llvm.ppc.tend
  llvm.riscv.sf.vc.fvv.se
  llvm.riscv.sf.vc.fvw.se
  llvm.riscv.sf.vc.v.fv.se
  llvm.riscv.sf.vc.v.fvv.se
  llvm.riscv.sf.vc.v.fvw.se
  llvm.riscv.sf.vc.v.vv.se
  llvm.riscv.sf.vc.v.vvv.se
  llvm.riscv.sf.vc.v.vvw.se
  llvm.riscv.sf.vc.v.xv.se
  llvm.riscv.sf.vc.v.xvv.se
  llvm.riscv.sf.vc.v.xvw.se
  llvm.riscv.sf.vc.vvv.se
  llvm.riscv.sf.vc.vvw.se
  llvm.riscv.sf.vc.xvv.se
  llvm.riscv.sf.vc.xvw.se
  llvm.spv.alloca
  llvm.spv.gep
  llvm.x86.int
  llvm.x86.tcvtrowd2ps
  llvm.x86.tcvtrowps2bf16h
  llvm.x86.tcvtrowps2bf16l
  llvm.x86.tcvtrowps2phh
  llvm.x86.tcvtrowps2phl
  llvm.x86.tileloadd64
  llvm.x86.tileloaddrs64
  llvm.x86.tileloaddrst164
  llvm.x86.tileloaddt164
  llvm.x86.tilemovrow
  llvm.x86.tilestored64
  llvm.x86.tilezero
  llvm.x86.xabort
attributes function: nounwind 0: immarg 1: immarg
  llvm.arm.ldc
  llvm.arm.ldc2
  llvm.arm.ldc2l
  llvm.arm.ldcl
  llvm.arm.stc
  llvm.arm.stc2
  llvm.arm.stc2l
  llvm.arm.stcl
  llvm.riscv.sf.vc.fv.se
  llvm.riscv.sf.vc.v.x.se
  llvm.riscv.sf.vc.vv.se
  llvm.riscv.sf.vc.xv.se
  llvm.spv.named.boolean.spec.constant since=23
  llvm.x86.tcvtrowd2psi
  llvm.x86.tcvtrowps2bf16hi
  llvm.x86.tcvtrowps2bf16li
  llvm.x86.tcvtrowps2phhi
  llvm.x86.tcvtrowps2phli
  llvm.x86.tilemovrowi
attributes function: nounwind 0: immarg 1: immarg 2: immarg
  llvm.arm.mrrc
  llvm.arm.mrrc2
  llvm.riscv.sf.vc.v.i.se
  llvm.x86.tcmmimfp16ps
  llvm.x86.tcmmrlfp16ps
  llvm.x86.tdpbf16ps
  llvm.x86.tdpbf8ps
  llvm.x86.tdpbhf8ps
  llvm.x86.tdpbssd
  llvm.x86.tdpbsud
  llvm.x86.tdpbusd
  llvm.x86.tdpbuud
  llvm.x86.tdpfp16ps
  llvm.x86.tdphbf8ps
  llvm.x86.tdphf8ps
  llvm.x86.tmmultf32ps until=22
attributes function: nounwind 0: immarg 1: immarg 2: immarg 3: immarg 4: immarg
  llvm.arm.mrc
  llvm.arm.mrc2
attributes function: nounwind 0: immarg 1: immarg 2: immarg 3: immarg 4: immarg 5: immarg
  llvm.arm.cdp
  llvm.arm.cdp2
  llvm.riscv.sf.vc.i.se
attributes function: nounwind 0: immarg 1: immarg 2: immarg 4: immarg 5: immarg
  llvm.riscv.sf.vc.x.se
attributes function: nounwind 0: immarg 1: immarg 3: immarg
  llvm.riscv.sf.vc.iv.se
attributes function: nounwind 0: immarg 1: immarg 3: immarg 4: immarg 5: immarg
  llvm.arm.mcr
  llvm.arm.mcr2
attributes function: nounwind 0: immarg 1: immarg 4: immarg
  llvm.arm.mcrr
  llvm.arm.mcrr2
attributes function: nounwind 0: immarg 2: immarg
  llvm.loongarch.cacop.d
  llvm.loongarch.cacop.w
  llvm.riscv.sf.vc.v.iv.se
attributes function: nounwind 0: immarg 3: immarg
  llvm.riscv.sf.vc.ivv.se
  llvm.riscv.sf.vc.ivw.se
  llvm.riscv.sf.vc.v.ivv.se
  llvm.riscv.sf.vc.v.ivw.se
attributes function: nounwind 0: returned
  llvm.objc.autorelease
  llvm.objc.autoreleaseReturnValue
  llvm.objc.retain
  llvm.objc.retain.autorelease
  llvm.objc.retainAutorelease
  llvm.objc.retainAutoreleaseReturnValue
attributes function: nounwind 1: immarg
  llvm.asan.check.memaccess
  llvm.loongarch.csrwr.d
  llvm.loongarch.csrwr.w
  llvm.loongarch.lddir.d
  llvm.loongarch.ldpte.d
  llvm.mips.wrdsp
  llvm.spv.alloca.array
  llvm.spv.assign.aliasing.decoration
  llvm.spv.selection.merge
  llvm.x86.atomic.btc
  llvm.x86.atomic.btr
  llvm.x86.atomic.bts
attributes function: nounwind 1: immarg 2: immarg
  llvm.hwasan.check.memaccess.fixedshadow
  llvm.hwasan.check.memaccess.shortgranules.fixedshadow
  llvm.spv.atomic.load since=23
  llvm.spv.load
attributes function: nounwind 1: writeonly
  llvm.coro.begin
  llvm.coro.begin.custom.abi
attributes function: nounwind 2: immarg
  llvm.hwasan.check.memaccess
  llvm.hwasan.check.memaccess.shortgranules
  llvm.loongarch.csrxchg.d
  llvm.loongarch.csrxchg.w
  llvm.ppc.tdw
  llvm.ppc.tw
  llvm.spv.assign.ptr.type
  llvm.spv.ptrcast
  llvm.x86.atomic.add.cc
  llvm.x86.atomic.and.cc
  llvm.x86.atomic.or.cc
  llvm.x86.atomic.sub.cc
  llvm.x86.atomic.xor.cc
  llvm.x86.lwpins32
  llvm.x86.lwpins64
  llvm.x86.lwpval32
  llvm.x86.lwpval64
attributes function: nounwind 2: immarg 3: immarg
  llvm.spv.atomic.store since=23
  llvm.spv.store
attributes function: nounwind 4: immarg
  llvm.x86.avx512.mask.scatter.dpd.512
  llvm.x86.avx512.mask.scatter.dpi.512
  llvm.x86.avx512.mask.scatter.dpq.512
  llvm.x86.avx512.mask.scatter.dps.512
  llvm.x86.avx512.mask.scatter.qpd.512
  llvm.x86.avx512.mask.scatter.qpi.512
  llvm.x86.avx512.mask.scatter.qpq.512
  llvm.x86.avx512.mask.scatter.qps.512
  llvm.x86.avx512.mask.scatterdiv2.df
  llvm.x86.avx512.mask.scatterdiv2.di
  llvm.x86.avx512.mask.scatterdiv4.df
  llvm.x86.avx512.mask.scatterdiv4.di
  llvm.x86.avx512.mask.scatterdiv4.sf
  llvm.x86.avx512.mask.scatterdiv4.si
  llvm.x86.avx512.mask.scatterdiv8.sf
  llvm.x86.avx512.mask.scatterdiv8.si
  llvm.x86.avx512.mask.scattersiv2.df
  llvm.x86.avx512.mask.scattersiv2.di
  llvm.x86.avx512.mask.scattersiv4.df
  llvm.x86.avx512.mask.scattersiv4.di
  llvm.x86.avx512.mask.scattersiv4.sf
  llvm.x86.avx512.mask.scattersiv4.si
  llvm.x86.avx512.mask.scattersiv8.sf
  llvm.x86.avx512.mask.scattersiv8.si
  llvm.x86.avx512.scatter.dpd.512
  llvm.x86.avx512.scatter.dpi.512
  llvm.x86.avx512.scatter.dpq.512
  llvm.x86.avx512.scatter.dps.512
  llvm.x86.avx512.scatter.qpd.512
  llvm.x86.avx512.scatter.qpi.512
  llvm.x86.avx512.scatter.qpq.512
  llvm.x86.avx512.scatter.qps.512
  llvm.x86.avx512.scatterdiv2.df
  llvm.x86.avx512.scatterdiv2.di
  llvm.x86.avx512.scatterdiv4.df
  llvm.x86.avx512.scatterdiv4.di
  llvm.x86.avx512.scatterdiv4.sf
  llvm.x86.avx512.scatterdiv4.si
  llvm.x86.avx512.scatterdiv8.sf
  llvm.x86.avx512.scatterdiv8.si
  llvm.x86.avx512.scattersiv2.df
  llvm.x86.avx512.scattersiv2.di
  llvm.x86.avx512.scattersiv4.df
  llvm.x86.avx512.scattersiv4.di
  llvm.x86.avx512.scattersiv4.sf
  llvm.x86.avx512.scattersiv4.si
  llvm.x86.avx512.scattersiv8.sf
  llvm.x86.avx512.scattersiv8.si
attributes function: nounwind "memory(argmem: read)"
  llvm.gcread
  llvm.ppc.lbarx until=22
  llvm.ppc.ldarx until=22
  llvm.ppc.lharx until=22
  llvm.ppc.lwarx until=22
  llvm.riscv.cv.elw.elw
attributes function: nounwind "memory(argmem: read)" 0: captures(none)
  llvm.ppc.atomic.load.i128
attributes function: nounwind "memory(argmem: read)" 1: readonly captures(none)
  llvm.coro.free
attributes function: nounwind "memory(argmem: readwrite)"
  llvm.mips.st.b
  llvm.mips.st.d
  llvm.mips.st.h
  llvm.mips.st.w
  llvm.mips.str.d
  llvm.mips.str.w
  llvm.ppc.dcbf
  llvm.ppc.dcbfl
  llvm.ppc.dcbflp
  llvm.ppc.dcbfps
  llvm.ppc.dcbstps
  llvm.x86.aadd32
  llvm.x86.aadd64
  llvm.x86.aand32
  llvm.x86.aand64
  llvm.x86.aor32
  llvm.x86.aor64
  llvm.x86.avx.maskstore.pd
  llvm.x86.avx.maskstore.pd.256
  llvm.x86.avx.maskstore.ps
  llvm.x86.avx.maskstore.ps.256
  llvm.x86.avx2.maskstore.d
  llvm.x86.avx2.maskstore.d.256
  llvm.x86.avx2.maskstore.q
  llvm.x86.avx2.maskstore.q.256
  llvm.x86.axor32
  llvm.x86.axor64
attributes function: nounwind "memory(argmem: readwrite)" 0: captures(none)
  llvm.hexagon.L2.loadw.locked
  llvm.hexagon.L4.loadd.locked
  llvm.hexagon.S2.storew.locked
  llvm.hexagon.S4.stored.locked
  llvm.ppc.atomicrmw.add.i128
  llvm.ppc.atomicrmw.and.i128
  llvm.ppc.atomicrmw.nand.i128
  llvm.ppc.atomicrmw.or.i128
  llvm.ppc.atomicrmw.sub.i128
  llvm.ppc.atomicrmw.xchg.i128
  llvm.ppc.atomicrmw.xor.i128
  llvm.ppc.cmpxchg.i128
  llvm.ppc.dcbt
  llvm.ppc.dcbtst
  llvm.ppc.dcbtstt
  llvm.ppc.dcbtt
attributes function: nounwind "memory(argmem: readwrite)" 0: captures(none) 1: immarg
  llvm.ppc.dcbt.with.hint
  llvm.ppc.dcbtst.with.hint
attributes function: nounwind "memory(argmem: readwrite)" 0: captures(none) 3: immarg
  llvm.loongarch.masked.atomicrmw.add.i32
  llvm.loongarch.masked.atomicrmw.add.i64
  llvm.loongarch.masked.atomicrmw.nand.i32
  llvm.loongarch.masked.atomicrmw.nand.i64
  llvm.loongarch.masked.atomicrmw.sub.i32
  llvm.loongarch.masked.atomicrmw.sub.i64
  llvm.loongarch.masked.atomicrmw.umax.i32
  llvm.loongarch.masked.atomicrmw.umax.i64
  llvm.loongarch.masked.atomicrmw.umin.i32
  llvm.loongarch.masked.atomicrmw.umin.i64
  llvm.loongarch.masked.atomicrmw.xchg.i32
  llvm.loongarch.masked.atomicrmw.xchg.i64
  llvm.riscv.masked.atomicrmw.add
  llvm.riscv.masked.atomicrmw.nand
  llvm.riscv.masked.atomicrmw.sub
  llvm.riscv.masked.atomicrmw.umax
  llvm.riscv.masked.atomicrmw.umin
  llvm.riscv.masked.atomicrmw.xchg
attributes function: nounwind "memory(argmem: readwrite)" 0: captures(none) 4: immarg
  llvm.loongarch.masked.atomicrmw.max.i32
  llvm.loongarch.masked.atomicrmw.max.i64
  llvm.loongarch.masked.atomicrmw.min.i32
  llvm.loongarch.masked.atomicrmw.min.i64
  llvm.loongarch.masked.cmpxchg.i32
  llvm.loongarch.masked.cmpxchg.i64
  llvm.riscv.masked.atomicrmw.max
  llvm.riscv.masked.atomicrmw.min
  llvm.riscv.masked.cmpxchg
attributes function: nounwind "memory(argmem: readwrite)" 0: readonly captures(none)
  llvm.coro.done
attributes function: nounwind "memory(argmem: readwrite)" 1: captures(none) 2: captures(none)
  llvm.gcwrite
attributes function: nounwind "memory(argmem: readwrite)" 3: immarg
  llvm.x86.cmpccxadd32
  llvm.x86.cmpccxadd64
attributes function: nounwind "memory(argmem: readwrite, inaccessiblemem: readwrite)"
  llvm.ppc.lbarx since=23
  llvm.ppc.ldarx since=23
  llvm.ppc.lharx since=23
  llvm.ppc.lwarx since=23
  llvm.ve.vl.pfchv.ssl
  llvm.ve.vl.pfchvnc.ssl
attributes function: nounwind "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly captures(none)
  llvm.wasm.memory.atomic.wait32
  llvm.wasm.memory.atomic.wait64
attributes function: nounwind "memory(argmem: write)"
  llvm.loongarch.lasx.xvstx
  llvm.loongarch.lsx.vstx
  llvm.ppc.stwcx until=22
  llvm.ppc.vsx.stxvd2x
  llvm.ppc.vsx.stxvd2x.be
  llvm.ppc.vsx.stxvl
  llvm.ppc.vsx.stxvll
  llvm.ppc.vsx.stxvp
  llvm.ppc.vsx.stxvprl
  llvm.ppc.vsx.stxvprll
  llvm.ppc.vsx.stxvrl
  llvm.ppc.vsx.stxvrll
  llvm.ppc.vsx.stxvw4x
  llvm.ppc.vsx.stxvw4x.be
  llvm.s390.ntstg
  llvm.s390.vstl
  llvm.s390.vstrl
  llvm.wasm.storef16.f32
  llvm.x86.sse.stmxcsr
attributes function: nounwind "memory(argmem: write)" 2: captures(none)
  llvm.ppc.atomic.store.i128
attributes function: nounwind "memory(argmem: write)" 2: immarg
  llvm.loongarch.lasx.xvst
  llvm.loongarch.lsx.vst
attributes function: nounwind "memory(argmem: write)" 2: immarg 3: immarg
  llvm.loongarch.lasx.xvstelm.b
  llvm.loongarch.lasx.xvstelm.d
  llvm.loongarch.lasx.xvstelm.h
  llvm.loongarch.lasx.xvstelm.w
  llvm.loongarch.lsx.vstelm.b
  llvm.loongarch.lsx.vstelm.d
  llvm.loongarch.lsx.vstelm.h
  llvm.loongarch.lsx.vstelm.w
attributes function: nounwind "memory(inaccessiblemem: readwrite)"
  llvm.x86.urdmsr
  llvm.x86.uwrmsr
attributes function: nounwind "memory(inaccessiblemem: readwrite)" 0: captures(none)
  llvm.wasm.memory.atomic.notify
attributes function: nounwind memory(none)
  llvm.aarch64.crypto.sm3partw1
  llvm.aarch64.crypto.sm3partw2
  llvm.aarch64.crypto.sm3ss1
  llvm.aarch64.crypto.sm4e
  llvm.aarch64.crypto.sm4ekey
  llvm.arm.cmse.tt
  llvm.arm.cmse.tta
  llvm.arm.cmse.ttat
  llvm.arm.cmse.ttt
  llvm.avr.swap since=23
  llvm.bpf.btf.type.id
  llvm.bpf.compare
  llvm.bpf.passthrough
  llvm.bpf.preserve.enum.value
  llvm.bpf.preserve.type.info
  llvm.coro.align
  llvm.coro.dead since=23
  llvm.coro.frame
  llvm.coro.is_in_ramp
  llvm.coro.noop
  llvm.coro.prepare.async
  llvm.coro.prepare.retcon
  llvm.coro.size
  llvm.eh.exceptioncode
  llvm.eh.exceptionpointer
  llvm.eh.sjlj.lsda
  llvm.eh.typeid.for
  llvm.loongarch.frecipe.d
  llvm.loongarch.frecipe.s
  llvm.loongarch.frsqrte.d
  llvm.loongarch.frsqrte.s
  llvm.loongarch.lasx.cast.128
  llvm.loongarch.lasx.cast.128.d
  llvm.loongarch.lasx.cast.128.s
  llvm.loongarch.lasx.concat.128
  llvm.loongarch.lasx.concat.128.d
  llvm.loongarch.lasx.concat.128.s
  llvm.loongarch.lasx.extract.128.hi
  llvm.loongarch.lasx.extract.128.hi.d
  llvm.loongarch.lasx.extract.128.hi.s
  llvm.loongarch.lasx.extract.128.lo
  llvm.loongarch.lasx.extract.128.lo.d
  llvm.loongarch.lasx.extract.128.lo.s
  llvm.loongarch.lasx.insert.128.hi
  llvm.loongarch.lasx.insert.128.hi.d
  llvm.loongarch.lasx.insert.128.hi.s
  llvm.loongarch.lasx.insert.128.lo
  llvm.loongarch.lasx.insert.128.lo.d
  llvm.loongarch.lasx.insert.128.lo.s
  llvm.loongarch.lasx.vext2xv.d.b
  llvm.loongarch.lasx.vext2xv.d.h
  llvm.loongarch.lasx.vext2xv.d.w
  llvm.loongarch.lasx.vext2xv.du.bu
  llvm.loongarch.lasx.vext2xv.du.hu
  llvm.loongarch.lasx.vext2xv.du.wu
  llvm.loongarch.lasx.vext2xv.h.b
  llvm.loongarch.lasx.vext2xv.hu.bu
  llvm.loongarch.lasx.vext2xv.w.b
  llvm.loongarch.lasx.vext2xv.w.h
  llvm.loongarch.lasx.vext2xv.wu.bu
  llvm.loongarch.lasx.vext2xv.wu.hu
  llvm.loongarch.lasx.xbnz.b
  llvm.loongarch.lasx.xbnz.d
  llvm.loongarch.lasx.xbnz.h
  llvm.loongarch.lasx.xbnz.v
  llvm.loongarch.lasx.xbnz.w
  llvm.loongarch.lasx.xbz.b
  llvm.loongarch.lasx.xbz.d
  llvm.loongarch.lasx.xbz.h
  llvm.loongarch.lasx.xbz.v
  llvm.loongarch.lasx.xbz.w
  llvm.loongarch.lasx.xvabsd.b
  llvm.loongarch.lasx.xvabsd.bu
  llvm.loongarch.lasx.xvabsd.d
  llvm.loongarch.lasx.xvabsd.du
  llvm.loongarch.lasx.xvabsd.h
  llvm.loongarch.lasx.xvabsd.hu
  llvm.loongarch.lasx.xvabsd.w
  llvm.loongarch.lasx.xvabsd.wu
  llvm.loongarch.lasx.xvadd.b
  llvm.loongarch.lasx.xvadd.d
  llvm.loongarch.lasx.xvadd.h
  llvm.loongarch.lasx.xvadd.q
  llvm.loongarch.lasx.xvadd.w
  llvm.loongarch.lasx.xvadda.b
  llvm.loongarch.lasx.xvadda.d
  llvm.loongarch.lasx.xvadda.h
  llvm.loongarch.lasx.xvadda.w
  llvm.loongarch.lasx.xvaddwev.d.w
  llvm.loongarch.lasx.xvaddwev.d.wu
  llvm.loongarch.lasx.xvaddwev.d.wu.w
  llvm.loongarch.lasx.xvaddwev.h.b
  llvm.loongarch.lasx.xvaddwev.h.bu
  llvm.loongarch.lasx.xvaddwev.h.bu.b
  llvm.loongarch.lasx.xvaddwev.q.d
  llvm.loongarch.lasx.xvaddwev.q.du
  llvm.loongarch.lasx.xvaddwev.q.du.d
  llvm.loongarch.lasx.xvaddwev.w.h
  llvm.loongarch.lasx.xvaddwev.w.hu
  llvm.loongarch.lasx.xvaddwev.w.hu.h
  llvm.loongarch.lasx.xvaddwod.d.w
  llvm.loongarch.lasx.xvaddwod.d.wu
  llvm.loongarch.lasx.xvaddwod.d.wu.w
  llvm.loongarch.lasx.xvaddwod.h.b
  llvm.loongarch.lasx.xvaddwod.h.bu
  llvm.loongarch.lasx.xvaddwod.h.bu.b
  llvm.loongarch.lasx.xvaddwod.q.d
  llvm.loongarch.lasx.xvaddwod.q.du
  llvm.loongarch.lasx.xvaddwod.q.du.d
  llvm.loongarch.lasx.xvaddwod.w.h
  llvm.loongarch.lasx.xvaddwod.w.hu
  llvm.loongarch.lasx.xvaddwod.w.hu.h
  llvm.loongarch.lasx.xvand.v
  llvm.loongarch.lasx.xvandn.v
  llvm.loongarch.lasx.xvavg.b
  llvm.loongarch.lasx.xvavg.bu
  llvm.loongarch.lasx.xvavg.d
  llvm.loongarch.lasx.xvavg.du
  llvm.loongarch.lasx.xvavg.h
  llvm.loongarch.lasx.xvavg.hu
  llvm.loongarch.lasx.xvavg.w
  llvm.loongarch.lasx.xvavg.wu
  llvm.loongarch.lasx.xvavgr.b
  llvm.loongarch.lasx.xvavgr.bu
  llvm.loongarch.lasx.xvavgr.d
  llvm.loongarch.lasx.xvavgr.du
  llvm.loongarch.lasx.xvavgr.h
  llvm.loongarch.lasx.xvavgr.hu
  llvm.loongarch.lasx.xvavgr.w
  llvm.loongarch.lasx.xvavgr.wu
  llvm.loongarch.lasx.xvbitclr.b
  llvm.loongarch.lasx.xvbitclr.d
  llvm.loongarch.lasx.xvbitclr.h
  llvm.loongarch.lasx.xvbitclr.w
  llvm.loongarch.lasx.xvbitrev.b
  llvm.loongarch.lasx.xvbitrev.d
  llvm.loongarch.lasx.xvbitrev.h
  llvm.loongarch.lasx.xvbitrev.w
  llvm.loongarch.lasx.xvbitsel.v
  llvm.loongarch.lasx.xvbitset.b
  llvm.loongarch.lasx.xvbitset.d
  llvm.loongarch.lasx.xvbitset.h
  llvm.loongarch.lasx.xvbitset.w
  llvm.loongarch.lasx.xvclo.b
  llvm.loongarch.lasx.xvclo.d
  llvm.loongarch.lasx.xvclo.h
  llvm.loongarch.lasx.xvclo.w
  llvm.loongarch.lasx.xvclz.b
  llvm.loongarch.lasx.xvclz.d
  llvm.loongarch.lasx.xvclz.h
  llvm.loongarch.lasx.xvclz.w
  llvm.loongarch.lasx.xvdiv.b
  llvm.loongarch.lasx.xvdiv.bu
  llvm.loongarch.lasx.xvdiv.d
  llvm.loongarch.lasx.xvdiv.du
  llvm.loongarch.lasx.xvdiv.h
  llvm.loongarch.lasx.xvdiv.hu
  llvm.loongarch.lasx.xvdiv.w
  llvm.loongarch.lasx.xvdiv.wu
  llvm.loongarch.lasx.xvexth.d.w
  llvm.loongarch.lasx.xvexth.du.wu
  llvm.loongarch.lasx.xvexth.h.b
  llvm.loongarch.lasx.xvexth.hu.bu
  llvm.loongarch.lasx.xvexth.q.d
  llvm.loongarch.lasx.xvexth.qu.du
  llvm.loongarch.lasx.xvexth.w.h
  llvm.loongarch.lasx.xvexth.wu.hu
  llvm.loongarch.lasx.xvextl.q.d
  llvm.loongarch.lasx.xvextl.qu.du
  llvm.loongarch.lasx.xvfadd.d
  llvm.loongarch.lasx.xvfadd.s
  llvm.loongarch.lasx.xvfclass.d
  llvm.loongarch.lasx.xvfclass.s
  llvm.loongarch.lasx.xvfcmp.caf.d
  llvm.loongarch.lasx.xvfcmp.caf.s
  llvm.loongarch.lasx.xvfcmp.ceq.d
  llvm.loongarch.lasx.xvfcmp.ceq.s
  llvm.loongarch.lasx.xvfcmp.cle.d
  llvm.loongarch.lasx.xvfcmp.cle.s
  llvm.loongarch.lasx.xvfcmp.clt.d
  llvm.loongarch.lasx.xvfcmp.clt.s
  llvm.loongarch.lasx.xvfcmp.cne.d
  llvm.loongarch.lasx.xvfcmp.cne.s
  llvm.loongarch.lasx.xvfcmp.cor.d
  llvm.loongarch.lasx.xvfcmp.cor.s
  llvm.loongarch.lasx.xvfcmp.cueq.d
  llvm.loongarch.lasx.xvfcmp.cueq.s
  llvm.loongarch.lasx.xvfcmp.cule.d
  llvm.loongarch.lasx.xvfcmp.cule.s
  llvm.loongarch.lasx.xvfcmp.cult.d
  llvm.loongarch.lasx.xvfcmp.cult.s
  llvm.loongarch.lasx.xvfcmp.cun.d
  llvm.loongarch.lasx.xvfcmp.cun.s
  llvm.loongarch.lasx.xvfcmp.cune.d
  llvm.loongarch.lasx.xvfcmp.cune.s
  llvm.loongarch.lasx.xvfcmp.saf.d
  llvm.loongarch.lasx.xvfcmp.saf.s
  llvm.loongarch.lasx.xvfcmp.seq.d
  llvm.loongarch.lasx.xvfcmp.seq.s
  llvm.loongarch.lasx.xvfcmp.sle.d
  llvm.loongarch.lasx.xvfcmp.sle.s
  llvm.loongarch.lasx.xvfcmp.slt.d
  llvm.loongarch.lasx.xvfcmp.slt.s
  llvm.loongarch.lasx.xvfcmp.sne.d
  llvm.loongarch.lasx.xvfcmp.sne.s
  llvm.loongarch.lasx.xvfcmp.sor.d
  llvm.loongarch.lasx.xvfcmp.sor.s
  llvm.loongarch.lasx.xvfcmp.sueq.d
  llvm.loongarch.lasx.xvfcmp.sueq.s
  llvm.loongarch.lasx.xvfcmp.sule.d
  llvm.loongarch.lasx.xvfcmp.sule.s
  llvm.loongarch.lasx.xvfcmp.sult.d
  llvm.loongarch.lasx.xvfcmp.sult.s
  llvm.loongarch.lasx.xvfcmp.sun.d
  llvm.loongarch.lasx.xvfcmp.sun.s
  llvm.loongarch.lasx.xvfcmp.sune.d
  llvm.loongarch.lasx.xvfcmp.sune.s
  llvm.loongarch.lasx.xvfcvt.h.s
  llvm.loongarch.lasx.xvfcvt.s.d
  llvm.loongarch.lasx.xvfcvth.d.s
  llvm.loongarch.lasx.xvfcvth.s.h
  llvm.loongarch.lasx.xvfcvtl.d.s
  llvm.loongarch.lasx.xvfcvtl.s.h
  llvm.loongarch.lasx.xvfdiv.d
  llvm.loongarch.lasx.xvfdiv.s
  llvm.loongarch.lasx.xvffint.d.l
  llvm.loongarch.lasx.xvffint.d.lu
  llvm.loongarch.lasx.xvffint.s.l
  llvm.loongarch.lasx.xvffint.s.w
  llvm.loongarch.lasx.xvffint.s.wu
  llvm.loongarch.lasx.xvffinth.d.w
  llvm.loongarch.lasx.xvffintl.d.w
  llvm.loongarch.lasx.xvflogb.d
  llvm.loongarch.lasx.xvflogb.s
  llvm.loongarch.lasx.xvfmadd.d
  llvm.loongarch.lasx.xvfmadd.s
  llvm.loongarch.lasx.xvfmax.d
  llvm.loongarch.lasx.xvfmax.s
  llvm.loongarch.lasx.xvfmaxa.d
  llvm.loongarch.lasx.xvfmaxa.s
  llvm.loongarch.lasx.xvfmin.d
  llvm.loongarch.lasx.xvfmin.s
  llvm.loongarch.lasx.xvfmina.d
  llvm.loongarch.lasx.xvfmina.s
  llvm.loongarch.lasx.xvfmsub.d
  llvm.loongarch.lasx.xvfmsub.s
  llvm.loongarch.lasx.xvfmul.d
  llvm.loongarch.lasx.xvfmul.s
  llvm.loongarch.lasx.xvfnmadd.d
  llvm.loongarch.lasx.xvfnmadd.s
  llvm.loongarch.lasx.xvfnmsub.d
  llvm.loongarch.lasx.xvfnmsub.s
  llvm.loongarch.lasx.xvfrecip.d
  llvm.loongarch.lasx.xvfrecip.s
  llvm.loongarch.lasx.xvfrecipe.d
  llvm.loongarch.lasx.xvfrecipe.s
  llvm.loongarch.lasx.xvfrint.d
  llvm.loongarch.lasx.xvfrint.s
  llvm.loongarch.lasx.xvfrintrm.d
  llvm.loongarch.lasx.xvfrintrm.s
  llvm.loongarch.lasx.xvfrintrne.d
  llvm.loongarch.lasx.xvfrintrne.s
  llvm.loongarch.lasx.xvfrintrp.d
  llvm.loongarch.lasx.xvfrintrp.s
  llvm.loongarch.lasx.xvfrintrz.d
  llvm.loongarch.lasx.xvfrintrz.s
  llvm.loongarch.lasx.xvfrsqrt.d
  llvm.loongarch.lasx.xvfrsqrt.s
  llvm.loongarch.lasx.xvfrsqrte.d
  llvm.loongarch.lasx.xvfrsqrte.s
  llvm.loongarch.lasx.xvfrstp.b
  llvm.loongarch.lasx.xvfrstp.h
  llvm.loongarch.lasx.xvfsqrt.d
  llvm.loongarch.lasx.xvfsqrt.s
  llvm.loongarch.lasx.xvfsub.d
  llvm.loongarch.lasx.xvfsub.s
  llvm.loongarch.lasx.xvftint.l.d
  llvm.loongarch.lasx.xvftint.lu.d
  llvm.loongarch.lasx.xvftint.w.d
  llvm.loongarch.lasx.xvftint.w.s
  llvm.loongarch.lasx.xvftint.wu.s
  llvm.loongarch.lasx.xvftinth.l.s
  llvm.loongarch.lasx.xvftintl.l.s
  llvm.loongarch.lasx.xvftintrm.l.d
  llvm.loongarch.lasx.xvftintrm.w.d
  llvm.loongarch.lasx.xvftintrm.w.s
  llvm.loongarch.lasx.xvftintrmh.l.s
  llvm.loongarch.lasx.xvftintrml.l.s
  llvm.loongarch.lasx.xvftintrne.l.d
  llvm.loongarch.lasx.xvftintrne.w.d
  llvm.loongarch.lasx.xvftintrne.w.s
  llvm.loongarch.lasx.xvftintrneh.l.s
  llvm.loongarch.lasx.xvftintrnel.l.s
  llvm.loongarch.lasx.xvftintrp.l.d
  llvm.loongarch.lasx.xvftintrp.w.d
  llvm.loongarch.lasx.xvftintrp.w.s
  llvm.loongarch.lasx.xvftintrph.l.s
  llvm.loongarch.lasx.xvftintrpl.l.s
  llvm.loongarch.lasx.xvftintrz.l.d
  llvm.loongarch.lasx.xvftintrz.lu.d
  llvm.loongarch.lasx.xvftintrz.w.d
  llvm.loongarch.lasx.xvftintrz.w.s
  llvm.loongarch.lasx.xvftintrz.wu.s
  llvm.loongarch.lasx.xvftintrzh.l.s
  llvm.loongarch.lasx.xvftintrzl.l.s
  llvm.loongarch.lasx.xvhaddw.d.w
  llvm.loongarch.lasx.xvhaddw.du.wu
  llvm.loongarch.lasx.xvhaddw.h.b
  llvm.loongarch.lasx.xvhaddw.hu.bu
  llvm.loongarch.lasx.xvhaddw.q.d
  llvm.loongarch.lasx.xvhaddw.qu.du
  llvm.loongarch.lasx.xvhaddw.w.h
  llvm.loongarch.lasx.xvhaddw.wu.hu
  llvm.loongarch.lasx.xvhsubw.d.w
  llvm.loongarch.lasx.xvhsubw.du.wu
  llvm.loongarch.lasx.xvhsubw.h.b
  llvm.loongarch.lasx.xvhsubw.hu.bu
  llvm.loongarch.lasx.xvhsubw.q.d
  llvm.loongarch.lasx.xvhsubw.qu.du
  llvm.loongarch.lasx.xvhsubw.w.h
  llvm.loongarch.lasx.xvhsubw.wu.hu
  llvm.loongarch.lasx.xvilvh.b
  llvm.loongarch.lasx.xvilvh.d
  llvm.loongarch.lasx.xvilvh.h
  llvm.loongarch.lasx.xvilvh.w
  llvm.loongarch.lasx.xvilvl.b
  llvm.loongarch.lasx.xvilvl.d
  llvm.loongarch.lasx.xvilvl.h
  llvm.loongarch.lasx.xvilvl.w
  llvm.loongarch.lasx.xvmadd.b
  llvm.loongarch.lasx.xvmadd.d
  llvm.loongarch.lasx.xvmadd.h
  llvm.loongarch.lasx.xvmadd.w
  llvm.loongarch.lasx.xvmaddwev.d.w
  llvm.loongarch.lasx.xvmaddwev.d.wu
  llvm.loongarch.lasx.xvmaddwev.d.wu.w
  llvm.loongarch.lasx.xvmaddwev.h.b
  llvm.loongarch.lasx.xvmaddwev.h.bu
  llvm.loongarch.lasx.xvmaddwev.h.bu.b
  llvm.loongarch.lasx.xvmaddwev.q.d
  llvm.loongarch.lasx.xvmaddwev.q.du
  llvm.loongarch.lasx.xvmaddwev.q.du.d
  llvm.loongarch.lasx.xvmaddwev.w.h
  llvm.loongarch.lasx.xvmaddwev.w.hu
  llvm.loongarch.lasx.xvmaddwev.w.hu.h
  llvm.loongarch.lasx.xvmaddwod.d.w
  llvm.loongarch.lasx.xvmaddwod.d.wu
  llvm.loongarch.lasx.xvmaddwod.d.wu.w
  llvm.loongarch.lasx.xvmaddwod.h.b
  llvm.loongarch.lasx.xvmaddwod.h.bu
  llvm.loongarch.lasx.xvmaddwod.h.bu.b
  llvm.loongarch.lasx.xvmaddwod.q.d
  llvm.loongarch.lasx.xvmaddwod.q.du
  llvm.loongarch.lasx.xvmaddwod.q.du.d
  llvm.loongarch.lasx.xvmaddwod.w.h
  llvm.loongarch.lasx.xvmaddwod.w.hu
  llvm.loongarch.lasx.xvmaddwod.w.hu.h
  llvm.loongarch.lasx.xvmax.b
  llvm.loongarch.lasx.xvmax.bu
  llvm.loongarch.lasx.xvmax.d
  llvm.loongarch.lasx.xvmax.du
  llvm.loongarch.lasx.xvmax.h
  llvm.loongarch.lasx.xvmax.hu
  llvm.loongarch.lasx.xvmax.w
  llvm.loongarch.lasx.xvmax.wu
  llvm.loongarch.lasx.xvmin.b
  llvm.loongarch.lasx.xvmin.bu
  llvm.loongarch.lasx.xvmin.d
  llvm.loongarch.lasx.xvmin.du
  llvm.loongarch.lasx.xvmin.h
  llvm.loongarch.lasx.xvmin.hu
  llvm.loongarch.lasx.xvmin.w
  llvm.loongarch.lasx.xvmin.wu
  llvm.loongarch.lasx.xvmod.b
  llvm.loongarch.lasx.xvmod.bu
  llvm.loongarch.lasx.xvmod.d
  llvm.loongarch.lasx.xvmod.du
  llvm.loongarch.lasx.xvmod.h
  llvm.loongarch.lasx.xvmod.hu
  llvm.loongarch.lasx.xvmod.w
  llvm.loongarch.lasx.xvmod.wu
  llvm.loongarch.lasx.xvmskgez.b
  llvm.loongarch.lasx.xvmskltz.b
  llvm.loongarch.lasx.xvmskltz.d
  llvm.loongarch.lasx.xvmskltz.h
  llvm.loongarch.lasx.xvmskltz.w
  llvm.loongarch.lasx.xvmsknz.b
  llvm.loongarch.lasx.xvmsub.b
  llvm.loongarch.lasx.xvmsub.d
  llvm.loongarch.lasx.xvmsub.h
  llvm.loongarch.lasx.xvmsub.w
  llvm.loongarch.lasx.xvmuh.b
  llvm.loongarch.lasx.xvmuh.bu
  llvm.loongarch.lasx.xvmuh.d
  llvm.loongarch.lasx.xvmuh.du
  llvm.loongarch.lasx.xvmuh.h
  llvm.loongarch.lasx.xvmuh.hu
  llvm.loongarch.lasx.xvmuh.w
  llvm.loongarch.lasx.xvmuh.wu
  llvm.loongarch.lasx.xvmul.b
  llvm.loongarch.lasx.xvmul.d
  llvm.loongarch.lasx.xvmul.h
  llvm.loongarch.lasx.xvmul.w
  llvm.loongarch.lasx.xvmulwev.d.w
  llvm.loongarch.lasx.xvmulwev.d.wu
  llvm.loongarch.lasx.xvmulwev.d.wu.w
  llvm.loongarch.lasx.xvmulwev.h.b
  llvm.loongarch.lasx.xvmulwev.h.bu
  llvm.loongarch.lasx.xvmulwev.h.bu.b
  llvm.loongarch.lasx.xvmulwev.q.d
  llvm.loongarch.lasx.xvmulwev.q.du
  llvm.loongarch.lasx.xvmulwev.q.du.d
  llvm.loongarch.lasx.xvmulwev.w.h
  llvm.loongarch.lasx.xvmulwev.w.hu
  llvm.loongarch.lasx.xvmulwev.w.hu.h
  llvm.loongarch.lasx.xvmulwod.d.w
  llvm.loongarch.lasx.xvmulwod.d.wu
  llvm.loongarch.lasx.xvmulwod.d.wu.w
  llvm.loongarch.lasx.xvmulwod.h.b
  llvm.loongarch.lasx.xvmulwod.h.bu
  llvm.loongarch.lasx.xvmulwod.h.bu.b
  llvm.loongarch.lasx.xvmulwod.q.d
  llvm.loongarch.lasx.xvmulwod.q.du
  llvm.loongarch.lasx.xvmulwod.q.du.d
  llvm.loongarch.lasx.xvmulwod.w.h
  llvm.loongarch.lasx.xvmulwod.w.hu
  llvm.loongarch.lasx.xvmulwod.w.hu.h
  llvm.loongarch.lasx.xvneg.b
  llvm.loongarch.lasx.xvneg.d
  llvm.loongarch.lasx.xvneg.h
  llvm.loongarch.lasx.xvneg.w
  llvm.loongarch.lasx.xvnor.v
  llvm.loongarch.lasx.xvor.v
  llvm.loongarch.lasx.xvorn.v
  llvm.loongarch.lasx.xvpackev.b
  llvm.loongarch.lasx.xvpackev.d
  llvm.loongarch.lasx.xvpackev.h
  llvm.loongarch.lasx.xvpackev.w
  llvm.loongarch.lasx.xvpackod.b
  llvm.loongarch.lasx.xvpackod.d
  llvm.loongarch.lasx.xvpackod.h
  llvm.loongarch.lasx.xvpackod.w
  llvm.loongarch.lasx.xvpcnt.b
  llvm.loongarch.lasx.xvpcnt.d
  llvm.loongarch.lasx.xvpcnt.h
  llvm.loongarch.lasx.xvpcnt.w
  llvm.loongarch.lasx.xvperm.w
  llvm.loongarch.lasx.xvpickev.b
  llvm.loongarch.lasx.xvpickev.d
  llvm.loongarch.lasx.xvpickev.h
  llvm.loongarch.lasx.xvpickev.w
  llvm.loongarch.lasx.xvpickod.b
  llvm.loongarch.lasx.xvpickod.d
  llvm.loongarch.lasx.xvpickod.h
  llvm.loongarch.lasx.xvpickod.w
  llvm.loongarch.lasx.xvreplgr2vr.b
  llvm.loongarch.lasx.xvreplgr2vr.d
  llvm.loongarch.lasx.xvreplgr2vr.h
  llvm.loongarch.lasx.xvreplgr2vr.w
  llvm.loongarch.lasx.xvreplve.b
  llvm.loongarch.lasx.xvreplve.d
  llvm.loongarch.lasx.xvreplve.h
  llvm.loongarch.lasx.xvreplve.w
  llvm.loongarch.lasx.xvreplve0.b
  llvm.loongarch.lasx.xvreplve0.d
  llvm.loongarch.lasx.xvreplve0.h
  llvm.loongarch.lasx.xvreplve0.q
  llvm.loongarch.lasx.xvreplve0.w
  llvm.loongarch.lasx.xvrotr.b
  llvm.loongarch.lasx.xvrotr.d
  llvm.loongarch.lasx.xvrotr.h
  llvm.loongarch.lasx.xvrotr.w
  llvm.loongarch.lasx.xvsadd.b
  llvm.loongarch.lasx.xvsadd.bu
  llvm.loongarch.lasx.xvsadd.d
  llvm.loongarch.lasx.xvsadd.du
  llvm.loongarch.lasx.xvsadd.h
  llvm.loongarch.lasx.xvsadd.hu
  llvm.loongarch.lasx.xvsadd.w
  llvm.loongarch.lasx.xvsadd.wu
  llvm.loongarch.lasx.xvseq.b
  llvm.loongarch.lasx.xvseq.d
  llvm.loongarch.lasx.xvseq.h
  llvm.loongarch.lasx.xvseq.w
  llvm.loongarch.lasx.xvshuf.b
  llvm.loongarch.lasx.xvshuf.d
  llvm.loongarch.lasx.xvshuf.h
  llvm.loongarch.lasx.xvshuf.w
  llvm.loongarch.lasx.xvsigncov.b
  llvm.loongarch.lasx.xvsigncov.d
  llvm.loongarch.lasx.xvsigncov.h
  llvm.loongarch.lasx.xvsigncov.w
  llvm.loongarch.lasx.xvsle.b
  llvm.loongarch.lasx.xvsle.bu
  llvm.loongarch.lasx.xvsle.d
  llvm.loongarch.lasx.xvsle.du
  llvm.loongarch.lasx.xvsle.h
  llvm.loongarch.lasx.xvsle.hu
  llvm.loongarch.lasx.xvsle.w
  llvm.loongarch.lasx.xvsle.wu
  llvm.loongarch.lasx.xvsll.b
  llvm.loongarch.lasx.xvsll.d
  llvm.loongarch.lasx.xvsll.h
  llvm.loongarch.lasx.xvsll.w
  llvm.loongarch.lasx.xvslt.b
  llvm.loongarch.lasx.xvslt.bu
  llvm.loongarch.lasx.xvslt.d
  llvm.loongarch.lasx.xvslt.du
  llvm.loongarch.lasx.xvslt.h
  llvm.loongarch.lasx.xvslt.hu
  llvm.loongarch.lasx.xvslt.w
  llvm.loongarch.lasx.xvslt.wu
  llvm.loongarch.lasx.xvsra.b
  llvm.loongarch.lasx.xvsra.d
  llvm.loongarch.lasx.xvsra.h
  llvm.loongarch.lasx.xvsra.w
  llvm.loongarch.lasx.xvsran.b.h
  llvm.loongarch.lasx.xvsran.h.w
  llvm.loongarch.lasx.xvsran.w.d
  llvm.loongarch.lasx.xvsrar.b
  llvm.loongarch.lasx.xvsrar.d
  llvm.loongarch.lasx.xvsrar.h
  llvm.loongarch.lasx.xvsrar.w
  llvm.loongarch.lasx.xvsrarn.b.h
  llvm.loongarch.lasx.xvsrarn.h.w
  llvm.loongarch.lasx.xvsrarn.w.d
  llvm.loongarch.lasx.xvsrl.b
  llvm.loongarch.lasx.xvsrl.d
  llvm.loongarch.lasx.xvsrl.h
  llvm.loongarch.lasx.xvsrl.w
  llvm.loongarch.lasx.xvsrln.b.h
  llvm.loongarch.lasx.xvsrln.h.w
  llvm.loongarch.lasx.xvsrln.w.d
  llvm.loongarch.lasx.xvsrlr.b
  llvm.loongarch.lasx.xvsrlr.d
  llvm.loongarch.lasx.xvsrlr.h
  llvm.loongarch.lasx.xvsrlr.w
  llvm.loongarch.lasx.xvsrlrn.b.h
  llvm.loongarch.lasx.xvsrlrn.h.w
  llvm.loongarch.lasx.xvsrlrn.w.d
  llvm.loongarch.lasx.xvssran.b.h
  llvm.loongarch.lasx.xvssran.bu.h
  llvm.loongarch.lasx.xvssran.h.w
  llvm.loongarch.lasx.xvssran.hu.w
  llvm.loongarch.lasx.xvssran.w.d
  llvm.loongarch.lasx.xvssran.wu.d
  llvm.loongarch.lasx.xvssrarn.b.h
  llvm.loongarch.lasx.xvssrarn.bu.h
  llvm.loongarch.lasx.xvssrarn.h.w
  llvm.loongarch.lasx.xvssrarn.hu.w
  llvm.loongarch.lasx.xvssrarn.w.d
  llvm.loongarch.lasx.xvssrarn.wu.d
  llvm.loongarch.lasx.xvssrln.b.h
  llvm.loongarch.lasx.xvssrln.bu.h
  llvm.loongarch.lasx.xvssrln.h.w
  llvm.loongarch.lasx.xvssrln.hu.w
  llvm.loongarch.lasx.xvssrln.w.d
  llvm.loongarch.lasx.xvssrln.wu.d
  llvm.loongarch.lasx.xvssrlrn.b.h
  llvm.loongarch.lasx.xvssrlrn.bu.h
  llvm.loongarch.lasx.xvssrlrn.h.w
  llvm.loongarch.lasx.xvssrlrn.hu.w
  llvm.loongarch.lasx.xvssrlrn.w.d
  llvm.loongarch.lasx.xvssrlrn.wu.d
  llvm.loongarch.lasx.xvssub.b
  llvm.loongarch.lasx.xvssub.bu
  llvm.loongarch.lasx.xvssub.d
  llvm.loongarch.lasx.xvssub.du
  llvm.loongarch.lasx.xvssub.h
  llvm.loongarch.lasx.xvssub.hu
  llvm.loongarch.lasx.xvssub.w
  llvm.loongarch.lasx.xvssub.wu
  llvm.loongarch.lasx.xvsub.b
  llvm.loongarch.lasx.xvsub.d
  llvm.loongarch.lasx.xvsub.h
  llvm.loongarch.lasx.xvsub.q
  llvm.loongarch.lasx.xvsub.w
  llvm.loongarch.lasx.xvsubwev.d.w
  llvm.loongarch.lasx.xvsubwev.d.wu
  llvm.loongarch.lasx.xvsubwev.h.b
  llvm.loongarch.lasx.xvsubwev.h.bu
  llvm.loongarch.lasx.xvsubwev.q.d
  llvm.loongarch.lasx.xvsubwev.q.du
  llvm.loongarch.lasx.xvsubwev.w.h
  llvm.loongarch.lasx.xvsubwev.w.hu
  llvm.loongarch.lasx.xvsubwod.d.w
  llvm.loongarch.lasx.xvsubwod.d.wu
  llvm.loongarch.lasx.xvsubwod.h.b
  llvm.loongarch.lasx.xvsubwod.h.bu
  llvm.loongarch.lasx.xvsubwod.q.d
  llvm.loongarch.lasx.xvsubwod.q.du
  llvm.loongarch.lasx.xvsubwod.w.h
  llvm.loongarch.lasx.xvsubwod.w.hu
  llvm.loongarch.lasx.xvxor.v
  llvm.loongarch.lsx.bnz.b
  llvm.loongarch.lsx.bnz.d
  llvm.loongarch.lsx.bnz.h
  llvm.loongarch.lsx.bnz.v
  llvm.loongarch.lsx.bnz.w
  llvm.loongarch.lsx.bz.b
  llvm.loongarch.lsx.bz.d
  llvm.loongarch.lsx.bz.h
  llvm.loongarch.lsx.bz.v
  llvm.loongarch.lsx.bz.w
  llvm.loongarch.lsx.vabsd.b
  llvm.loongarch.lsx.vabsd.bu
  llvm.loongarch.lsx.vabsd.d
  llvm.loongarch.lsx.vabsd.du
  llvm.loongarch.lsx.vabsd.h
  llvm.loongarch.lsx.vabsd.hu
  llvm.loongarch.lsx.vabsd.w
  llvm.loongarch.lsx.vabsd.wu
  llvm.loongarch.lsx.vadd.b
  llvm.loongarch.lsx.vadd.d
  llvm.loongarch.lsx.vadd.h
  llvm.loongarch.lsx.vadd.q
  llvm.loongarch.lsx.vadd.w
  llvm.loongarch.lsx.vadda.b
  llvm.loongarch.lsx.vadda.d
  llvm.loongarch.lsx.vadda.h
  llvm.loongarch.lsx.vadda.w
  llvm.loongarch.lsx.vaddwev.d.w
  llvm.loongarch.lsx.vaddwev.d.wu
  llvm.loongarch.lsx.vaddwev.d.wu.w
  llvm.loongarch.lsx.vaddwev.h.b
  llvm.loongarch.lsx.vaddwev.h.bu
  llvm.loongarch.lsx.vaddwev.h.bu.b
  llvm.loongarch.lsx.vaddwev.q.d
  llvm.loongarch.lsx.vaddwev.q.du
  llvm.loongarch.lsx.vaddwev.q.du.d
  llvm.loongarch.lsx.vaddwev.w.h
  llvm.loongarch.lsx.vaddwev.w.hu
  llvm.loongarch.lsx.vaddwev.w.hu.h
  llvm.loongarch.lsx.vaddwod.d.w
  llvm.loongarch.lsx.vaddwod.d.wu
  llvm.loongarch.lsx.vaddwod.d.wu.w
  llvm.loongarch.lsx.vaddwod.h.b
  llvm.loongarch.lsx.vaddwod.h.bu
  llvm.loongarch.lsx.vaddwod.h.bu.b
  llvm.loongarch.lsx.vaddwod.q.d
  llvm.loongarch.lsx.vaddwod.q.du
  llvm.loongarch.lsx.vaddwod.q.du.d
  llvm.loongarch.lsx.vaddwod.w.h
  llvm.loongarch.lsx.vaddwod.w.hu
  llvm.loongarch.lsx.vaddwod.w.hu.h
  llvm.loongarch.lsx.vand.v
  llvm.loongarch.lsx.vandn.v
  llvm.loongarch.lsx.vavg.b
  llvm.loongarch.lsx.vavg.bu
  llvm.loongarch.lsx.vavg.d
  llvm.loongarch.lsx.vavg.du
  llvm.loongarch.lsx.vavg.h
  llvm.loongarch.lsx.vavg.hu
  llvm.loongarch.lsx.vavg.w
  llvm.loongarch.lsx.vavg.wu
  llvm.loongarch.lsx.vavgr.b
  llvm.loongarch.lsx.vavgr.bu
  llvm.loongarch.lsx.vavgr.d
  llvm.loongarch.lsx.vavgr.du
  llvm.loongarch.lsx.vavgr.h
  llvm.loongarch.lsx.vavgr.hu
  llvm.loongarch.lsx.vavgr.w
  llvm.loongarch.lsx.vavgr.wu
  llvm.loongarch.lsx.vbitclr.b
  llvm.loongarch.lsx.vbitclr.d
  llvm.loongarch.lsx.vbitclr.h
  llvm.loongarch.lsx.vbitclr.w
  llvm.loongarch.lsx.vbitrev.b
  llvm.loongarch.lsx.vbitrev.d
  llvm.loongarch.lsx.vbitrev.h
  llvm.loongarch.lsx.vbitrev.w
  llvm.loongarch.lsx.vbitsel.v
  llvm.loongarch.lsx.vbitset.b
  llvm.loongarch.lsx.vbitset.d
  llvm.loongarch.lsx.vbitset.h
  llvm.loongarch.lsx.vbitset.w
  llvm.loongarch.lsx.vclo.b
  llvm.loongarch.lsx.vclo.d
  llvm.loongarch.lsx.vclo.h
  llvm.loongarch.lsx.vclo.w
  llvm.loongarch.lsx.vclz.b
  llvm.loongarch.lsx.vclz.d
  llvm.loongarch.lsx.vclz.h
  llvm.loongarch.lsx.vclz.w
  llvm.loongarch.lsx.vdiv.b
  llvm.loongarch.lsx.vdiv.bu
  llvm.loongarch.lsx.vdiv.d
  llvm.loongarch.lsx.vdiv.du
  llvm.loongarch.lsx.vdiv.h
  llvm.loongarch.lsx.vdiv.hu
  llvm.loongarch.lsx.vdiv.w
  llvm.loongarch.lsx.vdiv.wu
  llvm.loongarch.lsx.vexth.d.w
  llvm.loongarch.lsx.vexth.du.wu
  llvm.loongarch.lsx.vexth.h.b
  llvm.loongarch.lsx.vexth.hu.bu
  llvm.loongarch.lsx.vexth.q.d
  llvm.loongarch.lsx.vexth.qu.du
  llvm.loongarch.lsx.vexth.w.h
  llvm.loongarch.lsx.vexth.wu.hu
  llvm.loongarch.lsx.vextl.q.d
  llvm.loongarch.lsx.vextl.qu.du
  llvm.loongarch.lsx.vfadd.d
  llvm.loongarch.lsx.vfadd.s
  llvm.loongarch.lsx.vfclass.d
  llvm.loongarch.lsx.vfclass.s
  llvm.loongarch.lsx.vfcmp.caf.d
  llvm.loongarch.lsx.vfcmp.caf.s
  llvm.loongarch.lsx.vfcmp.ceq.d
  llvm.loongarch.lsx.vfcmp.ceq.s
  llvm.loongarch.lsx.vfcmp.cle.d
  llvm.loongarch.lsx.vfcmp.cle.s
  llvm.loongarch.lsx.vfcmp.clt.d
  llvm.loongarch.lsx.vfcmp.clt.s
  llvm.loongarch.lsx.vfcmp.cne.d
  llvm.loongarch.lsx.vfcmp.cne.s
  llvm.loongarch.lsx.vfcmp.cor.d
  llvm.loongarch.lsx.vfcmp.cor.s
  llvm.loongarch.lsx.vfcmp.cueq.d
  llvm.loongarch.lsx.vfcmp.cueq.s
  llvm.loongarch.lsx.vfcmp.cule.d
  llvm.loongarch.lsx.vfcmp.cule.s
  llvm.loongarch.lsx.vfcmp.cult.d
  llvm.loongarch.lsx.vfcmp.cult.s
  llvm.loongarch.lsx.vfcmp.cun.d
  llvm.loongarch.lsx.vfcmp.cun.s
  llvm.loongarch.lsx.vfcmp.cune.d
  llvm.loongarch.lsx.vfcmp.cune.s
  llvm.loongarch.lsx.vfcmp.saf.d
  llvm.loongarch.lsx.vfcmp.saf.s
  llvm.loongarch.lsx.vfcmp.seq.d
  llvm.loongarch.lsx.vfcmp.seq.s
  llvm.loongarch.lsx.vfcmp.sle.d
  llvm.loongarch.lsx.vfcmp.sle.s
  llvm.loongarch.lsx.vfcmp.slt.d
  llvm.loongarch.lsx.vfcmp.slt.s
  llvm.loongarch.lsx.vfcmp.sne.d
  llvm.loongarch.lsx.vfcmp.sne.s
  llvm.loongarch.lsx.vfcmp.sor.d
  llvm.loongarch.lsx.vfcmp.sor.s
  llvm.loongarch.lsx.vfcmp.sueq.d
  llvm.loongarch.lsx.vfcmp.sueq.s
  llvm.loongarch.lsx.vfcmp.sule.d
  llvm.loongarch.lsx.vfcmp.sule.s
  llvm.loongarch.lsx.vfcmp.sult.d
  llvm.loongarch.lsx.vfcmp.sult.s
  llvm.loongarch.lsx.vfcmp.sun.d
  llvm.loongarch.lsx.vfcmp.sun.s
  llvm.loongarch.lsx.vfcmp.sune.d
  llvm.loongarch.lsx.vfcmp.sune.s
  llvm.loongarch.lsx.vfcvt.h.s
  llvm.loongarch.lsx.vfcvt.s.d
  llvm.loongarch.lsx.vfcvth.d.s
  llvm.loongarch.lsx.vfcvth.s.h
  llvm.loongarch.lsx.vfcvtl.d.s
  llvm.loongarch.lsx.vfcvtl.s.h
  llvm.loongarch.lsx.vfdiv.d
  llvm.loongarch.lsx.vfdiv.s
  llvm.loongarch.lsx.vffint.d.l
  llvm.loongarch.lsx.vffint.d.lu
  llvm.loongarch.lsx.vffint.s.l
  llvm.loongarch.lsx.vffint.s.w
  llvm.loongarch.lsx.vffint.s.wu
  llvm.loongarch.lsx.vffinth.d.w
  llvm.loongarch.lsx.vffintl.d.w
  llvm.loongarch.lsx.vflogb.d
  llvm.loongarch.lsx.vflogb.s
  llvm.loongarch.lsx.vfmadd.d
  llvm.loongarch.lsx.vfmadd.s
  llvm.loongarch.lsx.vfmax.d
  llvm.loongarch.lsx.vfmax.s
  llvm.loongarch.lsx.vfmaxa.d
  llvm.loongarch.lsx.vfmaxa.s
  llvm.loongarch.lsx.vfmin.d
  llvm.loongarch.lsx.vfmin.s
  llvm.loongarch.lsx.vfmina.d
  llvm.loongarch.lsx.vfmina.s
  llvm.loongarch.lsx.vfmsub.d
  llvm.loongarch.lsx.vfmsub.s
  llvm.loongarch.lsx.vfmul.d
  llvm.loongarch.lsx.vfmul.s
  llvm.loongarch.lsx.vfnmadd.d
  llvm.loongarch.lsx.vfnmadd.s
  llvm.loongarch.lsx.vfnmsub.d
  llvm.loongarch.lsx.vfnmsub.s
  llvm.loongarch.lsx.vfrecip.d
  llvm.loongarch.lsx.vfrecip.s
  llvm.loongarch.lsx.vfrecipe.d
  llvm.loongarch.lsx.vfrecipe.s
  llvm.loongarch.lsx.vfrint.d
  llvm.loongarch.lsx.vfrint.s
  llvm.loongarch.lsx.vfrintrm.d
  llvm.loongarch.lsx.vfrintrm.s
  llvm.loongarch.lsx.vfrintrne.d
  llvm.loongarch.lsx.vfrintrne.s
  llvm.loongarch.lsx.vfrintrp.d
  llvm.loongarch.lsx.vfrintrp.s
  llvm.loongarch.lsx.vfrintrz.d
  llvm.loongarch.lsx.vfrintrz.s
  llvm.loongarch.lsx.vfrsqrt.d
  llvm.loongarch.lsx.vfrsqrt.s
  llvm.loongarch.lsx.vfrsqrte.d
  llvm.loongarch.lsx.vfrsqrte.s
  llvm.loongarch.lsx.vfrstp.b
  llvm.loongarch.lsx.vfrstp.h
  llvm.loongarch.lsx.vfsqrt.d
  llvm.loongarch.lsx.vfsqrt.s
  llvm.loongarch.lsx.vfsub.d
  llvm.loongarch.lsx.vfsub.s
  llvm.loongarch.lsx.vftint.l.d
  llvm.loongarch.lsx.vftint.lu.d
  llvm.loongarch.lsx.vftint.w.d
  llvm.loongarch.lsx.vftint.w.s
  llvm.loongarch.lsx.vftint.wu.s
  llvm.loongarch.lsx.vftinth.l.s
  llvm.loongarch.lsx.vftintl.l.s
  llvm.loongarch.lsx.vftintrm.l.d
  llvm.loongarch.lsx.vftintrm.w.d
  llvm.loongarch.lsx.vftintrm.w.s
  llvm.loongarch.lsx.vftintrmh.l.s
  llvm.loongarch.lsx.vftintrml.l.s
  llvm.loongarch.lsx.vftintrne.l.d
  llvm.loongarch.lsx.vftintrne.w.d
  llvm.loongarch.lsx.vftintrne.w.s
  llvm.loongarch.lsx.vftintrneh.l.s
  llvm.loongarch.lsx.vftintrnel.l.s
  llvm.loongarch.lsx.vftintrp.l.d
  llvm.loongarch.lsx.vftintrp.w.d
  llvm.loongarch.lsx.vftintrp.w.s
  llvm.loongarch.lsx.vftintrph.l.s
  llvm.loongarch.lsx.vftintrpl.l.s
  llvm.loongarch.lsx.vftintrz.l.d
  llvm.loongarch.lsx.vftintrz.lu.d
  llvm.loongarch.lsx.vftintrz.w.d
  llvm.loongarch.lsx.vftintrz.w.s
  llvm.loongarch.lsx.vftintrz.wu.s
  llvm.loongarch.lsx.vftintrzh.l.s
  llvm.loongarch.lsx.vftintrzl.l.s
  llvm.loongarch.lsx.vhaddw.d.w
  llvm.loongarch.lsx.vhaddw.du.wu
  llvm.loongarch.lsx.vhaddw.h.b
  llvm.loongarch.lsx.vhaddw.hu.bu
  llvm.loongarch.lsx.vhaddw.q.d
  llvm.loongarch.lsx.vhaddw.qu.du
  llvm.loongarch.lsx.vhaddw.w.h
  llvm.loongarch.lsx.vhaddw.wu.hu
  llvm.loongarch.lsx.vhsubw.d.w
  llvm.loongarch.lsx.vhsubw.du.wu
  llvm.loongarch.lsx.vhsubw.h.b
  llvm.loongarch.lsx.vhsubw.hu.bu
  llvm.loongarch.lsx.vhsubw.q.d
  llvm.loongarch.lsx.vhsubw.qu.du
  llvm.loongarch.lsx.vhsubw.w.h
  llvm.loongarch.lsx.vhsubw.wu.hu
  llvm.loongarch.lsx.vilvh.b
  llvm.loongarch.lsx.vilvh.d
  llvm.loongarch.lsx.vilvh.h
  llvm.loongarch.lsx.vilvh.w
  llvm.loongarch.lsx.vilvl.b
  llvm.loongarch.lsx.vilvl.d
  llvm.loongarch.lsx.vilvl.h
  llvm.loongarch.lsx.vilvl.w
  llvm.loongarch.lsx.vmadd.b
  llvm.loongarch.lsx.vmadd.d
  llvm.loongarch.lsx.vmadd.h
  llvm.loongarch.lsx.vmadd.w
  llvm.loongarch.lsx.vmaddwev.d.w
  llvm.loongarch.lsx.vmaddwev.d.wu
  llvm.loongarch.lsx.vmaddwev.d.wu.w
  llvm.loongarch.lsx.vmaddwev.h.b
  llvm.loongarch.lsx.vmaddwev.h.bu
  llvm.loongarch.lsx.vmaddwev.h.bu.b
  llvm.loongarch.lsx.vmaddwev.q.d
  llvm.loongarch.lsx.vmaddwev.q.du
  llvm.loongarch.lsx.vmaddwev.q.du.d
  llvm.loongarch.lsx.vmaddwev.w.h
  llvm.loongarch.lsx.vmaddwev.w.hu
  llvm.loongarch.lsx.vmaddwev.w.hu.h
  llvm.loongarch.lsx.vmaddwod.d.w
  llvm.loongarch.lsx.vmaddwod.d.wu
  llvm.loongarch.lsx.vmaddwod.d.wu.w
  llvm.loongarch.lsx.vmaddwod.h.b
  llvm.loongarch.lsx.vmaddwod.h.bu
  llvm.loongarch.lsx.vmaddwod.h.bu.b
  llvm.loongarch.lsx.vmaddwod.q.d
  llvm.loongarch.lsx.vmaddwod.q.du
  llvm.loongarch.lsx.vmaddwod.q.du.d
  llvm.loongarch.lsx.vmaddwod.w.h
  llvm.loongarch.lsx.vmaddwod.w.hu
  llvm.loongarch.lsx.vmaddwod.w.hu.h
  llvm.loongarch.lsx.vmax.b
  llvm.loongarch.lsx.vmax.bu
  llvm.loongarch.lsx.vmax.d
  llvm.loongarch.lsx.vmax.du
  llvm.loongarch.lsx.vmax.h
  llvm.loongarch.lsx.vmax.hu
  llvm.loongarch.lsx.vmax.w
  llvm.loongarch.lsx.vmax.wu
  llvm.loongarch.lsx.vmin.b
  llvm.loongarch.lsx.vmin.bu
  llvm.loongarch.lsx.vmin.d
  llvm.loongarch.lsx.vmin.du
  llvm.loongarch.lsx.vmin.h
  llvm.loongarch.lsx.vmin.hu
  llvm.loongarch.lsx.vmin.w
  llvm.loongarch.lsx.vmin.wu
  llvm.loongarch.lsx.vmod.b
  llvm.loongarch.lsx.vmod.bu
  llvm.loongarch.lsx.vmod.d
  llvm.loongarch.lsx.vmod.du
  llvm.loongarch.lsx.vmod.h
  llvm.loongarch.lsx.vmod.hu
  llvm.loongarch.lsx.vmod.w
  llvm.loongarch.lsx.vmod.wu
  llvm.loongarch.lsx.vmskgez.b
  llvm.loongarch.lsx.vmskltz.b
  llvm.loongarch.lsx.vmskltz.d
  llvm.loongarch.lsx.vmskltz.h
  llvm.loongarch.lsx.vmskltz.w
  llvm.loongarch.lsx.vmsknz.b
  llvm.loongarch.lsx.vmsub.b
  llvm.loongarch.lsx.vmsub.d
  llvm.loongarch.lsx.vmsub.h
  llvm.loongarch.lsx.vmsub.w
  llvm.loongarch.lsx.vmuh.b
  llvm.loongarch.lsx.vmuh.bu
  llvm.loongarch.lsx.vmuh.d
  llvm.loongarch.lsx.vmuh.du
  llvm.loongarch.lsx.vmuh.h
  llvm.loongarch.lsx.vmuh.hu
  llvm.loongarch.lsx.vmuh.w
  llvm.loongarch.lsx.vmuh.wu
  llvm.loongarch.lsx.vmul.b
  llvm.loongarch.lsx.vmul.d
  llvm.loongarch.lsx.vmul.h
  llvm.loongarch.lsx.vmul.w
  llvm.loongarch.lsx.vmulwev.d.w
  llvm.loongarch.lsx.vmulwev.d.wu
  llvm.loongarch.lsx.vmulwev.d.wu.w
  llvm.loongarch.lsx.vmulwev.h.b
  llvm.loongarch.lsx.vmulwev.h.bu
  llvm.loongarch.lsx.vmulwev.h.bu.b
  llvm.loongarch.lsx.vmulwev.q.d
  llvm.loongarch.lsx.vmulwev.q.du
  llvm.loongarch.lsx.vmulwev.q.du.d
  llvm.loongarch.lsx.vmulwev.w.h
  llvm.loongarch.lsx.vmulwev.w.hu
  llvm.loongarch.lsx.vmulwev.w.hu.h
  llvm.loongarch.lsx.vmulwod.d.w
  llvm.loongarch.lsx.vmulwod.d.wu
  llvm.loongarch.lsx.vmulwod.d.wu.w
  llvm.loongarch.lsx.vmulwod.h.b
  llvm.loongarch.lsx.vmulwod.h.bu
  llvm.loongarch.lsx.vmulwod.h.bu.b
  llvm.loongarch.lsx.vmulwod.q.d
  llvm.loongarch.lsx.vmulwod.q.du
  llvm.loongarch.lsx.vmulwod.q.du.d
  llvm.loongarch.lsx.vmulwod.w.h
  llvm.loongarch.lsx.vmulwod.w.hu
  llvm.loongarch.lsx.vmulwod.w.hu.h
  llvm.loongarch.lsx.vneg.b
  llvm.loongarch.lsx.vneg.d
  llvm.loongarch.lsx.vneg.h
  llvm.loongarch.lsx.vneg.w
  llvm.loongarch.lsx.vnor.v
  llvm.loongarch.lsx.vor.v
  llvm.loongarch.lsx.vorn.v
  llvm.loongarch.lsx.vpackev.b
  llvm.loongarch.lsx.vpackev.d
  llvm.loongarch.lsx.vpackev.h
  llvm.loongarch.lsx.vpackev.w
  llvm.loongarch.lsx.vpackod.b
  llvm.loongarch.lsx.vpackod.d
  llvm.loongarch.lsx.vpackod.h
  llvm.loongarch.lsx.vpackod.w
  llvm.loongarch.lsx.vpcnt.b
  llvm.loongarch.lsx.vpcnt.d
  llvm.loongarch.lsx.vpcnt.h
  llvm.loongarch.lsx.vpcnt.w
  llvm.loongarch.lsx.vpickev.b
  llvm.loongarch.lsx.vpickev.d
  llvm.loongarch.lsx.vpickev.h
  llvm.loongarch.lsx.vpickev.w
  llvm.loongarch.lsx.vpickod.b
  llvm.loongarch.lsx.vpickod.d
  llvm.loongarch.lsx.vpickod.h
  llvm.loongarch.lsx.vpickod.w
  llvm.loongarch.lsx.vreplgr2vr.b
  llvm.loongarch.lsx.vreplgr2vr.d
  llvm.loongarch.lsx.vreplgr2vr.h
  llvm.loongarch.lsx.vreplgr2vr.w
  llvm.loongarch.lsx.vreplve.b
  llvm.loongarch.lsx.vreplve.d
  llvm.loongarch.lsx.vreplve.h
  llvm.loongarch.lsx.vreplve.w
  llvm.loongarch.lsx.vrotr.b
  llvm.loongarch.lsx.vrotr.d
  llvm.loongarch.lsx.vrotr.h
  llvm.loongarch.lsx.vrotr.w
  llvm.loongarch.lsx.vsadd.b
  llvm.loongarch.lsx.vsadd.bu
  llvm.loongarch.lsx.vsadd.d
  llvm.loongarch.lsx.vsadd.du
  llvm.loongarch.lsx.vsadd.h
  llvm.loongarch.lsx.vsadd.hu
  llvm.loongarch.lsx.vsadd.w
  llvm.loongarch.lsx.vsadd.wu
  llvm.loongarch.lsx.vseq.b
  llvm.loongarch.lsx.vseq.d
  llvm.loongarch.lsx.vseq.h
  llvm.loongarch.lsx.vseq.w
  llvm.loongarch.lsx.vshuf.b
  llvm.loongarch.lsx.vshuf.d
  llvm.loongarch.lsx.vshuf.h
  llvm.loongarch.lsx.vshuf.w
  llvm.loongarch.lsx.vsigncov.b
  llvm.loongarch.lsx.vsigncov.d
  llvm.loongarch.lsx.vsigncov.h
  llvm.loongarch.lsx.vsigncov.w
  llvm.loongarch.lsx.vsle.b
  llvm.loongarch.lsx.vsle.bu
  llvm.loongarch.lsx.vsle.d
  llvm.loongarch.lsx.vsle.du
  llvm.loongarch.lsx.vsle.h
  llvm.loongarch.lsx.vsle.hu
  llvm.loongarch.lsx.vsle.w
  llvm.loongarch.lsx.vsle.wu
  llvm.loongarch.lsx.vsll.b
  llvm.loongarch.lsx.vsll.d
  llvm.loongarch.lsx.vsll.h
  llvm.loongarch.lsx.vsll.w
  llvm.loongarch.lsx.vslt.b
  llvm.loongarch.lsx.vslt.bu
  llvm.loongarch.lsx.vslt.d
  llvm.loongarch.lsx.vslt.du
  llvm.loongarch.lsx.vslt.h
  llvm.loongarch.lsx.vslt.hu
  llvm.loongarch.lsx.vslt.w
  llvm.loongarch.lsx.vslt.wu
  llvm.loongarch.lsx.vsra.b
  llvm.loongarch.lsx.vsra.d
  llvm.loongarch.lsx.vsra.h
  llvm.loongarch.lsx.vsra.w
  llvm.loongarch.lsx.vsran.b.h
  llvm.loongarch.lsx.vsran.h.w
  llvm.loongarch.lsx.vsran.w.d
  llvm.loongarch.lsx.vsrar.b
  llvm.loongarch.lsx.vsrar.d
  llvm.loongarch.lsx.vsrar.h
  llvm.loongarch.lsx.vsrar.w
  llvm.loongarch.lsx.vsrarn.b.h
  llvm.loongarch.lsx.vsrarn.h.w
  llvm.loongarch.lsx.vsrarn.w.d
  llvm.loongarch.lsx.vsrl.b
  llvm.loongarch.lsx.vsrl.d
  llvm.loongarch.lsx.vsrl.h
  llvm.loongarch.lsx.vsrl.w
  llvm.loongarch.lsx.vsrln.b.h
  llvm.loongarch.lsx.vsrln.h.w
  llvm.loongarch.lsx.vsrln.w.d
  llvm.loongarch.lsx.vsrlr.b
  llvm.loongarch.lsx.vsrlr.d
  llvm.loongarch.lsx.vsrlr.h
  llvm.loongarch.lsx.vsrlr.w
  llvm.loongarch.lsx.vsrlrn.b.h
  llvm.loongarch.lsx.vsrlrn.h.w
  llvm.loongarch.lsx.vsrlrn.w.d
  llvm.loongarch.lsx.vssran.b.h
  llvm.loongarch.lsx.vssran.bu.h
  llvm.loongarch.lsx.vssran.h.w
  llvm.loongarch.lsx.vssran.hu.w
  llvm.loongarch.lsx.vssran.w.d
  llvm.loongarch.lsx.vssran.wu.d
  llvm.loongarch.lsx.vssrarn.b.h
  llvm.loongarch.lsx.vssrarn.bu.h
  llvm.loongarch.lsx.vssrarn.h.w
  llvm.loongarch.lsx.vssrarn.hu.w
  llvm.loongarch.lsx.vssrarn.w.d
  llvm.loongarch.lsx.vssrarn.wu.d
  llvm.loongarch.lsx.vssrln.b.h
  llvm.loongarch.lsx.vssrln.bu.h
  llvm.loongarch.lsx.vssrln.h.w
  llvm.loongarch.lsx.vssrln.hu.w
  llvm.loongarch.lsx.vssrln.w.d
  llvm.loongarch.lsx.vssrln.wu.d
  llvm.loongarch.lsx.vssrlrn.b.h
  llvm.loongarch.lsx.vssrlrn.bu.h
  llvm.loongarch.lsx.vssrlrn.h.w
  llvm.loongarch.lsx.vssrlrn.hu.w
  llvm.loongarch.lsx.vssrlrn.w.d
  llvm.loongarch.lsx.vssrlrn.wu.d
  llvm.loongarch.lsx.vssub.b
  llvm.loongarch.lsx.vssub.bu
  llvm.loongarch.lsx.vssub.d
  llvm.loongarch.lsx.vssub.du
  llvm.loongarch.lsx.vssub.h
  llvm.loongarch.lsx.vssub.hu
  llvm.loongarch.lsx.vssub.w
  llvm.loongarch.lsx.vssub.wu
  llvm.loongarch.lsx.vsub.b
  llvm.loongarch.lsx.vsub.d
  llvm.loongarch.lsx.vsub.h
  llvm.loongarch.lsx.vsub.q
  llvm.loongarch.lsx.vsub.w
  llvm.loongarch.lsx.vsubwev.d.w
  llvm.loongarch.lsx.vsubwev.d.wu
  llvm.loongarch.lsx.vsubwev.h.b
  llvm.loongarch.lsx.vsubwev.h.bu
  llvm.loongarch.lsx.vsubwev.q.d
  llvm.loongarch.lsx.vsubwev.q.du
  llvm.loongarch.lsx.vsubwev.w.h
  llvm.loongarch.lsx.vsubwev.w.hu
  llvm.loongarch.lsx.vsubwod.d.w
  llvm.loongarch.lsx.vsubwod.d.wu
  llvm.loongarch.lsx.vsubwod.h.b
  llvm.loongarch.lsx.vsubwod.h.bu
  llvm.loongarch.lsx.vsubwod.q.d
  llvm.loongarch.lsx.vsubwod.q.du
  llvm.loongarch.lsx.vsubwod.w.h
  llvm.loongarch.lsx.vsubwod.w.hu
  llvm.loongarch.lsx.vxor.v
  llvm.mips.add.a.b
  llvm.mips.add.a.d
  llvm.mips.add.a.h
  llvm.mips.add.a.w
  llvm.mips.addq.ph
  llvm.mips.addq.s.ph
  llvm.mips.addqh.ph
  llvm.mips.addqh.r.ph
  llvm.mips.addqh.r.w
  llvm.mips.addqh.w
  llvm.mips.adds.a.b
  llvm.mips.adds.a.d
  llvm.mips.adds.a.h
  llvm.mips.adds.a.w
  llvm.mips.adds.s.b
  llvm.mips.adds.s.d
  llvm.mips.adds.s.h
  llvm.mips.adds.s.w
  llvm.mips.adds.u.b
  llvm.mips.adds.u.d
  llvm.mips.adds.u.h
  llvm.mips.adds.u.w
  llvm.mips.addu.qb
  llvm.mips.addu.s.qb
  llvm.mips.adduh.qb
  llvm.mips.adduh.r.qb
  llvm.mips.addv.b
  llvm.mips.addv.d
  llvm.mips.addv.h
  llvm.mips.addv.w
  llvm.mips.and.v
  llvm.mips.asub.s.b
  llvm.mips.asub.s.d
  llvm.mips.asub.s.h
  llvm.mips.asub.s.w
  llvm.mips.asub.u.b
  llvm.mips.asub.u.d
  llvm.mips.asub.u.h
  llvm.mips.asub.u.w
  llvm.mips.ave.s.b
  llvm.mips.ave.s.d
  llvm.mips.ave.s.h
  llvm.mips.ave.s.w
  llvm.mips.ave.u.b
  llvm.mips.ave.u.d
  llvm.mips.ave.u.h
  llvm.mips.ave.u.w
  llvm.mips.aver.s.b
  llvm.mips.aver.s.d
  llvm.mips.aver.s.h
  llvm.mips.aver.s.w
  llvm.mips.aver.u.b
  llvm.mips.aver.u.d
  llvm.mips.aver.u.h
  llvm.mips.aver.u.w
  llvm.mips.bclr.b
  llvm.mips.bclr.d
  llvm.mips.bclr.h
  llvm.mips.bclr.w
  llvm.mips.binsl.b
  llvm.mips.binsl.d
  llvm.mips.binsl.h
  llvm.mips.binsl.w
  llvm.mips.binsr.b
  llvm.mips.binsr.d
  llvm.mips.binsr.h
  llvm.mips.binsr.w
  llvm.mips.bitrev
  llvm.mips.bmnz.v
  llvm.mips.bmz.v
  llvm.mips.bneg.b
  llvm.mips.bneg.d
  llvm.mips.bneg.h
  llvm.mips.bneg.w
  llvm.mips.bnz.b
  llvm.mips.bnz.d
  llvm.mips.bnz.h
  llvm.mips.bnz.v
  llvm.mips.bnz.w
  llvm.mips.bsel.v
  llvm.mips.bset.b
  llvm.mips.bset.d
  llvm.mips.bset.h
  llvm.mips.bset.w
  llvm.mips.bz.b
  llvm.mips.bz.d
  llvm.mips.bz.h
  llvm.mips.bz.v
  llvm.mips.bz.w
  llvm.mips.ceq.b
  llvm.mips.ceq.d
  llvm.mips.ceq.h
  llvm.mips.ceq.w
  llvm.mips.cle.s.b
  llvm.mips.cle.s.d
  llvm.mips.cle.s.h
  llvm.mips.cle.s.w
  llvm.mips.cle.u.b
  llvm.mips.cle.u.d
  llvm.mips.cle.u.h
  llvm.mips.cle.u.w
  llvm.mips.clt.s.b
  llvm.mips.clt.s.d
  llvm.mips.clt.s.h
  llvm.mips.clt.s.w
  llvm.mips.clt.u.b
  llvm.mips.clt.u.d
  llvm.mips.clt.u.h
  llvm.mips.clt.u.w
  llvm.mips.copy.s.b
  llvm.mips.copy.s.d
  llvm.mips.copy.s.h
  llvm.mips.copy.s.w
  llvm.mips.copy.u.b
  llvm.mips.copy.u.d
  llvm.mips.copy.u.h
  llvm.mips.copy.u.w
  llvm.mips.div.s.b
  llvm.mips.div.s.d
  llvm.mips.div.s.h
  llvm.mips.div.s.w
  llvm.mips.div.u.b
  llvm.mips.div.u.d
  llvm.mips.div.u.h
  llvm.mips.div.u.w
  llvm.mips.dlsa
  llvm.mips.dotp.s.d
  llvm.mips.dotp.s.h
  llvm.mips.dotp.s.w
  llvm.mips.dotp.u.d
  llvm.mips.dotp.u.h
  llvm.mips.dotp.u.w
  llvm.mips.dpa.w.ph
  llvm.mips.dpadd.s.d
  llvm.mips.dpadd.s.h
  llvm.mips.dpadd.s.w
  llvm.mips.dpadd.u.d
  llvm.mips.dpadd.u.h
  llvm.mips.dpadd.u.w
  llvm.mips.dpau.h.qbl
  llvm.mips.dpau.h.qbr
  llvm.mips.dpax.w.ph
  llvm.mips.dps.w.ph
  llvm.mips.dpsu.h.qbl
  llvm.mips.dpsu.h.qbr
  llvm.mips.dpsub.s.d
  llvm.mips.dpsub.s.h
  llvm.mips.dpsub.s.w
  llvm.mips.dpsub.u.d
  llvm.mips.dpsub.u.h
  llvm.mips.dpsub.u.w
  llvm.mips.dpsx.w.ph
  llvm.mips.fadd.d
  llvm.mips.fadd.w
  llvm.mips.fcaf.d
  llvm.mips.fcaf.w
  llvm.mips.fceq.d
  llvm.mips.fceq.w
  llvm.mips.fclass.d
  llvm.mips.fclass.w
  llvm.mips.fcle.d
  llvm.mips.fcle.w
  llvm.mips.fclt.d
  llvm.mips.fclt.w
  llvm.mips.fcne.d
  llvm.mips.fcne.w
  llvm.mips.fcor.d
  llvm.mips.fcor.w
  llvm.mips.fcueq.d
  llvm.mips.fcueq.w
  llvm.mips.fcule.d
  llvm.mips.fcule.w
  llvm.mips.fcult.d
  llvm.mips.fcult.w
  llvm.mips.fcun.d
  llvm.mips.fcun.w
  llvm.mips.fcune.d
  llvm.mips.fcune.w
  llvm.mips.fdiv.d
  llvm.mips.fdiv.w
  llvm.mips.fexdo.h
  llvm.mips.fexdo.w
  llvm.mips.fexp2.d
  llvm.mips.fexp2.w
  llvm.mips.fexupl.d
  llvm.mips.fexupl.w
  llvm.mips.fexupr.d
  llvm.mips.fexupr.w
  llvm.mips.ffint.s.d
  llvm.mips.ffint.s.w
  llvm.mips.ffint.u.d
  llvm.mips.ffint.u.w
  llvm.mips.ffql.d
  llvm.mips.ffql.w
  llvm.mips.ffqr.d
  llvm.mips.ffqr.w
  llvm.mips.fill.b
  llvm.mips.fill.d
  llvm.mips.fill.h
  llvm.mips.fill.w
  llvm.mips.flog2.d
  llvm.mips.flog2.w
  llvm.mips.fmadd.d
  llvm.mips.fmadd.w
  llvm.mips.fmax.a.d
  llvm.mips.fmax.a.w
  llvm.mips.fmax.d
  llvm.mips.fmax.w
  llvm.mips.fmin.a.d
  llvm.mips.fmin.a.w
  llvm.mips.fmin.d
  llvm.mips.fmin.w
  llvm.mips.fmsub.d
  llvm.mips.fmsub.w
  llvm.mips.fmul.d
  llvm.mips.fmul.w
  llvm.mips.frcp.d
  llvm.mips.frcp.w
  llvm.mips.frint.d
  llvm.mips.frint.w
  llvm.mips.frsqrt.d
  llvm.mips.frsqrt.w
  llvm.mips.fsaf.d
  llvm.mips.fsaf.w
  llvm.mips.fseq.d
  llvm.mips.fseq.w
  llvm.mips.fsle.d
  llvm.mips.fsle.w
  llvm.mips.fslt.d
  llvm.mips.fslt.w
  llvm.mips.fsne.d
  llvm.mips.fsne.w
  llvm.mips.fsor.d
  llvm.mips.fsor.w
  llvm.mips.fsqrt.d
  llvm.mips.fsqrt.w
  llvm.mips.fsub.d
  llvm.mips.fsub.w
  llvm.mips.fsueq.d
  llvm.mips.fsueq.w
  llvm.mips.fsule.d
  llvm.mips.fsule.w
  llvm.mips.fsult.d
  llvm.mips.fsult.w
  llvm.mips.fsun.d
  llvm.mips.fsun.w
  llvm.mips.fsune.d
  llvm.mips.fsune.w
  llvm.mips.ftint.s.d
  llvm.mips.ftint.s.w
  llvm.mips.ftint.u.d
  llvm.mips.ftint.u.w
  llvm.mips.ftq.h
  llvm.mips.ftq.w
  llvm.mips.ftrunc.s.d
  llvm.mips.ftrunc.s.w
  llvm.mips.ftrunc.u.d
  llvm.mips.ftrunc.u.w
  llvm.mips.hadd.s.d
  llvm.mips.hadd.s.h
  llvm.mips.hadd.s.w
  llvm.mips.hadd.u.d
  llvm.mips.hadd.u.h
  llvm.mips.hadd.u.w
  llvm.mips.hsub.s.d
  llvm.mips.hsub.s.h
  llvm.mips.hsub.s.w
  llvm.mips.hsub.u.d
  llvm.mips.hsub.u.h
  llvm.mips.hsub.u.w
  llvm.mips.ilvev.b
  llvm.mips.ilvev.d
  llvm.mips.ilvev.h
  llvm.mips.ilvev.w
  llvm.mips.ilvl.b
  llvm.mips.ilvl.d
  llvm.mips.ilvl.h
  llvm.mips.ilvl.w
  llvm.mips.ilvod.b
  llvm.mips.ilvod.d
  llvm.mips.ilvod.h
  llvm.mips.ilvod.w
  llvm.mips.ilvr.b
  llvm.mips.ilvr.d
  llvm.mips.ilvr.h
  llvm.mips.ilvr.w
  llvm.mips.insert.b
  llvm.mips.insert.d
  llvm.mips.insert.h
  llvm.mips.insert.w
  llvm.mips.lsa
  llvm.mips.madd
  llvm.mips.madd.q.h
  llvm.mips.madd.q.w
  llvm.mips.maddr.q.h
  llvm.mips.maddr.q.w
  llvm.mips.maddu
  llvm.mips.maddv.b
  llvm.mips.maddv.d
  llvm.mips.maddv.h
  llvm.mips.maddv.w
  llvm.mips.max.a.b
  llvm.mips.max.a.d
  llvm.mips.max.a.h
  llvm.mips.max.a.w
  llvm.mips.max.s.b
  llvm.mips.max.s.d
  llvm.mips.max.s.h
  llvm.mips.max.s.w
  llvm.mips.max.u.b
  llvm.mips.max.u.d
  llvm.mips.max.u.h
  llvm.mips.max.u.w
  llvm.mips.min.a.b
  llvm.mips.min.a.d
  llvm.mips.min.a.h
  llvm.mips.min.a.w
  llvm.mips.min.s.b
  llvm.mips.min.s.d
  llvm.mips.min.s.h
  llvm.mips.min.s.w
  llvm.mips.min.u.b
  llvm.mips.min.u.d
  llvm.mips.min.u.h
  llvm.mips.min.u.w
  llvm.mips.mod.s.b
  llvm.mips.mod.s.d
  llvm.mips.mod.s.h
  llvm.mips.mod.s.w
  llvm.mips.mod.u.b
  llvm.mips.mod.u.d
  llvm.mips.mod.u.h
  llvm.mips.mod.u.w
  llvm.mips.modsub
  llvm.mips.move.v
  llvm.mips.msub
  llvm.mips.msub.q.h
  llvm.mips.msub.q.w
  llvm.mips.msubr.q.h
  llvm.mips.msubr.q.w
  llvm.mips.msubu
  llvm.mips.msubv.b
  llvm.mips.msubv.d
  llvm.mips.msubv.h
  llvm.mips.msubv.w
  llvm.mips.mul.q.h
  llvm.mips.mul.q.w
  llvm.mips.mulr.q.h
  llvm.mips.mulr.q.w
  llvm.mips.mulsa.w.ph
  llvm.mips.mult
  llvm.mips.multu
  llvm.mips.mulv.b
  llvm.mips.mulv.d
  llvm.mips.mulv.h
  llvm.mips.mulv.w
  llvm.mips.nloc.b
  llvm.mips.nloc.d
  llvm.mips.nloc.h
  llvm.mips.nloc.w
  llvm.mips.nlzc.b
  llvm.mips.nlzc.d
  llvm.mips.nlzc.h
  llvm.mips.nlzc.w
  llvm.mips.nor.v
  llvm.mips.or.v
  llvm.mips.packrl.ph
  llvm.mips.pckev.b
  llvm.mips.pckev.d
  llvm.mips.pckev.h
  llvm.mips.pckev.w
  llvm.mips.pckod.b
  llvm.mips.pckod.d
  llvm.mips.pckod.h
  llvm.mips.pckod.w
  llvm.mips.pcnt.b
  llvm.mips.pcnt.d
  llvm.mips.pcnt.h
  llvm.mips.pcnt.w
  llvm.mips.preceq.w.phl
  llvm.mips.preceq.w.phr
  llvm.mips.precequ.ph.qbl
  llvm.mips.precequ.ph.qbla
  llvm.mips.precequ.ph.qbr
  llvm.mips.precequ.ph.qbra
  llvm.mips.preceu.ph.qbl
  llvm.mips.preceu.ph.qbla
  llvm.mips.preceu.ph.qbr
  llvm.mips.preceu.ph.qbra
  llvm.mips.precrq.ph.w
  llvm.mips.precrq.qb.ph
  llvm.mips.raddu.w.qb
  llvm.mips.repl.ph
  llvm.mips.repl.qb
  llvm.mips.shilo
  llvm.mips.shra.ph
  llvm.mips.shra.qb
  llvm.mips.shra.r.ph
  llvm.mips.shra.r.qb
  llvm.mips.shra.r.w
  llvm.mips.shrl.ph
  llvm.mips.shrl.qb
  llvm.mips.sld.b
  llvm.mips.sld.d
  llvm.mips.sld.h
  llvm.mips.sld.w
  llvm.mips.sll.b
  llvm.mips.sll.d
  llvm.mips.sll.h
  llvm.mips.sll.w
  llvm.mips.splat.b
  llvm.mips.splat.d
  llvm.mips.splat.h
  llvm.mips.splat.w
  llvm.mips.sra.b
  llvm.mips.sra.d
  llvm.mips.sra.h
  llvm.mips.sra.w
  llvm.mips.srar.b
  llvm.mips.srar.d
  llvm.mips.srar.h
  llvm.mips.srar.w
  llvm.mips.srl.b
  llvm.mips.srl.d
  llvm.mips.srl.h
  llvm.mips.srl.w
  llvm.mips.srlr.b
  llvm.mips.srlr.d
  llvm.mips.srlr.h
  llvm.mips.srlr.w
  llvm.mips.subq.ph
  llvm.mips.subq.s.ph
  llvm.mips.subqh.ph
  llvm.mips.subqh.r.ph
  llvm.mips.subqh.r.w
  llvm.mips.subqh.w
  llvm.mips.subs.s.b
  llvm.mips.subs.s.d
  llvm.mips.subs.s.h
  llvm.mips.subs.s.w
  llvm.mips.subs.u.b
  llvm.mips.subs.u.d
  llvm.mips.subs.u.h
  llvm.mips.subs.u.w
  llvm.mips.subsus.u.b
  llvm.mips.subsus.u.d
  llvm.mips.subsus.u.h
  llvm.mips.subsus.u.w
  llvm.mips.subsuu.s.b
  llvm.mips.subsuu.s.d
  llvm.mips.subsuu.s.h
  llvm.mips.subsuu.s.w
  llvm.mips.subu.qb
  llvm.mips.subu.s.qb
  llvm.mips.subuh.qb
  llvm.mips.subuh.r.qb
  llvm.mips.subv.b
  llvm.mips.subv.d
  llvm.mips.subv.h
  llvm.mips.subv.w
  llvm.mips.vshf.b
  llvm.mips.vshf.d
  llvm.mips.vshf.h
  llvm.mips.vshf.w
  llvm.mips.xor.v
  llvm.s390.bdepg
  llvm.s390.bextg
  llvm.s390.etnd
  llvm.s390.tdc
  llvm.s390.vaccb
  llvm.s390.vacccq
  llvm.s390.vaccf
  llvm.s390.vaccg
  llvm.s390.vacch
  llvm.s390.vaccq
  llvm.s390.vacq
  llvm.s390.vaq
  llvm.s390.vavgb
  llvm.s390.vavgf
  llvm.s390.vavgg
  llvm.s390.vavgh
  llvm.s390.vavglb
  llvm.s390.vavglf
  llvm.s390.vavglg
  llvm.s390.vavglh
  llvm.s390.vavglq
  llvm.s390.vavgq
  llvm.s390.vbperm
  llvm.s390.vceqbs
  llvm.s390.vceqfs
  llvm.s390.vceqgs
  llvm.s390.vceqhs
  llvm.s390.vceqqs
  llvm.s390.vchbs
  llvm.s390.vchfs
  llvm.s390.vchgs
  llvm.s390.vchhs
  llvm.s390.vchlbs
  llvm.s390.vchlfs
  llvm.s390.vchlgs
  llvm.s390.vchlhs
  llvm.s390.vchlqs
  llvm.s390.vchqs
  llvm.s390.vcksm
  llvm.s390.vfcedbs
  llvm.s390.vfcesbs
  llvm.s390.vfchdbs
  llvm.s390.vfchedbs
  llvm.s390.vfchesbs
  llvm.s390.vfchsbs
  llvm.s390.vfeeb
  llvm.s390.vfeebs
  llvm.s390.vfeef
  llvm.s390.vfeefs
  llvm.s390.vfeeh
  llvm.s390.vfeehs
  llvm.s390.vfeezb
  llvm.s390.vfeezbs
  llvm.s390.vfeezf
  llvm.s390.vfeezfs
  llvm.s390.vfeezh
  llvm.s390.vfeezhs
  llvm.s390.vfeneb
  llvm.s390.vfenebs
  llvm.s390.vfenef
  llvm.s390.vfenefs
  llvm.s390.vfeneh
  llvm.s390.vfenehs
  llvm.s390.vfenezb
  llvm.s390.vfenezbs
  llvm.s390.vfenezf
  llvm.s390.vfenezfs
  llvm.s390.vfenezh
  llvm.s390.vfenezhs
  llvm.s390.vgemb
  llvm.s390.vgemf
  llvm.s390.vgemg
  llvm.s390.vgemh
  llvm.s390.vgemq
  llvm.s390.vgfmab
  llvm.s390.vgfmaf
  llvm.s390.vgfmag
  llvm.s390.vgfmah
  llvm.s390.vgfmb
  llvm.s390.vgfmf
  llvm.s390.vgfmg
  llvm.s390.vgfmh
  llvm.s390.vistrb
  llvm.s390.vistrbs
  llvm.s390.vistrf
  llvm.s390.vistrfs
  llvm.s390.vistrh
  llvm.s390.vistrhs
  llvm.s390.vmaeb
  llvm.s390.vmaef
  llvm.s390.vmaeg
  llvm.s390.vmaeh
  llvm.s390.vmahb
  llvm.s390.vmahf
  llvm.s390.vmahg
  llvm.s390.vmahh
  llvm.s390.vmahq
  llvm.s390.vmaleb
  llvm.s390.vmalef
  llvm.s390.vmaleg
  llvm.s390.vmaleh
  llvm.s390.vmalhb
  llvm.s390.vmalhf
  llvm.s390.vmalhg
  llvm.s390.vmalhh
  llvm.s390.vmalhq
  llvm.s390.vmalob
  llvm.s390.vmalof
  llvm.s390.vmalog
  llvm.s390.vmaloh
  llvm.s390.vmaob
  llvm.s390.vmaof
  llvm.s390.vmaog
  llvm.s390.vmaoh
  llvm.s390.vmeb
  llvm.s390.vmef
  llvm.s390.vmeg
  llvm.s390.vmeh
  llvm.s390.vmhb
  llvm.s390.vmhf
  llvm.s390.vmhg
  llvm.s390.vmhh
  llvm.s390.vmhq
  llvm.s390.vmleb
  llvm.s390.vmlef
  llvm.s390.vmleg
  llvm.s390.vmleh
  llvm.s390.vmlhb
  llvm.s390.vmlhf
  llvm.s390.vmlhg
  llvm.s390.vmlhh
  llvm.s390.vmlhq
  llvm.s390.vmlob
  llvm.s390.vmlof
  llvm.s390.vmlog
  llvm.s390.vmloh
  llvm.s390.vmob
  llvm.s390.vmof
  llvm.s390.vmog
  llvm.s390.vmoh
  llvm.s390.vperm
  llvm.s390.vpklsf
  llvm.s390.vpklsfs
  llvm.s390.vpklsg
  llvm.s390.vpklsgs
  llvm.s390.vpklsh
  llvm.s390.vpklshs
  llvm.s390.vpksf
  llvm.s390.vpksfs
  llvm.s390.vpksg
  llvm.s390.vpksgs
  llvm.s390.vpksh
  llvm.s390.vpkshs
  llvm.s390.vsbcbiq
  llvm.s390.vsbiq
  llvm.s390.vscbib
  llvm.s390.vscbif
  llvm.s390.vscbig
  llvm.s390.vscbih
  llvm.s390.vscbiq
  llvm.s390.vsl
  llvm.s390.vslb
  llvm.s390.vsq
  llvm.s390.vsra
  llvm.s390.vsrab
  llvm.s390.vsrl
  llvm.s390.vsrlb
  llvm.s390.vstrsb
  llvm.s390.vstrsf
  llvm.s390.vstrsh
  llvm.s390.vstrszb
  llvm.s390.vstrszf
  llvm.s390.vstrszh
  llvm.s390.vsumb
  llvm.s390.vsumgf
  llvm.s390.vsumgh
  llvm.s390.vsumh
  llvm.s390.vsumqf
  llvm.s390.vsumqg
  llvm.s390.vtm
  llvm.s390.vuphb
  llvm.s390.vuphf
  llvm.s390.vuphg
  llvm.s390.vuphh
  llvm.s390.vuplb
  llvm.s390.vuplf
  llvm.s390.vuplg
  llvm.s390.vuplhb
  llvm.s390.vuplhf
  llvm.s390.vuplhg
  llvm.s390.vuplhh
  llvm.s390.vuplhw
  llvm.s390.vupllb
  llvm.s390.vupllf
  llvm.s390.vupllg
  llvm.s390.vupllh
  llvm.seh.scope.begin
  llvm.seh.scope.end
  llvm.spv.poison since=23
  llvm.ve.vl.andm.MMM
  llvm.ve.vl.andm.mmm
  llvm.ve.vl.eqvm.MMM
  llvm.ve.vl.eqvm.mmm
  llvm.ve.vl.extract.vm512l
  llvm.ve.vl.extract.vm512u
  llvm.ve.vl.insert.vm512l
  llvm.ve.vl.insert.vm512u
  llvm.ve.vl.lcr.sss
  llvm.ve.vl.lsv.vvss
  llvm.ve.vl.lvm.MMss
  llvm.ve.vl.lvm.mmss
  llvm.ve.vl.lvsd.svs
  llvm.ve.vl.lvsl.svs
  llvm.ve.vl.lvss.svs
  llvm.ve.vl.lzvm.sml
  llvm.ve.vl.negm.MM
  llvm.ve.vl.negm.mm
  llvm.ve.vl.nndm.MMM
  llvm.ve.vl.nndm.mmm
  llvm.ve.vl.orm.MMM
  llvm.ve.vl.orm.mmm
  llvm.ve.vl.pcvm.sml
  llvm.ve.vl.pvadds.vsvMvl
  llvm.ve.vl.pvadds.vsvl
  llvm.ve.vl.pvadds.vsvvl
  llvm.ve.vl.pvadds.vvvMvl
  llvm.ve.vl.pvadds.vvvl
  llvm.ve.vl.pvadds.vvvvl
  llvm.ve.vl.pvaddu.vsvMvl
  llvm.ve.vl.pvaddu.vsvl
  llvm.ve.vl.pvaddu.vsvvl
  llvm.ve.vl.pvaddu.vvvMvl
  llvm.ve.vl.pvaddu.vvvl
  llvm.ve.vl.pvaddu.vvvvl
  llvm.ve.vl.pvand.vsvMvl
  llvm.ve.vl.pvand.vsvl
  llvm.ve.vl.pvand.vsvvl
  llvm.ve.vl.pvand.vvvMvl
  llvm.ve.vl.pvand.vvvl
  llvm.ve.vl.pvand.vvvvl
  llvm.ve.vl.pvbrd.vsMvl
  llvm.ve.vl.pvbrd.vsl
  llvm.ve.vl.pvbrd.vsvl
  llvm.ve.vl.pvbrv.vvMvl
  llvm.ve.vl.pvbrv.vvl
  llvm.ve.vl.pvbrv.vvvl
  llvm.ve.vl.pvbrvlo.vvl
  llvm.ve.vl.pvbrvlo.vvmvl
  llvm.ve.vl.pvbrvlo.vvvl
  llvm.ve.vl.pvbrvup.vvl
  llvm.ve.vl.pvbrvup.vvmvl
  llvm.ve.vl.pvbrvup.vvvl
  llvm.ve.vl.pvcmps.vsvMvl
  llvm.ve.vl.pvcmps.vsvl
  llvm.ve.vl.pvcmps.vsvvl
  llvm.ve.vl.pvcmps.vvvMvl
  llvm.ve.vl.pvcmps.vvvl
  llvm.ve.vl.pvcmps.vvvvl
  llvm.ve.vl.pvcmpu.vsvMvl
  llvm.ve.vl.pvcmpu.vsvl
  llvm.ve.vl.pvcmpu.vsvvl
  llvm.ve.vl.pvcmpu.vvvMvl
  llvm.ve.vl.pvcmpu.vvvl
  llvm.ve.vl.pvcmpu.vvvvl
  llvm.ve.vl.pvcvtsw.vvl
  llvm.ve.vl.pvcvtsw.vvvl
  llvm.ve.vl.pvcvtws.vvMvl
  llvm.ve.vl.pvcvtws.vvl
  llvm.ve.vl.pvcvtws.vvvl
  llvm.ve.vl.pvcvtwsrz.vvMvl
  llvm.ve.vl.pvcvtwsrz.vvl
  llvm.ve.vl.pvcvtwsrz.vvvl
  llvm.ve.vl.pveqv.vsvMvl
  llvm.ve.vl.pveqv.vsvl
  llvm.ve.vl.pveqv.vsvvl
  llvm.ve.vl.pveqv.vvvMvl
  llvm.ve.vl.pveqv.vvvl
  llvm.ve.vl.pveqv.vvvvl
  llvm.ve.vl.pvfadd.vsvMvl
  llvm.ve.vl.pvfadd.vsvl
  llvm.ve.vl.pvfadd.vsvvl
  llvm.ve.vl.pvfadd.vvvMvl
  llvm.ve.vl.pvfadd.vvvl
  llvm.ve.vl.pvfadd.vvvvl
  llvm.ve.vl.pvfcmp.vsvMvl
  llvm.ve.vl.pvfcmp.vsvl
  llvm.ve.vl.pvfcmp.vsvvl
  llvm.ve.vl.pvfcmp.vvvMvl
  llvm.ve.vl.pvfcmp.vvvl
  llvm.ve.vl.pvfcmp.vvvvl
  llvm.ve.vl.pvfmad.vsvvMvl
  llvm.ve.vl.pvfmad.vsvvl
  llvm.ve.vl.pvfmad.vsvvvl
  llvm.ve.vl.pvfmad.vvsvMvl
  llvm.ve.vl.pvfmad.vvsvl
  llvm.ve.vl.pvfmad.vvsvvl
  llvm.ve.vl.pvfmad.vvvvMvl
  llvm.ve.vl.pvfmad.vvvvl
  llvm.ve.vl.pvfmad.vvvvvl
  llvm.ve.vl.pvfmax.vsvMvl
  llvm.ve.vl.pvfmax.vsvl
  llvm.ve.vl.pvfmax.vsvvl
  llvm.ve.vl.pvfmax.vvvMvl
  llvm.ve.vl.pvfmax.vvvl
  llvm.ve.vl.pvfmax.vvvvl
  llvm.ve.vl.pvfmin.vsvMvl
  llvm.ve.vl.pvfmin.vsvl
  llvm.ve.vl.pvfmin.vsvvl
  llvm.ve.vl.pvfmin.vvvMvl
  llvm.ve.vl.pvfmin.vvvl
  llvm.ve.vl.pvfmin.vvvvl
  llvm.ve.vl.pvfmkaf.Ml
  llvm.ve.vl.pvfmkat.Ml
  llvm.ve.vl.pvfmkseq.MvMl
  llvm.ve.vl.pvfmkseq.Mvl
  llvm.ve.vl.pvfmkseqnan.MvMl
  llvm.ve.vl.pvfmkseqnan.Mvl
  llvm.ve.vl.pvfmksge.MvMl
  llvm.ve.vl.pvfmksge.Mvl
  llvm.ve.vl.pvfmksgenan.MvMl
  llvm.ve.vl.pvfmksgenan.Mvl
  llvm.ve.vl.pvfmksgt.MvMl
  llvm.ve.vl.pvfmksgt.Mvl
  llvm.ve.vl.pvfmksgtnan.MvMl
  llvm.ve.vl.pvfmksgtnan.Mvl
  llvm.ve.vl.pvfmksle.MvMl
  llvm.ve.vl.pvfmksle.Mvl
  llvm.ve.vl.pvfmkslenan.MvMl
  llvm.ve.vl.pvfmkslenan.Mvl
  llvm.ve.vl.pvfmksloeq.mvl
  llvm.ve.vl.pvfmksloeq.mvml
  llvm.ve.vl.pvfmksloeqnan.mvl
  llvm.ve.vl.pvfmksloeqnan.mvml
  llvm.ve.vl.pvfmksloge.mvl
  llvm.ve.vl.pvfmksloge.mvml
  llvm.ve.vl.pvfmkslogenan.mvl
  llvm.ve.vl.pvfmkslogenan.mvml
  llvm.ve.vl.pvfmkslogt.mvl
  llvm.ve.vl.pvfmkslogt.mvml
  llvm.ve.vl.pvfmkslogtnan.mvl
  llvm.ve.vl.pvfmkslogtnan.mvml
  llvm.ve.vl.pvfmkslole.mvl
  llvm.ve.vl.pvfmkslole.mvml
  llvm.ve.vl.pvfmkslolenan.mvl
  llvm.ve.vl.pvfmkslolenan.mvml
  llvm.ve.vl.pvfmkslolt.mvl
  llvm.ve.vl.pvfmkslolt.mvml
  llvm.ve.vl.pvfmksloltnan.mvl
  llvm.ve.vl.pvfmksloltnan.mvml
  llvm.ve.vl.pvfmkslonan.mvl
  llvm.ve.vl.pvfmkslonan.mvml
  llvm.ve.vl.pvfmkslone.mvl
  llvm.ve.vl.pvfmkslone.mvml
  llvm.ve.vl.pvfmkslonenan.mvl
  llvm.ve.vl.pvfmkslonenan.mvml
  llvm.ve.vl.pvfmkslonum.mvl
  llvm.ve.vl.pvfmkslonum.mvml
  llvm.ve.vl.pvfmkslt.MvMl
  llvm.ve.vl.pvfmkslt.Mvl
  llvm.ve.vl.pvfmksltnan.MvMl
  llvm.ve.vl.pvfmksltnan.Mvl
  llvm.ve.vl.pvfmksnan.MvMl
  llvm.ve.vl.pvfmksnan.Mvl
  llvm.ve.vl.pvfmksne.MvMl
  llvm.ve.vl.pvfmksne.Mvl
  llvm.ve.vl.pvfmksnenan.MvMl
  llvm.ve.vl.pvfmksnenan.Mvl
  llvm.ve.vl.pvfmksnum.MvMl
  llvm.ve.vl.pvfmksnum.Mvl
  llvm.ve.vl.pvfmksupeq.mvl
  llvm.ve.vl.pvfmksupeq.mvml
  llvm.ve.vl.pvfmksupeqnan.mvl
  llvm.ve.vl.pvfmksupeqnan.mvml
  llvm.ve.vl.pvfmksupge.mvl
  llvm.ve.vl.pvfmksupge.mvml
  llvm.ve.vl.pvfmksupgenan.mvl
  llvm.ve.vl.pvfmksupgenan.mvml
  llvm.ve.vl.pvfmksupgt.mvl
  llvm.ve.vl.pvfmksupgt.mvml
  llvm.ve.vl.pvfmksupgtnan.mvl
  llvm.ve.vl.pvfmksupgtnan.mvml
  llvm.ve.vl.pvfmksuple.mvl
  llvm.ve.vl.pvfmksuple.mvml
  llvm.ve.vl.pvfmksuplenan.mvl
  llvm.ve.vl.pvfmksuplenan.mvml
  llvm.ve.vl.pvfmksuplt.mvl
  llvm.ve.vl.pvfmksuplt.mvml
  llvm.ve.vl.pvfmksupltnan.mvl
  llvm.ve.vl.pvfmksupltnan.mvml
  llvm.ve.vl.pvfmksupnan.mvl
  llvm.ve.vl.pvfmksupnan.mvml
  llvm.ve.vl.pvfmksupne.mvl
  llvm.ve.vl.pvfmksupne.mvml
  llvm.ve.vl.pvfmksupnenan.mvl
  llvm.ve.vl.pvfmksupnenan.mvml
  llvm.ve.vl.pvfmksupnum.mvl
  llvm.ve.vl.pvfmksupnum.mvml
  llvm.ve.vl.pvfmkweq.MvMl
  llvm.ve.vl.pvfmkweq.Mvl
  llvm.ve.vl.pvfmkweqnan.MvMl
  llvm.ve.vl.pvfmkweqnan.Mvl
  llvm.ve.vl.pvfmkwge.MvMl
  llvm.ve.vl.pvfmkwge.Mvl
  llvm.ve.vl.pvfmkwgenan.MvMl
  llvm.ve.vl.pvfmkwgenan.Mvl
  llvm.ve.vl.pvfmkwgt.MvMl
  llvm.ve.vl.pvfmkwgt.Mvl
  llvm.ve.vl.pvfmkwgtnan.MvMl
  llvm.ve.vl.pvfmkwgtnan.Mvl
  llvm.ve.vl.pvfmkwle.MvMl
  llvm.ve.vl.pvfmkwle.Mvl
  llvm.ve.vl.pvfmkwlenan.MvMl
  llvm.ve.vl.pvfmkwlenan.Mvl
  llvm.ve.vl.pvfmkwloeq.mvl
  llvm.ve.vl.pvfmkwloeq.mvml
  llvm.ve.vl.pvfmkwloeqnan.mvl
  llvm.ve.vl.pvfmkwloeqnan.mvml
  llvm.ve.vl.pvfmkwloge.mvl
  llvm.ve.vl.pvfmkwloge.mvml
  llvm.ve.vl.pvfmkwlogenan.mvl
  llvm.ve.vl.pvfmkwlogenan.mvml
  llvm.ve.vl.pvfmkwlogt.mvl
  llvm.ve.vl.pvfmkwlogt.mvml
  llvm.ve.vl.pvfmkwlogtnan.mvl
  llvm.ve.vl.pvfmkwlogtnan.mvml
  llvm.ve.vl.pvfmkwlole.mvl
  llvm.ve.vl.pvfmkwlole.mvml
  llvm.ve.vl.pvfmkwlolenan.mvl
  llvm.ve.vl.pvfmkwlolenan.mvml
  llvm.ve.vl.pvfmkwlolt.mvl
  llvm.ve.vl.pvfmkwlolt.mvml
  llvm.ve.vl.pvfmkwloltnan.mvl
  llvm.ve.vl.pvfmkwloltnan.mvml
  llvm.ve.vl.pvfmkwlonan.mvl
  llvm.ve.vl.pvfmkwlonan.mvml
  llvm.ve.vl.pvfmkwlone.mvl
  llvm.ve.vl.pvfmkwlone.mvml
  llvm.ve.vl.pvfmkwlonenan.mvl
  llvm.ve.vl.pvfmkwlonenan.mvml
  llvm.ve.vl.pvfmkwlonum.mvl
  llvm.ve.vl.pvfmkwlonum.mvml
  llvm.ve.vl.pvfmkwlt.MvMl
  llvm.ve.vl.pvfmkwlt.Mvl
  llvm.ve.vl.pvfmkwltnan.MvMl
  llvm.ve.vl.pvfmkwltnan.Mvl
  llvm.ve.vl.pvfmkwnan.MvMl
  llvm.ve.vl.pvfmkwnan.Mvl
  llvm.ve.vl.pvfmkwne.MvMl
  llvm.ve.vl.pvfmkwne.Mvl
  llvm.ve.vl.pvfmkwnenan.MvMl
  llvm.ve.vl.pvfmkwnenan.Mvl
  llvm.ve.vl.pvfmkwnum.MvMl
  llvm.ve.vl.pvfmkwnum.Mvl
  llvm.ve.vl.pvfmkwupeq.mvl
  llvm.ve.vl.pvfmkwupeq.mvml
  llvm.ve.vl.pvfmkwupeqnan.mvl
  llvm.ve.vl.pvfmkwupeqnan.mvml
  llvm.ve.vl.pvfmkwupge.mvl
  llvm.ve.vl.pvfmkwupge.mvml
  llvm.ve.vl.pvfmkwupgenan.mvl
  llvm.ve.vl.pvfmkwupgenan.mvml
  llvm.ve.vl.pvfmkwupgt.mvl
  llvm.ve.vl.pvfmkwupgt.mvml
  llvm.ve.vl.pvfmkwupgtnan.mvl
  llvm.ve.vl.pvfmkwupgtnan.mvml
  llvm.ve.vl.pvfmkwuple.mvl
  llvm.ve.vl.pvfmkwuple.mvml
  llvm.ve.vl.pvfmkwuplenan.mvl
  llvm.ve.vl.pvfmkwuplenan.mvml
  llvm.ve.vl.pvfmkwuplt.mvl
  llvm.ve.vl.pvfmkwuplt.mvml
  llvm.ve.vl.pvfmkwupltnan.mvl
  llvm.ve.vl.pvfmkwupltnan.mvml
  llvm.ve.vl.pvfmkwupnan.mvl
  llvm.ve.vl.pvfmkwupnan.mvml
  llvm.ve.vl.pvfmkwupne.mvl
  llvm.ve.vl.pvfmkwupne.mvml
  llvm.ve.vl.pvfmkwupnenan.mvl
  llvm.ve.vl.pvfmkwupnenan.mvml
  llvm.ve.vl.pvfmkwupnum.mvl
  llvm.ve.vl.pvfmkwupnum.mvml
  llvm.ve.vl.pvfmsb.vsvvMvl
  llvm.ve.vl.pvfmsb.vsvvl
  llvm.ve.vl.pvfmsb.vsvvvl
  llvm.ve.vl.pvfmsb.vvsvMvl
  llvm.ve.vl.pvfmsb.vvsvl
  llvm.ve.vl.pvfmsb.vvsvvl
  llvm.ve.vl.pvfmsb.vvvvMvl
  llvm.ve.vl.pvfmsb.vvvvl
  llvm.ve.vl.pvfmsb.vvvvvl
  llvm.ve.vl.pvfmul.vsvMvl
  llvm.ve.vl.pvfmul.vsvl
  llvm.ve.vl.pvfmul.vsvvl
  llvm.ve.vl.pvfmul.vvvMvl
  llvm.ve.vl.pvfmul.vvvl
  llvm.ve.vl.pvfmul.vvvvl
  llvm.ve.vl.pvfnmad.vsvvMvl
  llvm.ve.vl.pvfnmad.vsvvl
  llvm.ve.vl.pvfnmad.vsvvvl
  llvm.ve.vl.pvfnmad.vvsvMvl
  llvm.ve.vl.pvfnmad.vvsvl
  llvm.ve.vl.pvfnmad.vvsvvl
  llvm.ve.vl.pvfnmad.vvvvMvl
  llvm.ve.vl.pvfnmad.vvvvl
  llvm.ve.vl.pvfnmad.vvvvvl
  llvm.ve.vl.pvfnmsb.vsvvMvl
  llvm.ve.vl.pvfnmsb.vsvvl
  llvm.ve.vl.pvfnmsb.vsvvvl
  llvm.ve.vl.pvfnmsb.vvsvMvl
  llvm.ve.vl.pvfnmsb.vvsvl
  llvm.ve.vl.pvfnmsb.vvsvvl
  llvm.ve.vl.pvfnmsb.vvvvMvl
  llvm.ve.vl.pvfnmsb.vvvvl
  llvm.ve.vl.pvfnmsb.vvvvvl
  llvm.ve.vl.pvfsub.vsvMvl
  llvm.ve.vl.pvfsub.vsvl
  llvm.ve.vl.pvfsub.vsvvl
  llvm.ve.vl.pvfsub.vvvMvl
  llvm.ve.vl.pvfsub.vvvl
  llvm.ve.vl.pvfsub.vvvvl
  llvm.ve.vl.pvldz.vvMvl
  llvm.ve.vl.pvldz.vvl
  llvm.ve.vl.pvldz.vvvl
  llvm.ve.vl.pvldzlo.vvl
  llvm.ve.vl.pvldzlo.vvmvl
  llvm.ve.vl.pvldzlo.vvvl
  llvm.ve.vl.pvldzup.vvl
  llvm.ve.vl.pvldzup.vvmvl
  llvm.ve.vl.pvldzup.vvvl
  llvm.ve.vl.pvmaxs.vsvMvl
  llvm.ve.vl.pvmaxs.vsvl
  llvm.ve.vl.pvmaxs.vsvvl
  llvm.ve.vl.pvmaxs.vvvMvl
  llvm.ve.vl.pvmaxs.vvvl
  llvm.ve.vl.pvmaxs.vvvvl
  llvm.ve.vl.pvmins.vsvMvl
  llvm.ve.vl.pvmins.vsvl
  llvm.ve.vl.pvmins.vsvvl
  llvm.ve.vl.pvmins.vvvMvl
  llvm.ve.vl.pvmins.vvvl
  llvm.ve.vl.pvmins.vvvvl
  llvm.ve.vl.pvor.vsvMvl
  llvm.ve.vl.pvor.vsvl
  llvm.ve.vl.pvor.vsvvl
  llvm.ve.vl.pvor.vvvMvl
  llvm.ve.vl.pvor.vvvl
  llvm.ve.vl.pvor.vvvvl
  llvm.ve.vl.pvpcnt.vvMvl
  llvm.ve.vl.pvpcnt.vvl
  llvm.ve.vl.pvpcnt.vvvl
  llvm.ve.vl.pvpcntlo.vvl
  llvm.ve.vl.pvpcntlo.vvmvl
  llvm.ve.vl.pvpcntlo.vvvl
  llvm.ve.vl.pvpcntup.vvl
  llvm.ve.vl.pvpcntup.vvmvl
  llvm.ve.vl.pvpcntup.vvvl
  llvm.ve.vl.pvrcp.vvl
  llvm.ve.vl.pvrcp.vvvl
  llvm.ve.vl.pvrsqrt.vvl
  llvm.ve.vl.pvrsqrt.vvvl
  llvm.ve.vl.pvrsqrtnex.vvl
  llvm.ve.vl.pvrsqrtnex.vvvl
  llvm.ve.vl.pvseq.vl
  llvm.ve.vl.pvseq.vvl
  llvm.ve.vl.pvseqlo.vl
  llvm.ve.vl.pvseqlo.vvl
  llvm.ve.vl.pvsequp.vl
  llvm.ve.vl.pvsequp.vvl
  llvm.ve.vl.pvsla.vvsMvl
  llvm.ve.vl.pvsla.vvsl
  llvm.ve.vl.pvsla.vvsvl
  llvm.ve.vl.pvsla.vvvMvl
  llvm.ve.vl.pvsla.vvvl
  llvm.ve.vl.pvsla.vvvvl
  llvm.ve.vl.pvsll.vvsMvl
  llvm.ve.vl.pvsll.vvsl
  llvm.ve.vl.pvsll.vvsvl
  llvm.ve.vl.pvsll.vvvMvl
  llvm.ve.vl.pvsll.vvvl
  llvm.ve.vl.pvsll.vvvvl
  llvm.ve.vl.pvsra.vvsMvl
  llvm.ve.vl.pvsra.vvsl
  llvm.ve.vl.pvsra.vvsvl
  llvm.ve.vl.pvsra.vvvMvl
  llvm.ve.vl.pvsra.vvvl
  llvm.ve.vl.pvsra.vvvvl
  llvm.ve.vl.pvsrl.vvsMvl
  llvm.ve.vl.pvsrl.vvsl
  llvm.ve.vl.pvsrl.vvsvl
  llvm.ve.vl.pvsrl.vvvMvl
  llvm.ve.vl.pvsrl.vvvl
  llvm.ve.vl.pvsrl.vvvvl
  llvm.ve.vl.pvsubs.vsvMvl
  llvm.ve.vl.pvsubs.vsvl
  llvm.ve.vl.pvsubs.vsvvl
  llvm.ve.vl.pvsubs.vvvMvl
  llvm.ve.vl.pvsubs.vvvl
  llvm.ve.vl.pvsubs.vvvvl
  llvm.ve.vl.pvsubu.vsvMvl
  llvm.ve.vl.pvsubu.vsvl
  llvm.ve.vl.pvsubu.vsvvl
  llvm.ve.vl.pvsubu.vvvMvl
  llvm.ve.vl.pvsubu.vvvl
  llvm.ve.vl.pvsubu.vvvvl
  llvm.ve.vl.pvxor.vsvMvl
  llvm.ve.vl.pvxor.vsvl
  llvm.ve.vl.pvxor.vsvvl
  llvm.ve.vl.pvxor.vvvMvl
  llvm.ve.vl.pvxor.vvvl
  llvm.ve.vl.pvxor.vvvvl
  llvm.ve.vl.svm.sMs
  llvm.ve.vl.svm.sms
  llvm.ve.vl.tovm.sml
  llvm.ve.vl.vaddsl.vsvl
  llvm.ve.vl.vaddsl.vsvmvl
  llvm.ve.vl.vaddsl.vsvvl
  llvm.ve.vl.vaddsl.vvvl
  llvm.ve.vl.vaddsl.vvvmvl
  llvm.ve.vl.vaddsl.vvvvl
  llvm.ve.vl.vaddswsx.vsvl
  llvm.ve.vl.vaddswsx.vsvmvl
  llvm.ve.vl.vaddswsx.vsvvl
  llvm.ve.vl.vaddswsx.vvvl
  llvm.ve.vl.vaddswsx.vvvmvl
  llvm.ve.vl.vaddswsx.vvvvl
  llvm.ve.vl.vaddswzx.vsvl
  llvm.ve.vl.vaddswzx.vsvmvl
  llvm.ve.vl.vaddswzx.vsvvl
  llvm.ve.vl.vaddswzx.vvvl
  llvm.ve.vl.vaddswzx.vvvmvl
  llvm.ve.vl.vaddswzx.vvvvl
  llvm.ve.vl.vaddul.vsvl
  llvm.ve.vl.vaddul.vsvmvl
  llvm.ve.vl.vaddul.vsvvl
  llvm.ve.vl.vaddul.vvvl
  llvm.ve.vl.vaddul.vvvmvl
  llvm.ve.vl.vaddul.vvvvl
  llvm.ve.vl.vadduw.vsvl
  llvm.ve.vl.vadduw.vsvmvl
  llvm.ve.vl.vadduw.vsvvl
  llvm.ve.vl.vadduw.vvvl
  llvm.ve.vl.vadduw.vvvmvl
  llvm.ve.vl.vadduw.vvvvl
  llvm.ve.vl.vand.vsvl
  llvm.ve.vl.vand.vsvmvl
  llvm.ve.vl.vand.vsvvl
  llvm.ve.vl.vand.vvvl
  llvm.ve.vl.vand.vvvmvl
  llvm.ve.vl.vand.vvvvl
  llvm.ve.vl.vbrdd.vsl
  llvm.ve.vl.vbrdd.vsmvl
  llvm.ve.vl.vbrdd.vsvl
  llvm.ve.vl.vbrdl.vsl
  llvm.ve.vl.vbrdl.vsmvl
  llvm.ve.vl.vbrdl.vsvl
  llvm.ve.vl.vbrds.vsl
  llvm.ve.vl.vbrds.vsmvl
  llvm.ve.vl.vbrds.vsvl
  llvm.ve.vl.vbrdw.vsl
  llvm.ve.vl.vbrdw.vsmvl
  llvm.ve.vl.vbrdw.vsvl
  llvm.ve.vl.vbrv.vvl
  llvm.ve.vl.vbrv.vvmvl
  llvm.ve.vl.vbrv.vvvl
  llvm.ve.vl.vcmpsl.vsvl
  llvm.ve.vl.vcmpsl.vsvmvl
  llvm.ve.vl.vcmpsl.vsvvl
  llvm.ve.vl.vcmpsl.vvvl
  llvm.ve.vl.vcmpsl.vvvmvl
  llvm.ve.vl.vcmpsl.vvvvl
  llvm.ve.vl.vcmpswsx.vsvl
  llvm.ve.vl.vcmpswsx.vsvmvl
  llvm.ve.vl.vcmpswsx.vsvvl
  llvm.ve.vl.vcmpswsx.vvvl
  llvm.ve.vl.vcmpswsx.vvvmvl
  llvm.ve.vl.vcmpswsx.vvvvl
  llvm.ve.vl.vcmpswzx.vsvl
  llvm.ve.vl.vcmpswzx.vsvmvl
  llvm.ve.vl.vcmpswzx.vsvvl
  llvm.ve.vl.vcmpswzx.vvvl
  llvm.ve.vl.vcmpswzx.vvvmvl
  llvm.ve.vl.vcmpswzx.vvvvl
  llvm.ve.vl.vcmpul.vsvl
  llvm.ve.vl.vcmpul.vsvmvl
  llvm.ve.vl.vcmpul.vsvvl
  llvm.ve.vl.vcmpul.vvvl
  llvm.ve.vl.vcmpul.vvvmvl
  llvm.ve.vl.vcmpul.vvvvl
  llvm.ve.vl.vcmpuw.vsvl
  llvm.ve.vl.vcmpuw.vsvmvl
  llvm.ve.vl.vcmpuw.vsvvl
  llvm.ve.vl.vcmpuw.vvvl
  llvm.ve.vl.vcmpuw.vvvmvl
  llvm.ve.vl.vcmpuw.vvvvl
  llvm.ve.vl.vcp.vvmvl
  llvm.ve.vl.vcvtdl.vvl
  llvm.ve.vl.vcvtdl.vvvl
  llvm.ve.vl.vcvtds.vvl
  llvm.ve.vl.vcvtds.vvvl
  llvm.ve.vl.vcvtdw.vvl
  llvm.ve.vl.vcvtdw.vvvl
  llvm.ve.vl.vcvtld.vvl
  llvm.ve.vl.vcvtld.vvmvl
  llvm.ve.vl.vcvtld.vvvl
  llvm.ve.vl.vcvtldrz.vvl
  llvm.ve.vl.vcvtldrz.vvmvl
  llvm.ve.vl.vcvtldrz.vvvl
  llvm.ve.vl.vcvtsd.vvl
  llvm.ve.vl.vcvtsd.vvvl
  llvm.ve.vl.vcvtsw.vvl
  llvm.ve.vl.vcvtsw.vvvl
  llvm.ve.vl.vcvtwdsx.vvl
  llvm.ve.vl.vcvtwdsx.vvmvl
  llvm.ve.vl.vcvtwdsx.vvvl
  llvm.ve.vl.vcvtwdsxrz.vvl
  llvm.ve.vl.vcvtwdsxrz.vvmvl
  llvm.ve.vl.vcvtwdsxrz.vvvl
  llvm.ve.vl.vcvtwdzx.vvl
  llvm.ve.vl.vcvtwdzx.vvmvl
  llvm.ve.vl.vcvtwdzx.vvvl
  llvm.ve.vl.vcvtwdzxrz.vvl
  llvm.ve.vl.vcvtwdzxrz.vvmvl
  llvm.ve.vl.vcvtwdzxrz.vvvl
  llvm.ve.vl.vcvtwssx.vvl
  llvm.ve.vl.vcvtwssx.vvmvl
  llvm.ve.vl.vcvtwssx.vvvl
  llvm.ve.vl.vcvtwssxrz.vvl
  llvm.ve.vl.vcvtwssxrz.vvmvl
  llvm.ve.vl.vcvtwssxrz.vvvl
  llvm.ve.vl.vcvtwszx.vvl
  llvm.ve.vl.vcvtwszx.vvmvl
  llvm.ve.vl.vcvtwszx.vvvl
  llvm.ve.vl.vcvtwszxrz.vvl
  llvm.ve.vl.vcvtwszxrz.vvmvl
  llvm.ve.vl.vcvtwszxrz.vvvl
  llvm.ve.vl.vdivsl.vsvl
  llvm.ve.vl.vdivsl.vsvmvl
  llvm.ve.vl.vdivsl.vsvvl
  llvm.ve.vl.vdivsl.vvsl
  llvm.ve.vl.vdivsl.vvsmvl
  llvm.ve.vl.vdivsl.vvsvl
  llvm.ve.vl.vdivsl.vvvl
  llvm.ve.vl.vdivsl.vvvmvl
  llvm.ve.vl.vdivsl.vvvvl
  llvm.ve.vl.vdivswsx.vsvl
  llvm.ve.vl.vdivswsx.vsvmvl
  llvm.ve.vl.vdivswsx.vsvvl
  llvm.ve.vl.vdivswsx.vvsl
  llvm.ve.vl.vdivswsx.vvsmvl
  llvm.ve.vl.vdivswsx.vvsvl
  llvm.ve.vl.vdivswsx.vvvl
  llvm.ve.vl.vdivswsx.vvvmvl
  llvm.ve.vl.vdivswsx.vvvvl
  llvm.ve.vl.vdivswzx.vsvl
  llvm.ve.vl.vdivswzx.vsvmvl
  llvm.ve.vl.vdivswzx.vsvvl
  llvm.ve.vl.vdivswzx.vvsl
  llvm.ve.vl.vdivswzx.vvsmvl
  llvm.ve.vl.vdivswzx.vvsvl
  llvm.ve.vl.vdivswzx.vvvl
  llvm.ve.vl.vdivswzx.vvvmvl
  llvm.ve.vl.vdivswzx.vvvvl
  llvm.ve.vl.vdivul.vsvl
  llvm.ve.vl.vdivul.vsvmvl
  llvm.ve.vl.vdivul.vsvvl
  llvm.ve.vl.vdivul.vvsl
  llvm.ve.vl.vdivul.vvsmvl
  llvm.ve.vl.vdivul.vvsvl
  llvm.ve.vl.vdivul.vvvl
  llvm.ve.vl.vdivul.vvvmvl
  llvm.ve.vl.vdivul.vvvvl
  llvm.ve.vl.vdivuw.vsvl
  llvm.ve.vl.vdivuw.vsvmvl
  llvm.ve.vl.vdivuw.vsvvl
  llvm.ve.vl.vdivuw.vvsl
  llvm.ve.vl.vdivuw.vvsmvl
  llvm.ve.vl.vdivuw.vvsvl
  llvm.ve.vl.vdivuw.vvvl
  llvm.ve.vl.vdivuw.vvvmvl
  llvm.ve.vl.vdivuw.vvvvl
  llvm.ve.vl.veqv.vsvl
  llvm.ve.vl.veqv.vsvmvl
  llvm.ve.vl.veqv.vsvvl
  llvm.ve.vl.veqv.vvvl
  llvm.ve.vl.veqv.vvvmvl
  llvm.ve.vl.veqv.vvvvl
  llvm.ve.vl.vex.vvmvl
  llvm.ve.vl.vfaddd.vsvl
  llvm.ve.vl.vfaddd.vsvmvl
  llvm.ve.vl.vfaddd.vsvvl
  llvm.ve.vl.vfaddd.vvvl
  llvm.ve.vl.vfaddd.vvvmvl
  llvm.ve.vl.vfaddd.vvvvl
  llvm.ve.vl.vfadds.vsvl
  llvm.ve.vl.vfadds.vsvmvl
  llvm.ve.vl.vfadds.vsvvl
  llvm.ve.vl.vfadds.vvvl
  llvm.ve.vl.vfadds.vvvmvl
  llvm.ve.vl.vfadds.vvvvl
  llvm.ve.vl.vfcmpd.vsvl
  llvm.ve.vl.vfcmpd.vsvmvl
  llvm.ve.vl.vfcmpd.vsvvl
  llvm.ve.vl.vfcmpd.vvvl
  llvm.ve.vl.vfcmpd.vvvmvl
  llvm.ve.vl.vfcmpd.vvvvl
  llvm.ve.vl.vfcmps.vsvl
  llvm.ve.vl.vfcmps.vsvmvl
  llvm.ve.vl.vfcmps.vsvvl
  llvm.ve.vl.vfcmps.vvvl
  llvm.ve.vl.vfcmps.vvvmvl
  llvm.ve.vl.vfcmps.vvvvl
  llvm.ve.vl.vfdivd.vsvl
  llvm.ve.vl.vfdivd.vsvmvl
  llvm.ve.vl.vfdivd.vsvvl
  llvm.ve.vl.vfdivd.vvvl
  llvm.ve.vl.vfdivd.vvvmvl
  llvm.ve.vl.vfdivd.vvvvl
  llvm.ve.vl.vfdivs.vsvl
  llvm.ve.vl.vfdivs.vsvmvl
  llvm.ve.vl.vfdivs.vsvvl
  llvm.ve.vl.vfdivs.vvvl
  llvm.ve.vl.vfdivs.vvvmvl
  llvm.ve.vl.vfdivs.vvvvl
  llvm.ve.vl.vfmadd.vsvvl
  llvm.ve.vl.vfmadd.vsvvmvl
  llvm.ve.vl.vfmadd.vsvvvl
  llvm.ve.vl.vfmadd.vvsvl
  llvm.ve.vl.vfmadd.vvsvmvl
  llvm.ve.vl.vfmadd.vvsvvl
  llvm.ve.vl.vfmadd.vvvvl
  llvm.ve.vl.vfmadd.vvvvmvl
  llvm.ve.vl.vfmadd.vvvvvl
  llvm.ve.vl.vfmads.vsvvl
  llvm.ve.vl.vfmads.vsvvmvl
  llvm.ve.vl.vfmads.vsvvvl
  llvm.ve.vl.vfmads.vvsvl
  llvm.ve.vl.vfmads.vvsvmvl
  llvm.ve.vl.vfmads.vvsvvl
  llvm.ve.vl.vfmads.vvvvl
  llvm.ve.vl.vfmads.vvvvmvl
  llvm.ve.vl.vfmads.vvvvvl
  llvm.ve.vl.vfmaxd.vsvl
  llvm.ve.vl.vfmaxd.vsvmvl
  llvm.ve.vl.vfmaxd.vsvvl
  llvm.ve.vl.vfmaxd.vvvl
  llvm.ve.vl.vfmaxd.vvvmvl
  llvm.ve.vl.vfmaxd.vvvvl
  llvm.ve.vl.vfmaxs.vsvl
  llvm.ve.vl.vfmaxs.vsvmvl
  llvm.ve.vl.vfmaxs.vsvvl
  llvm.ve.vl.vfmaxs.vvvl
  llvm.ve.vl.vfmaxs.vvvmvl
  llvm.ve.vl.vfmaxs.vvvvl
  llvm.ve.vl.vfmind.vsvl
  llvm.ve.vl.vfmind.vsvmvl
  llvm.ve.vl.vfmind.vsvvl
  llvm.ve.vl.vfmind.vvvl
  llvm.ve.vl.vfmind.vvvmvl
  llvm.ve.vl.vfmind.vvvvl
  llvm.ve.vl.vfmins.vsvl
  llvm.ve.vl.vfmins.vsvmvl
  llvm.ve.vl.vfmins.vsvvl
  llvm.ve.vl.vfmins.vvvl
  llvm.ve.vl.vfmins.vvvmvl
  llvm.ve.vl.vfmins.vvvvl
  llvm.ve.vl.vfmkdeq.mvl
  llvm.ve.vl.vfmkdeq.mvml
  llvm.ve.vl.vfmkdeqnan.mvl
  llvm.ve.vl.vfmkdeqnan.mvml
  llvm.ve.vl.vfmkdge.mvl
  llvm.ve.vl.vfmkdge.mvml
  llvm.ve.vl.vfmkdgenan.mvl
  llvm.ve.vl.vfmkdgenan.mvml
  llvm.ve.vl.vfmkdgt.mvl
  llvm.ve.vl.vfmkdgt.mvml
  llvm.ve.vl.vfmkdgtnan.mvl
  llvm.ve.vl.vfmkdgtnan.mvml
  llvm.ve.vl.vfmkdle.mvl
  llvm.ve.vl.vfmkdle.mvml
  llvm.ve.vl.vfmkdlenan.mvl
  llvm.ve.vl.vfmkdlenan.mvml
  llvm.ve.vl.vfmkdlt.mvl
  llvm.ve.vl.vfmkdlt.mvml
  llvm.ve.vl.vfmkdltnan.mvl
  llvm.ve.vl.vfmkdltnan.mvml
  llvm.ve.vl.vfmkdnan.mvl
  llvm.ve.vl.vfmkdnan.mvml
  llvm.ve.vl.vfmkdne.mvl
  llvm.ve.vl.vfmkdne.mvml
  llvm.ve.vl.vfmkdnenan.mvl
  llvm.ve.vl.vfmkdnenan.mvml
  llvm.ve.vl.vfmkdnum.mvl
  llvm.ve.vl.vfmkdnum.mvml
  llvm.ve.vl.vfmklaf.ml
  llvm.ve.vl.vfmklat.ml
  llvm.ve.vl.vfmkleq.mvl
  llvm.ve.vl.vfmkleq.mvml
  llvm.ve.vl.vfmkleqnan.mvl
  llvm.ve.vl.vfmkleqnan.mvml
  llvm.ve.vl.vfmklge.mvl
  llvm.ve.vl.vfmklge.mvml
  llvm.ve.vl.vfmklgenan.mvl
  llvm.ve.vl.vfmklgenan.mvml
  llvm.ve.vl.vfmklgt.mvl
  llvm.ve.vl.vfmklgt.mvml
  llvm.ve.vl.vfmklgtnan.mvl
  llvm.ve.vl.vfmklgtnan.mvml
  llvm.ve.vl.vfmklle.mvl
  llvm.ve.vl.vfmklle.mvml
  llvm.ve.vl.vfmkllenan.mvl
  llvm.ve.vl.vfmkllenan.mvml
  llvm.ve.vl.vfmkllt.mvl
  llvm.ve.vl.vfmkllt.mvml
  llvm.ve.vl.vfmklltnan.mvl
  llvm.ve.vl.vfmklltnan.mvml
  llvm.ve.vl.vfmklnan.mvl
  llvm.ve.vl.vfmklnan.mvml
  llvm.ve.vl.vfmklne.mvl
  llvm.ve.vl.vfmklne.mvml
  llvm.ve.vl.vfmklnenan.mvl
  llvm.ve.vl.vfmklnenan.mvml
  llvm.ve.vl.vfmklnum.mvl
  llvm.ve.vl.vfmklnum.mvml
  llvm.ve.vl.vfmkseq.mvl
  llvm.ve.vl.vfmkseq.mvml
  llvm.ve.vl.vfmkseqnan.mvl
  llvm.ve.vl.vfmkseqnan.mvml
  llvm.ve.vl.vfmksge.mvl
  llvm.ve.vl.vfmksge.mvml
  llvm.ve.vl.vfmksgenan.mvl
  llvm.ve.vl.vfmksgenan.mvml
  llvm.ve.vl.vfmksgt.mvl
  llvm.ve.vl.vfmksgt.mvml
  llvm.ve.vl.vfmksgtnan.mvl
  llvm.ve.vl.vfmksgtnan.mvml
  llvm.ve.vl.vfmksle.mvl
  llvm.ve.vl.vfmksle.mvml
  llvm.ve.vl.vfmkslenan.mvl
  llvm.ve.vl.vfmkslenan.mvml
  llvm.ve.vl.vfmkslt.mvl
  llvm.ve.vl.vfmkslt.mvml
  llvm.ve.vl.vfmksltnan.mvl
  llvm.ve.vl.vfmksltnan.mvml
  llvm.ve.vl.vfmksnan.mvl
  llvm.ve.vl.vfmksnan.mvml
  llvm.ve.vl.vfmksne.mvl
  llvm.ve.vl.vfmksne.mvml
  llvm.ve.vl.vfmksnenan.mvl
  llvm.ve.vl.vfmksnenan.mvml
  llvm.ve.vl.vfmksnum.mvl
  llvm.ve.vl.vfmksnum.mvml
  llvm.ve.vl.vfmkweq.mvl
  llvm.ve.vl.vfmkweq.mvml
  llvm.ve.vl.vfmkweqnan.mvl
  llvm.ve.vl.vfmkweqnan.mvml
  llvm.ve.vl.vfmkwge.mvl
  llvm.ve.vl.vfmkwge.mvml
  llvm.ve.vl.vfmkwgenan.mvl
  llvm.ve.vl.vfmkwgenan.mvml
  llvm.ve.vl.vfmkwgt.mvl
  llvm.ve.vl.vfmkwgt.mvml
  llvm.ve.vl.vfmkwgtnan.mvl
  llvm.ve.vl.vfmkwgtnan.mvml
  llvm.ve.vl.vfmkwle.mvl
  llvm.ve.vl.vfmkwle.mvml
  llvm.ve.vl.vfmkwlenan.mvl
  llvm.ve.vl.vfmkwlenan.mvml
  llvm.ve.vl.vfmkwlt.mvl
  llvm.ve.vl.vfmkwlt.mvml
  llvm.ve.vl.vfmkwltnan.mvl
  llvm.ve.vl.vfmkwltnan.mvml
  llvm.ve.vl.vfmkwnan.mvl
  llvm.ve.vl.vfmkwnan.mvml
  llvm.ve.vl.vfmkwne.mvl
  llvm.ve.vl.vfmkwne.mvml
  llvm.ve.vl.vfmkwnenan.mvl
  llvm.ve.vl.vfmkwnenan.mvml
  llvm.ve.vl.vfmkwnum.mvl
  llvm.ve.vl.vfmkwnum.mvml
  llvm.ve.vl.vfmsbd.vsvvl
  llvm.ve.vl.vfmsbd.vsvvmvl
  llvm.ve.vl.vfmsbd.vsvvvl
  llvm.ve.vl.vfmsbd.vvsvl
  llvm.ve.vl.vfmsbd.vvsvmvl
  llvm.ve.vl.vfmsbd.vvsvvl
  llvm.ve.vl.vfmsbd.vvvvl
  llvm.ve.vl.vfmsbd.vvvvmvl
  llvm.ve.vl.vfmsbd.vvvvvl
  llvm.ve.vl.vfmsbs.vsvvl
  llvm.ve.vl.vfmsbs.vsvvmvl
  llvm.ve.vl.vfmsbs.vsvvvl
  llvm.ve.vl.vfmsbs.vvsvl
  llvm.ve.vl.vfmsbs.vvsvmvl
  llvm.ve.vl.vfmsbs.vvsvvl
  llvm.ve.vl.vfmsbs.vvvvl
  llvm.ve.vl.vfmsbs.vvvvmvl
  llvm.ve.vl.vfmsbs.vvvvvl
  llvm.ve.vl.vfmuld.vsvl
  llvm.ve.vl.vfmuld.vsvmvl
  llvm.ve.vl.vfmuld.vsvvl
  llvm.ve.vl.vfmuld.vvvl
  llvm.ve.vl.vfmuld.vvvmvl
  llvm.ve.vl.vfmuld.vvvvl
  llvm.ve.vl.vfmuls.vsvl
  llvm.ve.vl.vfmuls.vsvmvl
  llvm.ve.vl.vfmuls.vsvvl
  llvm.ve.vl.vfmuls.vvvl
  llvm.ve.vl.vfmuls.vvvmvl
  llvm.ve.vl.vfmuls.vvvvl
  llvm.ve.vl.vfnmadd.vsvvl
  llvm.ve.vl.vfnmadd.vsvvmvl
  llvm.ve.vl.vfnmadd.vsvvvl
  llvm.ve.vl.vfnmadd.vvsvl
  llvm.ve.vl.vfnmadd.vvsvmvl
  llvm.ve.vl.vfnmadd.vvsvvl
  llvm.ve.vl.vfnmadd.vvvvl
  llvm.ve.vl.vfnmadd.vvvvmvl
  llvm.ve.vl.vfnmadd.vvvvvl
  llvm.ve.vl.vfnmads.vsvvl
  llvm.ve.vl.vfnmads.vsvvmvl
  llvm.ve.vl.vfnmads.vsvvvl
  llvm.ve.vl.vfnmads.vvsvl
  llvm.ve.vl.vfnmads.vvsvmvl
  llvm.ve.vl.vfnmads.vvsvvl
  llvm.ve.vl.vfnmads.vvvvl
  llvm.ve.vl.vfnmads.vvvvmvl
  llvm.ve.vl.vfnmads.vvvvvl
  llvm.ve.vl.vfnmsbd.vsvvl
  llvm.ve.vl.vfnmsbd.vsvvmvl
  llvm.ve.vl.vfnmsbd.vsvvvl
  llvm.ve.vl.vfnmsbd.vvsvl
  llvm.ve.vl.vfnmsbd.vvsvmvl
  llvm.ve.vl.vfnmsbd.vvsvvl
  llvm.ve.vl.vfnmsbd.vvvvl
  llvm.ve.vl.vfnmsbd.vvvvmvl
  llvm.ve.vl.vfnmsbd.vvvvvl
  llvm.ve.vl.vfnmsbs.vsvvl
  llvm.ve.vl.vfnmsbs.vsvvmvl
  llvm.ve.vl.vfnmsbs.vsvvvl
  llvm.ve.vl.vfnmsbs.vvsvl
  llvm.ve.vl.vfnmsbs.vvsvmvl
  llvm.ve.vl.vfnmsbs.vvsvvl
  llvm.ve.vl.vfnmsbs.vvvvl
  llvm.ve.vl.vfnmsbs.vvvvmvl
  llvm.ve.vl.vfnmsbs.vvvvvl
  llvm.ve.vl.vfrmaxdfst.vvl
  llvm.ve.vl.vfrmaxdfst.vvvl
  llvm.ve.vl.vfrmaxdlst.vvl
  llvm.ve.vl.vfrmaxdlst.vvvl
  llvm.ve.vl.vfrmaxsfst.vvl
  llvm.ve.vl.vfrmaxsfst.vvvl
  llvm.ve.vl.vfrmaxslst.vvl
  llvm.ve.vl.vfrmaxslst.vvvl
  llvm.ve.vl.vfrmindfst.vvl
  llvm.ve.vl.vfrmindfst.vvvl
  llvm.ve.vl.vfrmindlst.vvl
  llvm.ve.vl.vfrmindlst.vvvl
  llvm.ve.vl.vfrminsfst.vvl
  llvm.ve.vl.vfrminsfst.vvvl
  llvm.ve.vl.vfrminslst.vvl
  llvm.ve.vl.vfrminslst.vvvl
  llvm.ve.vl.vfsqrtd.vvl
  llvm.ve.vl.vfsqrtd.vvvl
  llvm.ve.vl.vfsqrts.vvl
  llvm.ve.vl.vfsqrts.vvvl
  llvm.ve.vl.vfsubd.vsvl
  llvm.ve.vl.vfsubd.vsvmvl
  llvm.ve.vl.vfsubd.vsvvl
  llvm.ve.vl.vfsubd.vvvl
  llvm.ve.vl.vfsubd.vvvmvl
  llvm.ve.vl.vfsubd.vvvvl
  llvm.ve.vl.vfsubs.vsvl
  llvm.ve.vl.vfsubs.vsvmvl
  llvm.ve.vl.vfsubs.vsvvl
  llvm.ve.vl.vfsubs.vvvl
  llvm.ve.vl.vfsubs.vvvmvl
  llvm.ve.vl.vfsubs.vvvvl
  llvm.ve.vl.vfsumd.vvl
  llvm.ve.vl.vfsumd.vvml
  llvm.ve.vl.vfsums.vvl
  llvm.ve.vl.vfsums.vvml
  llvm.ve.vl.vldz.vvl
  llvm.ve.vl.vldz.vvmvl
  llvm.ve.vl.vldz.vvvl
  llvm.ve.vl.vmaxsl.vsvl
  llvm.ve.vl.vmaxsl.vsvmvl
  llvm.ve.vl.vmaxsl.vsvvl
  llvm.ve.vl.vmaxsl.vvvl
  llvm.ve.vl.vmaxsl.vvvmvl
  llvm.ve.vl.vmaxsl.vvvvl
  llvm.ve.vl.vmaxswsx.vsvl
  llvm.ve.vl.vmaxswsx.vsvmvl
  llvm.ve.vl.vmaxswsx.vsvvl
  llvm.ve.vl.vmaxswsx.vvvl
  llvm.ve.vl.vmaxswsx.vvvmvl
  llvm.ve.vl.vmaxswsx.vvvvl
  llvm.ve.vl.vmaxswzx.vsvl
  llvm.ve.vl.vmaxswzx.vsvmvl
  llvm.ve.vl.vmaxswzx.vsvvl
  llvm.ve.vl.vmaxswzx.vvvl
  llvm.ve.vl.vmaxswzx.vvvmvl
  llvm.ve.vl.vmaxswzx.vvvvl
  llvm.ve.vl.vminsl.vsvl
  llvm.ve.vl.vminsl.vsvmvl
  llvm.ve.vl.vminsl.vsvvl
  llvm.ve.vl.vminsl.vvvl
  llvm.ve.vl.vminsl.vvvmvl
  llvm.ve.vl.vminsl.vvvvl
  llvm.ve.vl.vminswsx.vsvl
  llvm.ve.vl.vminswsx.vsvmvl
  llvm.ve.vl.vminswsx.vsvvl
  llvm.ve.vl.vminswsx.vvvl
  llvm.ve.vl.vminswsx.vvvmvl
  llvm.ve.vl.vminswsx.vvvvl
  llvm.ve.vl.vminswzx.vsvl
  llvm.ve.vl.vminswzx.vsvmvl
  llvm.ve.vl.vminswzx.vsvvl
  llvm.ve.vl.vminswzx.vvvl
  llvm.ve.vl.vminswzx.vvvmvl
  llvm.ve.vl.vminswzx.vvvvl
  llvm.ve.vl.vmrg.vsvml
  llvm.ve.vl.vmrg.vsvmvl
  llvm.ve.vl.vmrg.vvvml
  llvm.ve.vl.vmrg.vvvmvl
  llvm.ve.vl.vmrgw.vsvMl
  llvm.ve.vl.vmrgw.vsvMvl
  llvm.ve.vl.vmrgw.vvvMl
  llvm.ve.vl.vmrgw.vvvMvl
  llvm.ve.vl.vmulsl.vsvl
  llvm.ve.vl.vmulsl.vsvmvl
  llvm.ve.vl.vmulsl.vsvvl
  llvm.ve.vl.vmulsl.vvvl
  llvm.ve.vl.vmulsl.vvvmvl
  llvm.ve.vl.vmulsl.vvvvl
  llvm.ve.vl.vmulslw.vsvl
  llvm.ve.vl.vmulslw.vsvvl
  llvm.ve.vl.vmulslw.vvvl
  llvm.ve.vl.vmulslw.vvvvl
  llvm.ve.vl.vmulswsx.vsvl
  llvm.ve.vl.vmulswsx.vsvmvl
  llvm.ve.vl.vmulswsx.vsvvl
  llvm.ve.vl.vmulswsx.vvvl
  llvm.ve.vl.vmulswsx.vvvmvl
  llvm.ve.vl.vmulswsx.vvvvl
  llvm.ve.vl.vmulswzx.vsvl
  llvm.ve.vl.vmulswzx.vsvmvl
  llvm.ve.vl.vmulswzx.vsvvl
  llvm.ve.vl.vmulswzx.vvvl
  llvm.ve.vl.vmulswzx.vvvmvl
  llvm.ve.vl.vmulswzx.vvvvl
  llvm.ve.vl.vmulul.vsvl
  llvm.ve.vl.vmulul.vsvmvl
  llvm.ve.vl.vmulul.vsvvl
  llvm.ve.vl.vmulul.vvvl
  llvm.ve.vl.vmulul.vvvmvl
  llvm.ve.vl.vmulul.vvvvl
  llvm.ve.vl.vmuluw.vsvl
  llvm.ve.vl.vmuluw.vsvmvl
  llvm.ve.vl.vmuluw.vsvvl
  llvm.ve.vl.vmuluw.vvvl
  llvm.ve.vl.vmuluw.vvvmvl
  llvm.ve.vl.vmuluw.vvvvl
  llvm.ve.vl.vmv.vsvl
  llvm.ve.vl.vmv.vsvmvl
  llvm.ve.vl.vmv.vsvvl
  llvm.ve.vl.vor.vsvl
  llvm.ve.vl.vor.vsvmvl
  llvm.ve.vl.vor.vsvvl
  llvm.ve.vl.vor.vvvl
  llvm.ve.vl.vor.vvvmvl
  llvm.ve.vl.vor.vvvvl
  llvm.ve.vl.vpcnt.vvl
  llvm.ve.vl.vpcnt.vvmvl
  llvm.ve.vl.vpcnt.vvvl
  llvm.ve.vl.vrand.vvl
  llvm.ve.vl.vrand.vvml
  llvm.ve.vl.vrcpd.vvl
  llvm.ve.vl.vrcpd.vvvl
  llvm.ve.vl.vrcps.vvl
  llvm.ve.vl.vrcps.vvvl
  llvm.ve.vl.vrmaxslfst.vvl
  llvm.ve.vl.vrmaxslfst.vvvl
  llvm.ve.vl.vrmaxsllst.vvl
  llvm.ve.vl.vrmaxsllst.vvvl
  llvm.ve.vl.vrmaxswfstsx.vvl
  llvm.ve.vl.vrmaxswfstsx.vvvl
  llvm.ve.vl.vrmaxswfstzx.vvl
  llvm.ve.vl.vrmaxswfstzx.vvvl
  llvm.ve.vl.vrmaxswlstsx.vvl
  llvm.ve.vl.vrmaxswlstsx.vvvl
  llvm.ve.vl.vrmaxswlstzx.vvl
  llvm.ve.vl.vrmaxswlstzx.vvvl
  llvm.ve.vl.vrminslfst.vvl
  llvm.ve.vl.vrminslfst.vvvl
  llvm.ve.vl.vrminsllst.vvl
  llvm.ve.vl.vrminsllst.vvvl
  llvm.ve.vl.vrminswfstsx.vvl
  llvm.ve.vl.vrminswfstsx.vvvl
  llvm.ve.vl.vrminswfstzx.vvl
  llvm.ve.vl.vrminswfstzx.vvvl
  llvm.ve.vl.vrminswlstsx.vvl
  llvm.ve.vl.vrminswlstsx.vvvl
  llvm.ve.vl.vrminswlstzx.vvl
  llvm.ve.vl.vrminswlstzx.vvvl
  llvm.ve.vl.vror.vvl
  llvm.ve.vl.vror.vvml
  llvm.ve.vl.vrsqrtd.vvl
  llvm.ve.vl.vrsqrtd.vvvl
  llvm.ve.vl.vrsqrtdnex.vvl
  llvm.ve.vl.vrsqrtdnex.vvvl
  llvm.ve.vl.vrsqrts.vvl
  llvm.ve.vl.vrsqrts.vvvl
  llvm.ve.vl.vrsqrtsnex.vvl
  llvm.ve.vl.vrsqrtsnex.vvvl
  llvm.ve.vl.vrxor.vvl
  llvm.ve.vl.vrxor.vvml
  llvm.ve.vl.vseq.vl
  llvm.ve.vl.vseq.vvl
  llvm.ve.vl.vsfa.vvssl
  llvm.ve.vl.vsfa.vvssmvl
  llvm.ve.vl.vsfa.vvssvl
  llvm.ve.vl.vshf.vvvsl
  llvm.ve.vl.vshf.vvvsvl
  llvm.ve.vl.vslal.vvsl
  llvm.ve.vl.vslal.vvsmvl
  llvm.ve.vl.vslal.vvsvl
  llvm.ve.vl.vslal.vvvl
  llvm.ve.vl.vslal.vvvmvl
  llvm.ve.vl.vslal.vvvvl
  llvm.ve.vl.vslawsx.vvsl
  llvm.ve.vl.vslawsx.vvsmvl
  llvm.ve.vl.vslawsx.vvsvl
  llvm.ve.vl.vslawsx.vvvl
  llvm.ve.vl.vslawsx.vvvmvl
  llvm.ve.vl.vslawsx.vvvvl
  llvm.ve.vl.vslawzx.vvsl
  llvm.ve.vl.vslawzx.vvsmvl
  llvm.ve.vl.vslawzx.vvsvl
  llvm.ve.vl.vslawzx.vvvl
  llvm.ve.vl.vslawzx.vvvmvl
  llvm.ve.vl.vslawzx.vvvvl
  llvm.ve.vl.vsll.vvsl
  llvm.ve.vl.vsll.vvsmvl
  llvm.ve.vl.vsll.vvsvl
  llvm.ve.vl.vsll.vvvl
  llvm.ve.vl.vsll.vvvmvl
  llvm.ve.vl.vsll.vvvvl
  llvm.ve.vl.vsral.vvsl
  llvm.ve.vl.vsral.vvsmvl
  llvm.ve.vl.vsral.vvsvl
  llvm.ve.vl.vsral.vvvl
  llvm.ve.vl.vsral.vvvmvl
  llvm.ve.vl.vsral.vvvvl
  llvm.ve.vl.vsrawsx.vvsl
  llvm.ve.vl.vsrawsx.vvsmvl
  llvm.ve.vl.vsrawsx.vvsvl
  llvm.ve.vl.vsrawsx.vvvl
  llvm.ve.vl.vsrawsx.vvvmvl
  llvm.ve.vl.vsrawsx.vvvvl
  llvm.ve.vl.vsrawzx.vvsl
  llvm.ve.vl.vsrawzx.vvsmvl
  llvm.ve.vl.vsrawzx.vvsvl
  llvm.ve.vl.vsrawzx.vvvl
  llvm.ve.vl.vsrawzx.vvvmvl
  llvm.ve.vl.vsrawzx.vvvvl
  llvm.ve.vl.vsrl.vvsl
  llvm.ve.vl.vsrl.vvsmvl
  llvm.ve.vl.vsrl.vvsvl
  llvm.ve.vl.vsrl.vvvl
  llvm.ve.vl.vsrl.vvvmvl
  llvm.ve.vl.vsrl.vvvvl
  llvm.ve.vl.vsubsl.vsvl
  llvm.ve.vl.vsubsl.vsvmvl
  llvm.ve.vl.vsubsl.vsvvl
  llvm.ve.vl.vsubsl.vvvl
  llvm.ve.vl.vsubsl.vvvmvl
  llvm.ve.vl.vsubsl.vvvvl
  llvm.ve.vl.vsubswsx.vsvl
  llvm.ve.vl.vsubswsx.vsvmvl
  llvm.ve.vl.vsubswsx.vsvvl
  llvm.ve.vl.vsubswsx.vvvl
  llvm.ve.vl.vsubswsx.vvvmvl
  llvm.ve.vl.vsubswsx.vvvvl
  llvm.ve.vl.vsubswzx.vsvl
  llvm.ve.vl.vsubswzx.vsvmvl
  llvm.ve.vl.vsubswzx.vsvvl
  llvm.ve.vl.vsubswzx.vvvl
  llvm.ve.vl.vsubswzx.vvvmvl
  llvm.ve.vl.vsubswzx.vvvvl
  llvm.ve.vl.vsubul.vsvl
  llvm.ve.vl.vsubul.vsvmvl
  llvm.ve.vl.vsubul.vsvvl
  llvm.ve.vl.vsubul.vvvl
  llvm.ve.vl.vsubul.vvvmvl
  llvm.ve.vl.vsubul.vvvvl
  llvm.ve.vl.vsubuw.vsvl
  llvm.ve.vl.vsubuw.vsvmvl
  llvm.ve.vl.vsubuw.vsvvl
  llvm.ve.vl.vsubuw.vvvl
  llvm.ve.vl.vsubuw.vvvmvl
  llvm.ve.vl.vsubuw.vvvvl
  llvm.ve.vl.vsuml.vvl
  llvm.ve.vl.vsuml.vvml
  llvm.ve.vl.vsumwsx.vvl
  llvm.ve.vl.vsumwsx.vvml
  llvm.ve.vl.vsumwzx.vvl
  llvm.ve.vl.vsumwzx.vvml
  llvm.ve.vl.vxor.vsvl
  llvm.ve.vl.vxor.vsvmvl
  llvm.ve.vl.vxor.vsvvl
  llvm.ve.vl.vxor.vvvl
  llvm.ve.vl.vxor.vvvmvl
  llvm.ve.vl.vxor.vvvvl
  llvm.ve.vl.xorm.MMM
  llvm.ve.vl.xorm.mmm
  llvm.wasm.trunc.signed
  llvm.wasm.trunc.unsigned
  llvm.x86.seh.lsda
  llvm.xcore.bitrev
  llvm.xcore.crc32
  llvm.xcore.crc8
  llvm.xcore.getid
  llvm.xcore.sext
  llvm.xcore.zext
attributes function: nounwind memory(none) 0: captures(none)
  llvm.coro.promise
attributes function: nounwind memory(none) 0: immarg
  llvm.eh.sjlj.callsite
  llvm.loongarch.lasx.xvldi
  llvm.loongarch.lasx.xvrepli.b
  llvm.loongarch.lasx.xvrepli.d
  llvm.loongarch.lasx.xvrepli.h
  llvm.loongarch.lasx.xvrepli.w
  llvm.loongarch.lsx.vldi
  llvm.loongarch.lsx.vrepli.b
  llvm.loongarch.lsx.vrepli.d
  llvm.loongarch.lsx.vrepli.h
  llvm.loongarch.lsx.vrepli.w
  llvm.mips.ldi.b
  llvm.mips.ldi.d
  llvm.mips.ldi.h
  llvm.mips.ldi.w
  llvm.riscv.sf.vc.v.fv
  llvm.riscv.sf.vc.v.fvv
  llvm.riscv.sf.vc.v.fvw
  llvm.riscv.sf.vc.v.vv
  llvm.riscv.sf.vc.v.vvv
  llvm.riscv.sf.vc.v.vvw
  llvm.riscv.sf.vc.v.xv
  llvm.riscv.sf.vc.v.xvv
  llvm.riscv.sf.vc.v.xvw
attributes function: nounwind memory(none) 0: immarg 1: immarg
  llvm.riscv.sf.vc.v.x
attributes function: nounwind memory(none) 0: immarg 1: immarg 2: immarg
  llvm.riscv.sf.vc.v.i
attributes function: nounwind memory(none) 0: immarg 2: immarg
  llvm.riscv.sf.vc.v.iv
attributes function: nounwind memory(none) 0: immarg 3: immarg
  llvm.riscv.sf.vc.v.ivv
  llvm.riscv.sf.vc.v.ivw
attributes function: nounwind memory(none) 1: immarg
  llvm.bpf.preserve.field.info
  llvm.loongarch.lasx.xvaddi.bu
  llvm.loongarch.lasx.xvaddi.du
  llvm.loongarch.lasx.xvaddi.hu
  llvm.loongarch.lasx.xvaddi.wu
  llvm.loongarch.lasx.xvandi.b
  llvm.loongarch.lasx.xvbitclri.b
  llvm.loongarch.lasx.xvbitclri.d
  llvm.loongarch.lasx.xvbitclri.h
  llvm.loongarch.lasx.xvbitclri.w
  llvm.loongarch.lasx.xvbitrevi.b
  llvm.loongarch.lasx.xvbitrevi.d
  llvm.loongarch.lasx.xvbitrevi.h
  llvm.loongarch.lasx.xvbitrevi.w
  llvm.loongarch.lasx.xvbitseti.b
  llvm.loongarch.lasx.xvbitseti.d
  llvm.loongarch.lasx.xvbitseti.h
  llvm.loongarch.lasx.xvbitseti.w
  llvm.loongarch.lasx.xvbsll.v
  llvm.loongarch.lasx.xvbsrl.v
  llvm.loongarch.lasx.xvmaxi.b
  llvm.loongarch.lasx.xvmaxi.bu
  llvm.loongarch.lasx.xvmaxi.d
  llvm.loongarch.lasx.xvmaxi.du
  llvm.loongarch.lasx.xvmaxi.h
  llvm.loongarch.lasx.xvmaxi.hu
  llvm.loongarch.lasx.xvmaxi.w
  llvm.loongarch.lasx.xvmaxi.wu
  llvm.loongarch.lasx.xvmini.b
  llvm.loongarch.lasx.xvmini.bu
  llvm.loongarch.lasx.xvmini.d
  llvm.loongarch.lasx.xvmini.du
  llvm.loongarch.lasx.xvmini.h
  llvm.loongarch.lasx.xvmini.hu
  llvm.loongarch.lasx.xvmini.w
  llvm.loongarch.lasx.xvmini.wu
  llvm.loongarch.lasx.xvnori.b
  llvm.loongarch.lasx.xvori.b
  llvm.loongarch.lasx.xvpermi.d
  llvm.loongarch.lasx.xvpickve.d
  llvm.loongarch.lasx.xvpickve.d.f
  llvm.loongarch.lasx.xvpickve.w
  llvm.loongarch.lasx.xvpickve.w.f
  llvm.loongarch.lasx.xvpickve2gr.d
  llvm.loongarch.lasx.xvpickve2gr.du
  llvm.loongarch.lasx.xvpickve2gr.w
  llvm.loongarch.lasx.xvpickve2gr.wu
  llvm.loongarch.lasx.xvrepl128vei.b
  llvm.loongarch.lasx.xvrepl128vei.d
  llvm.loongarch.lasx.xvrepl128vei.h
  llvm.loongarch.lasx.xvrepl128vei.w
  llvm.loongarch.lasx.xvrotri.b
  llvm.loongarch.lasx.xvrotri.d
  llvm.loongarch.lasx.xvrotri.h
  llvm.loongarch.lasx.xvrotri.w
  llvm.loongarch.lasx.xvsat.b
  llvm.loongarch.lasx.xvsat.bu
  llvm.loongarch.lasx.xvsat.d
  llvm.loongarch.lasx.xvsat.du
  llvm.loongarch.lasx.xvsat.h
  llvm.loongarch.lasx.xvsat.hu
  llvm.loongarch.lasx.xvsat.w
  llvm.loongarch.lasx.xvsat.wu
  llvm.loongarch.lasx.xvseqi.b
  llvm.loongarch.lasx.xvseqi.d
  llvm.loongarch.lasx.xvseqi.h
  llvm.loongarch.lasx.xvseqi.w
  llvm.loongarch.lasx.xvshuf4i.b
  llvm.loongarch.lasx.xvshuf4i.h
  llvm.loongarch.lasx.xvshuf4i.w
  llvm.loongarch.lasx.xvslei.b
  llvm.loongarch.lasx.xvslei.bu
  llvm.loongarch.lasx.xvslei.d
  llvm.loongarch.lasx.xvslei.du
  llvm.loongarch.lasx.xvslei.h
  llvm.loongarch.lasx.xvslei.hu
  llvm.loongarch.lasx.xvslei.w
  llvm.loongarch.lasx.xvslei.wu
  llvm.loongarch.lasx.xvslli.b
  llvm.loongarch.lasx.xvslli.d
  llvm.loongarch.lasx.xvslli.h
  llvm.loongarch.lasx.xvslli.w
  llvm.loongarch.lasx.xvsllwil.d.w
  llvm.loongarch.lasx.xvsllwil.du.wu
  llvm.loongarch.lasx.xvsllwil.h.b
  llvm.loongarch.lasx.xvsllwil.hu.bu
  llvm.loongarch.lasx.xvsllwil.w.h
  llvm.loongarch.lasx.xvsllwil.wu.hu
  llvm.loongarch.lasx.xvslti.b
  llvm.loongarch.lasx.xvslti.bu
  llvm.loongarch.lasx.xvslti.d
  llvm.loongarch.lasx.xvslti.du
  llvm.loongarch.lasx.xvslti.h
  llvm.loongarch.lasx.xvslti.hu
  llvm.loongarch.lasx.xvslti.w
  llvm.loongarch.lasx.xvslti.wu
  llvm.loongarch.lasx.xvsrai.b
  llvm.loongarch.lasx.xvsrai.d
  llvm.loongarch.lasx.xvsrai.h
  llvm.loongarch.lasx.xvsrai.w
  llvm.loongarch.lasx.xvsrari.b
  llvm.loongarch.lasx.xvsrari.d
  llvm.loongarch.lasx.xvsrari.h
  llvm.loongarch.lasx.xvsrari.w
  llvm.loongarch.lasx.xvsrli.b
  llvm.loongarch.lasx.xvsrli.d
  llvm.loongarch.lasx.xvsrli.h
  llvm.loongarch.lasx.xvsrli.w
  llvm.loongarch.lasx.xvsrlri.b
  llvm.loongarch.lasx.xvsrlri.d
  llvm.loongarch.lasx.xvsrlri.h
  llvm.loongarch.lasx.xvsrlri.w
  llvm.loongarch.lasx.xvsubi.bu
  llvm.loongarch.lasx.xvsubi.du
  llvm.loongarch.lasx.xvsubi.hu
  llvm.loongarch.lasx.xvsubi.wu
  llvm.loongarch.lasx.xvxori.b
  llvm.loongarch.lsx.vaddi.bu
  llvm.loongarch.lsx.vaddi.du
  llvm.loongarch.lsx.vaddi.hu
  llvm.loongarch.lsx.vaddi.wu
  llvm.loongarch.lsx.vandi.b
  llvm.loongarch.lsx.vbitclri.b
  llvm.loongarch.lsx.vbitclri.d
  llvm.loongarch.lsx.vbitclri.h
  llvm.loongarch.lsx.vbitclri.w
  llvm.loongarch.lsx.vbitrevi.b
  llvm.loongarch.lsx.vbitrevi.d
  llvm.loongarch.lsx.vbitrevi.h
  llvm.loongarch.lsx.vbitrevi.w
  llvm.loongarch.lsx.vbitseti.b
  llvm.loongarch.lsx.vbitseti.d
  llvm.loongarch.lsx.vbitseti.h
  llvm.loongarch.lsx.vbitseti.w
  llvm.loongarch.lsx.vbsll.v
  llvm.loongarch.lsx.vbsrl.v
  llvm.loongarch.lsx.vmaxi.b
  llvm.loongarch.lsx.vmaxi.bu
  llvm.loongarch.lsx.vmaxi.d
  llvm.loongarch.lsx.vmaxi.du
  llvm.loongarch.lsx.vmaxi.h
  llvm.loongarch.lsx.vmaxi.hu
  llvm.loongarch.lsx.vmaxi.w
  llvm.loongarch.lsx.vmaxi.wu
  llvm.loongarch.lsx.vmini.b
  llvm.loongarch.lsx.vmini.bu
  llvm.loongarch.lsx.vmini.d
  llvm.loongarch.lsx.vmini.du
  llvm.loongarch.lsx.vmini.h
  llvm.loongarch.lsx.vmini.hu
  llvm.loongarch.lsx.vmini.w
  llvm.loongarch.lsx.vmini.wu
  llvm.loongarch.lsx.vnori.b
  llvm.loongarch.lsx.vori.b
  llvm.loongarch.lsx.vpickve2gr.b
  llvm.loongarch.lsx.vpickve2gr.bu
  llvm.loongarch.lsx.vpickve2gr.d
  llvm.loongarch.lsx.vpickve2gr.du
  llvm.loongarch.lsx.vpickve2gr.h
  llvm.loongarch.lsx.vpickve2gr.hu
  llvm.loongarch.lsx.vpickve2gr.w
  llvm.loongarch.lsx.vpickve2gr.wu
  llvm.loongarch.lsx.vreplvei.b
  llvm.loongarch.lsx.vreplvei.d
  llvm.loongarch.lsx.vreplvei.h
  llvm.loongarch.lsx.vreplvei.w
  llvm.loongarch.lsx.vrotri.b
  llvm.loongarch.lsx.vrotri.d
  llvm.loongarch.lsx.vrotri.h
  llvm.loongarch.lsx.vrotri.w
  llvm.loongarch.lsx.vsat.b
  llvm.loongarch.lsx.vsat.bu
  llvm.loongarch.lsx.vsat.d
  llvm.loongarch.lsx.vsat.du
  llvm.loongarch.lsx.vsat.h
  llvm.loongarch.lsx.vsat.hu
  llvm.loongarch.lsx.vsat.w
  llvm.loongarch.lsx.vsat.wu
  llvm.loongarch.lsx.vseqi.b
  llvm.loongarch.lsx.vseqi.d
  llvm.loongarch.lsx.vseqi.h
  llvm.loongarch.lsx.vseqi.w
  llvm.loongarch.lsx.vshuf4i.b
  llvm.loongarch.lsx.vshuf4i.h
  llvm.loongarch.lsx.vshuf4i.w
  llvm.loongarch.lsx.vslei.b
  llvm.loongarch.lsx.vslei.bu
  llvm.loongarch.lsx.vslei.d
  llvm.loongarch.lsx.vslei.du
  llvm.loongarch.lsx.vslei.h
  llvm.loongarch.lsx.vslei.hu
  llvm.loongarch.lsx.vslei.w
  llvm.loongarch.lsx.vslei.wu
  llvm.loongarch.lsx.vslli.b
  llvm.loongarch.lsx.vslli.d
  llvm.loongarch.lsx.vslli.h
  llvm.loongarch.lsx.vslli.w
  llvm.loongarch.lsx.vsllwil.d.w
  llvm.loongarch.lsx.vsllwil.du.wu
  llvm.loongarch.lsx.vsllwil.h.b
  llvm.loongarch.lsx.vsllwil.hu.bu
  llvm.loongarch.lsx.vsllwil.w.h
  llvm.loongarch.lsx.vsllwil.wu.hu
  llvm.loongarch.lsx.vslti.b
  llvm.loongarch.lsx.vslti.bu
  llvm.loongarch.lsx.vslti.d
  llvm.loongarch.lsx.vslti.du
  llvm.loongarch.lsx.vslti.h
  llvm.loongarch.lsx.vslti.hu
  llvm.loongarch.lsx.vslti.w
  llvm.loongarch.lsx.vslti.wu
  llvm.loongarch.lsx.vsrai.b
  llvm.loongarch.lsx.vsrai.d
  llvm.loongarch.lsx.vsrai.h
  llvm.loongarch.lsx.vsrai.w
  llvm.loongarch.lsx.vsrari.b
  llvm.loongarch.lsx.vsrari.d
  llvm.loongarch.lsx.vsrari.h
  llvm.loongarch.lsx.vsrari.w
  llvm.loongarch.lsx.vsrli.b
  llvm.loongarch.lsx.vsrli.d
  llvm.loongarch.lsx.vsrli.h
  llvm.loongarch.lsx.vsrli.w
  llvm.loongarch.lsx.vsrlri.b
  llvm.loongarch.lsx.vsrlri.d
  llvm.loongarch.lsx.vsrlri.h
  llvm.loongarch.lsx.vsrlri.w
  llvm.loongarch.lsx.vsubi.bu
  llvm.loongarch.lsx.vsubi.du
  llvm.loongarch.lsx.vsubi.hu
  llvm.loongarch.lsx.vsubi.wu
  llvm.loongarch.lsx.vxori.b
  llvm.mips.addvi.b
  llvm.mips.addvi.d
  llvm.mips.addvi.h
  llvm.mips.addvi.w
  llvm.mips.andi.b
  llvm.mips.bclri.b
  llvm.mips.bclri.d
  llvm.mips.bclri.h
  llvm.mips.bclri.w
  llvm.mips.bnegi.b
  llvm.mips.bnegi.d
  llvm.mips.bnegi.h
  llvm.mips.bnegi.w
  llvm.mips.bseti.b
  llvm.mips.bseti.d
  llvm.mips.bseti.h
  llvm.mips.bseti.w
  llvm.mips.ceqi.b
  llvm.mips.ceqi.d
  llvm.mips.ceqi.h
  llvm.mips.ceqi.w
  llvm.mips.clei.s.b
  llvm.mips.clei.s.d
  llvm.mips.clei.s.h
  llvm.mips.clei.s.w
  llvm.mips.clei.u.b
  llvm.mips.clei.u.d
  llvm.mips.clei.u.h
  llvm.mips.clei.u.w
  llvm.mips.clti.s.b
  llvm.mips.clti.s.d
  llvm.mips.clti.s.h
  llvm.mips.clti.s.w
  llvm.mips.clti.u.b
  llvm.mips.clti.u.d
  llvm.mips.clti.u.h
  llvm.mips.clti.u.w
  llvm.mips.insve.b
  llvm.mips.insve.d
  llvm.mips.insve.h
  llvm.mips.insve.w
  llvm.mips.maxi.s.b
  llvm.mips.maxi.s.d
  llvm.mips.maxi.s.h
  llvm.mips.maxi.s.w
  llvm.mips.maxi.u.b
  llvm.mips.maxi.u.d
  llvm.mips.maxi.u.h
  llvm.mips.maxi.u.w
  llvm.mips.mini.s.b
  llvm.mips.mini.s.d
  llvm.mips.mini.s.h
  llvm.mips.mini.s.w
  llvm.mips.mini.u.b
  llvm.mips.mini.u.d
  llvm.mips.mini.u.h
  llvm.mips.mini.u.w
  llvm.mips.nori.b
  llvm.mips.ori.b
  llvm.mips.sat.s.b
  llvm.mips.sat.s.d
  llvm.mips.sat.s.h
  llvm.mips.sat.s.w
  llvm.mips.sat.u.b
  llvm.mips.sat.u.d
  llvm.mips.sat.u.h
  llvm.mips.sat.u.w
  llvm.mips.shf.b
  llvm.mips.shf.h
  llvm.mips.shf.w
  llvm.mips.slli.b
  llvm.mips.slli.d
  llvm.mips.slli.h
  llvm.mips.slli.w
  llvm.mips.splati.b
  llvm.mips.splati.d
  llvm.mips.splati.h
  llvm.mips.splati.w
  llvm.mips.srai.b
  llvm.mips.srai.d
  llvm.mips.srai.h
  llvm.mips.srai.w
  llvm.mips.srari.b
  llvm.mips.srari.d
  llvm.mips.srari.h
  llvm.mips.srari.w
  llvm.mips.srli.b
  llvm.mips.srli.d
  llvm.mips.srli.h
  llvm.mips.srli.w
  llvm.mips.srlri.b
  llvm.mips.srlri.d
  llvm.mips.srlri.h
  llvm.mips.srlri.w
  llvm.mips.subvi.b
  llvm.mips.subvi.d
  llvm.mips.subvi.h
  llvm.mips.subvi.w
  llvm.mips.xori.b
  llvm.ptrauth.auth
  llvm.s390.lcbb
  llvm.s390.vcfn
  llvm.s390.vclfnhs
  llvm.s390.vclfnls
  llvm.s390.vcnf
  llvm.s390.vftcidb
  llvm.s390.vftcisb
attributes function: nounwind memory(none) 1: immarg 2: immarg
  llvm.s390.vfidb
  llvm.s390.vfisb
attributes function: nounwind memory(none) 1: immarg 3: immarg
  llvm.ptrauth.resign
attributes function: nounwind memory(none) 1: immarg 4: immarg
  llvm.ptrauth.auth.with.pc.and.resign since=23
attributes function: nounwind memory(none) 2: immarg
  llvm.loongarch.lasx.xvbitseli.b
  llvm.loongarch.lasx.xvextrins.b
  llvm.loongarch.lasx.xvextrins.d
  llvm.loongarch.lasx.xvextrins.h
  llvm.loongarch.lasx.xvextrins.w
  llvm.loongarch.lasx.xvfrstpi.b
  llvm.loongarch.lasx.xvfrstpi.h
  llvm.loongarch.lasx.xvinsgr2vr.d
  llvm.loongarch.lasx.xvinsgr2vr.w
  llvm.loongarch.lasx.xvinsve0.d
  llvm.loongarch.lasx.xvinsve0.w
  llvm.loongarch.lasx.xvpermi.q
  llvm.loongarch.lasx.xvpermi.w
  llvm.loongarch.lasx.xvshuf4i.d
  llvm.loongarch.lasx.xvsrani.b.h
  llvm.loongarch.lasx.xvsrani.d.q
  llvm.loongarch.lasx.xvsrani.h.w
  llvm.loongarch.lasx.xvsrani.w.d
  llvm.loongarch.lasx.xvsrarni.b.h
  llvm.loongarch.lasx.xvsrarni.d.q
  llvm.loongarch.lasx.xvsrarni.h.w
  llvm.loongarch.lasx.xvsrarni.w.d
  llvm.loongarch.lasx.xvsrlni.b.h
  llvm.loongarch.lasx.xvsrlni.d.q
  llvm.loongarch.lasx.xvsrlni.h.w
  llvm.loongarch.lasx.xvsrlni.w.d
  llvm.loongarch.lasx.xvsrlrni.b.h
  llvm.loongarch.lasx.xvsrlrni.d.q
  llvm.loongarch.lasx.xvsrlrni.h.w
  llvm.loongarch.lasx.xvsrlrni.w.d
  llvm.loongarch.lasx.xvssrani.b.h
  llvm.loongarch.lasx.xvssrani.bu.h
  llvm.loongarch.lasx.xvssrani.d.q
  llvm.loongarch.lasx.xvssrani.du.q
  llvm.loongarch.lasx.xvssrani.h.w
  llvm.loongarch.lasx.xvssrani.hu.w
  llvm.loongarch.lasx.xvssrani.w.d
  llvm.loongarch.lasx.xvssrani.wu.d
  llvm.loongarch.lasx.xvssrarni.b.h
  llvm.loongarch.lasx.xvssrarni.bu.h
  llvm.loongarch.lasx.xvssrarni.d.q
  llvm.loongarch.lasx.xvssrarni.du.q
  llvm.loongarch.lasx.xvssrarni.h.w
  llvm.loongarch.lasx.xvssrarni.hu.w
  llvm.loongarch.lasx.xvssrarni.w.d
  llvm.loongarch.lasx.xvssrarni.wu.d
  llvm.loongarch.lasx.xvssrlni.b.h
  llvm.loongarch.lasx.xvssrlni.bu.h
  llvm.loongarch.lasx.xvssrlni.d.q
  llvm.loongarch.lasx.xvssrlni.du.q
  llvm.loongarch.lasx.xvssrlni.h.w
  llvm.loongarch.lasx.xvssrlni.hu.w
  llvm.loongarch.lasx.xvssrlni.w.d
  llvm.loongarch.lasx.xvssrlni.wu.d
  llvm.loongarch.lasx.xvssrlrni.b.h
  llvm.loongarch.lasx.xvssrlrni.bu.h
  llvm.loongarch.lasx.xvssrlrni.d.q
  llvm.loongarch.lasx.xvssrlrni.du.q
  llvm.loongarch.lasx.xvssrlrni.h.w
  llvm.loongarch.lasx.xvssrlrni.hu.w
  llvm.loongarch.lasx.xvssrlrni.w.d
  llvm.loongarch.lasx.xvssrlrni.wu.d
  llvm.loongarch.lsx.vbitseli.b
  llvm.loongarch.lsx.vextrins.b
  llvm.loongarch.lsx.vextrins.d
  llvm.loongarch.lsx.vextrins.h
  llvm.loongarch.lsx.vextrins.w
  llvm.loongarch.lsx.vfrstpi.b
  llvm.loongarch.lsx.vfrstpi.h
  llvm.loongarch.lsx.vinsgr2vr.b
  llvm.loongarch.lsx.vinsgr2vr.d
  llvm.loongarch.lsx.vinsgr2vr.h
  llvm.loongarch.lsx.vinsgr2vr.w
  llvm.loongarch.lsx.vpermi.w
  llvm.loongarch.lsx.vshuf4i.d
  llvm.loongarch.lsx.vsrani.b.h
  llvm.loongarch.lsx.vsrani.d.q
  llvm.loongarch.lsx.vsrani.h.w
  llvm.loongarch.lsx.vsrani.w.d
  llvm.loongarch.lsx.vsrarni.b.h
  llvm.loongarch.lsx.vsrarni.d.q
  llvm.loongarch.lsx.vsrarni.h.w
  llvm.loongarch.lsx.vsrarni.w.d
  llvm.loongarch.lsx.vsrlni.b.h
  llvm.loongarch.lsx.vsrlni.d.q
  llvm.loongarch.lsx.vsrlni.h.w
  llvm.loongarch.lsx.vsrlni.w.d
  llvm.loongarch.lsx.vsrlrni.b.h
  llvm.loongarch.lsx.vsrlrni.d.q
  llvm.loongarch.lsx.vsrlrni.h.w
  llvm.loongarch.lsx.vsrlrni.w.d
  llvm.loongarch.lsx.vssrani.b.h
  llvm.loongarch.lsx.vssrani.bu.h
  llvm.loongarch.lsx.vssrani.d.q
  llvm.loongarch.lsx.vssrani.du.q
  llvm.loongarch.lsx.vssrani.h.w
  llvm.loongarch.lsx.vssrani.hu.w
  llvm.loongarch.lsx.vssrani.w.d
  llvm.loongarch.lsx.vssrani.wu.d
  llvm.loongarch.lsx.vssrarni.b.h
  llvm.loongarch.lsx.vssrarni.bu.h
  llvm.loongarch.lsx.vssrarni.d.q
  llvm.loongarch.lsx.vssrarni.du.q
  llvm.loongarch.lsx.vssrarni.h.w
  llvm.loongarch.lsx.vssrarni.hu.w
  llvm.loongarch.lsx.vssrarni.w.d
  llvm.loongarch.lsx.vssrarni.wu.d
  llvm.loongarch.lsx.vssrlni.b.h
  llvm.loongarch.lsx.vssrlni.bu.h
  llvm.loongarch.lsx.vssrlni.d.q
  llvm.loongarch.lsx.vssrlni.du.q
  llvm.loongarch.lsx.vssrlni.h.w
  llvm.loongarch.lsx.vssrlni.hu.w
  llvm.loongarch.lsx.vssrlni.w.d
  llvm.loongarch.lsx.vssrlni.wu.d
  llvm.loongarch.lsx.vssrlrni.b.h
  llvm.loongarch.lsx.vssrlrni.bu.h
  llvm.loongarch.lsx.vssrlrni.d.q
  llvm.loongarch.lsx.vssrlrni.du.q
  llvm.loongarch.lsx.vssrlrni.h.w
  llvm.loongarch.lsx.vssrlrni.hu.w
  llvm.loongarch.lsx.vssrlrni.w.d
  llvm.loongarch.lsx.vssrlrni.wu.d
  llvm.mips.append
  llvm.mips.balign
  llvm.mips.binsli.b
  llvm.mips.binsli.d
  llvm.mips.binsli.h
  llvm.mips.binsli.w
  llvm.mips.binsri.b
  llvm.mips.binsri.d
  llvm.mips.binsri.h
  llvm.mips.binsri.w
  llvm.mips.bmnzi.b
  llvm.mips.bmzi.b
  llvm.mips.bseli.b
  llvm.mips.precr.sra.ph.w
  llvm.mips.precr.sra.r.ph.w
  llvm.mips.prepend
  llvm.mips.sldi.b
  llvm.mips.sldi.d
  llvm.mips.sldi.h
  llvm.mips.sldi.w
  llvm.s390.vcrnfs
  llvm.s390.vfaeb
  llvm.s390.vfaebs
  llvm.s390.vfaef
  llvm.s390.vfaefs
  llvm.s390.vfaeh
  llvm.s390.vfaehs
  llvm.s390.vfaezb
  llvm.s390.vfaezbs
  llvm.s390.vfaezf
  llvm.s390.vfaezfs
  llvm.s390.vfaezh
  llvm.s390.vfaezhs
  llvm.s390.vfmaxdb
  llvm.s390.vfmaxsb
  llvm.s390.vfmindb
  llvm.s390.vfminsb
  llvm.s390.vpdi
  llvm.s390.vsld
  llvm.s390.vsldb
  llvm.s390.vsrd
attributes function: nounwind memory(none) 3: immarg
  llvm.aarch64.crypto.sm3tt1a
  llvm.aarch64.crypto.sm3tt1b
  llvm.aarch64.crypto.sm3tt2a
  llvm.aarch64.crypto.sm3tt2b
  llvm.s390.verimb
  llvm.s390.verimf
  llvm.s390.verimg
  llvm.s390.verimh
  llvm.s390.veval
  llvm.s390.vmslg
  llvm.s390.vstrcb
  llvm.s390.vstrcbs
  llvm.s390.vstrcf
  llvm.s390.vstrcfs
  llvm.s390.vstrch
  llvm.s390.vstrchs
  llvm.s390.vstrczb
  llvm.s390.vstrczbs
  llvm.s390.vstrczf
  llvm.s390.vstrczfs
  llvm.s390.vstrczh
  llvm.s390.vstrczhs
attributes function: nounwind memory(read)
  llvm.mips.insv
  llvm.x86.movrsdi
  llvm.x86.movrshi
  llvm.x86.movrsqi
  llvm.x86.movrssi
  llvm.xcore.waitevent
attributes function: nounwind memory(read) 1: immarg 3: immarg 5: immarg
  llvm.ptrauth.resign.load.relative since=23
attributes function: nounwind memory(write)
  llvm.ppc.store2r
  llvm.ppc.store4r
  llvm.ppc.store8r
  llvm.ve.vl.vsc.vvssl
  llvm.ve.vl.vsc.vvssml
  llvm.ve.vl.vscl.vvssl
  llvm.ve.vl.vscl.vvssml
  llvm.ve.vl.vsclnc.vvssl
  llvm.ve.vl.vsclnc.vvssml
  llvm.ve.vl.vsclncot.vvssl
  llvm.ve.vl.vsclncot.vvssml
  llvm.ve.vl.vsclot.vvssl
  llvm.ve.vl.vsclot.vvssml
  llvm.ve.vl.vscnc.vvssl
  llvm.ve.vl.vscnc.vvssml
  llvm.ve.vl.vscncot.vvssl
  llvm.ve.vl.vscncot.vvssml
  llvm.ve.vl.vscot.vvssl
  llvm.ve.vl.vscot.vvssml
  llvm.ve.vl.vscu.vvssl
  llvm.ve.vl.vscu.vvssml
  llvm.ve.vl.vscunc.vvssl
  llvm.ve.vl.vscunc.vvssml
  llvm.ve.vl.vscuncot.vvssl
  llvm.ve.vl.vscuncot.vvssml
  llvm.ve.vl.vscuot.vvssl
  llvm.ve.vl.vscuot.vvssml
  llvm.ve.vl.vst.vssl
  llvm.ve.vl.vst.vssml
  llvm.ve.vl.vst2d.vssl
  llvm.ve.vl.vst2d.vssml
  llvm.ve.vl.vst2dnc.vssl
  llvm.ve.vl.vst2dnc.vssml
  llvm.ve.vl.vst2dncot.vssl
  llvm.ve.vl.vst2dncot.vssml
  llvm.ve.vl.vst2dot.vssl
  llvm.ve.vl.vst2dot.vssml
  llvm.ve.vl.vstl.vssl
  llvm.ve.vl.vstl.vssml
  llvm.ve.vl.vstl2d.vssl
  llvm.ve.vl.vstl2d.vssml
  llvm.ve.vl.vstl2dnc.vssl
  llvm.ve.vl.vstl2dnc.vssml
  llvm.ve.vl.vstl2dncot.vssl
  llvm.ve.vl.vstl2dncot.vssml
  llvm.ve.vl.vstl2dot.vssl
  llvm.ve.vl.vstl2dot.vssml
  llvm.ve.vl.vstlnc.vssl
  llvm.ve.vl.vstlnc.vssml
  llvm.ve.vl.vstlncot.vssl
  llvm.ve.vl.vstlncot.vssml
  llvm.ve.vl.vstlot.vssl
  llvm.ve.vl.vstlot.vssml
  llvm.ve.vl.vstnc.vssl
  llvm.ve.vl.vstnc.vssml
  llvm.ve.vl.vstncot.vssl
  llvm.ve.vl.vstncot.vssml
  llvm.ve.vl.vstot.vssl
  llvm.ve.vl.vstot.vssml
  llvm.ve.vl.vstu.vssl
  llvm.ve.vl.vstu.vssml
  llvm.ve.vl.vstu2d.vssl
  llvm.ve.vl.vstu2d.vssml
  llvm.ve.vl.vstu2dnc.vssl
  llvm.ve.vl.vstu2dnc.vssml
  llvm.ve.vl.vstu2dncot.vssl
  llvm.ve.vl.vstu2dncot.vssml
  llvm.ve.vl.vstu2dot.vssl
  llvm.ve.vl.vstu2dot.vssml
  llvm.ve.vl.vstunc.vssl
  llvm.ve.vl.vstunc.vssml
  llvm.ve.vl.vstuncot.vssl
  llvm.ve.vl.vstuncot.vssml
  llvm.ve.vl.vstuot.vssl
  llvm.ve.vl.vstuot.vssml
attributes function: nounwind memory(write) 0: readonly captures(none)
  llvm.xray.customevent
attributes function: nounwind memory(write) 1: readonly captures(none)
  llvm.xray.typedevent
attributes function: nounwind speculatable memory(none)
  llvm.amdgcn.cluster.workgroup.flat.id
  llvm.amdgcn.cluster.workgroup.max.flat.id
  llvm.riscv.nds.ffb
  llvm.riscv.nds.ffmism
  llvm.riscv.nds.ffzmism
  llvm.riscv.nds.flmism
attributes function: nounwind speculatable willreturn memory(none)
  llvm.riscv.cv.mac.mac
  llvm.riscv.cv.mac.msu
attributes function: nounwind speculatable willreturn memory(none) 2: immarg
  llvm.riscv.cv.mac.mulhhsN
  llvm.riscv.cv.mac.mulhhsRN
  llvm.riscv.cv.mac.mulhhuN
  llvm.riscv.cv.mac.mulhhuRN
  llvm.riscv.cv.mac.mulsN
  llvm.riscv.cv.mac.mulsRN
  llvm.riscv.cv.mac.muluN
  llvm.riscv.cv.mac.muluRN
attributes function: nounwind speculatable willreturn memory(none) 3: immarg
  llvm.riscv.cv.mac.machhsN
  llvm.riscv.cv.mac.machhsRN
  llvm.riscv.cv.mac.machhuN
  llvm.riscv.cv.mac.machhuRN
  llvm.riscv.cv.mac.macsN
  llvm.riscv.cv.mac.macsRN
  llvm.riscv.cv.mac.macuN
  llvm.riscv.cv.mac.macuRN
attributes function: nounwind willreturn
  llvm.amdgcn.s.sleep.var
  llvm.amdgcn.s.wait.event.export.ready until=22
attributes function: nounwind willreturn "memory(argmem: readwrite)" 0: immarg 1: captures(none)
  llvm.spv.lifetime.end
  llvm.spv.lifetime.start
attributes function: nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly
  llvm.aarch64.prefetch.ir since=23
attributes function: nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly 1: immarg 2: immarg
  llvm.aarch64.range.prefetch
attributes function: nounwind willreturn "memory(argmem: readwrite, inaccessiblemem: readwrite)" 0: readonly 1: immarg 2: immarg 3: immarg 4: immarg
  llvm.aarch64.prefetch
attributes function: nounwind willreturn memory(none)
  llvm.dx.flattened.thread.id.in.group
  llvm.dx.group.id
  llvm.dx.thread.id
  llvm.dx.thread.id.in.group
  llvm.spv.flattened.thread.id.in.group
  llvm.spv.global.offset
  llvm.spv.global.size
  llvm.spv.group.id
  llvm.spv.num.workgroups
  llvm.spv.thread.id
  llvm.spv.thread.id.in.group
  llvm.spv.workgroup.size
attributes function: nounwind willreturn memory(none) result: noundef
  llvm.spv.num.subgroups
  llvm.spv.subgroup.id
  llvm.spv.subgroup.local.invocation.id
  llvm.spv.subgroup.max.size
  llvm.spv.subgroup.size
attributes function: nounwind willreturn memory(read) 1: immarg
  llvm.spv.masked.gather since=23
attributes function: nounwind willreturn memory(write)
  llvm.seh.try.begin
  llvm.seh.try.end
attributes function: nounwind willreturn memory(write) 2: immarg
  llvm.spv.masked.scatter since=23
