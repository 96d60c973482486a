package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"testing"
)

// go-app's own text nodes freeze under a browser's translator; see widget.Text.
func TestComponentsMakeNoBareTextNodes(t *testing.T) {
	names, err := filepath.Glob("*.go")
	if err != nil || len(names) == 0 {
		t.Fatal("no source files:", err)
	}
	files := token.NewFileSet()
	for _, name := range names {
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.CallExpr); ok && makesBareText(call) {
				t.Errorf("%s: use widget.Text or widget.Data", files.Position(call.Pos()))
			}
		}
	}
}

func makesBareText(call *ast.CallExpr) bool {
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok || method.Sel.Name != "Text" && method.Sel.Name != "Textf" {
		return false
	}
	owner, ok := method.X.(*ast.Ident)
	return !ok || owner.Name != "widget"
}
