package codec

import (
	"reflect"
	"testing"

	"tempano/sandbox"
)

func TestEveryTypeIsDescribedWhole(t *testing.T) {
	for _, family := range sandbox.Families() {
		for field, value := range reflect.ValueOf(storages[family]).Fields() {
			if value.IsZero() {
				t.Errorf("the storage of %s lacks %s", family, field.Name)
			}
		}
	}
}
