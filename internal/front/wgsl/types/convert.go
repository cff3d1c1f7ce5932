package types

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
	return from == to || t.Is(from, Abstract) && t.Leaf(from).ConvertsTo(t.Leaf(to)) && t.WithLeaf(from, t.Leaf(to)) == to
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
