package cokolade

// visit notes every group of one day after another, for as long as that keeps
// improving the answers.
//
// A day costs one reach for each of its groups, and values that span R make at
// most R/d + 2 groups on day d. Searching for one size can cost N, so that is
// how many groups may pass without a find.
func (f *finder) visit() {
	for idle := 0; idle < f.n && f.meter.Err() == nil; f.from++ {
		day, groups, found := f.from, 0, false
		for i := 1; i <= f.n; groups++ {
			next := f.reach(i, bandStart(f.v[i], day)+day)
			if f.note(next-i, day) {
				found = true
			}
			i = next
		}
		idle += groups
		if found {
			idle = 0
		}
		f.meter.AddTried(1)
		f.meter.Spend(int64(groups) * reachCost)
	}
}

// settle notes the group on either side of the factored gap g, on each day that
// parts the values there. Those are all the groups that start or end at g, of
// every size, so no run beside it needs another search.
func (f *finder) settle(g *gap) {
	above := g.above
	f.settled[above] = true
	for _, day := range f.gaps.release(g) {
		if day < f.from {
			continue
		}
		f.note(above-f.reach(0, bandStart(f.v[above-1], day)), day)
		f.note(f.reach(above, bandStart(f.v[above], day)+day)-above, day)
		f.meter.AddTried(1)
		f.meter.Spend(2 * reachCost)
	}
}
