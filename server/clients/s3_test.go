package clients_test

import (
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"tempano/server"
	"tempano/server/testkit/apptest"
)

// beginUpload returns the path and the query that name the upload.
func (c *connection) beginUpload(key string) string {
	c.t.Helper()
	return key + "?uploadId=" + regexp.MustCompile(`<UploadId>(\w+)`).FindStringSubmatch(c.s3("POST "+key+"?uploads", "", http.StatusOK))[1]
}

func TestFilesAreWrittenReadListedAndDeleted(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	const key = "/x/city%3DBogot%25C3%25A1%20%2B/a.parquet"
	upload := c.beginUpload(key)
	c.s3("PUT "+upload+"&partNumber=2", "world", http.StatusOK)
	c.s3("PUT "+upload+"&partNumber=1", "hello ", http.StatusOK)
	c.s3("GET "+key, "", http.StatusNotFound, "NoSuchKey")
	c.s3("POST "+upload, `<C><Part><PartNumber>3</PartNumber></Part></C>`, http.StatusBadRequest, "InvalidPart")
	c.s3("POST "+upload, `<C><Part><PartNumber>1</PartNumber></Part><Part><PartNumber>2</PartNumber></Part></C>`, http.StatusOK)
	ranged := c.s3Request("GET "+key, "")
	ranged.Header.Set("Range", "bytes=4-7")
	if got := c.want(ranged, http.StatusPartialContent, nil); got != "o wo" {
		t.Errorf("the range is %q", got)
	}
	c.s3("PUT /x/z", "z", http.StatusOK)
	const list = "GET ?list-type=2&prefix=x%2F&delimiter=%2F&max-keys=1"
	c.s3(list, "", http.StatusOK, "<IsTruncated>true", "<CommonPrefixes><Prefix>x/city=Bogot%C3%A1 +/<")
	c.s3(list+"&continuation-token=x%2Fcity%3DBogot%25C3%25A1%20%2B%2F", "", http.StatusOK, "<IsTruncated>false", "<Key>x/z<")
	c.s3("POST ?delete", `<Delete><Object><Key>x/z</Key></Object></Delete>`, http.StatusOK, "<Deleted><Key>x/z<")
	c.s3("DELETE "+key, "", http.StatusNoContent)
	c.s3("GET ?list-type=2&prefix=x", "", http.StatusOK, "<KeyCount>0<")
}

func TestAFileThatWouldDoHarmIsRefused(t *testing.T) {
	c := connect(t, apptest.Start(t)).withOrders()
	current := strings.TrimPrefix(c.loadOrders().Pointer, "s3://"+c.bucket)
	c.s3("PUT "+current, "{", http.StatusForbidden, "current metadata file")
	c.s3("DELETE "+current, "", http.StatusForbidden)
	for _, key := range []string{"/../catalog.json", "/shop", current + "/inside", "/a//b", "/..%5C..%5Ca", "/" + strings.Repeat("a", 300)} {
		c.s3("PUT "+key, "x", http.StatusBadRequest, "InvalidArgument")
		c.s3("GET "+key, "", http.StatusNotFound)
	}
	changed := c.s3Request("PUT /a", "right")
	changed.Body = io.NopCloser(strings.NewReader("wrong"))
	c.want(changed, http.StatusBadRequest, []string{"IncompleteBody"})
	c.s3("GET ?list-type=2", "", http.StatusOK, "<KeyCount>1<")
}

func TestUnfinishedUploadsCountAgainstTheQuotaUntilTheyAreAbandoned(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.Limits.WarehouseBytes = 1 << 20 })
	c, most := connect(t, app).withOrders(), strings.Repeat("x", 700<<10)
	upload := c.beginUpload("/big")
	c.s3("PUT "+upload+"&partNumber=1", most, http.StatusOK)
	app.Restart()
	c.s3("PUT /other", most, http.StatusRequestEntityTooLarge, "QuotaExceeded", "1 MB")
	app.Wait(2 * time.Hour)
	c.s3("PUT /other", most, http.StatusOK)
	c.s3("PUT "+upload+"&partNumber=2", "x", http.StatusNotFound, "NoSuchUpload")
}

func TestAFullServerRefusesAndEvictsNothing(t *testing.T) {
	app := apptest.Start(t, func(c *server.Config) { c.DiskBytes = 4 << 20 })
	first, second, most := connect(t, app).withOrders(), connect(t, app).withOrders(), strings.Repeat("x", 820<<10)
	first.s3("PUT /a", most, http.StatusOK)
	second.s3("PUT /a", most, http.StatusRequestEntityTooLarge, "no more space")
	app.Student().Post("/lab/catalog").Want(http.StatusInsufficientStorage, "no tiene más espacio")
	app.Wait(24 * time.Hour)
	first.s3("GET /a", "", http.StatusOK, most)
}

func TestAFilesNewFoldersMustFitInTheQuotaToo(t *testing.T) {
	c := connect(t, apptest.Start(t, func(c *server.Config) { c.Limits.WarehouseBytes = 1 << 20 })).withOrders()
	c.s3("PUT /big", strings.Repeat("x", 940<<10), http.StatusOK)
	c.s3("PUT "+strings.Repeat("/a", 32), "x", http.StatusRequestEntityTooLarge, "QuotaExceeded")
	c.s3("PUT /a/b", "x", http.StatusOK)
}
