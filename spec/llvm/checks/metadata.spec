# The regular rules for metadata other than debug info.
#
# shape NAME "description" ITEM...   The operands of a tuple. `ITEM?` may be missing, and `ITEM...` repeats or is
#   missing. An item is any, string, name (not empty), suffix=TEXT, words=ROW, int, natural, iN, zero, constant,
#   pointer, function, null, self, node, group (a distinct empty node), an earlier shape, or ITEM|ITEM.
# attachment KIND [since=RELEASE] [on=OPCODES] [result=SET] [shape=ITEM]   On an instruction.
# global KIND [since=RELEASE] shape=ITEM                                     On a global.
# named NAME shape=ITEM                                                      Each node of named metadata.
# flag NAME shape=ITEM                                                       The value of a module flag.

words capture address address_is_null provenance read_provenance
words entry-count function_entry_count synthetic_function_entry_count
words unknown unknown

shape empty "empty"
shape one-i64 "one i64" i64
shape one-i32 "one i32" i32
shape one-string "one string" string
shape one-pointer "one pointer" pointer
shape domain "itself or a string, then perhaps a string" self|string string?
shape scope "itself or a string, a domain, then perhaps a string" self|string domain string?
shape scopes "a list of alias scopes, each with an identity, a domain and perhaps a name" scope...
shape one-scope "a list of one alias scope" scope
shape groups "a list of distinct empty nodes" group...
shape strings "strings" string...
shape annotations "one or more strings or lists of strings" string|strings string|strings...
shape tag "two strings" string string
shape tags "a list of pairs of strings" tag...
shape stack "one or more integers" int int...
shape two-ints "two integers" int int
shape allocation "a call stack, a string, then pairs of integers" stack string two-ints...
shape allocations "one or more nodes with a call stack, a string, then pairs of integers" allocation allocation...
shape generalized "0 and a generalized type" zero suffix=.generalized
shape callee-types "a list of nodes with 0 and a name that ends in .generalized" generalized...
shape captures "one or more of address, address_is_null, provenance and read_provenance" words=capture words=capture...
shape token "a string and an integer" string int
shape unknown-profile "\"unknown\" and the name of a pass" words=unknown name
shape entry-count "\"function_entry_count\" or \"synthetic_function_entry_count\", and a constant" \
  words=entry-count constant any...
shape edge "two functions and a count" function|null function|null int
shape call-graph "a list of nodes with two functions and a count" edge...
shape requirement "a name and a value" string any

attachment fpmath result=floats
attachment range on=load,call,invoke
attachment noalias.addrspace since=20 on=load,store,atomicrmw,cmpxchg,call
attachment invariant.group since=14 on=load,store
attachment nonnull on=load result=pointer
attachment nonnull since=16 shape=empty
attachment dereferenceable on=load,inttoptr result=pointer shape=one-i64
attachment dereferenceable_or_null on=load,inttoptr result=pointer shape=one-i64
attachment align on=load result=pointer shape=one-i64
attachment nofree since=22 on=inttoptr result=pointer shape=empty
attachment noalias since=14 shape=scopes
attachment alias.scope since=14 shape=scopes
attachment llvm.access.group since=15 shape=groups
attachment memprof since=20 on=call,invoke,callbr shape=allocations
attachment callsite since=15 on=call,invoke,callbr shape=stack
attachment callee_type since=22 on=call,invoke,callbr shape=callee-types
attachment mmra since=19 on=load,store,atomicrmw,cmpxchg,fence,call,invoke,callbr shape=tag|tags
attachment annotation since=12 shape=annotations
attachment captures since=22 on=store shape=captures
attachment alloc_token since=22 on=call,invoke,callbr shape=token

global associated since=17 shape=one-pointer
global implicit.ref since=22 shape=one-pointer
global kcfi_type since=16 shape=one-i32
global prof shape=entry-count|unknown-profile

named llvm.ident shape=one-string
named llvm.commandline shape=one-string

flag wchar_size shape=int
flag SemanticInterposition shape=int
flag "CG Profile" shape=call-graph
