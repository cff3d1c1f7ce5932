package ir

import "github.com/spindle-gpu/spindle/internal/spirv"

// Undef returns the value of a type that may be any of its values. Like a constant, it belongs to no function.
func (m *Module) Undef(t Type) Value { return m.intern(spirv.OpUndef, t) }

// Clone adds a copy of an instruction, with its flags and its position, to the table and to no function.
func (m *Module) Clone(v Value) Value {
	clone := m.add(m.Op(v), m.TypeOf(v), m.pos[v], m.Args(v))
	m.insts[clone].Flags = m.insts[v].Flags
	return clone
}

// TrimArgs drops the operands of v that have been set to 0.
func (m *Module) TrimArgs(v Value) {
	args := m.Args(v)
	n := uint32(0)
	for _, a := range args {
		if a != 0 {
			args[n] = a
			n++
		}
	}
	m.insts[v].count = n
}

// KeepFuncs leaves the module with only these of its functions, in this order.
func (m *Module) KeepFuncs(kept []*Func) {
	for i, f := range kept { // The others stay behind them, for NewFunc to reuse.
		j := m.FuncIndex(f.Value)
		m.Funcs[i], m.Funcs[j] = m.Funcs[j], m.Funcs[i]
		m.Args(m.Funcs[j].Value)[0] = Lit(j)
		m.Args(f.Value)[0] = Lit(i)
	}
	m.Funcs = m.Funcs[:len(kept)]
}

// FuncIndex returns the place in Funcs of the function that the OpFunction v declares.
func (m *Module) FuncIndex(v Value) int { return int(m.Args(v)[0].Lit()) }

// ClassOf returns where the pointer v points, whether or not its type says to what.
func (m *Module) ClassOf(v Value) spirv.StorageClass {
	return spirv.StorageClass(m.Args(Value(m.TypeOf(v)))[0].Lit())
}

// Root returns the pointer that access chains lead from to v.
func (m *Module) Root(v Value) Value {
	for m.Op(v) == spirv.OpAccessChain {
		v = m.Args(v)[0]
	}
	return v
}
