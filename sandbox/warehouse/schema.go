package warehouse

import (
	"github.com/apache/iceberg-go"

	"tempano/sandbox"
)

func engineType(t sandbox.Type) iceberg.Type {
	t, _ = t.Canonical()
	return storageOf(t).engineType(t)
}

func describeType(t iceberg.Type) sandbox.Type {
	described, _ := sandbox.Type(t.String()).Canonical()
	return described
}

func describeSchema(schema *iceberg.Schema) sandbox.Schema {
	var described sandbox.Schema
	for _, stored := range schema.Fields() {
		field := sandbox.Field{ID: stored.ID, Name: stored.Name, Type: describeType(stored.Type), Required: stored.Required, Doc: stored.Doc}
		if stored.InitialDefault != nil {
			field.Default = storageOf(field.Type).loadDefault(stored.InitialDefault)
		}
		described = append(described, field)
	}
	return described
}
