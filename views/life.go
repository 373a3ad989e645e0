package views

import (
	"context"
	"time"
)

// lifeText words how long something is kept, rounding down.
func lifeText(ctx context.Context, life time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case life >= 2*day:
		return t(ctx, "count.days", "n", int(life/day))
	case life >= time.Hour:
		return t(ctx, "count.hours", "n", int(life/time.Hour))
	}
	return t(ctx, "count.minutes", "n", int(life/time.Minute))
}
