# Every rule: a group with its clause, then each rule of the group with its meaning.

binary "SPIR-V 2.3, Physical Layout of a SPIR-V Module and Instruction"
  header "A module starts with the magic number and four more header words."
  framing "A module is a whole number of words, and each instruction's word count is at least 1 and ends inside it."
  version "The header names a released version that the environment accepts."
  operands "An instruction has a known opcode, and exactly the operands that its opcode and enumerants call for."
