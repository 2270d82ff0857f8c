# The rules that need more than one module: a device, or the other stages. ../README.md explains the marks.

device "Vulkan, Runtime SPIR-V Validation"
  capability "The device supports each capability and extension that a module declares." "Vulkan, SPIR-V Environment, Capabilities"
  feature "The device has the features that a module's types, instructions and modes need."
  limit "A module stays within the device's limits." "Vulkan, Limits"

pipeline "Vulkan, Interface Matching"
  stages "A pipeline has each graphics stage at most once, and only stages that go together." "Vulkan, Graphics Pipelines"
  interface "Each input has an output of the stage before it, at the same location and with the same type."
  descriptor "Stages that share a binding agree on the type of its descriptor, and on the members of its block." "Vulkan, Shader Resource Interface"
  descriptor-count warning "Stages that share a binding agree on the number of its descriptors." "Vulkan, Shader Resource Interface"
  push-constant "Stages that share bytes of push constants agree on what those hold." "Vulkan, Push Constant Interface"
