package catalog

import (
	"cmp"
	"encoding/xml"
	"net/http"
	"strconv"
	"strings"
)

type listing struct {
	XMLName               xml.Name `xml:"ListBucketResult"`
	Name, Prefix          string
	Delimiter             string `xml:",omitempty"`
	KeyCount, MaxKeys     int
	IsTruncated           bool
	NextContinuationToken string `xml:",omitempty"`
	Contents              []listedFile
	CommonPrefixes        []listedFolder
}

type listedFile struct {
	Key, LastModified, ETag string
	Size                    int64
}

type listedFolder struct{ Prefix string }

// listFiles is S3's ListObjectsV2. A page's token is its last entry.
func (s s3Request) listFiles() error {
	page := listing{Name: s.catalog.Bucket(), Prefix: s.Query("prefix"), Delimiter: s.Query("delimiter"), MaxKeys: mostKeys}
	if asked, err := strconv.Atoi(s.Query("max-keys")); err == nil {
		page.MaxKeys = min(max(asked, 0), mostKeys)
	}
	files, err := s.catalog.Files(page.Prefix)
	if err != nil {
		return err
	}
	last := cmp.Or(s.Query("continuation-token"), s.Query("start-after"))
	for _, file := range files {
		entry := file.Key
		folder, _, inFolder := strings.Cut(entry[len(page.Prefix):], page.Delimiter)
		if inFolder = inFolder && page.Delimiter != ""; inFolder {
			entry = page.Prefix + folder + page.Delimiter
		}
		if entry <= last {
			continue
		}
		if page.KeyCount == page.MaxKeys {
			page.IsTruncated, page.NextContinuationToken = true, last
			break
		}
		if last, page.KeyCount = entry, page.KeyCount+1; inFolder {
			page.CommonPrefixes = append(page.CommonPrefixes, listedFolder{entry})
		} else {
			page.Contents = append(page.Contents, listedFile{entry, file.Modified.UTC().Format("2006-01-02T15:04:05.000Z"), tagOf(file), file.Size})
		}
	}
	return sendXML(s.Request, http.StatusOK, page)
}
