package ir_test

import (
	"strings"
	"testing"

	"github.com/spindle-gpu/spindle/internal/ir"
	"github.com/spindle-gpu/spindle/internal/spirv"
	"github.com/spindle-gpu/spindle/internal/test/testenv"
)

const rightModules = "../back/emit/testdata/*.ir"

func parseAndVerify(text string) (*ir.Module, error) {
	m, err := ir.Parse(text)
	if err != nil {
		return nil, err
	}
	return m, m.Verify()
}

func TestTextParsesBackUnchanged(t *testing.T) {
	for _, c := range testenv.Cases(t, rightModules) {
		if m, err := parseAndVerify(c.Text); err != nil || strings.TrimSpace(m.String()) != strings.TrimSpace(c.Text) {
			t.Errorf("%s: %v\n%v", c.Name, err, m)
		}
	}
}

// Each case starts with a comment that its error must contain.
func TestWrongModules(t *testing.T) {
	for _, c := range testenv.Cases(t, "testdata/wrong.ir") {
		want, _, _ := strings.Cut(strings.TrimPrefix(c.Text, "; "), "\n")
		if _, err := parseAndVerify(c.Text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", c.Name, err, want)
		}
	}
}

func TestInterning(t *testing.T) {
	var m ir.Module
	m.Reset()
	var first []ir.Value
	for pass := range 2 {
		for n := range uint32(5000) {
			if v := m.Uint(n); pass == 0 {
				first = append(first, v)
			} else if v != first[n] || m.Bits(v) != uint64(n) {
				t.Fatalf("the constant %d is not found again", n)
			}
		}
	}
	if m.Integer(m.I32(), -1) != m.Const(m.I32(), 0xffffffff) || m.Integer(m.I32(), 1) == m.Uint(1) {
		t.Error("a constant is not its type and its bits")
	}
	s := m.NewStruct(ir.Value(m.F32()))
	if m.Array(m.F32(), m.Uint(2), 0) == m.Array(m.F32(), m.Uint(2), 4) || s == m.NewStruct(ir.Value(m.F32())) {
		t.Error("types that must differ are the same")
	}
}

func TestSpecialize(t *testing.T) {
	var m ir.Module
	m.Reset()
	b := ir.Builder{Module: &m}
	n := m.NewSpecConstant(m.U32(), 3, 0)
	x := m.NewSpecConstant(m.F32(), 0, 0)
	if v := b.Specialize(func() ir.Value { return b.Apply(spirv.GLSLUMax, n, m.Uint(1)) }); !m.IsSpecConstant(v) {
		t.Error("the maximum of integers is not a specialization constant")
	}
	if v := b.Specialize(func() ir.Value { return b.Apply(spirv.OpFNegate, x) }); v != 0 {
		t.Error("arithmetic on floats is a specialization constant")
	}
	if err := m.Verify(); err != nil {
		t.Error(err)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range append(testenv.Cases(f, rightModules), testenv.Cases(f, "testdata/wrong.ir")...) {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := parseAndVerify(text)
		if err != nil {
			return
		}
		if again, err := parseAndVerify(m.String()); err != nil || again.String() != m.String() {
			t.Errorf("%v\n%v\n%v", err, m, again)
		}
	})
}
