# The debug-info nodes. Reader, writer, printer and parser all follow from these rows.
#
# node NAME CODE
#   references ...  The fields that name other metadata, in the order in which LLVM numbers what they name.
#   record ...      One layout: the operands after the header word, newest layout first. `header=MASK:VALUE` and
#                   `length=MIN:MAX` say which records have it, and `bit1=` names a number that is bit 1 of the header.
#                   `+RELEASE` stands before the operands which that release added, and `since=` is the first that had
#                   the layout, if not 3.7. LLVM passes over any further operands of an `open` record.
#                   A name is a reference if `references` lists it and otherwise a number; `%name` is a number all the
#                   same; `name@SHIFT:WIDTH` is some bits of a number; `name!` is a reference that cannot be null;
#                   `name:N` has that value where a record ends before it; `-` is unused. `..references` and `..numbers`
#                   take the rest of the record, and `..fraction` two integers of any width.
#   needs ...       The labels that a text has to give. `label!` cannot be `null`.
#   widths ...      `label:BITS` for each number of the text that does not have 32 bits.
#   print ...       `label:format` for each field of the text. The label names the field unless `label=field` does.
#                   A field that is null or zero is left out, unless `!` follows its format, or `~N` to leave out N instead.

node DILocation 7
  references scope inlinedAt
  record since=3.6 length=5:8 line column scope! inlinedAt +8 isImplicitCode +21 atomGroup atomRank
  needs scope!
  widths column:16 atomGroup:64 atomRank:8
  print line:number! column:number scope:node! inlinedAt:node isImplicitCode:bool atomGroup:number atomRank:number
node GenericDINode 12
  references header
  record length=4: tag - header ..references
  needs tag
  widths tag:16
  print tag:DwarfTag! header:string operands=header:rest
node DISubrange 13
  references count lowerBound upperBound stride
  record since=11 header=6:4 length=5:5 open count lowerBound upperBound stride
  record since=7 header=6:2 length=3:3 open count %lowerBound
  record header=6:0 length=3:3 open %count %lowerBound
  print count:bound lowerBound:bound upperBound:bound stride:bound
node DIGenericSubrange 45
  references count lowerBound upperBound stride
  record since=12 length=5:5 open count lowerBound upperBound stride
  print count:generic-bound lowerBound:generic-bound upperBound:generic-bound stride:generic-bound
node DIEnumerator 14
  references name
  record since=11 header=4:4 length=3: bit1=isUnsigned bitWidth name ..numbers
  record header=4:0 length=3:3 open bit1=isUnsigned %value name
  needs name value
  print name:string! value=isUnsigned:enumerator isUnsigned:bool
node DIBasicType 15
  references file scope name size
  record since=21 header=2:2 length=6:12 tag name size align encoding flags extraInhabitants +22 dataSize \
    +23 file line scope
  record header=2:0 length=6:12 tag name %size align encoding +8 flags +20 extraInhabitants +22 dataSize \
    +23 file line scope
  widths tag:16 encoding:8
  print tag:DwarfTag~0x24 name:string scope:node file:node line:number size:size align:number dataSize:number \
    encoding:DwarfEncoding num_extra_inhabitants=extraInhabitants:number flags:flags
node DIFixedPointType 49
  references file scope name size
  record since=21 header=2:2 length=11: tag name size align encoding flags kind factor ..fraction +23 file line scope
  record since=21 header=2:0 length=11: tag name %size align encoding flags kind factor ..fraction +23 file line scope
  widths tag:16 encoding:8 kind:2
  print tag:DwarfTag~0x24 name:string scope:node file:node line:number size:size align:number encoding:DwarfEncoding \
    flags:flags kind:FixedPointKind! factor:scale
node DIStringType 41
  references name size stringLength stringLengthExpression stringLocationExpression
  record since=21 header=2:2 length=9:9 tag name stringLength stringLengthExpression stringLocationExpression size \
    align encoding
  record since=14 header=2:0 length=9:9 tag name stringLength stringLengthExpression stringLocationExpression %size \
    align encoding
  record since=12 header=2:0 length=8:8 tag name stringLength stringLengthExpression %size align encoding
  widths tag:16 encoding:8
  print tag:DwarfTag~0x12 name:string stringLength:node stringLengthExpression:node stringLocationExpression:node \
    size:size align:number encoding:DwarfEncoding
node DIFile 16
  references filename directory checksum source
  record length=3:6 filename directory +4 checksumKind checksum +7 source
  needs filename directory
  print filename:string! directory:string! checksumkind=checksumKind:checksum source:present-string
