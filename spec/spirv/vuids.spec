# Vulkan's valid-usage ids: the middle of the id, then the numbers that end it. Rules cite the number alone.

BaryCoordKHR-BaryCoordKHR 4154 4155 4156
BaryCoordNoPerspAMD-BaryCoordNoPerspAMD 4157 4158 4159
BaryCoordNoPerspCentroidAMD-BaryCoordNoPerspCentroidAMD 4163 4164 4165
BaryCoordNoPerspKHR-BaryCoordNoPerspKHR 4160 4161 4162
BaryCoordNoPerspSampleAMD-BaryCoordNoPerspSampleAMD 4166 4167 4168
BaryCoordPullModelAMD-BaryCoordPullModelAMD 4169 4170 4171
BaryCoordSmoothAMD-BaryCoordSmoothAMD 4172 4173 4174
BaryCoordSmoothCentroidAMD-BaryCoordSmoothCentroidAMD 4175 4176 4177
BaryCoordSmoothSampleAMD-BaryCoordSmoothSampleAMD 4178 4179 4180
BaseInstance-BaseInstance 4181 4182 4183
BaseVertex-BaseVertex 4184 4185 4186
ClipDistance-ClipDistance 4187 4188 4189 4190 4191
ClipDistancePerViewNV-ClipDistancePerViewNV 4192 4193 4194 4195
ClusterIDNV-ClusterIDNV 10531 10532 10533
CoreCountARM-CoreCountARM 7595 7596
CoreIDARM-CoreIDARM 7599 7600
CoreMaxIDARM-CoreMaxIDARM 7597 7598
CullDistance-CullDistance 4196 4197 4198 4199 4200
CullDistancePerViewNV-CullDistancePerViewNV 4201 4202 4203 4204
CullMaskKHR-CullMaskKHR 6735 6736 6737
CullPrimitiveEXT-CullPrimitiveEXT 7034 7035 7036 7038 10589 10590 10591
CurrentRayTimeNV-CurrentRayTimeNV 4942 4943 4944
DeviceIndex-DeviceIndex 4205 4206
DrawIndex-DrawIndex 4207 4208 4209
FragCoord-FragCoord 4210 4211 4212
FragDepth-FragDepth 4213 4214 4215 4216
FragInvocationCountEXT-FragInvocationCountEXT 4217 4218 4219
FragSizeEXT-FragSizeEXT 4220 4221 4222
FragStencilRefEXT-FragStencilRefEXT 4223 4224 4225
FrontFacing-FrontFacing 4229 4230 4231
FullyCoveredEXT-FullyCoveredEXT 4232 4233 4234
GlobalInvocationId-GlobalInvocationId 4236 4237 4238
HelperInvocation-HelperInvocation 4239 4240 4241
HitIsLSSNV-HitIsLSSNV 10516 10517 10518
HitIsSphereNV-HitIsSphereNV 10513 10514 10515
HitKindKHR-HitKindKHR 4242 4243 4244
HitLSSPositionsNV-HitLSSPositionsNV 10525 10526 10527
HitLSSRadiiNV-HitLSSRadiiNV 10528 10529 10530
HitSpherePositionNV-HitSpherePositionNV 10519 10520 10521
HitSphereRadiusNV-HitSphereRadiusNV 10522 10523 10524
HitTNV-HitTNV 4245 4246 4247
HitTriangleVertexPositionsKHR-HitTriangleVertexPositionsKHR 8747 8748 8749
IncomingRayFlagsKHR-IncomingRayFlagsKHR 4248 4249 4250
InstanceCustomIndexKHR-InstanceCustomIndexKHR 4251 4252 4253
InstanceId-InstanceId 4254 4255 4256
InstanceIndex-InstanceIndex 4263 4264 4265
InvocationId-InvocationId 4257 4258 4259
LaunchIdKHR-LaunchIdKHR 4266 4267 4268
LaunchSizeKHR-LaunchSizeKHR 4269 4270 4271
Layer-Layer 4272 4273 4274 4275 4276 7039 10592 10593 10594
LayerPerViewNV-LayerPerViewNV 4277 4278 4279 4280
LocalInvocationId-LocalInvocationId 4281 4282 4283
LocalInvocationIndex-LocalInvocationIndex 4284 4285 4286
MeshViewCountNV-MeshViewCountNV 4287 4288 4289
MeshViewIndicesNV-MeshViewIndicesNV 4290 4291 4292
NumSubgroups-NumSubgroups 4293 4294 4295
NumWorkgroups-NumWorkgroups 4296 4297 4298
ObjectRayDirectionKHR-ObjectRayDirectionKHR 4299 4300 4301
ObjectRayOriginKHR-ObjectRayOriginKHR 4302 4303 4304
ObjectToWorldKHR-ObjectToWorldKHR 4305 4306 4307
PatchVertices-PatchVertices 4308 4309 4310
PointCoord-PointCoord 4311 4312 4313
PointSize-PointSize 4314 4315 4316 4317
Position-Position 4318 4319 4320 4321
PositionPerViewNV-PositionPerViewNV 4322 4323 4324 4326
PrimitiveCountNV-PrimitiveCountNV 4327 4328 4329
PrimitiveId-Fragment 4333
PrimitiveId-PrimitiveId 4330 4334 4336 4337 7040 10595 10596 10597
PrimitiveIndicesNV-OutputLinesNV 4343
PrimitiveIndicesNV-OutputPoints 4342
PrimitiveIndicesNV-OutputTrianglesNV 4344
PrimitiveIndicesNV-PrimitiveIndicesNV 4338 4339 4340
PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT 7047 7048 7049 7050 7052
PrimitivePointIndicesEXT-PrimitivePointIndicesEXT 7041 7042 7043 7044 7046
PrimitiveShadingRateKHR-PrimitiveShadingRateKHR 4484 4485 4486 7059 10598 10599 10600
PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT 7053 7054 7055 7056 7058
RayGeometryIndexKHR-RayGeometryIndexKHR 4345 4346 4347
RayTmaxKHR-RayTmaxKHR 4348 4349 4350
RayTminKHR-RayTminKHR 4351 4352 4353
ResourceHeapEXT-ResourceHeapEXT 11241
RuntimeSpirv-None 10824
RuntimeSpirv-Offset 10213
RuntimeSpirv-Size 11165
RuntimeSpirv-bufferDescriptorAlignment 11478 11479
RuntimeSpirv-imageDescriptorAlignment 11477
RuntimeSpirv-samplerDescriptorAlignment 11476
RuntimeSpirv-tensorDescriptorAlignment 11480
SMCountNV-SMCountNV 4363 4364
SMIDNV-SMIDNV 4365 4366
SampleId-SampleId 4354 4355 4356
SampleMask-SampleMask 4357 4358 4359
SamplePosition-SamplePosition 4360 4361 4362
SamplerHeapEXT-SamplerHeapEXT 11239
ShaderIndexAMDX-ShaderIndexAMDX 9175 9176
ShadingRateKHR-ShadingRateKHR 4490 4491 4492
StandaloneSpirv-Base 7650 7651 7652 12469
StandaloneSpirv-BuiltIn 4668
StandaloneSpirv-CallableDataKHR 4704
StandaloneSpirv-Component 4920 4921 4922 4923 7703 10583
StandaloneSpirv-DerivativeGroupLinearKHR 10152
StandaloneSpirv-DerivativeGroupQuadsKHR 10151
StandaloneSpirv-DescriptorHeapEXT 11482
StandaloneSpirv-DescriptorSet 6491
StandaloneSpirv-Execution 10584 10585 10687 10688
StandaloneSpirv-ExecutionModel 7320
StandaloneSpirv-FPRoundingMode 4675
StandaloneSpirv-Flat 4670 4744 6201 6202
StandaloneSpirv-Function 4681 12294
StandaloneSpirv-GLSLShared 4669
StandaloneSpirv-HitAttributeKHR 4701 4702 4703
StandaloneSpirv-Image 4965
StandaloneSpirv-IncomingCallableDataKHR 4705 4706
StandaloneSpirv-IncomingRayPayloadKHR 4699 4700
StandaloneSpirv-Input 6778 7290 9557 10604
StandaloneSpirv-InputAttachmentArrayDynamicIndexing 10131
StandaloneSpirv-InputAttachmentIndex 6678
StandaloneSpirv-Invariant 4677
StandaloneSpirv-Location 4915 4916 4917 4918 4919 6672
StandaloneSpirv-MaximallyReconvergesKHR 9565
StandaloneSpirv-MemorySemantics 10865 10866 10867 10868 10869 10870 10871 10872 10873 13551 13556 13557
StandaloneSpirv-MeshEXT 7102 7106 7107 7108 7109 7111 7330 7331
StandaloneSpirv-NonCoherentTileAttachmentReadQCOM 10690
StandaloneSpirv-None 4633 4634 4635 4636 4637 4638 4640 4641 4642 4643 4644 4645 4667 4686 7321 8720 8724 10684 10685 12295
StandaloneSpirv-Offset 4687 4690 4691 4692 4716 4865 12509
StandaloneSpirv-OpArrayLength 11805
StandaloneSpirv-OpControlBarrier 4682
StandaloneSpirv-OpControlBarrierArriveEXT 13553
StandaloneSpirv-OpConvertFToU 12465
StandaloneSpirv-OpEntryPoint 6674 8721 8722 9658 9659
StandaloneSpirv-OpFConvert 12466 12467
StandaloneSpirv-OpGraphInputARM 9931
StandaloneSpirv-OpGraphSetOutputARM 9932
StandaloneSpirv-OpGroupNonUniformBallotBitCount 4685
StandaloneSpirv-OpImage 4777
StandaloneSpirv-OpImageGather 4664
StandaloneSpirv-OpImageQuerySizeLod 4659
StandaloneSpirv-OpImageTexelPointer 4658
StandaloneSpirv-OpReadClockKHR 4652
StandaloneSpirv-OpTypeFloat 10370 10823
StandaloneSpirv-OpTypeForwardPointer 4711
StandaloneSpirv-OpTypeImage 4656 4657 6214 6924 9638 10693 10694
StandaloneSpirv-OpTypeRuntimeArray 4680
StandaloneSpirv-OpTypeSampledImage 6671
StandaloneSpirv-OpTypeUntypedPointerKHR 11417
StandaloneSpirv-OpUndef 12464
StandaloneSpirv-OpUntypedImageTexelPointerEXT 11416
StandaloneSpirv-OpUntypedVariableKHR 11167 11347
StandaloneSpirv-OpVariable 4651 4734 6673
StandaloneSpirv-OriginLowerLeft 4653
StandaloneSpirv-PerVertexKHR 6777
StandaloneSpirv-PhysicalStorageBuffer64 4708 4709 4710 6314
StandaloneSpirv-PixelCenterInteger 4654
StandaloneSpirv-Pointer 8973
StandaloneSpirv-PushConstant 6675 6808
StandaloneSpirv-RayPayloadKHR 4698
StandaloneSpirv-Result 4780 11336 11337 11339 12468
StandaloneSpirv-SampledImageArrayDynamicIndexing 10128
StandaloneSpirv-Scope 12243
StandaloneSpirv-ShaderRecordBufferKHR 7119
StandaloneSpirv-SplitBarrierEXT 13552
StandaloneSpirv-StorageBufferArrayDynamicIndexing 10129
StandaloneSpirv-StorageImageArrayDynamicIndexing 10130
StandaloneSpirv-StorageTexelBufferArrayDynamicIndexing 10133
StandaloneSpirv-Stream 4694
StandaloneSpirv-SubgroupVoteKHR 7951
StandaloneSpirv-SubpassData 4660
StandaloneSpirv-TessLevelInner 10880
StandaloneSpirv-TileAttachmentQCOM 10689 10695 10696 10697
StandaloneSpirv-TileImageEXT 8723
StandaloneSpirv-TileShadingQCOM 10686
StandaloneSpirv-TileShadingRateQCOM 10691 10692
StandaloneSpirv-Type 12297
StandaloneSpirv-UnequalMemorySemantics 10875 10876 10877 10878 10879
StandaloneSpirv-Uniform 6676 6807 6925
StandaloneSpirv-UniformBufferArrayDynamicIndexing 10127
StandaloneSpirv-UniformConstant 4655 6677
StandaloneSpirv-UniformTexelBufferArrayDynamicIndexing 10132
StandaloneSpirv-ViewportRelativeNV 4672 4673
StandaloneSpirv-VulkanMemoryModel 4678 4679
StandaloneSpirv-XfbBuffer 4693 4696 4697
SubgroupEqMask-SubgroupEqMask 4370 4371
SubgroupGeMask-SubgroupGeMask 4372 4373
SubgroupGtMask-SubgroupGtMask 4374 4375
SubgroupId-SubgroupId 4367 4368 4369
SubgroupLeMask-SubgroupLeMask 4376 4377
SubgroupLocalInvocationId-SubgroupLocalInvocationId 4380 4381
SubgroupLtMask-SubgroupLtMask 4378 4379
SubgroupSize-SubgroupSize 4382 4383
TaskCountNV-TaskCountNV 4384 4385 4386
TessCoord-TessCoord 4387 4388 4389
TessLevelInner-TessLevelInner 4394 4395 4396 4397
TessLevelOuter-TessLevelOuter 4390 4391 4392 4393
TileApronSizeQCOM-TileApronSizeQCOM 10632 10633 10634
TileDimensionQCOM-TileDimensionQCOM 10629 10630 10631
TileOffsetQCOM-TileOffsetQCOM 10626 10627 10628
VertexIndex-VertexIndex 4398 4399 4400
ViewIndex-ViewIndex 4401 4402 4403
ViewportIndex-ViewportIndex 4404 4405 4406 4407 4408 7060 10601 10602 10603
ViewportMaskNV-ViewportMaskNV 4409 4410 4411
ViewportMaskPerViewNV-ViewportMaskPerViewNV 4412 4413 4414 4415 4417
WarpIDARM-WarpIDARM 7603 7604
WarpIDNV-WarpIDNV 4420 4421
WarpMaxIDARM-WarpMaxIDARM 7601 7602
WarpsPerSMNV-WarpsPerSMNV 4418 4419
WorkgroupId-WorkgroupId 4422 4423 4424
WorkgroupSize-TileShadingRateQCOM 10635
WorkgroupSize-WorkgroupSize 4425 4426 4427
WorldRayDirectionKHR-WorldRayDirectionKHR 4428 4429 4430
WorldRayOriginKHR-WorldRayOriginKHR 4431 4432 4433
WorldToObjectKHR-WorldToObjectKHR 4434 4435 4436
