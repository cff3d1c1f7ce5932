package check

import (
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/builtin"
	"github.com/spindle-gpu/spindle/internal/front/wgsl/types"
	"github.com/spindle-gpu/spindle/internal/source"
)

// keywords are those of the specification's section 15.1.
const keywords = `alias break case const const_assert continue continuing default diagnostic discard else enable false
	fn for if let loop override requires return struct switch true var while`

// handChecked has the signatures of the functions for which the table has no overloads.
const handChecked = `
	bitcast<T>(e: S) -> T where S and T are numbers or vectors with the same number of bits
	arrayLength(p: ptr<storage, array<E>, AM>) -> u32
	workgroupUniformLoad(p: ptr<workgroup, T>) -> T
	workgroupUniformLoad(p: ptr<workgroup, atomic<T>>) -> T`

// predeclare adds the names that the language has.
func (r *recorder) predeclare() {
	x := r.index
	written, _ := front.Signatures(handChecked)
	for i := 1; i < len(builtin.Functions); i++ {
		f := &builtin.Functions[i]
		signatures := written[f.Name]
		for k := range f.Overloads {
			signatures = append(signatures, source.Signature{Text: f.Overloads[k].Text, Where: f.Overloads[k].Where()})
		}
		x.Predeclare(source.Symbol{Name: f.Name, Kind: source.FunctionSymbol, Signatures: signatures})
	}

	x.PredeclareAll(source.TypeSymbol, "f32", "i32", "u32", "f16", "bool", "array", "atomic", "ptr")
	const shapes = "vec2 vec3 vec4 mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4"
	for shape := range strings.FieldsSeq(shapes) {
		x.PredeclareAll(source.TypeSymbol, shape)
		for _, suffix := range "fiuh" {
			name := shape + string(suffix)
			if p := numericName(name); p.kind == typeName {
				alias := "alias " + name + " = " + r.spell(types.Type(p.value))
				x.Predeclare(source.Symbol{Name: name, Kind: source.TypeSymbol, Declaration: alias})
			}
		}
	}
	for i := range types.Classes {
		x.PredeclareAll(source.TypeSymbol, types.Classes[i].Name)
	}

	x.PredeclareAll(source.KeywordSymbol, strings.Fields(keywords)...)
	x.PredeclareAll(source.KeywordSymbol, spaceNames()...)
	x.PredeclareAll(source.KeywordSymbol, types.AccessNames[1:]...)
	x.PredeclareAll(source.KeywordSymbol, formatNames()...)
	for i := range attributeInfos {
		x.PredeclareAll(source.AttributeSymbol, attributeInfos[i].name)
	}
	for i := range BuiltinValues {
		if value := &BuiltinValues[i]; value.Name != "" {
			x.PredeclareAll(source.BuiltInValueSymbol, value.Name)
		}
	}
}
