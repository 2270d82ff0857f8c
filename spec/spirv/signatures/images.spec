# Image instructions. ../README.md has the vocabulary.

rule instructions/image
  op SampledImage
    result: TypeSampledImage
    image: TypeImage
    sampler: TypeSampler
    image: it.sampled == 1 or (it.sampled == 0 and client is not Vulkan) \
        "only an image whose `Sampled` is 1, or 0 outside Vulkan, can be combined with a sampler"  vuid=6671
    image: it.dim is not SubpassData
    check images::combine
  op Image
    result: TypeImage
    sampled_image: TypeSampledImage and it.element == result
    check images::not_processed

  op @implicit-lod @explicit-lod @gather ImageQueryLod
    sampled_image: TypeSampledImage
  op Image*Fetch Image*Read ImageWrite @image-query -ImageQueryLod ColorAttachmentReadEXT : image
    image: TypeImage
  op @sparse -ImageSparseTexelsResident
    result: TypeStruct and it.members == 2 and it.first is int
  op @implicit-lod @explicit-lod @gather ImageQueryLod -Image*SampleExplicitLod
    coordinate: float32s
  op Image*SampleExplicitLod Image*Read ImageWrite
    coordinate: number32s
  op Image*Fetch
    coordinate: int32s
    image: it.dim is not Cube and it.sampled == 1
  op @depth-compare
    dref: float32
    sampled_image: if client is Vulkan then it.dim is not 3D  vuid=4777
  op @gather
    component: int32
    component: if client is Vulkan then constant  vuid=4664
    mode: int32 and it.value >= 0 and it.value <= 3
    sampled_image: it.dim is 2D, Cube or Rect  vuid=4777
  op @implicit-lod @explicit-lod @gather
    sampled_image: it.multisampled == 0
  op @projective
    sampled_image: it.dim is 1D, 2D, 3D or Rect and it.arrayed == 0
  op Image*Read ImageWrite
    image: it.dim is not TileImageDataEXT and it.sampled != 1
  op ImageSparseRead ImageWrite
    image: it.dim is not SubpassData

  op @texel-access
    texel: numbers
  op Image*Read : image
    texel: if client is Vulkan then it.components == 4  vuid=4780
    when client is OpenCL
      texel: if image.depth != 0 then float
      texel: if image.depth == 0 then it.components == 4
  op @texel-access -Image*Read -ImageWrite -@depth-compare Image*DrefGather
    texel: it.components == 4
  op @depth-compare -@gather
    texel: it.components == 1
  op @depth-compare : image
    texel: it.component == image.texel
  op @texel-access -@depth-compare : image
    texel: it.component == image.texel or image.texel is TypeVoid
  # A storage cube is addressed by face, which takes in the layer.
  op Image*Read ImageWrite : image
    coordinate: if image.dim is Cube then it.components >= 3
    coordinate: if image.dim is not Cube then it.components >= image.axes
  op @texel-access -Image*Read -ImageWrite -@projective : image
    coordinate: it.components >= image.axes
  op @projective : image
    coordinate: it.components > image.axes
  op Image*Read Image*Fetch
    check images::subpass_origin
  op @texel-access
    check images::not_processed

  op ImageTexelPointer
    image: TypePointer and it.pointee is TypeImage
  op UntypedImageTexelPointerEXT
    image_type: OpTypeImage
    image: value and untyped
  op ImageTexelPointer UntypedImageTexelPointerEXT
    result: it.storage is Image
    coordinate: value and int32s
    sample: value and int
  op ImageTexelPointer UntypedImageTexelPointerEXT : target
    result: untyped or it.pointee == target.texel or (target is half-vector-image and target.texel is float \
        and ((target.format is Rg16f and it.pointee is float16x2) or (target.format is Rgba16f and it.pointee is float16x4))) \
        "the result must point to what the image holds"
    target: it.dim is not SubpassData or TileImageDataEXT
    sample: if target.multisampled == 0 then zero
  op ImageTexelPointer
    coordinate: if image.dim is Cube then it.components == 3
    coordinate: if image.dim is not Cube then it.components == image.axes
    image: if client is Vulkan then atomic-image  vuid=4658
  op UntypedImageTexelPointerEXT
    coordinate: it.components >= image_type.axes
    image_type: if client is Vulkan then atomic-image  vuid=11416

  op @image-query : image
    image: if it.source is OpVariable then it.source.storage is not TileAttachmentQCOM \
        "a tile attachment cannot be asked about"  vuid=10697
  op ImageQuerySize*
    result: ints
    level_of_detail: int32
  op ImageQueryFormat ImageQueryOrder ImageQueryLevels ImageQuerySamples
    result: int
  op ImageQueryLod
    result: floatx2
  op ImageQuerySizeLod ImageQueryLevels ImageQueryLod : image
    image: with-levels
  op ImageQuerySizeLod
    image: it.multisampled == 0
  op ImageQuerySizeLod ImageQueryLevels
    image: if client is Vulkan then it.sampled == 1  vuid=4659
  op ImageQuerySize
    image: it.dim is Buffer or Rect or (with-levels and (it.multisampled == 1 or it.sampled != 1)) \
        "the image must have a size, and no levels of detail"
  op ImageQuerySamples
    image: it.dim is 2D and it.multisampled == 1
  op ImageQueryFormat ImageQueryOrder
    image: it.dim is not TileImageDataEXT
  op ImageQuerySize*
    result: if image.dim is not Cube then it.components == image.axes
    result: if image.dim is Cube and image.arrayed == 0 then it.components == 2
    result: if image.dim is Cube and image.arrayed != 0 then it.components == 3
  op ImageQueryLod
    coordinate: it.components >= sampled_image.plane
  op @image-query
    check images::not_processed

  op ImageSparseTexelsResident
    result: bool
    resident_code: int
  op ColorAttachmentReadEXT : attachment
    result: numbers
    attachment: it.dim is TileImageDataEXT
    result: it.component == attachment.texel or attachment.texel is TypeVoid
  op DepthAttachmentReadEXT
    result: float32
  op StencilAttachmentReadEXT
    result: int32
  op *AttachmentReadEXT
    sample: int32
  op @image-processing -ImageBoxFilterQCOM
    check images::processing
