# The regular rules for globals. README.md explains the rows.

rules linkage  given=global rule=global/linkage
  # LLVM reads a linkage that it does not know as external.
  if it is declaration and linkage is known then linkage is external or extern_weak \
    "a declaration cannot have {linkage} linkage"
  if it is variable and linkage is appending then type is array  "a variable that is no array cannot have {linkage} linkage"
  if it is function then linkage is not appending or common  "a function cannot have {linkage} linkage"
  if it is alias then linkage is not appending, common or extern_weak  "an alias cannot have {linkage} linkage"
  if it is ifunc then linkage is not appending, common, extern_weak or available_externally \
    "an ifunc cannot have {linkage} linkage" since=15
  if comdat is present then it is not defined-elsewhere \
    "a global that is defined elsewhere cannot be in a comdat" rule=global/comdat since=4
  # LLVM reads neither the visibility nor the storage class of a local global.
  when dll_storage is dllexport and it is not local  rule=global/dll-storage
    require visibility is not hidden  "dllexport cannot be hidden" since=16
  when dll_storage is dllimport and it is not local  rule=global/dll-storage
    require it is defined-elsewhere  "a global that is defined here cannot be dllimport"
    require it is not dso_local  "dllimport cannot be dso_local"
    require visibility is not hidden or protected  "dllimport needs default visibility" since=7

rules variable  given=global,id:global-id rule=global/variable
  when initializer is present
    require initializer.type == type  "the initializer is {initializer}, not {type}"
    when linkage is common  rule=global/linkage
      require initializer is zero  "a common variable must start as zero"
      require it is not constant  "a common variable cannot be constant"
      require comdat is absent  "a common variable cannot be in a comdat" rule=global/comdat
    require type has sized  "{type} has no size, so it cannot be initialized" since=21
  require code_model is known  "{code_model} is no code model"
  when type has scalable
    require type is not vector  "a variable cannot have the scalable type {type}" since=9
    require type is vector  "a variable cannot have the scalable type {type}" since=17
  require type has no not-global  "the target does not allow {type} in a variable"
  check variables.size  since=23
  when id is reserved
    if initializer is present then linkage is appending  "{it} must have appending linkage" rule=global/reserved since=3
    check variables.reserved  since=3

rules function  given=global,id:global-id rule=global/function
  if id is reserved then it is declaration  "names that start with llvm. are for intrinsics, without a body"
  if it is declaration then personality is absent  "a declaration cannot have a personality"
  when convention is not ccc  rule=global/convention
    require convention.number < 1024  "{convention} is too large for a calling convention"
    when convention is fastcc, coldcc, intel_ocl_bicc, ptx_kernel, ptx_device, spir_kernel, amdgpu_kernel, amdgpu_cs_chain, \
        amdgpu_cs_chain_preserve, amdgpu_vs, amdgpu_hs, amdgpu_gs, amdgpu_ps, amdgpu_cs or amdgpu_gfx_whole_wave
      require it is not variadic  "{convention} takes no variable arguments"
    when convention is spir_kernel, amdgpu_kernel, amdgpu_cs_chain or amdgpu_cs_chain_preserve
      require result is void  "a function with {convention} must return void" since=5
    when convention is spir_kernel, amdgpu_kernel, amdgpu_cs_chain, amdgpu_cs_chain_preserve, amdgpu_vs, amdgpu_hs, \
        amdgpu_gs, amdgpu_ps or amdgpu_cs
      require parameters has no sret  "{convention} does not allow sret" since=5
      when convention is not spir_kernel
        require parameters has no byval, preallocated or inalloca  "{convention} passes no argument on the stack" since=12
        check functions.references  since=12
    when convention is x86_intrcc and module is not typed and first_type is present
      require first_parameter has byval  "the first parameter of {convention} must be byval"
    when convention is amdgpu_gfx_whole_wave
      require first_type is i1 and first_parameter has no inreg \
        "the first parameter of {convention} must be an i1 without inreg"

rules alias  given=global rule=global/alias
  require initializer is present  "an alias needs an aliasee"
  when initializer is present
    require initializer.type == address  "the aliasee is {initializer}, not {address}"
    require initializer.global is present or initializer is expression \
      "the aliasee must be a global or a constant expression"
    if linkage is available_externally then initializer.global.linkage is available_externally \
      "an available_externally alias needs an available_externally aliasee"
    if initializer.global is alias then initializer.global is not interposable \
      "the alias leads to {initializer.global}, an alias that the linker may replace" from=3.5

rules ifunc  given=global rule=global/ifunc
  require initializer is present  "an ifunc needs a resolver"
  if initializer is present then initializer.unaliased is function  "the resolver is no function" since=14
  when initializer.unaliased is function
    require initializer.unaliased.global is not defined-elsewhere  "the resolver is not defined here" since=16
    require initializer.unaliased.global.result is pointer  "the resolver does not return a pointer" since=15
    require initializer.space == space  "the resolver is in another address space" since=15
