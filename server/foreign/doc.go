// Package foreign has the tests of tables that Témpano did not write: `tempano inspect`,
// uploaded zips and Parquet files. Real Spark and real PyIceberg write the tables, and judge the rows.
package foreign
