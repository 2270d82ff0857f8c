// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
#![allow(non_upper_case_globals, non_camel_case_types, missing_docs)]

use super::{ExtOp, Op};

impl Op {
    pub const Nop: Self = Self(0);
    pub const Undef: Self = Self(1);
    pub const SourceContinued: Self = Self(2);
    pub const Source: Self = Self(3);
    pub const SourceExtension: Self = Self(4);
    pub const Name: Self = Self(5);
    pub const MemberName: Self = Self(6);
    pub const String: Self = Self(7);
    pub const Line: Self = Self(8);
    pub const Extension: Self = Self(10);
    pub const ExtInstImport: Self = Self(11);
    pub const ExtInst: Self = Self(12);
    pub const MemoryModel: Self = Self(14);
    pub const EntryPoint: Self = Self(15);
    pub const ExecutionMode: Self = Self(16);
    pub const Capability: Self = Self(17);
    pub const TypeVoid: Self = Self(19);
    pub const TypeBool: Self = Self(20);
    pub const TypeInt: Self = Self(21);
    pub const TypeFloat: Self = Self(22);
    pub const TypeVector: Self = Self(23);
    pub const TypeMatrix: Self = Self(24);
    pub const TypeImage: Self = Self(25);
    pub const TypeSampler: Self = Self(26);
    pub const TypeSampledImage: Self = Self(27);
    pub const TypeArray: Self = Self(28);
    pub const TypeRuntimeArray: Self = Self(29);
    pub const TypeStruct: Self = Self(30);
    pub const TypeOpaque: Self = Self(31);
    pub const TypePointer: Self = Self(32);
    pub const TypeFunction: Self = Self(33);
    pub const TypeEvent: Self = Self(34);
    pub const TypeDeviceEvent: Self = Self(35);
    pub const TypeReserveId: Self = Self(36);
    pub const TypeQueue: Self = Self(37);
    pub const TypePipe: Self = Self(38);
    pub const TypeForwardPointer: Self = Self(39);
    pub const ConstantTrue: Self = Self(41);
    pub const ConstantFalse: Self = Self(42);
    pub const Constant: Self = Self(43);
    pub const ConstantComposite: Self = Self(44);
    pub const ConstantSampler: Self = Self(45);
    pub const ConstantNull: Self = Self(46);
    pub const SpecConstantTrue: Self = Self(48);
    pub const SpecConstantFalse: Self = Self(49);
    pub const SpecConstant: Self = Self(50);
    pub const SpecConstantComposite: Self = Self(51);
    pub const SpecConstantOp: Self = Self(52);
    pub const Function: Self = Self(54);
    pub const FunctionParameter: Self = Self(55);
    pub const FunctionEnd: Self = Self(56);
    pub const FunctionCall: Self = Self(57);
    pub const Variable: Self = Self(59);
    pub const ImageTexelPointer: Self = Self(60);
    pub const Load: Self = Self(61);
    pub const Store: Self = Self(62);
    pub const CopyMemory: Self = Self(63);
    pub const CopyMemorySized: Self = Self(64);
    pub const AccessChain: Self = Self(65);
    pub const InBoundsAccessChain: Self = Self(66);
    pub const PtrAccessChain: Self = Self(67);
    pub const ArrayLength: Self = Self(68);
    pub const GenericPtrMemSemantics: Self = Self(69);
    pub const InBoundsPtrAccessChain: Self = Self(70);
    pub const Decorate: Self = Self(71);
    pub const MemberDecorate: Self = Self(72);
    pub const DecorationGroup: Self = Self(73);
    pub const GroupDecorate: Self = Self(74);
    pub const GroupMemberDecorate: Self = Self(75);
    pub const VectorExtractDynamic: Self = Self(77);
    pub const VectorInsertDynamic: Self = Self(78);
    pub const VectorShuffle: Self = Self(79);
    pub const CompositeConstruct: Self = Self(80);
    pub const CompositeExtract: Self = Self(81);
    pub const CompositeInsert: Self = Self(82);
    pub const CopyObject: Self = Self(83);
    pub const Transpose: Self = Self(84);
    pub const SampledImage: Self = Self(86);
    pub const ImageSampleImplicitLod: Self = Self(87);
    pub const ImageSampleExplicitLod: Self = Self(88);
    pub const ImageSampleDrefImplicitLod: Self = Self(89);
    pub const ImageSampleDrefExplicitLod: Self = Self(90);
    pub const ImageSampleProjImplicitLod: Self = Self(91);
    pub const ImageSampleProjExplicitLod: Self = Self(92);
    pub const ImageSampleProjDrefImplicitLod: Self = Self(93);
    pub const ImageSampleProjDrefExplicitLod: Self = Self(94);
    pub const ImageFetch: Self = Self(95);
    pub const ImageGather: Self = Self(96);
    pub const ImageDrefGather: Self = Self(97);
    pub const ImageRead: Self = Self(98);
    pub const ImageWrite: Self = Self(99);
    pub const Image: Self = Self(100);
    pub const ImageQueryFormat: Self = Self(101);
    pub const ImageQueryOrder: Self = Self(102);
    pub const ImageQuerySizeLod: Self = Self(103);
    pub const ImageQuerySize: Self = Self(104);
    pub const ImageQueryLod: Self = Self(105);
    pub const ImageQueryLevels: Self = Self(106);
    pub const ImageQuerySamples: Self = Self(107);
    pub const ConvertFToU: Self = Self(109);
    pub const ConvertFToS: Self = Self(110);
    pub const ConvertSToF: Self = Self(111);
    pub const ConvertUToF: Self = Self(112);
    pub const UConvert: Self = Self(113);
    pub const SConvert: Self = Self(114);
    pub const FConvert: Self = Self(115);
    pub const QuantizeToF16: Self = Self(116);
    pub const ConvertPtrToU: Self = Self(117);
    pub const SatConvertSToU: Self = Self(118);
    pub const SatConvertUToS: Self = Self(119);
    pub const ConvertUToPtr: Self = Self(120);
    pub const PtrCastToGeneric: Self = Self(121);
    pub const GenericCastToPtr: Self = Self(122);
    pub const GenericCastToPtrExplicit: Self = Self(123);
    pub const Bitcast: Self = Self(124);
    pub const SNegate: Self = Self(126);
    pub const FNegate: Self = Self(127);
    pub const IAdd: Self = Self(128);
    pub const FAdd: Self = Self(129);
    pub const ISub: Self = Self(130);
    pub const FSub: Self = Self(131);
    pub const IMul: Self = Self(132);
    pub const FMul: Self = Self(133);
    pub const UDiv: Self = Self(134);
    pub const SDiv: Self = Self(135);
    pub const FDiv: Self = Self(136);
    pub const UMod: Self = Self(137);
    pub const SRem: Self = Self(138);
    pub const SMod: Self = Self(139);
    pub const FRem: Self = Self(140);
    pub const FMod: Self = Self(141);
    pub const VectorTimesScalar: Self = Self(142);
    pub const MatrixTimesScalar: Self = Self(143);
    pub const VectorTimesMatrix: Self = Self(144);
    pub const MatrixTimesVector: Self = Self(145);
    pub const MatrixTimesMatrix: Self = Self(146);
    pub const OuterProduct: Self = Self(147);
    pub const Dot: Self = Self(148);
    pub const IAddCarry: Self = Self(149);
    pub const ISubBorrow: Self = Self(150);
    pub const UMulExtended: Self = Self(151);
    pub const SMulExtended: Self = Self(152);
    pub const Any: Self = Self(154);
    pub const All: Self = Self(155);
    pub const IsNan: Self = Self(156);
    pub const IsInf: Self = Self(157);
    pub const IsFinite: Self = Self(158);
    pub const IsNormal: Self = Self(159);
    pub const SignBitSet: Self = Self(160);
    pub const LessOrGreater: Self = Self(161);
    pub const Ordered: Self = Self(162);
    pub const Unordered: Self = Self(163);
    pub const LogicalEqual: Self = Self(164);
    pub const LogicalNotEqual: Self = Self(165);
    pub const LogicalOr: Self = Self(166);
    pub const LogicalAnd: Self = Self(167);
    pub const LogicalNot: Self = Self(168);
    pub const Select: Self = Self(169);
    pub const IEqual: Self = Self(170);
    pub const INotEqual: Self = Self(171);
    pub const UGreaterThan: Self = Self(172);
    pub const SGreaterThan: Self = Self(173);
    pub const UGreaterThanEqual: Self = Self(174);
    pub const SGreaterThanEqual: Self = Self(175);
    pub const ULessThan: Self = Self(176);
    pub const SLessThan: Self = Self(177);
    pub const ULessThanEqual: Self = Self(178);
    pub const SLessThanEqual: Self = Self(179);
    pub const FOrdEqual: Self = Self(180);
    pub const FUnordEqual: Self = Self(181);
    pub const FOrdNotEqual: Self = Self(182);
    pub const FUnordNotEqual: Self = Self(183);
    pub const FOrdLessThan: Self = Self(184);
    pub const FUnordLessThan: Self = Self(185);
    pub const FOrdGreaterThan: Self = Self(186);
    pub const FUnordGreaterThan: Self = Self(187);
    pub const FOrdLessThanEqual: Self = Self(188);
    pub const FUnordLessThanEqual: Self = Self(189);
    pub const FOrdGreaterThanEqual: Self = Self(190);
    pub const FUnordGreaterThanEqual: Self = Self(191);
    pub const ShiftRightLogical: Self = Self(194);
    pub const ShiftRightArithmetic: Self = Self(195);
    pub const ShiftLeftLogical: Self = Self(196);
    pub const BitwiseOr: Self = Self(197);
    pub const BitwiseXor: Self = Self(198);
    pub const BitwiseAnd: Self = Self(199);
    pub const Not: Self = Self(200);
    pub const BitFieldInsert: Self = Self(201);
    pub const BitFieldSExtract: Self = Self(202);
    pub const BitFieldUExtract: Self = Self(203);
    pub const BitReverse: Self = Self(204);
    pub const BitCount: Self = Self(205);
    pub const DPdx: Self = Self(207);
    pub const DPdy: Self = Self(208);
    pub const Fwidth: Self = Self(209);
    pub const DPdxFine: Self = Self(210);
    pub const DPdyFine: Self = Self(211);
    pub const FwidthFine: Self = Self(212);
    pub const DPdxCoarse: Self = Self(213);
    pub const DPdyCoarse: Self = Self(214);
    pub const FwidthCoarse: Self = Self(215);
    pub const EmitVertex: Self = Self(218);
    pub const EndPrimitive: Self = Self(219);
    pub const EmitStreamVertex: Self = Self(220);
    pub const EndStreamPrimitive: Self = Self(221);
    pub const ControlBarrier: Self = Self(224);
    pub const MemoryBarrier: Self = Self(225);
    pub const AtomicLoad: Self = Self(227);
    pub const AtomicStore: Self = Self(228);
    pub const AtomicExchange: Self = Self(229);
    pub const AtomicCompareExchange: Self = Self(230);
    pub const AtomicCompareExchangeWeak: Self = Self(231);
    pub const AtomicIIncrement: Self = Self(232);
    pub const AtomicIDecrement: Self = Self(233);
    pub const AtomicIAdd: Self = Self(234);
    pub const AtomicISub: Self = Self(235);
    pub const AtomicSMin: Self = Self(236);
    pub const AtomicUMin: Self = Self(237);
    pub const AtomicSMax: Self = Self(238);
    pub const AtomicUMax: Self = Self(239);
    pub const AtomicAnd: Self = Self(240);
    pub const AtomicOr: Self = Self(241);
    pub const AtomicXor: Self = Self(242);
    pub const Phi: Self = Self(245);
    pub const LoopMerge: Self = Self(246);
    pub const SelectionMerge: Self = Self(247);
    pub const Label: Self = Self(248);
    pub const Branch: Self = Self(249);
    pub const BranchConditional: Self = Self(250);
    pub const Switch: Self = Self(251);
    pub const Kill: Self = Self(252);
    pub const Return: Self = Self(253);
    pub const ReturnValue: Self = Self(254);
    pub const Unreachable: Self = Self(255);
    pub const LifetimeStart: Self = Self(256);
    pub const LifetimeStop: Self = Self(257);
    pub const GroupAsyncCopy: Self = Self(259);
    pub const GroupWaitEvents: Self = Self(260);
    pub const GroupAll: Self = Self(261);
    pub const GroupAny: Self = Self(262);
    pub const GroupBroadcast: Self = Self(263);
    pub const GroupIAdd: Self = Self(264);
    pub const GroupFAdd: Self = Self(265);
    pub const GroupFMin: Self = Self(266);
    pub const GroupUMin: Self = Self(267);
    pub const GroupSMin: Self = Self(268);
    pub const GroupFMax: Self = Self(269);
    pub const GroupUMax: Self = Self(270);
    pub const GroupSMax: Self = Self(271);
    pub const ReadPipe: Self = Self(274);
    pub const WritePipe: Self = Self(275);
    pub const ReservedReadPipe: Self = Self(276);
    pub const ReservedWritePipe: Self = Self(277);
    pub const ReserveReadPipePackets: Self = Self(278);
    pub const ReserveWritePipePackets: Self = Self(279);
    pub const CommitReadPipe: Self = Self(280);
    pub const CommitWritePipe: Self = Self(281);
    pub const IsValidReserveId: Self = Self(282);
    pub const GetNumPipePackets: Self = Self(283);
    pub const GetMaxPipePackets: Self = Self(284);
    pub const GroupReserveReadPipePackets: Self = Self(285);
    pub const GroupReserveWritePipePackets: Self = Self(286);
    pub const GroupCommitReadPipe: Self = Self(287);
    pub const GroupCommitWritePipe: Self = Self(288);
    pub const EnqueueMarker: Self = Self(291);
    pub const EnqueueKernel: Self = Self(292);
    pub const GetKernelNDrangeSubGroupCount: Self = Self(293);
    pub const GetKernelNDrangeMaxSubGroupSize: Self = Self(294);
    pub const GetKernelWorkGroupSize: Self = Self(295);
    pub const GetKernelPreferredWorkGroupSizeMultiple: Self = Self(296);
    pub const RetainEvent: Self = Self(297);
    pub const ReleaseEvent: Self = Self(298);
    pub const CreateUserEvent: Self = Self(299);
    pub const IsValidEvent: Self = Self(300);
    pub const SetUserEventStatus: Self = Self(301);
    pub const CaptureEventProfilingInfo: Self = Self(302);
    pub const GetDefaultQueue: Self = Self(303);
    pub const BuildNDRange: Self = Self(304);
    pub const ImageSparseSampleImplicitLod: Self = Self(305);
    pub const ImageSparseSampleExplicitLod: Self = Self(306);
    pub const ImageSparseSampleDrefImplicitLod: Self = Self(307);
    pub const ImageSparseSampleDrefExplicitLod: Self = Self(308);
    pub const ImageSparseSampleProjImplicitLod: Self = Self(309);
    pub const ImageSparseSampleProjExplicitLod: Self = Self(310);
    pub const ImageSparseSampleProjDrefImplicitLod: Self = Self(311);
    pub const ImageSparseSampleProjDrefExplicitLod: Self = Self(312);
    pub const ImageSparseFetch: Self = Self(313);
    pub const ImageSparseGather: Self = Self(314);
    pub const ImageSparseDrefGather: Self = Self(315);
    pub const ImageSparseTexelsResident: Self = Self(316);
    pub const NoLine: Self = Self(317);
    pub const AtomicFlagTestAndSet: Self = Self(318);
    pub const AtomicFlagClear: Self = Self(319);
    pub const ImageSparseRead: Self = Self(320);
    pub const SizeOf: Self = Self(321);
    pub const TypePipeStorage: Self = Self(322);
    pub const ConstantPipeStorage: Self = Self(323);
    pub const CreatePipeFromPipeStorage: Self = Self(324);
    pub const GetKernelLocalSizeForSubgroupCount: Self = Self(325);
    pub const GetKernelMaxNumSubgroups: Self = Self(326);
    pub const TypeNamedBarrier: Self = Self(327);
    pub const NamedBarrierInitialize: Self = Self(328);
    pub const MemoryNamedBarrier: Self = Self(329);
    pub const ModuleProcessed: Self = Self(330);
    pub const ExecutionModeId: Self = Self(331);
    pub const DecorateId: Self = Self(332);
    pub const GroupNonUniformElect: Self = Self(333);
    pub const GroupNonUniformAll: Self = Self(334);
    pub const GroupNonUniformAny: Self = Self(335);
    pub const GroupNonUniformAllEqual: Self = Self(336);
    pub const GroupNonUniformBroadcast: Self = Self(337);
    pub const GroupNonUniformBroadcastFirst: Self = Self(338);
    pub const GroupNonUniformBallot: Self = Self(339);
    pub const GroupNonUniformInverseBallot: Self = Self(340);
    pub const GroupNonUniformBallotBitExtract: Self = Self(341);
    pub const GroupNonUniformBallotBitCount: Self = Self(342);
    pub const GroupNonUniformBallotFindLSB: Self = Self(343);
    pub const GroupNonUniformBallotFindMSB: Self = Self(344);
    pub const GroupNonUniformShuffle: Self = Self(345);
    pub const GroupNonUniformShuffleXor: Self = Self(346);
    pub const GroupNonUniformShuffleUp: Self = Self(347);
    pub const GroupNonUniformShuffleDown: Self = Self(348);
    pub const GroupNonUniformIAdd: Self = Self(349);
    pub const GroupNonUniformFAdd: Self = Self(350);
    pub const GroupNonUniformIMul: Self = Self(351);
    pub const GroupNonUniformFMul: Self = Self(352);
    pub const GroupNonUniformSMin: Self = Self(353);
    pub const GroupNonUniformUMin: Self = Self(354);
    pub const GroupNonUniformFMin: Self = Self(355);
    pub const GroupNonUniformSMax: Self = Self(356);
    pub const GroupNonUniformUMax: Self = Self(357);
    pub const GroupNonUniformFMax: Self = Self(358);
    pub const GroupNonUniformBitwiseAnd: Self = Self(359);
    pub const GroupNonUniformBitwiseOr: Self = Self(360);
    pub const GroupNonUniformBitwiseXor: Self = Self(361);
    pub const GroupNonUniformLogicalAnd: Self = Self(362);
    pub const GroupNonUniformLogicalOr: Self = Self(363);
    pub const GroupNonUniformLogicalXor: Self = Self(364);
    pub const GroupNonUniformQuadBroadcast: Self = Self(365);
    pub const GroupNonUniformQuadSwap: Self = Self(366);
    pub const CopyLogical: Self = Self(400);
    pub const PtrEqual: Self = Self(401);
    pub const PtrNotEqual: Self = Self(402);
    pub const PtrDiff: Self = Self(403);
    pub const ColorAttachmentReadEXT: Self = Self(4160);
    pub const DepthAttachmentReadEXT: Self = Self(4161);
    pub const StencilAttachmentReadEXT: Self = Self(4162);
    pub const TypeTensorARM: Self = Self(4163);
    pub const TensorReadARM: Self = Self(4164);
    pub const TensorWriteARM: Self = Self(4165);
    pub const TensorQuerySizeARM: Self = Self(4166);
    pub const GraphConstantARM: Self = Self(4181);
    pub const GraphEntryPointARM: Self = Self(4182);
    pub const GraphARM: Self = Self(4183);
    pub const GraphInputARM: Self = Self(4184);
    pub const GraphSetOutputARM: Self = Self(4185);
    pub const GraphEndARM: Self = Self(4186);
    pub const TypeGraphARM: Self = Self(4190);
    pub const BitcastExtractEXT: Self = Self(4195);
    pub const TerminateInvocation: Self = Self(4416);
    pub const TypeUntypedPointerKHR: Self = Self(4417);
    pub const UntypedVariableKHR: Self = Self(4418);
    pub const UntypedAccessChainKHR: Self = Self(4419);
    pub const UntypedInBoundsAccessChainKHR: Self = Self(4420);
    pub const SubgroupBallotKHR: Self = Self(4421);
    pub const SubgroupFirstInvocationKHR: Self = Self(4422);
    pub const UntypedPtrAccessChainKHR: Self = Self(4423);
    pub const UntypedInBoundsPtrAccessChainKHR: Self = Self(4424);
    pub const UntypedArrayLengthKHR: Self = Self(4425);
    pub const UntypedPrefetchKHR: Self = Self(4426);
    pub const FmaKHR: Self = Self(4427);
    pub const SubgroupAllKHR: Self = Self(4428);
    pub const SubgroupAnyKHR: Self = Self(4429);
    pub const SubgroupAllEqualKHR: Self = Self(4430);
    pub const GroupNonUniformRotateKHR: Self = Self(4431);
    pub const SubgroupReadInvocationKHR: Self = Self(4432);
    pub const ExtInstWithForwardRefsKHR: Self = Self(4433);
    pub const UntypedGroupAsyncCopyKHR: Self = Self(4434);
    pub const TraceRayKHR: Self = Self(4445);
    pub const ExecuteCallableKHR: Self = Self(4446);
    pub const ConvertUToAccelerationStructureKHR: Self = Self(4447);
    pub const IgnoreIntersectionKHR: Self = Self(4448);
    pub const TerminateRayKHR: Self = Self(4449);
    pub const SDot: Self = Self(4450);
    pub const SDotKHR: Self = Self(4450);
    pub const UDot: Self = Self(4451);
    pub const UDotKHR: Self = Self(4451);
    pub const SUDot: Self = Self(4452);
    pub const SUDotKHR: Self = Self(4452);
    pub const SDotAccSat: Self = Self(4453);
    pub const SDotAccSatKHR: Self = Self(4453);
    pub const UDotAccSat: Self = Self(4454);
    pub const UDotAccSatKHR: Self = Self(4454);
    pub const SUDotAccSat: Self = Self(4455);
    pub const SUDotAccSatKHR: Self = Self(4455);
    pub const TypeCooperativeMatrixKHR: Self = Self(4456);
    pub const CooperativeMatrixLoadKHR: Self = Self(4457);
    pub const CooperativeMatrixStoreKHR: Self = Self(4458);
    pub const CooperativeMatrixMulAddKHR: Self = Self(4459);
    pub const CooperativeMatrixLengthKHR: Self = Self(4460);
    pub const ConstantCompositeReplicateEXT: Self = Self(4461);
    pub const SpecConstantCompositeReplicateEXT: Self = Self(4462);
    pub const CompositeConstructReplicateEXT: Self = Self(4463);
    pub const TypeRayQueryKHR: Self = Self(4472);
    pub const RayQueryInitializeKHR: Self = Self(4473);
    pub const RayQueryTerminateKHR: Self = Self(4474);
    pub const RayQueryGenerateIntersectionKHR: Self = Self(4475);
    pub const RayQueryConfirmIntersectionKHR: Self = Self(4476);
    pub const RayQueryProceedKHR: Self = Self(4477);
    pub const RayQueryGetIntersectionTypeKHR: Self = Self(4479);
    pub const ImageSampleWeightedQCOM: Self = Self(4480);
    pub const ImageBoxFilterQCOM: Self = Self(4481);
    pub const ImageBlockMatchSSDQCOM: Self = Self(4482);
    pub const ImageBlockMatchSADQCOM: Self = Self(4483);
    pub const BitCastArrayQCOM: Self = Self(4497);
    pub const ImageBlockMatchWindowSSDQCOM: Self = Self(4500);
    pub const ImageBlockMatchWindowSADQCOM: Self = Self(4501);
    pub const ImageBlockMatchGatherSSDQCOM: Self = Self(4502);
    pub const ImageBlockMatchGatherSADQCOM: Self = Self(4503);
    pub const CompositeConstructCoopMatQCOM: Self = Self(4540);
    pub const CompositeExtractCoopMatQCOM: Self = Self(4541);
    pub const ExtractSubArrayQCOM: Self = Self(4542);
    pub const ImageGatherQCOM: Self = Self(4545);
    pub const GroupIAddNonUniformAMD: Self = Self(5000);
    pub const GroupFAddNonUniformAMD: Self = Self(5001);
    pub const GroupFMinNonUniformAMD: Self = Self(5002);
    pub const GroupUMinNonUniformAMD: Self = Self(5003);
    pub const GroupSMinNonUniformAMD: Self = Self(5004);
    pub const GroupFMaxNonUniformAMD: Self = Self(5005);
    pub const GroupUMaxNonUniformAMD: Self = Self(5006);
    pub const GroupSMaxNonUniformAMD: Self = Self(5007);
    pub const FragmentMaskFetchAMD: Self = Self(5011);
    pub const FragmentFetchAMD: Self = Self(5012);
    pub const ReadClockKHR: Self = Self(5056);
    pub const AllocateNodePayloadsAMDX: Self = Self(5074);
    pub const EnqueueNodePayloadsAMDX: Self = Self(5075);
    pub const TypeNodePayloadArrayAMDX: Self = Self(5076);
    pub const FinishWritingNodePayloadAMDX: Self = Self(5078);
    pub const NodePayloadArrayLengthAMDX: Self = Self(5090);
    pub const IsNodePayloadValidAMDX: Self = Self(5101);
    pub const ConstantStringAMDX: Self = Self(5103);
    pub const SpecConstantStringAMDX: Self = Self(5104);
    pub const GroupNonUniformQuadAllKHR: Self = Self(5110);
    pub const GroupNonUniformQuadAnyKHR: Self = Self(5111);
    pub const TypeBufferEXT: Self = Self(5115);
    pub const BufferPointerEXT: Self = Self(5119);
    pub const AbortKHR: Self = Self(5121);
    pub const UntypedImageTexelPointerEXT: Self = Self(5126);
    pub const MemberDecorateIdEXT: Self = Self(5127);
    pub const ConstantSizeOfEXT: Self = Self(5129);
    pub const ConstantDataKHR: Self = Self(5147);
    pub const SpecConstantDataKHR: Self = Self(5148);
    pub const PoisonKHR: Self = Self(5158);
    pub const FreezeKHR: Self = Self(5159);
    pub const HitObjectRecordHitMotionNV: Self = Self(5249);
    pub const HitObjectRecordHitWithIndexMotionNV: Self = Self(5250);
    pub const HitObjectRecordMissMotionNV: Self = Self(5251);
    pub const HitObjectGetWorldToObjectNV: Self = Self(5252);
    pub const HitObjectGetObjectToWorldNV: Self = Self(5253);
    pub const HitObjectGetObjectRayDirectionNV: Self = Self(5254);
    pub const HitObjectGetObjectRayOriginNV: Self = Self(5255);
    pub const HitObjectTraceRayMotionNV: Self = Self(5256);
    pub const HitObjectGetShaderRecordBufferHandleNV: Self = Self(5257);
    pub const HitObjectGetShaderBindingTableRecordIndexNV: Self = Self(5258);
    pub const HitObjectRecordEmptyNV: Self = Self(5259);
    pub const HitObjectTraceRayNV: Self = Self(5260);
    pub const HitObjectRecordHitNV: Self = Self(5261);
    pub const HitObjectRecordHitWithIndexNV: Self = Self(5262);
    pub const HitObjectRecordMissNV: Self = Self(5263);
    pub const HitObjectExecuteShaderNV: Self = Self(5264);
    pub const HitObjectGetCurrentTimeNV: Self = Self(5265);
    pub const HitObjectGetAttributesNV: Self = Self(5266);
    pub const HitObjectGetHitKindNV: Self = Self(5267);
    pub const HitObjectGetPrimitiveIndexNV: Self = Self(5268);
    pub const HitObjectGetGeometryIndexNV: Self = Self(5269);
    pub const HitObjectGetInstanceIdNV: Self = Self(5270);
    pub const HitObjectGetInstanceCustomIndexNV: Self = Self(5271);
    pub const HitObjectGetWorldRayDirectionNV: Self = Self(5272);
    pub const HitObjectGetWorldRayOriginNV: Self = Self(5273);
    pub const HitObjectGetRayTMaxNV: Self = Self(5274);
    pub const HitObjectGetRayTMinNV: Self = Self(5275);
    pub const HitObjectIsEmptyNV: Self = Self(5276);
    pub const HitObjectIsHitNV: Self = Self(5277);
    pub const HitObjectIsMissNV: Self = Self(5278);
    pub const ReorderThreadWithHitObjectNV: Self = Self(5279);
    pub const ReorderThreadWithHintNV: Self = Self(5280);
    pub const TypeHitObjectNV: Self = Self(5281);
    pub const ImageSampleFootprintNV: Self = Self(5283);
    pub const TypeVectorIdEXT: Self = Self(5288);
    pub const TypeCooperativeVectorNV: Self = Self(5288);
    pub const CooperativeVectorMatrixMulNV: Self = Self(5289);
    pub const CooperativeVectorOuterProductAccumulateNV: Self = Self(5290);
    pub const CooperativeVectorReduceSumAccumulateNV: Self = Self(5291);
    pub const CooperativeVectorMatrixMulAddNV: Self = Self(5292);
    pub const CooperativeMatrixConvertUseEXT: Self = Self(5293);
    pub const CooperativeMatrixConvertNV: Self = Self(5293);
    pub const EmitMeshTasksEXT: Self = Self(5294);
    pub const SetMeshOutputsEXT: Self = Self(5295);
    pub const GroupNonUniformPartitionEXT: Self = Self(5296);
    pub const GroupNonUniformPartitionNV: Self = Self(5296);
    pub const WritePackedPrimitiveIndices4x8NV: Self = Self(5299);
    pub const FetchMicroTriangleVertexPositionNV: Self = Self(5300);
    pub const FetchMicroTriangleVertexBarycentricNV: Self = Self(5301);
    pub const CooperativeVectorLoadNV: Self = Self(5302);
    pub const CooperativeVectorStoreNV: Self = Self(5303);
    pub const HitObjectRecordFromQueryEXT: Self = Self(5304);
    pub const HitObjectRecordMissEXT: Self = Self(5305);
    pub const HitObjectRecordMissMotionEXT: Self = Self(5306);
    pub const HitObjectGetIntersectionTriangleVertexPositionsEXT: Self = Self(5307);
    pub const HitObjectGetRayFlagsEXT: Self = Self(5308);
    pub const HitObjectSetShaderBindingTableRecordIndexEXT: Self = Self(5309);
    pub const HitObjectReorderExecuteShaderEXT: Self = Self(5310);
    pub const HitObjectTraceReorderExecuteEXT: Self = Self(5311);
    pub const HitObjectTraceMotionReorderExecuteEXT: Self = Self(5312);
    pub const TypeHitObjectEXT: Self = Self(5313);
    pub const ReorderThreadWithHintEXT: Self = Self(5314);
    pub const ReorderThreadWithHitObjectEXT: Self = Self(5315);
    pub const HitObjectTraceRayEXT: Self = Self(5316);
    pub const HitObjectTraceRayMotionEXT: Self = Self(5317);
    pub const HitObjectRecordEmptyEXT: Self = Self(5318);
    pub const HitObjectExecuteShaderEXT: Self = Self(5319);
    pub const HitObjectGetCurrentTimeEXT: Self = Self(5320);
    pub const HitObjectGetAttributesEXT: Self = Self(5321);
    pub const HitObjectGetHitKindEXT: Self = Self(5322);
    pub const HitObjectGetPrimitiveIndexEXT: Self = Self(5323);
    pub const HitObjectGetGeometryIndexEXT: Self = Self(5324);
    pub const HitObjectGetInstanceIdEXT: Self = Self(5325);
    pub const HitObjectGetInstanceCustomIndexEXT: Self = Self(5326);
    pub const HitObjectGetObjectRayOriginEXT: Self = Self(5327);
    pub const HitObjectGetObjectRayDirectionEXT: Self = Self(5328);
    pub const HitObjectGetWorldRayDirectionEXT: Self = Self(5329);
    pub const HitObjectGetWorldRayOriginEXT: Self = Self(5330);
    pub const HitObjectGetObjectToWorldEXT: Self = Self(5331);
    pub const HitObjectGetWorldToObjectEXT: Self = Self(5332);
    pub const HitObjectGetRayTMaxEXT: Self = Self(5333);
    pub const ReportIntersectionKHR: Self = Self(5334);
    pub const ReportIntersectionNV: Self = Self(5334);
    pub const IgnoreIntersectionNV: Self = Self(5335);
    pub const TerminateRayNV: Self = Self(5336);
    pub const TraceNV: Self = Self(5337);
    pub const TraceMotionNV: Self = Self(5338);
    pub const TraceRayMotionNV: Self = Self(5339);
    pub const RayQueryGetIntersectionTriangleVertexPositionsKHR: Self = Self(5340);
    pub const TypeAccelerationStructureKHR: Self = Self(5341);
    pub const TypeAccelerationStructureNV: Self = Self(5341);
    pub const ExecuteCallableNV: Self = Self(5344);
    pub const RayQueryGetIntersectionClusterIdNV: Self = Self(5345);
    pub const RayQueryGetClusterIdNV: Self = Self(5345);
    pub const HitObjectGetClusterIdNV: Self = Self(5346);
    pub const HitObjectGetRayTMinEXT: Self = Self(5347);
    pub const HitObjectGetShaderBindingTableRecordIndexEXT: Self = Self(5348);
    pub const HitObjectGetShaderRecordBufferHandleEXT: Self = Self(5349);
    pub const HitObjectIsEmptyEXT: Self = Self(5350);
    pub const HitObjectIsHitEXT: Self = Self(5351);
    pub const HitObjectIsMissEXT: Self = Self(5352);
    pub const TypeCooperativeMatrixNV: Self = Self(5358);
    pub const CooperativeMatrixLoadNV: Self = Self(5359);
    pub const CooperativeMatrixStoreNV: Self = Self(5360);
    pub const CooperativeMatrixMulAddNV: Self = Self(5361);
    pub const CooperativeMatrixLengthNV: Self = Self(5362);
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5363);
    pub const BeginInvocationInterlockEXT: Self = Self(5364);
    pub const EndInvocationInterlockEXT: Self = Self(5365);
    pub const CooperativeMatrixReduceEXT: Self = Self(5366);
    pub const CooperativeMatrixReduceNV: Self = Self(5366);
    pub const CooperativeMatrixLoadTensorNV: Self = Self(5367);
    pub const CooperativeMatrixStoreTensorNV: Self = Self(5368);
    pub const CooperativeMatrixPerElementOpEXT: Self = Self(5369);
    pub const CooperativeMatrixPerElementOpNV: Self = Self(5369);
    pub const TypeTensorLayoutNV: Self = Self(5370);
    pub const TypeTensorViewNV: Self = Self(5371);
    pub const CreateTensorLayoutNV: Self = Self(5372);
    pub const TensorLayoutSetDimensionNV: Self = Self(5373);
    pub const TensorLayoutSetStrideNV: Self = Self(5374);
    pub const TensorLayoutSliceNV: Self = Self(5375);
    pub const TensorLayoutSetClampValueNV: Self = Self(5376);
    pub const CreateTensorViewNV: Self = Self(5377);
    pub const TensorViewSetDimensionNV: Self = Self(5378);
    pub const TensorViewSetStrideNV: Self = Self(5379);
    pub const DemoteToHelperInvocation: Self = Self(5380);
    pub const DemoteToHelperInvocationEXT: Self = Self(5380);
    pub const IsHelperInvocationEXT: Self = Self(5381);
    pub const TensorViewSetClipNV: Self = Self(5382);
    pub const TensorLayoutSetBlockSizeNV: Self = Self(5384);
    pub const CooperativeMatrixTransposeNV: Self = Self(5390);
    pub const ConvertUToImageNV: Self = Self(5391);
    pub const ConvertUToSamplerNV: Self = Self(5392);
    pub const ConvertImageToUNV: Self = Self(5393);
    pub const ConvertSamplerToUNV: Self = Self(5394);
    pub const ConvertUToSampledImageNV: Self = Self(5395);
    pub const ConvertSampledImageToUNV: Self = Self(5396);
    pub const SamplerImageAddressingModeNV: Self = Self(5397);
    pub const RawAccessChainNV: Self = Self(5398);
    pub const RayQueryGetIntersectionSpherePositionNV: Self = Self(5427);
    pub const RayQueryGetIntersectionSphereRadiusNV: Self = Self(5428);
    pub const RayQueryGetIntersectionLSSPositionsNV: Self = Self(5429);
    pub const RayQueryGetIntersectionLSSRadiiNV: Self = Self(5430);
    pub const RayQueryGetIntersectionLSSHitValueNV: Self = Self(5431);
    pub const HitObjectGetSpherePositionNV: Self = Self(5432);
    pub const HitObjectGetSphereRadiusNV: Self = Self(5433);
    pub const HitObjectGetLSSPositionsNV: Self = Self(5434);
    pub const HitObjectGetLSSRadiiNV: Self = Self(5435);
    pub const HitObjectIsSphereHitNV: Self = Self(5436);
    pub const HitObjectIsLSSHitNV: Self = Self(5437);
    pub const RayQueryIsSphereHitNV: Self = Self(5438);
    pub const RayQueryIsLSSHitNV: Self = Self(5439);
    pub const SubgroupShuffleINTEL: Self = Self(5571);
    pub const SubgroupShuffleDownINTEL: Self = Self(5572);
    pub const SubgroupShuffleUpINTEL: Self = Self(5573);
    pub const SubgroupShuffleXorINTEL: Self = Self(5574);
    pub const SubgroupBlockReadINTEL: Self = Self(5575);
    pub const SubgroupBlockWriteINTEL: Self = Self(5576);
    pub const SubgroupImageBlockReadINTEL: Self = Self(5577);
    pub const SubgroupImageBlockWriteINTEL: Self = Self(5578);
    pub const SubgroupImageMediaBlockReadINTEL: Self = Self(5580);
    pub const SubgroupImageMediaBlockWriteINTEL: Self = Self(5581);
    pub const UCountLeadingZerosINTEL: Self = Self(5585);
    pub const UCountTrailingZerosINTEL: Self = Self(5586);
    pub const AbsISubINTEL: Self = Self(5587);
    pub const AbsUSubINTEL: Self = Self(5588);
    pub const IAddSatINTEL: Self = Self(5589);
    pub const UAddSatINTEL: Self = Self(5590);
    pub const IAverageINTEL: Self = Self(5591);
    pub const UAverageINTEL: Self = Self(5592);
    pub const IAverageRoundedINTEL: Self = Self(5593);
    pub const UAverageRoundedINTEL: Self = Self(5594);
    pub const ISubSatINTEL: Self = Self(5595);
    pub const USubSatINTEL: Self = Self(5596);
    pub const IMul32x16INTEL: Self = Self(5597);
    pub const UMul32x16INTEL: Self = Self(5598);
    pub const ConstantFunctionPointerINTEL: Self = Self(5600);
    pub const FunctionPointerCallINTEL: Self = Self(5601);
    pub const AsmTargetINTEL: Self = Self(5609);
    pub const AsmINTEL: Self = Self(5610);
    pub const AsmCallINTEL: Self = Self(5611);
    pub const AtomicFMinEXT: Self = Self(5614);
    pub const AtomicFMaxEXT: Self = Self(5615);
    pub const AssumeTrueKHR: Self = Self(5630);
    pub const ExpectKHR: Self = Self(5631);
    pub const DecorateString: Self = Self(5632);
    pub const DecorateStringGOOGLE: Self = Self(5632);
    pub const MemberDecorateString: Self = Self(5633);
    pub const MemberDecorateStringGOOGLE: Self = Self(5633);
    pub const VmeImageINTEL: Self = Self(5699);
    pub const TypeVmeImageINTEL: Self = Self(5700);
    pub const TypeAvcImePayloadINTEL: Self = Self(5701);
    pub const TypeAvcRefPayloadINTEL: Self = Self(5702);
    pub const TypeAvcSicPayloadINTEL: Self = Self(5703);
    pub const TypeAvcMcePayloadINTEL: Self = Self(5704);
    pub const TypeAvcMceResultINTEL: Self = Self(5705);
    pub const TypeAvcImeResultINTEL: Self = Self(5706);
    pub const TypeAvcImeResultSingleReferenceStreamoutINTEL: Self = Self(5707);
    pub const TypeAvcImeResultDualReferenceStreamoutINTEL: Self = Self(5708);
    pub const TypeAvcImeSingleReferenceStreaminINTEL: Self = Self(5709);
    pub const TypeAvcImeDualReferenceStreaminINTEL: Self = Self(5710);
    pub const TypeAvcRefResultINTEL: Self = Self(5711);
    pub const TypeAvcSicResultINTEL: Self = Self(5712);
    pub const SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL: Self = Self(5713);
    pub const SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL: Self = Self(5714);
    pub const SubgroupAvcMceGetDefaultInterShapePenaltyINTEL: Self = Self(5715);
    pub const SubgroupAvcMceSetInterShapePenaltyINTEL: Self = Self(5716);
    pub const SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL: Self = Self(5717);
    pub const SubgroupAvcMceSetInterDirectionPenaltyINTEL: Self = Self(5718);
    pub const SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL: Self = Self(5719);
    pub const SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL: Self = Self(5720);
    pub const SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL: Self = Self(5721);
    pub const SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL: Self = Self(5722);
    pub const SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL: Self = Self(5723);
    pub const SubgroupAvcMceSetMotionVectorCostFunctionINTEL: Self = Self(5724);
    pub const SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL: Self = Self(5725);
    pub const SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL: Self = Self(5726);
    pub const SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL: Self = Self(5727);
    pub const SubgroupAvcMceSetAcOnlyHaarINTEL: Self = Self(5728);
    pub const SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL: Self = Self(5729);
    pub const SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL: Self = Self(5730);
    pub const SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5731);
    pub const SubgroupAvcMceConvertToImePayloadINTEL: Self = Self(5732);
    pub const SubgroupAvcMceConvertToImeResultINTEL: Self = Self(5733);
    pub const SubgroupAvcMceConvertToRefPayloadINTEL: Self = Self(5734);
    pub const SubgroupAvcMceConvertToRefResultINTEL: Self = Self(5735);
    pub const SubgroupAvcMceConvertToSicPayloadINTEL: Self = Self(5736);
    pub const SubgroupAvcMceConvertToSicResultINTEL: Self = Self(5737);
    pub const SubgroupAvcMceGetMotionVectorsINTEL: Self = Self(5738);
    pub const SubgroupAvcMceGetInterDistortionsINTEL: Self = Self(5739);
    pub const SubgroupAvcMceGetBestInterDistortionsINTEL: Self = Self(5740);
    pub const SubgroupAvcMceGetInterMajorShapeINTEL: Self = Self(5741);
    pub const SubgroupAvcMceGetInterMinorShapeINTEL: Self = Self(5742);
    pub const SubgroupAvcMceGetInterDirectionsINTEL: Self = Self(5743);
    pub const SubgroupAvcMceGetInterMotionVectorCountINTEL: Self = Self(5744);
    pub const SubgroupAvcMceGetInterReferenceIdsINTEL: Self = Self(5745);
    pub const SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL: Self = Self(5746);
    pub const SubgroupAvcImeInitializeINTEL: Self = Self(5747);
    pub const SubgroupAvcImeSetSingleReferenceINTEL: Self = Self(5748);
    pub const SubgroupAvcImeSetDualReferenceINTEL: Self = Self(5749);
    pub const SubgroupAvcImeRefWindowSizeINTEL: Self = Self(5750);
    pub const SubgroupAvcImeAdjustRefOffsetINTEL: Self = Self(5751);
    pub const SubgroupAvcImeConvertToMcePayloadINTEL: Self = Self(5752);
    pub const SubgroupAvcImeSetMaxMotionVectorCountINTEL: Self = Self(5753);
    pub const SubgroupAvcImeSetUnidirectionalMixDisableINTEL: Self = Self(5754);
    pub const SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL: Self = Self(5755);
    pub const SubgroupAvcImeSetWeightedSadINTEL: Self = Self(5756);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceINTEL: Self = Self(5757);
    pub const SubgroupAvcImeEvaluateWithDualReferenceINTEL: Self = Self(5758);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL: Self = Self(5759);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL: Self = Self(5760);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL: Self = Self(5761);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL: Self = Self(5762);
    pub const SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL: Self = Self(5763);
    pub const SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL: Self = Self(5764);
    pub const SubgroupAvcImeConvertToMceResultINTEL: Self = Self(5765);
    pub const SubgroupAvcImeGetSingleReferenceStreaminINTEL: Self = Self(5766);
    pub const SubgroupAvcImeGetDualReferenceStreaminINTEL: Self = Self(5767);
    pub const SubgroupAvcImeStripSingleReferenceStreamoutINTEL: Self = Self(5768);
    pub const SubgroupAvcImeStripDualReferenceStreamoutINTEL: Self = Self(5769);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL: Self = Self(5770);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL: Self = Self(5771);
    pub const SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL: Self = Self(5772);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL: Self = Self(5773);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL: Self = Self(5774);
    pub const SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL: Self = Self(5775);
    pub const SubgroupAvcImeGetBorderReachedINTEL: Self = Self(5776);
    pub const SubgroupAvcImeGetTruncatedSearchIndicationINTEL: Self = Self(5777);
    pub const SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL: Self = Self(5778);
    pub const SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL: Self = Self(5779);
    pub const SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL: Self = Self(5780);
    pub const SubgroupAvcFmeInitializeINTEL: Self = Self(5781);
    pub const SubgroupAvcBmeInitializeINTEL: Self = Self(5782);
    pub const SubgroupAvcRefConvertToMcePayloadINTEL: Self = Self(5783);
    pub const SubgroupAvcRefSetBidirectionalMixDisableINTEL: Self = Self(5784);
    pub const SubgroupAvcRefSetBilinearFilterEnableINTEL: Self = Self(5785);
    pub const SubgroupAvcRefEvaluateWithSingleReferenceINTEL: Self = Self(5786);
    pub const SubgroupAvcRefEvaluateWithDualReferenceINTEL: Self = Self(5787);
    pub const SubgroupAvcRefEvaluateWithMultiReferenceINTEL: Self = Self(5788);
    pub const SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5789);
    pub const SubgroupAvcRefConvertToMceResultINTEL: Self = Self(5790);
    pub const SubgroupAvcSicInitializeINTEL: Self = Self(5791);
    pub const SubgroupAvcSicConfigureSkcINTEL: Self = Self(5792);
    pub const SubgroupAvcSicConfigureIpeLumaINTEL: Self = Self(5793);
    pub const SubgroupAvcSicConfigureIpeLumaChromaINTEL: Self = Self(5794);
    pub const SubgroupAvcSicGetMotionVectorMaskINTEL: Self = Self(5795);
    pub const SubgroupAvcSicConvertToMcePayloadINTEL: Self = Self(5796);
    pub const SubgroupAvcSicSetIntraLumaShapePenaltyINTEL: Self = Self(5797);
    pub const SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL: Self = Self(5798);
    pub const SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL: Self = Self(5799);
    pub const SubgroupAvcSicSetBilinearFilterEnableINTEL: Self = Self(5800);
    pub const SubgroupAvcSicSetSkcForwardTransformEnableINTEL: Self = Self(5801);
    pub const SubgroupAvcSicSetBlockBasedRawSkipSadINTEL: Self = Self(5802);
    pub const SubgroupAvcSicEvaluateIpeINTEL: Self = Self(5803);
    pub const SubgroupAvcSicEvaluateWithSingleReferenceINTEL: Self = Self(5804);
    pub const SubgroupAvcSicEvaluateWithDualReferenceINTEL: Self = Self(5805);
    pub const SubgroupAvcSicEvaluateWithMultiReferenceINTEL: Self = Self(5806);
    pub const SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL: Self = Self(5807);
    pub const SubgroupAvcSicConvertToMceResultINTEL: Self = Self(5808);
    pub const SubgroupAvcSicGetIpeLumaShapeINTEL: Self = Self(5809);
    pub const SubgroupAvcSicGetBestIpeLumaDistortionINTEL: Self = Self(5810);
    pub const SubgroupAvcSicGetBestIpeChromaDistortionINTEL: Self = Self(5811);
    pub const SubgroupAvcSicGetPackedIpeLumaModesINTEL: Self = Self(5812);
    pub const SubgroupAvcSicGetIpeChromaModeINTEL: Self = Self(5813);
    pub const SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL: Self = Self(5814);
    pub const SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL: Self = Self(5815);
    pub const SubgroupAvcSicGetInterRawSadsINTEL: Self = Self(5816);
    pub const VariableLengthArrayINTEL: Self = Self(5818);
    pub const SaveMemoryINTEL: Self = Self(5819);
    pub const RestoreMemoryINTEL: Self = Self(5820);
    pub const ArbitraryFloatSinCosPiALTERA: Self = Self(5840);
    pub const ArbitraryFloatSinCosPiINTEL: Self = Self(5840);
    pub const ArbitraryFloatCastALTERA: Self = Self(5841);
    pub const ArbitraryFloatCastINTEL: Self = Self(5841);
    pub const ArbitraryFloatCastFromIntALTERA: Self = Self(5842);
    pub const ArbitraryFloatCastFromIntINTEL: Self = Self(5842);
    pub const ArbitraryFloatCastToIntALTERA: Self = Self(5843);
    pub const ArbitraryFloatCastToIntINTEL: Self = Self(5843);
    pub const ArbitraryFloatAddALTERA: Self = Self(5846);
    pub const ArbitraryFloatAddINTEL: Self = Self(5846);
    pub const ArbitraryFloatSubALTERA: Self = Self(5847);
    pub const ArbitraryFloatSubINTEL: Self = Self(5847);
    pub const ArbitraryFloatMulALTERA: Self = Self(5848);
    pub const ArbitraryFloatMulINTEL: Self = Self(5848);
    pub const ArbitraryFloatDivALTERA: Self = Self(5849);
    pub const ArbitraryFloatDivINTEL: Self = Self(5849);
    pub const ArbitraryFloatGTALTERA: Self = Self(5850);
    pub const ArbitraryFloatGTINTEL: Self = Self(5850);
    pub const ArbitraryFloatGEALTERA: Self = Self(5851);
    pub const ArbitraryFloatGEINTEL: Self = Self(5851);
    pub const ArbitraryFloatLTALTERA: Self = Self(5852);
    pub const ArbitraryFloatLTINTEL: Self = Self(5852);
    pub const ArbitraryFloatLEALTERA: Self = Self(5853);
    pub const ArbitraryFloatLEINTEL: Self = Self(5853);
    pub const ArbitraryFloatEQALTERA: Self = Self(5854);
    pub const ArbitraryFloatEQINTEL: Self = Self(5854);
    pub const ArbitraryFloatRecipALTERA: Self = Self(5855);
    pub const ArbitraryFloatRecipINTEL: Self = Self(5855);
    pub const ArbitraryFloatRSqrtALTERA: Self = Self(5856);
    pub const ArbitraryFloatRSqrtINTEL: Self = Self(5856);
    pub const ArbitraryFloatCbrtALTERA: Self = Self(5857);
    pub const ArbitraryFloatCbrtINTEL: Self = Self(5857);
    pub const ArbitraryFloatHypotALTERA: Self = Self(5858);
    pub const ArbitraryFloatHypotINTEL: Self = Self(5858);
    pub const ArbitraryFloatSqrtALTERA: Self = Self(5859);
    pub const ArbitraryFloatSqrtINTEL: Self = Self(5859);
    pub const ArbitraryFloatLogINTEL: Self = Self(5860);
    pub const ArbitraryFloatLog2INTEL: Self = Self(5861);
    pub const ArbitraryFloatLog10INTEL: Self = Self(5862);
    pub const ArbitraryFloatLog1pINTEL: Self = Self(5863);
    pub const ArbitraryFloatExpINTEL: Self = Self(5864);
    pub const ArbitraryFloatExp2INTEL: Self = Self(5865);
    pub const ArbitraryFloatExp10INTEL: Self = Self(5866);
    pub const ArbitraryFloatExpm1INTEL: Self = Self(5867);
    pub const ArbitraryFloatSinINTEL: Self = Self(5868);
    pub const ArbitraryFloatCosINTEL: Self = Self(5869);
    pub const ArbitraryFloatSinCosINTEL: Self = Self(5870);
    pub const ArbitraryFloatSinPiINTEL: Self = Self(5871);
    pub const ArbitraryFloatCosPiINTEL: Self = Self(5872);
    pub const ArbitraryFloatASinINTEL: Self = Self(5873);
    pub const ArbitraryFloatASinPiINTEL: Self = Self(5874);
    pub const ArbitraryFloatACosINTEL: Self = Self(5875);
    pub const ArbitraryFloatACosPiINTEL: Self = Self(5876);
    pub const ArbitraryFloatATanINTEL: Self = Self(5877);
    pub const ArbitraryFloatATanPiINTEL: Self = Self(5878);
    pub const ArbitraryFloatATan2INTEL: Self = Self(5879);
    pub const ArbitraryFloatPowINTEL: Self = Self(5880);
    pub const ArbitraryFloatPowRINTEL: Self = Self(5881);
    pub const ArbitraryFloatPowNINTEL: Self = Self(5882);
    pub const LoopControlINTEL: Self = Self(5887);
    pub const AliasDomainDeclINTEL: Self = Self(5911);
    pub const AliasScopeDeclINTEL: Self = Self(5912);
    pub const AliasScopeListDeclINTEL: Self = Self(5913);
    pub const FixedSqrtALTERA: Self = Self(5923);
    pub const FixedSqrtINTEL: Self = Self(5923);
    pub const FixedRecipALTERA: Self = Self(5924);
    pub const FixedRecipINTEL: Self = Self(5924);
    pub const FixedRsqrtALTERA: Self = Self(5925);
    pub const FixedRsqrtINTEL: Self = Self(5925);
    pub const FixedSinALTERA: Self = Self(5926);
    pub const FixedSinINTEL: Self = Self(5926);
    pub const FixedCosALTERA: Self = Self(5927);
    pub const FixedCosINTEL: Self = Self(5927);
    pub const FixedSinCosALTERA: Self = Self(5928);
    pub const FixedSinCosINTEL: Self = Self(5928);
    pub const FixedSinPiALTERA: Self = Self(5929);
    pub const FixedSinPiINTEL: Self = Self(5929);
    pub const FixedCosPiALTERA: Self = Self(5930);
    pub const FixedCosPiINTEL: Self = Self(5930);
    pub const FixedSinCosPiALTERA: Self = Self(5931);
    pub const FixedSinCosPiINTEL: Self = Self(5931);
    pub const FixedLogALTERA: Self = Self(5932);
    pub const FixedLogINTEL: Self = Self(5932);
    pub const FixedExpALTERA: Self = Self(5933);
    pub const FixedExpINTEL: Self = Self(5933);
    pub const PtrCastToCrossWorkgroupALTERA: Self = Self(5934);
    pub const PtrCastToCrossWorkgroupINTEL: Self = Self(5934);
    pub const CrossWorkgroupCastToPtrALTERA: Self = Self(5938);
    pub const CrossWorkgroupCastToPtrINTEL: Self = Self(5938);
    pub const ReadPipeBlockingALTERA: Self = Self(5946);
    pub const ReadPipeBlockingINTEL: Self = Self(5946);
    pub const WritePipeBlockingALTERA: Self = Self(5947);
    pub const WritePipeBlockingINTEL: Self = Self(5947);
    pub const FPGARegALTERA: Self = Self(5949);
    pub const FPGARegINTEL: Self = Self(5949);
    pub const RayQueryGetRayTMinKHR: Self = Self(6016);
    pub const RayQueryGetRayFlagsKHR: Self = Self(6017);
    pub const RayQueryGetIntersectionTKHR: Self = Self(6018);
    pub const RayQueryGetIntersectionInstanceCustomIndexKHR: Self = Self(6019);
    pub const RayQueryGetIntersectionInstanceIdKHR: Self = Self(6020);
    pub const RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR: Self = Self(6021);
    pub const RayQueryGetIntersectionGeometryIndexKHR: Self = Self(6022);
    pub const RayQueryGetIntersectionPrimitiveIndexKHR: Self = Self(6023);
    pub const RayQueryGetIntersectionBarycentricsKHR: Self = Self(6024);
    pub const RayQueryGetIntersectionFrontFaceKHR: Self = Self(6025);
    pub const RayQueryGetIntersectionCandidateAABBOpaqueKHR: Self = Self(6026);
    pub const RayQueryGetIntersectionObjectRayDirectionKHR: Self = Self(6027);
    pub const RayQueryGetIntersectionObjectRayOriginKHR: Self = Self(6028);
    pub const RayQueryGetWorldRayDirectionKHR: Self = Self(6029);
    pub const RayQueryGetWorldRayOriginKHR: Self = Self(6030);
    pub const RayQueryGetIntersectionObjectToWorldKHR: Self = Self(6031);
    pub const RayQueryGetIntersectionWorldToObjectKHR: Self = Self(6032);
    pub const AtomicFAddEXT: Self = Self(6035);
    pub const TypeBufferSurfaceINTEL: Self = Self(6086);
    pub const TypeStructContinuedINTEL: Self = Self(6090);
    pub const ConstantCompositeContinuedINTEL: Self = Self(6091);
    pub const SpecConstantCompositeContinuedINTEL: Self = Self(6092);
    pub const CompositeConstructContinuedINTEL: Self = Self(6096);
    pub const ConvertFToBF16INTEL: Self = Self(6116);
    pub const ConvertBF16ToFINTEL: Self = Self(6117);
    pub const ControlBarrierArriveEXT: Self = Self(6142);
    pub const ControlBarrierArriveINTEL: Self = Self(6142);
    pub const ControlBarrierWaitEXT: Self = Self(6143);
    pub const ControlBarrierWaitINTEL: Self = Self(6143);
    pub const ArithmeticFenceEXT: Self = Self(6145);
    pub const TaskSequenceCreateALTERA: Self = Self(6163);
    pub const TaskSequenceCreateINTEL: Self = Self(6163);
    pub const TaskSequenceAsyncALTERA: Self = Self(6164);
    pub const TaskSequenceAsyncINTEL: Self = Self(6164);
    pub const TaskSequenceGetALTERA: Self = Self(6165);
    pub const TaskSequenceGetINTEL: Self = Self(6165);
    pub const TaskSequenceReleaseALTERA: Self = Self(6166);
    pub const TaskSequenceReleaseINTEL: Self = Self(6166);
    pub const TypeTaskSequenceALTERA: Self = Self(6199);
    pub const TypeTaskSequenceINTEL: Self = Self(6199);
    pub const SubgroupBlockPrefetchINTEL: Self = Self(6221);
    pub const Subgroup2DBlockLoadINTEL: Self = Self(6231);
    pub const Subgroup2DBlockLoadTransformINTEL: Self = Self(6232);
    pub const Subgroup2DBlockLoadTransposeINTEL: Self = Self(6233);
    pub const Subgroup2DBlockPrefetchINTEL: Self = Self(6234);
    pub const Subgroup2DBlockStoreINTEL: Self = Self(6235);
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6237);
    pub const BitwiseFunctionINTEL: Self = Self(6242);
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6244);
    pub const ConditionalExtensionINTEL: Self = Self(6248);
    pub const ConditionalEntryPointINTEL: Self = Self(6249);
    pub const ConditionalCapabilityINTEL: Self = Self(6250);
    pub const SpecConstantTargetINTEL: Self = Self(6251);
    pub const SpecConstantArchitectureINTEL: Self = Self(6252);
    pub const SpecConstantCapabilitiesINTEL: Self = Self(6253);
    pub const ConditionalCopyObjectINTEL: Self = Self(6254);
    pub const PredicatedLoadINTEL: Self = Self(6258);
    pub const PredicatedStoreINTEL: Self = Self(6259);
    pub const GroupIMulKHR: Self = Self(6401);
    pub const GroupFMulKHR: Self = Self(6402);
    pub const GroupBitwiseAndKHR: Self = Self(6403);
    pub const GroupBitwiseOrKHR: Self = Self(6404);
    pub const GroupBitwiseXorKHR: Self = Self(6405);
    pub const GroupLogicalAndKHR: Self = Self(6406);
    pub const GroupLogicalOrKHR: Self = Self(6407);
    pub const GroupLogicalXorKHR: Self = Self(6408);
    pub const RoundFToTF32INTEL: Self = Self(6426);
    pub const MaskedGatherINTEL: Self = Self(6428);
    pub const MaskedScatterINTEL: Self = Self(6429);
    pub const ConvertHandleToImageINTEL: Self = Self(6529);
    pub const ConvertHandleToSamplerINTEL: Self = Self(6530);
    pub const ConvertHandleToSampledImageINTEL: Self = Self(6531);
    pub const FDot2MixAcc32VALVE: Self = Self(6916);
    pub const FDot2MixAcc16VALVE: Self = Self(6917);
    pub const FDot4MixAcc32VALVE: Self = Self(6918);
    /// Declares a type.
    #[inline]
    pub const fn is_type(self) -> bool { self.groups() & (1 << 0) != 0 }
    /// Declares a constant that can be specialized.
    #[inline]
    pub const fn is_spec_constant(self) -> bool { self.groups() & (1 << 1) != 0 }
    /// Declares a constant of any kind.
    #[inline]
    pub const fn is_constant(self) -> bool { self.groups() & (1 << 2) != 0 }
    /// Applies a decoration.
    #[inline]
    pub const fn is_annotation(self) -> bool { self.groups() & (1 << 3) != 0 }
    /// Gives a name, a source text or a line.
    #[inline]
    pub const fn is_debug(self) -> bool { self.groups() & (1 << 4) != 0 }
    /// Ends a block by naming its successors.
    #[inline]
    pub const fn is_branch(self) -> bool { self.groups() & (1 << 5) != 0 }
    /// Ends a block.
    #[inline]
    pub const fn is_terminator(self) -> bool { self.groups() & (1 << 6) != 0 }
    /// Calls an instruction of an extended set.
    #[inline]
    pub const fn is_extended(self) -> bool { self.groups() & (1 << 7) != 0 }
    /// Declares a variable.
    #[inline]
    pub const fn is_variable(self) -> bool { self.groups() & (1 << 8) != 0 }
    /// Has a place of its own in the layout, instead of standing anywhere in a block.
    #[inline]
    pub const fn is_placed(self) -> bool { self.groups() & (1 << 9) != 0 }
    /// Indexes from a pointer by a type that it names itself.
    #[inline]
    pub const fn is_untyped_chain(self) -> bool { self.groups() & (1 << 10) != 0 }
    /// Derives a pointer by indexing into a composite.
    #[inline]
    pub const fn is_access_chain(self) -> bool { self.groups() & (1 << 11) != 0 }
    /// May be the operation of an `OpSpecConstantOp`.
    #[inline]
    pub const fn is_foldable(self) -> bool { self.groups() & (1 << 12) != 0 }
    /// May be the operation of an `OpSpecConstantOp` only in a kernel.
    #[inline]
    pub const fn is_kernel_foldable(self) -> bool { self.groups() & (1 << 13) != 0 }
    /// Is an access chain whose first index steps over whole pointees.
    #[inline]
    pub const fn is_pointer_chain(self) -> bool { self.groups() & (1 << 14) != 0 }
    /// Accesses memory atomically.
    #[inline]
    pub const fn is_atomic(self) -> bool { self.groups() & (1 << 15) != 0 }
    /// Is a non-uniform group operation with an execution scope.
    #[inline]
    pub const fn is_subgroup(self) -> bool { self.groups() & (1 << 16) != 0 }
    /// Takes a derivative across neighbouring invocations.
    #[inline]
    pub const fn is_derivative(self) -> bool { self.groups() & (1 << 17) != 0 }
    /// Waits for other invocations, or tells them of its arrival.
    #[inline]
    pub const fn is_control_barrier(self) -> bool { self.groups() & (1 << 18) != 0 }
    /// Always has a scope that the verifier judges.
    #[inline]
    pub const fn is_scoped(self) -> bool { self.groups() & (1 << 19) != 0 }
    /// Is arithmetic that also works on cooperative matrices and vectors.
    #[inline]
    pub const fn is_elementwise(self) -> bool { self.groups() & (1 << 20) != 0 }
    /// Converts each component to another number type.
    #[inline]
    pub const fn is_numeric_conversion(self) -> bool { self.groups() & (1 << 21) != 0 }
    /// Declares a type that has constituents.
    #[inline]
    pub const fn is_composite_type(self) -> bool { self.groups() & (1 << 22) != 0 }
    /// Declares a type whose values cannot be looked into.
    #[inline]
    pub const fn is_opaque_type(self) -> bool { self.groups() & (1 << 23) != 0 }
    /// Declares a type that a descriptor heap can hold.
    #[inline]
    pub const fn is_descriptor_type(self) -> bool { self.groups() & (1 << 24) != 0 }
    /// Declares a type that may be declared again with the same operands.
    #[inline]
    pub const fn is_repeatable_type(self) -> bool { self.groups() & (1 << 25) != 0 }
    /// Samples an image at a level of detail that derivatives choose.
    #[inline]
    pub const fn is_implicit_lod(self) -> bool { self.groups() & (1 << 26) != 0 }
    /// Samples an image at a stated level of detail.
    #[inline]
    pub const fn is_explicit_lod(self) -> bool { self.groups() & (1 << 27) != 0 }
    /// Divides the coordinate by its last component.
    #[inline]
    pub const fn is_projective(self) -> bool { self.groups() & (1 << 28) != 0 }
    /// Compares texels with a depth reference.
    #[inline]
    pub const fn is_depth_compare(self) -> bool { self.groups() & (1 << 29) != 0 }
    /// Gathers one component from four texels.
    #[inline]
    pub const fn is_gather(self) -> bool { self.groups() & (1 << 30) != 0 }
    /// Also tells whether the texels are resident.
    #[inline]
    pub const fn is_sparse(self) -> bool { self.groups() & (1 << 31) != 0 }
    /// Reads or writes the texels of an image.
    #[inline]
    pub const fn is_texel_access(self) -> bool { self.groups() & (1 << 32) != 0 }
    /// Asks about an image without accessing its texels.
    #[inline]
    pub const fn is_image_query(self) -> bool { self.groups() & (1 << 33) != 0 }
    /// Is a weighted, box or block-match image operation.
    #[inline]
    pub const fn is_image_processing(self) -> bool { self.groups() & (1 << 34) != 0 }
    /// May use any id before its definition.
    #[inline]
    pub const fn is_forward_user(self) -> bool { self.groups() & (1 << 35) != 0 }
    /// May have a type as an operand.
    #[inline]
    pub const fn is_type_user(self) -> bool { self.groups() & (1 << 36) != 0 }
    /// May have an operand that has no type, such as a label.
    #[inline]
    pub const fn is_label_user(self) -> bool { self.groups() & (1 << 37) != 0 }
    /// May name a function.
    #[inline]
    pub const fn is_function_user(self) -> bool { self.groups() & (1 << 38) != 0 }
    /// May name a function type.
    #[inline]
    pub const fn is_function_type_user(self) -> bool { self.groups() & (1 << 39) != 0 }
    /// May name a decoration group.
    #[inline]
    pub const fn is_group_user(self) -> bool { self.groups() & (1 << 40) != 0 }
    /// May use the result of `OpSampledImage`.
    #[inline]
    pub const fn is_sampled_image_user(self) -> bool { self.groups() & (1 << 41) != 0 }
    /// May use an 8- or 16-bit value in a shader that has only storage capabilities for it.
    #[inline]
    pub const fn is_small_value_user(self) -> bool { self.groups() & (1 << 42) != 0 }
    /// May use a logical pointer.
    #[inline]
    pub const fn is_pointer_user(self) -> bool { self.groups() & (1 << 43) != 0 }
    /// May use a logical pointer if variable pointers are enabled for its storage class.
    #[inline]
    pub const fn is_variable_pointer_user(self) -> bool { self.groups() & (1 << 44) != 0 }
    /// Gives a logical pointer that can be loaded from.
    #[inline]
    pub const fn is_pointer_source(self) -> bool { self.groups() & (1 << 45) != 0 }
    /// Gives a variable pointer, if it gives a logical pointer.
    #[inline]
    pub const fn is_variable_pointer_source(self) -> bool { self.groups() & (1 << 46) != 0 }
}

