package playground

import (
	"context"
	"errors"
	"io/fs"

	"github.com/spindle-gpu/spindle/cmd/internal/request"
	"github.com/spindle-gpu/spindle/internal/lsp/query"
)

// A question is about one place in a shader.
type question struct {
	request.Options
	Offset int `json:"offset"` // in bytes
}

// ask returns a workspace that has the request's shader, and the offset that the request asks about.
func ask(r *request.Request) (*query.Workspace, int, error) {
	var q question
	if err := request.Decode(r, &q); err != nil {
		return nil, 0, err
	}
	if q.Offset < 0 || q.Offset > len(r.Source) {
		return nil, 0, errors.New("the offset is outside the shader")
	}
	workspace := query.NewWorkspace(nil, func(fs.FS, string) query.Settings {
		return query.Settings{Options: q.Options.Options}
	})
	workspace.Set(r.Name, string(r.Source), q.Language)
	return workspace, q.Offset, nil
}

// A Hover describes the name between two offsets. It has no parts if there is nothing to say.
type Hover struct {
	Offset    int    `json:"offset"`
	EndOffset int    `json:"endOffset"`
	Parts     []Part `json:"parts,omitzero"`
}

// A Part is a paragraph, or a block whose blanks matter.
type Part struct {
	Text    string `json:"text"`
	IsProse bool   `json:"isProse"`
}

func hover(r *request.Request) (Hover, error) {
	workspace, offset, err := ask(r)
	if err != nil {
		return Hover{}, err
	}
	found := workspace.Hover(context.Background(), r.Name, offset)
	if found == nil {
		return Hover{}, nil
	}
	answer := Hover{Offset: found.At.Start, EndOffset: found.At.End}
	for _, part := range found.Parts {
		answer.Parts = append(answer.Parts, Part{Text: part.Text, IsProse: part.Kind == query.Prose})
	}
	return answer, nil
}

// Completions are the names that may replace the text between two offsets, the likeliest first.
type Completions struct {
	Offset    int    `json:"offset"`
	EndOffset int    `json:"endOffset"`
	Names     []Name `json:"names,omitzero"`
}

// A Name is one that may be typed, with its type or its first signature.
type Name struct {
	Label  string `json:"label"`
	Detail string `json:"detail"`
}

func complete(r *request.Request) (Completions, error) {
	workspace, offset, err := ask(r)
	if err != nil {
		return Completions{}, err
	}
	found := workspace.Complete(context.Background(), r.Name, offset)
	answer := Completions{Offset: found.Replaces.Start, EndOffset: found.Replaces.End}
	for _, item := range found.Items {
		answer.Names = append(answer.Names, Name{Label: item.Name, Detail: item.Detail})
	}
	return answer, nil
}
