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
  if count is not null then upperBound is null  "has a count or an upper bound, but not both"

node BasicType FixedPointType SubrangeType DerivedType CompositeType
  require file is File or null
  require scope is scope or null
  if line != 0 then file is not null  "with a line needs a file" since=23
node BasicType
  require tag is base_type, unspecified_type or string_type
node FixedPointType
  require tag is base_type
node BasicType FixedPointType SubrangeType
  require size is constant or null
node StringType
  require tag is string_type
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
    friend, set_type or template_alias
  if tag is variable then flags has StaticMember  "with DW_TAG_variable must be a static member"
  if addressSpacePlusOne != 0 then tag is pointer_type, reference_type or rvalue_reference_type \
    "with an address space must be a pointer or a reference"
  if tag is ptr_to_member_type then extraData is type or null  "that points to a member needs a type as `extraData`"
  if tag is template_alias then extraData is Tuple or null  "that is an alias needs a tuple as `extraData`" since=22
node CompositeType
  require tag is array_type, structure_type, union_type, enumeration_type, class_type, variant_part, variant or namelist
  require vtableHolder is type or null
  require elements is Tuple or null
  require elements.items is not null  since=21
  require discriminator is DerivedType or null
  if discriminator is not null then tag is variant_part  "with a `discriminator` must be a variant part"
  if dataLocation is not null then tag is array_type  "with a `dataLocation` must be an array"
  if associated is not null then tag is array_type  "with `associated` must be an array"
  if allocated is not null then tag is array_type  "with `allocated` must be an array"
  if rank is not null then tag is array_type  "with a `rank` must be an array"
  if tag is array_type then baseType is not null  "that is an array needs a base type" since=17
  require flags has no ReservedBit4  since=10
node SubroutineType
  require types is Tuple or null and types.items is type or null
node CompositeType SubroutineType Subprogram
  if flags has LValueReference then flags has no RValueReference  "cannot be both kinds of reference"
  if flags has TypePassByValue then flags has no TypePassByReference  "cannot be passed both by value and by reference"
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
  if line != 0 then file is not null  "with a line needs a file" since=5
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
  require tag is template_value_parameter, GNU_template_template_param or GNU_template_parameter_pack
node GlobalVariable
  require declaration is DerivedType or null
  if isDefinition != 0 then type is not null  "that is a definition needs a type" from=5
node LocalVariable
  require type is not SubroutineType  since=7
node GlobalVariableExpression
  require var is GlobalVariable
  require expr is Expression or null
node ImportedEntity
  require tag is imported_module or imported_declaration
  require entity is entity or null
