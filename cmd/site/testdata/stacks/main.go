// Stacks does all that makes the runtime read its tables of functions.
package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// descend grows the stack, collects garbage with pointers in every frame, and panics at the bottom.
func descend(depth int, sum *int) {
	own := new(depth)
	escaped = own
	defer func() { *sum += *own }()
	if depth == 0 {
		runtime.GC() // which also switches goroutines, through every frame
		panic("the bottom")
	}
	descend(depth-1, sum)
}

var escaped *int

func main() {
	sum := 0
	defer func() { fmt.Printf("%v, sum %d\n%s", recover(), sum, debug.Stack()) }()
	descend(1000, &sum)
}
