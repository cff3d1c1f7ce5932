// Package feature says which parts of GLSL a shader may use.
//
// GLSL has many dialects. Whether a shader has something depends on its version, on whether that is for the desktop or
// for ES, on its stage, on the API, and on the extensions that it has enabled so far. A [Dialect] holds all of that,
// and a [Feature] names a row of a table that says what it takes:
//
//	EmptyDeclaration: {What: "an empty declaration", Desktop: 460, ES: 310},
//
// The one row gives both the verdict, [Dialect.Has], and the parts of the message, [Dialect.Explain]. So the two
// cannot disagree. For a shader of version 450 that message is "an empty declaration needs #version 460".
//
// To add a feature, give it a name in names.go and a row in table.go. To add an extension, list it in
// extension_names.go. It is then a feature too, which a shader has while the extension is enabled.
package feature

import (
	"fmt"
	"slices"

	"github.com/spindle-gpu/spindle/internal/spirv"
)

// A Feature is a part of the language that not every shader has: an extension, or a row of the table.
type Feature uint16

// An API is a set of the interfaces that a shader can be compiled for.
type API uint8

// The APIs. A shader under the relaxed rules is for both Vulkan and RelaxedVulkan.
const (
	Vulkan API = 1 << iota
	OpenGL
	RelaxedVulkan
)

// A row says what a feature needs. A field that is left out asks for nothing.
type row struct {
	What string // names the feature in a message; empty if the message quotes a word of the shader instead

	Stages spirv.Stages // the shader's stage must be among these

	// If any of these four is given, one of them must hold.
	Desktop    int          // the first desktop version that has the feature
	ES         int          // the first version of ES that has it
	CoreIn     spirv.Stages // the stages that have it in every version
	Extensions []Feature    // those that bring it, in the order in which a message offers them

	APIs API     // the shader must be for one of these
	Also Feature // another feature that it needs
}

// What returns the words that name a feature in a message, or "" if it has none of its own.
func (f Feature) What() string { return table[f].What }

// A Dialect is the language in force at one place in a shader. Its zero value has no extension enabled.
type Dialect struct {
	Version int // as in the #version line: 450 for GLSL 4.50
	ES      bool
	Stage   spirv.Stage
	API     API

	// Enabled has the extensions that are on, whether by their own directive or because another implies them.
	Enabled Set

	// These two have the extensions that a directive has turned on, by the name that it used.
	requested      Set
	requestedAsOES Set
}

// Has reports whether a shader may use a feature.
func (d *Dialect) Has(f Feature) bool {
	if f < extensionsEnd {
		return f == None || d.Enabled.Has(f)
	}
	r := &table[f]
	return d.fitsStage(r) && d.fitsLanguage(r) && d.fitsAPI(r) && d.Has(r.Also)
}

// FitsPipeline reports whether the stage and the API allow a feature, whatever the version and the extensions.
func (d *Dialect) FitsPipeline(f Feature) bool {
	r := &table[f]
	return f == None || d.fitsStage(r) && d.fitsAPI(r) && d.FitsPipeline(r.Also)
}

func (d *Dialect) fitsStage(r *row) bool { return r.Stages == 0 || r.Stages.Has(d.Stage) }

func (d *Dialect) fitsAPI(r *row) bool { return r.APIs == 0 || r.APIs&d.API != 0 }

// fitsLanguage reports whether the version, the stage or an extension brings a feature.
func (d *Dialect) fitsLanguage(r *row) bool {
	if first := d.firstVersion(r); first != 0 && d.Version >= first {
		return true
	}
	asksNothing := r.Desktop == 0 && r.ES == 0 && r.CoreIn == 0 && r.Extensions == nil
	return asksNothing || r.CoreIn.Has(d.Stage) || slices.ContainsFunc(r.Extensions, d.Enabled.Has)
}

// firstVersion returns the first version of the shader's profile that has a feature, or 0 if none does.
func (d *Dialect) firstVersion(r *row) int {
	if d.ES {
		return r.ES
	}
	return r.Desktop
}

// A Lack is the first reason why a shader does not have a feature.
type Lack struct {
	InStage bool // whether the stage is at fault, for which there is no remedy
	InAPI   bool // whether the API is

	// Remedies are what would each remove the reason, such as "#version 460". There are none if only the other profile
	// has the feature.
	Remedies []string
	// Extension is the one to enable, if that is the first remedy.
	Extension Feature
}

// Explain says why a shader does not have a feature.
func (d *Dialect) Explain(f Feature) Lack {
	r := &table[f]
	if f < extensionsEnd {
		r = &row{Extensions: []Feature{f}}
	}
	switch {
	case !d.fitsStage(r), !d.fitsLanguage(r) && r.CoreIn != 0:
		return Lack{InStage: true}
	case !d.fitsLanguage(r):
		return d.explainLanguage(r)
	case !d.fitsAPI(r):
		return explainAPI(r.APIs)
	}
	return d.Explain(r.Also)
}

func (d *Dialect) explainLanguage(r *row) (lack Lack) {
	switch first := d.firstVersion(r); {
	case first != 0 && d.ES:
		lack.Remedies = []string{fmt.Sprintf("#version %d es", first)}
	case first != 0:
		lack.Remedies = []string{fmt.Sprintf("#version %d", first)}
	case r.Extensions != nil:
		lack.Extension = r.Extensions[0]
	}
	for _, extension := range r.Extensions {
		lack.Remedies = append(lack.Remedies, "the extension "+extension.Name())
	}
	return lack
}

func explainAPI(apis API) Lack {
	lack := Lack{InAPI: true}
	if apis&Vulkan != 0 {
		lack.Remedies = append(lack.Remedies, "a target of vulkan")
	}
	if apis&OpenGL != 0 {
		lack.Remedies = append(lack.Remedies, "a target of opengl")
	}
	if apis&RelaxedVulkan != 0 {
		lack.Remedies = append(lack.Remedies, "the relaxed rules")
	}
	return lack
}
