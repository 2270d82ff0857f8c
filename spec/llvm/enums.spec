# Enumerated operands. `text=` is the spelling where it is not the name, `since=` the release that brought a
# value, and `now=` what a retired one is read as. The children of an enum of `bits` name sets of its bits.

enum Linkage u8 "How a global is linked."
  external 0
  appending 2
  internal 3
  extern_weak 7
  common 8
  private 9
  available_externally 12
  weak 16
  weak_odr 17
  linkonce 18
  linkonce_odr 19
  old-weak 1 now=weak
  old-linkonce 4 now=linkonce
  dllimport 5 now=external
  dllexport 6 now=external
  old-weak_odr 10 now=weak_odr
  old-linkonce_odr 11 now=linkonce_odr
  linker_private 13 now=private
  linker_private_weak 14 now=private
  linkonce_odr_auto_hide 15 now=external

enum Visibility u8 "Who outside its shared object sees a global."
  default 0
  hidden 1
  protected 2

enum DllStorage u8 "Whether a global crosses the edge of a DLL."
  default 0
  dllimport 1
  dllexport 2

enum ThreadLocal u8 "The model of thread-local storage."
  none 0
  general-dynamic 1 text=thread_local
  local-dynamic 2 text=thread_local(localdynamic)
  initial-exec 3 text=thread_local(initialexec)
  local-exec 4 text=thread_local(localexec)

enum UnnamedAddr u8 "Where the address of a global does not matter."
  none 0
  global 1 text=unnamed_addr
  local 2 text=local_unnamed_addr

enum CodeModel u8 "The code model of one variable."
  none 0
  tiny 1
  small 2
  kernel 3
  medium 4
  large 5

enum Sanitizer u8 bits "What a variable asks of the sanitizers."
  no_sanitize_address 1
  no_sanitize_hwaddress 2
  sanitize_memtag 4
  sanitize_address_dyninit 8

enum Selection u8 "How the linker chooses among comdats of one name."
  any 1
  exactmatch 2
  largest 3
  nodeduplicate 4
  samesize 5

enum Ordering u8 "The ordering of a memory access."
  not-atomic 0
  unordered 1
  monotonic 2
  acquire 3
  release 4
  acq_rel 5
  seq_cst 6

enum RmwOperation u8 "What `atomicrmw` computes."
  xchg 0
  add 1
  sub 2
  and 3
  nand 4
  or 5
  xor 6
  max 7
  min 8
  umax 9
  umin 10
  fadd 11 since=9
  fsub 12 since=9
  fmax 13 since=15
  fmin 14 since=15
  uinc_wrap 15 since=16
  udec_wrap 16 since=16
  usub_cond 17 since=20
  usub_sat 18 since=20
  fmaximum 19 since=21
  fminimum 20 since=21
  fmaximumnum 21 since=23
  fminimumnum 22 since=23

enum Predicate u8 "What `fcmp` (below 16) or `icmp` (from 32) tests."
  float-false 0 text=false
  float-oeq 1 text=oeq
  float-ogt 2 text=ogt
  float-oge 3 text=oge
  float-olt 4 text=olt
  float-ole 5 text=ole
  float-one 6 text=one
  float-ord 7 text=ord
  float-uno 8 text=uno
  float-ueq 9 text=ueq
  float-ugt 10 text=ugt
  float-uge 11 text=uge
  float-ult 12 text=ult
  float-ule 13 text=ule
  float-une 14 text=une
  float-true 15 text=true
  eq 32
  ne 33
  ugt 34
  uge 35
  ult 36
  ule 37
  sgt 38
  sge 39
  slt 40
  sle 41