mask!(ImageOperands);
impl ImageOperands {
    pub const None: Self = Self(0);
    pub const Bias: Self = Self(1);
    pub const Lod: Self = Self(2);
    pub const Grad: Self = Self(4);
    pub const ConstOffset: Self = Self(8);
    pub const Offset: Self = Self(16);
    pub const ConstOffsets: Self = Self(32);
    pub const Sample: Self = Self(64);
    pub const MinLod: Self = Self(128);
    pub const MakeTexelAvailable: Self = Self(256);
    pub const MakeTexelAvailableKHR: Self = Self(256);
    pub const MakeTexelVisible: Self = Self(512);
    pub const MakeTexelVisibleKHR: Self = Self(512);
    pub const NonPrivateTexel: Self = Self(1024);
    pub const NonPrivateTexelKHR: Self = Self(1024);
    pub const VolatileTexel: Self = Self(2048);
    pub const VolatileTexelKHR: Self = Self(2048);
    pub const SignExtend: Self = Self(4096);
    pub const ZeroExtend: Self = Self(8192);
    pub const Nontemporal: Self = Self(16384);
    pub const Offsets: Self = Self(65536);
}

mask!(FPFastMathMode);
impl FPFastMathMode {
    pub const None: Self = Self(0);
    pub const NotNaN: Self = Self(1);
    pub const NotInf: Self = Self(2);
    pub const NSZ: Self = Self(4);
    pub const AllowRecip: Self = Self(8);
    pub const Fast: Self = Self(16);
    pub const AllowContract: Self = Self(65536);
    pub const AllowContractFastINTEL: Self = Self(65536);
    pub const AllowReassoc: Self = Self(131072);
    pub const AllowReassocINTEL: Self = Self(131072);
    pub const AllowTransform: Self = Self(262144);
}

