package lsp

import (
	"encoding/json"
	"slices"
	"strings"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle"
)

// A buffer is a text that the editor has open.
type buffer struct {
	uri      string
	version  protocol.Integer
	language spindle.Language
	text     string
	isEdited bool // whether that has happened since its diagnostics were published
}

func (s *server) didOpen(params *protocol.DidOpenTextDocumentParams) {
	item := &params.TextDocument
	b := &buffer{uri: item.URI, version: item.Version}
	if language := spindle.Language(strings.ToLower(item.LanguageID)); slices.Contains(spindle.Languages(), language) {
		b.language = language
	}
	s.buffers[nameOf(item.URI)] = b
	s.setText(b, item.Text)
}

// changeParams are the module's DidChangeTextDocumentParams, with one type for all changes.
type changeParams struct {
	TextDocument   protocol.VersionedTextDocumentIdentifier  `json:"textDocument"`
	ContentChanges []protocol.TextDocumentContentChangeEvent `json:"contentChanges"`
}

func (s *server) didChange(params *changeParams) {
	b := s.buffers[nameOf(params.TextDocument.URI)]
	if b == nil {
		return
	}
	text := b.text
	for _, change := range params.ContentChanges {
		if change.Range == nil {
			text = change.Text
			continue
		}
		start := offsetOf(text, change.Range.Start)
		end := start
		if change.Range.End != change.Range.Start {
			end = max(offsetOf(text, change.Range.End), start)
		}
		text = text[:start] + change.Text + text[end:]
	}
	b.version = params.TextDocument.Version
	s.setText(b, text)
}

// setText gives a buffer a new text. A byte order mark becomes a blank, which is as wide in the editor's positions.
func (s *server) setText(b *buffer, text string) {
	if rest, hasMark := strings.CutPrefix(text, "\uFEFF"); hasMark {
		text = " " + rest
	}
	b.text = text
	b.isEdited = true
	s.isDirty = true
	s.workspace.Set(nameOf(b.uri), text, b.language)
}

func (s *server) didClose(params *protocol.DidCloseTextDocumentParams) {
	name := nameOf(params.TextDocument.URI)
	delete(s.buffers, name)
	s.workspace.Close(name)
	s.isDirty = true
}

// didChangeDisk takes the news that some file has been written. The workspace finds out which checks that spoils.
func (s *server) didChangeDisk(*json.RawMessage) {
	s.workspace.Rescan()
	s.isDirty = true
}
