; Every kind of debug-info node and record.
source_filename = "debug_info.c"

@total = global i32 0, !dbg !20

define i32 @count(i32 %n) !dbg !5 {
entry:
  %slot = alloca i32, align 4, !DIAssignID !12
    #dbg_assign(i32 %n, !8, !DIExpression(), !12, ptr %slot, !DIExpression(DW_OP_plus_uconst, 0), !10)
    #dbg_declare(ptr %slot, !9, !DIExpression(DW_OP_LLVM_fragment, 0, 16), !10)
    #dbg_declare_value(i32 %n, !9, !DIExpression(), !10)
  br label %loop, !dbg !10
loop:
    #dbg_label(!13, !10)
    #dbg_value(i32 %n, !9, !DIExpression(DW_OP_LLVM_convert, 32, DW_ATE_signed, DW_OP_stack_value), !10)
    #dbg_value(!DIArgList(i32 %n, i32 2), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_mul), !10)
  %done = icmp eq i32 %n, 0, !dbg !11
  br i1 %done, label %exit, label %loop, !dbg !11, !llvm.loop !16
exit:
  ret i32 %n, !dbg !18
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!others = !{!30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42}

!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_C, sourceLanguageVersion: 201112, file: !1, producer: "by hand", isOptimized: true, flags: "-O2", emissionKind: FullDebug, globals: !{!20}, imports: !{!22, !23}, macros: !{!24}, dwoId: 18446744073709551615, splitDebugInlining: false, nameTableKind: None, sysroot: "/")
!1 = !DIFile(filename: "debug_info.c", directory: "", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff", source: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed, flags: DIFlagBigEndian)
!4 = !DISubroutineType(cc: DW_CC_normal, types: !{!3, null})
!5 = distinct !DISubprogram(name: "count", linkageName: "_count", scope: !1, file: !1, line: 3, type: !4, scopeLine: 4, virtualIndex: 0, thisAdjustment: -8, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagDefinition, unit: !0, keyInstructions: true)
!6 = distinct !DILexicalBlock(scope: !5, file: !1, line: 5, column: 2)
!7 = !DILexicalBlockFile(scope: !6, file: !1, discriminator: 0)
!8 = !DILocalVariable(name: "n", arg: 1, scope: !5, file: !1, line: 3, type: !3)
!9 = !DILocalVariable(name: "i", scope: !6, type: !3, align: 32)
!10 = !DILocation(line: 5, column: 7, scope: !6)
!11 = !DILocation(line: 0, scope: !7, isImplicitCode: true, atomGroup: 3, atomRank: 1)
!12 = distinct !DIAssignID()
!13 = !DILabel(scope: !5, name: "again", file: !1, line: 6, isArtificial: true, coroSuspendIdx: 0)
!16 = distinct !{!16, !10, !{!"llvm.loop.mustprogress"}}
!18 = !DILocation(line: 9, scope: !5, inlinedAt: !19)
!19 = distinct !DILocation(line: 5, column: 7, scope: !6)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "total", scope: !0, type: !3, isLocal: false, isDefinition: true)
!22 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !DINamespace(name: "std", scope: null, exportSymbols: true))
!23 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !6, entity: !DIModule(scope: null, name: "M", includePath: "/m", isDecl: true))
!24 = !DIMacroFile(file: !1, nodes: !{!DIMacro(type: DW_MACINFO_define, line: 1, name: "N", value: "1")})
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 64, elements: !{!DISubrange(count: 2, lowerBound: -1), !DIGenericSubrange(count: 2, lowerBound: 0, stride: !DIExpression(DW_OP_push_object_address))}, rank: 0, identifier: "id")
!31 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", elements: !{!DIEnumerator(name: "A", value: -1), !DIEnumerator(name: "B", value: 340282366920938463463374607431768211455, isUnsigned: true)}, enumKind: DW_APPLE_ENUM_KIND_Closed)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64, dwarfAddressSpace: 0)
!33 = !DIDerivedType(tag: DW_TAG_LLVM_ptrauth_type, baseType: !32, ptrAuthKey: 2, ptrAuthIsAddressDiscriminated: true, ptrAuthExtraDiscriminator: 1234)
!34 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !3, offset: !DIExpression(DW_OP_lit0), flags: DIFlagIndirectVirtualBase | DIFlagVirtualInheritance)
!35 = !DIFixedPointType(name: "third", size: 16, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: -1, denominator: 3)
!36 = !DIFixedPointType(name: "q8", size: 16, encoding: DW_ATE_unsigned_fixed, kind: Binary, factor: -8)
!37 = !DIStringType(name: "character", stringLengthExpression: !DIExpression(DW_OP_deref), size: 8)
!38 = !DISubrangeType(name: "digit", size: 8, baseType: !3, lowerBound: i64 0, upperBound: i64 9)
!39 = !{!DITemplateTypeParameter(name: "T", type: !3, defaulted: true), !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, name: "C", value: !"vector")}
!40 = !DIObjCProperty(name: "size", setter: "setSize:", getter: "size", attributes: 1, type: !3)
!41 = !DICommonBlock(scope: !5, declaration: null, name: "block", line: 2)
!42 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!3, null})
