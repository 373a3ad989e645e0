"""Prints the tables of the warehouse in this folder."""

from pyiceberg.catalog import load_catalog

catalog = load_catalog("kiosko", type="sql", uri="sqlite:///kiosko_catalog.db", warehouse="kiosko_warehouse")
for namespace in sorted(catalog.list_namespaces()):
    for name in catalog.list_tables(namespace):
        table = catalog.load_table(name)
        positions = {snapshot.snapshot_id: snapshot.sequence_number for snapshot in table.snapshots()}
        print(name, table.schema(), table.schema().identifier_field_ids, table.metadata.last_column_id, table.spec())
        print([(snapshot.summary.operation, snapshot.summary["total-records"]) for snapshot in table.snapshots()])
        print(sorted((name, positions[ref.snapshot_id], ref.snapshot_ref_type) for name, ref in table.refs().items()))
        print(sorted(map(str, table.scan().to_arrow().to_pylist())))
