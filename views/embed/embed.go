package embed

import (
	"context"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"tempano/views/ui"
)

const (
	// DiagramView is the value of "view" that shows only a step's diagram.
	DiagramView = "diagram"
	// LabID stands for the lab where a lesson's id would.
	LabID = "lab"
)

// Themes lists the values of "theme"; the first is the default.
func Themes() []string { return []string{"auto", "light", "dark"} }

// theme is the one that a frame's URL names.
func theme(ctx context.Context) string {
	if here, err := url.Parse(ui.EnvOf(ctx).Here); err == nil && slices.Contains(Themes(), here.Query().Get("theme")) {
		return here.Query().Get("theme")
	}
	return Themes()[0]
}

// Embed is what a frame shows.
type Embed struct {
	Title func(ui.Env) string
	// Workspace is the path of the lesson or the lab, and SitePage the same content with
	// the site around it.
	Workspace, SitePage string
	// Whole is false for a single item, which leaves the prose to the guide.
	Whole bool
	// Bare leaves out all that surrounds Body, and asks for no Parts.
	Bare bool
	Body templ.Component
	// Parts are the regions of Body that depend on the student.
	Parts []ui.Region
	// Outdated is true when the student's revision is not the one in the page.
	Outdated bool
}

const (
	frameNotice = "frame-notice"
	frameOwner  = "frame-owner"
)

// OwnerRegion says whose progress a frame holds.
func OwnerRegion() ui.Region {
	return ui.Region{ID: frameOwner, Content: ui.FromEnv(func(e ui.Env) templ.Component {
		if e.Owner.FromPlatform {
			return launchedOwnerLine(e.Owner)
		}
		return frameOwnerLine()
	})}
}

// Regions turns a newcomer's page into this student's.
func (e Embed) Regions() []ui.Region {
	cleared := ui.Region{ID: frameNotice, Content: templ.NopComponent}
	if e.Outdated {
		return []ui.Region{cleared, OwnerRegion(), e.bodyRegion()}
	}
	return append(slices.Clip(e.Parts), cleared, OwnerRegion())
}

func (e Embed) bodyRegion() ui.Region { return ui.Region{ID: "frame-body", Content: e.Body} }

// DormantRegion offers to rebuild a warehouse that was deleted while idle.
func DormantRegion() ui.Region { return ui.Region{ID: frameNotice, Content: dormantNotice()} }
