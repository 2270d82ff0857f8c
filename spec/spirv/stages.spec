# What depends on the execution model of an entry point.

# Named sets of execution models.
models
  tessellation TessellationControl TessellationEvaluation
  mesh MeshNV MeshEXT
  task TaskNV TaskEXT
  compute GLCompute mesh task
  hit AnyHitKHR ClosestHitKHR
  tracing RayGenerationKHR ClosestHitKHR MissKHR
  ray tracing IntersectionKHR AnyHitKHR CallableKHR
  quads GLCompute MeshEXT TaskEXT
  per-vertex tessellation Geometry mesh

# What a function may do only when `only` such entry points, or `never` such ones, reach it. Entry points of the models
# `when` also need one of `modes`. A limit is set off by the opcodes `ops`, by a use of the storage class `storage`, or by
# the verifier's own code. One that `repacks` invocations rules out maximal reconvergence.
limits
  fragment "this instruction" only=Fragment \
      ops=Kill,TerminateInvocation,DemoteToHelperInvocation,IsHelperInvocationEXT,*AttachmentReadEXT
  interlock "an interlock" only=Fragment when=Fragment modes=*InterlockOrderedEXT,*InterlockUnorderedEXT ops=*InvocationInterlockEXT
  derivative "a derivative" only=Fragment,quads ops=DPd*,Fwidth*
  derivative-group "a derivative" when=quads modes=DerivativeGroup*
  implicit-lod "an implicit level of detail" only=Fragment,quads when=quads modes=DerivativeGroup* ops=@implicit-lod,ImageQueryLod
  geometry "this instruction" only=Geometry ops=EmitVertex,EndPrimitive,EmitStreamVertex,EndStreamPrimitive
  task "this instruction" only=TaskEXT ops=EmitMeshTasksEXT
  mesh "this instruction" only=MeshEXT ops=SetMeshOutputsEXT
  any-hit "this instruction" only=AnyHitKHR ops=IgnoreIntersectionKHR,TerminateRayKHR
  intersection "this instruction" only=IntersectionKHR repacks ops=ReportIntersectionKHR
  callable "this instruction" only=tracing,CallableKHR repacks ops=ExecuteCallableKHR
  reorder "reordering" only=RayGenerationKHR repacks ops=ReorderThread*,HitObjectReorder*,HitObject*ReorderExecuteEXT
  tracing "this instruction" only=tracing repacks ops=TraceRayKHR,HitObjectTraceRay*EXT
  motion "this instruction" repacks ops=TraceRayMotionNV
  hit-object "a hit object" only=tracing ops=HitObject*,-HitObjectReorder*,-HitObjectTrace*EXT
  split-barrier "a split barrier" only=GLCompute,Kernel vuid=13552 ops=ControlBarrier*EXT
  old-barrier "OpControlBarrier before SPIR-V 1.3" only=TessellationControl,GLCompute,Kernel,TaskNV,MeshNV
  wide-barrier "a control barrier wider than a subgroup" only=TessellationControl,compute,Kernel,CallableKHR vuid=4682 vulkan
  workgroup-execution "the Workgroup execution scope" only=TessellationControl,compute vuid=4637 vulkan
  workgroup-memory "the Workgroup memory scope" only=TessellationControl,compute vuid=7321 vulkan
  glsl-workgroup-memory "the Workgroup memory scope under the GLSL450 memory model" never=TessellationControl vuid=7320 vulkan
  shader-call-memory "the ShaderCallKHR memory scope" only=ray vuid=4640 vulkan
  subpass "reading a subpass input" only=Fragment
  output-read "reading an output" never=MeshEXT vuid=7107
  hit-attribute-write "writing a hit attribute" never=hit vuid=4703
  output "Output storage" never=GLCompute,ray vuid=4644 vulkan storage=Output
  workgroup "Workgroup storage" only=compute vuid=4645 vulkan storage=Workgroup
  tile-image "TileImageEXT storage" only=Fragment vuid=8720 vulkan storage=TileImageEXT
  callable-data "CallableDataKHR storage" only=tracing,CallableKHR vuid=4704 storage=CallableDataKHR
  incoming-callable-data "IncomingCallableDataKHR storage" only=CallableKHR vuid=4705 storage=IncomingCallableDataKHR
  ray-payload "RayPayloadKHR storage" only=tracing vuid=4698 storage=RayPayloadKHR
  incoming-ray-payload "IncomingRayPayloadKHR storage" only=hit,MissKHR vuid=4699 storage=IncomingRayPayloadKHR
  hit-attribute "HitAttributeKHR storage" only=IntersectionKHR,hit vuid=4701 storage=HitAttributeKHR
  shader-record "ShaderRecordBufferKHR storage" only=ray vuid=7119 storage=ShaderRecordBufferKHR
  task-payload "TaskPayloadWorkgroupEXT storage" only=TaskEXT,MeshEXT storage=TaskPayloadWorkgroupEXT
  hit-object-attribute "hit object attribute storage" only=tracing storage=HitObjectAttribute*

# The models that each execution mode is for.
modes
  Invocations InputPoints InputLines* InputTrianglesAdjacency OutputLineStrip OutputTriangleStrip : Geometry
  OutputPoints : Geometry mesh
  Spacing* VertexOrder* PointMode Quads Isolines : tessellation
  Triangles : Geometry tessellation
  OutputVertices : per-vertex
  OutputLinesEXT OutputTrianglesEXT OutputPrimitivesEXT : mesh
  QuadDerivativesKHR : Fragment GLCompute
  PixelCenterInteger Origin* Early*FragmentTests EarlyAndLateFragmentTestsAMD Depth* StencilRef* NonCoherent*AttachmentReadEXT \
      *InterlockOrderedEXT *InterlockUnorderedEXT PostDepthCoverage RequireFullQuadsKHR : Fragment
  LocalSizeHint* VecTypeHint ContractionOff : Kernel
  LocalSize LocalSizeId : Kernel compute

# Modes of which a shader of these models has `one`, or `at-most-one`.
choices
  Fragment : one Origin*
  Fragment : at-most-one DepthGreater DepthLess DepthUnchanged
  Fragment : at-most-one *InterlockOrderedEXT *InterlockUnorderedEXT
  Fragment : at-most-one StencilRef*FrontAMD
  Fragment : at-most-one StencilRef*BackAMD
  tessellation : at-most-one Spacing*
  tessellation : at-most-one Triangles Quads Isolines
  tessellation : at-most-one VertexOrder*
  Geometry : one InputPoints InputLines* Triangles InputTrianglesAdjacency
  Geometry : one OutputPoints OutputLineStrip OutputTriangleStrip
  MeshEXT : one OutputPoints OutputLinesEXT OutputTrianglesEXT
  MeshEXT : one OutputPrimitivesEXT
  MeshEXT : one OutputVertices
