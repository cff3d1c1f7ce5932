package dxil_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/d3d/dxil"
	"github.com/spindle-gpu/spindle/internal/half"
	"github.com/spindle-gpu/spindle/internal/test/d3dtest"
)

// The assembler takes instructions with their result's type and then their operands in the order of the bitcode:
//
//	%x = add i32 %y, 1          a literal is i32, f32 or i1 unless a type comes before it, and so is undef i32
//	%h = CreateHandle handle i8 1, 0, 0, false
//	@g = shared [4 x i32]       or global, with an initializer
//	define void @f f32 %a       starts a function; the first is @main unless it is defined
//	next:                       starts a block
//
// Its other lines are in macros.

// macros expand to instructions, and to metadata: `!LIST NODE` adds a node to one of the lists that metadata joins.
var macros = [][2]string{
	// An ID, a first register, a count, and what the class has.
	{`^(srv|uav|cbv|sampler) (\d+) (\S+) (\S+) ?(.*)`, `!$1 {$2, null, "", 0, $3, $4, $5}`},
	// A semantic, a type, rows, columns and a register.
	{
		`^(input|output|patch) (\S+) (\S+) (\d+) (\d+) (\S+)`,
		`!$1 {0, "$2", $3, $2, {0, 1, 2, 3}, 2, $4, $5, $6, 0, null}`,
	},
	{`^entry (@\w+) ?(.*)`, `!entries {$1, "$1", {inputs, outputs, patches}, null, {$2}}`},
	{
		`^(%\w+) = get (\w+) (\d+)$`,
		"${1}_ = RawBufferLoad {$2, $2, $2, $2, i32} %in, $3, undef, i8 1, 4\n$1 = extractvalue $2 ${1}_, 0",
	},
}

// prelude is what a case without a header starts with. `get TYPE OFFSET` reads t1, and `put VALUE...` appends to u0.
var prelude = []string{
	"cs_6_8", "entry @main 0, i64 0x800000, threads, {1, 1, 1}", "uav 0 0 1 raw, false, false, false, null",
	"srv 0 1 1 raw, 0, null",
	"%out = CreateHandle handle i8 1, 0, 0, false", "%in = CreateHandle handle i8 0, 0, 1, false",
}

// numbers has the names of those in metadata.
var numbers = map[string]string{
	"threads": "4", "stage": "8", "texture2d": "2", "buffer": "10", "raw": "11", "structured": "12", "scene": "16",
	"uint": "5", "float": "9",
	"A": "0", "B": "0", "SV_VertexID": "1", "SV_Position": "3", "SV_IsFrontFace": "13", "SV_Target": "16",
	"SV_TessFactor": "25",
}

var (
	binaries   = strings.Fields("add sub mul udiv sdiv urem srem shl lshr ashr and or xor")
	casts      = strings.Fields("trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext - - bitcast")
	predicates = strings.Fields("- oeq ogt oge olt ole one ord uno ueq - - - - une -" + strings.Repeat(" -", 16) +
		" eq ne ugt uge ult ule sgt sge slt sle")
	token = regexp.MustCompile(`"[^"]*"|[\w%@.!+-]+|[^\s,]`)
)

// The codes of records in the blocks of types and of constants.
const (
	voidType, floatType, doubleType, integerType, pointerType = 2, 3, 4, 7, 8
	halfType, arrayType, vectorType, structType, functionType = 10, 11, 12, 18, 21

	setType, undefConstant, integerConstant, floatConstant, aggregateConstant = 1, 3, 4, 6, 7
)

// A record's fields are worked out last, from the number of the next value.
type record struct {
	code   uint64
	fields []field
	result *value
}

// A field returns some operands of a record.
type field func(next uint64) []uint64

func plain(numbers ...uint64) field { return func(uint64) []uint64 { return numbers } }

type value struct {
	typ, id uint64
	name    string
}

func (v *value) absolute(uint64) []uint64      { return []uint64{v.id} }
func (v *value) relative(next uint64) []uint64 { return []uint64{uint64(uint32(next - v.id))} }

func (v *value) typed(next uint64) []uint64 {
	if v.id >= next {
		return append(v.relative(next), v.typ)
	}
	return v.relative(next)
}

type function struct {
	parameters      []*value
	constants, code []record
	blocks          map[string]uint64
}

type assembler struct {
	words []string // the rest of the current line

	types, globals, constants, nodes []record
	typeIDs                          map[string]uint64
	values                           map[string]*value
	lists                            map[string][]uint64
	functions                        []*function
	pool                             *[]record // where constants go
	stored                           int
}

func assemble(lines []string) []byte {
	if !d3dtest.IsHeader(lines[0]) {
		lines = slices.Concat(prelude, lines, []string{"ret"})
	}
	a := &assembler{typeIDs: map[string]uint64{}, values: map[string]*value{}, lists: map[string][]uint64{}}
	for _, line := range lines[1:] {
		a.line(line)
	}
	return container(lines[0], a.write())
}

