# Blocks, and the codes of the records in each. An `enum` becomes an open newtype with a constant for each child.

enum BlockCode u32 "The id of a block."
  blockinfo 0 records=BlockInfoCode
  module 8 records=ModuleCode
  attribute-lists 9 records=AttributeCode
  attribute-groups 10 records=AttributeCode
  constants 11 records=ConstantCode
  function 12 records=FunctionCode
  identification 13 records=IdentificationCode
  value-names 14 records=NameCode
  metadata 15 records=MetadataCode
  attachments 16 records=MetadataCode
  types 17 records=TypeCode
  use-lists 18 records=UseListCode
  module-paths 19 records=PathCode
  summary 20 records=SummaryCode
  bundle-tags 21
  metadata-kinds 22 records=MetadataCode
  string-table 23
  full-lto-summary 24 records=SummaryCode
  symbol-table 25
  sync-scopes 26
  # Inside a 2.x module, two ids have an earlier meaning.
  old-types 10
  old-type-names 13

enum BlockInfoCode u32 "A record of the block that lends abbreviations to other blocks."
  set-block 1
  block-name 2
  record-name 3

enum IdentificationCode u32 "A record of the identification block."
  producer 1
  epoch 2

enum ModuleCode u32 "A record of the module block."
  version 1
  triple 2
  data-layout 3
  asm 4
  section-name 5
  dependent-library 6
  variable 7
  function 8
  old-alias 9
  gc-name 11
  comdat 12
  names-offset 13
  alias 14
  metadata-count 15
  source-filename 16
  hash 17
  ifunc 18
  asm-property 19
  guids 20

enum AttributeCode u32 "A record of an attribute block."
  mask-list 1
  list 2
  group 3

enum AttributeForm u64 "What is stored with an attribute of a group."
  flag 0
  integer 1
  key 3
  key-and-value 4
  absent-type 5
  type 6
  range 7
  ranges 8

enum TypeCode u32 "A record of the type table."
  count 1
  void 2
  float 3
  double 4
  label 5
  opaque 6
  integer 7
  typed-pointer 8
  old-function 9
  half 10 since=3.1
  array 11
  vector 12
  x86_fp80 13
  fp128 14
  ppc_fp128 15
  metadata 16
  x86_mmx 17 since=2.9
  literal-struct 18
  struct-name 19
  named-struct 20
  function 21 since=3.2
  token 22 since=3.8
  bfloat 23 since=11
  x86_amx 24 since=12
  pointer 25 since=15
  target 26 since=16
  byte 27 since=23
  # Only in the table of a 2.x module.
  old-struct 10
  old-union 17

enum ConstantCode u32 "A record of a constants block."
  set-type 1
  null 2
  undef 3
  integer 4
  wide-integer 5
  float 6
  aggregate 7
  string 8
  c-string 9
  binary 10
  cast 11
  old-gep 12
  select 13
  extractelement 14
  insertelement 15
  shufflevector 16
  compare 17
  asm-2 18
  resizing-shufflevector 19
  old-inbounds-gep 20
  blockaddress 21 since=2.7
  data 22 since=3.1
  asm-3 23 since=3.2
  old-inrange-gep 24 since=4
  unary 25 since=8
  poison 26 since=12
  dso_local_equivalent 27 since=13
  asm-13 28 since=13
  no_cfi 29 since=14
  asm 30 since=14
  inrange-gep 31 since=19
  gep 32 since=19
  old-ptrauth 33 since=19
  ptrauth 34 since=22
  byte 35 since=23
  wide-byte 36 since=23

enum FunctionCode u32 "A record of a function block."
  block-count 1
  binary 2
  cast 3
  old-gep 4
  old-select 5
  extractelement 6
  insertelement 7
  shufflevector 8
  old-compare 9
  ret 10
  br 11
  switch 12
  invoke 13
  unwind 14
  unreachable 15
  phi 16
  malloc 17
  free 18
  alloca 19
  load 20
  oldest-store 21
  old-call 22
  va_arg 23
  old-store 24
  getresult 25
  extractvalue 26
  insertvalue 27
  compare 28
  select 29
  old-inbounds-gep 30
  indirectbr 31
  old-location 32
  location-again 33
  call 34
  location 35
  fence 36
  old-cmpxchg 37
  old-atomicrmw 38
  resume 39
  old-landingpad 40
  atomic-load 41
  old-atomic-store 42
  gep 43
  store 44
  atomic-store 45
  cmpxchg 46
  landingpad 47
  cleanupret 48
  catchret 49
  catchpad 50
  cleanuppad 51
  catchswitch 52
  bundle 55
  unary 56
  callbr 57
  freeze 58
  atomicrmw 59
  blockaddress-users 60
  dbg_value 61
  dbg_declare 62
  dbg_assign 63
  simple-dbg_value 64
  dbg_label 65
  dbg_declare_value 66

# The codes of the debug-info nodes stand in metadata.spec.
enum MetadataCode u32 "A record of a metadata block that is not a debug-info node."
  old-string 1
  value 2
  tuple 3
  name 4
  distinct-tuple 5
  kind 6
  typed-tuple 8
  typed-local-tuple 9
  named 10
  attachment 11
  strings 35
  global-attachment 36
  index-offset 38
  index 39
  argument-list 46
  # Before 2.8, the low codes had other meanings.
  tuple-2-6 2
  name-2-6 3
  named-2-6 4
  kind-2-6 5
  attachment-2-6 6
  local-tuple-2-7 3
  named-2-7 5
  attachment-2-7 7

enum NameCode u32 "A record of a table of value names."
  value 1
  block 2
  function 3
  combined 5

enum UseListCode u32 "A record of a use-list block."
  value 1
  block 2

enum PathCode u32 "A record of a combined summary's table of modules."
  path 1
  hash 2

enum SummaryCode u32 "A record of a link-time summary."
  function 1
  profiled-function 2
  variable 3
  combined-function 4
  combined-profiled-function 5
  combined-variable 6
  alias 7
  combined-alias 8
  original-name 9
  version 10
  type-tests 11
  assume-calls 12
  checked-load-calls 13
  assume-constant-call 14
  checked-load-constant-call 15
  value-guid 16
  cfi-definitions 17
  cfi-declarations 18
  frequency-function 19
  flags 20
  type-id 21
  type-id-vtables 22
  vtable 23
  block-count 24
  parameter-access 25
  call-site 26
  allocation 27
  combined-call-site 28
  combined-allocation 29
  stack-ids 30
  allocation-context-ids 31
  context-tree 32
  combined-allocation-without-context 33
