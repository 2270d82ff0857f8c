# The Standalone, Runtime and built-in VUIDs of Vulkan 1.4.360 that no diagnostic cites, each below its reason.
# `irkit explain --coverage` lists them beside those that are cited. Take one out of here once it is checked.

reason "Later rules have replaced it, or it is for Vulkan SC."
  RuntimeSpirv-LocalSizeId 6433
  RuntimeSpirv-None 6335 6336
  RuntimeSpirv-OpAtomic 5091
  RuntimeSpirv-OpTypeImage 6269 6270
  RuntimeSpirv-OpTypeVector 6816
  RuntimeSpirv-OpVariable 6373
  RuntimeSpirv-apiVersion 7952 7953
  RuntimeSpirv-shaderStorageImageReadWithoutFormat 7957
  RuntimeSpirv-shaderStorageImageWriteWithoutFormat 7956

reason "It speaks of a storage class or an instruction that SPIR-V no longer has."
  RuntimeSpirv-maxExecutionGraphShaderOutputNodes 9197
  RuntimeSpirv-maxExecutionGraphShaderPayloadCount 9196
  RuntimeSpirv-maxExecutionGraphShaderPayloadSize 9194 9195

reason "The rule spirv/instructions/image demands the same in every environment, and cites no VUID."
  RuntimeSpirv-OpImageBlockMatchSSDQCOM 6984
  RuntimeSpirv-OpImageBlockMatchWindow 9221
  RuntimeSpirv-OpImageSampleWeightedQCOM 6981

reason "It needs the shapes and types that the device lists on request, which a profile does not have."
  RuntimeSpirv-KSize 12353
  RuntimeSpirv-NSize 12352
  RuntimeSpirv-OpCooperativeMatrixMulAddKHR 10060
  RuntimeSpirv-OpCooperativeVectorMatrixMulNV 10089
  RuntimeSpirv-OpTypeCooperativeMatrixKHR 10163
  RuntimeSpirv-OpTypeCooperativeMatrixMulAddNV 10059
  RuntimeSpirv-OpTypeCooperativeMatrixNV 6316
  RuntimeSpirv-OpTypeCooperativeVector 10095
  RuntimeSpirv-cooperativeMatrixFlexibleDimensions 10165 10166
  RuntimeSpirv-cooperativeMatrixProperties2 13382 13383

reason "It needs the state of the pipeline, or the objects that are bound to it."
  HitTriangleVertexPositionsKHR-None 8751
  PositionPerViewNV-PositionPerViewNV 4325
  PrimitiveId-Fragment 4331 4332
  RuntimeSpirv-ConstOffset 10718
  RuntimeSpirv-DescriptorSet 11385 11388
  RuntimeSpirv-Image 11379 11380 11382
  RuntimeSpirv-None 6287 10834 12205
  RuntimeSpirv-Offset 6344 6345 6346 6347
  RuntimeSpirv-OpArrayLength 11807
  RuntimeSpirv-OpConstantSizeOfEXT 11475
  RuntimeSpirv-OpCooperativeMatrix 12379
  RuntimeSpirv-OpCooperativeVectorLoadNV 11809
  RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV 11808
  RuntimeSpirv-OpEntryPoint 8727
  RuntimeSpirv-OpHitObjectTraceRayEXT 11886 11887
  RuntimeSpirv-OpHitObjectTraceRayMotionEXT 11877
  RuntimeSpirv-OpHitObjectTraceRayMotionNV 7704 7709 7711
  RuntimeSpirv-OpHitObjectTraceRayNV 7715 7716
  RuntimeSpirv-OpImageBlockMatchSSDQCOM 6985 6986
  RuntimeSpirv-OpImageBlockMatchWindow 9222 9223
  RuntimeSpirv-OpRayQueryGenerateIntersectionKHR 6354
  RuntimeSpirv-OpRayQueryInitializeKHR 6352
  RuntimeSpirv-OpTraceRayKHR 6359 6360 6553 6554 11855
  RuntimeSpirv-OpTraceRayMotionNV 6365 6367
  RuntimeSpirv-OpTypeCooperativeMatrixKHR 10770 10771
  RuntimeSpirv-OpTypeImage 10707 10708 10709 10710 12204 12207
  RuntimeSpirv-OpTypeSampledImage 10711 12206 12208
  RuntimeSpirv-OpTypeSampler 12203
  RuntimeSpirv-PhysicalStorageBuffer64 11819
  RuntimeSpirv-Result 11340 11341 11342 11343 11345
  RuntimeSpirv-SampleRateShading 6378
  RuntimeSpirv-TileShadingQCOM 10700 10701
  RuntimeSpirv-flags 8761 11875 11876
  RuntimeSpirv-maxPushDataSize 12455
  RuntimeSpirv-micromap 11630
  RuntimeSpirv-minSampleShading 8731 8732
  RuntimeSpirv-pNext 9226 9919 9920 9921 9923
  RuntimeSpirv-protectedNoFault 9645
  RuntimeSpirv-samples 8725 8726
  RuntimeSpirv-source 11387
  RuntimeSpirv-tileSize 10705
  RuntimeSpirv-z 10704
  StandaloneSpirv-ViewportMaskNV 4674
  ViewportMaskPerViewNV-ViewportMaskPerViewNV 4416