func container(header string, code []byte) []byte {
	stage, model, _ := strings.Cut(header, "_")
	kind := slices.Index(strings.Fields("ps vs gs hs ds cs lib - - - - - - ms as node"), stage)
	version := uint32(kind<<16|6<<4) | uint32(model[2]-'0')
	head := d3dtest.Bytes(version, uint32(6+len(code)/4), 0x4c495844, 0x100, 16, uint32(len(code)))
	return d3dtest.Container(d3dtest.Part{Tag: "DXIL", Data: append(head, code...)})
}

func (a *assembler) next() (word string) {
	word = a.words[0]
	a.words = a.words[1:]
	return word
}

func (a *assembler) accept(word string) bool {
	ok := len(a.words) > 0 && a.words[0] == word
	if ok {
		a.next()
	}
	return ok
}

func (a *assembler) integer() uint64 {
	n, err := strconv.ParseInt(a.next(), 0, 64)
	if err != nil {
		panic(err)
	}
	return uint64(n)
}

// intern returns the number of the type that a record describes.
func (a *assembler) intern(code uint64, operands ...uint64) uint64 {
	key := fmt.Sprint(code, operands)
	if _, ok := a.typeIDs[key]; !ok {
		a.typeIDs[key] = uint64(len(a.types))
		a.types = append(a.types, record{code: code, fields: []field{plain(operands...)}})
	}
	return a.typeIDs[key]
}

func (a *assembler) typ() (t uint64) {
	switch word := a.next(); word {
	case "void", "f16", "f32", "f64":
		t = a.intern(map[string]uint64{"void": voidType, "f16": halfType, "f32": floatType, "f64": doubleType}[word])
	case "handle":
		t = a.intern(structType, 0, a.intern(pointerType, a.intern(integerType, 8), 0))
	case "[", "<":
		n := a.integer()
		a.next() // x
		element := a.typ()
		a.next() // the closing bracket
		t = a.intern(map[string]uint64{"[": arrayType, "<": vectorType}[word], n, element)
	case "{":
		members := []uint64{0}
		for !a.accept("}") {
			members = append(members, a.typ())
		}
		t = a.intern(structType, members...)
	default:
		a.words = slices.Insert(a.words, 0, word[1:])
		t = a.intern(integerType, a.integer())
	}
	for a.accept("*") {
		t = a.intern(pointerType, t, 0)
	}
	return t
}

func (a *assembler) named(name string) *value {
	if a.values[name] == nil {
		a.values[name] = &value{name: name[1:]}
	}
	return a.values[name]
}

var startsType = regexp.MustCompile(`^([if]\d+|[[<{])$`)

func (a *assembler) operand() *value {
	switch word := a.words[0]; {
	case word[0] == '%' || word[0] == '@':
		return a.named(a.next())
	case numbers[word] != "":
		a.words[0] = numbers[word]
	case startsType.MatchString(word):
		return a.constant(a.typ())
	case word == "true" || word == "false":
		a.words[0] = map[string]string{"true": "1", "false": "0"}[word]
		return a.constant(a.intern(integerType, 1))
	case strings.Contains(word, "."):
		return a.constant(a.intern(floatType))
	}
	return a.constant(a.intern(integerType, 32))
}

func zigzag(n uint64) uint64 {
	if int64(n) < 0 {
		return -n<<1 | 1
	}
	return n << 1
}

func (a *assembler) constant(t uint64) *value {
	r := record{code: undefConstant, result: &value{typ: t}}
	switch code := a.types[t].code; {
	case a.accept("undef"):
	case a.accept("("):
		r.code = aggregateConstant
		for !a.accept(")") {
			r.fields = append(r.fields, a.operand().absolute)
		}
	case code == integerType:
		r.code = integerConstant
		r.fields = []field{plain(zigzag(a.integer()))}
	default:
		f, _ := strconv.ParseFloat(a.next(), 64)
		encodings := map[uint64]uint64{
			halfType:   uint64(half.Bits(f)),
			floatType:  uint64(math.Float32bits(float32(f))),
			doubleType: math.Float64bits(f),
		}
		r.code = floatConstant
		r.fields = []field{plain(encodings[code])}
	}
	*a.pool = append(*a.pool, record{code: setType, fields: []field{plain(t)}}, r)
	return r.result
}

func (a *assembler) tuple(nodes ...uint64) uint64 {
	a.nodes = append(a.nodes, record{code: 3, fields: []field{plain(nodes...)}})
	return uint64(len(a.nodes))
}

