# Groups, pipes, and the instructions of particular stages. The form of a row is explained in arithmetic.spec.

group
  GroupAny GroupAll : _ bool -> bool
  GroupBroadcast : _ =$r -> bool+int+float[1,v]
  GroupFAdd GroupFMax GroupFMin : _ _ =$r -> float[1,v]
  GroupIAdd GroupUMin GroupSMin GroupUMax GroupSMax : _ _ =$r -> int[1,v]
  GroupAsyncCopy : _ TypePointer&in:Workgroup/CrossWorkgroup&pointee.int+float[1,v] \
      in:Workgroup/CrossWorkgroup&!storage=$1&pointee=$1.pointee _ _ TypeEvent -> TypeEvent
    "Num Elements" Stride : int32/64&int64|!physical64&int32|physical64
  GroupWaitEvents : _ int32 TypePointer&pointee.TypeEvent

non-uniform
  GroupNonUniformElect : -> bool
  GroupNonUniformAny GroupNonUniformAll : _ bool -> bool
  GroupNonUniformAllEqual : _ bool+int+ieee[1,v] -> bool
  GroupNonUniform*Broadcast GroupNonUniformShuffle* GroupNonUniformQuadSwap GroupNonUniformRotateKHR : _ =$r uint \
      -> bool+int+ieee[1,v]
  GroupNonUniform*Broadcast : _ _ constant|since:1.5
  GroupNonUniformQuadSwap : _ _ constant
  GroupNonUniformRotateKHR : _ _ _ uint&constant
  GroupNonUniformBroadcastFirst : _ =$r -> bool+int+ieee[1,v]
  GroupNonUniformBallot : _ bool -> uint[4]
  GroupNonUniformInverseBallot : _ uint[4] -> bool
  GroupNonUniformBallotBitExtract : _ uint[4] uint -> bool
  GroupNonUniformBallotBitCount : _ _ uint[4]&$1.literal=0|$1.literal=1|$1.literal=2|!vulkan#4685 -> uint
  GroupNonUniformBallotFind* : _ uint[4] -> uint
  GroupNonUniformFAdd GroupNonUniformFMul GroupNonUniformFMin : _ _ =$r -> ieee[1,v]
  GroupNonUniformFMax : _ _ =$r -> float[1,v]
  GroupNonUniformLogical* : _ _ =$r -> bool[1,v]
  GroupNonUniformUM* : _ _ =$r -> uint[1,v]
  GroupNonUniformIAdd GroupNonUniformIMul GroupNonUniformSM* GroupNonUniformBitwise* : _ _ =$r -> int[1,v]

pipe
  *Pipe *PipePackets :
    Pipe : TypePipe
    Pointer : TypePointer&in:Generic
    "Reserve Id" : TypeReserveId
    Index "Num Packets" "Packet Size" "Packet Alignment" : int32
  ReadPipe WritePipe Reserved*Pipe Get*PipePackets : -> int32
  *ReserveReadPipePackets *ReserveWritePipePackets : -> TypeReserveId
  *ReadPipe *ReadPipePackets :
    Pipe : access=0
  *WritePipe *WritePipePackets :
    Pipe : access=1
  Get*PipePackets : access=0|access=1
  IsValidReserveId : TypeReserveId -> bool
  CreatePipeFromPipeStorage : -> TypePipe

primitive
  EmitStreamVertex EndStreamPrimitive : int&constant
  EmitMeshTasksEXT : uint32 uint32 uint32 is:Variable&in:TaskPayloadWorkgroupEXT
  SetMeshOutputsEXT : uint32 uint32

ray-tracing
  TraceRayKHR : acceleration-structure int32 int32 int32 int32 int32 ray float32 ray float32 payload
  ReportIntersectionKHR : float32 uint32 -> bool
  ExecuteCallableKHR : uint32 is:Variable&in:CallableDataKHR/IncomingCallableDataKHR

ray-query
  RayQuery* : is:Variable/FunctionParameter/AccessChain/InBoundsAccessChain&TypePointer&pointee.TypeRayQueryKHR
    Intersection : int32&constant
  RayQueryInitializeKHR : _ acceleration-structure int32 int32 ray float32 ray float32
  RayQueryGenerateIntersectionKHR : _ float32
  RayQueryProceedKHR RayQuery*FrontFaceKHR RayQuery*OpaqueKHR RayQueryIs* : -> bool
  RayQueryGetIntersectionTKHR RayQueryGetRayTMinKHR RayQuery*SphereRadiusNV RayQuery*LSSHitValueNV : -> float32
  RayQuery*TypeKHR RayQuery*IndexKHR RayQuery*IdKHR RayQuery*OffsetKHR RayQuery*FlagsKHR RayQuery*ClusterIdNV : -> int32
  RayQuery*DirectionKHR RayQuery*OriginKHR RayQuery*SpherePositionNV : -> ray
  RayQuery*BarycentricsKHR : -> float32[2]
  RayQuery*ObjectToWorldKHR RayQuery*WorldToObjectKHR : -> transform
  *LSSPositionsNV : -> TypeArray&length=2&element.float[3]
  *LSSRadiiNV : -> TypeArray&length=2&element.float
  *TriangleVertexPositionsKHR *TriangleVertexPositionsEXT : -> TypeArray&length=3&element.float32[3]

hit-object
  HitObject*NV ReorderThreadWithHitObjectNV : TypePointer&pointee.TypeHitObjectNV
  HitObject*EXT ReorderThreadWithHitObjectEXT : TypePointer&pointee.TypeHitObjectEXT
  HitObject* ReorderThread* -HitObjectRecord*MotionNV :
    "Acceleration Structure" : acceleration-structure
    InstanceId PrimitiveId GeometryIndex RayFlags "Ray Flags" Hint Bits : int32
    "Hit Kind" Cullmask "Cull Mask" "Miss Index" "SBT Index" "SBT Offset" "SBT Stride" "SBT Record Offset" "SBT Record Stride" : uint32
    Origin Direction "Ray Origin" "Ray Direction" : ray
    TMin TMax "Ray Tmin" "Ray Tmax" Time "Current Time" : float32
    Payload : payload
    "HitObject Attributes" : is:Variable&in:HitObjectAttributeNV/HitObjectAttributeEXT
  HitObjectRecordHitWithIndexNV :
    "SBT Record Index" : uint32
  HitObjectExecuteShaderNV : _ in:RayPayloadKHR
  HitObjectGetAttributesNV : _ is:Variable&in:HitObjectAttributeNV
  HitObjectGetAttributesEXT : _ is:Variable&in:HitObjectAttributeEXT
  HitObjectSetShaderBindingTableRecordIndexEXT : _ int32
  HitObjectRecordFromQueryEXT : _ TypePointer&pointee.TypeRayQueryKHR&cap:RayQueryKHR int32 is:Variable&in:HitObjectAttributeEXT
  HitObjectIs* : -> bool
  HitObjectGetShaderRecordBufferHandle* : -> int32[2]
  HitObjectGetHitKind* HitObjectGet*IndexNV HitObjectGet*IndexEXT HitObjectGet*IdNV HitObjectGet*IdEXT HitObjectGetRayFlagsEXT : -> int32
  HitObjectGetCurrentTime* HitObjectGetRayTM* HitObjectGetSphereRadiusNV : -> float32
  HitObjectGetObjectToWorld* HitObjectGetWorldToObject* : -> transform
  HitObjectGetObjectRay* HitObjectGetWorldRay* HitObjectGetSpherePositionNV : -> ray
