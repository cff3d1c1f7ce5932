package source

// A Fix is a diagnostic's advice as a change that an editor can make.
type Fix struct {
	Kind FixKind
	Text string
	Old  string // for Replace
	At   Span   // what it works on, if that is not the diagnostic's span
}

// A FixKind says what a Fix does with its Text.
type FixKind uint8

// The kinds of fix. All but the last work on the diagnostic's span.
const (
	NoFix        FixKind = iota
	Replace              // it takes the place of Old, which is in the span
	Append               // it goes after the span
	Wrap                 // it is called with the span as its argument
	AddDirective         // it is a line for the top of the file
)

// Offer gives a diagnostic a fix.
func (d *Diagnostic) Offer(kind FixKind, text string) *Diagnostic {
	d.Fix = Fix{Kind: kind, Text: text}
	return d
}

// OfferReplacement gives a diagnostic the fix that replaces a word in its span.
func (d *Diagnostic) OfferReplacement(old, text string) *Diagnostic {
	d.Fix = Fix{Kind: Replace, Text: text, Old: old}
	return d
}
