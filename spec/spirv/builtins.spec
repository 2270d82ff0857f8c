# Vulkan's built-in variables. README.md has the vocabulary of conditions, and stages.spec names sets of execution models.
# The rows below a built-in say:
#
#   beyond-reference          spirv-val does not know the built-in, so each breach is one of the rule built-in/vendor
#   type: CONDITION           what its type must be
#   storage CLASSES           where it may be; without the row, anywhere
#   stages MODELS             which entry points may use it; without the row, all
#   arrayed MODELS            in these models a variable may be an array of the type, which is then checked where it is used
#   never CLASS in MODELS     these models may not have it in this storage class
#   in MODELS needs CAPABILITIES   these models may use it only with one of these
#   mode MODE                 every entry point that uses it has this mode
#   decorated DECORATION      it also has this decoration
#   variable                  it is never a member of a block
#   per-primitive             it is a mesh shader's output, with the VUIDs for its type, its length alone and in a block,
#                             and its PerPrimitiveEXT decoration
#   indices MODE              it is a mesh shader's index array, with the VUIDs for its mode and its length

built-in Position
  type: float32x4  vuid=4321
  storage Input Output  vuid=4320
  stages Vertex per-vertex  vuid=4318
  arrayed per-vertex
  never Input in Vertex mesh  vuid=4319

built-in PointSize
  type: float32  vuid=4317
  storage Input Output  vuid=4316
  stages Vertex per-vertex  vuid=4314
  arrayed per-vertex
  never Input in Vertex  vuid=4315

built-in ClipDistance
  type: TypeArray and it.element is float32  vuid=4191
  storage Input Output  vuid=4190
  stages Vertex Fragment per-vertex  vuid=4187
  arrayed per-vertex
  never Input in Vertex mesh  vuid=4188
  never Output in Fragment  vuid=4189

built-in CullDistance
  type: TypeArray and it.element is float32  vuid=4200
  storage Input Output  vuid=4199
  stages Vertex Fragment per-vertex  vuid=4196
  arrayed per-vertex
  never Input in Vertex mesh  vuid=4197
  never Output in Fragment  vuid=4198

built-in PrimitiveId
  type: int32  vuid=4337
  storage Input Output
  stages Fragment per-vertex IntersectionKHR hit  vuid=4330
  arrayed any
  never Output in tessellation Fragment IntersectionKHR hit  vuid=4334
  in Fragment needs Geometry Tessellation MeshShadingEXT MeshShadingNV  vuid=4333
  per-primitive type=10595 length=10596 block-length=10597 decoration=7040

built-in Layer
  type: int32  vuid=4276
  storage Input Output
  stages Vertex TessellationEvaluation Geometry Fragment mesh  vuid=4272
  arrayed any
  never Input in Vertex TessellationEvaluation Geometry mesh  vuid=4274
  never Output in Fragment  vuid=4275
  in Vertex TessellationEvaluation needs ShaderViewportIndexLayerEXT ShaderLayer  vuid=4273
  per-primitive type=10592 length=10593 block-length=10594 decoration=7039

built-in ViewportIndex
  type: int32  vuid=4408
  storage Input Output
  stages Vertex TessellationEvaluation Geometry Fragment mesh  vuid=4404
  arrayed any
  never Input in Vertex TessellationEvaluation Geometry mesh  vuid=4406
  never Output in Fragment  vuid=4407
  in Vertex TessellationEvaluation needs ShaderViewportIndexLayerEXT ShaderViewportIndex  vuid=4405
  per-primitive type=10601 length=10602 block-length=10603 decoration=7060

built-in PrimitiveShadingRateKHR
  type: int32  vuid=4486
  storage Output  vuid=4485
  stages Vertex Geometry mesh  vuid=4484
  arrayed MeshEXT
  per-primitive type=10598 length=10599 block-length=10600 decoration=7059

built-in VertexIndex
  type: int32  vuid=4400
  storage Input  vuid=4399
  stages Vertex  vuid=4398

built-in InstanceIndex
  type: int32  vuid=4265
  storage Input  vuid=4264
  stages Vertex  vuid=4263