mask!(SelectionControl);
impl SelectionControl {
    pub const None: Self = Self(0);
    pub const Flatten: Self = Self(1);
    pub const DontFlatten: Self = Self(2);
}

mask!(LoopControl);
impl LoopControl {
    pub const None: Self = Self(0);
    pub const Unroll: Self = Self(1);
    pub const DontUnroll: Self = Self(2);
    pub const DependencyInfinite: Self = Self(4);
    pub const DependencyLength: Self = Self(8);
    pub const MinIterations: Self = Self(16);
    pub const MaxIterations: Self = Self(32);
    pub const IterationMultiple: Self = Self(64);
    pub const PeelCount: Self = Self(128);
    pub const PartialCount: Self = Self(256);
    pub const InitiationIntervalALTERA: Self = Self(65536);
    pub const InitiationIntervalINTEL: Self = Self(65536);
    pub const MaxConcurrencyALTERA: Self = Self(131072);
    pub const MaxConcurrencyINTEL: Self = Self(131072);
    pub const DependencyArrayALTERA: Self = Self(262144);
    pub const DependencyArrayINTEL: Self = Self(262144);
    pub const PipelineEnableALTERA: Self = Self(524288);
    pub const PipelineEnableINTEL: Self = Self(524288);
    pub const LoopCoalesceALTERA: Self = Self(1048576);
    pub const LoopCoalesceINTEL: Self = Self(1048576);
    pub const MaxInterleavingALTERA: Self = Self(2097152);
    pub const MaxInterleavingINTEL: Self = Self(2097152);
    pub const SpeculatedIterationsALTERA: Self = Self(4194304);
    pub const SpeculatedIterationsINTEL: Self = Self(4194304);
    pub const NoFusionALTERA: Self = Self(8388608);
    pub const NoFusionINTEL: Self = Self(8388608);
    pub const LoopCountALTERA: Self = Self(16777216);
    pub const LoopCountINTEL: Self = Self(16777216);
    pub const MaxReinvocationDelayALTERA: Self = Self(33554432);
    pub const MaxReinvocationDelayINTEL: Self = Self(33554432);
    pub const MultipleWaitQueuesQCOM: Self = Self(268435456);
}

mask!(FunctionControl);
impl FunctionControl {
    pub const None: Self = Self(0);
    pub const Inline: Self = Self(1);
    pub const DontInline: Self = Self(2);
    pub const Pure: Self = Self(4);
    pub const Const: Self = Self(8);
    pub const OptNoneEXT: Self = Self(65536);
    pub const OptNoneINTEL: Self = Self(65536);
}

mask!(MemorySemantics);
impl MemorySemantics {
    pub const Relaxed: Self = Self(0);
    pub const None: Self = Self(0);
    pub const Acquire: Self = Self(2);
    pub const Release: Self = Self(4);
    pub const AcquireRelease: Self = Self(8);
    pub const SequentiallyConsistent: Self = Self(16);
    pub const UniformMemory: Self = Self(64);
    pub const SubgroupMemory: Self = Self(128);
    pub const WorkgroupMemory: Self = Self(256);
    pub const CrossWorkgroupMemory: Self = Self(512);
    pub const AtomicCounterMemory: Self = Self(1024);
    pub const ImageMemory: Self = Self(2048);
    pub const OutputMemory: Self = Self(4096);
    pub const OutputMemoryKHR: Self = Self(4096);
    pub const MakeAvailable: Self = Self(8192);
    pub const MakeAvailableKHR: Self = Self(8192);
    pub const MakeVisible: Self = Self(16384);
    pub const MakeVisibleKHR: Self = Self(16384);
    pub const Volatile: Self = Self(32768);
}

mask!(MemoryAccess);
impl MemoryAccess {
    pub const None: Self = Self(0);
    pub const Volatile: Self = Self(1);
    pub const Aligned: Self = Self(2);
    pub const Nontemporal: Self = Self(4);
    pub const MakePointerAvailable: Self = Self(8);
    pub const MakePointerAvailableKHR: Self = Self(8);
    pub const MakePointerVisible: Self = Self(16);
    pub const MakePointerVisibleKHR: Self = Self(16);
    pub const NonPrivatePointer: Self = Self(32);
    pub const NonPrivatePointerKHR: Self = Self(32);
    pub const AliasScopeINTELMask: Self = Self(65536);
    pub const NoAliasINTELMask: Self = Self(131072);
}

mask!(KernelProfilingInfo);
impl KernelProfilingInfo {
    pub const None: Self = Self(0);
    pub const CmdExecTime: Self = Self(1);
}

mask!(RayFlags);
impl RayFlags {
    pub const NoneKHR: Self = Self(0);
    pub const OpaqueKHR: Self = Self(1);
    pub const NoOpaqueKHR: Self = Self(2);
    pub const TerminateOnFirstHitKHR: Self = Self(4);
    pub const SkipClosestHitShaderKHR: Self = Self(8);
    pub const CullBackFacingTrianglesKHR: Self = Self(16);
    pub const CullFrontFacingTrianglesKHR: Self = Self(32);
    pub const CullOpaqueKHR: Self = Self(64);
    pub const CullNoOpaqueKHR: Self = Self(128);
    pub const SkipTrianglesKHR: Self = Self(256);
    pub const SkipBuiltinPrimitivesNV: Self = Self(256);
    pub const SkipAABBsKHR: Self = Self(512);
    pub const ForceOpacityMicromap2StateKHR: Self = Self(1024);
    pub const ForceOpacityMicromap2StateEXT: Self = Self(1024);
}

mask!(FragmentShadingRate);
impl FragmentShadingRate {
    pub const Vertical2Pixels: Self = Self(1);
    pub const Vertical4Pixels: Self = Self(2);
    pub const Horizontal2Pixels: Self = Self(4);
    pub const Horizontal4Pixels: Self = Self(8);
}

mask!(RawAccessChainOperands);
impl RawAccessChainOperands {
    pub const None: Self = Self(0);
    pub const RobustnessPerComponentNV: Self = Self(1);
    pub const RobustnessPerElementNV: Self = Self(2);
}

enumeration!(SourceLanguage);
impl SourceLanguage {
    pub const Unknown: Self = Self(0);
    pub const ESSL: Self = Self(1);
    pub const GLSL: Self = Self(2);
    pub const OpenCL_C: Self = Self(3);
    pub const OpenCL_CPP: Self = Self(4);
    pub const HLSL: Self = Self(5);
    pub const CPP_for_OpenCL: Self = Self(6);
    pub const SYCL: Self = Self(7);
    pub const HERO_C: Self = Self(8);
    pub const NZSL: Self = Self(9);
    pub const WGSL: Self = Self(10);
    pub const Slang: Self = Self(11);
    pub const Zig: Self = Self(12);
    pub const Rust: Self = Self(13);
    pub const Pred: Self = Self(14);
    pub const ApilaJai: Self = Self(15);
}

enumeration!(ExecutionModel);
impl ExecutionModel {
    pub const Vertex: Self = Self(0);
    pub const TessellationControl: Self = Self(1);
    pub const TessellationEvaluation: Self = Self(2);
    pub const Geometry: Self = Self(3);
    pub const Fragment: Self = Self(4);
    pub const GLCompute: Self = Self(5);
    pub const Kernel: Self = Self(6);
    pub const TaskNV: Self = Self(5267);
    pub const MeshNV: Self = Self(5268);
    pub const RayGenerationKHR: Self = Self(5313);
    pub const RayGenerationNV: Self = Self(5313);
    pub const IntersectionKHR: Self = Self(5314);
    pub const IntersectionNV: Self = Self(5314);
    pub const AnyHitKHR: Self = Self(5315);
    pub const AnyHitNV: Self = Self(5315);
    pub const ClosestHitKHR: Self = Self(5316);
    pub const ClosestHitNV: Self = Self(5316);
    pub const MissKHR: Self = Self(5317);
    pub const MissNV: Self = Self(5317);
    pub const CallableKHR: Self = Self(5318);
    pub const CallableNV: Self = Self(5318);
    pub const TaskEXT: Self = Self(5364);
    pub const MeshEXT: Self = Self(5365);
    /// May move an invocation to another subgroup.
    #[inline]
    pub fn is_repackable(self) -> bool { matches!(self, Self::CallableKHR | Self::ClosestHitKHR | Self::IntersectionKHR | Self::MissKHR | Self::RayGenerationKHR) }
}

enumeration!(AddressingModel);
impl AddressingModel {
    pub const Logical: Self = Self(0);
    pub const Physical32: Self = Self(1);
    pub const Physical64: Self = Self(2);
    pub const PhysicalStorageBuffer64: Self = Self(5348);
    pub const PhysicalStorageBuffer64EXT: Self = Self(5348);
}

enumeration!(MemoryModel);
impl MemoryModel {
    pub const Simple: Self = Self(0);
    pub const GLSL450: Self = Self(1);
    pub const OpenCL: Self = Self(2);
    pub const Vulkan: Self = Self(3);
    pub const VulkanKHR: Self = Self(3);
}

