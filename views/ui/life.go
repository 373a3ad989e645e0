package ui

import (
	"context"
	"time"
)

// LifeText words how long something is kept, rounding down.
func LifeText(ctx context.Context, life time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case life >= 2*day:
		return T(ctx, "count.days", "n", int(life/day))
	case life >= time.Hour:
		return T(ctx, "count.hours", "n", int(life/time.Hour))
	}
	return T(ctx, "count.minutes", "n", int(life/time.Minute))
}
