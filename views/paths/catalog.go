package paths

// The page of a student's REST catalog, its zip, and what its clients call.
const (
	Catalog     = Lab + "/catalog"
	CatalogZip  = Catalog + "/catalog.zip"
	CatalogREST = Catalog + "/rest"
	CatalogS3   = Catalog + "/s3"
)
