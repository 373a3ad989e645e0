package admission

// budget counts the memory that requests have reserved.
//
// A request grows as it goes, so several could each hold a part and wait for more.
// One of them at a time is therefore let out of the budget, and never waits for
// memory. The most that is in use is the budget and the largest legal request.
type budget struct {
	bytes int64
	// shared is what is held by all but the one that is outside.
	shared  int64
	outside *Pass
}

func (b *budget) reserved() int64 {
	if b.outside == nil {
		return b.shared
	}
	return b.shared + b.outside.held
}

// leavesRoom reports whether a request may hold that much beside the others. It
// must leave as much free as it takes, so a smaller one still finds room. A quarter
// of the budget is only for small requests, such as a lesson's, and an eighth is
// only for classes.
func (b *budget) leavesRoom(lane Lane, others, own int64) bool {
	limit := b.bytes
	if own > b.bytes/16 {
		limit -= b.bytes / 4
	}
	if lane != Class {
		limit -= b.bytes / 8
	}
	return others+2*own <= limit
}

func (b *budget) fits(p *Pass, more int64) bool {
	return more == 0 || b.leavesRoom(p.lane, b.shared-p.held, p.held+more)
}

func (b *budget) allows(p *Pass, more int64) bool {
	return b.outside == nil || b.outside == p || b.fits(p, more)
}

// take needs allows to be true.
func (b *budget) take(p *Pass, more int64) {
	if b.outside != p && !b.fits(p, more) {
		b.outside, b.shared = p, b.shared-p.held
	}
	p.held += more
	if b.outside != p {
		b.shared += more
	}
}

// shrink gives back all that a request holds beyond that many bytes.
func (b *budget) shrink(p *Pass, bytes int64) {
	bytes = min(bytes, p.held)
	if b.outside != p {
		b.shared -= p.held - bytes
	}
	p.held = bytes
	if bytes == 0 || b.leavesRoom(p.lane, b.shared, bytes) {
		b.bringIn(p)
	}
}

// bringIn counts a request against the budget again, whether it fits or not.
func (b *budget) bringIn(p *Pass) {
	if b.outside == p {
		b.outside, b.shared = nil, b.shared+p.held
	}
}
