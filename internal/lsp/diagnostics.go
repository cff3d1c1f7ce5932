package lsp

import (
	"context"
	"maps"
	"path"
	"reflect"
	"slices"
	"strconv"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/spindle-gpu/spindle/internal/lsp/query"
	"github.com/spindle-gpu/spindle/internal/source"
)

// A publication is the diagnostics of one file, under the URI that the editor has them by.
type publication struct {
	uri         string
	diagnostics []protocol.Diagnostic
}

// publish sends the diagnostics of each file that has been edited, or whose diagnostics have changed. A file has
// those of all the open shaders that read it.
func (s *server) publish(ctx context.Context) error {
	now := map[string]publication{}
	for _, document := range s.workspace.Documents() {
		list, err := s.workspace.Diagnostics(ctx, document)
		if err != nil {
			return err
		}
		for i := range list {
			name := list[i].At.File.Name
			d := s.diagnosticOf(&list[i])
			isSame := func(e protocol.Diagnostic) bool { return e.Range == d.Range && e.Message == d.Message }
			if !slices.ContainsFunc(now[name].diagnostics, isSame) {
				now[name] = publication{uri: s.uriOf(name), diagnostics: append(now[name].diagnostics, d)}
			}
		}
	}

	before := s.published
	names := slices.Concat(s.workspace.Documents(), slices.Sorted(maps.Keys(now)), slices.Sorted(maps.Keys(before)))
	s.published = now
	s.isDirty = false
	isDone := map[string]bool{}
	for _, name := range names {
		b := s.buffers[name]
		isEdited := b != nil && b.isEdited
		if isDone[name] || !isEdited && reflect.DeepEqual(before[name], now[name]) {
			continue
		}
		isDone[name] = true
		params := protocol.PublishDiagnosticsParams{URI: s.uriOf(name), Diagnostics: orEmpty(now[name].diagnostics)}
		if b != nil {
			b.isEdited = false
			params.Version = new(protocol.UInteger(b.version))
		} else if now[name].uri == "" {
			params.URI = before[name].uri
		}
		if err := s.conn.Notify(ctx, protocol.ServerTextDocumentPublishDiagnostics, params); err != nil {
			return err
		}
	}
	return nil
}

// orEmpty returns a list that JSON writes as one even if it has nothing.
func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

var severities = [...]protocol.DiagnosticSeverity{
	source.Info:        protocol.DiagnosticSeverityInformation,
	source.Warning:     protocol.DiagnosticSeverityWarning,
	source.Unsupported: protocol.DiagnosticSeverityError,
	source.Error:       protocol.DiagnosticSeverityError,
}

// diagnosticOf converts one. The notes that the editor has no other place for become lines of the message.
func (s *server) diagnosticOf(d *query.Diagnostic) protocol.Diagnostic {
	converted := protocol.Diagnostic{
		Range: s.rangeOf(d.At), Severity: &severities[d.Severity], Source: new("spindle"), Message: d.Message,
	}
	for _, hint := range d.Hints {
		converted.Message += "\n" + hint
	}
	for _, note := range d.Notes {
		at := s.locationOf(note.At)
		if s.client.showsRelated {
			related := protocol.DiagnosticRelatedInformation{Location: at, Message: note.Message}
			converted.RelatedInformation = append(converted.RelatedInformation, related)
		} else {
			line := strconv.Itoa(int(at.Range.Start.Line) + 1)
			converted.Message += "\n" + path.Base(note.At.File.Name) + ":" + line + ": " + note.Message
		}
	}
	return converted
}

// codeActions returns the fixes of the diagnostics on the lines of a range.
func (s *server) codeActions(ctx context.Context, params *protocol.CodeActionParams) ([]protocol.CodeAction, error) {
	actions := []protocol.CodeAction{}
	if only := params.Context.Only; len(only) > 0 && !slices.Contains(only, protocol.CodeActionKindQuickFix) {
		return actions, nil
	}
	name := nameOf(params.TextDocument.URI)
	list, err := s.workspace.Diagnostics(ctx, name)
	for i := range list {
		d := &list[i]
		at := s.rangeOf(d.At)
		isOnLines := at.Start.Line <= params.Range.End.Line && params.Range.Start.Line <= at.End.Line
		if d.Fix != nil && d.At.File.Name == name && isOnLines {
			actions = append(actions, protocol.CodeAction{
				Title:       d.Fix.Title,
				Kind:        new(protocol.CodeActionKindQuickFix),
				Diagnostics: []protocol.Diagnostic{s.diagnosticOf(d)},
				IsPreferred: new(true),
				Edit:        s.workspaceEdit(d.Fix.Edit),
			})
		}
	}
	return actions, err
}
