package rules

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/spindle-gpu/spindle"

// groups orders the packages from the top down. A package imports only from the groups below its own, from its own
// member of the group, and as importsWithinGroup says. A member that ends in "/..." has all the packages under it.
var groups = [][]string{
	{"cmd/...", "examples/..."},
	{"gpu", "gen", "internal/lsp/..."},
	{"."},
	{"internal/driver"},
	{ // Each of these knows one language or one device.
		"internal/front/wgsl/...", "internal/front/glsl/...", "internal/front/hlsl/...", "internal/front/spv/...",
		"internal/front/luv/...", "internal/front/d3d/...", "internal/front/maxwell/...", "recompiler",
		"internal/back/emit", "internal/back/msl/...", "internal/back/hlsl/...", "internal/back/glsl/...",
		"internal/back/wgsl/...", "internal/run/vulkan/...", "internal/run/cpu/...",
	},
	{ // These are what several languages share.
		"internal/front", "internal/front/cpp", "internal/front/overload/...", "internal/front/layout",
		"internal/link", "internal/descriptor", "internal/back/text/...", "internal/back/bind", "internal/run",
	},
	{"internal/ir/structurize", "internal/ir/pass", "internal/ir/validate"},
	{"internal/ir", "internal/ir/gen"},
	{"internal/ir/eval", "internal/ir/cfg"},
	{
		"internal/spirv/...", "internal/source", "internal/arena", "internal/half", "internal/elementary",
		"internal/callgraph",
	},
}

// importsWithinGroup has, for a member of a group, the other members that it may import.
var importsWithinGroup = map[string][]string{
	"internal/front/maxwell/...": {"recompiler"},
	"internal/run/cpu/...":       {"internal/front/spv/..."},
	"internal/back/bind":         {"internal/back/text/...", "internal/front", "internal/descriptor"},
	"internal/front":             {"internal/link", "internal/front/cpp"},
	"internal/ir/structurize":    {"internal/ir/pass"},
	"internal/spirv/...":         {"internal/half"},
}

// onlyTheLibrary are the thin layers for other languages, which import nothing from internal.
var onlyTheLibrary = []string{"cmd/libspindle", "cmd/wasm", "cmd/internal/request", "cmd/internal/shaderc"}

// testSupport stands outside the order, as test files do. It may import anything, and only tests import it.
var testSupport = []string{"internal/test/...", "cmd/internal/cmdtest"}

// firstMatch returns the first pattern that covers a package, or "".
func firstMatch(patterns []string, pkg string) string {
	for _, pattern := range patterns {
		root, isTree := strings.CutSuffix(pattern, "/...")
		if pkg == root || isTree && strings.HasPrefix(pkg, root+"/") {
			return pattern
		}
	}
	return ""
}

// place returns the index of a package's group and the member that covers it, or "" if none does.
func place(pkg string) (group int, member string) {
	for i, members := range groups {
		if member := firstMatch(members, pkg); member != "" {
			return i, member
		}
	}
	return 0, ""
}

// checkImports returns what is wrong with a file of a package that imports these others.
func checkImports(pkg string, imports ...string) error {
	if firstMatch(testSupport, pkg) != "" {
		return nil
	}
	group, member := place(pkg)
	if member == "" {
		return fmt.Errorf("no group has the package %s; give it a place in the table", pkg)
	}
	for _, imported := range imports {
		otherGroup, otherMember := place(imported)
		switch {
		case firstMatch(testSupport, imported) != "":
			return fmt.Errorf("%s is only for tests", imported)
		case firstMatch(onlyTheLibrary, pkg) != "" && strings.HasPrefix(imported, "internal/"):
			return fmt.Errorf("%s may use only the public packages, and not %s", pkg, imported)
		case otherMember == "":
			return fmt.Errorf("no group has the package %s", imported)
		case otherGroup < group:
			return fmt.Errorf("%s is in a group above that of %s", imported, pkg)
		case otherGroup > group || otherMember == member:
		case !slices.Contains(importsWithinGroup[member], otherMember):
			return fmt.Errorf("%s is in the same group as %s; move what they share to a group below", imported, pkg)
		}
	}
	return nil
}

func TestImportsPointDown(t *testing.T) {
	forEachFile(t, parser.ImportsOnly, func(name string, _ *token.FileSet, file *ast.File) {
		var imports []string
		for _, spec := range file.Imports {
			rest, isOurs := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`)+"/", module+"/")
			if isOurs && !strings.HasSuffix(name, "_test.go") {
				imports = append(imports, path.Clean(rest))
			}
		}
		if err := checkImports(path.Dir(name), imports...); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	})
}

func TestWrongImportsAreFound(t *testing.T) {
	for _, test := range []struct{ pkg, imported, want string }{
		{"internal/ir", "internal/ir/pass", "in a group above"},
		{"internal/driver", ".", "in a group above"},
		{"internal/front/glsl", "internal/front/wgsl/syntax", "in the same group"},
		{"internal/back/msl", "internal/back/emit", "in the same group"},
		{"recompiler", "internal/front/maxwell", "in the same group"},
		{"internal/front/cobol", "internal/ir", "no group has"},
		{"gpu", "internal/test/testenv", "only for tests"},
		{"cmd/wasm", "internal/driver", "only the public packages"},
	} {
		if err := checkImports(test.pkg, test.imported); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s imports %s: got %v, want an error that says %q", test.pkg, test.imported, err, test.want)
		}
	}
}
