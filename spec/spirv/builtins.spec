# Vulkan's built-in variables: NAME, type (see terms.spec), storage classes, and execution models (see stages.spec). Each
# may end in #VUID. `any` allows every model. Indented rows add:
#
#   arrayed MODELS            in these models a variable may be an array of the type, which is then checked where it is used
#   never STORAGE MODELS      these models may not have it in this storage class
#   needs MODELS TERM         these models may use it only if the term holds
#   mode MODE                 every entry point that uses it has this mode
#   decorated DECORATION      it also has this decoration
#   variable                  it is never a member of a block
#   per-primitive A B C D     a mesh shader's output, with the VUIDs for its type, its length alone and in a block, and
#                             its PerPrimitiveEXT decoration
#   indices MODE A B          a mesh shader's index array, with the VUIDs for its mode and its length

Position float32[4]#4321 Input,Output#4320 Vertex,per-vertex#4318
  arrayed per-vertex
  never Input Vertex,mesh#4319
PointSize float32#4317 Input,Output#4316 Vertex,per-vertex#4314
  arrayed per-vertex
  never Input Vertex#4315
ClipDistance TypeArray#4191&element.float32#4191 Input,Output#4190 Vertex,Fragment,per-vertex#4187
  arrayed per-vertex
  never Input Vertex,mesh#4188
  never Output Fragment#4189
CullDistance TypeArray#4200&element.float32#4200 Input,Output#4199 Vertex,Fragment,per-vertex#4196
  arrayed per-vertex
  never Input Vertex,mesh#4197
  never Output Fragment#4198
PrimitiveId int32#4337 Input,Output Fragment,per-vertex,IntersectionKHR,hit#4330
  arrayed any
  never Output tessellation,Fragment,IntersectionKHR,hit#4334
  needs Fragment cap:Geometry|cap:Tessellation|cap:MeshShadingEXT|cap:MeshShadingNV#4333
  per-primitive 10595 10596 10597 7040
Layer int32#4276 Input,Output Vertex,TessellationEvaluation,Geometry,Fragment,mesh#4272
  arrayed any
  never Input Vertex,TessellationEvaluation,Geometry,mesh#4274
  never Output Fragment#4275
  needs Vertex,TessellationEvaluation cap:ShaderViewportIndexLayerEXT|cap:ShaderLayer#4273
  per-primitive 10592 10593 10594 7039
ViewportIndex int32#4408 Input,Output Vertex,TessellationEvaluation,Geometry,Fragment,mesh#4404
  arrayed any
  never Input Vertex,TessellationEvaluation,Geometry,mesh#4406
  never Output Fragment#4407
  needs Vertex,TessellationEvaluation cap:ShaderViewportIndexLayerEXT|cap:ShaderViewportIndex#4405
  per-primitive 10601 10602 10603 7060
PrimitiveShadingRateKHR int32#4486 Output#4485 Vertex,Geometry,mesh#4484
  arrayed MeshEXT
  per-primitive 10598 10599 10600 7059

VertexIndex int32#4400 Input#4399 Vertex#4398
InstanceIndex int32#4265 Input#4264 Vertex#4263
BaseInstance int32#4183 Input#4182 Vertex#4181
BaseVertex int32#4186 Input#4185 Vertex#4184
DrawIndex int32#4209 Input#4208 Vertex,mesh,task#4207
ViewIndex int32#4403 Input#4402 Vertex,per-vertex,Fragment,task,ray,Kernel#4401
DeviceIndex int32#4206 Input#4205 any
VertexId !vulkan Input any

InvocationId int32#4259 Input#4258 TessellationControl,Geometry#4257
PatchVertices int32#4310 Input#4309 tessellation#4308
TessCoord float32[3]#4389 Input#4388 TessellationEvaluation#4387
TessLevelOuter TypeArray#4393&element.float32#4393&length=4#4393 Input,Output tessellation#4390
  decorated Patch#10880
  never Input TessellationControl#4391
  never Output TessellationEvaluation#4392
TessLevelInner TypeArray#4397&element.float32#4397&length=2#4397 Input,Output tessellation#4394
  decorated Patch#10880
  never Input TessellationControl#4395
  never Output TessellationEvaluation#4396

FragCoord float32[4]#4212 Input#4211 Fragment#4210
FragDepth float32#4215 Output#4214 Fragment#4213
  mode DepthReplacing#4216
