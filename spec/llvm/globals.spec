# Variables, functions, aliases and ifuncs: their fields in the model, their records and their text.
#
# field NAME TYPE "meaning" [table=RECORD | string-table] [text=TEMPLATE]
#
# Reader, writer and printer follow these rows for a field whose type is an enum, `bool`, `Align`, `Str` or
# `Option<ValueId>`. A `Str` is stored as a position among the records that `table` names, or in the string table.
# In a template, `{}` stands for the value. A field that is at its default is not printed.

field kind GlobalKind "What it is."
field name Str "Its name."
field ty TypeId "The type of what it holds, or its function type."
field space AddressSpace "Its address space."
field linkage Linkage "Its linkage as stored, which may be a retired one: see [`Linkage::current`]."
field visibility Visibility "Its visibility."
field dll_storage DllStorage "Its DLL storage class."
field thread_local ThreadLocal "Its thread-local model."
field unnamed_addr UnnamedAddr "Whether its address matters."
field dso_local bool "Whether it is stored as `dso_local`."
field align Align "Its alignment." text="align {}"
field preferred_align Align "The alignment that a function should have if it is large enough." text="prefalign({})"
field section Str "Its section." table=section-name text="section {}"
field partition Str "Its partition." string-table text="partition {}"
field comdat Option<ComdatId> "Its comdat."
field attributes Option<AttributeListId> "Its attributes."
field attachments Vec<Attachment> "Its attachments. Those of a defined function are in its body."
field initializer Option<ValueId> "The initializer of a variable, the aliasee of an alias, or the resolver of an ifunc."
field is_constant bool "Whether a variable is `constant`."
field is_externally_initialized bool "Whether a variable is `externally_initialized`."
field sanitizers Sanitizer "What a variable asks of the sanitizers." text="{}"
field code_model CodeModel "The code model of a variable." text="code_model \"{}\""
field convention Convention "The calling convention of a function."
field gc Str "The garbage collector of a function." table=gc-name text="gc {}"
field prefix Option<ValueId> "The prefix data of a function." text="prefix {}"
field prologue Option<ValueId> "The prologue data of a function." text="prologue {}"
field personality Option<ValueId> "The personality of a function." text="personality {}"
field guid Guid "The hash by which ThinLTO knows it, if the module lists one."
field has_body bool "Whether a function is defined, be its body in memory or not."
field body Option<Box<Body>> "The body of a function, while it is in memory."
field offset u32 "Where its record starts, in bytes."

# global RECORD KIND [since=RELEASE] OPERAND...
#
# The operands come after the name. Each is a field, or a variant of `GlobalOperand`. From the first `?` on, a record
# may end early. `+RELEASE` stands before the operands which that release added.
global variable Variable type variable-bits initializer linkage align section visibility? thread_local +2.9 unnamed_addr \
  +3.3 is_externally_initialized +3.5 dll_storage comdat +5 attributes +6 dso_local +9 partition +15 sanitizers \
  +18 code_model
global function Function function-type convention declaration linkage attributes align section visibility gc? \
  +2.9 unnamed_addr +3.4 prologue +3.5 dll_storage comdat +3.6 prefix +3.7 personality +6 dso_local +8 address-space \
  +9 partition +23 preferred_align
global alias Alias since=3.8 type address-space target linkage visibility? dll_storage thread_local unnamed_addr \
  +6 dso_local +9 partition
global ifunc IFunc since=3.9 type address-space target linkage visibility? +7 dso_local +9 partition
global old-alias Alias pointer-type target linkage visibility? +3.5 dll_storage thread_local unnamed_addr +6 dso_local \
  +9 partition

# clauses KIND FIELD...   What follows the type and the value in the text, in order.
clauses Variable section partition code_model sanitizers comdat align
clauses Function section partition comdat align preferred_align gc prefix prologue personality
clauses Alias partition
clauses IFunc partition
