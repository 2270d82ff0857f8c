# The memory semantics of atomics and barriers. ../README.md has the vocabulary.

rule instructions/memory-semantics
  op @scoped -@subgroup
    semantics, equal, unequal: (if it.word has Acquire then it.word has no Release, AcquireRelease or SequentiallyConsistent) \
        and (if it.word has Release then it.word has no AcquireRelease or SequentiallyConsistent) \
        and (if it.word has AcquireRelease then it.word has no SequentiallyConsistent) \
        "memory semantics have at most one memory order"  vuid=10865
    semantics, equal, unequal: if module is under-vulkan-rules then it.word has no SequentiallyConsistent  vuid=10866
  op AtomicStore AtomicFlagClear
    semantics: it.word has no Acquire*  vuid=10867
  op AtomicLoad
    semantics: it.word has no *Release  vuid=10868
  op MemoryBarrier
    semantics: if module is under-vulkan-rules and it.word is not unknown then ordered  vuid=10869
  op @scoped -@subgroup
    when module is under-vulkan-rules
      semantics, equal, unequal: if ordered then for-some-storage  vuid=10870
      semantics, equal, unequal: if for-some-storage then ordered  vuid=10871
    semantics, equal, unequal: if it.word has MakeAvailable then it.word has *Release  vuid=10872
    semantics, equal, unequal: if it.word has MakeVisible then it.word has Acquire*  vuid=10873
  op @scoped -@subgroup -@atomic
    semantics: it.word has no Volatile  vuid=13551
  op @scoped -@subgroup
    semantics, equal, unequal: if module is under-vulkan-rules and memory.word is Invocation then not ordered  vuid=4641
  op ControlBarrierArriveEXT
    semantics: if module is under-vulkan-rules then it.word has no Acquire*  vuid=13556
  op ControlBarrierWaitEXT
    semantics: if module is under-vulkan-rules then it.word has no *Release  vuid=13557

  # A comparison that fails only reads, and does no more than one that succeeds.
  op AtomicCompare*
    unequal: it.word has no *Release  vuid=10875
    if unequal.word has SequentiallyConsistent then equal.word has SequentiallyConsistent  vuid=10876
    if unequal.word has Acquire then equal is ordered  vuid=10876
    when module is under-vulkan-rules
      if unequal.word has UniformMemory then equal.word has UniformMemory  vuid=10877
      if unequal.word has WorkgroupMemory then equal.word has WorkgroupMemory  vuid=10877
      if unequal.word has ImageMemory then equal.word has ImageMemory  vuid=10877
      if unequal.word has OutputMemory then equal.word has OutputMemory  vuid=10877
      if unequal.word has MakeVisible then equal.word has MakeVisible  vuid=10878
      if unequal.word has Volatile then equal.word has Volatile  vuid=10879
      if equal.word has Volatile then unequal.word has Volatile or unequal.word is unknown  vuid=10879

rule instructions/scope
  op ReadClockKHR
    scope: if client is Vulkan then it.word is Subgroup, Device or unknown  vuid=4652
    scope: if client is OpenCL then it.word is Subgroup, Workgroup, Device or unknown
