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
	flagTest = tests + ",.OFF,.LO,.SFF,.LS,.HI,.SFT,.HS,.OFT," +
		".CSM_TA,.CSM_TR,.CSM_MX,.FCSM_TA,.FCSM_TR,.FCSM_MX,.RLE,.RGT@"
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
	videoOp = "{.UD,@54}{.SAT@55}{.MRG_16H,.MRG_16L,.MRG_8B0,.MRG_8B2,.ACC,.MIN,.MAX,@51}" + cc +
		" {r0}, " + videoAB + ", {r39}"

	levels   = "{,.LZ,.LB,.LL,?,?,.LBA,.LLA@"
	texture  = "{1D,1D_ARRAY,2D,2D_ARRAY,3D,?,CUBE,CUBE_ARRAY@28}, {u31:4}"
	bound    = "{.NODEP@49} {p51}, {r0}, {r8}, {r20}, {u36:13}, " + texture
	bindless = "{.NODEP@49} {p51}, {r0}, {r8}, {r20}, " + texture
	scalar   = "{.NODEP@49} {r28}, {r0}, {r8}, {r20}, {u36:13}"
	query    = "{?,DIMENSION,TEXTURE_TYPE,?,?,SAMPLE_POS,?,?,?,?,?,?,?,?,?,?," +
		"FILTER,?,LOD,?,WRAP,?,BORDER_COLOR@22}, {u31:4}"
	surface = "{.1D,.BUFFER,.1D_ARRAY,.2D,.2D_ARRAY,.3D@33}{.IGN,,.TRAP@49}"
)

