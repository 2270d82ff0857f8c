# Groups, pipes, and the instructions of particular stages. ../README.md has the vocabulary.

rule instructions/group
  op GroupAny GroupAll
    result, predicate: bool
  op GroupBroadcast
    result: bools or numbers
    value: it == result
  op GroupFAdd GroupFMax GroupFMin
    result: floats
    x: it == result
  op GroupIAdd GroupUMin GroupSMin GroupUMax GroupSMax
    result: ints
    x: it == result
  op GroupAsyncCopy
    result, event: TypeEvent
    destination: TypePointer and it.storage is Workgroup or CrossWorkgroup and it.pointee is numbers
    source: it.storage is Workgroup or CrossWorkgroup and it.storage != destination.storage \
        and it.pointee == destination.pointee
    num_elements, stride: (int64 and addressing is Physical64) or (int32 and addressing is not Physical64) \
        "a count of elements has 64 bits under Physical64 addressing, and otherwise 32"
  op GroupWaitEvents
    num_events: int32
    events_list: TypePointer and it.pointee is TypeEvent

rule instructions/non-uniform
  op GroupNonUniformElect GroupNonUniformAny GroupNonUniformAll GroupNonUniformAllEqual GroupNonUniformInverseBallot \
      GroupNonUniformBallotBitExtract
    result, predicate: bool
  op GroupNonUniformAllEqual
    value: bools, ints or ieee-floats
  op GroupNonUniform*Broadcast GroupNonUniformShuffle* GroupNonUniformQuadSwap GroupNonUniformRotateKHR \
      GroupNonUniformBroadcastFirst : _ value invocation
    result: bools, ints or ieee-floats
    value: it == result
    invocation: uint
  op GroupNonUniform*Broadcast : _ _ invocation
    invocation: if version < 1.5 then constant
  op GroupNonUniformQuadSwap
    direction: constant
  op GroupNonUniformRotateKHR
    cluster_size: uint and constant and it.value is power-of-two or unknown
  op GroupNonUniformBallot
    result: uintx4
    predicate: bool
  op GroupNonUniformBallotBitCount GroupNonUniformBallotFind*
    result: uint
  op GroupNonUniformInverseBallot GroupNonUniformBallotBit* GroupNonUniformBallotFind*
    value: uintx4
    index: uint
    if client is Vulkan then operation is Reduce, InclusiveScan or ExclusiveScan  vuid=4685
  op GroupNonUniformFAdd GroupNonUniformFMul GroupNonUniformFMin
    result: ieee-floats
  op GroupNonUniformFMax
    result: floats
  op GroupNonUniformLogical*
    result: bools
  op GroupNonUniformUM*
    result: uints
  op GroupNonUniformIAdd GroupNonUniformIMul GroupNonUniformSM* GroupNonUniformBitwise*
    result: ints
  op GroupNonUniformF* GroupNonUniformLogical* GroupNonUniformUM* GroupNonUniformIAdd GroupNonUniformIMul \
      GroupNonUniformSM* GroupNonUniformBitwise* : _ _ _ cluster
    value: it == result
    if operation is not Reduce, InclusiveScan or ExclusiveScan then cluster is given \
        "this operation needs a cluster size or a ballot"
    cluster: if operation is Partitioned* then intx4
    cluster: if operation is not Partitioned* then uint and constant  "a cluster size is an unsigned integer constant"

rule instructions/pipe
  op ReadPipe WritePipe Reserved*Pipe Get*PipePackets
    result: int32
  op *ReserveReadPipePackets *ReserveWritePipePackets
    result: TypeReserveId
  op *Pipe *PipePackets IsValidReserveId
    pipe: TypePipe
    pointer: TypePointer and it.storage is Generic
    reserve_id: TypeReserveId
    index, num_packets, packet_size, packet_alignment: int32
  op *ReadPipe *ReadPipePackets
    pipe: it.access is ReadOnly
  op *WritePipe *WritePipePackets
    pipe: it.access is WriteOnly
  op Get*PipePackets
    pipe: it.access is ReadOnly or WriteOnly
  op IsValidReserveId
    result: bool
  op CreatePipeFromPipeStorage
    result: TypePipe

rule instructions/primitive
  op EmitStreamVertex EndStreamPrimitive
    stream: int and constant
  op EmitMeshTasksEXT SetMeshOutputsEXT
    group_count_x, group_count_y, group_count_z, vertex_count, primitive_count: uint32
    payload: OpVariable and it.storage is TaskPayloadWorkgroupEXT

rule instructions/ray-tracing
  op TraceRayKHR
    accel: TypeAccelerationStructureKHR
    ray_flags, cull_mask, sbt_offset, sbt_stride, miss_index: int32
    ray_origin, ray_direction: float32x3
    ray_tmin, ray_tmax: float32
    payload: payload
  op ReportIntersectionKHR
    result: bool
    hit: float32
    hit_kind: uint32
  op ExecuteCallableKHR
    sbt_index: uint32
    callable_data: OpVariable and it.storage is CallableDataKHR or IncomingCallableDataKHR

