# What holds of each `variable` that an entry point lists. `model` and `entry_point` are the model and the function of that
# entry point. README.md has the vocabulary.

rule interface/list
  variable: @variable and it.storage is not Function
  variable: if version < 1.4 then it.storage is @interface

rule interface/variable
  when module has MeshShadingEXT
    variable: if model is MeshEXT and it has PerPrimitiveEXT then it.storage is Output  vuid=4336
    variable: if model is Fragment and it has PerPrimitiveEXT then it.storage is Input
    variable: if model is MeshEXT and it.storage is Output and it has no BuiltIn then it.held is TypeArray \
        "the output of a mesh shader is an array"
  when variable.storage is @interface
    # Task payloads of the NV mesh stages are laid out explicitly.
    when variable.held has Offset and module has Shader and module has no MeshShadingNV
      variable: it.storage is Output  "the members of an input cannot have an Offset"  vuid=12509
      require module has TransformFeedback  "the members of an output have an Offset only for transform feedback"  vuid=4716
    when client is Vulkan
      when variable has @interpolation
        variable: if it.storage is Input then model is not Vertex and entry_point.models <= 1 \
            "the inputs of a vertex shader are not interpolated, so they cannot be decorated for that"  vuid=6202
        variable: if it.storage is Output then model is not Fragment and entry_point.models <= 1 \
            "the outputs of a fragment shader are not interpolated, so they cannot be decorated for that"  vuid=6201
      variable: if model is Fragment and it.storage is Input and it.held is ints or float64 then it has Flat \
          "integers and 64-bit floats cannot be interpolated, so such a fragment input must be Flat"  vuid=4744
      variable: it.held has no bfloat  vuid=10370
      variable: it.held has no float8 or microscaling  vuid=10823

rule interface/sharing
  when variable has Component and client is Vulkan and variable.held is array and variable.held.element is array
    variable: if it.storage is Input then model is Tessellation* or Geometry or it has PerVertexKHR \
        "an input with a Component cannot be an array of arrays"  vuid=10584
    variable: if it.storage is Output then model is TessellationControl, MeshNV or MeshEXT \
        "an output with a Component cannot be an array of arrays"  vuid=10585

rule interface/viewport
  variable: if module has ShaderViewportMaskNV and client is Vulkan and it has ViewportRelativeNV \
      then model is Vertex, TessellationEvaluation or Geometry  "this stage cannot have ViewportRelativeNV"  vuid=4672
