package catalog

import (
	"crypto/md5" //nolint:gosec // S3 names a file's content by it
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"tempano/server/internal/catalog"
	"tempano/server/internal/handlers"
	"tempano/server/internal/web"
	"tempano/views/paths"
)

// s3Request is about the catalog's bucket or, if it has a key, one file.
type s3Request struct {
	client
	key string
}

type s3Error struct {
	XMLName xml.Name `xml:"Error"`
	Key     string   `xml:",omitempty"`
	Code    string
	Message string
}

func registerS3(rt handlers.Router, s Services) {
	rt.Any(paths.CatalogS3+"/*", func(c echo.Context) error {
		r := rt.Entrance.Site.Request(c)
		r.ReplyHeader().Set(gzhttp.HeaderNoCompression, "true") // clients go by a file's length
		err := s.serveS3(r, rt.Entrance)
		if r.Admission = nil; err == nil || c.Response().Committed {
			return err
		}
		r.DiscardBody()
		refused, message := explain(r, err)
		if refused.status == http.StatusUnauthorized {
			refused.status = http.StatusForbidden // S3 has no 401
		}
		return sendXML(r, refused.status, s3Error{Code: refused.s3Code, Message: message})
	})
}

func sendXML(r *web.Request, status int, value any) error {
	body, err := xml.Marshal(value)
	if err != nil {
		return err
	}
	return r.Send(status, echo.MIMEApplicationXML, append([]byte(xml.Header), body...))
}

func (s Services) serveS3(r *web.Request, entrance handlers.Entrance) error {
	// The router's path has lost any slash at its end, and that slash is signed.
	sent, err := url.ParseRequestURI(r.HTTP().RequestURI)
	if err != nil {
		return web.ErrBadRequest
	}
	_, path, _ := strings.Cut(sent.Path, paths.CatalogS3+"/")
	signed := parseSignature(r.Header(echo.HeaderAuthorization))
	opened, err := s.Catalogs.WithAccessKey(signed.accessKey)
	if err != nil {
		return err
	}
	endpoint, err := url.Parse(r.OwnURL(paths.CatalogS3))
	if err != nil || !signed.matches(r.HTTP(), endpoint.Host, endpoint.Path+"/"+path, opened.SecretKey(signed.accessKey)) {
		return catalog.Error{Kind: catalog.BadSignature}
	}
	c, err := admit(r, entrance.Gate, opened)
	if err != nil {
		return err
	}
	defer c.pass.Leave()
	bucket, key, _ := strings.Cut(path, "/")
	if bucket != opened.Bucket() {
		return catalog.Error{Kind: catalog.Outside, Detail: "s3://" + path}
	}
	return s3Request{c, key}.answer()
}

// listingBytes is the memory for a list of all of a catalog's files.
const listingBytes = 16 << 20

// answer streams a file to or from the disk with no worker, since that goes at its client's pace.
func (s s3Request) answer() error {
	method, inParts := s.HTTP().Method, s.HasQuery("uploadId")
	query := s.HTTP().URL.Query()
	query.Del("x-id") // it only repeats the action's name
	switch plain := len(query) == 0; {
	case s.key == "" || s.Header("X-Amz-Copy-Source") != "":
	case (method == http.MethodGet || method == http.MethodHead) && plain:
		return s.getFile()
	case method == http.MethodPut && (plain || inParts):
		return s.putFile(inParts)
	}
	if err := s.enter(listingBytes); err != nil {
		return err
	}
	switch {
	case s.key == "" && method == http.MethodHead:
		return s.Send(http.StatusOK, echo.MIMEApplicationXML, nil)
	case s.key == "" && method == http.MethodGet && s.Query("list-type") == "2":
		return s.listFiles()
	case s.key == "" && method == http.MethodPost && s.HasQuery("delete"):
		return s.deleteFiles()
	case s.key == "":
	case method == http.MethodPost && s.HasQuery("uploads"):
		return s.beginUpload()
	case method == http.MethodPost && inParts:
		return s.completeUpload()
	case method == http.MethodDelete && inParts:
		return s.reply(nil, s.catalog.AbortUpload(s.upload()))
	case method == http.MethodDelete && len(query) == 0:
		failures, err := s.catalog.DeleteFiles(s.key)
		return s.reply(nil, errors.Join(append(failures, err)...))
	}
	return catalog.Error{Kind: catalog.NotOffered, Detail: method + " ?" + query.Encode()}
}

