package lsp

// This file answers the requests that change the text.

import (
	"context"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
)

func (s *server) workspaceEdit(edits ...query.Edit) *protocol.WorkspaceEdit {
	changes := map[protocol.DocumentUri][]protocol.TextEdit{}
	for _, e := range edits {
		uri := s.uriOf(e.At.File.Name)
		changes[uri] = append(changes[uri], protocol.TextEdit{Range: s.rangeOf(e.At), NewText: e.Text})
	}
	return &protocol.WorkspaceEdit{Changes: changes}
}

func (s *server) prepareRename(ctx context.Context, params *protocol.PrepareRenameParams) (*protocol.Range, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	at, err := s.workspace.Renamable(ctx, name, offset)
	if err != nil {
		return nil, err
	}
	return new(s.rangeOf(at)), nil
}

func (s *server) rename(ctx context.Context, params *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	name, offset := s.cursor(&params.TextDocumentPositionParams)
	edits, err := s.workspace.Rename(ctx, name, offset, params.NewName)
	return s.workspaceEdit(edits...), err
}

func (s *server) format(_ context.Context, params *protocol.DocumentFormattingParams) ([]protocol.TextEdit, error) {
	if e := s.workspace.Format(nameOf(params.TextDocument.URI)); e != nil {
		return []protocol.TextEdit{{Range: s.rangeOf(e.At), NewText: e.Text}}, nil
	}
	return []protocol.TextEdit{}, nil
}
