# The regular rules for debug-info nodes.
#
# kinds NAME "description" KIND...   A kind is a node, `string`, `constant`, `value` or an earlier `kinds`.
# node NODES [tags=TAG,...]
#   FIELD KIND[!] [items=KIND[!]] [only=TAG] [from=RELEASE] [before=RELEASE] [since=RELEASE]
# `!` forbids null. `items` is for the operands of a tuple, and `only` allows the field under one tag alone. Before
# `from`, and from `before` on, the field has another meaning. Before `since` it was not checked.

kinds basic "a basic type" BasicType FixedPointType
kinds data "a type other than a subroutine type" basic StringType DerivedType SubrangeType CompositeType
kinds type "a type" data SubroutineType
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
kinds anything "any metadata" entity macro bound string value Tuple Location GlobalVariableExpression AssignID ArgList

node Location
  scope local!
  inlinedAt Location
node Subrange
  count bound
  lowerBound bound
  upperBound bound
  stride bound
node GenericSubrange
  count computed
  lowerBound computed!
  upperBound computed
  stride computed!
node BasicType tags=base_type,unspecified_type,string_type
  size constant
node FixedPointType tags=base_type
  size constant
node StringType tags=string_type
node SubrangeType
  baseType type
  lowerBound type-bound
  upperBound type-bound
  stride bound
  bias bound
  size constant
node DerivedType tags=typedef,pointer_type,ptr_to_member_type,reference_type,rvalue_reference_type,const_type,\
immutable_type,volatile_type,restrict_type,atomic_type,LLVM_ptrauth_type,member,variable,inheritance,friend,set_type,\
template_alias
  file File
  scope scope
  baseType type
  size bound
node CompositeType tags=array_type,structure_type,union_type,enumeration_type,class_type,variant_part,variant,namelist
  file File
  scope scope
  baseType type
  vtableHolder type
  elements Tuple
  elements Tuple items=anything! since=21
  templateParams Tuple items=parameter!
  discriminator DerivedType only=variant_part
  dataLocation anything only=array_type
  associated anything only=array_type
  allocated anything only=array_type
  rank anything only=array_type
  size bound
node SubroutineType
  types Tuple items=type
node CompileUnit
  file File!
  enums Tuple items=CompositeType!
  retainedTypes Tuple items=retained-type!
  globals Tuple items=GlobalVariableExpression! from=4
  imports Tuple items=ImportedEntity!
  macros Tuple items=macro!
node Subprogram
  scope scope
  file File
  type SubroutineType
  containingType type
  templateParams Tuple items=parameter!
  declaration Subprogram
  retainedNodes Tuple items=retained-node! before=23
  retainedNodes Tuple items=local-entity! from=23
  thrownTypes Tuple items=type!
  unit CompileUnit
node LexicalBlock,LexicalBlockFile
  scope local!
node Namespace
  scope scope
node CommonBlock
  scope scope
  declaration GlobalVariable
node MacroFile
  file File
  nodes Tuple items=macro!
node TemplateTypeParameter
  type type
node TemplateValueParameter tags=template_value_parameter,GNU_template_template_param,GNU_template_parameter_pack
  type type
node GlobalVariable
  scope scope
  file File
  type type
  declaration DerivedType
node LocalVariable
  scope local!
  file File
  type type
  type data since=7
node Label
  scope local!
  file File
node GlobalVariableExpression
  var GlobalVariable!
  expr Expression
node ObjCProperty
  type type
  file File
node ImportedEntity tags=imported_module,imported_declaration
  scope scope
  entity entity
