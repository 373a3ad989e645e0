package cli

import "time"

func init() { renewalCheck = 200 * time.Millisecond }
