package types

// WGSL converts a value by itself only if its type is abstract: 1 may become an i32, a u32 or a float, and 1.5 a float.
// A composite converts if the one scalar type at its leaves does, so array<vec2<abstract-int>, 3> becomes array<vec2f,
// 3> by a change of that leaf alone.

// Leaf returns the scalar that decides how an abstract type converts: that of a vector or matrix, of an
// array's elements, or of the fraction that frexp or modf returns.
func (t *Table) Leaf(of Type) Scalar {
	for t.Kind(of) == Array || t.Kind(of) == Struct {
		of = t.infos[of].Elem
	}
	return of.Scalar()
}

// WithLeaf returns the type that is like of, but for its Leaf.
func (t *Table) WithLeaf(of Type, leaf Scalar) Type {
	switch shape := t.infos[of].Shape; {
	case t.Leaf(of) == leaf || t.Leaf(of) == NoScalar:
		return of
	case shape.Kind == Array:
		shape.Elem = t.WithLeaf(shape.Elem, leaf)
		return t.Of(shape)
	case shape.Kind == Struct:
		return t.Returned(Returned(shape.Count), shape.Elem.With(leaf))
	}
	return of.With(leaf)
}

// Concrete returns the type that a value becomes where nothing asks for another.
func (t *Table) Concrete(of Type) Type {
	if !t.Is(of, Abstract) {
		return of
	}
	return t.WithLeaf(of, t.Leaf(of).Concrete())
}

// Converts reports whether a value of type from is accepted where a to is wanted.
func (t *Table) Converts(from, to Type) bool {
	if from == to {
		return true
	}
	if !t.Is(from, Abstract) {
		return false
	}
	leaf := t.Leaf(to)
	return t.Leaf(from).ConvertsTo(leaf) && t.WithLeaf(from, leaf) == to
}

// Common returns whichever of two types the other converts to, or Invalid.
func (t *Table) Common(a, b Type) Type {
	switch {
	case t.Converts(a, b):
		return b
	case t.Converts(b, a):
		return a
	}
	return Invalid
}
