package format_test

import (
	"context"
	"fmt"
	"strings"

	"divvy/solver/format"
)

func Example() {
	f, err := format.Parse("n = 1..100\na[n] = -9..9")
	if err != nil {
		panic(err)
	}
	fmt.Println(f.Validate("2\n5 10\n"))

	hasNegative := func(input string) bool { return strings.Contains(input, "-") }
	fmt.Print(f.Shrink(context.Background(), "5\n3 8 -7 0 2\n", hasNegative))
	// Output:
	// line 2, column 3 of the input breaks line 2, column 1 of the format: 10 is outside -9..9, the range of a[n] = -9..9
	// 1
	// -1
}