node DIDerivedType 17
  references file scope name size offset baseType extraData annotations
  record since=21 header=2:2 length=12:15 tag name file line scope baseType size align offset flags extraData \
    addressSpacePlusOne annotations pointerAuth
  record header=2:0 length=12:15 tag name file line scope baseType %size align %offset flags extraData \
    +5 addressSpacePlusOne +14 annotations +19 pointerAuth
  needs tag baseType
  widths tag:16
  print tag:DwarfTag! name:string scope:node file:node line:number baseType:node! size:size align:number offset:size \
    flags:flags extraData:node dwarfAddressSpace=addressSpacePlusOne:less-one annotations:node \
    ptrAuthKey=pointerAuth:pointer-auth
node DISubrangeType 48
  references file scope name size baseType lowerBound upperBound stride bias
  record since=21 header=2:2 length=13:13 name file line scope size align flags baseType lowerBound upperBound \
    stride bias
  record since=21 header=2:0 length=13:13 name file line scope %size align flags baseType lowerBound upperBound \
    stride bias
  print name:string scope:node file:node line:number size:size align:number flags:flags baseType:node! \
    lowerBound:node upperBound:node stride:node bias:node
node DICompositeType 18
  references file scope name size offset baseType elements vtableHolder templateParams identifier discriminator \
    dataLocation associated allocated rank annotations specification bitStride
  record since=21 header=4:4 length=16:26 bit1=hasDirectReferences:1 tag name file line scope baseType size align \
    offset flags elements runtimeLang vtableHolder templateParams identifier discriminator dataLocation associated \
    allocated rank annotations extraInhabitants specification enumKind:0xffffffff bitStride
  record header=4:0 length=16:26 bit1=hasDirectReferences:1 tag name file line scope baseType %size align %offset flags \
    elements runtimeLang vtableHolder templateParams identifier +7 discriminator +11 dataLocation +12 associated \
    allocated rank +14 annotations +20 extraInhabitants specification +21 enumKind:0xffffffff bitStride
  needs tag
  widths tag:16 runtimeLang:16
  print tag:DwarfTag! name:string scope:node file:node line:number baseType:node size:size align:number offset:size \
    num_extra_inhabitants=extraInhabitants:number flags:flags elements:node runtimeLang:DwarfLanguage \
    vtableHolder:node templateParams:node identifier:string discriminator:node dataLocation:node associated:node \
    allocated:node rank:bound annotations:node specification:node enumKind:DwarfEnumKind~0xffffffff bitStride:node
node DISubroutineType 19
  references types
  record length=3:4 bit1=hasDirectReferences:1 flags types +3.9 cc
  needs types
  widths cc:8
  print flags:flags cc:DwarfConvention types:node!
node DICompileUnit 20
  references file producer commandLine splitDebugFilename enums retainedTypes globals imports macros sysroot sdk \
    subprograms
  record length=14:24 language file producer isOptimized commandLine runtimeVersion splitDebugFilename emissionKind \
    enums retainedTypes subprograms globals imports dwoId +3.8 macros +4 splitDebugInlining:1 \
    +5 debugInfoForProfiling +6 nameTableKind +11 rangesBaseAddress sysroot sdk +22 languageVersion +23 dialect
  needs language file!
  widths language:16 emissionKind:2 dwoId:64 nameTableKind:2
  print language:language file:node! producer:string isOptimized:bool! flags=commandLine:string runtimeVersion:number! \
    splitDebugFilename:string emissionKind:EmissionKind! enums:node retainedTypes:node globals:node imports:node \
    macros:node dwoId:number splitDebugInlining:bool~1 debugInfoForProfiling:bool nameTableKind:NameTableKind \
    rangesBaseAddress:bool sysroot:string sdk:string dialect:LanguageDialect
node DISubprogram 21
  references file scope name linkageName type unit declaration retainedNodes containingType templateParams thrownTypes \
    annotations targetFuncName function
  record since=8 header=6:6 length=18:22 scope name linkageName file line type scopeLine containingType spFlags \
    virtualIndex flags unit templateParams declaration retainedNodes thisAdjustment thrownTypes +14 annotations \
    +15 targetFuncName +21 keyInstructions
  record since=3.9 header=6:2 length=19:22 scope name linkageName file line type spFlags@2:1 spFlags@3:1 scopeLine \
    containingType spFlags@0:2 virtualIndex flags spFlags@4:1 unit templateParams declaration retainedNodes \
    thisAdjustment +5 thrownTypes
  record header=6:0 length=19:19 scope name linkageName file line type spFlags@2:1 spFlags@3:1 scopeLine containingType \
    spFlags@0:2 virtualIndex flags spFlags@4:1 function templateParams declaration retainedNodes
  record since=3.8 header=6:0 length=18:18 scope name linkageName file line type spFlags@2:1 spFlags@3:1 scopeLine \
    containingType spFlags@0:2 virtualIndex flags spFlags@4:1 templateParams declaration retainedNodes
  print name:string linkageName:string scope:node! file:node line:number type:node scopeLine:number containingType:node \
    virtualIndex:virtual-index thisAdjustment:signed flags:flags spFlags:subprogram-flags! unit:node templateParams:node \
    declaration:node retainedNodes:node thrownTypes:node annotations:node targetFuncName:string keyInstructions:bool
