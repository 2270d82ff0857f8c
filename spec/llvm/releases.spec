# The releases that irkit knows, and the changes between them that code has to ask about. What one record, operand,
# attribute or rule needs is `since` on its own row.

# The last release that the rows describe.
newest 23
# LLVM 22 loads modules from 3.0 on, so its rules and its text stand for all that are older. New modules start as it.
baseline 22

# change NAME RELEASE "What is so from that release on."
change local-metadata 2.7 "Metadata nodes can hold the values of a function."
change numbered-locations 2.8 "A location is a record of its own, and each body numbers its metadata afresh."
change named-structs 3.0 "Structures have identities, and exceptions have landing pads. LLVM reads nothing older."
change relative-operands 3.2 "An operand is the distance back from its instruction."
change attribute-groups 3.3 "Attributes are stored in groups, and not as masks."
change comdats 3.5 "Comdats and DLL storage are stated, and not implied by the linkage."
change exchange-pairs 3.5 "`cmpxchg` gives a pair, and has an ordering for failure."
change wide-indices 3.5 "The index into a vector can have any width."
change untyped-metadata 3.6 "Metadata is no longer a kind of value."
change explicit-types 3.7 "Records state what a pointer points to, and debug info has nodes of its own."
change identification 3.8 "A file names its producer, and metadata kinds have a block of their own."
change string-blob 3.9 "The metadata strings share one record, and types refer to each other directly."
change string-table 5 "The names of globals are in a string table."
change separate-math-flags 6 "`fast` is no longer a flag of its own, but all the others together."
change opaque-pointers 15 "Pointers no longer name what they point to."
change memory-attribute 16 "`memory` has taken the place of `readonly` and its kin on functions."
change debug-records 19 "Debug records have taken the place of the calls of `llvm.dbg.*`."
change errno-memory 21 "`memory` tells `errno` from other memory."
change token-like-types 22 "Some target types are as restricted as tokens."
change target-memory 23 "On AArch64, `memory` tells the state of the processor from inaccessible memory."
change exact-float-text 23 "Each float is printed in its own format, with words for infinities and NaNs."
change asm-blocks 23 "The assembly of a module is a list of blocks, each with its properties."
change null-splats 23 "A vector of null pointers is a splat."
change stored-guids 23 "A module lists the hash by which ThinLTO knows each global."
change vector-atomics 23 "`atomicrmw` can compute with a vector of integers."
change local-retained-nodes 23 "A subprogram retains its local types and variables, which its unit listed before."