built-in BaseInstance
  type: int32  vuid=4183
  storage Input  vuid=4182
  stages Vertex  vuid=4181

built-in BaseVertex
  type: int32  vuid=4186
  storage Input  vuid=4185
  stages Vertex  vuid=4184

built-in DrawIndex
  type: int32  vuid=4209
  storage Input  vuid=4208
  stages Vertex mesh task  vuid=4207

built-in ViewIndex
  type: int32  vuid=4403
  storage Input  vuid=4402
  stages Vertex per-vertex Fragment task ray Kernel  vuid=4401

built-in DeviceIndex
  type: int32  vuid=4206
  storage Input  vuid=4205

built-in VertexId
  refuse "Vulkan does not have this built-in"  vuid=4668
  storage Input

built-in InvocationId
  type: int32  vuid=4259
  storage Input  vuid=4258
  stages TessellationControl Geometry  vuid=4257

built-in PatchVertices
  type: int32  vuid=4310
  storage Input  vuid=4309
  stages tessellation  vuid=4308

built-in TessCoord
  type: float32x3  vuid=4389
  storage Input  vuid=4388
  stages TessellationEvaluation  vuid=4387

built-in TessLevelOuter
  type: TypeArray and it.element is float32 and it.length == 4  vuid=4393
  storage Input Output
  stages tessellation  vuid=4390
  decorated Patch  vuid=10880
  never Input in TessellationControl  vuid=4391
  never Output in TessellationEvaluation  vuid=4392

built-in TessLevelInner
  type: TypeArray and it.element is float32 and it.length == 2  vuid=4397
  storage Input Output
  stages tessellation  vuid=4394
  decorated Patch  vuid=10880
  never Input in TessellationControl  vuid=4395
  never Output in TessellationEvaluation  vuid=4396

built-in FragCoord
  type: float32x4  vuid=4212
  storage Input  vuid=4211
  stages Fragment  vuid=4210

built-in FragDepth
  type: float32  vuid=4215
  storage Output  vuid=4214
  stages Fragment  vuid=4213
  mode DepthReplacing  vuid=4216

built-in FrontFacing
  type: bool  vuid=4231
  storage Input  vuid=4230
  stages Fragment  vuid=4229

built-in HelperInvocation
  type: bool  vuid=4241
  storage Input  vuid=4240
  stages Fragment  vuid=4239

built-in PointCoord
  type: float32x2  vuid=4313
  storage Input  vuid=4312
  stages Fragment  vuid=4311

built-in SampleId
  type: int32  vuid=4356
  storage Input  vuid=4355
  stages Fragment  vuid=4354

built-in SampleMask
  type: TypeArray and it.element is int32  vuid=4359
  storage Input Output  vuid=4358
  stages Fragment  vuid=4357

built-in SamplePosition
  type: float32x2  vuid=4362
  storage Input  vuid=4361
  stages Fragment  vuid=4360

built-in BaryCoordKHR
  type: float32x3  vuid=4156
  storage Input  vuid=4155
  stages Fragment  vuid=4154

built-in BaryCoordNoPerspKHR
  type: float32x3  vuid=4162
  storage Input  vuid=4161
  stages Fragment  vuid=4160

built-in FragInvocationCountEXT
  type: int32  vuid=4219
  storage Input  vuid=4218
  stages Fragment  vuid=4217

built-in FragSizeEXT
  type: int32x2  vuid=4222
  storage Input  vuid=4221
  stages Fragment  vuid=4220

built-in FragStencilRefEXT
  type: int  vuid=4225
  storage Output  vuid=4224
  stages Fragment  vuid=4223

built-in FullyCoveredEXT
  type: bool  vuid=4234
  storage Input  vuid=4233
  stages Fragment  vuid=4232

built-in ShadingRateKHR
  type: int32  vuid=4492
  storage Input  vuid=4491
  stages Fragment  vuid=4490

built-in TileOffsetQCOM
  type: uint32x2  vuid=10628
  storage Input  vuid=10627
  stages Fragment GLCompute  vuid=10626

