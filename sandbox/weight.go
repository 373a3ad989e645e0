package sandbox

import "math/bits"

// LogTooDense refuses a log whose values would take more than Limits.LogWeight.
const LogTooDense Code = "log_too_dense"

// What Go takes to hold decoded JSON, beside its text.
const (
	objectWeight  = 48
	slotWeight    = 36 // of a map, whether it is used or not
	valueWeight   = 24
	elementWeight = 20 // of an array
)

// MostWeightPerByte bounds the weight of any JSON by its length.
const MostWeightPerByte = 80

// Weigh estimates the bytes of memory that JSON takes once decoded, without
// decoding it. Its length says little: the seven bytes of {"":0}, take about 400.
func Weigh[T string | []byte](text T) int64 {
	weight := int64(len(text))
	// members counts those of each object that is open. Deeper ones share the last.
	var members [deepestType]int
	depth, inner := 0, &members[0]
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i = endOfString(text, i)
		case '[', ',':
			weight += elementWeight + valueWeight
		case '{':
			weight += objectWeight + valueWeight
			depth++
			inner = &members[min(depth, len(members)-1)]
			*inner = 0
		case '}':
			depth = max(0, depth-1)
			inner = &members[min(depth, len(members)-1)]
		case ':':
			if *inner > 0 {
				weight -= elementWeight // the comma before was not an array's
			}
			weight += slotWeight * int64(slotsFor(*inner+1)-slotsFor(*inner))
			*inner++
		}
	}
	return min(weight, MostWeightPerByte*int64(len(text)))
}

// slotsFor follows Go's maps, which double when they are seven eighths full.
func slotsFor(members int) int {
	const smallest = 8
	if members <= smallest {
		return min(members, 1) * smallest
	}
	return 1 << bits.Len(uint((members*8+6)/7-1))
}

func endOfString[T string | []byte](text T, start int) int {
	i := start + 1
	for ; i < len(text) && text[i] != '"'; i++ {
		if text[i] == '\\' {
			i++
		}
	}
	return i
}

// LogWeight is the most that a log may Weigh. It allows the most rows in
// the largest log, so it is nested values that go over it.
func (l Limits) LogWeight() int64 {
	const rowWeight = 400
	return l.LogRows()*rowWeight + 9*l.LogBytes
}

// CheckWeight refuses a log of that weight if it is over the limit.
func (l Limits) CheckWeight(weight int64) *Refusal {
	if weight > l.LogWeight() {
		return Refuse(LogTooDense, "limit", l.LogRows())
	}
	return nil
}
