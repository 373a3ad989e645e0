package views

import (
	"context"

	"github.com/a-h/templ"

	"tempano/lessons"
	"tempano/sandbox"
	"tempano/views/classroom"
	"tempano/views/embed"
	"tempano/views/evidence"
	"tempano/views/i18n"
	"tempano/views/inspect"
	"tempano/views/learn"
	"tempano/views/paths"
	"tempano/views/ui"
)

// Activity has moved.
//
// Deprecated: use classroom.Activity.
type Activity = classroom.Activity

// Anchor has moved.
//
// Deprecated: use paths.Anchor.
func Anchor(item string) string { return paths.Anchor(item) }

// Announcement has moved.
//
// Deprecated: use ui.Announcement.
func Announcement(text string) ui.Region { return ui.Announcement(text) }

// Bench has moved.
//
// Deprecated: use learn.OpEditor.
type Bench = learn.OpEditor

// Board has moved.
//
// Deprecated: use classroom.Board.
type Board = classroom.Board

// BoardRow has moved.
//
// Deprecated: use classroom.BoardRow.
type BoardRow = classroom.BoardRow

// CarryPath has moved.
//
// Deprecated: use paths.HandOff.
const CarryPath = paths.HandOff

// Class has moved.
//
// Deprecated: use classroom.Class.
type Class = classroom.Class

// ClassForm has moved.
//
// Deprecated: use classroom.ClassForm.
type ClassForm = classroom.ClassForm

// ClassPath has moved.
//
// Deprecated: use paths.Class.
func ClassPath(code string) string { return paths.Class(code) }

// CommonRefusal has moved.
//
// Deprecated: use classroom.CommonRefusal.
type CommonRefusal = classroom.CommonRefusal

// DiagramView has moved.
//
// Deprecated: use embed.DiagramView.
const DiagramView = embed.DiagramView

// DormantRegion has moved.
//
// Deprecated: use embed.DormantRegion.
func DormantRegion() ui.Region { return embed.DormantRegion() }

// Embed has moved.
//
// Deprecated: use embed.Embed.
type Embed = embed.Embed

// EmbedChoice has moved.
//
// Deprecated: use embed.Choice.
type EmbedChoice = embed.Choice

// EmbedPath has moved.
//
// Deprecated: use paths.Embed.
const EmbedPath = paths.Embed

// EmbedScriptPath has moved.
//
// Deprecated: use paths.EmbedScript.
const EmbedScriptPath = paths.EmbedScript

// EmbedViews has moved.
//
// Deprecated: use embed.Views.
func EmbedViews() []string { return embed.Views() }

// Env has moved.
//
// Deprecated: use ui.Env.
type Env = ui.Env

// Evidence has moved.
//
// Deprecated: use evidence.Evidence.
type Evidence = evidence.Evidence

// Exercise has moved.
//
// Deprecated: use learn.Exercise.
type Exercise = learn.Exercise

// ExercisePath has moved.
//
// Deprecated: use paths.Exercise.
func ExercisePath(lesson, id string) string { return paths.Exercise(lesson, id) }

// FileList has moved.
//
// Deprecated: use evidence.FileList.
func FileList(e evidence.Evidence, region string, number int) templ.Component {
	return evidence.FileList(e, region, number)
}

// FileTree has moved.
//
// Deprecated: use inspect.FileTree.
type FileTree = inspect.FileTree

// FileViewer has moved.
//
// Deprecated: use inspect.FileViewer.
func FileViewer(f inspect.OpenFile) templ.Component { return inspect.FileViewer(f) }

// Fragments has moved.
//
// Deprecated: use ui.Fragments.
func Fragments(regions ...Region) templ.Component { return ui.Fragments(regions...) }

// GoalText has moved.
//
// Deprecated: use learn.GoalText.
func GoalText(t *i18n.Translator, goal lessons.Condition) i18n.Message {
	return learn.GoalText(t, goal)
}

// Import has moved.
//
// Deprecated: use learn.Import.
type Import = learn.Import