built-in TileDimensionQCOM
  type: uint32x3  vuid=10631
  storage Input  vuid=10630
  stages Fragment GLCompute  vuid=10629

built-in TileApronSizeQCOM
  type: uint32x2  vuid=10634
  storage Input  vuid=10633
  stages Fragment GLCompute  vuid=10632

built-in GlobalInvocationId
  type: int32x3  vuid=4238
  storage Input  vuid=4237
  stages compute  vuid=4236

built-in LocalInvocationId
  type: int32x3  vuid=4283
  storage Input  vuid=4282
  stages compute  vuid=4281

built-in LocalInvocationIndex
  type: int32  vuid=4286
  storage Input  vuid=4285
  stages compute  vuid=4284

built-in NumWorkgroups
  type: int32x3  vuid=4298
  storage Input  vuid=4297
  stages compute  vuid=4296

built-in WorkgroupId
  type: int32x3  vuid=4424
  storage Input  vuid=4423
  stages compute  vuid=4422

built-in WorkgroupSize
  type: int32x3  vuid=4427
  stages compute  vuid=4425

built-in NumSubgroups
  type: int32  vuid=4295
  storage Input  vuid=4294
  stages compute  vuid=4293
  variable

built-in SubgroupId
  type: int32  vuid=4369
  storage Input  vuid=4368
  stages compute  vuid=4367
  variable

built-in SubgroupLocalInvocationId
  type: int32  vuid=4381
  storage Input  vuid=4380
  variable

built-in SubgroupSize
  type: int32  vuid=4383
  storage Input  vuid=4382
  variable

built-in SubgroupEqMask
  type: int32x4  vuid=4371
  storage Input  vuid=4370
  variable

built-in SubgroupGeMask
  type: int32x4  vuid=4373
  storage Input  vuid=4372
  variable

built-in SubgroupGtMask
  type: int32x4  vuid=4375
  storage Input  vuid=4374
  variable

built-in SubgroupLeMask
  type: int32x4  vuid=4377
  storage Input  vuid=4376
  variable

built-in SubgroupLtMask
  type: int32x4  vuid=4379
  storage Input  vuid=4378
  variable

built-in CoreCountARM
  type: int32  vuid=7596
  storage Input  vuid=7595

built-in CoreMaxIDARM
  type: int32  vuid=7598
  storage Input  vuid=7597

built-in CoreIDARM
  type: int32  vuid=7600
  storage Input  vuid=7599

built-in WarpMaxIDARM
  type: int32  vuid=7602
  storage Input  vuid=7601

built-in WarpIDARM
  type: int32  vuid=7604
  storage Input  vuid=7603

built-in WarpsPerSMNV
  type: int32  vuid=4419
  storage Input  vuid=4418

built-in SMCountNV
  type: int32  vuid=4364
  storage Input  vuid=4363

built-in WarpIDNV
  type: int32  vuid=4421
  storage Input  vuid=4420

built-in SMIDNV
  type: int32  vuid=4366
  storage Input  vuid=4365

built-in SamplerHeapEXT ResourceHeapEXT
  variable

built-in LaunchIdKHR
  type: int32x3  vuid=4268
  storage Input  vuid=4267
  stages ray  vuid=4266

built-in LaunchSizeKHR
  type: int32x3  vuid=4271
  storage Input  vuid=4270
  stages ray  vuid=4269

built-in HitKindKHR
  type: int32  vuid=4244
  storage Input  vuid=4243
  stages hit  vuid=4242

built-in HitTNV
  type: float32  vuid=4247
  storage Input  vuid=4246
  stages hit  vuid=4245

built-in HitTriangleVertexPositionsKHR
  type: TypeArray and it.length == 3 and it.element is float32x3  vuid=8749
  storage Input  vuid=8748
  stages hit  vuid=8747

built-in InstanceCustomIndexKHR
  type: int32  vuid=4253
  storage Input  vuid=4252
  stages IntersectionKHR hit  vuid=4251

built-in InstanceId
  type: int32  vuid=4256
  storage Input  vuid=4255
  stages IntersectionKHR hit  vuid=4254

built-in RayGeometryIndexKHR
  type: int32  vuid=4347
  storage Input  vuid=4346
  stages IntersectionKHR hit  vuid=4345