// node returns one more than the number of some metadata, or 0 for null.
func (a *assembler) node() uint64 {
	switch word := a.words[0]; {
	case a.accept("null"):
		return 0
	case a.accept("inputs"), a.accept("outputs"), a.accept("patches"):
		return a.tuple(a.lists[strings.TrimRight(word, "es")]...)
	case a.accept("{"):
		var nodes []uint64
		for !a.accept("}") {
			nodes = append(nodes, a.node())
		}
		return a.tuple(nodes...)
	case word[0] == '"':
		a.nodes = append(a.nodes, record{code: 1, fields: []field{plain(characters(strings.Trim(a.next(), `"@`))...)}})
	default:
		v := a.operand()
		a.nodes = append(a.nodes, record{code: 2, fields: []field{plain(v.typ), v.absolute}})
	}
	return uint64(len(a.nodes))
}

var compiledMacros = func() (list []*regexp.Regexp) {
	for _, m := range macros {
		list = append(list, regexp.MustCompile(m[0]))
	}
	return list
}()

func (a *assembler) line(line string) {
	for i, macro := range compiledMacros {
		line = macro.ReplaceAllString(line, macros[i][1])
	}
	for line := range strings.Lines(line) {
		a.words = token.FindAllString(line, -1)
		a.pool = &a.constants
		switch word := a.words[0]; {
		case word[0] == '!':
			a.next()
			a.lists[word[1:]] = append(a.lists[word[1:]], a.node())
		case word[0] == '@':
			a.variable(a.named(a.next()))
		case a.accept("define"):
			a.define(a.typ(), a.next())
		default:
			if rest := a.words; a.functions == nil {
				a.words = nil
				a.define(a.intern(voidType), "@main")
				a.words = rest
			}
			a.statement(a.functions[len(a.functions)-1])
		}
	}
}

func (a *assembler) variable(v *value) {
	a.next() // =
	space := map[string]uint64{"shared": 3}[a.next()]
	held := a.typ()
	v.typ = a.intern(pointerType, held, space)
	initializer := plain(0)
	if len(a.words) > 0 {
		first := a.constant(held)
		initializer = func(uint64) []uint64 { return []uint64{first.id + 1} }
	}
	a.globals = append(a.globals, record{7, []field{plain(held, 2|space<<2), initializer}, v})
}

func (a *assembler) declare(v *value, isDefined bool, result uint64, parameters []*value) {
	signature := []uint64{0, result}
	isPrototype := uint64(1)
	for _, p := range parameters {
		signature = append(signature, p.typ)
	}
	if isDefined {
		isPrototype = 0
	}
	v.typ = a.intern(functionType, signature...)
	a.globals = append(a.globals, record{8, []field{plain(v.typ, 0, isPrototype, 0, 0)}, v})
}

func (a *assembler) define(result uint64, name string) {
	f := &function{blocks: map[string]uint64{}}
	for len(a.words) > 0 {
		t := a.typ()
		v := a.named(a.next())
		v.typ = t
		f.parameters = append(f.parameters, v)
	}
	a.functions = append(a.functions, f)
	a.declare(a.named(name), true, result, f.parameters)
}

// ended returns how many of a function's blocks have had their terminators.
func (f *function) ended() (blocks uint64) {
	for _, r := range f.code {
		if r.code >= 10 && r.code <= 15 {
			blocks++
		}
	}
	return blocks
}

func (a *assembler) statement(f *function) {
	a.pool = &f.constants
	switch word := a.next(); {
	case a.accept(":"):
		f.blocks[word] = f.ended()
	case word == "put":
		for _, name := range a.words {
			bits := map[uint64]uint64{halfType: 16, floatType: 32, doubleType: 64}[a.types[a.values[name].typ].code]
			if bits == 0 {
				bits = a.types[a.values[name].typ].fields[0](0)[0]
			}
			a.line(fmt.Sprintf("RawBufferStore %%out, %d, undef, %s, i8 1, 4", a.stored, strings.Repeat(name+" ", 4)))
			a.stored += int(bits / 8)
		}
	case a.accept("="):
		name := a.next()
		v := a.named(word)
		predicate := uint64(0)
		if name == "cmp" {
			predicate = uint64(slices.Index(predicates, a.next()))
		}
		fast := a.accept("fast")
		v.typ = a.typ()
		r := a.instruction(f, name, v.typ, predicate)
		r.result = v
		if fast {
			r.fields = append(r.fields, plain(1))
		}
		f.code = append(f.code, r)
	default:
		f.code = append(f.code, a.instruction(f, word, a.intern(voidType), 0))
	}
}

