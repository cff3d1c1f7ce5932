package syntax

import "github.com/spindle-gpu/spindle/internal/source"

// SymbolKind returns what an index calls a declaration of this kind.
func (k DeclKind) SymbolKind() source.SymbolKind {
	switch k {
	case Const, Override:
		return source.ConstantSymbol
	case Param:
		return source.ParameterSymbol
	case StructMember:
		return source.FieldSymbol
	case Alias:
		return source.TypeSymbol
	case Struct:
		return source.StructSymbol
	case Func:
		return source.FunctionSymbol
	}
	return source.VariableSymbol
}