built-in ObjectRayDirectionKHR
  type: float32x3  vuid=4301
  storage Input  vuid=4300
  stages IntersectionKHR hit  vuid=4299

built-in ObjectRayOriginKHR
  type: float32x3  vuid=4304
  storage Input  vuid=4303
  stages IntersectionKHR hit  vuid=4302

built-in ObjectToWorldKHR
  type: transform  vuid=4307
  storage Input  vuid=4306
  stages IntersectionKHR hit  vuid=4305

built-in WorldToObjectKHR
  type: transform  vuid=4436
  storage Input  vuid=4435
  stages IntersectionKHR hit  vuid=4434

built-in IncomingRayFlagsKHR
  type: int32  vuid=4250
  storage Input  vuid=4249
  stages IntersectionKHR hit MissKHR  vuid=4248

built-in RayTminKHR
  type: float32  vuid=4353
  storage Input  vuid=4352
  stages IntersectionKHR hit MissKHR  vuid=4351

built-in RayTmaxKHR
  type: float32  vuid=4350
  storage Input  vuid=4349
  stages IntersectionKHR hit MissKHR  vuid=4348

built-in WorldRayDirectionKHR
  type: float32x3  vuid=4430
  storage Input  vuid=4429
  stages IntersectionKHR hit MissKHR  vuid=4428

built-in WorldRayOriginKHR
  type: float32x3  vuid=4433
  storage Input  vuid=4432
  stages IntersectionKHR hit MissKHR  vuid=4431

built-in CullMaskKHR
  type: int32  vuid=6737
  storage Input  vuid=6736
  stages IntersectionKHR hit MissKHR  vuid=6735

built-in CullPrimitiveEXT
  type: bool  vuid=7036
  storage Output  vuid=7035
  stages MeshEXT  vuid=7034
  arrayed any
  per-primitive type=7036 length=10589 block-length=10590 decoration=7038

built-in PrimitivePointIndicesEXT
  type: TypeArray and it.element is int32  vuid=7044
  storage Output  vuid=7043
  stages MeshEXT  vuid=7041
  indices OutputPoints mode=7042 length=7046

built-in PrimitiveLineIndicesEXT
  type: TypeArray and it.element is int32x2  vuid=7050
  storage Output  vuid=7049
  stages MeshEXT  vuid=7047
  indices OutputLinesEXT mode=7048 length=7052

built-in PrimitiveTriangleIndicesEXT
  type: TypeArray and it.element is int32x3  vuid=7056
  storage Output  vuid=7055
  stages MeshEXT  vuid=7053
  indices OutputTrianglesEXT mode=7054 length=7058

built-in BaryCoordNoPerspAMD
  beyond-reference
  type: float32x2  vuid=4159
  storage Input  vuid=4158
  stages Fragment  vuid=4157

# Vulkan says three components. The extension, and every compiler, says two.
built-in BaryCoordNoPerspCentroidAMD
  beyond-reference
  type: float32x2 or float32x3  vuid=4165
  storage Input  vuid=4164
  stages Fragment  vuid=4163

built-in BaryCoordNoPerspSampleAMD
  beyond-reference
  type: float32x2  vuid=4168
  storage Input  vuid=4167
  stages Fragment  vuid=4166

built-in BaryCoordPullModelAMD
  beyond-reference
  type: float32x3  vuid=4171
  storage Input  vuid=4170
  stages Fragment  vuid=4169

built-in BaryCoordSmoothAMD
  beyond-reference
  type: float32x2  vuid=4174
  storage Input  vuid=4173
  stages Fragment  vuid=4172

built-in BaryCoordSmoothCentroidAMD
  beyond-reference
  type: float32x2  vuid=4177
  storage Input  vuid=4176
  stages Fragment  vuid=4175

built-in BaryCoordSmoothSampleAMD
  beyond-reference
  type: float32x2  vuid=4180
  storage Input  vuid=4179
  stages Fragment  vuid=4178

