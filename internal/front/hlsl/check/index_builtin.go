package check

// This file tells an index of the names that HLSL has, and of the members of its types.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front"
	"github.com/spindle-gpu/spindle/internal/front/hlsl/syntax"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// writtenIntrinsics has the signatures of those that are checked by hand, or whose parameters are hard to tell apart.
const writtenIntrinsics = `
	R mul(A a, B b) where A and B are scalars, vectors or matrices
	matrix<T, C, R> transpose(matrix<T, R, C> m)
	T determinant(matrix<T, N, N> m)
	T select(bool condition, T ifTrue, T ifFalse)
	T lerp(T x, T y, T s)
	T clamp(T x, T min, T max)
	T smoothstep(T min, T max, T x)
	T step(T edge, T x)
	T atan2(T y, T x)
	void InterlockedAdd(inout T dest, T value, [out T original])
	void InterlockedAnd(inout T dest, T value, [out T original])
	void InterlockedOr(inout T dest, T value, [out T original])
	void InterlockedXor(inout T dest, T value, [out T original])
	void InterlockedMin(inout T dest, T value, [out T original])
	void InterlockedMax(inout T dest, T value, [out T original])
	void InterlockedExchange(inout T dest, T value, out T original)
	void InterlockedCompareExchange(inout T dest, T compare, T value, out T original)
	void InterlockedCompareStore(inout T dest, T compare, T value)
	void DispatchMesh(uint x, uint y, uint z, P payload)
	void CallShader(uint index, inout P parameter)
	bool ReportHit(float t, uint kind, A attributes)`

// domainWords says what the T of an intrinsic can be made of.
var domainWords = [...]string{
	singles: "floats", floats: "floats", numbers: "numbers", integers: "integers", words: "numbers of 32 bits",
	halfWords: "numbers of 16 bits", doubles: "doubles", anything: "numbers or Booleans", lineOfFloat: "floats",
}

func (x *indexer) predeclare() {
	written, _ := front.Signatures(writtenIntrinsics)
	for _, row := range slices.Concat(intrinsics[:], effectful[:]) {
		signatures := written[row.name]
		if signatures == nil && row.form.domain != byHand {
			signatures = []source.Signature{row.signature()}
		}
		x.index.Predeclare(source.Symbol{Name: row.name, Kind: source.FunctionSymbol, Signatures: signatures})
	}
	for i := range objects {
		if !objects[i].Has(inVulkan) {
			x.index.PredeclareAll(source.TypeSymbol, objects[i].Name)
		}
	}
	for _, scalar := range [...]string{"float", "int", "uint", "bool", "half", "double"} {
		for _, shape := range [...]string{"", "2", "3", "4", "2x2", "3x3", "3x4", "4x3", "4x4"} {
			x.index.PredeclareAll(source.TypeSymbol, scalar+shape)
		}
	}
	x.index.PredeclareAll(source.TypeSymbol, "void", "vector", "matrix", "RayDesc")
	for _, row := range &builtInConstants {
		value := strconv.FormatUint(row.value, 10)
		x.index.Predeclare(source.Symbol{
			Name: row.name, Kind: source.ConstantSymbol, Type: "uint",
			Declaration: "const uint " + row.name, Value: value,
		})
	}
	x.index.PredeclareAll(source.KeywordSymbol, syntax.Keywords()...)
}

// signature spells an intrinsic's form. T has the shape of the arguments, and S is its scalar.
func (in *intrinsic) signature() (s source.Signature) {
	const names = "xyzwabcdefgh"
	params := make([]string, len(in.form.params))
	for i, p := range in.form.params {
		params[i] = p.spelling() + " " + names[i:i+1]
		if p.scalar == NoScalar {
			s.Where = "T is made of " + domainWords[in.form.domain]
		}
	}
	s.Text = in.form.result.spelling() + " " + in.name + "(" + strings.Join(params, ", ") + ")"
	return s
}

func (p param) spelling() (text string) {
	switch {
	case p.size == void:
		return "void"
	case p.scalar == NoScalar && p.size == 0:
		text = "T"
	case p.size == 0:
		text = scalarNames[p.scalar] + "N"
	case p.scalar == NoScalar && p.size == 1:
		text = "scalar<T>"
	case p.scalar == NoScalar:
		text = fmt.Sprintf("vector<T, %d>", p.size)
	case p.size == 1:
		text = scalarNames[p.scalar]
	default:
		text = scalarNames[p.scalar] + strconv.Itoa(p.size)
	}
	if p.isOut {
		return "out " + text
	}
	return text
}

