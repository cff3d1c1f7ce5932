package maxwell

// Pieces of syntax that several instructions have.
const (
	cc       = "{.CC@47}"
	cc32     = "{.CC@52}"
	unsigned = "{.U32,@48}"
	rounding = "{,.RM,.RP,.RZ@39}"
	combine  = "{.AND,.OR,.XOR@45}"
	ordering = "{.F,.LT,.EQ,.LE,.GT,.NE,.GE,.T@49}"
	tests    = "{.F,.LT,.EQ,.LE,.GT,.NE,.GE,.NUM,.NAN,.LTU,.EQU,.LEU,.GTU,.NEU,.GEU,"
	compare  = tests + ".T@"
	flagTest = tests + ",.OFF,.LO,.SFF,.LS,.HI,.SFT,.HS,.OFT,.CSM_TA,.CSM_TR,.CSM_MX,.FCSM_TA,.FCSM_TR,.FCSM_MX,.RLE,.RGT@"
	flushes  = "{,.FTZ,.FMZ@"
	byteOf   = "{,.B1,.B2,.B3@41}"
	floats   = "{?,.F16,.F32,.F64@"
	sizes    = "{.U8,.S8,.U16,.S16,,.64,.128,.U.128@"
	atomics  = "{.ADD,.MIN,.MAX,.INC,.DEC,.AND,.OR,.XOR"
	atomType = "{,.S32,.U64,.F32,.F16x2,.S64,.SD32,.SD64@"
	loads    = "{,.CG,.CI,.CV@"
	stores   = "{,.CG,.CS,.WT@"

	third     = ", {!@42}{p39}"
	floatAB   = " {r0}, {-@48}{|@46}{r8}{|@46}, {-@45}{|@49}"
	setA      = " {r0}, {-@43}{|@54}{r8}{|@54}, {-@53}{|@44}"
	setpA     = " {p3}, {p0}, {-@43}{|@7}{r8}{|@7}, {-@6}{|@44}"
	logicOf   = "{!@15}{p12}, {!@32}{p29}" + third
	funnel    = "{.W@50}{,?,.U64,.S64@37}{.HI@48}{.X@49}" + cc + " {r0}, {r8}, "
	near      = "[{r8}{s20:24}]"
	attribute = "{,.64,.96,.128@47}"

	lanes   = "{,.F32,.H0_H0,.H1_H1@"
	merge   = "{,.F32,.MRG_H0,.MRG_H1@49}"
	halfA   = "{-@43}{|@44}{r8}{|@44}" + lanes + "47}, "
	halfB   = "{-@31}{|@30}{r20}{|@30}" + lanes + "28}"
	halfC   = "{-@56}{|@54}{b}{|@54}"
	halfImm = "{-@56}{u30:9*64}, {-@29}{u20:9*64}"
	halfFMA = "HFMA2" + merge + flushes + "57}{.SAT@52} {r0}, {r8}" + lanes + "47}, "

	xmad    = "XMAD{,.S16.U16,.U16.S16,.S16.S16@48}"
	xmadA   = cc + " {r0}, {r8}{.H1@53}, "
	parts   = "{.B0,.B1,.B2,.B3,.H0,.H1,@"
	videoAB = "{r8}" + parts + "36}{.S@48}, {v}{.S@49}"
	videoOp = "{.UD,@54}{.SAT@55}{.MRG_16H,.MRG_16L,.MRG_8B0,.MRG_8B2,.ACC,.MIN,.MAX,@51}" + cc + " {r0}, " + videoAB + ", {r39}"

	levels   = "{,.LZ,.LB,.LL,?,?,.LBA,.LLA@"
	texture  = "{1D,1D_ARRAY,2D,2D_ARRAY,3D,?,CUBE,CUBE_ARRAY@28}, {u31:4}"
	bound    = "{.NODEP@49} {p51}, {r0}, {r8}, {r20}, {u36:13}, " + texture
	bindless = "{.NODEP@49} {p51}, {r0}, {r8}, {r20}, " + texture
	scalar   = "{.NODEP@49} {r28}, {r0}, {r8}, {r20}, {u36:13}"
	query    = "{?,DIMENSION,TEXTURE_TYPE,?,?,SAMPLE_POS,?,?,?,?,?,?,?,?,?,?,FILTER,?,LOD,?,WRAP,?,BORDER_COLOR@22}, {u31:4}"
	surface  = "{.1D,.BUFFER,.1D_ARRAY,.2D,.2D_ARRAY,.3D@33}{.IGN,,.TRAP@49}"
)