enumeration!(ExecutionMode);
impl ExecutionMode {
    pub const Invocations: Self = Self(0);
    pub const SpacingEqual: Self = Self(1);
    pub const SpacingFractionalEven: Self = Self(2);
    pub const SpacingFractionalOdd: Self = Self(3);
    pub const VertexOrderCw: Self = Self(4);
    pub const VertexOrderCcw: Self = Self(5);
    pub const PixelCenterInteger: Self = Self(6);
    pub const OriginUpperLeft: Self = Self(7);
    pub const OriginLowerLeft: Self = Self(8);
    pub const EarlyFragmentTests: Self = Self(9);
    pub const PointMode: Self = Self(10);
    pub const Xfb: Self = Self(11);
    pub const DepthReplacing: Self = Self(12);
    pub const DepthGreater: Self = Self(14);
    pub const DepthLess: Self = Self(15);
    pub const DepthUnchanged: Self = Self(16);
    pub const LocalSize: Self = Self(17);
    pub const LocalSizeHint: Self = Self(18);
    pub const InputPoints: Self = Self(19);
    pub const InputLines: Self = Self(20);
    pub const InputLinesAdjacency: Self = Self(21);
    pub const Triangles: Self = Self(22);
    pub const InputTrianglesAdjacency: Self = Self(23);
    pub const Quads: Self = Self(24);
    pub const Isolines: Self = Self(25);
    pub const OutputVertices: Self = Self(26);
    pub const OutputPoints: Self = Self(27);
    pub const OutputLineStrip: Self = Self(28);
    pub const OutputTriangleStrip: Self = Self(29);
    pub const VecTypeHint: Self = Self(30);
    pub const ContractionOff: Self = Self(31);
    pub const Initializer: Self = Self(33);
    pub const Finalizer: Self = Self(34);
    pub const SubgroupSize: Self = Self(35);
    pub const SubgroupsPerWorkgroup: Self = Self(36);
    pub const SubgroupsPerWorkgroupId: Self = Self(37);
    pub const LocalSizeId: Self = Self(38);
    pub const LocalSizeHintId: Self = Self(39);
    pub const NonCoherentColorAttachmentReadEXT: Self = Self(4169);
    pub const NonCoherentDepthAttachmentReadEXT: Self = Self(4170);
    pub const NonCoherentStencilAttachmentReadEXT: Self = Self(4171);
    pub const SubgroupUniformControlFlowKHR: Self = Self(4421);
    pub const PostDepthCoverage: Self = Self(4446);
    pub const DenormPreserve: Self = Self(4459);
    pub const DenormFlushToZero: Self = Self(4460);
    pub const SignedZeroInfNanPreserve: Self = Self(4461);
    pub const RoundingModeRTE: Self = Self(4462);
    pub const RoundingModeRTZ: Self = Self(4463);
    pub const NonCoherentTileAttachmentReadQCOM: Self = Self(4489);
    pub const TileShadingRateQCOM: Self = Self(4490);
    pub const EarlyAndLateFragmentTestsAMD: Self = Self(5017);
    pub const StencilRefReplacingEXT: Self = Self(5027);
    pub const CoalescingAMDX: Self = Self(5069);
    pub const IsApiEntryAMDX: Self = Self(5070);
    pub const MaxNodeRecursionAMDX: Self = Self(5071);
    pub const StaticNumWorkgroupsAMDX: Self = Self(5072);
    pub const ShaderIndexAMDX: Self = Self(5073);
    pub const MaxNumWorkgroupsAMDX: Self = Self(5077);
    pub const StencilRefUnchangedFrontAMD: Self = Self(5079);
    pub const StencilRefGreaterFrontAMD: Self = Self(5080);
    pub const StencilRefLessFrontAMD: Self = Self(5081);
    pub const StencilRefUnchangedBackAMD: Self = Self(5082);
    pub const StencilRefGreaterBackAMD: Self = Self(5083);
    pub const StencilRefLessBackAMD: Self = Self(5084);
    pub const QuadDerivativesKHR: Self = Self(5088);
    pub const RequireFullQuadsKHR: Self = Self(5089);
    pub const SharesInputWithAMDX: Self = Self(5102);
    pub const ArithmeticPoisonKHR: Self = Self(5157);
    pub const OutputLinesEXT: Self = Self(5269);
    pub const OutputLinesNV: Self = Self(5269);
    pub const OutputPrimitivesEXT: Self = Self(5270);
    pub const OutputPrimitivesNV: Self = Self(5270);
    pub const DerivativeGroupQuadsKHR: Self = Self(5289);
    pub const DerivativeGroupQuadsNV: Self = Self(5289);
    pub const DerivativeGroupLinearKHR: Self = Self(5290);
    pub const DerivativeGroupLinearNV: Self = Self(5290);
    pub const OutputTrianglesEXT: Self = Self(5298);
    pub const OutputTrianglesNV: Self = Self(5298);
    pub const PixelInterlockOrderedEXT: Self = Self(5366);
    pub const PixelInterlockUnorderedEXT: Self = Self(5367);
    pub const SampleInterlockOrderedEXT: Self = Self(5368);
    pub const SampleInterlockUnorderedEXT: Self = Self(5369);
    pub const ShadingRateInterlockOrderedEXT: Self = Self(5370);
    pub const ShadingRateInterlockUnorderedEXT: Self = Self(5371);
    pub const Shader64BitIndexingEXT: Self = Self(5427);
    pub const SharedLocalMemorySizeINTEL: Self = Self(5618);
    pub const RoundingModeRTPINTEL: Self = Self(5620);
    pub const RoundingModeRTNINTEL: Self = Self(5621);
    pub const FloatingPointModeALTINTEL: Self = Self(5622);
    pub const FloatingPointModeIEEEINTEL: Self = Self(5623);
    pub const MaxWorkgroupSizeINTEL: Self = Self(5893);
    pub const MaxWorkDimINTEL: Self = Self(5894);
    pub const NoGlobalOffsetINTEL: Self = Self(5895);
    pub const NumSIMDWorkitemsINTEL: Self = Self(5896);
    pub const SchedulerTargetFmaxMhzINTEL: Self = Self(5903);
    pub const MaximallyReconvergesKHR: Self = Self(6023);
    pub const FPFastMathDefault: Self = Self(6028);
    pub const OpacityMicromapIdKHR: Self = Self(6031);
    pub const StreamingInterfaceINTEL: Self = Self(6154);
    pub const RegisterMapInterfaceINTEL: Self = Self(6160);
    pub const NamedBarrierCountINTEL: Self = Self(6417);
    pub const MaximumRegistersINTEL: Self = Self(6461);
    pub const MaximumRegistersIdINTEL: Self = Self(6462);
    pub const NamedMaximumRegistersINTEL: Self = Self(6463);
    /// Has ids as operands, so it needs `OpExecutionModeId`.
    #[inline]
    pub fn is_by_id(self) -> bool { matches!(self, Self::FPFastMathDefault | Self::IsApiEntryAMDX | Self::LocalSizeHintId | Self::LocalSizeId | Self::MaxNodeRecursionAMDX | Self::MaxNumWorkgroupsAMDX | Self::MaximumRegistersIdINTEL | Self::OpacityMicromapIdKHR | Self::ShaderIndexAMDX | Self::SharesInputWithAMDX | Self::StaticNumWorkgroupsAMDX | Self::SubgroupsPerWorkgroupId) }
    /// May be given once for each float width or type.
    #[inline]
    pub fn is_per_type(self) -> bool { matches!(self, Self::DenormFlushToZero | Self::DenormPreserve | Self::FPFastMathDefault | Self::FloatingPointModeALTINTEL | Self::FloatingPointModeIEEEINTEL | Self::RoundingModeRTE | Self::RoundingModeRTNINTEL | Self::RoundingModeRTPINTEL | Self::RoundingModeRTZ | Self::SignedZeroInfNanPreserve) }
}

enumeration!(StorageClass);
impl StorageClass {
    pub const UniformConstant: Self = Self(0);
    pub const Input: Self = Self(1);
    pub const Uniform: Self = Self(2);
    pub const Output: Self = Self(3);
    pub const Workgroup: Self = Self(4);
    pub const CrossWorkgroup: Self = Self(5);
    pub const Private: Self = Self(6);
    pub const Function: Self = Self(7);
    pub const Generic: Self = Self(8);
    pub const PushConstant: Self = Self(9);
    pub const AtomicCounter: Self = Self(10);
    pub const Image: Self = Self(11);
    pub const StorageBuffer: Self = Self(12);
    pub const TileImageEXT: Self = Self(4172);
    pub const TileAttachmentQCOM: Self = Self(4491);
    pub const NodePayloadAMDX: Self = Self(5068);
    pub const CallableDataKHR: Self = Self(5328);
    pub const CallableDataNV: Self = Self(5328);
    pub const IncomingCallableDataKHR: Self = Self(5329);
    pub const IncomingCallableDataNV: Self = Self(5329);
    pub const RayPayloadKHR: Self = Self(5338);
    pub const RayPayloadNV: Self = Self(5338);
    pub const HitAttributeKHR: Self = Self(5339);
    pub const HitAttributeNV: Self = Self(5339);
    pub const IncomingRayPayloadKHR: Self = Self(5342);
    pub const IncomingRayPayloadNV: Self = Self(5342);
    pub const ShaderRecordBufferKHR: Self = Self(5343);
    pub const ShaderRecordBufferNV: Self = Self(5343);
    pub const PhysicalStorageBuffer: Self = Self(5349);
    pub const PhysicalStorageBufferEXT: Self = Self(5349);
    pub const HitObjectAttributeNV: Self = Self(5385);
    pub const TaskPayloadWorkgroupEXT: Self = Self(5402);
    pub const HitObjectAttributeEXT: Self = Self(5411);
    pub const CodeSectionINTEL: Self = Self(5605);
    pub const DeviceOnlyALTERA: Self = Self(5936);
    pub const DeviceOnlyINTEL: Self = Self(5936);
    pub const HostOnlyALTERA: Self = Self(5937);
    pub const HostOnlyINTEL: Self = Self(5937);
    /// Exists in Vulkan.
    #[inline]
    pub fn is_vulkan(self) -> bool { matches!(self, Self::CallableDataKHR | Self::Function | Self::HitAttributeKHR | Self::HitObjectAttributeEXT | Self::HitObjectAttributeNV | Self::Image | Self::IncomingCallableDataKHR | Self::IncomingRayPayloadKHR | Self::Input | Self::NodePayloadAMDX | Self::Output | Self::PhysicalStorageBuffer | Self::Private | Self::PushConstant | Self::RayPayloadKHR | Self::ShaderRecordBufferKHR | Self::StorageBuffer | Self::TaskPayloadWorkgroupEXT | Self::TileAttachmentQCOM | Self::TileImageEXT | Self::Uniform | Self::UniformConstant | Self::Workgroup) }
    /// Passes values between stages.
    #[inline]
    pub fn is_interface(self) -> bool { matches!(self, Self::Input | Self::Output) }
    /// Belongs to one invocation.
    #[inline]
    pub fn is_invocation_local(self) -> bool { matches!(self, Self::Function | Self::Private) }
    /// Is not visible outside the device's programs, so it may hold Booleans.
    #[inline]
    pub fn is_internal(self) -> bool { matches!(self, Self::CallableDataKHR | Self::CrossWorkgroup | Self::Function | Self::HitAttributeKHR | Self::HitObjectAttributeEXT | Self::HitObjectAttributeNV | Self::IncomingCallableDataKHR | Self::IncomingRayPayloadKHR | Self::NodePayloadAMDX | Self::Private | Self::RayPayloadKHR | Self::TaskPayloadWorkgroupEXT | Self::UniformConstant | Self::Workgroup) }
    /// Holds blocks whose layout is explicit.
    #[inline]
    pub fn is_laid_out(self) -> bool { matches!(self, Self::PhysicalStorageBuffer | Self::PushConstant | Self::StorageBuffer | Self::Uniform) }
    /// Is bound through a descriptor set.
    #[inline]
    pub fn is_descriptor(self) -> bool { matches!(self, Self::StorageBuffer | Self::Uniform | Self::UniformConstant) }
    /// Cannot be stored to.
    #[inline]
    pub fn is_read_only(self) -> bool { matches!(self, Self::Input | Self::PushConstant | Self::ShaderRecordBufferKHR | Self::UniformConstant) }
    /// Never has an initializer.
    #[inline]
    pub fn is_uninitialized(self) -> bool { matches!(self, Self::HitObjectAttributeEXT | Self::HitObjectAttributeNV | Self::Input | Self::TaskPayloadWorkgroupEXT) }
    /// Can be accessed through a non-private pointer.
    #[inline]
    pub fn is_shareable(self) -> bool { matches!(self, Self::CrossWorkgroup | Self::Generic | Self::Image | Self::PhysicalStorageBuffer | Self::StorageBuffer | Self::Uniform | Self::Workgroup) }
    /// Can be passed to a function by a logical pointer, without variable pointers.
    #[inline]
    pub fn is_passable(self) -> bool { matches!(self, Self::AtomicCounter | Self::Function | Self::Private | Self::ShaderRecordBufferKHR | Self::TileImageEXT | Self::UniformConstant | Self::Workgroup) }
}

enumeration!(Dim);
impl Dim {
    pub const Dim1D: Self = Self(0);
    pub const Dim2D: Self = Self(1);
    pub const Dim3D: Self = Self(2);
    pub const Cube: Self = Self(3);
    pub const Rect: Self = Self(4);
    pub const Buffer: Self = Self(5);
    pub const SubpassData: Self = Self(6);
    pub const TileImageDataEXT: Self = Self(4173);
}

enumeration!(SamplerAddressingMode);
impl SamplerAddressingMode {
    pub const None: Self = Self(0);
    pub const ClampToEdge: Self = Self(1);
    pub const Clamp: Self = Self(2);
    pub const Repeat: Self = Self(3);
    pub const RepeatMirrored: Self = Self(4);
}

enumeration!(SamplerFilterMode);
impl SamplerFilterMode {
    pub const Nearest: Self = Self(0);
    pub const Linear: Self = Self(1);
}

enumeration!(ImageFormat);
impl ImageFormat {
    pub const Unknown: Self = Self(0);
    pub const Rgba32f: Self = Self(1);
    pub const Rgba16f: Self = Self(2);
    pub const R32f: Self = Self(3);
    pub const Rgba8: Self = Self(4);
    pub const Rgba8Snorm: Self = Self(5);
    pub const Rg32f: Self = Self(6);
    pub const Rg16f: Self = Self(7);
    pub const R11fG11fB10f: Self = Self(8);
    pub const R16f: Self = Self(9);
    pub const Rgba16: Self = Self(10);
    pub const Rgb10A2: Self = Self(11);
    pub const Rg16: Self = Self(12);
    pub const Rg8: Self = Self(13);
    pub const R16: Self = Self(14);
    pub const R8: Self = Self(15);
    pub const Rgba16Snorm: Self = Self(16);
    pub const Rg16Snorm: Self = Self(17);
    pub const Rg8Snorm: Self = Self(18);
    pub const R16Snorm: Self = Self(19);
    pub const R8Snorm: Self = Self(20);
    pub const Rgba32i: Self = Self(21);
    pub const Rgba16i: Self = Self(22);
    pub const Rgba8i: Self = Self(23);
    pub const R32i: Self = Self(24);
    pub const Rg32i: Self = Self(25);
    pub const Rg16i: Self = Self(26);
    pub const Rg8i: Self = Self(27);
    pub const R16i: Self = Self(28);
    pub const R8i: Self = Self(29);
    pub const Rgba32ui: Self = Self(30);
    pub const Rgba16ui: Self = Self(31);
    pub const Rgba8ui: Self = Self(32);
    pub const R32ui: Self = Self(33);
    pub const Rgb10a2ui: Self = Self(34);
    pub const Rg32ui: Self = Self(35);
    pub const Rg16ui: Self = Self(36);
    pub const Rg8ui: Self = Self(37);
    pub const R16ui: Self = Self(38);
    pub const R8ui: Self = Self(39);
    pub const R64ui: Self = Self(40);
    pub const R64i: Self = Self(41);
    /// Has signed integer components.
    #[inline]
    pub fn is_signed(self) -> bool { matches!(self, Self::R16i | Self::R32i | Self::R64i | Self::R8i | Self::Rg16i | Self::Rg32i | Self::Rg8i | Self::Rgba16i | Self::Rgba32i | Self::Rgba8i) }
    /// Has unsigned integer components.
    #[inline]
    pub fn is_unsigned(self) -> bool { matches!(self, Self::R16ui | Self::R32ui | Self::R64ui | Self::R8ui | Self::Rg16ui | Self::Rg32ui | Self::Rg8ui | Self::Rgb10a2ui | Self::Rgba16ui | Self::Rgba32ui | Self::Rgba8ui) }
    /// Has 64-bit components.
    #[inline]
    pub fn is_wide(self) -> bool { matches!(self, Self::R64i | Self::R64ui) }
}

enumeration!(ImageChannelOrder);
impl ImageChannelOrder {
    pub const R: Self = Self(0);
    pub const A: Self = Self(1);
    pub const RG: Self = Self(2);
    pub const RA: Self = Self(3);
    pub const RGB: Self = Self(4);
    pub const RGBA: Self = Self(5);
    pub const BGRA: Self = Self(6);
    pub const ARGB: Self = Self(7);
    pub const Intensity: Self = Self(8);
    pub const Luminance: Self = Self(9);
    pub const Rx: Self = Self(10);
    pub const RGx: Self = Self(11);
    pub const RGBx: Self = Self(12);
    pub const Depth: Self = Self(13);
    pub const DepthStencil: Self = Self(14);
    pub const sRGB: Self = Self(15);
    pub const sRGBx: Self = Self(16);
    pub const sRGBA: Self = Self(17);
    pub const sBGRA: Self = Self(18);
    pub const ABGR: Self = Self(19);
}

enumeration!(ImageChannelDataType);
impl ImageChannelDataType {
    pub const SnormInt8: Self = Self(0);
    pub const SnormInt16: Self = Self(1);
    pub const UnormInt8: Self = Self(2);
    pub const UnormInt16: Self = Self(3);
    pub const UnormShort565: Self = Self(4);
    pub const UnormShort555: Self = Self(5);
    pub const UnormInt101010: Self = Self(6);
    pub const SignedInt8: Self = Self(7);
    pub const SignedInt16: Self = Self(8);
    pub const SignedInt32: Self = Self(9);
    pub const UnsignedInt8: Self = Self(10);
    pub const UnsignedInt16: Self = Self(11);
    pub const UnsignedInt32: Self = Self(12);
    pub const HalfFloat: Self = Self(13);
    pub const Float: Self = Self(14);
    pub const UnormInt24: Self = Self(15);
    pub const UnormInt101010_2: Self = Self(16);
    pub const UnormInt10X6EXT: Self = Self(17);
    pub const UnsignedIntRaw10EXT: Self = Self(19);
    pub const UnsignedIntRaw12EXT: Self = Self(20);
    pub const UnormInt2_101010EXT: Self = Self(21);
    pub const UnsignedInt10X6EXT: Self = Self(22);
    pub const UnsignedInt12X4EXT: Self = Self(23);
    pub const UnsignedInt14X2EXT: Self = Self(24);
    pub const UnormInt12X4EXT: Self = Self(25);
    pub const UnormInt14X2EXT: Self = Self(26);
}

enumeration!(FPRoundingMode);
impl FPRoundingMode {
    pub const RTE: Self = Self(0);
    pub const RTZ: Self = Self(1);
    pub const RTP: Self = Self(2);
    pub const RTN: Self = Self(3);
}

enumeration!(FPDenormMode);
impl FPDenormMode {
    pub const Preserve: Self = Self(0);
    pub const FlushToZero: Self = Self(1);
}

enumeration!(QuantizationModes);
impl QuantizationModes {
    pub const TRN: Self = Self(0);
    pub const TRN_ZERO: Self = Self(1);
    pub const RND: Self = Self(2);
    pub const RND_ZERO: Self = Self(3);
    pub const RND_INF: Self = Self(4);
    pub const RND_MIN_INF: Self = Self(5);
    pub const RND_CONV: Self = Self(6);
    pub const RND_CONV_ODD: Self = Self(7);
}

enumeration!(FPOperationMode);
impl FPOperationMode {
    pub const IEEE: Self = Self(0);
    pub const ALT: Self = Self(1);
}

enumeration!(OverflowModes);
impl OverflowModes {
    pub const WRAP: Self = Self(0);
    pub const SAT: Self = Self(1);
    pub const SAT_ZERO: Self = Self(2);
    pub const SAT_SYM: Self = Self(3);
}

enumeration!(LinkageType);
impl LinkageType {
    pub const Export: Self = Self(0);
    pub const Import: Self = Self(1);
    pub const LinkOnceODR: Self = Self(2);
    pub const WeakAMD: Self = Self(3);
}

enumeration!(AccessQualifier);
impl AccessQualifier {
    pub const ReadOnly: Self = Self(0);
    pub const WriteOnly: Self = Self(1);
    pub const ReadWrite: Self = Self(2);
}

enumeration!(HostAccessQualifier);
impl HostAccessQualifier {
    pub const NoneINTEL: Self = Self(0);
    pub const ReadINTEL: Self = Self(1);
    pub const WriteINTEL: Self = Self(2);
    pub const ReadWriteINTEL: Self = Self(3);
}

enumeration!(FunctionParameterAttribute);
impl FunctionParameterAttribute {
    pub const Zext: Self = Self(0);
    pub const Sext: Self = Self(1);
    pub const ByVal: Self = Self(2);
    pub const Sret: Self = Self(3);
    pub const NoAlias: Self = Self(4);
    pub const NoCapture: Self = Self(5);
    pub const NoWrite: Self = Self(6);
    pub const NoReadWrite: Self = Self(7);
    pub const RuntimeAlignedALTERA: Self = Self(5940);
    pub const RuntimeAlignedINTEL: Self = Self(5940);
}

