package program

import (
	"context"
	"errors"
)

// A Comparison asks for a test against the user's own reference, for any problem.
type Comparison struct{}

func (t *test) compare(context.Context) (*Result, error) {
	return nil, errors.ErrUnsupported
}
