package problem

import "math"

// maxAnswers is well past any problem's N, so that surplus answers are counted.
const maxAnswers = 1 << 21

// ReadOutput reads a program's answers as tolerantly as Read reads an input,
// and says what it skipped or guessed. If the text holds a labelled output
// block, only that is read. The count of answers expected settles whether
// commas group digits.
func ReadOutput(data string, expected int) (answers []int64, notes []string, err error) {
	text, err := Decode(data)
	if err != nil {
		return nil, nil, err
	}
	start, _ := findLabel(text, 0, isOutputLabel)
	b := readBlock(text, start, 0)
	for _, mark := range groupMarks {
		if len(b.numbers) == expected && b.err == nil {
			break
		}
		if !mayGroup(text, mark.glue) {
			continue
		}
		joined := readBlock(text, start, mark.glue)
		if joined.err == nil && len(joined.numbers) == expected && (mark.glue != ' ' || joined.zeroGroup) {
			b = joined
		}
	}
	if b.err == nil && len(b.numbers) < expected && b.stop.stray.kind == word && !mentionsBlock(b.stop.label) {
		b.fail(b.stop.stray, "%v", errNotNumber) // it stands where an answer is due
	}
	if b.err != nil {
		return nil, nil, b.err
	}
	b.skip(text[:start])
	b.skip(text[b.end:])
	return b.numbers, b.notes(), nil
}

// An outputBlock is a block and where it ends.
type outputBlock struct {
	block
	end  int
	stop line // the label that ends it, if one does
}

// readBlock gathers integers of any sign from start on, up to the first label
// after them.
func readBlock(text string, start int, glue rune) outputBlock {
	b := outputBlock{block: block{text: text, glue: glue, limit: maxAnswers, min: math.MinInt64, max: math.MaxInt64}, end: start}
	for b.end < len(text) && b.err == nil {
		l := readLine(text, b.end, b.context())
		if len(b.numbers) > 0 && l.label != "" && (!l.hasData() || isInputLabel(l.label)) {
			b.stop = l
			break
		}
		b.take(l)
		b.end = l.next
	}
	return b
}