enumeration!(Decoration);
impl Decoration {
    pub const RelaxedPrecision: Self = Self(0);
    pub const SpecId: Self = Self(1);
    pub const Block: Self = Self(2);
    pub const BufferBlock: Self = Self(3);
    pub const RowMajor: Self = Self(4);
    pub const ColMajor: Self = Self(5);
    pub const ArrayStride: Self = Self(6);
    pub const MatrixStride: Self = Self(7);
    pub const GLSLShared: Self = Self(8);
    pub const GLSLPacked: Self = Self(9);
    pub const CPacked: Self = Self(10);
    pub const BuiltIn: Self = Self(11);
    pub const NoPerspective: Self = Self(13);
    pub const Flat: Self = Self(14);
    pub const Patch: Self = Self(15);
    pub const Centroid: Self = Self(16);
    pub const Sample: Self = Self(17);
    pub const Invariant: Self = Self(18);
    pub const Restrict: Self = Self(19);
    pub const Aliased: Self = Self(20);
    pub const Volatile: Self = Self(21);
    pub const Constant: Self = Self(22);
    pub const Coherent: Self = Self(23);
    pub const NonWritable: Self = Self(24);
    pub const NonReadable: Self = Self(25);
    pub const Uniform: Self = Self(26);
    pub const UniformId: Self = Self(27);
    pub const SaturatedConversion: Self = Self(28);
    pub const Stream: Self = Self(29);
    pub const Location: Self = Self(30);
    pub const Component: Self = Self(31);
    pub const Index: Self = Self(32);
    pub const Binding: Self = Self(33);
    pub const DescriptorSet: Self = Self(34);
    pub const Offset: Self = Self(35);
    pub const XfbBuffer: Self = Self(36);
    pub const XfbStride: Self = Self(37);
    pub const FuncParamAttr: Self = Self(38);
    pub const FPRoundingMode: Self = Self(39);
    pub const FPFastMathMode: Self = Self(40);
    pub const LinkageAttributes: Self = Self(41);
    pub const NoContraction: Self = Self(42);
    pub const InputAttachmentIndex: Self = Self(43);
    pub const Alignment: Self = Self(44);
    pub const MaxByteOffset: Self = Self(45);
    pub const AlignmentId: Self = Self(46);
    pub const MaxByteOffsetId: Self = Self(47);
    pub const SaturatedToLargestFloat8NormalConversionEXT: Self = Self(4216);
    pub const NoSignedWrap: Self = Self(4469);
    pub const NoUnsignedWrap: Self = Self(4470);
    pub const WeightTextureQCOM: Self = Self(4487);
    pub const BlockMatchTextureQCOM: Self = Self(4488);
    pub const BlockMatchSamplerQCOM: Self = Self(4499);
    pub const ExplicitInterpAMD: Self = Self(4999);
    pub const NodeSharesPayloadLimitsWithAMDX: Self = Self(5019);
    pub const NodeMaxPayloadsAMDX: Self = Self(5020);
    pub const TrackFinishWritingAMDX: Self = Self(5078);
    pub const PayloadNodeNameAMDX: Self = Self(5091);
    pub const PayloadNodeBaseIndexAMDX: Self = Self(5098);
    pub const PayloadNodeSparseArrayAMDX: Self = Self(5099);
    pub const PayloadNodeArraySizeAMDX: Self = Self(5100);
    pub const PayloadDispatchIndirectAMDX: Self = Self(5105);
    pub const ArrayStrideIdEXT: Self = Self(5124);
    pub const OffsetIdEXT: Self = Self(5125);
    pub const UTFEncodedKHR: Self = Self(5145);
    pub const OverrideCoverageNV: Self = Self(5248);
    pub const PassthroughNV: Self = Self(5250);
    pub const ViewportRelativeNV: Self = Self(5252);
    pub const SecondaryViewportRelativeNV: Self = Self(5256);
    pub const PerPrimitiveEXT: Self = Self(5271);
    pub const PerPrimitiveNV: Self = Self(5271);
    pub const PerViewNV: Self = Self(5272);
    pub const PerTaskNV: Self = Self(5273);
    pub const PerVertexKHR: Self = Self(5285);
    pub const PerVertexNV: Self = Self(5285);
    pub const NonUniform: Self = Self(5300);
    pub const NonUniformEXT: Self = Self(5300);
    pub const RestrictPointer: Self = Self(5355);
    pub const RestrictPointerEXT: Self = Self(5355);
    pub const AliasedPointer: Self = Self(5356);
    pub const AliasedPointerEXT: Self = Self(5356);
    pub const MemberOffsetNV: Self = Self(5358);
    pub const HitObjectShaderRecordBufferNV: Self = Self(5386);
    pub const HitObjectShaderRecordBufferEXT: Self = Self(5389);
    pub const BankNV: Self = Self(5397);
    pub const BindlessSamplerNV: Self = Self(5398);
    pub const BindlessImageNV: Self = Self(5399);
    pub const BoundSamplerNV: Self = Self(5400);
    pub const BoundImageNV: Self = Self(5401);
    pub const CooperativeMatrixTransposeEXT: Self = Self(5440);
    pub const SIMTCallINTEL: Self = Self(5599);
    pub const ReferencedIndirectlyINTEL: Self = Self(5602);
    pub const ClobberINTEL: Self = Self(5607);
    pub const SideEffectsINTEL: Self = Self(5608);
    pub const VectorComputeVariableINTEL: Self = Self(5624);
    pub const FuncParamIOKindINTEL: Self = Self(5625);
    pub const VectorComputeFunctionINTEL: Self = Self(5626);
    pub const StackCallINTEL: Self = Self(5627);
    pub const GlobalVariableOffsetINTEL: Self = Self(5628);
    pub const CounterBuffer: Self = Self(5634);
    pub const HlslCounterBufferGOOGLE: Self = Self(5634);
    pub const UserSemantic: Self = Self(5635);
    pub const HlslSemanticGOOGLE: Self = Self(5635);
    pub const UserTypeGOOGLE: Self = Self(5636);
    pub const FunctionRoundingModeINTEL: Self = Self(5822);
    pub const FunctionDenormModeINTEL: Self = Self(5823);
    pub const RegisterALTERA: Self = Self(5825);
    pub const RegisterINTEL: Self = Self(5825);
    pub const MemoryALTERA: Self = Self(5826);
    pub const MemoryINTEL: Self = Self(5826);
    pub const NumbanksALTERA: Self = Self(5827);
    pub const NumbanksINTEL: Self = Self(5827);
    pub const BankwidthALTERA: Self = Self(5828);
    pub const BankwidthINTEL: Self = Self(5828);
    pub const MaxPrivateCopiesALTERA: Self = Self(5829);
    pub const MaxPrivateCopiesINTEL: Self = Self(5829);
    pub const SinglepumpALTERA: Self = Self(5830);
    pub const SinglepumpINTEL: Self = Self(5830);
    pub const DoublepumpALTERA: Self = Self(5831);
    pub const DoublepumpINTEL: Self = Self(5831);
    pub const MaxReplicatesALTERA: Self = Self(5832);
    pub const MaxReplicatesINTEL: Self = Self(5832);
    pub const SimpleDualPortALTERA: Self = Self(5833);
    pub const SimpleDualPortINTEL: Self = Self(5833);
    pub const MergeALTERA: Self = Self(5834);
    pub const MergeINTEL: Self = Self(5834);
    pub const BankBitsALTERA: Self = Self(5835);
    pub const BankBitsINTEL: Self = Self(5835);
    pub const ForcePow2DepthALTERA: Self = Self(5836);
    pub const ForcePow2DepthINTEL: Self = Self(5836);
    pub const StridesizeALTERA: Self = Self(5883);
    pub const StridesizeINTEL: Self = Self(5883);
    pub const WordsizeALTERA: Self = Self(5884);
    pub const WordsizeINTEL: Self = Self(5884);
    pub const TrueDualPortALTERA: Self = Self(5885);
    pub const TrueDualPortINTEL: Self = Self(5885);
    pub const BurstCoalesceALTERA: Self = Self(5899);
    pub const BurstCoalesceINTEL: Self = Self(5899);
    pub const CacheSizeALTERA: Self = Self(5900);
    pub const CacheSizeINTEL: Self = Self(5900);
    pub const DontStaticallyCoalesceALTERA: Self = Self(5901);
    pub const DontStaticallyCoalesceINTEL: Self = Self(5901);
    pub const PrefetchALTERA: Self = Self(5902);
    pub const PrefetchINTEL: Self = Self(5902);
    pub const StallEnableALTERA: Self = Self(5905);
    pub const StallEnableINTEL: Self = Self(5905);
    pub const FuseLoopsInFunctionALTERA: Self = Self(5907);
    pub const FuseLoopsInFunctionINTEL: Self = Self(5907);
    pub const MathOpDSPModeALTERA: Self = Self(5909);
    pub const MathOpDSPModeINTEL: Self = Self(5909);
    pub const AliasScopeINTEL: Self = Self(5914);
    pub const NoAliasINTEL: Self = Self(5915);
    pub const InitiationIntervalALTERA: Self = Self(5917);
    pub const InitiationIntervalINTEL: Self = Self(5917);
    pub const MaxConcurrencyALTERA: Self = Self(5918);
    pub const MaxConcurrencyINTEL: Self = Self(5918);
    pub const PipelineEnableALTERA: Self = Self(5919);
    pub const PipelineEnableINTEL: Self = Self(5919);
    pub const BufferLocationALTERA: Self = Self(5921);
    pub const BufferLocationINTEL: Self = Self(5921);
    pub const IOPipeStorageALTERA: Self = Self(5944);
    pub const IOPipeStorageINTEL: Self = Self(5944);
    pub const FunctionFloatingPointModeINTEL: Self = Self(6080);
    pub const SingleElementVectorINTEL: Self = Self(6085);
    pub const VectorComputeCallableFunctionINTEL: Self = Self(6087);
    pub const MediaBlockIOINTEL: Self = Self(6140);
    pub const StallFreeALTERA: Self = Self(6151);
    pub const StallFreeINTEL: Self = Self(6151);
    pub const FPMaxErrorDecorationINTEL: Self = Self(6170);
    pub const LatencyControlLabelALTERA: Self = Self(6172);
    pub const LatencyControlLabelINTEL: Self = Self(6172);
    pub const LatencyControlConstraintALTERA: Self = Self(6173);
    pub const LatencyControlConstraintINTEL: Self = Self(6173);
    pub const ConduitKernelArgumentALTERA: Self = Self(6175);
    pub const ConduitKernelArgumentINTEL: Self = Self(6175);
    pub const RegisterMapKernelArgumentALTERA: Self = Self(6176);
    pub const RegisterMapKernelArgumentINTEL: Self = Self(6176);
    pub const MMHostInterfaceAddressWidthALTERA: Self = Self(6177);
    pub const MMHostInterfaceAddressWidthINTEL: Self = Self(6177);
    pub const MMHostInterfaceDataWidthALTERA: Self = Self(6178);
    pub const MMHostInterfaceDataWidthINTEL: Self = Self(6178);
    pub const MMHostInterfaceLatencyALTERA: Self = Self(6179);
    pub const MMHostInterfaceLatencyINTEL: Self = Self(6179);
    pub const MMHostInterfaceReadWriteModeALTERA: Self = Self(6180);
    pub const MMHostInterfaceReadWriteModeINTEL: Self = Self(6180);
    pub const MMHostInterfaceMaxBurstALTERA: Self = Self(6181);
    pub const MMHostInterfaceMaxBurstINTEL: Self = Self(6181);
    pub const MMHostInterfaceWaitRequestALTERA: Self = Self(6182);
    pub const MMHostInterfaceWaitRequestINTEL: Self = Self(6182);
    pub const StableKernelArgumentALTERA: Self = Self(6183);
    pub const StableKernelArgumentINTEL: Self = Self(6183);
    pub const HostAccessINTEL: Self = Self(6188);
    pub const InitModeALTERA: Self = Self(6190);
    pub const InitModeINTEL: Self = Self(6190);
    pub const ImplementInRegisterMapALTERA: Self = Self(6191);
    pub const ImplementInRegisterMapINTEL: Self = Self(6191);
    pub const ConditionalINTEL: Self = Self(6247);
    pub const CacheControlLoadINTEL: Self = Self(6442);
    pub const CacheControlStoreINTEL: Self = Self(6443);
    pub const IntrinsicSAMSUNG: Self = Self(7040);
    /// Has ids as operands, so it needs `OpDecorateId`.
    #[inline]
    pub fn is_by_id(self) -> bool { matches!(self, Self::AliasScopeINTEL | Self::AlignmentId | Self::ArrayStrideIdEXT | Self::CounterBuffer | Self::MaxByteOffsetId | Self::NoAliasINTEL | Self::NodeMaxPayloadsAMDX | Self::NodeSharesPayloadLimitsWithAMDX | Self::OffsetIdEXT | Self::PayloadNodeArraySizeAMDX | Self::PayloadNodeBaseIndexAMDX | Self::PayloadNodeNameAMDX | Self::UniformId) }
    /// Has a string as its first operand.
    #[inline]
    pub fn is_by_string(self) -> bool { matches!(self, Self::ClobberINTEL | Self::LinkageAttributes | Self::MemoryALTERA | Self::MergeALTERA | Self::UserSemantic | Self::UserTypeGOOGLE) }
    /// Applies only to members of a struct.
    #[inline]
    pub fn is_member_only(self) -> bool { matches!(self, Self::ColMajor | Self::MatrixStride | Self::OffsetIdEXT | Self::RowMajor) }
    /// Never applies to a member of a struct.
    #[inline]
    pub fn is_never_member(self) -> bool { matches!(self, Self::Aliased | Self::AliasedPointer | Self::Alignment | Self::AlignmentId | Self::ArrayStride | Self::ArrayStrideIdEXT | Self::Binding | Self::Block | Self::BufferBlock | Self::CPacked | Self::Constant | Self::CounterBuffer | Self::DescriptorSet | Self::FPFastMathMode | Self::FPRoundingMode | Self::FuncParamAttr | Self::GLSLPacked | Self::GLSLShared | Self::Index | Self::InputAttachmentIndex | Self::LinkageAttributes | Self::MaxByteOffset | Self::MaxByteOffsetId | Self::NoContraction | Self::NoSignedWrap | Self::NoUnsignedWrap | Self::NonUniform | Self::RestrictPointer | Self::SaturatedConversion | Self::SpecId | Self::Uniform | Self::UniformId) }
    /// Has its target checked even if a decoration group applies it.
    #[inline]
    pub fn is_checked_in_groups(self) -> bool { matches!(self, Self::Block | Self::BufferBlock | Self::Component | Self::FPRoundingMode | Self::Location | Self::NoSignedWrap | Self::NoUnsignedWrap | Self::NonReadable | Self::NonWritable | Self::RelaxedPrecision | Self::Uniform | Self::UniformId) }
    /// May be applied to one target several times.
    #[inline]
    pub fn is_repeatable(self) -> bool { matches!(self, Self::FuncParamAttr | Self::UserSemantic) }
    /// Is part of an explicit layout.
    #[inline]
    pub fn is_layout(self) -> bool { matches!(self, Self::ArrayStride | Self::ArrayStrideIdEXT | Self::Block | Self::BufferBlock | Self::ColMajor | Self::MatrixStride | Self::Offset | Self::OffsetIdEXT | Self::RowMajor) }
    /// Chooses how a fragment input is interpolated.
    #[inline]
    pub fn is_interpolation(self) -> bool { matches!(self, Self::Centroid | Self::Flat | Self::NoPerspective | Self::Sample) }
}

enumeration!(BuiltIn);
impl BuiltIn {
    pub const Position: Self = Self(0);
    pub const PointSize: Self = Self(1);
    pub const ClipDistance: Self = Self(3);
    pub const CullDistance: Self = Self(4);
    pub const VertexId: Self = Self(5);
    pub const InstanceId: Self = Self(6);
    pub const PrimitiveId: Self = Self(7);
    pub const InvocationId: Self = Self(8);
    pub const Layer: Self = Self(9);
    pub const ViewportIndex: Self = Self(10);
    pub const TessLevelOuter: Self = Self(11);
    pub const TessLevelInner: Self = Self(12);
    pub const TessCoord: Self = Self(13);
    pub const PatchVertices: Self = Self(14);
    pub const FragCoord: Self = Self(15);
    pub const PointCoord: Self = Self(16);
    pub const FrontFacing: Self = Self(17);
    pub const SampleId: Self = Self(18);
    pub const SamplePosition: Self = Self(19);
    pub const SampleMask: Self = Self(20);
    pub const FragDepth: Self = Self(22);
    pub const HelperInvocation: Self = Self(23);
    pub const NumWorkgroups: Self = Self(24);
    pub const WorkgroupSize: Self = Self(25);
    pub const WorkgroupId: Self = Self(26);
    pub const LocalInvocationId: Self = Self(27);
    pub const GlobalInvocationId: Self = Self(28);
    pub const LocalInvocationIndex: Self = Self(29);
    pub const WorkDim: Self = Self(30);
    pub const GlobalSize: Self = Self(31);
    pub const EnqueuedWorkgroupSize: Self = Self(32);
    pub const GlobalOffset: Self = Self(33);
    pub const GlobalLinearId: Self = Self(34);
    pub const SubgroupSize: Self = Self(36);
    pub const SubgroupMaxSize: Self = Self(37);
    pub const NumSubgroups: Self = Self(38);
    pub const NumEnqueuedSubgroups: Self = Self(39);
    pub const SubgroupId: Self = Self(40);
    pub const SubgroupLocalInvocationId: Self = Self(41);
    pub const VertexIndex: Self = Self(42);
    pub const InstanceIndex: Self = Self(43);
    pub const CoreIDARM: Self = Self(4160);
    pub const CoreCountARM: Self = Self(4161);
    pub const CoreMaxIDARM: Self = Self(4162);
    pub const WarpIDARM: Self = Self(4163);
    pub const WarpMaxIDARM: Self = Self(4164);
    pub const SubgroupEqMask: Self = Self(4416);
    pub const SubgroupEqMaskKHR: Self = Self(4416);
    pub const SubgroupGeMask: Self = Self(4417);
    pub const SubgroupGeMaskKHR: Self = Self(4417);
    pub const SubgroupGtMask: Self = Self(4418);
    pub const SubgroupGtMaskKHR: Self = Self(4418);
    pub const SubgroupLeMask: Self = Self(4419);
    pub const SubgroupLeMaskKHR: Self = Self(4419);
    pub const SubgroupLtMask: Self = Self(4420);
    pub const SubgroupLtMaskKHR: Self = Self(4420);
    pub const BaseVertex: Self = Self(4424);
    pub const BaseInstance: Self = Self(4425);
    pub const DrawIndex: Self = Self(4426);
    pub const PrimitiveShadingRateKHR: Self = Self(4432);
    pub const DeviceIndex: Self = Self(4438);
    pub const ViewIndex: Self = Self(4440);
    pub const ShadingRateKHR: Self = Self(4444);
    pub const TileOffsetQCOM: Self = Self(4492);
    pub const TileDimensionQCOM: Self = Self(4493);
    pub const TileApronSizeQCOM: Self = Self(4494);
    pub const BaryCoordNoPerspAMD: Self = Self(4992);
    pub const BaryCoordNoPerspCentroidAMD: Self = Self(4993);
    pub const BaryCoordNoPerspSampleAMD: Self = Self(4994);
    pub const BaryCoordSmoothAMD: Self = Self(4995);
    pub const BaryCoordSmoothCentroidAMD: Self = Self(4996);
    pub const BaryCoordSmoothSampleAMD: Self = Self(4997);
    pub const BaryCoordPullModelAMD: Self = Self(4998);
    pub const FragStencilRefEXT: Self = Self(5014);
    pub const RemainingRecursionLevelsAMDX: Self = Self(5021);
    pub const ShaderIndexAMDX: Self = Self(5073);
    pub const SamplerHeapEXT: Self = Self(5122);
    pub const ResourceHeapEXT: Self = Self(5123);
    pub const ViewportMaskNV: Self = Self(5253);
    pub const SecondaryPositionNV: Self = Self(5257);
    pub const SecondaryViewportMaskNV: Self = Self(5258);
    pub const PositionPerViewNV: Self = Self(5261);
    pub const ViewportMaskPerViewNV: Self = Self(5262);
    pub const FullyCoveredEXT: Self = Self(5264);
    pub const TaskCountNV: Self = Self(5274);
    pub const PrimitiveCountNV: Self = Self(5275);
    pub const PrimitiveIndicesNV: Self = Self(5276);
    pub const ClipDistancePerViewNV: Self = Self(5277);
    pub const CullDistancePerViewNV: Self = Self(5278);
    pub const LayerPerViewNV: Self = Self(5279);
    pub const MeshViewCountNV: Self = Self(5280);
    pub const MeshViewIndicesNV: Self = Self(5281);
    pub const BaryCoordKHR: Self = Self(5286);
    pub const BaryCoordNV: Self = Self(5286);
    pub const BaryCoordNoPerspKHR: Self = Self(5287);
    pub const BaryCoordNoPerspNV: Self = Self(5287);
    pub const FragSizeEXT: Self = Self(5292);
    pub const FragmentSizeNV: Self = Self(5292);
    pub const FragInvocationCountEXT: Self = Self(5293);
    pub const InvocationsPerPixelNV: Self = Self(5293);
    pub const PrimitivePointIndicesEXT: Self = Self(5294);
    pub const PrimitiveLineIndicesEXT: Self = Self(5295);
    pub const PrimitiveTriangleIndicesEXT: Self = Self(5296);
    pub const CullPrimitiveEXT: Self = Self(5299);
    pub const LaunchIdKHR: Self = Self(5319);
    pub const LaunchIdNV: Self = Self(5319);
    pub const LaunchSizeKHR: Self = Self(5320);
    pub const LaunchSizeNV: Self = Self(5320);
    pub const WorldRayOriginKHR: Self = Self(5321);
    pub const WorldRayOriginNV: Self = Self(5321);
    pub const WorldRayDirectionKHR: Self = Self(5322);
    pub const WorldRayDirectionNV: Self = Self(5322);
    pub const ObjectRayOriginKHR: Self = Self(5323);
    pub const ObjectRayOriginNV: Self = Self(5323);
    pub const ObjectRayDirectionKHR: Self = Self(5324);
    pub const ObjectRayDirectionNV: Self = Self(5324);
    pub const RayTminKHR: Self = Self(5325);
    pub const RayTminNV: Self = Self(5325);
    pub const RayTmaxKHR: Self = Self(5326);
    pub const RayTmaxNV: Self = Self(5326);
    pub const InstanceCustomIndexKHR: Self = Self(5327);
    pub const InstanceCustomIndexNV: Self = Self(5327);
    pub const ObjectToWorldKHR: Self = Self(5330);
    pub const ObjectToWorldNV: Self = Self(5330);
    pub const WorldToObjectKHR: Self = Self(5331);
    pub const WorldToObjectNV: Self = Self(5331);
    pub const HitTNV: Self = Self(5332);
    pub const HitKindKHR: Self = Self(5333);
    pub const HitKindNV: Self = Self(5333);
    pub const CurrentRayTimeNV: Self = Self(5334);
    pub const HitTriangleVertexPositionsKHR: Self = Self(5335);
    pub const HitMicroTriangleVertexPositionsNV: Self = Self(5337);
    pub const HitMicroTriangleVertexBarycentricsNV: Self = Self(5344);
    pub const IncomingRayFlagsKHR: Self = Self(5351);
    pub const IncomingRayFlagsNV: Self = Self(5351);
    pub const RayGeometryIndexKHR: Self = Self(5352);
    pub const HitIsSphereNV: Self = Self(5359);
    pub const HitIsLSSNV: Self = Self(5360);
    pub const HitSpherePositionNV: Self = Self(5361);
    pub const WarpsPerSMNV: Self = Self(5374);
    pub const SMCountNV: Self = Self(5375);
    pub const WarpIDNV: Self = Self(5376);
    pub const SMIDNV: Self = Self(5377);
    pub const HitLSSPositionsNV: Self = Self(5396);
    pub const HitKindFrontFacingMicroTriangleNV: Self = Self(5405);
    pub const HitKindBackFacingMicroTriangleNV: Self = Self(5406);
    pub const HitSphereRadiusNV: Self = Self(5420);
    pub const HitLSSRadiiNV: Self = Self(5421);
    pub const ClusterIDNV: Self = Self(5436);
    pub const CullMaskKHR: Self = Self(6021);
    /// Changes if an invocation moves to another subgroup.
    #[inline]
    pub fn is_movable(self) -> bool { matches!(self, Self::SMIDNV | Self::SubgroupEqMask | Self::SubgroupGeMask | Self::SubgroupGtMask | Self::SubgroupLeMask | Self::SubgroupLocalInvocationId | Self::SubgroupLtMask | Self::SubgroupSize | Self::WarpIDNV) }
    /// Holds the vertices of each primitive of a mesh.
    #[inline]
    pub fn is_mesh_indices(self) -> bool { matches!(self, Self::PrimitiveLineIndicesEXT | Self::PrimitivePointIndicesEXT | Self::PrimitiveTriangleIndicesEXT) }
}

enumeration!(Scope);
impl Scope {
    pub const CrossDevice: Self = Self(0);
    pub const Device: Self = Self(1);
    pub const Workgroup: Self = Self(2);
    pub const Subgroup: Self = Self(3);
    pub const Invocation: Self = Self(4);
    pub const QueueFamily: Self = Self(5);
    pub const QueueFamilyKHR: Self = Self(5);
    pub const ShaderCallKHR: Self = Self(6);
}

enumeration!(GroupOperation);
impl GroupOperation {
    pub const Reduce: Self = Self(0);
    pub const InclusiveScan: Self = Self(1);
    pub const ExclusiveScan: Self = Self(2);
    pub const ClusteredReduce: Self = Self(3);
    pub const PartitionedReduceEXT: Self = Self(6);
    pub const PartitionedReduceNV: Self = Self(6);
    pub const PartitionedInclusiveScanEXT: Self = Self(7);
    pub const PartitionedInclusiveScanNV: Self = Self(7);
    pub const PartitionedExclusiveScanEXT: Self = Self(8);
    pub const PartitionedExclusiveScanNV: Self = Self(8);
}

enumeration!(KernelEnqueueFlags);
impl KernelEnqueueFlags {
    pub const NoWait: Self = Self(0);
    pub const WaitKernel: Self = Self(1);
    pub const WaitWorkGroup: Self = Self(2);
}

