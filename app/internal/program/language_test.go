package program

import "testing"

func TestGuess(t *testing.T) {
	for code, want := range map[string]Language{
		"":                 CPP,
		"int x;":           CPP,
		"while True: pass": Python,

		"#include<stdio.h>\nmain(){}": CPP,
		"#include <iostream>\n// was System.out.println(x) in Java\nint main() {\nprint(1);\nprint(2);\nstd::cout << 1; }": CPP,

		"print(1)": Python,
		"# include the last day\nn = int(input())":                                             Python,
		"import sys\nn, *a = map(int, sys.stdin.read().split())":                               Python,
		"import java.util.*;\nclass Main { public static void main(String[] a) {} }":           "java",
		"fun main() {\nval n = readln().toInt()\nprint(n)\n}":                                  "kotlin",
		"using System;\nclass P { static void Main() { Console.WriteLine(1); } }":              "csharp",
		"package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }":                         "go",
		"use std::io;\nfn main() { println!(\"1\"); }":                                         "rust",
		"const a = require('fs').readFileSync(0);\nconsole.log(a)":                             "javascript",
		"program p;\nvar n: longint;\nbegin\nreadln(n);\nwriteln(n)\nend.":                     "pascal",
		"n = gets.to_i\na = gets.split.map(&:to_i)\ndef f(x) = x\nputs a":                      "ruby",
		"import Foundation\nlet n = Int(readLine()!)!\nfor i in 0..<n {\nprint(i)\n}\nprint()": "swift",
	} {
		if got := Guess(code); got != want {
			t.Errorf("%q is taken for %q, want %q", code, got, want)
		}
	}
}

func TestCommands(t *testing.T) {
	if got, want := OfFile("Main.JAVA").Commands("war"), "javac Main.java\ndivvy stress war -- java Main"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := Python.Commands("war"), "divvy stress war -- python3 main.py"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
