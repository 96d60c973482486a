package judge

import (
	"slices"

	"divvy/solver/problem"
)

// mutate returns an input like values, which may be outside the contest's
// limits. Top is the size of values, as Limits.Max measures it. Each change
// keeps some things that a bug may depend on, and varies others.
func mutate(p *problem.Problem, r *problem.Rand, values []int64, top int64) []int64 {
	values = slices.Clone(values)
	n, largest := int64(len(values)), slices.Max(values)
	i := int(r.Between(0, n-1))
	shape := func(n, top int64) []int64 {
		name := p.Shapes[r.Between(0, int64(len(p.Shapes)-1))].Name
		drawn, _ := p.Generate(problem.Recipe{Shape: name, N: int(n), Max: top, Seed: uint64(r.Between(0, 1<<62))})
		return drawn // nil, which is no input, if the shape does not fit
	}
	switch r.Between(0, 10) {
	case 0:
		values[i] = r.Between(1, largest+1)
	case 1:
		values[i] += r.Between(-3, 3)
	case 2:
		values = slices.Insert(values, i, r.Log(largest+1))
	case 3:
		values = slices.Insert(values, i, values[r.Between(0, n-1)])
	case 4:
		values = slices.Delete(values, i, i+1)
	case 5: // keeps the total
		part := r.Between(1, values[i])
		values = slices.Replace(values, i, i+1, part, values[i]-part)
	case 6:
		if r.Between(0, 1) == 0 {
			slices.Sort(values)
		} else {
			r.Shuffle(values)
		}
	case 7: // keeps ties and order
		factor, shift := r.Between(1, 3), r.Between(0, 4)
		for j := range values {
			values[j] = values[j]*factor + shift
		}
	case 8: // values as large, or just smaller, and any N
		return shape(r.Log(int64(p.Contest.N)), top-r.Between(0, 1))
	case 9: // as many values, or just fewer, and any size
		return shape(n-r.Between(0, 1), r.Log(p.Contest.Max))
	default:
		return shape(n+r.Between(0, 3), r.Between(top, 2*top+10))
	}
	return values
}
