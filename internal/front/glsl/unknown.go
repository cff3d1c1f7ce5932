package glsl

import (
	"slices"
	"strings"

	"github.com/spindle-gpu/spindle/internal/front/cpp"
	"github.com/spindle-gpu/spindle/internal/front/glsl/builtin"
	"github.com/spindle-gpu/spindle/internal/source"
	"github.com/spindle-gpu/spindle/internal/spirv"
)

// This file words the error for a name that means nothing where it stands. It gives the first of these that applies:
// a declaration further down, one whose scope has ended, a block with such a member, what GLSL has for another
// language's name, and a name that is spelt nearly the same.

// undeclared fails at a name that means nothing here. It was wanted as a "name", a "function" or a "type".
func (c *compiler) undeclared(name token, what string) {
	w := &c.words[name.Sym]
	c.blameUnimplemented(name.Span)
	for _, f := range w.needs {
		c.needFor(name, f)
	}
	if w.wasSkipped {
		c.failWith(nil)
	}
	text := c.spelling(name)
	d := c.log.Errorf(name.Span, "unknown %s %s", what, c.quoted(name))
	isExplained := c.noteLater(d, name) || c.noteEnded(d, name) || c.noteMember(d, text) || advise(d, text)
	if !isExplained {
		d.Suggest(text, slices.Values(c.alternatives(text, what)))
	}
	c.failWith(d)
}

// noteLater points to a declaration of the name further down, in this scope or in one around it.
func (c *compiler) noteLater(d *source.Diagnostic, name token) bool {
	tokens := c.text.Tokens
	depth := 0 // of the brackets that open after the name
	for i := c.at + 1; i < len(tokens); i++ {
		switch t := tokens[i]; {
		case t.Kind == cpp.LeftBrace || t.Kind == cpp.LeftParen:
			depth++
		case t.Kind == cpp.RightBrace || t.Kind == cpp.RightParen:
			depth = max(depth-1, 0)
		case t.Sym == name.Sym && depth == 0 && c.mayPrecedeDeclarator(tokens[i-1]):
			d.Notef(t.Span, "it is declared later, here")
			if tokens[i+1].Kind == cpp.LeftParen {
				d.Hintf("move the function above its first call, or put a prototype there")
			}
			return true
		}
	}
	return false
}

func (c *compiler) mayPrecedeDeclarator(t token) bool {
	return c.namesType(t) || t.Kind == cpp.Word && c.keywordOf(t) == notKeyword
}

// noteEnded points to a declaration of the name in the function in hand, whose scope has ended.
func (c *compiler) noteEnded(d *source.Diagnostic, name token) bool {
	s := c.words[name.Sym].ended
	if s == nil || c.body.function == nil || s.name.Span.Start < c.body.function.name.Span.Start {
		return false
	}
	d.Notef(s.name.Span, "the scope of this declaration has ended")
	return true
}

// noteMember tells of a block with an instance name that has a member of this name.
func (c *compiler) noteMember(d *source.Diagnostic, name string) bool {
	for _, s := range c.globals {
		hasInstance := c.words[s.name.Sym].symbol == s
		if hasInstance && s.t.isBlock && c.findMember(s.t, name) >= 0 {
			d.Hintf("it is a member of a block, so write %s.%s", c.spelling(s.name), name)
			return true
		}
	}
	return false
}

// commonTypes are offered for a misspelt type even if the shader has not named them.
const commonTypes = `void bool int uint float double vec2 vec3 vec4 ivec2 ivec3 ivec4 uvec2 uvec3 uvec4 bvec2 bvec3
	bvec4 mat2 mat3 mat4 sampler sampler2D sampler3D samplerCube sampler2DArray sampler2DShadow texture2D image2D
	image3D subpassInput`

// leadingKeywords start a statement or a declaration, where a misspelling of one is taken for a name.
const leadingKeywords = `layout uniform buffer shared const struct precision readonly writeonly return while switch
	break continue discard else`

// alternatives lists what a misspelt name may stand for, the shader's own names first.
func (c *compiler) alternatives(name, what string) []string {
	var names []string
	for sym, w := range c.words {
		isType := w.keyword == kwType || w.symbol != nil && w.symbol.named != nil
		isFunction := w.symbol != nil && w.symbol.functions != nil
		isVariable := w.symbol != nil && w.symbol.t != nil
		fits := isType
		if what == "name" {
			fits = isVariable
		}
		if fits || isFunction && what == "function" {
			names = append(names, c.text.Spellings[sym])
		}
	}
	switch {
	case what == "function":
		for i := range builtin.Functions {
			names = append(names, builtin.Functions[i].Name)
		}
	case what == "name" && strings.HasPrefix(strings.ToLower(name), "gl"):
		names = append(names, "gl_WorkGroupSize")
		for i := range builtInVariables {
			for _, row := range builtInVariables[i].rows {
				names = append(names, row.name)
			}
		}
		for i := range builtInConstants {
			for _, row := range builtInConstants[i].rows {
				names = append(names, row.name)
			}
		}
	case what == "name":
		names = append(names, "true", "false")
	}
	if what != "name" {
		names = append(names, strings.Fields(commonTypes)...)
	}
	return append(names, strings.Fields(leadingKeywords)...)
}

// layoutWords are the layout qualifiers without a value that are in no table.
const layoutWords = "std140 std430 scalar row_major column_major push_constant buffer_reference"

// unknownLayoutQualifier fails at one that does not exist, or that has a value too many or too few.
func (c *compiler) unknownLayoutQualifier(name string, t token, hasValue bool) {
	bare := strings.Fields(layoutWords)
	for f := spirv.ImageFormatUnknown + 1; f.Info() != nil; f++ {
		bare = append(bare, f.GLSLName())
	}
	var valued []string
	for i := range layoutIDs {
		valued = append(valued, layoutIDs[i].name)
	}
	for i := range settingInfos {
		if info := &settingInfos[i]; info.most != 0 {
			valued = append(valued, info.name)
		} else {
			bare = append(bare, info.name)
		}
	}
	switch {
	case hasValue && slices.Contains(bare, name):
		c.fail(t.Span, "the layout qualifier %s takes no value", c.quoted(t))
	case !hasValue && slices.Contains(valued, name):
		c.fail(t.Span, "the layout qualifier %s needs a value, as in '%s = 1'", c.quoted(t), name)
	}
	d := c.log.Errorf(t.Span, "unknown layout qualifier %s", c.quoted(t))
	switch {
	case name == "group":
		d.Hintf("in GLSL this is set")
	case name == "local_size" || name == "workgroup_size":
		d.Hintf("in GLSL this is local_size_x, local_size_y and local_size_z")
	case hasValue:
		d.Suggest(name, slices.Values(valued))
	default:
		d.Suggest(name, slices.Values(bare))
	}
	c.failWith(d)
}