// members lists what can follow a value of type t and a period.
func (x *indexer) members(t *Type) (list []*source.Symbol) {
	switch {
	case t.Kind == MatrixKind:
		for i := range t.Leaves {
			list = append(list, x.describeSwizzle(t, fmt.Sprintf("_m%d%d", i/t.Columns, i%t.Columns), 1))
		}
		return list
	case t.IsNumeric():
		describe := func(letters string) *source.Symbol { return x.describeSwizzle(t, letters, len(letters)) }
		return front.Swizzles(min(t.Columns, 4), describe, "xyzw", "rgba")
	case t.Kind != StructKind:
		return x.builtInMethods(t)
	}

	for ; t != nil; t = t.base {
		names := t.scope.names
		inTextOrder := func(a, b string) int {
			return cmp.Or(cmp.Compare(names[a].at.Start, names[b].at.Start), cmp.Compare(a, b))
		}
		for _, name := range slices.SortedFunc(maps.Keys(names), inTextOrder) {
			switch sym := names[name]; {
			case sym.field != nil:
				described := x.value(name, sym)
				list = append(list, &described)
			case len(sym.functions) > 0:
				for _, f := range sym.functions {
					list = append(list, x.index.Declared(f.Span))
				}
			case !sym.isType():
				list = append(list, x.index.Declared(sym.at))
			}
		}
	}
	return slices.DeleteFunc(list, func(s *source.Symbol) bool { return s == nil })
}

// The methods of the built-in objects. $T stands for the element, $C for a coordinate, $L for one with a level, $G for
// a gradient, and $O for an offset. What is in brackets may be left out.
const (
	sampledMethods = `
		$T Sample(SamplerState s, $C location, [$O offset], [float clamp])
		$T SampleLevel(SamplerState s, $C location, float level, [$O offset])
		$T SampleBias(SamplerState s, $C location, float bias, [$O offset], [float clamp])
		$T SampleGrad(SamplerState s, $C location, $G ddx, $G ddy, [$O offset], [float clamp])
		float CalculateLevelOfDetail(SamplerState s, $G location)
		float CalculateLevelOfDetailUnclamped(SamplerState s, $G location)`
	comparingMethods = `
		float SampleCmp(SamplerComparisonState s, $C location, float reference, [$O offset], [float clamp])
		float SampleCmpLevel(SamplerComparisonState s, $C location, float reference, float level, [$O offset])
		float SampleCmpLevelZero(SamplerComparisonState s, $C location, float reference, [$O offset])`
	gatheringMethods = `
		$V Gather(SamplerState s, $C location, [$O offset])
		$V GatherRed(SamplerState s, $C location, [$O offset])
		$V GatherGreen(SamplerState s, $C location, [$O offset])
		$V GatherBlue(SamplerState s, $C location, [$O offset])
		$V GatherAlpha(SamplerState s, $C location, [$O offset])
		$V GatherCmp(SamplerComparisonState s, $C location, float reference, [$O offset])`
	multisampledMethods = `
		$T Load($L location, int sample)
		float2 GetSamplePosition(int sample)`
	structuredMethods = `
		void GetDimensions(out uint count, out uint stride)`
	byteMethods = `
		void GetDimensions(out uint size)
		uint Load(uint address)
		T Load<T>(uint address)
		uint2 Load2(uint address)
		uint3 Load3(uint address)
		uint4 Load4(uint address)`
	writingByteMethods = `
		void Store(uint address, T value)
		void Store2(uint address, uint2 value)
		void Store3(uint address, uint3 value)
		void Store4(uint address, uint4 value)
		void InterlockedAdd(uint address, uint value, [out uint original])
		void InterlockedAnd(uint address, uint value, [out uint original])
		void InterlockedOr(uint address, uint value, [out uint original])
		void InterlockedXor(uint address, uint value, [out uint original])
		void InterlockedMin(uint address, uint value, [out uint original])
		void InterlockedMax(uint address, uint value, [out uint original])
		void InterlockedExchange(uint address, uint value, out uint original)
		void InterlockedCompareExchange(uint address, uint compare, uint value, out uint original)
		void InterlockedCompareStore(uint address, uint compare, uint value)`
	queryMethods = `
		void TraceRayInline(RaytracingAccelerationStructure scene, uint flags, uint mask, RayDesc ray)
		bool Proceed()
		void Abort()
		void CommitNonOpaqueTriangleHit()
		void CommitProceduralPrimitiveHit(float t)
		uint CandidateType()
		uint CandidateInstanceIndex()
		uint CandidateInstanceID()
		uint CandidateGeometryIndex()
		uint CandidatePrimitiveIndex()
		float CandidateTriangleRayT()
		float2 CandidateTriangleBarycentrics()
		bool CandidateTriangleFrontFace()
		uint CommittedStatus()
		uint CommittedInstanceIndex()
		uint CommittedInstanceID()
		uint CommittedGeometryIndex()
		uint CommittedPrimitiveIndex()
		float CommittedRayT()
		float2 CommittedTriangleBarycentrics()
		bool CommittedTriangleFrontFace()
		float3x4 CommittedObjectToWorld3x4()
		float3x4 CommittedWorldToObject3x4()
		float3 WorldRayOrigin()
		float3 WorldRayDirection()`
)

