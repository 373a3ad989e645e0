package python

import (
	"fmt"

	"tempano/sandbox"
)

// SparkRuntime is the Iceberg for Spark that the tests open warehouses with.
const SparkRuntime = "org.apache.iceberg:iceberg-spark-runtime-4.1_2.13:1.12.0"

// sparkReadme says how Spark opens an unzipped warehouse. Spark has no driver for the
// SQLite catalog, so it is given the metadata file that the catalog names.
func sparkReadme(tables []sandbox.State, t Translate) string {
	var reads block
	for _, table := range tables {
		if len(tables) > 1 {
			reads = append(reads, "", "# "+table.Table)
		}
		reads = append(reads, fmt.Sprintf("metadata = %q", table.Pointer), `spark.read.format("iceberg").load(metadata).show()`)
	}
	return join(
		paragraph("", t("python.archive.spark.install")),
		block{"```sh", "pip install pyspark==4.1.2", "```"},
		paragraph("", t("python.archive.spark.open")),
		concat(block{
			"```python",
			"from pyspark.sql import SparkSession",
			"",
			"spark = (",
			fmt.Sprintf("    SparkSession.builder.config(\"spark.jars.packages\", %q)", SparkRuntime),
			`    .config("spark.sql.caseSensitive", "true")`,
			"    .getOrCreate()",
			")",
		}, reads, block{"```"}),
		paragraph("", t("python.archive.spark.limits")),
		paragraph("", t("python.archive.trino")),
	)
}