enumeration!(Capability);
impl Capability {
    pub const Matrix: Self = Self(0);
    pub const Shader: Self = Self(1);
    pub const Geometry: Self = Self(2);
    pub const Tessellation: Self = Self(3);
    pub const Addresses: Self = Self(4);
    pub const Linkage: Self = Self(5);
    pub const Kernel: Self = Self(6);
    pub const Vector16: Self = Self(7);
    pub const Float16Buffer: Self = Self(8);
    pub const Float16: Self = Self(9);
    pub const Float64: Self = Self(10);
    pub const Int64: Self = Self(11);
    pub const Int64Atomics: Self = Self(12);
    pub const ImageBasic: Self = Self(13);
    pub const ImageReadWrite: Self = Self(14);
    pub const ImageMipmap: Self = Self(15);
    pub const Pipes: Self = Self(17);
    pub const Groups: Self = Self(18);
    pub const DeviceEnqueue: Self = Self(19);
    pub const LiteralSampler: Self = Self(20);
    pub const AtomicStorage: Self = Self(21);
    pub const Int16: Self = Self(22);
    pub const TessellationPointSize: Self = Self(23);
    pub const GeometryPointSize: Self = Self(24);
    pub const ImageGatherExtended: Self = Self(25);
    pub const StorageImageMultisample: Self = Self(27);
    pub const UniformBufferArrayDynamicIndexing: Self = Self(28);
    pub const SampledImageArrayDynamicIndexing: Self = Self(29);
    pub const StorageBufferArrayDynamicIndexing: Self = Self(30);
    pub const StorageImageArrayDynamicIndexing: Self = Self(31);
    pub const ClipDistance: Self = Self(32);
    pub const CullDistance: Self = Self(33);
    pub const ImageCubeArray: Self = Self(34);
    pub const SampleRateShading: Self = Self(35);
    pub const ImageRect: Self = Self(36);
    pub const SampledRect: Self = Self(37);
    pub const GenericPointer: Self = Self(38);
    pub const Int8: Self = Self(39);
    pub const InputAttachment: Self = Self(40);
    pub const SparseResidency: Self = Self(41);
    pub const MinLod: Self = Self(42);
    pub const Sampled1D: Self = Self(43);
    pub const Image1D: Self = Self(44);
    pub const SampledCubeArray: Self = Self(45);
    pub const SampledBuffer: Self = Self(46);
    pub const ImageBuffer: Self = Self(47);
    pub const ImageMSArray: Self = Self(48);
    pub const StorageImageExtendedFormats: Self = Self(49);
    pub const ImageQuery: Self = Self(50);
    pub const DerivativeControl: Self = Self(51);
    pub const InterpolationFunction: Self = Self(52);
    pub const TransformFeedback: Self = Self(53);
    pub const GeometryStreams: Self = Self(54);
    pub const StorageImageReadWithoutFormat: Self = Self(55);
    pub const StorageImageWriteWithoutFormat: Self = Self(56);
    pub const MultiViewport: Self = Self(57);
    pub const SubgroupDispatch: Self = Self(58);
    pub const NamedBarrier: Self = Self(59);
    pub const PipeStorage: Self = Self(60);
    pub const GroupNonUniform: Self = Self(61);
    pub const GroupNonUniformVote: Self = Self(62);
    pub const GroupNonUniformArithmetic: Self = Self(63);
    pub const GroupNonUniformBallot: Self = Self(64);
    pub const GroupNonUniformShuffle: Self = Self(65);
    pub const GroupNonUniformShuffleRelative: Self = Self(66);
    pub const GroupNonUniformClustered: Self = Self(67);
    pub const GroupNonUniformQuad: Self = Self(68);
    pub const ShaderLayer: Self = Self(69);
    pub const ShaderViewportIndex: Self = Self(70);
    pub const UniformDecoration: Self = Self(71);
    pub const CoreBuiltinsARM: Self = Self(4165);
    pub const TileImageColorReadAccessEXT: Self = Self(4166);
    pub const TileImageDepthReadAccessEXT: Self = Self(4167);
    pub const TileImageStencilReadAccessEXT: Self = Self(4168);
    pub const TensorsARM: Self = Self(4174);
    pub const StorageTensorArrayDynamicIndexingARM: Self = Self(4175);
    pub const StorageTensorArrayNonUniformIndexingARM: Self = Self(4176);
    pub const GraphARM: Self = Self(4191);
    pub const CooperativeMatrixLayoutsARM: Self = Self(4201);
    pub const Float8EXT: Self = Self(4212);
    pub const Float8CooperativeMatrixEXT: Self = Self(4213);
    pub const Float6EXT: Self = Self(4228);
    pub const Float4EXT: Self = Self(4229);
    pub const Float8UnsignedE8M0EXT: Self = Self(4230);
    pub const MXInt8EXT: Self = Self(4231);
    pub const BitcastExtractEXT: Self = Self(4232);
    pub const FragmentShadingRateKHR: Self = Self(4422);
    pub const SubgroupBallotKHR: Self = Self(4423);
    pub const DrawParameters: Self = Self(4427);
    pub const WorkgroupMemoryExplicitLayoutKHR: Self = Self(4428);
    pub const WorkgroupMemoryExplicitLayout8BitAccessKHR: Self = Self(4429);
    pub const WorkgroupMemoryExplicitLayout16BitAccessKHR: Self = Self(4430);
    pub const SubgroupVoteKHR: Self = Self(4431);
    pub const StorageBuffer16BitAccess: Self = Self(4433);
    pub const StorageUniformBufferBlock16: Self = Self(4433);
    pub const UniformAndStorageBuffer16BitAccess: Self = Self(4434);
    pub const StorageUniform16: Self = Self(4434);
    pub const StoragePushConstant16: Self = Self(4435);
    pub const StorageInputOutput16: Self = Self(4436);
    pub const DeviceGroup: Self = Self(4437);
    pub const MultiView: Self = Self(4439);
    pub const VariablePointersStorageBuffer: Self = Self(4441);
    pub const VariablePointers: Self = Self(4442);
    pub const AtomicStorageOps: Self = Self(4445);
    pub const SampleMaskPostDepthCoverage: Self = Self(4447);
    pub const StorageBuffer8BitAccess: Self = Self(4448);
    pub const UniformAndStorageBuffer8BitAccess: Self = Self(4449);
    pub const StoragePushConstant8: Self = Self(4450);
    pub const DenormPreserve: Self = Self(4464);
    pub const DenormFlushToZero: Self = Self(4465);
    pub const SignedZeroInfNanPreserve: Self = Self(4466);
    pub const RoundingModeRTE: Self = Self(4467);
    pub const RoundingModeRTZ: Self = Self(4468);
    pub const RayQueryProvisionalKHR: Self = Self(4471);
    pub const RayQueryKHR: Self = Self(4472);
    pub const UntypedPointersKHR: Self = Self(4473);
    pub const RayTraversalPrimitiveCullingKHR: Self = Self(4478);
    pub const RayTracingKHR: Self = Self(4479);
    pub const TextureSampleWeightedQCOM: Self = Self(4484);
    pub const TextureBoxFilterQCOM: Self = Self(4485);
    pub const TextureBlockMatchQCOM: Self = Self(4486);
    pub const TileShadingQCOM: Self = Self(4495);
    pub const CooperativeMatrixConversionQCOM: Self = Self(4496);
    pub const TextureBlockMatch2QCOM: Self = Self(4498);
    pub const MultipleWaitQueuesQCOM: Self = Self(4539);
    pub const ImageGatherLinearQCOM: Self = Self(4543);
    pub const ImageGatherExtendedModesQCOM: Self = Self(4544);
    pub const Float16ImageAMD: Self = Self(5008);
    pub const ImageGatherBiasLodAMD: Self = Self(5009);
    pub const FragmentMaskAMD: Self = Self(5010);
    pub const StencilExportEXT: Self = Self(5013);
    pub const ImageReadWriteLodAMD: Self = Self(5015);
    pub const Int64ImageEXT: Self = Self(5016);
    pub const ShaderClockKHR: Self = Self(5055);
    pub const ShaderEnqueueAMDX: Self = Self(5067);
    pub const QuadControlKHR: Self = Self(5087);
    pub const Int4TypeINTEL: Self = Self(5112);
    pub const Int4CooperativeMatrixINTEL: Self = Self(5114);
    pub const BFloat16TypeKHR: Self = Self(5116);
    pub const BFloat16DotProductKHR: Self = Self(5117);
    pub const BFloat16CooperativeMatrixKHR: Self = Self(5118);
    pub const AbortKHR: Self = Self(5120);
    pub const DescriptorHeapEXT: Self = Self(5128);
    pub const ConstantDataKHR: Self = Self(5146);
    pub const PoisonFreezeKHR: Self = Self(5156);
    pub const WeakLinkageAMD: Self = Self(5181);
    pub const SampleMaskOverrideCoverageNV: Self = Self(5249);
    pub const GeometryShaderPassthroughNV: Self = Self(5251);
    pub const ShaderViewportIndexLayerEXT: Self = Self(5254);
    pub const ShaderViewportIndexLayerNV: Self = Self(5254);
    pub const ShaderViewportMaskNV: Self = Self(5255);
    pub const ShaderStereoViewNV: Self = Self(5259);
    pub const PerViewAttributesNV: Self = Self(5260);
    pub const FragmentFullyCoveredEXT: Self = Self(5265);
    pub const MeshShadingNV: Self = Self(5266);
    pub const ImageFootprintNV: Self = Self(5282);
    pub const MeshShadingEXT: Self = Self(5283);
    pub const FragmentBarycentricKHR: Self = Self(5284);
    pub const FragmentBarycentricNV: Self = Self(5284);
    pub const ComputeDerivativeGroupQuadsKHR: Self = Self(5288);
    pub const ComputeDerivativeGroupQuadsNV: Self = Self(5288);
    pub const FragmentDensityEXT: Self = Self(5291);
    pub const ShadingRateNV: Self = Self(5291);
    pub const GroupNonUniformPartitionedEXT: Self = Self(5297);
    pub const GroupNonUniformPartitionedNV: Self = Self(5297);
    pub const ShaderNonUniform: Self = Self(5301);
    pub const ShaderNonUniformEXT: Self = Self(5301);
    pub const RuntimeDescriptorArray: Self = Self(5302);
    pub const RuntimeDescriptorArrayEXT: Self = Self(5302);
    pub const InputAttachmentArrayDynamicIndexing: Self = Self(5303);
    pub const InputAttachmentArrayDynamicIndexingEXT: Self = Self(5303);
    pub const UniformTexelBufferArrayDynamicIndexing: Self = Self(5304);
    pub const UniformTexelBufferArrayDynamicIndexingEXT: Self = Self(5304);
    pub const StorageTexelBufferArrayDynamicIndexing: Self = Self(5305);
    pub const StorageTexelBufferArrayDynamicIndexingEXT: Self = Self(5305);
    pub const UniformBufferArrayNonUniformIndexing: Self = Self(5306);
    pub const UniformBufferArrayNonUniformIndexingEXT: Self = Self(5306);
    pub const SampledImageArrayNonUniformIndexing: Self = Self(5307);
    pub const SampledImageArrayNonUniformIndexingEXT: Self = Self(5307);
    pub const StorageBufferArrayNonUniformIndexing: Self = Self(5308);
    pub const StorageBufferArrayNonUniformIndexingEXT: Self = Self(5308);
    pub const StorageImageArrayNonUniformIndexing: Self = Self(5309);
    pub const StorageImageArrayNonUniformIndexingEXT: Self = Self(5309);
    pub const InputAttachmentArrayNonUniformIndexing: Self = Self(5310);
    pub const InputAttachmentArrayNonUniformIndexingEXT: Self = Self(5310);
    pub const UniformTexelBufferArrayNonUniformIndexing: Self = Self(5311);
    pub const UniformTexelBufferArrayNonUniformIndexingEXT: Self = Self(5311);
    pub const StorageTexelBufferArrayNonUniformIndexing: Self = Self(5312);
    pub const StorageTexelBufferArrayNonUniformIndexingEXT: Self = Self(5312);
    pub const RayTracingPositionFetchKHR: Self = Self(5336);
    pub const RayTracingNV: Self = Self(5340);
    pub const RayTracingMotionBlurNV: Self = Self(5341);
    pub const VulkanMemoryModel: Self = Self(5345);
    pub const VulkanMemoryModelKHR: Self = Self(5345);
    pub const VulkanMemoryModelDeviceScope: Self = Self(5346);
    pub const VulkanMemoryModelDeviceScopeKHR: Self = Self(5346);
    pub const PhysicalStorageBufferAddresses: Self = Self(5347);
    pub const PhysicalStorageBufferAddressesEXT: Self = Self(5347);
    pub const ComputeDerivativeGroupLinearKHR: Self = Self(5350);
    pub const ComputeDerivativeGroupLinearNV: Self = Self(5350);
    pub const RayTracingProvisionalKHR: Self = Self(5353);
    pub const CooperativeMatrixNV: Self = Self(5357);
    pub const FragmentShaderSampleInterlockEXT: Self = Self(5363);
    pub const FragmentShaderShadingRateInterlockEXT: Self = Self(5372);
    pub const ShaderSMBuiltinsNV: Self = Self(5373);
    pub const FragmentShaderPixelInterlockEXT: Self = Self(5378);
    pub const DemoteToHelperInvocation: Self = Self(5379);
    pub const DemoteToHelperInvocationEXT: Self = Self(5379);
    pub const DisplacementMicromapNV: Self = Self(5380);
    pub const RayTracingOpacityMicromapKHR: Self = Self(5381);
    pub const RayTracingOpacityMicromapEXT: Self = Self(5381);
    pub const ShaderInvocationReorderNV: Self = Self(5383);
    pub const ShaderInvocationReorderEXT: Self = Self(5388);
    pub const BindlessTextureNV: Self = Self(5390);
    pub const RayQueryPositionFetchKHR: Self = Self(5391);
    pub const CooperativeVectorNV: Self = Self(5394);
    pub const AtomicFloat16VectorNV: Self = Self(5404);
    pub const RayTracingDisplacementMicromapNV: Self = Self(5409);
    pub const RawAccessChainsNV: Self = Self(5414);
    pub const RayTracingSpheresGeometryNV: Self = Self(5418);
    pub const RayTracingLinearSweptSpheresGeometryNV: Self = Self(5419);
    pub const PushConstantBanksNV: Self = Self(5423);
    pub const LongVectorEXT: Self = Self(5425);
    pub const Shader64BitIndexingEXT: Self = Self(5426);
    pub const CooperativeMatrixConversionsEXT: Self = Self(5429);
    pub const CooperativeMatrixReductionsEXT: Self = Self(5430);
    pub const CooperativeMatrixReductionsNV: Self = Self(5430);
    pub const CooperativeMatrixConversionsNV: Self = Self(5431);
    pub const CooperativeMatrixPerElementOperationsEXT: Self = Self(5432);
    pub const CooperativeMatrixPerElementOperationsNV: Self = Self(5432);
    pub const CooperativeMatrixTensorAddressingNV: Self = Self(5433);
    pub const CooperativeMatrixBlockLoadsNV: Self = Self(5434);
    pub const CooperativeVectorTrainingNV: Self = Self(5435);
    pub const RayTracingClusterAccelerationStructureNV: Self = Self(5437);
    pub const CooperativeMatrixGetCoordinateEXT: Self = Self(5438);
    pub const TensorAddressingNV: Self = Self(5439);
    pub const CooperativeMatrixDecodeVectorNV: Self = Self(5447);
    pub const SubgroupShuffleINTEL: Self = Self(5568);
    pub const SubgroupBufferBlockIOINTEL: Self = Self(5569);
    pub const SubgroupImageBlockIOINTEL: Self = Self(5570);
    pub const SubgroupImageMediaBlockIOINTEL: Self = Self(5579);
    pub const RoundToInfinityINTEL: Self = Self(5582);
    pub const FloatingPointModeINTEL: Self = Self(5583);
    pub const IntegerFunctions2INTEL: Self = Self(5584);
    pub const FunctionPointersINTEL: Self = Self(5603);
    pub const IndirectReferencesINTEL: Self = Self(5604);
    pub const AsmINTEL: Self = Self(5606);
    pub const AtomicFloat32MinMaxEXT: Self = Self(5612);
    pub const AtomicFloat64MinMaxEXT: Self = Self(5613);
    pub const AtomicFloat16MinMaxEXT: Self = Self(5616);
    pub const VectorComputeINTEL: Self = Self(5617);
    pub const VectorAnyINTEL: Self = Self(5619);
    pub const ExpectAssumeKHR: Self = Self(5629);
    pub const SubgroupAvcMotionEstimationINTEL: Self = Self(5696);
    pub const SubgroupAvcMotionEstimationIntraINTEL: Self = Self(5697);
    pub const SubgroupAvcMotionEstimationChromaINTEL: Self = Self(5698);
    pub const VariableLengthArrayINTEL: Self = Self(5817);
    pub const FunctionFloatControlINTEL: Self = Self(5821);
    pub const FPGAMemoryAttributesALTERA: Self = Self(5824);
    pub const FPGAMemoryAttributesINTEL: Self = Self(5824);
    pub const FPFastMathModeINTEL: Self = Self(5837);
    pub const ArbitraryPrecisionIntegersALTERA: Self = Self(5844);
    pub const ArbitraryPrecisionIntegersINTEL: Self = Self(5844);
    pub const ArbitraryPrecisionFloatingPointALTERA: Self = Self(5845);
    pub const ArbitraryPrecisionFloatingPointINTEL: Self = Self(5845);
    pub const UnstructuredLoopControlsINTEL: Self = Self(5886);
    pub const FPGALoopControlsALTERA: Self = Self(5888);
    pub const FPGALoopControlsINTEL: Self = Self(5888);
    pub const KernelAttributesINTEL: Self = Self(5892);
    pub const FPGAKernelAttributesINTEL: Self = Self(5897);
    pub const FPGAMemoryAccessesALTERA: Self = Self(5898);
    pub const FPGAMemoryAccessesINTEL: Self = Self(5898);
    pub const FPGAClusterAttributesALTERA: Self = Self(5904);
    pub const FPGAClusterAttributesINTEL: Self = Self(5904);
    pub const LoopFuseALTERA: Self = Self(5906);
    pub const LoopFuseINTEL: Self = Self(5906);
    pub const FPGADSPControlALTERA: Self = Self(5908);
    pub const FPGADSPControlINTEL: Self = Self(5908);
    pub const MemoryAccessAliasingINTEL: Self = Self(5910);
    pub const FPGAInvocationPipeliningAttributesALTERA: Self = Self(5916);
    pub const FPGAInvocationPipeliningAttributesINTEL: Self = Self(5916);
    pub const FPGABufferLocationALTERA: Self = Self(5920);
    pub const FPGABufferLocationINTEL: Self = Self(5920);
    pub const ArbitraryPrecisionFixedPointALTERA: Self = Self(5922);
    pub const ArbitraryPrecisionFixedPointINTEL: Self = Self(5922);
    pub const USMStorageClassesALTERA: Self = Self(5935);
    pub const USMStorageClassesINTEL: Self = Self(5935);
    pub const RuntimeAlignedAttributeALTERA: Self = Self(5939);
    pub const RuntimeAlignedAttributeINTEL: Self = Self(5939);
    pub const IOPipesALTERA: Self = Self(5943);
    pub const IOPipesINTEL: Self = Self(5943);
    pub const BlockingPipesALTERA: Self = Self(5945);
    pub const BlockingPipesINTEL: Self = Self(5945);
    pub const FPGARegALTERA: Self = Self(5948);
    pub const FPGARegINTEL: Self = Self(5948);
    pub const DotProductInputAll: Self = Self(6016);
    pub const DotProductInputAllKHR: Self = Self(6016);
    pub const DotProductInput4x8Bit: Self = Self(6017);
    pub const DotProductInput4x8BitKHR: Self = Self(6017);
    pub const DotProductInput4x8BitPacked: Self = Self(6018);
    pub const DotProductInput4x8BitPackedKHR: Self = Self(6018);
    pub const DotProduct: Self = Self(6019);
    pub const DotProductKHR: Self = Self(6019);
    pub const RayCullMaskKHR: Self = Self(6020);
    pub const CooperativeMatrixKHR: Self = Self(6022);
    pub const ReplicatedCompositesEXT: Self = Self(6024);
    pub const BitInstructions: Self = Self(6025);
    pub const GroupNonUniformRotateKHR: Self = Self(6026);
    pub const FloatControls2: Self = Self(6029);
    pub const FMAKHR: Self = Self(6030);
    pub const RayTracingOpacityMicromapExecutionModeKHR: Self = Self(6032);
    pub const AtomicFloat32AddEXT: Self = Self(6033);
    pub const AtomicFloat64AddEXT: Self = Self(6034);
    pub const LongCompositesINTEL: Self = Self(6089);
    pub const OptNoneEXT: Self = Self(6094);
    pub const OptNoneINTEL: Self = Self(6094);
    pub const AtomicFloat16AddEXT: Self = Self(6095);
    pub const DebugInfoModuleINTEL: Self = Self(6114);
    pub const BFloat16ConversionINTEL: Self = Self(6115);
    pub const SplitBarrierEXT: Self = Self(6141);
    pub const SplitBarrierINTEL: Self = Self(6141);
    pub const ArithmeticFenceEXT: Self = Self(6144);
    pub const FPGAClusterAttributesV2ALTERA: Self = Self(6150);
    pub const FPGAClusterAttributesV2INTEL: Self = Self(6150);
    pub const FPGAKernelAttributesv2INTEL: Self = Self(6161);
    pub const TaskSequenceALTERA: Self = Self(6162);
    pub const TaskSequenceINTEL: Self = Self(6162);
    pub const FPMaxErrorINTEL: Self = Self(6169);
    pub const FPGALatencyControlALTERA: Self = Self(6171);
    pub const FPGALatencyControlINTEL: Self = Self(6171);
    pub const FPGAArgumentInterfacesALTERA: Self = Self(6174);
    pub const FPGAArgumentInterfacesINTEL: Self = Self(6174);
    pub const GlobalVariableHostAccessINTEL: Self = Self(6187);
    pub const GlobalVariableFPGADecorationsALTERA: Self = Self(6189);
    pub const GlobalVariableFPGADecorationsINTEL: Self = Self(6189);
    pub const SubgroupBufferPrefetchINTEL: Self = Self(6220);
    pub const Subgroup2DBlockIOINTEL: Self = Self(6228);
    pub const Subgroup2DBlockTransformINTEL: Self = Self(6229);
    pub const Subgroup2DBlockTransposeINTEL: Self = Self(6230);
    pub const SubgroupMatrixMultiplyAccumulateINTEL: Self = Self(6236);
    pub const TernaryBitwiseFunctionINTEL: Self = Self(6241);
    pub const UntypedVariableLengthArrayINTEL: Self = Self(6243);
    pub const SpecConditionalINTEL: Self = Self(6245);
    pub const FunctionVariantsINTEL: Self = Self(6246);
    pub const PredicatedIOINTEL: Self = Self(6257);
    pub const RoundedDivideSqrtINTEL: Self = Self(6265);
    pub const GroupUniformArithmeticKHR: Self = Self(6400);
    pub const TensorFloat32RoundingINTEL: Self = Self(6425);
    pub const MaskedGatherScatterINTEL: Self = Self(6427);
    pub const CacheControlsINTEL: Self = Self(6441);
    pub const RegisterLimitsINTEL: Self = Self(6460);
    pub const BindlessImagesINTEL: Self = Self(6528);
    pub const DotProductFloat16AccFloat32VALVE: Self = Self(6912);
    pub const DotProductFloat16AccFloat16VALVE: Self = Self(6913);
    pub const DotProductBFloat16AccVALVE: Self = Self(6914);
    pub const DotProductFloat8AccFloat32VALVE: Self = Self(6915);
    pub const IntrinsicSAMSUNG: Self = Self(7041);
    /// Lets some storage class hold 16-bit types.
    #[inline]
    pub fn is_for_16_bit_storage(self) -> bool { matches!(self, Self::StorageBuffer16BitAccess | Self::StorageInputOutput16 | Self::StoragePushConstant16 | Self::UniformAndStorageBuffer16BitAccess | Self::WorkgroupMemoryExplicitLayout16BitAccessKHR) }
    /// Is part of Vulkan 1.0.
    #[inline]
    pub fn is_in_vulkan_1_0(self) -> bool { matches!(self, Self::BFloat16TypeKHR | Self::BitcastExtractEXT | Self::ClipDistance | Self::CullDistance | Self::DerivativeControl | Self::Float16 | Self::Float4EXT | Self::Float64 | Self::Float6EXT | Self::Float8EXT | Self::Float8UnsignedE8M0EXT | Self::Geometry | Self::GeometryPointSize | Self::GeometryStreams | Self::Image1D | Self::ImageBuffer | Self::ImageCubeArray | Self::ImageGatherExtended | Self::ImageMSArray | Self::ImageQuery | Self::InputAttachment | Self::Int16 | Self::Int64 | Self::Int64Atomics | Self::Int8 | Self::InterpolationFunction | Self::MXInt8EXT | Self::Matrix | Self::MinLod | Self::MultiViewport | Self::PushConstantBanksNV | Self::SampleRateShading | Self::Sampled1D | Self::SampledBuffer | Self::SampledCubeArray | Self::SampledImageArrayDynamicIndexing | Self::Shader | Self::SparseResidency | Self::StorageBufferArrayDynamicIndexing | Self::StorageImageArrayDynamicIndexing | Self::StorageImageExtendedFormats | Self::StorageImageMultisample | Self::StorageImageReadWithoutFormat | Self::StorageImageWriteWithoutFormat | Self::Tessellation | Self::TessellationPointSize | Self::TransformFeedback | Self::UniformBufferArrayDynamicIndexing) }
    /// Was added by Vulkan 1.1.
    #[inline]
    pub fn is_in_vulkan_1_1(self) -> bool { matches!(self, Self::DeviceGroup | Self::DrawParameters | Self::GroupNonUniform | Self::GroupNonUniformArithmetic | Self::GroupNonUniformBallot | Self::GroupNonUniformClustered | Self::GroupNonUniformQuad | Self::GroupNonUniformShuffle | Self::GroupNonUniformShuffleRelative | Self::GroupNonUniformVote | Self::MultiView | Self::StorageBuffer16BitAccess | Self::StorageInputOutput16 | Self::StoragePushConstant16 | Self::UniformAndStorageBuffer16BitAccess | Self::VariablePointers | Self::VariablePointersStorageBuffer) }
    /// Was added by Vulkan 1.2.
    #[inline]
    pub fn is_in_vulkan_1_2(self) -> bool { matches!(self, Self::DenormFlushToZero | Self::DenormPreserve | Self::InputAttachmentArrayDynamicIndexing | Self::InputAttachmentArrayNonUniformIndexing | Self::PhysicalStorageBufferAddresses | Self::RoundingModeRTE | Self::RoundingModeRTZ | Self::RuntimeDescriptorArray | Self::SampledImageArrayNonUniformIndexing | Self::ShaderLayer | Self::ShaderNonUniform | Self::ShaderViewportIndex | Self::SignedZeroInfNanPreserve | Self::StorageBuffer8BitAccess | Self::StorageBufferArrayNonUniformIndexing | Self::StorageImageArrayNonUniformIndexing | Self::StoragePushConstant8 | Self::StorageTexelBufferArrayDynamicIndexing | Self::StorageTexelBufferArrayNonUniformIndexing | Self::UniformAndStorageBuffer8BitAccess | Self::UniformBufferArrayNonUniformIndexing | Self::UniformTexelBufferArrayDynamicIndexing | Self::UniformTexelBufferArrayNonUniformIndexing | Self::VulkanMemoryModel | Self::VulkanMemoryModelDeviceScope) }
    /// Was added by Vulkan 1.3.
    #[inline]
    pub fn is_in_vulkan_1_3(self) -> bool { matches!(self, Self::DemoteToHelperInvocation | Self::DotProduct | Self::DotProductInput4x8Bit | Self::DotProductInput4x8BitPacked | Self::DotProductInputAll) }
    /// Was added by Vulkan 1.4.
    #[inline]
    pub fn is_in_vulkan_1_4(self) -> bool { matches!(self, Self::FloatControls2) }
    /// Is part of OpenCL 1.2, in either profile.
    #[inline]
    pub fn is_in_opencl_1_2(self) -> bool { matches!(self, Self::Addresses | Self::Float16 | Self::Float16Buffer | Self::Float64 | Self::ImageBasic | Self::Int16 | Self::Int8 | Self::Kernel | Self::Linkage | Self::Vector16) }
    /// Is part of OpenCL 1.2 on a device with images.
    #[inline]
    pub fn is_in_opencl_images(self) -> bool { matches!(self, Self::Image1D | Self::ImageBuffer | Self::LiteralSampler | Self::Sampled1D | Self::SampledBuffer) }
    /// Was added by OpenCL 2.0.
    #[inline]
    pub fn is_in_opencl_2_0(self) -> bool { matches!(self, Self::DeviceEnqueue | Self::GenericPointer | Self::Groups | Self::Pipes) }
    /// Was added by OpenCL 2.2.
    #[inline]
    pub fn is_in_opencl_2_2(self) -> bool { matches!(self, Self::PipeStorage | Self::SubgroupDispatch) }
}

enumeration!(RayQueryIntersection);
impl RayQueryIntersection {
    pub const RayQueryCandidateIntersectionKHR: Self = Self(0);
    pub const RayQueryCommittedIntersectionKHR: Self = Self(1);
}

enumeration!(RayQueryCommittedIntersectionType);
impl RayQueryCommittedIntersectionType {
    pub const RayQueryCommittedIntersectionNoneKHR: Self = Self(0);
    pub const RayQueryCommittedIntersectionTriangleKHR: Self = Self(1);
    pub const RayQueryCommittedIntersectionGeneratedKHR: Self = Self(2);
}

enumeration!(RayQueryCandidateIntersectionType);
impl RayQueryCandidateIntersectionType {
    pub const RayQueryCandidateIntersectionTriangleKHR: Self = Self(0);
    pub const RayQueryCandidateIntersectionAABBKHR: Self = Self(1);
}

enumeration!(PackedVectorFormat);
impl PackedVectorFormat {
    pub const PackedVectorFormat4x8Bit: Self = Self(0);
    pub const PackedVectorFormat4x8BitKHR: Self = Self(0);
}

mask!(CooperativeMatrixOperands);
impl CooperativeMatrixOperands {
    pub const NoneKHR: Self = Self(0);
    pub const MatrixASignedComponentsKHR: Self = Self(1);
    pub const MatrixBSignedComponentsKHR: Self = Self(2);
    pub const MatrixCSignedComponentsKHR: Self = Self(4);
    pub const MatrixResultSignedComponentsKHR: Self = Self(8);
    pub const SaturatingAccumulationKHR: Self = Self(16);
}

enumeration!(CooperativeMatrixLayout);
impl CooperativeMatrixLayout {
    pub const RowMajorKHR: Self = Self(0);
    pub const ColumnMajorKHR: Self = Self(1);
    pub const RowBlockedInterleavedARM: Self = Self(4202);
    pub const ColumnBlockedInterleavedARM: Self = Self(4203);
}

enumeration!(CooperativeMatrixUse);
impl CooperativeMatrixUse {
    pub const MatrixAKHR: Self = Self(0);
    pub const MatrixBKHR: Self = Self(1);
    pub const MatrixAccumulatorKHR: Self = Self(2);
}

mask!(CooperativeMatrixReduce);
impl CooperativeMatrixReduce {
    pub const Row: Self = Self(1);
    pub const Column: Self = Self(2);
    pub const CooperativeMatrixReduce2x2: Self = Self(4);
}

enumeration!(TensorClampMode);
impl TensorClampMode {
    pub const Undefined: Self = Self(0);
    pub const Constant: Self = Self(1);
    pub const ClampToEdge: Self = Self(2);
    pub const Repeat: Self = Self(3);
    pub const RepeatMirrored: Self = Self(4);
}

mask!(TensorAddressingOperands);
impl TensorAddressingOperands {
    pub const None: Self = Self(0);
    pub const TensorView: Self = Self(1);
    pub const DecodeFunc: Self = Self(2);
    pub const DecodeVectorFunc: Self = Self(4);
}

enumeration!(InitializationModeQualifier);
impl InitializationModeQualifier {
    pub const InitOnDeviceReprogramALTERA: Self = Self(0);
    pub const InitOnDeviceReprogramINTEL: Self = Self(0);
    pub const InitOnDeviceResetALTERA: Self = Self(1);
    pub const InitOnDeviceResetINTEL: Self = Self(1);
}

enumeration!(LoadCacheControl);
impl LoadCacheControl {
    pub const UncachedINTEL: Self = Self(0);
    pub const CachedINTEL: Self = Self(1);
    pub const StreamingINTEL: Self = Self(2);
    pub const InvalidateAfterReadINTEL: Self = Self(3);
    pub const ConstCachedINTEL: Self = Self(4);
}

enumeration!(StoreCacheControl);
impl StoreCacheControl {
    pub const UncachedINTEL: Self = Self(0);
    pub const WriteThroughINTEL: Self = Self(1);
    pub const WriteBackINTEL: Self = Self(2);
    pub const StreamingINTEL: Self = Self(3);
}

enumeration!(NamedMaximumNumberOfRegisters);
impl NamedMaximumNumberOfRegisters {
    pub const AutoINTEL: Self = Self(0);
}

mask!(MatrixMultiplyAccumulateOperands);
impl MatrixMultiplyAccumulateOperands {
    pub const None: Self = Self(0);
    pub const MatrixASignedComponentsINTEL: Self = Self(1);
    pub const MatrixBSignedComponentsINTEL: Self = Self(2);
    pub const MatrixCBFloat16INTEL: Self = Self(4);
    pub const MatrixResultBFloat16INTEL: Self = Self(8);
    pub const MatrixAPackedInt8INTEL: Self = Self(16);
    pub const MatrixBPackedInt8INTEL: Self = Self(32);
    pub const MatrixAPackedInt4INTEL: Self = Self(64);
    pub const MatrixBPackedInt4INTEL: Self = Self(128);
    pub const MatrixATF32INTEL: Self = Self(256);
    pub const MatrixBTF32INTEL: Self = Self(512);
    pub const MatrixAPackedFloat16INTEL: Self = Self(1024);
    pub const MatrixBPackedFloat16INTEL: Self = Self(2048);
    pub const MatrixAPackedBFloat16INTEL: Self = Self(4096);
    pub const MatrixBPackedBFloat16INTEL: Self = Self(8192);
}

enumeration!(FPEncoding);
impl FPEncoding {
    pub const BFloat16KHR: Self = Self(0);
    pub const Float8E4M3EXT: Self = Self(4214);
    pub const Float8E5M2EXT: Self = Self(4215);
    pub const Float6E2M3EXT: Self = Self(4223);
    pub const Float6E3M2EXT: Self = Self(4224);
    pub const Float4E2M1EXT: Self = Self(4225);
    pub const Float8UnsignedE8M0EXT: Self = Self(4226);
    pub const MXInt8EXT: Self = Self(4227);
}