// tagOf changes whenever a file does. The dash tells a client that it is no MD5.
func tagOf(file catalog.File) string {
	return fmt.Sprintf(`"%016x%016x-1"`, file.Modified.UnixNano(), file.Size)
}

func (s s3Request) getFile() error {
	content, file, err := s.catalog.OpenFile(s.key)
	if err != nil {
		return err
	}
	defer content.Close()
	s.ReplyHeader().Set("ETag", tagOf(file))
	s.ServeFile(file.Modified, content)
	return nil
}

func (s s3Request) onlyNew() bool { return s.Header("If-None-Match") == "*" }

func (s s3Request) putFile(inParts bool) error {
	body, err := fileBody(s.Request)
	if err != nil {
		return err
	}
	sum := md5.New() //nolint:gosec // as above
	body.Content = io.TeeReader(body.Content, sum)
	switch number, _ := strconv.Atoi(s.Query("partNumber")); {
	case inParts:
		err = s.catalog.PutPart(s.upload(), number, body)
	case body.Size > 0 || !strings.HasSuffix(s.key, "/"): // a folder needs no marker here
		err = s.catalog.Put(s.key, body, s.onlyNew())
	}
	if err != nil {
		return err
	}
	s.ReplyHeader().Set("ETag", fmt.Sprintf(`"%x"`, sum.Sum(nil)))
	return s.Send(http.StatusOK, echo.MIMEOctetStream, nil)
}

func (s s3Request) upload() catalog.Upload {
	return catalog.Upload{Key: s.key, ID: s.Query("uploadId")}
}

func (s s3Request) beginUpload() error {
	id, err := s.catalog.BeginUpload(s.key)
	if err != nil {
		return err
	}
	return sendXML(s.Request, http.StatusOK, struct {
		XMLName     xml.Name `xml:"InitiateMultipartUploadResult"`
		Bucket, Key string
		ID          string `xml:"UploadId"`
	}{Bucket: s.catalog.Bucket(), Key: s.key, ID: id})
}

func (s s3Request) decodeXML(target any) error {
	if err := xml.Unmarshal(s.Body, target); err != nil {
		return catalog.Error{Kind: catalog.Invalid, Detail: err.Error()}
	}
	return nil
}

func (s s3Request) completeUpload() error {
	var asked struct {
		Numbers []int `xml:"Part>PartNumber"`
	}
	if err := s.decodeXML(&asked); err != nil {
		return err
	}
	if err := s.catalog.CompleteUpload(s.upload(), asked.Numbers, s.onlyNew()); err != nil {
		return err
	}
	content, file, err := s.catalog.OpenFile(s.key)
	if err != nil {
		return err
	}
	defer content.Close()
	return sendXML(s.Request, http.StatusOK, struct {
		XMLName           xml.Name `xml:"CompleteMultipartUploadResult"`
		Bucket, Key, ETag string
	}{Bucket: s.catalog.Bucket(), Key: s.key, ETag: tagOf(file)})
}

// mostKeys is S3's limit on one deletion, and on one page of a list.
const mostKeys = 1000

func (s s3Request) deleteFiles() error {
	var asked struct {
		Keys  []string `xml:"Object>Key"`
		Quiet bool
	}
	if err := s.decodeXML(&asked); err != nil {
		return err
	}
	if len(asked.Keys) > mostKeys {
		return catalog.Error{Kind: catalog.TooMany, Detail: strconv.Itoa(mostKeys)}
	}
	failures, err := s.catalog.DeleteFiles(asked.Keys...)
	if err != nil {
		return err
	}
	type deleted struct{ Key string }
	var result struct {
		XMLName xml.Name `xml:"DeleteResult"`
		Deleted []deleted
		Errors  []s3Error `xml:"Error"`
	}
	for i, failure := range failures {
		if failure != nil {
			refused, message := explain(s.Request, failure)
			result.Errors = append(result.Errors, s3Error{Key: asked.Keys[i], Code: refused.s3Code, Message: message})
		} else if !asked.Quiet {
			result.Deleted = append(result.Deleted, deleted{asked.Keys[i]})
		}
	}
	return sendXML(s.Request, http.StatusOK, result)
}
