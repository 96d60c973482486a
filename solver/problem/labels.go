package problem

import (
	"strings"
	"unicode"
)

func namesN(prefix string) bool {
	words := strings.FieldsFunc(prefix, func(r rune) bool { return !unicode.IsLetter(r) })
	return len(words) > 0 && strings.EqualFold(words[len(words)-1], "n")
}

// Labels in any language are skipped. These words only settle what a label
// starts where the count of numbers cannot.
var (
	inputWords = strings.Fields("input stdin 입력 输入 輸入 入力 ввод вход ulaz eingabe entrée entrada ingresso wejście vstup girdi")

	outputWords = strings.Fields("output stdout answer expected 출력 输出 輸出 出力 вывод выход ответ izlaz ausgabe sortie " +
		"salida saída uscita wyjście výstup çıktı")
)

func isInputLabel(label string) bool { return mentions(label, inputWords) }

func isOutputLabel(label string) bool { return mentions(label, outputWords) && !isInputLabel(label) }

// mentionsBlock reports whether a label starts or ends an input or an output.
func mentionsBlock(label string) bool {
	return isFence(label) || isInputLabel(label) || isOutputLabel(label)
}

func isFence(label string) bool {
	return strings.Contains(label, "```") || strings.Contains(label, "~~~")
}

func mentions(label string, words []string) bool {
	if len(label) < len("ulaz") {
		return false
	}
	label = strings.ToLower(shorten(label))
	for _, w := range words {
		if strings.Contains(label, w) {
			return true
		}
	}
	return false
}