enumeration!(CooperativeVectorMatrixLayout);
impl CooperativeVectorMatrixLayout {
    pub const RowMajorNV: Self = Self(0);
    pub const ColumnMajorNV: Self = Self(1);
    pub const InferencingOptimalNV: Self = Self(2);
    pub const TrainingOptimalNV: Self = Self(3);
}

enumeration!(ComponentType);
impl ComponentType {
    pub const Float16NV: Self = Self(0);
    pub const Float32NV: Self = Self(1);
    pub const Float64NV: Self = Self(2);
    pub const SignedInt8NV: Self = Self(3);
    pub const SignedInt16NV: Self = Self(4);
    pub const SignedInt32NV: Self = Self(5);
    pub const SignedInt64NV: Self = Self(6);
    pub const UnsignedInt8NV: Self = Self(7);
    pub const UnsignedInt16NV: Self = Self(8);
    pub const UnsignedInt32NV: Self = Self(9);
    pub const UnsignedInt64NV: Self = Self(10);
    pub const SignedInt8PackedNV: Self = Self(1000491000);
    pub const UnsignedInt8PackedNV: Self = Self(1000491001);
    pub const FloatE4M3NV: Self = Self(1000491002);
    pub const FloatE5M2NV: Self = Self(1000491003);
}

enumeration!(GatherModes);
impl GatherModes {
    pub const Gather4x1QCOM: Self = Self(0);
    pub const GatherDQCOM: Self = Self(1);
    pub const GatherH2QCOM: Self = Self(2);
    pub const GatherV2QCOM: Self = Self(3);
}

mask!(TensorOperands);
impl TensorOperands {
    pub const NoneARM: Self = Self(0);
    pub const NontemporalARM: Self = Self(1);
    pub const OutOfBoundsValueARM: Self = Self(2);
    pub const MakeElementAvailableARM: Self = Self(4);
    pub const MakeElementVisibleARM: Self = Self(8);
    pub const NonPrivateElementARM: Self = Self(16);
}

/// The instructions of [`ExtSet::Glsl`].
pub mod glsl {
    use super::ExtOp;
    pub const Round: ExtOp = ExtOp(1);
    pub const RoundEven: ExtOp = ExtOp(2);
    pub const Trunc: ExtOp = ExtOp(3);
    pub const FAbs: ExtOp = ExtOp(4);
    pub const SAbs: ExtOp = ExtOp(5);
    pub const FSign: ExtOp = ExtOp(6);
    pub const SSign: ExtOp = ExtOp(7);
    pub const Floor: ExtOp = ExtOp(8);
    pub const Ceil: ExtOp = ExtOp(9);
    pub const Fract: ExtOp = ExtOp(10);
    pub const Radians: ExtOp = ExtOp(11);
    pub const Degrees: ExtOp = ExtOp(12);
    pub const Sin: ExtOp = ExtOp(13);
    pub const Cos: ExtOp = ExtOp(14);
    pub const Tan: ExtOp = ExtOp(15);
    pub const Asin: ExtOp = ExtOp(16);
    pub const Acos: ExtOp = ExtOp(17);
    pub const Atan: ExtOp = ExtOp(18);
    pub const Sinh: ExtOp = ExtOp(19);
    pub const Cosh: ExtOp = ExtOp(20);
    pub const Tanh: ExtOp = ExtOp(21);
    pub const Asinh: ExtOp = ExtOp(22);
    pub const Acosh: ExtOp = ExtOp(23);
    pub const Atanh: ExtOp = ExtOp(24);
    pub const Atan2: ExtOp = ExtOp(25);
    pub const Pow: ExtOp = ExtOp(26);
    pub const Exp: ExtOp = ExtOp(27);
    pub const Log: ExtOp = ExtOp(28);
    pub const Exp2: ExtOp = ExtOp(29);
    pub const Log2: ExtOp = ExtOp(30);
    pub const Sqrt: ExtOp = ExtOp(31);
    pub const InverseSqrt: ExtOp = ExtOp(32);
    pub const Determinant: ExtOp = ExtOp(33);
    pub const MatrixInverse: ExtOp = ExtOp(34);
    pub const Modf: ExtOp = ExtOp(35);
    pub const ModfStruct: ExtOp = ExtOp(36);
    pub const FMin: ExtOp = ExtOp(37);
    pub const UMin: ExtOp = ExtOp(38);
    pub const SMin: ExtOp = ExtOp(39);
    pub const FMax: ExtOp = ExtOp(40);
    pub const UMax: ExtOp = ExtOp(41);
    pub const SMax: ExtOp = ExtOp(42);
    pub const FClamp: ExtOp = ExtOp(43);
    pub const UClamp: ExtOp = ExtOp(44);
    pub const SClamp: ExtOp = ExtOp(45);
    pub const FMix: ExtOp = ExtOp(46);
    pub const IMix: ExtOp = ExtOp(47);
    pub const Step: ExtOp = ExtOp(48);
    pub const SmoothStep: ExtOp = ExtOp(49);
    pub const Fma: ExtOp = ExtOp(50);
    pub const Frexp: ExtOp = ExtOp(51);
    pub const FrexpStruct: ExtOp = ExtOp(52);
    pub const Ldexp: ExtOp = ExtOp(53);
    pub const PackSnorm4x8: ExtOp = ExtOp(54);
    pub const PackUnorm4x8: ExtOp = ExtOp(55);
    pub const PackSnorm2x16: ExtOp = ExtOp(56);
    pub const PackUnorm2x16: ExtOp = ExtOp(57);
    pub const PackHalf2x16: ExtOp = ExtOp(58);
    pub const PackDouble2x32: ExtOp = ExtOp(59);
    pub const UnpackSnorm2x16: ExtOp = ExtOp(60);
    pub const UnpackUnorm2x16: ExtOp = ExtOp(61);
    pub const UnpackHalf2x16: ExtOp = ExtOp(62);
    pub const UnpackSnorm4x8: ExtOp = ExtOp(63);
    pub const UnpackUnorm4x8: ExtOp = ExtOp(64);
    pub const UnpackDouble2x32: ExtOp = ExtOp(65);
    pub const Length: ExtOp = ExtOp(66);
    pub const Distance: ExtOp = ExtOp(67);
    pub const Cross: ExtOp = ExtOp(68);
    pub const Normalize: ExtOp = ExtOp(69);
    pub const FaceForward: ExtOp = ExtOp(70);
    pub const Reflect: ExtOp = ExtOp(71);
    pub const Refract: ExtOp = ExtOp(72);
    pub const FindILsb: ExtOp = ExtOp(73);
    pub const FindSMsb: ExtOp = ExtOp(74);
    pub const FindUMsb: ExtOp = ExtOp(75);
    pub const InterpolateAtCentroid: ExtOp = ExtOp(76);
    pub const InterpolateAtSample: ExtOp = ExtOp(77);
    pub const InterpolateAtOffset: ExtOp = ExtOp(78);
    pub const NMin: ExtOp = ExtOp(79);
    pub const NMax: ExtOp = ExtOp(80);
    pub const NClamp: ExtOp = ExtOp(81);
}

/// The instructions of [`ExtSet::OpenCl`].
pub mod opencl {
    use super::ExtOp;
    pub const acos: ExtOp = ExtOp(0);
    pub const acosh: ExtOp = ExtOp(1);
    pub const acospi: ExtOp = ExtOp(2);
    pub const asin: ExtOp = ExtOp(3);
    pub const asinh: ExtOp = ExtOp(4);
    pub const asinpi: ExtOp = ExtOp(5);
    pub const atan: ExtOp = ExtOp(6);
    pub const atan2: ExtOp = ExtOp(7);
    pub const atanh: ExtOp = ExtOp(8);
    pub const atanpi: ExtOp = ExtOp(9);
    pub const atan2pi: ExtOp = ExtOp(10);
    pub const cbrt: ExtOp = ExtOp(11);
    pub const ceil: ExtOp = ExtOp(12);
    pub const copysign: ExtOp = ExtOp(13);
    pub const cos: ExtOp = ExtOp(14);
    pub const cosh: ExtOp = ExtOp(15);
    pub const cospi: ExtOp = ExtOp(16);
    pub const erfc: ExtOp = ExtOp(17);
    pub const erf: ExtOp = ExtOp(18);
    pub const exp: ExtOp = ExtOp(19);
    pub const exp2: ExtOp = ExtOp(20);
    pub const exp10: ExtOp = ExtOp(21);
    pub const expm1: ExtOp = ExtOp(22);
    pub const fabs: ExtOp = ExtOp(23);
    pub const fdim: ExtOp = ExtOp(24);
    pub const floor: ExtOp = ExtOp(25);
    pub const fma: ExtOp = ExtOp(26);
    pub const fmax: ExtOp = ExtOp(27);
    pub const fmin: ExtOp = ExtOp(28);
    pub const fmod: ExtOp = ExtOp(29);
    pub const fract: ExtOp = ExtOp(30);
    pub const frexp: ExtOp = ExtOp(31);
    pub const hypot: ExtOp = ExtOp(32);
    pub const ilogb: ExtOp = ExtOp(33);
    pub const ldexp: ExtOp = ExtOp(34);
    pub const lgamma: ExtOp = ExtOp(35);
    pub const lgamma_r: ExtOp = ExtOp(36);
    pub const log: ExtOp = ExtOp(37);
    pub const log2: ExtOp = ExtOp(38);
    pub const log10: ExtOp = ExtOp(39);
    pub const log1p: ExtOp = ExtOp(40);
    pub const logb: ExtOp = ExtOp(41);
    pub const mad: ExtOp = ExtOp(42);
    pub const maxmag: ExtOp = ExtOp(43);
    pub const minmag: ExtOp = ExtOp(44);
    pub const modf: ExtOp = ExtOp(45);
    pub const nan: ExtOp = ExtOp(46);
    pub const nextafter: ExtOp = ExtOp(47);
    pub const pow: ExtOp = ExtOp(48);
    pub const pown: ExtOp = ExtOp(49);
    pub const powr: ExtOp = ExtOp(50);
    pub const remainder: ExtOp = ExtOp(51);
    pub const remquo: ExtOp = ExtOp(52);
    pub const rint: ExtOp = ExtOp(53);
    pub const rootn: ExtOp = ExtOp(54);
    pub const round: ExtOp = ExtOp(55);
    pub const rsqrt: ExtOp = ExtOp(56);
    pub const sin: ExtOp = ExtOp(57);
    pub const sincos: ExtOp = ExtOp(58);
    pub const sinh: ExtOp = ExtOp(59);
    pub const sinpi: ExtOp = ExtOp(60);
    pub const sqrt: ExtOp = ExtOp(61);
    pub const tan: ExtOp = ExtOp(62);
    pub const tanh: ExtOp = ExtOp(63);
    pub const tanpi: ExtOp = ExtOp(64);
    pub const tgamma: ExtOp = ExtOp(65);
    pub const trunc: ExtOp = ExtOp(66);
    pub const half_cos: ExtOp = ExtOp(67);
    pub const half_divide: ExtOp = ExtOp(68);
    pub const half_exp: ExtOp = ExtOp(69);
    pub const half_exp2: ExtOp = ExtOp(70);
    pub const half_exp10: ExtOp = ExtOp(71);
    pub const half_log: ExtOp = ExtOp(72);
    pub const half_log2: ExtOp = ExtOp(73);
    pub const half_log10: ExtOp = ExtOp(74);
    pub const half_powr: ExtOp = ExtOp(75);
    pub const half_recip: ExtOp = ExtOp(76);
    pub const half_rsqrt: ExtOp = ExtOp(77);
    pub const half_sin: ExtOp = ExtOp(78);
    pub const half_sqrt: ExtOp = ExtOp(79);
    pub const half_tan: ExtOp = ExtOp(80);
    pub const native_cos: ExtOp = ExtOp(81);
    pub const native_divide: ExtOp = ExtOp(82);
    pub const native_exp: ExtOp = ExtOp(83);
    pub const native_exp2: ExtOp = ExtOp(84);
    pub const native_exp10: ExtOp = ExtOp(85);
    pub const native_log: ExtOp = ExtOp(86);
    pub const native_log2: ExtOp = ExtOp(87);
    pub const native_log10: ExtOp = ExtOp(88);
    pub const native_powr: ExtOp = ExtOp(89);
    pub const native_recip: ExtOp = ExtOp(90);
    pub const native_rsqrt: ExtOp = ExtOp(91);
    pub const native_sin: ExtOp = ExtOp(92);
    pub const native_sqrt: ExtOp = ExtOp(93);
    pub const native_tan: ExtOp = ExtOp(94);
    pub const fclamp: ExtOp = ExtOp(95);
    pub const degrees: ExtOp = ExtOp(96);
    pub const fmax_common: ExtOp = ExtOp(97);
    pub const fmin_common: ExtOp = ExtOp(98);
    pub const mix: ExtOp = ExtOp(99);
    pub const radians: ExtOp = ExtOp(100);
    pub const step: ExtOp = ExtOp(101);
    pub const smoothstep: ExtOp = ExtOp(102);
    pub const sign: ExtOp = ExtOp(103);
    pub const cross: ExtOp = ExtOp(104);
    pub const distance: ExtOp = ExtOp(105);
    pub const length: ExtOp = ExtOp(106);
    pub const normalize: ExtOp = ExtOp(107);
    pub const fast_distance: ExtOp = ExtOp(108);
    pub const fast_length: ExtOp = ExtOp(109);
    pub const fast_normalize: ExtOp = ExtOp(110);
    pub const s_abs: ExtOp = ExtOp(141);
    pub const s_abs_diff: ExtOp = ExtOp(142);
    pub const s_add_sat: ExtOp = ExtOp(143);
    pub const u_add_sat: ExtOp = ExtOp(144);
    pub const s_hadd: ExtOp = ExtOp(145);
    pub const u_hadd: ExtOp = ExtOp(146);
    pub const s_rhadd: ExtOp = ExtOp(147);
    pub const u_rhadd: ExtOp = ExtOp(148);
    pub const s_clamp: ExtOp = ExtOp(149);
    pub const u_clamp: ExtOp = ExtOp(150);
    pub const clz: ExtOp = ExtOp(151);
    pub const ctz: ExtOp = ExtOp(152);
    pub const s_mad_hi: ExtOp = ExtOp(153);
    pub const u_mad_sat: ExtOp = ExtOp(154);
    pub const s_mad_sat: ExtOp = ExtOp(155);
    pub const s_max: ExtOp = ExtOp(156);
    pub const u_max: ExtOp = ExtOp(157);
    pub const s_min: ExtOp = ExtOp(158);
    pub const u_min: ExtOp = ExtOp(159);
    pub const s_mul_hi: ExtOp = ExtOp(160);
    pub const rotate: ExtOp = ExtOp(161);
    pub const s_sub_sat: ExtOp = ExtOp(162);
    pub const u_sub_sat: ExtOp = ExtOp(163);
    pub const u_upsample: ExtOp = ExtOp(164);
    pub const s_upsample: ExtOp = ExtOp(165);
    pub const popcount: ExtOp = ExtOp(166);
    pub const s_mad24: ExtOp = ExtOp(167);
    pub const u_mad24: ExtOp = ExtOp(168);
    pub const s_mul24: ExtOp = ExtOp(169);
    pub const u_mul24: ExtOp = ExtOp(170);
    pub const vloadn: ExtOp = ExtOp(171);
    pub const vstoren: ExtOp = ExtOp(172);
    pub const vload_half: ExtOp = ExtOp(173);
    pub const vload_halfn: ExtOp = ExtOp(174);
    pub const vstore_half: ExtOp = ExtOp(175);
    pub const vstore_half_r: ExtOp = ExtOp(176);
    pub const vstore_halfn: ExtOp = ExtOp(177);
    pub const vstore_halfn_r: ExtOp = ExtOp(178);
    pub const vloada_halfn: ExtOp = ExtOp(179);
    pub const vstorea_halfn: ExtOp = ExtOp(180);
    pub const vstorea_halfn_r: ExtOp = ExtOp(181);
    pub const shuffle: ExtOp = ExtOp(182);
    pub const shuffle2: ExtOp = ExtOp(183);
    pub const printf: ExtOp = ExtOp(184);
    pub const prefetch: ExtOp = ExtOp(185);
    pub const bitselect: ExtOp = ExtOp(186);
    pub const select: ExtOp = ExtOp(187);
    pub const u_abs: ExtOp = ExtOp(201);
    pub const u_abs_diff: ExtOp = ExtOp(202);
    pub const u_mul_hi: ExtOp = ExtOp(203);
    pub const u_mad_hi: ExtOp = ExtOp(204);
}

/// The instructions of [`ExtSet::ShaderDebugInfo`].
pub mod debug_info {
    use super::ExtOp;
    pub const DebugInfoNone: ExtOp = ExtOp(0);
    pub const DebugCompilationUnit: ExtOp = ExtOp(1);
    pub const DebugTypeBasic: ExtOp = ExtOp(2);
    pub const DebugTypePointer: ExtOp = ExtOp(3);
    pub const DebugTypeQualifier: ExtOp = ExtOp(4);
    pub const DebugTypeArray: ExtOp = ExtOp(5);
    pub const DebugTypeVector: ExtOp = ExtOp(6);
    pub const DebugTypedef: ExtOp = ExtOp(7);
    pub const DebugTypeFunction: ExtOp = ExtOp(8);
    pub const DebugTypeEnum: ExtOp = ExtOp(9);
    pub const DebugTypeComposite: ExtOp = ExtOp(10);
    pub const DebugTypeMember: ExtOp = ExtOp(11);
    pub const DebugTypeInheritance: ExtOp = ExtOp(12);
    pub const DebugTypePtrToMember: ExtOp = ExtOp(13);
    pub const DebugTypeTemplate: ExtOp = ExtOp(14);
    pub const DebugTypeTemplateParameter: ExtOp = ExtOp(15);
    pub const DebugTypeTemplateTemplateParameter: ExtOp = ExtOp(16);
    pub const DebugTypeTemplateParameterPack: ExtOp = ExtOp(17);
    pub const DebugGlobalVariable: ExtOp = ExtOp(18);
    pub const DebugFunctionDeclaration: ExtOp = ExtOp(19);
    pub const DebugFunction: ExtOp = ExtOp(20);
    pub const DebugLexicalBlock: ExtOp = ExtOp(21);
    pub const DebugLexicalBlockDiscriminator: ExtOp = ExtOp(22);
    pub const DebugScope: ExtOp = ExtOp(23);
    pub const DebugNoScope: ExtOp = ExtOp(24);
    pub const DebugInlinedAt: ExtOp = ExtOp(25);
    pub const DebugLocalVariable: ExtOp = ExtOp(26);
    pub const DebugInlinedVariable: ExtOp = ExtOp(27);
    pub const DebugDeclare: ExtOp = ExtOp(28);
    pub const DebugValue: ExtOp = ExtOp(29);
    pub const DebugOperation: ExtOp = ExtOp(30);
    pub const DebugExpression: ExtOp = ExtOp(31);
    pub const DebugMacroDef: ExtOp = ExtOp(32);
    pub const DebugMacroUndef: ExtOp = ExtOp(33);
    pub const DebugImportedEntity: ExtOp = ExtOp(34);
    pub const DebugSource: ExtOp = ExtOp(35);
    pub const DebugFunctionDefinition: ExtOp = ExtOp(101);
    pub const DebugSourceContinued: ExtOp = ExtOp(102);
    pub const DebugLine: ExtOp = ExtOp(103);
    pub const DebugNoLine: ExtOp = ExtOp(104);
    pub const DebugBuildIdentifier: ExtOp = ExtOp(105);
    pub const DebugStoragePath: ExtOp = ExtOp(106);
    pub const DebugEntryPoint: ExtOp = ExtOp(107);
    pub const DebugTypeMatrix: ExtOp = ExtOp(108);
    pub const DebugTypeVectorIdEXT: ExtOp = ExtOp(109);
    pub const DebugTypeCooperativeMatrixKHR: ExtOp = ExtOp(110);
}

/// The instructions of [`ExtSet::GraphDebugInfo`].
pub mod graph_debug_info {
    use super::ExtOp;
    pub const DebugGraph: ExtOp = ExtOp(1);
    pub const DebugOperation: ExtOp = ExtOp(2);
    pub const DebugTensor: ExtOp = ExtOp(3);
}

/// The instructions of [`ExtSet::ClspvReflection`].
pub mod clspv {
    use super::ExtOp;
    pub const Kernel: ExtOp = ExtOp(1);
    pub const ArgumentInfo: ExtOp = ExtOp(2);
    pub const ArgumentStorageBuffer: ExtOp = ExtOp(3);
    pub const ArgumentUniform: ExtOp = ExtOp(4);
    pub const ArgumentPodStorageBuffer: ExtOp = ExtOp(5);
    pub const ArgumentPodUniform: ExtOp = ExtOp(6);
    pub const ArgumentPodPushConstant: ExtOp = ExtOp(7);
    pub const ArgumentSampledImage: ExtOp = ExtOp(8);
    pub const ArgumentStorageImage: ExtOp = ExtOp(9);
    pub const ArgumentSampler: ExtOp = ExtOp(10);
    pub const ArgumentWorkgroup: ExtOp = ExtOp(11);
    pub const SpecConstantWorkgroupSize: ExtOp = ExtOp(12);
    pub const SpecConstantGlobalOffset: ExtOp = ExtOp(13);
    pub const SpecConstantWorkDim: ExtOp = ExtOp(14);
    pub const PushConstantGlobalOffset: ExtOp = ExtOp(15);
    pub const PushConstantEnqueuedLocalSize: ExtOp = ExtOp(16);
    pub const PushConstantGlobalSize: ExtOp = ExtOp(17);
    pub const PushConstantRegionOffset: ExtOp = ExtOp(18);
    pub const PushConstantNumWorkgroups: ExtOp = ExtOp(19);
    pub const PushConstantRegionGroupOffset: ExtOp = ExtOp(20);
    pub const ConstantDataStorageBuffer: ExtOp = ExtOp(21);
    pub const ConstantDataUniform: ExtOp = ExtOp(22);
    pub const LiteralSampler: ExtOp = ExtOp(23);
    pub const PropertyRequiredWorkgroupSize: ExtOp = ExtOp(24);
    pub const SpecConstantSubgroupMaxSize: ExtOp = ExtOp(25);
    pub const ArgumentPointerPushConstant: ExtOp = ExtOp(26);
    pub const ArgumentPointerUniform: ExtOp = ExtOp(27);
    pub const ProgramScopeVariablesStorageBuffer: ExtOp = ExtOp(28);
    pub const ProgramScopeVariablePointerRelocation: ExtOp = ExtOp(29);
    pub const ImageArgumentInfoChannelOrderPushConstant: ExtOp = ExtOp(30);
    pub const ImageArgumentInfoChannelDataTypePushConstant: ExtOp = ExtOp(31);
    pub const ImageArgumentInfoChannelOrderUniform: ExtOp = ExtOp(32);
    pub const ImageArgumentInfoChannelDataTypeUniform: ExtOp = ExtOp(33);
    pub const ArgumentStorageTexelBuffer: ExtOp = ExtOp(34);
    pub const ArgumentUniformTexelBuffer: ExtOp = ExtOp(35);
    pub const ConstantDataPointerPushConstant: ExtOp = ExtOp(36);
    pub const ProgramScopeVariablePointerPushConstant: ExtOp = ExtOp(37);
    pub const PrintfInfo: ExtOp = ExtOp(38);
    pub const PrintfBufferStorageBuffer: ExtOp = ExtOp(39);
    pub const PrintfBufferPointerPushConstant: ExtOp = ExtOp(40);
    pub const NormalizedSamplerMaskPushConstant: ExtOp = ExtOp(41);
    pub const WorkgroupVariableSize: ExtOp = ExtOp(42);
}

/// The kind of an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    ImageOperands,
    FPFastMathMode,
    SelectionControl,
    LoopControl,
    FunctionControl,
    MemorySemantics,
    MemoryAccess,
    KernelProfilingInfo,
    RayFlags,
    FragmentShadingRate,
    RawAccessChainOperands,
    SourceLanguage,
    ExecutionModel,
    AddressingModel,
    MemoryModel,
    ExecutionMode,
    StorageClass,
    Dim,
    SamplerAddressingMode,
    SamplerFilterMode,
    ImageFormat,
    ImageChannelOrder,
    ImageChannelDataType,
    FPRoundingMode,
    FPDenormMode,
    QuantizationModes,
    FPOperationMode,
    OverflowModes,
    LinkageType,
    AccessQualifier,
    HostAccessQualifier,
    FunctionParameterAttribute,
    Decoration,
    BuiltIn,
    Scope,
    GroupOperation,
    KernelEnqueueFlags,
    Capability,
    RayQueryIntersection,
    RayQueryCommittedIntersectionType,
    RayQueryCandidateIntersectionType,
    PackedVectorFormat,
    CooperativeMatrixOperands,
    CooperativeMatrixLayout,
    CooperativeMatrixUse,
    CooperativeMatrixReduce,
    TensorClampMode,
    TensorAddressingOperands,
    InitializationModeQualifier,
    LoadCacheControl,
    StoreCacheControl,
    NamedMaximumNumberOfRegisters,
    MatrixMultiplyAccumulateOperands,
    FPEncoding,
    CooperativeVectorMatrixLayout,
    ComponentType,
    GatherModes,
    IdResultType,
    IdResult,
    IdMemorySemantics,
    IdScope,
    IdRef,
    LiteralInteger,
    LiteralString,
    LiteralFloat,
    LiteralContextDependentNumber,
    LiteralExtInstInteger,
    LiteralSpecConstantOpInteger,
    PairLiteralIntegerIdRef,
    PairIdRefLiteralInteger,
    PairIdRefIdRef,
    TensorOperands,
    DebugInfoDebugInfoFlags,
    DebugInfoDebugBaseTypeAttributeEncoding,
    DebugInfoDebugCompositeType,
    DebugInfoDebugTypeQualifier,
    DebugInfoDebugOperation,
    OpenClDebugInfoDebugInfoFlags,
    OpenClDebugInfoDebugBaseTypeAttributeEncoding,
    OpenClDebugInfoDebugCompositeType,
    OpenClDebugInfoDebugTypeQualifier,
    OpenClDebugInfoDebugOperation,
    OpenClDebugInfoDebugImportedEntity,
    ShaderDebugInfoDebugInfoFlags,
    ShaderDebugInfoBuildIdentifierFlags,
    ShaderDebugInfoDebugBaseTypeAttributeEncoding,
    ShaderDebugInfoDebugCompositeType,
    ShaderDebugInfoDebugTypeQualifier,
    ShaderDebugInfoDebugOperation,
    ShaderDebugInfoDebugImportedEntity,
    ClspvReflectionKernelPropertyFlags,
}