// builtInMethods lists those of a built-in object.
func (x *indexer) builtInMethods(t *Type) (list []*source.Symbol) {
	o := t.Object
	if o == nil {
		return nil
	}
	lines := o.methods()
	if o.Dim == spirv.DimCube {
		lines = strings.ReplaceAll(lines, ", [$O offset]", "")
	}
	if o.Has(Combined) {
		lines = strings.NewReplacer("SamplerState s, ", "", "SamplerComparisonState s, ", "").Replace(lines)
	}
	if o.Class == Texture {
		lines = strings.NewReplacer(
			"$C", x.Vector(Float, o.Coordinates()).Spelling(),
			"$L", x.Vector(Int, min(o.Coordinates()+int(truth(o.HasLevels())), 4)).Spelling(),
			"$G", x.Vector(Float, o.Axes()).Spelling(),
			"$O", x.Vector(Int, o.Axes()).Spelling(),
			"$V", scalarNames[cmp.Or(t.Element.Scalar, Float)]+"4",
		).Replace(lines)
	}
	if t.Element != nil {
		lines = strings.ReplaceAll(lines, "$T", t.Element.Spelling())
	}

	signatures, names := front.Signatures(lines)
	for _, name := range names {
		list = append(list, &source.Symbol{Name: name, Kind: source.MethodSymbol, Signatures: signatures[name]})
	}
	return list
}

// methods returns the lines of the signatures that an object has.
func (o *Object) methods() string {
	switch {
	case o.Class == Texture:
		return o.textureMethods()
	case o.Class == Subpass && o.Has(Multisampled):
		return "$T SubpassLoad(int sample)"
	case o.Class == Subpass:
		return "$T SubpassLoad()"
	case o.Has(Appends):
		return structuredMethods + "\nvoid Append($T value)"
	case o.Has(Consumes):
		return structuredMethods + "\n$T Consume()"
	case o.Class == StructuredBuffer && o.Has(Writable):
		return structuredMethods + "\n$T Load(uint index)\nuint IncrementCounter()\nuint DecrementCounter()"
	case o.Class == StructuredBuffer:
		return structuredMethods + "\n$T Load(uint index)"
	case o.Class == ByteBuffer && o.Has(Writable):
		return byteMethods + writingByteMethods
	case o.Class == ByteBuffer:
		return byteMethods
	case o.Class == Stream:
		return "void Append($T vertex)\nvoid RestartStrip()"
	case o.Class == RayQuery:
		return queryMethods
	case o.Class == Pointer:
		return "$T Get()"
	}
	return ""
}

func (o *Object) textureMethods() (lines string) {
	sizes := []string{"out uint width", "out uint height", "out uint depth"}[:o.Axes()]
	if o.Dim == spirv.DimCube {
		sizes = sizes[:2]
	}
	if o.Has(Arrayed) {
		sizes = append(sizes, "out uint layers")
	}
	if o.Has(Multisampled) {
		sizes = append(sizes, "out uint samples")
	}
	dimensions := strings.Join(sizes, ", ")
	lines = "void GetDimensions(" + dimensions + ")"

	if o.Has(Multisampled) {
		return lines + multisampledMethods
	}
	if o.Dim != spirv.DimCube {
		lines += "\n$T Load($L location)"
	}
	if !o.HasLevels() {
		return lines
	}
	lines += "\nvoid GetDimensions(uint level, " + dimensions + ", out uint levels)" + sampledMethods
	if o.Dim != spirv.Dim3D {
		lines += comparingMethods
	}
	if o.Dim == spirv.Dim2D || o.Dim == spirv.DimCube {
		lines += gatheringMethods
	}
	return lines
}
