package dxbc

import (
	"github.com/spindle-gpu/spindle/internal/front/d3d"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// An opcode is the low bits of an instruction's first token.
type opcode uint16

const (
	opAdd opcode = iota
	opAnd
	opBreak
	opBreakc
	opCall
	opCallc
	opCase
	opContinue
	opContinuec
	opCut
	opDefault
	opDerivRtx
	opDerivRty
	opDiscard
	opDiv
	opDp2
	opDp3
	opDp4
	opElse
	opEmit
	opEmitThenCut
	opEndif
	opEndloop
	opEndswitch
	opEq
	opExp
	opFrc
	opFtoi
	opFtou
	opGe
	opIadd
	opIf
	opIeq
	opIge
	opIlt
	opImad
	opImax
	opImin
	opImul
	opIne
	opIneg
	opIshl
	opIshr
	opItof
	opLabel
	opLd
	opLdMS
	opLog
	opLoop
	opLt
	opMad
	opMin
	opMax
	opCustomdata
	opMov
	opMovc
	opMul
	opNe
	opNop
	opNot
	opOr
	opResinfo
	opRet
	opRetc
	opRoundNe
	opRoundNi
	opRoundPi
	opRoundZ
	opRsq
	opSample
	opSampleC
	opSampleCLz
	opSampleL
	opSampleD
	opSampleB
	opSqrt
	opSwitch
	opSincos
	opUdiv
	opUlt
	opUge
	opUmul
	opUmad
	opUmax
	opUmin
	opUshr
	opUtof
	opXor
	opDclResource
	opDclConstantBuffer
	opDclSampler
	opDclIndexRange
	opDclOutputTopology
	opDclInputPrimitive
	opDclMaxOutputVertexCount
	opDclInput
	opDclInputSgv
	opDclInputSiv
	opDclInputPS
	opDclInputPSSgv
	opDclInputPSSiv
	opDclOutput
	opDclOutputSgv
	opDclOutputSiv
	opDclTemps
	opDclIndexableTemp
	opDclGlobalFlags
	_
	opLod
	opGather4
	opSamplePos
	opSampleInfo
	_
	opHSDecls
	opHSControlPointPhase
	opHSForkPhase
	opHSJoinPhase
	opEmitStream
	opCutStream
	opEmitThenCutStream
	opFcall
	opBufinfo
	opDerivRtxCoarse
	opDerivRtxFine
	opDerivRtyCoarse
	opDerivRtyFine
	opGather4C
	opGather4Po
	opGather4PoC
	opRcp
	opF32tof16
	opF16tof32
	opUaddc
	opUsubb
	opCountbits
	opFirstbitHi
	opFirstbitLo
	opFirstbitShi
	opUbfe
	opIbfe
	opBfi
	opBfrev
	opSwapc
	opDclStream
	opDclFunctionBody
	opDclFunctionTable
	opDclInterface
	opDclInputControlPointCount
	opDclOutputControlPointCount
	opDclTessDomain
	opDclTessPartitioning
	opDclTessOutputPrimitive
	opDclHSMaxTessfactor
	opDclHSForkPhaseInstanceCount
	opDclHSJoinPhaseInstanceCount
	opDclThreadGroup
	opDclUAVTyped
	opDclUAVRaw
	opDclUAVStructured
	opDclTgsmRaw
	opDclTgsmStructured
	opDclResourceRaw
	opDclResourceStructured
	opLdUAVTyped
	opStoreUAVTyped
	opLdRaw
	opStoreRaw
	opLdStructured
	opStoreStructured
	opAtomicAnd
	opAtomicOr
	opAtomicXor
	opAtomicCmpStore
	opAtomicIadd
	opAtomicImax
	opAtomicImin
	opAtomicUmax
	opAtomicUmin
	opImmAtomicAlloc
	opImmAtomicConsume
	opImmAtomicIadd
	opImmAtomicAnd
	opImmAtomicOr
	opImmAtomicXor
	opImmAtomicExch
	opImmAtomicCmpExch
	opImmAtomicImax
	opImmAtomicImin
	opImmAtomicUmax
	opImmAtomicUmin
	opSync
	opDadd
	opDmax
	opDmin
	opDmul
	opDeq
	opDge
	opDlt
	opDne
	opDmov
	opDmovc
	opDtof
	opFtod
	opEvalSnapped
	opEvalSampleIndex
	opEvalCentroid
	opDclGSInstanceCount
	opAbort
	opDebugBreak
	_
	opDdiv
	opDfma
	opDrcp
	opMsad
	opDtoi
	opDtou
	opItod
	opUtod
	_
	opGather4S
	opGather4CS
	opGather4PoS
	opGather4PoCS
	opLdS
	opLdMSS
	opLdUAVTypedS
	opLdRawS
	opLdStructuredS
	opSampleLS
	opSampleCLzS
	opSampleClS
	opSampleBClS
	opSampleDClS
	opSampleCClS
	opCheckAccessFullyMapped
	opcodeCount
)

// A form is how an instruction is written.
type form struct {
	name              string
	operands, results uint8 // the results are the first of the operands
}

// An operation is what an instruction does, as far as a table can say. One that works on each component apart has the
// kinds of its sources and of its result, in which Low stands for a double.
type operation struct {
	in, out d3d.Kind
	op      spirv.Op // the instruction that does all or most of the work, or 0
}

var forms = [opcodeCount]form{
	opAdd:                         {"add", 3, 1},
	opAnd:                         {"and", 3, 1},
	opBreak:                       {"break", 0, 0},
	opBreakc:                      {"breakc", 1, 0},
	opCall:                        {"call", 1, 0},
	opCallc:                       {"callc", 2, 0},
	opCase:                        {"case", 1, 0},
	opContinue:                    {"continue", 0, 0},
	opContinuec:                   {"continuec", 1, 0},
	opCut:                         {"cut", 0, 0},
	opDefault:                     {"default", 0, 0},
	opDerivRtx:                    {"deriv_rtx", 2, 1},
	opDerivRty:                    {"deriv_rty", 2, 1},
	opDiscard:                     {"discard", 1, 0},
	opDiv:                         {"div", 3, 1},
	opDp2:                         {"dp2", 3, 1},
	opDp3:                         {"dp3", 3, 1},
	opDp4:                         {"dp4", 3, 1},
	opElse:                        {"else", 0, 0},
	opEmit:                        {"emit", 0, 0},
	opEmitThenCut:                 {"emit_then_cut", 0, 0},
	opEndif:                       {"endif", 0, 0},
	opEndloop:                     {"endloop", 0, 0},
	opEndswitch:                   {"endswitch", 0, 0},
	opEq:                          {"eq", 3, 1},
	opExp:                         {"exp", 2, 1},
	opFrc:                         {"frc", 2, 1},
	opFtoi:                        {"ftoi", 2, 1},
	opFtou:                        {"ftou", 2, 1},
	opGe:                          {"ge", 3, 1},
	opIadd:                        {"iadd", 3, 1},
	opIf:                          {"if", 1, 0},
	opIeq:                         {"ieq", 3, 1},
	opIge:                         {"ige", 3, 1},
	opIlt:                         {"ilt", 3, 1},
	opImad:                        {"imad", 4, 1},
	opImax:                        {"imax", 3, 1},
	opImin:                        {"imin", 3, 1},
	opImul:                        {"imul", 4, 2},
	opIne:                         {"ine", 3, 1},
	opIneg:                        {"ineg", 2, 1},
	opIshl:                        {"ishl", 3, 1},
	opIshr:                        {"ishr", 3, 1},
	opItof:                        {"itof", 2, 1},
	opLabel:                       {"label", 1, 0},
	opLd:                          {"ld", 3, 1},
	opLdMS:                        {"ld_ms", 4, 1},
	opLog:                         {"log", 2, 1},
	opLoop:                        {"loop", 0, 0},
	opLt:                          {"lt", 3, 1},
	opMad:                         {"mad", 4, 1},
	opMin:                         {"min", 3, 1},
	opMax:                         {"max", 3, 1},
	opCustomdata:                  {"customdata", 0, 0},
	opMov:                         {"mov", 2, 1},
	opMovc:                        {"movc", 4, 1},
	opMul:                         {"mul", 3, 1},
	opNe:                          {"ne", 3, 1},
	opNop:                         {"nop", 0, 0},
	opNot:                         {"not", 2, 1},
	opOr:                          {"or", 3, 1},
	opResinfo:                     {"resinfo", 3, 1},
	opRet:                         {"ret", 0, 0},
	opRetc:                        {"retc", 1, 0},
	opRoundNe:                     {"round_ne", 2, 1},
	opRoundNi:                     {"round_ni", 2, 1},
	opRoundPi:                     {"round_pi", 2, 1},
	opRoundZ:                      {"round_z", 2, 1},
	opRsq:                         {"rsq", 2, 1},
	opSample:                      {"sample", 4, 1},
	opSampleC:                     {"sample_c", 5, 1},
	opSampleCLz:                   {"sample_c_lz", 5, 1},
	opSampleL:                     {"sample_l", 5, 1},
	opSampleD:                     {"sample_d", 6, 1},
	opSampleB:                     {"sample_b", 5, 1},
	opSqrt:                        {"sqrt", 2, 1},
	opSwitch:                      {"switch", 1, 0},
	opSincos:                      {"sincos", 3, 2},
	opUdiv:                        {"udiv", 4, 2},
	opUlt:                         {"ult", 3, 1},
	opUge:                         {"uge", 3, 1},
	opUmul:                        {"umul", 4, 2},
	opUmad:                        {"umad", 4, 1},
	opUmax:                        {"umax", 3, 1},
	opUmin:                        {"umin", 3, 1},
	opUshr:                        {"ushr", 3, 1},
	opUtof:                        {"utof", 2, 1},
	opXor:                         {"xor", 3, 1},
	opDclResource:                 {"dcl_resource", 1, 0},
	opDclConstantBuffer:           {"dcl_constant_buffer", 1, 0},
	opDclSampler:                  {"dcl_sampler", 1, 0},
	opDclIndexRange:               {"dcl_index_range", 1, 0},
	opDclOutputTopology:           {"dcl_output_topology", 0, 0},
	opDclInputPrimitive:           {"dcl_input_primitive", 0, 0},
	opDclMaxOutputVertexCount:     {"dcl_max_output_vertex_count", 0, 0},
	opDclInput:                    {"dcl_input", 1, 0},
	opDclInputSgv:                 {"dcl_input_sgv", 1, 0},
	opDclInputSiv:                 {"dcl_input_siv", 1, 0},
	opDclInputPS:                  {"dcl_input_ps", 1, 0},
	opDclInputPSSgv:               {"dcl_input_ps_sgv", 1, 0},
	opDclInputPSSiv:               {"dcl_input_ps_siv", 1, 0},
	opDclOutput:                   {"dcl_output", 1, 0},
	opDclOutputSgv:                {"dcl_output_sgv", 1, 0},
	opDclOutputSiv:                {"dcl_output_siv", 1, 0},
	opDclTemps:                    {"dcl_temps", 0, 0},
	opDclIndexableTemp:            {"dcl_indexable_temp", 0, 0},
	opDclGlobalFlags:              {"dcl_global_flags", 0, 0},
	opLod:                         {"lod", 4, 1},
	opGather4:                     {"gather4", 4, 1},
	opSamplePos:                   {"sample_pos", 3, 1},
	opSampleInfo:                  {"sample_info", 2, 1},
	opHSDecls:                     {"hs_decls", 0, 0},
	opHSControlPointPhase:         {"hs_control_point_phase", 0, 0},
	opHSForkPhase:                 {"hs_fork_phase", 0, 0},
	opHSJoinPhase:                 {"hs_join_phase", 0, 0},
	opEmitStream:                  {"emit_stream", 1, 0},
	opCutStream:                   {"cut_stream", 1, 0},
	opEmitThenCutStream:           {"emit_then_cut_stream", 1, 0},
	opFcall:                       {"fcall", 0, 0},
	opBufinfo:                     {"bufinfo", 2, 1},
	opDerivRtxCoarse:              {"deriv_rtx_coarse", 2, 1},
	opDerivRtxFine:                {"deriv_rtx_fine", 2, 1},
	opDerivRtyCoarse:              {"deriv_rty_coarse", 2, 1},
	opDerivRtyFine:                {"deriv_rty_fine", 2, 1},
	opGather4C:                    {"gather4_c", 5, 1},
	opGather4Po:                   {"gather4_po", 5, 1},
	opGather4PoC:                  {"gather4_po_c", 6, 1},
	opRcp:                         {"rcp", 2, 1},
	opF32tof16:                    {"f32tof16", 2, 1},
	opF16tof32:                    {"f16tof32", 2, 1},
	opUaddc:                       {"uaddc", 4, 2},
	opUsubb:                       {"usubb", 4, 2},
	opCountbits:                   {"countbits", 2, 1},
	opFirstbitHi:                  {"firstbit_hi", 2, 1},
	opFirstbitLo:                  {"firstbit_lo", 2, 1},
	opFirstbitShi:                 {"firstbit_shi", 2, 1},
	opUbfe:                        {"ubfe", 4, 1},
	opIbfe:                        {"ibfe", 4, 1},
	opBfi:                         {"bfi", 5, 1},
	opBfrev:                       {"bfrev", 2, 1},
	opSwapc:                       {"swapc", 5, 2},
	opDclStream:                   {"dcl_stream", 1, 0},
	opDclFunctionBody:             {"dcl_function_body", 0, 0},
	opDclFunctionTable:            {"dcl_function_table", 0, 0},
	opDclInterface:                {"dcl_interface", 0, 0},
	opDclInputControlPointCount:   {"dcl_input_control_point_count", 0, 0},
	opDclOutputControlPointCount:  {"dcl_output_control_point_count", 0, 0},
	opDclTessDomain:               {"dcl_tess_domain", 0, 0},
	opDclTessPartitioning:         {"dcl_tess_partitioning", 0, 0},
	opDclTessOutputPrimitive:      {"dcl_tess_output_primitive", 0, 0},
	opDclHSMaxTessfactor:          {"dcl_hs_max_tessfactor", 0, 0},
	opDclHSForkPhaseInstanceCount: {"dcl_hs_fork_phase_instance_count", 0, 0},
	opDclHSJoinPhaseInstanceCount: {"dcl_hs_join_phase_instance_count", 0, 0},
	opDclThreadGroup:              {"dcl_thread_group", 0, 0},
	opDclUAVTyped:                 {"dcl_uav_typed", 1, 0},
	opDclUAVRaw:                   {"dcl_uav_raw", 1, 0},
	opDclUAVStructured:            {"dcl_uav_structured", 1, 0},
	opDclTgsmRaw:                  {"dcl_tgsm_raw", 1, 0},
	opDclTgsmStructured:           {"dcl_tgsm_structured", 1, 0},
	opDclResourceRaw:              {"dcl_resource_raw", 1, 0},
	opDclResourceStructured:       {"dcl_resource_structured", 1, 0},
	opLdUAVTyped:                  {"ld_uav_typed", 3, 1},
	opStoreUAVTyped:               {"store_uav_typed", 3, 0},
	opLdRaw:                       {"ld_raw", 3, 1},
	opStoreRaw:                    {"store_raw", 3, 0},
	opLdStructured:                {"ld_structured", 4, 1},
	opStoreStructured:             {"store_structured", 4, 0},
	opAtomicAnd:                   {"atomic_and", 3, 0},
	opAtomicOr:                    {"atomic_or", 3, 0},
	opAtomicXor:                   {"atomic_xor", 3, 0},
	opAtomicCmpStore:              {"atomic_cmp_store", 4, 0},
	opAtomicIadd:                  {"atomic_iadd", 3, 0},
	opAtomicImax:                  {"atomic_imax", 3, 0},
	opAtomicImin:                  {"atomic_imin", 3, 0},
	opAtomicUmax:                  {"atomic_umax", 3, 0},
	opAtomicUmin:                  {"atomic_umin", 3, 0},
	opImmAtomicAlloc:              {"imm_atomic_alloc", 2, 1},
	opImmAtomicConsume:            {"imm_atomic_consume", 2, 1},
	opImmAtomicIadd:               {"imm_atomic_iadd", 4, 1},
	opImmAtomicAnd:                {"imm_atomic_and", 4, 1},
	opImmAtomicOr:                 {"imm_atomic_or", 4, 1},
	opImmAtomicXor:                {"imm_atomic_xor", 4, 1},
	opImmAtomicExch:               {"imm_atomic_exch", 4, 1},
	opImmAtomicCmpExch:            {"imm_atomic_cmp_exch", 5, 1},
	opImmAtomicImax:               {"imm_atomic_imax", 4, 1},
	opImmAtomicImin:               {"imm_atomic_imin", 4, 1},
	opImmAtomicUmax:               {"imm_atomic_umax", 4, 1},
	opImmAtomicUmin:               {"imm_atomic_umin", 4, 1},
	opSync:                        {"sync", 0, 0},
	opDadd:                        {"dadd", 3, 1},
	opDmax:                        {"dmax", 3, 1},
	opDmin:                        {"dmin", 3, 1},
	opDmul:                        {"dmul", 3, 1},
	opDeq:                         {"deq", 3, 1},
	opDge:                         {"dge", 3, 1},
	opDlt:                         {"dlt", 3, 1},
	opDne:                         {"dne", 3, 1},
	opDmov:                        {"dmov", 2, 1},
	opDmovc:                       {"dmovc", 4, 1},
	opDtof:                        {"dtof", 2, 1},
	opFtod:                        {"ftod", 2, 1},
	opEvalSnapped:                 {"eval_snapped", 3, 1},
	opEvalSampleIndex:             {"eval_sample_index", 3, 1},
	opEvalCentroid:                {"eval_centroid", 2, 1},
	opDclGSInstanceCount:          {"dcl_gs_instance_count", 0, 0},
	opAbort:                       {"abort", 0, 0},
	opDebugBreak:                  {"debug_break", 0, 0},
	opDdiv:                        {"ddiv", 3, 1},
	opDfma:                        {"dfma", 4, 1},
	opDrcp:                        {"drcp", 2, 1},
	opMsad:                        {"msad", 4, 1},
	opDtoi:                        {"dtoi", 2, 1},
	opDtou:                        {"dtou", 2, 1},
	opItod:                        {"itod", 2, 1},
	opUtod:                        {"utod", 2, 1},
	opGather4S:                    {"gather4_s", 5, 2},
	opGather4CS:                   {"gather4_c_s", 6, 2},
	opGather4PoS:                  {"gather4_po_s", 6, 2},
	opGather4PoCS:                 {"gather4_po_c_s", 7, 2},
	opLdS:                         {"ld_s", 4, 2},
	opLdMSS:                       {"ld_ms_s", 5, 2},
	opLdUAVTypedS:                 {"ld_uav_typed_s", 4, 2},
	opLdRawS:                      {"ld_raw_s", 4, 2},
	opLdStructuredS:               {"ld_structured_s", 5, 2},
	opSampleLS:                    {"sample_l_s", 6, 2},
	opSampleCLzS:                  {"sample_c_lz_s", 6, 2},
	opSampleClS:                   {"sample_cl_s", 6, 2},
	opSampleBClS:                  {"sample_b_cl_s", 7, 2},
	opSampleDClS:                  {"sample_d_cl_s", 8, 2},
	opSampleCClS:                  {"sample_c_cl_s", 7, 2},
	opCheckAccessFullyMapped:      {"check_access_fully_mapped", 2, 1},
}

var operations = [opcodeCount]operation{
	opAdd:              {d3d.Float, d3d.Float, spirv.OpFAdd},
	opAnd:              {d3d.Uint, d3d.Uint, spirv.OpBitwiseAnd},
	opDerivRtx:         {d3d.Float, d3d.Float, spirv.OpDPdx},
	opDerivRty:         {d3d.Float, d3d.Float, spirv.OpDPdy},
	opDiv:              {d3d.Float, d3d.Float, spirv.OpFDiv},
	opEq:               {d3d.Float, d3d.Bool, spirv.OpFOrdEqual},
	opExp:              {d3d.Float, d3d.Float, spirv.GLSLExp2},
	opFrc:              {d3d.Float, d3d.Float, spirv.GLSLFract},
	opFtoi:             {d3d.Float, d3d.Uint, 0},
	opFtou:             {d3d.Float, d3d.Uint, 0},
	opGe:               {d3d.Float, d3d.Bool, spirv.OpFOrdGreaterThanEqual},
	opIadd:             {d3d.Uint, d3d.Uint, spirv.OpIAdd},
	opIeq:              {d3d.Uint, d3d.Bool, spirv.OpIEqual},
	opIge:              {d3d.Uint, d3d.Bool, spirv.OpSGreaterThanEqual},
	opIlt:              {d3d.Uint, d3d.Bool, spirv.OpSLessThan},
	opImad:             {d3d.Uint, d3d.Uint, 0},
	opImax:             {d3d.Uint, d3d.Uint, spirv.GLSLSMax},
	opImin:             {d3d.Uint, d3d.Uint, spirv.GLSLSMin},
	opIne:              {d3d.Uint, d3d.Bool, spirv.OpINotEqual},
	opIneg:             {d3d.Uint, d3d.Uint, spirv.OpSNegate},
	opIshl:             {d3d.Uint, d3d.Uint, spirv.OpShiftLeftLogical},
	opIshr:             {d3d.Uint, d3d.Uint, spirv.OpShiftRightArithmetic},
	opItof:             {d3d.Uint, d3d.Float, spirv.OpConvertSToF},
	opLog:              {d3d.Float, d3d.Float, spirv.GLSLLog2},
	opLt:               {d3d.Float, d3d.Bool, spirv.OpFOrdLessThan},
	opMad:              {d3d.Float, d3d.Float, 0},
	opMin:              {d3d.Float, d3d.Float, spirv.GLSLNMin},
	opMax:              {d3d.Float, d3d.Float, spirv.GLSLNMax},
	opMul:              {d3d.Float, d3d.Float, spirv.OpFMul},
	opNe:               {d3d.Float, d3d.Bool, spirv.OpFUnordNotEqual},
	opNot:              {d3d.Uint, d3d.Uint, spirv.OpNot},
	opOr:               {d3d.Uint, d3d.Uint, spirv.OpBitwiseOr},
	opRoundNe:          {d3d.Float, d3d.Float, spirv.GLSLRoundEven},
	opRoundNi:          {d3d.Float, d3d.Float, spirv.GLSLFloor},
	opRoundPi:          {d3d.Float, d3d.Float, spirv.GLSLCeil},
	opRoundZ:           {d3d.Float, d3d.Float, spirv.GLSLTrunc},
	opRsq:              {d3d.Float, d3d.Float, spirv.GLSLInverseSqrt},
	opSqrt:             {d3d.Float, d3d.Float, spirv.GLSLSqrt},
	opUlt:              {d3d.Uint, d3d.Bool, spirv.OpULessThan},
	opUge:              {d3d.Uint, d3d.Bool, spirv.OpUGreaterThanEqual},
	opUmad:             {d3d.Uint, d3d.Uint, 0},
	opUmax:             {d3d.Uint, d3d.Uint, spirv.GLSLUMax},
	opUmin:             {d3d.Uint, d3d.Uint, spirv.GLSLUMin},
	opUshr:             {d3d.Uint, d3d.Uint, spirv.OpShiftRightLogical},
	opUtof:             {d3d.Uint, d3d.Float, spirv.OpConvertUToF},
	opXor:              {d3d.Uint, d3d.Uint, spirv.OpBitwiseXor},
	opDerivRtxCoarse:   {d3d.Float, d3d.Float, spirv.OpDPdxCoarse},
	opDerivRtxFine:     {d3d.Float, d3d.Float, spirv.OpDPdxFine},
	opDerivRtyCoarse:   {d3d.Float, d3d.Float, spirv.OpDPdyCoarse},
	opDerivRtyFine:     {d3d.Float, d3d.Float, spirv.OpDPdyFine},
	opRcp:              {d3d.Float, d3d.Float, 0},
	opCountbits:        {d3d.Uint, d3d.Uint, spirv.OpBitCount},
	opFirstbitHi:       {d3d.Uint, d3d.Uint, spirv.GLSLFindUMsb},
	opFirstbitLo:       {d3d.Uint, d3d.Uint, spirv.GLSLFindILsb},
	opFirstbitShi:      {d3d.Uint, d3d.Uint, spirv.GLSLFindSMsb},
	opUbfe:             {d3d.Uint, d3d.Uint, spirv.OpBitFieldUExtract},
	opIbfe:             {d3d.Uint, d3d.Uint, spirv.OpBitFieldSExtract},
	opBfi:              {d3d.Uint, d3d.Uint, spirv.OpBitFieldInsert},
	opBfrev:            {d3d.Uint, d3d.Uint, spirv.OpBitReverse},
	opAtomicAnd:        {0, 0, spirv.OpAtomicAnd},
	opAtomicOr:         {0, 0, spirv.OpAtomicOr},
	opAtomicXor:        {0, 0, spirv.OpAtomicXor},
	opAtomicCmpStore:   {0, 0, spirv.OpAtomicCompareExchange},
	opAtomicIadd:       {0, 0, spirv.OpAtomicIAdd},
	opAtomicImax:       {0, 0, spirv.OpAtomicSMax},
	opAtomicImin:       {0, 0, spirv.OpAtomicSMin},
	opAtomicUmax:       {0, 0, spirv.OpAtomicUMax},
	opAtomicUmin:       {0, 0, spirv.OpAtomicUMin},
	opImmAtomicIadd:    {0, 0, spirv.OpAtomicIAdd},
	opImmAtomicAnd:     {0, 0, spirv.OpAtomicAnd},
	opImmAtomicOr:      {0, 0, spirv.OpAtomicOr},
	opImmAtomicXor:     {0, 0, spirv.OpAtomicXor},
	opImmAtomicExch:    {0, 0, spirv.OpAtomicExchange},
	opImmAtomicCmpExch: {0, 0, spirv.OpAtomicCompareExchange},
	opImmAtomicImax:    {0, 0, spirv.OpAtomicSMax},
	opImmAtomicImin:    {0, 0, spirv.OpAtomicSMin},
	opImmAtomicUmax:    {0, 0, spirv.OpAtomicUMax},
	opImmAtomicUmin:    {0, 0, spirv.OpAtomicUMin},
	opDadd:             {d3d.Low, d3d.Low, spirv.OpFAdd},
	opDmax:             {d3d.Low, d3d.Low, spirv.GLSLNMax},
	opDmin:             {d3d.Low, d3d.Low, spirv.GLSLNMin},
	opDmul:             {d3d.Low, d3d.Low, spirv.OpFMul},
	opDeq:              {d3d.Low, d3d.Bool, spirv.OpFOrdEqual},
	opDge:              {d3d.Low, d3d.Bool, spirv.OpFOrdGreaterThanEqual},
	opDlt:              {d3d.Low, d3d.Bool, spirv.OpFOrdLessThan},
	opDne:              {d3d.Low, d3d.Bool, spirv.OpFUnordNotEqual},
	opDmov:             {d3d.Low, d3d.Low, 0},
	opDmovc:            {d3d.Low, d3d.Low, 0},
	opDtof:             {d3d.Low, d3d.Float, spirv.OpFConvert},
	opFtod:             {d3d.Float, d3d.Low, spirv.OpFConvert},
	opEvalSnapped:      {0, 0, spirv.GLSLInterpolateAtOffset},
	opEvalSampleIndex:  {0, 0, spirv.GLSLInterpolateAtSample},
	opEvalCentroid:     {0, 0, spirv.GLSLInterpolateAtCentroid},
	opDdiv:             {d3d.Low, d3d.Low, spirv.OpFDiv},
	opDfma:             {d3d.Low, d3d.Low, spirv.GLSLFma},
	opDrcp:             {d3d.Low, d3d.Low, 0},
	opMsad:             {d3d.Uint, d3d.Uint, 0},
	opDtoi:             {d3d.Low, d3d.Uint, 0},
	opDtou:             {d3d.Low, d3d.Uint, 0},
	opItod:             {d3d.Uint, d3d.Low, spirv.OpConvertSToF},
	opUtod:             {d3d.Uint, d3d.Low, spirv.OpConvertUToF},
}

// The bits of an instruction's first token, above its opcode.
const (
	controlShift = 11
	saturateBit  = 1 << 13
	nonZeroBit   = 1 << 18
	preciseBits  = 15 << 19
	extendedBit  = 1 << 31

	refactoringBit = 1 << 11 // of dcl_global_flags
	earlyTestsBit  = 1 << 13
	coherentBit    = 1 << 16 // of a UAV's declaration
	orderedBit     = 1 << 17
)

// immediateBuffer is the class of custom data that holds the immediate constant buffer.
const immediateBuffer = 3

// A file is a kind of register.
type file uint8

const (
	fileTemp file = iota
	fileInput
	fileOutput
	fileIndexable
	fileImmediate
	fileImmediate64
	fileSampler
	fileResource
	fileConstantBuffer
	fileImmediateBuffer
	fileLabel
	filePrimitiveID
	fileDepth
	fileNull
	fileRasterizer
	fileCoverageOut
	fileStream
	fileFunctionBody
	fileFunctionTable
	fileInterface
	fileFunctionInput
	fileFunctionOutput
	fileControlPointID
	fileForkInstance
	fileJoinInstance
	fileInputControlPoint
	fileOutputControlPoint
	filePatchConstant
	fileDomainPoint
	fileThis
	fileUAV
	fileShared
	fileThreadID
	fileGroupID
	fileThreadInGroup
	fileCoverageIn
	fileThreadInGroupFlattened
	fileGSInstance
	fileDepthGreater
	fileDepthLess
	fileCycleCounter
	fileStencilRef
	fileInnerCoverage
	fileCount
)

// files has each one's name, and the system value that it is as an input or as an output.
var files = [fileCount]struct {
	name    string
	in, out d3d.System
}{
	fileTemp:                   {"r", 0, 0},
	fileInput:                  {"v", 0, 0},
	fileOutput:                 {"o", 0, 0},
	fileIndexable:              {"x", 0, 0},
	fileImmediate:              {"l", 0, 0},
	fileImmediate64:            {"d", 0, 0},
	fileSampler:                {"s", 0, 0},
	fileResource:               {"t", 0, 0},
	fileConstantBuffer:         {"cb", 0, 0},
	fileImmediateBuffer:        {"icb", 0, 0},
	fileLabel:                  {"label", 0, 0},
	filePrimitiveID:            {"vPrim", d3d.PrimitiveID, 0},
	fileDepth:                  {"oDepth", 0, d3d.Depth},
	fileNull:                   {"null", 0, 0},
	fileRasterizer:             {"rasterizer", 0, 0},
	fileCoverageOut:            {"oMask", 0, d3d.Coverage},
	fileStream:                 {"m", 0, 0},
	fileFunctionBody:           {"fb", 0, 0},
	fileFunctionTable:          {"ft", 0, 0},
	fileInterface:              {"fp", 0, 0},
	fileFunctionInput:          {"fi", 0, 0},
	fileFunctionOutput:         {"fo", 0, 0},
	fileControlPointID:         {"vOutputControlPointID", d3d.OutputControlPointID, 0},
	fileForkInstance:           {"vForkInstanceID", 0, 0},
	fileJoinInstance:           {"vJoinInstanceID", 0, 0},
	fileInputControlPoint:      {"vicp", 0, 0},
	fileOutputControlPoint:     {"vocp", 0, 0},
	filePatchConstant:          {"vpc", 0, 0},
	fileDomainPoint:            {"vDomain", d3d.DomainLocation, 0},
	fileThis:                   {"this", 0, 0},
	fileUAV:                    {"u", 0, 0},
	fileShared:                 {"g", 0, 0},
	fileThreadID:               {"vThreadID", d3d.DispatchThreadID, 0},
	fileGroupID:                {"vThreadGroupID", d3d.GroupID, 0},
	fileThreadInGroup:          {"vThreadIDInGroup", d3d.GroupThreadID, 0},
	fileCoverageIn:             {"vCoverage", d3d.Coverage, 0},
	fileThreadInGroupFlattened: {"vThreadIDInGroupFlattened", d3d.GroupIndex, 0},
	fileGSInstance:             {"vGSInstanceID", d3d.GSInstanceID, 0},
	fileDepthGreater:           {"oDepthGE", 0, d3d.DepthGreaterEqual},
	fileDepthLess:              {"oDepthLE", 0, d3d.DepthLessEqual},
	fileCycleCounter:           {"vCycleCounter", 0, 0},
	fileStencilRef:             {"oStencilRef", 0, d3d.StencilRef},
	fileInnerCoverage:          {"vInnerCoverage", d3d.InnerCoverage, 0},
}