impl Kind {
    /// Every value, in order.
    pub const ALL: &[Self] = &[
        Self::ImageOperands,
        Self::FPFastMathMode,
        Self::SelectionControl,
        Self::LoopControl,
        Self::FunctionControl,
        Self::MemorySemantics,
        Self::MemoryAccess,
        Self::KernelProfilingInfo,
        Self::RayFlags,
        Self::FragmentShadingRate,
        Self::RawAccessChainOperands,
        Self::SourceLanguage,
        Self::ExecutionModel,
        Self::AddressingModel,
        Self::MemoryModel,
        Self::ExecutionMode,
        Self::StorageClass,
        Self::Dim,
        Self::SamplerAddressingMode,
        Self::SamplerFilterMode,
        Self::ImageFormat,
        Self::ImageChannelOrder,
        Self::ImageChannelDataType,
        Self::FPRoundingMode,
        Self::FPDenormMode,
        Self::QuantizationModes,
        Self::FPOperationMode,
        Self::OverflowModes,
        Self::LinkageType,
        Self::AccessQualifier,
        Self::HostAccessQualifier,
        Self::FunctionParameterAttribute,
        Self::Decoration,
        Self::BuiltIn,
        Self::Scope,
        Self::GroupOperation,
        Self::KernelEnqueueFlags,
        Self::Capability,
        Self::RayQueryIntersection,
        Self::RayQueryCommittedIntersectionType,
        Self::RayQueryCandidateIntersectionType,
        Self::PackedVectorFormat,
        Self::CooperativeMatrixOperands,
        Self::CooperativeMatrixLayout,
        Self::CooperativeMatrixUse,
        Self::CooperativeMatrixReduce,
        Self::TensorClampMode,
        Self::TensorAddressingOperands,
        Self::InitializationModeQualifier,
        Self::LoadCacheControl,
        Self::StoreCacheControl,
        Self::NamedMaximumNumberOfRegisters,
        Self::MatrixMultiplyAccumulateOperands,
        Self::FPEncoding,
        Self::CooperativeVectorMatrixLayout,
        Self::ComponentType,
        Self::GatherModes,
        Self::IdResultType,
        Self::IdResult,
        Self::IdMemorySemantics,
        Self::IdScope,
        Self::IdRef,
        Self::LiteralInteger,
        Self::LiteralString,
        Self::LiteralFloat,
        Self::LiteralContextDependentNumber,
        Self::LiteralExtInstInteger,
        Self::LiteralSpecConstantOpInteger,
        Self::PairLiteralIntegerIdRef,
        Self::PairIdRefLiteralInteger,
        Self::PairIdRefIdRef,
        Self::TensorOperands,
        Self::DebugInfoDebugInfoFlags,
        Self::DebugInfoDebugBaseTypeAttributeEncoding,
        Self::DebugInfoDebugCompositeType,
        Self::DebugInfoDebugTypeQualifier,
        Self::DebugInfoDebugOperation,
        Self::OpenClDebugInfoDebugInfoFlags,
        Self::OpenClDebugInfoDebugBaseTypeAttributeEncoding,
        Self::OpenClDebugInfoDebugCompositeType,
        Self::OpenClDebugInfoDebugTypeQualifier,
        Self::OpenClDebugInfoDebugOperation,
        Self::OpenClDebugInfoDebugImportedEntity,
        Self::ShaderDebugInfoDebugInfoFlags,
        Self::ShaderDebugInfoBuildIdentifierFlags,
        Self::ShaderDebugInfoDebugBaseTypeAttributeEncoding,
        Self::ShaderDebugInfoDebugCompositeType,
        Self::ShaderDebugInfoDebugTypeQualifier,
        Self::ShaderDebugInfoDebugOperation,
        Self::ShaderDebugInfoDebugImportedEntity,
        Self::ClspvReflectionKernelPropertyFlags,
    ];
}

/// An extended instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ExtSet {
    Glsl,
    OpenCl,
    DebugInfo,
    OpenClDebugInfo,
    ShaderDebugInfo,
    GraphDebugInfo,
    ClspvReflection,
    VkspReflection,
    DebugBreak,
    DebugPrintf,
    OtherNonSemantic,
    AmdGcnShader,
    AmdShaderBallot,
    AmdExplicitVertexParameter,
    AmdTrinaryMinMax,
    Tosa,
    ArmMotionEngine,
    ArmMlOperations,
}

impl ExtSet {
    /// Every value, in order.
    pub const ALL: &[Self] = &[
        Self::Glsl,
        Self::OpenCl,
        Self::DebugInfo,
        Self::OpenClDebugInfo,
        Self::ShaderDebugInfo,
        Self::GraphDebugInfo,
        Self::ClspvReflection,
        Self::VkspReflection,
        Self::DebugBreak,
        Self::DebugPrintf,
        Self::OtherNonSemantic,
        Self::AmdGcnShader,
        Self::AmdShaderBallot,
        Self::AmdExplicitVertexParameter,
        Self::AmdTrinaryMinMax,
        Self::Tosa,
        Self::ArmMotionEngine,
        Self::ArmMlOperations,
    ];
}

/// An extension that some rule depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Extension {
    SPV_ALTERA_arbitrary_precision_fixed_point,
    SPV_ALTERA_arbitrary_precision_floating_point,
    SPV_ALTERA_arbitrary_precision_integers,
    SPV_ALTERA_blocking_pipes,
    SPV_ALTERA_fpga_argument_interfaces,
    SPV_ALTERA_fpga_buffer_location,
    SPV_ALTERA_fpga_cluster_attributes,
    SPV_ALTERA_fpga_dsp_control,
    SPV_ALTERA_fpga_invocation_pipelining_attributes,
    SPV_ALTERA_fpga_latency_control,
    SPV_ALTERA_fpga_loop_controls,
    SPV_ALTERA_fpga_memory_accesses,
    SPV_ALTERA_fpga_memory_attributes,
    SPV_ALTERA_fpga_reg,
    SPV_ALTERA_global_variable_fpga_decorations,
    SPV_ALTERA_io_pipes,
    SPV_ALTERA_loop_fuse,
    SPV_ALTERA_runtime_aligned,
    SPV_ALTERA_task_sequence,
    SPV_ALTERA_usm_storage_classes,
    SPV_AMDX_shader_enqueue,
    SPV_AMD_gcn_shader,
    SPV_AMD_gpu_shader_half_float,
    SPV_AMD_gpu_shader_half_float_fetch,
    SPV_AMD_gpu_shader_int16,
    SPV_AMD_shader_ballot,
    SPV_AMD_shader_early_and_late_fragment_tests,
    SPV_AMD_shader_explicit_vertex_parameter,
    SPV_AMD_shader_fragment_mask,
    SPV_AMD_shader_image_load_store_lod,
    SPV_AMD_shader_trinary_minmax,
    SPV_AMD_texture_gather_bias_lod,
    SPV_AMD_weak_linkage,
    SPV_ARM_cooperative_matrix_layouts,
    SPV_ARM_core_builtins,
    SPV_ARM_graph,
    SPV_ARM_tensors,
    SPV_EXT_arithmetic_fence,
    SPV_EXT_cooperative_matrix_maintenance1,
    SPV_EXT_demote_to_helper_invocation,
    SPV_EXT_descriptor_heap,
    SPV_EXT_descriptor_indexing,
    SPV_EXT_float8,
    SPV_EXT_fragment_fully_covered,
    SPV_EXT_fragment_invocation_density,
    SPV_EXT_fragment_shader_interlock,
    SPV_EXT_long_vector,
    SPV_EXT_mesh_shader,
    SPV_EXT_ocp_microscaling_types,
    SPV_EXT_opacity_micromap,
    SPV_EXT_optnone,
    SPV_EXT_physical_storage_buffer,
    SPV_EXT_relaxed_printf_string_address_space,
    SPV_EXT_replicated_composites,
    SPV_EXT_shader_64bit_indexing,
    SPV_EXT_shader_atomic_float16_add,
    SPV_EXT_shader_atomic_float_add,
    SPV_EXT_shader_atomic_float_min_max,
    SPV_EXT_shader_image_int64,
    SPV_EXT_shader_invocation_reorder,
    SPV_EXT_shader_stencil_export,
    SPV_EXT_shader_subgroup_partitioned,
    SPV_EXT_shader_tile_image,
    SPV_EXT_shader_viewport_index_layer,
    SPV_EXT_split_barrier,
    SPV_GOOGLE_decorate_string,
    SPV_GOOGLE_hlsl_functionality1,
    SPV_GOOGLE_user_type,
    SPV_INTEL_2d_block_io,
    SPV_INTEL_arbitrary_precision_fixed_point,
    SPV_INTEL_arbitrary_precision_floating_point,
    SPV_INTEL_arbitrary_precision_integers,
    SPV_INTEL_bfloat16_conversion,
    SPV_INTEL_bindless_images,
    SPV_INTEL_blocking_pipes,
    SPV_INTEL_cache_controls,
    SPV_INTEL_debug_module,
    SPV_INTEL_device_side_avc_motion_estimation,
    SPV_INTEL_float_controls2,
    SPV_INTEL_fp_fast_math_mode,
    SPV_INTEL_fp_max_error,
    SPV_INTEL_fpga_argument_interfaces,
    SPV_INTEL_fpga_buffer_location,
    SPV_INTEL_fpga_cluster_attributes,
    SPV_INTEL_fpga_dsp_control,
    SPV_INTEL_fpga_invocation_pipelining_attributes,
    SPV_INTEL_fpga_latency_control,
    SPV_INTEL_fpga_loop_controls,
    SPV_INTEL_fpga_memory_accesses,
    SPV_INTEL_fpga_memory_attributes,
    SPV_INTEL_fpga_reg,
    SPV_INTEL_function_pointers,
    SPV_INTEL_function_variants,
    SPV_INTEL_global_variable_fpga_decorations,
    SPV_INTEL_global_variable_host_access,
    SPV_INTEL_inline_assembly,
    SPV_INTEL_int4,
    SPV_INTEL_io_pipes,
    SPV_INTEL_kernel_attributes,
    SPV_INTEL_long_composites,
    SPV_INTEL_loop_fuse,
    SPV_INTEL_masked_gather_scatter,
    SPV_INTEL_maximum_registers,
    SPV_INTEL_media_block_io,
    SPV_INTEL_memory_access_aliasing,
    SPV_INTEL_optnone,
    SPV_INTEL_predicated_io,
    SPV_INTEL_rounded_divide_sqrt,
    SPV_INTEL_runtime_aligned,
    SPV_INTEL_shader_integer_functions2,
    SPV_INTEL_split_barrier,
    SPV_INTEL_subgroup_buffer_prefetch,
    SPV_INTEL_subgroup_matrix_multiply_accumulate,
    SPV_INTEL_subgroups,
    SPV_INTEL_task_sequence,
    SPV_INTEL_tensor_float32_conversion,
    SPV_INTEL_ternary_bitwise_function,
    SPV_INTEL_unstructured_loop_controls,
    SPV_INTEL_usm_storage_classes,
    SPV_INTEL_variable_length_array,
    SPV_INTEL_vector_compute,
    SPV_KHR_16bit_storage,
    SPV_KHR_8bit_storage,
    SPV_KHR_abort,
    SPV_KHR_bfloat16,
    SPV_KHR_bit_instructions,
    SPV_KHR_compute_shader_derivatives,
    SPV_KHR_constant_data,
    SPV_KHR_cooperative_matrix,
    SPV_KHR_device_group,
    SPV_KHR_expect_assume,
    SPV_KHR_float_controls,
    SPV_KHR_float_controls2,
    SPV_KHR_fma,
    SPV_KHR_fragment_shader_barycentric,
    SPV_KHR_fragment_shading_rate,
    SPV_KHR_integer_dot_product,
    SPV_KHR_linkonce_odr,
    SPV_KHR_maximal_reconvergence,
    SPV_KHR_multiview,
    SPV_KHR_no_integer_wrap_decoration,
    SPV_KHR_non_semantic_info,
    SPV_KHR_opacity_micromap,
    SPV_KHR_physical_storage_buffer,
    SPV_KHR_poison_freeze,
    SPV_KHR_post_depth_coverage,
    SPV_KHR_quad_control,
    SPV_KHR_ray_cull_mask,
    SPV_KHR_ray_query,
    SPV_KHR_ray_tracing,
    SPV_KHR_ray_tracing_position_fetch,
    SPV_KHR_relaxed_extended_instruction,
    SPV_KHR_shader_atomic_counter_ops,
    SPV_KHR_shader_ballot,
    SPV_KHR_shader_clock,
    SPV_KHR_shader_draw_parameters,
    SPV_KHR_storage_buffer_storage_class,
    SPV_KHR_subgroup_rotate,
    SPV_KHR_subgroup_uniform_control_flow,
    SPV_KHR_subgroup_vote,
    SPV_KHR_terminate_invocation,
    SPV_KHR_uniform_group_instructions,
    SPV_KHR_untyped_pointers,
    SPV_KHR_variable_pointers,
    SPV_KHR_vulkan_memory_model,
    SPV_KHR_workgroup_memory_explicit_layout,
    SPV_NVX_multiview_per_view_attributes,
    SPV_NV_bindless_texture,
    SPV_NV_cluster_acceleration_structure,
    SPV_NV_compute_shader_derivatives,
    SPV_NV_cooperative_matrix,
    SPV_NV_cooperative_matrix2,
    SPV_NV_cooperative_matrix_decode_vector,
    SPV_NV_cooperative_vector,
    SPV_NV_displacement_micromap,
    SPV_NV_fragment_shader_barycentric,
    SPV_NV_geometry_shader_passthrough,
    SPV_NV_linear_swept_spheres,
    SPV_NV_mesh_shader,
    SPV_NV_push_constant_bank,
    SPV_NV_raw_access_chains,
    SPV_NV_ray_tracing,
    SPV_NV_ray_tracing_motion_blur,
    SPV_NV_sample_mask_override_coverage,
    SPV_NV_shader_atomic_fp16_vector,
    SPV_NV_shader_image_footprint,
    SPV_NV_shader_invocation_reorder,
    SPV_NV_shader_sm_builtins,
    SPV_NV_shader_subgroup_partitioned,
    SPV_NV_shading_rate,
    SPV_NV_stereo_view_rendering,
    SPV_NV_tensor_addressing,
    SPV_NV_viewport_array2,
    SPV_QCOM_cooperative_matrix_conversion,
    SPV_QCOM_image_processing,
    SPV_QCOM_image_processing2,
    SPV_QCOM_image_processing3,
    SPV_QCOM_multiple_wait_queues,
    SPV_QCOM_tile_shading,
    SPV_SAMSUNG_intrinsic,
    SPV_VALIDATOR_ignore_type_decl_unique,
    SPV_VALVE_mixed_float_dot_product,
}

impl Extension {
    /// Every value, in order.
    pub const ALL: &[Self] = &[
        Self::SPV_ALTERA_arbitrary_precision_fixed_point,
        Self::SPV_ALTERA_arbitrary_precision_floating_point,
        Self::SPV_ALTERA_arbitrary_precision_integers,
        Self::SPV_ALTERA_blocking_pipes,
        Self::SPV_ALTERA_fpga_argument_interfaces,
        Self::SPV_ALTERA_fpga_buffer_location,
        Self::SPV_ALTERA_fpga_cluster_attributes,
        Self::SPV_ALTERA_fpga_dsp_control,
        Self::SPV_ALTERA_fpga_invocation_pipelining_attributes,
        Self::SPV_ALTERA_fpga_latency_control,
        Self::SPV_ALTERA_fpga_loop_controls,
        Self::SPV_ALTERA_fpga_memory_accesses,
        Self::SPV_ALTERA_fpga_memory_attributes,
        Self::SPV_ALTERA_fpga_reg,
        Self::SPV_ALTERA_global_variable_fpga_decorations,
        Self::SPV_ALTERA_io_pipes,
        Self::SPV_ALTERA_loop_fuse,
        Self::SPV_ALTERA_runtime_aligned,
        Self::SPV_ALTERA_task_sequence,
        Self::SPV_ALTERA_usm_storage_classes,
        Self::SPV_AMDX_shader_enqueue,
        Self::SPV_AMD_gcn_shader,
        Self::SPV_AMD_gpu_shader_half_float,
        Self::SPV_AMD_gpu_shader_half_float_fetch,
        Self::SPV_AMD_gpu_shader_int16,
        Self::SPV_AMD_shader_ballot,
        Self::SPV_AMD_shader_early_and_late_fragment_tests,
        Self::SPV_AMD_shader_explicit_vertex_parameter,
        Self::SPV_AMD_shader_fragment_mask,
        Self::SPV_AMD_shader_image_load_store_lod,
        Self::SPV_AMD_shader_trinary_minmax,
        Self::SPV_AMD_texture_gather_bias_lod,
        Self::SPV_AMD_weak_linkage,
        Self::SPV_ARM_cooperative_matrix_layouts,
        Self::SPV_ARM_core_builtins,
        Self::SPV_ARM_graph,
        Self::SPV_ARM_tensors,
        Self::SPV_EXT_arithmetic_fence,
        Self::SPV_EXT_cooperative_matrix_maintenance1,
        Self::SPV_EXT_demote_to_helper_invocation,
        Self::SPV_EXT_descriptor_heap,
        Self::SPV_EXT_descriptor_indexing,
        Self::SPV_EXT_float8,
        Self::SPV_EXT_fragment_fully_covered,
        Self::SPV_EXT_fragment_invocation_density,
        Self::SPV_EXT_fragment_shader_interlock,
        Self::SPV_EXT_long_vector,
        Self::SPV_EXT_mesh_shader,
        Self::SPV_EXT_ocp_microscaling_types,
        Self::SPV_EXT_opacity_micromap,
        Self::SPV_EXT_optnone,
        Self::SPV_EXT_physical_storage_buffer,
        Self::SPV_EXT_relaxed_printf_string_address_space,
        Self::SPV_EXT_replicated_composites,
        Self::SPV_EXT_shader_64bit_indexing,
        Self::SPV_EXT_shader_atomic_float16_add,
        Self::SPV_EXT_shader_atomic_float_add,
        Self::SPV_EXT_shader_atomic_float_min_max,
        Self::SPV_EXT_shader_image_int64,
        Self::SPV_EXT_shader_invocation_reorder,
        Self::SPV_EXT_shader_stencil_export,
        Self::SPV_EXT_shader_subgroup_partitioned,
        Self::SPV_EXT_shader_tile_image,
        Self::SPV_EXT_shader_viewport_index_layer,
        Self::SPV_EXT_split_barrier,
        Self::SPV_GOOGLE_decorate_string,
        Self::SPV_GOOGLE_hlsl_functionality1,
        Self::SPV_GOOGLE_user_type,
        Self::SPV_INTEL_2d_block_io,
        Self::SPV_INTEL_arbitrary_precision_fixed_point,
        Self::SPV_INTEL_arbitrary_precision_floating_point,
        Self::SPV_INTEL_arbitrary_precision_integers,
        Self::SPV_INTEL_bfloat16_conversion,
        Self::SPV_INTEL_bindless_images,
        Self::SPV_INTEL_blocking_pipes,
        Self::SPV_INTEL_cache_controls,
        Self::SPV_INTEL_debug_module,
        Self::SPV_INTEL_device_side_avc_motion_estimation,
        Self::SPV_INTEL_float_controls2,
        Self::SPV_INTEL_fp_fast_math_mode,
        Self::SPV_INTEL_fp_max_error,
        Self::SPV_INTEL_fpga_argument_interfaces,
        Self::SPV_INTEL_fpga_buffer_location,
        Self::SPV_INTEL_fpga_cluster_attributes,
        Self::SPV_INTEL_fpga_dsp_control,
        Self::SPV_INTEL_fpga_invocation_pipelining_attributes,
        Self::SPV_INTEL_fpga_latency_control,
        Self::SPV_INTEL_fpga_loop_controls,
        Self::SPV_INTEL_fpga_memory_accesses,
        Self::SPV_INTEL_fpga_memory_attributes,
        Self::SPV_INTEL_fpga_reg,
        Self::SPV_INTEL_function_pointers,
        Self::SPV_INTEL_function_variants,
        Self::SPV_INTEL_global_variable_fpga_decorations,
        Self::SPV_INTEL_global_variable_host_access,
        Self::SPV_INTEL_inline_assembly,
        Self::SPV_INTEL_int4,
        Self::SPV_INTEL_io_pipes,
        Self::SPV_INTEL_kernel_attributes,
        Self::SPV_INTEL_long_composites,
        Self::SPV_INTEL_loop_fuse,
        Self::SPV_INTEL_masked_gather_scatter,
        Self::SPV_INTEL_maximum_registers,
        Self::SPV_INTEL_media_block_io,
        Self::SPV_INTEL_memory_access_aliasing,
        Self::SPV_INTEL_optnone,
        Self::SPV_INTEL_predicated_io,
        Self::SPV_INTEL_rounded_divide_sqrt,
        Self::SPV_INTEL_runtime_aligned,
        Self::SPV_INTEL_shader_integer_functions2,
        Self::SPV_INTEL_split_barrier,
        Self::SPV_INTEL_subgroup_buffer_prefetch,
        Self::SPV_INTEL_subgroup_matrix_multiply_accumulate,
        Self::SPV_INTEL_subgroups,
        Self::SPV_INTEL_task_sequence,
        Self::SPV_INTEL_tensor_float32_conversion,
        Self::SPV_INTEL_ternary_bitwise_function,
        Self::SPV_INTEL_unstructured_loop_controls,
        Self::SPV_INTEL_usm_storage_classes,
        Self::SPV_INTEL_variable_length_array,
        Self::SPV_INTEL_vector_compute,
        Self::SPV_KHR_16bit_storage,
        Self::SPV_KHR_8bit_storage,
        Self::SPV_KHR_abort,
        Self::SPV_KHR_bfloat16,
        Self::SPV_KHR_bit_instructions,
        Self::SPV_KHR_compute_shader_derivatives,
        Self::SPV_KHR_constant_data,
        Self::SPV_KHR_cooperative_matrix,
        Self::SPV_KHR_device_group,
        Self::SPV_KHR_expect_assume,
        Self::SPV_KHR_float_controls,
        Self::SPV_KHR_float_controls2,
        Self::SPV_KHR_fma,
        Self::SPV_KHR_fragment_shader_barycentric,
        Self::SPV_KHR_fragment_shading_rate,
        Self::SPV_KHR_integer_dot_product,
        Self::SPV_KHR_linkonce_odr,
        Self::SPV_KHR_maximal_reconvergence,
        Self::SPV_KHR_multiview,
        Self::SPV_KHR_no_integer_wrap_decoration,
        Self::SPV_KHR_non_semantic_info,
        Self::SPV_KHR_opacity_micromap,
        Self::SPV_KHR_physical_storage_buffer,
        Self::SPV_KHR_poison_freeze,
        Self::SPV_KHR_post_depth_coverage,
        Self::SPV_KHR_quad_control,
        Self::SPV_KHR_ray_cull_mask,
        Self::SPV_KHR_ray_query,
        Self::SPV_KHR_ray_tracing,
        Self::SPV_KHR_ray_tracing_position_fetch,
        Self::SPV_KHR_relaxed_extended_instruction,
        Self::SPV_KHR_shader_atomic_counter_ops,
        Self::SPV_KHR_shader_ballot,
        Self::SPV_KHR_shader_clock,
        Self::SPV_KHR_shader_draw_parameters,
        Self::SPV_KHR_storage_buffer_storage_class,
        Self::SPV_KHR_subgroup_rotate,
        Self::SPV_KHR_subgroup_uniform_control_flow,
        Self::SPV_KHR_subgroup_vote,
        Self::SPV_KHR_terminate_invocation,
        Self::SPV_KHR_uniform_group_instructions,
        Self::SPV_KHR_untyped_pointers,
        Self::SPV_KHR_variable_pointers,
        Self::SPV_KHR_vulkan_memory_model,
        Self::SPV_KHR_workgroup_memory_explicit_layout,
        Self::SPV_NVX_multiview_per_view_attributes,
        Self::SPV_NV_bindless_texture,
        Self::SPV_NV_cluster_acceleration_structure,
        Self::SPV_NV_compute_shader_derivatives,
        Self::SPV_NV_cooperative_matrix,
        Self::SPV_NV_cooperative_matrix2,
        Self::SPV_NV_cooperative_matrix_decode_vector,
        Self::SPV_NV_cooperative_vector,
        Self::SPV_NV_displacement_micromap,
        Self::SPV_NV_fragment_shader_barycentric,
        Self::SPV_NV_geometry_shader_passthrough,
        Self::SPV_NV_linear_swept_spheres,
        Self::SPV_NV_mesh_shader,
        Self::SPV_NV_push_constant_bank,
        Self::SPV_NV_raw_access_chains,
        Self::SPV_NV_ray_tracing,
        Self::SPV_NV_ray_tracing_motion_blur,
        Self::SPV_NV_sample_mask_override_coverage,
        Self::SPV_NV_shader_atomic_fp16_vector,
        Self::SPV_NV_shader_image_footprint,
        Self::SPV_NV_shader_invocation_reorder,
        Self::SPV_NV_shader_sm_builtins,
        Self::SPV_NV_shader_subgroup_partitioned,
        Self::SPV_NV_shading_rate,
        Self::SPV_NV_stereo_view_rendering,
        Self::SPV_NV_tensor_addressing,
        Self::SPV_NV_viewport_array2,
        Self::SPV_QCOM_cooperative_matrix_conversion,
        Self::SPV_QCOM_image_processing,
        Self::SPV_QCOM_image_processing2,
        Self::SPV_QCOM_image_processing3,
        Self::SPV_QCOM_multiple_wait_queues,
        Self::SPV_QCOM_tile_shading,
        Self::SPV_SAMSUNG_intrinsic,
        Self::SPV_VALIDATOR_ignore_type_decl_unique,
        Self::SPV_VALVE_mixed_float_dot_product,
    ];
}

/// The chapter of the specification that lists an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Class {
    Annotation,
    Arithmetic,
    Atomic,
    Barrier,
    Bit,
    Composite,
    ConstantCreation,
    ControlFlow,
    Conversion,
    Debug,
    Derivative,
    DeviceSideEnqueue,
    Extension,
    Function,
    Graph,
    Group,
    Image,
    Memory,
    Miscellaneous,
    ModeSetting,
    NonUniform,
    Pipe,
    Primitive,
    RelationalAndLogical,
    Reserved,
    Tensor,
    TypeDeclaration,
}

impl Class {
    /// Every value, in order.
    pub const ALL: &[Self] = &[
        Self::Annotation,
        Self::Arithmetic,
        Self::Atomic,
        Self::Barrier,
        Self::Bit,
        Self::Composite,
        Self::ConstantCreation,
        Self::ControlFlow,
        Self::Conversion,
        Self::Debug,
        Self::Derivative,
        Self::DeviceSideEnqueue,
        Self::Extension,
        Self::Function,
        Self::Graph,
        Self::Group,
        Self::Image,
        Self::Memory,
        Self::Miscellaneous,
        Self::ModeSetting,
        Self::NonUniform,
        Self::Pipe,
        Self::Primitive,
        Self::RelationalAndLogical,
        Self::Reserved,
        Self::Tensor,
        Self::TypeDeclaration,
    ];
}
