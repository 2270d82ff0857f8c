// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::*;

/// `spirv/binary/header`
pub static BINARY_HEADER: Rule = Rule { id: "spirv/binary/header", meaning: "A module starts with the magic number and four more header words.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction", level: Level::Unchecked, pass: None, once: false };
/// `spirv/binary/framing`
pub static BINARY_FRAMING: Rule = Rule { id: "spirv/binary/framing", meaning: "A module is a whole number of words, and each instruction's word count is at least 1 and ends inside it.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction", level: Level::Unchecked, pass: None, once: false };
/// `spirv/binary/version`
pub static BINARY_VERSION: Rule = Rule { id: "spirv/binary/version", meaning: "The header names a released version that the environment accepts.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction", level: Level::Error, pass: Some(Pass::Capabilities), once: false };
/// `spirv/binary/operands`
pub static BINARY_OPERANDS: Rule = Rule { id: "spirv/binary/operands", meaning: "An instruction has a known opcode, and exactly the operands that its opcode and enumerants call for.", clause: "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `spirv/binary/too-complex`
pub static BINARY_TOO_COMPLEX: Rule = Rule { id: "spirv/binary/too-complex", meaning: "Checking a module takes work in proportion to its size.", clause: "irkit's limits", level: Level::Unchecked, pass: None, once: false };
/// `spirv/layout/section-order`
pub static LAYOUT_SECTION_ORDER: Rule = Rule { id: "spirv/layout/section-order", meaning: "Instructions outside functions come in the order of the module's sections.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/layout/memory-model`
pub static LAYOUT_MEMORY_MODEL: Rule = Rule { id: "spirv/layout/memory-model", meaning: "A module has exactly one OpMemoryModel.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/layout/function`
pub static LAYOUT_FUNCTION: Rule = Rule { id: "spirv/layout/function", meaning: "A function is OpFunction, its parameters, its blocks and OpFunctionEnd. Declarations come before definitions.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/layout/block`
pub static LAYOUT_BLOCK: Rule = Rule { id: "spirv/layout/block", meaning: "A block starts with OpLabel and ends with one terminator, and every computation is in a block.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/layout/adjacency`
pub static LAYOUT_ADJACENCY: Rule = Rule { id: "spirv/layout/adjacency", meaning: "Variables start the first block, phis start later blocks, and a merge instruction directly precedes its branch.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/layout/graph`
pub static LAYOUT_GRAPH: Rule = Rule { id: "spirv/layout/graph", meaning: "A graph is OpGraphARM, its inputs, its operations, its outputs and OpGraphEndARM.", clause: "SPV_ARM_graph", level: Level::Error, pass: Some(Pass::Layout), once: false };
/// `spirv/id/bound`
pub static ID_BOUND: Rule = Rule { id: "spirv/id/bound", meaning: "Every id is above 0 and below the header's bound.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Id), once: true };
/// `spirv/id/redefined`
pub static ID_REDEFINED: Rule = Rule { id: "spirv/id/redefined", meaning: "An id is defined exactly once.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `spirv/id/undefined`
pub static ID_UNDEFINED: Rule = Rule { id: "spirv/id/undefined", meaning: "Every id that is used is defined.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Id), once: true };
/// `spirv/id/forward-reference`
pub static ID_FORWARD_REFERENCE: Rule = Rule { id: "spirv/id/forward-reference", meaning: "An id is defined before its use, except where the instruction allows otherwise.", clause: "SPIR-V 2.4, Logical Layout of a Module", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `spirv/id/kind`
pub static ID_KIND: Rule = Rule { id: "spirv/id/kind", meaning: "An operand is a value, a type, a label or a function, as its instruction demands.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `spirv/id/restricted-use`
pub static ID_RESTRICTED_USE: Rule = Rule { id: "spirv/id/restricted-use", meaning: "Some results may be used only by certain instructions.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Id), once: false };
/// `spirv/limit/universal`
pub static LIMIT_UNIVERSAL: Rule = Rule { id: "spirv/limit/universal", meaning: "A module stays within the universal limits, or those that the caller set.", clause: "SPIR-V 2.17, Universal Limits", level: Level::Error, pass: Some(Pass::Limits), once: false };
/// `spirv/capability/missing`
pub static CAPABILITY_MISSING: Rule = Rule { id: "spirv/capability/missing", meaning: "A module declares a capability that enables each instruction and enumerant that it uses.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::Error, pass: Some(Pass::Capabilities), once: true };
/// `spirv/capability/version`
pub static CAPABILITY_VERSION: Rule = Rule { id: "spirv/capability/version", meaning: "An instruction, enumerant or extension exists in the module's version, or comes from an extension that it declares.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::Error, pass: Some(Pass::Capabilities), once: true };
/// `spirv/capability/environment`
pub static CAPABILITY_ENVIRONMENT: Rule = Rule { id: "spirv/capability/environment", meaning: "A module declares only capabilities that its client allows.", clause: "Vulkan, Capabilities; OpenCL SPIR-V Environment 3", level: Level::Error, pass: Some(Pass::Capabilities), once: false };
/// `spirv/capability/model`
pub static CAPABILITY_MODEL: Rule = Rule { id: "spirv/capability/model", meaning: "The addressing and memory models suit the client and the capabilities.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::Error, pass: Some(Pass::Capabilities), once: false };
/// `spirv/capability/import`
pub static CAPABILITY_IMPORT: Rule = Rule { id: "spirv/capability/import", meaning: "An import names a known extended instruction set, at a revision that exists.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::Error, pass: Some(Pass::Capabilities), once: false };
/// `spirv/capability/unused-import`
pub static CAPABILITY_UNUSED_IMPORT: Rule = Rule { id: "spirv/capability/unused-import", meaning: "An import of NonSemantic.ClspvReflection names a revision that exists, even if nothing uses it.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::BeyondReference, pass: Some(Pass::Capabilities), once: false };
/// `spirv/capability/implied`
pub static CAPABILITY_IMPLIED: Rule = Rule { id: "spirv/capability/implied", meaning: "A module that samples a cube array declares SampledCubeArray.", clause: "SPIR-V 3.2, Enumerants, and 3.3, Instructions", level: Level::Warning, pass: Some(Pass::Capabilities), once: true };
/// `spirv/cfg/target`
pub static CFG_TARGET: Rule = Rule { id: "spirv/cfg/target", meaning: "A branch or merge instruction names blocks of its own function, and no branch enters the first.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/block-order`
pub static CFG_BLOCK_ORDER: Rule = Rule { id: "spirv/cfg/block-order", meaning: "A block stands after its dominators.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/phi`
pub static CFG_PHI: Rule = Rule { id: "spirv/cfg/phi", meaning: "A phi has one value of its type for each predecessor of its block.", clause: "SPIR-V 3.3.17, OpPhi", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/merge`
pub static CFG_MERGE: Rule = Rule { id: "spirv/cfg/merge", meaning: "A block is the merge block or continue target of one header at most, which strictly dominates it.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/back-edge`
pub static CFG_BACK_EDGE: Rule = Rule { id: "spirv/cfg/back-edge", meaning: "A back edge goes to a loop header, and each loop has exactly one, at the end of its continue construct.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/exit`
pub static CFG_EXIT: Rule = Rule { id: "spirv/cfg/exit", meaning: "A branch leaves a construct only for its merge block, or to break or continue the nearest loop or switch.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/selection`
pub static CFG_SELECTION: Rule = Rule { id: "spirv/cfg/selection", meaning: "A branch that diverges has a merge instruction.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/fallthrough`
pub static CFG_FALLTHROUGH: Rule = Rule { id: "spirv/cfg/fallthrough", meaning: "A case falls through to at most one other, which follows it in the OpSwitch.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/reconvergence`
pub static CFG_RECONVERGENCE: Rule = Rule { id: "spirv/cfg/reconvergence", meaning: "Under maximal reconvergence, paths meet only at headers, merge blocks, continue targets and cases.", clause: "SPV_KHR_maximal_reconvergence", level: Level::Error, pass: Some(Pass::Cfg), once: false };
/// `spirv/cfg/optional-loop`
pub static CFG_OPTIONAL_LOOP: Rule = Rule { id: "spirv/cfg/optional-loop", meaning: "A loop header has a back edge, also where structured control flow is optional.", clause: "SPIR-V 2.11, Structured Control Flow", level: Level::BeyondReference, pass: Some(Pass::Cfg), once: false };
/// `spirv/dominance/use-before-definition`
pub static DOMINANCE_USE_BEFORE_DEFINITION: Rule = Rule { id: "spirv/dominance/use-before-definition", meaning: "A definition dominates each of its uses. For a phi, it dominates the matching predecessor.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Dominance), once: false };
/// `spirv/dominance/other-function`
pub static DOMINANCE_OTHER_FUNCTION: Rule = Rule { id: "spirv/dominance/other-function", meaning: "An id that a function defines is used only in that function.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Dominance), once: false };
/// `spirv/instructions/debug`
pub static INSTRUCTIONS_DEBUG: Rule = Rule { id: "spirv/instructions/debug", meaning: "Names and lines refer to what exists.", clause: "SPIR-V 3.3.2, Debug Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/type-operand`
pub static INSTRUCTIONS_TYPE_OPERAND: Rule = Rule { id: "spirv/instructions/type-operand", meaning: "A type is made of types and constants of the right kinds.", clause: "SPIR-V 3.3.6, Type-Declaration Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/type`
pub static INSTRUCTIONS_TYPE: Rule = Rule { id: "spirv/instructions/type", meaning: "A type has a width, size and storage class that the module may use.", clause: "SPIR-V 3.3.6, Type-Declaration Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/signedness`
pub static INSTRUCTIONS_SIGNEDNESS: Rule = Rule { id: "spirv/instructions/signedness", meaning: "The signedness of an integer type of any width is 0 or 1.", clause: "SPIR-V 3.3.6, OpTypeInt", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/duplicate-type`
pub static INSTRUCTIONS_DUPLICATE_TYPE: Rule = Rule { id: "spirv/instructions/duplicate-type", meaning: "A type other than an aggregate or a pointer is declared once.", clause: "SPIR-V 2.8, Types and Variables", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/constant`
pub static INSTRUCTIONS_CONSTANT: Rule = Rule { id: "spirv/instructions/constant", meaning: "A constant's value fits its type.", clause: "SPIR-V 3.3.7, Constant-Creation Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/variable`
pub static INSTRUCTIONS_VARIABLE: Rule = Rule { id: "spirv/instructions/variable", meaning: "A variable's storage class suits its place, its type and its initializer.", clause: "SPIR-V 3.3.8, OpVariable", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/load-store`
pub static INSTRUCTIONS_LOAD_STORE: Rule = Rule { id: "spirv/instructions/load-store", meaning: "A load, store or copy goes through a pointer to the type that it moves.", clause: "SPIR-V 3.3.8, Memory Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/memory-operands`
pub static INSTRUCTIONS_MEMORY_OPERANDS: Rule = Rule { id: "spirv/instructions/memory-operands", meaning: "Memory operands suit the access and its storage class.", clause: "SPIR-V 3.2.25, Memory Operands", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/read-only`
pub static INSTRUCTIONS_READ_ONLY: Rule = Rule { id: "spirv/instructions/read-only", meaning: "No instruction writes to read-only storage or to a uniform block.", clause: "SPIR-V 3.2.6, Storage Class", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/matrix-address`
pub static INSTRUCTIONS_MATRIX_ADDRESS: Rule = Rule { id: "spirv/instructions/matrix-address", meaning: "A physical pointer to a matrix comes from an access chain, which gives it a layout.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/dynamic-index`
pub static INSTRUCTIONS_DYNAMIC_INDEX: Rule = Rule { id: "spirv/instructions/dynamic-index", meaning: "An array of descriptors is indexed by constants, unless a capability allows more.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::Warning, pass: Some(Pass::Instructions), once: true };
/// `spirv/instructions/built-in-access`
pub static INSTRUCTIONS_BUILT_IN_ACCESS: Rule = Rule { id: "spirv/instructions/built-in-access", meaning: "A built-in is accessed with its capability, and one for each view by a constant index.", clause: "Vulkan, Built-In Variables", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/specialized-array`
pub static INSTRUCTIONS_SPECIALIZED_ARRAY: Rule = Rule { id: "spirv/instructions/specialized-array", meaning: "An array whose length is a specialization constant is not inside a buffer or a block.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::Warning, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/opaque-value`
pub static INSTRUCTIONS_OPAQUE_VALUE: Rule = Rule { id: "spirv/instructions/opaque-value", meaning: "A struct holds no ray query or acceleration structure, and no descriptor is undefined.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/storage-offset`
pub static INSTRUCTIONS_STORAGE_OFFSET: Rule = Rule { id: "spirv/instructions/storage-offset", meaning: "Only an image that is used with a sampler is accessed at an offset.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/signature`
pub static INSTRUCTIONS_SIGNATURE: Rule = Rule { id: "spirv/instructions/signature", meaning: "Events, queues, sizes and the older subgroup instructions have operands of their own types.", clause: "SPIR-V 3.3, Instructions", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/opencl-environment`
pub static INSTRUCTIONS_OPENCL_ENVIRONMENT: Rule = Rule { id: "spirv/instructions/opencl-environment", meaning: "A kernel uses only the execution scopes and the atomic types of OpenCL.", clause: "OpenCL SPIR-V Environment 4, Validation Rules", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/row-major-use`
pub static INSTRUCTIONS_ROW_MAJOR_USE: Rule = Rule { id: "spirv/instructions/row-major-use", meaning: "With physical addresses, a pointer into a row-major matrix is only loaded or stored through.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/contradiction`
pub static INSTRUCTIONS_CONTRADICTION: Rule = Rule { id: "spirv/instructions/contradiction", meaning: "The cases of a switch differ, and the weights and controls of a branch or a function agree.", clause: "SPIR-V 3.3.17, Control-Flow Instructions", level: Level::BeyondReference, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/pointer`
pub static INSTRUCTIONS_POINTER: Rule = Rule { id: "spirv/instructions/pointer", meaning: "Pointer arithmetic follows the pointee's type and stays in its storage class.", clause: "SPIR-V 3.3.8, Memory Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/logical-pointer`
pub static INSTRUCTIONS_LOGICAL_POINTER: Rule = Rule { id: "spirv/instructions/logical-pointer", meaning: "A logical pointer is made and used only in the ways that the capabilities allow.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/function`
pub static INSTRUCTIONS_FUNCTION: Rule = Rule { id: "spirv/instructions/function", meaning: "Parameters, arguments and returned values have the types that the function's type gives.", clause: "SPIR-V 3.3.9, Function Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/image`
pub static INSTRUCTIONS_IMAGE: Rule = Rule { id: "spirv/instructions/image", meaning: "An image instruction suits its image's type.", clause: "SPIR-V 3.3.10, Image Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/image-operands`
pub static INSTRUCTIONS_IMAGE_OPERANDS: Rule = Rule { id: "spirv/instructions/image-operands", meaning: "Image operands suit the instruction and its image.", clause: "SPIR-V 3.2.13, Image Operands", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/conversion`
pub static INSTRUCTIONS_CONVERSION: Rule = Rule { id: "spirv/instructions/conversion", meaning: "A conversion is between types that it is defined for.", clause: "SPIR-V 3.3.11, Conversion Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/composite`
pub static INSTRUCTIONS_COMPOSITE: Rule = Rule { id: "spirv/instructions/composite", meaning: "Constituents and indexes fit the composite's type.", clause: "SPIR-V 3.3.12, Composite Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/arithmetic`
pub static INSTRUCTIONS_ARITHMETIC: Rule = Rule { id: "spirv/instructions/arithmetic", meaning: "Arithmetic has operands that match its result.", clause: "SPIR-V 3.3.13, Arithmetic Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/dot-product`
pub static INSTRUCTIONS_DOT_PRODUCT: Rule = Rule { id: "spirv/instructions/dot-product", meaning: "A dot product has matching vectors, in a form that the capabilities allow.", clause: "SPIR-V 3.3.13, Arithmetic Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/bitwise`
pub static INSTRUCTIONS_BITWISE: Rule = Rule { id: "spirv/instructions/bitwise", meaning: "A bit instruction has integer operands that match its result.", clause: "SPIR-V 3.3.14, Bit Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/logical`
pub static INSTRUCTIONS_LOGICAL: Rule = Rule { id: "spirv/instructions/logical", meaning: "A comparison or selection has operands that match each other and its result.", clause: "SPIR-V 3.3.15, Relational and Logical Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/derivative`
pub static INSTRUCTIONS_DERIVATIVE: Rule = Rule { id: "spirv/instructions/derivative", meaning: "A derivative is of 32-bit floats.", clause: "SPIR-V 3.3.16, Derivative Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/control-flow`
pub static INSTRUCTIONS_CONTROL_FLOW: Rule = Rule { id: "spirv/instructions/control-flow", meaning: "Conditions, selectors and loop controls are well formed.", clause: "SPIR-V 3.3.17, Control-Flow Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/atomic`
pub static INSTRUCTIONS_ATOMIC: Rule = Rule { id: "spirv/instructions/atomic", meaning: "An atomic instruction has a type and a storage class that support it.", clause: "SPIR-V 3.3.18, Atomic Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/primitive`
pub static INSTRUCTIONS_PRIMITIVE: Rule = Rule { id: "spirv/instructions/primitive", meaning: "Geometry and mesh instructions have integer counts and streams.", clause: "SPIR-V 3.3.19, Primitive Instructions; SPV_EXT_mesh_shader", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/barrier`
pub static INSTRUCTIONS_BARRIER: Rule = Rule { id: "spirv/instructions/barrier", meaning: "A named barrier has its own type.", clause: "SPIR-V 3.3.20, Barrier Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/scope`
pub static INSTRUCTIONS_SCOPE: Rule = Rule { id: "spirv/instructions/scope", meaning: "A scope is a 32-bit integer that the instruction and the client support.", clause: "SPIR-V 3.2.26, Scope", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/memory-semantics`
pub static INSTRUCTIONS_MEMORY_SEMANTICS: Rule = Rule { id: "spirv/instructions/memory-semantics", meaning: "Memory semantics are consistent, and suit the instruction.", clause: "SPIR-V 3.2.24, Memory Semantics", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/group`
pub static INSTRUCTIONS_GROUP: Rule = Rule { id: "spirv/instructions/group", meaning: "A group instruction has operands that match its result.", clause: "SPIR-V 3.3.21, Group and Subgroup Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/pipe`
pub static INSTRUCTIONS_PIPE: Rule = Rule { id: "spirv/instructions/pipe", meaning: "A pipe instruction has a pipe of the right direction, and 32-bit sizes.", clause: "SPIR-V 3.3.23, Pipe Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/non-uniform`
pub static INSTRUCTIONS_NON_UNIFORM: Rule = Rule { id: "spirv/instructions/non-uniform", meaning: "A non-uniform instruction has operands that match its result and its operation.", clause: "SPIR-V 3.3.24, Non-Uniform Instructions", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/hint`
pub static INSTRUCTIONS_HINT: Rule = Rule { id: "spirv/instructions/hint", meaning: "Assumptions, clocks and aborts have operands of their own types.", clause: "SPV_KHR_expect_assume; SPV_KHR_shader_clock; SPV_KHR_abort", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/ray-tracing`
pub static INSTRUCTIONS_RAY_TRACING: Rule = Rule { id: "spirv/instructions/ray-tracing", meaning: "A ray is described by operands of fixed types.", clause: "SPV_KHR_ray_tracing", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/ray-query`
pub static INSTRUCTIONS_RAY_QUERY: Rule = Rule { id: "spirv/instructions/ray-query", meaning: "A ray query instruction has a query, and operands and a result of fixed types.", clause: "SPV_KHR_ray_query", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/hit-object`
pub static INSTRUCTIONS_HIT_OBJECT: Rule = Rule { id: "spirv/instructions/hit-object", meaning: "A hit object instruction has a hit object, and operands and a result of fixed types.", clause: "SPV_EXT_shader_invocation_reorder", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/cooperative`
pub static INSTRUCTIONS_COOPERATIVE: Rule = Rule { id: "spirv/instructions/cooperative", meaning: "Cooperative matrices and vectors agree in scope, size and use.", clause: "SPV_KHR_cooperative_matrix; SPV_NV_cooperative_vector", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/tensor`
pub static INSTRUCTIONS_TENSOR: Rule = Rule { id: "spirv/instructions/tensor", meaning: "A tensor instruction has as many coordinates or sizes as its tensor has dimensions.", clause: "SPV_ARM_tensors; SPV_NV_tensor_addressing", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/graph`
pub static INSTRUCTIONS_GRAPH: Rule = Rule { id: "spirv/instructions/graph", meaning: "A graph's inputs, outputs and interface match its type.", clause: "SPV_ARM_graph", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/glsl`
pub static INSTRUCTIONS_GLSL: Rule = Rule { id: "spirv/instructions/glsl", meaning: "A GLSL.std.450 instruction has the operands that it is defined for.", clause: "GLSL.std.450, 2 Binary Form", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/opencl`
pub static INSTRUCTIONS_OPENCL: Rule = Rule { id: "spirv/instructions/opencl", meaning: "An OpenCL.std instruction has the operands that it is defined for.", clause: "OpenCL Extended Instruction Set, 2 Binary Form", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/debug-info`
pub static INSTRUCTIONS_DEBUG_INFO: Rule = Rule { id: "spirv/instructions/debug-info", meaning: "Debug info refers to debug info of the right kinds, and to lines that its source has.", clause: "NonSemantic.Shader.DebugInfo.100; OpenCL.DebugInfo.100", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/instructions/reflection`
pub static INSTRUCTIONS_REFLECTION: Rule = Rule { id: "spirv/instructions/reflection", meaning: "Reflection describes kernels that exist, with constants and strings.", clause: "NonSemantic.ClspvReflection", level: Level::Error, pass: Some(Pass::Instructions), once: false };
/// `spirv/decoration/target`
pub static DECORATION_TARGET: Rule = Rule { id: "spirv/decoration/target", meaning: "A decoration is applied to something that it is defined for.", clause: "SPIR-V 3.2.19, Decoration", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/form`
pub static DECORATION_FORM: Rule = Rule { id: "spirv/decoration/form", meaning: "A decoration is applied by the instruction that suits its operands.", clause: "SPIR-V 3.3.3, Annotation Instructions", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/string-form`
pub static DECORATION_STRING_FORM: Rule = Rule { id: "spirv/decoration/string-form", meaning: "Only a decoration that takes a string is applied as one.", clause: "SPIR-V 3.3.3, OpDecorateString", level: Level::BeyondReference, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/suitability`
pub static DECORATION_SUITABILITY: Rule = Rule { id: "spirv/decoration/suitability", meaning: "RelaxedPrecision, Alignment and ViewportRelativeNV have the targets and values that they are defined for.", clause: "SPIR-V 3.2.19, Decoration", level: Level::BeyondReference, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/kernel-built-in`
pub static DECORATION_KERNEL_BUILT_IN: Rule = Rule { id: "spirv/decoration/kernel-built-in", meaning: "A built-in of a kernel has its own type.", clause: "OpenCL SPIR-V Environment 2.9, Built-in Variables", level: Level::BeyondReference, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/group`
pub static DECORATION_GROUP: Rule = Rule { id: "spirv/decoration/group", meaning: "A decoration group is applied once to each target, and not to another group.", clause: "SPIR-V 3.3.3, Annotation Instructions", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/conflict`
pub static DECORATION_CONFLICT: Rule = Rule { id: "spirv/decoration/conflict", meaning: "A target has a decoration once, and not together with one that contradicts it.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/value`
pub static DECORATION_VALUE: Rule = Rule { id: "spirv/decoration/value", meaning: "A decoration's operands are in range.", clause: "SPIR-V 3.2.19, Decoration", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/linkage`
pub static DECORATION_LINKAGE: Rule = Rule { id: "spirv/decoration/linkage", meaning: "Exactly the functions without a body are imported, and an imported variable has no initializer.", clause: "SPIR-V 2.13, Linkage", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/decoration/resource`
pub static DECORATION_RESOURCE: Rule = Rule { id: "spirv/decoration/resource", meaning: "A resource has a set and a binding, and a buffer is a block.", clause: "Vulkan, Shader Resource Interface", level: Level::Error, pass: Some(Pass::Decorations), once: false };
/// `spirv/explicit-layout/missing`
pub static EXPLICIT_LAYOUT_MISSING: Rule = Rule { id: "spirv/explicit-layout/missing", meaning: "Memory that the host shares has an offset for each member, and a stride for each array and matrix.", clause: "Vulkan, Offset and Stride Assignment", level: Level::Error, pass: Some(Pass::ExplicitLayout), once: false };
/// `spirv/explicit-layout/forbidden`
pub static EXPLICIT_LAYOUT_FORBIDDEN: Rule = Rule { id: "spirv/explicit-layout/forbidden", meaning: "Other memory has no offsets or strides.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::Error, pass: Some(Pass::ExplicitLayout), once: false };
/// `spirv/explicit-layout/alignment`
pub static EXPLICIT_LAYOUT_ALIGNMENT: Rule = Rule { id: "spirv/explicit-layout/alignment", meaning: "Offsets and strides are multiples of the alignment that the layout rules give.", clause: "Vulkan, Offset and Stride Assignment", level: Level::Error, pass: Some(Pass::ExplicitLayout), once: false };
/// `spirv/explicit-layout/overlap`
pub static EXPLICIT_LAYOUT_OVERLAP: Rule = Rule { id: "spirv/explicit-layout/overlap", meaning: "Members and elements do not overlap, nor use each other's padding.", clause: "Vulkan, Offset and Stride Assignment", level: Level::Error, pass: Some(Pass::ExplicitLayout), once: false };
/// `spirv/entry-point/missing`
pub static ENTRY_POINT_MISSING: Rule = Rule { id: "spirv/entry-point/missing", meaning: "A module has an entry point, unless it is a library.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/function`
pub static ENTRY_POINT_FUNCTION: Rule = Rule { id: "spirv/entry-point/function", meaning: "An entry point is a void function that nothing calls, with a name that is unique for its model.", clause: "SPIR-V 3.3.5, Mode-Setting Instructions", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/mode`
pub static ENTRY_POINT_MODE: Rule = Rule { id: "spirv/entry-point/mode", meaning: "An execution mode suits its entry point, and is given once.", clause: "SPIR-V 3.2.5, Execution Mode", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/mode-form`
pub static ENTRY_POINT_MODE_FORM: Rule = Rule { id: "spirv/entry-point/mode-form", meaning: "OpacityMicromapIdKHR and MaximumRegistersIdINTEL are given by OpExecutionModeId.", clause: "SPIR-V 3.3.5, Mode-Setting Instructions", level: Level::BeyondReference, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/kernel-recursion`
pub static ENTRY_POINT_KERNEL_RECURSION: Rule = Rule { id: "spirv/entry-point/kernel-recursion", meaning: "No kernel reaches a cycle of calls.", clause: "OpenCL SPIR-V Environment 4, Validation Rules", level: Level::BeyondReference, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/float-controls`
pub static ENTRY_POINT_FLOAT_CONTROLS: Rule = Rule { id: "spirv/entry-point/float-controls", meaning: "An entry point treats denormals in one way, and rounds in one way, for each width.", clause: "SPIR-V 2.16.1, Universal Validation Rules", level: Level::BeyondReference, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/mesh-output`
pub static ENTRY_POINT_MESH_OUTPUT: Rule = Rule { id: "spirv/entry-point/mesh-output", meaning: "A mesh shader sets its counts before it writes an output, and no count or index depends on the view.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/workgroup-size`
pub static ENTRY_POINT_WORKGROUP_SIZE: Rule = Rule { id: "spirv/entry-point/workgroup-size", meaning: "A workgroup has a size, which is not zero and suits its derivative groups.", clause: "SPIR-V 3.3.5, Mode-Setting Instructions", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/stage`
pub static ENTRY_POINT_STAGE: Rule = Rule { id: "spirv/entry-point/stage", meaning: "What a function does suits every entry point that reaches it.", clause: "SPIR-V 3.3.5, Mode-Setting Instructions", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/entry-point/recursion`
pub static ENTRY_POINT_RECURSION: Rule = Rule { id: "spirv/entry-point/recursion", meaning: "No entry point reaches a cycle of calls.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::Error, pass: Some(Pass::EntryPoints), once: false };
/// `spirv/interface/list`
pub static INTERFACE_LIST: Rule = Rule { id: "spirv/interface/list", meaning: "An entry point lists each global variable that it uses, once, and nothing else.", clause: "SPIR-V 3.3.5, OpEntryPoint", level: Level::Error, pass: Some(Pass::Interfaces), once: false };
/// `spirv/interface/variable`
pub static INTERFACE_VARIABLE: Rule = Rule { id: "spirv/interface/variable", meaning: "An interface variable has a type and decorations that suit its stage.", clause: "Vulkan, Shader Interfaces", level: Level::Error, pass: Some(Pass::Interfaces), once: false };
/// `spirv/interface/location`
pub static INTERFACE_LOCATION: Rule = Rule { id: "spirv/interface/location", meaning: "Each input and output has locations and components of its own.", clause: "Vulkan, Location and Component Assignment", level: Level::Error, pass: Some(Pass::Interfaces), once: false };
/// `spirv/interface/sharing`
pub static INTERFACE_SHARING: Rule = Rule { id: "spirv/interface/sharing", meaning: "Variables that share a location are not arrays of arrays, and are interpolated alike.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Interfaces), once: false };
/// `spirv/interface/viewport`
pub static INTERFACE_VIEWPORT: Rule = Rule { id: "spirv/interface/viewport", meaning: "A layer is relative to the viewport only in a stage that chooses one.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Interfaces), once: false };
/// `spirv/interface/feedback`
pub static INTERFACE_FEEDBACK: Rule = Rule { id: "spirv/interface/feedback", meaning: "What transform feedback captures is aligned, does not overlap, and agrees on each buffer's stride and stream.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::Interfaces), once: false };
/// `spirv/built-in/type`
pub static BUILT_IN_TYPE: Rule = Rule { id: "spirv/built-in/type", meaning: "A built-in has its own type.", clause: "Vulkan, Built-In Variables", level: Level::Error, pass: Some(Pass::BuiltIns), once: false };
/// `spirv/built-in/storage`
pub static BUILT_IN_STORAGE: Rule = Rule { id: "spirv/built-in/storage", meaning: "A built-in is an input or an output, as its stage demands.", clause: "Vulkan, Built-In Variables", level: Level::Error, pass: Some(Pass::BuiltIns), once: false };
/// `spirv/built-in/stage`
pub static BUILT_IN_STAGE: Rule = Rule { id: "spirv/built-in/stage", meaning: "A built-in is used only by the stages that have it.", clause: "Vulkan, Built-In Variables", level: Level::Error, pass: Some(Pass::BuiltIns), once: false };
/// `spirv/built-in/declaration`
pub static BUILT_IN_DECLARATION: Rule = Rule { id: "spirv/built-in/declaration", meaning: "A built-in is declared in the form, and with the decorations and modes, that it needs.", clause: "Vulkan, Built-In Variables", level: Level::Error, pass: Some(Pass::BuiltIns), once: false };
/// `spirv/built-in/vendor`
pub static BUILT_IN_VENDOR: Rule = Rule { id: "spirv/built-in/vendor", meaning: "A vendor's built-in has its own type, storage class, stages and decorations.", clause: "Vulkan, Built-In Variables", level: Level::BeyondReference, pass: Some(Pass::BuiltIns), once: false };
/// `spirv/built-in/volatile`
pub static BUILT_IN_VOLATILE: Rule = Rule { id: "spirv/built-in/volatile", meaning: "A built-in that can change during a ray tracing stage is read as volatile.", clause: "Vulkan, Standalone SPIR-V Validation", level: Level::BeyondReference, pass: Some(Pass::BuiltIns), once: false };

/// Every rule, by group.
pub static ALL: &[&Rule] = &[
    &BINARY_HEADER,
    &BINARY_FRAMING,
    &BINARY_VERSION,
    &BINARY_OPERANDS,
    &BINARY_TOO_COMPLEX,
    &LAYOUT_SECTION_ORDER,
    &LAYOUT_MEMORY_MODEL,
    &LAYOUT_FUNCTION,
    &LAYOUT_BLOCK,
    &LAYOUT_ADJACENCY,
    &LAYOUT_GRAPH,
    &ID_BOUND,
    &ID_REDEFINED,
    &ID_UNDEFINED,
    &ID_FORWARD_REFERENCE,
    &ID_KIND,
    &ID_RESTRICTED_USE,
    &LIMIT_UNIVERSAL,
    &CAPABILITY_MISSING,
    &CAPABILITY_VERSION,
    &CAPABILITY_ENVIRONMENT,
    &CAPABILITY_MODEL,
    &CAPABILITY_IMPORT,
    &CAPABILITY_UNUSED_IMPORT,
    &CAPABILITY_IMPLIED,
    &CFG_TARGET,
    &CFG_BLOCK_ORDER,
    &CFG_PHI,
    &CFG_MERGE,
    &CFG_BACK_EDGE,
    &CFG_EXIT,
    &CFG_SELECTION,
    &CFG_FALLTHROUGH,
    &CFG_RECONVERGENCE,
    &CFG_OPTIONAL_LOOP,
    &DOMINANCE_USE_BEFORE_DEFINITION,
    &DOMINANCE_OTHER_FUNCTION,
    &INSTRUCTIONS_DEBUG,
    &INSTRUCTIONS_TYPE_OPERAND,
    &INSTRUCTIONS_TYPE,
    &INSTRUCTIONS_SIGNEDNESS,
    &INSTRUCTIONS_DUPLICATE_TYPE,
    &INSTRUCTIONS_CONSTANT,
    &INSTRUCTIONS_VARIABLE,
    &INSTRUCTIONS_LOAD_STORE,
    &INSTRUCTIONS_MEMORY_OPERANDS,
    &INSTRUCTIONS_READ_ONLY,
    &INSTRUCTIONS_MATRIX_ADDRESS,
    &INSTRUCTIONS_DYNAMIC_INDEX,
    &INSTRUCTIONS_BUILT_IN_ACCESS,
    &INSTRUCTIONS_SPECIALIZED_ARRAY,
    &INSTRUCTIONS_OPAQUE_VALUE,
    &INSTRUCTIONS_STORAGE_OFFSET,
    &INSTRUCTIONS_SIGNATURE,
    &INSTRUCTIONS_OPENCL_ENVIRONMENT,
    &INSTRUCTIONS_ROW_MAJOR_USE,
    &INSTRUCTIONS_CONTRADICTION,
    &INSTRUCTIONS_POINTER,
    &INSTRUCTIONS_LOGICAL_POINTER,
    &INSTRUCTIONS_FUNCTION,
    &INSTRUCTIONS_IMAGE,
    &INSTRUCTIONS_IMAGE_OPERANDS,
    &INSTRUCTIONS_CONVERSION,
    &INSTRUCTIONS_COMPOSITE,
    &INSTRUCTIONS_ARITHMETIC,
    &INSTRUCTIONS_DOT_PRODUCT,
    &INSTRUCTIONS_BITWISE,
    &INSTRUCTIONS_LOGICAL,
    &INSTRUCTIONS_DERIVATIVE,
    &INSTRUCTIONS_CONTROL_FLOW,
    &INSTRUCTIONS_ATOMIC,
    &INSTRUCTIONS_PRIMITIVE,
    &INSTRUCTIONS_BARRIER,
    &INSTRUCTIONS_SCOPE,
    &INSTRUCTIONS_MEMORY_SEMANTICS,
    &INSTRUCTIONS_GROUP,
    &INSTRUCTIONS_PIPE,
    &INSTRUCTIONS_NON_UNIFORM,
    &INSTRUCTIONS_HINT,
    &INSTRUCTIONS_RAY_TRACING,
    &INSTRUCTIONS_RAY_QUERY,
    &INSTRUCTIONS_HIT_OBJECT,
    &INSTRUCTIONS_COOPERATIVE,
    &INSTRUCTIONS_TENSOR,
    &INSTRUCTIONS_GRAPH,
    &INSTRUCTIONS_GLSL,
    &INSTRUCTIONS_OPENCL,
    &INSTRUCTIONS_DEBUG_INFO,
    &INSTRUCTIONS_REFLECTION,
    &DECORATION_TARGET,
    &DECORATION_FORM,
    &DECORATION_STRING_FORM,
    &DECORATION_SUITABILITY,
    &DECORATION_KERNEL_BUILT_IN,
    &DECORATION_GROUP,
    &DECORATION_CONFLICT,
    &DECORATION_VALUE,
    &DECORATION_LINKAGE,
    &DECORATION_RESOURCE,
    &EXPLICIT_LAYOUT_MISSING,
    &EXPLICIT_LAYOUT_FORBIDDEN,
    &EXPLICIT_LAYOUT_ALIGNMENT,
    &EXPLICIT_LAYOUT_OVERLAP,
    &ENTRY_POINT_MISSING,
    &ENTRY_POINT_FUNCTION,
    &ENTRY_POINT_MODE,
    &ENTRY_POINT_MODE_FORM,
    &ENTRY_POINT_KERNEL_RECURSION,
    &ENTRY_POINT_FLOAT_CONTROLS,
    &ENTRY_POINT_MESH_OUTPUT,
    &ENTRY_POINT_WORKGROUP_SIZE,
    &ENTRY_POINT_STAGE,
    &ENTRY_POINT_RECURSION,
    &INTERFACE_LIST,
    &INTERFACE_VARIABLE,
    &INTERFACE_LOCATION,
    &INTERFACE_SHARING,
    &INTERFACE_VIEWPORT,
    &INTERFACE_FEEDBACK,
    &BUILT_IN_TYPE,
    &BUILT_IN_STORAGE,
    &BUILT_IN_STAGE,
    &BUILT_IN_DECLARATION,
    &BUILT_IN_VENDOR,
    &BUILT_IN_VOLATILE,
];
