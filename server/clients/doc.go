// Package clients tests the REST catalog with real clients: PyIceberg, Spark and iceberg-go.
package clients
