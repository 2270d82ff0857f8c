# Entry points and the operands of their modes. ../README.md has the vocabulary, and ../stages.spec the models of each mode.

rule entry-point/function
  op EntryPoint
    entry_point: OpFunction
    entry_point: it.signature.members <= 1 or execution_model is Kernel  "only a kernel has parameters"  vuid=4633
    entry_point: TypeVoid or it.type is not type  "an entry point returns nothing"  vuid=4633

rule entry-point/mode
  op EntryPoint : model
    when client is Vulkan
      when entry_point.modes has TileShadingRateQCOM
        require model is GLCompute  vuid=10688
        require entry_point.modes has no LocalSize or LocalSizeId  vuid=10692
      if entry_point.modes has NonCoherentTileAttachmentReadQCOM then model is Fragment  vuid=10687
      if module has TileShadingQCOM then model is GLCompute or Fragment  vuid=10686
  op ExecutionMode
    require mode is not @by-id or mode is OpacityMicromapIdKHR or MaximumRegistersIdINTEL \
        "a mode that has ids as operands needs OpExecutionModeId"
    when client is Vulkan
      require mode is not OriginLowerLeft  "Vulkan does not have this mode"  vuid=4653
      require mode is not PixelCenterInteger  "Vulkan does not have this mode"  vuid=4654
      TileShadingRateQCOM.x_rate, TileShadingRateQCOM.y_rate: it is 0 or power-of-two
      OutputVertices: if module has MeshShadingEXT then it >= 1  vuid=7330
      OutputPrimitivesEXT: if module has MeshShadingEXT then it >= 1  vuid=7331
  op ExecutionModeId
    require mode is @by-id  "a mode that has no ids as operands needs OpExecutionMode"
    *Id, *AMDX: constant
    OpacityMicromapIdKHR: constant and bool
    FPFastMathDefault.target_type: OpTypeFloat
    FPFastMathDefault.fast_math_mode: it.word is not unknown and it.word < 524288 and it.word has no Fast \
        and (if it.word has AllowTransform then it.word has AllowContract and it.word has AllowReassoc)
    if mode is FPFastMathDefault then entry_point.modes has no ContractionOff or SignedZeroInfNanPreserve
    if client is Vulkan and mode is LocalSizeId then release >= 1.3 or flags has allow-localsizeid \
        "Vulkan has LocalSizeId only from 1.3 on"

rule entry-point/mode-form
  op ExecutionMode
    require mode is not @by-id  "a mode that has ids as operands needs OpExecutionModeId"

rule entry-point/float-controls
  op ExecutionMode
    check modes::float_controls