built-in ClipDistancePerViewNV
  beyond-reference
  type: TypeArray and it.element is TypeArray and it.element.element is float32  vuid=4195
  storage Output  vuid=4193
  stages MeshNV  vuid=4192
  arrayed MeshNV
  decorated PerViewNV  vuid=4194

built-in CullDistancePerViewNV
  beyond-reference
  type: TypeArray and it.element is TypeArray and it.element.element is float32  vuid=4204
  storage Output  vuid=4202
  stages MeshNV  vuid=4201
  arrayed MeshNV
  decorated PerViewNV  vuid=4203

built-in LayerPerViewNV
  beyond-reference
  type: TypeArray and it.element is int32  vuid=4280
  storage Output  vuid=4278
  stages MeshNV  vuid=4277
  arrayed MeshNV
  decorated PerViewNV  vuid=4279

built-in PositionPerViewNV
  beyond-reference
  type: TypeArray and it.element is float32x4
  storage Input Output  vuid=4324
  stages Vertex tessellation Geometry MeshNV  vuid=4322
  arrayed per-vertex
  never Input in Vertex MeshNV  vuid=4323

built-in ViewportMaskNV
  beyond-reference
  type: TypeArray and it.element is int32  vuid=4411
  storage Output  vuid=4410
  stages Vertex TessellationEvaluation Geometry MeshNV  vuid=4409
  arrayed MeshNV

built-in ViewportMaskPerViewNV
  beyond-reference
  type: TypeArray and it.innermost is int32  vuid=4414
  storage Output  vuid=4413
  stages Vertex tessellation Geometry MeshNV  vuid=4412
  type: it.length <= 32  vuid=4415
  arrayed per-vertex

built-in MeshViewCountNV
  beyond-reference
  type: int32  vuid=4289
  storage Input  vuid=4288
  stages MeshNV TaskNV  vuid=4287

built-in MeshViewIndicesNV
  beyond-reference
  type: TypeArray and it.element is int32  vuid=4292
  storage Input  vuid=4291
  stages MeshNV TaskNV  vuid=4290

built-in PrimitiveCountNV
  beyond-reference
  type: int32  vuid=4329
  storage Output  vuid=4328
  stages MeshNV  vuid=4327

built-in PrimitiveIndicesNV
  beyond-reference
  type: TypeArray and it.element is int32  vuid=4340
  storage Output  vuid=4339
  stages MeshNV  vuid=4338

built-in TaskCountNV
  beyond-reference
  type: int32  vuid=4386
  storage Output  vuid=4385
  stages TaskNV  vuid=4384

built-in CurrentRayTimeNV
  beyond-reference
  type: float32  vuid=4944
  storage Input  vuid=4943
  stages IntersectionKHR hit MissKHR  vuid=4942

built-in HitIsSphereNV
  beyond-reference
  type: bool  vuid=10515
  storage Input  vuid=10514
  stages hit  vuid=10513

built-in HitIsLSSNV
  beyond-reference
  type: bool  vuid=10518
  storage Input  vuid=10517
  stages hit  vuid=10516

built-in HitSpherePositionNV
  beyond-reference
  type: float32x3  vuid=10521
  storage Input  vuid=10520
  stages hit  vuid=10519

built-in HitSphereRadiusNV
  beyond-reference
  type: float32  vuid=10524
  storage Input  vuid=10523
  stages hit  vuid=10522

built-in HitLSSPositionsNV
  beyond-reference
  type: TypeArray and it.element is float32x3 and it.length == 2  vuid=10527
  storage Input  vuid=10526
  stages hit  vuid=10525

built-in HitLSSRadiiNV
  beyond-reference
  type: TypeArray and it.element is float32 and it.length == 2  vuid=10530
  storage Input  vuid=10529
  stages hit  vuid=10528

built-in ClusterIDNV
  beyond-reference
  type: int32  vuid=10533
  storage Input  vuid=10532
  stages hit  vuid=10531

built-in ShaderIndexAMDX
  beyond-reference
  type: int32  vuid=9176
  storage Input  vuid=9175

built-in SecondaryPositionNV SecondaryViewportMaskNV
  beyond-reference
  refuse "Vulkan does not have this built-in"  vuid=4668
