# Every rule: a group with its clause, then each rule of the group with its meaning.

read "LLVM Bitcode File Format"
  container "A wrapper, archive, object or DXBC file is whole, and holds bitcode." "LLVM Bitcode File Format, Bitcode Wrapper Format"
  bitstream "Blocks, abbreviations and records are well formed and end within the file." "LLVM Bitcode File Format, Bitstream Format"
  structure "A module has the blocks that it needs, in an order that can be read, and a body for each function that it defines."
  record "A record has a known code and the operands that its code calls for."
  reference "Every type, value, block, attribute and metadata node that a record names is defined."
  result-type "The type of an instruction's result follows from its operands, and is the type that earlier uses gave it."
  limit "A module stays within the limits on nesting and size." "irkit limits"