node DILexicalBlock 22
  references file scope
  record length=5:5 scope file line column
  needs scope!
  widths column:16
  print scope:node! file:node line:number column:number
node DILexicalBlockFile 23
  references file scope
  record length=4:4 scope file %discriminator
  needs scope! discriminator
  print scope:node! file:node discriminator:number!
node DINamespace 24
  references scope name file
  record since=5 length=3:3 bit1=exportSymbols scope name
  record length=5:5 bit1=exportSymbols scope file name line
  needs scope
  print name:string scope:node! exportSymbols:bool
node DITemplateTypeParameter 25
  references name type
  record length=3:4 name type +11 defaulted
  needs type
  print name:string type:node! defaulted:bool
node DITemplateValueParameter 26
  references name type value
  record since=11 length=6:6 tag name type defaulted value
  record length=5:5 tag name type value
  needs value
  widths tag:16
  print tag:DwarfTag~0x30 name:string type:node defaulted:bool value:node!
node DIGlobalVariable 27
  references scope name file type linkageName declaration templateParams annotations variable
  record since=8 header=6:4 length=12:13 scope name linkageName file line type isLocal isDefinition declaration \
    templateParams align +14 annotations
  record since=4 header=6:2 length=12:13 scope name linkageName file line type isLocal isDefinition - declaration align
  record header=6:0 length=11:13 scope name linkageName file line type isLocal isDefinition variable declaration +4 align
  print name:string linkageName:string scope:node! file:node line:number type:node isLocal:bool! isDefinition:bool! \
    declaration:node templateParams:node align:number annotations:node
node DILocalVariable 28
  references scope name file type annotations
  record since=4 header=2:2 length=9:10 scope name file line type arg flags align +14 annotations
  record since=3.8 header=2:0 length=8:8 scope name file line type arg flags
  record header=2:0 length=9:10 tag scope name file line type arg flags
  needs scope!
  widths arg:16
  print name:string arg:number scope:node! file:node line:number type:node flags:flags align:number annotations:node
node DIExpression 29
  references
  record since=5 header=6:6 length=1: ..numbers
  record since=5 header=6:4 length=1: ..numbers
  record since=4 header=6:2 length=1: ..numbers
  record header=6:0 length=1: ..numbers
  print
node DIObjCProperty 30
  references name file getter setter type
  record length=8:8 name file line setter getter attributes type
  print name:string file:node line:number setter:string getter:string attributes:number type:node
node DIImportedEntity 31
  references scope entity name file elements
  record length=6:8 tag scope entity line name +5 file +14 elements
  needs tag scope
  widths tag:16
  print tag:DwarfTag! name:string scope:node! entity:node file:node line:number elements:node
node DIModule 32
  references file scope name configMacros includePath apinotes
  record since=11 length=8:9 file scope name configMacros includePath apinotes line +12 isDecl
  record length=5:7 scope name configMacros includePath apinotes
  needs scope name
  print scope:node! name:string configMacros:string includePath:string apinotes:string file:node line:number isDecl:bool
node DIMacro 33
  references name value
  record since=3.8 length=5:5 macroKind line name value
  needs type name
  widths type:8
  print type=macroKind:MacroKind! line:number name:string value:string
node DIMacroFile 34
  references file nodes
  record since=3.8 length=5:5 macroKind line file nodes
  needs file
  print line:number file:node! nodes:node
node DIGlobalVariableExpression 37
  references var expr
  record since=4 length=3:3 var expr
  needs var expr
  print var:node expr:node
node DILabel 40
  references scope name file
  record since=7 length=5:7 bit1=isArtificial scope name file line +21 column coroSuspendIdx:0xffffffffffffffff
  needs scope! name file line
  widths column:16
  print scope:node! name:string file:node line:number column:number isArtificial:bool \
    coroSuspendIdx:number~0xffffffffffffffff
node DICommonBlock 44
  references scope declaration name file
  record since=9 length=6:6 open scope declaration name file line
  needs scope
  print scope:node! declaration:node! name:string file:node line:number
node DIAssignID 47
  references
  record since=16 length=1:1
  print
