# The regular rules for debug-info nodes. README.md explains the rows.

kinds basic "a basic type" BasicType FixedPointType
kinds type "a type" basic StringType DerivedType SubrangeType CompositeType SubroutineType
kinds local "a subprogram or a lexical block" Subprogram LexicalBlock LexicalBlockFile
kinds scope "a scope" type local File CompileUnit Namespace Module CommonBlock
kinds parameter "a template parameter" TemplateTypeParameter TemplateValueParameter
kinds computed "a variable or an expression" GlobalVariable LocalVariable Expression
kinds bound "a constant, a variable or an expression" constant computed
kinds type-bound "a constant, a variable, an expression or a member" bound DerivedType
kinds macro "a macro or a macro file" Macro MacroFile
kinds retained-type "a type or a subprogram" type Subprogram
kinds retained-node "a local variable, a label or an import" LocalVariable Label ImportedEntity
kinds local-entity "a variable, a label, an import or a type" retained-node type GlobalVariableExpression
kinds entity "a debug-info node with a tag" scope parameter retained-node GlobalVariable Generic Subrange \
  GenericSubrange Enumerator ObjCProperty

node Location
  require scope is local
  require inlinedAt is Location or null
node Subrange
  require count is bound or null
  require lowerBound is bound or null and upperBound is bound or null and stride is bound or null
node GenericSubrange
  require count is computed or null and upperBound is computed or null
  require lowerBound is computed and stride is computed
node Subrange GenericSubrange
  if count is not null then upperBound is null  "a {kind} has a count or an upper bound, but not both"

node BasicType FixedPointType SubrangeType DerivedType CompositeType
  require file is File or null
  require scope is scope or null
  if line != 0 then file is not null  "a {kind} with a line needs a file" since=23
node BasicType
  require tag is base_type, unspecified_type or string_type  rule=debug-info/tag
node FixedPointType
  require tag is base_type  rule=debug-info/tag
node BasicType FixedPointType SubrangeType
  require size is constant or null
node StringType
  require tag is string_type  rule=debug-info/tag
node SubrangeType DerivedType CompositeType
  require baseType is type or null
node SubrangeType
  require lowerBound is type-bound or null and upperBound is type-bound or null
  require stride is bound or null and bias is bound or null
node DerivedType CompositeType
  require size is bound or null
node DerivedType
  require tag is typedef, pointer_type, ptr_to_member_type, reference_type, rvalue_reference_type, const_type, \
    immutable_type, volatile_type, restrict_type, atomic_type, LLVM_ptrauth_type, member, variable, inheritance, \
    friend, set_type or template_alias  rule=debug-info/tag
  if tag is variable then flags has StaticMember  "a {kind} with DW_TAG_variable must be a static member"
  if addressSpacePlusOne != 0 then tag is pointer_type, reference_type or rvalue_reference_type \
    "a {kind} with an address space must be a pointer or a reference"
  if tag is ptr_to_member_type then extraData is type or null  "a {kind} that points to a member needs a type as `extraData`"
  if tag is template_alias then extraData is Tuple or null  "a {kind} that is an alias needs a tuple as `extraData`" since=22
node CompositeType
  require tag is array_type, structure_type, union_type, enumeration_type, class_type, variant_part, variant or namelist  rule=debug-info/tag
  require vtableHolder is type or null
  require elements is Tuple or null
  require elements.items is not null  since=21
  require discriminator is DerivedType or null
  if discriminator is not null then tag is variant_part  "a {kind} with a `discriminator` must be a variant part"
  if dataLocation is not null then tag is array_type  "a {kind} with a `dataLocation` must be an array"
  if associated is not null then tag is array_type  "a {kind} with `associated` must be an array"
  if allocated is not null then tag is array_type  "a {kind} with `allocated` must be an array"
  if rank is not null then tag is array_type  "a {kind} with a `rank` must be an array"
  if tag is array_type then baseType is not null  "a {kind} that is an array needs a base type" since=17
  require flags has no ReservedBit4  "a {kind} cannot have DIFlagReservedBit4" rule=debug-info/tag since=10
node SubroutineType
  require types is Tuple or null and types.items is type or null
node CompositeType SubroutineType Subprogram
  if flags has LValueReference then flags has no RValueReference  "a {kind} cannot be both kinds of reference"
  if flags has TypePassByValue then flags has no TypePassByReference  "a {kind} cannot be passed both by value and by reference"
node CompositeType Subprogram
  require templateParams is Tuple or null and templateParams.items is parameter

node CompileUnit
  require file is File
  require enums is Tuple or null and enums.items is CompositeType
  require retainedTypes is Tuple or null and retainedTypes.items is retained-type
  require globals is Tuple or null and globals.items is GlobalVariableExpression  from=4
  require imports is Tuple or null and imports.items is ImportedEntity
  require macros is Tuple or null and macros.items is macro
node Subprogram
  require type is SubroutineType or null
  require type is not null  since=23
  require containingType is type or null
  require declaration is Subprogram or null
  require retainedNodes is Tuple or null
  require retainedNodes.items is retained-node  before=23
  require retainedNodes.items is local-entity  from=23
  require thrownTypes is Tuple or null and thrownTypes.items is type
  require unit is CompileUnit or null
  if line != 0 then file is not null  "a {kind} with a line needs a file" since=5
node Subprogram Namespace CommonBlock GlobalVariable ImportedEntity
  require scope is scope or null
node Subprogram MacroFile GlobalVariable LocalVariable Label ObjCProperty
  require file is File or null