rule instructions/ray-query
  op RayQuery* : query
    query: it is OpVariable, OpFunctionParameter, OpAccessChain or OpInBoundsAccessChain and it.pointee is TypeRayQueryKHR
    intersection: int32 and constant
    accel: TypeAccelerationStructureKHR
    ray_flags, cull_mask: int32
    ray_origin, ray_direction: float32x3
    ray_t_min, ray_t_max, hit_t: float32
  op RayQueryProceedKHR RayQuery*FrontFaceKHR RayQuery*OpaqueKHR RayQueryIs*
    result: bool
  op RayQueryGetIntersectionTKHR RayQueryGetRayTMinKHR RayQuery*SphereRadiusNV RayQuery*LSSHitValueNV
    result: float32
  op RayQuery*TypeKHR RayQuery*IndexKHR RayQuery*IdKHR RayQuery*OffsetKHR RayQuery*FlagsKHR RayQuery*ClusterIdNV
    result: int32
  op RayQuery*DirectionKHR RayQuery*OriginKHR RayQuery*SpherePositionNV
    result: float32x3
  op RayQuery*BarycentricsKHR
    result: float32x2
  op RayQuery*ObjectToWorldKHR RayQuery*WorldToObjectKHR
    result: transform
  op *LSSPositionsNV
    result: TypeArray and it.length == 2 and it.element is floatx3
  op *LSSRadiiNV
    result: TypeArray and it.length == 2 and it.element is float
  op *TriangleVertexPositionsKHR *TriangleVertexPositionsEXT
    result: TypeArray and it.length == 3 and it.element is float32x3

rule instructions/hit-object
  op HitObject*NV ReorderThreadWithHitObjectNV : hit_object
    hit_object: it.pointee is TypeHitObjectNV
  op HitObject*EXT ReorderThreadWithHitObjectEXT : hit_object
    hit_object: it.pointee is TypeHitObjectEXT
  op HitObject* ReorderThread* -HitObjectRecord*MotionNV
    acceleration_structure: TypeAccelerationStructureKHR
    instance_id, primitive_id, geometry_index, ray_flags, hint, bits: int32
    hit_kind, cullmask, cull_mask, miss_index, sbt_index, sbt_offset, sbt_stride, sbt_record_offset, sbt_record_stride: uint32
    origin, direction, ray_origin, ray_direction: float32x3
    t_min, t_max, ray_tmin, ray_tmax, time, current_time: float32
    payload: payload
    if hint is given then bits is given
  op HitObjectRecordHitNV HitObjectRecordHitWithIndexNV
    hit_object_attributes: OpVariable and it.storage is HitObjectAttribute*
    sbt_record_index: uint32
  op HitObjectExecuteShaderNV
    payload: it.storage is RayPayloadKHR
  op HitObjectGetAttributesNV
    hit_object_attribute: OpVariable and it.storage is HitObjectAttributeNV
  op HitObjectGetAttributesEXT HitObjectRecordFromQueryEXT HitObjectSetShaderBindingTableRecordIndexEXT
    ray_query: it.pointee is TypeRayQueryKHR and module has RayQueryKHR
    sbt_record_index: int32
    hit_object_attribute, hit_object_attributes: OpVariable and it.storage is HitObjectAttributeEXT
  op HitObjectIs*
    result: bool
  op HitObjectGetShaderRecordBufferHandle*
    result: int32x2
  op HitObjectGetHitKind* HitObjectGet*IndexNV HitObjectGet*IndexEXT HitObjectGet*IdNV HitObjectGet*IdEXT \
      HitObjectGetRayFlagsEXT
    result: int32
  op HitObjectGetCurrentTime* HitObjectGetRayTM* HitObjectGetSphereRadiusNV
    result: float32
  op HitObjectGetObjectToWorld* HitObjectGetWorldToObject*
    result: transform
  op HitObjectGetObjectRay* HitObjectGetWorldRay* HitObjectGetSpherePositionNV
    result: float32x3

rule instructions/signature
  op SubgroupBallotKHR
    result: int32x4
  op SubgroupAllKHR SubgroupAnyKHR SubgroupAllEqualKHR GroupNonUniformQuadAllKHR GroupNonUniformQuadAnyKHR IsValidEvent
    result: bool
  op SubgroupBallotKHR SubgroupAllKHR SubgroupAnyKHR GroupNonUniformQuadAllKHR GroupNonUniformQuadAnyKHR
    predicate: bool
  op SubgroupFirstInvocationKHR SubgroupReadInvocationKHR
    value: it == result
    index: int
  op GroupNonUniformQuadSwap
    direction: it.value <= 2
  op SizeOf GenericPtrMemSemantics
    result: int32
  op GenericPtrMemSemantics
    pointer: it.storage is Generic
  op ConstantSampler
    require param <= 1
  op CreateUserEvent
    result: TypeDeviceEvent
  op GetDefaultQueue
    result: TypeQueue
  op RetainEvent ReleaseEvent IsValidEvent SetUserEventStatus CaptureEventProfilingInfo
    event: TypeDeviceEvent
    status: int32

rule instructions/opencl-environment
  op ControlBarrier GroupAsyncCopy GroupWaitEvents
    execution: if client is OpenCL then it.word is Workgroup, Subgroup or unknown
  op @atomic -AtomicFlag* -AtomicStore
    result: if client is OpenCL and int then int32 or int64