func (a *assembler) instruction(f *function, name string, t, predicate uint64) (r record) {
	typed := func() field { return a.operand().typed }
	relative := func() field { return a.operand().relative }
	number := func() field { return plain(a.integer()) }
	block := func() field {
		label := a.next()
		return func(uint64) []uint64 { return []uint64{f.blocks[label]} }
	}
	incoming := func() field {
		v := a.operand()
		return func(next uint64) []uint64 { return []uint64{zigzag(next - v.id)} }
	}
	// form takes some fields, and then more of some kinds in turn, to the end of the line.
	form := func(code uint64, fields []field, rest ...func() field) record {
		for i := 0; len(a.words) > 0; i++ {
			fields = append(fields, rest[i%len(rest)]())
		}
		return record{code: code, fields: fields}
	}
	switch name {
	case "cmp":
		return form(28, []field{typed(), relative(), plain(predicate)})
	case "select":
		return form(29, nil, typed, relative, typed)
	case "extractvalue":
		return form(26, []field{typed()}, number)
	case "insertvalue":
		return form(27, []field{typed(), typed()}, number)
	case "extractelement":
		return form(6, nil, typed)
	case "insertelement":
		return form(7, nil, typed, relative, typed)
	case "shufflevector":
		return form(8, nil, typed, relative, typed)
	case "phi":
		return form(16, []field{plain(t)}, incoming, block)
	case "alloca": // It and getelementptr have the type that is pointed to, for their result's.
		return form(19, []field{plain(a.types[t].fields[0](0)[0], 0, 0, 64)})
	case "getelementptr":
		return form(43, []field{plain(1, a.types[t].fields[0](0)[0])}, typed)
	case "load":
		return form(20, []field{typed(), plain(t)})
	case "store":
		return form(44, nil, typed)
	case "atomicrmw":
		return form(38, nil, typed, relative, number)
	case "cmpxchg":
		return form(46, nil, typed, typed, relative)
	case "ret":
		return form(10, nil, typed)
	case "br":
		return form(11, nil, block, block, relative)
	case "switch":
		return form(12, []field{plain(0), relative(), block()}, func() field { return a.operand().absolute }, block)
	case "unreachable":
		return form(15, nil)
	case "call":
		return form(34, []field{plain(0, 0)}, relative)
	}
	if op := slices.Index(binaries, name); op >= 0 {
		return form(2, []field{typed(), relative(), plain(uint64(op))})
	}
	if op := slices.Index(casts, name); op >= 0 {
		return form(3, []field{typed(), plain(t, uint64(op))})
	}
	if dxil.Opcode(name) < 0 {
		panic("there is no instruction " + name)
	}
	callee := &value{name: "dx.op." + name}
	var args []*value
	r = record{code: 34, fields: []field{plain(0, 0), callee.relative}}
	for a.words = slices.Insert(a.words, 0, fmt.Sprint(dxil.Opcode(name))); len(a.words) > 0; {
		args = append(args, a.operand())
		r.fields = append(r.fields, args[len(args)-1].relative)
	}
	a.declare(callee, false, t, args)
	return r
}

// number gives the results of some records their IDs, and returns the next.
func number(next uint64, records ...record) uint64 {
	for _, r := range records {
		if r.result != nil {
			r.result.id = next
			next++
		}
	}
	return next
}

func (s *bitstream) records(next uint64, records []record) {
	for _, r := range records {
		var operands []uint64
		for _, f := range r.fields {
			operands = append(operands, f(next)...)
		}
		s.record(r.code, operands...)
		if r.result != nil {
			next++
		}
	}
}

func (a *assembler) write() []byte {
	s := new(bitstream)
	globals := number(0, slices.Concat(a.globals, a.constants)...)
	var classes []uint64
	for _, class := range []string{"srv", "uav", "cbv", "sampler"} {
		classes = append(classes, a.tuple(a.lists[class]...))
	}
	resources := a.tuple(classes...)
	s.fixed(0xdec04342, 32)
	s.block(8, func() {
		s.record(1, 1)
		s.block(17, func() { s.records(0, a.types) })
		s.records(0, a.globals)
		s.block(11, func() { s.records(0, a.constants) })
		s.block(15, func() {
			s.records(0, a.nodes)
			s.record(4, characters("dx.resources")...)
			s.record(10, resources-1)
			s.record(4, characters("dx.entryPoints")...)
			entries := slices.Clone(a.lists["entries"])
			for i := range entries {
				entries[i]--
			}
			s.record(10, entries...)
		})
		s.block(14, func() {
			s.abbreviateSymbols()
			for _, r := range a.globals {
				s.symbol(r.result.id, r.result.name)
			}
		})
		for _, f := range a.functions {
			for i, p := range f.parameters {
				p.id = globals + uint64(i)
			}
			first := number(globals+uint64(len(f.parameters)), f.constants...)
			number(first, f.code...)
			s.block(12, func() {
				s.record(1, f.ended())
				s.block(11, func() { s.records(0, f.constants) })
				s.records(first, f.code)
			})
		}
	})
	return s.data
}