// opcodes has the first that matches a word.
var opcodes = [...]opcode{
	// Floats.
	{0xfff8, codes{0x5c58, 0x4c58, 0x3858}, 0, (*translator).fadd, "FADD{.FTZ@44}" + rounding + "{.SAT@50}" + cc + floatAB + "{f}{|@49}"},
	{0xfc00, codes{0x0800}, 0, (*translator).fadd32i, "FADD32I{.FTZ@55}" + cc32 + " {r0}, {-@56}{|@54}{r8}{|@54}, {-@53}{|@57}{u20:32}{|@57}"},
	{0xfff8, codes{0x5c68, 0x4c68, 0x3868}, 0, (*translator).fmul, "FMUL" + flushes + "44}{,.D2,.D4,.D8,.M8,.M4,.M2@41}" + rounding + "{.SAT@50}" + cc + " {r0}, {r8}, {-@48}{f}"},
	{0xff00, codes{0x1e00}, 0, (*translator).fmul32i, "FMUL32I" + flushes + "53}{.SAT@55}" + cc32 + " {r0}, {r8}, {u20:32}"},
	{0xff80, codes{0x5980, 0x4980, 0x3280, 0x5180}, 0, (*translator).ffma, "FFMA" + flushes + "53}{,.RM,.RP,.RZ@51}{.SAT@50}" + cc + " {r0}, {r8}, {-@48}{f}, {-@49}{c}"},
	{0xfc00, codes{0x0c00}, 0, (*translator).ffma32i, "FFMA32I" + flushes + "53}{.SAT@55}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}, {-@57}{r0}"},
	{0xfff8, codes{0x5c60, 0x4c60, 0x3860}, 0, (*translator).fmnmx, "FMNMX{.FTZ@44}" + cc + floatAB + "{f}{|@49}" + third},
	{0xfff8, codes{0x5c90, 0x4c90, 0x3890}, 0, (*translator).rro, "RRO{.SINCOS,.EX2@39} {r0}, {-@45}{|@49}{f}{|@49}"},
	{0xfff8, codes{0x5080}, 0, (*translator).mufu, "MUFU{.COS,.SIN,.EX2,.LG2,.RCP,.RSQ,.RCP64H,.RSQ64H,.SQRT@20}{.SAT@50} {r0}, {-@48}{|@46}{r8}{|@46}"},
	{0xfff8, codes{0x5c88, 0x4c88, 0x3888}, 0, nil, "FCHK.DIVIDE {p3}, {-@48}{|@46}{r8}{|@46}, {-@45}{|@49}{f}{|@49}"},
	{0xfff8, codes{0x5c70, 0x4c70, 0x3870}, 0, (*translator).dadd, "DADD" + rounding + cc + floatAB + "{d}{|@49}"},
	{0xfff8, codes{0x5c80, 0x4c80, 0x3880}, 0, (*translator).dmul, "DMUL" + rounding + cc + " {r0}, {r8}, {-@48}{d}"},
	{0xfff0, codes{0x5b70, 0x4b70, 0x3670, 0x5370}, 0, (*translator).dfma, "DFMA{,.RM,.RP,.RZ@50}" + cc + " {r0}, {r8}, {-@48}{d}, {-@49}{c}"},
	{0xfff8, codes{0x5c50, 0x4c50, 0x3850}, 0, (*translator).dmnmx, "DMNMX" + cc + floatAB + "{d}{|@49}" + third},

	// Pairs of halves.
	{0xfff8, codes{0x5d10}, 0, (*translator).hadd2, "HADD2" + merge + "{.FTZ@39}{.SAT@32} {r0}, " + halfA + halfB},
	{0xfe80, codes{1: 0x7a80}, 0, (*translator).hadd2, "HADD2" + merge + "{.FTZ@39}{.SAT@52} {r0}, " + halfA + halfC},
	{0xfe80, codes{2: 0x7a00}, 0, (*translator).hadd2, "HADD2" + merge + "{.FTZ@39}{.SAT@52} {r0}, " + halfA + halfImm},
	{0xfe00, codes{0x2c00}, 0, (*translator).hadd32i, "HADD2_32I{.FTZ@55}{.SAT@52} {r0}, {-@56}{r8}" + lanes + "53}, {u20:32}"},
	{0xfff8, codes{0x5d08}, 0, (*translator).hmul2, "HMUL2" + merge + flushes + "39}{.SAT@32} {r0}, " + halfA + halfB},
	{0xfe80, codes{1: 0x7880}, 0, (*translator).hmul2, "HMUL2" + merge + flushes + "39}{.SAT@52} {r0}, " + halfA + halfC},
	{0xfe80, codes{2: 0x7800}, 0, (*translator).hmul2, "HMUL2" + merge + flushes + "39}{.SAT@52} {r0}, " + halfA + halfImm},
	{0xfe00, codes{0x2a00}, 0, (*translator).hmul32i, "HMUL2_32I" + flushes + "55}{.SAT@52} {r0}, {r8}" + lanes + "53}, {u20:32}"},
	{0xfff8, codes{0x5d00}, 0, (*translator).hfma2, "HFMA2" + merge + flushes + "37}{.SAT@32} {r0}, {r8}" + lanes + "47}, {-@31}{r20}" + lanes + "28}, {-@30}{r39}" + lanes + "35}"},
	{0xf880, codes{1: 0x7080}, 0, (*translator).hfma2, halfFMA + "{-@56}{b}, {-@51}{r39}" + lanes + "53}"},
	{0xf880, codes{2: 0x7000}, 0, (*translator).hfma2, halfFMA + halfImm + ", {-@51}{r39}" + lanes + "53}"},
	{0xf880, codes{3: 0x6080}, 0, (*translator).hfma2, halfFMA + "{-@56}{r39}" + lanes + "53}, {-@51}{c}"},
	{0xfe00, codes{0x2800}, 0, (*translator).hfma32i, "HFMA2_32I" + flushes + "55} {r0}, {r8}" + lanes + "53}, {u20:32}, {-@52}{r0}"},
	{0xfff8, codes{0x5d18}, 0, (*translator).hset2, "HSET2{.BF@49}" + compare + "35}{.FTZ@50}" + combine + " {r0}, " + halfA + halfB + third},
	{0xfe80, codes{1: 0x7c80}, 0, (*translator).hset2, "HSET2{.BF@53}" + compare + "49}{.FTZ@54}" + combine + " {r0}, " + halfA + "{-@56}{b}" + third},
	{0xfe80, codes{2: 0x7c00}, 0, (*translator).hset2, "HSET2{.BF@53}" + compare + "49}{.FTZ@54}" + combine + " {r0}, " + halfA + halfImm + third},
	{0xfff8, codes{0x5d20}, 0, (*translator).hsetp2, "HSETP2" + compare + "35}{.H_AND@49}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfB + third},
	{0xfe80, codes{1: 0x7e80}, 0, (*translator).hsetp2, "HSETP2" + compare + "49}{.H_AND@53}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfC + third},
	{0xfe80, codes{2: 0x7e00}, 0, (*translator).hsetp2, "HSETP2" + compare + "49}{.H_AND@53}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfImm + third},

	// Integers.
	{0xfff8, codes{0x5c10, 0x4c10, 0x3810}, 0, (*translator).iadd, "IADD{.SAT@50}{.X@43}" + cc + " {r0}, {-@49}{r8}, {-@48}{b}"},
	{0xfe00, codes{0x1c00}, 0, (*translator).iadd32i, "IADD32I{.PO@55}{.SAT@54}{.X@53}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}"},
	{0xfff0, codes{0x5cc0}, 0, (*translator).iadd3, "IADD3{,.RS,.LS@37}{.X@48}" + cc + " {r0}, {-@51}{r8}{,.H0,.H1@35}, {-@50}{r20}{,.H0,.H1@33}, {-@49}{r39}{,.H0,.H1@31}"},
	{0xfff0, codes{1: 0x4cc0, 0x38c0}, 0, (*translator).iadd3, "IADD3{.X@48}" + cc + " {r0}, {-@51}{r8}, {-@50}{b}, {-@49}{r39}"},
	{0xfff8, codes{0x5c18, 0x4c18, 0x3818}, 0, (*translator).iscadd, "ISCADD" + cc + " {r0}, {-@49}{r8}, {-@48}{b}, {u39:5}"},
	{0xfc00, codes{0x1400}, 0, (*translator).iscadd32i, "ISCADD32I" + cc32 + " {r0}, {r8}, {u20:32}, {u53:5}"},
	{0xfff8, codes{0x5bd0, 0x4bd0, 0x36d0}, 0, (*translator).lea, "LEA{.X@46}" + cc + " {p48}, {r0}, {-@45}{r8}, {b}, {u39:5}"},
	{0xfff8, codes{0x5bd8}, 0, (*translator).leaHigh, "LEA.HI{.X@38}" + cc + " {p48}, {r0}, {-@37}{r8}, {b}, {r39}, {u28:5}"},
	{0xfc00, codes{1: 0x1800}, 0, (*translator).leaHigh, "LEA.HI{.X@57}" + cc + " {p48}, {r0}, {-@56}{r8}, {b}, {r39}, {u51:5}"},
	{0xfff8, codes{0x5c20, 0x4c20, 0x3820}, 0, (*translator).imnmx, "IMNMX" + unsigned + "{,.XLO,.XMED,.XHI@43}" + cc + " {r0}, {r8}, {b}" + third},
	{0xfff8, codes{0x5c38, 0x4c38, 0x3838}, 0, (*translator).imul, "IMUL{.U32,.S32@40}{.U32,.S32@41}{.HI@39}" + cc + " {r0}, {r8}, {b}"},
	{0xff00, codes{0x1f00}, 0, (*translator).imul32i, "IMUL32I{.U32,.S32@54}{.U32,.S32@55}{.HI@53}" + cc32 + " {r0}, {r8}, {u20:32}"},
	{0xff80, codes{0x5a00, 0x4a00, 0x3400, 0x5200}, 0, (*translator).imad, "IMAD{.U32,.S32@48}{.U32,.S32@53}{.HI@54}{.SAT@50}{.X@49}" + cc + " {r0}, {-@52}{r8}, {b}, {-@51}{c}"},
	{0xfc00, codes{0x1000}, 0, (*translator).imad32i, "IMAD32I{.U32,.S32@54}{.U32,.S32@57}{.HI@53}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}, {-@55}{r0}"},
	{0xff80, codes{0x5a80, 0x4a80, 0x3480, 0x5280}, 0, nil, "IMADSP" + cc + " {r0}, {r8}, {b}, {c}, {u48:7}"},
	{0xffc0, codes{0x5b00}, 0, (*translator).xmad, xmad + "{.PSL@36}{.MRG@37}{,.CLO,.CHI,.CSFU,.CBCC@50}{.X@38}" + xmadA + "{b}{.H1@35}, {c}"},
	{0xfe00, codes{1: 0x4e00}, 0, (*translator).xmad, xmad + "{.PSL@55}{.MRG@56}{,.CLO,.CHI,.CSFU@50}{.X@54}" + xmadA + "{b}{.H1@52}, {c}"},
	{0xffc0, codes{2: 0x3600}, 0, (*translator).xmad, xmad + "{.PSL@36}{.MRG@37}{,.CLO,.CHI,.CSFU,.CBCC@50}{.X@38}" + xmadA + "{u20:16}, {c}"},
	{0xff80, codes{3: 0x5100}, 0, (*translator).xmad, xmad + "{,.CLO,.CHI,.CSFU@50}{.X@54}" + xmadA + "{b}{.H1@52}, {c}"},

	// Bits.
	{0xfff8, codes{0x5c40, 0x4c40, 0x3840}, 0, (*translator).lop, "LOP{.AND,.OR,.XOR,.PASS_B@41}{.X@43}{,.T,.Z,.NZ@44}" + cc + " {p48}, {r0}, {~@39}{r8}, {~@40}{b}"},
	{0xfc00, codes{0x0400}, 0, (*translator).lop32i, "LOP32I{.AND,.OR,.XOR,.PASS_B@53}{.X@57}" + cc32 + " {r0}, {~@55}{r8}, {~@56}{u20:32}"},
	{0xfff8, codes{0x5be0}, 0, (*translator).lop3, "LOP3.LUT{.X@38}{,.T,.Z,.NZ@36}" + cc + " {p48}, {r0}, {r8}, {b}, {c}, {u28:8}"},
	{0xfe00, codes{1: 0x0200}, 0, (*translator).lop3, "LOP3.LUT{.X@56}" + cc + " {r0}, {r8}, {b}, {c}, {u48:8}"},
	{0xfc00, codes{2: 0x3c00}, 0, (*translator).lop3, "LOP3.LUT{.X@57}" + cc + " {r0}, {r8}, {b}, {c}, {u48:8}"},
	{0xfff8, codes{0x5c48, 0x4c48, 0x3848}, 0, (*translator).shl, "SHL{.W@39}{.X@43}" + cc + " {r0}, {r8}, {b}"},
	{0xfff8, codes{0x5c28, 0x4c28, 0x3828}, 0, (*translator).shr, "SHR" + unsigned + "{.W@39}{.X@44}{.BREV@40}" + cc + " {r0}, {r8}, {b}"},
	{0xfff8, codes{0x5bf8}, 0, (*translator).shfLeft, "SHF.L" + funnel + "{b}, {c}"},
	{0xfff8, codes{2: 0x36f8}, 0, (*translator).shfLeft, "SHF.L" + funnel + "{u20:6}, {c}"},
	{0xfff8, codes{0x5cf8}, 0, (*translator).shfRight, "SHF.R" + funnel + "{b}, {c}"},
	{0xfff8, codes{2: 0x38f8}, 0, (*translator).shfRight, "SHF.R" + funnel + "{u20:6}, {c}"},
	{0xfff8, codes{0x5c00, 0x4c00, 0x3800}, 0, (*translator).bfe, "BFE" + unsigned + "{.BREV@40}" + cc + " {r0}, {r8}, {b}"},
	{0xfff8, codes{0x5bf0, 0x4bf0, 0x36f0, 0x53f0}, 0, (*translator).bfi, "BFI" + cc + " {r0}, {r8}, {b}, {c}"},
	{0xfff8, codes{0x5c30, 0x4c30, 0x3830}, 0, (*translator).flo, "FLO" + unsigned + "{.SH@41}" + cc + " {r0}, {~@40}{b}"},
	{0xfff8, codes{0x5c08, 0x4c08, 0x3808}, 0, (*translator).popc, "POPC {r0}, {~@40}{b}"},
	{0xfff0, codes{0x5bc0, 0x4bc0, 0x36c0, 0x53c0}, 0, (*translator).prmt, "PRMT{,.F4E,.B4E,.RC8,.ECL,.ECR,.RC16,?,?@48} {r0}, {r8}, {b}, {c}"},

	// Parts of words.
	{0xfc00, codes{0x2000}, 0, (*translator).vadd, "VADD" + videoOp},
	{0xff00, codes{0x5400}, 0, (*translator).vabsdiff, "VABSDIFF" + videoOp},
	{0xfe00, codes{0x3a00}, 0, (*translator).vmnmx, "VMNMX{.MX@56}" + videoOp},
	{0xff00, codes{0x5f00}, 0, (*translator).vmad, "VMAD{,.SHR_7,.SHR_15@51}{.SAT@55}" + cc + " {r0}, " + videoAB + ", {r39}"},
	{0xfff8, codes{0x50f0}, 0, (*translator).vsetp, "VSETP{.LT@43}{.EQ@44}{.GT@47}" + combine + " {p3}, {p0}, " + videoAB + third},
	{0xfe00, codes{0x5600}, 0, (*translator).vshift, "{VSHR,VSHL@56}" + videoOp},
	{0xfe00, codes{0x4000}, 0, nil, "VSET {r0}, " + videoAB + ", {r39}"},

	// Moves and conversions.
	{0xfff8, codes{0x5c98, 0x4c98, 0x3898}, 0, (*translator).mov, "MOV {r0}, {b}, {u39:4}"},
	{0xfff0, codes{0x0100}, 0, (*translator).mov32i, "MOV32I {r0}, {u20:32}, {u12:4}"},
	{0xfff8, codes{0x5ca0, 0x4ca0, 0x38a0}, 0, (*translator).sel, "SEL {r0}, {r8}, {b}" + third},
	{0xfff8, codes{0x5ca8, 0x4ca8, 0x38a8}, 0, (*translator).f2f, "F2F{.FTZ@44}" + floats + "8}" + floats + "10}{.INT@42}" + rounding + "{.SAT@50}" + cc + " {r0}, {-@45}{|@49}{f}{|@49}{.H1@41}"},
	{0xfff8, codes{0x5cb0, 0x4cb0, 0x38b0}, 0, (*translator).f2i, "F2I{.FTZ@44}{.U,.S@12}{8,16,32,64@8}" + floats + "10}{,.FLOOR,.CEIL,.TRUNC@39}" + cc + " {r0}, {-@45}{|@49}{f}{|@49}{.H1@41}"},
	{0xfff8, codes{0x5cb8, 0x4cb8, 0x38b8}, 0, (*translator).i2f, "I2F" + floats + "8}{.U,.S@13}{8,16,32,64@10}" + rounding + cc + " {r0}, {-@45}{|@49}{b}{|@49}" + byteOf},
	{0xfff8, codes{0x5ce0, 0x4ce0, 0x38e0}, 0, (*translator).i2i, "I2I{.U,.S@12}{8,16,32@8}{.U,.S@13}{8,16,32@10}{.SAT@50}" + cc + " {r0}, {-@45}{|@49}{b}{|@49}" + byteOf},

	// Comparisons and predicates.
	{0xff00, codes{0x5800, 0x4800, 0x3000}, 0, (*translator).fset, "FSET{.BF@52}" + compare + "48}{.FTZ@55}" + combine + cc + setA + "{f}{|@44}" + third},
	{0xff80, codes{0x5900, 0x4900, 0x3200}, 0, (*translator).dset, "DSET{.BF@52}" + compare + "48}" + combine + cc + setA + "{d}{|@44}" + third},
	{0xfff0, codes{0x5bb0, 0x4bb0, 0x36b0}, 0, (*translator).fsetp, "FSETP" + compare + "48}{.FTZ@47}" + combine + setpA + "{f}{|@44}" + third},
	{0xfff0, codes{0x5b80, 0x4b80, 0x3680}, 0, (*translator).dsetp, "DSETP" + compare + "48}" + combine + setpA + "{d}{|@44}" + third},
	{0xfff0, codes{0x5ba0, 0x4ba0, 0x36a0, 0x53a0}, 0, (*translator).fcmp, "FCMP" + compare + "48}{.FTZ@47} {r0}, {r8}, {f}, {c}"},
	{0xfff0, codes{0x5b50, 0x4b50, 0x3650}, 0, (*translator).iset, "ISET{.BF@44}" + ordering + unsigned + "{.X@43}" + combine + cc + " {r0}, {r8}, {b}" + third},
	{0xfff0, codes{0x5b60, 0x4b60, 0x3660}, 0, (*translator).isetp, "ISETP" + ordering + unsigned + "{.X@43}" + combine + " {p3}, {p0}, {r8}, {b}" + third},
	{0xfff0, codes{0x5b40, 0x4b40, 0x3640, 0x5340}, 0, (*translator).icmp, "ICMP" + ordering + unsigned + " {r0}, {r8}, {b}, {c}"},
	{0xfff8, codes{0x5088}, 0, (*translator).pset, "PSET{.BF@44}{.AND,.OR,.XOR@24}" + combine + cc + " {r0}, " + logicOf},
	{0xfff8, codes{0x5090}, 0, (*translator).psetp, "PSETP{.AND,.OR,.XOR@24}" + combine + " {p3}, {p0}, " + logicOf},
	{0xfff8, codes{0x5098}, 0, (*translator).cset, "CSET{.BF@44}" + flagTest + "8}" + combine + cc + " {r0}" + third},
	{0xfff8, codes{0x50a0}, 0, (*translator).csetp, "CSETP" + flagTest + "8}" + combine + " {p3}, {p0}" + third},
	{0xfff8, codes{0x5ce8, 0x4ce8, 0x38e8}, 0, (*translator).p2r, "P2R" + byteOf + " {r0}, {PR,CC@40}, {r8}, {b}"},
	{0xfff8, codes{0x5cf0, 0x4cf0, 0x38f0}, 0, (*translator).r2p, "R2P {PR,CC@40}, {r8}" + byteOf + ", {b}"},

	// Control flow.
	{0xfff0, codes{0xe240}, jumps | hasTarget, (*translator).bra, "BRA" + flagTest + "0}{.U@7}{.LMT@6}{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe250}, jumps, (*translator).brx, "BRX" + flagTest + "0}{.LMT@6}{.CONSTANT@5} {r8}{s20:24}"},
	{0xfff0, codes{0xe260}, jumps | hasTarget | unguarded, (*translator).cal, "CAL{.NOINC,@6}{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe290}, hasTarget | unguarded, (*translator).ssy, "SSY{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe2a0}, hasTarget | unguarded, (*translator).pbk, "PBK{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe2b0}, hasTarget | unguarded, (*translator).pcnt, "PCNT{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe270}, hasTarget | unguarded, (*translator).pret, "PRET{.NOINC,@6}{.CONSTANT@5} {to}"},
	{0xfff0, codes{0xe280}, hasTarget | unguarded, (*translator).plongjmp, "PLONGJMP{.CONSTANT@5} {to}"},
	{0xfff8, codes{0xf0f8}, jumps, (*translator).sync, "SYNC" + flagTest + "0}"},
	{0xfff0, codes{0xe340}, jumps, (*translator).brk, "BRK" + flagTest + "0}"},
	{0xfff0, codes{0xe350}, jumps, (*translator).cont, "CONT" + flagTest + "0}"},
	{0xfff0, codes{0xe320}, jumps, (*translator).ret, "RET" + flagTest + "0}"},
	{0xfff0, codes{0xe310}, jumps, (*translator).longjmp, "LONGJMP" + flagTest + "0}"},
	{0xfff0, codes{0xe300}, jumps, (*translator).exit, "EXIT" + flagTest + "0}{.KEEPREFCOUNT@5}"},
	{0xfff0, codes{0xe330}, jumps, (*translator).kil, "KIL" + flagTest + "0}"},
	{0xfff0, codes{0xe210}, 0, nil, "JMP" + flagTest + "0} {u20:32}"},
	{0xfff0, codes{0xe200}, 0, nil, "JMX" + flagTest + "0} {r8}{s20:32}"},
	{0xfff0, codes{0xe220}, unguarded, nil, "JCAL {u20:32}"},
	{0xfff0, codes{0xe230}, unguarded, nil, "PEXIT {to}"},
	{0xfff0, codes{0xe3a0}, unguarded, nil, "BPT {u6:3}, {u20:20}"},
	{0xfff8, codes{0x50b0}, 0, (*translator).nop, "NOP"},
	{0xfff8, codes{0xf0f0}, 0, (*translator).nop, "DEPBAR{.LE@29} {u26:3}, {u20:6}, {u0:6}"},

	// Memory.
	{0xfff8, codes{0xef90}, 0, (*translator).ldc, "LDC{,.IL,.IS,.ISL@44}" + sizes + "48} {r0}, c[{u36:5}][{r8}{s20:16}]"},
	{0xfff8, codes{0xef40}, 0, (*translator).ldl, "LDL{,.LU,.CI,.CV@44}" + sizes + "48} {r0}, " + near},
	{0xfff8, codes{0xef50}, 0, (*translator).stl, "STL" + stores + "44}" + sizes + "48} " + near + ", {r0}"},
	{0xfff8, codes{0xef48}, 0, (*translator).lds, "LDS{.U@44}" + sizes + "48} {r0}, " + near},
	{0xfff8, codes{0xef58}, 0, (*translator).sts, "STS" + sizes + "48} " + near + ", {r0}"},
	{0xfff8, codes{0xeed0}, 0, (*translator).ldg, "LDG{.E@45}" + loads + "46}" + sizes + "48} {r0}, " + near},
	{0xfff8, codes{0xeed8}, 0, (*translator).stg, "STG{.E@45}" + stores + "46}" + sizes + "48} " + near + ", {r0}"},
	{0xe000, codes{0x8000}, 0, (*translator).ld, "LD{.E@52}" + loads + "56}" + sizes + "53} {r0}, [{r8}{s20:32}], {p58}"},
	{0xe000, codes{0xa000}, 0, (*translator).st, "ST{.E@52}" + stores + "56}" + sizes + "53} [{r8}{s20:32}], {r0}, {p58}"},
	{0xff00, codes{0xed00}, 0, (*translator).atom, "ATOM{.E@48}" + atomics + ",.EXCH@52}" + atomType + "49} {r0}, [{r8}{s28:20}], {r20}"},
	{0xfff8, codes{0xeef0}, 0, (*translator).atomSwap, "ATOM{.E@48}.CAS{.64@49} {r0}, [{r8}{s28:20}], {r20}"},
	{0xfff8, codes{0xebf8}, 0, (*translator).red, "RED{.E@48}" + atomics + "@23}" + atomType + "20} [{r8}{s28:20}], {r0}"},
	{0xff00, codes{0xec00}, 0, (*translator).atoms, "ATOMS" + atomics + ",.EXCH@52}{,.S32,.U64,.S64@28} {r0}, [{r8}{s30:22*4}], {r20}"},
	{0xff80, codes{0xee00}, 0, (*translator).atomsSwap, "ATOMS{.CAST,.CAST.SPIN,.CAS@53}{.64@52} {r0}, [{r8}{s30:22*4}], {r20}"},
	{0xfff8, codes{0xef98}, 0, (*translator).membar, "MEMBAR{.CTA,.GL,.SYS,.VC@8}"},
	{0xfff8, codes{0xf0a8}, 0, (*translator).bar, "BAR{,.ARV,.RED,.SCAN@32} {u8:8}, {u20:12}, {u43:2}"},
	{0xffe0, codes{0xef60}, 0, (*translator).nop, "CCTL{.E@52} {u0:7}, [{r8}{s22:30*4}]"},
	{0xfff0, codes{0xef80}, 0, (*translator).nop, "CCTLL {u0:7}, [{r8}{s22:22*4}]"},
	{0xfff8, codes{0xebf0}, 0, (*translator).nop, "CCTLT {u36:13}"},

	// Attributes.
	{0xfff8, codes{0xefd8}, 0, (*translator).ald, "ALD{.O@32}{.P@31}" + attribute + " {r0}, a[{r8}+{u20:10}], {r39}"},
	{0xfff8, codes{0xeff0}, 0, (*translator).ast, "AST{.P@31}" + attribute + " a[{r8}+{u20:10}], {r0}, {r39}"},
	{0xfff8, codes{0xefa0}, 0, (*translator).al2p, "AL2P{.O@32}" + attribute + " {p44}, {r0}, {r8}{s20:11}"},
	{0xfff8, codes{0xefd0}, 0, (*translator).isberd, "ISBERD{.O@32}{,.PATCH,.PRIM,.ATTR@33}{.SKEW@31}{,.U16,.32@47} {r0}, [{r8}]"},
	{0xff00, codes{0xe000}, 0, (*translator).ipa, "IPA{.IDX@38}{.PASS,,.CONSTANT,.SC@54}{,.CENTROID,.OFFSET@52}{.SAT@51} {r0}, a[{r8}+{u28:10}], {r20}, {r39}"},
	{0xfff8, codes{0xfbe0, 0xebe0, 0xf6e0}, 0, (*translator).out, "OUT{?,.EMIT,.CUT,.EMIT_THEN_CUT@39} {r0}, {r8}, {b}"},
	{0xfff8, codes{0xefe8}, 0, (*translator).pixld, "PIXLD{.MSCOUNT,.COVMASK,.COVERED,.OFFSET,.CENTROID_OFFSET,.MY_INDEX@31} {r0}, {p45}, [{r8}{s20:8}]"},
	{0xfff8, codes{0xf0c8}, 0, (*translator).s2r, "S2R {r0}, {sr}"},
	{0xfff8, codes{0x50c8}, 0, (*translator).s2r, "CS2R {r0}, {sr}"},

	// Warps.
	{0xfff8, codes{0x50d8}, neighbours, (*translator).vote, "VOTE{.ALL,.ANY,.EQ@48} {r0}, {p45}" + third},
	{0xfff8, codes{0x50e0}, 0, nil, "VOTE.VTG{.R,.A,.RA@48} {u20:24}"},
	{0xfff8, codes{0xef10}, neighbours, (*translator).shfl, "SHFL{.IDX,.UP,.DOWN,.BFLY@30} {p48}, {r0}, {r8}, {lane}, {bounds}"},
	{0xfff8, codes{0x50f8}, swizzles, (*translator).fswzadd, "FSWZADD{.FTZ@44}" + rounding + "{.NDV@38}" + cc + " {r0}, {r8}, {r20}, {u28:8}"},
	{0xfff0, codes{0xe370}, unguarded | opensQuad, (*translator).sam, "SAM"},
	{0xfff0, codes{0xe380}, unguarded | closesQuad, (*translator).ram, "RAM"},

	// Textures.
	{0xfc00, codes{0xc000}, neighbours, (*translator).tex, "TEX" + levels + "55}{.AOFFI@54}{.DC@50}{.NDV@35}" + bound},
	{0xffc0, codes{0xde80}, neighbours, (*translator).texBindless, "TEX.B" + levels + "37}{.LC@40}{.AOFFI@36}{.DC@50}{.NDV@35}" + bindless},
	{0xff00, codes{0xdc00}, 0, (*translator).tld, "TLD{.LZ,.LL@55}{.AOFFI@35}{.MS@50}{.CL@54}" + bound},
	{0xff00, codes{0xdd00}, 0, (*translator).tld, "TLD.B{.LZ,.LL@55}{.AOFFI@35}{.MS@50}{.CL@54}" + bindless},
	{0xfc00, codes{0xc800}, 0, (*translator).tld4, "TLD4{.R,.G,.B,.A@56}{,.AOFFI,.PTP@54}{.DC@50}{.NDV@35}" + bound},
	{0xffc0, codes{0xdec0}, 0, (*translator).tld4Bindless, "TLD4{.R,.G,.B,.A@38}.B{,.AOFFI,.PTP@36}{.DC@50}{.NDV@35}" + bindless},
	{0xffc0, codes{0xde00}, 0, (*translator).txd, "TXD{.LC@50}{.AOFFI@35}" + bound},
	{0xffc0, codes{0xde40}, 0, (*translator).txd, "TXD.B{.LC@50}{.AOFFI@35}" + bindless},
	{0xfff8, codes{0xdf58}, neighbours, (*translator).tmml, "TMML.LOD{.NDV@35}{.NODEP@49} {r0}, {r8}, {u36:13}, " + texture},
	{0xfff8, codes{0xdf60}, neighbours, (*translator).tmml, "TMML.B.LOD{.NDV@35}{.NODEP@49} {r0}, {r8}, {r20}, " + texture},
	{0xfff8, codes{0xdf48}, 0, (*translator).txq, "TXQ{.NODEP@49} {r0}, {r8}, {u36:13}, " + query},
	{0xfff8, codes{0xdf50}, 0, (*translator).txq, "TXQ.B{.NODEP@49} {r0}, {r8}, " + query},
	{0xfff8, codes{0xdf40}, 0, nil, "TXA {r0}, {r8}, {u36:13}, {u31:4}"},
	{0xff40, codes{0xdf00}, 0, (*translator).tld4s, "TLD4S{.F16@55}{.R,.G,.B,.A@52}{.AOFFI@51}{.DC@50}" + scalar},
	{0xf600, codes{0xd000}, neighbours, (*translator).texs, "TEXS{.F16,@59}{.1D.LZ,.2D,.2D.LZ,.2D.LL,.2D.DC,.2D.LL.DC,.2D.LZ.DC,.2D_ARRAY,.2D_ARRAY.LZ,.2D_ARRAY.LZ.DC,.3D,.3D.LZ,.CUBE,.CUBE.LL@53}" + scalar + ", {u50:3}"},
	{0xf600, codes{0xd200}, 0, (*translator).tlds, "TLDS{.F16,@59}{.1D.LZ,.1D.LL,.2D.LZ,?,.2D.LZ.AOFFI,.2D.LL,.2D.LZ.MS,.3D.LZ,.2D_ARRAY.LZ,?,?,?,.2D.LL.AOFFI@53}" + scalar + ", {u50:3}"},

	// Images.
	{0xfff0, codes{0xeb00}, 0, (*translator).suld, "SULD.P" + surface + loads + "24} {r0}, [{r8}], {image}, {u20:4}"},
	{0xfff0, codes{0xeb10}, 0, (*translator).suld, "SULD.D{.BA@23}" + surface + loads + "24}" + sizes + "20} {r0}, [{r8}], {image}"},
	{0xfff0, codes{0xeb20}, 0, (*translator).sust, "SUST.P" + surface + stores + "24} [{r8}], {r0}, {image}, {u20:4}"},
	{0xfff0, codes{0xeb30}, 0, (*translator).sust, "SUST.D{.BA@23}" + surface + stores + "24}" + sizes + "20} [{r8}], {r0}, {image}"},
	{0xffe0, codes{0xeb40}, 0, (*translator).sured, "SURED{.P,.D@52}{.BA@23}" + surface + atomics + "@24}" + atomType + "20} [{r8}], {r0}, {image}"},
	{0xffe8, codes{0xea60}, 0, (*translator).suatom, "SUATOM{.P,.D@52}{.BA@28}" + surface + atomics + ",.EXCH@29}" + atomType + "36} {r0}, [{r8}], {r20}, {r39}"},
	{0xffe8, codes{0xeac0}, 0, (*translator).suatom, "SUATOM{.P,.D@52}{.BA@28}" + surface + ".CAS" + atomType + "36} {r0}, [{r8}], {r20}, {r39}"},
	{0xffc0, codes{0xea00}, 0, (*translator).suatom, "SUATOM.D{.BA@28}" + surface + atomics + ",.EXCH@29}" + atomType + "51} {r0}, [{r8}], {r20}, {u36:13}"},
	{0xffc0, codes{0xea80}, 0, (*translator).suatom, "SUATOM.D{.BA@28}" + surface + ".CAS" + atomType + "51} {r0}, [{r8}], {r20}, {u36:13}"},
}