// opcodes lists the instructions. A word is the first that it matches. One without a method is listed, and refused.
var opcodes = [...]opcode{
	// Floats.
	{
		mask: 0xfff8, codes: codes{0x5c58, 0x4c58, 0x3858}, translate: (*translator).fadd,
		syntax: "FADD{.FTZ@44}" + rounding + "{.SAT@50}" + cc + floatAB + "{f}{|@49}",
	},
	{
		mask: 0xfc00, codes: codes{0x0800}, translate: (*translator).fadd32i,
		syntax: "FADD32I{.FTZ@55}" + cc32 + " {r0}, {-@56}{|@54}{r8}{|@54}, {-@53}{|@57}{u20:32}{|@57}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c68, 0x4c68, 0x3868}, translate: (*translator).fmul,
		syntax: "FMUL" + flushes + "44}{,.D2,.D4,.D8,.M8,.M4,.M2@41}" + rounding + "{.SAT@50}" + cc +
			" {r0}, {r8}, {-@48}{f}",
	},
	{
		mask: 0xff00, codes: codes{0x1e00}, translate: (*translator).fmul32i,
		syntax: "FMUL32I" + flushes + "53}{.SAT@55}" + cc32 + " {r0}, {r8}, {u20:32}",
	},
	{
		mask: 0xff80, codes: codes{0x5980, 0x4980, 0x3280, 0x5180}, translate: (*translator).ffma,
		syntax: "FFMA" + flushes + "53}{,.RM,.RP,.RZ@51}{.SAT@50}" + cc + " {r0}, {r8}, {-@48}{f}, {-@49}{c}",
	},
	{
		mask: 0xfc00, codes: codes{0x0c00}, translate: (*translator).ffma32i,
		syntax: "FFMA32I" + flushes + "53}{.SAT@55}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}, {-@57}{r0}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c60, 0x4c60, 0x3860}, translate: (*translator).fmnmx,
		syntax: "FMNMX{.FTZ@44}" + cc + floatAB + "{f}{|@49}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x5c90, 0x4c90, 0x3890}, translate: (*translator).rro,
		syntax: "RRO{.SINCOS,.EX2@39} {r0}, {-@45}{|@49}{f}{|@49}",
	},
	{
		mask: 0xfff8, codes: codes{0x5080}, translate: (*translator).mufu,
		syntax: "MUFU{.COS,.SIN,.EX2,.LG2,.RCP,.RSQ,.RCP64H,.RSQ64H,.SQRT@20}{.SAT@50} {r0}, {-@48}{|@46}{r8}{|@46}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c88, 0x4c88, 0x3888},
		syntax: "FCHK.DIVIDE {p3}, {-@48}{|@46}{r8}{|@46}, {-@45}{|@49}{f}{|@49}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c70, 0x4c70, 0x3870}, translate: (*translator).dadd,
		syntax: "DADD" + rounding + cc + floatAB + "{d}{|@49}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c80, 0x4c80, 0x3880}, translate: (*translator).dmul,
		syntax: "DMUL" + rounding + cc + " {r0}, {r8}, {-@48}{d}",
	},
	{
		mask: 0xfff0, codes: codes{0x5b70, 0x4b70, 0x3670, 0x5370}, translate: (*translator).dfma,
		syntax: "DFMA{,.RM,.RP,.RZ@50}" + cc + " {r0}, {r8}, {-@48}{d}, {-@49}{c}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c50, 0x4c50, 0x3850}, translate: (*translator).dmnmx,
		syntax: "DMNMX" + cc + floatAB + "{d}{|@49}" + third,
	},

	// Pairs of halves.
	{
		mask: 0xfff8, codes: codes{0x5d10}, translate: (*translator).hadd2,
		syntax: "HADD2" + merge + "{.FTZ@39}{.SAT@32} {r0}, " + halfA + halfB,
	},
	{
		mask: 0xfe80, codes: codes{1: 0x7a80}, translate: (*translator).hadd2,
		syntax: "HADD2" + merge + "{.FTZ@39}{.SAT@52} {r0}, " + halfA + halfC,
	},
	{
		mask: 0xfe80, codes: codes{2: 0x7a00}, translate: (*translator).hadd2,
		syntax: "HADD2" + merge + "{.FTZ@39}{.SAT@52} {r0}, " + halfA + halfImm,
	},
	{
		mask: 0xfe00, codes: codes{0x2c00}, translate: (*translator).hadd32i,
		syntax: "HADD2_32I{.FTZ@55}{.SAT@52} {r0}, {-@56}{r8}" + lanes + "53}, {u20:32}",
	},
	{
		mask: 0xfff8, codes: codes{0x5d08}, translate: (*translator).hmul2,
		syntax: "HMUL2" + merge + flushes + "39}{.SAT@32} {r0}, " + halfA + halfB,
	},
	{
		mask: 0xfe80, codes: codes{1: 0x7880}, translate: (*translator).hmul2,
		syntax: "HMUL2" + merge + flushes + "39}{.SAT@52} {r0}, " + halfA + halfC,
	},
	{
		mask: 0xfe80, codes: codes{2: 0x7800}, translate: (*translator).hmul2,
		syntax: "HMUL2" + merge + flushes + "39}{.SAT@52} {r0}, " + halfA + halfImm,
	},
	{
		mask: 0xfe00, codes: codes{0x2a00}, translate: (*translator).hmul32i,
		syntax: "HMUL2_32I" + flushes + "55}{.SAT@52} {r0}, {r8}" + lanes + "53}, {u20:32}",
	},
	{
		mask: 0xfff8, codes: codes{0x5d00}, translate: (*translator).hfma2,
		syntax: "HFMA2" + merge + flushes + "37}{.SAT@32} {r0}, {r8}" + lanes + "47}, {-@31}{r20}" + lanes +
			"28}, {-@30}{r39}" + lanes + "35}",
	},
	{
		mask: 0xf880, codes: codes{1: 0x7080}, translate: (*translator).hfma2,
		syntax: halfFMA + "{-@56}{b}, {-@51}{r39}" + lanes + "53}",
	},
	{
		mask: 0xf880, codes: codes{2: 0x7000}, translate: (*translator).hfma2,
		syntax: halfFMA + halfImm + ", {-@51}{r39}" + lanes + "53}",
	},
	{
		mask: 0xf880, codes: codes{3: 0x6080}, translate: (*translator).hfma2,
		syntax: halfFMA + "{-@56}{r39}" + lanes + "53}, {-@51}{c}",
	},
	{
		mask: 0xfe00, codes: codes{0x2800}, translate: (*translator).hfma32i,
		syntax: "HFMA2_32I" + flushes + "55} {r0}, {r8}" + lanes + "53}, {u20:32}, {-@52}{r0}",
	},
	{
		mask: 0xfff8, codes: codes{0x5d18}, translate: (*translator).hset2,
		syntax: "HSET2{.BF@49}" + compare + "35}{.FTZ@50}" + combine + " {r0}, " + halfA + halfB + third,
	},
	{
		mask: 0xfe80, codes: codes{1: 0x7c80}, translate: (*translator).hset2,
		syntax: "HSET2{.BF@53}" + compare + "49}{.FTZ@54}" + combine + " {r0}, " + halfA + "{-@56}{b}" + third,
	},
	{
		mask: 0xfe80, codes: codes{2: 0x7c00}, translate: (*translator).hset2,
		syntax: "HSET2{.BF@53}" + compare + "49}{.FTZ@54}" + combine + " {r0}, " + halfA + halfImm + third,
	},
	{
		mask: 0xfff8, codes: codes{0x5d20}, translate: (*translator).hsetp2,
		syntax: "HSETP2" + compare + "35}{.H_AND@49}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfB + third,
	},
	{
		mask: 0xfe80, codes: codes{1: 0x7e80}, translate: (*translator).hsetp2,
		syntax: "HSETP2" + compare + "49}{.H_AND@53}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfC + third,
	},
	{
		mask: 0xfe80, codes: codes{2: 0x7e00}, translate: (*translator).hsetp2,
		syntax: "HSETP2" + compare + "49}{.H_AND@53}{.FTZ@6}" + combine + " {p3}, {p0}, " + halfA + halfImm +
			third,
	},

	// Integers.
	{
		mask: 0xfff8, codes: codes{0x5c10, 0x4c10, 0x3810}, translate: (*translator).iadd,
		syntax: "IADD{.SAT@50}{.X@43}" + cc + " {r0}, {-@49}{r8}, {-@48}{b}",
	},
	{
		mask: 0xfe00, codes: codes{0x1c00}, translate: (*translator).iadd32i,
		syntax: "IADD32I{.PO@55}{.SAT@54}{.X@53}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}",
	},
	{
		mask: 0xfff0, codes: codes{0x5cc0}, translate: (*translator).iadd3,
		syntax: "IADD3{,.RS,.LS@37}{.X@48}" + cc +
			" {r0}, {-@51}{r8}{,.H0,.H1@35}, {-@50}{r20}{,.H0,.H1@33}, {-@49}{r39}{,.H0,.H1@31}",
	},
	{
		mask: 0xfff0, codes: codes{1: 0x4cc0, 0x38c0}, translate: (*translator).iadd3,
		syntax: "IADD3{.X@48}" + cc + " {r0}, {-@51}{r8}, {-@50}{b}, {-@49}{r39}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c18, 0x4c18, 0x3818}, translate: (*translator).iscadd,
		syntax: "ISCADD" + cc + " {r0}, {-@49}{r8}, {-@48}{b}, {u39:5}",
	},
	{
		mask: 0xfc00, codes: codes{0x1400}, translate: (*translator).iscadd32i,
		syntax: "ISCADD32I" + cc32 + " {r0}, {r8}, {u20:32}, {u53:5}",
	},
	{
		mask: 0xfff8, codes: codes{0x5bd0, 0x4bd0, 0x36d0}, translate: (*translator).lea,
		syntax: "LEA{.X@46}" + cc + " {p48}, {r0}, {-@45}{r8}, {b}, {u39:5}",
	},
	{
		mask: 0xfff8, codes: codes{0x5bd8}, translate: (*translator).leaHigh,
		syntax: "LEA.HI{.X@38}" + cc + " {p48}, {r0}, {-@37}{r8}, {b}, {r39}, {u28:5}",
	},
	{
		mask: 0xfc00, codes: codes{1: 0x1800}, translate: (*translator).leaHigh,
		syntax: "LEA.HI{.X@57}" + cc + " {p48}, {r0}, {-@56}{r8}, {b}, {r39}, {u51:5}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c20, 0x4c20, 0x3820}, translate: (*translator).imnmx,
		syntax: "IMNMX" + unsigned + "{,.XLO,.XMED,.XHI@43}" + cc + " {r0}, {r8}, {b}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x5c38, 0x4c38, 0x3838}, translate: (*translator).imul,
		syntax: "IMUL{.U32,.S32@40}{.U32,.S32@41}{.HI@39}" + cc + " {r0}, {r8}, {b}",
	},
	{
		mask: 0xff00, codes: codes{0x1f00}, translate: (*translator).imul32i,
		syntax: "IMUL32I{.U32,.S32@54}{.U32,.S32@55}{.HI@53}" + cc32 + " {r0}, {r8}, {u20:32}",
	},
	{
		mask: 0xff80, codes: codes{0x5a00, 0x4a00, 0x3400, 0x5200}, translate: (*translator).imad,
		syntax: "IMAD{.U32,.S32@48}{.U32,.S32@53}{.HI@54}{.SAT@50}{.X@49}" + cc +
			" {r0}, {-@52}{r8}, {b}, {-@51}{c}",
	},
	{
		mask: 0xfc00, codes: codes{0x1000}, translate: (*translator).imad32i,
		syntax: "IMAD32I{.U32,.S32@54}{.U32,.S32@57}{.HI@53}" + cc32 + " {r0}, {-@56}{r8}, {u20:32}, {-@55}{r0}",
	},
	{
		mask: 0xff80, codes: codes{0x5a80, 0x4a80, 0x3480, 0x5280},
		syntax: "IMADSP" + cc + " {r0}, {r8}, {b}, {c}, {u48:7}",
	},
	{
		mask: 0xffc0, codes: codes{0x5b00}, translate: (*translator).xmad,
		syntax: xmad + "{.PSL@36}{.MRG@37}{,.CLO,.CHI,.CSFU,.CBCC@50}{.X@38}" + xmadA + "{b}{.H1@35}, {c}",
	},
	{
		mask: 0xfe00, codes: codes{1: 0x4e00}, translate: (*translator).xmad,
		syntax: xmad + "{.PSL@55}{.MRG@56}{,.CLO,.CHI,.CSFU@50}{.X@54}" + xmadA + "{b}{.H1@52}, {c}",
	},
	{
		mask: 0xffc0, codes: codes{2: 0x3600}, translate: (*translator).xmad,
		syntax: xmad + "{.PSL@36}{.MRG@37}{,.CLO,.CHI,.CSFU,.CBCC@50}{.X@38}" + xmadA + "{u20:16}, {c}",
	},
	{
		mask: 0xff80, codes: codes{3: 0x5100}, translate: (*translator).xmad,
		syntax: xmad + "{,.CLO,.CHI,.CSFU@50}{.X@54}" + xmadA + "{b}{.H1@52}, {c}",
	},

	// Bits.
	{
		mask: 0xfff8, codes: codes{0x5c40, 0x4c40, 0x3840}, translate: (*translator).lop,
		syntax: "LOP{.AND,.OR,.XOR,.PASS_B@41}{.X@43}{,.T,.Z,.NZ@44}" + cc + " {p48}, {r0}, {~@39}{r8}, {~@40}{b}",
	},
	{
		mask: 0xfc00, codes: codes{0x0400}, translate: (*translator).lop32i,
		syntax: "LOP32I{.AND,.OR,.XOR,.PASS_B@53}{.X@57}" + cc32 + " {r0}, {~@55}{r8}, {~@56}{u20:32}",
	},
	{
		mask: 0xfff8, codes: codes{0x5be0}, translate: (*translator).lop3,
		syntax: "LOP3.LUT{.X@38}{,.T,.Z,.NZ@36}" + cc + " {p48}, {r0}, {r8}, {b}, {c}, {u28:8}",
	},
	{
		mask: 0xfe00, codes: codes{1: 0x0200}, translate: (*translator).lop3,
		syntax: "LOP3.LUT{.X@56}" + cc + " {r0}, {r8}, {b}, {c}, {u48:8}",
	},
	{
		mask: 0xfc00, codes: codes{2: 0x3c00}, translate: (*translator).lop3,
		syntax: "LOP3.LUT{.X@57}" + cc + " {r0}, {r8}, {b}, {c}, {u48:8}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c48, 0x4c48, 0x3848}, translate: (*translator).shl,
		syntax: "SHL{.W@39}{.X@43}" + cc + " {r0}, {r8}, {b}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c28, 0x4c28, 0x3828}, translate: (*translator).shr,
		syntax: "SHR" + unsigned + "{.W@39}{.X@44}{.BREV@40}" + cc + " {r0}, {r8}, {b}",
	},
	{
		mask: 0xfff8, codes: codes{0x5bf8}, translate: (*translator).shfLeft,
		syntax: "SHF.L" + funnel + "{b}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{2: 0x36f8}, translate: (*translator).shfLeft,
		syntax: "SHF.L" + funnel + "{u20:6}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{0x5cf8}, translate: (*translator).shfRight,
		syntax: "SHF.R" + funnel + "{b}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{2: 0x38f8}, translate: (*translator).shfRight,
		syntax: "SHF.R" + funnel + "{u20:6}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c00, 0x4c00, 0x3800}, translate: (*translator).bfe,
		syntax: "BFE" + unsigned + "{.BREV@40}" + cc + " {r0}, {r8}, {b}",
	},
	{
		mask: 0xfff8, codes: codes{0x5bf0, 0x4bf0, 0x36f0, 0x53f0}, translate: (*translator).bfi,
		syntax: "BFI" + cc + " {r0}, {r8}, {b}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c30, 0x4c30, 0x3830}, translate: (*translator).flo,
		syntax: "FLO" + unsigned + "{.SH@41}" + cc + " {r0}, {~@40}{b}",
	},
	{
		mask: 0xfff8, codes: codes{0x5c08, 0x4c08, 0x3808}, translate: (*translator).popc,
		syntax: "POPC {r0}, {~@40}{b}",
	},
	{
		mask: 0xfff0, codes: codes{0x5bc0, 0x4bc0, 0x36c0, 0x53c0}, translate: (*translator).prmt,
		syntax: "PRMT{,.F4E,.B4E,.RC8,.ECL,.ECR,.RC16,?,?@48} {r0}, {r8}, {b}, {c}",
	},

	// Parts of words.
	{
		mask: 0xfc00, codes: codes{0x2000}, translate: (*translator).vadd,
		syntax: "VADD" + videoOp,
	},
	{
		mask: 0xff00, codes: codes{0x5400}, translate: (*translator).vabsdiff,
		syntax: "VABSDIFF" + videoOp,
	},
	{
		mask: 0xfe00, codes: codes{0x3a00}, translate: (*translator).vmnmx,
		syntax: "VMNMX{.MX@56}" + videoOp,
	},
	{
		mask: 0xff00, codes: codes{0x5f00}, translate: (*translator).vmad,
		syntax: "VMAD{,.SHR_7,.SHR_15@51}{.SAT@55}" + cc + " {r0}, " + videoAB + ", {r39}",
	},
	{
		mask: 0xfff8, codes: codes{0x50f0}, translate: (*translator).vsetp,
		syntax: "VSETP{.LT@43}{.EQ@44}{.GT@47}" + combine + " {p3}, {p0}, " + videoAB + third,
	},
	{
		mask: 0xfe00, codes: codes{0x5600}, translate: (*translator).vshift,
		syntax: "{VSHR,VSHL@56}" + videoOp,
	},
	{
		mask: 0xfe00, codes: codes{0x4000},
		syntax: "VSET {r0}, " + videoAB + ", {r39}",
	},

	// Moves and conversions.
	{
		mask: 0xfff8, codes: codes{0x5c98, 0x4c98, 0x3898}, translate: (*translator).mov,
		syntax: "MOV {r0}, {b}, {u39:4}",
	},
	{
		mask: 0xfff0, codes: codes{0x0100}, translate: (*translator).mov32i,
		syntax: "MOV32I {r0}, {u20:32}, {u12:4}",
	},
	{
		mask: 0xfff8, codes: codes{0x5ca0, 0x4ca0, 0x38a0}, translate: (*translator).sel,
		syntax: "SEL {r0}, {r8}, {b}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x5ca8, 0x4ca8, 0x38a8}, translate: (*translator).f2f,
		syntax: "F2F{.FTZ@44}" + floats + "8}" + floats + "10}{.INT@42}" + rounding + "{.SAT@50}" + cc +
			" {r0}, {-@45}{|@49}{f}{|@49}{.H1@41}",
	},
	{
		mask: 0xfff8, codes: codes{0x5cb0, 0x4cb0, 0x38b0}, translate: (*translator).f2i,
		syntax: "F2I{.FTZ@44}{.U,.S@12}{8,16,32,64@8}" + floats + "10}{,.FLOOR,.CEIL,.TRUNC@39}" + cc +
			" {r0}, {-@45}{|@49}{f}{|@49}{.H1@41}",
	},
	{
		mask: 0xfff8, codes: codes{0x5cb8, 0x4cb8, 0x38b8}, translate: (*translator).i2f,
		syntax: "I2F" + floats + "8}{.U,.S@13}{8,16,32,64@10}" + rounding + cc + " {r0}, {-@45}{|@49}{b}{|@49}" +
			byteOf,
	},
	{
		mask: 0xfff8, codes: codes{0x5ce0, 0x4ce0, 0x38e0}, translate: (*translator).i2i,
		syntax: "I2I{.U,.S@12}{8,16,32@8}{.U,.S@13}{8,16,32@10}{.SAT@50}" + cc + " {r0}, {-@45}{|@49}{b}{|@49}" +
			byteOf,
	},

	// Comparisons and predicates.
	{
		mask: 0xff00, codes: codes{0x5800, 0x4800, 0x3000}, translate: (*translator).fset,
		syntax: "FSET{.BF@52}" + compare + "48}{.FTZ@55}" + combine + cc + setA + "{f}{|@44}" + third,
	},
	{
		mask: 0xff80, codes: codes{0x5900, 0x4900, 0x3200}, translate: (*translator).dset,
		syntax: "DSET{.BF@52}" + compare + "48}" + combine + cc + setA + "{d}{|@44}" + third,
	},
	{
		mask: 0xfff0, codes: codes{0x5bb0, 0x4bb0, 0x36b0}, translate: (*translator).fsetp,
		syntax: "FSETP" + compare + "48}{.FTZ@47}" + combine + setpA + "{f}{|@44}" + third,
	},
	{
		mask: 0xfff0, codes: codes{0x5b80, 0x4b80, 0x3680}, translate: (*translator).dsetp,
		syntax: "DSETP" + compare + "48}" + combine + setpA + "{d}{|@44}" + third,
	},
	{
		mask: 0xfff0, codes: codes{0x5ba0, 0x4ba0, 0x36a0, 0x53a0}, translate: (*translator).fcmp,
		syntax: "FCMP" + compare + "48}{.FTZ@47} {r0}, {r8}, {f}, {c}",
	},
	{
		mask: 0xfff0, codes: codes{0x5b50, 0x4b50, 0x3650}, translate: (*translator).iset,
		syntax: "ISET{.BF@44}" + ordering + unsigned + "{.X@43}" + combine + cc + " {r0}, {r8}, {b}" + third,
	},
	{
		mask: 0xfff0, codes: codes{0x5b60, 0x4b60, 0x3660}, translate: (*translator).isetp,
		syntax: "ISETP" + ordering + unsigned + "{.X@43}" + combine + " {p3}, {p0}, {r8}, {b}" + third,
	},
	{
		mask: 0xfff0, codes: codes{0x5b40, 0x4b40, 0x3640, 0x5340}, translate: (*translator).icmp,
		syntax: "ICMP" + ordering + unsigned + " {r0}, {r8}, {b}, {c}",
	},
	{
		mask: 0xfff8, codes: codes{0x5088}, translate: (*translator).pset,
		syntax: "PSET{.BF@44}{.AND,.OR,.XOR@24}" + combine + cc + " {r0}, " + logicOf,
	},
	{
		mask: 0xfff8, codes: codes{0x5090}, translate: (*translator).psetp,
		syntax: "PSETP{.AND,.OR,.XOR@24}" + combine + " {p3}, {p0}, " + logicOf,
	},
	{
		mask: 0xfff8, codes: codes{0x5098}, translate: (*translator).cset,
		syntax: "CSET{.BF@44}" + flagTest + "8}" + combine + cc + " {r0}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x50a0}, translate: (*translator).csetp,
		syntax: "CSETP" + flagTest + "8}" + combine + " {p3}, {p0}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x5ce8, 0x4ce8, 0x38e8}, translate: (*translator).p2r,
		syntax: "P2R" + byteOf + " {r0}, {PR,CC@40}, {r8}, {b}",
	},
	{
		mask: 0xfff8, codes: codes{0x5cf0, 0x4cf0, 0x38f0}, translate: (*translator).r2p,
		syntax: "R2P {PR,CC@40}, {r8}" + byteOf + ", {b}",
	},

	// Control flow.
	{
		mask: 0xfff0, codes: codes{0xe240}, class: jumps | hasTarget, translate: (*translator).bra,
		syntax: "BRA" + flagTest + "0}{.U@7}{.LMT@6}{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe250}, class: jumps, translate: (*translator).brx,
		syntax: "BRX" + flagTest + "0}{.LMT@6}{.CONSTANT@5} {r8}{s20:24}",
	},
	{
		mask: 0xfff0, codes: codes{0xe260}, class: jumps | hasTarget | unguarded, translate: (*translator).cal,
		syntax: "CAL{.NOINC,@6}{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe290}, class: hasTarget | unguarded, translate: (*translator).ssy,
		syntax: "SSY{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe2a0}, class: hasTarget | unguarded, translate: (*translator).pbk,
		syntax: "PBK{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe2b0}, class: hasTarget | unguarded, translate: (*translator).pcnt,
		syntax: "PCNT{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe270}, class: hasTarget | unguarded, translate: (*translator).pret,
		syntax: "PRET{.NOINC,@6}{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe280}, class: hasTarget | unguarded, translate: (*translator).plongjmp,
		syntax: "PLONGJMP{.CONSTANT@5} {to}",
	},
	{
		mask: 0xfff8, codes: codes{0xf0f8}, class: jumps, translate: (*translator).sync,
		syntax: "SYNC" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe340}, class: jumps, translate: (*translator).brk,
		syntax: "BRK" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe350}, class: jumps, translate: (*translator).cont,
		syntax: "CONT" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe320}, class: jumps, translate: (*translator).ret,
		syntax: "RET" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe310}, class: jumps, translate: (*translator).longjmp,
		syntax: "LONGJMP" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe300}, class: jumps, translate: (*translator).exit,
		syntax: "EXIT" + flagTest + "0}{.KEEPREFCOUNT@5}",
	},
	{
		mask: 0xfff0, codes: codes{0xe330}, class: jumps, translate: (*translator).kil,
		syntax: "KIL" + flagTest + "0}",
	},
	{
		mask: 0xfff0, codes: codes{0xe210},
		syntax: "JMP" + flagTest + "0} {u20:32}",
	},
	{
		mask: 0xfff0, codes: codes{0xe200},
		syntax: "JMX" + flagTest + "0} {r8}{s20:32}",
	},
	{
		mask: 0xfff0, codes: codes{0xe220}, class: unguarded,
		syntax: "JCAL {u20:32}",
	},
	{
		mask: 0xfff0, codes: codes{0xe230}, class: unguarded,
		syntax: "PEXIT {to}",
	},
	{
		mask: 0xfff0, codes: codes{0xe3a0}, class: unguarded,
		syntax: "BPT {u6:3}, {u20:20}",
	},
	{
		mask: 0xfff8, codes: codes{0x50b0}, translate: (*translator).nop,
		syntax: "NOP",
	},
	{
		mask: 0xfff8, codes: codes{0xf0f0}, translate: (*translator).nop,
		syntax: "DEPBAR{.LE@29} {u26:3}, {u20:6}, {u0:6}",
	},

	// Memory.
	{
		mask: 0xfff8, codes: codes{0xef90}, translate: (*translator).ldc,
		syntax: "LDC{,.IL,.IS,.ISL@44}" + sizes + "48} {r0}, c[{u36:5}][{r8}{s20:16}]",
	},
	{
		mask: 0xfff8, codes: codes{0xef40}, translate: (*translator).ldl,
		syntax: "LDL{,.LU,.CI,.CV@44}" + sizes + "48} {r0}, " + near,
	},
	{
		mask: 0xfff8, codes: codes{0xef50}, translate: (*translator).stl,
		syntax: "STL" + stores + "44}" + sizes + "48} " + near + ", {r0}",
	},
	{
		mask: 0xfff8, codes: codes{0xef48}, translate: (*translator).lds,
		syntax: "LDS{.U@44}" + sizes + "48} {r0}, " + near,
	},
	{
		mask: 0xfff8, codes: codes{0xef58}, translate: (*translator).sts,
		syntax: "STS" + sizes + "48} " + near + ", {r0}",
	},
	{
		mask: 0xfff8, codes: codes{0xeed0}, translate: (*translator).ldg,
		syntax: "LDG{.E@45}" + loads + "46}" + sizes + "48} {r0}, " + near,
	},
	{
		mask: 0xfff8, codes: codes{0xeed8}, translate: (*translator).stg,
		syntax: "STG{.E@45}" + stores + "46}" + sizes + "48} " + near + ", {r0}",
	},
	{
		mask: 0xe000, codes: codes{0x8000}, translate: (*translator).ld,
		syntax: "LD{.E@52}" + loads + "56}" + sizes + "53} {r0}, [{r8}{s20:32}], {p58}",
	},
	{
		mask: 0xe000, codes: codes{0xa000}, translate: (*translator).st,
		syntax: "ST{.E@52}" + stores + "56}" + sizes + "53} [{r8}{s20:32}], {r0}, {p58}",
	},
	{
		mask: 0xff00, codes: codes{0xed00}, translate: (*translator).atom,
		syntax: "ATOM{.E@48}" + atomics + ",.EXCH@52}" + atomType + "49} {r0}, [{r8}{s28:20}], {r20}",
	},
	{
		mask: 0xfff8, codes: codes{0xeef0}, translate: (*translator).atomSwap,
		syntax: "ATOM{.E@48}.CAS{.64@49} {r0}, [{r8}{s28:20}], {r20}",
	},
	{
		mask: 0xfff8, codes: codes{0xebf8}, translate: (*translator).red,
		syntax: "RED{.E@48}" + atomics + "@23}" + atomType + "20} [{r8}{s28:20}], {r0}",
	},
	{
		mask: 0xff00, codes: codes{0xec00}, translate: (*translator).atoms,
		syntax: "ATOMS" + atomics + ",.EXCH@52}{,.S32,.U64,.S64@28} {r0}, [{r8}{s30:22*4}], {r20}",
	},
	{
		mask: 0xff80, codes: codes{0xee00}, translate: (*translator).atomsSwap,
		syntax: "ATOMS{.CAST,.CAST.SPIN,.CAS@53}{.64@52} {r0}, [{r8}{s30:22*4}], {r20}",
	},
	{
		mask: 0xfff8, codes: codes{0xef98}, translate: (*translator).membar,
		syntax: "MEMBAR{.CTA,.GL,.SYS,.VC@8}",
	},
	{
		mask: 0xfff8, codes: codes{0xf0a8}, translate: (*translator).bar,
		syntax: "BAR{,.ARV,.RED,.SCAN@32} {u8:8}, {u20:12}, {u43:2}",
	},
	{
		mask: 0xffe0, codes: codes{0xef60}, translate: (*translator).nop,
		syntax: "CCTL{.E@52} {u0:7}, [{r8}{s22:30*4}]",
	},
	{
		mask: 0xfff0, codes: codes{0xef80}, translate: (*translator).nop,
		syntax: "CCTLL {u0:7}, [{r8}{s22:22*4}]",
	},
	{
		mask: 0xfff8, codes: codes{0xebf0}, translate: (*translator).nop,
		syntax: "CCTLT {u36:13}",
	},

	// Attributes.
	{
		mask: 0xfff8, codes: codes{0xefd8}, translate: (*translator).ald,
		syntax: "ALD{.O@32}{.P@31}" + attribute + " {r0}, a[{r8}+{u20:10}], {r39}",
	},
	{
		mask: 0xfff8, codes: codes{0xeff0}, translate: (*translator).ast,
		syntax: "AST{.P@31}" + attribute + " a[{r8}+{u20:10}], {r0}, {r39}",
	},
	{
		mask: 0xfff8, codes: codes{0xefa0}, translate: (*translator).al2p,
		syntax: "AL2P{.O@32}" + attribute + " {p44}, {r0}, {r8}{s20:11}",
	},
	{
		mask: 0xfff8, codes: codes{0xefd0}, translate: (*translator).isberd,
		syntax: "ISBERD{.O@32}{,.PATCH,.PRIM,.ATTR@33}{.SKEW@31}{,.U16,.32@47} {r0}, [{r8}]",
	},
	{
		mask: 0xff00, codes: codes{0xe000}, translate: (*translator).ipa,
		syntax: "IPA{.IDX@38}{.PASS,,.CONSTANT,.SC@54}{,.CENTROID,.OFFSET@52}{.SAT@51} {r0}, a[{r8}+{u28:10}" +
			"], {r20}, {r39}",
	},
	{
		mask: 0xfff8, codes: codes{0xfbe0, 0xebe0, 0xf6e0}, translate: (*translator).out,
		syntax: "OUT{?,.EMIT,.CUT,.EMIT_THEN_CUT@39} {r0}, {r8}, {b}",
	},
	{
		mask: 0xfff8, codes: codes{0xefe8}, translate: (*translator).pixld,
		syntax: "PIXLD{.MSCOUNT,.COVMASK,.COVERED,.OFFSET,.CENTROID_OFFSET,.MY_INDEX@31} {r0}, {p45}, [{r8}{s20:8}]",
	},
	{
		mask: 0xfff8, codes: codes{0xf0c8}, translate: (*translator).s2r,
		syntax: "S2R {r0}, {sr}",
	},
	{
		mask: 0xfff8, codes: codes{0x50c8}, translate: (*translator).s2r,
		syntax: "CS2R {r0}, {sr}",
	},

	// Warps.
	{
		mask: 0xfff8, codes: codes{0x50d8}, class: neighbours, translate: (*translator).vote,
		syntax: "VOTE{.ALL,.ANY,.EQ@48} {r0}, {p45}" + third,
	},
	{
		mask: 0xfff8, codes: codes{0x50e0},
		syntax: "VOTE.VTG{.R,.A,.RA@48} {u20:24}",
	},
	{
		mask: 0xfff8, codes: codes{0xef10}, class: neighbours, translate: (*translator).shfl,
		syntax: "SHFL{.IDX,.UP,.DOWN,.BFLY@30} {p48}, {r0}, {r8}, {lane}, {bounds}",
	},
	{
		mask: 0xfff8, codes: codes{0x50f8}, class: swizzles, translate: (*translator).fswzadd,
		syntax: "FSWZADD{.FTZ@44}" + rounding + "{.NDV@38}" + cc + " {r0}, {r8}, {r20}, {u28:8}",
	},
	{
		mask: 0xfff0, codes: codes{0xe370}, class: unguarded | opensQuad, translate: (*translator).sam,
		syntax: "SAM",
	},
	{
		mask: 0xfff0, codes: codes{0xe380}, class: unguarded | closesQuad, translate: (*translator).ram,
		syntax: "RAM",
	},

	// Textures.
	{
		mask: 0xfc00, codes: codes{0xc000}, class: neighbours, translate: (*translator).tex,
		syntax: "TEX" + levels + "55}{.AOFFI@54}{.DC@50}{.NDV@35}" + bound,
	},
	{
		mask: 0xffc0, codes: codes{0xde80}, class: neighbours, translate: (*translator).texBindless,
		syntax: "TEX.B" + levels + "37}{.LC@40}{.AOFFI@36}{.DC@50}{.NDV@35}" + bindless,
	},
	{
		mask: 0xff00, codes: codes{0xdc00}, translate: (*translator).tld,
		syntax: "TLD{.LZ,.LL@55}{.AOFFI@35}{.MS@50}{.CL@54}" + bound,
	},
	{
		mask: 0xff00, codes: codes{0xdd00}, translate: (*translator).tld,
		syntax: "TLD.B{.LZ,.LL@55}{.AOFFI@35}{.MS@50}{.CL@54}" + bindless,
	},
	{
		mask: 0xfc00, codes: codes{0xc800}, translate: (*translator).tld4,
		syntax: "TLD4{.R,.G,.B,.A@56}{,.AOFFI,.PTP@54}{.DC@50}{.NDV@35}" + bound,
	},
	{
		mask: 0xffc0, codes: codes{0xdec0}, translate: (*translator).tld4Bindless,
		syntax: "TLD4{.R,.G,.B,.A@38}.B{,.AOFFI,.PTP@36}{.DC@50}{.NDV@35}" + bindless,
	},
	{
		mask: 0xffc0, codes: codes{0xde00}, translate: (*translator).txd,
		syntax: "TXD{.LC@50}{.AOFFI@35}" + bound,
	},
	{
		mask: 0xffc0, codes: codes{0xde40}, translate: (*translator).txd,
		syntax: "TXD.B{.LC@50}{.AOFFI@35}" + bindless,
	},
	{
		mask: 0xfff8, codes: codes{0xdf58}, class: neighbours, translate: (*translator).tmml,
		syntax: "TMML.LOD{.NDV@35}{.NODEP@49} {r0}, {r8}, {u36:13}, " + texture,
	},
	{
		mask: 0xfff8, codes: codes{0xdf60}, class: neighbours, translate: (*translator).tmml,
		syntax: "TMML.B.LOD{.NDV@35}{.NODEP@49} {r0}, {r8}, {r20}, " + texture,
	},
	{
		mask: 0xfff8, codes: codes{0xdf48}, translate: (*translator).txq,
		syntax: "TXQ{.NODEP@49} {r0}, {r8}, {u36:13}, " + query,
	},
	{
		mask: 0xfff8, codes: codes{0xdf50}, translate: (*translator).txq,
		syntax: "TXQ.B{.NODEP@49} {r0}, {r8}, " + query,
	},
	{
		mask: 0xfff8, codes: codes{0xdf40},
		syntax: "TXA {r0}, {r8}, {u36:13}, {u31:4}",
	},
	{
		mask: 0xff40, codes: codes{0xdf00}, translate: (*translator).tld4s,
		syntax: "TLD4S{.F16@55}{.R,.G,.B,.A@52}{.AOFFI@51}{.DC@50}" + scalar,
	},
	{
		mask: 0xf600, codes: codes{0xd000}, class: neighbours, translate: (*translator).texs,
		syntax: "TEXS{.F16,@59}{.1D.LZ,.2D,.2D.LZ,.2D.LL,.2D.DC,.2D.LL.DC,.2D.LZ.DC,.2D_ARRAY,.2D_ARRAY.LZ," +
			".2D_ARRAY.LZ.DC,.3D,.3D.LZ,.CUBE,.CUBE.LL@53}" + scalar + ", {u50:3}",
	},
	{
		mask: 0xf600, codes: codes{0xd200}, translate: (*translator).tlds,
		syntax: "TLDS{.F16,@59}{.1D.LZ,.1D.LL,.2D.LZ,?,.2D.LZ.AOFFI,.2D.LL,.2D.LZ.MS,.3D.LZ,.2D_ARRAY.LZ,?,?,?," +
			".2D.LL.AOFFI@53}" + scalar + ", {u50:3}",
	},

	// Images.
	{
		mask: 0xfff0, codes: codes{0xeb00}, translate: (*translator).suld,
		syntax: "SULD.P" + surface + loads + "24} {r0}, [{r8}], {image}, {u20:4}",
	},
	{
		mask: 0xfff0, codes: codes{0xeb10}, translate: (*translator).suld,
		syntax: "SULD.D{.BA@23}" + surface + loads + "24}" + sizes + "20} {r0}, [{r8}], {image}",
	},
	{
		mask: 0xfff0, codes: codes{0xeb20}, translate: (*translator).sust,
		syntax: "SUST.P" + surface + stores + "24} [{r8}], {r0}, {image}, {u20:4}",
	},
	{
		mask: 0xfff0, codes: codes{0xeb30}, translate: (*translator).sust,
		syntax: "SUST.D{.BA@23}" + surface + stores + "24}" + sizes + "20} [{r8}], {r0}, {image}",
	},
	{
		mask: 0xffe0, codes: codes{0xeb40}, translate: (*translator).sured,
		syntax: "SURED{.P,.D@52}{.BA@23}" + surface + atomics + "@24}" + atomType + "20} [{r8}], {r0}, {image}",
	},
	{
		mask: 0xffe8, codes: codes{0xea60}, translate: (*translator).suatom,
		syntax: "SUATOM{.P,.D@52}{.BA@28}" + surface + atomics + ",.EXCH@29}" + atomType +
			"36} {r0}, [{r8}], {r20}, {r39}",
	},
	{
		mask: 0xffe8, codes: codes{0xeac0}, translate: (*translator).suatom,
		syntax: "SUATOM{.P,.D@52}{.BA@28}" + surface + ".CAS" + atomType + "36} {r0}, [{r8}], {r20}, {r39}",
	},
	{
		mask: 0xffc0, codes: codes{0xea00}, translate: (*translator).suatom,
		syntax: "SUATOM.D{.BA@28}" + surface + atomics + ",.EXCH@29}" + atomType +
			"51} {r0}, [{r8}], {r20}, {u36:13}",
	},
	{
		mask: 0xffc0, codes: codes{0xea80}, translate: (*translator).suatom,
		syntax: "SUATOM.D{.BA@28}" + surface + ".CAS" + atomType + "51} {r0}, [{r8}], {r20}, {u36:13}",
	},
}
