package lessons

import "tempano/sandbox"

// Stores returns the ops that create Kiosko's table and load its three stores.
// The lab starts with them, whichever lessons are served.
func Stores() []sandbox.Op {
	return []sandbox.Op{
		{Kind: sandbox.CreateTable, Table: "kiosko.dim_store", Columns: []sandbox.Column{
			{Name: "store_id", Type: sandbox.String, Required: true},
			{Name: "store_name", Type: sandbox.String, Required: true},
			{Name: "city", Type: sandbox.String, Required: true},
		}},
		{Kind: sandbox.Append, Rows: []sandbox.Row{
			{"store_id": "S01", "store_name": "Kiosko Centro", "city": "Bogota"},
			{"store_id": "S02", "store_name": "Kiosko Norte", "city": "Lima"},
			{"store_id": "S03", "store_name": "Kiosko Sur", "city": "Santiago"},
		}},
	}
}