node LexicalBlock LexicalBlockFile LocalVariable Label
  require scope is local
node CommonBlock
  require declaration is GlobalVariable or null
node MacroFile
  require nodes is Tuple or null and nodes.items is macro
node TemplateTypeParameter TemplateValueParameter GlobalVariable LocalVariable ObjCProperty
  require type is type or null
node TemplateValueParameter
  require tag is template_value_parameter, GNU_template_template_param or GNU_template_parameter_pack  rule=debug-info/tag
node GlobalVariable
  require declaration is DerivedType or null
  if isDefinition != 0 then type is not null  "a {kind} that is a definition needs a type" from=5
node LocalVariable
  require type is not SubroutineType  since=7
node GlobalVariableExpression
  require var is GlobalVariable
  require expr is Expression or null
node ImportedEntity
  require tag is imported_module or imported_declaration  rule=debug-info/tag
  require entity is entity or null

node Location LexicalBlock LexicalBlockFile
  if scope is Subprogram then scope is definition \
    "the scope is the declaration of a subprogram, not its definition" rule=debug-info/location since=5
node LexicalBlock
  # LLVM forgets a column that needs more than 16 bits.
  if column != 0 and column < 65536 then line != 0  "a {kind} with a column needs a line"
node Subprogram
  require declaration is not definition  "`declaration` of a {kind} is itself a definition"
  # The later layouts are those of releases in which a unit listed its subprograms.
  when layout < 2  rule=debug-info/unit
    if it is definition then unit is not null  "the definition of a subprogram needs a unit" from=3.9
    if it is not definition then unit is null  "the declaration of a subprogram cannot have a unit" from=3.9
  when it is not definition
    require flags has no AllCallsDescribed  "only a definition can describe all its calls" rule=debug-info/tag
    require declaration is null  "a declaration cannot have a `declaration`" since=17
  check lists.retained_nodes id node
node CompileUnit
  require file.filename is name  "the file of a {kind} needs a name"
  require emissionKind is known  "{emissionKind} is no emission kind"
  require dialect.number == 0 or dialect is known  "{dialect} is no dialect"
  check lists.of_unit
  require id is listed-unit  "!llvm.dbg.cu does not list this unit" rule=debug-info/unit since=4

node DerivedType
  if tag is inheritance, member or variable then extraData is null, constant, string, ObjCProperty or one-constant \
    "`extraData` of a member cannot be {extraData}" from=3.9 since=22
  when tag is set_type and baseType is node
    require baseType is SubrangeType or (baseType is CompositeType and baseType.tag is enumeration_type) \
      or (baseType is basic and baseType.encoding is unsigned, signed, unsigned_char, signed_char or boolean) \
      "a set must be of an enumeration, a subrange, or a discrete basic type"
node CompositeType
  if flags has Vector then elements.length == 1 and elements.first is Subrange or SubrangeType \
    "the elements of a vector type must be one subrange" since=7
node FixedPointType
  check types.fixed_point
node Subrange GenericSubrange
  check types.subrange
node Expression
  check expressions.check
node GlobalVariableExpression
  check expressions.global_variable

node File
  when checksum is string
    require checksumKind.number == 0 or checksumKind is known  "{checksumKind} is no kind of checksum"
    if checksumKind is MD5 then checksum.text.length == 32 and checksum.text is hexadecimal \
      "the checksum must be 32 hexadecimal digits" since=7
    if checksumKind is SHA1 then checksum.text.length == 40 and checksum.text is hexadecimal \
      "the checksum must be 40 hexadecimal digits" since=7
    if checksumKind is SHA256 then checksum.text.length == 64 and checksum.text is hexadecimal \
      "the checksum must be 64 hexadecimal digits" since=7
node Generic
  require tag.number != 0  "a {kind} needs a tag"
node Module
  require name is name  "a {kind} needs a name"
node Macro
  require macroKind is define or undef and name is name  "a {kind} defines or undefines a name"
node MacroFile
  require macroKind is start_file  "a {kind} must start a file"
node AssignID
  require it is distinct  "a {kind} must be distinct"

# The parts of an instruction's location.
rules location  given=scope:metadata,inlined_at:metadata,atom_group:number rule=debug-info/location
  require scope is local  "the scope of the location is {scope}"
  require inlined_at is Location or null  "the location is inlined at {inlined_at}"
  if scope is Subprogram then scope is definition \
    "the scope is the declaration of a subprogram, not its definition" since=5
  if atom_group != 0 then not scope.subprogram.keyInstructions == 0 \
    "the location has an atom group, but its subprogram has no key instructions"

# `node` is the `!dbg` attachment of a global, and `count` is how many it has had so far.
rules described  given=global,node:metadata-id,count:number rule=debug-info/attachment
  if it is function and it is not declaration then count == 1  "a function has at most one !dbg"
  require node is node  "!dbg cannot be {node}"
  require it is not alias or ifunc  "an alias or an ifunc cannot have !dbg"
  # LLVM wraps a variable of 3.9 and early 4.0, which has layout 2, in an expression as it loads it.
  if it is variable then node is GlobalVariableExpression or (node is GlobalVariable and node.layout == 2) \
    "!dbg of a variable must be a DIGlobalVariableExpression, not {node}"
  when it is function and it is not declaration
    require node is Subprogram  "!dbg of a function must be a DISubprogram, not {node}"
    require node is distinct or definition  "the subprogram of a definition must be distinct" since=13
  when it is function and it is declaration
    require node is not distinct or definition  "the subprogram of a declaration cannot be distinct"
