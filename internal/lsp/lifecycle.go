package lsp

// This file has the start of a session, in which each side says what it can do.

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	protocol "github.com/tliron/glsp/protocol_3_16"
)

// clientTraits are the capabilities of the editor that change what the server sends.
type clientTraits struct {
	showsMarkdown bool
	showsRelated  bool // a diagnostic's notes at other places
	nestsSymbols  bool
	takesOffsets  bool // in the place of the text of a parameter
	watchesFiles  bool
}

// The module's types are those of version 3.16 of the protocol. These add the inlay hints of 3.17.
type (
	capabilities struct {
		protocol.ServerCapabilities
		InlayHintProvider bool `json:"inlayHintProvider"`
	}
	initializeResult struct {
		Capabilities capabilities                        `json:"capabilities"`
		ServerInfo   protocol.InitializeResultServerInfo `json:"serverInfo"`
	}
	inlayHintParams struct {
		TextDocument protocol.TextDocumentIdentifier `json:"textDocument"`
		Range        protocol.Range                  `json:"range"`
	}
	inlayHint struct {
		Position protocol.Position `json:"position"`
		Label    string            `json:"label"`
		Kind     int               `json:"kind"`
	}
)

const (
	methodInlayHint = "textDocument/inlayHint"
	inlayHintType   = 1
)

func (s *server) initialize(_ context.Context, raw *json.RawMessage) (*initializeResult, error) {
	var params protocol.InitializeParams
	err := json.Unmarshal(*raw, &params)
	if _, isSkipped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !isSkipped {
		return nil, err // Later versions of the protocol give some capabilities other types, which are passed over.
	}
	s.phase = serving
	s.client = traitsOf(&params.Capabilities)
	if params.RootURI != nil {
		s.folders = append(s.folders, nameOf(*params.RootURI))
	}
	for _, folder := range params.WorkspaceFolders {
		s.folders = append(s.folders, nameOf(folder.URI))
	}

	selectors := []string{".", ":", "@", `"`, "<", "/"}
	offered := protocol.ServerCapabilities{
		TextDocumentSync: protocol.TextDocumentSyncOptions{
			OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: true,
		},
		CompletionProvider:         &protocol.CompletionOptions{TriggerCharacters: selectors},
		SignatureHelpProvider:      &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ","}},
		CodeActionProvider:         true,
		HoverProvider:              true,
		DefinitionProvider:         true,
		ReferencesProvider:         true,
		DocumentHighlightProvider:  true,
		DocumentSymbolProvider:     true,
		WorkspaceSymbolProvider:    true,
		DocumentFormattingProvider: true,
		RenameProvider:             protocol.RenameOptions{PrepareProvider: new(true)},
		Workspace: &protocol.ServerCapabilitiesWorkspace{WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{
			Supported: new(true), ChangeNotifications: &protocol.BoolOrString{Value: true},
		}},
	}
	return &initializeResult{
		Capabilities: capabilities{ServerCapabilities: offered, InlayHintProvider: true},
		ServerInfo:   protocol.InitializeResultServerInfo{Name: "spindle", Version: &s.config.Version},
	}, nil
}

func traitsOf(c *protocol.ClientCapabilities) (traits clientTraits) {
	isSet := func(flag *bool) bool { return flag != nil && *flag }
	if w := c.Workspace; w != nil && w.DidChangeWatchedFiles != nil {
		traits.watchesFiles = isSet(w.DidChangeWatchedFiles.DynamicRegistration)
	}
	d := c.TextDocument
	if d == nil {
		return traits
	}
	traits.showsMarkdown = d.Hover != nil && slices.Contains(d.Hover.ContentFormat, protocol.MarkupKindMarkdown)
	traits.showsRelated = d.PublishDiagnostics != nil && isSet(d.PublishDiagnostics.RelatedInformation)
	traits.nestsSymbols = d.DocumentSymbol != nil && isSet(d.DocumentSymbol.HierarchicalDocumentSymbolSupport)
	if d.SignatureHelp != nil && d.SignatureHelp.SignatureInformation != nil {
		parameters := d.SignatureHelp.SignatureInformation.ParameterInformation
		traits.takesOffsets = parameters != nil && isSet(parameters.LabelOffsetSupport)
	}
	return traits
}

// watched are the files whose change on the disk may change a diagnostic.
const watched = "**/*.{wgsl,wesl,glsl,vert,frag,comp,geom,tesc,tese,hlsl,hlsli,fxh,luv,h,inc,toml}"

// initialized asks the editor to watch files. Without that, a change on the disk shows at the next edit.
func (s *server) initialized(*protocol.InitializedParams) {
	if !s.client.watchesFiles {
		return
	}
	registration := protocol.Registration{
		ID:     "files",
		Method: protocol.MethodWorkspaceDidChangeWatchedFiles,
		RegisterOptions: protocol.DidChangeWatchedFilesRegistrationOptions{
			Watchers: []protocol.FileSystemWatcher{{GlobPattern: watched}},
		},
	}
	params := protocol.RegistrationParams{Registrations: []protocol.Registration{registration}}
	_, _ = s.conn.DispatchCall(context.Background(), protocol.ServerClientRegisterCapability, params)
}

func (s *server) didChangeFolders(params *protocol.DidChangeWorkspaceFoldersParams) {
	for _, removed := range params.Event.Removed {
		s.folders = slices.DeleteFunc(s.folders, func(folder string) bool { return folder == nameOf(removed.URI) })
	}
	for _, added := range params.Event.Added {
		s.folders = append(s.folders, nameOf(added.URI))
	}
	s.didChangeDisk(nil)
}