// ImportRefusal has moved.
//
// Deprecated: use learn.ImportReply.
type ImportRefusal = learn.ImportReply

// InstructorPath has moved.
//
// Deprecated: use paths.Instructor.
const InstructorPath = paths.Instructor

// JSONPage has moved.
//
// Deprecated: use inspect.JSONPage.
func JSONPage(f inspect.OpenFile, region string) templ.Component { return inspect.JSONPage(f, region) }

// Join has moved.
//
// Deprecated: use classroom.Join.
type Join = classroom.Join

// JoinForm has moved.
//
// Deprecated: use classroom.JoinForm.
func JoinForm(j classroom.Join) templ.Component { return classroom.JoinForm(j) }

// JoinPath has moved.
//
// Deprecated: use paths.Join.
func JoinPath(code string) string { return paths.Join(code) }

// Joined has moved.
//
// Deprecated: use classroom.Joined.
func Joined(class, name string) templ.Component { return classroom.Joined(class, name) }

// Lab has moved.
//
// Deprecated: use learn.Lab.
type Lab = learn.Lab

// LabID has moved.
//
// Deprecated: use embed.LabID.
const LabID = embed.LabID

// LabPath has moved.
//
// Deprecated: use paths.Lab.
const LabPath = paths.Lab

// LabTreeRegion has moved.
//
// Deprecated: use learn.LabTreeRegion.
const LabTreeRegion = learn.LabTreeRegion

// Lesson has moved.
//
// Deprecated: use learn.Lesson.
type Lesson = learn.Lesson

// LessonPath has moved.
//
// Deprecated: use paths.Lesson.
func LessonPath(id string) string { return paths.Lesson(id) }

// Live has moved.
//
// Deprecated: use classroom.Live.
type Live = classroom.Live

// LiveBoard has moved.
//
// Deprecated: use classroom.LiveBoard.
func LiveBoard(b classroom.Board) templ.Component { return classroom.LiveBoard(b) }

// LivePrediction has moved.
//
// Deprecated: use classroom.LivePrediction.
func LivePrediction(w classroom.Watch, lesson *lessons.Lesson, class []lessons.Progress, size int) templ.Component {
	return classroom.LivePrediction(w, lesson, class, size)
}

// LiveUpdate has moved.
//
// Deprecated: use classroom.LiveUpdate.
func LiveUpdate(live classroom.Live) templ.Component { return classroom.LiveUpdate(live) }

// LoggedOp has moved.
//
// Deprecated: use evidence.LoggedOp.
type LoggedOp = evidence.LoggedOp

// MaxName has moved.
//
// Deprecated: use classroom.MaxName.
const MaxName = classroom.MaxName

// MaxWrittenAnswer has moved.
//
// Deprecated: use learn.MaxWrittenAnswer.
const MaxWrittenAnswer = learn.MaxWrittenAnswer

// MePath has moved.
//
// Deprecated: use paths.Me.
const MePath = paths.Me

// Member has moved.
//
// Deprecated: use classroom.Member.
type Member = classroom.Member

// MemberPath has moved.
//
// Deprecated: use paths.Member.
func MemberPath(code string, member int) string { return paths.Member(code, member) }

// MemberWork has moved.
//
// Deprecated: use classroom.MemberWork.
type MemberWork = classroom.MemberWork

// MistakePath has moved.
//
// Deprecated: use paths.Mistake.
func MistakePath(lesson, id string) string { return paths.Mistake(lesson, id) }

// MyClass has moved.
//
// Deprecated: use classroom.MyClass.
type MyClass = classroom.MyClass

// Obstacle has moved.
//
// Deprecated: use classroom.Obstacle.
type Obstacle = classroom.Obstacle

// OpenFile has moved.
//
// Deprecated: use inspect.OpenFile.
type OpenFile = inspect.OpenFile

// Page has moved.
//
// Deprecated: use ui.Page.
type Page = ui.Page