enum Convention u16 "A calling convention."
  ccc 0
  fastcc 8
  coldcc 9
  ghccc 10
  hipe 11 text=cc11
  anyregcc 13
  preserve_mostcc 14
  preserve_allcc 15
  swiftcc 16
  cxx_fast_tlscc 17
  tailcc 18 since=10
  cfguard_checkcc 19 since=10
  swifttailcc 20 since=13
  preserve_nonecc 21 since=19
  x86_stdcallcc 64
  x86_fastcallcc 65
  arm_apcscc 66
  arm_aapcscc 67
  arm_aapcs_vfpcc 68
  msp430_intrcc 69
  x86_thiscallcc 70
  ptx_kernel 71
  ptx_device 72
  spir_func 75
  spir_kernel 76
  intel_ocl_bicc 77
  x86_64_sysvcc 78
  win64cc 79
  x86_vectorcallcc 80
  hhvmcc 81
  hhvm_ccc 82
  x86_intrcc 83
  avr_intrcc 84 "text=avr_intrcc "
  avr_signalcc 85 "text=avr_signalcc "
  amdgpu_vs 87
  amdgpu_gs 88
  amdgpu_ps 89
  amdgpu_cs 90
  amdgpu_kernel 91
  x86_regcallcc 92
  amdgpu_hs 93
  amdgpu_ls 95 since=6
  amdgpu_es 96 since=6
  aarch64_vector_pcs 97 since=8
  aarch64_sve_vector_pcs 98 since=10
  amdgpu_gfx 100 since=12
  aarch64_sme_preservemost_from_x0 102 since=16
  aarch64_sme_preservemost_from_x2 103 since=16
  amdgpu_cs_chain 104 since=17
  amdgpu_cs_chain_preserve 105 since=17
  m68k_rtdcc 106 since=18
  graalcc 107 since=18
  riscv_vector_cc 110 since=19
  aarch64_sme_preservemost_from_x1 111 since=19
  riscv_vls_cc-32 112 text=riscv_vls_cc(32) since=21
  riscv_vls_cc-64 113 text=riscv_vls_cc(64) since=21
  riscv_vls_cc-128 114 text=riscv_vls_cc(128) since=21
  riscv_vls_cc-256 115 text=riscv_vls_cc(256) since=21
  riscv_vls_cc-512 116 text=riscv_vls_cc(512) since=21
  riscv_vls_cc-1024 117 text=riscv_vls_cc(1024) since=21
  riscv_vls_cc-2048 118 text=riscv_vls_cc(2048) since=21
  riscv_vls_cc-4096 119 text=riscv_vls_cc(4096) since=21
  riscv_vls_cc-8192 120 text=riscv_vls_cc(8192) since=21
  riscv_vls_cc-16384 121 text=riscv_vls_cc(16384) since=21
  riscv_vls_cc-32768 122 text=riscv_vls_cc(32768) since=21
  riscv_vls_cc-65536 123 text=riscv_vls_cc(65536) since=21
  amdgpu_gfx_whole_wave 124 since=22
  cheriot_compartmentcallcc 125 since=22
  cheriot_compartmentcalleecc 126 since=22
  cheriot_librarycallcc 127 since=22

# In an enum of bits, a child that covers several bits stands before their own children.
enum FloatClass u32 bits "Bits of `nofpclass`."
  every 0x3ff text=all
  nan 3
  snan 1
  qnan 2
  inf 0x204
  ninf 4
  pinf 0x200
  zero 0x60
  nzero 0x20
  pzero 0x40
  sub 0x90
  nsub 0x10
  psub 0x80
  norm 0x108
  nnorm 8
  pnorm 0x100

enum AllocKind u32 bits "Bits of `allockind`."
  alloc 1
  realloc 2
  free 4
  uninitialized 8
  zeroed 16
  aligned 32

enum Capture u32 bits "Bits of `captures`: the low four for the return value, the next four for all other ways."
  address 3
  address_is_null 1
  provenance 12
  read_provenance 4

enum MemoryLocation u32 "Which pair of bits of `memory` describes a kind of memory."
  argmem 0
  inaccessiblemem 1
  errnomem 2 since=21
  other 3
  target_mem0 4 since=22
  target_mem1 5 since=22

enum MemoryAccess u32 "A pair of bits of `memory`."
  none 0
  read 1
  write 2
  readwrite 3

enum DenormalMode u8 "A pair of bits of `denormal_fpenv`."
  ieee 0
  preservesign 1
  positivezero 2
  dynamic 3

enum EmissionKind u32 "How much debug info a compile unit asks for."
  no-debug 0 text=NoDebug
  full-debug 1 text=FullDebug
  line-tables-only 2 text=LineTablesOnly
  directives-only 3 text=DebugDirectivesOnly since=8

enum NameTableKind u32 "The index of names that a compile unit asks for."
  Default 0
  GNU 1
  None 2
  Apple 3 since=17

enum ChecksumKind u32 "The checksum of a source file." prefix=CSK_
  MD5 1
  SHA1 2
  SHA256 3 since=11

enum FixedPointKind u32 "How a fixed-point type is scaled."
  Binary 0
  Decimal 1
  Rational 2

enum FlagBehavior u32 "How the linker merges two module flags of one name."
  error 1
  warning 2
  require 3
  override 4
  append 5
  append-unique 6
  max 7
  min 8

enum MacroKind u32 "What a macro node records." prefix=DW_MACINFO_
  define 1
  undef 2
  start_file 3
  end_file 4
  vendor_ext 0xff

enum LanguageDialect u32 "The dialect of a compile unit's language." prefix=DW_LLVM_LANG_DIALECT_
  simt 1
  tile 2

# extend ENUM   Values that the last imported headers do not have yet.
extend FixedKind
  nofpclass 47
  call_target 48
  inline_history 49
  elf_section_properties 50
  guid 51
  mem.cache_hint 52
  block.uniformity.profile 53
  callgraph 54
extend DwarfLanguageName
  HIP 0x0029
