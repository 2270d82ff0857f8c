# The optional operands of image instructions. ../README.md has the vocabulary.

rule instructions/image-operands
  op ImageWrite
    if client is OpenCL then image_operands is not given
  op @texel-access : image
    if image.multisampled != 0 then image_operands has Sample
    if image.multisampled == 0 then image_operands has no Sample
    when client is Vulkan and image.format is not Unknown and image.texel is int
      if image_operands has SignExtend or (image.texel is not uint and image_operands has no ZeroExtend) \
          then image.format is @signed  "the access is signed, so the format of the image must be too"  vuid=4965
      if image_operands has no SignExtend and (image.texel is uint or image_operands has ZeroExtend) \
          then image.format is not @signed  "the access is unsigned, so the format of the image must be too"  vuid=4965
  op @texel-access -@sparse -ImageWrite
    result: if image_operands has SignExtend then ints
    result: if image_operands has ZeroExtend then uints

  # Which instructions have which operands.
  op @texel-access -@implicit-lod -ImageGather -ImageSparseGather
    require image_operands has no Bias
  op ImageGather ImageSparseGather
    if image_operands has Bias or Lod then module has ImageGatherBiasLodAMD
  op @implicit-lod Image*DrefGather ImageGatherQCOM
    require image_operands has no Lod
  op Image*Read ImageWrite
    if image_operands has Lod then module has ImageReadWriteLodAMD
  op @texel-access -@explicit-lod
    require image_operands has no Grad
  op Image*Read ImageSampleExplicitLod
    if client is OpenCL then image_operands has no ConstOffset
  op @texel-access -@gather
    require image_operands has no ConstOffsets
  op @texel-access -@implicit-lod
    if image_operands has MinLod then image_operands has Grad
  op @texel-access -ImageWrite
    require image_operands has no MakeTexelAvailable
  op @texel-access -Image*Read
    require image_operands has no MakeTexelVisible

  op @texel-access : image
    if image_operands has ConstOffset then image_operands has no Offset, ConstOffsets or Offsets
    if image_operands has Offset then image_operands has no ConstOffsets or Offsets
    if image_operands has ConstOffsets then image_operands has no Offsets
    if image_operands has Lod then image_operands has no Grad
    if image_operands has MakeTexel* then image_operands has NonPrivateTexel
    image: if image_operands has Bias, Lod or MinLod then with-levels and it.multisampled == 0
    image: if image_operands has ConstOffset* or Offset then it.dim is not Cube
    Bias, MinLod: float32
    Grad: float32s and it.components == image.plane
    ConstOffset, Offset: int32s and it.components == image.plane
    ConstOffsets: TypeArray and it.length == 4 and it.element is int32x2
    ConstOffset*: constant
    Sample: int32
  op @explicit-lod @gather
    Lod: float32
  op Image*Fetch Image*Read ImageWrite
    Lod: int32
  op @texel-access -@gather
    if client is Vulkan and image_operands has Offset then flags has allow-offset-texture-operand or before-hlsl-legalization \
        "under Vulkan, only gathers have Offset"  vuid=10213

rule instructions/storage-offset
  op Image*Read ImageWrite
    if client is Vulkan then image_operands has no Offset or ConstOffset  vuid=4865
