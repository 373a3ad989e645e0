package python

import (
	"reflect"
	"testing"

	"tempano/sandbox"
)

func TestEveryTypeAndOpIsDescribedWhole(t *testing.T) {
	for _, family := range sandbox.Families() {
		for field, value := range reflect.ValueOf(pythonTypes[family]).Fields() {
			if value.IsZero() && value.Kind() != reflect.Bool {
				t.Errorf("the Python of %s lacks its %s", family, field.Name)
			}
		}
	}
	for _, kind := range sandbox.Kinds() {
		if kinds[kind].code == nil {
			t.Errorf("%s has no code", kind)
		}
	}
}
