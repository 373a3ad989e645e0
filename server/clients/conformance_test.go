package clients_test

import (
	"testing"

	"github.com/apache/iceberg-go/catalog"
	"github.com/apache/iceberg-go/catalog/catalogtest"
	"github.com/apache/iceberg-go/catalog/rest"

	"tempano/server/testkit/apptest"
)

func TestIcebergGosConformanceSuitePasses(t *testing.T) {
	c := connect(t, apptest.Start(t))
	catalogtest.RunCatalogTests(t, catalogtest.Config{SupportsNamespaceProperties: true, NewCatalog: func(t *testing.T) catalog.Catalog {
		client, err := rest.NewCatalog(t.Context(), "tempano", c.URI, rest.WithOAuthToken(c.Token))
		check(t, err)
		return client
	}})
}
