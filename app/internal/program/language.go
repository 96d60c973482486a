package program

import (
	"path"
	"slices"
	"strings"
)

// A Language is one that the page runs, or one that it only recognises.
type Language string

// The languages that the page runs. CPP includes C.
const (
	CPP    Language = "cpp"
	Python Language = "python"
)

// A dialect says how to recognise a language, and how to run it outside the page.
type dialect struct {
	language   Language
	name       string
	extensions string
	starts     []string // of lines
	marks      []string // anywhere in a line
	build, run string
}

var dialects = []dialect{
	{CPP, "C++", ".cpp .cc .cxx .c", []string{"#include", "#define", "#pragma", "#import", "using namespace ", "typedef ", "int main(", "signed main(", "main(){"},
		[]string{"std::cin", "std::cout", "cin >>", "cin>>", `scanf("`}, "g++ -O2 -DONLINE_JUDGE -o main main.cpp", "./main"},
	{Python, "Python", ".py", []string{"def ", "elif ", "print(", "if __name__", "from ", "import sys", "import math"},
		[]string{"input()", "sys.stdin", "open(0", " in range(", "map(int"}, "", "python3 main.py"},
	{"java", "Java", ".java", nil, []string{"static void main(", "System.out.print", "new Scanner(", "new BufferedReader(", "import java."}, "javac Main.java", "java Main"},
	{"kotlin", "Kotlin", ".kt", []string{"fun ", "val "}, []string{"readln()", "readLine()!!", "System.`in`"}, "kotlinc main.kt -include-runtime -d main.jar", "java -jar main.jar"},
	{"csharp", "C#", ".cs", []string{"using System"}, []string{"void Main(", "Console.Write", "Console.Read"}, "dotnet build -c Release -o out", "dotnet out/main.dll"},
	{"go", "Go", ".go", []string{"package main", "func main()"}, []string{"fmt.Print", "fmt.Fprint", "fmt.Scan", "fmt.Fscan"}, "go build -o main main.go", "./main"},
	{"rust", "Rust", ".rs", []string{"use std::", "fn ", "let mut "}, []string{"println!("}, "rustc -O main.rs", "./main"},
	{"javascript", "JavaScript", ".js", nil, []string{"console.log(", "readFileSync(", "process.stdin"}, "", "node main.js"},
	{"pascal", "Pascal", ".pas", []string{"program ", "end.", "begin"}, []string{"writeln(", "readln("}, "fpc -O2 main.pas", "./main"},
	{"ruby", "Ruby", ".rb", []string{"puts "}, []string{"gets.", "&:to_i", ".each do"}, "", "ruby main.rb"},
	{"swift", "Swift", ".swift", []string{"import Foundation"}, []string{"readLine()!.", "readLine()!)", "..<"}, "swiftc -O main.swift", "./main"},
}

// Guess returns the language that most lines of the code speak for.
func Guess(code string) Language {
	const enough = 8 << 10 // this runs as the user types
	code = code[:min(len(code), enough)]
	votes := make([]int, len(dialects))
	for line := range strings.Lines(code) {
		line = strings.TrimSpace(line)
		for i, d := range dialects {
			votes[i] += d.votes(line)
		}
	}
	most := slices.Max(votes)
	if most == 0 && strings.TrimSpace(code) != "" && !strings.ContainsAny(code, ";{") {
		return Python
	}
	return dialects[slices.Index(votes, most)].language
}

func (d dialect) votes(line string) (n int) {
	for _, start := range d.starts {
		if strings.HasPrefix(line, start) {
			n++
		}
	}
	if strings.HasPrefix(line, "//") || strings.HasPrefix(line, "#") {
		return n // a comment may speak of any language
	}
	for _, mark := range d.marks {
		if strings.Contains(line, mark) {
			n += 2
		}
	}
	return n
}

// OfFile returns the language that a file's name stands for, or "".
func OfFile(name string) Language {
	for _, d := range dialects {
		if slices.Contains(strings.Fields(d.extensions), strings.ToLower(path.Ext(name))) {
			return d.language
		}
	}
	return ""
}

func (l Language) dialect() dialect {
	return dialects[max(0, slices.IndexFunc(dialects, func(d dialect) bool { return d.language == l }))]
}

// Known reports whether l is a language, as one from a draft may not be.
func (l Language) Known() bool { return l.dialect().language == l }

// Name returns what people call the language.
func (l Language) Name() string { return l.dialect().name }

// RunsHere reports whether the page can run the language.
func (l Language) RunsHere() bool { return l == CPP || l == Python }

// Commands returns the lines that test a program in the language on the command line.
func (l Language) Commands(problemID string) string {
	d := l.dialect()
	return strings.TrimSpace(d.build + "\ndivvy stress " + problemID + " -- " + d.run)
}
