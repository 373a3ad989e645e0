package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"

	"tempano/server/internal/catalog"
	"tempano/server/internal/handlers"
	"tempano/server/internal/handlers/observe"
	"tempano/server/internal/learning"
	"tempano/server/internal/web"
	pageview "tempano/views/observe"
	"tempano/views/paths"
	"tempano/views/ui"
)

var (
	errNoCatalog = web.Problem{Status: http.StatusNotFound, Code: "no_catalog"}
	errNotEmpty  = web.Problem{Status: http.StatusConflict, Code: "catalog_not_empty"}
	errNoRoom    = web.Problem{Status: http.StatusInsufficientStorage, Code: "no_room_for_catalog"}
)

func registerPage(rt handlers.Router, s Services) {
	s.pages().Register(rt)
	rt.Reserving(s.pages().Estimate).Get(paths.Catalog, s.show)
	rt.Reserving(handlers.Estimate(handlers.ForAnyWork).Plus(s.Limits.Child.Reserved())).Post(paths.Catalog, s.give)
	rt.Reserving(handlers.Estimate(handlers.ForAnyWork).Plus(listingBytes)).Get(paths.CatalogZip, handlers.With(s.named, download))
	rt.Post(paths.Catalog+"/delete", handlers.With(s.named, deleteCatalog))
}

func (s Services) pages() observe.Pages {
	return observe.Pages{Path: paths.Catalog, Limits: s.Limits, Find: func(r *web.Request) (observe.Place, error) { return s.place(r, "") }}
}

// place takes a token only when it has just been made, since it is not kept.
func (s Services) place(r *web.Request, token string) (observe.Place, error) {
	owned := s.Catalogs.Of(r.Session.Student)
	if len(owned) == 0 {
		r.ReloadPage()
		return observe.Place{}, errNoCatalog
	}
	view := pageview.Catalog{URI: r.OwnURL(paths.CatalogREST), S3: r.OwnURL(paths.CatalogS3), Region: region, Token: token, Life: s.Catalogs.Life()}
	view.TokenMark = owned[0].TokenMark()
	for _, c := range owned {
		bytes, limit := c.Usage()
		view.Owned = append(view.Owned, pageview.OwnedCatalog{Bucket: c.Bucket(), Ends: c.Ends().UTC(), Bytes: bytes, Limit: limit})
	}
	source, err := owned[0].Source()
	return observe.Place{Source: source, Title: r.T.Text("catalog.title"), Header: view.Header()}, err
}

func ownerOf(r *web.Request) catalog.Owner {
	return catalog.Owner{Student: r.Session.Student, InClass: r.Session.InClass(), Language: r.T.Language()}
}

func (s Services) show(r *web.Request) error {
	owned := s.Catalogs.Of(r.Session.Student)
	if len(owned) == 0 {
		return r.Render(http.StatusOK, pageview.NewCatalog(s.Catalogs.Life()))
	}
	owned[0].Visit(ownerOf(r))
	return s.showWith(r, "")
}

func (s Services) showWith(r *web.Request, token string) error {
	place, err := s.place(r, token)
	if err != nil {
		return err
	}
	return s.pages().Show(r, place)
}

// give makes the student's catalog if they have none, and replaces its token.
func (s Services) give(r *web.Request) error {
	var asked struct{ From string }
	if r.SentJSON() && len(r.Body) > 0 && json.Unmarshal(r.Body, &asked) != nil {
		return web.ErrBadRequest
	}
	from := cmp.Or(asked.From, r.Value("from"), "empty")
	if from != "empty" && from != "lab" {
		return web.ErrBadRequest
	}
	// A form with no cookie would make a catalog that its browser could never find again.
	if r.Newcomer && r.Form().Has(ui.FingerprintField) {
		return handlers.ErrNoCookies
	}
	// A reload sends the form again, and must not end the token that a client is using.
	if owned := s.Catalogs.Of(r.Session.Student); len(owned) > 0 && r.Form().Has(pageview.TokenMarkField) && r.Value(pageview.TokenMarkField) != owned[0].TokenMark() {
		return r.SeeOther(paths.Catalog)
	}
	given, err := s.findOrCreate(r, from == "lab")
	if refused, ok := errors.AsType[catalog.Error](err); ok {
		return errNoRoom.With("why", word(r.T, refused))
	} else if err != nil {
		return err
	}
	token, err := given.NewToken()
	if err != nil {
		return err
	}
	if r.WantsJSON() {
		return r.JSON(http.StatusOK, object{"uri": r.OwnURL(paths.CatalogREST), "token": token})
	}
	return s.showWith(r, token)
}

// findOrCreate lets a copy of the lab replace only a catalog that has no file.
func (s Services) findOrCreate(r *web.Request, fromLab bool) (*catalog.Catalog, error) {
	owned := s.Catalogs.Of(r.Session.Student)
	if !fromLab && len(owned) > 0 {
		return owned[0], nil
	} else if !fromLab {
		return s.Catalogs.Create(ownerOf(r), nil)
	}
	for _, c := range owned {
		if deleted, err := c.DeleteIfEmpty(); err != nil || !deleted {
			return nil, cmp.Or(err, error(errNotEmpty))
		}
	}
	lab := s.Course.Lab(learning.Student{ID: r.Session.Student, Arrived: r.Arrived, InClass: r.Session.InClass(), Pace: r.Admission.Pace})
	return s.Catalogs.Create(ownerOf(r), func(prefix string, put func(string, []byte) error) (map[string]string, error) {
		return lab.CopyUnder(r.Context(), prefix, put)
	})
}

// named finds the student's catalog with the request's bucket, or else their first.
func (s Services) named(r *web.Request) (*catalog.Catalog, error) {
	owned, bucket := s.Catalogs.Of(r.Session.Student), r.Value("bucket")
	if i := slices.IndexFunc(owned, func(c *catalog.Catalog) bool { return bucket == "" || bucket == c.Bucket() }); i >= 0 {
		return owned[i], nil
	}
	return nil, errNoCatalog
}

func download(r *web.Request, c *catalog.Catalog) error {
	return r.StreamDownload("catalog.zip", "application/zip", func(to io.Writer) error { return c.Archive(r.Context(), to) })
}

func deleteCatalog(r *web.Request, c *catalog.Catalog) error {
	if err := c.Delete(); err != nil {
		return err
	}
	if r.WantsJSON() {
		return r.NoContent()
	}
	return r.SeeOther(paths.Catalog)
}
