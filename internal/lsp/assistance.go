package lsp

// This file answers the requests that explain the text, or help to type it.

import (
	"context"
	"fmt"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
	"github.com/spindle-gpu/spindle/internal/source"
)

func (s *server) hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	h := s.workspace.Hover(ctx, name, offset)
	if h == nil {
		return nil, nil
	}
	content := protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: h.PlainText()}
	if s.client.showsMarkdown {
		content = protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: h.Markdown()}
	}
	return &protocol.Hover{Contents: content, Range: new(s.rangeOf(h.At))}, nil
}

func (s *server) completion(ctx context.Context, params *protocol.CompletionParams) ([]protocol.CompletionItem, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	list := s.workspace.Complete(ctx, name, offset)
	items := []protocol.CompletionItem{}
	isAutomatic := params.Context != nil && params.Context.TriggerKind == protocol.CompletionTriggerKindTriggerCharacter
	if isAutomatic && !list.IsNarrow { // The character is only an operator here.
		return items, nil
	}

	for i := range list.Items {
		c := &list.Items[i]
		item := protocol.CompletionItem{
			Label: c.Name, Kind: &kinds[c.Kind].completion, SortText: new(fmt.Sprintf("%05d", i)),
		}
		if c.Detail != "" {
			item.Detail = &c.Detail
		}
		if c.IsFolder {
			item.Kind = new(protocol.CompletionItemKindFolder)
		}
		if c.Kind == source.FileSymbol { // An editor would not take what has been typed of it for one word.
			item.TextEdit = protocol.TextEdit{Range: s.rangeOf(list.Replaces), NewText: c.Name}
		}
		items = append(items, item)
	}
	return items, nil
}

func (s *server) signatureHelp(
	ctx context.Context, params *protocol.SignatureHelpParams,
) (*protocol.SignatureHelp, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	call := s.workspace.Call(ctx, name, offset)
	if call == nil {
		return nil, nil
	}
	help := &protocol.SignatureHelp{
		ActiveSignature: new(protocol.UInteger(call.Likeliest)), ActiveParameter: new(protocol.UInteger(call.Argument)),
	}
	for i := range call.Overloads {
		help.Signatures = append(help.Signatures, s.signatureOf(&call.Overloads[i]))
	}
	return help, nil
}

func (s *server) signatureOf(o *query.Overload) protocol.SignatureInformation {
	signature := protocol.SignatureInformation{Label: o.Text}
	if o.Where != "" {
		signature.Documentation = o.Where
	}
	for _, r := range o.Parameters {
		parameter := protocol.ParameterInformation{Label: o.Text[r[0]:r[1]]}
		if s.client.takesOffsets {
			parameter.Label = [2]protocol.UInteger{units(o.Text[:r[0]]), units(o.Text[:r[1]])}
		}
		signature.Parameters = append(signature.Parameters, parameter)
	}
	return signature
}

func (s *server) inlayHints(ctx context.Context, params *inlayHintParams) ([]inlayHint, error) {
	hints := []inlayHint{}
	name := nameOf(params.TextDocument.URI)
	b := s.buffers[name]
	if b == nil {
		return hints, nil
	}
	from := offsetOf(b.text, params.Range.Start)
	for _, h := range s.workspace.Hints(ctx, name, from, offsetOf(b.text, params.Range.End)) {
		at := s.positionOf(h.After.File, h.After.End)
		hints = append(hints, inlayHint{Position: at, Label: ": " + h.Type, Kind: inlayHintType})
	}
	return hints, nil
}