// PageSize has moved.
//
// Deprecated: use ui.PageSize.
const PageSize = ui.PageSize

// Paginate has moved.
//
// Deprecated: use ui.Paginate.
func Paginate(total, number int) ui.Page { return ui.Paginate(total, number) }

// Panel has moved.
//
// Deprecated: use evidence.Panel.
type Panel = evidence.Panel

// PredictionVerdict has moved.
//
// Deprecated: use learn.PredictionVerdict.
func PredictionVerdict(right bool) string { return learn.PredictionVerdict(right) }

// Problem has moved.
//
// Deprecated: use ui.Problem.
type Problem = ui.Problem

// ProblemNotice has moved.
//
// Deprecated: use ui.ProblemNotice.
func ProblemNotice(p ui.Problem) templ.Component { return ui.ProblemNotice(p) }

// Questions has moved.
//
// Deprecated: use classroom.Questions.
func Questions(lesson *lessons.Lesson) []lessons.Item { return classroom.Questions(lesson) }

// Region has moved.
//
// Deprecated: use ui.Region.
type Region = ui.Region

// RegionID has moved.
//
// Deprecated: use paths.RegionID.
func RegionID(item, part string) string { return paths.RegionID(item, part) }

// ResumePath has moved.
//
// Deprecated: use paths.Resume.
const ResumePath = paths.Resume

// Rows has moved.
//
// Deprecated: use evidence.Rows.
type Rows = evidence.Rows

// RowsPage has moved.
//
// Deprecated: use evidence.RowsPage.
func RowsPage(rows evidence.Rows, number int) templ.Component { return evidence.RowsPage(rows, number) }

// ScanRows has moved.
//
// Deprecated: use evidence.ScanRows.
func ScanRows(region, place string, point int, scan sandbox.ScanResult) evidence.Rows {
	return evidence.ScanRows(region, place, point, scan)
}

// SharePath has moved.
//
// Deprecated: use paths.Share.
func SharePath(code string) string { return paths.Share(code) }

// SignIn has moved.
//
// Deprecated: use classroom.SignIn.
type SignIn = classroom.SignIn

// SnippetFormats has moved.
//
// Deprecated: use embed.SnippetFormats.
func SnippetFormats() []string { return embed.SnippetFormats() }

// StandaloneRegion has moved.
//
// Deprecated: use ui.StandaloneRegion.
const StandaloneRegion = ui.StandaloneRegion

// StartEmpty has moved.
//
// Deprecated: use learn.StartEmpty.
const StartEmpty = learn.StartEmpty

// StartPrevious has moved.
//
// Deprecated: use learn.StartPrevious.
const StartPrevious = learn.StartPrevious

// StepPath has moved.
//
// Deprecated: use paths.Step.
func StepPath(lesson, id string) string { return paths.Step(lesson, id) }

// TableRows has moved.
//
// Deprecated: use evidence.TableRows.
func TableRows(region, place string, point int, state sandbox.State) evidence.Rows {
	return evidence.TableRows(region, place, point, state)
}

// Themes has moved.
//
// Deprecated: use embed.Themes.
func Themes() []string { return embed.Themes() }

// Timeline has moved.
//
// Deprecated: use learn.Timeline.
func Timeline(log []evidence.LoggedOp, from, to, number int) templ.Component {
	return learn.Timeline(log, from, to, number)
}

// TreeViewer has moved.
//
// Deprecated: use inspect.TreeViewer.
func TreeViewer(f inspect.FileTree) templ.Component { return inspect.TreeViewer(f) }

// Watch has moved.
//
// Deprecated: use classroom.Watch.
type Watch = classroom.Watch

// WithEnv has moved.
//
// Deprecated: use ui.WithEnv.
func WithEnv(ctx context.Context, env ui.Env) context.Context { return ui.WithEnv(ctx, env) }

// WithQuery has moved.
//
// Deprecated: use paths.WithQuery.
func WithQuery(path string, query ...any) string { return paths.WithQuery(path, query...) }
