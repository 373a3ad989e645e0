package sandbox

// LogTooDense refuses a log whose values would take more than Limits.LogWeight.
const LogTooDense Code = "log_too_dense"

// What Go takes to hold decoded JSON, beside its text.
const (
	objectWeight = 300
	valueWeight  = 48
)

// MostWeightPerByte bounds the weight of any JSON by its length.
const MostWeightPerByte = 64

// Weigh estimates the bytes of memory that JSON takes once decoded, without
// decoding it. Its length says little: seven bytes of {"":0}, take 350.
func Weigh[T string | []byte](text T) int64 {
	weight := int64(len(text))
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			weight += objectWeight
		case ',', '[':
			weight += valueWeight
		case '"':
			i = endOfString(text, i)
		}
	}
	return min(weight, MostWeightPerByte*int64(len(text)))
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

// LogWeight is the most that a log may Weigh. It has room for the most rows in
// the largest log, so it is nested values that go over it.
func (l Limits) LogWeight() int64 { return l.LogRows()*objectWeight + 8*l.LogBytes }

// CheckWeight refuses a log of that weight if it is over the limit.
func (l Limits) CheckWeight(weight int64) *Refusal {
	if weight > l.LogWeight() {
		return Refuse(LogTooDense, "limit", l.LogRows())
	}
	return nil
}