reason "It speaks of a built-in that SPIR-V does not have."
  ClusterIDHUAWEI-ClusterIDHUAWEI 7797 7798
  ClusterShadingRateHUAWEI-ClusterShadingRateHUAWEI 9448 9449
  CoalescedInputCountAMDX-CoalescedInputCountAMDX 9172 9173 9174
  FirstIndexHUAWEI-FirstIndexHUAWEI 7799 7800
  FirstInstanceHUAWEI-FirstInstanceHUAWEI 7801 7802
  FirstVertexHUAWEI-FirstVertexHUAWEI 7803 7804
  IndexCountHUAWEI-IndexCountHUAWEI 7805 7806
  InstanceCountHUAWEI-InstanceCountHUAWEI 7807 7808
  VertexCountHUAWEI-VertexCountHUAWEI 7809 7810
  VertexOffsetHUAWEI-VertexOffsetHUAWEI 7811 7812

reason "The same check cites another VUID, which says the same or more."
  FragmentSizeNV-FragmentSizeNV 4226 4227 4228
  InvocationsPerPixelNV-InvocationsPerPixelNV 4260 4261 4262
  PrimitiveId-PrimitiveId 4335
  StandaloneSpirv-DerivativeGroupLinearNV 4778
  StandaloneSpirv-DerivativeGroupQuadsNV 4684
  StandaloneSpirv-Input 10588
  StandaloneSpirv-Output 10586 10587

reason "It speaks of the size of an output block, and Vulkan does not say whether that has padding at its end."
  StandaloneSpirv-Offset 4689

reason "It needs values or paths that are known only when the shader runs."
  HitTriangleVertexPositionsKHR-HitTriangleVertexPositionsKHR 8750
  PrimitiveIndicesNV-PrimitiveIndicesNV 4341
  PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT 7051 12336
  PrimitivePointIndicesEXT-PrimitivePointIndicesEXT 7045 12335
  PrimitiveShadingRateKHR-PrimitiveShadingRateKHR 4487 4488 4489
  PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT 7057 12337
  RuntimeSpirv-Coordinate 10713 10714
  RuntimeSpirv-InputAttachmentArrayNonUniformIndexing 10138
  RuntimeSpirv-MeshEXT 7118 7332 7333 9218 12333
  RuntimeSpirv-None 4745 10148
  RuntimeSpirv-OpControlBarrierArriveEXT 13558 13561
  RuntimeSpirv-OpControlBarrierWaitEXT 13559 13560
  RuntimeSpirv-OpCooperativeMatrixLoadKHR 8986
  RuntimeSpirv-OpCooperativeMatrixLoadNV 6324
  RuntimeSpirv-OpCooperativeMatrixLoadTensorNV 12429
  RuntimeSpirv-OpCooperativeVectorLoadNV 10099
  RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV 10098
  RuntimeSpirv-OpCooperativeVectorMatrixMulNV 10096 10097
  RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV 10101
  RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV 10100
  RuntimeSpirv-OpExtractSubArrayQCOM 12354
  RuntimeSpirv-OpHitObjectTraceRayEXT 11878 11879 11880 11881 11882 11883 11884 11885
  RuntimeSpirv-OpHitObjectTraceRayNV 7705 7706 7707 7708 7710 7712 7713 7714
  RuntimeSpirv-OpImageBlockMatchSADQCOM 6982
  RuntimeSpirv-OpImageBlockMatchSSDQCOM 6988
  RuntimeSpirv-OpImageBlockMatchWindow 9219
  RuntimeSpirv-OpImageBoxFilterQCOM 6989 6990
  RuntimeSpirv-OpImageSampleWeightedQCOM 6979
  RuntimeSpirv-OpRayQueryGenerateIntersectionKHR 6353
  RuntimeSpirv-OpRayQueryInitializeKHR 6348 6349 6350 6351 6889 6890 6891
  RuntimeSpirv-OpReportIntersectionKHR 6998
  RuntimeSpirv-OpTraceRayKHR 6355 6356 6357 6358 6552 6892 6893
  RuntimeSpirv-OpTraceRayMotionNV 6361 6362 6363 6364 6366
  RuntimeSpirv-OpTypeUntypedPointerKHR 11166
  RuntimeSpirv-PhysicalStorageBuffer64 6315
  RuntimeSpirv-RayTracingOpacityMicromapKHR 11542
  RuntimeSpirv-Result 11350
  RuntimeSpirv-SampledImageArrayNonUniformIndexing 10135
  RuntimeSpirv-StorageBufferArrayNonUniformIndexing 10136
  RuntimeSpirv-StorageImageArrayNonUniformIndexing 10137
  RuntimeSpirv-StorageTexelBufferArrayNonUniformIndexing 10140
  RuntimeSpirv-TaskEXT 7117
  RuntimeSpirv-UniformBufferArrayNonUniformIndexing 10134
  RuntimeSpirv-UniformTexelBufferArrayNonUniformIndexing 10139
  RuntimeSpirv-bufferDescriptorAlignment 11384
  RuntimeSpirv-imageDescriptorAlignment 11349 11383
  RuntimeSpirv-maintenance5 9190 10934
  RuntimeSpirv-maxBlockMatchRegion 9225
  RuntimeSpirv-maxShaderBindingTableRecordIndex 11888
  RuntimeSpirv-samplerDescriptorAlignment 11348
  RuntimeSpirv-subgroupSize 10141 10142 10143 10144 10145 10146 10147 10149
  RuntimeSpirv-tensorDescriptorAlignment 11481
  StandaloneSpirv-MeshEXT 7110
