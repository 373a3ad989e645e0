package observe

import "strings"

// client is a program that can use the catalog, and the lines that connect it.
type client struct {
	id, name string
	// tested is true if the project's tests run its lines.
	tested bool
	lines  string
}

var clients = []client{
	{"pyiceberg", "PyIceberg", true, `from pyiceberg.catalog import load_catalog

catalog = load_catalog(
    "tempano",
    type="rest",
    uri="{uri}",
    token="{token}",
)
print(catalog.list_namespaces())`},
	{"spark", "Spark", true, `from pyspark.sql import SparkSession

spark = SparkSession.builder.config(map={
    "spark.jars.packages": "org.apache.iceberg:iceberg-spark-runtime-4.1_2.13:1.12.0,"
                           "org.apache.iceberg:iceberg-aws-bundle:1.12.0",
    "spark.sql.extensions": "org.apache.iceberg.spark.extensions.IcebergSparkSessionExtensions",
    "spark.sql.catalog.tempano": "org.apache.iceberg.spark.SparkCatalog",
    "spark.sql.catalog.tempano.type": "rest",
    "spark.sql.catalog.tempano.uri": "{uri}",
    "spark.sql.catalog.tempano.token": "{token}",
    "spark.sql.catalog.tempano.cache-enabled": "false",
}).getOrCreate()
spark.sql("USE tempano")
spark.sql("SHOW NAMESPACES").show()`},
	{"trino", "Trino", false, `connector.name=iceberg
iceberg.catalog.type=rest
iceberg.rest-catalog.uri={uri}
iceberg.rest-catalog.security=OAUTH2
iceberg.rest-catalog.oauth2.token={token}
iceberg.rest-catalog.vended-credentials-enabled=true
fs.native-s3.enabled=true
s3.endpoint={s3}
s3.region={region}
s3.path-style-access=true`},
	{"duckdb", "DuckDB", false, `INSTALL iceberg;
LOAD iceberg;
CREATE SECRET tempano (TYPE iceberg, TOKEN '{token}');
ATTACH 'tempano' AS tempano (TYPE iceberg, SECRET tempano, ENDPOINT '{uri}');
SHOW ALL TABLES;`},
}

func (c client) linesFor(catalog Catalog, token string) string {
	return strings.NewReplacer("{uri}", catalog.URI, "{token}", token, "{s3}", catalog.S3, "{region}", catalog.Region).Replace(c.lines)
}