FrontFacing bool#4231 Input#4230 Fragment#4229
HelperInvocation bool#4241 Input#4240 Fragment#4239
PointCoord float32[2]#4313 Input#4312 Fragment#4311
SampleId int32#4356 Input#4355 Fragment#4354
SampleMask TypeArray#4359&element.int32#4359 Input,Output#4358 Fragment#4357
SamplePosition float32[2]#4362 Input#4361 Fragment#4360
BaryCoordKHR float32[3]#4156 Input#4155 Fragment#4154
BaryCoordNoPerspKHR float32[3]#4162 Input#4161 Fragment#4160
FragInvocationCountEXT int32#4219 Input#4218 Fragment#4217
FragSizeEXT int32[2]#4222 Input#4221 Fragment#4220
FragStencilRefEXT int#4225 Output#4224 Fragment#4223
FullyCoveredEXT bool#4234 Input#4233 Fragment#4232
ShadingRateKHR int32#4492 Input#4491 Fragment#4490
TileOffsetQCOM uint32[2]#10628 Input#10627 Fragment,GLCompute#10626
TileDimensionQCOM uint32[3]#10631 Input#10630 Fragment,GLCompute#10629
TileApronSizeQCOM uint32[2]#10634 Input#10633 Fragment,GLCompute#10632

GlobalInvocationId int32[3]#4238 Input#4237 compute#4236
LocalInvocationId int32[3]#4283 Input#4282 compute#4281
LocalInvocationIndex int32#4286 Input#4285 compute#4284
NumWorkgroups int32[3]#4298 Input#4297 compute#4296
WorkgroupId int32[3]#4424 Input#4423 compute#4422
WorkgroupSize int32[3]#4427 any compute#4425
NumSubgroups int32#4295 Input#4294 compute#4293
  variable
SubgroupId int32#4369 Input#4368 compute#4367
  variable
SubgroupLocalInvocationId int32#4381 Input#4380 any
  variable
SubgroupSize int32#4383 Input#4382 any
  variable
SubgroupEqMask int32[4]#4371 Input#4370 any
  variable
SubgroupGeMask int32[4]#4373 Input#4372 any
  variable
SubgroupGtMask int32[4]#4375 Input#4374 any
  variable
SubgroupLeMask int32[4]#4377 Input#4376 any
  variable
SubgroupLtMask int32[4]#4379 Input#4378 any
  variable
Core*ARM,Warp*ARM,WarpsPerSMNV,SMCountNV,WarpIDNV,SMIDNV int32 Input any
SamplerHeapEXT,ResourceHeapEXT _ any any
  variable

LaunchIdKHR int32[3]#4268 Input#4267 ray#4266
LaunchSizeKHR int32[3]#4271 Input#4270 ray#4269
HitKindKHR int32#4244 Input#4243 hit#4242
HitTNV float32#4247 Input#4246 hit#4245
HitTriangleVertexPositionsKHR TypeArray#8749&length=3#8749&element.float32[3]#8749 Input#8748 hit#8747
InstanceCustomIndexKHR int32#4253 Input#4252 IntersectionKHR,hit#4251
InstanceId int32#4256 Input#4255 IntersectionKHR,hit#4254
RayGeometryIndexKHR int32#4347 Input#4346 IntersectionKHR,hit#4345
ObjectRayDirectionKHR float32[3]#4301 Input#4300 IntersectionKHR,hit#4299
ObjectRayOriginKHR float32[3]#4304 Input#4303 IntersectionKHR,hit#4302
ObjectToWorldKHR transform#4307 Input#4306 IntersectionKHR,hit#4305
WorldToObjectKHR transform#4436 Input#4435 IntersectionKHR,hit#4434
IncomingRayFlagsKHR int32#4250 Input#4249 IntersectionKHR,hit,MissKHR#4248
RayTminKHR float32#4353 Input#4352 IntersectionKHR,hit,MissKHR#4351
RayTmaxKHR float32#4350 Input#4349 IntersectionKHR,hit,MissKHR#4348
WorldRayDirectionKHR float32[3]#4430 Input#4429 IntersectionKHR,hit,MissKHR#4428
WorldRayOriginKHR float32[3]#4433 Input#4432 IntersectionKHR,hit,MissKHR#4431
CullMaskKHR int32#6737 Input#6736 IntersectionKHR,hit,MissKHR#6735

CullPrimitiveEXT bool#7036 Output#7035 MeshEXT#7034
  arrayed any
  per-primitive 7036 10589 10590 7038
PrimitivePointIndicesEXT TypeArray#7044&element.int32#7044 Output#7043 MeshEXT#7041
  indices OutputPoints 7042 7046
PrimitiveLineIndicesEXT TypeArray#7050&element.int32[2]#7050 Output#7049 MeshEXT#7047
  indices OutputLinesEXT 7048 7052
PrimitiveTriangleIndicesEXT TypeArray#7056&element.int32[3]#7056 Output#7055 MeshEXT#7053
  indices OutputTrianglesEXT 7054 7058
