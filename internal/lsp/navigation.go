package lsp

// This file answers the requests that lead to other places.

import (
	"context"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
	"github.com/spindle-gpu/spindle/internal/source"
)

func (s *server) locationsOf(places []query.Place) []protocol.Location {
	locations := make([]protocol.Location, len(places))
	for i, at := range places {
		locations[i] = s.locationOf(at)
	}
	return locations
}

func (s *server) definition(ctx context.Context, params *protocol.DefinitionParams) ([]protocol.Location, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	return s.locationsOf(s.workspace.Definition(ctx, name, offset)), nil
}

func (s *server) references(ctx context.Context, params *protocol.ReferenceParams) ([]protocol.Location, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	places, err := s.workspace.References(ctx, name, offset, params.Context.IncludeDeclaration)
	return s.locationsOf(places), err
}

func (s *server) highlights(
	ctx context.Context, params *protocol.DocumentHighlightParams,
) ([]protocol.DocumentHighlight, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	list := []protocol.DocumentHighlight{}
	for _, at := range s.workspace.Highlights(ctx, name, offset) {
		list = append(list, protocol.DocumentHighlight{Range: s.rangeOf(at)})
	}
	return list, nil
}

// kinds has what the protocol calls each kind of symbol, in an outline and in a list of completions.
var kinds = [...]struct {
	symbol     protocol.SymbolKind
	completion protocol.CompletionItemKind
}{
	source.VariableSymbol:     {protocol.SymbolKindVariable, protocol.CompletionItemKindVariable},
	source.ConstantSymbol:     {protocol.SymbolKindConstant, protocol.CompletionItemKindConstant},
	source.ParameterSymbol:    {protocol.SymbolKindVariable, protocol.CompletionItemKindVariable},
	source.FunctionSymbol:     {protocol.SymbolKindFunction, protocol.CompletionItemKindFunction},
	source.MethodSymbol:       {protocol.SymbolKindMethod, protocol.CompletionItemKindMethod},
	source.FieldSymbol:        {protocol.SymbolKindField, protocol.CompletionItemKindField},
	source.ComponentSymbol:    {protocol.SymbolKindField, protocol.CompletionItemKindField},
	source.TypeSymbol:         {protocol.SymbolKindClass, protocol.CompletionItemKindClass},
	source.StructSymbol:       {protocol.SymbolKindStruct, protocol.CompletionItemKindStruct},
	source.BlockSymbol:        {protocol.SymbolKindInterface, protocol.CompletionItemKindInterface},
	source.NamespaceSymbol:    {protocol.SymbolKindNamespace, protocol.CompletionItemKindModule},
	source.MacroSymbol:        {protocol.SymbolKindConstant, protocol.CompletionItemKindConstant},
	source.FileSymbol:         {protocol.SymbolKindFile, protocol.CompletionItemKindFile},
	source.KeywordSymbol:      {protocol.SymbolKindKey, protocol.CompletionItemKindKeyword},
	source.AttributeSymbol:    {protocol.SymbolKindProperty, protocol.CompletionItemKindProperty},
	source.BuiltInValueSymbol: {protocol.SymbolKindEnumMember, protocol.CompletionItemKindEnumMember},
}

func (s *server) symbolTree(ctx context.Context, p *protocol.DocumentSymbolParams) ([]protocol.DocumentSymbol, error) {
	return orEmpty(s.nested(s.workspace.Outline(ctx, nameOf(p.TextDocument.URI)))), nil
}

// symbolList is symbolTree for an editor that takes no tree.
func (s *server) symbolList(
	ctx context.Context, p *protocol.DocumentSymbolParams,
) ([]protocol.SymbolInformation, error) {
	return s.informationOn(query.Flatten(s.workspace.Outline(ctx, nameOf(p.TextDocument.URI)))), nil
}

func (s *server) nested(items []*query.Item) (symbols []protocol.DocumentSymbol) {
	for _, item := range items {
		symbol := protocol.DocumentSymbol{
			Name: item.Symbol.Name, Kind: kinds[item.Symbol.Kind].symbol,
			Range: s.rangeOf(item.Whole), SelectionRange: s.rangeOf(item.At), Children: s.nested(item.Children),
		}
		if item.Symbol.Type != "" {
			symbol.Detail = &item.Symbol.Type
		}
		symbols = append(symbols, symbol)
	}
	return symbols
}

func (s *server) informationOn(items []*query.Item) []protocol.SymbolInformation {
	list := make([]protocol.SymbolInformation, len(items))
	for i, item := range items {
		symbol := item.Symbol
		list[i] = protocol.SymbolInformation{
			Name: symbol.Name, Kind: kinds[symbol.Kind].symbol, Location: s.locationOf(item.At),
		}
		if symbol.Parent != nil {
			list[i].ContainerName = &symbol.Parent.Name
		}
	}
	return list
}

func (s *server) workspaceSymbols(
	ctx context.Context, params *protocol.WorkspaceSymbolParams,
) ([]protocol.SymbolInformation, error) {
	return s.informationOn(s.workspace.Search(ctx, params.Query)), nil
}
