package rules

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"
)

// The rules of plain Go that no linter has.
const (
	headerRule     = "the header of an if or a switch may only declare what it tests"
	assignmentRule = "a statement assigns one thing, except for a swap, several results, and the header of a for"
	embeddingRule  = "a structure embeds at most one type"
)

// findBreaches calls report for each place in a file that breaks a rule.
func findBreaches(file *ast.File, report func(at token.Pos, rule string)) {
	checkHeader := func(init ast.Stmt) {
		if init != nil && !isDeclaration(init) {
			report(init.Pos(), headerRule)
		}
	}
	inForHeader := map[ast.Stmt]bool{} // A loop is visited before its parts.
	var exempt ast.Expr
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.IfStmt:
			checkHeader(node.Init)
		case *ast.SwitchStmt:
			checkHeader(node.Init)
		case *ast.TypeSwitchStmt:
			checkHeader(node.Init)
		case *ast.ForStmt:
			inForHeader[node.Init] = true
			inForHeader[node.Post] = true
		case *ast.AssignStmt:
			if len(node.Rhs) > 1 && !inForHeader[node] && !isSwap(node) {
				report(node.Pos(), assignmentRule)
			}
		case *ast.TypeSpec:
			if file.Name.Name+"."+node.Name.Name == releasedEmbedder {
				exempt = node.Type
			}
		case *ast.StructType:
			if countEmbedded(node) > 1 && node != exempt {
				report(node.Pos(), embeddingRule)
			}
		}
	}
}

// releasedEmbedder is the one structure that may embed two types. It is public, and programs name both.
const releasedEmbedder = "recompiler.Binding"

func isDeclaration(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}

// isSwap reports whether both sides of an assignment list the same expressions.
func isSwap(assignment *ast.AssignStmt) bool {
	sorted := func(side []ast.Expr) (texts []string) {
		for _, expression := range side {
			texts = append(texts, types.ExprString(expression))
		}
		slices.Sort(texts)
		return texts
	}
	return slices.Equal(sorted(assignment.Lhs), sorted(assignment.Rhs))
}

func countEmbedded(structure *ast.StructType) (n int) {
	for _, field := range structure.Fields.List {
		if len(field.Names) == 0 {
			n++
		}
	}
	return n
}

func TestTheCodeIsPlain(t *testing.T) {
	forEachFile(t, parser.ParseComments, func(_ string, files *token.FileSet, file *ast.File) {
		if !ast.IsGenerated(file) {
			findBreaches(file, func(at token.Pos, rule string) { t.Errorf("%v: %s", files.Position(at), rule) })
		}
	})
}

func TestBreachesAreFound(t *testing.T) {
	for code, want := range map[string]string{
		"if next(); done {}":                       headerRule,
		"if err = f(); err != nil {}":              headerRule,
		"if a {} else if n++; b {}":                headerRule,
		"switch n++; n {}":                         headerRule,
		"switch next(); x.(type) {}":               headerRule,
		"if n, ok := f(); ok {}":                   "",
		"a, b = 1, 2":                              assignmentRule,
		"if a, b := f(), g(); a < b {}":            assignmentRule,
		"a, b = b, a+b":                            assignmentRule,
		"for a < b { a, b = 1, 2 }":                assignmentRule,
		"a[i], a[j] = a[j], a[i]":                  "",
		"a, b = f()":                               "",
		"for i, j := 0, n; ; i, j = i+1, j-1 {}":   "",
		"type T struct { A; *B }":                  embeddingRule,
		"type T struct { A; b B; c struct { C } }": "",
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() {"+code+"}", 0)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		findBreaches(file, func(_ token.Pos, rule string) { got += rule })
		if got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}
